// Sends the file that was picked, and goes to the table that was in it.

import { on, say } from "./dom.js";
import { goTo } from "./navigation.js";

on("change", "[data-upload]", async (input) => {
  const [file] = input.files;
  if (!file) return;
  say(`Opening ${file.name}…`);
  const reply = await fetch(input.dataset.upload, { method: "POST", headers: { "Facedown-Page": "1" }, body: file })
    .then((response) => response.json())
    .catch(() => ({ error: "That file could not be sent. Try again." }));
  input.value = "";
  if (reply.error) say(reply.error);
  else goTo(reply.table ? `/t/${reply.table}` : "/");
});
