import { isatty } from 'node:tty';
import { runnerKind, type Env } from '../base/env.js';
import { Failure } from '../base/failure.js';
import type { Request } from '../contracts/plan.js';
import { runToExit } from '../lifecycle/exit.js';
import { runSession } from '../lifecycle/session.js';
import { UndoRecord } from '../lifecycle/undo.js';
import { Log } from '../log/log.js';
import { LogReporter } from '../log/reporter.js';
import { callerEnv } from '../os/node-settings.js';
import { destinations, hasWriteFailed, SIGPIPE_CODE } from '../os/streams.js';
import { announcePlan } from '../plan/dry-run.js';
import { makePlan } from '../plan/make-plan.js';
import { help } from './help.js';
import { readRequest } from './options.js';

// As timeout(1) and env(1) have them.
const TIMED_OUT = 124;
const OUR_FAULT = 125;

const STDOUT_CHANGED =
  'Standard output held a secret, which was masked, so it differs from what the command wrote.\n' +
  `  To keep it whole, redirect inside the command: cred-setup run --shell bash -- 'COMMAND > FILE'`;

export function run(args: string[]): Promise<number> {
  const request = readRequest(args, callerEnv());
  if (!request) return help('--help', []);
  if (!request.argv)
    throw new Failure('No command was given. Write it as "cred-setup run -c FILE -- COMMAND".');
  return start(request);
}

export function check(args: string[]): Promise<number> {
  const request = readRequest(args, callerEnv());
  if (!request) return help('--help', []);
  if (!request.inputs['credentials-file'] && !request.inputs.credentials)
    throw new Failure('Write it as "cred-setup check -c FILE".');
  return start({ ...request, inputs: { ...request.inputs, 'dry-run': 'true' } });
}

function start(request: Request): Promise<number> {
  const reporter = terminalReporter(process.env);
  const undo = new UndoRecord();
  return runToExit(reporter, undo, OUR_FAULT, async () => {
    const plan = await makePlan(request);
    announcePlan(plan, reporter);
    if (plan.dry) return 0;
    const { outcome, faults, isStdoutChanged } = await runSession(
      plan,
      reporter,
      undo,
      [0, 1, 2].some(isatty) ? 'terminal' : 'pipeline',
    );
    const { stdout, areShared } = destinations();
    if (isStdoutChanged && stdout !== 'terminal' && !areShared) reporter.report('warning', STDOUT_CHANGED);
    // A shell says nothing of a command that stops because its reader has gone.
    const isCutOff = outcome.code === SIGPIPE_CODE && hasWriteFailed() && faults.length === 1;
    if (!isCutOff) for (const fault of faults) reporter.report('error', fault);
    if (faults.length === 0) return 0;
    return outcome.ending === 'timeout' ? TIMED_OUT : outcome.code || 1;
  });
}

export function terminalReporter(env: Env): LogReporter {
  // Inside a runner's step we still register nothing: either stream may be going to a file.
  const log = new Log({ runner: env.GITHUB_ACTIONS === 'true' ? runnerKind(env) : 'none', quiet: true });
  return new LogReporter(log, 'stderr', (level, text) => {
    if (level === 'debug' && env.RUNNER_DEBUG !== '1') return;
    process.stderr.write(`cred-setup: ${level === 'info' ? '' : `${level}: `}${text}\n`);
  });
}
