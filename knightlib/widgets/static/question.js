// One question of a quiz or a drill, marked in the browser.
import { html } from "./dom.js";
import { onEnter } from "./score.js";
import { read } from "./typed.js";

// Only for the lesson's own words, which Python has escaped.
function authored(tag, markup, attributes) {
  return Object.assign(html(tag, attributes), { innerHTML: markup });
}

// `answers()` gives the tries so far, by id, and `save(id, answer)` is told of each new one.
export function questionView(question, number, answers, save, xp = 0) {
  const state = () => answers()[question.id] ?? { tries: [], solved: false };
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
    const earned = xp && !warning.textContent ? ` ${xp} XP.` : "";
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

  // Show the answer, which earns nothing. Returns false if it is on show already.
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
