// "Ask me": stops a player, asks what it will show next, and keeps a tally.
//
// The questions come from scenes/questions.py. Each is open at step `after`, and the player goes
// no further until it is answered. It then moves to `step`, which shows the answer.

import { button, html } from "./dom.js";
import { tick } from "./jumps.js";

const LETTERS = ["A", "B", "C", "D"];
const ROUND = 8; // the answers that a clicker shows before it turns the slide

// At random, since any rule for the order could be learnt.
function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

export function askMe({ questions, ask, length }, player) {
  const unanswered = JSON.parse(questions).map((question) => ({
    ...question,
    choices: shuffled([question.right, ...Object.keys(question.wrong)]),
  }));
  if (!unanswered.length) return null;
  const counts = { right: 0, wrong: 0, shown: 0 };
  let verdict = null; // {question, chosen}, from an answer until the next move
  let reached = 0; // the slider ends here, since its whole length would say how much is to come
  let revealed = 0; // by the clicker, since anything else was pressed
  let drawn; // what the box holds
  let arriving = false; // a move forward is about to be drawn

  const ahead = (now) => (toggle.on() ? unanswered.find(({ after }) => after >= now) : undefined);
  const limit = (now) => ahead(now)?.after ?? length;
  const open = (now = player.position()) => (!verdict && limit(now) === now ? ahead(now) : null);
  const focus = (target) => player.hasFocus() && target.focus({ preventScroll: true });

  // Every move passes through here. Returns how far it may go.
  function gate(from, to) {
    if (to !== from && from === verdict?.question.step) verdict = null;
    arriving = to > from;
    return Math.min(to, limit(from));
  }

  // With no choice, the answer is only shown.
  function answer(question, chosen) {
    if (chosen === undefined) counts.shown += 1;
    else counts[chosen === question.right ? "right" : "wrong"] += 1;
    unanswered.splice(unanswered.indexOf(question), 1);
    verdict = { question, chosen };
    player.go(question.step);
    focus(onward.hidden ? el : onward);
  }

  function byHand(action) {
    revealed = 0;
    action();
  }

  // Returns whether the key chose an answer.
  function obey(key) {
    const chosen = open()?.choices[LETTERS.indexOf(key.toUpperCase())];
    if (chosen !== undefined) byHand(() => answer(open(), chosen));
    return chosen !== undefined;
  }

  // The clicker's onward press. Returns whether it had something to show.
  function press() {
    if (open()) {
      revealed += 1;
      answer(open());
    } else if (revealed < ROUND && player.position() < length) player.go(length);
    else return false;
    return true;
  }

  function switched() {
    verdict = null;
    reached = revealed = 0;
    if (!toggle.on()) player.dismiss();
    else if (unanswered.length && !ahead(player.position())) player.go(0);
    player.redraw();
  }

  const quoted = (choice) => html("span", { class: "kl-choice" }, choice);

  function asked(question) {
    const choose = (choice) => () => byHand(() => answer(question, choice));
    const buttons = question.choices.map((choice, i) =>
      html(
        "button",
        { type: "button", onclick: choose(choice) },
        html("b", {}, LETTERS[i]),
        " ",
        quoted(choice),
      ),
    );
    const show = button("Show the answer", "Show the answer", choose(undefined));
    show.className = "kl-reveal";
    return [html("strong", {}, question.text), html("div", {}, ...buttons, show)];
  }

  function judged({ question: { text, right, wrong }, chosen }) {
    const truth = [html("strong", {}, "The answer: "), quoted(right), "."];
    if (chosen === undefined) return [`${text} `, ...truth];
    if (chosen === right) return [html("strong", { class: "kl-right" }, "Right. "), ...truth];
    const no = html("strong", { class: "kl-wrong" }, "Not right. ");
    return [no, "You chose ", quoted(chosen), `. ${wrong[chosen]} `, ...truth];
  }

  function remark(now) {
    if (now >= length - 1 && !ahead(now)) return "There are no more questions.";
    if (!ahead(now)) return "There are no more questions, but the recording goes on.";
    if (revealed >= ROUND) return "The clicker now turns the slide. For more, press Next question.";
    return verdict ? "" : "Go forward. The player will stop and ask you what happens next.";
  }

  // Returns the words for a screen reader, or "" if nothing is new.
  function show(now) {
    el.hidden = !toggle.on();
    reached = Math.max(reached, limit(now));
    const question = open(now);
    const note = question ? "" : remark(now);
    const holds = question ?? verdict ?? note;
    const changed = holds !== drawn;
    const hadFocus = el.contains(document.activeElement);
    drawn = holds;
    if (changed && question) body.replaceChildren(...asked(question));
    else if (changed)
      body.replaceChildren(...(verdict ? judged(verdict) : []), " ", html("p", {}, note));
    tally.textContent = Object.entries(counts)
      .filter(([, count]) => count)
      .map(([name, count]) => `${count} ${name}`)
      .join(", ");
    onward.hidden = Boolean(question) || now === length;
    onward.textContent = ahead(now) ? "Next question" : "See the end";
    // The box takes the focus, and not a choice: a key that is still held down would pick that.
    const lost = hadFocus && (onward.hidden || !el.contains(document.activeElement));
    if (lost && changed) el.focus({ preventScroll: true });
    else if (question && arriving) focus(el);
    arriving = false;
    if (el.hidden) return "";
    if (verdict) return `${body.textContent} So far: ${tally.textContent}.`;
    if (!question) return changed ? note : "";
    return [question.text, ...question.choices.map((each, i) => `${LETTERS[i]}: ${each}.`)].join(
      " ",
    );
  }

  const toggle = tick("Ask me", ask, switched);
  const body = html("div", { class: "kl-question" });
  const tally = html("span");
  const onward = html("button", { type: "button", onclick: () => byHand(() => player.go(length)) });
  const el = html(
    "div",
    { class: "kl-ask", role: "group", "aria-label": "Question", tabindex: 0 },
    body,
    html("div", { class: "kl-tally" }, tally, onward),
  );
  return {
    el,
    toggle,
    show,
    gate,
    obey,
    press,
    isOpen: () => Boolean(open()),
    isAhead: (now) => Boolean(ahead(now)),
    reached: () => reached,
  };
}
