/**
 * Decides how much of a secret must be seen before it cannot be chance. Each character gets a rough number of
 * bits of entropy: many for random characters, few for words, none for what every such token starts with.
 * Nine random letters and digits are proof; so are 13 hex digits, or some 26 letters of words.
 */

/** A gigabyte has 2^30 places and 1000 secrets have 2^15 pieces, so chance gets this far once in 100 GB. */
const PROOF_BITS = 52;
/** A secret has only one first and one last piece, so they can be shorter. */
const EDGE_PROOF_BITS = 47;
const LONGEST_PIECE = 48;
const WORD_BITS = 2;
const LONGEST_JUDGED = 4096;

const WELL_KNOWN_PREFIX =
  /^(?:gh[pousr]_|github_pat_(?:11)?|gl[a-z]{2,4}-|hv[sbr]\.(?:CAES)?|xox[a-z]-|A[KS]IA|AIza(?:Sy)?|ya29\.(?:[a-z]\.)?|ops_|npm_|pypi-AgEIcHlwaS5vcmc|dckr_pat_|[sr]k_(?:live|test)_|sk-(?:ant-api\d\d-|proj-)?|IQoJb3JpZ2luX2Vj|FwoGZXIvYXdzE|AGE-SECRET-KEY-1)/g;
const LONG_WORD = /[A-Z][a-z]{4,}|[a-z]{5,}|[A-Z]{6,}/g;
const SHORT_WORD = /(?<![^-_./:@\s])(?:[A-Z]?[a-z]{1,4}|[A-Z]{2,5})(?![^-_./:@\s])/g;
const DIGITS_ALONE = /(?<![A-Za-z\d])\d+(?![A-Za-z\d])|\d{6,}/g;
const HEX_DIGITS = /[\da-f]{12,}|[\dA-F]{12,}/g;
const SEPARATOR = /[-_./:\s]/g;
const REPETITION = /(?<=(.{1,4}))\1{3,}/gs;

function isPronounceable(word: string): boolean {
  const consonants = word.replace(/[aeiouy]/gi, '');
  if (consonants.length > word.length * (word.length < 7 ? 0.7 : 0.8)) return false;
  // `ph` and its like are one sound, as in `passphrase` and `healthcheck`.
  return !/[^aeiouy]{5}/i.test(word.replace(/(?<=[cpst])h/gi, ''));
}

export const isWord = (text: string): boolean => /^[A-Z]?[a-z]+$/.test(text) && isPronounceable(text);

function bitsPerCharacter(text: string): number {
  if (/^[\da-f-]+$/i.test(text)) return 4;
  return /[a-z]/.test(text) === /[A-Z]/.test(text) ? 6 : 5;
}

export function entropy(text: string): Float32Array {
  const bits = new Float32Array(text.length).fill(bitsPerCharacter(text));
  const cap = (pattern: RegExp, most: number, applies?: (found: string) => boolean): void => {
    // matchAll would copy the pattern, which takes longer than the search of a short text.
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { 0: found, index } = match;
      if (applies?.(found) === false) continue;
      for (let i = index; i < index + found.length; i++) bits[i] = Math.min(bits[i] ?? 0, most);
    }
  };
  cap(HEX_DIGITS, 4);
  cap(DIGITS_ALONE, 3.3);
  cap(LONG_WORD, WORD_BITS, isPronounceable);
  cap(SHORT_WORD, WORD_BITS);
  cap(SEPARATOR, WORD_BITS);
  cap(REPETITION, 0);
  cap(WELL_KNOWN_PREFIX, 0);
  // Counting, as in `abcdef` and `123456`.
  for (let i = 2, run = 0; i < text.length; i++) {
    run = text.charCodeAt(i) === text.charCodeAt(i - 1) + 1 ? run + 1 : 0;
    if (run >= 3) bits.fill(WORD_BITS, i - 3, i + 1);
  }
  return bits;
}

/** Whether a value that nothing else marks as secret looks generated rather than written. */
export function looksRandom(text: string): boolean {
  if (text.length < 7) return false;
  const bits = entropy(text.slice(0, LONGEST_JUDGED));
  return bits.reduce((sum, each) => (each > WORD_BITS ? sum + each : sum), 0) >= 40;
}

/** For each offset, the length of the shortest piece from there that is proof, or 0 if there is none. */
export function pieceLengths(text: string): Uint8Array {
  const bits = entropy(text);
  const lengths = new Uint8Array(text.length);
  for (let start = 0; start < text.length; start++) {
    const limit = Math.min(text.length, start + LONGEST_PIECE);
    for (let end = start + 1, sum = 0; end <= limit; end++) {
      sum += bits[end - 1] ?? 0;
      if (sum < (start === 0 || end === text.length ? EDGE_PROOF_BITS : PROOF_BITS)) continue;
      lengths[start] = end - start;
      break;
    }
  }
  return lengths;
}
