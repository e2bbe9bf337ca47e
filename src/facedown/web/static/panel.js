// The panel that opens over a page.

import { on, say } from "./dom.js";
import { keepingWords, placeKept, unsent, viewer } from "./drafts.js";
import { morph, parse } from "./morph.js";
import { fragment } from "./requests.js";
import { asked } from "./taps.js";

const panel = document.querySelector("#panel");
const body = document.querySelector("#panel-body");
const setAside = new Map(); // Panels that were left with words in them, which are there when they open again.
let shown = null;
let loads = 0;
let refreshes = 0;
let pressed; // Where the last press began: dragging a selection out of a panel must not close it.

export async function openPanel(path) {
  try {
    const load = ++loads;
    const content = parse(await fragment(path));
    if (load === loads) asked(() => show(path, content));
  } catch (error) {
    say(error.message);
  }
}

function show(path, content) {
  putAway();
  shown = { path, name: `${viewer()} ${path}` };
  body.append(...(setAside.get(shown.name) ?? []));
  setAside.delete(shown.name);
  if (!panel.open) panel.showModal();
  keepingWords(() => morph(body, content));
  say("");
  panel.scrollTop = 0;
  (body.querySelector("[autofocus]") ?? panel.querySelector("[data-close]")).focus();
  if (body.querySelector(".lines")) panel.scrollTop = panel.scrollHeight; // A story opens at its newest line.
}

function putAway() {
  if (unsent(body).length) setAside.set(shown.name, [...body.childNodes]);
  body.replaceChildren();
}

/** `guard` is one of those in taps.js. */
export async function refreshPanel(guard) {
  if (!panel.open) return;
  const [refreshed, refresh] = [shown, ++refreshes];
  const html = await fragment(shown.path).catch(() => null);
  if (html && panel.open && refreshed === shown && refresh === refreshes) guard(() => keepingWords(() => morph(body, parse(html))));
}

export const closePanel = () => panel.close();

on("click", "[data-panel]", (button) => openPanel(button.dataset.panel));
// What follows from a choice is fetched again. Until it has come it is not sent, so it cannot overrule the choice.
on("change", "[data-reloads]", (select) => {
  const [path, query] = shown.path.split("?");
  const values = new URLSearchParams(query);
  values.set(select.name, JSON.parse(select.value));
  shown.path = `${path}?${values}`;
  for (const part of body.querySelectorAll("[data-follows]")) part.disabled = true;
  refreshPanel(asked);
});
on("click", "[data-close]", closePanel);
on("click", "#panel", (_, { target, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = panel.getBoundingClientRect();
  if (target === panel && pressed === panel && (x < left || x > right || y < top || y > bottom)) closePanel();
});
addEventListener("pointerdown", (event) => (pressed = event.target));
panel.addEventListener("close", () => {
  if (panel.open) return;
  document.body.append(document.querySelector("#toast"));
  placeKept();
});
