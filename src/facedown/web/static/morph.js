// Makes an element match new HTML by changing only what differs, so that focus, scroll position and
// half-typed text stay. Siblings are paired by `data-key`, or else by their tag and order.

import { isolateWithin } from "./direction.js";

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return isolateWithin(template.content);
}

export function morph(target, source) {
  const focused = document.activeElement;
  morphChildren(target, source);
  if (focused?.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

const keyOf = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;

function morphChildren(target, source) {
  if (target.isEqualNode(source)) return;
  const unpaired = new Map();
  for (const child of [...target.childNodes]) {
    // Text is simply replaced. Pairing it could move an element, which restarts its animation.
    if (child.nodeType !== Node.ELEMENT_NODE && target.children.length) {
      child.remove();
      continue;
    }
    if (!unpaired.has(keyOf(child))) unpaired.set(keyOf(child), []);
    unpaired.get(keyOf(child)).push(child);
  }
  const pairs = [...source.childNodes].map((next) => [unpaired.get(keyOf(next))?.shift(), next]);
  for (const stale of [...unpaired.values()].flat()) stale.remove();

  let place = target.firstChild;
  for (const [old, next] of pairs) {
    if (old === place) place = place.nextSibling;
    else target.insertBefore(old ?? next, place);
    if (old) morphNode(old, next);
  }
}

// What the person has opened, and what the page has noted on an element, is not the server's to change.
const isTheirs = (element, name) =>
  (name === "open" && element.nodeName === "DETAILS") || name === "aria-busy" || name.startsWith("data-kept");

function morphNode(old, next) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  for (const { name } of [...old.attributes]) {
    if (!next.hasAttribute(name) && !isTheirs(old, name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value && !isTheirs(old, name)) old.setAttribute(name, value);
  }
  if (!old.matches("[data-load], [data-still]")) morphChildren(old, next);
}
