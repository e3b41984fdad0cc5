// In the browser's course a kernel ends with its notebook's tab, so saved widgets are always gone.
// This shows their stills in place of "model not found". With a server, server.py does that.

const VIEW = "application/vnd.jupyter.widget-view+json";

function dropViews(model) {
  const dirty = model.dirty;
  for (const { outputs } of model.cells) {
    for (let index = 0; index < (outputs?.length ?? 0); index++) {
      const output = outputs.get(index).toJSON();
      if (!output.data?.[VIEW]) continue;
      delete output.data[VIEW];
      outputs.set(index, output);
    }
  }
  model.dirty = dirty;
}

function activate(app) {
  if (!app.name.includes("JupyterLite")) return;
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(_, context) {
      // A second view of a notebook that is open already shares its kernel.
      if (!context.isReady) context.ready.then(() => dropViews(context.model));
    },
  });
}

export default { id: "knightlib-lab:stills", autoStart: true, activate };
