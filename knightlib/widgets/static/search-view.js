// A recorded search: its board, tree and code at one moment. The position counts events.

import { codeView } from "./code.js";
import { grouped, html } from "./dom.js";
import { SMALL_TREE, jump, tick } from "./jumps.js";
import { puzzleBoard } from "./puzzle-boards.js";
import { branchTo } from "./tree-layout.js";
import { treeView } from "./tree.js";

// One pass works out the state after every event, so any moment is as quick to show as the first.
function replay({ events, nodes: { parent } }, kinds) {
  const born = [];
  const settled = parent.map(() => Infinity);
  const judged = parent.map(() => Infinity); // when a node's fate is first known
  let state = { current: -1, entered: 0, best: -1, solutions: 0 };
  const states = kinds.map((kind, now) => {
    const node = events.node[now];
    born[node] ??= now;
    state = { ...state };
    if (kind === "advance") {
      state.current = node;
      state.entered += 1;
    }
    if (kind === "retreat") state.current = parent[node];
    if (kind === "best") state.best = node;
    if (kind === "solution") state.solutions += 1;
    if (kind === "retreat" || kind === "reject") settled[node] = now;
    if (["retreat", "reject", "solution", "prune"].includes(kind))
      judged[node] = Math.min(judged[node], now);
    return state;
  });
  return { states, born, settled, judged };
}

export function searchView(scene, player) {
  const { events, nodes, words, winners, length } = scene;
  const { parent } = nodes;
  const kinds = events.kinds.map((index) => words[index]);
  const fate = nodes.fate.map((index) => words[index]);
  const { states, born, settled, judged } = replay(scene, kinds);
  const paths = {
    ...nodes,
    winners,
    label: (node) => words[nodes.label[node]],
    illegal: () => false,
  };
  const board = puzzleBoard(scene.board, paths, player);
  const label = board.label ?? paths.label;
  const tree = treeView(
    { parent, fate, born, settled },
    { label, noun: "node", marked: scene.marked, caption: scene.caption, onpick: player.go },
  );
  const code = codeView(scene.code);
  const whole = tick("Whole tree", false, player.redraw);
  const has = new Set(kinds);
  const size = states.at(-1).entered;
  tree.explain(new Set([...fate, has.has("best") && "best", size > SMALL_TREE && "folded"]));

  function show(now, glide) {
    const { current, entered, best, solutions } = states[now];
    const branch = branchTo(parent, current);
    const subject = events.node[now];
    const won = now === length && ["finish", "stop"].includes(kinds[now]) ? winners : [];
    const tried = () => {
      const found = [];
      for (let node = 1; born[node] <= now; node++) if (settled[node] <= now) found.push(node);
      return found;
    };
    if (won.length) board.showWinners(won, { best });
    else
      board.show(current, {
        tried,
        best,
        glide,
        solved: kinds[now] === "solution",
        undone: kinds[now] === "retreat" ? subject : -1,
      });
    board.el.dataset.path = branch.map(label).join(" ").trim();

    const fateOf = (node) => {
      if (node === best) return "best";
      return judged[node] <= now ? fate[node] : "allowed";
    };
    const all = whole.on() || (now === length && winners.length > 0) || kinds[now] === "finish";
    tree.show({ now, branch, subject, best, fateOf, winners: won, whole: all });
    code.show(events.line[now]);

    const counts = [
      `nodes ${grouped(entered)}`,
      `depth ${grouped(Math.max(0, branch.length - 1))}`,
    ];
    if (has.has("solution") || !has.has("best")) counts.push(`solutions ${grouped(solutions)}`);
    if (has.has("best")) counts.push(`best ${scene.scores[best] ?? "none"}`);
    return { counter: counts.join(" · "), sentence: words[events.note[now]] };
  }

  const next = (name, wanted) => jump(name, player, length, wanted);
  const turning = (now) => kinds[now] === "retreat" && kinds[now - 1] !== "retreat";
  // Every move of a record-breaking run is a new best; only the run's end is worth a stop.
  const peak = (now) => kinds[now] === "best" && kinds[now + 2] !== "best";
  const resizing = new ResizeObserver(player.redraw);
  resizing.observe(tree.area);
  return {
    el: html(
      "div",
      { class: "kl-stage kl-search" },
      html("div", { class: "kl-pane" }, board.el, code.el),
      html("div", { class: "kl-pane" }, tree.el),
    ),
    tools: [
      next("Next retreat", turning),
      has.has("prune") && next("Next prune", (now) => kinds[now] === "prune"),
      has.has("best") && next("Next best", peak),
      (has.has("solution") || !has.has("best")) &&
        next("Next solution", (now) => kinds[now] === "solution"),
      ...board.tools,
      size > SMALL_TREE && whole.el,
      html("span", { class: "kl-key" }),
    ],
    show,
    boards: board.canvases,
    close: () => resizing.disconnect(),
  };
}
