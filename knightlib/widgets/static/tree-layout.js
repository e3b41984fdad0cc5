// Where a tree's nodes go. Each layout gives a Map from a node to its {x, y}.
//
// `tree` comes from `measured`. `room(node)` is the width that a node needs, and `frame` is the
// {width, height} to fill.

import { clamp } from "./dom.js";

// A parent's number is always below its children's.
export function measured({ parent, fate, born, settled }) {
  const depth = [];
  const children = parent.map(() => []);
  parent.forEach((above, node) => {
    depth[node] = node ? depth[above] + 1 : 0;
    if (node) children[above].push(node);
  });
  const size = fate.map((each) => (each === "rejected" ? 0 : 1));
  const lowest = [...depth];
  for (let node = parent.length - 1; node > 0; node--) {
    size[parent[node]] += size[node];
    lowest[parent[node]] = Math.max(lowest[parent[node]], lowest[node]);
  }
  return { parent, born, settled, depth, children, size, lowest, deepest: lowest[0] };
}

export function branchTo(parent, node) {
  const branch = [];
  for (let each = node; each >= 0; each = parent[each]) branch.push(each);
  return branch.reverse();
}

// Leaves side by side, and each parent midway between its children.
function spread({ parent, children }, room) {
  const below = parent.map(() => 0);
  const span = parent.map(() => 0);
  for (let node = parent.length - 1; node >= 0; node--) {
    span[node] = Math.max(room(node), below[node]);
    if (node) below[parent[node]] += span[node];
  }
  const left = parent.map(() => 0);
  children.forEach((those, node) => {
    let edge = left[node] + (span[node] - below[node]) / 2;
    for (const child of those) {
      left[child] = edge;
      edge += span[child];
    }
  });
  const along = parent.map((_, node) => left[node] + span[node] / 2);
  for (let node = parent.length - 1; node >= 0; node--) {
    const those = children[node];
    if (those.length) along[node] = (along[those[0]] + along[those.at(-1)]) / 2;
  }
  return { along, breadth: span[0] };
}

// The whole tree, root at the top. `scale` is how far it must shrink to fit.
export function downwards(tree, room, row, frame) {
  const { along, breadth } = spread(tree, room);
  const needed = { width: breadth + 12, height: (tree.deepest + 1) * row + 6 };
  const scale = Math.min(1.25, frame.width / needed.width, frame.height / needed.height);
  const [width, height] = [frame.width / scale, frame.height / scale];
  const stretch = Math.min(2, (width - 12) / breadth);
  const gap = Math.min(70, (height - row - 6) / Math.max(tree.deepest, 1));
  const place = (node) => ({
    x: width / 2 + (along[node] - breadth / 2) * stretch,
    y: 17 + tree.depth[node] * gap,
  });
  return { places: new Map(along.map((_, node) => [node, place(node)])), scale, needed };
}

// The whole tree, root at the left: long labels take less room that way.
export function sideways(tree, room, row, frame) {
  const { along, breadth } = spread(tree, row);
  const columns = [];
  tree.depth.forEach((depth, node) => (columns[depth] = Math.max(columns[depth] ?? 0, room(node))));
  const across = columns.reduce((sum, each) => sum + each);
  const needed = { width: across + 14 * columns.length, height: breadth + 8 };
  const scale = Math.min(1.15, frame.width / needed.width, frame.height / needed.height);
  const [width, height] = [frame.width / scale, frame.height / scale];
  const gap = (width - across) / columns.length;
  const lefts = [gap / 2];
  columns.forEach((each, depth) => lefts.push(lefts[depth] + each + gap));
  const stretch = Math.min(2, (height - 8) / breadth);
  const place = (node) => ({
    left: lefts[tree.depth[node]],
    y: height / 2 + (along[node] - breadth / 2) * stretch,
  });
  const places = new Map(along.map((_, node) => [node, place(node)]));
  return { places, scale, needed, gap, beside: true };
}

// The whole tree, a node to a row, each set in from its parent. This suits a deep or wordy tree.
export function indented(tree, room, frame) {
  const [row, indent] = [24, 18];
  const widest = Math.max(...tree.depth.map((depth, node) => depth * indent + room(node)));
  const needed = { width: widest + 16, height: tree.depth.length * row + 6 };
  const scale = Math.min(1.15, frame.width / needed.width, frame.height / needed.height);
  const margin = Math.max(8, (frame.width / scale - widest) / 2);
  const places = new Map();
  const place = (node) => {
    places.set(node, { left: margin + tree.depth[node] * indent, y: 15 + places.size * row });
    tree.children[node].forEach(place);
  };
  place(0);
  return { places, scale, needed, beside: true, indented: true };
}

// The levels near the current node. Its branch runs down the right, and what was tried before
// lies to the left. Finished parts of more than `unfold` nodes are folded.
export function nearBranch(tree, room, row, frame, moment, unfold = 27) {
  const { depth, children, size, lowest, born, settled, deepest } = tree;
  const { now, branch } = moment;
  const rows = Math.max(3, Math.floor((frame.height - 22) / row));
  const top = clamp(branch.length + 2 - rows, 0, Math.max(0, deepest + 1 - rows));
  const gap = Math.min(60, (frame.height - 17 - row) / Math.min(rows - 1, Math.max(deepest, 1)));
  const widest = Math.max(48, ...branch.slice(top).map(room));
  const start = frame.width - 10 - widest / 2;
  const places = new Map();
  const edge = []; // for each level, how far left it is filled
  const place = (node, wanted) => {
    const level = depth[node] - top;
    const small = size[node] <= unfold && lowest[node] < top + rows;
    const folded = settled[node] <= now && !small && size[node] > 1;
    const half = room(node, folded) / 2;
    const x = Math.min(wanted, (edge[level] ?? Infinity) - half);
    edge[level] = x - half;
    places.set(node, { x, y: (top ? 32 : 22) + level * gap, folded });
    if (folded || level === rows - 1) return;
    for (const child of [...children[node]].reverse())
      if (born[child] <= now && !(edge[level + 1] < -frame.width)) place(child, x);
  };
  place(branch[top] ?? 0, start);
  const leftmost = Math.min(...edge);
  if (leftmost < 0 && unfold)
    return nearBranch(tree, room, row, frame, moment, Math.floor(unfold / 3));
  // Spread out to use the width, in coarse steps so that the picture seldom shifts.
  const used = start - leftmost;
  const stretch = used * 1.5 < frame.width * 0.7 ? 1.5 : 1;
  const right = used * stretch < frame.width * 0.7 ? Math.min(start, frame.width * 0.72) : start;
  for (const spot of places.values()) spot.x = right - (start - spot.x) * stretch;
  return { places, scale: 1, top };
}

// A tree of any size, less its rejected choices. `edges` is a path with one line for each pixel.
export function outline(tree, frame) {
  const { along, breadth } = spread(tree, (node) => Math.min(tree.size[node], 1));
  const gap = Math.min(70, (frame.height - 44) / Math.max(tree.deepest, 1));
  const at = (node) => ({
    x: Math.round(20 + (along[node] / breadth) * (frame.width - 40)),
    y: Math.round(30 + tree.depth[node] * gap),
  });
  const lines = new Set();
  for (let node = 1; node < along.length; node++) {
    const [from, to] = [at(tree.parent[node]), at(node)];
    if (tree.size[node]) lines.add(`M${from.x} ${from.y}L${to.x} ${to.y}`);
  }
  return { at, gap, edges: [...lines].join(""), apart: (frame.width - 40) / breadth };
}
