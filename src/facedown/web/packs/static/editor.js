// The pack's editor: its form on one side, and on the other how the pack looks.

import { morph, parse } from "/static/morph.js";
import { goTo } from "/static/navigation.js";
import { on } from "/static/page.js";
import { Editing } from "./editing.js";
import { Form } from "./form.js";
import { goToProblems } from "./problems.js";

const $ = (id) => document.getElementById(id);
const extras = (spot) => spot.place.length === 1 && document.querySelector(`template[data-for="${spot.key}"]`)?.content.cloneNode(true);

class PackEditing extends Editing {
  fields = new Form($("fields"), JSON.parse(this.form.dataset.outline), this, extras);

  draft() {
    return { pack: this.fields.pack };
  }

  show({ pack }) {
    this.fields.show({ ...structuredClone(this.saved.pack), ...pack });
  }

  mark({ error, problems = [], preview, words }) {
    if (error && !problems.length) return []; // No answer came, so what is marked still holds.
    if (words) this.fields.reword(words);
    this.fields.mark(problems);
    $("preview-waits").hidden = Boolean(preview);
    if (preview) showPreview(parse(preview));
    return [!problems.length && this.unsaved && "Not saved yet"];
  }

  goToMistake() {
    goToProblems($("fields"), this.fields.problems);
  }

  submit(next) {
    if (!$("fields").querySelector("[aria-busy]")) return super.submit(next);
    this.tell("A picture is still on its way. Save when it shows.");
  }
}

/** Brings what has changed into view, as the preview may be far longer than its frame. */
function showPreview(fresh) {
  const frame = $("preview");
  const way = [];
  for (let [old, next] = [frame, fresh]; old && next; ) {
    const index = [...next.children].findIndex((child, at) => !child.isEqualNode(old.children[at] ?? null));
    if (index < 0) break;
    way.push(index);
    [old, next] = [old.children[index], next.children[index]];
  }
  morph(frame, fresh);
  if (!way.length) return;
  const changed = way.reduce((element, index) => element.children[index] ?? element, frame).getBoundingClientRect();
  const { top, bottom, height } = frame.getBoundingClientRect();
  if (changed.height && (changed.top < top || changed.bottom > bottom)) frame.scrollTop += changed.top - top - height / 3;
}

const editing = new PackEditing();
editing.fields.reword(JSON.parse(editing.form.dataset.words));
editing.begin();

on("click", "#see", (button) => {
  button.ariaExpanded = String(button.ariaExpanded !== "true");
  editing.form.classList.toggle("seeing");
});

// The grid works on what is saved.
on("click", "[data-grid]", ({ dataset }) => (editing.unsaved ? editing.submit((pack) => `/decks/${pack}/edit`) : goTo(dataset.grid)));

// Enter in a field is too easily pressed to mean Save.
on("keydown", "#fields input:not([type])", (_, event) => event.key === "Enter" && event.preventDefault());
