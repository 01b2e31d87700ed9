// Apart from masking, a bash step cannot tell that it passes through the redactor.
import {
  HOLD,
  isRunning,
  Job,
  makeToken,
  release,
  SAVE_ENVIRONMENT,
  savedEnvironment,
  until,
  withSecret,
} from '../../support/index.js';

async function inJobMode(inputs, options) {
  const job = new Job(options);
  expect(await job.action(...withSecret(makeToken(), inputs))).toSucceed();
  return job;
}

describe('with and without the redactor, a step sees the same', () => {
  let plain, redacted;
  beforeAll(async () => {
    [plain, redacted] = await Promise.all([inJobMode({ 'redact-steps': false }), inJobMode()]);
  });

  const observed = ({ code, signal, stdout, stderr, outputs, annotations, heldPipes }) => {
    const anonymous = (text) => text.replace(/\/\S*\/[\da-f-]{36}\.sh/g, 'SCRIPT');
    return {
      code,
      signal,
      outputs,
      annotations,
      heldPipes,
      stdout: anonymous(stdout),
      stderr: anonymous(stderr),
    };
  };

  describe.each(['bash', 'default'])('under shell %s', (shell) => {
    test.each([
      ['exit code', 'echo out; echo err >&2; exit 37'],
      ['stop at a failure', 'false; echo reached'],
      ['failure in a pipe', '(exit 3) | cat; echo reached'],
      [
        'options and arguments',
        'echo "$- $SHELLOPTS $BASHOPTS $0 $# ${BASH_SOURCE[*]} $SHLVL $LINENO $? [$!]"; umask',
      ],
      ['traps, functions and jobs', 'trap -p; declare -F; jobs; wait; echo waited'],
      ['shell variables', 'compgen -v | grep -v -e ^BASH_ENV -e ^CRED_SETUP -e ^PIPESTATUS'],
      ['open files', 'for n in 3 4 5 6 7 8 9; do { true >&$n; } 2>/dev/null && echo $n; done; true'],
      ['exit trap', `trap 'echo "left with $?"' EXIT; exit 4`],
      ['death by signal', 'kill -TERM $$'],
      ['syntax error', 'echo first\nif'],
      ['missing program', 'no-such-program'],
      ['exec', 'exec sh -c "echo replaced; exit 5"'],
      ['devices', 'cat; echo a > /dev/stdout; echo b > /dev/stderr; [ -t 1 ] || echo no terminal'],
      ['broken pipe', 'yes | head -n 1; echo "${PIPESTATUS[*]}"'],
      ['unfinished last line', 'printf unfinished'],
      ['great output', 'seq 100000'],
      ['trace', 'set -x; echo traced'],
      ['workflow commands', 'echo ::error::bad; echo a=b >> "$GITHUB_OUTPUT"'],
      [
        'nested shells',
        'echo "echo inner" > inner.sh; a=$(bash inner.sh); b=$(bash -c "echo $a"); echo "[$b]"',
      ],
    ])('%s', async (_, script) => {
      const [expected, actual] = await Promise.all(
        [plain, redacted].map((job) => job.run(script, { shell })),
      );
      expect(observed(actual)).toEqual(observed(expected));
    });
  });

  test.each([
    ['a trace from the start', { shell: 'bash -x {0}' }],
    ['options from SHELLOPTS', { env: { SHELLOPTS: 'xtrace:nounset' } }],
    ['arguments of its own', { shell: 'bash -uO extglob {0} one two' }],
  ])('%s', async (_, options) => {
    const script = 'echo "$- $*" $(shopt -p extglob)';
    const [expected, actual] = await Promise.all([plain, redacted].map((job) => job.run(script, options)));
    expect(observed(actual)).toEqual(observed(expected));
  });

  test('variables', async () => {
    const env = {
      'with-hyphen': 'kept',
      LINES_: 'a\nb',
      STEP_TOKEN: 'given to this step',
      NODE_OPTIONS: '--no-warnings',
    };
    await Promise.all([plain, redacted].map((job) => job.run(SAVE_ENVIRONMENT, { env })));
    const names = (job) =>
      Object.keys(savedEnvironment(job)).filter((name) => !/^(BASH_ENV|CRED_SETUP)/.test(name));
    expect(names(redacted).sort()).toEqual(names(plain).sort());
    expect(savedEnvironment(redacted)).toMatchObject(env);
  });
});

test.each(['INT', 'TERM'])("the runner's SIG%s reaches the script once", async (signal) => {
  const job = await inJobMode();
  const running = job.run(`trap 'echo caught; sleep 0.3; exit 9' ${signal}; echo ready; ${HOLD}`);
  await running.waitFor('ready');
  running.kill(`SIG${signal}`);
  expect(await running).toMatchObject({ code: 9, stdout: 'ready\ncaught\n' });
});

test("the runner's SIGKILL ends the script", async () => {
  const job = await inJobMode();
  const running = job.run(`echo "pid $$"; ${HOLD}`);
  const [, pid] = await running.waitFor(/pid (\d+)/);
  running.kill();
  await running;
  await until(() => !isRunning(pid));
});

test.each([
  ['with its output redirected', '> /dev/null 2>&1'],
  ["that keeps the step's streams", ''],
])('a background server %s lives on', async (_, redirection) => {
  const job = await inJobMode();
  expect(await job.run(`(${HOLD}; touch served) ${redirection} &`)).toSucceed();
  expect(await job.run('true')).toSucceed();
  release(job);
  await until(() => job.leftovers().includes('work/served'));
});

describe("a user's own BASH_ENV", () => {
  const OWN = { 'own.sh': 'greet() { echo hello; }; echo x >> "$GITHUB_WORKSPACE/reads"' };
  const SCRIPT = 'greet; bash -c greet; echo "$API_KEY"; wc -l < reads | tr -d " "';

  test('from before is read once by the step and once by a nested shell, and comes back', async () => {
    const job = new Job();
    job.write(OWN);
    job.env.BASH_ENV = `${job.workspace}/own.sh`;
    await job.action(...withSecret(makeToken()));
    expect((await job.run(SCRIPT)).raw).toBe('hello\nhello\n***\n2\n');
    await job.end();
    expect(job.exported.BASH_ENV).toBe(job.env.BASH_ENV);
  });

  test('set by a later step takes effect', async () => {
    const job = await inJobMode();
    job.write(OWN);
    await job.run('echo "BASH_ENV=$PWD/own.sh" >> "$GITHUB_ENV"');
    expect((await job.run(SCRIPT)).log).toBe('hello\nhello\n***\n2\n');
  });
});

test('a bash script that an action starts is left alone', async () => {
  const job = await inJobMode();
  job.write({ 'tool.sh': 'echo "$API_KEY"' });
  const step = await job.script(`import { execSync } from 'node:child_process';
    console.log(execSync('bash tool.sh', { encoding: 'utf8' }) === process.env.API_KEY + '\\n');`);
  expect(step.stdout).toBe('true\n');
});

test.each([
  ['a NODE_OPTIONS that would break node', { NODE_OPTIONS: '--require /no/such/file' }],
  ['a locale that is not installed', { LANG: 'xx_XX.UTF-8' }],
  ['another HOME', { HOME: '/nowhere' }],
])('the redactor works with %s', async (_, env) => {
  const job = await inJobMode();
  expect(await job.run('echo "$API_KEY"', { env })).toMatchObject({ code: 0, raw: '***\n' });
});

test.each(['bash -el {0}', 'env bash {0}'])('the redactor works with shell: %s', async (shell) => {
  const job = await inJobMode();
  expect((await job.run('echo "[$API_KEY]"', { shell })).stdout).toMatch(/^\[\*\*\*\]$/m);
});

test('a slow reader holds the script back, while the broker goes on serving', async () => {
  const job = await inJobMode();
  const step = job.run(
    `touch started; head -c 50000000 /dev/zero | tr '\\0' x | fold -w 1000; touch finished`,
  );
  step.pauseReading();
  await until(() => job.leftovers().includes('work/started'));
  expect((await job.run('sleep 1; echo "$API_KEY"')).raw).toBe('***\n');
  expect(job.leftovers()).not.toContain('work/finished');
  step.resumeReading();
  expect((await step).stdout).toHaveLength(50_050_000);
});

(process.platform === 'linux' ? test : test.skip)(
  'the broker writes into the log itself, and lets go of it when the step is killed',
  async () => {
    const job = await inJobMode();
    // `redact` waits for an answer, by when the broker has heard of the kill.
    const background = `(${HOLD}; cred-setup redact < /dev/null; echo late) &`;
    const running = job.run(`${background} kill -STOP $PPID; echo "printed $API_KEY"; wait`);
    await running.waitFor('printed ***');
    running.kill();
    release(job);
    expect(await running).toMatchObject({ raw: 'printed ***\n', heldPipes: false });
  },
);

test('where the broker cannot open the log, as on macOS, all of the output goes through the step', async () => {
  const job = await inJobMode();
  // node gives its child sockets, which cannot be opened.
  const step = await job.script(`import { spawnSync } from 'node:child_process';
    import { writeFileSync } from 'node:fs';
    const script = process.env.RUNNER_TEMP + '/' + crypto.randomUUID() + '.sh';
    writeFileSync(script, 'seq 100000; echo "$API_KEY"; echo "$API_KEY" >&2; exit 3');
    const { status, stdout, stderr } = spawnSync('bash', [script], { encoding: 'utf8' });
    writeFileSync('seen', JSON.stringify({ status, stdout, stderr }));`);
  expect(step).toSucceed();
  const numbers = Array.from({ length: 100_000 }, (_, index) => `${index + 1}\n`).join('');
  const { status, stdout, stderr } = JSON.parse(job.read('seen'));
  expect([status, stdout.startsWith(`${numbers}***\n`), stderr]).toEqual([3, true, '***\n']);
});

test('steps that overlap each keep their own output', async () => {
  const job = await inJobMode();
  const steps = await Promise.all([1, 2, 3].map((n) => job.run(`sleep 0.3; echo "${n} $API_KEY"`)));
  expect(steps.map(({ raw }) => raw)).toEqual(['1 ***\n', '2 ***\n', '3 ***\n']);
});
