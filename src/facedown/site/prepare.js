// The part of the build that needs Pyodide's own Python. Node runs it in the build's folder, as prepare.mjs.

import { readFileSync } from "node:fs";
import { loadPyodide } from "./package/pyodide.mjs";

const [cache, source] = process.argv.slice(2);
const PACKAGES = "/packages";

try {
  const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: PACKAGES } });
  for (const [inside, root] of Object.entries({ "/build": ".", "/cache": cache, [PACKAGES]: "packages" })) {
    python.mountNodeFS(inside, root);
  }
  python.runPython(readFileSync("packages/facedown/site/inside/compiling.py", "utf8"));
  for (const folder of ["/build/library", PACKAGES]) python.globals.get("compile_all")(folder, "/cache");
  python.runPython("import importlib; importlib.invalidate_caches()");

  const emptyStore = { saved: { copy: new Uint8Array(), entries: [], cookies: "{}" } };
  const bridge = python.pyimport("facedown.site.inside.bridge").Bridge(emptyStore, null, source);
  await python.pyimport("facedown.site.inside.rehearsal").rehearse(bridge.edition, "/build/app");
  process.exit(0);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
