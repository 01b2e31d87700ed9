import { list, mapping, wordList } from '../../declaration/collections.js';
import type { Parsed } from '../../declaration/field.js';
import { orReference, type Resolved } from '../../declaration/id-field.js';
import { oidcToken, reference } from '../../declaration/reference-field.js';
import { address, duration, HOUR_MS, matching, text } from '../../declaration/scalars.js';
import { DEFAULT_NAME, identities, keysGiven } from '../shared/identities.js';

const provider = text.map((value, at) => {
  const [, path] =
    /^(?:(?:https:)?\/\/iam\.[\w.-]+)?\/?(projects\/\d+\/locations\/[\w-]+\/workloadIdentityPools\/[\w.-]+\/providers\/[\w-]+)\/?$/.exec(
      value,
    ) ?? [];
  if (path) return path;
  throw at.fault(
    "must be projects/NUMBER/locations/global/workloadIdentityPools/POOL/providers/PROVIDER, with the project's number rather than its ID.",
  );
});

const lowerCase = (value: string): string => value.toLowerCase();
const email = matching(/^\w[\w.+'-]*@[\w.-]+$/, 'an email address').map(lowerCase);
const serviceAccount = matching(/^(\w[\w.-]*@[\w.-]+|\d+)$/, "a service account's email address").map(
  lowerCase,
);

const tokenLength = duration.map((ms, at) => {
  if (ms < 1000 || ms > 12 * HOUR_MS) throw at.fault("must be from 1s to 12h, Google's limits.");
  return ms;
});

const OWN_ENDPOINT = 'For a private or regional endpoint.';

const entry = mapping({
  name: matching(/^[a-z][a-z0-9-]{0,39}$/, 'up to 40 lower-case letters, digits and "-", as gcloud requires')
    .default(DEFAULT_NAME)
    .about("The gcloud configuration's name, in lower case."),
  provider: orReference(provider)
    .optional()
    .about("The workload identity provider, with the project's number."),
  key: reference.optional().about('A key file, as JSON or base64, instead of `provider`.'),
  serviceAccount: orReference(serviceAccount)
    .optional()
    .about('The account to impersonate. Without one, the pool has direct access.'),
  project: orReference(matching(/^[\w.:-]+$/, "a project's ID"))
    .optional()
    .about("By default, the service account's."),
  scopes: wordList
    .optional()
    .about(
      'Full scope addresses, in place of `cloud-platform`. Every client gets these, whatever it asks for.',
    ),
  duration: tokenLength.default(HOUR_MS).about('How long an impersonated token lasts, by default `1h`.'),
  delegates: list(serviceAccount).default([]).about('The service accounts between the pool and this one.'),
  subject: email.optional().about('The Workspace user to act as, by domain-wide delegation.'),
  idTokenAudiences: wordList.default([]).about('The audiences of ID tokens, as for Cloud Run.'),
  audience: text.optional().about("The OIDC token's audience, by default the provider's address."),
  universe: matching(/^[a-z\d.-]+$/, 'a domain, such as googleapis.com')
    .default('googleapis.com')
    .about("A sovereign cloud's domain."),
  stsEndpoint: address.optional().about(OWN_ENDPOINT),
  iamEndpoint: address.optional().about(OWN_ENDPOINT),
  oidcToken,
  localAccount: email.optional().about('Your own gcloud account, for `identity: local`.'),
}).map((given, at) => {
  const { provider, key, serviceAccount, delegates, subject, idTokenAudiences } = given;
  if (!provider && !key && at.context.identityMode === 'oidc') throw at.fault('needs "provider" or "key".');
  const { audience, oidcToken, localAccount } = given;
  const [unused] = keysGiven({ provider, audience, 'oidc-token': oidcToken, 'local-account': localAccount });
  if (key && unused) throw at.fault(`"${unused}" has no effect beside "key". Remove one.`);
  const [stray] = keysGiven({
    delegates: delegates[0],
    ...(!key && { subject, 'id-token-audiences': idTokenAudiences[0] }),
  });
  if (stray && !serviceAccount) throw at.fault(`"${stray}" needs "service-account".`);
  return { ...given, project: given.project ?? projectOf(String(serviceAccount)) };
});

export function projectOf(serviceAccount = ''): string | undefined {
  return /^[^:]*@([a-z\d-]+)\.iam\.gserviceaccount\.com$/.exec(serviceAccount)?.[1];
}

export type DeclaredGcp = Parsed<typeof entry>;
export type GcpEntry = Resolved<DeclaredGcp>;

export const gcpEntries = identities(entry);
