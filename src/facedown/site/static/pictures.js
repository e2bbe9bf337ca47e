// Shows packs' pictures, which only Python has. The build turns a template's `src="/pictures/…"` into `data-picture`.

import { ask } from "./python.js";

const ROUTE = "/pictures/";
const addresses = new Map(); // By a picture's name: its address in this browser, or the promise of it.

async function load(name) {
  const response = await ask(ROUTE + encodeURIComponent(name));
  if (response.ok) addresses.set(name, URL.createObjectURL(await response.blob()));
  else addresses.delete(name);
  return response.ok;
}

function show(image) {
  const source = image.getAttribute("src") ?? "";
  if (source.startsWith(ROUTE)) image.dataset.picture = source.slice(ROUTE.length); // A script has set it.
  const name = image.dataset.picture;
  if (!name) return;
  if (!addresses.has(name)) addresses.set(name, load(name));
  const address = addresses.get(name);
  if (typeof address === "string") return source === address || image.setAttribute("src", address);
  if (source) image.removeAttribute("src");
  address.then((found) => found && show(image));
}

/** An update takes a picture's address away, and it is put back before the page is next drawn. */
export function showPictures(page) {
  const images = page.document.images;
  const watch = { subtree: true, childList: true, attributeFilter: ["src", "data-picture"] };
  new page.MutationObserver(() => [...images].forEach(show)).observe(page.document, watch);
}
