// The site's address opens the start page, unless the student left other pages open.

export async function startPagePlugin(importShared) {
  const { PageConfig } = await importShared("@jupyterlab/coreutils");
  const { IDocumentManager } = await importShared("@jupyterlab/docmanager");
  return {
    id: "oop-games-site:start-page",
    description: "Opens the start page.",
    autoStart: true,
    requires: [IDocumentManager],
    activate(app, documents) {
      const isAskedFor = new URLSearchParams(location.search).has("path");
      app.restored.then(async () => {
        if (isAskedFor) return;
        const open = [...app.shell.widgets("main")].filter((w) => documents.contextForWidget(w));
        const inFront = open.find((w) => w.isVisible) ?? open[0];
        const page = inFront ?? documents.openOrReveal(PageConfig.getOption("startPage"));
        // It may not get the focus while it loads, and until it has, the Run menu does nothing.
        await page.revealed;
        while (!app.shell.currentWidget && !page.isDisposed) {
          app.shell.activateById(page.id);
          await new Promise((resolve) => setTimeout(resolve, 200));
        }
      });
    },
  };
}
