// JupyterLite's kernel imports this in place of Pyodide, in the notebook's own worker.
// It starts Pyodide with this package in it, and gives Python the module `oop_games_page`.

import { mountDrive } from "./drive.js";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as loadPlainPyodide } from "./pyodide.js";
import { limitRecursion } from "./recursion.js";
import { deliverSignals } from "./signals.js";

// Every kernel needs these, so they are fetched while Pyodide starts. The rest wait for an import.
const AT_THE_START = [
  ...["oop_games", "pyodide_kernel", "ipykernel", "piplite", "micropip", "comm", "traitlets"],
  ...["IPython", "pygments", "stack_data", "executing", "asttokens", "pure_eval"],
];

const address = (name) => new URL(name, import.meta.url).href;

async function download(name) {
  const reply = await fetch(address(name));
  if (!reply.ok) throw new Error(`${reply.url} could not be fetched: error ${reply.status}.`);
  return reply;
}

/** An import cannot wait for a promise, and a worker is allowed to stand still. */
function fetchNow(name) {
  const request = new XMLHttpRequest();
  request.open("GET", address(name), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? request.response : undefined;
}

/** Pyodide cannot be handed its WebAssembly, so its request is answered from our smaller copy. */
async function startPyodide(options) {
  const plainFetch = fetch;
  const { body } = await download("pyodide.asm.bin");
  const { readable, writable } = new DecompressionStream("gzip");
  const reply = new Response(readable, { headers: { "Content-Type": "application/wasm" } });
  globalThis.fetch = async (url, ...rest) => (`${url}`.endsWith(".wasm") ? reply : plainFetch(url, ...rest));
  try {
    // If the connection drops halfway, Pyodide waits for ever, and only the pipe fails.
    const [pyodide] = await Promise.all([loadPlainPyodide({ ...options, createPyodideModule }), body.pipeTo(writable)]);
    return pyodide;
  } finally {
    globalThis.fetch = plainFetch;
  }
}

export async function loadPyodide(options) {
  const { pyodide: info, zips } = await (await download("index.json")).json();
  const [pyodide, graphviz, ...libraries] = await Promise.all([
    startPyodide({ ...options, packages: [], lockFileContents: { info, packages: {} } }),
    import("./viz.js").then((viz) => viz.instance()),
    ...AT_THE_START.map(async (name) => (await download(zips[name])).arrayBuffer()),
  ]);
  const extractDir = pyodide.runPython("import sysconfig; sysconfig.get_path('purelib')");
  for (const library of libraries) pyodide.unpackArchive(library, "zip", { extractDir });

  limitRecursion(pyodide);
  const draw = (dot, engine, format) => JSON.stringify(graphviz.render(dot, { engine, format }));
  const setTimer = deliverSignals(pyodide, options.interrupts);
  const page = { zips, fetchNow, setTimer, draw };
  pyodide.registerJsModule("oop_games_page", page);
  pyodide.pyimport("oop_games.site.kernel.startup").start(page);
  if (options.drive) mountDrive(pyodide, options.drive);
  return pyodide;
}
