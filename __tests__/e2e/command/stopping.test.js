// Time-outs, cancels and a killed main: the command is stopped, and nothing stays.
import { existsSync } from 'node:fs';
import {
  AWS_WHOAMI,
  Job,
  makeKey,
  makeToken,
  said,
  startAwsJob,
  until,
  writeFiles,
} from '../../support/index.js';

const FOREVER = 'echo ready; while :; do sleep 0.05; done';
const STUBBORN = `trap '' INT TERM; ${FOREVER}`;
const READY = /^ready$/m;

describe('timeout', () => {
  test('interrupts, and fails even if the command then exits 0', async () => {
    const job = new Job();
    const step = await job.action({ run: `trap 'echo interrupted; exit 0' INT; ${FOREVER}`, timeout: '2s' });
    expect(step).not.toSucceed();
    expect(step.stdout).toMatch(/^interrupted$/m);
    expect(step.outputs['exit-code']).toBe('0');
    expect(said(step, 'error')).toContain('2s');
    expect(job.leftovers()).toEqual([]);
  });

  test('kills once the grace is over', async () => {
    const job = new Job();
    const step = await job.action({ run: STUBBORN, timeout: '2s', grace: '200ms', 'ok-codes': '0-255' });
    expect(step).not.toSucceed();
    expect(step.outputs['exit-code']).toBe('137');
    expect(job.leftovers()).toEqual([]);
  });

  test('does not keep a finished step waiting', async () => {
    expect(await new Job().action({ run: 'true', timeout: '2h' })).toSucceed();
  });
});

describe('cancel', () => {
  // Like Terraform with a lock: a second interrupt would make it give up without saving.
  const LOCK_HOLDER = `
    let interrupts = 0;
    process.on('SIGINT', () => {
      if (++interrupts > 1) return;
      console.log('winding down');
      setTimeout(() => {
        require('child_process').execSync(${JSON.stringify(AWS_WHOAMI)}, { stdio: 'inherit' });
        console.log('interrupts: ' + interrupts);
        process.exit(0);
      }, 500);
    });
    setInterval(() => {}, 1000);
    console.log('ready');`;

  test.each([
    ['bash', 'node holder.cjs; true'],
    ['sh', 'node holder.cjs; true'],
    ['bash', `node holder.cjs | (trap '' INT; cat -u)`],
  ])('under %s, `%s` gets one interrupt and keeps its credentials until it exits', async (shell, run) => {
    const { job, credentials } = await startAwsJob();
    job.write({ 'holder.cjs': LOCK_HOLDER });
    const running = job.action({ credentials, shell, run, 'ok-codes': '0-255' });
    await running.waitFor(READY);
    running.cancel();
    await running.waitFor('winding down');
    running.kill('SIGINT');

    const step = await running;
    expect(step.stdout).toMatch(/assumed-role\/deploy.*\ninterrupts: 1$/m);
    expect(step).not.toSucceed();
    expect(said(step, 'error')).toMatch(/cancel/i);
    expect(job.leftovers()).toEqual([]);
  });

  test('during a login that hangs, nothing is run', async () => {
    const { job, sts, credentials } = await startAwsJob();
    sts.fail('hang');
    const running = job.action({ credentials, run: 'touch ran' });
    await until(() => sts.requests.length > 0);
    expect(await running.cancel()).toMatchObject({ code: 130, signal: null });
    expect(job.leftovers()).toEqual([]);
  });
});

describe('post', () => {
  test('ends what a killed main left, from its state alone', async () => {
    const { job, credentials } = await startAwsJob();
    const inputs = { credentials, 'ssh-key': makeKey().private, run: `sleep 600 & ${STUBBORN}` };
    // In nested composites the runner gives post the wrong inputs.
    const running = job.action(inputs, { postInputs: { credentials: '{{{', run: '' } });
    await running.waitFor(READY);
    running.kill();
    await running;
    expect(job.leftovers()).not.toEqual([]);

    const [post] = await job.end();
    expect(post).toSucceed();
    expect(job.leftovers()).toEqual([]);
  });

  test.each([
    ['a success', { run: 'echo A=1 > "$GITHUB_ENV"' }, { A: '1' }],
    ['a failure', { run: 'echo A=1 >> "$GITHUB_ENV"; exit 1' }, { A: '1' }],
    ['bad input', { run: '' }, {}],
    ['a dry run', { run: 'true', 'dry-run': true }, {}],
  ])('does not start after %s', async (_, inputs, exported) => {
    const job = new Job();
    await job.action({ ...inputs, 'ssh-key': makeKey().private });
    expect([job.leftovers(), job.exported, await job.end()]).toEqual([[], exported, []]);
  });

  test('starts after a kill, although the script emptied GITHUB_ENV and other uses were clean', async () => {
    const job = new Job();
    await job.action({ run: 'true' });
    await job.action({ run: ': > "$GITHUB_ENV"; kill -KILL $PPID' });
    await job.action({ run: 'true' });
    expect(job.leftovers()).not.toEqual([]);
    const logs = (await job.end()).map(({ log }) => log);
    expect([logs, job.leftovers()]).toEqual([['', expect.stringContaining('was killed'), ''], []]);
  });

  test("starts after a cancel in a container, which keeps the script's exports", async () => {
    const job = new Job({ container: true });
    const step = job.action({
      run: `echo A=old > "$GITHUB_ENV"; sleep 0.3; echo A=1 > "$GITHUB_ENV"
        until grep -rqs ^A=1 "$(dirname "$GITHUB_OUTPUT")"; do sleep 0.05; done
        ${FOREVER}`,
    });
    await step.waitFor(READY);
    await step.cancel();
    expect(job.exported).toEqual({ A: '1', CRED_SETUP_POST: 'true' });
    await job.end();
    expect(job.leftovers()).toEqual([]);
  });

  test('of job mode outlasts a use that withholds every variable', async () => {
    const job = new Job();
    await job.action();
    await job.action({ 'withhold-env': '* CRED_SETUP_POST' });
    expect([(await job.end()).length, job.leftovers()]).toEqual([2, []]);
  });

  test('is not needed after overlapping uses, each of which cleans up only its own', async () => {
    const job = new Job();
    const [first, second] = [
      job.action({ run: FOREVER }),
      job.action({ run: `touch ~/mine; echo "$HOME"; ${FOREVER}` }),
    ];
    await Promise.all([first.waitFor(READY), second.waitFor(READY)]);
    const [home] = await second.waitFor(/^\/.*/m);
    await first.cancel();
    expect(job.read(`${home}/mine`)).toBe('');
    await second.cancel();
    expect(job.leftovers()).toEqual([]);
  });
});

test("read-only folders in the private HOME, as Go's module cache has, are removed", async () => {
  const job = new Job({ unprivileged: true });
  expect(await job.action({ run: 'mkdir -p ~/a/b; touch ~/a/b/c; chmod 500 ~/a/b ~/a' })).toSucceed();
  expect(job.leftovers()).toEqual([]);
});

// Only root can play both users.
(process.getuid() === 0 ? describe : describe.skip)('a folder that sudo or a container made in HOME', () => {
  const inputs = { credentials: { files: { SECRET_FILE: 'env:SOURCE' } } };
  const addForeignFolder = (home) => writeFiles(home, { '.a-cache/file': '' });
  const start = () => new Job({ unprivileged: true, env: { SOURCE: makeToken() } });

  test('is named in a warning, and neither fails the command nor keeps our files there', async () => {
    const job = start();
    const running = job.action({
      ...inputs,
      run: `echo "$HOME"; until [ -e ~/.a-cache/file ]; do sleep 0.05; done`,
    });
    const [home] = await running.waitFor(/^\/.*/m);
    addForeignFolder(home);
    const step = await running;
    expect(step).toSucceed();
    expect(said(step, 'warning')).toContain('another user');
    expect(job.filesHolding(job.env.SOURCE)).toEqual([]);
  });

  test('does not fail the post step of job mode', async () => {
    const job = start();
    const { outputs } = await job.action(inputs);
    const secretFile = job.exported.SECRET_FILE;
    addForeignFolder(outputs.home);
    expect((await job.end())[0]).toSucceed();
    expect([existsSync(secretFile), existsSync(`${outputs.home}/.a-cache/file`)]).toEqual([false, true]);
  });
});

test('a link in the private HOME is removed, not followed', async () => {
  const job = new Job();
  job.write({ kept: 'mine' });
  expect(await job.action({ run: 'ln -s "$GITHUB_WORKSPACE" ~/link' })).toSucceed();
  expect(job.read('kept')).toBe('mine');
});
