// A worker that does one of the jobs in tasks.py, whatever the notebooks' kernels are busy with.

import { fromText } from "./bytes.js";
import { loadPyodide } from "./loader.js";

const OUTPUT = "/tmp/output";
const UPLOADS = "/tmp/uploads";

/** `files` are laid out in memory at their paths, and `upload` is a file that the student chose. */
async function run({ task, options, files = {}, upload, input }) {
  const pyodide = await loadPyodide({ indexURL: new URL(".", import.meta.url).href, ...options });
  const { FS, PATH } = pyodide;
  for (const [path, file] of Object.entries(files)) {
    FS.mkdirTree(PATH.dirname(path));
    FS.writeFile(path, fromText(file));
    if (file.last_modified) FS.utime(path, Date.now(), Date.parse(file.last_modified));
  }
  if (upload) {
    FS.mkdir(UPLOADS);
    FS.mount(FS.filesystems.WORKERFS, { files: [upload] }, UPLOADS);
  }
  FS.mkdirTree("/drive");
  const other = upload ? `${UPLOADS}/${upload.name}` : (input ?? OUTPUT);
  const result = JSON.parse(pyodide.pyimport("oop_games.site.kernel.tasks").run(task, "/drive", other));
  return FS.analyzePath(OUTPUT).exists ? { ...result, output: FS.readFile(OUTPUT) } : result;
}

onmessage = async ({ data }) => {
  const result = await run(data).catch((error) => {
    console.error(error);
    return { failure: `${error.message ?? error}`.trim().split("\n").at(-1) };
  });
  postMessage(result);
};
