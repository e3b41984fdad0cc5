// Be the knight. Each click goes to Python, which answers with a new scene.

import { Board, boardTools } from "./board.js";
import { boxOfWalks, candidateList, candidates } from "./candidates.js";
import { button, html } from "./dom.js";
import { squareAt } from "./numbering.js";
import { walkKey, walkPane } from "./walk-view.js";

export function gameView(scene, player) {
  const { walk, length: moves } = scene;
  const [here, base] = [squareAt(walk.x[moves], walk.y[moves]), walk.base ?? 10];
  const judged = candidates(walk, moves);
  const marks = scene.told ? judged : judged.map((mark) => ({ ...mark, verdict: "?" }));
  const ended = !judged.some(({ verdict }) => verdict === "a");

  const board = new Board({ box: boxOfWalks([walk]), mode: "follow", onclick: player.click });
  player.settings.camera ??= board.camera; // the same from move to move, so the board is steady
  board.camera = player.settings.camera;
  const rows = candidateList(marks, here, base, player.click);
  const list = html("div", { class: "kl-candidates" }, ...rows);

  function show() {
    const labels = player.settings.decimal ? 10 : base;
    const frame = { path: walk, upto: moves, span: moves, marks, ended };
    board.show({ ...frame, base: labels, highlight: labels === base }, scene.sentence);
    return { counter: "", unseen: walk.title, sentence: scene.sentence };
  }

  return {
    el: html("div", { class: "kl-stage" }, walkPane(walk, board), list),
    tools: [
      button("Undo", "Undo", () => player.click("undo")),
      button("Start again", "Start again", () => player.click("start again")),
      ...boardTools([board], walk.base, player.settings, player.redraw),
      walkKey(),
    ],
    show,
    boards: [board],
    timeless: true,
  };
}
