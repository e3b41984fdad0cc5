// What is printed on the board. The board is endless, so its labels cannot be sent from Python.

export function squareAt(x, y) {
  const r = Math.max(Math.abs(x), Math.abs(y));
  const last = (2 * r + 1) ** 2;
  if (y === -r) return last - (r - x);
  if (x === -r) return last - (3 * r + y);
  if (y === r) return last - (5 * r + x);
  return last - (7 * r - y);
}

// A numeral in pieces, so that single digits can be highlighted. Above base 36, ":" is a piece.
export function pieces(number, base) {
  if (base <= 36) return [...number.toString(base).toUpperCase()];
  const last = String(number % base);
  return number < base ? [last] : [...pieces(Math.floor(number / base), base), ":", last];
}

// The pieces of `square`, each with whether `other` has that digit too.
export function compared(square, other, base) {
  const theirs = other ? pieces(other, base) : [];
  return pieces(square, base).map((piece) => [piece, piece !== ":" && theirs.includes(piece)]);
}

// Squares 1 to `last` as three boxes [left, right, bottom, top], of which some may be empty:
// a full block, then part of a column beside it, then part of a row.
export function boxesUpTo(last) {
  const side = Math.floor(Math.sqrt(last));
  const [low, high] = [1 - Math.ceil(side / 2), Math.floor(side / 2)];
  const inColumn = Math.min(last - side ** 2, side);
  const inRow = last - side ** 2 - inColumn;
  const block = [low, high, low, high];
  if (side % 2) {
    const edge = high + 1;
    return [block, [edge, edge, low, low + inColumn - 1], [edge - inRow + 1, edge, edge, edge]];
  }
  const edge = low - 1;
  return [block, [edge, edge, high - inColumn + 1, high], [edge, edge + inRow - 1, edge, edge]];
}
