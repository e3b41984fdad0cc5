// The squares one leap from the knight, as marks for the board and as a list beside it.
//
// A walk has x and y, and for each square one verdict for each leap, smallest square first:
// c chosen, a legal, v visited, d shares a digit. The game hides them behind ?, not told.

import { boxAround } from "./board.js";
import { html } from "./dom.js";
import { compared, pieces, squareAt } from "./numbering.js";
import { BADGES } from "./paint.js";

const WORDS = { c: "chosen", a: "legal", v: "already visited", d: "shares", "?": "" };

export function candidates(walk, move) {
  const [x0, y0] = [walk.x[move], walk.y[move]];
  return walk.leaps
    .map(([dx, dy]) => ({ x: x0 + dx, y: y0 + dy, square: squareAt(x0 + dx, y0 + dy) }))
    .sort((a, b) => a.square - b.square)
    .map((mark, i) => ({ ...mark, verdict: walk.verdicts[move * walk.leaps.length + i] }));
}

// The box around some walks, and around the candidates at the end of each.
export function boxOfWalks(walks) {
  const ends = walks.flatMap((walk) => candidates(walk, walk.x.length - 1));
  return boxAround(...walks, { x: ends.map(({ x }) => x), y: ends.map(({ y }) => y) });
}

// A square below the base is one digit, and needs no translation unless it is a letter.
const inDecimal = (square, base) =>
  pieces(square, base).join("") !== String(square) && html("small", {}, `square ${square}`);

function row({ square, verdict }, here, base, pick) {
  const parts = compared(square, verdict === "d" && here, base);
  const shared = [...new Set(parts.filter(([, both]) => both).map(([digit]) => digit))];
  // With no role, a mark does not break the numeral in two for a screen reader.
  const numeral = parts.map(([piece, both]) =>
    both ? html("mark", { role: "none" }, piece) : piece,
  );
  // After a move, the second half of a double click would land on some other square.
  const onclick = pick && ((event) => event.detail < 2 && pick(square));
  return html(
    pick ? "button" : "p",
    { class: "kl-candidate", "data-verdict": verdict, "data-square": square, onclick },
    html("span", { class: "kl-badge", "aria-hidden": true }, BADGES[verdict]),
    html("span", { class: "kl-numeral" }, ...numeral),
    inDecimal(square, base),
    html("span", {}, `${WORDS[verdict]} ${shared.join(", ")}`.trim()),
  );
}

// A heading and a row for each mark. With `pick(square)`, the rows are buttons.
export function candidateList(marks, here, base, pick) {
  const written = `One leap from ${pieces(here, base).join("")} `;
  const heading = html("b", { class: "kl-heading" }, written, inDecimal(here, base));
  return [heading, ...marks.map((mark) => row(mark, here, base, pick))];
}
