// A reload brings back every open notebook. Each would start a Python of its own at once, and the
// one in front would wait for them all.

export async function lateStartPlugin(importShared) {
  const { INotebookTracker } = await importShared("@jupyterlab/notebook");
  return {
    id: "oop-games-site:late-start",
    description: "Starts a notebook's Python when the notebook is first shown.",
    autoStart: true,
    requires: [INotebookTracker],
    activate(app, notebooks) {
      notebooks.widgetAdded.connect((_, { sessionContext, node }) => {
        const initialize = sessionContext.initialize.bind(sessionContext);
        sessionContext.initialize = () => app.restored.then(() => shown(node)).then(initialize);
      });
    },
  };
}

function shown(node) {
  return new Promise((resolve) => {
    const observer = new ResizeObserver(() => node.offsetHeight && resolve(observer.disconnect()));
    observer.observe(node);
  });
}
