// A pack's page: its times as this device tells them, and the notes on a file that has just been opened.

import { memory } from "/static/forms.js";
import { list } from "./request.js";

for (const time of document.querySelectorAll("time[datetime]")) {
  time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

const { id, notes } = JSON.parse(memory.get("opened") || "{}");
if (location.pathname === `/packs/${id}`) {
  list(document.querySelector("#notes"), notes);
  memory.set("opened", "");
}
