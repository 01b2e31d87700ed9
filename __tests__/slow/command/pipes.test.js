// The command line among other programs: in a pipeline, redirected, and signalled.
import { readFileSync } from 'node:fs';
import { HOLD, Job, makeToken, PROJECT } from '../../support/index.js';
import { seeded } from '../../support/masking.js';

const ENTRY = `${PROJECT}/dist/cli/index.js`;
const CLI = `"${process.execPath}" "${ENTRY}"`;
const WITH_SECRET = `--credentials 'secrets: { API_KEY: "env:SOURCE" }'`;
const onLinux = process.platform === 'linux' ? test : test.skip;

test('a script that opens /dev/stderr after its reader has gone ends, as it would alone', async () => {
  const job = new Job();
  job.write({
    script: `trap '' PIPE; while echo a && echo b >&2; do :; done; trap - PIPE; echo c > /dev/stderr`,
  });
  const step = await job.run(`${CLI} run --timeout 20s --grace 0s -- bash script 2>&1 | head -1`);
  expect(step).toMatchObject({ code: 141, stdout: 'a\n' });
});

onLinux('pipes that other programs share stay blocking', async () => {
  const job = new Job();
  // O_NONBLOCK is 04000.
  const probe = (pid) =>
    `echo printed; for n in 0 1 2; do echo $(( $(sed -n 's/^flags:\\s*//p' /proc/${pid}/fdinfo/$n) & 04000 )); done >> flags`;
  job.write({ script: `echo said >&2; sleep 0.2; ${probe('$PPID')}` });
  expect(await job.run(`echo | ${CLI} run -- bash script`)).toSucceed();
  await job.action();
  expect(await job.run('. ./script', { input: '' })).toSucceed();
  expect(job.read('flags')).toBe('0\n'.repeat(6));
});

test('cred-setup redact ends when its output does, although its input stays open', async () => {
  const run = `mkfifo input; exec 3<> input; echo a >&3
    { cred-setup redact < input || true; } | { read -r; exec <&-; echo b >&3; }`;
  expect(await new Job().action({ run, timeout: '20s' })).toSucceed();
});

describe('a redirected stdout', () => {
  const LOOKALIKES = '::add-mask::name\nname ##[add-mask]x\n::stop-commands::a b\n::set-output name=a::b\n##';

  test.each(['true', ''])('gets data with no secret byte for byte (GITHUB_ACTIONS=%s)', async (value) => {
    const job = new Job({ env: { SOURCE: makeToken(), GITHUB_ACTIONS: value } });
    const data = Buffer.concat([seeded(3).bytes(200_000), Buffer.from(`\n${LOOKALIKES}`)]);
    job.write({ data });
    const step = await job.run(`${CLI} run ${WITH_SECRET} -- cat data > backup`);
    expect(readFileSync(`${job.workspace}/backup`).equals(data)).toBe(true);
    expect(step.stderr).not.toContain('warning');
  });

  test('is said to be changed, with a remedy that works', async () => {
    const job = new Job({ env: { SOURCE: makeToken() } });
    const step = await job.run(`${CLI} run ${WITH_SECRET} -- printenv API_KEY > masked
      ${CLI} run ${WITH_SECRET} --shell bash -- 'printenv API_KEY > whole'`);
    expect(step.stderr.match(/warning: Standard output held a secret.*\n.*--shell bash/g)).toHaveLength(1);
    expect([job.read('masked'), job.read('whole')]).toEqual(['***\n', `${job.env.SOURCE}\n`]);
  });
});

test('a set-output keeps a declared secret only where the runner knows it and reads the line', async () => {
  const job = new Job({ env: { SOURCE: makeToken() } });
  job.write({
    script:
      'echo "::set-output name=a::$API_KEY"; echo ::stop-commands::x; echo "::set-output name=b::$API_KEY"',
  });
  expect((await job.run(`${CLI} run ${WITH_SECRET} -- sh script`)).raw).not.toContain(job.env.SOURCE);
  const step = await job.action({ credentials: { secrets: { API_KEY: 'env:SOURCE' } }, run: 'sh script' });
  expect(step.outputs.a).toBe(job.env.SOURCE);
  expect(step.raw).toContain('name=b::***');
});

test('SIGUSR1 reaches the command, and starts no debugger', async () => {
  const job = new Job();
  const step = job.cli([
    'run',
    '--timeout',
    '20s',
    '--',
    'sh',
    '-c',
    `trap 'exit 7' USR1; echo ready; ${HOLD}`,
  ]);
  await step.waitFor('ready');
  step.kill('SIGUSR1');
  const { code, stderr } = await step;
  expect([code, /Debugger/.test(stderr)]).toEqual([7, false]);
});
