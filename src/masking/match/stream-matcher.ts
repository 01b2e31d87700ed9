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
import { Findings, move, type Ahead } from './findings.js';
import type { NeedleSet } from './needle-set.js';
import { SEED } from './piece-index.js';
import { PhraseScan } from './scattered-words.js';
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

export class StreamMatcher {
  private readonly reader = new UnescapingReader();
  private readonly candidates: Candidates;
  private readonly heads: HeadScan;
  private readonly phrases: PhraseScan;
  private readonly scratch = new Scratch();
  /** The text from the first open candidate on, of which `handedOn` bytes have been. */
  private kept: Buffer = NOTHING;
  private handedOn = 0;
  private ahead: Ahead = { spans: [], sequels: [] };

  constructor(private readonly needles: NeedleSet) {
    this.candidates = new Candidates(needles);
    this.heads = new HeadScan(needles.heads);
    this.phrases = new PhraseScan(needles.phrases);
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
    this.phrases.begin(latin1, isComplete);
    const findings = this.search(text);

    const from = this.handedOn;
    const { spans, showTo } = findings.settle(from);
    this.kept = Buffer.from(text.subarray(findings.keepFrom));
    this.handedOn = showTo - findings.keepFrom;
    this.ahead = findings.aheadOfKept;
    const within = spans.filter(({ start, end }) => end > Math.max(from, start) && start < showTo);
    for (const span of within) move(span, -from);
    return { text: text.subarray(from, showTo), spans: within };
  }

  private search(text: Buffer): Findings {
    const { ahead } = this;
    const findings = new Findings(text.length, ahead);
    // 1. Skip to the next candidate.
    for (let at = this.next(0); at < text.length; at = this.next(Math.max(at + 1, findings.skipTo))) {
      findings.reach(at);
      // 2. Match what begins there, and what goes on there.
      let result = at < findings.skipTo ? undefined : this.matchAt(at);
      for (const sequel of ahead.sequels)
        if (sequel.start === at) result = joined(this.follow(sequel), result);
      if (!result) continue;
      // 3. Note the spans, and how much of each needs no more search.
      for (const span of result.spans) span.skipTo = firstOverlap(span, text, this.candidates);
      findings.add(at, result);
    }
    return findings;
  }

  /** The next offset to try. A sequel is never skipped. */
  private next(from: number): number {
    let at = Math.min(this.candidates.next(from), this.heads.next(from), this.phrases.next(from));
    for (const { start } of this.ahead.sequels) at = Math.min(at, start);
    return at;
  }

  private follow({ start, piece, decoding }: Sequel): MatchResult {
    this.reader.decoding = decoding;
    return extendMatch(this.reader, start, piece);
  }

  /** All that begins at `start`, with escapes undone and, if there were any, also as it stands. */
  private matchAt(start: number): MatchResult | undefined {
    const { reader } = this;
    reader.sawEscape = reader.text[start] === ESCAPE;
    const decoded = reader.sawEscape ? undefined : this.extendPieces(start, true);
    const raw = reader.sawEscape ? this.extendPieces(start, false) : undefined;
    return joined(joined(decoded, raw), joined(this.heads.matchAt(start), this.phrases.matchAt(start)));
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
