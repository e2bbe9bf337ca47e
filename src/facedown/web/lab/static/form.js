// Keeps the lab's form in step with itself.

import { parse } from "/static/morph.js";
import { on, say } from "/static/page.js";
import { fragment } from "/static/requests.js";
import { showAssumptions, watchAssumptions } from "./assumptions.js";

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

// After follows Before, but for what has been changed in it, so that the two differ only where they were meant to.
const changed = new Set();
const controls = (setup) => [...setup.querySelectorAll("[data-of-pack] :is(input:not([type=file]), select, textarea)")];
const part = (control) => (control.closest("[data-rulings]") ? control : "scenario");
const picker = (setup) => setup.querySelector("[data-picks]");
const sharePack = () => picker(before).dataset.shown === picker(after).dataset.shown;

function follow() {
  if (!sharePack()) return;
  const from = controls(before);
  controls(after).forEach((control, place) => {
    if (!changed.has(part(control))) Object.assign(control, { value: from[place].value, checked: from[place].checked });
  });
  showAssumptions(after);
}

// A pack comes whole: its scenarios, its rules and its words. Nothing can be sent until they are here.
on("change", "[data-picks]", async (menu) => {
  const setups = setupOf(menu) === before && sharePack() ? [before, after] : [setupOf(menu)];
  const key = menu.value;
  const go = form.querySelector(".lab-go");
  go.disabled = true;
  const path = `${menu.dataset.picks}&pack=${encodeURIComponent(key)}`;
  const html = await fragment(path).catch((error) => void say(error.message));
  if (menu.value !== key) return;
  go.disabled = false;
  if (!html) return void (menu.value = menu.dataset.shown);
  const page = parse(html);
  for (const setup of setups) {
    const fresh = page.querySelector(`[data-setup="${setup.dataset.setup}"] [data-of-pack]`);
    setup.querySelector("[data-of-pack]").replaceWith(fresh);
    picker(setup).value = picker(setup).dataset.shown = key;
    watchAssumptions(setup);
  }
  if (setups.includes(after)) changed.clear();
  follow();
});

// Only a report can be for every number of players.
on("change", "[name=kind]", ({ value }) => {
  const every = form.querySelector("[data-every]");
  if (!every) return;
  if (value === "compare" && every.selected) every.parentElement.value = every.parentElement.dataset.usual;
  every.disabled = value === "compare";
});

for (const menu of [before, after].map(picker)) menu.dataset.shown = menu.value;
watchAssumptions(form);
after.addEventListener("input", ({ target }) => changed.add(part(target)));
before.addEventListener("input", follow);
