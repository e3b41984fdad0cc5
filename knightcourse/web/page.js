// Runs the notebook's widgets on a page with no Python behind it.
const scripts = JSON.parse(document.getElementById("scripts").textContent);
const ANSWER = "knightlib:answer:"; // one entry a question, so two open pages lose nothing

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

function savedAnswers() {
  const answers = {};
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(ANSWER))) {
    try {
      const answer = JSON.parse(localStorage.getItem(key));
      if (Array.isArray(answer.tries)) answers[key.slice(ANSWER.length)] = answer;
    } catch {
      // A damaged entry is a question not yet answered.
    }
  }
  return answers;
}

function keepAnswers(model) {
  const orWarn = (action) => () => {
    try {
      action();
    } catch {
      model.set("warning", "This browser is not saving your answers. They last until you leave.");
    }
  };
  const load = orWarn(() => model.set("answers", savedAnswers()));
  model.save_changes = orWarn(() => {
    for (const [id, answer] of Object.entries(model.get("answers"))) {
      localStorage.setItem(ANSWER + id, JSON.stringify(answer));
    }
  });
  load();
  addEventListener("storage", load); // another tab
  addEventListener("pageshow", load); // the Back button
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
  if ("answers" in traits) keepAnswers(model);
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
