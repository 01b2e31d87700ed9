import { Job, said, temporaryFolder } from '../../support/index.js';
import { copyAction } from '../../support/machine.js';

const run = (inputs) => new Job().action(inputs);

describe('ok-codes', () => {
  test("hold for a script that removes the action's own folder", async () => {
    const job = new Job();
    job.actionPath = copyAction(temporaryFolder());
    expect(
      await job.action({ run: `rm -r '${job.actionPath}/dist'; exit 2`, 'ok-codes': '0,2' }),
    ).toSucceed();
  });

  test.each([
    [0, undefined, true],
    [2, undefined, false],
    [2, '', false],
    [2, '0, 2', true],
    [1, '0, 2', false],
    [3, '0-3', true],
    [4, '0-3', false],
    [2, ' 0\r\n2\r\n', true],
    [0, '1', false],
    [255, '255', true],
    [130, '130', true],
  ])('exit %d with ok-codes %j succeeds: %s', async (code, okCodes, succeeds) => {
    const step = await run({ run: `exit ${code}`, 'ok-codes': okCodes });
    expect(step.code === 0).toBe(succeeds);
    expect(step.outputs['exit-code']).toBe(String(code));
    expect(said(step, 'error')).toMatch(succeeds ? /^$/ : new RegExp(`code ${code}\\b`));
  });

  test('a death by signal never counts, and gives 128+n', async () => {
    const step = await run({ run: 'kill -TERM $$', 'ok-codes': '0-255' });
    expect(step).not.toSucceed();
    expect(step.outputs['exit-code']).toBe('143');
    expect(said(step, 'error')).toContain('SIGTERM');
  });

  test.each([
    'bash',
    'sh',
    'bash -e {0}',
    '/usr/bin/env bash -e {0}',
    'env -S "bash -e" {0}',
    'bash -c ". {0}"',
  ])('a syntax error never counts, though %s exits 2', async (shell) => {
    const step = await run({ run: 'echo start\nif true; then', shell, 'ok-codes': '0-2' });
    expect(step).not.toSucceed();
    expect(said(step, 'error')).toMatch(/syntax/i);
  });

  test.each(['/usr/bin/env bash -eo pipefail {0}', 'env A=b nice sh {0}'])(
    'nor under %s with stderr silenced',
    async (shell) => {
      const step = await run({ run: 'exec 2>/dev/null\nif true; then', shell, 'ok-codes': '0, 2' });
      expect(said(step, 'error')).toMatch(/syntax/);
    },
  );

  test.each([
    ['bash', '. ./lib.sh', 'if true; then\n'],
    ['bash', 'trap "echo tidying >&2" EXIT; source lib.sh', 'fi\n'],
    ['bash', 'eval "$(cat lib.sh)"', 'echo "open\n'],
    ['bash', 'bash lib.sh', 'x=$(fi)\n'],
    ['sh', '. ./lib.sh', 'fi\n'],
  ])('nor one in another file: %s, %s', async (shell, script, text) => {
    const job = new Job();
    job.write({ 'lib.sh': text });
    const step = await job.action({ run: script, shell, 'ok-codes': '0-2' });
    expect(step).not.toSucceed();
    expect(said(step, 'error')).toMatch(/syntax/);
  });

  test('nor on the command line', async () => {
    const step = await new Job().cli(['run', '--ok-codes', '0,2', '--', 'bash', '-c', 'fi']);
    expect(step.code).toBe(2);
  });

  test.each([
    ['/usr/bin/env bash -e {0}', 'echo "query.sql: syntax error near FROM" >&2; exit 2'],
    ['bash -c "node {0}"', 'process.exit(2)'],
    ['bash -c \'node "$0"\' {0}', 'process.exit(2)'],
  ])('under %s, a sound script that exits 2 passes', async (shell, script) => {
    expect(await run({ run: script, shell, 'ok-codes': '0, 2' })).toSucceed();
  });

  test('a script that turns on extglob is no syntax error', async () => {
    const script = 'shopt -s extglob\ncase a in @(a|b)) exit 2 ;; esac';
    expect(await run({ run: script, 'ok-codes': '0, 2' })).toSucceed();
  });

  test('a missing program gives 127', async () => {
    const step = await run({ run: 'no-such-program' });
    expect(step).not.toSucceed();
    expect(step.outputs['exit-code']).toBe('127');
  });
});

describe('shell', () => {
  test.each([
    ['stops at the first failure', undefined, 'false\necho reached', '1'],
    ['has pipefail', undefined, '(exit 3) | cat\necho reached', '3'],
    ['sh stops at the first failure', 'sh', 'false\necho reached', '1'],
  ])('%s', async (_, shell, script, code) => {
    const step = await run({ run: script, shell });
    expect(step.outputs['exit-code']).toBe(code);
    expect(step.stdout).not.toMatch(/^reached/m);
  });

  test('a template gets no flags of ours', async () => {
    expect((await run({ run: 'false\necho reached', shell: 'bash {0}' })).stdout).toMatch(/^reached/m);
  });

  test('a template may name any program, and quote its words', async () => {
    const shell = 'node --title "two words" {0}';
    expect((await run({ run: 'console.log(process.title)', shell })).stdout).toMatch(/^two words/m);
  });

  test('python is the one on PATH', async () => {
    const job = new Job();
    job.write({ 'bin/python': '#!/bin/sh\necho "python got $(cat "$1")"' });
    job.path.push(`${job.workspace}/bin`);
    expect((await job.action({ run: 'print(1)', shell: 'python' })).stdout).toContain('python got print(1)');
  });

  test('a script saved with CRLF runs', async () => {
    expect((await run({ run: 'if true; then\r\n  echo fine\r\nfi\r\n' })).stdout).toMatch(/^fine$/m);
  });

  test.each([
    ['no-such-shell {0}', /no-such-shell.*PATH/],
    ['perl', /\{0\}/],
  ])('%s is refused', async (shell, message) => {
    const step = await run({ run: 'true', shell });
    expect(step).not.toSucceed();
    expect(said(step, 'error')).toMatch(message);
  });
});

test('working-directory is relative to the workspace', async () => {
  const job = new Job();
  job.write({ 'a folder/file': 'found\n' });
  expect((await job.action({ run: 'cat file', 'working-directory': 'a folder' })).stdout).toMatch(/^found$/m);
});
