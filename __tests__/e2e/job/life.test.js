// Job mode from its first step to its post step.
import { existsSync } from 'node:fs';
import {
  AWS_PRINT_CREDENTIALS,
  AWS_WHOAMI,
  HOLD,
  Job,
  release,
  killProcess,
  makeKey,
  makeToken,
  PROJECT,
  said,
  SAVE_ENVIRONMENT,
  savedEnvironment,
  secretsOf,
  startAwsJob,
  startGitHost,
  startSshServer,
  until,
  withSecret,
} from '../../support/index.js';

test('later steps of both kinds get HOME, ssh, git, secrets and AWS, and post takes it all away', async () => {
  const { job, oidc, sts } = await startAwsJob();
  const server = await startSshServer();
  const key = server.authorize();
  const repository = (await startGitHost()).addRepository('acme/private');
  const apiKey = makeToken();

  const main = await job.action(
    {
      'ssh-key': key.private,
      'known-hosts': server.knownHosts,
      credentials: {
        aws: sts.entry(),
        git: { url: repository.url, token: 'env:PAT' },
        secrets: { API_KEY: 'env:SOURCE' },
      },
    },
    { env: { PAT: repository.token, SOURCE: apiKey } },
  );
  expect(main).toSucceed();
  expect(main.heldPipes).toBe(false);

  const script = `${server.ssh} echo hello && git ls-remote ${repository.url} HEAD && ${AWS_WHOAMI} && echo "$HOME $API_KEY"`;
  const action = `import { execSync } from 'node:child_process'; execSync(${JSON.stringify(script)}, { stdio: 'inherit' });`;
  for (const step of [await job.run(script), await job.script(action)]) {
    expect(step.log.split('\n')).toEqual([
      'hello',
      `${repository.commit}\tHEAD`,
      expect.stringContaining('assumed-role/deploy'),
      `${main.outputs.home} ***`,
      '',
    ]);
  }

  const secrets = [
    key.secretLine,
    repository.token,
    apiKey,
    oidc.requestToken,
    ...oidc.issued,
    ...secretsOf(sts),
  ];
  const processes = JSON.stringify(job.processes());
  expect(secrets.filter((secret) => processes.includes(secret))).toEqual([]);
  expect(secrets.flatMap((secret) => job.filesHolding(secret))).toEqual([]);

  const [post] = await job.end();
  expect(post).toSucceed();
  expect(job.leftovers()).toEqual([]);
  expect((await job.run('echo "$HOME [$API_KEY]"; git --version >/dev/null')).log).toBe(`${job.home} []\n`);
});

test('post works from its state alone, whatever its inputs and variables have become', async () => {
  const job = new Job();
  await job.action(
    { 'ssh-key': makeKey().private },
    { postInputs: { run: 'touch ran', credentials: '{{{' } },
  );
  await job.run('printf "HOME=%s\\n" "$GITHUB_WORKSPACE" >> "$GITHUB_ENV"');
  expect((await job.end())[0]).toSucceed();
  expect(job.leftovers()).toEqual([]);
  expect(existsSync(job.workspace)).toBe(true);
  expect(job.exported.HOME).toBe(job.home);
});

test("an earlier action's post step finds its own git settings and ssh again", async () => {
  const job = new Job();
  job.write({ 'bin/ssh': `#!/bin/sh\necho "the usual ssh" >&2; exit 1` });
  job.write({ '.gitconfig': '[a]\nb = usual' }, job.home);
  await job.action({ 'ssh-key': makeKey().private, 'git-token': makeToken() });
  await job.end();
  job.path.push(`${job.workspace}/bin`);
  expect((await job.run('git config a.b')).stdout).toBe('usual\n');
  expect((await job.run('git ls-remote git@git.test:a')).stderr).toContain('the usual ssh');
});

test("HOME's path is the same from run to run, for actions/cache", async () => {
  const job = new Job();
  const first = await job.action();
  await job.end();
  job.env.GITHUB_RUN_ID = '1002';
  job.exported = {};
  expect((await job.action()).outputs.home).toBe(first.outputs.home);
});

test("the machine's credentials are blanked for later steps", async () => {
  const machine = {
    AWS_ACCESS_KEY_ID: 'ambient',
    ARM_CLIENT_SECRET: 'ambient',
    GOOGLE_OAUTH_ACCESS_TOKEN: 'ambient',
  };
  const { job, credentials } = await startAwsJob({ machine });
  await job.action({ credentials });
  await job.script(
    `import { execSync } from 'node:child_process'; execSync(${JSON.stringify(SAVE_ENVIRONMENT)});`,
  );
  expect(Object.keys(machine).filter((name) => savedEnvironment(job)[name])).toEqual([]);
});

test("the machine's AWS_PROFILE gives way to a profile that exists", async () => {
  const job = new Job({ machine: { AWS_PROFILE: 'personal' } });
  await job.action();
  expect((await job.run('echo "$AWS_PROFILE"; cat ~/.aws/config')).stdout).toBe('default\n[default]\n');
});

test('inputs that only a script could use get a warning', async () => {
  const step = await new Job().action({ 'ok-codes': '0, 2', 'working-directory': 'infra' });
  expect(said(step, 'warning')).toMatch(/^ok-codes and working-directory: no effect without "run"/);
});

test('the broker ends by itself when the job dies without a post step', async () => {
  const job = new Job();
  // As on the runner, the step's parent lives as long as the job.
  const worker = job.script(
    `import { spawnSync } from 'node:child_process';
    spawnSync(process.execPath, ['${PROJECT}/dist/main/index.js'], { stdio: 'inherit' });
    console.log('set up');
    setInterval(() => {}, 1000);`,
    { env: { 'INPUT_SSH-KEY': makeKey().private } },
  );
  await worker.waitFor('set up');
  expect(job.processes().length).toBeGreaterThan(1);
  worker.kill();
  await until(
    () => job.leftovers().length === 0,
    () => `the end of ${job.leftovers()}`,
  );
});

describe('once the broker has been killed', () => {
  async function withoutBroker() {
    const { job, credentials } = await startAwsJob();
    await job.action({ credentials, 'ssh-key': makeKey().private });
    const broker = job.processes().find(({ command }) => command.startsWith(job.node));
    killProcess(broker.pid);
    await until(() => job.processes().every(({ pid }) => pid !== broker.pid));
    return job;
  }

  test('a step that needs no credential still runs, and one that does is told why', async () => {
    const job = await withoutBroker();
    expect((await job.run('echo fine; exit 3')).code).toBe(3);
    expect((await job.run(AWS_PRINT_CREDENTIALS)).log).toContain('broker is not running');
  });

  test('in the middle of a step, the script runs on and its output still shows', async () => {
    const job = new Job();
    await job.action();
    const [broker] = job.processes().filter(({ command }) => command.startsWith(job.node));
    const step = job.run(`echo before; ${HOLD}; seq 30000; echo after >&2`);
    await step.waitFor('before');
    killProcess(broker.pid);
    release(job);
    expect(await step).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/\n30000\n$/),
      stderr: 'after\n',
    });
  });

  test('post still cleans up', async () => {
    const job = await withoutBroker();
    expect((await job.end())[0]).toSucceed();
    expect(job.leftovers()).toEqual([]);
  });
});

test('a refused login fails the step, exports nothing and leaves nothing', async () => {
  const { job, oidc, credentials } = await startAwsJob();
  oidc.claims.sub = 'repo:Acme/app:ref:refs/heads/main';
  const main = await job.action({ credentials, 'ssh-key': makeKey().private });
  expect(said(main, 'error')).toMatch(/AccessDenied[^]*repo:Acme/);
  await job.end();
  expect([job.exported, job.path, job.leftovers()]).toEqual([{}, [], []]);
});

test.each(['cancel', 'kill'])('nothing stays after a %s during the login', async (how) => {
  const { job, sts, credentials } = await startAwsJob();
  sts.fail('hang');
  const main = job.action({ credentials, 'ssh-key': makeKey().private });
  await until(() => sts.requests.length > 0);
  main[how]();
  expect(await main).not.toSucceed();
  expect(await job.end()).toMatchObject(how === 'kill' ? [{ code: 0 }] : []);
  expect(job.leftovers()).toEqual([]);
});

test('bad input leaves no broker', async () => {
  const job = new Job();
  expect(said(await job.action({ capture: true }), 'error')).toMatch(/^capture: needs "run"/);
  await until(() => job.leftovers().length === 0);
});

test("a secret with an ordinary name stays out of the action's state, which the runner stores", async () => {
  const job = new Job({ env: { DATABASE: makeToken() } });
  const { state } = await job.action({ credentials: { secrets: { DATABASE: 'env:DATABASE' } } });
  expect(JSON.stringify(state)).toContain('DATABASE');
  expect(JSON.stringify(state)).not.toContain(job.env.DATABASE);
});

test('a secret of several lines arrives whole, and cannot set another variable', async () => {
  const job = new Job();
  const value = `${makeToken()}\nEOF\nINJECTED=${makeToken()}\n`;
  await job.action(...withSecret(value));
  expect(job.exported.API_KEY).toBe(value);
  expect(job.exported).not.toHaveProperty('INJECTED');
});

test('the summary says what was granted and for how long, and user text stays text', async () => {
  const { job, sts } = await startAwsJob();
  const path = '<img src=x>|[a](b)';
  job.write({ [path]: makeToken() });
  const { summary } = await job.action({
    credentials: { aws: sts.entry({ name: 'prod' }), secrets: { A: `file:${path}` } },
  });
  expect(summary).toMatch(/prod.*role\/deploy.*1h/);
  expect(summary).toContain('img src=x');
  expect(summary).not.toContain('<img');
});
