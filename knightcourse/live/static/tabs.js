// All of a site's tabs share one storage. This keeps each from saving over another's work.
import { encode, gist, inTurn, PROGRESS } from "./work.js";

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

// Makes an open document follow its stored file. Returns the function that catches up with it.
// JupyterLab would ask whether to overwrite or revert, and either answer loses somebody's work.
function follow(context, work, say) {
  const shown = () => encode(context.model.toString());
  const save = context.save.bind(context);
  let agreed = shown(); // what this tab last read or saved

  async function catchUp() {
    const { path } = context;
    const stored = await work.lastSaved(path);
    if (context.isDisposed || !stored || stored === context.contentsModel.last_modified) return;
    const edited = gist(path, shown()) !== gist(path, agreed);
    const name = edited ? await work.putBack(path, shown()) : path;
    await context.revert();
    agreed = shown();
    if (name !== path) say(`${path} was changed elsewhere. What you had here is in ${name}.`);
  }

  context.save = () =>
    inTurn(context.path, async () => {
      await catchUp();
      const saving = shown();
      await save();
      agreed = saving;
    });
  return catchUp;
}

// The tab that opened a document last has it. The other saves it, and closes it.
export function shareDocuments(app, work, say) {
  const tabs = new BroadcastChannel(import.meta.url);
  const held = new WeakMap(); // a document's context -> when it was opened, and how it catches up
  const viewsOf = (path) =>
    documents(app).filter(({ context }) => context.path === path && held.has(context));
  const refresh = ({ context }) => inTurn(context.path, async () => held.get(context)?.catchUp());

  async function claim({ context }) {
    await context.ready;
    if (held.has(context)) return;
    const opened = Date.now();
    held.set(context, { opened, catchUp: follow(context, work, say) });
    tabs.postMessage({ path: context.path, opened });
    await refresh({ context });
  }

  async function leave(path, opened) {
    const views = viewsOf(path);
    const context = views[0]?.context;
    if (!context || held.get(context).opened > opened) return;
    await inTurn(path, async () => {
      await held.get(context).catchUp();
      // Not an ordinary save, which would hand on widgets whose kernel is about to end.
      if (context.model.dirty) await work.write(path, encode(context.model.toString()));
      views.forEach((view) => view.dispose());
    });
    say(`${path} is now open in another tab. Reload to bring it back here.`);
  }

  tabs.onmessage = ({ data: { path, opened } }) =>
    opened ? leave(path, opened) : viewsOf(path).forEach(refresh);
  app.serviceManager.contents.fileChanged.connect((_, { newValue }) => {
    tabs.postMessage({ path: newValue?.path });
    viewsOf(newValue?.path).forEach(refresh);
  });
  // A tab that the browser had put to sleep has heard nothing.
  addEventListener("visibilitychange", () => documents(app).forEach(refresh));
  app.shell.currentChanged.connect(() => documents(app).forEach(claim));
  documents(app).forEach(claim);
}

// Python cannot wait for a browser's lock, but it does wait to hear whether a file exists.
// So kernel.py asks about these two names, before and after it saves progress.
export function lendLock(contents) {
  const get = contents.get.bind(contents);
  let release;
  const acquire = () =>
    new Promise((granted) => {
      const hold = (done) => {
        release = done;
        setTimeout(done, 10_000); // a kernel that is restarted never gives it back
        granted();
      };
      inTurn(PROGRESS, () => new Promise(hold));
    });
  contents.get = async (path, options) => {
    if (path.endsWith(".knightlib-lock")) await acquire();
    if (path.endsWith(".knightlib-unlock")) release?.();
    return get(path, options);
  };
}
