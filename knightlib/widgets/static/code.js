// A listing with one line lit. Long lines wrap, so that nothing is cut off.

import { html } from "./dom.js";

export function codeView({ title, lines }) {
  const rows = lines.map((line, i) => {
    const text = line.trimStart();
    const style = `--indent: ${line.length - text.length}ch`;
    return html("div", { style }, html("i", {}, String(i + 1)), html("span", {}, text));
  });
  const listing = html("div", { class: "kl-code", role: "group", tabindex: 0 }, ...rows);
  let marked = [];

  // `running` is lit, and the `waiting` lines are marked more faintly. Lines count from 0.
  function show(running, waiting = []) {
    for (const row of marked)
      for (const name of ["class", "aria-current"]) row.removeAttribute(name);
    marked = [...new Set([...waiting, running])].map((line) => rows[line]).filter(Boolean);
    for (const row of marked) row.className = "kl-waits";
    const lit = rows[running];
    const told = lit ? `, at line ${running + 1}: ${lines[running].trim()}` : "";
    listing.setAttribute("aria-label", `Code${told}`);
    if (!lit) return;
    lit.className = "kl-lit";
    lit.setAttribute("aria-current", "step");
    const margin = rows[0].firstChild.offsetHeight;
    const least = lit.offsetTop + lit.offsetHeight + margin - listing.clientHeight;
    listing.scrollTop = Math.min(Math.max(listing.scrollTop, least), lit.offsetTop - margin);
  }

  const heading = title && html("div", { class: "kl-title" }, title);
  return { el: html("div", { class: "kl-code-pane" }, heading, listing), show };
}
