// A watched function: its code, its stack, its tree of calls and its picture, at one step.

import { askMe } from "./ask.js";
import { codeView } from "./code.js";
import { counted, grouped, html } from "./dom.js";
import { SMALL_TREE, jump, tick } from "./jumps.js";
import { pictureView, printedView } from "./picture.js";
import { puzzleBoard } from "./puzzle-boards.js";
import { clipped, stackView } from "./stack.js";
import { branchTo } from "./tree-layout.js";
import { treeView } from "./tree.js";

const ENTERING = ["call", "resume"];
const LEAVING = ["return", "yield", "raise", "close"];

// One pass finds, for every step, the calls that wait below the running one: a linked list.
function replay({ steps, calls }, kinds) {
  const born = [];
  const settled = calls.parent.map(() => Infinity);
  const waiting = [];
  const made = []; // how many calls have begun
  let below = null;
  let running = null;
  kinds.forEach((kind, now) => {
    const call = steps.call[now];
    if (LEAVING.includes(kinds[now - 1]) && kind !== "end") {
      running = below;
      below = running?.below ?? null;
    }
    if (ENTERING.includes(kind)) below = running;
    running = { call, line: steps.line[now], below };
    if (kind === "call") born[call] = now;
    if (LEAVING.includes(kind) && kind !== "yield") settled[call] = now;
    waiting[now] = running;
    made[now] = born.length;
  });
  return { born, settled, waiting, made };
}

// The picture or the board, if there is one: {el, show(now, glide, secret), ...}. Its show may say
// what changed. While the future is `secret`, nothing in it is shaped by later steps.
function illustration(scene, player, { born, settled, made }) {
  const { steps, winners, length, finished } = scene;
  if (scene.board) {
    player.settings.decimal = true; // the squares are named as the variables name them
    const illegal = (node) => node in scene.paths.faults;
    const board = puzzleBoard(scene.board, { ...scene.paths, winners, illegal }, player);
    const spied = Object.keys(scene.leftover).map(Number);
    const show = (now, glide, secret) => {
      const node = steps.picture[now];
      const leftover = scene.leftover[spied.findLast((step) => step <= now)] ?? [];
      const solved = winners.includes(node) && (!secret || settled[steps.call[now]] <= now);
      // A mistake is the picture to end on.
      if (now === length && finished && winners.length && !leftover.length)
        board.showWinners(winners);
      else board.show(node, { glide, leftover, secret, solved });
    };
    return { ...board, show, beside: true };
  }
  if (!scene.pictures) return null;
  const picture = pictureView(scene);
  // A search that undoes its work ends as it began, and its fullest grid says more.
  const undone = finished && picture.isGrid && steps.picture[length] === steps.picture[0];
  const depth = [];
  scene.calls.parent.forEach((above) => depth.push(above < 0 ? 0 : depth[above] + 1));
  const deepest = depth.indexOf(depth.reduce((a, b) => Math.max(a, b)));
  function show(now, glide, secret) {
    const fullest = steps.picture[born[deepest]];
    if (now === length && undone && made[now] > 1)
      return picture.show(fullest, fullest, { title: "At the deepest call" });
    return picture.show(steps.picture[now], steps.picture[now - 1], { secret });
  }
  return { el: picture.el, show, beside: picture.isGrid };
}

export function callView(sent, player) {
  const scene = { ...sent, steps: JSON.parse(sent.steps), bindings: JSON.parse(sent.bindings) };
  const { steps, calls, words, length } = scene;
  const { parent, twin } = calls;
  const kinds = steps.kinds.map((index) => words[index]);
  const fate = calls.fate.map((index) => words[index]);
  const replayed = replay(scene, kinds);
  const { born, settled, waiting, made } = replayed;

  const repeatsBy = [0]; // among the first so many calls
  twin.forEach((first, call) => repeatsBy.push(repeatsBy[call] + (first >= 0 ? 1 : 0)));

  const code = codeView(scene.code);
  const stack = stackView(scene);
  const picture = illustration(scene, player, replayed);
  const printed = scene.printed.length ? printedView(scene.printed) : null;
  const asking = askMe(scene, player);
  const wording = {
    label: (call) => words[calls.label[call]],
    tag: (call) => words[calls.result[call]],
    noun: "call",
    meaning: scene.key,
    onpick: player.go,
  };
  const tree = treeView({ parent, fate, born, settled }, { ...wording, caption: scene.caption });
  const treePane = html(
    "div",
    { class: "kl-pane" },
    picture && !picture.beside && picture.el,
    tree.el,
  );
  const large = parent.length > SMALL_TREE;
  const explain = () =>
    tree.explain(new Set([...fate, repeats.on() && "repeat", large && "folded"]));
  const everyLine = tick("Every line", true, player.redraw);
  const whole = tick("Whole tree", false, player.redraw);
  const repeats = tick("Repeats", scene.repeats, () => {
    explain();
    player.redraw();
  });
  explain();

  // What the running call does at this step: a few words for the stack, and a sentence.
  function action(now) {
    const call = steps.call[now];
    const detail = clipped(words[steps.detail[now]], 70);
    const name = stack.say(call, now);
    const line = steps.line[now];
    switch (kinds[now]) {
      case "call": {
        const again = repeats.on() && twin[call] >= 0;
        const remark = again ? ` That repeats call ${grouped(twin[call] + 1)}.` : "";
        return ["begins", `Call ${grouped(call + 1)}: ${name}.${remark}`];
      }
      case "line": {
        const text = scene.code.lines[line]?.trim();
        return ["running", text ? `Next is line ${line + 1}: ${text}` : `${name} is running.`];
      }
      case "resume":
        return ["goes on", `${name} goes on from where it paused.`];
      case "error":
        return [
          "error",
          `At line ${line + 1}, ${name} ${detail ? `meets ${detail}` : "is stopped"}.`,
        ];
      case "close":
        return ["closed", `${name} is closed: no more of its values are wanted.`];
      case "spy":
        return ["running", words[steps.detail[now]]];
      case "end":
        return [scene.finished ? "finished" : "last step", scene.ending];
      default:
        return [`${kinds[now]}s ${clipped(detail, 22)}`, `${name} ${kinds[now]}s ${detail}.`];
    }
  }

  function news(frames, now, output) {
    if (kinds[now] === "end") return [];
    const hits = (steps.cached[now] ?? 0) - (steps.cached[now - 1] ?? 0);
    const moved = steps.picture[now] !== steps.picture[now - 1];
    return [
      output.trim() && `Printed: ${clipped(output.trim().replaceAll("\n", " / "), 50)}.`,
      hits > 0 && `The cache answered ${counted(hits, "call")}, with no work.`,
      ...(ENTERING.includes(kinds[now]) ? [] : stack.news(frames, now)),
      moved && scene.paths?.faults[steps.picture[now]],
    ];
  }

  // What the tree shows at a glance: where a new call stands, and how a leaf turned out.
  function atAGlance(now) {
    const call = steps.call[now];
    if (kinds[now] === "call") return stack.choices(call, now);
    if (kinds[now] !== "return") return "";
    if (fate[call] === "solution") return "That was a solution.";
    return parent.includes(call) ? "" : "That was a leaf: it made no call.";
  }

  // A tree that is told nothing of what is to come, so that it cannot even keep room for it.
  function treeSoFar(now) {
    const known = (list) => list.slice(0, made[now]);
    const ended = (call) => settled[call] <= now;
    const fates = known(fate).map((each, call) =>
      each === "illegal" || (each === "solution" && ended(call)) ? each : "allowed",
    );
    const tag = (call) => (ended(call) ? wording.tag(call) : "");
    const nodes = {
      parent: known(parent),
      fate: fates,
      born: known(born),
      settled: known(settled),
    };
    const view = treeView(nodes, { ...wording, tag });
    view.explain(new Set([...fates, repeats.on() && "repeat", made[now] > SMALL_TREE && "folded"]));
    return { ...view, fates };
  }

  function showTree(now, secret) {
    const { el, show, fates = fate } = secret ? treeSoFar(now) : tree;
    if (el !== treePane.lastChild) {
      if (treePane.lastChild.contains(document.activeElement)) player.focus();
      treePane.lastChild.replaceWith(el);
    }
    const over = now === length && scene.finished;
    const call = over ? -1 : steps.call[now];
    const fateOf = (each) =>
      fates[each] === "allowed" && repeats.on() && twin[each] >= 0 ? "repeat" : fates[each];
    show({
      now,
      fateOf,
      branch: branchTo(parent, call),
      subject: call,
      winners: over ? scene.winning : [],
      whole: over || (whole.on() && !asking?.toggle.on()) || (now === length && scene.returned),
    });
  }

  function show(now, glide) {
    const asked = asking?.show(now); // first, since the rest must fit in the room that it leaves
    const secret = asking?.isAhead(now);
    for (const tool of telling) tool.hidden = asking?.toggle.on();
    const frames = [];
    for (let frame = waiting[now]; frame; frame = frame.below) frames.push(frame);
    frames.reverse();
    const over = now === length && scene.finished;
    const [state, sentence] = action(now);
    stack.show(frames, now, state, kinds[now] === "call");
    if (now === length && scene.levels.length) stack.showLevels(scene.levels, scene.returned);
    const redrawn = picture?.show(now, glide, secret);
    const output = printed?.show(now) ?? "";
    showTree(now, secret);
    const waitingLines = frames.slice(0, -1).map(({ line }) => line);
    code.show(over ? -1 : steps.line[now], waitingLines);

    const counts = [`calls ${grouped(made[now])}`, `depth ${grouped(frames.length - 1)}`];
    if (repeats.on()) counts.push(`repeats ${grouped(repeatsBy[made[now]])}`);
    const before = news(frames, now, output).filter(Boolean).join(" ");
    const unseen = [redrawn, atAGlance(now), asked].filter(Boolean).join(" ");
    return { counter: counts.join(" · "), unseen, sentence: `${before}\n${sentence}`.trim() };
  }

  function stride(from, direction) {
    let next = from + direction;
    while (!everyLine.on() && kinds[next] === "line") next += direction;
    return next;
  }

  const next = (name, wanted) => jump(name, player, length, wanted);
  const nextCall = (name, test) =>
    next(name, (now) => kinds[now] === "call" && test(steps.call[now]));
  const nextFate = (name, wanted) =>
    fate.includes(wanted) && nextCall(name, (call) => fate[call] === wanted);
  // From a call's last step, the call to finish is the one that was waiting for it.
  const finishes = (now, from) => {
    const frame = LEAVING.includes(kinds[from]) ? waiting[from].below : waiting[from];
    return LEAVING.includes(kinds[now]) && steps.call[now] === frame?.call;
  };
  const resizing = new ResizeObserver(player.redraw);
  resizing.observe(tree.area);
  resizing.observe(treePane);
  const finds = [nextFate("Next solution", "solution"), nextFate("Longest walk", "best")];
  const wholeTool = large && whole.el;
  const repeatsTool = (scene.repeats || repeatsBy.at(-1) > 0) && repeats.el;
  // That these tools are there at all says what is to come.
  const telling = [...finds, wholeTool, !scene.repeats && repeatsTool].filter(Boolean);
  const beside = [picture?.beside && picture.el, printed?.el].filter(Boolean);
  // Short code is set in larger type.
  const longest = Math.max(...scene.code.lines.map((line) => line.length));
  const sizes = `--lines: ${scene.code.lines.length}; --longest: ${longest}`;
  const stage = html(
    "div",
    { class: "kl-stage kl-search kl-calls", style: sizes },
    html("div", { class: "kl-pane" }, code.el, stack.el),
    treePane,
    beside.length && html("div", { class: "kl-pane kl-aside" }, ...beside),
  );
  return {
    el: html("div", { class: "kl-watch" }, stage, asking?.el),
    asking,
    tools: [
      asking?.toggle.el,
      nextCall("Next call", () => true),
      next("Finish this call", finishes),
      scene.repeats && nextCall("Next repeat", (call) => twin[call] >= 0),
      ...finds,
      everyLine.el,
      wholeTool,
      repeatsTool,
      html("span", { class: "kl-key" }),
    ],
    show,
    stride,
    boards: picture?.canvases ?? [],
    close: () => resizing.disconnect(),
  };
}
