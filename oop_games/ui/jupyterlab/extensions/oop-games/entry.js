// JupyterLab loads an extension as a Module Federation container: an object with `init` and `get`.
// A bundler usually writes it. This one loads plain ES modules, so nothing has to be built.
(() => {
  const address = document.currentScript.src;
  const extension = new URL(address).pathname.split("/").at(-2);
  let sharedPackages;

  async function importShared(name) {
    const [provider] = Object.values(sharedPackages[name]);
    return (await provider.get())();
  }

  (window._JUPYTERLAB ??= {})[extension] = {
    init(scope) {
      sharedPackages = scope;
    },
    async get(file) {
      const { createPlugins } = await import(new URL(file, address));
      const plugins = await createPlugins(importShared);
      return () => plugins;
    },
  };
})();
