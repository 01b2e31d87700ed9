import { Failure, settleAll } from '../../base/failure.js';
import type { Lease } from '../../base/lease.js';
import type { Secret } from '../../base/secret.js';
import { mergeGrants, type Grant } from '../../contracts/grant.js';
import type { Context, Source } from '../../contracts/source.js';
import { formatDuration } from '../../declaration/scalars.js';
import { defaultAmong, logInAll, sameValue } from '../shared/identities.js';
import { resolveIds } from '../shared/ids.js';
import { noMetadataServer } from '../shared/machine-identity.js';
import { overridingVariables } from '../shared/overriding-variables.js';
import { gcpEntries, projectOf, type DeclaredGcp } from './declaration.js';
import { Google, type CallerToken } from './google.js';
import { clientFiles, credentialsPath, gcloudFolder, routeFor, type GcpIdentity } from './hand-over.js';
import { openKey } from './key.js';
import { borrowedLogin } from './local.js';

// Google's own actions log gcloud in from the second.
const FILE_VARIABLES = ['GOOGLE_APPLICATION_CREDENTIALS', 'GOOGLE_GHA_CREDS_PATH'];
const PROJECT_VARIABLES = ['GOOGLE_CLOUD_PROJECT', 'GOOGLE_PROJECT', 'GCLOUD_PROJECT', 'GCP_PROJECT'];
// The pool's own token ends with the runner's OIDC token: after five minutes, as a rule, and ten at most.
const LONGEST_POOL_TOKEN_MS = 10 * 60_000;

export const gcp: Source<DeclaredGcp[], { identities: GcpIdentity[]; context: Context }> = {
  servesHttp: true,
  field: gcpEntries.about('Google Cloud identities.'),

  outline: (entries, { identityMode }) =>
    entries.map((entry) => {
      const { name, provider, key, serviceAccount, subject, project, duration } = entry;
      const isBorrowed = identityMode === 'local' && !key;
      return {
        kind: 'gcp',
        name,
        detail: [
          isBorrowed ? 'your own login' : (subject ?? serviceAccount ?? provider),
          key && `the key in ${key.text}`,
          project && `project ${String(project)}`,
        ]
          .filter(Boolean)
          .join(', '),
        lifetime: serviceAccount ? `${formatDuration(duration)}, renewed` : 'renewed',
        variables: [...FILE_VARIABLES, 'CLOUDSDK_CONFIG', ...(entries[0]?.project ? PROJECT_VARIABLES : [])],
        chosenBy: ['CLOUDSDK_ACTIVE_CONFIG_NAME'],
        // A key file has a project, and so may an account that is still to be read.
        lacksKey: project || key || typeof serviceAccount === 'object' ? undefined : 'project',
        longestTokenMs: isBorrowed || key ? undefined : longestToken(entry),
        audiences: entry.idTokenAudiences,
        borrowsCurrentLogin: isBorrowed && !entry.localAccount,
        needsJobOidc: !entry.oidcToken && !key,
      };
    }),

  lend: (entries, context) => entries.map((entry) => () => open(entry, context)),
  acquire: async (entries, context) => ({ identities: await logInAll('gcp', entries, context), context }),

  grant(held, site) {
    const identities = held.flatMap((one) => one.identities);
    const first = defaultAmong(identities);
    // A project that the caller has set cannot change who acts, so it stands, under each of the names.
    const env = held.at(-1)?.context.env ?? {};
    const project = PROJECT_VARIABLES.map((name) => env[name]).find(Boolean) ?? first.project;
    const own: Grant = {
      variables: {
        CLOUDSDK_CONFIG: gcloudFolder(site),
        ...sameValue(FILE_VARIABLES, credentialsPath(site, first.name)),
        ...Object.fromEntries(project ? PROJECT_VARIABLES.map((name) => [name, env[name] || project]) : []),
        ...noMetadataServer(site),
      },
      files: clientFiles(identities, site),
      httpRoutes: { gcp: routeFor(identities) },
    };
    const projects = identities.map((one) => one.project);
    const files = identities.map(({ name }) => credentialsPath(site, name));
    const forGcloud = held.flatMap(({ context }) => [
      overridingVariables(['CLOUDSDK_CORE_PROJECT'], projects, context),
      overridingVariables(['CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE'], files, context),
    ]);
    return mergeGrants([own, ...forGcloud]);
  },
};

function longestToken({ serviceAccount, duration, oidcToken }: DeclaredGcp): number | undefined {
  return serviceAccount ? duration : oidcToken ? undefined : LONGEST_POOL_TOKEN_MS;
}

async function open(declared: DeclaredGcp, context: Context): Promise<GcpIdentity> {
  const entry = await resolveIds(declared, context);
  const { scopes, subject, idTokenAudiences } = entry;
  const label = `gcp[${entry.name}]`;
  const key = entry.key && (await openKey(entry.key, entry, context));
  // A key's own account needs no impersonation, and IAM would refuse it.
  const direct = key && [undefined, key.email].includes(entry.serviceAccount) ? key : undefined;
  const serviceAccount = entry.serviceAccount ?? key?.email;
  const google = new Google(entry, context);
  const isLocal = context.identityMode === 'local' && !key;
  const caller: () => Promise<CallerToken> =
    key?.caller ?? (isLocal ? borrowedLogin(entry, context) : () => google.federated());
  // A person acts as themselves, unless the entry asks for what only the service account's token can carry.
  const actsAs = isLocal && !scopes && !subject ? undefined : serviceAccount;

  const lease = context.lease(label, async () => {
    if (direct) return direct.accessToken();
    if (actsAs) return google.accessToken(await caller());
    if (isLocal && scopes)
      throw new Failure('your own login cannot be narrowed to "scopes". Add "service-account".');
    return caller();
  });
  const idTokens = new Map(
    idTokenAudiences.map((audience) => [
      audience,
      context.lease(label, async () => direct?.idToken(audience) ?? google.idToken(await caller(), audience)),
    ]),
  );
  const idToken: GcpIdentity['idToken'] = (audience) => (idTokens.get(audience) as Lease<Secret>).get();
  const logIn = async (): Promise<void> => {
    await settleAll([lease, ...idTokens.values()].map((one) => one.get()));
    if (isLocal && actsAs) context.report('info', `${label}: impersonating ${subject ?? actsAs}.`);
  };
  // The pool's token would undo `scopes` or `subject`, and is no use past delegates. Few clients ever ask for it.
  const hasPool = actsAs && !key && !scopes && !subject && entry.delegates.length === 0;
  const pool = hasPool ? context.lease(label, caller) : undefined;
  const project = entry.project ?? projectOf(serviceAccount) ?? direct?.project;
  return {
    ...entry,
    project,
    lease,
    idToken,
    actsAs,
    pool,
    logIn,
    token: (_, leastMs) => lease.get(leastMs),
  };
}
