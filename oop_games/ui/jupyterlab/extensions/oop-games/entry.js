// JupyterLab loads an extension as a Module Federation container: an object with `init` and `get`.
// A bundler usually writes it. This one loads plain ES modules, so nothing has to be built.
(() => {
  const address = document.currentScript.src;
  let sharedPackages;

  async function importShared(name) {
    const [provider] = Object.values(sharedPackages[name]);
    return (await provider.get())();
  }

  (window._JUPYTERLAB ??= {})["oop-games"] = {
    init(scope) {
      sharedPackages = scope;
    },
    async get(file) {
      const { createPlugin } = await import(new URL(file, address));
      const plugin = createPlugin(await importShared("@jupyterlab/notebook"));
      return () => plugin;
    },
  };
})();
