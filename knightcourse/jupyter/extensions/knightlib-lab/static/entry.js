// JupyterLab loads an extension as a container with `init` and `get`. This is the least one.

window._JUPYTERLAB ??= {};
window._JUPYTERLAB["knightlib-lab"] = {
  init() {},
  async get() {
    const modules = await Promise.all([
      import("./clicker.js"),
      import("./links.js"),
      import("./slide.js"),
      import("./stills.js"),
    ]);
    return () => modules.map((module) => module.default);
  },
};
