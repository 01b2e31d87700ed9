// Fields made of other fields.
import { closest, distance } from 'fastest-levenshtein';
import { Faults, mapAll } from '../base/failure.js';
import { Field, type FieldPath, type Parsed } from './field.js';
import { equivalentOf } from './peers.js';
import { paragraph } from './scalars.js';

const MOST_ENTRIES = 5000;

/** A list, or one item standing alone. */
export function list<T>(item: Field<T>): Field<T[]> {
  return new Field({ anyOf: [item.schema, { type: 'array', items: item.schema }] }, (node, at) => {
    if (!Array.isArray(node)) return [item.read(node, at)];
    requireCount(node.length, at);
    return mapAll(node, (child, index) => item.read(child, at.item(nameIn(child) ?? index)));
  });
}

/** An entry that is lent opens by itself, so its references are held by it and not by the whole key. */
export function holding<T>(entry: Field<T>, nameOf: (entry: T) => string): Field<T> {
  return new Field(entry.schema, (node, at) => {
    const earlier = at.references.length;
    const one = entry.read(node, at);
    for (const reference of at.references.slice(earlier)) reference.holder += `[${nameOf(one)}]`;
    return one;
  });
}

/** A mapping whose keys the user chooses. */
export function dictionary<K, V>(key: Field<K>, value: Field<V>): Field<[K, V][]> {
  return new Field({ type: 'object', additionalProperties: value.schema }, (node, at) => {
    const pairs = [...asMap(node, at)];
    requireCount(pairs.length, at);
    return mapAll(pairs, ([name, child], index) => [
      key.read(name, at.key(isPlainName(name) ? name : `(key ${index + 1})`)),
      value.read(child, at.key(String(name))),
    ]);
  });
}

export type Shape = Record<string, Field<unknown>>;
export type Mapping<S extends Shape> = { [K in keyof S]: Parsed<S[K]> } & { label: string };

/** A mapping with known keys: `clientId` here is `client-id` in YAML. `label` says where it stood. */
export function mapping<S extends Shape>(shape: S): Field<Mapping<S>> {
  const members = Object.entries(shape).map(([property, field]) => ({
    property,
    field,
    key: kebab(property),
  }));
  const schema = {
    type: 'object',
    properties: Object.fromEntries(members.map(({ key, field }) => [key, field.schema])),
    required: members.filter(({ field }) => !field.fallback).map(({ key }) => key),
    additionalProperties: false,
  };
  return new Field(schema, (node, at) => {
    const faults = new Faults();
    const given = knownKeys(node, Object.keys(schema.properties), at, faults);
    const result: Record<string, unknown> = { label: at.label };
    for (const { property, field, key } of members) {
      if (given.has(key)) result[property] = faults.attempt(() => field.read(given.get(key), at.key(key)));
      else if (field.fallback) result[property] = field.fallback.value;
      else faults.add(at.fault(`needs "${key}".`));
    }
    faults.throwAny();
    return result as Mapping<S>;
  });
}

/** A short form that is text, or a long form that is a mapping. */
export function shortOrLong<T>(short: Field<T>, long: Field<T>): Field<T> {
  const schema = { anyOf: [short.schema, long.schema] };
  return new Field(schema, (node, at) => (node instanceof Map ? long : short).read(node, at));
}

/** The children of a mapping under the `keys` that they match, in any letter case. */
export function knownKeys(
  node: unknown,
  keys: string[],
  at: FieldPath,
  faults: Faults,
): Map<string, unknown> {
  const given = new Map<string, unknown>();
  for (const [written, child] of asMap(node, at)) {
    const key = String(written).toLowerCase();
    if (!keys.includes(key)) faults.add(at.fault(unknownKey(written, keys, at)));
    else if (given.has(key)) faults.add(at.fault(`has "${key}" twice. Keep one.`));
    else given.set(key, child);
  }
  return given;
}

function unknownKey(written: unknown, keys: string[], at: FieldPath): string {
  const all = `The keys are: ${keys.join(', ')}.`;
  if (typeof written !== 'string' || !/^[a-z][a-z_-]{0,39}\d?$/i.test(written)) {
    return `has a key that is not a name. Check for a missing space after a colon. ${all}`;
  }
  const key = written.toLowerCase();
  const equivalent = equivalentOf(key, keys, !at.holder);
  if (equivalent) return `unknown key "${written}". ${equivalent}`;
  const likely = likelyMeant(key, keys);
  return `unknown key "${written}". ${likely ? `Did you mean "${likely}"?` : all}`;
}

/** The name that `written` is a misspelling, a part or a longer form of. */
export function likelyMeant(written: string, names: string[]): string | undefined {
  const nearest = closest(written, names);
  if (distance(written, nearest) <= 2) return nearest;
  return names.find((name) => written.startsWith(name) || name.includes(written));
}

function asMap(node: unknown, at: FieldPath): Map<unknown, unknown> {
  if (node instanceof Map) return node;
  throw at.fault('must be a mapping of "key: value" lines.');
}

function requireCount(count: number, at: FieldPath): void {
  if (count > MOST_ENTRIES) throw at.fault(`has ${count} entries; the limit is ${MOST_ENTRIES}.`);
}

function nameIn(node: unknown): string | undefined {
  const name: unknown = node instanceof Map ? node.get('name') : undefined;
  return isPlainName(name) ? name : undefined;
}

function isPlainName(value: unknown): value is string {
  return typeof value === 'string' && /^[\w.*-]{1,64}$/.test(value);
}

function kebab(property: string): string {
  return property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** A list, or text with commas, spaces or line breaks between its items. */
export const wordList = list(paragraph).map((items, at) => {
  const words = items.flatMap((item) => item.split(/[\s,]+/)).filter(Boolean);
  if (words.length === 0) throw at.fault('is empty. Give it a value or remove it.');
  return words;
});
