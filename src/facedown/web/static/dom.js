// Listening to the page, and saying things on it.

import { isolated } from "./direction.js";

const toast = document.querySelector("#toast");
let toastTimer;

/** Calls `handle` with the nearest element that matches, for every such event on the page. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

/** Where to put something so that it is on top: all that is outside an open dialog lies under it. */
export const topLayer = () => document.querySelector("dialog[open]") ?? document.body;

export function say(text) {
  topLayer().append(toast);
  toast.textContent = isolated(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), Math.max(6000, 60 * text.length));
}
