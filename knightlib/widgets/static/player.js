// The player: one timeline, its buttons and its keys, for any scene that Python has recorded.
//
// A view is {el, tools, boards, show(position, glide)}; show returns {counter, sentence},
// and perhaps `unseen`: what a screen reader must add, because only the picture shows it.
// A view may have stride(position, by), the position one step away; ready(), called once it is on
// the page; close(); `timeless`, if it has no timeline; and `asking`, from ask.js.

import { callView } from "./call-view.js";
import { button, clamp, html, icon, voice } from "./dom.js";
import { floodView } from "./flood-view.js";
import { fullScreen } from "./full-screen.js";
import { gameView } from "./game-view.js";
import { RESTARTED, isShortcut, keepKeys, mindControls, onClicker, sent } from "./notebook.js";
import { searchView } from "./search-view.js";
import { walkView } from "./walk-view.js";

const VIEWS = {
  walk: walkView,
  game: gameView,
  flood: floodView,
  search: searchView,
  calls: callView,
};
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
  let scene, view;
  let timer = null; // while playing
  let at = 0; // the position, which Python is told whenever the player stops
  let shown = -1;
  let untouched = true; // nobody has moved through this scene yet
  let dismissed = false; // full screen or "Ask me" was left, and nothing has been pressed since
  const settings = { decimal: ["search", "calls"].includes(model.get("scene").kind) };
  const position = () => at;
  const hasFocus = () => root.contains(document.activeElement);
  const stride = (from, by) => clamp(view.stride?.(from, by) ?? from + by, 0, scene.length);

  function draw() {
    const glide = shown >= 0 && Math.abs(at - shown) === 1 && (timer === null || speed.value <= 3);
    const told = view.show(at, glide);
    counter.textContent = told.counter;
    sentence.textContent = told.sentence;
    spoken.say(timer === null ? [told.unseen, told.counter].filter(Boolean).join(" ") : "");
    scrubber.max = view.asking?.reached() ?? scene.length;
    root.dataset.position = scrubber.value = shown = at;
  }

  function moveTo(target) {
    const wanted = clamp(target, 0, scene.length);
    at = view.asking?.gate(at, wanted) ?? wanted;
    untouched = dismissed = false;
    if (wanted !== shown) draw();
  }

  function go(target) {
    if (timer !== null) shown = -1; // draw again, so that the place where it stops is spoken
    setPlaying(false);
    moveTo(target);
    // If Python is making a new scene, this position would arrive late and be taken for its start.
    if (root.closest(".kl-busy")) return;
    model.set("position", at);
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
    moveTo(at === scene.length ? 0 : at);
    let [before, due] = [performance.now(), 0.7];
    const tick = () => {
      const now = performance.now();
      due += (Math.min(now - before, 250) / 1000) * speed.value;
      before = now;
      let target = at;
      for (; due >= 1; due--) target = stride(target, 1);
      moveTo(target);
      if (at === scene.length || view.asking?.isOpen() || !root.isConnected) go(at);
      else timer = requestAnimationFrame(tick);
    };
    timer = requestAnimationFrame(tick);
  }

  // One step, if there is one to take. If not, the key belongs to the page or the slide show.
  function step(by) {
    if (view.timeless || at === (by > 0 ? scene.length : 0)) return false;
    go(stride(at, by));
    return true;
  }

  // A player that asks goes from question to answer. One with the focus is stepped. Any other is
  // played, then ended, then passed.
  function clickerPress(by) {
    if (by > 0 && view.asking?.toggle.on()) return view.asking.press();
    if (hasFocus() && !dismissed) return step(by);
    if (by < 0 || view.timeless || at === scene.length) return false;
    if (timer !== null) go(scene.length);
    else if (untouched) setPlaying(true);
    else return false;
    return true;
  }

  function click(target) {
    if (!sent(model, { click: target })) sentence.textContent = RESTARTED;
  }

  function closeView() {
    view?.close?.();
    view?.boards.forEach((board) => board.close());
  }

  function load() {
    if (scene === model.get("scene")) return;
    const focused = hasFocus() && document.activeElement;
    closeView();
    scene = model.get("scene");
    at = clamp(model.get("position"), 0, scene.length);
    untouched = true;
    const dismiss = () => (dismissed = true);
    const focus = () => root.focus({ preventScroll: true });
    const player = { settings, position, hasFocus, focus, go, click, dismiss, redraw: draw };
    view = VIEWS[scene.kind](scene, player);
    stage.replaceChildren(view.el);
    tools.replaceChildren(...view.tools.filter(Boolean), screenButton);
    transport.hidden = Boolean(view.timeless);
    setPlaying(false);
    draw();
    view.boards.forEach((board) => board.refresh());
    view.ready?.();
    if (focused) twinOf(focused).focus({ preventScroll: true });
  }

  // The control of a new view that stands for one of the old view's.
  function twinOf(control) {
    if (control.isConnected) return control;
    const like = (name) => root.querySelector(`[${name}="${control.getAttribute(name)}"]`);
    return like("data-cell") ?? like("title") ?? stage.querySelector("button") ?? root;
  }

  const toggle = () => (timer === null ? setPlaying(true) : go(at));
  const STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

  // Returns whether the key was used.
  function obey({ key, target }) {
    if (key in STEPS) return step(STEPS[key]);
    if (key === "f") screen.toggle();
    else if (view.timeless || target === speed) return false;
    else if (key === "Home") go(0);
    else if (key === "End") go(scene.length);
    else if (key === " " && target === root) toggle();
    else return Boolean(view.asking?.obey(key));
    return true;
  }

  function onkeydown(event) {
    if (event.defaultPrevented || event.shiftKey || isShortcut(event)) return;
    // The arrows never change the speed: a clicker may be sending them.
    if (obey(event) || (event.target === speed && event.key in STEPS)) event.preventDefault();
    if (event.defaultPrevented) event.stopPropagation();
  }

  const play = button("", "Play", toggle);
  play.className = "kl-play";
  const screenButton = button(icon(ICONS.screen), "Full screen", () => screen.toggle());
  const oninput = () => go(Number(scrubber.value));
  const scrubber = html("input", { type: "range", min: 0, "aria-label": "Position", oninput });
  const options = SPEEDS.map((value) => html("option", { value }, `${value} a second`));
  const speed = html("select", { "aria-label": "Speed" }, ...options);
  speed.value = 3;
  const counter = html("span", { class: "kl-counter" });
  const sentence = html("div", { class: "kl-sentence", role: "status" });
  const spoken = voice();
  const [stage, tools] = [html("div", { class: "kl-holder" }), html("div", { class: "kl-bar" })];
  const transport = html(
    "div",
    { class: "kl-bar" },
    button(icon(ICONS.first), "Go to the start", () => go(0)),
    button(icon(ICONS.back), "Step back", () => step(-1)),
    play,
    button(icon(ICONS.forward), "Step forward", () => step(1)),
    button(icon(ICONS.last), "Go to the end", () => go(scene.length)),
    scrubber,
    speed,
    counter,
  );
  const root = html(
    "div",
    { class: "kl kl-player", tabindex: 0, role: "group", "aria-label": "Player", onkeydown },
    stage,
    sentence,
    spoken.el,
    transport,
    tools,
  );
  const screen = fullScreen(root, (on) => (dismissed = !on));
  const stops = [keepKeys(root), mindControls(model, el)];
  onClicker(root, clickerPress);
  el.append(root);

  function moved() {
    if (scene !== model.get("scene")) load();
    else if (model.get("position") !== at) moveTo(model.get("position"));
  }
  model.on("change:scene", load);
  model.on("change:position", moved);
  load();
  return () => {
    setPlaying(false);
    closeView();
    stops.forEach((stop) => stop());
    model.off("change:scene", load);
    model.off("change:position", moved);
  };
}

export default { render };
