// A quiz. It is marked here, so that it works on a web page too; Python only saves `answers`.
import { html } from "./dom.js";
import { meter, onEnter, score, watch } from "./score.js";
import { read } from "./typed.js";

const KEYS = { "data-lm-suppress-shortcuts": "true" };
const NO_REPLY =
  "Your last answer is not saved yet. If the kernel is busy, wait. " +
  "If it has restarted, run this cell again and answer once more.";

// Only for the lesson's own words, which Python has escaped.
function authored(tag, markup, attributes) {
  return Object.assign(html(tag, attributes), { innerHTML: markup });
}

function questionView(question, number, model, save) {
  const state = () => model.get("answers")[question.id] ?? { tries: [], solved: false };
  const feedback = html("div", { class: "kl-feedback", role: "status" });
  const check = html("button", { type: "button", ...KEYS }, "Check");
  const box = html("input", {
    type: "text",
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": `Answer to question ${number}`,
    placeholder: question.base ? `in base ${question.base}` : "a whole number",
    ...KEYS,
  });
  const choices = (question.typed ? [] : question.known).map(({ text, label }) => {
    const radio = html("input", { type: "radio", name: "choice", value: text, ...KEYS });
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
  );

  function say(kind, lead, markup = "") {
    feedback.dataset.kind = kind;
    feedback.replaceChildren(html("strong", {}, lead), authored("div", markup));
  }

  function explain(text) {
    const why = question.known.find((answer) => answer.text === text)?.why;
    if (text === question.right) say("right", `✓ Right. ${model.get("xp")} XP.`, why);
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
    if (drawn === (drawn = JSON.stringify([tries, solved]))) return; // keep what is being typed
    const last = solved ? question.right : tries.at(-1);
    form.classList.toggle("kl-solved", solved);
    box.value = last ?? "";
    for (const { text, radio, mark, row } of choices) {
      const kind = solved && text === last ? "right" : tries.includes(text) ? "wrong" : "";
      radio.checked = text === last;
      row.dataset.kind = kind;
      mark.textContent = { right: "✓", wrong: "✗" }[kind] ?? "";
    }
    if (last === undefined) feedback.replaceChildren();
    else explain(last);
  }

  // Not the form's own submit event: a notebook swallows the Enter that would cause it.
  check.addEventListener("click", submit);
  onEnter(form, submit);
  return { form, draw };
}

function render({ model, el }) {
  const questions = model.get("questions");
  const head = html("div", { class: "kl-total" });
  const warning = html("p", { class: "kl-warning", role: "alert" });
  let timer;

  function save(id, answer) {
    if (model.get("live")) {
      clearTimeout(timer);
      timer = setTimeout(() => (warning.textContent = NO_REPLY), 4000);
    }
    model.set("answers", { ...model.get("answers"), [id]: answer });
    model.save_changes();
  }

  const views = questions.map((question, index) => questionView(question, index + 1, model, save));
  const forms = views.map(({ form }) => form);
  // A slide has room for one question; quiz.css shows these tabs only there.
  const tabs = forms.map((_, i) =>
    html("button", { type: "button", ...KEYS }, `Question ${i + 1}`),
  );
  function turnTo(current) {
    forms.forEach((form, i) => form.classList.toggle("kl-current", i === current));
    tabs.forEach((tab, i) => (tab.ariaPressed = i === current));
  }
  tabs.forEach((tab, i) => tab.addEventListener("click", () => turnTo(i)));
  turnTo(0);
  const nav = html("nav", {}, ...tabs);
  el.append(html("div", { class: "kl kl-quiz mathjax_ignore" }, nav, ...forms, head, warning));

  const stops = [
    watch(model, ["answers"], () => {
      const ids = questions.map(({ id }) => id);
      const { solved, firstTime } = score(ids, model.get("answers"));
      const xp = model.get("xp");
      head.replaceChildren(
        html("strong", {}, `${solved * xp} of ${ids.length * xp} XP`),
        meter(solved, ids.length),
        html("span", {}, solved ? `${firstTime} right first time` : "A wrong try costs no XP"),
      );
      views.forEach(({ draw }) => draw());
    }),
    watch(model, ["receipts", "warning"], () => {
      clearTimeout(timer);
      warning.textContent = model.get("warning") ?? "";
    }),
  ];
  return () => {
    clearTimeout(timer);
    stops.forEach((stop) => stop());
  };
}

export default { render };
