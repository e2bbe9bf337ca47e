// An app on an iPhone's home screen shows a download in place of itself, with no way back. It may share a file.

import { on, say } from "./dom.js";

async function share(address, event) {
  event.preventDefault();
  if (!navigator.canShare) return say("A home-screen app cannot save files from this address. Open this page in Safari.");
  try {
    const response = await fetch(address);
    if (!response.ok) return say((await response.json()).error);
    const named = response.headers.get("Content-Disposition")?.match(/''(.+)/)?.[1];
    const content = await response.blob();
    const file = new File([content], decodeURIComponent(named ?? address.pathname.split("/").at(-1)), { type: content.type });
    await navigator.share({ files: [file] });
  } catch (error) {
    if (error.name !== "AbortError") say("That file could not be saved. Try again, or open this page in Safari.");
  }
}

if (navigator.standalone) {
  on("click", "a[download], a[href*='download']", (link, click) => share(new URL(link.href), click));
  on("submit", "form[action$='/download']", (form, event) => {
    share(new URL(`${form.action}?${new URLSearchParams(new FormData(form, event.submitter))}`), event);
  });
}
