// One declared registry, and the way to its current login.
import { Failure, labelled, settleAll } from '../../base/failure.js';
import type { LentRegistry, Login } from '../../contracts/registry.js';
import type { Context } from '../../contracts/source.js';
import type { Reference } from '../../declaration/reference.js';
import { formatDuration } from '../../declaration/scalars.js';
import { ifPresent } from '../../references/read.js';
import { resolveIds } from '../shared/ids.js';
import { resolveText } from '../shared/tokens.js';
import { acrLogin } from './acr.js';
import { checkLogin } from './check.js';
import type { RegistryEntry } from './declaration.js';
import { hubToken } from './docker-hub.js';
import { ecrLogin } from './ecr.js';
import { borrowedLogin } from './local.js';
import { asLogin, type MintedLogin } from './login.js';

export interface Registry extends LentRegistry {
  entry: RegistryEntry;
  context: Context;
  /** Every password that `login` has given. */
  handedOut: Set<string>;
  /** What a `docker login` has stored since, until its `docker logout`. */
  stored?: Login;
}

const GOOGLE_SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
const GOOGLE_USERNAME = 'oauth2accesstoken';

/** Undefined if its password is optional and has no value: clients then go as nobody. */
export async function openRegistry(entry: RegistryEntry, context: Context): Promise<Registry | undefined> {
  const label = `registries[${entry.host}]`;
  const current = await labelled(label, loginsOf(entry, label, context));
  if (!current) return undefined;
  const handedOut = new Set<string>();
  const login = async (): Promise<MintedLogin['value']> => {
    const { value, expiresAt } = await current();
    if (expiresAt - Date.now() < entry.minLifetime)
      throw new Failure(tooShort(entry, 'only', expiresAt - Date.now()));
    handedOut.add(value.password.reveal());
    return value;
  };
  const first = await login();
  // A cloud has judged its identity already.
  if (entry.check && !entry.cloud) await labelled(label, checkLogin(entry, first, context));
  return { entry, context, host: first.host ?? entry.host, login, handedOut };
}

async function loginsOf(
  entry: RegistryEntry,
  label: string,
  context: Context,
): Promise<(() => Promise<MintedLogin>) | undefined> {
  // With a second to spare, so that a token cannot pass here and then be judged too short.
  const leastMs = entry.minLifetime + 1000;
  if (entry.cloud === 'gcp') {
    const google = await context.identity('gcp', entry.identity);
    return async () => asLogin(GOOGLE_USERNAME, await google.token(GOOGLE_SCOPE, leastMs));
  }
  if (entry.password) return passwordLogin(entry, entry.password, context);
  const lease = context.lease(label, () => mint(entry, label, context));
  return () => lease.get(leastMs);
}

async function passwordLogin(
  entry: RegistryEntry,
  reference: Reference,
  context: Context,
): Promise<(() => Promise<MintedLogin>) | undefined> {
  const reading = resolveText(reference, context, (text) => text.trim());
  if (reference.optional && !(await ifPresent(reference, context, reading))) return undefined;
  const [{ username = '' }, value] = await settleAll([resolveIds(entry, context), reading]);
  return () => Promise.resolve(asLogin(username, { value, expiresAt: Infinity }));
}

async function mint(entry: RegistryEntry, label: string, context: Context): Promise<MintedLogin> {
  const { host, cloud } = entry;
  if (cloud) return (cloud === 'aws' ? ecrLogin : acrLogin)(entry, context);
  if (context.identityMode === 'local') return borrowedLogin(host, label, context);
  const [{ username = '' }, token] = await settleAll([resolveIds(entry, context), hubToken(entry, context)]);
  return asLogin(username, token);
}

export function tooShort(
  { host, cloud, minLifetime }: RegistryEntry,
  bound: 'only' | 'at most',
  ms: number,
): string {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  const longer =
    cloud === 'gcp' ? 'Give the gcp entry a "service-account" and a longer "duration". Or lower' : 'Lower';
  return (
    `registries[${host}]: a new token lasts ${bound} ${minutes}m, and could expire during a push.\n` +
    `  ${longer} "min-lifetime", which is ${formatDuration(minLifetime)}.`
  );
}
