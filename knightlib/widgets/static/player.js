// The player: one timeline, its buttons and its keys, for any scene that Python has recorded.
//
// A view is {el, tools, boards, show(position, glide)}; show returns {counter, sentence}.

import { callView } from "./call-view.js";
import { button, clamp, html, icon } from "./dom.js";
import { floodView } from "./flood-view.js";
import { searchView } from "./search-view.js";
import { walkView } from "./walk-view.js";

const VIEWS = { walk: walkView, flood: floodView, search: searchView, calls: callView };
const SPEEDS = [1, 3, 10, 30, 100, 1000, 10000];
const ICONS = {
  first: "M2 2h2v12H2zM14 2v12L5 8z",
  back: "M11 1l2 2-5 5 5 5-2 2-7-7z",
  play: "M3 1l12 7-12 7z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  forward: "M5 1L3 3l5 5-5 5 2 2 7-7z",
  last: "M12 2h2v12h-2zM2 2v12l9-6z",
  screen: "M1 1h5v2H3v3H1zM15 1v5h-2V3h-3V1zM1 15v-5h2v3h3v2zM15 15h-5v-2h3v-3h2z",
};

function render({ model, el }) {
  let scene,
    view,
    timer = null,
    shown = -1;
  const settings = { decimal: model.get("scene").kind === "search" };
  const position = () => clamp(model.get("position"), 0, scene.length);

  function draw() {
    const now = position();
    const glide = Math.abs(now - shown) === 1 && (timer === null || speed.value <= 3);
    const told = view.show(now, glide);
    counter.textContent = told.counter;
    sentence.textContent = told.sentence;
    root.dataset.position = scrubber.value = shown = now;
  }

  function moveTo(target) {
    model.set("position", clamp(target, 0, scene.length));
    model.save_changes();
  }

  function setPlaying(playing) {
    cancelAnimationFrame(timer);
    timer = null;
    const label = playing ? "Pause" : "Play";
    play.replaceChildren(icon(playing ? ICONS.pause : ICONS.play));
    play.title = play.ariaLabel = label;
    sentence.ariaLive = playing ? "off" : "polite";
    if (!playing) return;
    if (position() === scene.length) moveTo(0);
    let [before, due] = [performance.now(), 0.7];
    const tick = () => {
      const now = performance.now();
      due += (Math.min(now - before, 250) / 1000) * speed.value;
      before = now;
      if (due >= 1) moveTo(position() + Math.floor(due));
      due %= 1;
      if (position() === scene.length || !root.isConnected) setPlaying(false);
      else timer = requestAnimationFrame(tick);
    };
    timer = requestAnimationFrame(tick);
  }

  function go(target) {
    setPlaying(false);
    moveTo(target);
  }

  function click(target) {
    try {
      model.send({ click: target });
    } catch {
      sentence.textContent = "Python has restarted since this was made. Run the cell again.";
    }
  }

  function closeView() {
    view?.close?.();
    view?.boards.forEach((board) => board.close());
  }

  function load() {
    if (scene === model.get("scene")) return;
    const focused = stage.contains(document.activeElement) && document.activeElement;
    closeView();
    scene = model.get("scene");
    view = VIEWS[scene.kind](scene, { settings, position, go, click, redraw: draw });
    stage.replaceChildren(view.el);
    tools.replaceChildren(...view.tools.filter(Boolean), screen);
    transport.hidden = Boolean(scene.game);
    scrubber.max = scene.length;
    setPlaying(false);
    draw();
    view.boards.forEach((board) => board.refresh());
    if (focused) {
      const twin = `[data-cell="${focused.dataset.cell}"], button.kl-candidate`;
      (stage.querySelector(twin) ?? root).focus({ preventScroll: true });
    }
  }

  const step = (by) => () => go(position() + by);
  const toggle = () => setPlaying(timer === null);
  const fullScreen = () =>
    document.fullscreenElement === root
      ? document.exitFullscreen()
      : root.requestFullscreen().then(() => root.focus());
  const keys = {
    ArrowRight: step(1),
    PageDown: step(1),
    ArrowLeft: step(-1),
    PageUp: step(-1),
    Home: () => go(0),
    End: () => go(scene.length),
    " ": toggle,
    f: fullScreen,
  };

  function onkeydown(event) {
    const busy = event.target === speed || (event.key === " " && event.target !== root);
    const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
    const action = scene.game && event.key !== "f" ? null : keys[event.key];
    if (!action || busy || modified) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  const play = button("", "Play", toggle);
  play.className = "kl-play";
  const screen = button(icon(ICONS.screen), "Full screen", fullScreen);
  const oninput = () => go(Number(scrubber.value));
  const scrubber = html("input", { type: "range", min: 0, "aria-label": "Position", oninput });
  const options = SPEEDS.map((value) => html("option", { value }, `${value} a second`));
  const speed = html("select", { "aria-label": "Speed" }, ...options);
  speed.value = 3;
  const counter = html("span", { class: "kl-counter" });
  const sentence = html("div", { class: "kl-sentence", role: "status" });
  const [stage, tools] = [html("div", { class: "kl-holder" }), html("div", { class: "kl-bar" })];
  const transport = html(
    "div",
    { class: "kl-bar" },
    button(icon(ICONS.first), "Go to the start", keys.Home),
    button(icon(ICONS.back), "Step back", step(-1)),
    play,
    button(icon(ICONS.forward), "Step forward", step(1)),
    button(icon(ICONS.last), "Go to the end", keys.End),
    scrubber,
    speed,
    counter,
  );
  const root = html(
    "div",
    { class: "kl kl-player", tabindex: 0, role: "group", "aria-label": "Player", onkeydown },
    stage,
    sentence,
    transport,
    tools,
  );
  // JupyterLab keeps keys for itself unless told otherwise; Shift+Enter must still reach it.
  root.dataset.lmSuppressShortcuts = "true";
  root.addEventListener("keydown", (event) => {
    if (event.key === "Shift") delete root.dataset.lmSuppressShortcuts;
  });
  for (const name of ["keyup", "focusin"])
    root.addEventListener(
      name,
      (event) => event.shiftKey || (root.dataset.lmSuppressShortcuts = "true"),
    );
  el.append(root);

  const moved = () => (scene === model.get("scene") ? draw() : load());
  model.on("change:scene", load);
  model.on("change:position", moved);
  load();
  return () => {
    setPlaying(false);
    closeView();
    model.off("change:scene", load);
    model.off("change:position", moved);
  };
}

export default { render };
