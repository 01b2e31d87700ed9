/**
 * Finds the secrets in one stream. ../secret-set.ts explains the method.
 *
 * What is found does not depend on how the stream is cut into chunks: a candidate whose answer needs more text
 * stays *open*, the text from there is kept, and it is tried afresh with the next chunk. Meanwhile all
 * that no answer can change is handed on. There is no timer.
 */
import { ESCAPE, isMark, UnescapingReader } from '../text/unescaping-reader.js';
import { Candidates } from './candidates.js';
import { extendMatch, joined, NO_SPANS, type MatchResult, type Sequel, type Span } from './extend-match.js';
import type { NeedleSet } from './needle-set.js';
import { SEED } from './piece-index.js';
import { Scratch } from './scratch.js';
import { HeadScan } from './wrapped-heads.js';

/** The next stretch of the stream, and the spans in it by their start. They may overlap, and begin before 0. */
export interface Settled {
  text: Buffer;
  spans: Span[];
}

/** How far from its end a span is searched for the beginning of another secret. */
const LONGEST_OVERLAP = 256;
const NOTHING = Buffer.alloc(0);

function move(span: Span, by: number): Span {
  span.start += by;
  span.end += by;
  span.skipTo += by;
  return span;
}

/** The first of each needle's: a piece can begin just where a sequel does, and both would go on to the secret's end. */
function sequelsAfter(at: number, sequels: Sequel[]): Sequel[] {
  const isSame = (a: Sequel, b: Sequel): boolean =>
    a.start === b.start && a.decoding === b.decoding && a.piece.needle === b.piece.needle;
  return sequels.filter(
    (one, index) => one.start > at && sequels.findIndex((other) => isSame(one, other)) === index,
  );
}

export class StreamMatcher {
  private readonly reader = new UnescapingReader();
  private readonly candidates: Candidates;
  private readonly heads: HeadScan;
  private readonly scratch = new Scratch();
  /** The text from the first open candidate on, of which `handedOn` bytes have been. */
  private kept: Buffer = NOTHING;
  private handedOn = 0;
  /** Spans in `kept` that were found from candidates before it, the nearest last. */
  private ahead: Span[] = [];
  /** Where in `kept` earlier matches go on. */
  private sequels: Sequel[] = [];

  constructor(private readonly needles: NeedleSet) {
    this.candidates = new Candidates(needles);
    this.heads = new HeadScan(needles.heads);
  }

  /** The result may share memory with `chunk` and, if `mayReuse`, with earlier results. */
  feed(chunk: Buffer, mayReuse = false): Settled {
    return this.settle(this.afterKept(chunk, mayReuse), false);
  }

  /** Settles what was kept, and `last`. Another stream may follow. */
  end(last: Buffer = NOTHING): Settled {
    return this.settle(this.afterKept(last, false), true);
  }

  private afterKept(chunk: Buffer, mayReuse: boolean): Buffer {
    const { kept } = this;
    if (kept.length === 0) return chunk;
    const both = this.scratch.take(kept.length + chunk.length, mayReuse);
    both.set(kept);
    both.set(chunk, kept.length);
    return both.subarray(0, kept.length + chunk.length);
  }

  private settle(text: Buffer, isComplete: boolean): Settled {
    this.reader.begin(text, isComplete);
    // To find a byte in a string takes a quarter of the time that it takes in a Buffer.
    const latin1 = text.toString('latin1');
    this.candidates.begin(text, latin1, isComplete);
    this.heads.begin(text, latin1, isComplete);
    const { spans, keepFrom, openFrom } = this.search(text);

    const from = this.handedOn;
    let to = Math.max(from, openFrom);
    // What is masked already stays masked, whatever an open candidate turns out to be.
    for (const span of spans) if (span.start <= to) to = Math.max(to, span.end);
    this.kept = Buffer.from(text.subarray(keepFrom));
    this.handedOn = to - keepFrom;
    const within = spans.filter(({ start, end }) => end > Math.max(from, start) && start < to);
    for (const span of within) move(span, -from);
    return { text: text.subarray(from, to), spans: within };
  }

  /** Text from `keepFrom` on must be searched again, and text from `openFrom` on must not be shown yet. */
  private search(text: Buffer): { spans: Span[]; keepFrom: number; openFrom: number } {
    const { candidates } = this;
    const spans: Span[] = [];
    const pendingSpans: Span[] = [];
    const { ahead } = this;
    let { sequels } = this;
    let [keepFrom, openFrom, skipTo] = [text.length, text.length, 0];
    [this.ahead, this.sequels] = [[], []];

    for (
      let at = this.next(0, sequels);
      at < text.length;
      at = this.next(Math.max(at + 1, skipTo), sequels)
    ) {
      for (let span = ahead.at(-1); span && span.start <= at; span = ahead.at(-1)) {
        spans.push(span);
        ahead.pop();
        skipTo = Math.max(skipTo, span.skipTo);
      }
      let result = at < skipTo ? undefined : this.matchAt(at);
      for (const sequel of sequels) if (sequel.start === at) result = joined(this.follow(sequel), result);
      if (!result) continue;
      const due = sequels;
      if (due.length > 0 || result.sequels) sequels = sequelsAfter(at, due.concat(result.sequels ?? []));
      openFrom = Math.min(openFrom, result.openFrom ?? openFrom);
      for (const span of result.pendingSpans) pendingSpans.push(span);
      if (keepFrom < at) {
        // Whether this candidate is tried at all depends on the open one, so what it finds is pending too.
        for (const span of result.spans) pendingSpans.push(span);
        continue;
      }
      if (result.openFrom !== undefined) {
        keepFrom = at;
        this.ahead = ahead.map((span) => move({ ...span }, -at));
        this.sequels = due.map((sequel) => ({ ...sequel, start: sequel.start - at }));
      }
      for (const span of result.spans) {
        span.skipTo = firstOverlap(span, text, candidates);
        ahead.push(span);
      }
      if (ahead.length > 1) ahead.sort((a, b) => b.start - a.start);
    }
    const found = spans.concat(ahead.reverse());
    return { spans: found, keepFrom, openFrom: Math.min(openFrom, this.firstPending(pendingSpans, found)) };
  }

  /** The next offset to try. A sequel is never skipped. */
  private next(from: number, sequels: Sequel[]): number {
    let at = Math.min(this.candidates.next(from), this.heads.next(from));
    for (const { start } of sequels) at = Math.min(at, start);
    return at;
  }

  private follow({ start, piece, decoding }: Sequel): MatchResult {
    this.reader.decoding = decoding;
    return extendMatch(this.reader, start, piece);
  }

  /** Where output must stop for now. A pending span over text that is masked either way holds nothing back. */
  private firstPending(pendingSpans: Span[], spans: Span[]): number {
    let first = Infinity;
    for (const { start, end } of pendingSpans) {
      if (start >= first || end <= Math.max(start, this.handedOn)) continue;
      if (!spans.findLast((span) => span.start <= start && span.end >= end)) first = start;
    }
    return first;
  }

  /** All that begins at `start`, with escapes undone and, if there were any, also as it stands. */
  private matchAt(start: number): MatchResult | undefined {
    const { reader } = this;
    reader.sawEscape = reader.text[start] === ESCAPE;
    const decoded = reader.sawEscape ? undefined : this.extendPieces(start, true);
    const raw = reader.sawEscape ? this.extendPieces(start, false) : undefined;
    return joined(joined(decoded, raw), this.heads.matchAt(start));
  }

  private extendPieces(start: number, decoding: boolean): MatchResult | undefined {
    const { reader } = this;
    reader.decoding = decoding;
    reader.restart(start);
    const pieces = this.needles.index.find(reader);
    let result: MatchResult | undefined = reader.needsMoreInput
      ? { spans: NO_SPANS, pendingSpans: NO_SPANS, openFrom: start }
      : undefined;
    if (pieces) for (const piece of pieces) result = joined(result, extendMatch(reader, start, piece));
    return result;
  }
}

/**
 * The first offset at which another secret could begin within the span and run past its end. Such a secret holds
 * the 8 bytes that end one past the span, unless it begins among them. So if the filter does not know those 8,
 * the search can skip nearly all of the span.
 */
function firstOverlap(
  { start, end, isInFilter, goesOn }: Span,
  text: Buffer,
  candidates: Candidates,
): number {
  if (goesOn) return end;
  const lastSeed = end + 1 - SEED;
  const canTell = isInFilter && lastSeed > start && end < text.length && !isMark(text[end] ?? 0);
  return canTell && !candidates.hasSeedAt(lastSeed) ? lastSeed + 1 : end - LONGEST_OVERLAP;
}
