import type { Env } from '../../base/env.js';
import { settleAll } from '../../base/failure.js';
import type { Minted } from '../../base/lease.js';
import type { Secret } from '../../base/secret.js';
import { mergeGrants, type Grant } from '../../contracts/grant.js';
import type { Context, Source } from '../../contracts/source.js';
import { defaultAmong, logInAll, sameValue } from '../shared/identities.js';
import { endpointVariables } from '../shared/machine-identity.js';
import { azGrant } from './az.js';
import { completed } from './creds.js';
import { azureEntries, type AzureEntry, type DeclaredAzure } from './declaration.js';
import { kubeloginGrant } from './kubelogin.js';
import { spansTenants, tokenRoute, type AzureIdentity } from './managed-identity.js';
import { chosenTenant, terraformGrant } from './terraform.js';
import { tokensFor, type Tokens } from './tokens.js';

interface Held {
  logins: AzureIdentity[];
  env: Env;
}

export const azure: Source<DeclaredAzure[], Held> = {
  servesHttp: true,
  field: azureEntries.about('Azure identities.'),

  outline: (entries) =>
    entries.map(
      ({ name, clientId, tenantId, subscriptionId, oidcToken, clientSecret, creds, isBorrowed }) => ({
        kind: 'azure',
        name,
        detail: creds
          ? `the application in ${creds.text}`
          : [
              isBorrowed ? 'your own login' : `client ${String(clientId)}`,
              `tenant ${String(tenantId)}`,
              subscriptionId ? `subscription ${String(subscriptionId)}` : 'no subscription',
            ].join(', '),
        lifetime: 'renewed',
        variables: ['AZURE_*', 'ARM_*', ...Object.keys(endpointVariables(''))],
        chosenBy: [],
        lacksKey: subscriptionId || creds ? undefined : 'subscription-id',
        needsJobOidc: !oidcToken && !clientSecret && !creds,
      }),
    ),

  lend(entries, context) {
    const shared = new Map<string, Tokens>();
    return entries.map((entry) => async () => open(await completed(entry, context), shared, context));
  },
  async acquire(entries, context) {
    const logins = await logInAll<AzureIdentity>('azure', entries, context);
    if (spansTenants(logins)) await settleAll(logins.map(async ({ assertion }) => assertion?.get()));
    return { logins, env: withoutStrayIds(logins, context) };
  },

  grant(held, site) {
    const logins = held.flatMap((one) => one.logins);
    const first = defaultAmong(logins);
    const env = Object.assign({}, ...held.map((one) => one.env)) as Env;
    // Some clients obey AZURE_CLIENT_ID and AZURE_TENANT_ID over what they were asked for. So each is set only
    // where there is no other. Job mode can only blank what an earlier use has set.
    const client = logins.length === 1 ? first.clientId : held[0]?.logins.length === 1 ? '' : undefined;
    const tenant: Grant = spansTenants(logins)
      ? { withheld: ['AZURE_TENANT_ID'] }
      : { variables: { AZURE_TENANT_ID: chosenTenant('AZURE_TENANT_ID', env, logins) ?? first.tenantId } };
    const variables = {
      ...endpointVariables(site.url('azure')),
      // After a refusal, DefaultAzureCredential would go on to az, and act as the default identity.
      AZURE_TOKEN_CREDENTIALS: 'prod',
      AZURE_SUBSCRIPTION_ID: env.AZURE_SUBSCRIPTION_ID || (first.subscriptionId ?? ''),
      ...sameValue(['AZURE_CLIENT_ID'], client),
    };
    return mergeGrants([
      {
        variables,
        httpRoutes: {
          azure: tokenRoute(logins, held.map((one) => one.env.AZURE_CLIENT_ID?.trim()).findLast(Boolean)),
        },
      },
      { withheld: ['AZURE_CLIENT_ID'] },
      tenant,
      azGrant(logins, env, site),
      kubeloginGrant(site.program('kubelogin', env), first.tenantId, client, site),
      terraformGrant(logins, env, site),
    ]);
  },
};

/** The caller's IDs must be declared ones, but for those that `pass-env` names, and the machine's. */
function withoutStrayIds(entries: AzureEntry[], { env, passEnv, unmeant }: Context): Env {
  const declared = entries.flatMap((one) => [one.name, one.clientId, one.tenantId]);
  const isStray = (name: string, value = ''): boolean =>
    passEnv.includes(name) ||
    (unmeant.includes(name) &&
      /_(CLIENT|TENANT)_ID$/.test(name) &&
      !declared.some((id) => id?.toLowerCase() === value.toLowerCase()));
  return Object.fromEntries(
    Object.entries(env).filter(([name, value]) => !name.endsWith('_ID') || !isStray(name, value)),
  );
}

function open(entry: AzureEntry, shared: Map<string, Tokens>, context: Context): AzureIdentity {
  const { name, isBorrowed, environment, oidcToken, clientSecret } = entry;
  // A token is for a tenant, so one application's subscriptions share theirs. A person's are each checked.
  const application = [entry.clientId, entry.tenantId, entry.audience, entry.authority, environment.name];
  const key = isBorrowed ? name : [...application, (oidcToken ?? clientSecret)?.text].join(' ');
  const token = shared.get(key) ?? tokensFor(entry, context);
  shared.set(key, token);
  const assertion =
    isBorrowed || clientSecret
      ? undefined
      : context.lease(`azure[${name}]`, () => assertionOf(entry, context));
  const logIn = (): Promise<unknown> =>
    settleAll([environment.management, ...entry.scopes].map((scope) => token(scope)));
  return { ...entry, token, assertion, logIn };
}

async function assertionOf({ audience, oidcToken }: AzureEntry, context: Context): Promise<Minted<Secret>> {
  const { jwt, expiresAt } = await context.oidcToken(audience, oidcToken);
  return { value: jwt, expiresAt };
}
