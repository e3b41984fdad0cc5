// Runs the notebook's widgets on a page with no Python behind it.
const scripts = JSON.parse(document.getElementById("scripts").textContent);
const ANSWER = "knightlib:answer:"; // one entry a question, so two open pages lose nothing

// What a site with a running course has besides. Its work.js marks each answer that it has taken.
const HAS_COURSE = "live" in document.body.dataset;
const COURSE = new URL("live/", location).pathname;
const TAKEN = `knightlib:taken:${COURSE}:`;

// As much of anywidget's model as the widgets use. As there, on() takes several names.
class Model {
  #listeners = [];

  constructor(traits) {
    this.traits = traits;
  }
  get(name) {
    return this.traits[name];
  }
  set(name, value) {
    this.update({ [name]: value });
  }
  // Listeners run once every trait has its new value.
  update(traits) {
    const changed = Object.keys(traits).filter((name) => traits[name] !== this.traits[name]);
    Object.assign(this.traits, traits);
    for (const name of changed) {
      const heard = this.#listeners.filter(({ event }) => event === `change:${name}`);
      for (const { listener } of heard) listener(this, this.traits[name]);
    }
  }
  on(events, listener) {
    for (const event of events.split(" ")) this.#listeners.push({ event, listener });
  }
  off() {} // a widget stays as long as its page
  save_changes() {}
  send() {}
}

// The answers given on these pages, apart from those that are now the running course's.
function ownAnswers() {
  const answers = {};
  for (const [key, text] of Object.entries(localStorage)) {
    const id = key.slice(ANSWER.length);
    if (!key.startsWith(ANSWER)) continue;
    if (HAS_COURSE && localStorage.getItem(TAKEN + id) === text) continue;
    try {
      const answer = JSON.parse(text);
      if (Array.isArray(answer.tries)) answers[id] = answer;
    } catch {
      // A damaged entry is a question not yet answered.
    }
  }
  return answers;
}

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// The running course's progress file and those that wait to join it, from JupyterLite's storage.
async function courseProgress() {
  const opening = indexedDB.open(`JupyterLite Storage - ${COURSE}`);
  opening.onupgradeneeded = () => opening.transaction.abort(); // there is none yet, so make none
  const storage = await outcome(opening).catch(() => null);
  if (!storage) return [];
  try {
    if (!storage.objectStoreNames.contains("files")) return [];
    const names = IDBKeyRange.bound("knightlib-progress.", "knightlib-progress.~");
    const files = await outcome(storage.transaction("files").objectStore("files").getAll(names));
    return files.filter(({ path }) => path.endsWith(".json")).map(progressIn);
  } finally {
    storage.close();
  }
}

function progressIn({ format, content }) {
  const bytes = () => Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const text = format === "base64" ? new TextDecoder().decode(bytes()) : content;
  const progress = format === "json" ? content : JSON.parse(text);
  const isAnswer = (answer) => Array.isArray(answer.tries);
  if (progress.version !== 1 || !Object.values(progress.answers).every(isAnswer))
    throw new Error("damaged or newer");
  return progress;
}

function keepAnswers(model) {
  const orWarn = (warning, action) => async () => {
    try {
      return await action();
    } catch {
      model.set("warning", warning);
    }
  };
  const NOT_SAVED = "This browser is not saving your answers. They last until you leave.";
  const NOT_READ = "The running course's XP could not be read. Run a lesson's quiz to see why.";
  let stored = {};

  // This only shows what is solved anywhere. Adding files together is left to Python.
  const load = orWarn(NOT_SAVED, async () => {
    const files = (HAS_COURSE && (await orWarn(NOT_READ, courseProgress)())) || [];
    const all = [...files.map((file) => file.answers), ownAnswers()].flatMap(Object.entries);
    const solved = all.filter(([, answer]) => answer.solved).reverse(); // the first one stands
    stored = Object.fromEntries([...all, ...solved]);
    const exercises = HAS_COURSE ? { exercises: files.flatMap((file) => file.exercises) } : {};
    model.update({ answers: stored, ...exercises });
  });
  // Only what is new, or a page left open would undo a fresh start.
  model.save_changes = orWarn(NOT_SAVED, () => {
    for (const [id, answer] of Object.entries(model.get("answers"))) {
      if (answer === stored[id]) continue;
      localStorage.setItem(ANSWER + id, JSON.stringify(answer));
      localStorage.removeItem(TAKEN + id);
    }
    stored = model.get("answers");
  });
  // Another tab may have saved, or the Back button brought this page out of a cache.
  for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, load);
  return load();
}

function menu({ label, options }, model) {
  const select = document.createElement("select");
  select.autocomplete = "off"; // or Back would restore the choice, but not what it shows
  select.append(...options.map(([text]) => new Option(text)));
  select.addEventListener("change", () => model.update(options[select.selectedIndex][1]));
  const row = Object.assign(document.createElement("label"), { className: "choices" });
  row.append(`${label} `, select);
  return row;
}

async function show(place) {
  const { module, traits, choices } = JSON.parse(place.querySelector("script").textContent);
  const model = new Model({ ...choices?.options[0][1], ...traits });
  if ("answers" in traits) await keepAnswers(model);
  if (choices) place.append(menu(choices, model));
  const el = place.appendChild(document.createElement("div"));
  try {
    // A page opened from disk may not import files, but it may import a data URL.
    const source = `data:text/javascript;charset=utf-8,${encodeURIComponent(scripts[module])}`;
    const widget = (await import(source)).default;
    await widget.render({ model, el });
  } catch (error) {
    el.append(`This part could not start (${error.message}). Try a newer browser.`);
    throw error;
  }
}

document.querySelectorAll(".widget").forEach(show);

// Previous and Next follow the route that was chosen on the course map, if this lesson is on it.
function followRoute() {
  const routes = JSON.parse(document.getElementById("routes")?.textContent ?? "{}");
  let chosen;
  try {
    chosen = localStorage.getItem("knightlib:route");
  } catch {
    return; // with no storage, no route was remembered
  }
  const route = chosen in routes ? chosen : "whole course";
  for (const link of document.querySelectorAll("nav a[rel]")) {
    const href = routes[route][link.rel];
    link.hidden = !href;
    link.href = href ?? "";
    link.querySelector("small").textContent = route === "whole course" ? "" : `in the ${route}`;
  }
}
for (const event of ["storage", "pageshow"]) addEventListener(event, followRoute);

// What scrolls sideways must take the focus, or the keyboard could not scroll it.
const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
  }
});
document.querySelectorAll("pre, table, math, .output").forEach((part) => sizes.observe(part));

document.getElementById("forget")?.addEventListener("click", () => {
  if (!confirm("Forget your quiz answers in this browser?")) return;
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(ANSWER)) localStorage.removeItem(key);
  }
  location.reload();
});
