/** Runs a GramFilter over a text. This code sees all output, and the rest of masking very little. */
import { GRAM, gramBit, type GramFilter } from './gram-filter.js';

/**
 * The first offset from `from` on where a window may stand, or may begin and run past the end of the text.
 * The text's length or more if there is none.
 */
export function nextWindow(filter: GramFilter, text: DataView, from: number): number {
  if (filter.isEmpty) return text.byteLength;
  const { stride } = filter;
  const lastStart = text.byteLength - filter.window;
  for (let start = from; start <= lastStart;) {
    const hit = nextHit(filter, text, start + stride - 1);
    for (start = hit - stride + 1; start <= Math.min(hit, lastStart); start++) {
      if (filter.hasWindow(text, start)) return start;
    }
  }
  let start = text.byteLength - GRAM + 1;
  while (start > Math.max(from, lastStart + 1) && filter.hasGram(text.getInt32(start - 1, true))) start--;
  return Math.max(from, start);
}

/**
 * The hot loop: the first probe that the filter knows, along with a neighbour, or that is too near the end to tell.
 * A window that holds the probe also holds the gram half a stride before it, or the one half a stride after.
 * Probes are taken four at a time, because a branch costs more than a probe. `| 0` spares a check for overflow.
 */
function nextHit({ grams, mask, stride }: GramFilter, text: DataView, from: number): number {
  const bit = (at: number): number => gramBit(grams, mask, text.getInt32(at | 0, true));
  const half = stride >> 1;
  let at = from;
  for (const last = text.byteLength - GRAM - half - 3 * stride; at <= last; at = (at + 4 * stride) | 0) {
    let hits = bit(at) | (bit(at + stride) << 1) | (bit(at + 2 * stride) << 2) | (bit(at + 3 * stride) << 3);
    for (; hits !== 0; hits &= hits - 1) {
      const probe = at + stride * (31 - Math.clz32(hits & -hits));
      if ((bit(probe - half) | bit(probe + half)) !== 0) return probe;
    }
  }
  return at;
}
