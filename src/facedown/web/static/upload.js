// Sends the file that was picked. Unless the page has something to say of it, it goes to the table that was in it.

import { on, say } from "./dom.js";
import { goTo } from "./navigation.js";
import { closePanel } from "./panel.js";
import { address, filledIn } from "./requests.js";

on("change", "[data-upload]", async (input) => {
  const [file] = input.files;
  if (!file) return;
  say(`Opening ${file.name}…`);
  const reply = await fetch(address("/api/tables", input.dataset.upload), { method: "POST", headers: { "Facedown-Page": "1" }, body: file })
    .then((response) => response.json())
    .catch(() => ({ error: "That file could not be sent. Try again." }));
  input.value = "";
  if (reply.error) return say(reply.error);
  if (!input.dataset.says) return goTo(reply.table ? `/t/${reply.table}` : "/");
  closePanel();
  say(filledIn(input.dataset.says, reply));
});
