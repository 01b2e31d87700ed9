// What a deploy to AWS usually needs: a role, a login to ECR, and five values from Secrets Manager.
import { randomBytes } from 'node:crypto';
import { startAwsStores } from '../__tests__/support/cloud-stores.js';
import { ECR, startRegistries } from '../__tests__/support/registries.js';

/** Adds the two services to the proxy of `startSixKinds`. */
export async function startAwsDeploy({ servers, kinds }, latency) {
  const names = ['database', 'queue', 'mail', 'payments', 'search'];
  const values = Object.fromEntries(names.map((name) => [name, randomBytes(24).toString('base64url')]));
  const stores = await startAwsStores(
    servers.sts,
    { '111111111111 eu-west-1': values },
    { tls: true, latency },
  );
  const registries = Object.assign(await startRegistries(servers), { latency });
  Object.assign(servers.proxy.hosts, {
    'secretsmanager.eu-west-1.amazonaws.com': stores,
    'api.ecr.eu-west-1.amazonaws.com': registries,
    [ECR]: registries,
  });
  const secrets = Object.fromEntries(names.map((name) => [name.toUpperCase(), `aws-secret:${name}`]));
  return { stores, names, credentials: { ...kinds.aws, registries: [ECR], secrets } };
}
