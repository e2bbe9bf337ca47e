// On a phone the story lies behind the game, so what is said there has to be pointed out.

import { on, say } from "./dom.js";

const lastChat = () => [...document.querySelectorAll(".story .chat-line")].at(-1)?.dataset.key;
let chatRead = lastChat();
let stepToTell = null;

export function noticeStory() {
  if (document.body.classList.contains("reading")) chatRead = lastChat();
  const unread = document.querySelector(".unread");
  if (unread) unread.hidden = [chatRead, undefined].includes(lastChat());

  const line = document.querySelector(`.story li[data-key="${stepToTell}"]`);
  if (line) {
    say(line.textContent.trim());
    stepToTell = null;
  }
}

on("click", "[data-story]", () => {
  const reading = document.body.classList.toggle("reading");
  document.querySelector(reading ? ".story .close" : ".bar [data-story]").focus();
  noticeStory();
});

// Whoever rolls a die is told how it fell.
on("sent", "[data-tells]", (_, event) => {
  stepToTell = event.detail.seq;
  noticeStory();
});
