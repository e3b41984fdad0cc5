// Reads a typed answer as people type it. The result is {text}, in the one form that the quiz
// compares, or {problem}, which costs no attempt.

const NOUN = "(?:move|step|square|node|walk|way|solution|digit|ring|time|base|call|wave|queen)s?";
const BEFORE = new RegExp(`^(?:(?:on |in )?${NOUN} ?|[a-z](?:\\(\\w+\\))? ?= ?)`, "i"); // square 38, n = 4
const AFTER = new RegExp(` ?${NOUN}$`, "i");
const PREFIX = { 2: /^0B/, 8: /^0O/, 16: /^0X/ };

// `known` lists the answers that have an explanation, which may be misspelt numerals.
export function read(typed, base, known = []) {
  if (typed.length > 100) return { problem: "That is too long: the limit is 100 characters." };
  // Wide digits become plain ones, but 10² must not become 102.
  const wide = (letter) => letter.normalize("NFKC");
  const text = typed
    .replace(/[！-～]/g, wide)
    .replace(/\s+/g, " ")
    .replace("−", "-")
    .trim();
  if (!text) return { problem: "Type your answer first." };
  return base ? readNumeral(text.toUpperCase(), base, known) : readNumber(text);
}

function readNumber(typed) {
  const text = typed.replace(/\.$/, "").replace(BEFORE, "").replace(AFTER, "");
  if (/^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    const thousands = text.replace(".", "");
    return { problem: `${text} could mean ${thousands} or ${Number(text)}. Type it with no dot.` };
  }
  const match =
    text.match(/^([+-]?[1-9]\d{0,2}(?:[, _'’]\d{3})+)(?:\.0+)?$/) ??
    text.match(/^([+-]?[1-9]\d{0,2}(?:\.\d{3}){2,})(?:,0+)?$/) ??
    text.match(/^([+-]?\d+)(?:\.0+|,00?)?$/);
  if (match) return { text: String(BigInt(match[1].replace(/[^\d-]/g, ""))) };
  if (/^[+-]?\d*[.,]\d+$/.test(text)) return { problem: "The answer is a whole number." };
  return { problem: "Type one whole number, in digits, with no formula." };
}

function readNumeral(typed, base, known) {
  if (base > 36) {
    const digits = typed.replace(/^[([]|[)\]]$/g, "").split(/ ?[:,] ?| /);
    if (!digits.every((digit) => /^\d+$/.test(digit))) {
      return { problem: "Type each digit as a decimal number, with colons between, like 12:5." };
    }
    const text = digits
      .map(BigInt)
      .join(":")
      .replace(/^(0:)+/, "");
    const bad = known.includes(text) ? undefined : digits.find((digit) => Number(digit) >= base);
    return bad
      ? { problem: `Base ${base} has no digit ${bad}. Put colons between digits.` }
      : { text };
  }
  const text = typed
    .replace(PREFIX[base] ?? "", "")
    .replace(/[ _]/g, "")
    .replace(/^0+(?=.)/, "");
  if (known.includes(text)) return { text };
  if (!/^[0-9A-Z]+$/.test(text)) return { problem: `Type only the digits, in base ${base}.` };
  const bad = [...text].find((digit) => parseInt(digit, 36) >= base);
  return bad ? { problem: `Base ${base} has no digit ${bad}.` } : { text };
}
