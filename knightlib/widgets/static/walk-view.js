// One walk with its candidates explained, or two walks side by side.
//
// A walk has x and y, and for each square one verdict for each leap, smallest square first:
// c chosen, a allowed, v visited, d shares a digit, ? not told.

import { Board, boardTools, boxAround } from "./board.js";
import { button, counted, grouped, html } from "./dom.js";
import { compared, pieces, squareAt } from "./numbering.js";
import { BADGES } from "./paint.js";

const WORDS = { c: "chosen", a: "allowed", v: "already visited", d: "shares", "?": "" };

function candidates(walk, move) {
  const [x0, y0] = [walk.x[move], walk.y[move]];
  return walk.leaps
    .map(([dx, dy]) => ({ x: x0 + dx, y: y0 + dy, square: squareAt(x0 + dx, y0 + dy) }))
    .sort((a, b) => a.square - b.square)
    .map((mark, i) => ({ ...mark, verdict: walk.verdicts[move * walk.leaps.length + i] }));
}

function explain(here, marks, base) {
  const name = (square) => {
    const written = pieces(square, base).join("");
    return written === String(square) ? written : `${square} (written ${written})`;
  };
  const count = (verdicts) => marks.filter((mark) => verdicts.includes(mark.verdict)).length;
  const [free, visited, sharing] = ["ca", "v", "d"].map(count);
  const chosen = marks.find((mark) => mark.verdict === "c");
  if (chosen) {
    const which = free === 1 ? "the only legal move" : `one of ${free} legal moves`;
    return `From square ${name(here)} the knight moves to ${name(chosen.square)}, ${which}.`;
  }
  if (free)
    return `Stopped on square ${name(here)}, not trapped: ${counted(free, "legal move")} left.`;
  const reasons = [
    visited && `${visited} ${visited === 1 ? "is" : "are"} already visited`,
    sharing && `${sharing} ${sharing === 1 ? "shares" : "share"} a digit with it`,
  ];
  const why = reasons.filter(Boolean).join(" and ");
  return `Trapped on square ${name(here)}. Of the ${marks.length} squares one leap away, ${why}.`;
}

// A square below the base is one digit, and needs no translation unless it is a letter.
const inDecimal = (square, base) =>
  pieces(square, base).join("") !== String(square) && html("small", {}, `square ${square}`);

function candidateRow({ square, verdict }, here, base, onclick) {
  const parts = compared(square, verdict === "d" && here, base);
  const shared = [...new Set(parts.filter(([, both]) => both).map(([digit]) => digit))];
  const numeral = parts.map(([piece, both]) => (both ? html("mark", {}, piece) : piece));
  const row = onclick ? ["button", { onclick: () => onclick(square) }] : ["div", {}];
  return html(
    row[0],
    { ...row[1], class: "kl-candidate", "data-verdict": verdict, "data-square": square },
    html("span", { class: "kl-badge", "aria-hidden": true }, BADGES[verdict]),
    html("span", { class: "kl-numeral" }, ...numeral),
    inDecimal(square, base),
    html("span", {}, `${WORDS[verdict]} ${shared.join(", ")}`.trim()),
  );
}

export function walkView(scene, player) {
  const { walks } = scene;
  const alone = walks.length === 1;
  const onclick = scene.game ? player.click : null;
  const traps = walks.map((walk) => candidates(walk, walk.x.length - 1));
  const around = (marks) => ({ x: marks.map(({ x }) => x), y: marks.map(({ y }) => y) });
  const box = boxAround(...walks, ...traps.map(around));
  const boards = walks.map((walk) => {
    const reach = Math.max(...walk.leaps.flat());
    const board = new Board({ box, reach, onclick, mode: scene.whole ? "whole" : "follow" });
    if (scene.game) board.camera = player.settings.camera ??= board.camera; // steady between moves
    return board;
  });
  const list = html("div", { class: "kl-candidates" });
  const panes = walks.map((walk, i) =>
    html("div", { class: "kl-pane" }, html("b", { class: "kl-heading" }, walk.title), boards[i].el),
  );
  const key = html(
    "span",
    { class: "kl-key" },
    html("i", { class: "kl-start" }),
    "start",
    html("i", { class: "kl-end" }),
    "end",
    html("i", { class: "kl-ramp" }),
    "early to late",
  );
  const parting =
    scene.parting &&
    button("Where they part", "Where they part", () => {
      player.go(scene.parting - 1);
      for (const board of boards) board.steer("follow", { cell: 0 });
    });

  function show(position, glide) {
    const sentences = walks.map((walk, i) => {
      const span = walk.x.length - 1;
      const upto = Math.min(position, span);
      const [here, base] = [squareAt(walk.x[upto], walk.y[upto]), walk.base ?? 10];
      const marks = candidates(walk, upto);
      const sentence = scene.game ?? explain(here, marks, base);
      const labels = player.settings.decimal ? 10 : base;
      const ended =
        upto === span && !marks.some((mark) => scene.game && "a?".includes(mark.verdict));
      const frame = {
        path: walk,
        upto,
        span,
        marks,
        ended,
        base: labels,
        highlight: labels === base,
      };
      boards[i].show(frame, sentence, glide);
      if (alone) {
        const focused = [...list.children].includes(document.activeElement);
        const written = html("span", {}, `One leap from ${pieces(here, base).join("")}`);
        const heading = html("b", { class: "kl-heading" }, written, " ", inDecimal(here, base));
        list.replaceChildren(heading, ...marks.map((m) => candidateRow(m, here, base, onclick)));
        if (focused) list.children[1].focus();
      }
      return alone ? sentence : `${walk.name}: ${sentence}`;
    });
    const counter = `Move ${grouped(position)} of ${grouped(scene.length)}`;
    const opening = position === scene.length && scene.verdict;
    return { counter, sentence: opening || sentences.join("\n") };
  }

  return {
    el: html("div", { class: "kl-stage" }, ...panes, alone && list),
    tools: [...boardTools(boards, walks[0].base, player.settings, player.redraw), parting, key],
    show,
    boards,
  };
}
