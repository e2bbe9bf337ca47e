// A table's page: applies each update, and takes nothing away from the person who is using it.

import { stayConnected } from "./connection.js";
import { on } from "./dom.js";
import { keepingWords } from "./drafts.js";
import { memory } from "./forms.js";
import { bringForward, chooseFront, followStory, front, gamesIn, isTyping } from "./front.js";
import { morph, parse } from "./morph.js";
import { closePanel, openPanel, refreshPanel } from "./panel.js";
import { fragment } from "./requests.js";
import { noticeStory } from "./story.js";
import { asked, unforeseen } from "./taps.js";
import "./upload.js";

const NEW_GAME_MILLISECONDS = 1200; // It takes longer to see that the whole page is another game's.
const live = document.querySelector("#live");
const curtain = document.querySelector("#curtain");
const factsOf = (root) => root.querySelector("[data-seq]").dataset;

let shownAt = Date.now();
let ownStep = 0; // The last step that this page asked for.
let seatChosenAt; // Where the games stood when a seat was chosen by hand. It is kept until they move on.

function setQuery(name, value) {
  const url = new URL(location);
  if (url.searchParams.get(name) === value) return;
  url.searchParams.set(name, value);
  history.replaceState(null, "", url);
}

function dress(root) {
  for (const game of gamesIn(root)) {
    game.classList.toggle("front", game.dataset.match === front);
    game.classList.toggle("taught", Boolean(memory.get(`taught ${game.dataset.game}`)));
    if (game.classList.contains("over")) memory.set(`taught ${game.dataset.game}`, "yes");
  }
  for (const part of root.querySelectorAll("[data-with]")) part.hidden = part.dataset.with !== front;
  for (const tab of root.querySelectorAll("[data-show]")) tab.setAttribute("aria-pressed", tab.dataset.show === front);
  if (seatToFollow(root)) root.querySelector(".passing").hidden = true;
  const newest = root.querySelector(".story li:last-child > span");
  for (const latest of root.querySelectorAll(".latest")) {
    latest.replaceChildren(newest.cloneNode(true));
    latest.querySelector("small")?.remove();
    latest.hidden = latest.textContent === latest.parentElement.querySelector(".prompt").textContent;
  }
}

/** Fills the parts that are fetched apart, such as the odds, so that they never hold up a move. */
function loadParts() {
  const seq = factsOf(live).seq;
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
        unforeseen(() => morph(part, parse(html ?? "")));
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

/** The dock keeps its height while it waits, so that the next choices come back below Undo, and not in its place. */
function noteDock() {
  const dock = live.querySelector(".front .dock.yours");
  if (dock) live.style.setProperty("--dock", `${dock.offsetHeight}px`);
}

/** Someone who is needed must be able to see why, wherever they had scrolled to among the sheets. */
function showArena() {
  const arena = live.querySelector(".front .arena") ?? live.querySelector(".front .of-a-story > *");
  if (!arena || isTyping()) return;
  const [box, board] = [arena, arena.closest(".board")].map((part) => part.getBoundingClientRect());
  const seen = Math.min(box.bottom, board.bottom) - Math.max(box.top, board.top);
  if (seen < Math.min(box.height, board.height) / 2) arena.scrollIntoView({ block: "nearest" });
}

function show(html) {
  const next = parse(html);
  const [focused, wasFront] = [document.activeElement, front];
  const isOwn = ownStep > factsOf(live).seq || document.querySelector("[data-post][aria-busy]");
  const calls = chooseFront(next);
  followStory(next);
  dress(next);
  noteDock();
  const update = () =>
    keepingWords(() => {
      morph(live, next);
      if (calls) showArena();
    });
  const guard = isOwn ? asked : unforeseen;
  const hasBegun = isOwn && !gamesIn(live).some((game) => game.dataset.match === front);
  if (wasFront && wasFront !== front && !hasBegun) unforeseen(update, NEW_GAME_MILLISECONDS);
  else guard(update);
  shownAt = Date.now();
  curtain.querySelector("button").disabled = false;
  if (focused !== document.body) keepFocus();
  settle();
  noticeStory();
  refreshPanel(guard);
  if (seatToFollow(live)) playAs(seatToFollow(live));
}

function seatToFollow(root) {
  const { follow, steps } = factsOf(root);
  return steps !== seatChosenAt && follow;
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

on("sent", "body", (_, event) => (ownStep = event.detail.seq ?? ownStep));
on("click", "[data-show]", (tab) => {
  bringForward(tab.dataset.show);
  redress();
});
on("click", "[data-hide-tips]", (button) => {
  memory.set(`taught ${button.dataset.hideTips}`, "yes");
  redress();
});
on("click", "[data-seat]", (button) => {
  closePanel();
  seatChosenAt = factsOf(live).steps;
  curtain.querySelector("button span").textContent = button.dataset.name;
  curtain.querySelector("button").disabled = true;
  curtain.showModal();
  playAs(button.dataset.seat);
});

for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", keepFocus);

chooseFront(live);
redress();
// The page before names the game, and perhaps the pack, that its visitor came for.
const wanted = new URLSearchParams(location.search);
const picked = wanted.get("start") && live.querySelector(`.picker .game-${CSS.escape(wanted.get("start"))}`);
if (picked) openPanel(picked.dataset.panel + (wanted.has("pack") ? `?pack=${encodeURIComponent(wanted.get("pack"))}` : ""));
setInterval(tickClocks, 500);
const reconnect = stayConnected(show);
