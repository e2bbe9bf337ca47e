// Reads a button or a form into the JSON body of its request.

import { unmarked } from "./direction.js";

const READERS = {
  number: (input) => (input.value === "" ? null : Number(input.value)),
  flag: (input) => input.checked,
  choice: (input) => JSON.parse(input.value),
  lines: (input) => unmarked(input.value).split("\n").map((line) => line.trim()).filter(Boolean),
  many: (group) =>
    [...group.querySelectorAll("input:checked, select")]
      .map((input) => JSON.parse(input.value))
      .filter((value) => value !== null),
};

export function bodyOf(element, submitter) {
  const body = { ...JSON.parse(element.dataset.body), ...JSON.parse(submitter?.dataset.also ?? "{}") };
  for (const input of element.elements ?? []) {
    if (!input.name || input.matches(":disabled") || (input.type === "radio" && !input.checked)) continue;
    const path = input.name.split(".");
    const name = path.pop();
    const holder = path.reduce((object, part) => (object[part] ??= {}), body);
    const read = READERS[input.dataset.kind];
    holder[name] = read ? read(input) : unmarked(input.value);
  }
  return body;
}

/** Local storage, which a private window may refuse. */
export const memory = {
  get(name) {
    try {
      return localStorage.getItem(name);
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      localStorage.setItem(name, value);
    } catch {
      // It was only a convenience.
    }
  },
};
