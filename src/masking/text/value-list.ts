/**
 * Many values as one needle, which costs a hundredth of a needle for each. Each value is padded with NULs to begin
 * at a multiple of STEP, where a large needle has its pieces.
 */
const STEP = 16;
const [SHORTEST_VALUE, LONGEST_VALUE, LONGEST_PIECE] = [8, 60_000, 24];
/** A longer needle has its pieces further apart. */
const LONGEST_LIST = 200_000;

export const fitsInList = (value: string): boolean =>
  value.length >= SHORTEST_VALUE && value.length <= LONGEST_VALUE && !value.includes('\0');

export function valueLists(values: string[]): string[] {
  const lists: string[][] = [];
  let length = Infinity;
  for (const value of values) {
    if (length > LONGEST_LIST) {
      lists.push([]);
      length = 0;
    }
    const padding = '\0'.repeat(STEP - (value.length % STEP));
    lists.at(-1)?.push(value, padding);
    length += value.length + padding.length;
  }
  return lists.map((list) => list.join(''));
}

/** As `pieceLengths`. A piece is a short value, or a step and a half of a long one. */
export function listPieceLengths(list: string): Uint8Array {
  const lengths = new Uint8Array(list.length);
  for (let start = 0; start < list.length;) {
    const end = list.indexOf('\0', start);
    lengths[start] = Math.min(end - start, LONGEST_PIECE);
    for (let at = start + STEP; at + LONGEST_PIECE <= end; at += STEP) lengths[at] = LONGEST_PIECE;
    start = end + STEP - (end % STEP);
  }
  return lengths;
}
