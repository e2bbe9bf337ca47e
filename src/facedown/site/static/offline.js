// The page's side of the service worker, which keeps the site's files.

import { APP, TOP } from "./built.js";

const cacheOf = (app) => `facedown ${app}`;

/** Says whether the site is whole on this device. On a first visit that takes a while, and `progress` hears of it. */
export async function keepOffline(progress) {
  try {
    const { serviceWorker } = navigator;
    if (serviceWorker.controller) return true;
    serviceWorker.onmessage = ({ data }) => progress(data);
    const registration = await serviceWorker.register(new URL("sw.js", TOP));
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state === "activated";
  } catch {
    return false; // Plain http, or a browser that allows no service worker here.
  }
}

/** Calls back once another build has arrived whole. It looks for one whenever the page comes into view. */
export async function onNewBuild(arrived) {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.ready;
  const askWhich = () => registration.active.postMessage("which");
  const look = () => document.hidden || registration.update().catch(() => {});
  serviceWorker.onmessage = ({ data }) => data.app && (data.app === APP.href ? forgetOlderBuilds() : arrived());
  serviceWorker.addEventListener("controllerchange", askWhich);
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  askWhich();
  look();
}

/** The service worker leaves this to the page: until this tab took the games over, another may have been running on one of them. */
async function forgetOlderBuilds() {
  const names = (await caches.keys()).filter((name) => name.startsWith(cacheOf(new URL("app-", TOP))));
  for (const name of names.slice(0, Math.max(0, names.indexOf(cacheOf(APP))))) await caches.delete(name);
}
