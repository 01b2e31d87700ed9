// What `secrets` and `files` share: a variable that the user names, and the reference behind it.
import { Failure } from '../../base/failure.js';
import type { Secret } from '../../base/secret.js';
import type { Context, Entry } from '../../contracts/source.js';
import { refusalOf } from '../../contracts/variable-kinds.js';
import { mapping, shortOrLong, type Mapping, type Shape } from '../../declaration/collections.js';
import { Field } from '../../declaration/field.js';
import { markOptional, optionalFlag } from '../../declaration/reference-field.js';
import type { Reference } from '../../declaration/reference.js';
import { choice, flag, matching } from '../../declaration/scalars.js';
import { isEverydayText } from '../../masking/extract/field-kinds.js';
import { SHORTEST_SECRET } from '../../masking/extract/part.js';
import { urlPasswords } from '../../masking/extract/url-passwords.js';
import { ifPresent } from '../../references/read.js';

export const variableName = matching(
  /^[a-z_]\w{0,254}$/i,
  'a variable\'s name: letters, digits and "_", with no digit first',
).map((name, at) => {
  if (refusalOf(name) !== 'always') return name;
  throw at.fault('would steer programs, the runner or cred-setup itself. Choose another name.');
});

/** A reference alone, or a mapping with `from`, how to handle the value, and the keys in `more`. */
export function namedValue<More extends Shape>(
  from: Field<Reference>,
  more: More,
): Field<NamedValue & Partial<Mapping<More>>> {
  const long = mapping({
    from: from.about('Where the value is.'),
    mask: flag.about('`false` for a value that is no secret, such as a user name.').default(true),
    decode: choice('base64', 'hex').about('Decodes a value that is stored as `base64` or `hex`.').optional(),
    optional: optionalFlag,
    ...more,
  }) as Field<NamedValue>;
  const marked = long.map((given) => ({ ...given, from: markOptional(given) }));
  return shortOrLong(
    from.map((one) => ({ from: one, mask: true })),
    marked,
  ) as Field<never>;
}

export interface NamedValue {
  from: Reference;
  mask: boolean;
  decode?: 'base64' | 'hex';
}

export function outlineValue(kind: string, name: string, { from, mask }: NamedValue): Entry {
  const detail = [from.text, !mask && 'not masked', from.optional && 'optional'].filter(Boolean).join(', ');
  return { kind, name, detail, variables: [name], claim: `variable ${name}` };
}

/** Undefined for an optional value that does not exist. */
export async function fetchValue(given: NamedValue, context: Context): Promise<Secret | Buffer | undefined> {
  const name = `${given.from.label} (${given.from.text})`;
  const bytes = await ifPresent(given.from, context, context.resolveUnmasked(given.from));
  return bytes && prepare(name, bytes, given, context);
}

/** Decodes and masks. The stored form is as secret as the decoded one. */
export function prepare(
  name: string,
  stored: Buffer,
  { mask, decode }: NamedValue,
  context: Context,
): Secret | Buffer {
  const hold = (bytes: Buffer): Secret | Buffer => {
    if (mask && bytes.length > 0) return context.secret(name, bytes);
    for (const password of urlPasswords(bytes.toString()))
      context.secret(`the password in ${name}`, password);
    return bytes;
  };
  if (mask && !decode) warnOfEverydayText(name, stored, context);
  const held = hold(stored);
  if (!decode) return held;
  // Buffer.from skips what it cannot decode, so only a round trip shows a damaged value.
  const plain = (text: string): string =>
    decode === 'hex'
      ? text.toLowerCase()
      : text
          .replaceAll('-', '+')
          .replaceAll('_', '/')
          .replace(/={1,2}$/, '');
  const text = stored.toString().replace(/\s/g, '');
  const bytes = Buffer.from(text, decode);
  if (plain(bytes.toString(decode)) !== plain(text))
    throw new Failure(`${name} is not ${decode}, or is cut short.`);
  return hold(bytes);
}

/** A value too short to mask gets another warning. */
function warnOfEverydayText(name: string, bytes: Buffer, context: Context): void {
  const text = bytes.toString('latin1').trim();
  if (text.length < SHORTEST_SECRET || !isEverydayText(text)) return;
  context.report(
    'warning',
    `${name} is a plain word or number, so it is masked wherever that stands in the log. If it is no secret, declare it with "mask: false".`,
  );
}

const variableOwners = (): Map<string, string> => new Map();

/** An imported name is known only once its item is read, which is too late for the plan to find a clash. */
export function claimVariable(name: string, owner: string, context: Context): void {
  const owners = context.oncePerEnvironment(variableOwners);
  const earlier = owners.get(name);
  if (earlier) throw new Failure(`${name} would come from both ${earlier} and ${owner}. Rename one.`);
  owners.set(name, owner);
  context.onClose(() => void owners.delete(name));
}
