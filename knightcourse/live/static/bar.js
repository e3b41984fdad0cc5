// The bar above JupyterLite. It says when Python is loading, and takes work out and back in.
import { documents, keepAddress, lendLock, saveAll, shareDocuments } from "./tabs.js";
import { filesIn, inTurn, PROGRESS, Work } from "./work.js";
import { zip } from "./zip.js";

const USUAL = navigator.serviceWorker
  ? "Your work is kept in this browser, which may clear it. Download it often."
  : "XP cannot be saved here: that needs https, and a window that is not private.";
const BUSY = "Python is working. If a cell never ends, choose Kernel > Restart Kernel.";
const NO_INTERRUPT =
  "Python cannot be interrupted in a browser. Restart it? " +
  "Your code and XP are kept, but you will need to run the lesson's cells again.";
const LOADING = "Python is loading. Read on: any cell that you run will wait for it.";
const SLOW = "Python is still loading. If it never starts, check the network and reload the page.";

const bar = Object.assign(document.createElement("aside"), { id: "kl-bar", ariaLabel: "My work" });
bar.innerHTML = `<a href="../../index.html">All lessons</a> <span role="status"></span>
  <button disabled>Download my work</button> <button disabled>Put work back</button>
  <input type="file" multiple hidden>`;
document.body.prepend(bar);
new ResizeObserver(() => {
  document.body.style.setProperty("--kl-bar", `${bar.offsetHeight}px`);
  window.jupyterapp?.shell.fit();
}).observe(bar);
const [home, status, download, putBack, picker] = bar.querySelectorAll("a, span, button, input");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function say(text) {
  status.textContent = text;
}

say(LOADING);
while (!window.jupyterapp) await pause(100);
const app = window.jupyterapp;
await app.restored;
while (location.search.includes("path=") && !documents(app).length) await pause(100);
const work = new Work(app.serviceManager.contents);
lendLock(app.serviceManager.contents);
shareDocuments(app, work, say);
// On a tablet, the lesson needs the room. JupyterLite shows the file list while the lesson opens.
if (innerWidth < 1000)
  documents(app)[0]?.sessionContext?.ready.then(() => app.shell.collapseLeft());

async function downloadWork() {
  // If a save is refused, as when storage is full, what is stored still comes out.
  const saved = await saveAll(app).then(Boolean, () => false);
  const files = await inTurn(PROGRESS, () => work.files());
  if (!files.length) return say("You have changed nothing yet, so there is nothing to download.");
  const href = URL.createObjectURL(zip(files));
  const name = `knightlib-work-${new Date().toLocaleDateString("sv")}.zip`; // as 2030-01-31
  Object.assign(document.createElement("a"), { href, download: name }).click();
  say(`Downloaded ${name}${saved ? "." : ", without the changes that could not be saved."}`);
}

async function putWorkBack() {
  const chosen = [...picker.files];
  picker.value = "";
  const files = (await Promise.all(chosen.map(filesIn))).flat();
  await saveAll(app);
  const notes = [];
  let back = 0;
  for (const [path, bytes] of files) {
    try {
      const name = await inTurn(path, () => work.putBack(path, bytes));
      back++;
      if (name !== path) notes.push(`${path} had other work in it, so look in ${name}.`);
    } catch (error) {
      notes.push(`${path} was left out: ${error.message}.`);
    }
  }
  say([`Files put back: ${back} of ${files.length}.`, ...notes].join(" "));
}

const orSay = (failure, action) => () =>
  action().catch((error) => say(`${failure}: ${error.message}.`));
download.onclick = orSay("Nothing was downloaded", downloadWork);
picker.onchange = orSay("Nothing was put back", putWorkBack);
putBack.onclick = () => picker.click();
download.disabled = putBack.disabled = false;
home.onclick = (event) => {
  if (event.ctrlKey || event.metaKey) return; // for a new tab
  event.preventDefault();
  saveAll(app).finally(() => location.assign(home.href));
};

const takeAnswers = orSay("Answers from the reading pages were not counted", () =>
  work.takeQuizAnswers(),
);
await takeAnswers();
addEventListener("storage", takeAnswers);
addEventListener("visibilitychange", () => document.hidden && saveAll(app).catch(console.warn));
navigator.storage?.persist?.(); // asks the browser not to clear this site when space is short

// A kernel describes itself before Python has loaded, so only an answer from Python will do.
// The question is repeated, because an error or an Interrupt drops all that are waiting.
const answered = new WeakMap();
let askedAt = 0;
function isLoading() {
  const session = app.shell.currentWidget?.sessionContext;
  const kernel = session?.session?.kernel;
  if (!kernel) return Boolean(session && !session.isReady);
  if (!answered.has(kernel)) {
    answered.set(kernel, false);
    kernel.connectionStatusChanged.connect(
      (_, now) => now === "connected" && answered.set(kernel, false),
    );
  }
  if (!answered.get(kernel) && Date.now() - askedAt > 2000) {
    askedAt = Date.now();
    kernel.requestIsComplete({ code: "" }).then(() => answered.set(kernel, true), console.warn);
  }
  return !answered.get(kernel);
}

// JupyterLite's Interrupt only drops the cells that are waiting. The one that is running goes on.
app.commands.commandExecuted.connect(async (_, { id }) => {
  const session = app.shell.currentWidget?.sessionContext;
  const kernel = session?.session?.kernel;
  if (!id.endsWith(":interrupt-kernel") || !kernel) return;
  const reply = kernel.requestIsComplete({ code: "" }).catch(() => true);
  if (await Promise.race([reply, pause(1000)])) return;
  if (confirm(NO_INTERRUPT)) await session.restartKernel();
});

function activity() {
  if (isLoading()) return "loading";
  return app.shell.currentWidget?.sessionContext?.kernelDisplayStatus === "busy" ? "busy" : "idle";
}

function notice(doing, seconds) {
  if (doing === "loading") return seconds < 90 ? LOADING : SLOW;
  return doing === "busy" && seconds > 5 ? BUSY : USUAL;
}

for (let shown = LOADING, doing, since; ; await pause(250)) {
  if (doing !== activity()) [doing, since] = [activity(), Date.now()];
  const words = notice(doing, (Date.now() - since) / 1000);
  const hasNews = status.textContent !== shown; // which matters more than the usual words
  if (words !== shown && !(hasNews && words === USUAL)) say(words);
  shown = words;
  keepAddress(app);
}
