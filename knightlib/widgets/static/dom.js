// Small helpers for building the page. Text goes in as text, never as markup.

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

export const html = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (content, label, onclick) =>
  html("button", { type: "button", title: label, "aria-label": label, onclick }, content);

// Drawn, not typed, because fonts differ in which symbols they have.
export const icon = (outline) =>
  svg(
    "svg",
    { viewBox: "0 0 16 16", class: "kl-icon", "aria-hidden": true },
    svg("path", { d: outline }),
  );

// Words for a screen reader alone. `say(text)` has them spoken, unless they were the last said.
export function voice() {
  const el = html("div", { class: "kl-spoken", "aria-live": "polite", "aria-atomic": true });
  function say(text) {
    if (text !== el.textContent) el.textContent = text;
  }
  return { el, say };
}

export const grouped = (number) => number.toLocaleString("en");

export const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;

export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
