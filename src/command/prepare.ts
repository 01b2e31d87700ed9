import type { exec as execute } from '@actions/exec';
import { writeFileSync } from 'node:fs';
import { atMost } from '../base/deadline.js';
import type { Env } from '../base/env.js';
import type { Plan } from '../contracts/plan.js';
import { findProgram } from '../os/programs.js';
import { chooseShell, fillIn, scriptPath } from './shell.js';
import { LastWords, syntaxCheck } from './syntax.js';
import type { Outcome } from './verdict.js';

const CHECK_MS = 30_000;

export interface PreparedCommand {
  argv: string[];
  /** To be given all that the command writes to stderr. */
  watchStderr: (bytes: Buffer) => void;
  /** Keeps a syntax error from passing as one of `ok-codes`. */
  noteSyntaxError(outcome: Outcome): Promise<Outcome>;
}

export function prepareCommand(plan: Plan, folder: string, env: Env): PreparedCommand {
  const { argv, check } = commandLines(plan, folder, env);
  const lastWords = new LastWords();
  // Loaded now, since the script may remove the action's own folder, as by checking out another branch.
  const toolkit = [...plan.settings.okCodes].some((code) => code !== 0) ? import('@actions/exec') : undefined;
  return {
    argv,
    watchStderr: (bytes) => lastWords.add(bytes),
    async noteSyntaxError(outcome) {
      const { ending, code } = outcome;
      if (!toolkit || ending !== 'exit' || code === 0 || !plan.settings.okCodes.has(code)) return outcome;
      const hasOne = lastWords.reportSyntaxError || (await fails((await toolkit).exec, env, check));
      return hasOne ? { ...outcome, ending: 'syntax-error' } : outcome;
    },
  };
}

function commandLines(
  { command = { argv: [] }, settings }: Plan,
  folder: string,
  env: Env,
): { argv: string[]; check?: string[] } {
  if ('argv' in command) return command;
  const shell = chooseShell(settings.shell, env);
  const path = scriptPath(folder, shell);
  writeFileSync(path, command.script, { flag: 'wx', mode: 0o700 });
  return { argv: fillIn(shell, path), check: syntaxCheck(shell, path) };
}

async function fails(exec: typeof execute, env: Env, [program, ...args]: string[] = []): Promise<boolean> {
  // A template may name an interpreter that only its wrapper can find, as in a container.
  const path = program && findProgram(program, env);
  if (!path) return false;
  const options = { env: env as Record<string, string>, silent: true, ignoreReturnCode: true };
  // `exec` splits its first argument into words. A check that does not end has not passed.
  return (await atMost(CHECK_MS, exec(`"${path.replaceAll('"', '\\"')}"`, args, options))) !== 0;
}
