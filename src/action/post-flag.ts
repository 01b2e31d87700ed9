// The runner starts our post step only if this flag is in the job's env (see `post-if` in action.yml).
// Each use adds and removes a line of its own. None ever sets it to false, which would cancel another's post step.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';

const FLAG = 'CRED_SETUP_POST=true\n';

/** `file` is this step's GITHUB_ENV. */
export function addPostFlag(file: string): void {
  appendFileSync(file, FLAG);
}

export function removePostFlag(file: string): void {
  if (existsSync(file)) writeFileSync(file, readFileSync(file, 'latin1').replace(FLAG, ''), 'latin1');
}
