// A stand-in for each kind of credential, and a declaration of each. The fault tests and the benchmark share it.
import { randomBytes } from 'node:crypto';
import { startAzure, TENANT_A } from './azure.js';
import { STATE_ROLE } from './cloud-job.js';
import { startGitHubApi } from './github-api.js';
import { PROVIDER, SERVICE_ACCOUNT, startGoogle } from './google.js';
import { Job } from './job.js';
import { startOidc } from './oidc.js';
import { startProxy } from './proxy.js';
import { makeKey } from './ssh-keys.js';
import { ROLE, startSts } from './sts.js';
import { startVault } from './vault.js';

/** The clouds are reached under their real names, through a proxy. `options` go to every stand-in. */
export async function startSixKinds(options = {}) {
  const oidc = await startOidc(options);
  const sts = await startSts({ oidc, roles: { [ROLE]: {}, [STATE_ROLE]: { trusts: [ROLE] } }, ...options });
  const google = await startGoogle({ oidc, ...options });
  const azure = await startAzure({ oidc, ...options });
  const github = await startGitHubApi(options);
  const password = randomBytes(15).toString('base64url');
  const vault = await startVault({ oidc, secrets: { 'secret/db': { password } }, ...options });
  const proxy = await startProxy({ '*.amazonaws.com': sts, '*.googleapis.com': google, ...azure.hosts });
  const key = makeKey();

  const kinds = {
    ssh: { ssh: { key: 'env:SSH_KEY' } },
    aws: { aws: { role: ROLE, region: 'eu-west-1' } },
    gcp: { gcp: { provider: PROVIDER, 'service-account': SERVICE_ACCOUNT } },
    azure: { azure: TENANT_A },
    vault: { vault: vault.entry(), secrets: { DB_PASSWORD: 'vault:secret/data/db#password' } },
    app: { git: { url: 'github.com/acme/app', 'github-app': github.entry() } },
  };
  const env = { ...proxy.env, NO_PROXY: '127.0.0.1,localhost' };

  return {
    servers: { oidc, sts, google, azure, github, vault, proxy },
    ...{ kinds, key, env },
    credentials: Object.assign({}, ...Object.values(kinds)),
    /** The variables that the declaration refers to, for the step's env. */
    stepEnv: { SSH_KEY: key.private, APP_KEY: github.privateKey },
    newJob: (more = {}) => new Job({ oidc, ...more, env: { ...env, ...more.env } }),
    /** Every secret that was given or issued so far. */
    secrets: () => [
      ...[password, key.secretLine, github.privateKey.split('\n')[10], oidc.requestToken, ...oidc.issued],
      ...sts.issued.flatMap((session) => [session.secretAccessKey, session.sessionToken]),
      ...[...google.issued, ...azure.issued, ...github.issued].map(({ token }) => token),
      ...vault.tokens.map(({ id }) => id),
    ],
  };
}
