import { replaceWith } from "/static/navigation.js";
import { Grid } from "./grid.js";
import { list, post } from "./request.js";
import { onSheet, paste } from "./sheet.js";
import { forget, keep, recover } from "./unsaved.js";

const $ = (id) => document.getElementById(id);
const count = (number, word) => `${number.toLocaleString("en")} ${word}${number === 1 ? "" : "s"}`;
const form = $("editor");
const grid = new Grid($("grid"), $("grid-row"), $("more"));
const resourceFields = [...form.querySelectorAll("[name=resource]")];
const saved = JSON.parse(form.dataset.draft);
let after = Number(form.dataset.latest); // The latest version whose changes the grid has taken into account.
let unsaved = false;
let edits = 0;
let checking;
let before;

function draft() {
  return { name: $("deck-name").value.trim(), resources: grid.resources, rows: grid.read() };
}

function show({ name, resources, rows }) {
  $("deck-name").value = name;
  resourceFields.forEach((field, place) => (field.value = resources[place]));
  grid.fill(resources, rows);
}

function changed() {
  edits += 1;
  unsaved = true;
  keep({ ...draft(), after });
  clearTimeout(checking);
  checking = setTimeout(check, 500);
}

async function check() {
  const asked = edits;
  const typed = draft();
  const any = typed.rows.some((row) => row.length);
  const verdict = any ? await post(form.dataset.check, JSON.stringify(typed)) : {};
  if (asked === edits) report(verdict);
}

function report({ error, problems = [], warnings = [], cards, left_out: leftOut = [] }) {
  grid.mark(problems, leftOut);
  list($("warnings"), warnings);
  const summary = [cards && count(cards, "card"), problems.length && count(problems.length, "problem")];
  summary.push(warnings.length && count(warnings.length, "warning"), leftOut.length && `${leftOut.length} left out`);
  $("verdict").textContent = error ?? summary.filter(Boolean).map((part) => part.replace(" ", "\xa0")).join(" · ");
}

// Does something that takes away typed cards, and offers to take it back.
function undoable(message, action) {
  before = { ...draft(), after };
  action();
  offerUndo(message, "Undo");
  changed();
}

function offerUndo(message, label) {
  $("undo-message").textContent = message;
  $("undo").textContent = label;
  $("undo-offer").hidden = false;
}

onSheet((read, sheet) => {
  const { name, resources, rows } = draft();
  sheet.under ??= rows.filter((row) => row.length); // So that reading it again does not add its rows twice.
  const named = !sheet.name || "keepName" in form.dataset || name !== saved.name;
  const whole = sheet.headed ? read : { resources, rows: [...sheet.under, ...read.rows] };
  const message = sheet.headed ? "The sheet has replaced the grid." : `Added ${count(read.rows.length, "row")}.`;
  undoable(message, () => show({ ...whole, name: named ? name : read.name }));
});

// Whole rows pasted into one cell were meant for the reader.
$("grid").addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text/plain");
  if (!/[\n\t]/.test(text.trim())) return;
  event.preventDefault();
  paste(text);
});

$("grid").addEventListener("click", ({ target }) => {
  const row = target.closest("[data-remove]")?.closest("li");
  if (!row) return;
  const neighbour = row.nextElementSibling ?? row.previousElementSibling;
  undoable(`Removed ${row.querySelector("input").value || "a card"}.`, () => row.remove());
  (neighbour?.querySelector("[data-remove]") ?? $("add")).focus();
});

$("add").addEventListener("click", () => grid.addNext());

$("undo").addEventListener("click", () => {
  show(before);
  after = before.after;
  $("save-notice").hidden = true;
  $("undo-offer").hidden = true;
  changed();
});

form.addEventListener("input", ({ target }) => {
  if (target.closest("#import")) return;
  if (target.name === "resource") grid.rename(resourceFields.map((field) => field.value.trim() || field.placeholder));
  $("undo-offer").hidden = true; // It would take this typing back too.
  changed();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  clearTimeout(checking);
  const asked = ++edits;
  $("save").disabled = true;
  const reply = await save(draft());
  $("save").disabled = false;
  if (asked !== edits) {
    // What was typed while the answer was on its way is in neither the saved deck nor a merged one.
    if (reply.id) carryOn(reply);
    else tell("Nothing is saved yet. Save again when you have finished typing.");
  } else if (reply.id) {
    unsaved = false;
    forget();
    replaceWith(`/decks/${reply.id}`);
  } else if (reply.draft) {
    showMerged(reply);
  } else {
    report(reply);
    form.querySelector("[aria-invalid]")?.focus();
  }
});

async function save(typed) {
  const body = JSON.stringify(typed);
  const verdict = await post(form.dataset.check, body);
  if (verdict.error) return verdict;
  const cut = verdict.problems.length ? [] : verdict.left_out.map((row) => `“${typed.rows[row][0] || `Row ${row + 1}`}”`);
  const named = cut.length > 5 ? count(cut.length, "card") : cut.join(", ");
  if (cut.length && !confirm(`With 0 copies, ${named} will not be in the saved deck, or in its grid. Save anyway?`)) return verdict;
  return post(`${form.dataset.save}&after=${after}`, body);
}

function carryOn({ id, version }) {
  form.dataset.save = `/decks/${id}/save?version=${(after = version)}`;
  keep({ ...draft(), after });
  tell(`Version ${version} is saved, without what you have typed since. Save again to add that.`);
}

function showMerged({ error, draft: both, notes, latest }) {
  undoable("The grid has both edits.", () => {
    show(both);
    after = latest;
  });
  tell(`${error} Its changes are in the grid with yours, which are not saved yet. Look it over, then save again.`, notes);
}

function tell(message, notes = []) {
  $("save-notice").querySelector("p").textContent = message;
  list($("save-notice").querySelector("ul"), notes);
  $("save-notice").hidden = false;
  $("save-notice").scrollIntoView({ block: "nearest" });
}

// Another tab may have taken over this one's copy.
addEventListener("pagehide", () => unsaved && keep({ ...draft(), after }));

show(saved);
const left = recover("isLatest" in form.dataset);
if (left) {
  const untouched = draft();
  before = { ...saved, after };
  show(left);
  unsaved = JSON.stringify(draft()) !== JSON.stringify(untouched);
  if (unsaved) {
    after = left.after ?? after;
    offerUndo("Your unsaved changes are back.", "Discard them");
  } else forget();
}
check();
