// What GitHub would serve of this checkout, as a runner and npm download it.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { temporaryFolder } from './lifetime.js';
import { PROJECT } from './machine.js';

/** The path of the .tar.gz. It is made from the files as they are now, whether committed or not. */
export function makeArchive() {
  const folder = temporaryFolder();
  const env = { PATH: process.env.PATH, HOME: folder, GIT_DIR: folder, GIT_WORK_TREE: PROJECT };
  const git = (...args) => execFileSync('git', args, { cwd: PROJECT, env, encoding: 'utf8', stdio: 'pipe' });
  git('init');
  git('add', '.');
  const archive = join(folder, 'cred-setup.tar.gz');
  git('archive', '--prefix=cred-setup/', '-o', archive, git('write-tree').trim());
  return archive;
}

export function unpack(archive, folder) {
  execFileSync('tar', ['-xzf', archive, '--strip-components=1', '-C', folder]);
  return folder;
}
