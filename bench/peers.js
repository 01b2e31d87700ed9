// How each peer action is asked for the same credential. Their checkouts are not part of this project.
import { join } from 'node:path';
import {
  PROVIDER,
  ROLE,
  SERVICE_ACCOUNT,
  TENANT_A,
  temporaryFolder,
  writeFiles,
} from '../__tests__/support/index.js';

/** Gives `{ kind: [folder, inputs, env] }`. `root` holds a runnable checkout at each OWNER/NAME. */
export function peerSteps(root, { servers: { vault, github }, key }, { stores, names }) {
  // webfactory/ssh-agent writes to the passwd home, which a benchmark must leave alone.
  const preload = "require('os').userInfo = () => ({ homedir: process.env.HOME });";
  const ownHome = {
    NODE_OPTIONS: `--require ${writeFiles(temporaryFolder(), { 'home.cjs': preload })}/home.cjs`,
  };
  const steps = {
    ssh: ['webfactory/ssh-agent', { 'ssh-private-key': key.private }, ownHome],
    aws: ['aws-actions/configure-aws-credentials', { 'role-to-assume': ROLE, 'aws-region': 'eu-west-1' }],
    ecr: [
      'aws-actions/amazon-ecr-login',
      {},
      // With no daemon at this address, the real docker client asks the registry itself, through the proxy.
      { DOCKER_HOST: `unix://${temporaryFolder()}/no-daemon` },
    ],
    secretsManager: [
      'aws-actions/aws-secretsmanager-get-secrets',
      { 'secret-ids': names.join('\n') },
      // It knows no proxy, and so is spared ours.
      { AWS_ENDPOINT_URL_SECRETS_MANAGER: stores.url },
    ],
    gcp: [
      'google-github-actions/auth',
      {
        workload_identity_provider: PROVIDER,
        service_account: SERVICE_ACCOUNT,
        token_format: 'access_token',
      },
    ],
    azure: ['Azure/login', TENANT_A],
    vault: [
      'hashicorp/vault-action',
      {
        url: vault.url,
        method: 'jwt',
        role: 'ci',
        jwtGithubAudience: 'vault',
        secrets: 'secret/data/db password | DB_PASSWORD',
      },
    ],
    app: [
      'actions/create-github-app-token',
      { 'app-id': github.clientId, 'private-key': github.privateKey, 'github-api-url': github.url },
      // It refuses proxy variables that node was not told to use, and needs none here.
      Object.fromEntries(
        ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy'].map((name) => [name, undefined]),
      ),
    ],
  };
  return Object.fromEntries(
    Object.entries(steps).map(([kind, [name, ...rest]]) => [kind, [join(root, name), ...rest]]),
  );
}
