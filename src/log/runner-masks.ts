/**
 * Chooses what to register with the runner, whose masks alone protect later steps. It masks every line of what
 * it is given, however trivial, and slows with each mask; act masks less, and prints what it cannot parse.
 */
import { isUtf8 } from 'node:buffer';
import { SHORTEST_SECRET, type Part } from '../masking/extract/part.js';
import { base64Cores } from '../masking/extract/spellings.js';
import { looksRandom } from '../masking/text/entropy.js';

export type Runner = 'github' | 'act' | 'none';

const SHORTEST_FRAGMENT = 8;
const LONGEST_TO_ENCODE = 4096;
/** act takes `::` for the end of the command's name, and undoes escapes in an order that it picks at random. */
const MISREAD_BY_ACT = /^:+|:{2,}|%(?=0A|0D|25)/;

/** A line that holds no value, and so stands in harmless output too. */
const STRUCTURE = new RegExp(
  `^(?:${[
    /[\s{}[\](),;'"|>*#=`-]*/, // },
    /-----[A-Z\d ]+-----/,
    /(?:- )?["']?[A-Za-z_][\w.-]*["']?\s*:\s*(?:[{}[\]|>+-]*|true|false|null),?/, // users:   "auths": {
    /[A-Z_]+=(?:true|false)/,
    /\[[a-z]+\]|<\/?[A-Za-z]+>/, // [default]   <servers>
  ]
    .map(({ source }) => source)
    .join('|')})$`,
);

/** A document may be keyed by its secrets. */
const isStructure = (line: string): boolean =>
  STRUCTURE.test(line) && (line.startsWith('-----') || !looksRandom(line));

const isText = (text: string): boolean => isUtf8(Buffer.from(text, 'latin1')) && !text.includes('\0');

function valuesOf({ text, isCore }: Part): string[] {
  const encoded = isCore && text.length <= LONGEST_TO_ENCODE ? base64Cores(text) : [];
  const long = (values: string[]): string[] => values.filter(({ length }) => length >= SHORTEST_FRAGMENT);
  if (!isText(text)) return long(encoded);
  const lines = Buffer.from(text, 'latin1')
    .toString()
    .split(/[\r\n]+/);
  if (lines.length === 1) return [...lines, ...long(encoded)];
  return isCore ? long(lines) : [];
}

/** What to register for these parts. */
export function partMasks(parts: Part[], runner: Runner): string[] {
  return registrable(parts.flatMap(valuesOf), runner);
}

/**
 * What to register for a value that the runner itself will print, as it does an exported variable in the header of
 * each later step. We cannot know which of a document's fields are secret, so every line that holds a value is
 * masked, together with its name: `"type": "robot",` hides neither `robot` nor `type` elsewhere.
 *
 * act applies masks one after another, so there a line must also be registered as the `earlier` ones leave it.
 */
export function lineMasks(value: string, runner: Runner, earlier: Iterable<string>): string[] {
  const lines = linesWithValues(value).filter(({ length }) => length >= SHORTEST_SECRET);
  const masks = registrable(lines, runner);
  if (runner !== 'act') return masks;
  const applied = [...earlier];
  const added: string[] = [];
  for (const mask of masks) {
    const left = applied.reduce((text, other) => text.replaceAll(other, '***'), mask);
    const needed = /[\p{L}\p{N}]/u.test(left) && left !== mask && !isStructure(left) ? [mask, left] : [mask];
    applied.push(...needed);
    added.push(...needed);
  }
  return added;
}

/** Whether `lineMasks` has to leave out a line, because a mask so short would ruin the log. */
export function hasUnmaskableLine(value: string): boolean {
  // The last line of a PEM block may be a character or two, which tell nothing.
  const lines = linesWithValues(value.replace(/^.*(?=\r?\n\s*-----END )/gm, ''));
  return value.trim().length >= SHORTEST_SECRET && lines.some(({ length }) => length < SHORTEST_SECRET);
}

function linesWithValues(value: string): string[] {
  const lines = value.split(/[\r\n]/).map((line) => line.trim());
  return [...new Set(lines)].filter((line) => !isStructure(line));
}

/** Longest first, because act applies masks in order. */
function registrable(values: string[], runner: Runner): string[] {
  const fragments = (value: string): string[] =>
    value.split(MISREAD_BY_ACT).filter(({ length }) => length >= SHORTEST_SECRET);
  return (runner === 'act' ? values.flatMap(fragments) : values).sort((a, b) => b.length - a.length);
}

export function addMaskLine(value: string): string {
  return `::add-mask::${value.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
}
