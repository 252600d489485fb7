// The site's one kernel. It has the name of a laptop's, so the same notebooks open in both.

import { droppingOnlyCells } from "./failed_cells.js";
import { stoppableKernels } from "./interrupts.js";
import { pythonOptions } from "./python_options.js";
import { CRASHED, NOT_FETCHED, warn } from "./warnings.js";

const LOADED_BY_US = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"];
const LAST_WORDS = /^Pyodide has (suffered a fatal error|exited)/;

/** JupyterLab would cut the sentence short, in a dialog for each notebook. */
function warnAndWait(sentence) {
  warn(sentence);
  return new Promise(() => {});
}

/** A subclass of JupyterLite's kernel, which would seem busy for ever if Python failed or crashed. */
function warningOfFailure(Kernel) {
  return class extends Kernel {
    #crash;

    constructor(options) {
      let crashed;
      const crash = new Promise((_, reject) => (crashed = reject));
      function logger({ payload: { level, data } }) {
        if (level === "critical") console.error(data);
        if (LAST_WORDS.test(data)) crashed(new Error(CRASHED));
      }
      super({ ...options, logger });
      this.#crash = crash;
      crash.catch(() => warn(CRASHED));
    }

    executeRequest(content) {
      return Promise.race([this.#crash, super.executeRequest(content)]);
    }

    initWorker(options) {
      const worker = super.initWorker(options);
      const failed = new Promise((_, reject) => worker.addEventListener("error", reject));
      Promise.race([this.ready, failed]).catch(() => this.isDisposed || warn(NOT_FETCHED));
      return worker;
    }
  };
}

export async function kernelPlugin(importShared) {
  const { PageConfig } = await importShared("@jupyterlab/coreutils");
  const { IServiceWorkerManager } = await importShared("@jupyterlite/apputils");
  const { IKernelClient, IKernelSpecs } = await importShared("@jupyterlite/services");
  const spec = { name: "python3", display_name: "Python 3", language: "python", argv: [], resources: {} };
  return {
    id: "oop-games-site:kernel",
    description: "Runs Python in the browser, with the course in it.",
    autoStart: true,
    requires: [IKernelSpecs, IServiceWorkerManager, IKernelClient],
    activate(app, kernelSpecs, serviceWorker, kernelClient) {
      const stoppable = stoppableKernels(PageConfig.getBaseUrl(), kernelClient, serviceWorker);
      const create = async (options) => {
        const { PyodideKernel } = await importShared("@jupyterlite/pyodide-kernel").catch(() => warnAndWait(NOT_FETCHED));
        const python = await pythonOptions(options.location, options.id).catch(({ message }) => warnAndWait(message));
        const Kernel = droppingOnlyCells(stoppable(warningOfFailure(PyodideKernel)));
        return new Kernel({
          ...options,
          pyodideUrl: PageConfig.getBaseUrl() + PageConfig.getOption("pythonLoader"),
          loadPyodideOptions: { packages: LOADED_BY_US, ...python },
          disablePyPIFallback: true,
          mountDrive: false, // loader.js mounts our own
          contentsManager: app.serviceManager.contents,
          browsingContextId: serviceWorker.browsingContextId,
        });
      };
      kernelSpecs.register({ spec, create });
    },
  };
}
