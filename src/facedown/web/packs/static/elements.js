// Makes the form's elements. Words go in only as text.

let made = 0;
export const newId = () => `made-${++made}`;

/** `make("p.fine", {hidden: true}, "Words")`. A property with a hyphen is an attribute, and one like `onclick` listens. */
export function make(described, properties = {}, ...children) {
  const [tag, ...classes] = described.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined) continue;
    if (name.includes("-") || name === "role") element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children.filter(Boolean));
  return element;
}

export const icon = (name) => document.querySelector("#icons").content.querySelector(`[href$="#${name}"]`).parentNode.cloneNode(true);

export const button = (classes, onclick, ...children) => make(`button.${classes}`, { type: "button", onclick }, ...children);

/** An element that `refresh` keeps true to the pack, whichever part of that has changed. */
export function live(element, refresh) {
  element.dataset.live = "";
  element.refresh = () => refresh(element);
  element.refresh();
  return element;
}

export const liveText = (described, words) =>
  live(make(described), (element) => element.textContent !== words() && (element.textContent = words()));

export function refreshWithin(root) {
  for (const element of root.querySelectorAll("[data-live]")) element.refresh();
}
