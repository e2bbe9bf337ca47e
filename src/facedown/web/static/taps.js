// A tap does what was under the thumb when it was aimed, or nothing.

import { on, say, topLayer } from "./dom.js";

const DOUBLE_TAP_MILLISECONDS = 350;
const AIM_MILLISECONDS = 700;
const FINGER_PIXELS = 30;
const ACTS = "button[data-post], form[data-post] button, [data-panel], [data-seat], .menu > summary";
const AIMED_AT = "button:not([aria-disabled]), summary, a, input, select, textarea, .pick";
const SCROLLS = ".board, .dock, .scroll, .menu > div, dialog";

let byFinger = false;
let last = null;
let lastBox = null;

// A press often puts a new button where the last one was. A double tap or a held key must not press that one too.

function isRepeat(click) {
  if (!last || click.timeStamp - last.timeStamp > DOUBLE_TAP_MILLISECONDS) return false;
  // A mouse counts its own clicks. Not every phone does.
  if (!byFinger) return click.detail > 1;
  return Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < FINGER_PIXELS;
}

addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"), true);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.target.matches(ACTS) && event.preventDefault(), true);
addEventListener(
  "click",
  (click) => {
    if (isRepeat(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else if (click.target.closest(ACTS)) {
      last = click;
      lastBox = click.detail ? click.target.closest(ACTS).getBoundingClientRect() : null;
    }
  },
  true,
);

// A thumb that is on its way cannot be called back. So where a change puts one control in the place of another,
// an unseen shield covers that spot for a moment. Everywhere else a tap counts at once.

/** Makes a change that the person could not foresee. */
export function unforeseen(change, milliseconds = AIM_MILLISECONDS) {
  const before = controls(AIMED_AT);
  change();
  for (const now of controls(ACTS)) {
    if (before.some((old) => old.meaning === now.meaning && isSamePlace(old.box, now.box))) continue;
    for (const old of before) {
      if (old.meaning !== now.meaning) shield(overlap(old.box, now.box), milliseconds);
    }
  }
}

/** Makes the change that the last tap asked for. If it was slow to come, that tap may be about to be repeated. */
export function asked(change) {
  const waited = last ? performance.now() - last.timeStamp : 0;
  if (waited < DOUBLE_TAP_MILLISECONDS) return change();
  const milliseconds = Math.min(waited, AIM_MILLISECONDS);
  unforeseen(change, milliseconds);
  shield(lastBox, milliseconds);
}

function controls(selector) {
  const layer = topLayer().querySelector(".menu[open] > div") ?? topLayer();
  return [...layer.querySelectorAll(selector)]
    .filter((control) => !control.matches("details:not([open]) > :not(summary) *"))
    .map((control) => ({ meaning: meaningOf(control), box: visiblePart(control) }))
    .filter(({ box }) => box);
}

function meaningOf(control) {
  const { post, body, panel, seat } = (control.closest("[data-post]") ?? control).dataset;
  return post ? `${post} ${body} ${control.nodeName}` : (panel ?? seat ?? control.textContent);
}

function visiblePart(control) {
  return overlap(control.getBoundingClientRect(), (control.closest(SCROLLS) ?? control).getBoundingClientRect());
}

function overlap(a, b) {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const [width, height] = [Math.min(a.right, b.right) - left, Math.min(a.bottom, b.bottom) - top];
  return width > 0 && height > 0 ? new DOMRect(left, top, width, height) : null;
}

const isSamePlace = (a, b) => Math.hypot(a.left - b.left, a.top - b.top) < 4;

function shield(box, milliseconds) {
  if (!box) return;
  const cover = topLayer().appendChild(document.createElement("div"));
  cover.className = "shield";
  for (const side of ["left", "top", "width", "height"]) cover.style[side] = `${box[side]}px`;
  setTimeout(() => cover.remove(), milliseconds);
}

on("click", ".shield", () => say("The page changed just as you tapped, so that tap did nothing."));
