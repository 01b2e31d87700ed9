// A job's environment, as the detached broker holds it between steps.
import { runnerKind } from '../base/env.js';
import { Failure, messageOf } from '../base/failure.js';
import type { Channel, ChannelHandlers } from '../broker/channel.js';
import type { Added, Addition, JobSetup } from '../contracts/calls.js';
import type { Plan } from '../contracts/plan.js';
import type { BuiltIn, Entry } from '../contracts/source.js';
import { BUILT_INS } from '../environment/built-ins.js';
import { howToSwitch } from '../environment/choice.js';
import { Environment } from '../environment/environment.js';
import { keepMemoryFlat } from '../os/heap.js';
import { announcePlan } from '../plan/dry-run.js';
import { makePlan, repeatedNames } from '../plan/make-plan.js';
import { jobMark } from './job-mark.js';
import { JobReporter } from './job-reporter.js';
import { defaultAwsProfile, JobVariables, noMachineIdentity } from './job-variables.js';
import { LaterSteps } from './later-steps.js';
import { stepHook } from './step-hook.js';

export class Job {
  readonly #reporter: JobReporter;
  readonly environment: Environment;
  readonly #variables: JobVariables;
  readonly #steps: LaterSteps;
  /** By the id of each use, the first use first. */
  readonly #plans = new Map<string, Plan>();

  readonly #calls: ChannelHandlers = {
    add: async (addition, step) => this.add(addition, await makePlan(addition.request, this.#entries), step),
    release: ({ id, graceMs }, step) => this.#reporter.during(step, () => this.#release(id, graceMs)),
    beginStep: (destinations, step) => this.#steps.begin(step, destinations),
    watchStep: (process, step) => this.#steps.watch(step, process),
    endStep: async ({ hasFailed }, step) => {
      await this.environment.restoreIfDeleted();
      await this.#steps.end(step);
      if (hasFailed) await this.#showHints(step);
    },
    commandVariables: async (caller) => {
      const variables = this.#variables.forWrappedShell(caller);
      await this.#reporter.masksDelivered();
      return variables;
    },
  };

  constructor(setup: JobSetup, first: Plan) {
    const { layout, stepParent } = setup;
    const mark: BuiltIn = { prepare: () => () => jobMark(layout.sockets, first.env) };
    const hook: BuiltIn = {
      prepare: () => (granted) => {
        const wanted = this.environment.plans.some(({ settings, dry }) => settings.redactSteps && !dry);
        return wanted ? stepHook(layout, stepParent, first.env.BASH_ENV, granted.scriptDefaults) : {};
      },
    };
    this.#reporter = new JobReporter(runnerKind(first.env), setup);
    this.environment = new Environment(
      first,
      layout,
      this.#reporter,
      [
        ...BUILT_INS,
        defaultAwsProfile(first),
        noMachineIdentity(() => this.environment.plans.some(({ dry }) => dry)),
        mark,
        hook,
      ],
      this.#calls,
    );
    this.#variables = new JobVariables(this.environment, this.#reporter, layout.home);
    this.#steps = new LaterSteps(this.environment, this.#reporter, setup);
  }

  add({ id, env }: Addition, declared: Plan, step: Channel): Promise<Added> {
    return this.#reporter.during(step, async () => {
      this.#requireNewNames(declared);
      announcePlan(declared, this.#reporter);
      const plan = declared.dry ? { ...declared, parts: [] } : declared;
      this.#plans.set(id, plan);
      await this.environment.add(plan);
      this.#reporter.hasLaterSteps = true;
      const changes = this.#variables.changesFor(plan, env);
      const outputs = this.environment.stepOutputs(plan);
      return { ...changes, outputs, granted: plan.dry ? [] : plan.entries, graceMs: plan.settings.grace };
    });
  }

  /** For when the first use has ended, so that it need not wait for this. */
  prepareForSteps(): void {
    this.#reporter.secrets.index();
    keepMemoryFlat();
  }

  reportCrash(error: unknown): void {
    this.#reporter.report(
      'error',
      `cred-setup's broker met an error of its own: ${messageOf(error)}\n  Please report it.`,
    );
  }

  async #showHints(step: Channel): Promise<void> {
    const { hints } = this.environment;
    if (hints.length === 0) return;
    const text = ['cred-setup: this step may have missed something.', ...hints].join('\n  ');
    await this.#reporter.during(step, () => this.#reporter.report('info', text));
  }

  get #entries(): Entry[] {
    return this.environment.plans.flatMap(({ entries }) => entries);
  }

  #requireNewNames(plan: Plan): void {
    const lasting = this.#entries.filter(({ isReplaceable }) => !isReplaceable);
    const repeated = repeatedNames([...lasting, ...plan.entries]);
    if (repeated.length === 0) return;
    const advice = ['A second use of cred-setup in a job adds to the first.', ...howToSwitch(plan.entries)];
    throw new Failure([...repeated, ...advice].join('\n  '));
  }

  async #release(id: string, graceMs: number | undefined): Promise<void> {
    const plan = this.#plans.get(id);
    const [firstId] = this.#plans.keys();
    if (graceMs !== undefined) await this.#steps.interrupt(graceMs);
    this.#plans.delete(id);
    if (id === firstId) await this.environment.release();
    else if (plan) await this.environment.remove(plan);
  }
}
