// `registries`: container registries, whose clients ask the broker through a Docker credential helper.
import { join } from 'node:path';
import { Failure, settleAll } from '../../base/failure.js';
import type { Entry, Source } from '../../contracts/source.js';
import type { ParseContext } from '../../declaration/field.js';
import { configKeys, OWN_ECR } from '../../formats/registry-host.js';
import { identityFor } from '../../references/needs.js';
import { sameValue } from '../shared/identities.js';
import { registryEntries, type RegistryEntry } from './declaration.js';
import { HELPER, HELPER_NAME, helperCalls } from './helper.js';
import { openRegistry, tooShort, type Registry } from './registry.js';

// podman and skopeo would look first in an auth.json that all of the user's jobs share.
// REGISTRY_AUTH_FILE is no way out: at a login they rewrite that file, and drop Docker's settings from it.
const HELPER_FIRST = `credential-helpers = ["${HELPER_NAME}", "containers-auth.json"]\n`;

const hostsSoFar = (): Set<string> => new Set();

export const registries: Source<RegistryEntry[], Registry[]> = {
  field: registryEntries.about('Logins to container registries.'),
  outline: (entries, context) => entries.map((entry) => outline(entry, context)),
  faults: (declared, { entries }) =>
    declared.flatMap((entry) => {
      // Google's registries take the identity's own token.
      const google =
        entry.cloud === 'gcp' ? identityFor(`gcp[${entry.identity ?? 'default'}]`, entries) : undefined;
      const longest = google?.longestTokenMs ?? Infinity;
      return longest > entry.minLifetime ? [] : tooShort(entry, 'at most', longest);
    }),
  lend: (entries, context) => entries.map((entry) => () => openRegistry(entry, context)),
  async acquire(entries, context) {
    const opening = entries.map(({ host }) => context.borrow<Registry | undefined>('registries', host));
    const opened = (await settleAll(opening)).filter((one) => one !== undefined);
    const earlier = context.oncePerEnvironment(hostsSoFar);
    for (const { host } of opened) {
      if (earlier.has(host))
        context.report('info', `registries[${host}]: this login replaces an earlier step's.`);
    }
    for (const { host } of opened) earlier.add(host);
    return opened;
  },

  grant(held, { home, bin }) {
    const all = held.flat();
    if (all.length === 0) return {};
    const own = all.filter(({ entry }) => entry.host === OWN_ECR).map(({ host }) => host);
    const named = all.map(({ entry }) => entry).filter(({ host }) => host !== OWN_ECR);
    const twice = named.find(({ host }) => own.includes(host));
    if (twice)
      throw new Failure(`registries: "${OWN_ECR}" is ${twice.host}, which is declared too. Remove one.`);
    // Clients compare hosts letter by letter, so an image's name may need the one that was written.
    const keys = [...all.flatMap(({ host }) => configKeys(host)), ...named.map(({ written }) => written)];
    return {
      dockerHelpers: sameValue(keys, HELPER_NAME),
      variables: sameValue(['ECR_REGISTRY'], own.at(-1)),
      files: {
        [join(home, '.config/containers/registries.conf.d/cred-setup.conf')]: { content: HELPER_FIRST },
      },
      programs: { [join(bin, `docker-credential-${HELPER_NAME}`)]: { shim: HELPER } },
      helperCalls: helperCalls(all),
    };
  },
};

function outline(entry: RegistryEntry, { identityMode }: ParseContext): Entry {
  const { host, cloud, identity = 'default', username, password, oidcConnection, oidcToken } = entry;
  const isBorrowed = Boolean(oidcConnection) && identityMode === 'local';
  const needs = cloud && `${cloud}[${identity}]`;
  const secret = password ? `${password.optional ? 'optional ' : ''}password ${password.text}` : 'by OIDC';
  return {
    kind: 'registries',
    name: host,
    detail: needs ? `as ${needs}` : isBorrowed ? 'your own login' : `as ${String(username)}, ${secret}`,
    lifetime: password || isBorrowed ? undefined : 'renewed',
    variables: host === OWN_ECR ? ['ECR_REGISTRY'] : [],
    isReplaceable: true,
    needs,
    needsKey: host === OWN_ECR ? 'region' : undefined,
    needsJobOidc: Boolean(oidcConnection) && !oidcToken,
  };
}
