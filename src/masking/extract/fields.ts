/**
 * Reads `name=value` in its many dialects. Where they disagree on where a value ends, every reading is given.
 * All text is latin1.
 */
import { isSecretName } from './field-kinds.js';

export type Field = [name: string, value: string];

/** The name may follow an .npmrc's registry or scope. */
const ASSIGNMENT =
  /^(?:export |set |ENV |ARG |\$env:|- |\/\/\S{1,256}\/:|@[\w.-]+:)?["']?([A-Za-z_][\w./-]{0,63})["']?[ \t]*(?:=> |=(?!=*$)|::?(?!\S))[ \t]*(.*)$/s;
/** `name=value` within a line, or the password of a .netrc. */
const INLINE_FIELD =
  /(?<![^\s;&?#,:{<])([A-Za-z_][\w.-]{1,63})(?:=|(?<=(?:^|login \S+ )password) )("[^"]*"|'[^']*'|[^\s;&<]+?(?=[\s;&<]|,[A-Za-z]{3,32}=|$))/g;
/** In ADO.NET, ODBC and JDBC only `;` ends a value, and not within braces. */
const SEMICOLON_FIELD = /(?:^|;) ?([A-Za-z][\w ]{0,62}\w) ?= ?(?:\{((?:[^}]|\}\}){1,256})\}|([^;]+))/g;
const XML_ELEMENT = /<([A-Za-z_][\w.:-]{0,63})(?: [^<>]{0,256})?>(?:<!\[CDATA\[(.{1,4096}?)\]\]>|([^<]+))/g;
/** As in a Python dict, JSON with a slip, a PHP or Ruby array, or an inline table of TOML or YAML. */
const QUOTED_FIELD =
  /(?<![\w.-])["']?([\w.-]{1,64})["']?(?: ?: ?|\]? = | ?=> ?)("(?:[^"\\]|\\.){0,4096}"|'(?:[^'\\]|''|\\.){0,4096}'|"[^"]*"|'[^']*')/g;
const PHP_CONSTANT = /\bdefine\( ?["'](\w{1,64})["'], {0,32}("[^"]*"|'[^']*')/g;
const FLOW_FIELD = /[{,] ?([\w.-]{1,64}): ([^"'{}[\],]{0,255}[^"'{}[\], ])(?= ?[,}])/g;
/** A properties file may also have `name:value` and `name value`, and an INI file spaces in a name. */
const LOOSE_ASSIGNMENT =
  /^(?:ENV |setenv )?([A-Za-z_][\w.-]{0,63})(?::(?!\/\/)|[ \t]+)(\S+)$|^([A-Za-z][\w .-]{0,63}?) ?= ?(.+)$/;
/** An anchor or a tag before the value. */
const YAML_PROPERTY = /^(?:&|!!)[a-z][\w-]* +/;
/** How far back a value's name may stand: in AWS's parameters, `Type` comes between. */
const WIDEST_PAIR = 2;

export const unquoted = (text: string): string =>
  /^("""|'''|["'`])(.*)\1[,;]?(?:\s+[#;].*)?$/s.exec(text)?.[2] ?? text;

/** The readings of a line that is one assignment: ` # …` may be a comment, and `''` may be one quote. */
export function assignment(line: string): Field[] {
  const { 1: name, 2: written = '' } = ASSIGNMENT.exec(line) ?? [];
  if (!name) return [];
  const value = written.replace(YAML_PROPERTY, '');
  const bare = unquoted(value);
  const other = bare === value ? /^(.*?\S)[ \t]+[#;]/.exec(value)?.[1] : bare.replaceAll("''", "'");
  return (other === undefined || other === bare ? [bare] : [bare, other]).map((reading) => [name, reading]);
}

/** The reading of a line that may as well be no assignment at all. */
export function looseAssignment(line: string): Field[] {
  const [name, value] = LOOSE_ASSIGNMENT.exec(line)?.slice(1).filter(Boolean) ?? [];
  return name && value ? [[name, unquoted(value)]] : [];
}

export function inlineFields(line: string): Field[] {
  const dialects = [INLINE_FIELD, XML_ELEMENT, QUOTED_FIELD, PHP_CONSTANT, FLOW_FIELD];
  if (line.includes(';')) dialects.push(SEMICOLON_FIELD);
  return dialects
    .flatMap((dialect) => [...line.matchAll(dialect)])
    .flatMap(([, name = '', value, unwrapped = '']) => {
      const bare = unquoted(value ?? unwrapped);
      // YAML doubles a quote within quotes, and ODBC a brace within braces.
      return [...new Set([bare, bare.replace(/(['}])\1/g, '$1')])].map((reading): Field => [name, reading]);
    });
}

/** For each line of CSV or of a table, its cells under their headings. Undefined for a line that does not fit. */
export function columnFields(lines: string[]): (Field[] | undefined)[] {
  const [heading = ''] = lines;
  const [, separator] = /^[\w "|]+([,;\t|])[\w ",;\t|-]+$/.exec(heading.slice(0, 1024)) ?? [];
  if (!separator) return [];
  const cell = new RegExp(`(?<=^|[${separator}])(?:"(?:[^"]|"")*"|[^${separator}]*)`, 'g');
  const cells = (row: string): string[] =>
    (row.match(cell) ?? []).map((it) => unquoted(it.replace(/^ +|(?<! ) +$/g, '')).replaceAll('""', '"'));
  const names = cells(heading);
  // Two codes or two words on a line are no heading.
  if (!names.some(isSecretName) && (names.length < 3 || /\d/.test(heading))) return [];
  const rows = lines.slice(1).map(cells);
  return [
    [],
    ...rows.map((row) =>
      row.length === names.length ? row.map((it, at): Field => [names[at] ?? '', it]) : undefined,
    ),
  ];
}

/** `name value`, as in the settings of redis, nginx and ssh. The value is one word, or numbers. */
export function directive(line: string): Field[] {
  const [, name, value] =
    /^([A-Za-z][A-Za-z_.-]{1,63})[ \t]{1,64}("[^"]*"|\S+?|[\d .:]{1,64});?$/.exec(line) ?? [];
  return name && value ? [[name, unquoted(value)]] : [];
}

const asLatin1 = (text: string): string =>
  /[^\0-\x7f]/.test(text) ? Buffer.from(text).toString('latin1') : text;

/** Undefined if the text is no JSON. The items of a list have the list's name. */
export function jsonFields(text: string): Field[] | undefined {
  if (!/^[{[]/.test(text)) return undefined;
  const fields: Field[] = [];
  const walk = (name: string, value: unknown): void => {
    if (Array.isArray(value)) for (const item of value) walk(name, item);
    else if (typeof value === 'string') fields.push([name, asLatin1(value)]);
    else if (typeof value === 'number') fields.push([name, String(value)]);
    else for (const [key, item] of Object.entries(value ?? {})) walk(key, item);
  };
  try {
    walk('', JSON.parse(Buffer.from(text, 'latin1').toString()));
  } catch {
    return undefined;
  }
  return fields;
}

/** Makes one field of `name: DB_PASSWORD` and the `value: …` after it. */
export function withPairsJoined(fields: Field[]): Field[] {
  const labels = new Set<Field>();
  const isLabel = ([name, value]: Field): boolean =>
    /^(?:name|(?:parameter)?key)$/i.test(name) &&
    value.length <= 128 &&
    /^(?:[A-Z][A-Z\d]*(?:_[A-Z\d]+)+|[A-Z]{2,12}|(?:[_./:-]?[A-Z]?[a-z]+(?![a-z]))+)$/.test(value);
  const joined = fields.map((field, at): Field => {
    if (!/^(?:(?:parameter)?value|string)$/i.test(field[0])) return field;
    const label = fields.slice(Math.max(0, at - WIDEST_PAIR), at).findLast(isLabel);
    if (!label || labels.has(label)) return field;
    labels.add(label);
    return [label[1], field[1]];
  });
  return joined.filter((field) => !labels.has(field));
}
