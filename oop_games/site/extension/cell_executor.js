// A cell that is run before its notebook has a kernel waits for one. JupyterLab would drop it.
// Whatever has been typed is saved first, since the cell may import it, or may never end.

import { pythonOptions } from "./python_options.js";
import { saveEdits } from "./saving.js";
import { warn } from "./warnings.js";

export async function cellExecutorPlugin(importShared) {
  const { INotebookCellExecutor, runCell } = await importShared("@jupyterlab/notebook");
  return {
    id: "oop-games-site:cell-executor",
    description: "Runs a cell as soon as there is a kernel.",
    autoStart: true,
    provides: INotebookCellExecutor,
    activate: () => ({
      async runCell(options) {
        const { cell, sessionContext } = options;
        if (cell.model.type !== "code") return runCell(options);
        try {
          await Promise.all([saveEdits(), pythonOptions()]);
        } catch (cannotRun) {
          warn(cannotRun.message);
          return false;
        }
        if (cell.isDisposed) return false;
        if (sessionContext && !sessionContext.isReady) {
          cell.model.executionState = "running";
          await sessionContext.ready;
        }
        return runCell(options);
      },
    }),
  };
}
