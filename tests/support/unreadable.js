// Lists the words on a page that a person could not read whole. Every fold is opened first.
() => {
  const LONGEST_ORDINARY_WORD = 13;
  const LONGEST_NAME = 40;
  const layer = document.querySelector("dialog[open]") ?? document.querySelector(".menu[open] > div") ?? document.body;
  for (const fold of layer.querySelectorAll("details:not(.menu)")) fold.open = true;

  const boxesOf = (text, from = 0, to = text.length) => {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    return [...range.getClientRects()].filter((box) => box.width);
  };
  const isWide = (box, frame) => box.left < frame.left - 2 || box.right > frame.right + 2;
  const isTall = (box, frame) => box.top + box.height / 4 < frame.top || box.bottom - box.height / 4 > frame.bottom;

  /** The element that hides part of these boxes, and that no scrolling gets round. */
  function cutter(text, boxes) {
    for (let part = text.parentElement; part; part = part.parentElement) {
      const [{ overflowX, overflowY }, frame] = [getComputedStyle(part), part.getBoundingClientRect()];
      if (overflowX === "hidden" && boxes.some((box) => isWide(box, frame))) return part;
      if (overflowY === "hidden" && boxes.some((box) => isTall(box, frame))) return part;
      if (overflowY === "auto") return null;
    }
  }

  const texts = [];
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (data.trim() && parentElement.checkVisibility() && !parentElement.closest(".unseen, textarea, select, #toast")) texts.push(walker.currentNode);
  }
  // A tap on a control does that control's work. Elsewhere it shows cut words whole, as do the story and a panel.
  const controlOf = (text) => text.parentElement.closest("button, summary, a, label");
  const opens = (text) => !controlOf(text) || controlOf(text).matches("[data-story], [data-panel]");

  function fault(text) {
    const [boxes, control] = [boxesOf(text), controlOf(text)];
    const cut = cutter(text, boxes);
    const offPage = !cut && !text.parentElement.closest(".tabs") && boxes.some((box) => isWide(box, { left: 0, right: innerWidth }));
    if (offPage || (cut && getComputedStyle(cut).overflowY === "auto")) return "runs off the side";
    if (cut && !opens(text)) {
      const beginningShows = !cutter(text, boxesOf(text, 0, Math.min(text.length, LONGEST_NAME)));
      if (!beginningShows || !texts.some((other) => other.data.trim() === text.data.trim() && opens(other))) return "is cut";
    }
    if (!cut && control && boxes.some((box) => isWide(box, control.getBoundingClientRect()))) return "spills from its control";
    for (const word of boxes.length < 2 ? [] : text.data.matchAll(/[\p{L}’']+/gu)) {
      const pieces = boxesOf(text, word.index, word.index + word[0].length);
      if (word[0].length <= LONGEST_ORDINARY_WORD && pieces.length > 1 && pieces[1].top > pieces[0].top + 2 && !cutter(text, pieces)) return "breaks in a word";
    }
  }

  const place = (part) => (part.className ? `${part.localName}.${part.classList[0]}` : `${place(part.parentElement)} ${part.localName}`);
  return texts.filter(fault).map((text) => [`${place(text.parentElement)} ${fault(text)}`, text.data.trim().slice(0, 50)]);
}
