/**
 * Extends a match from its seed, for as long as needle and text agree.
 *
 * Where they part at white space or punctuation, a tool may have wrapped the line, so we look a little further
 * for the rest. Whatever lies between (a box's border, a line number, a time stamp) is left as it is.
 */
import { isWord } from '../text/entropy.js';
import {
  END,
  isAlphanumeric,
  isLineBreak,
  isMark,
  isSpace,
  type UnescapingReader,
} from '../text/unescaping-reader.js';
import { SEED, type Piece } from './piece-index.js';
import { repetitionAt } from './repetition.js';

/** A stretch of one line that holds a secret, or some of one. */
export interface Span {
  name: string;
  start: number;
  end: number;
  /** Whether the filter saw it as the needle has it: a common spelling, with no escape or colour code. */
  isInFilter: boolean;
  /** Whether the needle goes on in a later span. */
  goesOn: boolean;
  /** A candidate before this could only find again what the span covers. StreamMatcher sets it. */
  skipTo: number;
}

export interface MatchResult {
  /** Empty unless enough of the needle was seen to be proof. */
  spans: readonly Span[];
  /** What would be spans, should more text bring the proof. */
  pendingSpans: readonly Span[];
  /** If the text ended too soon to tell: the offset from which more text could change the answer. */
  openFrom: number | undefined;
  sequels?: readonly Sequel[];
}

/**
 * Where a long match goes on. An open match is tried afresh with each chunk, so a large secret that is printed a
 * line at a time would take quadratic time if it were one match.
 */
export interface Sequel {
  start: number;
  piece: Piece;
  decoding: boolean;
}

export function joined(a: MatchResult | undefined, b: MatchResult | undefined): MatchResult | undefined {
  if (!a || !b) return a ?? b;
  const openFrom = Math.min(a.openFrom ?? Infinity, b.openFrom ?? Infinity);
  return {
    spans: a.spans.concat(b.spans),
    pendingSpans: a.pendingSpans.concat(b.pendingSpans),
    openFrom: openFrom === Infinity ? undefined : openFrom,
    sequels: a.sequels && b.sequels ? a.sequels.concat(b.sequels) : (a.sequels ?? b.sequels),
  };
}

const [QUOTE, COLON, EQUALS] = [0x27, 0x3a, 0x3d];
export const NO_SPANS: readonly Span[] = [];
export const WIDEST_GAP = 160;
/** A match that is proof leaves the rest to a sequel after this many symbols, or this many within one line. */
const [LONGEST_MATCH, LONGEST_RUN] = [512, 4096];
/** Fewer symbols than this turn up in a margin by chance. */
export const SHORTEST_AFTER_MARGIN = 4;

/**
 * Whether to look for the rest of the needle, which agreed up to `offset`, beyond the symbol `stoppedBy`. That can
 * hold this line back until the next comes, so enough must have agreed: four bytes of a dump (hex or decimal), or
 * else 40% of the piece.
 */
function isWorthWaitingFor(
  { needle, offset: from, length }: Piece,
  offset: number,
  stoppedBy: number,
): boolean {
  const { bytes, width } = needle;
  const isDump = width >= 2;
  if (isLineBreak(bytes[offset] ?? 0)) return true;
  if (isAlphanumeric(stoppedBy) && !isDump) return false;
  if (offset - from >= length) return true;
  if (repetitionAt(bytes, from, offset) === offset - from) return false; // A rule is no sign of a secret.
  const goodPart = isDump ? 4 * width - 1 : length * 0.4;
  if (offset - from < Math.max(SEED, Math.min(2 * SEED, Math.floor(goodPart)))) return false;
  // `Password: ` is a prompt, which must show, far more often than it is a secret cut in two.
  return stoppedBy !== COLON || !isWord(bytes.toString('latin1', from, offset));
}

/** How far text and needle agree within one line. */
interface Run {
  start: number;
  end: number;
  length: number;
  /** The text's symbol after the run. END at the end of the needle, where nothing more is read. */
  stoppedBy: number;
}

export function extendMatch(reader: UnescapingReader, start: number, piece: Piece): MatchResult {
  const { bytes } = piece.needle;
  let offset = piece.offset;
  let openFrom: number | undefined;
  reader.restart(start);
  let run = runAt(reader, start, bytes, offset);
  let span = spanOf(piece, run);
  const spans = [span];
  const withSequel = (at: number): MatchResult => {
    const sequel = {
      start: at,
      piece: { needle: piece.needle, offset, length: 0 },
      decoding: reader.decoding,
    };
    span.goesOn = true;
    return { spans, pendingSpans: NO_SPANS, openFrom, sequels: [sequel] };
  };

  for (;;) {
    offset += run.length;
    if (run.end === reader.text.length ? !reader.isComplete : reader.needsMoreInput) openFrom = run.end;
    if (offset === bytes.length || openFrom !== undefined) break;
    if (run.length >= LONGEST_RUN) return withSequel(run.end);

    if (!isWorthWaitingFor(piece, offset, run.stoppedBy)) break;
    let restOffset = offset;
    while (restOffset < bytes.length && isSpace(bytes[restOffset] ?? 0)) restOffset++;
    const rest = findRest(reader, run.end, run.end + WIDEST_GAP + restOffset - offset, bytes, restOffset);
    openFrom = rest.openFrom;
    if (!rest.run) break;
    [run, offset] = [rest.run, restOffset];
    if (offset - piece.offset >= Math.max(piece.length, LONGEST_MATCH)) return withSequel(run.start);
    span.goesOn = true;
    spans.push((span = spanOf(piece, run)));
  }
  if (offset - piece.offset >= piece.length) return { spans, pendingSpans: NO_SPANS, openFrom };
  return { spans: NO_SPANS, pendingSpans: openFrom === undefined ? NO_SPANS : spans, openFrom };
}

function spanOf({ needle }: Piece, { start, end, length }: Run): Span {
  const isInFilter = needle.everyPiece && end - start === length;
  return { name: needle.name, start, end, isInFilter, goesOn: false, skipTo: 0 };
}

function runAt(reader: UnescapingReader, start: number, bytes: Buffer, offset: number): Run {
  reader.seek(start);
  let length = reader.skipAgreeing(bytes, offset, Math.min(bytes.length, offset + LONGEST_RUN));
  let end = reader.at;
  let stoppedBy = END;
  for (; offset + length < bytes.length; length++, end = reader.at, stoppedBy = END) {
    if (length >= LONGEST_RUN && !reader.isWithinCharacter) break;
    stoppedBy = reader.next();
    if (stoppedBy !== bytes[offset + length] || isLineBreak(stoppedBy)) break;
  }
  return { start, end, length, stoppedBy };
}

/** Looks for the needle from `offset` on in the rest of this line and in the next line that is not blank. */
function findRest(
  reader: UnescapingReader,
  from: number,
  limit: number,
  bytes: Buffer,
  offset: number,
): { run?: Run; openFrom?: number } {
  const enough = Math.max(SHORTEST_AFTER_MARGIN, Math.min(SEED, bytes.length - offset));
  let isBlankSoFar = true;
  let isPastBreak = false;
  let isInNextLine = false;

  for (let at = from; at < limit;) {
    reader.seek(at);
    const symbol = reader.next();
    const next = reader.at;
    const run = symbol === bytes[offset] ? runAt(reader, at, bytes, offset) : undefined;
    // Less than a seed turns up within other words by chance.
    const beginsWord = isBlankSoFar || !isAlphanumeric(reader.text[at - 1] ?? END);
    if (run && run.length >= (beginsWord ? enough : SEED)) return { run };
    if (reader.needsMoreInput) return { openFrom: at };
    // A shorter run counts if it is the first word after the gap, unless it is only the `=` that pads base64.
    const isPadding = symbol === EQUALS && !isSpace(bytes[offset - 1] ?? END);
    // Of signs, only a shell's quote is a gap: `password-1.23` is not `password123`.
    const before = reader.text[at - 1] ?? END;
    const isAfterGap = at === from || isPastBreak || isSpace(before) || before === QUOTE;
    if (run && isBlankSoFar && isAfterGap && !isAlphanumeric(run.stoppedBy) && !isPadding) return { run };
    if (symbol === END || (isInNextLine && isLineBreak(symbol))) break;
    isPastBreak ||= isLineBreak(symbol);
    isInNextLine ||= isPastBreak && !isSpace(symbol);
    isBlankSoFar &&= !isAlphanumeric(symbol);
    if (!isBlankSoFar && bytes.length - offset < enough) break; // Too little is left to tell from a margin.
    reader.seek(next);
    if (!isBlankSoFar && isInNextLine === isPastBreak) reader.skipUntil(bytes[offset] ?? END, limit);
    at = reader.at;
    // More of the same, as in a rule or an indentation, would change nothing.
    if (!run && !isMark(symbol)) at = pastRun(reader.text, at, limit, symbol);
  }
  return {};
}

function pastRun(text: Buffer, from: number, limit: number, byte: number): number {
  let at = from;
  for (const end = Math.min(limit, text.length); at < end && text[at] === byte;) at++;
  return at;
}
