// Steps that do not pass through the broker: masks reach the runner through the step's own streams.
import { chmodSync } from 'node:fs';
import {
  AWS_PRINT_CREDENTIALS as PRINT,
  HOLD,
  Job,
  makeToken,
  movableClock,
  release,
  said,
  secretsOf,
  startAwsJob,
  startConnect,
  until,
} from '../../support/index.js';

const MASKED = /"SecretAccessKey": ?"\*\*\*/;
const sh = { shell: 'sh' };
const onLinux = process.platform === 'linux' ? describe : describe.skip;

async function start(inputs) {
  const { job, sts, credentials } = await startAwsJob();
  const moveTo = movableClock(job);
  expect(await job.action({ credentials, ...inputs })).toSucceed();
  const expire = () => moveTo(sts.issued.at(-1).expires);
  const leaks = (text = job.log) => secretsOf(sts).filter((secret) => text.includes(secret));
  return { job, sts, expire, leaks };
}

onLinux('on Linux', () => {
  test('every kind of step renews, and no mask goes into a file or a pipeline', async () => {
    const { job, sts, expire, leaks } = await start();
    const steps = [
      () =>
        job.script(
          `console.error(String((await import('node:child_process')).execSync(${JSON.stringify(PRINT)})))`,
        ),
      () => job.run(`printf unfinished; printf unfinished >&2; ${PRINT} >&2`, sh),
      () => job.run(`{ ${PRINT}; } > file 2>&1; cat file`, sh),
      () => job.run(`${PRINT} 2>&1 | tee piped`, sh),
      () => job.run(`exec > >(tee copied) 2>&1; ${PRINT}`, { shell: 'bash --posix {0}' }),
      () => job.run(PRINT, { env: { BASH_ENV: '' } }),
    ];
    for (const step of steps) {
      expire();
      expect((await step()).log).toMatch(MASKED);
    }
    expect(sts.issued).toHaveLength(steps.length + 1);
    expect(['file', 'piped', 'copied'].map((name) => job.read(name)).join()).not.toContain('add-mask');
    expect(await job.end()).toMatchObject([{ code: 0, annotations: [] }]);
    expect(leaks()).toEqual([]);
    expect(job.log).not.toContain('add-mask');
  });

  test('a step whose script stops commands gets the token that is masked, and no new one', async () => {
    const { job, sts, expire, leaks } = await start();
    job.write({ inner: `echo '##[STOP-COMMANDS]go-on'; ${PRINT}` });
    const steps = [
      () => job.run(`echo ::stop-commands::go-on; ${PRINT}`, sh),
      () => job.run('sh inner', sh),
      () =>
        job.script(`import { execSync } from 'node:child_process';
          const issueCommand = (name, data) => console.log(\`::\${name}::\${data}\`);
          issueCommand('stop-commands', 'go-on');
          execSync(${JSON.stringify(PRINT)}, { stdio: 'inherit' });`),
    ];
    for (const step of steps) expect((await step()).log).toMatch(MASKED);
    expire();
    for (const step of steps) expect((await step()).log).toContain('Run that step in bash');
    expect([sts.issued.length, leaks()]).toEqual([1, []]);
  });

  test('a bash step renews beside a step that has stopped commands', async () => {
    const { job, expire, leaks } = await start();
    const stopped = job.run(`echo ::stop-commands::go-on; ${HOLD}`, sh);
    await stopped.waitFor('go-on');
    expire();
    expect((await job.run(PRINT)).log).toMatch(MASKED);
    release(job);
    await stopped;
    expect(leaks()).toEqual([]);
  });

  test('where commands are stopped unnoticed, the log gets no usable token, and later steps mask it', async () => {
    const { job, sts, expire, leaks } = await start();
    expire();
    job.write({ stop: '::stop-commands::go-on\n' });
    const stopped = await job.run(`cat stop >&2; ${PRINT} > saved`, sh);
    expect(stopped).toSucceed();
    expect(stopped.log).toContain('::add-mask::');
    for (const secret of secretsOf(sts)) expect(stopped.log).not.toContain(secret.slice(-16));
    expect((await job.run(PRINT, sh)).log).toMatch(MASKED);
    await job.run('true');
    expect((await job.run('cat saved', sh)).log).toMatch(/"SecretAccessKey": ?"\*\*\*"/);
    expect([sts.issued.length, leaks()]).toEqual([2, []]);
  });

  test('with a full pipe, the token waits for its mask', async () => {
    const { job, sts, expire, leaks } = await start();
    expire();
    const step = job.run(`seq 60000 & sleep 0.2; ${PRINT} > saved; wait; cat saved`, sh);
    step.pauseReading();
    await until(() => sts.issued.length === 2);
    expect(job.read('saved')).toBe('');
    step.resumeReading();
    expect((await step).log).toMatch(MASKED);
    expect(leaks()).toEqual([]);
  });

  test("steps that run side by side are all told, and another job's step is not", async () => {
    const [{ job, sts, expire, leaks }, other] = [await start(), new Job()];
    await other.action();
    const waiting = [job.run(`echo waiting; ${HOLD}`), other.run(`echo waiting; ${HOLD}`, sh)];
    await Promise.all(waiting.map((step) => step.waitFor('waiting')));
    expire();
    const step = await job.run(PRINT, sh);
    for (const each of [job, other]) release(each);

    expect(step.bytes.toString()).toContain(`::add-mask::${sts.issued[1].secretAccessKey.slice(0, 16)}`);
    expect((await Promise.all(waiting)).map(({ raw }) => raw)).toEqual(['waiting\n', 'waiting\n']);
    expect(leaks()).toEqual([]);
  });

  test('a bash step renews nothing that it does not ask for', async () => {
    const { job, sts, expire } = await start();
    expire();
    await job.run('true');
    expect(sts.issued).toHaveLength(1);
  });

  test('what op reads and what cred-setup mask is given are masked whole, or refused under stop-commands', async () => {
    const [password, other, made] = ['hunter2-pass', 'second-pass', makeToken('')];
    const connect = await startConnect({ Prod: { db: { password }, mail: { password: other } } });
    const job = new Job({ env: connect.env });
    job.write({ made });
    await job.action({ credentials: { onepassword: { ...connect.entry(), vaults: ['Prod'] } } });

    const step = await job.run('op read op://Prod/db/password; cred-setup mask < made > out; cat made', sh);
    const stopped = await job.run('echo ::stop-commands::go-on; op read op://Prod/mail/password', sh);

    expect(step.log.trim().split(/\n+/)).toEqual(['***', '***']);
    expect(job.read('out')).toBe('');
    expect(stopped).not.toSucceed();
    expect(stopped.log).toContain('Run that step in bash');
    expect(job.log).not.toContain(other.slice(0, 6));
  });
});

describe('a step whose log is out of reach', () => {
  const CLOSED = `exec > saved 2>&1; ${PRINT} || ${PRINT} || true`;

  test.each([
    ['the next bash step', (job) => job.run('true')],
    ['post', async (job) => (await job.end())[0]],
  ])('gets no new token, and %s repeats the refusal once', async (_, next) => {
    const { job, sts, expire } = await start();
    expire();
    await job.run(CLOSED, sh);
    expect(job.read('saved')).toContain('unmasked-renewal');
    expect(sts.issued).toHaveLength(1);
    expect(said(await next(job), 'warning').match(/An earlier step was refused. aws/g)).toHaveLength(1);
  });

  test('renews with unmasked-renewal, and the next bash step registers that token', async () => {
    const { job, expire } = await start({ 'unmasked-renewal': true });
    expire();
    await job.run(CLOSED, sh);
    expect((await job.run('true')).annotations).toEqual([]);
    expect((await job.run('cat saved', sh)).log).toMatch(MASKED);
  });
});

// On Linux it takes root to run the steps as another user than the runner.
(process.platform !== 'linux' || process.getuid() === 0 ? test : test.skip)(
  'where no other step can renew, each bash step leaves a fresh token',
  async () => {
    const { job, sts, credentials } = await startAwsJob({ unprivileged: true });
    const moveTo = movableClock(job);
    chmodSync(job.actionPath, 0o755);
    expect(await job.action({ credentials })).toSucceed();
    moveTo(sts.issued[0].expires);
    expect((await job.run(PRINT, sh)).log).toContain('unmasked-renewal');
    await job.run('true');
    expect((await job.run(PRINT, sh)).log).toMatch(MASKED);
    expect(sts.issued).toHaveLength(2);
  },
);
