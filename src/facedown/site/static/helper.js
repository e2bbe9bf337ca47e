// One of the workers of helpers.js.

import { redraw } from "./redraw.js";
import { loadPython } from "./runtime.js";

try {
  const doJob = (await loadPython()).pyimport("facedown.site.inside.helpers").do_job;
  onmessage = async ({ data }) => {
    const result = await doJob(data, redraw);
    postMessage(result.toJs());
    result.destroy();
  };
  postMessage("ready");
} catch (error) {
  console.error(error);
  postMessage("lost");
}
