// One of the workers of helpers.js.

import { loadPython } from "./runtime.js";

try {
  const doJob = (await loadPython()).pyimport("facedown.site.inside.helpers").do_job;
  onmessage = ({ data }) => {
    const result = doJob(data);
    postMessage(result.toJs());
    result.destroy();
  };
  postMessage("ready");
} catch (error) {
  console.error(error);
  postMessage("lost");
}
