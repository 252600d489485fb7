// Node.js runs this while a site is built, in a folder that holds Pyodide and a zip of each library.
// It imports what a lesson does, and writes `compiled`: a zip of the bytecode of each module that
// this loaded, under the name of its source. Only Pyodide's own Python can make that bytecode.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
const extractDir = pyodide.runPython("import sysconfig; sysconfig.get_path('purelib')");
for (const name of readdirSync(".")) {
  if (!name.endsWith(".zip") || name === "python_stdlib.zip") continue;
  pyodide.unpackArchive(new Uint8Array(readFileSync(name)), "zip", { extractDir });
}
pyodide.pyimport("oop_games.site.kernel.bytecode").write_bytecode("/compiled");
writeFileSync("compiled", pyodide.FS.readFile("/compiled"));
