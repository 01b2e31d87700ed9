// What an entry or a reference asks of its identity is checked by the plan, so a dry run finds it too.
import { TENANT_A } from '../../support/azure.js';
import { planOf } from '../../support/full-declaration.js';
import { PROVIDER, SERVICE_ACCOUNT } from '../../support/google.js';
import { ARTIFACT_REGISTRY, ECR } from '../../support/registries.js';
import { ROLE } from '../../support/sts.js';

const aws = { role: ROLE };
const gcp = { provider: PROVIDER };
const azure = { ...TENANT_A, 'subscription-id': undefined };
const NO_REGION = 'needs a "region", and aws[default] has none';

test.each([
  [{ kubernetes: { eks: 'main' } }, 'kubernetes[main]: the login needs an identity. Add one under "aws"'],
  [{ gcp, kubernetes: { gke: 'p/l/c', gcp: 'eu' } }, 'needs gcp[eu], which is not declared'],
  [{ aws, kubernetes: { aks: 'shop/us' } }, 'Add one under "azure"'],
  [{ aws, secrets: { A: 'aws-secret:db' } }, `secrets.A: aws-secret:db ${NO_REGION}`],
  [{ aws, secrets: { 'A_*': 'aws-parameter:/app/' } }, NO_REGION],
  [{ aws, registries: 'ecr' }, NO_REGION],
  [{ aws, kubernetes: { eks: 'main', server: 'https://k8s.example.com' } }, NO_REGION],
  [{ gcp, kubernetes: { gke: 'l/c' } }, 'needs a "project", and gcp[default] has none'],
  [{ azure, kubernetes: { aks: 'shop/us' } }, 'needs a "subscription-id", and azure[default] has none'],
  [{ gcp, registries: ARTIFACT_REGISTRY }, /lasts at most 10m.*\n.*"service-account"/],
  [
    { gcp: { ...gcp, 'service-account': SERVICE_ACCOUNT, duration: '8m' }, registries: 'gcr.io' },
    'at most 8m',
  ],
])('refuses %j', async (credentials, message) => {
  await expect(planOf(credentials)).rejects.toThrow(message);
});

test.each([
  [{ aws, secrets: { A: 'aws-secret:db?region=eu-west-1' }, registries: [ECR, 'public.ecr.aws'] }],
  [{ aws, kubernetes: { eks: 'main', region: 'eu-west-1' } }],
  [{ aws: [aws, { ...aws, name: 'eu', region: 'eu-west-1' }], secrets: { A: 'aws-secret@eu:db' } }],
  [{ gcp: { ...gcp, 'service-account': SERVICE_ACCOUNT }, kubernetes: { gke: 'l/c' } }],
  [{ gcp: { ...gcp, 'service-account': 'env:ACCOUNT' }, kubernetes: { gke: 'l/c' } }],
  [{ gcp: { key: 'env:KEY' }, kubernetes: { gke: 'l/c' } }],
  [{ azure: { creds: 'env:CREDS' }, kubernetes: { aks: 'shop/us' } }],
  [{ azure, kubernetes: { aks: 'shop/us', server: 'https://k8s.example.com' } }],
  [{ gcp, registries: { host: 'gcr.io', 'min-lifetime': '3m' } }],
  [{ gcp: { ...gcp, 'oidc-token': 'file:token' }, registries: 'gcr.io' }],
  [{ gcp: { key: 'env:KEY' }, registries: 'gcr.io' }],
  [
    {
      gcp: [gcp, { ...gcp, name: 'push', 'service-account': SERVICE_ACCOUNT }],
      registries: { host: 'gcr.io', gcp: 'push' },
    },
  ],
])('accepts %j', async (credentials) => {
  expect(await planOf(credentials)).toMatchObject({ dry: true });
});

test("the step's own region will do, but a later use's is not an earlier entry's", async () => {
  const env = { AWS_DEFAULT_REGION: 'eu-west-1' };
  expect(await planOf({ aws, registries: 'ecr' }, [], env)).toMatchObject({ dry: true });
  await expect(planOf({ registries: 'ecr' }, (await planOf({ aws })).entries, env)).rejects.toThrow(
    NO_REGION,
  );
});
