// The command gets a GITHUB_ENV file of its own. The runner's holds the flag that asks for our post step,
// which `echo A=1 > "$GITHUB_ENV"` would erase.
import { readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { orUndefined } from '../base/failure.js';
import { appendTo } from '../log/runner-files.js';

/**
 * Changes `env`. The result passes on what the command has exported so far. Call it now and then too: after a
 * cancel in a container, or a kill, the runner reads its file without waiting for us.
 */
export function divertExports(env: Record<string, string>, folder: string): () => void {
  const runners = env.GITHUB_ENV;
  if (!runners) return () => undefined;
  const own = (env.GITHUB_ENV = join(folder, 'github-env'));
  writeFileSync(own, '', { mode: 0o600 });
  const ours = orUndefined(() => statSync(runners).size) ?? 0;
  let passedOn: Buffer = Buffer.alloc(0);
  return () => {
    const exported = orUndefined(() => readFileSync(own)) ?? passedOn;
    if (exported.equals(passedOn)) return;
    const kept = exported.subarray(0, passedOn.length).equals(passedOn) ? passedOn.length : 0;
    appendTo('GITHUB_ENV', () => {
      truncateSync(runners, ours + kept);
      writeFileSync(runners, exported.subarray(kept), { flag: 'a' });
    });
    passedOn = exported;
  };
}
