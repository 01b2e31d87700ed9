// Sends every spelling of a route's repositories over the transport that its credential is for.
//
// git's only tool for this, insteadOf, replaces the longest matching prefix of the text, so a rule for
// `acme/app` would also take `acme/app-two`. Each such rule is therefore fenced in by longer ones, one for
// each character that could go on with the name, which leave those addresses as they would have been.
// A deploy key for github.com/acme/app gives, among others:
//   https://github.com/acme/app      -> git@github.com:acme/app        the rule
//   https://github.com/acme/app.git  -> git@github.com:acme/app.git    outranks the fence for "."
//   https://github.com/acme/app-     -> https://github.com/acme/app-   a fence, for the neighbour app-two
import { globSource } from '../../base/glob.js';
import { covers, SSH_PORT, type Route } from '../../contracts/git-routes.js';
import type { SshEntry } from '../../contracts/ssh.js';
import { parseAddress } from '../../formats/git-address.js';
import type { Setting } from './config-text.js';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const NAME_CHARACTERS = Array.from(`${LETTERS}${LETTERS.toUpperCase()}0123456789-_.% `);
// As in app.github.io, app.gitlab.io and app.gitops.
const USUAL_CONTINUATIONS = [...NAME_CHARACTERS, '.gith', '.gitl', '.gito'];
const ALL_CONTINUATIONS = [
  ...NAME_CHARACTERS,
  ...Array.from(`${LETTERS}0123456789-_.`, (next) => `.git${next}`),
];
// No two fences can share a target, since each must put back the text that it replaces.
// git reads these rules in quadratic time at every call, so a long table gets fewer fences,
// but only where a neighbour that is rewritten by mistake would fail, rather than get another identity.
const MOST_ROUTES_FENCED_IN_FULL = 10;
const MOST_ROUTES_FENCED_REGARDLESS = 3;

/** `checkoutOrigin` is the server whose scp-style addresses a later actions/checkout may turn into https. */
export function rewriteSettings(routes: Route[], entries: SshEntry[], checkoutOrigin?: string): Setting[] {
  const rules = new Map<string, string>();
  const count = routes.filter(({ mayBeRepository }) => mayBeRepository).length;
  const checkoutBase = checkoutOrigin && `git@${parseAddress(checkoutOrigin)?.host ?? ''}:`;
  const keyedHosts = new Set(
    [...new Set(routes.map(({ host }) => host))].filter((host) =>
      entries.some((one) => offersKeyTo(one, host)),
    ),
  );
  const keyRoutes = routes.filter(({ over }) => over === 'ssh');
  // A neighbour that no key covers has at most a token, so a missing fence cannot give it the wrong identity.
  const neighboursHaveKey = (route: Route): boolean =>
    keyedHosts.has(route.host) ||
    keyRoutes.some((other) => other !== route && other.host === route.host && covers(other, route.path));

  for (const { route, base, path, target, isOwn } of spellings(routes)) {
    const hasKey = keyedHosts.has(route.host);
    // A key for the whole host matches as well as a token for the whole host, and needs no change of transport.
    if (route.over === 'http' && !isOwn && path === '' && hasKey) continue;
    const end = route.mayBeRepository || path === '' ? '' : '/';
    const from = base + path + end;
    const to = isOwn ? from : (route.over === 'http' ? `${route.origin}/` : route.sshBase) + target + end;
    const before = applied(rules, from);
    // checkout's rule for the whole host would leave a deploy key unused, unless one of ours is longer.
    const isExposed = isOwn && base === checkoutBase && before === undefined;
    if ((before ?? from) === to && !isExposed) continue;
    rules.set(from, to);
    const neighbour = isExposed && !hasKey ? `${checkoutOrigin ?? ''}/${path}` : (before ?? from);
    // Where the neighbours would go the same way, as on a host that has a key, a fence would change nothing.
    if (!route.mayBeRepository || neighbour === to) continue;
    rules.set(`${from}.git`, `${to}.git`);
    const isAtRisk = neighboursHaveKey(route);
    // A token's neighbours with no key would fail over ssh anyway.
    if (count > MOST_ROUTES_FENCED_REGARDLESS && route.over === 'http' && !isOwn && !isAtRisk) continue;
    const continuations =
      isAtRisk || count <= MOST_ROUTES_FENCED_IN_FULL ? ALL_CONTINUATIONS : USUAL_CONTINUATIONS;
    for (const more of continuations) rules.set(from + more, neighbour + more);
  }
  return [...rules].map(([prefix, target]) => [`url.${target}.insteadOf`, prefix]);
}

/** Undefined if no rule matches. */
function applied(rules: Map<string, string>, url: string): string | undefined {
  for (let length = url.length; length > 0; length--) {
    const target = rules.get(url.slice(0, length));
    if (target !== undefined) return target + url.slice(length);
  }
  return undefined;
}

interface Spelling {
  route: Route;
  base: string;
  path: string;
  /** The same path, as the route's own transport takes it. */
  target: string;
  /** The route's credential works for it as it stands. */
  isOwn: boolean;
}

/** Shortest first. Where a token and a key are declared for one path, each keeps its own spellings. */
function spellings(routes: Route[]): Spelling[] {
  const found = new Map<string, Spelling>();
  for (const route of routes) {
    const { origin, sshUser, host, sshBase, sshPort, over, spelled } = route;
    const paths = [spelled.http, route.path.join('/')].flatMap((path) => [
      { path, target: spelled[over] },
      { path: lowerCase(path), target: lowerCase(spelled[over]) },
    ]);
    for (const base of new Set([`${origin}/`, `${sshUser}@${host}:`, `ssh://${sshUser}@${host}/`, sshBase])) {
      const isOwn =
        base === `${origin}/`
          ? over === 'http'
          : over === 'ssh' && (base === sshBase || sshPort === SSH_PORT);
      for (const { path, target } of paths) {
        if (isOwn || !found.has(base + path)) found.set(base + path, { route, base, path, target, isOwn });
      }
    }
  }
  return [...found.values()].sort((a, b) => a.path.length - b.path.length);
}

/** `Caf%C3%A9` is `caf%C3%A9`. */
function lowerCase(path: string): string {
  return path.toLowerCase().replace(/%[\da-f]{2}/g, (escape) => escape.toUpperCase());
}

function offersKeyTo({ hosts = ['*'], keys }: SshEntry, host: string): boolean {
  const matches = (pattern: string): boolean => new RegExp(`^${globSource(pattern)}$`).test(host);
  const excluded = hosts.some((pattern) => pattern.startsWith('!') && matches(pattern.slice(1)));
  return keys.length > 0 && !excluded && hosts.some(matches);
}
