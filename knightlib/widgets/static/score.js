// What the quiz and the course map share.

import { html } from "./dom.js";
import { isShortcut } from "./notebook.js";

export function onEnter(element, act) {
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || isShortcut(event)) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  });
}

export function score(ids, answers) {
  const solved = ids.filter((id) => answers[id]?.solved);
  const firstTime = solved.filter((id) => answers[id].tries.length === 1);
  return { solved: solved.length, firstTime: firstTime.length };
}

export function meter(value, most) {
  const bar = html("span");
  bar.style.width = `${most ? (100 * value) / most : 0}%`;
  return html("span", { class: "kl-meter", "aria-hidden": "true" }, bar);
}

// Calls `draw` now and on each change. Returns the function that stops that.
export function watch(model, traits, draw) {
  for (const trait of traits) model.on(`change:${trait}`, draw);
  draw();
  return () => traits.forEach((trait) => model.off(`change:${trait}`, draw));
}
