// The broker's side of a later step whose output passes through it.
import { atMost } from '../base/deadline.js';
import type { Channel } from '../broker/channel.js';
import { relayOutput } from '../command/output.js';
import type { JobSetup, StepPipes, StepProcess } from '../contracts/calls.js';
import type { Environment } from '../environment/environment.js';
import type { Pipes } from '../os/child.js';
import { makePipes } from '../os/pipes.js';
import { treeOf } from '../os/process-group.js';
import { isRunning, killGroup, markOf, sendSignal, waitUntil, type ProcessMark } from '../os/processes.js';
import type { Destinations } from '../os/streams.js';
import type { JobReporter } from './job-reporter.js';
import { canFindSteps } from './running-steps.js';

const FRESHEN_PATIENCE_MS = 5000;

export class LaterSteps {
  readonly #scripts = new Map<Channel, ProcessMark>();
  readonly #finishers = new Map<Channel, () => Promise<void>>();

  constructor(
    private readonly environment: Environment,
    private readonly reporter: JobReporter,
    private readonly setup: JobSetup,
  ) {}

  async begin(
    step: Channel,
    { stdout, areShared, pipes: own }: Destinations & { pipes: StepPipes },
  ): Promise<Pipes> {
    const pipes = await makePipes(this.setup.layout.root, areShared);
    const attached = this.reporter.attach(step, own);
    const finishOutput = relayOutput(pipes, attached.log, stdout);
    this.#finishers.set(step, async () => {
      await Promise.all([finishOutput(), atMost(FRESHEN_PATIENCE_MS, this.#freshen())]);
      await attached.detach();
    });
    step.closed.then(() => this.end(step)).catch(() => undefined);
    await this.reporter.masksDelivered();
    void this.#freshen(); // Beside the script, so that a short one seldom waits at its end.
    return pipes;
  }

  /** SIGKILL is the one signal that a step cannot pass on to its script. */
  watch(step: Channel, { pid, leadsGroup }: StepProcess): void {
    const script = markOf(pid);
    this.#scripts.set(step, script);
    void step.closed.then(async () => {
      this.#scripts.delete(step);
      if (leadsGroup) await killGroup(script);
      else if (isRunning(script)) sendSignal(pid, 'SIGKILL');
    });
  }

  /** In a container no cancel reaches a step, so its script may still be running when post comes. */
  async interrupt(graceMs: number): Promise<void> {
    const trees = [...this.#scripts.values()].filter(isRunning).map(({ pid }) => treeOf(pid));
    for (const tree of trees) tree.signal('SIGINT');
    await waitUntil(() => !trees.some((tree) => tree.anyRunning()), graceMs);
    for (const tree of trees) tree.signal('SIGKILL');
  }

  async end(step: Channel): Promise<void> {
    const finish = this.#finishers.get(step);
    this.#finishers.delete(step);
    await finish?.();
  }

  /** Where other steps cannot renew, as on macOS, this one is the last chance for what they will need. */
  async #freshen(): Promise<void> {
    if (!canFindSteps(this.setup)) await Promise.all(this.environment.leases.map((lease) => lease.freshen()));
  }
}
