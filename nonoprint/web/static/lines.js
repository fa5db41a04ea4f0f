// One line of marks against its clue. A block is [length, ink], and black's ink is FILLED.

export const FILLED = "#";
export const CROSSED = "x";
export const EMPTY = ".";
/** A pencil mark. It is the player's own note, and every rule takes it for an empty cell. */
export const MAYBE = "?";

export const isInk = (symbol) => symbol !== EMPTY && symbol !== CROSSED && symbol !== MAYBE;

/** A clue as puzzle JSON has it, of plain numbers or of blocks. */
export const blocksOf = (clue) => clue.map((item) => (item.length ? item : [item, FILLED]));

/** The blocks that a line's symbols make. */
export function blocksIn(line) {
  return (line.match(/([^.x?])\1*/g) ?? []).map((run) => [run.length, run[0]]);
}

/** For each block, whether the marks leave it only one place and it is drawn there in full. */
export function placedBlocks(line, blocks) {
  const starts = firstFit([...line], blocks);
  if (!starts) return blocks.map(() => false);
  const fromEnd = firstFit([...line].reverse(), [...blocks].reverse()).reverse();
  return blocks.map(
    ([length, ink], n) =>
      starts[n] + length + fromEnd[n] === line.length &&
      line.startsWith(ink.repeat(length), starts[n]),
  );
}

/** Where each block starts when all stand as far left as the marks allow, or null. */
function firstFit(cells, blocks) {
  const deadEnds = new Set();

  function from(n, first) {
    if (n === blocks.length) return cells.slice(first).some(isInk) ? null : [];
    const [length, ink] = blocks[n];
    const gap = Number(blocks[n + 1]?.[1] === ink);
    const takesInk = (cell) => cell === ink || cell === EMPTY;
    for (let start = first; start + length + gap <= cells.length; start++) {
      const [end, state] = [start + length, start * blocks.length + n];
      if (deadEnds.has(state)) break;
      deadEnds.add(state);
      const fits = cells.slice(start, end).every(takesInk) && !(gap && isInk(cells[end]));
      const rest = fits && from(n + 1, end + gap);
      if (rest) return [start, ...rest];
      if (isInk(cells[start])) break;
    }
    return null;
  }

  return from(0, 0);
}
