// Keeps the lab's form in step with itself.

import { on, say } from "/static/page.js";
import { show, showAssumptions, watchAssumptions } from "./assumptions.js";

const LARGEST_FILE = 200_000;
const form = document.querySelector("#order");
const [before, after] = form.querySelectorAll("[data-setup]");
const setupOf = (element) => element.closest("[data-setup]");

function fill(element, text, own) {
  const setup = setupOf(element);
  if (element.nodeName !== "TEXTAREA") setup.querySelector("textarea").value = text;
  if (own) setup.querySelector("[data-fills]").value = "";
  showAssumptions(setup);
  if (setup === before) follow();
}

on("change", "[data-fills]", (menu) => {
  for (const [name, value] of Object.entries(JSON.parse(menu.selectedOptions[0].dataset.rules))) {
    const field = form.elements[`${setupOf(menu).dataset.setup}rules.${name}`];
    if (!show(field, value)) continue;
    field.closest("[data-rulings]").open = true;
    changed.add(field);
  }
  fill(menu, menu.value);
});
on("input", "[data-setup] textarea", (text) => fill(text, text.value, true));
on("change", "[data-loads]", async (input) => {
  const [file] = input.files;
  if (!file) return;
  if (file.size > LARGEST_FILE) return say("A scenario can be at most 200 KB.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    fill(input, new TextDecoder(encoding, { fatal: true }).decode(bytes), true);
  } catch {
    say("That file is not UTF-8 text. Save it as UTF-8.");
  }
});

// After follows Before, but for what has been changed in it, so that the two differ only where they were meant to.
const changed = new Set();
const controls = (setup) => [...setup.querySelectorAll("input:not([type=file]), select, textarea")];
const part = (control) => (control.closest("[data-rulings]") || control.name.endsWith("deck") ? control : "scenario");

function follow() {
  const from = controls(before);
  controls(after).forEach((control, place) => {
    if (!changed.has(part(control))) Object.assign(control, { value: from[place].value, checked: from[place].checked });
  });
  showAssumptions(after);
}

watchAssumptions(form);
after.addEventListener("input", ({ target }) => changed.add(part(target)));
before.addEventListener("input", follow);
