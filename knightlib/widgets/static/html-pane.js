// Shows HTML that knightlib's own Python wrote, in the colours of the theme.
// A click on a chart tells Python how far across the plot it was, from 0 to 1.

import { clamp, html } from "./dom.js";
import { mindControls, sent } from "./notebook.js";

function render({ model, el }) {
  function onclick(event) {
    const plot = event.target.closest(".kl-chart")?.firstElementChild;
    if (!plot) return;
    const { left, width } = plot.getBoundingClientRect();
    sent(model, { click: clamp((event.clientX - left) / width, 0, 1) });
  }
  const pane = html("div", { class: "kl kl-html", onclick });
  const draw = () => (pane.innerHTML = model.get("html"));
  model.on("change:html", draw);
  draw();
  const stop = mindControls(model, el);
  el.append(pane);
  return () => {
    stop();
    model.off("change:html", draw);
  };
}

export default { render };
