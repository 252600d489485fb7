// A cell that is run before its notebook has a kernel waits for one. JupyterLab would drop it.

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
        if (cell.model.type === "code" && sessionContext && !sessionContext.isReady) {
          cell.model.executionState = "running";
          await sessionContext.ready;
        }
        return runCell(options);
      },
    }),
  };
}
