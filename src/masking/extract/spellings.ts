/**
 * The ways to write a part that no escape can undo: base64, hex, byte lists and the like.
 * Escapes, colour, wrapping and truncation need no entry here, and combine with every one.
 */
import { unescaped } from '../text/unescaping-reader.js';
import { SHORTEST_SECRET } from './part.js';

/** All text here is latin1, one character to a byte. */
export interface Spellings {
  common: string[];
  /** Known by their beginning: a piece from the middle is not worth its room in the index. */
  rare: string[];
  /** As rare, in another case or order. A chosen password's short pieces do not count there. */
  recast: string[];
  /** As rare, and in numbers. */
  dumps: string[];
}

/** In hex, anything shorter turns up in digests by chance. */
const SHORTEST_TO_DUMP = 6;
const SHORTEST_ENCODED = 8;
/** A program that takes a string for a list prints the first three, and `cat -v` the last for UTF-16. */
const BETWEEN_CHARACTERS = [' ', ',', "', '", '^@'];
const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
/** Past this many bytes, a value gets only the common spellings and fewer pieces, to bound memory. */
export const THOROUGH_BYTES = 16_384;
/** A larger part is a file, which nobody quotes. A document's later fields are sought only as text. */
const LARGE_BYTES = 65_536;

const bytesOf = (text: string): Buffer => Buffer.from(text, 'latin1');
const base64 = (text: string): string => btoa(text);

/** The characters of base64 that depend on `text` alone, for each number of bytes that may come before it. */
function coresAfter(shifts: number[], text: string, alphabet: 'base64' | 'base64url'): string[] {
  const padded = Buffer.allocUnsafe(text.length + 2);
  padded.write(text, 2, 'latin1');
  return shifts.map((shift) =>
    padded
      .toString(alphabet, 2 - shift)
      .slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + text.length) * 4) / 3)),
  );
}

/** One for each of the three alignments of `text` in a longer input. */
export const base64Cores = (text: string): string[] => coresAfter([0, 1, 2], text, 'base64');

/** The reader undoes escapes that the part itself seems to hold, and cannot know that a quote was doubled or dropped. */
function asText(text: string): string[] {
  if (text.length > LARGE_BYTES || /^[\w+/=.\n-]*$/.test(text)) return [text];
  const requoted = [
    text,
    text.replaceAll(' ', '+'),
    // Python and YAML write `ü` as `\xfc`, which reads as its byte in Latin-1.
    text.replace(/[\xc2\xc3][\x80-\xbf]/g, (character) => bytesOf(character).toString()),
    Buffer.from(text).toString('latin1'), // Taken for Latin-1 and encoded again.
    text.replace(/[\x80-\xff]+/g, "'$$'$&''"), // As ls quotes it in the C locale.
    text.replaceAll('"', '""'),
    text.replace(/['"]/g, ''),
    ...["''", "'\\''", `'"'"'`].map((quote) => text.replaceAll("'", quote)),
  ];
  return [...new Set(requoted)].flatMap((variant) => [variant, unescaped(variant)]);
}

/** The bytes in hex, one or two to a group. */
const hexGroups = (bytes: Buffer, size: 1 | 2): string[] =>
  bytes.toString('hex').match(size === 1 ? /../g : /..(?:..)?/g) ?? [];

/** Rows of 16 bytes in hex and then as text, as xxd and `hexdump -C` print them. */
function dumpRows(groups: string[], groupsInRow: number, text: string): string {
  const printable = text.replace(/[^ -~]/g, '.');
  const rows: string[] = [];
  for (let row = 0; row * 16 < text.length; row++) {
    const hex = groups.slice(row * groupsInRow, (row + 1) * groupsInRow).join(' ');
    rows.push(`${hex} ${printable.slice(row * 16, (row + 1) * 16)}`);
  }
  return rows.join('\n');
}

/** hexdump and `od -x` print each pair of bytes as one little-endian number. */
function asWords(bytes: Buffer): string {
  const swapped = Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16();
  return hexGroups(swapped, 2).join(' ');
}

function asNumbers(text: string): string[] {
  const bytes = bytesOf(text);
  const hex = bytes.toString('hex');
  const [ones, twos] = [hexGroups(bytes, 1), hexGroups(bytes, 2)];
  const anyCase = [hex, ones.join(' '), ones.join(':')];
  const decimals = bytes.join(',');
  return [
    ...anyCase,
    ...[...anyCase, ones.join('-')].map((layout) => layout.toUpperCase()),
    ones.join(', 0x'),
    dumpRows(ones, 16, text),
    dumpRows(twos, 8, text),
    twos.join(' '),
    hexGroups(bytes.subarray(1), 2).join(' '),
    asWords(bytes),
    asWords(bytes.subarray(1)),
    decimals,
    Array.from(bytes, (byte) => String(byte).padStart(3))
      .join(', ')
      .trim(),
    ...[' ', ', ', ',\n  ', ',\n    '].map((separator) => decimals.replaceAll(',', separator)),
  ];
}

const withCaret = (code: number): string =>
  code < 0x20 || code === 0x7f ? `^${String.fromCharCode(code ^ 0x40)}` : String.fromCharCode(code);

/** In UTF-16, as PowerShell encodes a command, as a list, and as `od -c` and `cat -v` print it. */
function asCharacters(text: string): string[] {
  const characters = text.split('');
  // Without its last NUL, little-endian UTF-16 also stands within big-endian.
  const utf16 = Buffer.from(bytesOf(text).toString(), 'utf16le').toString('latin1').replace(/\0$/, '');
  const asOd = characters
    .join('   ')
    .replace(/ {0,2}[\x80-\xff]/g, (cell) => cell.charCodeAt(cell.length - 1).toString(8));
  const asCat = text.replace(/[\x80-\xff]/g, (byte) => `M-${withCaret(byte.charCodeAt(0) - 0x80)}`);
  const listed = BETWEEN_CHARACTERS.map((separator) => characters.join(separator));
  return [utf16, ...base64Cores(utf16), ...listed, asOd, asCat].filter((it) => it !== text);
}

/** In the case of a host name or an SQL identifier, and reversed. Of a word or two, that would be everyday text. */
function recast(text: string): string[] {
  if (text.length < SHORTEST_ENCODED || /^[A-Za-z_.-]{1,24}$|^\d+$/.test(text)) return [];
  const lower = text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  const upper = text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
  return [lower, upper, bytesOf(text).reverse().toString('latin1')].filter((other) => other !== text);
}

/** The characters that depend on `text` alone, when its first `skipped` bits belong to an earlier one. */
function base32(text: string, skipped: number): string {
  let encoded = '';
  for (let at = 0, bits = 0, count = -skipped; at < text.length; at++) {
    bits = (bits << 8) | text.charCodeAt(at);
    for (count += 8; count >= 5; count -= 5) encoded += BASE32.charAt((bits >>> (count - 5)) & 31);
  }
  return encoded;
}

function rareSpellings(text: string, cores: string[]): string[] {
  const inBase32 = [0, 1, 2, 3, 4].map((skipped) => base32(text, skipped));
  const encoded = [base64(text), base64(`${text}\n`), ...inBase32].concat(...cores.map(base64Cores));
  return text.length < SHORTEST_TO_DUMP ? encoded : encoded.concat(asCharacters(text));
}

/** A key in hex or base64, or a UUID, stands for bytes, which tools print in groups, as openssl and xxd do. */
function asRawKey(text: string): string[] {
  const isHex = /^(?:[\da-f]{2}-?){16,64}$/i.test(text);
  if (!isHex && !/^(?=.*[+/=])[A-Za-z\d+/]{22,88}={0,2}$/.test(text)) return [];
  const bytes = Buffer.from(text.replaceAll('-', ''), isHex ? 'hex' : 'base64');
  const hex = bytes.toString('hex');
  const [ones, twos] = [hexGroups(bytes, 1), hexGroups(bytes, 2)];
  const others = [hex, hex.toUpperCase(), bytes.toString('base64')].filter((it) => it !== text);
  return [...others, ones.join(' '), twos.join(' '), ones.join(':'), ones.join(':').toUpperCase()];
}

/** `before` counts the bytes of the value's earlier parts. The larger a value, the fewer spellings it can afford. */
export function spellings(text: string, before: number): Spellings {
  const plain = asText(text).filter(({ length }) => length >= SHORTEST_SECRET);
  if (before > LARGE_BYTES && text.length < THOROUGH_BYTES)
    return { common: plain, rare: [], recast: [], dumps: [] };
  const thorough = before + text.length <= THOROUGH_BYTES;
  const cores = base64Cores(text);
  const isLongEnough = (encoded: string): boolean => encoded.length >= SHORTEST_ENCODED;
  const urlSafe = coresAfter(text.length > LARGE_BYTES ? [0] : [0, 1, 2], text, 'base64url');
  const common = new Set([...plain, ...[...cores, ...urlSafe].filter(isLongEnough)]);
  return {
    common: [...common],
    rare: thorough ? [...rareSpellings(text, cores), ...asRawKey(text)].filter(isLongEnough) : [],
    recast: thorough ? recast(text) : [],
    dumps: thorough && text.length >= SHORTEST_TO_DUMP ? asNumbers(text) : [],
  };
}
