// The bar above JupyterLite. It says when Python is loading, and takes work out and back in.
import { Work } from "./work.js";
import { unzip, zip } from "./zip.js";

const CLUTTER = /(^|\/)(\.|__MACOSX|__pycache__)|\.lock$/;
const LARGEST = 200 * 2 ** 20;
const KEPT = "Your work is kept in this browser, which may clear it. Download it often.";
const NO_XP = "XP cannot be saved here: that needs https, and a window that is not private.";
const LOADING = "Python is loading. Read on: any cell that you run will wait for it.";
const SLOW = "Python is still loading. If it never starts, check the network and reload the page.";

const bar = Object.assign(document.createElement("aside"), { id: "kl-bar", ariaLabel: "My work" });
bar.innerHTML = `<a href="../../index.html">All lessons</a> <span role="status"></span>
  <button disabled>Download my work</button> <button disabled>Put work back</button>
  <input type="file" multiple hidden>`;
document.body.prepend(bar);
const [status, download, putBack, picker] = bar.querySelectorAll("span, button, input");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function say(text) {
  status.textContent = text;
}

say(LOADING);
while (!window.jupyterapp) await pause(100);
const app = window.jupyterapp;
await app.restored;
const work = new Work(app.serviceManager.contents);
const documents = () => [...app.shell.widgets("main")].filter((widget) => widget.context);

function saveAll() {
  const changed = documents().filter(({ context }) => context.model.dirty);
  return Promise.all(changed.map(({ context }) => context.save()));
}

async function downloadWork() {
  // If a save is refused, as when another tab has saved since, what is stored still comes out.
  const saved = await saveAll().then(Boolean, () => false);
  const files = await work.files();
  if (!files.length) return say("You have changed nothing yet, so there is nothing to download.");
  const href = URL.createObjectURL(zip(files));
  const name = `knightlib-work-${new Date().toLocaleDateString("sv")}.zip`; // as 2030-01-31
  Object.assign(document.createElement("a"), { href, download: name }).click();
  say(`Downloaded ${name}${saved ? "." : ", without the changes that could not be saved."}`);
}

// A zip's files. One that was made by hand has its folder wrapped round them.
async function filesIn(chosen) {
  if (chosen.size > LARGEST) throw new Error(`${chosen.name} is over 200 MB`);
  if (!/\.zip$/i.test(chosen.name)) {
    return [[chosen.name, new Uint8Array(await chosen.arrayBuffer())]];
  }
  const files = (await unzip(chosen)).filter(([path]) => !CLUTTER.test(path));
  const wrapper = files[0]?.[0].match(/^[^/]*\//)?.[0] ?? "";
  const wrapped = files.every(([path]) => path.startsWith(wrapper));
  return files.map(([path, bytes]) => [wrapped ? path.slice(wrapper.length) : path, bytes]);
}

async function putWorkBack() {
  const chosen = [...picker.files];
  picker.value = "";
  const files = (await Promise.all(chosen.map(filesIn))).flat();
  await saveAll();
  const notes = [];
  for (const [path, bytes] of files) {
    try {
      const name = await work.putBack(path, bytes);
      const open = documents().find(({ context }) => context.path === name);
      await open?.context.revert();
      if (name !== path) notes.push(`${path} had other work in it, so look in ${name}.`);
    } catch (error) {
      notes.push(`${path} was left out (${error.message}).`);
    }
  }
  say(["Your work is back.", ...notes].join(" "));
}

const orSay = (failure, action) => () =>
  action().catch((error) => say(`${failure}: ${error.message}.`));
download.onclick = orSay("Nothing was downloaded", downloadWork);
picker.onchange = orSay("Nothing was put back", putWorkBack);
putBack.onclick = () => picker.click();
download.disabled = putBack.disabled = false;

const takeAnswers = orSay("Answers from the reading pages were not counted", () =>
  work.takeQuizAnswers(),
);
await takeAnswers();
addEventListener("storage", takeAnswers);
addEventListener("visibilitychange", () => document.hidden && saveAll().catch(console.warn));
navigator.storage?.persist?.(); // asks the browser not to clear this site when space is short

// A kernel describes itself before Python has loaded, so only an answer from Python will do.
const answered = new WeakMap();
function isLoading() {
  const session = app.shell.currentWidget?.sessionContext;
  const kernel = session?.session?.kernel;
  if (!kernel) return Boolean(session && !session.isReady);
  if (!answered.has(kernel)) {
    const ask = () => {
      answered.set(kernel, false);
      kernel.requestIsComplete({ code: "" }).then(() => answered.set(kernel, true), console.warn);
    };
    ask();
    kernel.connectionStatusChanged.connect((_, now) => now === "connected" && ask());
  }
  return !answered.get(kernel);
}

for (let shown = LOADING, since = Date.now(); ; await pause(250)) {
  let state = navigator.serviceWorker ? KEPT : NO_XP;
  if (isLoading()) state = Date.now() - since < 90_000 ? LOADING : SLOW;
  else since = Date.now();
  if (state !== shown) say((shown = state));
}
