// A drill: one question at a time. Python hears of each first try, and deals the next question.
import { html } from "./dom.js";
import { RESTARTED, keepKeys, onClicker, sent } from "./notebook.js";
import { questionView } from "./question.js";
import { meter, watch } from "./score.js";

const NO_MORE = "That was the last question on this page. The notebook has as many as you like.";
const WAITING = "The next question comes when Python is free. Is another cell still running?";

function render({ model, el }) {
  const live = model.get("live");
  const title = html("p", { class: "kl-title", tabindex: -1 });
  const place = html("div");
  const ladders = html("ul", { class: "kl-ladders", "aria-label": "Your steps to mastery" });
  const warning = html("p", { class: "kl-warning", role: "alert" });
  const show = html("button", { type: "button", onclick: giveUp }, "Show the answer");
  const next = html("button", { type: "button", onclick: goOn }, "Next question");
  let question, view, answers, tried, wanted, trouble;

  function ask(dealt) {
    question = dealt;
    answers = {};
    tried = wanted = false;
    trouble = "";
    view = questionView(question, question.number, () => answers, save);
    title.textContent = question.title;
    place.replaceChildren(view.form);
    place.querySelector("pre")?.setAttribute("tabindex", 0); // so that the keys can scroll it
    draw();
  }

  function firstTry(right) {
    if (!tried && live && !sent(model, { number: question.number, right })) trouble = RESTARTED;
    tried = true;
    draw();
  }

  function save(id, answer) {
    answers[id] = answer;
    view.draw();
    firstTry(answer.solved);
  }

  function giveUp() {
    const shown = view.reveal();
    firstTry(false);
    return shown;
  }

  function goOn() {
    const dealt = model.get("questions").find(({ number }) => number > question.number);
    wanted = !dealt;
    if (!dealt) {
      trouble = live ? (sent(model) ? WAITING : RESTARTED) : NO_MORE;
      return draw();
    }
    ask(dealt);
    title.focus(); // a screen reader starts at the new question, and the page scrolls to it
  }

  function draw() {
    next.hidden = !tried;
    warning.textContent = trouble || (model.get("warning") ?? "");
    const top = model.get("top");
    const rows = model.get("ladders").filter(([lesson]) => lesson === question.lesson);
    ladders.replaceChildren(
      ...rows.map(([, kind, step]) =>
        html(
          "li",
          {},
          `${kind}: ${step === top ? "✓ mastered" : `${step} of ${top}`}`,
          meter(step, top),
        ),
      ),
    );
  }

  const buttons = html("div", { class: "kl-reply" }, show, next);
  const root = html("div", { class: "kl kl-quiz kl-drill mathjax_ignore" });
  root.append(title, place, buttons, warning, ladders);
  el.append(root);
  ask(model.get("questions").at(live ? -1 : 0));
  onClicker(root, (by) => by > 0 && giveUp());
  const stops = [
    keepKeys(root),
    watch(model, ["questions"], () => wanted && goOn()),
    watch(model, ["ladders", "warning"], draw),
  ];
  return () => stops.forEach((stop) => stop());
}

export default { render };
