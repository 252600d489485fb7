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
      app.restored.then(() => {
        const isOpen = [...app.shell.widgets("main")].some((w) => documents.contextForWidget(w));
        if (!isAskedFor && !isOpen) documents.openOrReveal(PageConfig.getOption("startPage"));
      });
    },
  };
}
