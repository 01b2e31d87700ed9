// `secrets`: each value becomes a variable. A key that ends in "*" imports every field of an item.
import { isUtf8 } from 'node:buffer';
import { Failure, labelled, mapAll, settleAll } from '../base/failure.js';
import { Secret } from '../base/secret.js';
import type { Context, Source } from '../contracts/source.js';
import { refusalOf } from '../contracts/variable-kinds.js';
import { dictionary } from '../declaration/collections.js';
import { Field } from '../declaration/field.js';
import { isWholeItem, lacksField, referenceOrItem } from '../declaration/reference-field.js';
import type { StoreReference } from '../declaration/reference.js';
import { isSwitch } from '../masking/extract/field-kinds.js';
import { ifPresent, readItem } from '../references/read.js';
import {
  claimVariable,
  fetchValue,
  namedValue,
  outlineValue,
  prepare,
  variableName,
  type NamedValue,
} from './shared/named-values.js';

type Variable = [name: string, value: string | Secret];

const IMPORT = /^([a-z_]\w{0,99})?\*\*?$/i;

const key = new Field(variableName.schema, (node, at) =>
  typeof node === 'string' && IMPORT.test(node) ? node : variableName.read(node, at),
);

const field = dictionary(key, namedValue(referenceOrItem, {})).map((declared, at) =>
  mapAll(declared, (pair) => {
    const [name, { from }] = pair;
    if (IMPORT.test(name) ? isWholeItem(from) : !lacksField(from)) return pair;
    const fault = isWholeItem(from)
      ? `${from.text} names no field. Add one, or import all of them with the key "${name}_*".`
      : `imports a whole item, so it needs ${at.context.schemes.flatMap(({ itemForm }) => itemForm ?? []).join(' or ')}, with no field.`;
    throw at.key(name).fault(fault);
  }),
);

export const secrets: Source<[string, NamedValue][], Variable[]> = {
  field: field.about('Variables that hold secrets.'),
  outline: (declared) =>
    declared.map(([name, given]) => ({
      ...outlineValue('secret', name, given),
      ...(IMPORT.test(name) && { claim: false }),
    })),
  async acquire(declared, context) {
    const byName = new Map(declared);
    const fetching = declared.map(([name, given]) =>
      labelled(
        `secrets.${name}`,
        IMPORT.test(name) ? importItem(name, given, byName, context) : fetchOne(name, given, context),
      ),
    );
    return (await settleAll(fetching)).flat();
  },
  grant: (held) => ({ userVariables: Object.fromEntries(held.flat()) }),
};

async function fetchOne(name: string, given: NamedValue, context: Context): Promise<Variable[]> {
  claimVariable(name, `secrets.${name}`, context);
  const fetched = await fetchValue(given, context);
  return fetched ? [[name, asVariable(fetched, given.from.text)]] : [];
}

async function importItem(
  pattern: string,
  given: NamedValue,
  declared: Map<string, NamedValue>,
  context: Context,
): Promise<Variable[]> {
  const from = given.from as StoreReference;
  const fields = (await ifPresent(from, context, readItem(from, context))) ?? [];
  return mapAll(fields, ([fieldName, bytes]): Variable[] => {
    const origin = `the field "${fieldName}" of ${from.text}`;
    const name = importedName(pattern, fieldName);
    // The same field under the same name is no clash: it is how one field gets "mask: false".
    const other = declared.get(name)?.from;
    if (other && !lacksField(other) && spellings(from, fieldName).includes(other.text.toLowerCase()))
      return [];
    requireImportable(name, fieldName, origin);
    claimVariable(name, origin, context);
    const handling = { ...given, mask: given.mask && !isSwitch(bytes.toString()) };
    return [[name, asVariable(prepare(`secrets.${name} (${from.text})`, bytes, handling, context), origin)]];
  }).flat();
}

/** The references to one field of an item. One that ends in "/" or "*" has secrets for its fields. */
function spellings({ text }: StoreReference, field: string): string[] {
  const member = text.replace(/(?:\*|(?<=\/))(?=\?|$)/, () => field);
  return [`${text}#${field}`, `${text}/${field}`, ...(member === text ? [] : [member])].map((one) =>
    one.toLowerCase(),
  );
}

/** "*" gives upper case; "**" keeps the field's own, as TF_VAR_ needs. */
function importedName(pattern: string, fieldName: string): string {
  const word = fieldName.trim().replace(/\W+/g, '_');
  return pattern.replace(/\*+$/, (stars) => (stars === '*' ? word.toUpperCase() : word));
}

function requireImportable(name: string, fieldName: string, origin: string): void {
  const remedy = 'Use a prefix such as APP_*, or declare the fields one by one.';
  if (!/[a-z\d]/i.test(fieldName) || /^\d/.test(name))
    throw new Failure(`${origin} gives no valid name for a variable. ${remedy}`);
  if (refusalOf(name)) throw new Failure(`${origin} would set ${name}, which steers programs. ${remedy}`);
}

function asVariable(fetched: Secret | Buffer, origin: string): string | Secret {
  const bytes = fetched instanceof Secret ? fetched.revealBytes() : fetched;
  if (bytes.includes(0) || !isUtf8(bytes)) {
    throw new Failure(`${origin} is binary, so a variable cannot hold it exactly. Declare it under "files".`);
  }
  return fetched instanceof Secret ? fetched : bytes.toString();
}
