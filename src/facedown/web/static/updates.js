// Builds a page's HTML from what its socket sends. web/updates.py is the other end, and gives the format.

/** Gives a function that takes each update of one socket in turn, and gives the whole HTML. */
export function assembler() {
  let parts = new Map();
  return ({ patches }) => {
    const before = parts;
    parts = new Map();
    const text = (name) => {
      const old = before.get(name);
      const patched = patches[name]?.flatMap((piece) => (Array.isArray(piece) ? old.slice(piece[0], piece[0] + piece[1]) : piece));
      parts.set(name, patched ?? old);
      return parts.get(name).join("\n");
    };
    return text("frame").replace(/<!--(game \d+|log)-->/g, (_, name) => text(name));
  };
}
