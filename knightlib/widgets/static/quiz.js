// A quiz. It is marked here, so that it works on a web page too; Python only saves `answers`.
import { html } from "./dom.js";
import { keepKeys, onClicker, sent } from "./notebook.js";
import { meter, onEnter, score, watch } from "./score.js";
import { read } from "./typed.js";

const RESTARTED =
  "This answer is not saved: Python has restarted. Run this cell again, and answer once more.";
const NO_REPLY =
  "This answer is not saved yet. If the kernel is busy, wait. " +
  "If it has stopped, run this cell again and answer once more.";

// Only for the lesson's own words, which Python has escaped.
function authored(tag, markup, attributes) {
  return Object.assign(html(tag, attributes), { innerHTML: markup });
}

function questionView(question, number, model, save) {
  const state = () => model.get("answers")[question.id] ?? { tries: [], solved: false };
  const feedback = html("div", { class: "kl-feedback", role: "status" });
  const warning = html("p", { class: "kl-warning", role: "alert" });
  const check = html("button", { type: "button" }, "Check");
  const box = html("input", {
    type: "text",
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": `Answer to question ${number}`,
    placeholder: question.base ? `in base ${question.base}` : "a whole number",
  });
  const choices = (question.typed ? [] : question.known).map(({ text, label }) => {
    const radio = html("input", { type: "radio", name: "choice", value: text });
    const mark = html("b");
    return { text, radio, mark, row: html("label", {}, radio, authored("span", label), mark) };
  });
  const form = html(
    "form",
    { "aria-label": `Question ${number}` },
    html("span", { class: "kl-number" }, String(number)),
    authored("div", question.html, { class: "kl-asked" }),
    ...choices.map(({ row }) => row),
    html("div", { class: "kl-reply" }, ...(question.typed ? [box] : []), check),
    feedback,
    warning,
  );

  function say(kind, lead, markup = "") {
    feedback.dataset.kind = kind;
    feedback.replaceChildren(html("strong", {}, lead), authored("div", markup));
  }

  function explain(text) {
    const why = question.known.find((answer) => answer.text === text)?.why;
    const earned = model.get("xp") && !warning.textContent ? ` ${model.get("xp")} XP.` : "";
    if (text === question.right) say("right", `✓ Right.${earned}`, why);
    else say("wrong", `✗ Not ${question.typed ? text : "that one"}. Try again.`, why);
  }

  function submit() {
    const known = question.known.map((answer) => answer.text);
    const { text, problem = "Pick an answer first." } = question.typed
      ? read(box.value, question.base, known)
      : (choices.find(({ radio }) => radio.checked) ?? {});
    if (text === undefined) return say("unread", `${problem} That did not count as a try.`);
    const { tries, solved } = state();
    // Once it is solved, other answers can be tried for their explanations, and nothing changes.
    if (!solved && !tries.includes(text)) {
      save(question.id, { tries: [...tries, text], solved: text === question.right });
    }
    explain(text);
  }

  let drawn = "";
  function draw() {
    const { tries, solved } = state();
    const now = JSON.stringify([tries, solved, warning.textContent]);
    if (now === drawn) return; // keep what is being typed
    drawn = now;
    const last = solved ? question.right : tries.at(-1);
    form.classList.toggle("kl-solved", solved);
    box.value = last ?? "";
    for (const { text, radio, mark, row } of choices) {
      const kind = solved && text === last ? "right" : tries.includes(text) ? "wrong" : "";
      radio.checked = text === last;
      row.dataset.kind = kind;
      mark.textContent = { right: "✓", wrong: "✗" }[kind] ?? "";
    }
    feedback.replaceChildren();
    delete feedback.dataset.kind;
    if (last !== undefined) explain(last);
  }

  function warn(text) {
    warning.textContent = text;
    draw();
  }

  // For a lecture: show the answer, which earns nothing. Returns false if it is on show already.
  function reveal() {
    if (feedback.dataset.kind === "right") return false;
    const { label, why } = question.known.find(({ text }) => text === question.right);
    say("right", "The answer:", `<b>${label}</b>${why}`);
    return true;
  }

  // Not the form's own submit event: a notebook swallows the Enter that would cause it.
  check.addEventListener("click", submit);
  onEnter(form, submit);
  return { id: question.id, form, draw, warn, reveal };
}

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

  const views = questions.map((question, index) => questionView(question, index + 1, model, save));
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
