// What every page does: send `data-post` buttons and forms, open panels, and say what went wrong.

import { bodyOf, memory } from "./forms.js";
import { morph, parse } from "./morph.js";
import { fragment, pause, post } from "./requests.js";
import { ignoreRepeats } from "./taps.js";

const panel = document.querySelector("#panel");
const panelBody = document.querySelector("#panel-body");
const toast = document.querySelector("#toast");
let panelPath = null;
let panelLoads = 0;
let toastTimer;
let pressed; // Where the last press began: dragging a selection out of a panel must not close it.

export function say(text) {
  (panel.open ? panel : document.body).append(toast); // All that is outside an open dialog lies under it.
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), 6000);
}

/** Calls `handle` with the nearest element that matches, for every such event on the page. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

async function openPanel(path) {
  try {
    const load = ++panelLoads;
    const content = parse(await fragment(path));
    if (load !== panelLoads) return;
    panelPath = path;
    panelBody.replaceChildren(content);
    if (!panel.open) panel.showModal();
    toast.textContent = "";
    panel.scrollTop = 0;
    (panelBody.querySelector("[autofocus]") ?? panel.querySelector("[data-close]")).focus();
    if (panelBody.querySelector(".lines")) panel.scrollTop = panel.scrollHeight; // A story opens at its newest line.
  } catch (error) {
    say(error.message);
  }
}

let panelRefreshes = 0;

export async function refreshPanel() {
  if (!panel.open) return;
  const [path, refresh] = [panelPath, ++panelRefreshes];
  const html = await fragment(path).catch(() => null);
  if (html && path === panelPath && refresh === panelRefreshes) morph(panelBody, parse(html));
}

async function send(element, submitter) {
  const { post: path, confirm: question, then } = { ...element.dataset, ...submitter?.dataset };
  if (element.hasAttribute("aria-busy") || (question && !confirm(question))) return;
  const body = bodyOf(element, submitter);
  if ("named" in element.dataset) body.name = document.querySelector("[data-remember]")?.value.trim() || undefined;
  if ("edit" in element.dataset) body.edit = Number(element.dataset.keptEdit ?? element.dataset.edit);
  const closes = panel.contains(element) && element.closest("[data-closes]");
  element.setAttribute("aria-busy", "true");
  toast.textContent = "";
  try {
    const reply = await post(path, body);
    if (then !== undefined) location.assign(then.replace(/{(\w+)}/g, (_, name) => reply[name]));
    else if (element.reset) element.reset();
    if (closes) panel.close();
    element.dispatchEvent(new CustomEvent("sent", { detail: reply, bubbles: true }));
    if (reply.hint) say(`Hint: ${reply.hint}`);
  } catch (error) {
    say(error.message);
  } finally {
    element.removeAttribute("aria-busy");
    if ("keptEdit" in element.dataset) noteConflict(element);
  }
}

// Text that several people edit is sent with the edit it began from. After a clash, theirs is shown.
on("input", "form[data-edit]", (form) => (form.dataset.keptEdit ??= form.dataset.edit));

function noteConflict(form) {
  const text = form.querySelector("textarea");
  const unsaved = text.value !== text.defaultValue;
  form.toggleAttribute("data-kept-clash", unsaved);
  if (unsaved) form.dataset.keptEdit = form.dataset.edit;
  else delete form.dataset.keptEdit;
}

ignoreRepeats();
on("click", "button[data-post]", (button) => send(button));
on("submit", "form[data-post]", (form, event) => {
  event.preventDefault();
  send(form, event.submitter);
});
on("click", "[data-why]", (button) => say(button.dataset.why));
on("click", "[data-panel]", (button) => openPanel(button.dataset.panel));
on("click", "[data-close]", () => panel.close());
on("click", "#panel", (_, { target, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = panel.getBoundingClientRect();
  if (target === panel && pressed === panel && (x < left || x > right || y < top || y > bottom)) panel.close();
});
addEventListener("pointerdown", (event) => (pressed = event.target));
panel.addEventListener("close", () => document.body.append(toast));

function closeMenu(menu) {
  menu.open = false;
  menu.querySelector("summary").focus({ preventScroll: true });
}

on("click", ".menu button:is([data-post], [data-panel], .close)", (button) => closeMenu(button.closest(".menu")));
on("submit", ".menu", closeMenu);
on("keydown", ".menu[open]", (menu, event) => event.key === "Escape" && closeMenu(menu));

on("click", "[data-copy]", (button) => {
  // A plain-http address has no navigator.clipboard.
  button.parentElement.querySelector("input").select();
  say(document.execCommand("copy") ? "Link copied." : "Copy the selected link.");
});

for (const input of document.querySelectorAll("[data-remember]")) {
  input.value ||= memory.get("name") ?? "";
  input.addEventListener("change", () => memory.set("name", input.value));
}

// Someone who has asked for their seat back waits until the host has answered.
const waitingFor = document.body.dataset.waitingFor;
if (waitingFor) {
  (async () => {
    while ((await fetch(waitingFor).then((response) => response.json(), () => ({ waiting: true }))).waiting) {
      await pause(1);
    }
    location.reload();
  })();
}
