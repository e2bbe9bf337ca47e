// A table's page: applies each update, and keeps what is this device's own business, such as which game is in front.

import { signal } from "./attention.js";
import { stayConnected } from "./connection.js";
import { memory } from "./forms.js";
import { morph, parse } from "./morph.js";
import { on, refreshPanel } from "./page.js";
import { fragment } from "./requests.js";
import { noticeStory } from "./story.js";

const live = document.querySelector("#live");
const curtain = document.querySelector("#curtain");
const gamesIn = (root) => [...root.querySelectorAll(".game")];

let front = new URLSearchParams(location.search).get("game");
let needs = null; // By game, what it asked of this seat at the last update.
let liveliest;
let shownAt = Date.now();

function setQuery(name, value) {
  const url = new URL(location);
  if (url.searchParams.get(name) === value) return;
  url.searchParams.set(name, value);
  history.replaceState(null, "", url);
}

/** A new game comes forward, and so does one that needs you, unless you are typing. */
function chooseFront(games) {
  const present = games.find((game) => game.dataset.match === front);
  const asks = (game) => game.dataset.need;
  const isNew = (game) => needs && !needs.has(game.dataset.match);
  const newlyAsks = (game) => asks(game) && asks(game) !== needs?.get(game.dataset.match);
  const released = present && !asks(present) && needs?.get(front);
  const typing = document.activeElement.matches("input:not([type]), textarea") && document.activeElement.value;

  let next = present;
  if (!present) next = games.findLast(isNew) ?? games.find(asks) ?? games.at(-1);
  else if (needs && !typing && !newlyAsks(present)) {
    next = games.findLast(isNew) ?? games.find(newlyAsks) ?? (released && games.find(asks)) ?? present;
  }
  front = (next || present)?.dataset.match;
  signal(games.some(asks), needs && games.some(newlyAsks));
  needs = new Map(games.map((game) => [game.dataset.match, asks(game)]));
}

/** Nothing ever needs a shared screen, so it turns to the game that the story has turned to. */
function followStory(root) {
  const latest = root.querySelector("[data-liveliest]")?.dataset.liveliest;
  if (latest !== liveliest && gamesIn(root).some((game) => game.dataset.match === latest)) front = latest;
  liveliest = latest;
}

function dress(root) {
  for (const game of gamesIn(root)) {
    game.classList.toggle("front", game.dataset.match === front);
    game.classList.toggle("taught", Boolean(memory.get(`taught ${game.dataset.game}`)));
    if (game.classList.contains("over")) memory.set(`taught ${game.dataset.game}`, "yes");
  }
  for (const part of root.querySelectorAll("[data-with]")) part.hidden = part.dataset.with !== front;
  for (const tab of root.querySelectorAll("[data-show]")) tab.setAttribute("aria-pressed", tab.dataset.show === front);
  const newest = root.querySelector(".story li:last-child > span");
  for (const latest of root.querySelectorAll(".latest")) {
    latest.replaceChildren(newest.cloneNode(true));
    latest.querySelector("small")?.remove();
    latest.hidden = latest.textContent === latest.parentElement.querySelector(".prompt").textContent;
  }
}

/** Fills the parts that are fetched apart, such as the odds, so that they never hold up a move. */
function loadParts() {
  const seq = live.querySelector("[data-seq]").dataset.seq;
  for (const part of live.querySelectorAll("[data-load]")) {
    const version = part.dataset.version ?? seq;
    if (part.closest(".game:not(.front)") || part.dataset.keptVersion === version) continue;
    part.dataset.keptVersion = version;
    part.setAttribute("aria-busy", "true");
    fragment(part.dataset.load)
      .catch(() => null)
      .then((html) => {
        if (part.dataset.keptVersion !== version) return;
        if (html === null) delete part.dataset.keptVersion; // The next update asks again.
        morph(part, parse(html ?? ""));
        part.removeAttribute("aria-busy");
      });
  }
}

function tickClocks() {
  for (const clock of live.querySelectorAll("[data-seconds]")) {
    const left = Math.max(0, Math.round(clock.dataset.seconds - (Date.now() - shownAt) / 1000));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }
}

function settle() {
  if (front) setQuery("game", front);
  loadParts();
  tickClocks();
}

/** What had the focus has often gone, or is behind another game. Leave the keyboard next to the new choices. */
function keepFocus() {
  const focused = document.activeElement;
  if (focused !== document.body && focused.getClientRects().length) return;
  live.querySelector(".front .prompt")?.focus({ preventScroll: true });
}

function show(html) {
  const next = parse(html);
  const focused = document.activeElement;
  chooseFront(gamesIn(next));
  followStory(next);
  dress(next);
  morph(live, next);
  shownAt = Date.now();
  curtain.querySelector("button").disabled = false;
  if (focused !== document.body) keepFocus();
  settle();
  noticeStory();
  refreshPanel();
  const follow = live.querySelector("[data-follow]");
  if (follow) playAs(follow.dataset.follow);
}

function playAs(seat) {
  setQuery("seat", seat);
  for (const part of live.querySelectorAll("[data-load]")) delete part.dataset.keptVersion;
  reconnect();
}

function redress() {
  dress(live);
  settle();
}

on("click", "[data-show]", (tab) => {
  front = tab.dataset.show;
  redress();
});
on("click", "[data-hide-tips]", (button) => {
  memory.set(`taught ${button.dataset.hideTips}`, "yes");
  redress();
});
on("click", "[data-seat]", (button) => {
  document.querySelector("#panel").close();
  curtain.querySelector("button span").textContent = button.dataset.name;
  curtain.querySelector("button").disabled = true;
  curtain.showModal();
  playAs(button.dataset.seat);
});

for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", keepFocus);

chooseFront(gamesIn(live));
redress();
// The front page names the game that its visitor came for.
const wanted = new URLSearchParams(location.search).get("start");
if (wanted) live.querySelector(`.picker .game-${CSS.escape(wanted)}`)?.click();
setInterval(tickClocks, 500);
const reconnect = stayConnected(show);
