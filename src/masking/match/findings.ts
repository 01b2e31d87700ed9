/**
 * What a search has found in one text so far, and how much of that is final.
 *
 * Take the secret `x8Kq2mZp71Lw` and the text `a x8Kq2mZp71Lw b x8Kq`. The candidate at 2 gives a span. The one at 17
 * is *open*: only more text can tell. So all before 17 may be shown, and the next search begins there.
 */
import type { MatchResult, Sequel, Span } from './extend-match.js';

/** What earlier candidates found beyond the point that a search has reached. */
export interface Ahead {
  /** The nearest last. */
  spans: Span[];
  sequels: Sequel[];
}

export function move(span: Span, by: number): Span {
  span.start += by;
  span.end += by;
  span.skipTo += by;
  return span;
}

export class Findings {
  /** The first open candidate, from which the text must be searched again. */
  keepFrom: number;
  /** What was ahead of that candidate, counted from there. */
  aheadOfKept: Ahead = { spans: [], sequels: [] };
  /** A candidate before this could only find again what a span covers. */
  skipTo = 0;
  private openFrom: number;
  private readonly reached: Span[] = [];
  private readonly pending: Span[] = [];

  constructor(
    length: number,
    readonly ahead: Ahead,
  ) {
    this.keepFrom = this.openFrom = length;
  }

  reach(at: number): void {
    const { spans } = this.ahead;
    for (let span = spans.at(-1); span && span.start <= at; span = spans.at(-1)) {
      this.reached.push(span);
      spans.pop();
      this.skipTo = Math.max(this.skipTo, span.skipTo);
    }
  }

  /** Takes the result of the candidate at `at`. */
  add(at: number, { spans, pendingSpans, openFrom, sequels }: MatchResult): void {
    const { ahead } = this;
    if (openFrom !== undefined) this.leaveOpen(at, openFrom);
    if (ahead.sequels.length > 0 || sequels)
      ahead.sequels = sequelsAfter(at, ahead.sequels.concat(sequels ?? []));
    for (const span of pendingSpans) this.pending.push(span);
    // After an open candidate, whether this one is tried at all depends on it. So what it finds is pending too.
    for (const span of spans) (this.keepFrom < at ? this.pending : ahead.spans).push(span);
    if (ahead.spans.length > 1) ahead.spans.sort((a, b) => b.start - a.start);
  }

  /** The spans by their start, and how far the text may be shown, given that it has been up to `shown`. */
  settle(shown: number): { spans: Span[]; showTo: number } {
    const spans = this.reached.concat(this.ahead.spans.reverse());
    let showTo = this.openFrom;
    for (const { start, end } of this.pending) {
      if (start >= showTo || end <= Math.max(start, shown)) continue;
      // A pending span over text that is masked either way holds nothing back.
      if (!spans.findLast((span) => span.start <= start && span.end >= end)) showTo = start;
    }
    showTo = Math.max(shown, showTo);
    // What is masked already stays masked, whatever an open candidate turns out to be.
    for (const span of spans) if (span.start <= showTo) showTo = Math.max(showTo, span.end);
    return { spans, showTo };
  }

  private leaveOpen(at: number, openFrom: number): void {
    this.openFrom = Math.min(this.openFrom, openFrom);
    if (this.keepFrom < at) return;
    this.keepFrom = at;
    this.aheadOfKept = {
      spans: this.ahead.spans.map((span) => move({ ...span }, -at)),
      sequels: this.ahead.sequels.map((sequel) => ({ ...sequel, start: sequel.start - at })),
    };
  }
}

/** The first of each needle's: a piece can begin just where a sequel does, and both would go on to the secret's end. */
function sequelsAfter(at: number, sequels: Sequel[]): Sequel[] {
  const isSame = (a: Sequel, b: Sequel): boolean =>
    a.start === b.start && a.decoding === b.decoding && a.piece.needle === b.piece.needle;
  return sequels.filter(
    (one, index) => one.start > at && sequels.findIndex((other) => isSame(one, other)) === index,
  );
}
