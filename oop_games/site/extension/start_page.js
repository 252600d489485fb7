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
        const isOpen = [...app.shell.widgets("main")].some((w) => documents.contextForWidget(w));
        if (isAskedFor || isOpen) return;
        const page = documents.openOrReveal(PageConfig.getOption("startPage"));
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
