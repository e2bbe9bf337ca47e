// Starts the edition. This page is never left, so Python is started once: Facedown's own pages show in a frame.

import { closeFrames, openFirstPage, refreshFrontPage, setFact, whenLeaving } from "./frames.js";
import { showProgress, tell } from "./news.js";
import { keepOffline, onNewBuild } from "./offline.js";
import { afterAChange, startPython, stopPython, whenQuiet } from "./python.js";

const WARNINGS = {
  refused: "This browser refuses to save anything, so your games last only while this tab is open.",
  full: "This browser’s storage is full, so no move can be saved. Save a backup, free some space, then reload.",
};
const again = () => location.reload();
let stopped = false;

function stop(why, label) {
  if (stopped) return;
  stopped = true;
  stopPython();
  closeFrames();
  document.body.className = "stopped";
  tell(why, [label, again]);
}

const TROUBLE = {
  elsewhere: () => stop("Facedown is open in another tab, with all your games.", "Play here"),
  unloaded: () => stop("Facedown could not be loaded whole. Check your connection: what has arrived is kept.", "Try again"),
  crashed: () => stop("Facedown has stopped. Every move that you saw is saved.", "Start again"),
  unopened: (why) => stop(`Your games are kept, but could not be opened. ${why}`, "Try again"),
};

/** Firefox asks its user, so this waits until there is something to keep. */
async function askToKeep() {
  setFact("storage", (await navigator.storage?.persist?.().catch(() => false)) ? "lasting" : "unpromised");
}

function offerNewBuild() {
  if (stopped) return;
  const update = () => whenQuiet().then(again);
  whenLeaving(update);
  document.body.className = "outdated";
  tell("A new version is ready. Your games carry over.", ["Update", update]);
}

openFirstPage().catch(TROUBLE.unloaded);
const offline = await keepOffline(showProgress);
showProgress();
const { storage } = await startPython((trouble, why) => TROUBLE[trouble](why));
if (!stopped) {
  const saves = storage !== "refused";
  tell(WARNINGS[storage], ["OK", () => tell()]);
  setFact("network", offline ? "offline" : "online");
  if (saves) afterAChange(askToKeep);
  const lasting = saves && (await navigator.storage?.persisted?.().catch(() => false));
  setFact("storage", saves ? (lasting ? "lasting" : "unpromised") : "refused");
  refreshFrontPage();
  if (offline) onNewBuild(offerNewBuild);
}
