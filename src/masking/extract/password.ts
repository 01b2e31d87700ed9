/** The parts of one password: itself and, if a person chose it, what is left when a tool takes its signs for syntax. */
import { looksChosen, spansTwoWords } from '../text/chosen.js';
import { isAddress } from './field-kinds.js';
import { core, type Part, SHORTEST_SECRET, whole } from './part.js';

const SHORTEST_REMNANT = 6;
/** What tools drop from a string, mostly as an unset variable. */
const DROPPED = [
  /\$(?:\d|\w+)/g, // shells
  /(?<!\$)\$(?:(?=\$)|.)/g, // make, where `$$` is one `$`
  /\$[A-Za-z_]\w*/g, // PHP, envsubst and Compose
  /\$\d+|[$@]\w+/g, // Perl
  /%[sb]/g, // printf
  /[^A-Za-z\d]/g, // whatever makes a name of it
];
/** Where a shell ends a command, a .env file a value, or a URL one of its parts. */
const SEPARATOR = /[!#$&();<>?@|/:,]/g;

export function passwordParts(text = ''): Part[] {
  if (text.length < SHORTEST_SECRET || !looksChosen(text) || isAddress(text)) return core(text);
  const remnants = [...shortened(text), ...halves(text).filter(isTelling)];
  return [{ text, isCore: true, isChosen: true }, ...[...new Set(remnants), asHost(text)].flatMap(whole)];
}

const isTelling = (remnant: string): boolean => remnant.length >= SHORTEST_REMNANT && spansTwoWords(remnant);

/** Two words that have run together look like one, so then it takes more letters than `database` has. */
const shortened = (password: string): string[] =>
  DROPPED.map((dropped) => password.replace(dropped, '')).filter(
    (rest) => !password.includes(rest) && (isTelling(rest) || /[a-z]{10}/i.test(rest)),
  );

/** What stands before and after each separator, as in `Lily99: command not found`. Before a colon stands a user. */
const halves = (password: string): string[] =>
  Array.from(password.matchAll(SEPARATOR)).flatMap(({ 0: sign, index }) => [
    sign === ':' ? '' : password.slice(0, index),
    password.slice(index + 1),
  ]);

/** In a URL, a client may end the password at its first `@`, and complain of a host such as `2026@db`. */
function asHost(password: string): string {
  const rest = /@(.+)/.exec(password)?.[1] ?? '';
  return isTelling(rest) ? '' : `${rest}@`;
}
