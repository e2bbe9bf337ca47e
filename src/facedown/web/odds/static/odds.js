// Asks again whenever the form changes, and keeps the question in the address.

import { morph } from "/static/morph.js";
import { goTo, linkHere } from "/static/navigation.js";
import { on, say } from "/static/page.js";

const form = document.querySelector("#question");
const answer = document.querySelector("#answer");
const progress = document.querySelector("#progress");
let asking = false;
let typing;

const here = () => location.pathname + location.search;

function address() {
  const fields = [...new FormData(form)].filter(([name, value]) => value || form.elements[name] instanceof RadioNodeList);
  // An empty address would ask the example.
  return `${form.getAttribute("action")}?${new URLSearchParams(fields.some(([name]) => !["pack", "version"].includes(name)) ? fields : [...fields, ["vary", ""]])}`;
}

/** One request at a time, and then the latest question, so that a held key cannot flood the server. */
async function fetchAnswer() {
  if (asking) return;
  asking = true;
  answer.setAttribute("aria-busy", "true");
  try {
    for (let done = false; !done; ) {
      const asked = here();
      const response = await fetch(asked, { headers: { Accept: "application/json" } });
      if (!response.ok) throw new RangeError((await response.json()).error);
      const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("#answer");
      const waited = fresh.querySelector("[data-waited]")?.dataset.waited;
      progress.textContent = waited ? `Working: ${waited} seconds so far` : "";
      done = !waited && asked === here();
      if (done) morph(answer, fresh);
    }
  } catch (error) {
    // The last answer would now be an answer to another question.
    const problem = Object.assign(document.createElement("p"), { className: "odds-problem", role: "alert" });
    problem.textContent = error instanceof RangeError ? error.message : "The server cannot be reached. Press Enter to try again.";
    answer.replaceChildren(problem);
  } finally {
    asking = false;
    progress.textContent = "";
    answer.removeAttribute("aria-busy");
  }
}

function showWhatVaries() {
  const axes = [...form.querySelectorAll("[data-axis]")];
  for (const field of form.querySelectorAll("[data-varies]")) {
    field.inert = axes.some((axis) => axis.value === field.dataset.varies);
  }
}

function ask() {
  clearTimeout(typing);
  showWhatVaries();
  history.replaceState(null, "", address());
  fetchAnswer();
}

function useUsualValues(axis) {
  form.elements[`${axis.name}.values`].value = axis.selectedOptions[0].dataset.usual ?? "";
}

on("input", "#question", (_, { target }) => {
  // Another pack has other choices, and its own rules.
  if (target.name === "pack") return goTo(`${form.getAttribute("action")}?${new URLSearchParams({ pack: target.value })}`);
  if (target.matches("[data-axis]")) useUsualValues(target);
  clearTimeout(typing);
  typing = setTimeout(ask, target.matches("select, [type=checkbox]") ? 0 : 350);
});

on("keydown", "#question input", (_, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  ask();
});

on("click", "[data-step]", (button) => {
  button.parentElement.querySelector("input").stepUp(Number(button.dataset.step));
  clearTimeout(typing);
  typing = setTimeout(ask, 120);
});

on("click", "[data-set]", (button) => {
  for (const [name, value] of Object.entries(JSON.parse(button.dataset.set))) {
    const field = form.elements[name];
    field[field.type === "checkbox" ? "checked" : "value"] = value;
    if (!field.matches("[data-axis]")) continue;
    useUsualValues(field);
    field.closest("details").open = true;
  }
  ask();
});

on("click", "[data-copy-address]", () => {
  // A plain-http address has no navigator.clipboard.
  const fill = (event) => {
    event.clipboardData.setData("text/plain", linkHere());
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  say(document.execCommand("copy") ? "Link copied. It keeps this question." : "Copy this page’s address: it keeps the question.");
  document.removeEventListener("copy", fill);
});

showWhatVaries();
if (answer.querySelector("[data-waited]")) fetchAnswer();
