// What jupyterlab-deck leaves undone on a slide: this numbers it, applies its cells' tags, sizes its
// type, picture or player to fill the screen, and never rests on a cell that the show hides.

const TAGS = ["exercise", "output-later", "show-code"]; // custom.css styles each as kl-<tag>
const ROOMS = { most: 620, least: 300, step: 10 }; // heights on a screen of 1280 by 720
const LARGE_TYPES = [1.18, 1.09]; // for a slide with room to spare
const SMALL_TYPE = 0.9; // the last resort, before the slide scrolls
const SCROLLERS = ".cm-scroller, .jp-OutputArea-output, .jp-RenderedMarkdown, pre";

const kindOf = (cell) => cell.model.getMetadata("slideshow")?.slide_type ?? "";
const inShow = (cell) => ["slide", "subslide", "fragment", ""].includes(kindOf(cell));

// The last cell of each step of the show, by index. A cell of no type comes with the one before.
export function stops(notebook) {
  const cells = notebook.widgets.filter(inShow);
  return cells
    .filter((_, place) => place === cells.length - 1 || kindOf(cells[place + 1]))
    .map((cell) => notebook.widgets.indexOf(cell));
}

// Try the sizes from the largest down, and keep the first at which the slide fits.
export function fit(notebook) {
  const cells = [...notebook.node.querySelectorAll(".jp-deck-mod-onscreen")];
  const within = (selector) => cells.flatMap((cell) => [...cell.querySelectorAll(selector)]);
  const scrolls = (part) => part.scrollWidth > part.clientWidth + 1;
  function fits(type, room) {
    for (const { style } of cells) {
      style.setProperty("--kl-type", type);
      style.setProperty("--kl-room", room);
    }
    const bottom = cells.at(-1).getBoundingClientRect().bottom + notebook.outerNode.scrollTop;
    return bottom <= innerHeight - 8 && (type === 1 || !within(SCROLLERS).some(scrolls));
  }
  if (!cells.length) return;
  // A slide that may grow keeps the usual type, which then has no need to jump.
  if (!within("details, .kl").length && LARGE_TYPES.some((type) => fits(type, ROOMS.most))) return;
  for (let room = ROOMS.most; room >= ROOMS.least; room -= ROOMS.step) if (fits(1, room)) return;
  fits(SMALL_TYPE, ROOMS.least);
}

function arrange(panel) {
  if (!panel.hasClass("jp-Deck")) return;
  const notebook = panel.content;
  if (notebook.activeCell && !inShow(notebook.activeCell)) {
    const before = stops(notebook).findLast((index) => index < notebook.activeCellIndex);
    notebook.activeCellIndex = before ?? stops(notebook)[0] ?? notebook.activeCellIndex;
  }
  for (const cell of notebook.widgets) {
    const tags = cell.model.getMetadata("tags") ?? [];
    for (const tag of TAGS) cell.toggleClass(`kl-${tag}`, tags.includes(tag));
  }
  const soFar = notebook.widgets.slice(0, notebook.activeCellIndex + 1);
  panel.node.dataset.slide = soFar.filter((cell) => kindOf(cell).endsWith("slide")).length;
  requestAnimationFrame(() => fit(notebook)); // by then the deck has chosen the cells
}

function activate(app) {
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel) {
      const resizing = new ResizeObserver(() => requestAnimationFrame(() => arrange(panel)));
      resizing.observe(panel.node);
      resizing.observe(panel.content.viewportNode);
      panel.content.activeCellChanged.connect(() => arrange(panel));
      panel.disposed.connect(() => resizing.disconnect());
    },
  });
}

export default { id: "knightlib-lab:slide", autoStart: true, activate };
