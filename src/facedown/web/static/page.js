// What every page does. Other pages' scripts take `on` and `say` from here.

import { isolateWithin } from "./direction.js";
import { on, say } from "./dom.js";
import "./downloads.js";
import { memory } from "./forms.js";
import { reload } from "./navigation.js";
import { pause } from "./requests.js";
import "./send.js";

export { on, say };

isolateWithin(document.body);
on("click", "[data-why]", (button) => say(button.dataset.why));

const hides = (part) => getComputedStyle(part).overflow === "hidden" && !part.matches(".unseen");
const isCut = (part) => hides(part) && (part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1);

// Words that are cut short are shown whole by a tap, unless that tap already does something.
on("click", "body", (_, { target }) => {
  if (target.closest("button, summary, a, label, input, textarea")) return;
  for (let part = target; part && !getComputedStyle(part).overflow.includes("auto"); part = part.parentElement) {
    if (isCut(part) || (hides(part) && [...part.children].some(isCut))) return say(part.innerText);
  }
});

function closeMenu(menu) {
  menu.open = false;
  menu.querySelector("summary").focus({ preventScroll: true });
}

on("click", ".menu button:is([data-post], [data-panel], .close)", (button) => closeMenu(button.closest(".menu")));
on("submit", ".menu", closeMenu);
on("keydown", ".menu[open]", (menu, event) => event.key === "Escape" && closeMenu(menu));

on("click", "[data-copy]", (button) => {
  // A plain-http address has no navigator.clipboard.
  button.parentElement.querySelector("input").select();
  say(document.execCommand("copy") ? "Link copied." : "Copy the selected link.");
});

for (const input of document.querySelectorAll("[data-remember]")) {
  input.value ||= memory.get("name") ?? "";
  input.addEventListener("change", () => memory.set("name", input.value));
}

// Someone who has asked for their seat back waits until the host has answered.
const waitingFor = document.body.dataset.waitingFor;
if (waitingFor) {
  (async () => {
    while ((await fetch(waitingFor).then((response) => response.json(), () => ({ waiting: true }))).waiting) {
      await pause(1);
    }
    reload();
  })();
}
