// The boards that a puzzle may ask for. Each shows one path, or at the end the winning paths.
//
// A board is made from the puzzle's `layout`, and from `paths`, a tree with parent, place and
// places, and with label(node) and illegal(node). It has el, show(node, extras) and
// showWinners(nodes), and perhaps tools, canvases and a label(node) of its own.

import { Board, boardTools, boxAround } from "./board.js";
import { counted, html } from "./dom.js";
import { grid } from "./grid.js";
import { pieces, squareAt } from "./numbering.js";
import { branchTo } from "./tree-layout.js";

const MOST_WINNERS = 8;

const placeOf = (paths, node) => paths.places[paths.place[node]];
const placesOf = (paths, nodes) => nodes.map((node) => placeOf(paths, node)).filter(Boolean);

function gallery(count, items) {
  const which = count > items.length ? `The first ${items.length} of ` : "";
  const title = html("div", { class: "kl-title" }, which + counted(count, "solution"));
  const columns = `--columns: ${items.length > 4 ? Math.ceil(items.length / 2) : items.length}`;
  return [title, html("div", { class: "kl-gallery", style: columns }, ...items)];
}

function gridBoard(layout, paths, player) {
  const main = grid(layout, { onclick: layout.editable ? player.click : null });
  const el = html("div", { class: "kl-figure" }, main.el);

  function show(node, { tried = () => [], solved } = {}) {
    const branch = branchTo(paths.parent, node);
    const nearby = (each) => layout.crosses === "all" || paths.parent[each] === node;
    if (el.firstChild !== main.el) el.replaceChildren(main.el);
    main.show({
      path: placesOf(paths, branch),
      crosses: placesOf(paths, tried().filter(nearby)),
      faults: placesOf(paths, branch.filter(paths.illegal)),
      solved,
    });
  }

  function showWinners(nodes) {
    if (nodes.length === 1) return show(nodes[0], { solved: true });
    const boards = nodes.slice(0, MOST_WINNERS).map((node) => {
      const small = grid(layout, { bare: true });
      small.show({ path: placesOf(paths, branchTo(paths.parent, node)), solved: true });
      return small.el;
    });
    el.replaceChildren(...gallery(nodes.length, boards));
  }

  return { el, show, showWinners };
}

function spiralBoard(layout, paths, player) {
  const split = (places) => ({ x: places.map(([x]) => x), y: places.map(([, y]) => y) });
  const board = new Board({ box: boxAround(split(paths.places)), mode: "follow", close: 29 });
  const base = () => (player.settings.decimal ? 10 : layout.base);
  const span = branchTo(paths.parent, paths.winners.at(-1) ?? 0).length;
  let atEnd = false;

  function show(node, { leftover = [], undone, glide, secret, end = false } = {}) {
    if (end !== atEnd) board.steer(end ? "whole" : "follow", { cell: 0 });
    atEnd = end;
    const branch = branchTo(paths.parent, Math.max(node, 0));
    const refused = [...branch.filter(paths.illegal), ...(undone >= 0 ? [undone] : [])];
    const mark = (verdict, [x, y]) => ({ x, y, square: squareAt(x, y), verdict });
    const marks = [
      ...placesOf(paths, refused).map((place) => mark("d", place)),
      ...leftover.map((place) => mark("v", place)),
    ];
    const path = split(placesOf(paths, branch));
    const longest = Math.max(secret ? 0 : span, branch.length); // the colours run over this many
    const frame = { path, upto: branch.length - 1, span: longest, marks };
    const squares = placesOf(paths, branch.slice(-60)).map((place) => squareAt(...place));
    const told = `A walk of ${counted(branch.length - 1, "move")}, ending ${squares.join(", ")}.`;
    board.show({ ...frame, base: base() }, told, glide);
  }

  return {
    el: html("div", { class: "kl-figure" }, board.el),
    show,
    showWinners: (nodes) => show(nodes.at(-1), { end: true }),
    label: (node) => pieces(squareAt(...placeOf(paths, node)), base()).join(""),
    tools: boardTools([board], layout.base, player.settings, player.redraw),
    canvases: [board],
  };
}

// For a search with no board: the choices themselves, in a row.
function choicesBoard(layout, paths) {
  const el = html("div", { class: "kl-figure kl-choices", role: "group", tabindex: 0 });
  el.setAttribute("aria-label", "The choices");
  const row = (node, solved) => {
    const labels = branchTo(paths.parent, node).slice(1).map(paths.label);
    const chips = labels.slice(-100).map((label) => html("span", {}, label));
    const name = solved ? "kl-chips kl-solved" : "kl-chips";
    return html(
      "div",
      { class: name },
      labels.length > 100 && "…",
      ...chips,
      !chips.length && "none",
    );
  };
  const title = (text) => html("div", { class: "kl-title" }, text);

  function show(node, { solved, best = -1 } = {}) {
    const record = best >= 0 ? [title("The best so far"), row(best, true)] : [];
    el.replaceChildren(title("Choices made"), row(node, solved), ...record);
  }

  function showWinners(nodes, { best = -1 } = {}) {
    const rows = nodes.slice(0, 100).map((node) => row(node, true));
    const heading = best >= 0 ? title("The best found") : gallery(nodes.length, rows)[0];
    el.replaceChildren(heading, ...rows);
  }

  return { el, show, showWinners };
}

const BOARDS = { grid: gridBoard, spiral: spiralBoard, choices: choicesBoard };

export function puzzleBoard(layout, paths, player) {
  return { tools: [], canvases: [], ...BOARDS[layout.view](layout, paths, player) };
}
