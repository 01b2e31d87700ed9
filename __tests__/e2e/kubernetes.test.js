// `kubernetes` against stand-ins. The clients suite has the real kubectl, helm and API server.
import { parse } from 'yaml';
import { ALL_CLOUDS, STATE_ROLE } from '../support/cloud-job.js';
import { answerApi, EKS_ARN, GKE_PATH, startClusterJob } from '../support/clusters.js';
import {
  CA_CERTIFICATE,
  Job,
  movableClock,
  ROLE,
  said,
  SERVICE_ACCOUNT,
  startServer,
  TENANT_A,
  TENANT_B,
} from '../support/index.js';
import { unregistered } from '../support/probes.js';

const MINUTE = 60_000;
/** Plays a client that does not say which server it wants. Saves each answer under its context's name. */
const ask = (...names) => `cp "$KUBECONFIG" config
  plugin=$(sed -n 's/^ *command: //p' config | head -1)
  for name in ${names.join(' ')}; do "$plugin" $name > $name.json; cat $name.json; done`;
const answerOf = (job, name) => JSON.parse(job.read(`${name}.json`)).status;

test('each cloud gives its address and a token that it accepts, masked, by its own clock', async () => {
  const { job, whoIs, localAccount } = await startClusterJob({ skew: 3600 });
  const gateway = 'https://connectgateway.googleapis.com/v1/projects/1/locations/global/gkeMemberships/eu';
  const [eks, client] = ['https://0a1b2c.gr7.eu-west-1.eks.amazonaws.com', TENANT_A['client-id']];
  const rows = [
    [{ eks: EKS_ARN, namespace: 'shop' }, eks, ROLE],
    [{ eks: 'main', aws: 'state', region: 'eu-north-1' }, eks, STATE_ROLE],
    [{ gke: GKE_PATH }, 'https://public.gke.test', SERVICE_ACCOUNT],
    [{ gke: 'europe-west1/eu', endpoint: 'private' }, 'https://private.gke.test', SERVICE_ACCOUNT],
    [{ gke: GKE_PATH, endpoint: 'dns' }, 'https://gke-0a1b.europe-west1.gke.goog', SERVICE_ACCOUNT],
    [{ gke: 'demo/europe-west1/dns-only' }, 'https://gke-0a1b.europe-west1.gke.goog', SERVICE_ACCOUNT],
    [{ gke: GKE_PATH, server: gateway }, gateway, SERVICE_ACCOUNT],
    [{ aks: 'shop/us' }, 'https://us.privatelink.azmk8s.io', client],
    [{ aks: 'shop/us', azure: 'b', endpoint: 'public' }, 'https://us.hcp.azmk8s.io', TENANT_B['client-id']],
    [{ aks: 'shop/us', admin: true }, 'https://us.privatelink.azmk8s.io', 'masterclient'],
  ];
  const kubernetes = rows.map(([entry], index) => ({ name: `c${index}`, ...entry }));

  const step = await job.action({
    credentials: { ...ALL_CLOUDS, kubernetes },
    run: `${ask(...kubernetes.map(({ name }) => name))}; echo sts.eu-west-1.amazonaws.com main`,
    scan: 'config',
  });

  expect(step).toSucceed();
  const config = parse(job.read('config'));
  expect(config['current-context']).toBe('c0');
  expect(config.contexts.slice(0, 2).map(({ context }) => context.namespace)).toEqual(['shop', 'default']);
  for (const [index, [entry, server, user]] of rows.entries()) {
    const { token } = answerOf(job, `c${index}`);
    const ca = server.includes('.goog') ? undefined : Buffer.from(CA_CERTIFICATE).toString('base64');
    expect(config.clusters[index].cluster).toEqual({ server, 'certificate-authority-data': ca });
    expect(whoIs(token, Object.keys(entry)[0])).toBe(user);
    expect(step.raw).not.toContain(token.slice(-30));
    expect(unregistered(job, [token])).toEqual([]);
  }
  expect(step.raw).not.toContain(localAccount.key.split('\n')[1]);
  expect(step.log).toContain('sts.eu-west-1.amazonaws.com main');
});

test('in job mode an EKS token is renewed, and never said to outlast its session', async () => {
  const { job, sts, whoIs } = await startClusterJob({ sts: { lifetime: 600 } });
  const moveTo = movableClock(job);
  await job.action({ credentials: { aws: ALL_CLOUDS.aws[0], kubernetes: { eks: 'main' } } });
  await job.run(ask('main'));
  const first = answerOf(job, 'main');
  expect(Date.parse(first.expirationTimestamp)).toBeLessThan(sts.issued[0].expires);

  moveTo(Date.now() + 20 * MINUTE);
  const step = await job.run(ask('main'));

  const { token } = answerOf(job, 'main');
  expect([whoIs(first.token, 'eks'), whoIs(token, 'eks')]).toEqual([undefined, ROLE]);
  expect(step.log).not.toContain(token.slice(-30));
  await job.end();
});

test('every cluster that is missing, forbidden or in another account is reported, and nothing starts', async () => {
  const { job, gke, eksApi } = await startClusterJob();
  gke.fail({ status: 403, json: { error: { message: 'Required "container.clusters.get" permission.' } } });
  eksApi.fail(answerApi(undefined));
  const kubernetes = [
    { name: 'a', eks: 'main', region: 'us-east-1' },
    { name: 'b', eks: EKS_ARN, aws: 'state' },
    { name: 'c', eks: 'main' },
    { name: 'd', gke: GKE_PATH },
    { name: 'e', aks: 'shop/gone' },
  ];

  const step = await job.action({ credentials: { ...ALL_CLOUDS, kubernetes }, run: 'echo started' });

  expect(step.stdout).not.toContain('started');
  for (const message of [
    /\[a\]: EKS did not describe main in us-east-1.*HTTP 404.*\n.*Check the name/,
    /\[b\]: aws\[state\] finds \S+:222222222222:/,
    /\[c\]: .* refused the login.*\n.*access entry for the role or user of aws\[prod\]/,
    /\[d\]: .*HTTP 403.*\n.*clusterViewer/,
    /\[e\]: .*HTTP 404.*\n.*in subscription 3333/,
  ])
    expect(said(step, 'error')).toMatch(message);
});

test('a server that cannot be trusted stops the step, unless the check is off', async () => {
  const server = await startServer(() => answerApi('robot'), { tls: true });
  const job = new Job({ env: { ROBOT: ' a-token-as-pasted\r\n' } });
  const run = (more) =>
    job.action({
      credentials: { kubernetes: { name: 'lab', server: server.url, token: 'env:ROBOT', ...more } },
      run: ask('lab'),
    });

  expect(said(await run(), 'error')).toContain('Check that "ca" is the CA of this server');
  expect(await run({ check: false })).toSucceed();

  expect(answerOf(job, 'lab')).toEqual({ token: 'a-token-as-pasted' });
  expect(server.requests).toEqual([]);
});
