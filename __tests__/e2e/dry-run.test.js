import {
  Job,
  makeKey,
  makeToken,
  ROLE,
  said,
  SAVE_ENVIRONMENT,
  savedEnvironment,
  startAwsJob,
  startGitHost,
  startSts,
  withSecret,
} from '../support/index.js';

test('prints the plan with no secret, no request and no execution', async () => {
  const { job, oidc, sts } = await startAwsJob({
    env: { AWS_ACCESS_KEY_ID: 'ambient', SOURCE: makeToken() },
  });
  const host = await startGitHost();
  const key = makeKey();
  const step = await job.action({
    'dry-run': true,
    'ssh-key': key.private,
    'known-hosts': `pinned.test ${makeKey().public}`,
    credentials: {
      aws: sts.entry({ name: 'prod' }),
      git: { url: `${host.url}/acme/private`, token: 'env:NOT_SET' },
      secrets: { API_KEY: 'env:SOURCE' },
    },
    run: `touch ran\n::error::this is the script, with ${job.env.SOURCE} pasted in`,
  });

  expect(step).toSucceed();
  for (const part of [
    'prod',
    ROLE,
    'acme/private',
    'pinned.test',
    'API_KEY',
    'AWS_ACCESS_KEY_ID',
    'NOT_SET',
    'touch ran',
  ]) {
    expect(step.log).toContain(part);
  }
  expect(said(step, 'error')).toBe('');
  expect([key.secretLine, job.env.SOURCE].filter((secret) => step.raw.includes(secret))).toEqual([]);
  expect([oidc.requests, sts.requests, host.requests, job.leftovers()]).toEqual([[], [], [], []]);
  expect(step.outputs['exit-code']).toBeUndefined();
});

test('still refuses a bad declaration', async () => {
  const step = await new Job().action({
    'dry-run': true,
    run: 'true',
    credentials: { aws: { role: 'deploy' } },
  });
  expect(said(step, 'error')).toMatch(/aws.*role/);
});

describe('auto, with no OIDC to be had', () => {
  const needingOidc = async () => ({ credentials: { aws: (await startSts({})).entry() }, run: 'touch ran' });

  test('is dry under act, with a warning', async () => {
    const job = new Job({ env: { ACT: 'true' } });
    const step = await job.action(await needingOidc());
    expect(step).toSucceed();
    expect(said(step, 'warning')).toContain('dry run');
    expect(job.leftovers()).toEqual([]);
  });

  test('is real under act where none is needed', async () => {
    const job = new Job({ env: { ACT: 'true' } });
    expect(await job.action(...withSecret(makeToken(), { run: 'touch ran' }))).toSucceed();
    expect(job.leftovers()).toEqual(['work/ran']);
  });

  test.each([
    ['on GitHub', {}, {}, 'id-token: write'],
    ['under act with dry-run: false', { ACT: 'true' }, { 'dry-run': false }, 'identity: local'],
  ])('is an error %s', async (_, env, inputs, remedy) => {
    const step = await new Job({ env }).action({ ...(await needingOidc()), ...inputs });
    expect(said(step, 'error')).toContain(remedy);
  });
});

describe('in job mode', () => {
  test('later steps get an empty private HOME and none of the ambient credentials', async () => {
    const env = {
      AWS_ACCESS_KEY_ID: 'ambient',
      AWS_PROFILE: 'ambient',
      SSH_AUTH_SOCK: 'ambient',
      VAULT_TOKEN: 'ambient',
    };
    const { job, sts, credentials } = await startAwsJob({ env });
    job.write({ '.aws/credentials': 'ambient' }, job.home);
    expect(await job.action({ 'dry-run': true, credentials })).toSucceed();

    expect(await job.run(`${SAVE_ENVIRONMENT}; ! grep -r ambient ~/.aws`)).toSucceed();
    const seen = savedEnvironment(job);
    expect(seen.HOME).not.toBe(job.home);
    expect(Object.keys(env).filter((name) => seen[name] === 'ambient')).toEqual([]);
    expect(sts.requests).toEqual([]);

    await job.end();
    expect(job.leftovers()).toEqual(['work/env.json']);
  });

  test('the plan says that later steps still run, and names what a real run would set', async () => {
    const inputs = { 'git-token': makeToken() };
    const { log } = await new Job().action({ ...inputs, 'dry-run': true });
    expect(log).toContain('Later steps still run');
    const { exported } = await new Job().action(inputs);
    expect(Object.keys(exported).filter((name) => !log.includes(name))).toEqual(['CRED_SETUP_POST']);
  });

  test('a step with the wrapped shell still finds it', async () => {
    const { job, credentials } = await startAwsJob();
    await job.action({ 'dry-run': true, credentials });
    expect(await job.run('true', { shell: 'cred-setup step {0}' })).toSucceed();
  });

  test('a declared secret is empty, and its reference may be unset', async () => {
    const job = new Job();
    expect(
      await job.action({ 'dry-run': true, credentials: { secrets: { API_KEY: 'env:NOT_SET' } } }),
    ).toSucceed();
    expect((await job.run('echo "[$API_KEY]"')).stdout).toBe('[]\n');
  });
});
