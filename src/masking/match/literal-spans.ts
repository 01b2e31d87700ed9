// For the scans that compare text as it stands, with no seed: wrapped-heads.ts and scattered-words.ts.
import type { Span } from './extend-match.js';

/** A stretch of a secret whose rest stands elsewhere. */
export function literalSpan(name: string, start: number, length: number): Span {
  return { name, start, end: start + length, isInFilter: false, goesOn: true, skipTo: 0 };
}

/** How many of the word's first characters end the text, short of the whole word. */
export function begunAtEnd(text: string, word: string): number {
  let length = word.length - 1;
  while (!text.endsWith(word.slice(0, length))) length--;
  return length;
}
