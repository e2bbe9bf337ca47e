// Fields for a scenario's simple parts. They only edit its text, which is all that is sent.

import { bodyOf } from "/static/forms.js";

const lineOf = (field) => new RegExp(`^${field.name} = (.*)$`, "m");
const textOf = (element) => element.closest("[data-setup]").querySelector("textarea");
const read = (field) => Object.values(bodyOf({ dataset: { body: "{}" }, elements: [field] }))[0];

function show(field, value) {
  const { kind } = field.dataset;
  if (kind === "flag") field.checked = value;
  else if (kind === "choice") field.value = JSON.stringify(value);
  else if (kind === "many") for (const box of field.elements) box.checked = value.includes(JSON.parse(box.value));
  else field.value = Array.isArray(value) ? value.join(", ") : (value ?? "");
}

/** The value on a field's line, if it is written as Facedown writes it. */
function written(field) {
  try {
    return JSON.parse(textOf(field).value.match(lineOf(field))[1]);
  } catch {
    return undefined;
  }
}

export function showAssumptions(setup) {
  for (const field of setup.querySelectorAll("[data-assumes] [name]")) {
    const value = written(field);
    field.closest(".field, .pick").hidden = value === undefined;
    if (value !== undefined) show(field, value);
  }
}

export function watchAssumptions(within) {
  for (const field of within.querySelectorAll("[data-assumes] [name]")) {
    field.setAttribute("form", "none");
    field.addEventListener("input", () => {
      let value = read(field);
      if (field.dataset.kind === "text" && Array.isArray(written(field))) {
        value = value.split(/[\s,;]+/).filter(Boolean);
      }
      const text = textOf(field);
      text.value = text.value.replace(lineOf(field), () => `${field.name} = ${JSON.stringify(value ?? "")}`);
    });
  }
}
