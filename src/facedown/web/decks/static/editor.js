// The editor of a pack's cards: the grid, and what a sheet brings into it.

import { Editing, count } from "/packs/static/editing.js";
import { Grid } from "./grid.js";
import { onSheet, paste } from "./sheet.js";

const $ = (id) => document.getElementById(id);
const grid = new Grid($("grid"), $("grid-row"), $("more"));
const resourceFields = [...document.querySelectorAll("[name=resource]")];

class DeckEditing extends Editing {
  brought = {};

  draft() {
    const name = $("deck-name").value.trim();
    return { name, resources: grid.resources, rows: grid.read(), brought: this.brought, renamed: grid.renamed() };
  }

  show({ name, resources, rows, brought, renamed = {} }) {
    this.brought = brought ?? this.brought;
    $("deck-name").value = name;
    resourceFields.forEach((field, place) => (field.value = resources[place]));
    grid.fill(resources, rows, renamed);
  }

  showMerged(reply) {
    super.showMerged({ ...reply, draft: { ...reply.draft, renamed: grid.renamed() } });
  }

  judge() {
    return grid.read().some((row) => row.length) ? super.judge() : {};
  }

  mark({ problems = [], cards, left_out: leftOut = [], labels = {}, icons = [] }) {
    grid.dress(labels, icons);
    grid.mark(problems, leftOut);
    return [cards && count(cards, "card"), leftOut.length && `${leftOut.length} left out`];
  }

  async save() {
    const { rows } = this.draft();
    const verdict = await super.judge();
    if (verdict.error) return verdict;
    const cut = verdict.problems.length ? [] : verdict.left_out.map((row) => `“${rows[row][0] || `Row ${row + 1}`}”`);
    const named = cut.length > 5 ? count(cut.length, "card") : cut.join(", ");
    if (cut.length && !confirm(`With 0 copies, ${named} will not be in the saved deck, or in its grid. Save anyway?`)) return verdict;
    return super.save();
  }
}

const editing = new DeckEditing();

onSheet((read, sheet) => {
  const { name, resources, rows, renamed } = editing.draft();
  sheet.under ??= rows.filter((row) => row.length); // So that reading it again does not add its rows twice.
  const named = !sheet.name || "keepName" in editing.form.dataset || name !== editing.saved.name;
  const whole = sheet.headed ? read : { resources, renamed, rows: [...sheet.under, ...read.rows] };
  const message = sheet.headed ? "The sheet has replaced the grid." : `Added ${count(read.rows.length, "row")}.`;
  editing.undoable(message, () => editing.show({ ...whole, name: named ? name : read.name }));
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
  editing.undoable(`Removed ${row.querySelector("input").value || "a card"}.`, () => row.remove());
  (neighbour?.querySelector("[data-remove]") ?? $("add")).focus();
});

$("add").addEventListener("click", () => grid.addNext());

editing.form.addEventListener("input", ({ target }) => {
  if (target.closest("#import")) return;
  if (target.name === "resource") grid.rename(resourceFields.map((field) => field.value.trim() || field.placeholder));
  editing.typed();
});

editing.begin();
