// Shows each mistake at its field, and on each fold how many it holds.

import { make, newId } from "./elements.js";

const MOST_UNFOLDED = 20;
export const isWithin = (place, around) => around.every((step, depth) => place[depth] === step);
const held = (fold, problems) => {
  const places = JSON.parse(fold.dataset.fold);
  return problems.filter(({ place }) => places.some((each) => isWithin(place, each))).length;
};

/** The field of a place, or the nearest thing around it that the form has made so far. */
function nearest(form, place) {
  for (let depth = place.length; depth > 0; depth--) {
    const field = form.querySelector(`[data-place="${CSS.escape(JSON.stringify(place.slice(0, depth)))}"]`);
    if (field) return field;
  }
  return null;
}

export function markProblems(form, problems) {
  for (const note of form.querySelectorAll(".problem")) note.remove();
  for (const input of form.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-describedby");
  }
  const folds = [...form.querySelectorAll("[data-fold]")];
  for (const fold of folds) {
    const count = problems.length && held(fold, problems);
    fold.firstChild.lastChild.textContent = count ? `${count} to fix` : "";
  }
  const unmade = folds.filter((fold) => fold.children.length === 1);
  for (const problem of problems) {
    if (!unmade.some((fold) => held(fold, [problem]))) showAt(nearest(form, problem.place) ?? form, problem.sentence);
  }
}

function showAt(field, sentence) {
  const note = make("p.problem", { id: newId(), tabIndex: -1 }, sentence);
  const input = field.querySelector(":scope > :is(input, select, textarea), :scope > .pick > input");
  if (!input) return (field.querySelector(":scope > :is(.fields, .list, .field-row, .entries)") ?? field).prepend(note);
  field.append(note);
  input.setAttribute("aria-invalid", "true");
  input.setAttribute("aria-describedby", note.id);
}

/** Opens the folds that hide mistakes, and goes to the first. */
export function goToProblems(form, problems) {
  const first = problems.slice(0, MOST_UNFOLDED);
  for (let fold; (fold = [...form.querySelectorAll("[data-fold]:not([open])")].find((each) => held(each, first))); ) fold.unfold();
  const mistake = form.querySelector("[aria-invalid], .problem");
  mistake?.focus({ preventScroll: true });
  mistake?.scrollIntoView({ block: "center" });
}
