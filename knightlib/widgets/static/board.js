// The spiral board: a canvas with a camera that follows the knight, zooms and pans.

import { button, clamp, html } from "./dom.js";
import { squareAt } from "./numbering.js";
import { paint, ramp } from "./paint.js";

const COLOURS = ["ink", "faint", "paper", "panel", "accent", "good", "bad"];
const GLIDE_MS = 160;

// The box [left, right, bottom, top] around some {x: [...], y: [...]}.
export function boxAround(...paths) {
  const extreme = (pick, axis) => paths.flatMap((path) => path[axis]).reduce((a, b) => pick(a, b));
  return ["x", "y"].flatMap((axis) => [extreme(Math.min, axis), extreme(Math.max, axis)]);
}

export class Board {
  // `mode` is "follow" or "whole"; `reach` is the longer side of a leap; `close` is the
  // width of a cell, in pixels, when following.
  constructor({ box, mode, reach = 2, close = 46, onclick }) {
    Object.assign(this, {
      box,
      mode,
      reach,
      followCell: close,
      onclick,
      camera: { x: 0, y: 0, cell: 0 },
    });
    this.canvas = html("canvas", { role: "img" });
    this.el = html("div", { class: "kl-board" }, this.canvas);
    this.listen();
    this.resizing = new ResizeObserver(() => this.refresh());
    this.resizing.observe(this.el);
    this.theming = new MutationObserver(() => this.refresh());
    this.theming.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
    this.system = matchMedia("(prefers-color-scheme: dark)");
    this.system.onchange = () => this.refresh();
  }

  close() {
    this.resizing.disconnect();
    this.theming.disconnect();
    this.system.onchange = null;
    cancelAnimationFrame(this.gliding);
  }

  listen() {
    const { canvas } = this;
    const fingers = new Map(); // pointer id -> its latest event
    let drag = null;
    let moved = false;
    const spread = () => {
      const [a, b] = fingers.values();
      return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
    };
    canvas.onpointerdown = (event) => {
      fingers.set(event.pointerId, event);
      moved = fingers.size > 1;
      drag = moved ? null : { from: event, camera: { ...this.camera } };
      canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointermove = (event) => {
      if (!fingers.has(event.pointerId)) return;
      const before = fingers.size === 2 && spread();
      fingers.set(event.pointerId, event);
      if (before) this.zoomBy(spread() / before);
      if (!drag) return;
      const [dx, dy] = [event.clientX - drag.from.clientX, event.clientY - drag.from.clientY];
      moved ||= Math.hypot(dx, dy) > 5;
      const { x, y, cell } = drag.camera;
      if (moved) this.steer("free", { x: x - dx / cell, y: y + dy / cell });
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => fingers.delete(event.pointerId);
    canvas.onclick = (event) => {
      if (moved || event.detail > 1) return; // a drag, or the second half of a double click
      const { x, y, cell } = this.camera;
      const across = Math.round(x + (event.offsetX - this.width / 2) / cell);
      const up = Math.round(y - (event.offsetY - this.height / 2) / cell);
      this.onclick?.(squareAt(across, up));
    };
    canvas.onwheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return; // a plain wheel scrolls the lesson
      event.preventDefault();
      this.zoomBy(event.deltaY < 0 ? 1.12 : 1 / 1.12);
    };
  }

  steer(mode, camera = {}) {
    this.mode = mode;
    Object.assign(this.camera, camera);
    this.draw();
  }

  zoomBy(factor) {
    const cell = clamp(this.camera.cell * factor, Math.min(2, this.wholeCell()), 160);
    this.steer(this.mode === "whole" ? "free" : this.mode, { cell });
  }

  wholeCell() {
    const [left, right, bottom, top] = this.box;
    const fit = (pixels, span) => Math.min(pixels / (span + 1.4), Math.abs(pixels - 28) / span);
    return Math.min(fit(this.width, right - left), fit(this.height, top - bottom), 64 * this.zoom);
  }

  // Sizes and colours are read here, not in draw, so that a step does not wait for layout.
  refresh() {
    // JupyterLab hides the page while it changes theme, so a hidden board keeps its last size.
    if (this.el.clientWidth)
      [this.width, this.height] = [this.el.clientWidth, this.el.clientHeight];
    if (!this.width || !this.el.isConnected) return;
    this.canvas.width = this.width * devicePixelRatio;
    this.canvas.height = this.height * devicePixelRatio;
    const style = getComputedStyle(this.canvas);
    const zoom = parseFloat(style.fontSize) / 14;
    if (this.zoom && zoom !== this.zoom) this.camera.cell = 0;
    this.zoom = zoom;
    this.colours = {};
    for (const name of COLOURS) {
      this.canvas.style.color = `var(--kl-${name})`;
      this.colours[name] = style.color;
    }
    this.colours.dark = parseInt(this.colours.paper.slice(4)) < 128;
    const stops = [0, 0.33, 0.67, 1].map((fraction) => ramp(fraction, this.colours.dark));
    this.el.closest(".kl")?.style.setProperty("--kl-ramp", stops.join());
    this.draw();
  }

  // Show a frame (see paint.js). With `glide` the knight and camera slide there.
  show(frame, description, glide = false) {
    this.frame = frame;
    this.canvas.setAttribute("aria-label", description);
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.draw(glide && !calm && this.painted);
  }

  aim(knight) {
    const { camera, width, height } = this;
    const [left, right, bottom, top] = this.box;
    const room = Math.min(width, height) / (2 * this.reach + 1.6);
    const fitted = Math.min(this.followCell * this.zoom, room);
    // Until the student zooms, the squares keep fitting a board that changes size.
    if (!camera.cell || camera.cell === camera.fitted) camera.cell = fitted;
    camera.fitted = fitted;
    if (this.mode === "whole") {
      Object.assign(camera, { x: (left + right) / 2, y: (bottom + top) / 2 });
      camera.cell = this.wholeCell();
    } else if (this.mode === "follow") {
      // Move only as far as keeps every candidate in view.
      for (const [axis, pixels] of [
        ["x", width],
        ["y", height],
      ]) {
        const slack = Math.max(0, pixels / 2 / camera.cell - this.reach - 0.7);
        const far = Math.abs(camera[axis] - knight[axis]) > slack + this.reach;
        const kept = clamp(camera[axis], knight[axis] - slack, knight[axis] + slack);
        camera[axis] = far ? knight[axis] : kept;
      }
    }
  }

  draw(from = null) {
    const { frame, width, height, colours, zoom } = this;
    if (!frame || !width) return;
    const knight = { x: frame.path?.x[frame.upto] ?? 0, y: frame.path?.y[frame.upto] ?? 0 };
    this.aim(knight);
    const started = performance.now() - 16;
    const pen = this.canvas.getContext("2d");
    const step = () => {
      const done = from ? Math.min(1, (performance.now() - started) / GLIDE_MS) : 1;
      const left = (1 - done) ** 2;
      const eased = (a = { x: 0, y: 0 }, b) => ({
        x: b.x + (a.x - b.x) * left,
        y: b.y + (a.y - b.y) * left,
      });
      const camera = eased(from ? from.camera : undefined, this.camera);
      this.painted = { camera, knight: eased(from ? from.knight : undefined, knight) };
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      const view = { width, height, colours, zoom, cell: this.camera.cell, ...camera };
      paint(pen, { ...view, knight: this.painted.knight }, frame);
      if (done < 1) this.gliding = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.gliding);
    if (from) this.gliding = requestAnimationFrame(step);
    else step();
    this.el.dataset.camera = [this.camera.x, this.camera.y, this.camera.cell].join();
  }
}

// Buttons that steer all of a view's boards together, and the switch to decimal.
export function boardTools(boards, base, settings, redraw) {
  const tool = (text, label, act) => button(text, label, () => boards.forEach(act));
  const onchange = (event) => {
    settings.decimal = event.target.checked;
    redraw();
  };
  const decimal = html("input", { type: "checkbox", onchange });
  decimal.checked = settings.decimal;
  return [
    tool("−", "Zoom out", (board) => board.zoomBy(1 / 1.4)),
    tool("+", "Zoom in", (board) => board.zoomBy(1.4)),
    tool("Whole", "Show the whole", (board) => board.steer("whole")),
    tool("Follow", "Follow the knight", (board) => board.steer("follow", { cell: 0 })),
    base && base !== 10 && html("label", {}, decimal, "Decimal"),
  ];
}
