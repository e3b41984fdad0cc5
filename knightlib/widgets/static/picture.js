// What stands beside a watched function's tree: the student's own picture, and what was printed.

import { html } from "./dom.js";

// Each picture is a list of rows of text, or a message. `boxes` is the size of a sudoku's box.
export function pictureView(scene) {
  const { boxes } = scene;
  const pictures = scene.pictures.map((each) =>
    Array.isArray(each) ? each.map((row) => scene.rows[row]) : each,
  );
  const el = html("div", { class: "kl-figure kl-picture" });
  const first = pictures.find(Array.isArray) ?? [];
  const isGrid = pictures.some((rows) => Array.isArray(rows) && rows.length > 1);
  el.classList.toggle("kl-strip", !isGrid);

  // Short and empty rows are filled out, so that the grid keeps its shape from step to step.
  const widest = (rows) => rows.reduce((most, row) => Math.max(most, row.length), 1);
  const mostColumns = widest(scene.rows);
  let columns = mostColumns;
  const filled = (row) => Array.from({ length: columns }, (_, column) => row[column] ?? "");

  const isBlank = (text) => !text || (boxes && ["0", "."].includes(text));

  function cell(text, row, column, before) {
    const looks = [
      isGrid && text !== first[row]?.[column] && "kl-filled",
      before && text !== (before[row]?.[column] ?? "") && "kl-changed",
      boxes && column % boxes === 0 && "kl-box-left",
      boxes && row % boxes === 0 && "kl-box-top",
    ];
    const look = { class: looks.filter(Boolean).join(" "), role: isGrid ? "cell" : undefined };
    return html("span", look, isBlank(text) ? "" : text);
  }

  function table(rows, before) {
    const letters = Math.max(1, ...rows.flat().map((text) => text.length));
    const style = `--columns: ${columns}; --rows: ${rows.length}; --letters: ${letters}`;
    const lines = rows.map((row, r) =>
      html("div", { role: "row" }, ...filled(row).map((text, c) => cell(text, r, c, before))),
    );
    return html(
      "div",
      { class: "kl-table", role: "table", "aria-label": "Picture", style },
      ...lines,
    );
  }

  function changes(rows, before) {
    const told = [];
    for (const [r, row] of rows.entries())
      for (const [c, text] of filled(row).entries())
        if (text !== (before[r]?.[c] ?? ""))
          told.push(`Row ${r}, column ${c} is now ${isBlank(text) ? "empty" : text}.`);
    return told.length > 3 ? `${told.length} cells have changed.` : told.join(" ");
  }

  // Cells that differ from picture number `earlier` are lit. For a grid, returns them in words.
  // While the future is `secret`, no room is kept for it.
  function show(number, earlier, { title = "", secret }) {
    const rows = pictures[number] ?? "";
    const before = number === earlier ? null : pictures[earlier];
    columns = secret ? widest([first, rows, before].filter(Array.isArray).flat()) : mostColumns;
    let drawn = rows;
    if (Array.isArray(rows) && isGrid) drawn = table(rows, before);
    else if (Array.isArray(rows)) {
      const chips = rows[0].map((text, column) => cell(text, 0, column, before));
      drawn = html("div", { class: "kl-chips" }, ...chips, !chips.length && "empty");
    }
    el.replaceChildren(title && html("div", { class: "kl-title" }, title), drawn);
    return isGrid && Array.isArray(rows) && Array.isArray(before) ? changes(rows, before) : "";
  }

  return { el, show, isGrid };
}

// `printed` is a list of [step, text].
export function printedView(printed) {
  const text = html("div", { class: "kl-printed", role: "group", tabindex: 0 });
  text.setAttribute("aria-label", "Printed so far");
  const between = (from, to) =>
    printed
      .filter(([step]) => from < step && step <= to)
      .map(([, piece]) => piece)
      .join("");

  // Returns what was printed at this very step.
  function show(now) {
    const latest = between(now - 1, now);
    text.replaceChildren(between(-1, now - 1).slice(-4000), html("mark", {}, latest.slice(-4000)));
    text.scrollTop = text.scrollHeight;
    return latest;
  }

  const title = html("div", { class: "kl-title" }, "Printed");
  return { el: html("div", { class: "kl-printed-pane" }, title, text), show };
}
