// The command line works away from this checkout.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { makeArchive, unpack } from '../support/archive.js';
import { PROJECT, temporaryFolder } from '../support/index.js';

const SCRIPT = 'echo "$GREETING" | cred-setup redact';
const CREDENTIALS = 'secrets: { GREETING: "env:SOURCE" }';
const SOURCE = 'Zk3vQ8mB1xT6wR9p';

const run = (program, args, cwd, env = process.env) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function packed() {
  const folder = temporaryFolder();
  run('npm', ['pack', '--pack-destination', folder], PROJECT);
  return join(folder, readdirSync(folder)[0]);
}

function gitUrl() {
  const folder = temporaryFolder();
  const env = { PATH: process.env.PATH, HOME: temporaryFolder() };
  for (const name of ['package.json', 'package-lock.json', 'dist'])
    cpSync(join(PROJECT, name), join(folder, name), { recursive: true });
  run('git', ['init'], folder, env);
  run('git', ['add', '.'], folder, env);
  run(
    'git',
    ['-c', 'user.name=CI', '-c', 'user.email=ci@example.com', 'commit', '-m', 'Release'],
    folder,
    env,
  );
  return `git+file://${folder}`;
}

test.each([
  ['npm pack', packed],
  ['a git URL', gitUrl],
  ["the repository's archive", makeArchive],
  ['that archive, unpacked', () => unpack(makeArchive(), temporaryFolder())],
])('the command line installs from %s', (_, source) => {
  const prefix = temporaryFolder();
  run('npm', ['install', '--global', '--prefer-offline', '--prefix', prefix, source()], prefix);
  const env = { PATH: process.env.PATH, HOME: prefix, SOURCE };
  expect(
    run(
      join(prefix, 'bin/cred-setup'),
      ['run', '--credentials', CREDENTIALS, '--', 'sh', '-c', SCRIPT],
      prefix,
      env,
    ),
  ).toBe('***\n');
});
