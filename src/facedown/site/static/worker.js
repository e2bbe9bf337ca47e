// The worker that holds the tables. python.js is the other end.

import { source } from "./built.js";
import { runJob } from "./helpers.js";
import { loadPython } from "./runtime.js";
import { openStore } from "./store.js";

const giveUp = (trouble, why) => new Promise(() => postMessage({ trouble, why }));
const lastLine = (error) => String(error.message).trim().split("\n").at(-1).replace(/^[\w.]+: /, "");

const [python, store] = await Promise.all([
  loadPython().catch(() => giveUp("unloaded")),
  openStore(() => giveUp("elsewhere")).catch((error) => giveUp("unopened", lastLine(error))),
]);
let bridge;
try {
  python.runPython("import gc; gc.disable()"); // Starting makes much, and drops little.
  bridge = python.pyimport("facedown.site.inside.bridge").Bridge(store, runJob, source);
  await bridge.start();
} catch (error) {
  console.error(error);
  await giveUp("unopened", lastLine(error));
}
delete store.saved;

onmessage = async ({ data: { id, request, connect, tell } }) => {
  try {
    if (tell) bridge.tell(id, ...tell);
    if (connect) postMessage({ id, code: await bridge.connect(id, connect, (text) => postMessage({ id, text })) });
    if (request) {
      const reply = await bridge.request(...request);
      postMessage({ id, reply: reply.toJs() });
      reply.destroy();
    }
  } catch (error) {
    console.error(error);
    giveUp("crashed");
  }
};
postMessage({ ready: { storage: store.state } });
