// A secret is never written in the declaration, only pointed to.
import { mapping, shortOrLong } from './collections.js';
import { Field, type FieldPath, type Scheme } from './field.js';
import type { Reference, StoreReference } from './reference.js';
import { flag, text } from './scalars.js';

/** The value of a shortcut input, standing where a reference would. */
export class ShortcutValue {
  constructor(readonly value: string) {}
}

const SCHEMA = { $ref: '#/definitions/reference' };

/** How any reference begins, as a regular expression. */
export function anyPrefix(schemes: Scheme[]): string {
  return `(${['env:', 'file:', ...schemes.map(({ prefix }) => prefix)].join('|')})`;
}

/** May also name a whole item of a store. */
export const referenceOrItem = new Field(SCHEMA, (node, at) => {
  const parsed = parse(node, at);
  at.references.push(parsed);
  return parsed;
});

export const reference = referenceOrItem.map(requireField);

export const optionalFlag = flag
  .about('Go on without a value that is unset, empty or does not exist.')
  .default(false);

/** Marks the reference itself, which is what the plan checks. */
export function markOptional({ from, optional }: { from: Reference; optional?: boolean }): Reference {
  return Object.assign(from, { optional });
}

/** For a key that its entry can do without. Read it with `ifPresent`. */
export const referenceOrAbsent = shortOrLong(
  reference,
  mapping({ from: reference, optional: optionalFlag }).map(markOptional),
);

/** Another CI system's token. A person's own login needs none, so there it may be unset. */
export const oidcToken = new Field(SCHEMA, (node, at) =>
  at.context.identityMode === 'local' ? requireField(parse(node, at), at) : reference.read(node, at),
)
  .about("Another CI system's OIDC token.")
  .optional();

export function isWholeItem(given: Reference): given is StoreReference {
  return given.kind === 'store' && given.field === undefined;
}

export function lacksField(given: Reference): boolean {
  return isWholeItem(given) && !given.isValue;
}

function requireField(given: Reference, at: FieldPath): Reference {
  if (!lacksField(given)) return given;
  const scheme = at.context.schemes.find(({ prefix }) => prefix === (given as StoreReference).scheme);
  throw at.fault(`${given.text} names no field. Write it as ${scheme?.form}.`);
}

function forms({ context }: FieldPath): string {
  const all = ['env:NAME', 'file:PATH', ...context.schemes.map(({ form }) => form)];
  return `${all.slice(0, -1).join(', ')} or ${all.at(-1)}`;
}

function parse(node: unknown, at: FieldPath): Reference {
  const { label, holder, context } = at;
  if (node instanceof ShortcutValue) {
    const input = label.replace(/\..*/, '');
    return { kind: 'shortcut', text: input, label: input, holder, value: node.value };
  }
  if (node instanceof Map && node.has('optional'))
    throw at.fault('cannot be "optional": its entry does not work without it. Give the reference alone.');
  const pattern = new RegExp(`^\\s*${anyPrefix(context.schemes)}(.*)$`, 'is');
  const [, written, rest = ''] = (typeof node === 'string' && pattern.exec(node)) || [];
  if (!written) {
    throw at.fault(
      `must be a reference (${forms(at)}), not the secret itself. Put the secret in the step's env and name it here.`,
    );
  }
  // What follows an "@" is the name of an entry, and keeps its case.
  const prefix = written.replace(/^[^@]+/, (scheme) => scheme.toLowerCase());
  const target = text.read(rest, at);
  const origin = { text: prefix + target, label, holder };
  if (prefix === 'file:') return { kind: 'file', ...origin, path: target.replace(/^\/\/(?=\/)/, '') };
  if (prefix === 'env:') {
    if (/^[a-z_][\w.-]*$/i.test(target)) return { kind: 'env', ...origin, name: target };
    throw at.fault('"env:" must be followed by a variable\'s name.');
  }
  const scheme = context.schemes.find((one) => new RegExp(`^${one.prefix}`, 'i').test(prefix));
  if (!scheme?.store) throw new Error(`The store for ${prefix} is not loaded.`);
  return { kind: 'store', scheme: scheme.prefix, ...origin, ...scheme.store.parse(target, at, prefix) };
}
