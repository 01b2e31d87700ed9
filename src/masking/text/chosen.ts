/**
 * Passwords that people choose, such as `Winter2026!`, have too little entropy for entropy.ts to find a piece in
 * them, and yet `Winter2026` gives one away. So their pieces are judged by words instead of bits.
 */
import { entropy } from './entropy.js';

const SHORTEST_PIECE = 8;
const SHORTEST_DUMP_PIECE = 5;
/** Up to this length any value may be chosen. A longer one must be made of words. */
const LONGEST_WITHOUT_WORDS = 15;
const LONGEST_CHOSEN = 64;
/** More letters in a row than this are several words, as in `mysecretpassword`. */
const LONGEST_WORD = 14;
/** No sentence puts these after a word, so `Liverpool$` is as telling as two words. `postgres@` begins an address. */
const WORD_AND_SIGN = /^(?:[A-Za-z]+[#$^~]|[A-Z][a-z]+[%&*+@][A-Z]?)$/;
/** What may be a user's or a field's name, and so stand in harmless output: `deploy-bot:`, but not `Winter2026:`. */
const LEADING_NAME = /^(?:[a-z\d_.@-]+|[A-Za-z_.@-]+|[A-Z\d_]+)[:=](?=..)/;
const WORD = /[A-Z]?[a-z\x80-\xff]+|[A-Z]+(?![a-z])|\d+/g;

/** More lenient than entropy.ts, since to take a random value for chosen costs little. `Str0ngLight` is two words. */
function isMostlyWords(text: string): boolean {
  const plain = text.replace(/(?<=[A-Za-z])[0134@](?=[a-z])/g, 'e');
  const words =
    plain.match(/[A-Za-z][a-z]{3,}/g)?.filter((it) => /[aeiouy]/i.test(it) && !/[^aeiouy]{6}/i.test(it)) ??
    [];
  return words.join('').length >= 0.7 * plain.replace(/[^A-Za-z]/g, '').length;
}

/** Hex digits, a token's well-known prefix and padding say that a program made the value. */
export function looksChosen(text: string): boolean {
  if (text.length > LONGEST_CHOSEN || /^[\da-f-]+$|^[\dA-F-]+$|[^ -\xff]/.test(text)) return false;
  const bits = entropy(text);
  if (bits.includes(0)) return false;
  if (text.length <= LONGEST_WITHOUT_WORDS || isMostlyWords(text)) return true;
  return bits.reduce((sum, each) => sum + each) < 4 * text.length;
}

/** Whether there is a digit, two letters, or a rare sign and a letter beside the longest word. A date has no word. */
export function spansTwoWords(text: string): boolean {
  const [, ...others] = (text.match(WORD) ?? []).sort((a, b) => b.length - a.length);
  const hasSecond = /\d|../.test(others.join('')) || /[A-Za-z][!#$*^][A-Za-z]/.test(text);
  return /[A-Za-z\x80-\xff]{2}/.test(text) && hasSecond;
}

/**
 * As `pieceLengths`. A piece spans two words. At either end of the password, where tools cut it, 8 characters will do.
 * From the middle it takes half, since two words of a long phrase can meet in any text.
 */
export function chosenPieceLengths(password: string): Uint8Array {
  const text = withCompoundsSplit(password);
  const half = Math.max(SHORTEST_PIECE, Math.ceil(text.length / 2));
  const nameLength = LEADING_NAME.exec(password)?.[0].length ?? 0;
  return Uint8Array.from({ length: text.length }, (_, start) => {
    const shortest =
      start === 0 ? SHORTEST_PIECE : Math.max(SHORTEST_PIECE, Math.min(half, text.length - start));
    for (let end = Math.max(start + shortest, nameLength + 2); end <= text.length; end++) {
      const piece = text.slice(start, end);
      if (spansTwoWords(piece) || (start === 0 && WORD_AND_SIGN.test(piece))) return end - start;
    }
    return 0;
  });
}

/**
 * In a dump, a row can cut off a password's first three bytes or its last one, too few to be followed. Harmless
 * output seldom has a word in hex, so there the rest is a piece even if it is one word.
 */
export function dumpPieceLengths({ length }: string): Uint8Array {
  const rests = [length - 1, length - 1, length - 2, length - 3];
  return Uint8Array.from(rests, (rest) => (rest >= SHORTEST_DUMP_PIECE ? rest : 0));
}

/** We cannot know where the words of a compound end, so a new one begins at every eighth letter from its end. */
function withCompoundsSplit(text: string): string {
  return text.replace(WORD, (word) =>
    word.length > LONGEST_WORD
      ? word.toLowerCase().replace(/[a-z](?=.{7}(?:.{8})*$)/g, (letter) => letter.toUpperCase())
      : word,
  );
}
