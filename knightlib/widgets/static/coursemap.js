// The course map, and the same table as a summary to print. XP is counted from what is solved.
import { grouped, html } from "./dom.js";
import { RESTARTED, keepKeys, sent } from "./notebook.js";
import { meter, score, watch } from "./score.js";

const SELF_REPORTED =
  "This summary is self-reported. It comes from a file that the student can edit, " +
  "and hints and solutions are open to all. Nobody has verified it.";
const PAPER = `body { font: 11pt system-ui, sans-serif; margin: 1.5cm; }
  table { width: 100%; border-collapse: collapse; margin: 1em 0; }
  th, td { padding: 0.4em; border-bottom: 1px solid #999; text-align: left; }
  small { margin-left: 0.6em; } button, .kl-meter { display: none; }`;

const WHOLE = "whole course";
const ROUTE = "knightlib:route"; // a web page's Next and Previous follow it too

function rememberedRoute(routes) {
  try {
    return Object.keys(routes).find((route) => route === localStorage.getItem(ROUTE)) ?? WHOLE;
  } catch {
    return WHOLE; // this browser gives the page no storage
  }
}

function remember(route) {
  try {
    localStorage.setItem(ROUTE, route);
  } catch {
    // The choice lasts as long as the page.
  }
}

// Web pages cannot check exercises, so they count them only if a running course is beside them.
const countsExercises = (model) => Boolean(model.get("exercises"));

function lessonName(lesson, routes, toHandIn) {
  const title = `${lesson.number} ${lesson.title}`;
  // In JupyterLab, the course's extension opens the notebook in place.
  const target = lesson.href?.endsWith(".ipynb") ? "_blank" : undefined;
  const linked = lesson.href && !toHandIn;
  const name = linked ? html("a", { href: lesson.href, target }, title) : html("b", {}, title);
  const badges = Object.keys(routes)
    .filter((route) => route !== WHOLE && routes[route].includes(lesson.number))
    .flatMap((route) => [" ", html("small", { title: route }, route.split(" ")[0])]);
  return html("span", {}, name, ...badges);
}

function tally(lesson, model) {
  const exercises = countsExercises(model) ? lesson.exercises : [];
  const done = exercises.filter((id) => model.get("exercises").includes(id)).length;
  const { solved, firstTime } = score(lesson.questions, model.get("answers"));
  const earned = (done + solved) * model.get("xp");
  const most = (exercises.length + lesson.questions.length) * model.get("xp");
  return { done, solved, firstTime, earned, most };
}

// The kinds of drill that are mastered, and those that are left. Nothing, until one is mastered.
function mastery(mastered, kinds) {
  const left = kinds.filter((kind) => !mastered.includes(kind));
  const rest = left.length ? ` Not yet: ${left.join(", ")}.` : "";
  const words = `Mastered: ${mastered.join(", ")}.${rest}`;
  return mastered.length && html("p", { class: "kl-mastered" }, words);
}

function table(model, route, toHandIn) {
  const routes = model.get("routes");
  const coding = countsExercises(model);
  const numbered = (number) => model.get("lessons").find((lesson) => lesson.number === number);
  const total = { earned: 0, most: 0 };
  const rows = routes[route].map(numbered).map((lesson) => {
    const { done, solved, firstTime, earned, most } = tally(lesson, model);
    total.earned += earned;
    total.most += most;
    const about = !toHandIn && html("div", {}, `${lesson.question} (${lesson.minutes} min)`);
    const part = (count, all) => html("td", {}, all.length && `${count} of ${all.length}`);
    const kinds = Object.keys(lesson.drills);
    const mastered = kinds.filter((kind) => model.get("exercises")?.includes(lesson.drills[kind]));
    const name = lessonName(lesson, routes, toHandIn);
    const tick = earned === most ? " ✓" : "";
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, name, about, mastery(mastered, kinds)),
      coding && part(done, lesson.exercises),
      part(solved, lesson.questions),
      toHandIn && part(firstTime, lesson.questions),
      coding && part(mastered.length, kinds),
      html("td", {}, most && `${earned}${tick}`, most && meter(earned, most)),
    );
  });
  const heads = [
    "Lesson",
    coding && "Exercises",
    "Quiz",
    toHandIn && "Right first time",
    coding && "Drills",
    "XP",
  ];
  const head = html("tr", {}, ...heads.filter(Boolean).map((text) => html("th", {}, text)));
  const sum = `${grouped(total.earned)} of ${grouped(total.most)} XP`;
  return [
    html("p", { class: "kl-total" }, html("strong", {}, sum), meter(total.earned, total.most)),
    html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows)),
  ];
}

// One radio button for each route. A form of its own keeps two maps' buttons apart.
function routePicker(routes, chosen, pick) {
  const choices = Object.entries(routes).map(([route, lessons]) => {
    const radio = html("input", { type: "radio", name: "route", onchange: () => pick(route) });
    radio.checked = route === chosen;
    return html("label", {}, radio, ` The ${route}: ${lessons.length} lessons`);
  });
  const group = html(
    "div",
    { class: "kl-routes", role: "radiogroup", "aria-label": "Route" },
    ...choices,
  );
  return html("form", { autocomplete: "off" }, group);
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
  const student = model.get("student") ?? null;
  const toHandIn = student !== null;
  const sheet = html("div");
  const warning = html("p", { class: "kl-warning", role: "alert" });
  let route = rememberedRoute(model.get("routes"));
  let printing = false;

  function draw() {
    sheet.replaceChildren(...table(model, route, toHandIn));
    warning.textContent = model.get("warning") ?? "";
    if (!toHandIn) return;
    const date = new Date().toLocaleDateString("en-GB", { dateStyle: "long" });
    sheet.prepend(
      html("p", {}, html("strong", {}, `knightlib: summary of progress in the ${route}`)),
      html("p", {}, "Name: ", html("bdi", {}, student || "_".repeat(30)), ` · ${date}`),
    );
    sheet.append(html("p", {}, SELF_REPORTED));
  }

  // Other lessons save while this one is out of sight, so ask Python to read the file again.
  const look = () => model.get("live") && sent(model, { look: true });

  function printAfresh() {
    printing = look();
    warning.textContent = printing ? "Reading your progress…" : RESTARTED;
  }

  function answered() {
    if (!printing) return;
    printing = false;
    draw();
    print(sheet);
  }

  function pick(chosen) {
    route = chosen;
    remember(route);
    draw();
  }

  const root = html(
    "div",
    { class: "kl kl-map mathjax_ignore" },
    routePicker(model.get("routes"), route, pick),
    sheet,
    warning,
    toHandIn && html("p", {}, "To hand in the notebook itself, run this cell last, then save."),
    toHandIn && html("button", { onclick: printAfresh }, "Print"),
  );
  el.append(root);
  const sight = new IntersectionObserver((entries) => entries.at(-1).isIntersecting && look());
  sight.observe(root);
  addEventListener("focus", look);
  const stops = [
    keepKeys(root),
    watch(model, ["answers", "exercises", "warning"], draw),
    watch(model, ["looks"], answered),
  ];
  return () => {
    stops.forEach((stop) => stop());
    sight.disconnect();
    removeEventListener("focus", look);
  };
}

export default { render };
