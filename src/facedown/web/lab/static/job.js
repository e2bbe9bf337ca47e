// Follows a job until it is done.

import { morph, parse } from "/static/morph.js";
import { on, say } from "/static/page.js";
import { fragment, post } from "/static/requests.js";

const state = document.querySelector("#job");
let timer;

async function refresh() {
  try {
    morph(state, parse(await fragment(`${state.dataset.job}/state`)));
  } catch (error) {
    say(error.message);
  }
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
