// Starts Pyodide in a worker, with Facedown installed.

import { APP, TOP, lock, python } from "./built.js";

const RUNTIME = new URL(`${python}/`, TOP);
const PACKAGES = "/packages";

async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} is missing.`);
  return response;
}

/** site/packages.py writes the bundle. */
function unpack(FS, bundle) {
  let at = bundle.indexOf(10) + 1;
  const folders = new Set();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    const path = `${PACKAGES}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, bundle.subarray(at, (at += size)), { canOwn: true });
  }
}

/** Pyodide would wait for ever for a download that was cut off, and trusts the host to know what .wasm is. */
function watchCompiling() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, fail) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const typed = Promise.resolve(source).then((response) => {
        const headers = { "Content-Type": "application/wasm" };
        return response.headers.get("Content-Type") === headers["Content-Type"] ? response : new Response(response.body, { headers });
      });
      return instantiate(typed, imports).catch((error) => (fail(error), Promise.reject(error)));
    };
  });
}

async function load() {
  const unzipped = (response) => new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const [bundle, pyodide] = await Promise.all([
    fetched(new URL("packages.bin", APP)).then(unzipped),
    Promise.all([import(new URL("pyodide.js", RUNTIME)), import(new URL("pyodide.asm.js", RUNTIME))]).then(([loader, engine]) =>
      loader.loadPyodide({
        indexURL: RUNTIME.href,
        packageBaseUrl: RUNTIME.href,
        createPyodideModule: engine.default,
        lockFileContents: lock,
        env: { PYTHONDONTWRITEBYTECODE: "1" },
      }),
    ),
  ]);
  unpack(pyodide.FS, new Uint8Array(bundle));
  pyodide.runPython(`import sys; sys.path.insert(0, "${PACKAGES}")`);
  return pyodide;
}

export const loadPython = () => Promise.race([watchCompiling(), load()]);
