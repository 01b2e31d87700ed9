// Writes what is derived from other files: the declaration's JSON Schema, and the manual's tables of keys.
// A page asks for a table with a line such as `<!-- generated: aws -->`, and the table below it is replaced.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { parse } from 'yaml';

const MARKED_TABLE = /^(<!-- generated: (\S+) -->\n)\n*(?:\|.*\n)*/gm;
const REFERENCE = '[REF](secrets.md#references)';
/** The top-level keys that have no page of their own name. */
const PAGES = {
  'known-hosts': 'ssh',
  files: 'secrets',
  tools: 'secrets',
  outputs: 'tokens',
  'id-tokens': 'tokens',
};

const schemaText = execFileSync(process.execPath, ['dist/cli/index.js', 'schema'], { encoding: 'utf8' });
writeFileSync('dist/schema.json', schemaText);
const schema = JSON.parse(schemaText);
const action = parse(readFileSync('action.yml', 'utf8'));

const code = (text) => (text === undefined ? '' : `\`${text}\``);
const rowsOf = (members, cells) => Object.entries(members).map(([name, member]) => cells(name, member));

const TABLES = {
  'action-inputs': [
    ['Input', 'Default', 'Meaning'],
    ...rowsOf(action.inputs, (name, input) => [code(name), code(input.default), input.description]),
  ],
  'action-outputs': [
    ['Output', 'Meaning'],
    ...rowsOf(action.outputs, (name, output) => [code(name), output.description]),
  ],
  declaration: [
    ['Key', 'Declares'],
    ...rowsOf(schema.properties, (key, field) => [
      `[${code(key)}](${PAGES[key] ?? key}.md)`,
      field.description,
    ]),
  ],
};

/** The mapping of known keys that a field takes, be it alone, in a list or under names of the user's. */
function mappingIn(field) {
  if (field.properties) return field;
  return (field.anyOf ?? [field.additionalProperties]).filter(Boolean).map(mappingIn).find(Boolean);
}

// The first form counts: an ID may also be a reference, but need not be.
const needsReference = (field) => '$ref' in (field.anyOf?.[0] ?? field);

/** `path` is such as `aws` or `git.github-app`. Keys with the same description share a row. */
function keysAt(path) {
  const { properties } = path.split('.').reduce((parent, key) => mappingIn(parent.properties[key]), schema);
  const rows = new Map();
  for (const [key, field] of Object.entries(properties)) {
    if (!field.description) throw new Error(`${path}.${key} has no description. Give its field an about().`);
    const written = code(key) + (needsReference(field) ? `: ${REFERENCE}` : '');
    rows.set(field.description, [...(rows.get(field.description) ?? []), written]);
  }
  return [['Key', 'Meaning'], ...Array.from(rows, ([meaning, keys]) => [keys.join(', '), meaning])];
}

function markdown([header, ...rows]) {
  return [header, header.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

for (const filepath of readdirSync('docs').map((name) => `docs/${name}`)) {
  const page = readFileSync(filepath, 'utf8');
  if (!page.match(MARKED_TABLE)) continue;
  const filled = page.replace(
    MARKED_TABLE,
    (_, marker, name) => `${marker}\n${markdown(TABLES[name] ?? keysAt(name))}\n`,
  );
  writeFileSync(filepath, await format(filled, { ...(await resolveConfig(filepath)), filepath }));
}
