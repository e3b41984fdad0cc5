// The keys of a slide show. Wherever the focus is, a press does the first of these that it can:
// works the widget in use, scrolls a tall slide, works a widget on the slide, or turns the slide.

const STEPS = { PageDown: 1, PageUp: -1, ArrowRight: 1, ArrowLeft: -1, ArrowDown: 1, ArrowUp: -1 };
const USES_ARROWS =
  "input:not([type=checkbox]), select, textarea, [contenteditable], [role=slider]";
const USES_SPACE = `${USES_ARROWS}, input, button, summary, [role=button], .kl-player`;
const LABS_OWN = ".jp-Dialog, .lm-Menu, .jp-ModalCommandPalette, .jp-SideAreaWidget";
const DIRECTIONS = {
  1: { direction: "down", alternate: "forward" },
  "-1": { direction: "up", alternate: "back" },
};

// 1 for onward, -1 for back, or 0 for a key that is not the clicker's.
function stepOf({ key, target, shiftKey }) {
  if (key === " " && !target.closest(USES_SPACE)) return shiftKey ? -1 : 1;
  if (shiftKey || (key.startsWith("Arrow") && target.closest(USES_ARROWS))) return 0;
  return STEPS[key] ?? 0;
}

const shownCells = (notebook) => [...notebook.node.querySelectorAll(".jp-deck-mod-visible")];
const scrollerOf = (notebook) => notebook.node.querySelector(".jp-WindowedPanel-outer");

// A widget that has something to show cancels the event: see widgets/static/notebook.js.
const offer = (widget, by) =>
  !widget.dispatchEvent(new CustomEvent("kl-clicker", { detail: by, cancelable: true }));

// Bring in more of a slide that is taller than the screen. Returns whether there was more.
function scroll(notebook, by) {
  const scroller = scrollerOf(notebook);
  const before = scroller.scrollTop;
  const below = shownCells(notebook).at(-1)?.getBoundingClientRect().bottom - innerHeight;
  const hidden = by > 0 ? below : before;
  if (hidden > 8) scroller.scrollTop += by * Math.min(hidden + 12, 0.85 * innerHeight);
  return scroller.scrollTop !== before;
}

// The deck stops at every cell, even one that came on screen with the cell before it.
async function turn(app, notebook, by) {
  const look = () =>
    shownCells(notebook).map((cell) => notebook.widgets.findIndex(({ node }) => node === cell));
  const before = look();
  let index;
  do {
    index = notebook.activeCellIndex;
    await app.commands.execute("deck:go", DIRECTIONS[by]);
  } while (notebook.activeCellIndex !== index && String(look()) === String(before));
  notebook.mode = "command";
  notebook.activeCell.node.focus({ preventScroll: true });
  if (look()[0] !== before[0]) scrollerOf(notebook).scrollTop = 0;
  else if (by > 0) scroll(notebook, by); // to a fragment that came in below the screen
}

async function press(app, notebook, by) {
  const widgets = shownCells(notebook).flatMap((cell) => [...cell.querySelectorAll(".kl")]);
  const full = widgets.find((widget) => widget.matches(".kl-full"));
  const inUse = full ?? widgets.find((widget) => widget.matches(".kl-player:focus-within"));
  if (inUse && offer(inUse, by)) return;
  if (document.fullscreenElement === full) await document.exitFullscreen();
  else full?.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  if (scroll(notebook, by) || widgets.some((widget) => widget !== inUse && offer(widget, by)))
    return;
  await turn(app, notebook, by);
}

function activate(app) {
  let presses = Promise.resolve(); // one at a time, however fast they come
  function onkeydown(event) {
    const panel = app.shell.currentWidget;
    const presenting = panel?.hasClass("jp-Deck") && panel.content?.activeCell;
    if (!presenting || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.closest(LABS_OWN)) return;
    const by = stepOf(event);
    const strayRun = event.key === "Enter" && event.shiftKey && !event.target.closest(".jp-Cell");
    if (!by && !strayRun) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (strayRun) app.commands.execute("notebook:run-cell-and-select-next");
    else presses = presses.then(() => press(app, panel.content, by)).catch(console.error);
  }
  addEventListener("keydown", onkeydown, true);
}

export default { id: "knightlib-lab:clicker", autoStart: true, activate };
