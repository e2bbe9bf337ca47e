// Keeps the lab's form in step with itself.

import { on, say } from "/static/page.js";

const LARGEST_FILE = 200_000;
const form = document.querySelector("#order");
const after = form.querySelector("[data-setup=other_]");

function fill(element, text, own) {
  const setup = element.closest("[data-setup]");
  if (element.nodeName !== "TEXTAREA") setup.querySelector("textarea").value = text;
  if (own) setup.querySelector("[data-fills]").value = "";
}

on("change", "[data-fills]", (menu) => fill(menu, menu.value));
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

// After starts as a copy of Before, so that the two differ only where they were meant to.
let edited = false;
after.addEventListener("input", () => (edited = true));
on("change", "[name=kind]", () => {
  if (edited) return;
  const [from, to] = [...form.querySelectorAll("[data-setup]")].map((setup) => setup.elements);
  [...from].forEach((field, place) => {
    if (field.type !== "file") Object.assign(to[place], { value: field.value, checked: field.checked });
  });
});
