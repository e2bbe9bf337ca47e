// Choosing a picture from the device, or an icon by a search.

import { on, say } from "/static/page.js";
import { morph, parse } from "/static/morph.js";
import { closePanel } from "/static/panel.js";
import { fragment } from "/static/requests.js";
import { button, live, make } from "./elements.js";
import { post } from "./request.js";

const LONGEST_SIDE = 1600; // A little more than the server keeps.
const ICONS = document.querySelector("#editor").dataset.icons;
const drawings = new Map();
const isPicture = (name) => /\.(png|jpg)$/.test(name);
let choosing; // Takes the icon that is tapped in the panel.
let searches = 0;

/** A phone's photo is far larger than a card needs, and may be of a kind that only its browser reads. */
async function madeSmall(file) {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return file; // The server says what is wrong with it.
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  if (scale === 1 && /png|jpeg/.test(file.type)) return file;
  const canvas = make("canvas", { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) });
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  const seeThrough = pen.getImageData(0, 0, canvas.width, canvas.height).data.some((part, at) => at % 4 === 3 && part < 255);
  return new Promise((made) => canvas.toBlob(made, seeThrough ? "image/png" : "image/jpeg", 0.92));
}

function uploadButton(label, set) {
  const words = make("span", {}, label);
  const input = make("input.unseen", { type: "file", accept: "image/*" });
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    words.textContent = "Sending…";
    input.ariaBusy = "true";
    const { picture, error } = await post("/pictures", await madeSmall(file));
    words.textContent = label;
    input.ariaBusy = null;
    input.value = "";
    if (error) say(error);
    else set(picture);
  };
  return make("label.button.small.opens-file", {}, words, input);
}

/** A small view of an icon or a picture, which is empty when there is none. */
export function thumbnail(spot) {
  let shown;
  return live(make("span.thumbnail", { "aria-hidden": "true" }), async (frame) => {
    const name = spot.value;
    if (name === shown) return;
    shown = name;
    if (!name || isPicture(name)) return frame.replaceChildren(...(name ? [make("img", { src: `/pictures/${name}`, alt: "", loading: "lazy" })] : []));
    if (!drawings.has(name)) drawings.set(name, fragment(`${ICONS}&${new URLSearchParams({ name })}`));
    const drawing = await drawings.get(name).catch(() => drawings.delete(name) && "");
    if (name === shown) frame.replaceChildren(parse(drawing || ""));
  });
}

function setter(spot, typed) {
  return (name) => {
    spot.value = name;
    typed();
  };
}

function removeButton(spot, set) {
  const clear = ({ currentTarget }) => {
    currentTarget.parentNode.querySelector("button, input").focus();
    set(spot.outline.optional ? null : "");
  };
  return live(button("button.small.quiet", clear, "Remove"), (element) => (element.hidden = !spot.value));
}

export function pictureControl(spot, typed) {
  const set = setter(spot, typed);
  return make("div.row", {}, thumbnail(spot), uploadButton("Choose a picture", set), removeButton(spot, set));
}

export function iconControl(spot, typed) {
  const set = setter(spot, typed);
  const search = button("button.small", () => (choosing = set), "Find an icon");
  search.dataset.panel = ICONS;
  search.ariaHasPopup = "dialog";
  const named = live(make("span.unseen"), (element) => (element.textContent = isPicture(spot.value) ? "A picture" : spot.value));
  return make("div.row", {}, thumbnail(spot), named, search, uploadButton("Upload", set), !spot.outline.blank && removeButton(spot, set));
}

on("click", "[data-icon]", ({ dataset }) => {
  closePanel();
  choosing(dataset.icon);
});

on("input", "#icon-search", async ({ value }) => {
  const search = ++searches;
  const html = await fragment(`${ICONS}&${new URLSearchParams({ words: value })}`).catch((error) => say(error.message));
  if (html && search === searches) morph(document.querySelector("#icons-found"), parse(html).querySelector("#icons-found"));
});
