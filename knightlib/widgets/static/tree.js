// A tree of choices or of calls, as far as it has grown. A small tree is drawn whole, each node in
// its final place. A big one shows the levels near the current node, or else its outline.

import { clamp, counted, grouped, html, svg } from "./dom.js";
import {
  branchTo,
  downwards,
  indented,
  measured,
  nearBranch,
  outline,
  sideways,
} from "./tree-layout.js";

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
const LONGEST_LABEL = 60;
const MOST_LISTED = 200; // nodes
const SMALLEST_SCALE = 0.78;
const ALWAYS_LABELLED = 45; // nodes: up to this many, a tree that does not fit is scrolled
const MOST_LAID_OUT = 400;
const SCROLL_BAR = 16;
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
  const partial = caption?.startsWith("Showing the first");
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
  function everyLayout(frame) {
    const row = (node) => (nodes.fate[node] === "rejected" ? 8 : 22);
    const withTag = (node) => widthOf(node) + tagWidth(node);
    const all = [
      downwards(tree, room, tagged ? 48 : 27, frame),
      sideways(tree, withTag, row, frame),
    ];
    if (noun === "call") all.push(indented(tree, withTag, frame));
    for (const { places } of all.slice(1))
      for (const [node, spot] of places) spot.x = spot.left + widthOf(node) / 2;
    return all;
  }
  function wholeLayout(frame) {
    if (parent.length > MOST_LAID_OUT) return null;
    const all = everyLayout(frame);
    const [down, across, list] = all;
    if (down.scale >= 0.88) return down;
    const better = across.scale > down.scale * 1.15 ? across : down;
    const fitting = [better, across, list].find((each) => each?.scale >= SMALLEST_SCALE);
    if (fitting || !list || parent.length > ALWAYS_LABELLED) return fitting;
    // Draw it larger than the frame, in the way that leaves least to scroll.
    const sizes = all.map(({ needed }) => ({
      width: Math.max(frame.width - SCROLL_BAR, needed.width * 0.92),
      height: Math.max(frame.height - SCROLL_BAR, needed.height * 0.92),
    }));
    const areas = sizes.map(({ width, height }) => width * height);
    const best = areas.indexOf(Math.min(...areas));
    return { ...everyLayout(sizes[best])[best], size: sizes[best] };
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

  // An edge bends only beyond the place kept for its parent's result, and never crosses that.
  function edgePath(node, layout, now) {
    const above = parent[node];
    const to = layout.places.get(node);
    const from = layout.places.get(above) ?? { x: to.x, y: to.y - 22 };
    if (layout.indented) return `M${from.left + 10} ${from.y}V${to.y}H${to.left + 3}`;
    const written = settled[above] <= now && tag(above);
    if (layout.beside) {
      const start = from.left + widthOf(above) + (written ? tagWidth(above) : -3);
      const [bend, end] = [to.left - layout.gap, to.left + 3];
      const middle = (bend + end) / 2;
      return `M${start} ${from.y}H${bend}C${middle} ${from.y} ${middle} ${to.y} ${end} ${to.y}`;
    }
    const [bend, end] =
      tagged && layout.places.has(above) ? [from.y + 25, to.y - 9] : [from.y, to.y];
    const middle = (bend + end) / 2;
    const start = `M${from.x} ${written ? bend : from.y}V${bend}`;
    return `${start}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${end}`;
  }

  function drawLaidOut(layout, moment) {
    const winning = new Set(moment.winners.flatMap((node) => branchTo(parent, node)));
    const holdsBest = new Set(branchTo(parent, moment.best ?? -1));
    const [bands, edges, shapes] = [[], [], []];
    for (const [node, spot] of layout.places) {
      if (born[node] > moment.now) continue;
      shapes.push(drawNode(node, spot, moment, layout.beside));
      if (spot.folded && holdsBest.has(node)) {
        const transform = `translate(${spot.x + widthOf(node, true) / 2} ${spot.y - 9}) scale(.45)`;
        shapes.push(svg("path", { d: diamond(0), "data-fate": "best", transform }));
      }
      if (!node) continue;
      const d = edgePath(node, layout, moment.now);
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
      remark(
        `${partial ? "the part recorded" : "the whole tree"}: ${counted(size[0], noun)}, depth ${grouped(tree.deepest)}`,
      ),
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
    const [width, height] = area.offsetWidth
      ? [area.offsetWidth - 2, area.offsetHeight - 2]
      : [440, 340];
    const frame = { width: width / zoom, height: height / zoom };
    const layouts = layoutsFor(frame);
    let layout = layouts.whole;
    if (!layout && moment.whole) {
      layouts.outline ??= outline(tree, frame);
      picture.replaceChildren(...drawOutline(layouts.outline, moment, frame));
    } else {
      const roomy = (node, folded) => room(node, folded) + (size[node] ? 10 : 4);
      layout ??= nearBranch(tree, roomy, tagged ? 48 : 31, frame, moment);
      picture.replaceChildren(...drawLaidOut(layout, moment));
    }
    const scale = layout?.scale ?? 1;
    const drawn = layout?.size ?? frame;
    picture.setAttribute("viewBox", `0 0 ${drawn.width / scale} ${drawn.height / scale}`);
    scroll(layout, moment.subject, zoom);
    picture.setAttribute("aria-label", described(moment));
    list.replaceChildren(...listed(moment));
    list.hidden = !list.firstChild;
  }

  // A tree that is larger than its frame scrolls, and keeps the current node in view.
  function scroll(layout, node, zoom) {
    const size = layout?.size;
    area.classList.toggle("kl-scrolls", Boolean(size));
    picture.style.cssText = size
      ? `width:${size.width * zoom}px;height:${size.height * zoom}px`
      : "";
    if (!size) return picture.removeAttribute("tabindex");
    picture.setAttribute("tabindex", 0);
    const { x, y } = layout.places.get(Math.max(node, 0));
    const near = (now, wanted, room) => clamp(now, wanted - room * 0.8, wanted - room * 0.2);
    area.scrollLeft = near(area.scrollLeft, x * layout.scale * zoom, area.clientWidth);
    area.scrollTop = near(area.scrollTop, y * layout.scale * zoom, area.clientHeight);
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
