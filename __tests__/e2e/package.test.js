// The action works away from this checkout.
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { makeArchive, unpack } from '../support/archive.js';
import { Job, PROJECT, temporaryFolder } from '../support/index.js';

const SCRIPT = 'echo "$GREETING" | cred-setup redact';
const CREDENTIALS = 'secrets: { GREETING: "env:SOURCE" }';
const SOURCE = 'Zk3vQ8mB1xT6wR9p';

test('the action runs from its archive, of at most 450 kB, in a path with spaces and quotes', async () => {
  const archive = makeArchive();
  expect(statSync(archive).size).toBeLessThanOrEqual(450_000);
  const job = new Job({ env: { SOURCE } });
  const action = join(temporaryFolder(), `it's "my" $action`);
  mkdirSync(action);
  unpack(archive, action);
  expect((await job.uses(action, { credentials: CREDENTIALS, run: SCRIPT })).stdout).toContain('***');
  expect(await job.uses(action, { credentials: CREDENTIALS })).toSucceed();
  expect((await job.run(SCRIPT)).stdout).toBe('***\n');
  await job.end();
  expect(job.leftovers()).toEqual([]);
});

describe('the bundle', () => {
  const engine = join(PROJECT, 'dist/engine');
  const names = readdirSync(engine, { recursive: true });
  const scripts = names.filter((name) => name.endsWith('.js'));
  const text = scripts.map((name) => readFileSync(join(engine, name), 'utf8')).join('');

  test('holds each module once, in files with names', () => {
    const modules = text.match(/^(\/\*\*\*\/ ".*":|;\/\/ CONCATENATED MODULE: \..*)$/gm);
    expect(modules.length).toBeGreaterThan(300);
    expect(modules.filter((module, index) => modules.indexOf(module) < index)).toEqual([]);
    expect(scripts.filter((name) => !/^[a-z]/.test(name))).toEqual([]);
  });

  test('has the licence of each package beside it', () => {
    const packages = scripts.filter((name) => name.startsWith('packages/'));
    expect(packages).toContain('packages/yaml.js');
    expect(packages.filter((name) => !names.includes(name.replace(/js$/, 'license.txt')))).toEqual([]);
  });

  test('holds neither undici nor a cloud SDK', () => {
    expect(text.match(/node_modules\/(undici|@aws-sdk|@azure|google-auth-library)\//)).toBeNull();
  });
});

test('a run that makes no request loads neither HTTP nor TLS', async () => {
  const job = new Job({ env: { SOURCE, INPUT_CREDENTIALS: CREDENTIALS, INPUT_RUN: 'true' } });
  job.write({
    'main.cjs': `process.on('exit', () => require('fs').writeFileSync('loaded', process.moduleLoadList.join('\\n')));
      require(${JSON.stringify(join(PROJECT, 'dist/main/index.js'))});`,
  });
  expect(await job.run(`exec "${job.node}" main.cjs`)).toSucceed();
  const loaded = job.read('loaded').match(/(?<=^NativeModule )(net|https?|tls|assert)$/gm);
  expect(loaded).toEqual(['net']);
});

test("the YAML library's debugging variables do not make it print the declaration", async () => {
  const job = new Job({ env: { SOURCE, LOG_TOKENS: '1', LOG_STREAM: '1' } });
  const step = await job.action({ credentials: `${CREDENTIALS} # pasted-words`, run: 'true' });
  expect(step).toSucceed();
  expect(step.raw).not.toContain('pasted-words');
});
