// Sends the file that was picked, and goes to the pack that was in it.

import { memory } from "/static/forms.js";
import { goTo } from "/static/navigation.js";
import { list, post } from "./request.js";

const $ = (id) => document.getElementById(id);

function tell(message, lines = [], grid = "") {
  $("opening").hidden = false;
  $("opening-status").textContent = message;
  list($("opening-problems"), lines);
  $("opening-grid").hidden = !grid;
  $("opening-grid").href = grid;
}

$("open-pack").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  tell(`Opening ${file.name}…`);
  const { id, notes, error, lines, grid } = await post(`/packs/open?${new URLSearchParams({ name: file.name })}`, file);
  target.value = ""; // So that the same file can be chosen again once it is mended.
  if (!id) return tell(error, lines, grid);
  memory.set("opened", JSON.stringify({ id, notes }));
  $("opening").hidden = true;
  goTo(`/packs/${id}`);
});
