/**
 * Lists the offsets of a text at which a piece could begin. It may list too many, never too few.
 *
 * If the first 8 symbols of a piece, its seed, are printed as they are, a filter sees them. If not, they hold an
 * escape or a colour code, and the piece begins there or just before.
 */
import { EscapeScan } from './escape-scan.js';
import { nextWindow } from './filter-scan.js';
import { GRAM } from './gram-filter.js';
import type { NeedleSet } from './needle-set.js';
import { SEED } from './piece-index.js';

export class Candidates {
  private view: DataView = new DataView(new ArrayBuffer(0));
  private text: Buffer = Buffer.alloc(0);
  private isComplete = false;
  private readonly escapes: EscapeScan;
  private nextSeed = -1;
  private nextShort = -1;

  constructor(private readonly needles: NeedleSet) {
    this.escapes = new EscapeScan(needles);
  }

  begin(text: Buffer, latin1: string, isComplete: boolean): void {
    this.view = new DataView(text.buffer, text.byteOffset, text.length);
    this.text = text;
    this.isComplete = isComplete;
    this.needles.seeds.prepare();
    this.needles.shorts.prepare();
    this.escapes.begin(text, latin1, isComplete);
    this.nextSeed = this.nextShort = -1;
  }

  /** The first candidate from `from` on, which must never decrease; the text's length or more if there is none. */
  next(from: number): number {
    const { length } = this.text;
    if (this.nextSeed < from) this.nextSeed = this.findSeed(from);
    if (this.nextShort < from) this.nextShort = nextWindow(this.needles.shorts, this.view, from);
    const escape = this.escapes.next(from);
    const beforeEscape = escape < length ? Math.max(from, escape - SEED + 1) : length;
    const at = Math.min(this.nextSeed, this.nextShort, beforeEscape);
    return this.isComplete && at + GRAM > length ? length : at;
  }

  private findSeed(from: number): number {
    for (let at = from; ;) {
      const seed = nextWindow(this.needles.seeds, this.view, at);
      at = this.needles.repetitions.skip(this.text, seed, this.isComplete);
      if (at === seed) return seed;
    }
  }

  hasSeedAt(offset: number): boolean {
    return this.needles.seeds.hasWindow(this.view, offset);
  }
}
