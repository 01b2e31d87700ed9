// Command mode, for the action and the command line alike: acquire, lay out, run, judge, clean up.
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, orUndefined, settleAll } from '../base/failure.js';
import { requireNoSecrets } from '../broker/scan.js';
import { divertExports } from '../command/exports.js';
import { relayOutput } from '../command/output.js';
import { prepareCommand } from '../command/prepare.js';
import { isHurried, runCommand, type Launch } from '../command/run.js';
import { judge, type Outcome } from '../command/verdict.js';
import type { Plan } from '../contracts/plan.js';
import type { StepOutput } from '../contracts/source.js';
import { BUILT_INS } from '../environment/built-ins.js';
import { CLEAN_UP_MS, Environment, WATCH_EVERY_MS } from '../environment/environment.js';
import { createLayout } from '../environment/layout.js';
import { Capture } from '../log/capture.js';
import type { LogReporter } from '../log/reporter.js';
import { Cancellation } from '../os/cancellation.js';
import { keepMemoryFlat } from '../os/heap.js';
import { makePipes } from '../os/pipes.js';
import { markOf } from '../os/processes.js';
import { destinations } from '../os/streams.js';
import type { UndoRecord } from './undo.js';

// After a cancel, these and the command's own grace must fit in the runner's 10 s.
const HURRIED_OUTPUT_MS = 400;
const HURRIED_CLEAN_UP_MS = 1200;

export interface Result {
  outcome: Outcome;
  /** Empty on success. */
  faults: string[];
  home: string;
  captured?: Capture;
  /** Whether stdout left otherwise than the command wrote it. */
  isStdoutChanged: boolean;
  outputs: StepOutput[];
}

export async function runSession(
  plan: Plan,
  reporter: LogReporter,
  undo: UndoRecord,
  setting: Launch['attachment'],
): Promise<Result> {
  const { settings } = plan;
  const cancellation = new Cancellation();
  undo.add({ main: markOf(process.pid), graceMs: settings.grace });
  const layout = createLayout(plan.env, (folders) => undo.add({ folders }), false);
  const environment = new Environment(plan, layout, reporter, BUILT_INS);
  let passOnExports = (): void => undefined;
  const watch = setInterval(() => {
    void environment.restoreIfDeleted();
    orUndefined(passOnExports); // The last call reports a failure.
  }, WATCH_EVERY_MS);
  try {
    const { stdout, areShared } = destinations();
    // The `stdout` output must hold stdout alone.
    const asOne = areShared && !settings.capture;
    const [, pipes] = await cancellation.guard(
      settleAll([environment.add(plan), makePipes(layout.root, asOne)]),
    );
    const env = environment.commandVariables(plan);
    if (setting === 'runner') passOnExports = divertExports(env, layout.root);
    const cwd = resolve(plan.cwd, settings.workingDirectory);
    const command = prepareCommand(plan, layout.root, env);
    await cancellation.guard(reporter.masksDelivered());

    keepMemoryFlat();
    const captured = settings.capture ? new Capture() : undefined;
    const finishOutput = relayOutput(pipes, reporter.log, stdout, {
      stdout: {
        tap: asOne ? command.watchStderr : captured?.add.bind(captured),
        isData: setting !== 'runner' && stdout === 'file' && !areShared,
        byShape: setting === 'runner' || stdout === 'terminal' || areShared,
      },
      stderr: { tap: command.watchStderr },
    });
    const onGroup: Launch['onGroup'] = (leader) => {
      undo.add({ groups: [leader] });
      reporter.secrets.index(); // Beside the command's own start.
    };
    const ended = await runCommand(
      { ...settings, argv: command.argv, env, cwd, pipes, attachment: setting, onGroup },
      cancellation,
    );
    const hurried = cancellation.requested().then(() => sleep(HURRIED_OUTPUT_MS, false));
    const isStdoutChanged = await Promise.race([finishOutput(), hurried]);
    await undo.killGroups();
    passOnExports();
    await environment.restoreIfDeleted();

    const outcome = await command.noteSyntaxError(ended);
    const patterns = outcome.ending === 'cancel' ? [] : settings.scan;
    const request = { patterns, cwd, home: layout.home };
    const leak = patterns.length > 0 && (await requireNoSecrets(reporter.secrets, request).catch(messageOf));
    const faults = [judge(outcome, settings, environment.hints), leak].filter(
      (fault) => typeof fault === 'string',
    );
    return {
      outcome,
      faults,
      home: layout.home,
      captured,
      isStdoutChanged,
      outputs: environment.stepOutputs(plan),
    };
  } finally {
    clearInterval(watch);
    await environment.close(isHurried(setting, cancellation.signal) ? HURRIED_CLEAN_UP_MS : CLEAN_UP_MS);
  }
}
