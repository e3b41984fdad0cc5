// A quiz. It is marked here, so that it works on a web page too; Python only saves `answers`.
import { html } from "./dom.js";
import { keepKeys, onClicker, sent } from "./notebook.js";
import { questionView } from "./question.js";
import { meter, score, watch } from "./score.js";

const RESTARTED =
  "This answer is not saved: Python has restarted. Run this cell again, and answer once more.";
const NO_REPLY =
  "This answer is not saved yet. If the kernel is busy, wait. " +
  "If it has stopped, run this cell again and answer once more.";

function render({ model, el }) {
  const questions = model.get("questions");
  const total = html("div", { class: "kl-total" });
  const unsaved = new Set(); // the views whose answers Python has not acknowledged
  let timer;

  function save(id, answer) {
    const view = views.find((each) => each.id === id);
    if (model.get("live")) unsaved.add(view);
    const kernelGone = model.get("live") && !sent(model);
    if (kernelGone) view.warn(RESTARTED);
    else if (model.get("live")) {
      clearTimeout(timer);
      timer = setTimeout(() => unsaved.forEach((each) => each.warn(NO_REPLY)), 2500);
    }
    model.set("answers", { ...model.get("answers"), [id]: answer });
    if (!kernelGone) model.save_changes();
  }

  function acknowledge() {
    clearTimeout(timer);
    const warning = model.get("warning") ?? "";
    const beside = unsaved.size ? [...unsaved] : [views[0]];
    for (const view of views) view.warn(beside.includes(view) ? warning : "");
    if (!warning) unsaved.clear();
    count();
  }

  function count() {
    const ids = questions.map(({ id }) => id);
    const saved = views.filter((view) => !unsaved.has(view)).map(({ id }) => id);
    const { solved, firstTime } = score(saved, model.get("answers"));
    const xp = model.get("xp");
    const sum = xp ? `${solved * xp} of ${ids.length * xp} XP` : `${solved} of ${ids.length} right`;
    total.replaceChildren(
      html("strong", {}, sum),
      meter(solved, ids.length),
      html("span", {}, solved ? `${firstTime} right first time` : "A wrong try costs nothing"),
    );
    views.forEach(({ draw }) => draw());
  }

  // A slide has room for one question; quiz.css shows the tabs only there.
  let current = 0;
  function turnTo(index) {
    if (!views[index]) return false;
    current = index;
    views.forEach(({ form }, i) => form.classList.toggle("kl-current", i === current));
    tabs.forEach((tab, i) => tab.setAttribute("aria-pressed", i === current));
    return true;
  }

  const answers = () => model.get("answers");
  const views = questions.map((each, i) =>
    questionView(each, i + 1, answers, save, model.get("xp")),
  );
  const tabs = views.map((_, i) =>
    html("button", { type: "button", onclick: () => turnTo(i) }, `Question ${i + 1}`),
  );
  const root = html(
    "div",
    { class: "kl kl-quiz mathjax_ignore" },
    html("div", { class: "kl-tabs" }, ...tabs),
    ...views.map(({ form }) => form),
    total,
  );
  turnTo(0);
  onClicker(root, (by) => (by > 0 && views[current].reveal()) || turnTo(current + by));
  el.append(root);

  const stops = [
    keepKeys(root),
    watch(model, ["answers"], count),
    watch(model, ["receipts", "warning"], acknowledge),
  ];
  return () => {
    clearTimeout(timer);
    stops.forEach((stop) => stop());
  };
}

export default { render };
