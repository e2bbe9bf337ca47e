// Which game is in front, which is each device's own business.

import { signal } from "./attention.js";

export const gamesIn = (root) => [...root.querySelectorAll(".game")];
export const isTyping = () => document.activeElement.matches("input:not([type]), textarea") && document.activeElement.value;

export let front = new URLSearchParams(location.search).get("game");
let needs = null; // By game, what it asked of this seat at the last update.
let liveliest;

export function bringForward(match) {
  front = match;
}

/** A new game comes forward, and so does one that needs you, unless you are typing. Says if the front one newly asks. */
export function chooseFront(root) {
  const games = gamesIn(root);
  const present = games.find((game) => game.dataset.match === front);
  const asks = (game) => game.dataset.need;
  const isNew = (game) => needs && !needs.has(game.dataset.match);
  const newlyAsks = (game) => asks(game) && asks(game) !== needs?.get(game.dataset.match);
  const released = present && !asks(present) && needs?.get(front);

  let next = present;
  if (!present) next = games.findLast(isNew) ?? games.find(asks) ?? games.at(-1);
  else if (needs && !isTyping() && !newlyAsks(present)) {
    next = games.findLast(isNew) ?? games.find(newlyAsks) ?? (released && games.find(asks)) ?? present;
  }
  next ||= present;
  front = next?.dataset.match;
  const calls = Boolean(next && newlyAsks(next));
  signal(games.some(asks), needs && games.some(newlyAsks));
  needs = new Map(games.map((game) => [game.dataset.match, asks(game)]));
  return calls;
}

/** Nothing ever needs a shared screen, so it turns to the game that the story has turned to. */
export function followStory(root) {
  const latest = root.querySelector("[data-liveliest]")?.dataset.liveliest;
  if (latest !== liveliest && gamesIn(root).some((game) => game.dataset.match === latest)) front = latest;
  liveliest = latest;
}
