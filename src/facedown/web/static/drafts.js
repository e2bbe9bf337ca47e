// Typed words are never lost. When their form goes away they stay in view, and can still go into the story.

import { on, say, topLayer } from "./dom.js";
import { unmarked } from "./direction.js";
import { post } from "./requests.js";
import { asked } from "./taps.js";

const CHAT_LINES = /\S.{0,499}(?!\S)|\S{500}/gu; // The most that a line of chat holds, cut between words.
const ABOUT = "label span span";
const kept = document.querySelector("#kept");
const onTheirWay = new WeakMap();
const mentioned = new WeakMap();

/** On a shared phone, words belong to the seat that typed them. */
export const viewer = () => document.querySelector("[data-viewer]")?.dataset.viewer ?? "";

const textFields = (root) => [...root.querySelectorAll("input:not([type]), textarea")].filter((field) => field.form?.dataset.post);
const purposeOf = (field) => `${field.form?.dataset.post} ${field.form?.dataset.move} ${field.name}`;

/** The fields that hold words which the server has not been sent. */
export const unsent = (root) =>
  textFields(root).filter((field) => field.value.trim() && ![field.defaultValue, onTheirWay.get(field)].includes(field.value));

/** Makes a change to the page, and keeps any words whose field it takes away. */
export function keepingWords(change) {
  const drafts = unsent(document).map(draftOf);
  change();
  for (const draft of drafts) {
    if (!draft.field.isConnected || purposeOf(draft.field) !== draft.purpose) keep(draft);
  }
  placeKept();
}

function draftOf(field) {
  const label = field.labels?.[0]?.firstElementChild?.textContent ?? field.getAttribute("aria-label");
  const title = field.closest("#panel")?.querySelector("#panel-title").textContent;
  return {
    field,
    purpose: purposeOf(field),
    about: [...new Set([title, label].filter(Boolean))].join(": "),
    seat: viewer(),
    caret: field === document.activeElement && [field.selectionStart, field.selectionEnd],
  };
}

function keep({ field, about, seat, caret }) {
  if (!kept) return;
  const text = addBox({ words: field.value, about, seat });
  field.value = field.defaultValue;
  if (caret) {
    text.focus();
    text.setSelectionRange(...caret);
  }
}

function addBox({ words, about, seat }) {
  const form = kept.querySelector("template").content.firstElementChild.cloneNode(true);
  const text = form.querySelector("textarea");
  form.dataset.typedBy = seat;
  form.querySelector(ABOUT).textContent = about;
  text.value = words;
  kept.append(form);
  placeKept();
  return text;
}

/** The tab remembers its boxes and whatever else is unsent, since a phone reloads a page that has been out of sight. */
function outlastReloads() {
  const name = `kept ${document.body.dataset.table}`;
  const boxOf = (form) => ({ words: form.querySelector("textarea").value, about: form.querySelector(ABOUT).textContent, seat: form.dataset.typedBy });
  const typed = () => unsent(document).filter((field) => !field.closest("[data-then]"));
  const inField = ({ field, purpose, about, seat }) => ({ words: field.value, purpose, about, seat });
  const all = () => [...[...kept.querySelectorAll("form")].map(boxOf), ...typed().map(draftOf).map(inField)];
  const save = () => sessionStorage.setItem(name, JSON.stringify(all()));
  try {
    JSON.parse(sessionStorage.getItem(name))?.forEach(putBack);
    save();
  } catch {
    return; // This browser stores nothing.
  }
  for (const type of ["visibilitychange", "pagehide"]) addEventListener(type, save);
}

function putBack(draft) {
  const [field, ...alike] = textFields(document).filter((each) => purposeOf(each) === draft.purpose);
  if (field && !alike.length && draft.seat === viewer() && !field.form.dataset.edit) field.value = draft.words;
  else addBox(draft);
}

if (kept) outlastReloads();

/** In the open panel, or else above the table. */
export function placeKept() {
  if (!kept) return;
  for (const form of kept.querySelectorAll("form")) form.hidden = form.dataset.typedBy !== viewer();
  if (kept.parentElement === topLayer()) return;
  if (topLayer().id === "panel") topLayer().append(kept);
  else if (kept.parentElement !== document.body) document.body.prepend(kept);
}

on("click", "#kept [data-discard]", (button) => button.form.remove());
on("submit", "#kept form", async (form, event) => {
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  const text = form.querySelector("textarea");
  form.setAttribute("aria-busy", "true");
  try {
    // What is typed meanwhile goes too, and after a failure only what was not sent is left.
    for (let line; (line = text.value.match(CHAT_LINES)?.[0]); ) {
      await post("chat", { text: unmarked(line).replaceAll("\t", " ") });
      text.value = text.value.replace(line, "").trimStart();
    }
    asked(() => form.remove());
  } catch (error) {
    say(error.message);
  }
  form.removeAttribute("aria-busy");
});

/** A move in the dock may end the chance to send what is typed beside it, so it asks, once. */
export function mayLeaveWords(control) {
  const dock = control.closest(".dock .actions");
  const field = dock && unsent(dock).find((each) => each.form !== control && each.offsetParent && mentioned.get(each) !== each.value);
  if (!field) return true;
  if (!confirm(`You typed “${field.value}”, but have not sent it. Go on without it?`)) {
    field.focus();
    return false;
  }
  mentioned.set(field, field.value);
  return true;
}

/** The one field of a form such as the chat's, in which line follows line. */
export function lineOf(element) {
  const [field, ...others] = element.matches("form:not([data-then], [data-closes], [data-closes] *)") ? element.querySelectorAll("[name]") : [];
  return field?.matches("input:not([type])[required]") && !field.defaultValue && !others.length ? field : null;
}

/** Waits for a form's `request`, then empties the form of what was sent, but not of what has been typed since. */
export async function whileSending(element, request) {
  const drafts = unsent(element).map(draftOf);
  const fields = textFields(element);
  const line = lineOf(element);
  const sent = line?.value;
  if (line) line.value = ""; // At once, so that the next line begins in an empty field.
  else for (const field of fields) onTheirWay.set(field, field.value);
  try {
    const reply = await request;
    if (!line && !("then" in element.dataset)) resetAllButNewWords(element, fields);
    return reply;
  } catch (error) {
    if (line) line.value = `${sent} ${line.value}`.trim();
    for (const draft of drafts) {
      if (!draft.field.isConnected && draft.field.value !== draft.field.defaultValue) keep({ ...draft, caret: false });
    }
    throw error;
  } finally {
    for (const field of fields) onTheirWay.delete(field);
  }
}

function resetAllButNewWords(element, fields) {
  const since = fields.filter((field) => field.value !== onTheirWay.get(field)).map((field) => [field, field.value]);
  element.reset?.();
  for (const [field, value] of since) field.value = value;
}
