// Living inside a notebook: sharing its keys, answering its clicker, and outliving its kernel.

import { html } from "./dom.js";

export const RESTARTED = "Python has restarted since this was made. Run the cell again.";

// Plain keys stay inside `root`, where JupyterLab would take D D as "delete this cell".
// Ctrl+S, Shift+Enter and the like go on to it. Returns the function that stops this.
export function keepKeys(root) {
  function sort(event) {
    keepUndo(event);
    if (!root.contains(event.target)) return;
    event.target.toggleAttribute("data-lm-suppress-shortcuts", !isShortcut(event));
  }
  addEventListener("keydown", sort, true); // before JupyterLab looks
  return () => removeEventListener("keydown", sort, true);
}

// From an output, JupyterLab would undo or redo the cell's code, which may be out of sight.
// 89 and 90 are Y and Z in any alphabet.
function keepUndo(event) {
  const undoes = (event.ctrlKey || event.metaKey) && [89, 90].includes(event.keyCode);
  if (!undoes || !event.target.closest?.(".jp-OutputArea")) return;
  event.stopPropagation();
  event.preventDefault(); // the browser's own undo would also find the code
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

// Mends four faults of the ipywidgets controls above a panel's display `el`. They move happily
// with no kernel behind them, their boxes swallow Ctrl+S, they pass on Ctrl+Z, and their sliders
// have no name. Returns the function that stops this.
export function mindControls(model, el) {
  const warning = html("p", { class: "kl kl-warning", role: "alert" });
  el.append(warning);
  const isControl = (target) =>
    el.parentElement &&
    target.parentElement?.closest(".kl-panel") === el.parentElement &&
    !el.contains(target);

  function check({ target }) {
    if (isControl(target)) warning.textContent = sent(model) ? "" : RESTARTED;
  }

  function passOnSave(event) {
    if (!(event.ctrlKey || event.metaKey) || event.key !== "s" || !isControl(event.target)) return;
    event.stopPropagation();
    event.preventDefault();
    el.parentElement.dispatchEvent(new KeyboardEvent("keydown", event));
  }

  const listeners = [
    ["change", check],
    ["pointerup", check],
    ["keyup", check],
    ["keydown", passOnSave],
    ["keydown", (event) => keepUndo(event)], // a function of its own, to be removed alone
  ];
  for (const [name, listener] of listeners) addEventListener(name, listener, true);

  const arrival = new ResizeObserver(() => {
    for (const slider of el.closest(".kl-panel")?.querySelectorAll(".widget-slider") ?? []) {
      const name = slider.querySelector("label").textContent;
      slider.querySelector("[role=slider]")?.setAttribute("aria-label", name);
    }
  });
  arrival.observe(el);
  return () => {
    arrival.disconnect();
    for (const [name, listener] of listeners) removeEventListener(name, listener, true);
  };
}
