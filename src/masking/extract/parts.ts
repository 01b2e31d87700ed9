/**
 * Finds what is secret in a value. A value is often a document (JSON, .env, YAML, a URL, a connection string,
 * a PEM file, a JWT) whose braces, host names and public fields also stand in harmless output.
 * All text here is latin1, one character to a byte, so binary values pass unharmed.
 */
import { pemLines } from '../../formats/pem.js';
import { looksChosen } from '../text/chosen.js';
import { looksRandom } from '../text/entropy.js';
import { unescaped } from '../text/unescaping-reader.js';
import { addressPassword, credentialsWithin, optionPasswords, readUrls } from './connection-strings.js';
import { BASE64, fromBase64, fromUtf16, isBinary, trimmed } from './encodings.js';
import { couldBePassword, isEverydayText, isMixed, isSecretName, kindByName } from './field-kinds.js';
import {
  assignment,
  columnFields,
  directive,
  inlineFields,
  jsonFields,
  looseAssignment,
  unquoted,
  withPairsJoined,
  type Field,
} from './fields.js';
import { triageFields, triageLines } from './large-documents.js';
import { core, whole, type Part } from './part.js';
import { passwordParts } from './password.js';
import { keyParts } from './private-key.js';

const DEEPEST_NESTING = 12;
/** The fields within a line count as this many levels, since each reading of `a=b=c=…` has readings of its own. */
const LINE_NESTING = 4;

const PEM_BLOCK = /-----BEGIN ([A-Z\d ]+)-----((?:(?!-----BEGIN ).)*?)-----END \1-----/gs;
const LEADING_CERTIFICATES = /^(?:-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----\s*)+(?=\S)/;
/** PEM's armour, as it is and in base64. */
const ARMOUR = /-----BEGIN |LS0tLS1CRUdJTi/;
/** A field's name, unlike a token that keys a document. */
const SEVERAL_WORDS = /^(?=.*[_.])(?:(?:[A-Za-z]{1,16}\d{0,5}|\d+)(?:[_./-]|$))+$/;
/** `kittens:4evermore` may be a user and a password, or one password. */
const PAIR_OR_PASSWORD = /^[\w.@-]+[:=][^\s:=/."']+$/;
const HOLDS_ADDRESS = /:\/\/|[a-z]\.(?:com|org|net|io)\b/;
const COMMENT = /^(?:[#;]+|\/\/ )\s*/;
const JWT = /^eyJ[\w-]+\.([\w-]*)\.([\w.-]{16,})$/;
/** A client undoes the escapes of a URL, of XML or of a quoted string before it prints a value or encodes it anew. */
const withUnescaped = (text = ''): string[] =>
  /[%&\\]/.test(text) && !text.includes('-----BEGIN ') ? [...new Set([text, unescaped(text)])] : [text];

/** The parts of a value that is known to be secret. None if it is too short to mask. */
export function secretParts(value: string, depth = 0): Part[] {
  const text = trimmed(value);
  const decoded = fromUtf16(value);
  if (decoded && depth <= DEEPEST_NESTING) return [...secretParts(decoded, depth + 1), ...core(text)];
  if (isBinary(text)) return core(text);
  const inner = documentParts(text, depth);
  if (!inner) return plainParts(text, depth);
  // A line with nothing but a brace is no reason to hold output back.
  const withoutBraces = /^[{[]\r?\n(.*)\n[}\]]$/s.exec(text)?.[1] ?? '';
  const body = withoutBraces.length >= 8 ? trimmed(withoutBraces) : text;
  return [...inner, ...whole(inner.length > 0 ? body.replace(LEADING_CERTIFICATES, '') : body)];
}

/** A value that is no document is masked in full. It may still hold more: a file in base64, or a credential. */
function plainParts(text: string, depth: number): Part[] {
  const file = depth > DEEPEST_NESTING ? '' : fromBase64(text);
  const within = file ? secretParts(file, depth + 1) : partsWithin(text, depth);
  // Every certificate in base64 shares pieces with such a file, so only what is secret in it has any.
  if (ARMOUR.test(file)) return [...within, ...[text, ...(text.match(/^.{16,76}$/gm) ?? [])].flatMap(whole)];
  const isPassword = within.length === 0 || PAIR_OR_PASSWORD.test(text);
  return [...(isPassword ? passwordParts(text) : core(text)), ...within];
}

/** What a line that is masked in full also holds: a value in quotes, fields, a credential. */
function partsWithin(text: string, depth: number): Part[] {
  if (depth > DEEPEST_NESTING || !/[:= "'<@]/.test(text) || BASE64.test(text)) return [];
  return [
    ...(unquoted(text) === text ? [] : secretParts(unquoted(text), depth + 1)),
    ...partsOfFields([...assignment(text), ...inlineFields(text)], depth + LINE_NESTING),
    ...credentialsWithin(text).flatMap((found) => [
      ...passwordParts(found),
      ...secretParts(fromBase64(found), depth + 1),
    ]),
  ];
}

/** Undefined if the text is no document. */
function documentParts(text: string, depth: number): Part[] | undefined {
  if (depth > DEEPEST_NESTING || BASE64.test(text) || isBinary(text)) return undefined;
  const json = jsonFields(text);
  if (json) return partsOfFields(json, depth + 1);
  return (
    pemParts(text, depth + 1) ??
    lineParts(text, depth + 1) ??
    jwtParts(text) ??
    urlParts(text, depth + 1) ??
    addressParts(text) ??
    connectionStringParts(text, depth + 1)
  );
}

function fieldParts(name: string, value: string, depth: number): Part[] {
  const kind = kindByName(name, value);
  if (kind === 'public') return urlParts(value, depth + 1) ?? [];
  const items = inlineCollectionParts(name, value, depth + 1);
  if (kind === 'secret') return [...secretParts(value, depth + 1), ...(items ?? [])];
  return (
    documentParts(value, depth) ??
    items ??
    (couldBePassword(name, value)
      ? secretParts(value, depth + 1)
      : optionPasswords(value).flatMap(passwordParts))
  );
}

function partsOfFields(all: Field[], depth: number): Part[] {
  const [fields, lists] = triageFields(withPairsJoined(all));
  return fields
    .flatMap(([name, value]) => withUnescaped(value).flatMap((reading) => fieldParts(name, reading, depth)))
    .concat(lists);
}

/** A list or a table within one line, as TOML and YAML have them. */
function inlineCollectionParts(name: string, text: string, depth: number): Part[] | undefined {
  if (depth > DEEPEST_NESTING || !/^(?:\[.*\]|\{.*[:=].*\})$/.test(text.length > 4096 ? '' : text))
    return undefined;
  const fields = inlineFields(text);
  const items = (text.slice(1, -1).match(/"[^"]*"|'[^']*'|[^\s,][^,]*/g) ?? []).map(unquoted);
  return partsOfFields(fields.length > 0 ? fields : items.map((item) => [name, item]), depth);
}

function pemParts(text: string, depth: number): Part[] | undefined {
  const blocks = [...text.matchAll(PEM_BLOCK)];
  if (blocks.length === 0) return undefined;
  const keys = blocks.flatMap(([, label = '', content = '']) => {
    if (/CERTIFICATE|PUBLIC/.test(label)) return [];
    const { stretches, lines } = keyParts(pemLines(content));
    return [...stretches.flatMap(core), ...lines.flatMap(whole)];
  });
  return [...keys, ...(lineParts(text.replace(PEM_BLOCK, '\n'), depth) ?? [])];
}

/** The fields of all lines are judged together, because a name and its value can stand on two. */
function lineParts(text: string, depth: number): Part[] | undefined {
  if (!text.includes('\n')) return undefined;
  const lines = text.split('\n').map(trimmed);
  const rows = columnFields(lines);
  // `requirepass x8Kq2mZp` shows that the lines are settings. Under `recovery codes`, each is a secret.
  const hasDirectives = lines
    .flatMap(directive)
    .some(([name, value]) => isSecretName(name) && !isEverydayText(value));
  const [fields, loose]: [Field[], string[]] = [[], []];
  let above: Field | undefined;
  for (const [at, line] of lines.entries()) {
    const cells = rows[at];
    const own = cells ?? fieldsOfLine(line, hasDirectives);
    if (own.length === 0 && !cells) loose.push(line);
    for (const field of own.length === 0 ? valueBelow(above, line) : own) fields.push(field);
    above = own[0];
  }
  const [others, lists] = triageLines(loose);
  return partsOfFields(fields, depth).concat(
    others.flatMap((line) => otherLineParts(line, depth)),
    lists,
  );
}

/** In YAML, a value can stand below its name. One word there would pass for a trivial line. */
const valueBelow = ([name, value]: Field = ['', ''], line: string): Field[] =>
  isSecretName(name) && /^[|>]?[+-]?$/.test(value) && /^\w+$/.test(line) ? [[name, line]] : [];

/** An old password is often left behind in a comment. */
function fieldsOfLine(line: string, hasDirectives: boolean): Field[] {
  if (/^<.*>$/.test(line)) return inlineFields(line);
  const readings = assignment(line.replace(COMMENT, ''));
  if (readings.length === 0 && hasDirectives) return directive(line);
  const name = readings[0]?.[0] ?? '';
  return SEVERAL_WORDS.test(name) || !looksRandom(name) ? readings : [];
}

function otherLineParts(line: string, depth: number): Part[] {
  const inner = documentParts(line, depth);
  if (inner || isTrivialLine(line)) return inner ?? [];
  const item = /^- +(.*)|^(["'].*["']),$/.exec(line)?.slice(1).join('');
  const fields: Field[] = item ? [['', unquoted(item)]] : looseAssignment(line);
  const within = [...partsWithin(line, depth), ...partsOfFields(fields, depth)];
  const isAlone = within.length === 0 && !/\s/.test(line);
  // In a row of CSV, or in a format that we cannot read, only its looks tell a password.
  const cells = line.split(/[,;\t"']| ?\|(?: |$)/).filter((cell) => isMixed(cell) && looksChosen(cell));
  const found = [...within, ...cells.flatMap(passwordParts)];
  // Pieces of an address stand in any output, so a line that has one must be seen whole.
  if (found.length > 0 && HOLDS_ADDRESS.test(line)) return [...whole(line), ...found, ...randomWords(line)];
  return [...(isAlone ? passwordParts(line) : core(line)), ...found];
}

const randomWords = (line: string): Part[] =>
  line.split(/[\s,;|]/).flatMap((word) => (!HOLDS_ADDRESS.test(word) && looksRandom(word) ? core(word) : []));

/** A line that could as well stand in any other output: short, one word, a heading, a tag or armour. */
function isTrivialLine(line: string): boolean {
  if (line.length < 8 || /^(?:-----.*-----|\[[\w .-]+\]|<[^<>=]*>|\W+)$/.test(line)) return true;
  return /^[A-Z]?[a-z]{1,15}$/.test(line) && !looksRandom(line);
}

/** Tokens of one issuer share their header and most of their claims. */
function jwtParts(text: string): Part[] | undefined {
  const [, claims = '', signature] = JWT.exec(text) ?? [];
  return signature ? [...core(signature), ...(claims.length >= 32 ? whole(claims) : [])] : undefined;
}

function urlParts(text: string, depth: number): Part[] | undefined {
  if (depth > DEEPEST_NESTING) return undefined;
  return readUrls(text)?.flatMap(({ password, tokens, fields }) => [
    ...withUnescaped(password).flatMap(passwordParts),
    ...tokens.filter(looksRandom).flatMap(core),
    ...partsOfFields(fields, depth),
  ]);
}

function addressParts(text: string): Part[] | undefined {
  const password = addressPassword(text);
  return password === undefined ? undefined : withUnescaped(password).flatMap(passwordParts);
}

/** A random password can hold `=` and `;` too, so it takes a field with a secret's name to make a document. */
function connectionStringParts(text: string, depth: number): Part[] | undefined {
  const fields = inlineFields(text);
  if (!fields.some(([name]) => isSecretName(name) && !looksRandom(name))) return undefined;
  // In `PASSWORD=two words`, the value goes on to the end of the line.
  const isOneField = fields.every(([name]) => name === fields[0]?.[0]);
  return partsOfFields(isOneField ? [...fields, ...assignment(text)] : fields, depth);
}
