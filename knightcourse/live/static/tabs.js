// A tab shows the notebook that its address names, and no notebook stays open in two tabs.
// Each of the two would save its own copy over the other's.

export const documents = (app) => [...app.shell.widgets("main")].filter((each) => each.context);

export function saveAll(app) {
  const changed = documents(app).filter(({ context }) => context.model.dirty);
  return Promise.all(changed.map(({ context }) => context.save()));
}

// JupyterLite takes the notebook's name out of the address, and a reload needs it there.
export function keepAddress(app) {
  const path = app.shell.currentWidget?.context?.path;
  const address = new URL(location);
  if (!path || address.searchParams.get("path") === path) return;
  address.searchParams.set("path", path);
  history.replaceState(history.state, "", address);
}

// The tab that opened a notebook last has it. The other saves it, closes it and calls `onLeave`.
// If that save is newer than what the first has read, the first reads the notebook again.
export function takeTurns(app, onLeave) {
  const tabs = new BroadcastChannel(import.meta.url);
  const openedAt = new WeakMap();

  function claim() {
    for (const { context } of documents(app)) {
      if (openedAt.has(context)) continue;
      openedAt.set(context, Date.now());
      tabs.postMessage({ path: context.path, opened: openedAt.get(context) });
    }
  }

  tabs.onmessage = async ({ data: { path, opened, savedAt } }) => {
    const views = documents(app).filter(({ context }) => context.path === path);
    const context = views[0]?.context;
    if (!context) return;
    await context.ready;
    if (savedAt) return savedAt > context.contentsModel.last_modified && context.revert();
    if (openedAt.get(context) > opened) return;
    if (context.model.dirty) await context.save();
    tabs.postMessage({ path, savedAt: context.contentsModel.last_modified });
    views.forEach((view) => view.dispose());
    onLeave(path);
  };
  app.shell.currentChanged.connect(claim);
  claim();
}
