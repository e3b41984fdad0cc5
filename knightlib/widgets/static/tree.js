// A tree of choices or of calls, as far as it has grown. A small tree is drawn whole, each node in
// its final place. A big one shows the levels near the current node, or else its outline.

import { counted, grouped, html, svg } from "./dom.js";
import { branchTo, downwards, measured, nearBranch, outline, sideways } from "./tree-layout.js";

// Each shape is stretched by `s` to the left and to the right, to hold a long label.
const diamond = (s) => `M${-s} -12H${s}L${s + 13} 0L${s} 12H${-s}L${-s - 13} 0z`;
const box = (s) => `M${-s - 9} -9H${s + 9}V9H${-s - 9}z`;
const SHAPES = {
  allowed: (s) => `M${-s} -10H${s}a10 10 0 0 1 0 20H${-s}a10 10 0 0 1 0 -20`,
  "dead end": box,
  repeat: box,
  solution: diamond,
  best: diamond,
  pruned: (s) => `M${-s} -12H${s}L${s + 13} 9H${-s - 13}z`,
  rejected: () => "M-3 -3l6 6m0 -6l-6 6",
  illegal: (s) => `M${-s - 10} -4l6 -6H${s + 4}l6 6v8l-6 6H${-s - 4}l-6 -6z`,
  folded: (s) => `M${-s - 8} -10H${s + 8}l8 20H${-s - 16}z`,
};
const LETTER = 6.4; // the width of a character of a label
const LONGEST_LABEL = 40;
const MOST_LISTED = 200; // nodes
const SMALLEST_SCALE = 0.78;
const MOST_LAID_OUT = 400;
const MOST_DOTS = 3000;
const MOST_BRANCHES = 12; // more winning branches than this would hide the tree

const squeezed = (text) => /^\d{3}$/.test(text); // three digits fit a round node, in smaller type
const stretchFor = (text) =>
  text.length > 2 && !squeezed(text) ? (text.length * LETTER) / 2 - 6 : 0;
const shortened = (text) =>
  text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;

// `nodes` has parent and fate, and for each node the moments at which it is born and settled.
// `label(node)` is written in a node, and `tag(node)` under it once it is settled. The `marked`
// nodes get a band. A click on a node calls `onpick` with its moment. `caption` goes above the
// tree, and `meaning` in its key.
export function treeView(nodes, { label, tag = () => "", noun, marked, meaning, caption, onpick }) {
  const tree = measured(nodes);
  const { parent, born, settled, depth, size } = tree;
  const banded = new Set(marked?.nodes);
  const tagged = parent.some((_, node) => tag(node));
  const picture = svg("svg", { role: "img" });
  const area = html("div", { class: "kl-tree" }, picture);
  const list = html("ul", { class: "kl-spoken", "aria-label": `Every ${noun}, in order` });
  const key = html("div", { class: "kl-key kl-tree-key" });
  picture.onclick = (event) => {
    const node = event.target.closest("[data-node]")?.dataset.node;
    if (node) onpick(born[node]);
  };

  function textOf(node, folded) {
    if (nodes.fate[node] === "rejected") return "";
    if (!folded) return shortened(label(node));
    const count = size[node] < 1000 ? `+${size[node]}` : `+${Math.round(size[node] / 1000)}k`;
    return tagged ? `${shortened(label(node))} ${count}` : count;
  }
  const tagWidth = (node) => (tag(node) ? (tag(node).length + 1) * LETTER + 3 : 0);
  function widthOf(node, folded = false) {
    if (nodes.fate[node] === "rejected") return 8;
    const pointed = ["solution", "best", "pruned"].includes(nodes.fate[node]);
    return 2 * stretchFor(textOf(node, folded)) + (pointed ? 27 : 23);
  }
  const room = (node, folded) => Math.max(widthOf(node, folded), tagWidth(node));

  // The layouts that depend only on the size of the frame, kept until that changes.
  let kept = {};
  function layoutsFor(frame) {
    if (kept.width !== frame.width || kept.height !== frame.height)
      kept = { ...frame, whole: wholeLayout(frame) };
    return kept;
  }
  function wholeLayout(frame) {
    if (parent.length > MOST_LAID_OUT) return null;
    const down = downwards(tree, room, tagged ? 40 : 27, frame);
    if (down.scale >= 0.88) return down;
    const row = (node) => (nodes.fate[node] === "rejected" ? 8 : 22);
    const across = sideways(tree, (node) => widthOf(node) + tagWidth(node), row, frame);
    for (const [node, spot] of across.places) spot.x = spot.left + widthOf(node) / 2;
    const better = across.scale > down.scale * 1.15 ? across : down;
    return better.scale >= SMALLEST_SCALE ? better : null;
  }

  function drawNode(node, { x, y, folded }, moment, beside) {
    const fate = folded ? "folded" : moment.fateOf(node);
    const text = textOf(node, folded);
    const stretch = stretchFor(text);
    const state = folded ? `${counted(size[node], noun)}, finished` : fate;
    const under = beside ? { x: widthOf(node) / 2, class: "kl-beside" } : { y: 18 };
    return svg(
      "g",
      { transform: `translate(${x} ${y})`, "data-node": node },
      svg("title", {}, state === "allowed" ? label(node) : `${label(node)}: ${state}`),
      svg("path", {
        d: fate === "rejected" ? SHAPES.rejected() : SHAPES.allowed(stretch),
        class: node === moment.subject ? "kl-halo" : "kl-hit",
      }),
      svg("path", {
        d: SHAPES[fate](stretch),
        "data-fate": fate,
        class: moment.branch[depth[node]] === node ? "kl-branch" : undefined,
      }),
      svg(
        "text",
        { y: fate === "pruned" ? 2.5 : 0.5, "font-size": squeezed(text) ? 8.5 : 10.5 },
        text,
      ),
      settled[node] <= moment.now &&
        tag(node) &&
        svg("text", { ...under, "data-tag": true, "font-size": 10.5 }, `→${tag(node)}`),
    );
  }

  function edgePath(node, layout) {
    const to = layout.places.get(node);
    const from = layout.places.get(parent[node]) ?? { x: to.x, y: to.y - 22 };
    if (layout.sideways) {
      const [start, end] = [from.left + widthOf(parent[node]) - 3, to.left + 3];
      const middle = end - Math.min(24, (end - start) / 2);
      return `M${start} ${from.y}C${middle} ${from.y} ${middle - 6} ${to.y} ${end} ${to.y}`;
    }
    const middle = (from.y + to.y) / 2;
    return `M${from.x} ${from.y}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y}`;
  }

  function drawLaidOut(layout, moment) {
    const winning = new Set(moment.winners.flatMap((node) => branchTo(parent, node)));
    const holdsBest = new Set(branchTo(parent, moment.best ?? -1));
    const [bands, edges, shapes] = [[], [], []];
    for (const [node, spot] of layout.places) {
      if (born[node] > moment.now) continue;
      shapes.push(drawNode(node, spot, moment, layout.sideways));
      if (spot.folded && holdsBest.has(node)) {
        const transform = `translate(${spot.x + widthOf(node, true) / 2} ${spot.y - 9}) scale(.45)`;
        shapes.push(svg("path", { d: diamond(0), "data-fate": "best", transform }));
      }
      if (!node) continue;
      const d = edgePath(node, layout);
      let name = "";
      if (["rejected", "pruned"].includes(moment.fateOf(node))) name = "kl-cut";
      if (moment.branch[depth[node]] === node) name = "kl-branch";
      if (winning.has(node)) name = "kl-winning";
      edges.push(svg("path", { d, class: `kl-edge ${name}` }));
      if (banded.has(node)) bands.push(svg("path", { d, class: "kl-band" }));
    }
    const note = layout.top ? remark(`from depth ${grouped(layout.top)} down`) : "";
    return [...bands, ...edges, ...shapes, note];
  }

  function drawOutline({ at, gap, edges, apart }, moment, frame) {
    const line = (branch, name) => {
      const points = branch.map((node) => `${at(node).x},${at(node).y}`).join(" ");
      return svg("polyline", { points, class: name });
    };
    const dots = {}; // one path for each fate
    for (let node = 0; parent.length <= MOST_DOTS && born[node] <= moment.now; node++) {
      const fate = moment.fateOf(node);
      if (size[node]) dots[fate] = `${dots[fate] ?? ""}M${at(node).x} ${at(node).y}h0`;
    }
    const across = Math.max(2.5, Math.min(9, apart * 0.9, gap * 0.6));
    const few =
      moment.winners.length <= MOST_BRANCHES ? moment.winners : moment.winners.slice(0, 1);
    const winners = few.map((node) => branchTo(parent, node));
    const named = gap >= 11 ? (winners[0] ?? moment.branch) : [];
    const name = (node) => {
      const { x, y } = at(node);
      const side = x > frame.width / 2 ? { x: x - 8, class: "kl-before" } : { x: x + 8 };
      const text = shortened(label(node));
      return svg("text", { class: "kl-beside", ...side, y, "font-size": 10.5 }, text);
    };
    const star = (node) => {
      const transform = `translate(${at(node).x} ${at(node).y}) scale(.5)`;
      return svg("path", { d: diamond(0), "data-fate": "best", "data-node": node, transform });
    };
    return [
      svg("path", { d: edges, class: "kl-outline" }),
      line([...banded], "kl-band"),
      ...Object.entries(dots).map(([fate, d]) =>
        svg("path", { d, class: "kl-dots", "data-fate": fate, style: `stroke-width: ${across}` }),
      ),
      line(moment.branch, "kl-edge kl-branch"),
      ...winners.map((branch) => line(branch, "kl-edge kl-winning")),
      ...moment.winners.slice(0, 200).map(star),
      ...named.map(name),
      remark(`the whole tree: ${counted(size[0], noun)}, depth ${grouped(tree.deepest)}`),
    ];
  }

  const nameOf = (node) => label(node) || "the root";

  function told(node, { now, fateOf }) {
    const result = settled[node] <= now && tag(node) ? ` returned ${tag(node)}` : "";
    return nameOf(node) + result + (fateOf(node) === "allowed" ? "" : ` (${fateOf(node)})`);
  }

  // A finished tree in full, for a screen reader. A node's parent is the last one less deep.
  function listed(moment) {
    if (moment.branch.length || parent.length > MOST_LISTED) return [];
    const leaf = (node) => (tree.children[node].length ? "" : ", a leaf");
    return parent.map((_, node) =>
      html("li", {}, `Depth ${depth[node]}: ${told(node, moment)}${leaf(node)}`),
    );
  }

  function described(moment) {
    const { now, branch, winners } = moment;
    const path = (along) =>
      (along.length > 30 ? "…, " : "") + along.slice(-30).map(nameOf).join(", then ");
    const below = tree.children[branch.at(-1) ?? 0].filter((node) => born[node] <= now);
    const children = below.slice(-20).map((node) => told(node, moment));
    const parts = [
      `A tree of ${noun}s.`,
      branch.length ? `The current branch is ${path(branch)}.` : "It is complete. At its root:",
      below.length ? `Children so far: ${children.join("; ")}.` : "No children.",
      winners.length && `A winning branch is ${path(branchTo(parent, winners[0]))}.`,
    ];
    return parts.filter(Boolean).join(" ");
  }

  // `moment` has now, branch (from the root to the current node), subject (the node to ring),
  // best, winners (nodes whose branches are picked out), fateOf(node), and whether to be `whole`.
  function show(moment) {
    const zoom = parseFloat(getComputedStyle(area).fontSize) / 14 || 1;
    const [width, height] = [area.clientWidth || 440, area.clientHeight || 340];
    const frame = { width: width / zoom, height: height / zoom };
    const layouts = layoutsFor(frame);
    let layout = layouts.whole;
    if (!layout && moment.whole) {
      layouts.outline ??= outline(tree, frame);
      picture.replaceChildren(...drawOutline(layouts.outline, moment, frame));
    } else {
      const roomy = (node, folded) => room(node, folded) + (size[node] ? 10 : 4);
      layout ??= nearBranch(tree, roomy, tagged ? 42 : 31, frame, moment);
      picture.replaceChildren(...drawLaidOut(layout, moment));
    }
    const scale = layout?.scale ?? 1;
    picture.setAttribute("viewBox", `0 0 ${frame.width / scale} ${frame.height / scale}`);
    picture.setAttribute("aria-label", described(moment));
    list.replaceChildren(...listed(moment));
    list.hidden = !list.firstChild;
  }

  // The key names these fates.
  function explain(fates) {
    const entry = (attributes, name) =>
      html(
        "span",
        {},
        svg("svg", { viewBox: "-16 -14 32 28", "aria-hidden": true }, svg("path", attributes)),
        name,
      );
    const named = Object.keys(SHAPES).filter((fate) => fate !== "allowed" && fates.has(fate));
    key.replaceChildren(
      meaning
        ? html("span", {}, meaning)
        : entry({ d: "M-14 0H14", class: "kl-edge kl-branch" }, "current"),
      banded.size ? entry({ d: "M-14 0H14", class: "kl-band" }, marked.name) : "",
      tagged ? html("span", {}, html("b", { "data-tag": true }, "→"), "returned") : "",
      ...named.map((fate) =>
        entry({ d: SHAPES[fate](0), "data-fate": fate }, fate === "folded" ? "+n folded" : fate),
      ),
    );
  }

  const title = caption && html("div", { class: "kl-title" }, caption);
  return {
    area,
    el: html("div", { class: "kl-tree-pane" }, title, area, list, key),
    show,
    explain,
  };
}

function remark(text) {
  return svg("text", { x: 8, y: 11, class: "kl-axis kl-beside", "font-size": 11 }, text);
}
