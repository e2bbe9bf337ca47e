// Shows the app's pages, each in a new frame that has the address it would have on a server.
// The address bar holds that address after a #, so links, reloads and the Back button work on any host.

import { morph } from "../static/morph.js";
import { APP } from "./built.js";
import { ask } from "./python.js";
import { wire } from "./wiring.js";

const pages = document.querySelector("#pages");
const cover = document.querySelector("#cover");
const facts = {};
let shown; // The frame in view, and the function that unplugs it.
let visits = 0;
let leave;

const linkTo = (path) => `${location.href.split("#")[0]}${path === "/" ? "" : `#${path}`}`;
const pathInBar = () => (/^#\/(?![/\\])/.test(location.hash) ? location.hash.slice(1) : "/");

/** A real file, since a service worker does not serve a blank frame in every browser. */
function blankFrame() {
  const frame = Object.assign(document.createElement("iframe"), { className: "coming", title: "Facedown" });
  frame.name = `page ${Math.random()}`; // Or Back could restore an address that only Python knows.
  frame.src = new URL("site/frame.html", APP);
  pages.append(frame);
  return loaded(frame);
}

const loaded = (frame) => new Promise((resolve) => frame.addEventListener("load", () => resolve(frame), { once: true }));

async function visit(path, { replace = false, early } = {}) {
  const mine = ++visits;
  const [response, frame] = await Promise.all([early ?? ask(path, { headers: { Accept: "text/html" } }), blankFrame()]);
  if (mine !== visits) return frame.remove();
  if (!early && !response.headers.get("Content-Type")?.startsWith("text/html")) {
    frame.remove();
    await save(response);
    return shown || visit("/", { replace: true });
  }
  const html = await response.text();
  const landed = response.landed ?? path;
  shown?.unplug();
  history[replace || landed === pathInBar() ? "replaceState" : "pushState"](null, "", linkTo(landed));
  if (leave) return leave();

  const { contentWindow: page, contentDocument: content } = frame;
  content.open();
  page.history.replaceState(null, "", location.origin + landed);
  const unplug = wire(page, {
    go: (next, replace) => visit(next, { replace }),
    moved: (next) => shown?.frame === frame && history.replaceState(null, "", linkTo(next)),
    linkTo,
  });
  shown = { frame, early, unplug };
  const whole = loaded(frame);
  content.write(html.replace("<head>", `<head><base href="${APP}">`));
  content.close();
  await whole;
  reveal(frame);
}

function reveal(frame) {
  const { contentWindow: page, contentDocument: content } = frame;
  while (frame.previousElementSibling !== cover) frame.previousElementSibling.remove();
  cover.hidden = true;
  frame.className = "";
  page.focus();
  showFacts();
  content.getElementById(page.location.hash.slice(1))?.scrollIntoView();
  const showTitle = () => (document.title = content.title || "Facedown");
  new MutationObserver(showTitle).observe(content.head, { subtree: true, childList: true });
  showTitle();
}

async function save(response) {
  const named = response.headers.get("Content-Disposition")?.match(/''(.+)/)?.[1];
  if (!named) return response.ok || alert((await response.json()).error);
  const link = Object.assign(document.createElement("a"), { download: decodeURIComponent(named) });
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The build saved a newcomer's front page, which shows while Python loads. */
export function openFirstPage() {
  addEventListener("popstate", () => visit(pathInBar(), { replace: true }));
  const path = pathInBar();
  return visit(path, { replace: true, early: path === "/" ? fetch(new URL("front.txt", APP)) : undefined });
}

/** Adds this visitor's own tables to it, and leaves what they have typed. */
export async function refreshFrontPage() {
  if (pathInBar() !== "/") return;
  const fresh = new DOMParser().parseFromString(await (await ask("/")).text(), "text/html");
  const main = shown?.early && shown.frame.contentDocument?.querySelector("main");
  if (main) morph(main, fresh.querySelector("main"));
  else if (pathInBar() === "/") return visit("/", { replace: true });
  showFacts();
}

/** A page's lines that have `data-when` show only while that is so. */
export function setFact(about, fact) {
  facts[about] = fact;
  showFacts();
}

function showFacts() {
  for (const line of shown?.frame.contentDocument?.querySelectorAll("[data-when]") ?? []) {
    line.hidden = !Object.values(facts).includes(line.dataset.when);
  }
}

/** `action` takes the place of showing the next page, whose address is by then in the bar. */
export const whenLeaving = (action) => (leave = action);

export function closeFrames() {
  visits++;
  shown = null;
  cover.hidden = false;
  pages.replaceChildren(cover);
  whenLeaving(() => location.reload());
}
