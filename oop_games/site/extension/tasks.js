// Running one of kernel/tasks.py's jobs behind a dialog, and showing what came of it.

import { element } from "./warnings.js";

const TRY_AGAIN = "Check your connection, reload the page, and try again.";

export async function taskRunner(importShared) {
  const { PageConfig } = await importShared("@jupyterlab/coreutils");
  const { Dialog } = await importShared("@jupyterlab/apputils");
  const { Widget } = await importShared("@lumino/widgets");

  function dialog(title, lines, button) {
    const node = element("div", { className: "og-report" }, ...lines.map((line) => element("p", {}, line)));
    return new Dialog({ title, body: new Widget({ node }), buttons: [button], hasClose: false });
  }

  const tell = (title, lines) => dialog(title, lines, Dialog.okButton({ label: "OK" })).launch();

  /** `prepare` gives the message for kernel/task.js. The result is null if it failed or was cancelled. */
  async function run(title, failed, prepare) {
    const waiting = dialog(title, ["This takes a few seconds."], Dialog.cancelButton());
    const loader = PageConfig.getBaseUrl() + PageConfig.getOption("pythonLoader");
    const worker = new Worker(new URL("task.js", loader), { type: "module" });
    const result = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => resolve({ failure: "Python could not be fetched." });
      waiting.launch().then(() => resolve(null));
      prepare().then((message) => worker.postMessage(message), (error) => resolve({ error: error.message }));
    });
    worker.terminate();
    waiting.reject(); // `dispose` would block any dialog that waits behind it, and all later ones
    if (!result?.error && !result?.failure) return result;
    tell(failed, result.error ? [result.error] : [result.failure, TRY_AGAIN]);
    return null;
  }

  return { run, tell };
}
