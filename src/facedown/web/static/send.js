// Sends every button and form that has `data-post`, and says what went wrong.

import { on, say } from "./dom.js";
import { lineOf, mayLeaveWords, whileSending } from "./drafts.js";
import { bodyOf } from "./forms.js";
import { goTo } from "./navigation.js";
import { closePanel } from "./panel.js";
import { filledIn, pause, post } from "./requests.js";
import { asked } from "./taps.js";

const LEAVING_SECONDS = 15;
const earlier = new WeakMap(); // A form's latest request, so that its lines arrive in order.
let leaving = false;

async function send(element, submitter) {
  const { post: path, confirm: question, says, then } = { ...element.dataset, ...submitter?.dataset };
  if (leaving || (element.hasAttribute("aria-busy") && !lineOf(element))) return;
  if (!mayLeaveWords(element) || (question && !confirm(question))) return;
  const body = bodyOf(element, submitter);
  if ("named" in element.dataset) body.name = document.querySelector("[data-remember]")?.value.trim() || undefined;
  if ("edit" in element.dataset) body.edit = Number(element.dataset.keptEdit ?? element.dataset.edit);
  const closes = element.closest("#panel") && element.closest("[data-closes]");
  const request = Promise.allSettled([earlier.get(element)]).then(() => post(path, body));
  earlier.set(element, request);
  element.setAttribute("aria-busy", "true");
  leaving = then !== undefined;
  say("");
  try {
    const reply = await whileSending(element, request);
    if ("keptEdit" in element.dataset) noteSaved(element, body.edit);
    if (closes) asked(closePanel);
    element.dispatchEvent(new CustomEvent("sent", { detail: reply, bubbles: true }));
    if (reply.hint) say(`Hint: ${reply.hint}`);
    if (says) say(filledIn(says, reply));
    if (then !== undefined) await leaveFor(filledIn(then, reply));
  } catch (error) {
    say(error.message);
    if ("keptEdit" in element.dataset) noteClash(element);
  } finally {
    if (then !== undefined) leaving = false;
    element.removeAttribute("aria-busy");
  }
}

/** This page takes taps until the next has arrived. It may also come back, by the browser's Back button. */
function leaveFor(address) {
  goTo(address);
  return Promise.race([pause(LEAVING_SECONDS), new Promise((back) => addEventListener("pageshow", back, { once: true }))]);
}

// Text that several people edit is sent with the edit it began from. After a clash, theirs is shown.
on("input", "form[data-edit]", (form) => (form.dataset.keptEdit ??= form.dataset.edit));

function noteSaved(form, edit) {
  form.removeAttribute("data-kept-clash");
  const text = form.querySelector("textarea");
  if (text.value === text.defaultValue) delete form.dataset.keptEdit;
  else form.dataset.keptEdit = edit + 1; // More was typed meanwhile.
}

function noteClash(form) {
  form.setAttribute("data-kept-clash", "");
  form.dataset.keptEdit = form.dataset.edit;
}

on("click", "button[data-post]", (button) => send(button));
on("submit", "form[data-post]", (form, event) => {
  event.preventDefault();
  send(form, event.submitter);
});
