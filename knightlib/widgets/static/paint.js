// Paints one frame of the spiral board on a canvas.
//
// A frame has: base; path {x, y} and upto, the last index on show; span, the index at which the
// colours end; and optionally ended, marks [{x, y, square, verdict}], tiles {x, y, order, upto,
// span} and shade [[low, high]], ranges of squares to draw as wall.

import { boxesUpTo, compared, squareAt } from "./numbering.js";

const KNIGHT = new Path2D(
  "M24 92H82C85 60 80 23 49 16L45 3L36 17C26 24 20 38 10 54C9 61 16 67 23 63" +
    "C29 56 38 57 47 47C47 63 26 70 24 92Z",
);
export const BADGES = { c: "★", a: "✓", v: "•", d: "✕", "?": "" };
const SHADES = 48;

// Lightness changes steadily along a ramp, so the order shows without colour too.
const RAMPS = {
  light: [
    [72, 28, 120],
    [49, 104, 160],
    [26, 156, 140],
    [150, 190, 30],
  ],
  dark: [
    [132, 104, 232],
    [70, 156, 232],
    [60, 208, 168],
    [244, 232, 90],
  ],
};

export function ramp(fraction, dark) {
  const stops = RAMPS[dark ? "dark" : "light"];
  const along = Math.min(fraction, 0.999) * (stops.length - 1);
  const [from, to] = stops.slice(Math.floor(along));
  return `rgb(${from.map((value, i) => Math.round(value + (to[i] - value) * (along % 1)))})`;
}

// `view` has width, height, the camera's x, y and cell size, zoom (for large type), the theme's
// colours, and where the knight is drawn.
export function paint(pen, view, frame) {
  const { width, height, cell, colours, zoom } = view;
  const px = (x) => width / 2 + (x - view.x) * cell;
  const py = (y) => height / 2 - (y - view.y) * cell;
  const near = (x, y, margin) =>
    Math.abs(x - view.x) * cell < width / 2 + margin &&
    Math.abs(y - view.y) * cell < height / 2 + margin;
  const cells = [];
  if (cell >= 3) {
    const [across, up] = [Math.ceil(width / 2 / cell), Math.ceil(height / 2 / cell)];
    for (let x = Math.floor(view.x) - across; x <= view.x + across + 1; x++)
      for (let y = Math.floor(view.y) - up; y <= view.y + up + 1; y++) cells.push([x, y]);
  }
  const { path, upto, base, tiles } = frame;
  const shades = Array.from({ length: SHADES }, (_, i) => ramp(i / (SHADES - 1), colours.dark));
  const shadeOf = (i, span) => shades[Math.round((i / Math.max(span, 1)) * (SHADES - 1))];
  const largest = Math.max(...[cells[0], cells.at(-1)].map((c) => (c ? squareAt(...c) : 1)));
  const letters = compared(largest, null, base)
    .map(([piece]) => piece)
    .join("").length;
  const type = Math.min(cell * 0.36, (cell * 1.25) / letters);
  const numbered = type >= 7.5;
  const font = (size, weight = 500) => (pen.font = `${weight} ${size}px system-ui, sans-serif`);

  function tile(x, y, size, radius = 0.18) {
    pen.beginPath();
    pen.roundRect(px(x) - size / 2, py(y) - size / 2, size, size, size * radius);
  }
  function outline(colour, thickness, dashes = []) {
    pen.strokeStyle = colour;
    pen.lineWidth = thickness * zoom;
    pen.setLineDash(dashes);
    pen.stroke();
    pen.setLineDash([]);
  }
  function fill(colour, alpha = 1, rule = "nonzero") {
    pen.globalAlpha = alpha;
    pen.fillStyle = colour;
    pen.fill(rule);
    pen.globalAlpha = 1;
  }

  function ground() {
    pen.fillStyle = colours.paper;
    pen.fillRect(0, 0, width, height);
    pen.fillStyle = colours.panel;
    for (const [x, y] of cell >= 8 ? cells : [])
      if ((x + y) % 2 === 0) pen.fillRect(px(x - 0.5), py(y + 0.5), cell, cell);
    for (const [low, high] of frame.shade ?? []) {
      pen.beginPath();
      for (const box of [...boxesUpTo(low - 1), ...boxesUpTo(high)]) {
        const [left, right, bottom, top] = box;
        pen.rect(
          px(left - 0.5),
          py(top + 0.5),
          (right - left + 1) * cell,
          (top - bottom + 1) * cell,
        );
      }
      fill(colours.bad, 0.3, "evenodd");
    }
  }

  // Discs, where the wall is squares; the newest wave is solid.
  function flood() {
    for (let i = 0; i < tiles.x.length && tiles.order[i] <= tiles.upto; i++) {
      if (!near(tiles.x[i], tiles.y[i], cell)) continue;
      const newest = tiles.order[i] === tiles.upto;
      tile(tiles.x[i], tiles.y[i], cell * 0.9, 0.5);
      fill(shadeOf(tiles.order[i], tiles.span), numbered ? 0.35 : 0.85);
      if (newest) outline(colours.ink, Math.min(2, cell / 7));
    }
  }

  function arrow(i) {
    const [x0, y0, x1, y1] = [px(path.x[i - 1]), py(path.y[i - 1]), px(path.x[i]), py(path.y[i])];
    const length = Math.hypot(x1 - x0, y1 - y0);
    const [ux, uy] = [((x1 - x0) / length) * cell, ((y1 - y0) / length) * cell];
    const [tipX, tipY] = [x1 - ux * 0.42, y1 - uy * 0.42];
    pen.moveTo(x0 + ux * 0.36, y0 + uy * 0.36);
    pen.lineTo(tipX, tipY);
    pen.moveTo(tipX - ux * 0.15 - uy * 0.08, tipY - uy * 0.15 + ux * 0.08);
    pen.lineTo(tipX, tipY);
    pen.lineTo(tipX - ux * 0.15 + uy * 0.08, tipY - uy * 0.15 - ux * 0.08);
  }

  function trail() {
    const leap = upto ? cell * Math.hypot(path.x[1] - path.x[0], path.y[1] - path.y[0]) : 0;
    for (let i = 0; numbered && i <= upto; i++) {
      if (!near(path.x[i], path.y[i], cell)) continue;
      tile(path.x[i], path.y[i], cell * 0.92);
      fill(shadeOf(i, frame.span), 0.26);
      if (cell < 36 || !i) continue;
      font(cell * 0.2, 400);
      pen.fillStyle = colours.faint;
      pen.textAlign = "left";
      pen.fillText(i, px(path.x[i] - 0.4), py(path.y[i] + 0.31));
    }
    // One stroke for each run of one shade. Far out, moves shorter than a pixel are merged.
    const stride = Math.max(1, Math.floor(1 / (leap || 1)));
    const run = stride * Math.max(1, Math.min(200, Math.ceil(frame.span / SHADES / stride)));
    for (let first = 1; first <= upto; first += run) {
      pen.beginPath();
      for (let i = first; i < first + run && i <= upto; i += stride) {
        if (!near(path.x[i], path.y[i], (leap + cell) * stride)) continue;
        if (numbered) arrow(i);
        else {
          const last = Math.min(upto, i + stride - 1);
          pen.moveTo(px(path.x[i - 1]), py(path.y[i - 1]));
          pen.lineTo(px(path.x[last]), py(path.y[last]));
        }
      }
      pen.globalAlpha = numbered && upto - first > 12 ? 0.3 : 0.9; // old moves step back
      outline(shadeOf(first, frame.span), numbered ? 1.5 : Math.min(1.8, Math.max(1, cell / 6)));
      pen.globalAlpha = 1;
    }
    if (upto && numbered) {
      pen.beginPath();
      arrow(upto);
      outline(colours.ink, 2.5);
    }
    tile(path.x[0], path.y[0], Math.max(cell * 0.86, 11), 0.5);
    outline(colours.ink, 2);
  }

  function candidate({ x, y, verdict }) {
    const colour =
      { d: colours.bad, v: colours.faint, "?": colours.accent }[verdict] ?? colours.good;
    tile(x, y, cell * 0.92);
    if (numbered && verdict !== "v") fill(colours.paper, 0.85);
    if (verdict === "c") fill(colour, 0.22);
    outline(colour, verdict === "c" ? 3.2 : 1.7, "dv".includes(verdict) ? [4, 4] : []);
    if (!numbered || !BADGES[verdict]) return;
    tile(x + 0.38, y + 0.38, cell * 0.34, 0.5);
    fill(colour);
    font(cell * 0.24, 700);
    pen.fillStyle = colours.paper;
    pen.textAlign = "center";
    pen.fillText(BADGES[verdict], px(x + 0.38), py(y + 0.37));
  }

  function label(x, y, parts, colour, halo) {
    const widths = parts.map(([text]) => pen.measureText(text).width);
    let left = px(x) - widths.reduce((a, b) => a + b) / 2;
    pen.textAlign = "left";
    parts.forEach(([text, shared], i) => {
      pen.fillStyle = colours.bad;
      if (shared) pen.fillRect(left, py(y) - type * 0.62, widths[i], type * 1.14);
      else if (halo) pen.strokeText(text, left, py(y));
      pen.fillStyle = shared ? colours.paper : colour;
      pen.fillText(text, left, py(y));
      left += widths[i];
    });
  }

  function numbers() {
    const here = path && squareAt(path.x[upto], path.y[upto]);
    const verdicts = new Map(frame.marks?.map((mark) => [mark.square, mark.verdict]));
    font(type);
    pen.strokeStyle = colours.paper;
    pen.lineWidth = 2;
    for (const [x, y] of cells) {
      const square = squareAt(x, y);
      const sharing = verdicts.get(square) === "d" && frame.highlight;
      const parts = compared(square, sharing && here, base);
      const whole = [[parts.map(([piece]) => piece).join(""), false]];
      const colour = verdicts.size && !verdicts.has(square) ? colours.faint : colours.ink;
      label(x, y, sharing ? parts : whole, colour, !colours.dark && !verdicts.has(square));
    }
  }

  function knight() {
    const { x, y } = view.knight;
    const size = Math.max(cell * 0.96, 17 * zoom);
    tile(x, y, size);
    fill(colours.ink);
    if (frame.ended) {
      tile(x, y, size + 6 * zoom, 0);
      outline(colours.bad, 3);
    }
    const tall = size * (numbered ? 0.56 : 0.8);
    pen.save();
    pen.translate(px(x) - tall * 0.48, py(y) - (numbered ? size * 0.45 : tall / 2));
    pen.scale(tall / 100, tall / 100);
    pen.fillStyle = colours.paper;
    pen.fill(KNIGHT);
    pen.restore();
    if (!numbered) return;
    font(Math.min(type, cell * 0.32), 700);
    label(x, y - 0.29, compared(squareAt(path.x[upto], path.y[upto]), null, base), colours.paper);
  }

  pen.textBaseline = "middle";
  pen.lineCap = pen.lineJoin = "round";
  ground();
  if (tiles) flood();
  if (path) trail();
  if (cell >= 16) frame.marks?.forEach(candidate);
  if (numbered) numbers();
  if (path) knight();
}
