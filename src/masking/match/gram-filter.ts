/**
 * A q-gram filter, which says cheaply where nothing can begin. filter-scan.ts runs it over a text.
 *
 * Whatever is sought is at least a *window* long, say 8 bytes. A window of 8 holds five 4-byte *grams* in a row, so
 * a probe of every fifth gram of the text cannot miss it. One Bloom filter, `grams`, answers the probes. Around each
 * hit a second, `keys`, is asked about whole windows. Both may say yes by mistake, but never no.
 */

export const GRAM = 4;
/** A bitmap is as small as its contents allow, to stay in the processor's caches: from 4 kB to 2 MB. */
const [FEWEST_WORDS, MOST_WORDS] = [2 ** 10, 2 ** 19];

/** Its highest bits are the best mixed. */
export const hash = (key: number): number => Math.imul(key, 0x9e3779b1);
/** `mask` is the bitmap's length less one. */
const wordOf = (hashed: number, mask: number): number => (hashed >>> 13) & mask;

/**
 * `gram` is four bytes, the first lowest. Its lowest five bits pick the bit, and only the others the word, so that
 * like grams share words and a text touches less memory.
 */
const wordOfGram = (gram: number, mask: number): number => wordOf(hash(gram >> 5), mask);
export const gramBit = (grams: Int32Array, mask: number, gram: number): number =>
  ((grams[wordOfGram(gram, mask)] ?? 0) >>> gram) & 1;

/** The second Bloom filter knows a window by its first and last gram. */
const keyOf = (first: number, last: number): number =>
  hash(hash(first) ^ (first >>> 15) ^ hash(last ^ (last >>> 13)));
const bitsOf = (key: number): number => (1 << key) | (1 << (key >>> 4)) | (1 << (key >>> 8));

export class GramFilter {
  grams = new Int32Array(0);
  mask = 0;
  private keys = new Int32Array(0);
  private readonly sought: { bytes: Buffer; length: number; step: number }[] = [];
  private soughtBytes = 0;
  /** How many of `sought` the bitmaps know. */
  private noted = 0;

  /** `window` shrinks to the shortest thing sought. */
  constructor(public window: number) {}

  get isEmpty(): boolean {
    return this.sought.length === 0;
  }

  /** How far apart the probes can be. */
  get stride(): number {
    return this.window - GRAM + 1;
  }

  /** Seeks the windows within the first `length` bytes and, unless `step` is 0, later ones at its multiples. */
  add(bytes: Buffer, length: number, step: number): void {
    if (length < this.window) [this.window, this.noted] = [length, 0];
    this.sought.push({ bytes, length, step });
    this.soughtBytes += length + (step && (bytes.length / step) * this.window);
  }

  /** Brings the bitmaps up to date. They start afresh only when their contents have doubled. */
  prepare(): void {
    if (this.noted === this.sought.length) return;
    let words = FEWEST_WORDS;
    while (words < Math.min(this.soughtBytes * 2, MOST_WORDS)) words *= 2;
    if (words > this.grams.length) {
      [this.grams, this.keys] = [new Int32Array(words), new Int32Array(words)];
      [this.mask, this.noted] = [words - 1, 0];
    }
    for (const { bytes, length, step } of this.sought.slice(this.noted)) {
      this.note(bytes, 0, length);
      for (let at = step; step > 0 && at + this.window <= bytes.length; at += step)
        this.note(bytes, at, at + this.window);
    }
    this.noted = this.sought.length;
  }

  hasGram(gram: number): boolean {
    return gramBit(this.grams, this.mask, gram) === 1;
  }

  hasWindow(text: DataView, at: number): boolean {
    const { grams, keys, mask } = this;
    const first = text.getInt32(at, true);
    const last = text.getInt32(at + this.window - GRAM, true);
    // The first bitmap is likelier to be in the cache.
    if ((gramBit(grams, mask, first) & gramBit(grams, mask, last)) === 0) return false;
    const key = keyOf(first, last);
    return (~(keys[wordOf(key, mask)] ?? 0) & bitsOf(key)) === 0;
  }

  private note(bytes: Buffer, from: number, to: number): void {
    const { grams, keys, mask, window } = this;
    for (let at = from, first = 0, last = 0; at < to; at++) {
      last = (last >>> 8) | ((bytes[at] ?? 0) << 24);
      if (at >= from + window - GRAM) first = (first >>> 8) | ((bytes[at - window + GRAM] ?? 0) << 24);
      if (at < from + GRAM - 1) continue;
      const gramWord = wordOfGram(last, mask);
      grams[gramWord] = (grams[gramWord] ?? 0) | (1 << last);
      if (at < from + window - 1) continue;
      const key = keyOf(first, last);
      const keyWord = wordOf(key, mask);
      keys[keyWord] = (keys[keyWord] ?? 0) | bitsOf(key);
    }
  }
}
