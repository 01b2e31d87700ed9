/**
 * Finds a chosen password that a line break cuts before its first piece is complete, as `xxd` and
 * `curl --trace-ascii` do. Neither `Winte` nor `r2026!` is a seed, so the filter sees nothing. Instead the end of each
 * line is compared with the passwords' beginnings, their *heads*, and the next line is searched for the *tail*.
 */
import { joined, type MatchResult, NO_SPANS, SHORTEST_AFTER_MARGIN, WIDEST_GAP } from './extend-match.js';
import { begunAtEnd, literalSpan } from './literal-spans.js';
import type { Needle } from './piece-index.js';

const SHORTEST_PASSWORD = 6;
/** A shorter head ends too many lines to hold them back, so it shows, and only its tail is masked. */
const SHORTEST_HELD = 4;
/** A row of a dump. The rest of a longer tail is found as a piece. */
const LONGEST_TAIL = 16;
/** What may stand between a head and the line break: a box's or a dump's border. */
const BORDER = Uint8Array.from({ length: 256 }, (_, byte) => Number(Buffer.from(' \r|<│').includes(byte)));
const WIDEST_BORDER = 6;
/** A short tail turns up anywhere by chance. It must follow a border, curl's offset, or the hex columns of a dump. */
const PLAIN_MARGIN = /^(?:\W*|[\da-f]{4}: |[\da-f]{8}:[\da-f ]{42}|[\da-f ]{55,59} [|>])$/;

interface Head {
  name: string;
  length: number;
  tail: string;
}

/** A trie of heads, read from their last byte. */
export class Heads {
  readonly before: (Heads | undefined)[] = [];
  readonly complete: Head[] = [];

  /** `lengths` has the length of the piece at each byte. */
  add({ name, bytes }: Needle, lengths: Uint8Array): void {
    if (bytes.length < SHORTEST_PASSWORD) return;
    for (let length = 1; length < bytes.length; length++) {
      const isHeadPiece = length >= (lengths[0] || Infinity);
      // Pieces alone do as well if the head is one and the tail can be followed, or the tail is one and the head shows.
      if (
        isHeadPiece
          ? bytes.length - length >= SHORTEST_AFTER_MARGIN
          : length < SHORTEST_HELD && lengths[length]
      )
        continue;
      const tail = bytes.toString('latin1', length).replace(/^ +/, '').slice(0, LONGEST_TAIL);
      this.file(bytes.subarray(0, length), { name, length, tail });
    }
  }

  private file(bytes: Buffer, head: Head): void {
    const last = bytes.at(-1);
    if (last === undefined) return void this.complete.push(head);
    (this.before[last] ??= new Heads()).file(bytes.subarray(0, -1), head);
  }
}

interface HeadInText {
  head: Head;
  start: number;
  lineEnd: number;
}

/** Runs Heads over one text after another. With no chosen password it does nothing. */
export class HeadScan {
  private text: Buffer = Buffer.alloc(0);
  private latin1 = '';
  private isComplete = false;
  /** The nearest last. */
  private found: HeadInText[] = [];

  constructor(private readonly heads: Heads) {}

  begin(text: Buffer, latin1: string, isComplete: boolean): void {
    [this.text, this.latin1, this.isComplete, this.found] = [text, latin1, isComplete, []];
    if (this.heads.before.length === 0) return;
    for (let at = latin1.indexOf('\n'); at >= 0; at = latin1.indexOf('\n', at + 1)) this.noteHeads(at);
    if (!isComplete) this.noteHeads(text.length);
    this.found.sort((a, b) => b.start - a.start);
  }

  /** The first head from `from` on, which must never decrease; the text's length if there is none. */
  next(from: number): number {
    const { found } = this;
    while (found.length > 0 && (found.at(-1)?.start ?? from) < from) found.pop();
    return found.at(-1)?.start ?? this.text.length;
  }

  matchAt(start: number): MatchResult | undefined {
    let result: MatchResult | undefined;
    while (this.next(start) === start) result = joined(result, this.match(this.found.pop() as HeadInText));
    return result;
  }

  private noteHeads(lineEnd: number): void {
    const { text } = this;
    let start = lineEnd;
    while (start > Math.max(0, lineEnd - WIDEST_BORDER) && BORDER[text[start - 1] ?? 0]) start--;
    for (let node: Heads | undefined = this.heads; node && start > 0;) {
      node = node.before[text[--start] ?? 0];
      if (node) for (const head of node.complete) this.found.push({ head, start, lineEnd });
    }
  }

  private match({ head: { name, length, tail }, start, lineEnd }: HeadInText): MatchResult | undefined {
    const { text } = this;
    const held = length >= SHORTEST_HELD ? [literalSpan(name, start, length)] : NO_SPANS;
    const from = Math.min(text.length, lineEnd + 1);
    const nextBreak = this.latin1.indexOf('\n', from);
    const line = this.latin1.slice(from, Math.min(from + WIDEST_GAP, nextBreak < 0 ? Infinity : nextBreak));

    for (let at = line.indexOf(tail); at >= 0; at = line.indexOf(tail, at + 1)) {
      const margin = line.slice(0, at);
      if (tail.length < SHORTEST_AFTER_MARGIN ? !PLAIN_MARGIN.test(margin) : /\w$/.test(margin)) continue;
      return {
        spans: [...held, literalSpan(name, from + at, tail.length)],
        pendingSpans: NO_SPANS,
        openFrom: undefined,
      };
    }
    if (this.isComplete || from + line.length < text.length) return undefined;
    return { spans: NO_SPANS, pendingSpans: held, openFrom: text.length - begunAtEnd(line, tail) };
  }
}
