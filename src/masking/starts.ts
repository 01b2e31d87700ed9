/**
 * Lists the offsets of a text at which a piece could begin. It may list too many, never too few.
 *
 * If the first 8 symbols of a piece are printed as they are, the sieve sees them. If not, they hold an escape or
 * a colour code, whose first byte a native search finds almost for free; the piece begins there or just before.
 */
import { SEED } from './piece-index.js';
import { END, ESCAPE, ESCAPE_MARKS, isMark, Reader } from './reader.js';
import type { SecretSet } from './secret-set.js';
import { GRAM } from './sieve.js';
import { Sifting } from './sifting.js';

const NEARBY = 8;

const viewOf = (bytes: Buffer): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export class Starts {
  private text: Buffer = Buffer.alloc(0);
  private view = viewOf(this.text);
  private readonly seeds: Sifting;
  private readonly shorts: Sifting;
  private readonly reader = new Reader();
  private nextSeed = -1;
  private nextShort = -1;
  private nextEscape = -1;
  /** Colour codes in a row all lead to the same gram, which was last found wanting. */
  private sameGramUpTo = -1;
  /** Where each of ESCAPE_MARKS next stands. */
  private readonly nextMarks = ESCAPE_MARKS.map(() => -1);

  constructor(private readonly secrets: SecretSet) {
    this.seeds = new Sifting(secrets.seeds);
    this.shorts = new Sifting(secrets.shorts);
  }

  begin(text: Buffer, isComplete: boolean): void {
    this.text = this.reader.text = text;
    this.reader.isComplete = isComplete;
    this.view = viewOf(text);
    this.seeds.begin(this.view);
    this.shorts.begin(this.view);
    this.nextSeed = this.nextShort = this.nextEscape = this.sameGramUpTo = -1;
    this.nextMarks.fill(-1);
  }

  /** The first start from `from` on, which must never decrease; the text's length or more if there is none. */
  next(from: number): number {
    if (this.nextSeed < from) this.nextSeed = this.seeds.next(from);
    if (this.nextShort < from) this.nextShort = this.shorts.next(from);
    if (this.nextEscape < from) this.nextEscape = this.findEscape(from);
    const at = Math.min(this.nextSeed, this.nextShort, Math.max(from, this.nextEscape - SEED + 1));
    return this.reader.isComplete && at + GRAM > this.text.length ? this.text.length : at;
  }

  /** Whether `test` holds anywhere that a watched text could begin. It is asked about few other places. */
  someWatched(test: (offset: number) => boolean): boolean {
    return this.seeds.some(this.secrets.watched, test);
  }

  /** Whether a piece could hold the byte at `offset` and a seed's worth of plain bytes up to it. */
  couldRunAcross(offset: number): boolean {
    return this.secrets.seeds.hasSpan(this.view, offset - SEED + 1);
  }

  private findEscape(from: number): number {
    let mark = this.findMark(from);
    while (mark < this.text.length && !this.couldBeInSeed(mark)) mark = this.findMark(mark + 1);
    return mark < this.text.length ? mark : this.text.length + SEED;
  }

  private findMark(from: number): number {
    const { text, nextMarks } = this;
    // Marks come in clusters, and a look at a few bytes costs less than a native search.
    for (let at = from, end = Math.min(from + NEARBY, text.length); at < end; at++) {
      if (isMark(text[at] ?? 0)) return at;
    }
    let first = text.length;
    for (let i = 0; i < nextMarks.length; i++) {
      let at = nextMarks[i] ?? 0;
      if (at < from) {
        at = text.indexOf(ESCAPE_MARKS[i] ?? 0, from);
        nextMarks[i] = at = at < 0 ? text.length : at;
      }
      first = Math.min(first, at);
    }
    return first;
  }

  /** A seed has a whole gram either before its first escape or from there on. A short needle may have neither. */
  private couldBeInSeed(mark: number): boolean {
    const { reader } = this;
    const { seeds, shorts } = this.secrets;
    if (mark < this.sameGramUpTo && this.text[mark] === ESCAPE) return this.hasGramBefore(mark);
    reader.restart(mark);
    reader.sawEscape = false;
    let gram = reader.next();
    if (!(reader.sawEscape as boolean) || gram === END) return reader.starved;
    if (shorts.hasByte(gram) || this.hasGramBefore(mark)) return true;
    const afterFirstSymbol = isMark(gram) ? mark : reader.at;
    for (let i = 1; i < GRAM; i++) gram |= reader.next() << (8 * i);
    if (seeds.hasGram(gram) || reader.starved) return true;
    this.sameGramUpTo = afterFirstSymbol;
    return false;
  }

  private hasGramBefore(mark: number): boolean {
    return mark >= GRAM && this.secrets.seeds.hasGram(this.view.getInt32(mark - GRAM, true));
  }
}
