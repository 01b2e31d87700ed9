// Finds the passwords in the URLs of a text that is otherwise no secret, such as PIP_INDEX_URL or a proxy setting.
import { unescape } from 'node:querystring';
import { looksRandom } from '../text/entropy.js';
import { DSN_PASSWORD } from './connection-strings.js';
import { SHORTEST_SECRET } from './part.js';

/**
 * What follows `://`. People leave `@`, `/` and `#` in a password unescaped, so it runs to the `@` before the host.
 * Neither `host:8080/@scope` nor `image:tag@sha256:...` holds one.
 */
const USER_AND_PASSWORD = /^([^\s/:["]*):([^\s"]*?)@(?!sha256:)(?=[^\s@/"]*(?:[\s/"]|$))/;
/** Where the text is one URL and no more, the password can hold a space or a quote. */
const WHOLE_URL = /^\w[\w+.-]*:\/\/[^\s/:["]*:(?!\d+[\s"]|.*:\/\/)(.+)@[^\s@"]+$/;
const USER_ALONE = /^([^\s/:@"]+)@/;
const QUERY_FIELD =
  /[?&;](?:[\w-]{0,32}(?:password|passwd|pwd|secret|token|(?:api|access|auth|private|secret)[_-]?key)|sig)=([^\s&;#"]+)/gi;
/** A reference that a shell or a tool fills in later. */
const PLACEHOLDER = /^(?:\$[{(].*|\$[A-Z_]+)$/;

/** `name` is that of the variable or setting. A proxy's address needs no scheme. */
export function urlPasswords(text: string, name = ''): string[] {
  const [first = '', ...urls] = text.split('://');
  const found = (/proxy$/i.test(name) && urls.length === 0 ? [first] : urls).flatMap((url) => {
    const [, user = '', password = ''] = USER_AND_PASSWORD.exec(url) ?? USER_ALONE.exec(url) ?? [];
    const isToken =
      user.length >= 12 && !user.includes('@') && (looksRandom(user) || /^[\da-f]+$/.test(user));
    const fields = Array.from(url.split(/\s/, 1).join().matchAll(QUERY_FIELD), ([, value = '']) => value);
    return [
      // A token often stands in the user's place.
      ...(startsWithPort(password) ? [] : [...(isToken ? [user] : []), ...toMask(password, `:${password}@`)]),
      ...fields.flatMap((value) => toMask(value, `=${value}`)),
    ];
  });
  const spaced = WHOLE_URL.exec(text)?.[1] ?? '';
  const others = DSN_PASSWORD.flatMap((pattern) => pattern.exec(text)?.[1] ?? []);
  if (found.length === 0 && /[\s"]/.test(spaced) && !startsWithPort(spaced)) others.push(spaced);
  return [...found, ...others.flatMap((password) => toMask(password, `${password}@`))];
}

/** Digits are a port if a path, a query or another host could follow them: `4873/lodash`, but not `2024#Winter`. */
function startsWithPort(text: string): boolean {
  const [, mark, rest = ''] = /^\d{1,5}([/?#,;'])(.*)/.exec(text) ?? [];
  if (!mark) return false;
  return /^$|[/=:]/.test(rest) || ('/?'.includes(mark) && !looksRandom(rest));
}

/** A test database's password, `postgres` or `root`, is masked only `inPlace`: the word is all over the log. */
function toMask(password: string, inPlace: string): string[] {
  if (password === '' || PLACEHOLDER.test(password)) return [];
  const isPlainWord =
    password.length < SHORTEST_SECRET || (/^[a-z]{1,10}$/.test(password) && !looksRandom(password));
  if (isPlainWord) return inPlace.length < SHORTEST_SECRET ? [] : [inPlace];
  // A client undoes the URL's escapes before it prints or sends the password.
  return [...new Set([password, unescape(password)])].filter(({ length }) => length >= SHORTEST_SECRET);
}
