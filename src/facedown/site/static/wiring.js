// Plugs a page into Python, where on a server it would have the network. The page's own scripts cannot tell.

import { showPictures } from "./pictures.js";
import { Socket, ask } from "./python.js";

/** `go` shows another page, `moved` hears this one's new address, and `linkTo` makes one for outside. Gives the undoing. */
export function wire(page, { go, moved, linkTo }) {
  const resolved = (address) => new URL(address, page.location.href);
  const pathOf = (address) => {
    const { pathname, search, hash } = resolved(address);
    return pathname + search + hash;
  };
  const sockets = new Set();

  page.fetch = (address, options) => ask(pathOf(address), options);
  page.WebSocket = class extends Socket {
    constructor(address) {
      super(pathOf(address));
      sockets.add(this);
    }
  };
  page.facedown = {
    goTo: (address) => go(pathOf(address), false),
    replaceWith: (address) => go(pathOf(address), true),
    reload: () => go(pathOf(page.location.href), true),
    linkHere: () => linkTo(pathOf(page.location.href)),
  };

  showPictures(page);

  const replaceState = page.history.replaceState.bind(page.history);
  page.history.replaceState = (state, unused, address) => {
    replaceState(state, unused, resolved(address));
    moved(pathOf(address));
  };

  const ownLink = ({ target }) => target.closest?.("a[href^='/'], a[href^='?'], a[href^='#'], a[data-own]");
  const addressOf = (link) => link.dataset.own ?? link.getAttribute("href");
  page.addEventListener("click", (event) => {
    const link = ownLink(event);
    if (!link || event.defaultPrevented) return;
    event.preventDefault();
    if (addressOf(link).startsWith("#")) page.document.getElementById(addressOf(link).slice(1))?.scrollIntoView();
    else page.facedown.goTo(addressOf(link));
  });
  // A link that is copied, or opened in a new tab, must be one that the host can answer.
  for (const type of ["contextmenu", "auxclick"]) {
    page.addEventListener(type, (event) => {
      const link = ownLink(event);
      if (!link) return;
      link.dataset.own = addressOf(link);
      link.href = linkTo(pathOf(link.dataset.own));
    });
  }
  page.addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented || form.getAttribute("method") === "dialog") return;
    event.preventDefault();
    page.facedown.goTo(`${form.getAttribute("action") ?? ""}?${new URLSearchParams(new FormData(form, event.submitter))}`);
  });
  page.addEventListener("offline", (event) => event.stopImmediatePropagation()); // It loses nothing by that.

  return () => sockets.forEach((socket) => socket.close());
}
