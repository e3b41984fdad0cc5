// The stack of waiting calls, with their variables as they were at one step.

import { counted, grouped, html } from "./dom.js";

const MOST_ROWS = 14; // scenes/variables.py keeps this many up to date
const MOST_LEVELS = 100;
const OUTSIDE = -1; // the number of the "call" that holds the global variables

// The places of the commas between items, at the shallowest level that has any.
function outerCommas(text) {
  const levels = [];
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/'(\\.|[^'])*'|"(\\.|[^"])*"|[()[\]{}]|, /g)) {
    if ("([{".includes(mark)) depth += 1;
    else if (")]}".includes(mark)) depth -= 1;
    else if (mark === ", ") (levels[depth] ??= []).push(index);
  }
  return levels.find(Boolean) ?? [];
}

// Both ends are kept, since a search changes a list at its end. Half an item would be false data.
export function clipped(text, room) {
  if (text.length <= room) return text;
  const half = Math.floor(room / 2) - 1;
  const commas = outerCommas(text);
  if (!commas.length) return `${text.slice(0, half)} … ${text.slice(-half)}`;
  const before = commas.findLast((place) => place < half) ?? (commas[0] < room ? commas[0] : -1);
  const after = commas.find((place) => place >= text.length - half) ?? commas.at(-1);
  const head = text.slice(0, before < 0 ? text.search(/[([{]/) + 1 : before + 1);
  const tail = text.length - after < room ? text.slice(after + 2) : text.at(-1);
  return after === before && tail.length > 1 ? text : `${head} … ${tail}`;
}

// The place in `history`, a list of step, item, step, item, ..., of the last step by `now`.
function latest(history, now) {
  let [low, high] = [-1, history.length / 2 - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (history[2 * middle] <= now) low = middle;
    else high = middle - 1;
  }
  return 2 * low;
}

// Gives a function from a call and a step to its variables: [{name, text, changed, constant}].
function variablesOf({ bindings, values, words }) {
  const owned = new Map(); // call -> name -> the history of the values that it has named
  for (let i = 0; i < bindings.length; i += 4) {
    const [step, call, name, value] = bindings.slice(i, i + 4);
    if (!owned.has(call)) owned.set(call, new Map());
    const names = owned.get(call);
    if (!names.has(name)) names.set(name, []);
    names.get(name).push(step, value);
  }
  function textAt(history, now) {
    const value = values[history[latest(history, now) + 1]];
    return value && words[value[latest(value, now) + 1]];
  }
  return (call, now) =>
    [...(owned.get(call) ?? [])]
      .filter(([, history]) => textAt(history, now) !== undefined)
      .map(([name, history]) => {
        const text = textAt(history, now);
        const constant = history.length === 2 && values[history[1]].length === 2;
        const before = textAt(history, now - 1);
        const isNew = before === undefined;
        return { name: words[name], text, constant, isNew, changed: text !== before };
      });
}

export function stackView(scene) {
  const { calls, functions } = scene;
  const variables = variablesOf(scene);
  const above = html("div", { class: "kl-shared", role: "group", tabindex: 0 });
  above.setAttribute("aria-label", "Shared variables");
  const list = html("div", { class: "kl-stack", role: "group", tabindex: 0 });
  list.setAttribute("aria-label", "The stack of calls");
  const functionOf = (call) => functions[calls.function[call]];
  const globals = (now) => variables(OUTSIDE, now).filter(({ constant }) => !constant);
  const sharedBy = (call, now) =>
    variables(call, now).filter(({ name }) => functionOf(call).shared.includes(name));

  function chip({ name, text, changed }, room, lit = true) {
    const look = changed && lit ? "kl-variable kl-changed" : "kl-variable";
    const whole = text.length > room ? text : undefined;
    return html(
      "span",
      { class: look, title: whole },
      `${name}=`,
      html("b", {}, clipped(text, room)),
    );
  }

  // A call as it might be typed. An argument that all calls share is only named, or in a `brief`
  // call is left out.
  function written(call, now, piece, brief) {
    const { name, parameters, shared } = functionOf(call);
    const own = variables(call, now);
    const parts = parameters.map((each) => {
      const variable = own.find((one) => one.name === each);
      return variable && !shared.includes(each) ? piece(variable) : each;
    });
    const kept = parts.filter((part) => !brief || !shared.includes(part));
    if (kept.length < parts.length) kept.push("…");
    return [`${name}(`, ...kept.flatMap((part, i) => (i ? [", ", part] : [part])), ")"];
  }

  function row({ call, line }, now, state, fresh) {
    const room = state || call === 0 ? 80 : 30; // the first call often holds the results
    const others = variables(call, now).filter(
      (v) => !functionOf(call).parameters.includes(v.name),
    );
    return html(
      "div",
      { class: state ? "kl-call kl-running" : "kl-call" },
      html("small", {}, state || (line < 0 ? "waits" : `waits at line ${line + 1}`)),
      html("span", {}, ...written(call, now, (variable) => chip(variable, room, !fresh), !state)),
      ...others.flatMap((variable) => [" ", chip(variable, room)]),
    );
  }

  function card(title, shown, fresh) {
    const chips = shown.map((each) => chip(each, each.constant ? 44 : 80, !(fresh && each.isNew)));
    const spaced = chips.flatMap((each) => [" ", each]);
    return shown.length ? html("div", {}, html("small", {}, title), ...spaced) : "";
  }

  // `frames` run from the first call to the running one, each {call, line}. `state` is what
  // that last one is doing, and `fresh` is whether it has only just begun.
  function show(frames, now, state, fresh) {
    const top = frames.at(-1);
    title.textContent = "The stack of calls";
    above.replaceChildren(
      card("global", globals(now), fresh),
      card("shared by the calls", sharedBy(top.call, now), fresh),
    );
    const hidden = Math.max(0, frames.length - MOST_ROWS);
    const rows = [frames[0], ...frames.slice(hidden + 1)].map((frame) =>
      frame === top ? row(frame, now, state, fresh) : row(frame, now, "", false),
    );
    if (hidden) rows.splice(1, 0, html("small", {}, `and ${counted(hidden, "more call")}`));
    list.replaceChildren(...rows);
    list.scrollTop = Math.min(list.scrollHeight, rows.at(-1).offsetTop - 2);
  }

  // The calls at each depth of a run that went on past its recording. They may take the whole pane.
  function showLevels(levels, alone) {
    const most = levels.reduce((a, b) => Math.max(a, b));
    const bars = levels.slice(0, MOST_LEVELS).map((count, depth) => {
      const style = `--share: ${(100 * count) / most}%`;
      return html("span", { style }, `depth ${depth}: `, html("b", {}, grouped(count)), " ");
    });
    const more = levels.length > MOST_LEVELS && `and so on, to depth ${grouped(levels.length - 1)}`;
    const table = html("div", { class: "kl-levels" }, ...bars, more);
    if (alone) {
      title.textContent = "The calls at each depth, in the whole run";
      above.replaceChildren();
      list.replaceChildren(table);
      list.scrollTop = 0;
    } else above.replaceChildren(html("small", {}, "Calls counted before it stopped"), table);
  }

  // What has just changed, in words.
  function news(frames, now) {
    const seen = [
      ...frames
        .slice(-MOST_ROWS)
        .reverse()
        .flatMap(({ call }) => variables(call, now)),
      ...globals(now),
    ];
    const told = new Map(); // a shared list changes in every call at once, but is told once
    for (const { name, text, changed } of seen)
      if (changed && !told.has(name)) told.set(name, `${name} is now ${clipped(text, 44)}.`);
    return [...told.values()].slice(0, 3);
  }

  // The first shared variable that ever changes: in a search, the choices made so far.
  function choices(call, now) {
    const first = sharedBy(call, now).find(({ constant }) => !constant);
    return first && `${first.name} is ${clipped(first.text, 44)}.`;
  }

  const say = (call, now) =>
    written(call, now, ({ name, text }) => `${name}=${clipped(text, 30)}`).join("");
  const title = html("div", { class: "kl-title" });
  return {
    el: html("div", { class: "kl-stack-pane" }, title, above, list),
    show,
    showLevels,
    news,
    say,
    choices,
  };
}
