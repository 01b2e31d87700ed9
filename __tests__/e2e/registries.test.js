import { movableClock } from '../support/clock.js';
import { TWO_ACCOUNTS, TWO_GOOGLE_IDENTITIES, TWO_TENANTS, STATE_ROLE } from '../support/cloud-job.js';
import { SERVICE_ACCOUNT } from '../support/google.js';
import { Job, startServer } from '../support/index.js';
import { writeFiles } from '../support/machine.js';
import { said, unregistered } from '../support/probes.js';
import {
  ACR,
  ARTIFACT_REGISTRY,
  ECR,
  ECR_PUBLIC,
  GHCR,
  HUB,
  PASSWORDS,
  startRegistryJob,
} from '../support/registries.js';
import { makeKey } from '../support/ssh-keys.js';

const MINUTE = 60_000;
const HUB_KEY = 'https://index.docker.io/v1/';
const CLOUDS = { aws: TWO_ACCOUNTS, gcp: TWO_GOOGLE_IDENTITIES[0], azure: TWO_TENANTS };
const helper = (action, input) => `printf %s '${input}' | docker-credential-cred-setup ${action}`;
/** Prints each answer, and saves it where no redactor looks. */
const get = (...hosts) => `{ ${hosts.map((host) => helper('get', host)).join('; ')}; } | tee answers`;
const answers = (job) => job.read('answers').trim().split('\n').map(JSON.parse);

test('each kind of registry gets its own login, masked, and renewed before a push could outlast it', async () => {
  const { job, registries, google, secrets } = await startRegistryJob();
  const moveTo = movableClock(job);
  const declared = [
    { host: 'ecr', aws: 'state' },
    ECR,
    ECR_PUBLIC,
    ARTIFACT_REGISTRY,
    'Acme.azurecr.io',
    HUB,
    GHCR,
  ];
  const stateEcr = ECR.replace(/1{12}/, '222222222222');
  const hosts = [stateEcr, ECR, ECR_PUBLIC, ARTIFACT_REGISTRY, ACR, HUB_KEY];
  const logins = () =>
    answers(job).map(({ Secret }) =>
      [...registries.issued, ...google.issued].find((one) => (one.password ?? one.token) === Secret),
    );

  expect(await job.action({ credentials: { ...CLOUDS, registries: declared } })).toSucceed();
  expect(await job.run(`${get(...hosts)}; cp ~/.docker/config.json .`)).toSucceed();

  const [deploy, client] = [TWO_ACCOUNTS[0].role, TWO_TENANTS[0]['client-id']];
  expect(logins().map((one) => one.who ?? one.principal)).toEqual([
    STATE_ROLE,
    deploy,
    deploy,
    SERVICE_ACCOUNT,
    client,
    'acme',
  ]);
  expect(registries.admitted.sort()).toEqual(['ghcr.io ci', 'registry-1.docker.io acme']);
  expect(job.exported.ECR_REGISTRY).toBe(stateEcr);
  const ask = (host) => job.run(`cred-setup token registry ${host}`);
  expect((await ask('$ECR_REGISTRY')).stdout).toBe('***\n');
  expect((await ask(ECR.replace('1', '3'))).log).toContain(`not declared: "ecr" is ${stateEcr}`);
  expect(Object.keys(JSON.parse(job.read('config.json')).credHelpers)).toEqual(
    expect.arrayContaining([...hosts, 'Acme.azurecr.io', 'docker.io', 'ghcr.io']),
  );

  // The tokens of an hour have four minutes left, and a failed renewal must not bring them back.
  moveTo(Date.now() + 56 * MINUTE);
  registries.fail(
    { status: 400, json: { error: 'access_denied' } },
    { when: ({ path }) => path === '/oauth/token' },
  );
  const refused = await job.run(`${helper('get', HUB_KEY)} >answer`);
  expect(refused.code).toBe(1);
  expect(job.read('answer')).toContain('Docker Hub refused the OIDC token');

  moveTo(Date.now() + 11 * 60 * MINUTE);
  expect(await job.run(`${get(...hosts)}; rm config.json`)).toSucceed();
  for (const { expires } of logins()) expect(expires - Date.now()).toBeGreaterThan(50 * MINUTE);

  expect(await job.run('rm answer answers')).toSucceed();
  for (const secret of secrets()) {
    expect(job.raw).not.toContain(secret);
    expect(unregistered(job, [secret])).toEqual([]);
    expect(job.filesHolding(secret)).toEqual([]);
  }
  await job.end();
  expect(job.leftovers()).toEqual([]);
});

test('a login replaces the declared one until its logout, also across uses, and no other host gets one', async () => {
  const { job, registries } = await startRegistryJob();
  const store = (ServerURL, Username, Secret) =>
    helper('store', JSON.stringify({ ServerURL, Username, Secret }));
  const users = () => answers(job).map(({ Username, Secret }) => [Username, Secret]);

  expect(
    await job.action({ credentials: { registries: { ...GHCR, host: 'https://GHCR.io/acme' } } }),
  ).toSucceed();
  expect(await job.run(store('ghcr.io', 'ada', PASSWORDS.ada))).toSucceed();
  expect(await job.action({ credentials: { registries: HUB } })).toSucceed();
  const step = await job.run(`${get('ghcr.io')}
    ${helper('erase', 'ghcr.io')}; ${helper('erase', 'ghcr.io')}; ${helper('get', 'ghcr.io')} >>answers
    for host in ghcr.io.example.com ghcr.io:5000 ''; do echo $host | docker-credential-cred-setup get || :; done
    docker-credential-cred-setup list
    echo "$(docker-credential-cred-setup store <<<'{')"`);

  expect(step).toSucceed();
  expect(users()).toEqual([
    ['ada', PASSWORDS.ada],
    ['ci', PASSWORDS.ci],
  ]);
  expect(step.raw).not.toContain(PASSWORDS.ada);
  expect(step.raw.match(/^credentials not found in native keychain$/gm)).toHaveLength(3);
  expect(step.raw).toContain(JSON.stringify({ 'ghcr.io': 'ci', [HUB_KEY]: 'acme' }));
  expect(step.raw).toContain('"store" takes JSON');
  expect(registries.issued).toHaveLength(1);
});

test('a later use replaces the login to a host, as `docker login` would, and says so', async () => {
  const { job, registries } = await startRegistryJob();
  const whose = (password) => registries.issued.find((one) => one.password === password).who;
  const first = { aws: TWO_ACCOUNTS, registries: ['ecr', ECR_PUBLIC, GHCR] };
  const second = {
    registries: [
      ...['ecr', ECR_PUBLIC].map((host) => ({ host, aws: 'state' })),
      { ...GHCR, username: 'ada', password: 'env:ADA' },
    ],
    outputs: {
      copy: `token:registry/${ECR_PUBLIC}`,
      earlier: `token:registry/${ECR}`,
      own: 'token:registry/ecr',
    },
  };

  expect(await job.action({ credentials: first })).toSucceed();
  const step = await job.action({ credentials: second }, { env: { ADA: PASSWORDS.ada } });
  const use = `${get(ECR_PUBLIC, ECR, ECR.replaceAll(/1{12}/g, '222222222222'), 'ghcr.io')}
    cred-setup token registry ${ECR_PUBLIC} >printed; cred-setup token registry ${ECR} >earlier`;
  expect(await job.run(use)).toSucceed();

  expect(step).toSucceed();
  expect(step.stdout).toContain(`registries[${ECR_PUBLIC}]: this login replaces an earlier step's.`);
  const [inPublic, earlierOwn, own, ghcr] = answers(job).map(({ Secret }) => Secret);
  expect([inPublic, step.outputs.copy, job.read('printed').trim(), own, earlierOwn].map(whose)).toEqual([
    ...Array(4).fill(STATE_ROLE),
    TWO_ACCOUNTS[0].role,
  ]);
  expect([step.outputs.earlier, job.read('earlier').trim()]).toEqual([earlierOwn, earlierOwn]);
  expect(whose(step.outputs.own)).toBe(STATE_ROLE);
  expect(ghcr).toBe(PASSWORDS.ada);
  expect(job.exported.ECR_REGISTRY).toMatch(/^222222222222\./);
  const errorOf = async (entries) =>
    said(await job.action({ credentials: { registries: entries } }), 'error');
  expect(await errorOf([HUB, HUB])).toContain('declared twice');
  expect(await errorOf({ ...GHCR, password: 'token:registry/ghcr.io' })).toContain('inside the store');
});

test('every refusal comes before the command, with its remedy', async () => {
  const { job, registries } = await startRegistryJob({ env: { GHCR_PASSWORD: 'made-up-but-wrong' } });
  registries.barred.push(TWO_ACCOUNTS[0].role);
  const plain = await startServer(() => ({}));
  const downgrade = { status: 401, headers: { 'www-authenticate': `Bearer realm="${plain.url}/token"` } };
  registries.fail(downgrade, { when: ({ headers }) => headers.host === 'quay.io' });
  const declared = [
    ...[ECR, GHCR, { ...GHCR, host: 'quay.io' }, { ...HUB, 'oidc-connection': 'other' }],
    ...[
      { host: ACR, azure: 'b' },
      { host: ARTIFACT_REGISTRY, gcp: 'direct', 'min-lifetime': '9m' },
    ],
  ];
  const credentials = { ...CLOUDS, gcp: TWO_GOOGLE_IDENTITIES, registries: declared };

  const step = await job.action({ credentials, run: 'echo started' });

  expect(step.stdout).not.toMatch(/^started/m);
  const error = said(step, 'error');
  expect(error).toMatch(/ECR refused aws\[prod].*AccessDenied.*\n.*ecr:GetAuthorizationToken/);
  expect(error).toMatch(/registries\[ghcr.io]: .*401: incorrect.*\n.*env:GHCR_PASSWORD/);
  expect(error).toMatch(/registries\[quay.io]: .*without TLS/);
  expect(error).toMatch(/Docker Hub refused.*\n.*sub=repo:acme/);
  expect(error).toMatch(/refused azure\[b].*\n.*AcrPush/);
  expect(error).toMatch(/lasts only [45]m.*\n.*"service-account".*"min-lifetime"/);
  expect(plain.requests).toEqual([]);
});

test('variables that would outrank the helper are withheld, and the password can be handed on', async () => {
  const outranking = {
    DOCKER_CONFIG: '/elsewhere',
    DOCKER_AUTH_CONFIG: '{"auths":{}}',
    HELM_REGISTRY_CONFIG: '/other',
  };
  const job = new Job({ env: { ...outranking, GHCR_PASSWORD: `\ufeff${PASSWORDS.ci}\r\n` } });
  const run = `cred-setup token registry https://ghcr.io >token; printenv COPY >copy
    echo "[$DOCKER_CONFIG$DOCKER_AUTH_CONFIG$HELM_REGISTRY_CONFIG$GHCR_PASSWORD]"`;
  const credentials = {
    registries: { ...GHCR, username: 'env:GITHUB_ACTOR', check: false },
    secrets: { COPY: 'token:registry/ghcr.io' },
  };

  const step = await job.action({ credentials, run: `${get('ghcr.io')}; ${run}` });

  expect(step.stdout).toMatch(/^\[]$/m);
  expect([job.read('token'), job.read('copy')]).toEqual([`${PASSWORDS.ci}\n`, `${PASSWORDS.ci}\n`]);
  expect(answers(job)).toMatchObject([{ Username: 'octocat' }]);
});

test.each([
  ['a file', { auths: { [HUB_KEY]: { auth: btoa(`ada:${PASSWORDS.ada}`) } } }],
  ['a helper', { auths: { [HUB_KEY]: {} }, credsStore: 'own' }],
])("with identity: local, Docker Hub gets the person's login from %s", async (_, config) => {
  const { job, registries } = await startRegistryJob();
  const own = `#!/bin/sh\n[ "$1 $(cat)" = 'get ${HUB_KEY}' ] && echo '{"Username":"ada","Secret":"${PASSWORDS.ada}"}'`;
  writeFiles(job.home, { '.docker/config.json': JSON.stringify(config), 'bin/docker-credential-own': own });
  job.path.push(`${job.home}/bin`);

  const step = await job.action({ credentials: { registries: HUB }, identity: 'local', run: get(HUB_KEY) });

  expect(step).toSucceed();
  expect(step.raw).toContain('registries[docker.io]: acting as ada.');
  expect(step.raw).not.toContain(PASSWORDS.ada);
  expect(answers(job)).toEqual([{ ServerURL: HUB_KEY, Username: 'ada', Secret: PASSWORDS.ada }]);
  expect(registries.issued).toEqual([]);
});

test('socket-variable names an agent that holds the key of its route alone', async () => {
  const keys = [makeKey(), makeKey(), makeKey()];
  const job = new Job({ env: Object.fromEntries(keys.map((key, index) => [`KEY_${index}`, key.private])) });
  const git = [{ 'socket-variable': 'LIB' }, { 'socket-variable': 'UI' }, {}].map((more, index) => ({
    ...{ url: `github.com/acme/repo${index}`, 'ssh-key': `env:KEY_${index}`, ...more },
  }));
  const run = 'SSH_AUTH_SOCK=$LIB ssh-add -L >lib; SSH_AUTH_SOCK=$UI ssh-add -L >ui';

  expect(await job.action({ credentials: { git }, run })).toSucceed();

  expect([job.read('lib'), job.read('ui')]).toEqual([`${keys[0].public}\n`, `${keys[1].public}\n`]);
  expect(job.leftovers()).toEqual(['work/lib', 'work/ui']);
});

describe('an optional password', () => {
  const entry = {
    ...GHCR,
    username: 'env:GHCR_USER',
    password: { from: 'env:FORK_PASSWORD', optional: true },
  };
  const run = `if grep -qs ghcr.io ~/.docker/config.json; then ${get('ghcr.io')}; else echo nobody; fi`;
  const attempt = async (env) => {
    const { job } = await startRegistryJob();
    return { job, step: await job.action({ credentials: { registries: entry }, run }, { env }) };
  };

  test('logs in where it has a value', async () => {
    const { job, step } = await attempt({ GHCR_USER: 'ci', FORK_PASSWORD: PASSWORDS.ci });
    expect(step).toSucceed();
    expect(answers(job)).toEqual([{ ServerURL: 'ghcr.io', Username: 'ci', Secret: PASSWORDS.ci }]);
  });

  test('leaves the registry without a login where it and the name are withheld', async () => {
    const { step } = await attempt({ GHCR_USER: '', FORK_PASSWORD: '' });
    expect(step).toSucceed();
    expect(step.raw).toMatch(/env:FORK_PASSWORD has no value[^]*^nobody$/m);
  });

  test.each([
    ['a wrong password', { GHCR_USER: 'ci', FORK_PASSWORD: 'made-up-and-wrong' }, 'refused'],
    ['a missing name', { FORK_PASSWORD: PASSWORDS.ci }, 'env:GHCR_USER is not set'],
  ])('does not forgive %s', async (_, env, cause) => {
    const { step } = await attempt(env);
    expect(step.raw).toMatch(new RegExp(`^::error::.*${cause}`, 'm'));
    expect(step.raw).not.toContain('nobody');
  });
});
