// A pack's form, made from the outline of its type. What is folded is made only when it is opened.

import { control, tick } from "./controls.js";
import { button, icon, live, liveText, make, refreshWithin } from "./elements.js";
import { gist } from "./gist.js";
import { thumbnail } from "./pictures.js";
import { isWithin, markProblems } from "./problems.js";
import { Spot } from "./spots.js";

const isSingle = ({ parts, item }) => !parts && !item;
const isLine = (outline) => isSingle(outline) || (outline.kind === "row" && outline.parts.every(isSingle));
const isNamed = ({ outline: { kind, optional, parts, known_by: known } }) => kind === "group" && !optional && parts[known]?.name === "name";
const CAN_BE_LEFT_EMPTY = ["text", "notes", "number", "choice", "reference", "picture", "icon"];

export class Form {
  opened = new WeakSet(); // The entries whose folds are open. They stay so as they move.
  problems = [];
  words = new Map();

  /** `editing` is told of each change. `extras` gives anything more that a part of the pack should show. */
  constructor(element, outline, editing, extras) {
    Object.assign(this, { element, outline, editing, extras });
  }

  typed = () => {
    refreshWithin(this.element);
    this.editing.typed();
  };

  get pack() {
    return this.root.value;
  }

  show(pack) {
    const open = [...this.element.querySelectorAll("details[open]")].map(({ dataset }) => dataset.fold);
    this.root = Object.assign(new Spot(this.outline, [pack], 0), { words: this.words });
    this.element.replaceChildren(...this.sections(this.root));
    for (const name of open) this.element.querySelector(`[data-fold="${CSS.escape(name)}"]`)?.unfold();
  }

  reword(words) {
    this.words.clear();
    for (const [label, said] of Object.entries(words)) this.words.set(label, said);
    refreshWithin(this.element);
  }

  mark(problems = this.problems) {
    markProblems(this.element, (this.problems = problems));
  }

  /** A group's fields in their order. Those of one section share a fold, and at the top each large one has its own. */
  sections(group) {
    const bySection = new Map();
    for (const part of group.parts) {
      const section = part.outline.section ?? part;
      bySection.set(section, [...(bySection.get(section) ?? []), part]);
    }
    return [...bySection].map(([section, parts]) => {
      const [first] = parts;
      if (section === first && group.parent && isNamed(first)) return this.entry(first);
      if (section === first && (group.parent || isSingle(first.outline))) return this.field(first);
      const alone = section === first;
      const title = liveText("span.fold-title", () => (alone ? first.word(first.outline.label) : section));
      const about = liveText("small", () => gist(parts));
      const fold = this.fold(parts, [make("span.fold-words", {}, title, about)], () => parts.map((part) => this.field(part, { hidden: alone })));
      fold.classList.add(group.parent ? "subsection" : "section");
      return fold;
    });
  }

  fold(spots, heading, contents) {
    const fold = make("details.pack-fold", {}, make("summary", {}, ...heading, make("span.to-fix")));
    fold.dataset.fold = JSON.stringify(spots.map(({ place }) => place));
    fold.unfold = () => {
      fold.open = true;
      if (fold.children.length > 1) return;
      fold.append(make("div.fields", {}, ...contents()));
      if (fold.isConnected) this.mark();
    };
    // Before it opens, so that it never shows empty. A browser's own search opens it with no click.
    fold.firstChild.onclick = (event) => !fold.open && (event.preventDefault(), fold.unfold());
    fold.addEventListener("toggle", () => fold.open && fold.unfold());
    return fold;
  }

  field(spot, labelling = {}) {
    const { optional, kind } = spot.outline;
    const element = optional && !CAN_BE_LEFT_EMPTY.includes(kind) ? this.optional(spot, labelling) : this.given(spot, labelling);
    element.dataset.place = JSON.stringify(spot.place);
    return element;
  }

  given(spot, { label = spot.outline.label, hidden = false }) {
    const { kind, hint } = spot.outline;
    if (isSingle(spot.outline)) return control(spot, this.typed, { label, hidden });
    const legend = liveText(hidden ? "legend.unseen" : "legend", () => spot.word(label));
    const contents = kind === "list" ? this.list(spot) : kind === "row" ? this.row(spot) : make("div.fields", {}, ...this.sections(spot));
    return make(`fieldset.field.kind-${kind}`, {}, legend, hint && liveText("small", () => spot.word(hint)), this.extras(spot), contents);
  }

  optional(spot, { label = spot.outline.label }) {
    let aside = spot.value ?? structuredClone(spot.outline.blank);
    const inner = make("div");
    const fill = () => inner.replaceChildren(...(spot.value == null ? [] : [this.given(spot, { label, hidden: true })]));
    const set = (on) => {
      [spot.value, aside] = on ? [aside, null] : [null, spot.value];
      fill();
      this.typed();
    };
    fill();
    return make("div.field.kind-group", {}, tick(label, spot.value != null, set), inner);
  }

  row(spot) {
    if (isLine(spot.outline)) return make("div.field-row", {}, ...spot.parts.map((part) => this.field(part)));
    return make("div.entries", {}, ...spot.parts.map((part) => (part.outline.kind === "group" ? this.entry(part) : this.field(part))));
  }

  entry(spot, tools = () => null) {
    const art = spot.parts.find(({ outline }) => outline.kind === "icon") ?? spot.parts.find(({ outline }) => outline.kind === "picture");
    const tint = spot.parts.find(({ outline }) => outline.kind === "colour");
    const title = liveText("span.fold-title", () => String(spot.naming?.value || spot.word(spot.outline.label)));
    const about = liveText("small", () => gist(spot.parts.filter((_, index) => index !== spot.outline.known_by)));
    const heading = [art && thumbnail(art), make("span.fold-words", {}, title, about)];
    const contents = () => (spot.outline.kind === "group" ? this.sections(spot) : [this.given(spot, { hidden: true })]);
    const fold = this.fold([spot], heading, () => [...contents(), tools()]);
    fold.classList.add("entry");
    fold.dataset.place = JSON.stringify(spot.place);
    if (tint) live(fold, () => swatch(fold, tint.value));
    fold.addEventListener("toggle", () => fold.isConnected && this.opened[fold.open ? "add" : "delete"](spot.value));
    if (this.opened.has(spot.value)) fold.unfold();
    return fold;
  }

  list(spot) {
    const { item, most = Infinity } = spot.outline;
    const entries = make("div.entries");
    const add = button("button.small", () => insert(spot.value.length, spot.blankEntry()), icon("plus"), item.label === "Entry" ? "Add one" : `Add ${item.label}`);
    const full = make("small", {}, `This list is full: it holds ${most.toLocaleString("en")}.`);

    const draw = () => {
      const line = (part) => make("div.entry-line", {}, this.field(part, { label: nameOf(part, true), hidden: true }), tools(part));
      entries.replaceChildren(...spot.parts.map((part) => (isLine(item) ? line(part) : this.entry(part, () => tools(part)))));
      full.hidden = !(add.hidden = spot.value.length >= most);
    };
    // Problems are known by their places, so they wait for the next check.
    const change = (action) => {
      action();
      draw();
      this.mark(this.problems.filter(({ place }) => !isWithin(place, spot.place)));
      refreshWithin(this.element);
    };
    const focus = (index, ...wanted) => (wanted.map((each) => entries.children[index]?.querySelector(each)).find(Boolean) ?? add).focus();
    const insert = (index, value) => {
      if (!isLine(item)) this.opened.add(value);
      change(() => spot.value.splice(index, 0, value));
      this.editing.typed();
      focus(index, "input, select, textarea");
    };
    const move = (from, to, tool) => {
      change(() => spot.value.splice(to, 0, ...spot.value.splice(from, 1)));
      this.editing.typed();
      focus(to, `${isLine(item) ? ":scope" : ":scope > .fields"} > .entry-tools > .to-${tool}`, "summary, input, select");
    };
    const remove = (part) => {
      this.editing.undoable(`Removed ${nameOf(part)}.`, () => change(() => spot.value.splice(part.key, 1)));
      focus(Math.min(part.key, spot.value.length - 1), "summary, button");
    };
    const tools = (part) => {
      const tool = (name, words, action) =>
        live(button(`entry-tool.to-${name}`, action, icon(name), !isLine(item) && words), (each) => (each.ariaLabel = each.title = `${words}: ${nameOf(part)}`));
      const at = part.key;
      return make("div.entry-tools", {},
        !isLine(item) && spot.value.length < most && tool("copy", "Copy", () => insert(at + 1, part.copy())),
        at > 0 && tool("up", "Up", () => move(at, at - 1, "up")),
        !isLine(item) && at < spot.value.length - 1 && tool("down", "Down", () => move(at, at + 1, "down")),
        tool("close", "Remove", () => remove(part)));
    };

    draw();
    return make("div.list", {}, entries, make("div", {}, add, full));
  }
}

function swatch(fold, colour) {
  const [red, green, blue] = (colour ?? "#000000").match(/\w\w/g).map((part) => parseInt(part, 16));
  fold.classList.add("swatched");
  fold.style.setProperty("--swatch", colour);
  fold.style.setProperty("--on-swatch", 3 * red + 6 * green + blue > 1400 ? "#000" : "#fff");
}

const nameOf = (entry, byNumber) => (!byNumber && entry.naming?.value) || `${entry.outline.label} ${entry.key + 1}`;
