/**
 * Finds the escapes and colour codes that could stand within a seed, and so hide it from the filter.
 * A native search finds the first byte of each, its *mark*. The grams around it then rule out nearly all.
 */
import { END, ESCAPE, ESCAPE_MARKS, isMark, UnescapingReader } from '../text/unescaping-reader.js';
import { GRAM } from './gram-filter.js';
import type { NeedleSet } from './needle-set.js';

const MARKS = ESCAPE_MARKS.map((mark) => String.fromCharCode(mark));

/** The gram that straddles two others: `abcd` and `efgh` with a count of 1 give `bcde`. */
const across = (before: number, after: number, count: number): number =>
  (before >>> (8 * count)) | (after << (8 * (GRAM - count)));

export class EscapeScan {
  private readonly reader = new UnescapingReader();
  /** The marks that were not ruled out, the nearest last. */
  private found: number[] = [];
  /** The first four symbols from the latest escape on. Colour codes in a row, up to `sameUpTo`, all read the same. */
  private gram = 0;
  private sameUpTo = -1;

  constructor(private readonly needles: NeedleSet) {}

  begin(text: Buffer, latin1: string, isComplete: boolean): void {
    this.reader.begin(text, isComplete);
    this.sameUpTo = -1;
    this.found = [];
    for (const mark of MARKS) {
      for (let at = latin1.indexOf(mark); at >= 0; at = latin1.indexOf(mark, at + 1))
        if (this.couldBeInSeed(at)) this.found.push(at);
    }
    this.found.sort((a, b) => b - a);
  }

  /** The first such mark from `from` on, which must never decrease; the text's length if there is none. */
  next(from: number): number {
    const { found } = this;
    while ((found.at(-1) ?? from) < from) found.pop();
    return found.at(-1) ?? this.reader.text.length;
  }

  private couldBeInSeed(mark: number): boolean {
    const { reader } = this;
    if (mark >= this.sameUpTo || reader.text[mark] !== ESCAPE) {
      reader.restart(mark);
      reader.sawEscape = false;
      let gram = reader.next();
      if (!(reader.sawEscape as boolean) || gram === END) return reader.needsMoreInput;
      const afterFirstSymbol = isMark(gram) || reader.text[mark] !== ESCAPE ? mark : reader.at;
      for (let i = 1; i < GRAM; i++) gram |= reader.next() << (8 * i);
      // With a fifth symbol to ask about, a common gram that the filter mistakes costs little.
      const { seeds } = this.needles;
      const couldBeginSeed = seeds.hasGram(gram) && seeds.hasGram(across(gram, reader.next(), 1));
      if (couldBeginSeed || reader.needsMoreInput) return true;
      this.gram = gram;
      this.sameUpTo = afterFirstSymbol;
    }
    // So near the start, it is simpler to try than to rule out.
    return mark < GRAM || this.isSought(reader.text.readInt32LE(mark - GRAM), this.gram);
  }

  /**
   * A seed that begins before its first escape has a whole gram on one side of it, and the next gram across it.
   * A short needle may have neither.
   */
  private isSought(before: number, after: number): boolean {
    const { seeds, shorts } = this.needles;
    if (seeds.hasGram(before) && seeds.hasGram(across(before, after, 1))) return true;
    if (seeds.hasGram(after) && seeds.hasGram(across(before, after, GRAM - 1))) return true;
    if (shorts.isEmpty) return false;
    for (let count = 1; count < GRAM; count++) if (shorts.hasGram(across(before, after, count))) return true;
    return shorts.hasGram(after);
  }
}
