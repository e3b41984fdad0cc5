// Shows HTML that knightlib's own Python wrote, in the colours of the theme.
// A click on a chart tells Python how far across the plot it was, from 0 to 1.
// A screen reader hears the summary of each new view.

import { clamp, html, voice } from "./dom.js";
import { mindControls, sent } from "./notebook.js";

function render({ model, el }) {
  function onclick(event) {
    const plot = event.target.closest(".kl-chart")?.firstElementChild;
    if (!plot) return;
    const { left, width } = plot.getBoundingClientRect();
    sent(model, { click: clamp((event.clientX - left) / width, 0, 1) });
  }
  const pane = html("div", { class: "kl kl-html", onclick });
  const spoken = voice();
  const draw = () => (pane.innerHTML = model.get("html"));
  const speak = () => spoken.say(model.get("summary"));
  model.on("change:html", draw);
  model.on("change:summary", speak);
  draw();
  const stop = mindControls(model, el);
  el.append(pane, html("div", { class: "kl" }, spoken.el));
  return () => {
    stop();
    model.off("change:html", draw);
    model.off("change:summary", speak);
  };
}

export default { render };
