import { ALL_CLOUDS, AZURE_TOKEN, AZURE_WHOAMI, GCP_WHOAMI, startCloudJob } from '../../support/cloud-job.js';
import {
  AWS_PRINT_CREDENTIALS,
  AWS_WHOAMI,
  HOLD,
  movableClock,
  release,
  stsError,
  TENANT_A,
} from '../../support/index.js';
import { unregistered } from '../../support/probes.js';

const EVERY_CLIENT = `${AWS_PRINT_CREDENTIALS}; ${GCP_WHOAMI}; ${GCP_WHOAMI} direct; AZURE_CLIENT_ID=a ${AZURE_WHOAMI}`;
const PAUSE = `echo paused; ${HOLD}`;

/** Runs `before`, lets every token so far expire, and runs `after`, whose tokens last. */
async function acrossExpiry(world, credentials, before, after) {
  const { job, oidc, sts, google, azure } = world;
  const moveTo = movableClock(job);
  const step = job.action({ credentials, run: `${before}\n${PAUSE}\n${after}` });
  await step.waitFor('paused');
  const ends = [sts, google, azure].flatMap(({ issued }) => issued.map(({ expires }) => expires));
  moveTo(Date.now() + Math.max(...ends) - sts.now() + 1000);
  for (const standIn of [oidc, sts, google, azure]) standIn.lifetime = 300;
  release(job);
  return step;
}

test.each([
  ['a right clock', 0],
  ['a clock that is an hour slow', 3600],
  ['a clock that is an hour fast', -3600],
])('with %s, every cloud works before and after expiry, and no token shows', async (_, skew) => {
  const world = await startCloudJob({ lifetime: 120, skew });

  // The chained role comes first, so that it is the one that is asked for.
  const credentials = { ...ALL_CLOUDS, aws: ALL_CLOUDS.aws.toReversed() };

  const step = await acrossExpiry(world, credentials, EVERY_CLIENT, EVERY_CLIENT);

  expect(step).toSucceed();
  const live = world.sts.issued.filter(({ expires }) => expires > world.sts.now());
  expect(new Set(live.map(({ role }) => role))).toEqual(new Set(ALL_CLOUDS.aws.map(({ role }) => role)));
  const toldExpiry = Date.parse(step.stdout.match(/(?<="Expiration":")[^"]+/g).at(-1));
  expect(Math.abs(toldExpiry - Date.now())).toBeLessThan(300_000);
  for (const secret of world.secrets()) expect(step.raw).not.toContain(secret);
  expect(unregistered(world.job, world.secrets())).toEqual([]);
  for (const { served } of [world.google, world.azure]) {
    expect(served.at(-1).token).not.toBe(served[0].token);
    expect(world.job.masks.values).toContain(served.at(-1).token);
  }
});

test('a new Azure scope can be had after the first OIDC token has expired', async () => {
  const world = await startCloudJob({ lifetime: 120 });

  const step = await acrossExpiry(world, { azure: TENANT_A }, '', `${AZURE_TOKEN} https://vault.azure.net`);

  expect(step.stdout).toContain('token ***');
  expect(world.azure.issued.at(-1).resource).toBe('https://vault.azure.net');
});

test('a supplied token file is read again at each renewal, with no job token at all', async () => {
  const { job, oidc, azure } = await startCloudJob();
  const [first, second] = [1, 2].map(() => oidc.mint('api://AzureADTokenExchange'));
  job.write({ first: `${first}\r\n`, second });
  const credentials = JSON.stringify({ azure: { ...TENANT_A, 'oidc-token': 'file:first' } });

  const script = `cp second first; ${AZURE_TOKEN} https://vault.azure.net`;
  const step = await job.cli([
    'run',
    '--identity',
    'oidc',
    '--credentials',
    credentials,
    '--',
    'sh',
    '-c',
    script,
  ]);

  expect(step).toSucceed();
  expect(azure.requests.map(({ form }) => form.client_assertion)).toEqual([first, second]);
  expect(oidc.requests).toEqual([]);
});

test('200 concurrent callers cause one exchange', async () => {
  const { job, azure } = await startCloudJob({ azure: { latency: 200 } });
  job.write({
    'crowd.mjs': `const url = process.env.IDENTITY_ENDPOINT + '?resource=https://vault.azure.net';
      const ask = async () => (await (await fetch(url)).json()).access_token;
      const tokens = await Promise.all(Array.from({ length: 200 }, ask));
      console.log(tokens.filter(Boolean).length, 'answers,', new Set(tokens).size, 'token');`,
  });

  const step = await job.action({ credentials: { azure: TENANT_A }, run: 'node crowd.mjs' });

  expect(step.stdout).toContain('200 answers, 1 token');
  expect(azure.requests.filter(({ form }) => form.scope.includes('vault'))).toHaveLength(1);
});

test('a failed renewal is a warning while the current token is valid', async () => {
  const { job, sts } = await startCloudJob({ sts: { lifetime: 120 } });
  const moveTo = movableClock(job);
  const step = job.action({ credentials: { aws: sts.entry() }, run: `${PAUSE}; ${AWS_WHOAMI}` });
  await step.waitFor('paused');
  sts.fail(stsError(403, 'AccessDenied', 'The role was changed'), { when: ({ form }) => form.RoleArn });
  moveTo(sts.issued[0].expires - 50_000);
  release(job);

  expect(await step).toSucceed();
  expect((await step).log).toMatch(/The role was changed[^]*stays in use/);
  expect(sts.issued).toHaveLength(1);
});

test('a session is renewed when boto starts asking, 15 minutes before the end that it was told', async () => {
  const { job, sts } = await startCloudJob({ sts: { lifetime: 18 * 60 } });
  const moveTo = movableClock(job);
  const step = job.action({ credentials: { aws: sts.entry() }, run: `${PAUSE}; ${AWS_PRINT_CREDENTIALS}` });
  await step.waitFor('paused');
  moveTo(sts.issued[0].expires - 16 * 60_000 + 2000);
  sts.lifetime = 20 * 60;
  release(job);

  const told = Date.parse(/"Expiration":"([^"]+)/.exec((await step).stdout)[1]);
  expect(told - Date.now()).toBeGreaterThan(15 * 60_000);
});
