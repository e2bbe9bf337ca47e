// The control for each kind of single value. It writes to its spot, and then calls `typed`.

import { live, liveText, make, newId } from "./elements.js";
import { iconControl, pictureControl } from "./pictures.js";

const LONGEST_LINE = 60;

function text(spot, typed) {
  const { kind, most, optional } = spot.outline;
  const field = kind === "text" && most <= LONGEST_LINE ? make("input") : make("textarea", { rows: kind === "notes" ? 4 : 2 });
  field.value = spot.value ?? "";
  field.oninput = () => {
    const words = kind === "notes" ? field.value : field.value.replace(/[\n\t]+/g, " ");
    if (optional && !words) spot.value = null;
    else spot.rename(words);
    typed();
  };
  return field;
}

// What is no number goes as it was typed, for the server to say so.
function number(spot, typed) {
  const { least, optional } = spot.outline;
  const field = make("input.number", { inputMode: least >= 0 ? "numeric" : "text", value: spot.value ?? "", placeholder: optional ? "–" : "" });
  field.onfocus = () => field.select();
  field.oninput = () => {
    const digits = field.value.trim();
    spot.value = /^-?\d{1,15}$/.test(digits) ? Number(digits) : digits || (optional ? null : "");
    typed();
  };
  return field;
}

function menu(spot, typed, choices) {
  let offered = [];
  const field = live(make("select"), (select) => {
    const all = [...(spot.outline.optional ? [{ value: null, label: "None" }] : []), ...choices()];
    if (!all.some(({ value }) => value === spot.value)) all.unshift({ value: spot.value, label: spot.value || "Choose…" });
    if (JSON.stringify(all) !== JSON.stringify(offered)) select.replaceChildren(...all.map(({ label }) => new Option(label)));
    offered = all;
    select.selectedIndex = all.findIndex(({ value }) => value === spot.value);
  });
  field.onchange = () => {
    spot.value = offered[field.selectedIndex].value;
    typed();
  };
  return field;
}

const choice = (spot, typed) => menu(spot, typed, () => spot.outline.choices.map(({ value, label }) => ({ value, label: spot.word(label) })));

function reference(spot, typed) {
  const names = () => new Set(spot.targets.map(({ value }) => value).filter(Boolean));
  return menu(spot, typed, () => [...names()].map((name) => ({ value: name, label: name })));
}

function colour(spot, typed) {
  const field = make("input", { type: "color", value: spot.value });
  field.oninput = () => {
    spot.value = field.value;
    typed();
  };
  return field;
}

const FIELDS = { text, notes: text, number, choice, reference, colour };
const SETS = { picture: pictureControl, icon: iconControl };

export function tick(label, checked, onchange, hint) {
  const box = make("input", { type: "checkbox", checked, onchange: () => onchange(box.checked) });
  return make("label.pick", {}, box, make("span", {}, label, hint && make("small", {}, hint)));
}

/** With `hidden`, the label is only for those who cannot see where the control stands. */
export function control(spot, typed, { label = spot.outline.label, hidden = false } = {}) {
  const { kind, hint } = spot.outline;
  const classes = `field.kind-${kind}`;
  const id = newId();
  const title = (tag) => Object.assign(liveText(hidden ? `${tag}.unseen` : tag, () => spot.word(label)), tag === "label" && { htmlFor: id });
  const note = !hidden && hint && liveText("small", () => spot.word(hint));
  if (kind === "flag") {
    const set = (on) => {
      spot.value = on;
      typed();
    };
    return make(`div.${classes}`, {}, tick(label, spot.value, set, hint));
  }
  if (kind in SETS) return make(`fieldset.${classes}`, {}, title("legend"), SETS[kind](spot, typed), note);
  return make(`div.${classes}`, {}, title("label"), Object.assign(FIELDS[kind](spot, typed), { id }), note);
}
