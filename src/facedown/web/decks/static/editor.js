import { replaceWith } from "/static/navigation.js";
import { Grid } from "./grid.js";
import { list, post } from "./request.js";

const $ = (id) => document.getElementById(id);
const form = $("editor");
const grid = new Grid($("grid"), $("grid-row"), $("more"));
const resourceFields = [...form.querySelectorAll("[name=resource]")];
const saved = JSON.parse(form.dataset.draft);
const shelf = `deck-draft ${location.pathname}${location.search}`;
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

// A private window may have no storage, and the editor works without it.
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function changed() {
  edits += 1;
  stored((storage) => storage.setItem(shelf, JSON.stringify(draft())));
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

function report({ error, problems = [], warnings = [], cards }) {
  grid.mark(problems);
  list($("warnings"), warnings);
  const count = (number, word) => `${number.toLocaleString("en")} ${word}${number === 1 ? "" : "s"}`;
  const summary = [cards && count(cards, "card"), problems.length && count(problems.length, "problem")];
  summary.push(warnings.length && count(warnings.length, "warning"));
  $("verdict").textContent = error ?? summary.filter(Boolean).join(" · ");
}

// Does something that takes away typed cards, and offers to take it back.
function undoable(message, action) {
  before = draft();
  action();
  offerUndo(message, "Undo");
  changed();
}

function offerUndo(message, label) {
  $("undo-message").textContent = message;
  $("undo").textContent = label;
  $("undo-offer").hidden = false;
}

async function take(body, name, worksheet = "") {
  const status = $("import-status");
  const tooBig = body.size > Number(form.dataset.mostBytes);
  $("import").open = true;
  status.textContent = "Reading…";
  const url = `${form.dataset.read}&${new URLSearchParams({ name, worksheet })}`;
  const reply = tooBig ? { error: form.dataset.tooBig } : await post(url, body);
  const { error, draft: read, notes = [], problems = [], worksheets = [] } = reply;
  list($("import-problems"), problems);
  list($("import-notes"), notes);
  $("worksheets").replaceChildren(
    ...worksheets.map((each) => {
      const button = Object.assign(document.createElement("button"), { type: "button", className: "button" });
      button.textContent = each;
      button.addEventListener("click", () => take(body, name, each));
      return button;
    }),
  );
  if (read) {
    const named = !name || "keepName" in form.dataset || draft().name !== saved.name;
    undoable("The sheet has replaced the grid.", () => show(named ? { ...read, name: draft().name } : read));
    status.textContent = "The sheet is in the grid below. Look it over, then save.";
  } else {
    const why = worksheets.length ? "Which worksheet has the deck?" : "Put these right in the sheet, and try again.";
    status.textContent = error ?? why;
  }
  status.scrollIntoView({ block: "nearest" });
}

$("file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) await take(file, file.name.replace(/\.\w+$/, ""));
  target.value = ""; // So that the same file can be chosen again once it is mended.
});

$("read-pasted").addEventListener("click", () => take(new Blob([$("pasted").value]), ""));

// A whole table pasted into one cell was meant for the reader.
$("grid").addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text/plain");
  if (!text.trim().includes("\n")) return;
  event.preventDefault();
  $("pasted").value = text;
  take(new Blob([text]), "");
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
  edits += 1;
  $("save").disabled = true;
  const reply = await post(form.dataset.save, JSON.stringify(draft()));
  if (reply.id) {
    stored((storage) => storage.removeItem(shelf));
    replaceWith(`/decks/${reply.id}`);
    return;
  }
  $("save").disabled = false;
  report(reply);
  form.querySelector("[aria-invalid]")?.focus();
});

show(saved);
const unsaved = stored((storage) => storage.getItem(shelf));
if (unsaved && unsaved !== JSON.stringify(draft())) {
  before = saved;
  show(JSON.parse(unsaved));
  offerUndo("Your unsaved changes are back.", "Discard them");
}
if (location.hash === "#import") $("import").open = true;
check();
