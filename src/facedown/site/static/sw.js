// Facedown's service worker. It keeps one whole build of the site, and serves it with no network.

const { app, files } = $built;
const TOP = new URL("./", location);
const APP = new URL(app + "/", TOP);
const CACHE = "facedown " + APP;
const total = Object.values(files).reduce((sum, [size]) => sum + size, 0);
let arrived = 0;

async function note(bytes) {
  const before = Math.floor((100 * arrived) / total);
  arrived += bytes;
  if (Math.floor((100 * arrived) / total) === before) return;
  for (const page of await clients.matchAll({ includeUncontrolled: true })) page.postMessage(arrived / total);
}

/** A host may add to a page, so that need only be the right one. A hotel's sign-in page is not. */
async function isSound(name, content) {
  if (name.endsWith(".html")) return (await content.text()).includes(name === "index.html" ? app : "Facedown");
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === files[name][1];
}

async function download(name) {
  const response = await fetch(new URL(name, TOP), { cache: "no-cache" });
  const pieces = [];
  for (let reader = response.body.getReader(), piece; (piece = (await reader.read()).value); note(piece.length)) pieces.push(piece);
  const type = name.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
  const content = new Blob(pieces);
  if (!response.ok || !(await isSound(name, content))) throw new Error(name + " did not arrive whole.");
  return new Response(content, { headers: { "Content-Type": type } });
}

/** What an earlier build or a visit that was cut off has left is not fetched again. */
async function keep(cache, name) {
  const address = new URL(name, TOP);
  const known = name.includes("/") && (await caches.match(address));
  if (known) note(files[name][0]);
  await cache.put(address, known || (await download(name)));
}

async function install() {
  const cache = await caches.open(CACHE);
  const outcomes = await Promise.allSettled(Object.keys(files).map((name) => keep(cache, name)));
  for (const { reason } of outcomes) if (reason) throw reason;
  await skipWaiting();
}

/** A page that is open on an earlier build still finds that build's files. */
async function answer(request, address) {
  address.search = address.hash = "";
  if (address.href === TOP.href) address.pathname += "index.html";
  return (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.source.postMessage({ app: APP.href }));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(TOP)) event.respondWith(answer(request, new URL(request.url)));
});
