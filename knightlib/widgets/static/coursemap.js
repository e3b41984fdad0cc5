// The course map, and the same table as a summary to print. XP is counted from what is solved.
import { html } from "./dom.js";
import { meter, onEnter, score, watch } from "./score.js";

const SELF_REPORTED =
  "This summary is self-reported. It comes from a file that the student can edit, " +
  "and hints and solutions are open to all. Nobody has verified it.";
const PAPER = `body { font: 11pt system-ui, sans-serif; margin: 1.5cm; }
  table { width: 100%; border-collapse: collapse; margin: 1em 0; }
  th, td { padding: 0.4em; border-bottom: 1px solid #999; text-align: left; }
  small { margin-left: 0.6em; } button, .kl-meter { display: none; }`;

function table(model, toHandIn) {
  const [live, xp] = [model.get("live"), model.get("xp")];
  const total = { earned: 0, most: 0 };
  const rows = model.get("lessons").map((lesson) => {
    const exercises = live ? lesson.exercises : []; // a web page cannot check them
    const done = exercises.filter((id) => model.get("exercises").includes(id)).length;
    const { solved, firstTime } = score(lesson.questions, model.get("answers"));
    const [earned, most] = [
      (done + solved) * xp,
      (exercises.length + lesson.questions.length) * xp,
    ];
    total.earned += earned;
    total.most += most;
    const title = `${lesson.stem.slice(0, 2)} ${lesson.title}`;
    const name = live ? html("b", {}, title) : html("a", { href: `${lesson.stem}.html` }, title);
    const badge = lesson.core ? html("small", {}, "core") : "";
    const about = toHandIn ? "" : html("div", {}, `${lesson.question} (${lesson.minutes} min)`);
    const part = (count, of) => html("td", {}, of ? `${count} of ${of}` : "");
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, html("span", {}, name, badge), about),
      live ? part(done, exercises.length) : "",
      part(solved, lesson.questions.length),
      toHandIn ? part(firstTime, lesson.questions.length) : "",
      html(
        "td",
        {},
        ...(most ? [`${earned}${earned === most ? " ✓" : ""}`, meter(earned, most)] : []),
      ),
    );
  });
  const heads = ["Lesson", live && "Exercises", "Quiz", toHandIn && "Right first time", "XP"];
  const head = html("tr", {}, ...heads.filter(Boolean).map((text) => html("th", {}, text)));
  const sum = `${total.earned.toLocaleString("en")} of ${total.most.toLocaleString("en")} XP`;
  return [
    html("p", { class: "kl-total" }, html("strong", {}, sum), meter(total.earned, total.most)),
    html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows)),
  ];
}

// A frame of its own, so that the rest of the notebook stays off the paper.
function print(root) {
  document.querySelector(".kl-print-frame")?.remove();
  const frame = html("iframe", {
    class: "kl-print-frame",
    title: "Summary to print",
    tabindex: -1,
  });
  frame.style.cssText = "position:fixed;width:0;height:0;border:0";
  frame.srcdoc = `<!doctype html><title>Progress</title><style>${PAPER}</style>${root.innerHTML}`;
  frame.addEventListener("load", () => frame.contentWindow.print());
  document.body.append(frame);
}

function render({ model, el }) {
  const root = html("div", { class: "kl kl-map mathjax_ignore" });
  const button = html("button", { "data-lm-suppress-shortcuts": "true" }, "Print");
  button.addEventListener("click", () => print(root));
  onEnter(button, () => print(root));
  el.append(root);

  const stop = watch(model, ["answers", "exercises", "warning"], () => {
    const student = model.get("student") ?? null;
    const warning = html("p", { class: "kl-warning" }, model.get("warning") ?? "");
    root.replaceChildren(...table(model, student !== null), warning);
    if (student === null) return;
    const date = new Date().toLocaleDateString("en-GB", { dateStyle: "long" });
    root.prepend(
      html("h3", {}, "knightlib: summary of progress"),
      html("p", {}, "Name: ", html("bdi", {}, student || "_".repeat(30)), ` · ${date}`),
    );
    root.append(html("p", {}, SELF_REPORTED), button);
  });

  // Other lessons save while this one is out of sight.
  const sight = new IntersectionObserver((entries) => {
    if (!model.get("live") || !entries.at(-1).isIntersecting) return;
    model.set("looks", model.get("looks") + 1);
    model.save_changes();
  });
  sight.observe(root);
  return () => {
    stop();
    sight.disconnect();
  };
}

export default { render };
