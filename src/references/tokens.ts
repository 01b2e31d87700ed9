// A declared credential's token, for those who cannot ask its helper: `token:` references and `cred-setup token`.
import { Failure, messageOf } from '../base/failure.js';
import type { Secret } from '../base/secret.js';
import { requireAddress, requireTokenRoute, type TokenRoute } from '../contracts/git-routes.js';
import type { LentRegistry } from '../contracts/registry.js';
import type { Context, Entry } from '../contracts/source.js';
import { Missing, type Store } from '../contracts/store.js';
import type { StoreTarget } from '../declaration/reference.js';
import { tokenForms, tokenName, type TokenName } from '../declaration/token-name.js';
import { ECR, hostOf, OWN_ECR } from '../formats/registry-host.js';

interface Kind {
  /** The entry that lends the token. It goes by the plan alone, so a wrong name fails before any login. */
  lender(entries: Entry[], name: TokenName): Entry;
  fetch(lender: Entry, argument: string, context: Context): Promise<Secret>;
}

const KINDS: Record<TokenName['of'], Kind> = {
  git: {
    lender(entries, { argument }) {
      const routes = entries.flatMap((entry) => (entry.route ? { ...entry.route, entry } : []));
      return requireTokenRoute(routes, requireAddress(argument)).entry;
    },
    fetch: async ({ name }, _, context) => (await context.borrow<TokenRoute>('git', name)).token(),
  },
  registry: {
    lender(entries, { argument }) {
      const host = hostOf(argument) ?? '';
      const all = entries.filter(({ kind }) => kind === 'registries');
      // Which host "ecr" stands for is known only once it has logged in.
      const entry =
        all.find(({ name }) => name === host) ?? all.find(({ name }) => name === OWN_ECR && ECR.test(host));
      if (entry) return entry;
      const others = all.map(({ name }) => name).join(', ');
      throw new Failure(
        `That registry is not declared. Add it under "registries"${others && `, which has: ${others}`}.`,
      );
    },
    async fetch({ name }, argument, context) {
      // Each use's "ecr" may be another host, and one with no login replaces no other.
      const lent = await context.borrowAll<LentRegistry | undefined>('registries', name);
      const all = lent.filter((one) => one !== undefined);
      if (all.length === 0)
        throw new Missing(`registries[${name}] has no login: its optional password has no value.`);
      const registry = all.find(({ host }) => [name, host].includes(hostOf(argument) ?? ''));
      if (registry) return (await registry.login()).password;
      const hosts = [...new Set(all.map(({ host }) => host))].join(' and ');
      throw new Failure(`That registry is not declared: "${name}" is ${hosts}. Add it under "registries".`);
    },
  },
  gcp: {
    lender: (entries, { identity }) => cloudEntry(entries, 'gcp', identity),
    fetch: async ({ name }, _, context) => (await (await context.identity('gcp', name)).token('')).value,
  },
  'gcp-id': {
    lender(entries, { argument, identity }) {
      const candidates = identity ? [cloudEntry(entries, 'gcp', identity)] : entries;
      const [entry, another] = candidates.filter(({ audiences }) => audiences?.includes(argument));
      if (entry && !another) return entry;
      throw new Failure(
        another
          ? `Several gcp entries list ${argument}. Choose one, as with "@${another.name}".`
          : `${identity ? `gcp[${identity}]` : 'A gcp entry'} must list ${argument} under "id-token-audiences".`,
      );
    },
    fetch: async ({ name }, audience, context) =>
      (await (await context.identity('gcp', name)).idToken(audience)).value,
  },
  azure: {
    lender: (entries, { identity }) => cloudEntry(entries, 'azure', identity),
    fetch: async ({ name }, scope, context) =>
      (await (await context.identity('azure', name)).token(scope)).value,
  },
  oidc: {
    lender(entries, { argument }) {
      const listed = entries.filter(({ kind }) => kind === 'id-token');
      const entry = listed.find(({ name }) => name === argument);
      if (entry) return entry;
      const others = listed.map(({ name }) => name).join(', ');
      throw new Failure(
        `The audience "${argument}" is not declared. Add it under "id-tokens"${others && `, which has: ${others}`}.`,
      );
    },
    fetch: (_, audience, context) => unusedOidcToken(audience, context),
  },
};

function cloudEntry(entries: Entry[], cloud: string, identity = 'default'): Entry {
  const all = entries.filter(({ kind }) => kind === cloud);
  const entry = all.find(({ name }) => identity === 'default' || name === identity);
  if (entry) return entry;
  const names = all.map(({ name }) => name).join(', ');
  throw new Failure(
    `${cloud}[${identity}] is not declared. ${names ? `The names are: ${names}.` : `Add it under "${cloud}".`}`,
  );
}

/** PyPI and crates.io take each token once. The lease holds it back until it is masked, and is never asked again. */
async function unusedOidcToken(audience: string, context: Context): Promise<Secret> {
  if (context.identityMode === 'local')
    throw new Missing(
      'Only a job has OIDC tokens, and "identity" is local. Run it in CI, or make the value optional.',
    );
  const mint = async () => ({
    value: (await context.oidcToken(audience, undefined, true)).jwt,
    expiresAt: Infinity,
  });
  return (await context.lease(`id-tokens[${audience}]`, mint).get()).value;
}

export async function currentToken(name: TokenName, context: Context): Promise<Secret> {
  const kind = KINDS[name.of];
  return kind.fetch(kind.lender(context.entries(), name), name.argument, context);
}

type Target = TokenName & StoreTarget;

export const tokenStore: Store<Target> = {
  parse(target, at, prefix) {
    const [kind = '', ...rest] = target.split('/');
    const name = tokenName(kind.trim(), rest.join('/'), /@(.+):/.exec(prefix)?.[1]);
    if (name) return { ...name, isValue: true, needsJobOidc: name.of === 'oidc' };
    throw at.fault(
      `"token:" must be followed by one of: ${tokenForms('/')}. "token@NAME:" is for gcp and azure.`,
    );
  },

  link(reference, entries) {
    // To write the reference is to declare its audience.
    if (reference.of === 'oidc') return;
    try {
      const { kind, name, revokesTokens } = KINDS[reference.of].lender(entries, reference);
      reference.needs = `${kind}[${name}]`;
      reference.willBeRevoked = revokesTokens;
    } catch (error) {
      throw new Failure(`${reference.label}: ${reference.text} names no declared token. ${messageOf(error)}`);
    }
  },

  open: (context) =>
    Promise.resolve({
      async read(reference) {
        const token =
          reference.of === 'oidc'
            ? unusedOidcToken(reference.argument, context)
            : currentToken(reference, context);
        return (await token).revealBytes();
      },
      readItem: ({ text }) => Promise.reject(new Failure(`${text} is one value, with no fields to import.`)),
    }),
};
