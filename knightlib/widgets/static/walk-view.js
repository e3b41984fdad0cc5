// One walk with its candidates explained, or two walks side by side.

import { Board, boardTools } from "./board.js";
import { boxOfWalks, candidateList, candidates } from "./candidates.js";
import { button, counted, grouped, html } from "./dom.js";
import { pieces, squareAt } from "./numbering.js";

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

export const walkPane = (walk, board) =>
  html("div", { class: "kl-pane" }, html("b", { class: "kl-heading" }, walk.title), board.el);

export function walkKey() {
  const entries = { "kl-start": "start", "kl-end": "end", "kl-ramp": "early to late" };
  const parts = Object.entries(entries).map(([name, words]) => [html("i", { class: name }), words]);
  return html("span", { class: "kl-key", "aria-hidden": true }, ...parts.flat());
}

export function walkView(scene, player) {
  const { walks } = scene;
  const alone = walks.length === 1;
  const [box, mode] = [boxOfWalks(walks), scene.whole ? "whole" : "follow"];
  const boards = walks.map(
    ({ leaps }) => new Board({ box, mode, reach: Math.max(...leaps.flat()) }),
  );
  const panes = walks.map((walk, i) => walkPane(walk, boards[i]));
  const list = html("div", { class: "kl-candidates" });

  function goToParting() {
    player.go(scene.parting - 1);
    for (const board of boards) board.steer("follow", { cell: 0 });
  }

  function show(position, glide) {
    const sentences = walks.map((walk, i) => {
      const span = walk.x.length - 1;
      const upto = Math.min(position, span);
      const [here, base] = [squareAt(walk.x[upto], walk.y[upto]), walk.base ?? 10];
      const marks = candidates(walk, upto);
      const sentence = explain(here, marks, base);
      const labels = player.settings.decimal ? 10 : base;
      const frame = { path: walk, upto, span, marks, ended: upto === span };
      boards[i].show({ ...frame, base: labels, highlight: labels === base }, sentence, glide);
      if (alone) list.replaceChildren(...candidateList(marks, here, base));
      return alone ? sentence : `${walk.name}: ${sentence}`;
    });
    const counter = `Move ${grouped(position)} of ${grouped(scene.length)}`;
    const verdict = position === scene.length && scene.verdict;
    // Another base starts at one of the ends, and brings new titles.
    const titles = walks.map(({ title }) => `${title}.`).join(" ");
    const unseen = [0, scene.length].includes(position) && titles;
    return { counter, unseen, sentence: verdict || sentences.join("\n") };
  }

  return {
    el: html("div", { class: "kl-stage" }, ...panes, alone && list),
    tools: [
      ...boardTools(boards, walks[0].base, player.settings, player.redraw),
      scene.parting && button("Where they part", "Where they part", goToParting),
      walkKey(),
    ],
    show,
    boards,
  };
}
