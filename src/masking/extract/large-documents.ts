/**
 * A document can have a hundred thousand fields. To read each as closely as a secret would take seconds and
 * gigabytes, and so many masks would stall the runner. So most are judged at a glance, and sought only as text.
 */
import { fitsInList, valueLists } from '../text/value-list.js';
import { glanceAt, isSecretName } from './field-kinds.js';
import type { Field } from './fields.js';
import type { Part } from './part.js';

const [LARGE_BYTES, MANY] = [100_000, 200];
const MOST_READ_CLOSELY = 50;
/** A value with fields or lines of its own. */
const NESTED = /^[{[<]|\n/;
const URL_PASSWORD = /:\/\/[^\s/:]*:(\S{1,512})@/;

const isLarge = (texts: string[]): boolean =>
  texts.length > MANY && texts.reduce((sum, { length }) => sum + length, 0) > LARGE_BYTES;
const listed = (values: string[]): Part[] =>
  valueLists(values).map((text) => ({ text, isCore: false, isList: true }));

/** The fields to read closely, and the parts of the others. Those with a secret's name come first. */
export function triageFields(fields: Field[]): [Field[], Part[]] {
  if (!isLarge(fields.map(([, value]) => value))) return [fields, []];
  const [named, others, values]: [Field[], Field[], string[]] = [[], [], []];
  for (const field of fields) {
    const [name, value] = field;
    const secret = URL_PASSWORD.exec(value)?.[1] ?? value;
    const isNamed = isSecretName(name);
    if (isNamed && named.length < MOST_READ_CLOSELY) named.push(field);
    else if (NESTED.test(value)) others.push(field);
    else if (secret === value && !glanceAt(name, value, isNamed)) continue;
    else if (fitsInList(secret)) values.push(secret);
    else others.push(field);
  }
  return [[...named, ...others], listed(values)];
}

/** The same for lines that are no fields. */
export function triageLines(lines: string[]): [string[], Part[]] {
  if (!isLarge(lines)) return [lines, []];
  const isListed = (line: string, at: number): boolean =>
    at >= MOST_READ_CLOSELY && fitsInList(line) && !/^[{[]/.test(line) && /\d|\w \w/.test(line);
  return [lines.filter((line, at) => !isListed(line, at)), listed(lines.filter(isListed))];
}
