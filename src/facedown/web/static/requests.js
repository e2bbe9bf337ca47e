// Talking to the server. A path with no leading slash belongs to this page's table.

const RETRY_SECONDS = 30;
const table = document.body.dataset.table;

/** The address of `path` under `root`, for the seat and the kind of page that this tab shows. */
export function address(root, path) {
  const url = new URL(path.startsWith("/") ? path : `${root}/${table}/${path}`, location.href);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (name === "seat" || name === "page") url.searchParams.set(name, value);
  }
  return url;
}

/** With the reply's values in place of their `{names}`. */
export const filledIn = (text, reply) => text.replace(/{(\w+)}/g, (_, name) => reply[name]);

export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** Gives the reply, or throws an error whose message is for the player. */
export async function post(path, body) {
  // With a key, a request to a table counts once however often it is sent, so it is safe to keep trying.
  const keyed = !path.startsWith("/") || /^\/(api\/tables|quick)/.test(path);
  const key = keyed ? crypto.getRandomValues(new Uint32Array(5)).join("-") : undefined;
  const giveUp = Date.now() + (keyed ? RETRY_SECONDS * 1000 : 0);
  for (;;) {
    const response = await fetch(address("/api/tables", path), {
      method: "POST",
      headers: { "Content-Type": "application/json", "Facedown-Page": "1" },
      body: JSON.stringify({ ...body, key }),
      signal: AbortSignal.timeout?.(keyed ? 10_000 : 120_000),
    }).catch(() => null);
    const reply = await response?.json().catch(() => null);
    if (reply && response.ok) return reply;
    if (reply) throw new Error(reply.error);
    if (Date.now() > giveUp) throw new Error("The server cannot be reached. Try again when it is back.");
    await pause(0.7);
  }
}

/** A piece of a page, or an error whose message is for the player. */
export async function fragment(path) {
  const response = await fetch(address("/t", path)).catch(() => null);
  if (response?.ok) return response.text();
  const reply = await response?.json().catch(() => null);
  throw new Error(reply?.error ?? "The server cannot be reached.");
}
