/**
 * Finds the anchors in a text, by Shift-Or over pairs of bytes. A q-gram filter would do badly here, since anchors
 * are short, or are made of common words.
 *
 * An anchor is sought by its last four pairs. `ghp_` is `?? ?? gh p_` or, one byte on, `?? ?g hp _?`. Such patterns
 * share eight *buckets*. A pair's mask has a byte for each of the four places, in which a clear bit says that one of
 * the bucket's patterns has that pair there. So a clear bit that four shifts carry to the top is a likely match.
 */

export interface Anchor {
  bytes: Buffer;
  /** A byte that must follow before the next such anchor does. */
  mark?: number;
}
type Found<T> = (anchor: T, end: number) => void;

/** The text is read this many bytes at a time. */
export const BLOCK = 8;
const PLACES = 4;

/** By pair, the first byte lowest. */
const MASKS = new Int32Array(2 ** 16);

function fillMasks(anchors: Buffer[]): void {
  const patterns = anchors.flatMap((bytes, turn) =>
    [0, 1].flatMap((shift) => {
      // A pattern's `??` holds for its whole bucket, so short anchors are kept apart.
      const bucket = 2 * (bytes.length <= 4 ? 0 : bytes.length <= 6 ? 1 : 2 + (turn & 1)) + shift;
      return Array.from({ length: PLACES }, (_, place) => {
        const at = bytes.length + shift - 2 * (PLACES - place);
        return { first: bytes[at], second: bytes[at + 1], bit: 1 << (8 * place + bucket) };
      });
    }),
  );
  const isAny = ({ first, second }: (typeof patterns)[number]): boolean => (first ?? second) === undefined;
  MASKS.fill(patterns.filter(isAny).reduce((mask, { bit }) => mask & ~bit, -1));
  for (const { first, second, bit } of patterns.filter((it) => !isAny(it))) {
    for (let any = 0; any < (first === undefined || second === undefined ? 256 : 1); any++) {
      const pair = (first ?? any) | ((second ?? any) << 8);
      MASKS[pair] = (MASKS[pair] ?? 0) & ~bit;
    }
  }
}

const step = (state: number, pair: number): number => (state << 8) | (MASKS[pair & 0xffff] ?? 0);
const stepTwice = (state: number, word: number): number => step(step(state, word), word >>> 16);

/** The hot loop: the first block from the word `from` on in which an anchor may end. A block is two words. */
function nextBlock(words: Int32Array, from: number): number {
  let state = from === 0 ? 0 : stepTwice(stepTwice(0, words[from - 2] ?? 0), words[from - 1] ?? 0);
  let at = from;
  for (const last = words.length - 2; at <= last; at = (at + 2) | 0) {
    const first = words[at] ?? 0;
    const second = words[(at + 1) | 0] ?? 0;
    const one = step(state, first);
    const two = step(one, first >>> 16);
    const three = step(two, second);
    state = step(three, second >>> 16);
    if ((one & two & three & state) >> 24 !== -1) break;
  }
  return at;
}

export class AnchorScan<T extends Anchor> {
  private readonly byEnding = new Array<T[] | undefined>(2 ** 12).fill(undefined);
  private readonly marked: T[];

  /** An anchor without a mark needs 4 bytes. */
  constructor(anchors: T[]) {
    this.marked = anchors.filter(({ mark }) => mark !== undefined);
    const others = anchors.filter(({ mark }) => mark === undefined);
    fillMasks(others.map(({ bytes }) => bytes));
    for (const anchor of others)
      (this.byEnding[endingAt(anchor.bytes, anchor.bytes.length)] ??= []).push(anchor);
  }

  /** Reports the anchors that end after `from`. `text` begins its memory, which has room for one more block. */
  find(text: Buffer, from: number, found: Found<T>): void {
    for (const anchor of this.marked) findBeforeMarks(text, from, anchor, found);
    const words = new Int32Array(text.buffer, 0, 2 * Math.ceil(text.length / BLOCK));
    for (let at = 2 * Math.floor(from / BLOCK); (at = nextBlock(words, at)) < words.length; at += 2) {
      for (let end = Math.max(from, 4 * at, 1) + 1; end <= Math.min(text.length, 4 * at + BLOCK); end++) {
        const anchors = this.byEnding[endingAt(text, end)];
        if (anchors) for (const anchor of anchors) if (endsAt(anchor.bytes, text, end)) found(anchor, end);
      }
    }
  }
}

/** A hash of the two bytes before `end`. */
const endingAt = (bytes: Buffer, end: number): number => ((bytes[end - 2] ?? 0) << 4) ^ (bytes[end - 1] ?? 0);

function endsAt(bytes: Buffer, text: Buffer, end: number): boolean {
  if (end < bytes.length) return false;
  for (let back = bytes.length; back > 0; back--)
    if (text[end - back] !== bytes[bytes.length - back]) return false;
  return true;
}

/** Reports the last anchor before each mark, and before the end, where one may yet come. */
function findBeforeMarks<T extends Anchor>(text: Buffer, from: number, anchor: T, found: Found<T>): void {
  const { bytes, mark = 0 } = anchor;
  let at = text.indexOf(bytes, Math.max(0, from - bytes.length + 1));
  while (at >= 0) {
    const next = text.indexOf(mark, at);
    const limit = next < 0 ? text.length : next;
    found(anchor, text.lastIndexOf(bytes, limit) + bytes.length);
    at = text.indexOf(bytes, limit);
  }
}
