// The tools that the views of a search and of a recursion share.

import { button, html } from "./dom.js";

export const SMALL_TREE = 30; // nodes; a larger one may have to be folded

// A button that goes to the next position that is `wanted`, or else to the end.
export function jump(name, player, length, wanted) {
  return button(name, name, () => {
    const from = player.position();
    let next = from + 1;
    while (next < length && !wanted(next, from)) next++;
    player.go(next);
  });
}

// A tick box. Its `on()` says whether it is ticked.
export function tick(name, on, onchange) {
  const box = html("input", { type: "checkbox", onchange });
  box.checked = on;
  return { el: html("label", {}, box, name), on: () => box.checked };
}
