import type { Secret } from '../../base/secret.js';
import { mapping, wordList } from '../../declaration/collections.js';
import type { Parsed } from '../../declaration/field.js';
import { orReference, type Resolved } from '../../declaration/id-field.js';
import { oidcToken, reference } from '../../declaration/reference-field.js';
import { address, choice, matching, text } from '../../declaration/scalars.js';
import { identities, identityName, keysGiven } from '../shared/identities.js';
import { CLOUDS, PUBLIC_CLOUD, RESOURCE } from './clouds.js';

export const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

export const guid = matching(GUID, 'an ID such as 11111111-2222-3333-4444-555555555555').map((id) =>
  id.toLowerCase(),
);

const cloud = choice(...CLOUDS.flatMap(({ name, terraformName }) => [name, terraformName])).map(
  (chosen) =>
    CLOUDS.find(({ name, terraformName }) => [name, terraformName].includes(chosen)) ?? PUBLIC_CLOUD,
);

const scopes = wordList.map((words, at) => {
  if (words.every((word) => RESOURCE.test(word))) return words;
  throw at.fault('must be resources or scopes, such as https://vault.azure.net.');
});

const CLOUD_DEFAULT = "Replace the cloud's own OIDC audience and login address.";

const entry = mapping({
  name: identityName.about("The subscription's name in `az`."),
  clientId: orReference(guid).optional().about('The application or user-assigned managed identity.'),
  tenantId: orReference(guid).optional().about("The tenant's ID, not its domain."),
  subscriptionId: orReference(guid)
    .optional()
    .about('Leave it out if there is none. For several, repeat the entry.'),
  environment: cloud
    .default(PUBLIC_CLOUD)
    .about('`AzureCloud` (the default), `AzureUSGovernment` or `AzureChinaCloud`.'),
  scopes: scopes.default([]).about('Resources to get tokens for at the start, for steps that cannot renew.'),
  audience: text.optional().about(CLOUD_DEFAULT),
  authority: address.optional().about(CLOUD_DEFAULT),
  oidcToken,
  clientSecret: reference.optional().about('Logs in instead of OIDC. The command never gets it.'),
  creds: reference
    .optional()
    .about('The IDs and secret, as JSON with `clientId`, `clientSecret`, `tenantId` and `subscriptionId`.'),
}).map((given, at) => {
  const { creds, clientId, tenantId, clientSecret } = given;
  const [twice] = keysGiven({
    'client-id': clientId,
    'tenant-id': tenantId,
    'client-secret': clientSecret,
    'oidc-token': given.oidcToken,
  });
  if (creds && twice) throw at.fault(`has both "creds" and "${twice}". Keep one.`);
  if (!creds && !tenantId) throw at.fault('needs "tenant-id".');
  const isBorrowed = at.context.identityMode === 'local' && !clientSecret && !creds;
  if (!creds && !clientId && !isBorrowed) throw at.fault('needs "client-id".');
  if (given.clientSecret && given.oidcToken)
    throw at.fault('has both "client-secret" and "oidc-token". Keep one.');
  return { ...given, isBorrowed, audience: given.audience ?? given.environment.audience };
});

export type DeclaredAzure = Parsed<typeof entry>;

export interface AzureEntry extends Omit<Resolved<DeclaredAzure>, 'tenantId' | 'clientSecret'> {
  tenantId: string;
  /** `text` says where it is kept. */
  clientSecret?: { text: string; read(): Promise<Secret> };
}

export const azureEntries = identities(entry);
