// The command gets a GITHUB_ENV file of its own. The runner's holds the flag that asks for our post step,
// which `echo A=1 > "$GITHUB_ENV"` would erase.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, messageOf, orUndefined } from '../base/failure.js';

/** Changes `env`. Call the result once the command has ended, to pass on what it exported. */
export function divertExports(env: Record<string, string>, folder: string): () => void {
  const runners = env.GITHUB_ENV;
  if (!runners) return () => undefined;
  const own = (env.GITHUB_ENV = join(folder, 'github-env'));
  writeFileSync(own, '', { mode: 0o600 });
  return () => {
    const exported = orUndefined(() => readFileSync(own));
    try {
      if (exported?.length) appendFileSync(runners, exported);
    } catch (error) {
      throw new Failure(`The runner's GITHUB_ENV file could not be written: ${messageOf(error)}`);
    }
  };
}
