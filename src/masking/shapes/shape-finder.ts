/**
 * Adds the secrets that nobody declared to what a StreamMatcher found.
 *
 * Each anchor is judged alone, by the text around it, so the result does not depend on how the stream is cut. One
 * that needs more text is judged afresh with the next chunk, and only what may be its secret waits until then.
 */
import { AnchorScan, BLOCK, type Anchor } from './anchor-scan.js';
import { partialPattern } from './partial-pattern.js';
import { ESCAPED_SPACES, LOOKBEHIND, SHAPES, type Shape } from './shapes.js';

export interface Range {
  start: number;
  end: number;
}

/** The next stretch of a stream, and what to mask in it, by its start. Ranges may overlap, and begin before 0. */
export interface Marked {
  text: Buffer;
  spans: Range[];
}

/** A 16384-bit key in PGP's armour has fewer. */
const MOST_LINES = 400;

interface Rule extends Anchor {
  shape: Shape;
  /** For the first line and for later ones. Most runs need none, so they are made on demand. */
  patterns?: { whole: RegExp; partial: RegExp }[];
}

const allRules = (): Rule[] =>
  SHAPES.flatMap((shape) =>
    shape.anchors.map((anchor) => ({ shape, bytes: Buffer.from(anchor), mark: shape.mark?.charCodeAt(0) })),
  );

function compile({ shape: { pattern, nextLine, beginsWord }, bytes }: Rule): NonNullable<Rule['patterns']> {
  const anchor = `[^]{${bytes.length}}`;
  const boundaries = [`(?<![\\w+-]${anchor})`, ...ESCAPED_SPACES.map((space) => `(?<=${space}${anchor})`)];
  return [beginsWord ? `(?:${boundaries.join('|')})${pattern}` : pattern, nextLine]
    .filter((source) => source !== undefined)
    .map((source) => ({
      whole: new RegExp(source, 'dy'),
      partial: new RegExp(partialPattern(source), 'dy'),
    }));
}

type Group = [start: number, end: number];

/** The secrets after the anchor that ends at `from`; and, if the text ends too soon, where one more would begin. */
function judge(
  rule: Rule,
  text: string,
  from: number,
  isLast: boolean,
): { secrets: Group[]; undecidedFrom?: number } {
  const secrets: Group[] = [];
  for (let line = 0, at = from; line < MOST_LINES; line++) {
    const pattern = (rule.patterns ??= compile(rule))[Math.min(line, 1)]?.[isLast ? 'whole' : 'partial'];
    if (!pattern) break;
    pattern.lastIndex = at;
    const indices: (Group | undefined)[] | undefined = pattern.exec(text)?.indices;
    if (!indices) break;
    const groups = indices.slice(1).filter((group) => group !== undefined);
    at = pattern.lastIndex;
    if (at === text.length && !isLast) return { secrets, undecidedFrom: groups[0]?.[0] ?? at };
    secrets.push(...groups.filter((group) => !rule.shape.unless?.test(text.slice(...group))));
  }
  return { secrets };
}

let anchorScan: AnchorScan<Rule> | undefined;

export class ShapeFinder {
  /** The end of the stream so far: `length` bytes, of which `handedOn` have been. All offsets are within it. */
  private buffer = Buffer.alloc(0);
  private length = 0;
  private handedOn = 0;
  /** The anchors that end here or before are decided. */
  private decidedTo = 0;
  private spans: Range[] = [];

  /** The result may share memory with `text`. After the last, another stream may follow. */
  feed({ text, spans }: Marked, isLast: boolean): Marked {
    const start = this.append(text);
    for (const span of spans) this.spans.push({ start: span.start + start, end: span.end + start });
    const [from, to] = [this.handedOn, Math.max(this.handedOn, this.search(isLast))];
    const marked = {
      text: from === start ? text.subarray(0, to - from) : Buffer.from(this.buffer.subarray(from, to)),
      spans: moved(this.spans, from, to).sort((a, b) => a.start - b.start),
    };
    this.handedOn = to;
    this.forget(isLast ? this.length : Math.max(0, this.decidedTo - LOOKBEHIND));
    return marked;
  }

  private append(text: Buffer): number {
    const { buffer, length } = this;
    this.length += text.length;
    if (buffer.length < this.length + BLOCK) {
      this.buffer = Buffer.alloc(2 * this.length + BLOCK);
      buffer.copy(this.buffer, 0, 0, length);
    }
    this.buffer.set(text, length);
    return length;
  }

  /** Notes what is decided, and returns the offset from which text must not be shown yet. */
  private search(isLast: boolean): number {
    const { buffer, length, decidedTo } = this;
    const found: { rule: Rule; end: number }[] = [];
    anchorScan ??= new AnchorScan(allRules());
    anchorScan.find(buffer.subarray(0, length), decidedTo, (rule, end) => found.push({ rule, end }));
    const base = Math.max(0, found.reduce((first, { end }) => Math.min(first, end), length) - LOOKBEHIND);
    const text = buffer.toString('latin1', base, length);
    let openFrom = (this.decidedTo = length);
    for (const { rule, end } of found) {
      const { secrets, undecidedFrom } = judge(rule, text, end - base, isLast);
      for (const [start, stop] of secrets) this.spans.push({ start: base + start, end: base + stop });
      if (undecidedFrom === undefined) continue;
      openFrom = Math.min(openFrom, base + undecidedFrom);
      this.decidedTo = Math.min(this.decidedTo, end - 1);
    }
    return openFrom;
  }

  private forget(count: number): void {
    this.buffer.copyWithin(0, count, this.length);
    this.spans = moved(
      this.spans.filter(({ end }) => end > this.handedOn),
      count,
      this.length,
    );
    this.length -= count;
    this.handedOn -= count;
    this.decidedTo -= count;
  }
}

/** The part of each range that lies within `[from, to)`, counted from there. */
function moved(ranges: Range[], from: number, to: number): Range[] {
  return ranges
    .map(({ start, end }) => ({ start: Math.max(start, from) - from, end: Math.min(end, to) - from }))
    .filter(({ start, end }) => start < end);
}
