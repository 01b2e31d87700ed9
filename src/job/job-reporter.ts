// The reporter of a job's broker. It reaches the runner through a running step: words need one that is attached,
// and masks can go into the streams of any other.
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure, messageOf } from '../base/failure.js';
import type { SecretKind } from '../base/secret.js';
import type { Channel } from '../broker/channel.js';
import type { JobSetup, StepPipes } from '../contracts/calls.js';
import { Log, type Runner } from '../log/log.js';
import { LogReporter, tooShortToMask, type Level, type Reporter } from '../log/reporter.js';
import { hasUnmaskableLine } from '../log/runner-masks.js';
import { SecretSet } from '../masking/secret-set.js';
import { flush } from '../os/streams.js';
import { DirectMasks, type NewSecret } from './direct-masks.js';
import { canFindSteps } from './running-steps.js';
import { stepStream } from './step-stream.js';

const MOST_MESSAGES_KEPT = 20;
/** Between two steps there is none to tell, and a shell may be moving its descriptors just as we look. */
const ATTEMPTS = 10;
const PAUSE_MS = 100;
const NO_WAY_TO_MASK =
  "A new token or secret is needed, but the runner cannot be told to mask it: this step's log is out of reach.\n" +
  '  That is so on macOS, under another user than the runner, and once a script has closed both of its streams.\n' +
  '  Use a bash "run:" step for this, or one just before it, or set "unmasked-renewal: true".';

export interface Attached {
  log: Log;
  /** Waits for all that was written to reach the step's log. */
  detach(): Promise<void>;
}

export class JobReporter implements Reporter {
  readonly secrets = new SecretSet();
  /** False until the first use is set up. Before that no other step is this job's, so none is looked for. */
  hasLaterSteps = false;
  readonly #registered = new Set<string>();
  readonly #steps = new Set<LogReporter>();
  /** By value: the secrets that no attached step has registered yet, and those that one has. */
  readonly #untold = new Map<string, NewSecret & { name: string }>();
  readonly #told = new Set<string>();
  readonly #direct: DirectMasks;
  #unsaid: [Level, string][] = [];

  constructor(
    private readonly runner: Runner,
    private readonly setup: JobSetup,
  ) {
    this.#direct = new DirectMasks(setup, runner, this.#registered);
  }

  async during<T>(step: Channel, work: () => Promise<T> | T): Promise<T> {
    const attached = this.attach(step);
    try {
      return await work();
    } finally {
      await attached.detach();
    }
  }

  attach(step: Channel, pipes: StepPipes = {}): Attached {
    const [stdout, stderr] = [stepStream(step, 'stdout', pipes), stepStream(step, 'stderr', pipes)];
    const log = new Log({
      runner: this.runner,
      secrets: this.secrets,
      registered: this.#registered,
      stdout,
      stderr,
    });
    const reporter = new LogReporter(log, 'stdout', (level, text) =>
      stdout.write(`${asCommand(level, text)}\n`),
    );
    this.#steps.add(reporter);
    void step.closed.then(() => this.#steps.delete(reporter));
    for (const { name, value, isStored } of this.#untold.values()) {
      // act applies masks in order, so the one for a token's beginning would keep the whole from matching.
      if (this.runner === 'act' && !isStored) log.maskLines(value.toString());
      log.mask(name, value);
    }
    for (const [level, text] of this.#unsaid.splice(0)) reporter.report(level, text);
    const detach = async (): Promise<void> => {
      await this.#tellAttached();
      this.#steps.delete(reporter);
      await flush([stdout, stderr]);
      for (const stream of [stdout, stderr]) stream.destroy();
    };
    return { log, detach };
  }

  mask(name: string, value: Buffer, kind?: SecretKind): void {
    if (!this.secrets.add(name, value)) return this.report('warning', tooShortToMask(name));
    const key = value.toString('latin1');
    if (!this.#told.has(key) && !this.#untold.has(key))
      this.#untold.set(key, { name, value, isStored: kind === 'stored' });
    for (const { log } of this.#steps) log.mask(name, value);
  }

  /** The runner prints an exported variable in the header of every later step. Call this while a step is attached. */
  maskExported(name: string, value: string): void {
    for (const { log } of this.#steps) log.maskLines(value);
    if (!hasUnmaskableLine(value)) return;
    this.report(
      'warning',
      `${name} has a line too short to mask, which the runner will print in each later step's header. If that line is secret, declare the value under "files".`,
    );
  }

  async masksDelivered(): Promise<void> {
    for (let attempt = 1; !(await this.#tellRunningSteps({ mustBeObeyed: true })); attempt++) {
      if (attempt === ATTEMPTS || !canFindSteps(this.setup)) throw new Failure(NO_WAY_TO_MASK);
      await sleep(PAUSE_MS);
    }
  }

  async repeatMasks(): Promise<void> {
    if (this.#untold.size > 0) await this.#tellRunningSteps({ mustBeObeyed: false }).catch(() => undefined);
  }

  repeatLater(error: unknown): void {
    if (this.#steps.size === 0) this.report('warning', `An earlier step was refused. ${messageOf(error)}`);
  }

  report(level: Level, text: string): void {
    const [step] = this.#steps;
    if (step) step.report(level, text);
    else if (level !== 'debug' && !this.#unsaid.some(([, earlier]) => earlier === text))
      this.#unsaid = [...this.#unsaid.slice(1 - MOST_MESSAGES_KEPT), [level, text]];
  }

  /** Steps can run side by side, and the runner reads each at its own pace. So all of them are told. */
  async #tellRunningSteps({ mustBeObeyed }: { mustBeObeyed: boolean }): Promise<boolean> {
    const secrets = [...this.#untold.values()];
    if (!(await this.#tellAttached())) return this.#direct.tell(secrets, { skipOurs: false, mustBeObeyed });
    // A stored secret is registered whole by now, which is worth more than the risk of stopped commands.
    const tokens = secrets.filter(({ isStored }) => !isStored);
    if (tokens.length > 0 && this.hasLaterSteps)
      await this.#direct.tell(tokens, { skipOurs: true, mustBeObeyed: false });
    return true;
  }

  async #tellAttached(): Promise<boolean> {
    const keys = [...this.#untold.keys()];
    try {
      await Promise.any([...this.#steps].map((step) => step.masksDelivered()));
    } catch {
      return false;
    }
    for (const key of keys) {
      this.#untold.delete(key);
      this.#told.add(key);
    }
    return true;
  }
}

// @actions/core can write only to this process's own stdout.
function asCommand(level: Level, text: string): string {
  return level === 'info' ? text : `::${level}::${text.replaceAll('%', '%25').replaceAll('\n', '%0A')}`;
}
