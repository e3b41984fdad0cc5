// The keys of a slide show. Wherever the focus is, a press does the first of these that it can:
// works the widget in use, scrolls a tall slide, opens an answer or works a widget on the slide,
// or turns the slide.

import { fit, stops } from "./slide.js";

const STEPS = { PageDown: 1, PageUp: -1, ArrowRight: 1, ArrowLeft: -1, ArrowDown: 1, ArrowUp: -1 };
const USES_ARROWS =
  "input:not([type=checkbox]), select, textarea, [contenteditable], [role=slider]";
const USES_SPACE = `${USES_ARROWS}, input, button, summary, [role=button], .kl-player`;
const LABS_OWN = ".jp-Dialog, .lm-Menu, .jp-ModalCommandPalette, .jp-SideAreaWidget";
// A held-back output, or a folded answer. An output's own folds are hints and descriptions.
const ANSWERS = ".kl-output-later .jp-Cell-outputArea, .jp-RenderedMarkdown details";

// 1 for onward, -1 for back, or 0 for a key that is not the clicker's.
function stepOf({ key, target, shiftKey }) {
  if (key === " " && !target.closest(USES_SPACE)) return shiftKey ? -1 : 1;
  if (shiftKey || (key.startsWith("Arrow") && target.closest(USES_ARROWS))) return 0;
  return STEPS[key] ?? 0;
}

const shownCells = (notebook) => [...notebook.node.querySelectorAll(".jp-deck-mod-visible")];
const within = (cells, selector) => cells.flatMap((cell) => [...cell.querySelectorAll(selector)]);

// A widget that has something to show cancels the event: see widgets/static/notebook.js.
const offer = (widget, by) =>
  !widget.dispatchEvent(new CustomEvent("kl-clicker", { detail: by, cancelable: true }));

// Bring in more of a slide that is taller than the screen. Returns whether there was more.
function scroll(notebook, by) {
  const scroller = notebook.outerNode;
  const below = () => shownCells(notebook).at(-1)?.getBoundingClientRect().bottom - innerHeight;
  if (below() > 8) fit(notebook); // a quick press can come before a slide that grew is refitted
  const before = scroller.scrollTop;
  const hidden = by > 0 ? below() : before;
  if (hidden > 8) scroller.scrollTop += by * Math.min(hidden + 12, 0.85 * innerHeight);
  return scroller.scrollTop !== before;
}

// Open an answer going onward, or close it going back. Returns whether that changed it.
function unfold(answer, by) {
  const wasOpen = answer.hasAttribute("open");
  return answer.toggleAttribute("open", by > 0) !== wasOpen;
}

function turn(notebook, by) {
  const before = shownCells(notebook);
  const steps = stops(notebook);
  const next = steps[steps.findIndex((index) => index >= notebook.activeCellIndex) + by];
  if (next === undefined) return;
  notebook.activeCellIndex = next;
  notebook.mode = "command";
  notebook.activeCell.node.focus({ preventScroll: true });
  const arrived = shownCells(notebook).filter((cell) => !before.includes(cell));
  // Even after a rehearsal, a question arrives without its answer.
  if (by > 0) for (const answer of within(arrived, ANSWERS)) unfold(answer, -1);
  if (shownCells(notebook)[0] !== before[0]) notebook.outerNode.scrollTop = 0;
  else if (by > 0) scroll(notebook, by); // to a fragment that came in below the screen
}

async function press(notebook, by) {
  const parts = within(shownCells(notebook), `.kl, ${ANSWERS}`);
  const full = parts.find((part) => part.matches(".kl-full"));
  const inUse = full ?? parts.find((part) => part.matches(".kl-player:focus-within"));
  if (inUse && offer(inUse, by)) return;
  if (document.fullscreenElement === full) await document.exitFullscreen();
  else full?.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  // Going back undoes only the latest step: an earlier answer stays until its own turn.
  const earlier = stops(notebook).findLast((index) => index < notebook.activeCellIndex) ?? -1;
  const latest = (part) =>
    notebook.widgets.slice(earlier + 1).some(({ node }) => node.contains(part));
  const waiting = by > 0 ? parts : parts.filter(latest).reverse();
  const work = (part) => (part.matches(ANSWERS) ? unfold(part, by) : offer(part, by));
  if (scroll(notebook, by) || waiting.some((part) => part !== inUse && work(part))) return;
  turn(notebook, by);
}

// Run the slide's code and stay on the slide, where the room can see the result.
function run(app, notebook) {
  const isCode = (cell) => cell.model.type === "code" && cell.hasClass("jp-deck-mod-visible");
  const code = notebook.widgets.findLastIndex(isCode);
  if (notebook.mode === "command" && !isCode(notebook.activeCell) && code >= 0)
    notebook.activeCellIndex = code;
  for (const answer of within([notebook.activeCell.node], ANSWERS)) unfold(answer, 1);
  app.commands.execute("notebook:run-cell");
}

function activate(app) {
  let presses = Promise.resolve(); // one at a time, however fast they come

  // Keep the event from JupyterLab and do `action` instead, if a notebook is being presented.
  function take(event, action) {
    const panel = app.shell.currentWidget;
    if (!panel?.hasClass("jp-Deck") || !panel.content?.activeCell) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    presses = presses.then(() => action(panel.content)).catch(console.error);
  }

  function onkeydown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest(LABS_OWN)) return;
    const by = stepOf(event);
    if (by) take(event, (notebook) => press(notebook, by));
    else if (event.key === "Enter" && event.shiftKey) take(event, (notebook) => run(app, notebook));
  }

  // The deck's arrows, in the corner of the screen, are a clicker too.
  function onclick(event) {
    const arrow = event.target.closest?.(".jp-Deck-Remote [class*=jp-deck-mod-direction]");
    const by = arrow?.matches("[class*=-forward], [class*=-down]") ? 1 : -1;
    if (arrow) take(event, (notebook) => press(notebook, by));
  }

  addEventListener("keydown", onkeydown, true);
  addEventListener("click", onclick, true);
}

export default { id: "knightlib-lab:clicker", autoStart: true, activate };
