/** Finds the credentials in one line that tells a client how to log in: a URL, a DSN, a header or options. */
import { isSwitch } from './field-kinds.js';
import { type Field, inlineFields, unquoted } from './fields.js';

/** People leave `@`, `/`, `#` and spaces in a password unescaped, so it runs to the last `@`. */
const URL_PARTS =
  /^[a-z][a-z\d+.:-]{0,30}:\/\/(?:([^\s/:]{0,4096})(?::(.*))?@)?[^\s/?#@]*(\/[^\s?#]*)?([?#]\S*)?$/i;
const NEXT_URL = /[,; ] ?(?=[a-z][a-z\d+]{1,30}:\/\/)/;
/** With `%40` it is an address, as in a Google service account's certificate URL. */
const URL_TOKEN = /^(?!.*%40)[\w:=%~+-]{12,}$/;
/** Database addresses that are no URL. */
export const DSN_PASSWORD = [
  /^[\w.@-]+:(.+)@(?:tcp|unix)\(/, // Go's MySQL driver
  /^jdbc:oracle:\w+:\w+\/(.+)@/,
];
const PGPASS = /^[\w.*-]+:(?:\d+|\*):[\w*-]+:[\w.@*-]+:(.+)$/;
const CREDENTIAL_WITHIN = [
  /^[\w.@-]+:(\S{8,})$/, // user:password
  /^\w+\/(\w{0,64}\d[^\s/]{0,64})@[\w.:/-]+$/, // SQL*Plus
  /\b(?:PASSWORD|IDENTIFIED BY) '([^']+)'/i, // SQL
  /(?:^| )-u ?\S+ -p(\S+)/, // mysql
  /^(?:Authorization: )?(?:Bearer|Basic|token) (\S{16,})$/i,
];
/** `--password VALUE`, or `-Dssl.keyStorePassword=VALUE`. Only a long option takes the next word. */
const OPTION_PASSWORD =
  /(?<!\S)-[\w.-]{1,64}(?:password|secret|token)(?:=|(?<=--[\w.-]+) (?!-))("[^"]*"|'[^']*'|\S+)/gi;

export interface Url {
  password: string;
  /** The user, and what in the path or query is long enough to be a token. */
  tokens: string[];
  fields: Field[];
}

/** Undefined unless the text is a URL, or a list of them. */
export function readUrls(text: string): Url[] | undefined {
  if (!text.includes('://')) return undefined;
  // White space after the last `@` would have the pattern try every other `@` in vain.
  const urls = text
    .split(NEXT_URL)
    .map((url) => (/\s/.test(url.slice(url.lastIndexOf('@') + 1)) ? null : URL_PARTS.exec(url)));
  if (!urls.every((url) => url !== null)) return undefined;
  return urls.map(([url, user = '', password = '', path = '', query = '']) => {
    const nameless = query.split(/[?&#]/).filter((item) => !/=[^=]/.test(item));
    const tokens = [...path.split(/[/;@.]/), ...nameless].filter((segment) => URL_TOKEN.test(segment));
    // An `@` in a field makes all before it look like a password, so fields are sought there too.
    return { password, tokens: [user, ...tokens], fields: inlineFields(url) };
  });
}

/** Of a line that is otherwise an address, and no secret. */
export const addressPassword = (line: string): string | undefined =>
  [...DSN_PASSWORD, PGPASS].map((pattern) => pattern.exec(line)?.[1]).find(Boolean);

/** As in JAVA_OPTS, which is otherwise a setting. */
export const optionPasswords = (text: string): string[] =>
  Array.from(text.matchAll(OPTION_PASSWORD), ([, value = '']) => unquoted(value)).filter(
    (value) => !isSwitch(value) && !value.startsWith('$'),
  );

/** What tools print alone of a line that is no document. The runner knows only exact values. */
export const credentialsWithin = (line: string): string[] => [
  ...CREDENTIAL_WITHIN.flatMap((pattern) => pattern.exec(line)?.[1] ?? []),
  ...optionPasswords(line),
];
