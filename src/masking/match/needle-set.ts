import { isAlphanumeric, isLineBreak, isSpace } from '../text/unescaping-reader.js';
import { GramFilter } from './gram-filter.js';
import { type Needle, PieceIndex, SEED } from './piece-index.js';
import { LeadingRepetitions, repetitionAt } from './repetition.js';
import { Phrases } from './scattered-words.js';
import { Heads } from './wrapped-heads.js';

/** How far apart the pieces of a large value are, and those of a very large one. */
const [SPARSE_STEP, SPARSEST_STEP] = [16, 64];
const LARGE_NEEDLE = 262_144;
/** The length of a piece so far into a value that its entropy was not worked out. Even of words, it is proof. */
const FAR_PIECE = 24;
/** A needle with no piece at its beginning must be seen whole, or up to this length. */
const LONGEST_PROOF = 4096;
/** Without `everyPiece`, pieces begin within this many bytes of the secret. */
const BEGINNING = 20;
/** The filter gets this much of a needle that has no pieces, to notice when it overlaps another secret. */
const DOCUMENT_BEGINNING = 44;

/** What a StreamMatcher looks for. It knows bytes and lengths, and nothing of why they are secret. */
export class NeedleSet {
  readonly seeds = new GramFilter(SEED);
  /** Needles shorter than a seed have a filter of their own, because it has to probe more often. */
  readonly shorts = new GramFilter(SEED - 1);
  readonly index = new PieceIndex();
  readonly repetitions = new LeadingRepetitions();
  readonly heads = new Heads();
  readonly phrases = new Phrases();

  /**
   * `lengths` has the length of the piece at each of the secret's first bytes, and is empty if only the whole counts.
   * Past `denseBytes` of the secret only some pieces are kept, and only their seeds, to bound time and memory.
   */
  add(needle: Needle, lengths: Uint8Array, denseBytes: number): void {
    const { bytes, width, everyPiece } = needle;
    const offsets = offsetsWithPieces(needle, lengths);
    const isMultiline = everyPiece && (bytes.includes(10) || bytes.includes(13));
    const denseEnd = Math.min(offsets, Math.max(1, Math.ceil(denseBytes * width)));
    const step = bytes.length > LARGE_NEEDLE * width ? SPARSEST_STEP : SPARSE_STEP;

    this.addFirst(needle, pieceLength(needle, lengths, 0) || Math.min(bytes.length, LONGEST_PROOF));
    for (let offset = 1; offset < offsets; offset += offset < denseEnd ? 1 : step - (offset % step)) {
      const length = pieceLength(needle, lengths, offset);
      if (length > 0 && isGoodStart(needle, offset, isMultiline)) this.index.add(needle, offset, length);
    }
    const filtered = everyPiece && lengths.length === 0 ? DOCUMENT_BEGINNING : denseEnd + SEED;
    const filter = bytes.length < SEED ? this.shorts : this.seeds;
    filter.add(bytes, Math.min(bytes.length, filtered), denseEnd < offsets ? step : 0);
  }

  private addFirst(needle: Needle, length: number): void {
    this.index.add(needle, 0, length);
    this.repetitions.add(needle.bytes, length);
  }
}

/** In the needle's bytes, or 0 if no piece begins at `offset`. */
function pieceLength({ bytes, width }: Needle, lengths: Uint8Array, offset: number): number {
  const byte = Math.floor(offset / width);
  const rest = bytes.length - offset;
  if (byte >= lengths.length) {
    const length = Math.ceil(FAR_PIECE * width);
    return lengths.length > 0 && length <= rest && !isPadding(bytes, offset, length) ? length : 0;
  }
  const length = Math.ceil((lengths[byte] ?? 0) * width);
  // A dump's width is an average, by which its last piece can seem a little too long.
  const fitted = width > 2 && length - rest <= width ? Math.min(length, rest) : length;
  return fitted >= SEED && fitted <= rest ? fitted : 0;
}

/** Whether either half of the stretch repeats itself, as a file's padding does. */
function isPadding(bytes: Buffer, offset: number, length: number): boolean {
  const middle = offset + (length >> 1);
  return repetitionAt(bytes, offset, middle) > 0 || repetitionAt(bytes, middle, offset + length) > 0;
}

/**
 * At how many of a needle's first offsets a piece may begin. A line break can cut off a beginning that is too short
 * to notice, or that other secrets share. So even a rare spelling needs a way in anywhere up to the last four bytes
 * of its first piece.
 */
function offsetsWithPieces({ bytes, width, everyPiece }: Needle, lengths: Uint8Array): number {
  if (lengths.length === 0) return 1;
  if (everyPiece) return bytes.length;
  return Math.max(1, Math.ceil(Math.min(BEGINNING, (lengths[0] ?? 0) - 3) * width));
}

function isGoodStart({ bytes, width }: Needle, offset: number, isMultiline: boolean): boolean {
  const first = bytes[offset] ?? 0;
  if (repetitionAt(bytes, offset, offset + SEED) > 0) return false;
  // A list of numbers is wrapped only between them.
  if (width > 2) return isAlphanumeric(first) && !isAlphanumeric(bytes[offset - 1] ?? 0);
  // A seed across a line break would hold back every line that happens to end in its first letter.
  for (let at = offset; isMultiline && at < offset + SEED; at++)
    if (isLineBreak(bytes[at] ?? 0)) return false;
  return !isSpace(first);
}
