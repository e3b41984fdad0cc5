// A board of rows and columns, with pieces on it.

import { html, svg } from "./dom.js";
import { isShortcut } from "./notebook.js";

const CROWN = "M18 78L9 30L31 52L37 20L50 48L63 20L69 52L91 30L82 78ZM18 83H82V91H18Z";
const CELLS = {
  ".": { name: "Open", look: "kl-open" },
  "+": { name: "Open", look: "kl-dark" },
  "#": { name: "Wall", look: "kl-wall" },
  S: { name: "Start", look: "kl-open", letter: true },
  E: { name: "Exit", look: "kl-open", letter: true },
};
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const centre = ([row, column]) => ({ cx: column + 0.5, cy: row + 0.5 });
const inWords = (cells) => cells.map(([row, column]) => `(${row}, ${column})`).join(", ") || "none";
const text = (row, column, content, name) =>
  svg("text", { x: column + 0.5, y: row + 0.5, class: name, "aria-hidden": true }, content);

// How a path of cells is drawn, and told.
const PIECES = {
  queen: {
    noun: "Queens",
    draw: (path, name) =>
      path.map(([row, column]) =>
        svg("path", { d: CROWN, class: name, transform: `translate(${column} ${row}) scale(.01)` }),
      ),
  },
  runner: {
    noun: "The path",
    draw(path, name) {
      const points = path.map(([row, column]) => `${column + 0.5},${row + 0.5}`).join(" ");
      const runner = path
        .slice(-1)
        .map((cell) => svg("circle", { ...centre(cell), r: 0.33, class: name }));
      return [svg("polyline", { points, class: name }), ...runner];
    },
  },
};

function cellAt(row, column, mark, editable) {
  const { name, look, letter } = CELLS[mark];
  const place = { x: column, y: row, width: 1, height: 1, "data-cell": `${row},${column}` };
  const control = editable && {
    role: "button",
    tabindex: row + column === 0 ? 0 : -1,
    "aria-label": `${name}: row ${row}, column ${column}`,
    "aria-disabled": letter,
  };
  return svg("rect", { ...place, class: look, ...control });
}

// The whole board is one stop for Tab, and the arrow keys move among its cells.
function makeEditable(el, pick) {
  const cellOf = (target) => target.dataset.cell?.split(",").map(Number);
  el.addEventListener("focusin", ({ target }) => {
    el.querySelector("[tabindex='0']").setAttribute("tabindex", -1);
    target.setAttribute("tabindex", 0);
  });
  el.addEventListener("click", ({ target, detail }) => {
    if (!cellOf(target)) return;
    // After a click of the mouse, the arrows go on stepping the player.
    if (detail) el.closest(".kl-player").focus({ preventScroll: true });
    pick(cellOf(target));
  });
  el.addEventListener("keydown", (event) => {
    if (event.shiftKey || isShortcut(event)) return;
    const [row, column] = cellOf(event.target);
    if (event.key in ARROWS) {
      const [down, right] = ARROWS[event.key];
      el.querySelector(`[data-cell="${row + down},${column + right}"]`)?.focus();
    } else if ([" ", "Enter"].includes(event.key)) pick([row, column]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}

// `rows` is the board as text, in the marks of CELLS. `bare` leaves out the numbers of the axes.
export function grid({ rows, piece }, { onclick, bare } = {}) {
  const [height, width] = [rows.length, rows[0].length];
  const marks = rows.flatMap((line, row) => [...line].map((mark, column) => [row, column, mark]));
  const lettered = marks.filter(([, , mark]) => CELLS[mark].letter);
  const axes = [
    ...rows.map((_, row) => text(row, -0.85, String(row), "kl-axis")),
    ...[...rows[0]].map((_, column) => text(-0.8, column, String(column), "kl-axis")),
  ];
  const pieces = svg("g", { class: "kl-pieces" });
  const [left, top] = bare ? [0.1, 0.1] : [0.7, 0.6];
  const picture = svg(
    "svg",
    {
      viewBox: `${-left} ${-top} ${width + left + 0.1} ${height + top + 0.1}`,
      role: onclick ? "group" : "img",
    },
    ...marks.map((cell) => cellAt(...cell, onclick)),
    ...(bare ? [] : axes),
    pieces,
    ...lettered.map(([row, column, mark]) => text(row, column, mark, "kl-letter")),
  );
  const setting = [
    `A board of ${height} rows and ${width} columns.`,
    ...lettered.map(([row, column, mark]) => `${CELLS[mark].name}: row ${row}, column ${column}.`),
  ];

  // All are lists of [row, column]. `faults` are the cells of the path that break a rule.
  function show({ path, crosses = [], faults = [], solved }) {
    const cross = ([row, column]) =>
      svg("path", { d: `M${column + 0.3} ${row + 0.3}l.4 .4m0 -.4l-.4 .4`, class: "kl-cross" });
    pieces.replaceChildren(
      ...crosses.map(cross),
      ...PIECES[piece].draw(path, solved ? "kl-piece kl-solved" : "kl-piece"),
      ...faults.map((cell) => svg("circle", { ...centre(cell), r: 0.46, class: "kl-cross" })),
    );
    const told = [`${PIECES[piece].noun}, as (row, column): ${inWords(path)}.`];
    if (crosses.length) told.push(`Crossed out: ${inWords(crosses)}.`);
    if (faults.length) told.push(`Against the rule: ${inWords(faults)}.`);
    picture.setAttribute("aria-label", [...setting, ...told].join(" "));
  }

  const el = html("div", { class: "kl-grid" }, picture);
  if (onclick) makeEditable(el, onclick);
  return { el, show };
}
