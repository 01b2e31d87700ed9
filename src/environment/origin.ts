// Tells the machine's variables from the workflow's. A runner starts each step with its own variables, overlaid
// with the workflow's. So a variable is the machine's if the runner's process has it too, with the same value.
import type { Env } from '../base/env.js';
import { unsetValue } from '../contracts/variable-kinds.js';
import { callerPid } from '../os/node-settings.js';
import { findProcess, startedWith, type HasVariable } from '../os/process-table.js';
import { readTogether } from './git/config-variables.js';

export function isOnRunner(env: Env): boolean {
  return env.GITHUB_ACTIONS === 'true' && Boolean(env.GITHUB_ENV);
}

/** The names of the machine's among `env`. `given` is `env` with an outer environment's changes still in it. */
export function machineNames(env: Env, given = env): string[] {
  // A person's shell, or another CI, which gives every job all of the project's secrets.
  if (!isOnRunner(env)) return Object.keys(env);
  const runnerHas = runnerVariables(env);
  if (!runnerHas) return [];
  const isBlankedByJobMode = (name: string): boolean =>
    runnerHas(name) && env[name] === unsetValue(name, given.HOME ?? '');
  const isMachines = (name: string): boolean =>
    [env, given].some((some) => runnerHas(name, some[name] ?? '')) || isBlankedByJobMode(name);
  return Object.keys(env).filter((name) => readTogether(name, env).every(isMachines));
}

/**
 * The runner is our nearest ancestor that is not part of this step, as a script or a `sudo` is.
 * GITHUB_PATH tells the step, because our own command has another GITHUB_ENV.
 * Undefined if it is out of sight: outside our container, or another user's.
 */
function runnerVariables({ GITHUB_PATH }: Env): HasVariable | undefined {
  for (let pid = callerPid; pid > 0; pid = findProcess(pid)?.parent ?? 0) {
    const has = startedWith(pid);
    // A restarted node of ours gets the step's variables through a pipe.
    if (has && !has('GITHUB_PATH', GITHUB_PATH) && !has('CRED_SETUP_RESTARTED')) return has;
  }
  return undefined;
}
