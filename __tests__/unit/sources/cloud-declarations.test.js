import { parseDocument } from '../../../src/declaration/document.js';
import { FieldPath } from '../../../src/declaration/field.js';
import { awsEntries } from '../../../src/sources/aws/declaration.js';
import { azureEntries } from '../../../src/sources/azure/declaration.js';
import { gcpEntries } from '../../../src/sources/gcp/declaration.js';
import { githubApp } from '../../../src/sources/git/github-app.js';
import { PROVIDER as provider, ROLE as role, TENANT_A } from '../../support/index.js';

const FIELDS = { aws: awsEntries, gcp: gcpEntries, azure: azureEntries, app: githubApp };
const app = { 'client-id': 'Iv23li', 'private-key': 'env:KEY' };

async function read(key, value, identity = 'oidc', env = {}) {
  const at = new FieldPath(key, { env, identityMode: identity, schemes: [] });
  return FIELDS[key].read(await parseDocument(JSON.stringify(value)), at);
}

test.each([
  ['aws', [], 'aws: is empty'],
  ['aws', { role: 'deploy' }, "aws.role: must be a role's ARN"],
  ['aws', { role, region: 'cn-north-1' }, "not in the role's partition"],
  ['aws', { role, region: 'eu-west-1\ncredential_process = x' }, 'must be one line'],
  ['aws', { role, duration: 3600 }, 'a time with its unit'],
  ['aws', { role, duration: '5m' }, 'from 15m to 12h'],
  ['aws', { role, tags: { a: 'b' } }, '"tags" needs "via"'],
  ['aws', { role, policy: '{ not json' }, 'must be a policy document'],
  ['aws', { role, policy: { a: 'b'.repeat(2048) } }, 'Use "policy-arns"'],
  ['aws', { role, 'access-key-id': 'env:ID' }, 'needs both'],
  ['aws', { region: 'eu-west-1' }, 'needs "role", or "access-key-id"'],
  ['aws', { 'access-key-id': 'env:A', 'secret-access-key': 'env:B', policy: {} }, '"policy" needs "role"'],
  ['gcp', { provider, key: 'env:KEY' }, '"provider" has no effect beside "key"'],
  ['azure', { ...TENANT_A, creds: 'env:CREDS' }, 'has both "creds" and "client-id"'],
  ['azure', { ...TENANT_A, 'tenant-id': undefined }, 'needs "tenant-id"'],
  ['aws', { role, via: 'nobody' }, 'The names are: default'],
  [
    'aws',
    [
      { role, name: 'a', via: 'b' },
      { role, name: 'b', via: 'a' },
    ],
    'leads back to this entry',
  ],
  ['aws', [{ role }, { role, name: 'b', via: 'default', audience: 'x' }], '"audience" has no effect'],
  ['aws', [{ role, name: 'a' }, { role }], 'aws[1]: needs a "name" of its own'],
  [
    'aws',
    [
      { role, name: 'a' },
      { role, name: 'Default' },
    ],
    'only the first entry is the default',
  ],
  ['gcp', { project: 'demo' }, 'needs "provider"'],
  ['gcp', { provider: provider.replace('123456', 'demo') }, 'number rather than its ID'],
  ['gcp', { provider, name: 'My_Prod' }, 'as gcloud requires'],
  ['gcp', { provider, subject: 'ada@example.com' }, '"subject" needs "service-account"'],
  ['gcp', { provider, 'service-account': '../x@y' }, "a service account's email address"],
  ['azure', { ...TENANT_A, 'client-id': undefined }, 'needs "client-id"'],
  ['azure', { ...TENANT_A, 'subscription-id': '' }, 'azure.subscription-id: is blank'],
  ['azure', { ...TENANT_A, 'tenant-id': 'example.com' }, 'must be an ID such as'],
  ['azure', { ...TENANT_A, scopes: '@file' }, 'must be resources or scopes'],
  ['app', { 'private-key': 'env:KEY' }, 'needs "client-id"'],
  ['app', { ...app, permissions: {} }, 'which GitHub reads as all'],
  ['app', { ...app, repositories: [] }, 'is empty'],
])('%s: %j is refused', async (key, value, message) => {
  await expect(read(key, value)).rejects.toThrow(message);
});

test.each([
  ['aws', { role: ` ${role} `, region: 'EU-West-1' }, { role, region: 'eu-west-1', name: 'default' }],
  ['gcp', { provider: `//iam.googleapis.com/${provider}/` }, { provider, project: undefined }],
  ['gcp', { provider, 'service-account': 'CI@Demo.iam.gserviceaccount.com' }, { project: 'demo' }],
  [
    'azure',
    { ...TENANT_A, 'tenant-id': TENANT_A['tenant-id'].toUpperCase() },
    { tenantId: TENANT_A['tenant-id'] },
  ],
  ['azure', { ...TENANT_A, environment: 'china' }, { audience: 'api://AzureADTokenExchangeChina' }],
])('%s: %j is understood', async (key, value, parsed) => {
  expect(await read(key, value)).toMatchObject([parsed]);
});

test('a person needs neither a provider nor a client ID', async () => {
  expect(await read('gcp', { project: 'demo' }, 'local')).toHaveLength(1);
  expect(await read('azure', { 'tenant-id': TENANT_A['tenant-id'] }, 'local')).toHaveLength(1);
});

test.each([
  ['aws', { role, 'sts-endpoint': 'https://private.example' }],
  ['gcp', { 'iam-endpoint': 'https://private.example' }],
])('%s: a declared endpoint is trusted with a borrowed login', async (key, value) => {
  expect(await read(key, value, 'local')).toHaveLength(1);
});
