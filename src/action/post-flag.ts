// The runner starts our post step only if this flag is in the job's env (see `post-if` in action.yml).
// Each use adds and removes a line of its own. None ever sets it to false, which would cancel another's post step.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';

const FLAG = 'CRED_SETUP_POST=true\n';

/** `file` is this step's GITHUB_ENV. */
export function setPostFlag(file: string, isWanted: boolean): void {
  if (isWanted) appendFileSync(file, FLAG);
  else if (existsSync(file)) writeFileSync(file, readFileSync(file, 'latin1').replace(FLAG, ''), 'latin1');
}
