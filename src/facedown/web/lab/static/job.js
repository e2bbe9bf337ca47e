// Follows a job until it is done.

import { morph, parse } from "/static/morph.js";
import { on, say } from "/static/page.js";
import { post } from "/static/requests.js";

const state = document.querySelector("#job");
let timer;

async function refresh() {
  const response = await fetch(`${state.dataset.job}/state`).catch(() => null);
  if (response?.ok) morph(state, parse(await response.text()));
  // A restart has lost the job, or the key is wanted again. The server's own page says which.
  else if (response && response.status < 500) return location.reload();
  else say("The server cannot be reached.");
  follow();
}

function follow() {
  clearTimeout(timer);
  if (state.querySelector("[data-running]")) timer = setTimeout(refresh, 700);
}

on("click", "[data-action]", (button) =>
  post(`${state.dataset.job}/${button.dataset.action}`, {}).then(refresh, (error) => say(error.message)),
);
follow();
