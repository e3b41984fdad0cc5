// A flood fill, one wave of moves at a time. `scene.tiles` is sorted by wave.

import { Board, boardTools } from "./board.js";
import { html } from "./dom.js";
import { squareAt } from "./numbering.js";

export function floodView(scene, player) {
  const board = new Board({ box: scene.box, mode: "whole" });
  const heading = html("b", { class: "kl-heading" }, scene.title);
  const key = html(
    "span",
    { class: "kl-key", "aria-hidden": true },
    html("i", { class: "kl-start" }),
    "newest wave",
    html("i", { class: "kl-ramp" }),
    "early to late",
    scene.shade && html("i", { class: "kl-shade" }),
    scene.shade && "begins with 1",
  );

  // Where the water has got to, for a reader who cannot see it.
  function front(wave) {
    const { x, y, order } = scene.tiles;
    const squares = order.flatMap((each, i) => (each === wave ? [squareAt(x[i], y[i])] : []));
    const largest = squares.sort((a, b) => b - a).slice(0, 5);
    return largest.length > 0 && `The largest in this wave: ${largest.join(", ")}.`;
  }

  function show(position) {
    const tiles = { ...scene.tiles, upto: position, span: scene.length };
    const sentence = scene.notes[position];
    const base = player.settings.decimal ? 10 : scene.base;
    board.show({ tiles, base, shade: scene.shade }, sentence);
    return { counter: `Wave ${position} of ${scene.length}`, unseen: front(position), sentence };
  }

  const tools = boardTools([board], scene.base, player.settings, player.redraw);
  tools.splice(3, 1); // there is no knight to follow
  return {
    el: html("div", { class: "kl-stage" }, html("div", { class: "kl-pane" }, heading, board.el)),
    tools: [...tools, key],
    show,
    boards: [board],
  };
}
