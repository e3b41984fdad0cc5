// Living inside a notebook: sharing its keys, answering its clicker, and outliving its kernel.

import { html } from "./dom.js";

export const RESTARTED = "Python has restarted since this was made. Run the cell again.";

// Plain keys stay inside `root`, where JupyterLab would take D D as "delete this cell".
// Ctrl+S, Shift+Enter and the like go on to it. Returns the function that stops this.
export function keepKeys(root) {
  const sort = (event) => root.toggleAttribute("data-lm-suppress-shortcuts", !isShortcut(event));
  addEventListener("keydown", sort, true); // before JupyterLab looks
  return () => removeEventListener("keydown", sort, true);
}

export const isShortcut = (event) =>
  event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Enter");

// A slide show offers each press of the clicker to the widgets on its slide (see clicker.js).
// `press(by)` gets 1 or -1, and returns whether it had something to show.
export function onClicker(root, press) {
  root.addEventListener("kl-clicker", (event) => press(event.detail) && event.preventDefault());
}

// Send Python a message, and say whether its kernel is still there to get it.
export function sent(model, message = {}) {
  try {
    model.send(message);
    return true;
  } catch {
    return false;
  }
}

// A warning for the top of a panel's display. The controls above it are ipywidgets' own, and
// move happily with no kernel behind them.
export function restartWarning(model, el) {
  const warning = html("p", { class: "kl kl-warning", role: "alert" });
  function check({ target }) {
    const isControl = target.closest?.(".kl-panel") === el.parentElement && !el.contains(target);
    if (isControl) warning.textContent = sent(model) ? "" : RESTARTED;
  }
  const events = ["change", "pointerup", "keyup"];
  for (const name of events) addEventListener(name, check, true);
  el.append(warning);
  return () => events.forEach((name) => removeEventListener(name, check, true));
}
