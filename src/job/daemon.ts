// The detached process that is a job's broker. All that it knows comes through the pipe on descriptor 3.
import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Channel, type ChannelHandlers } from '../broker/channel.js';
import type { JobSetup } from '../contracts/calls.js';
import type { Plan } from '../contracts/plan.js';
import { WATCH_EVERY_MS } from '../environment/environment.js';
import { ownerOf } from '../environment/layout.js';
import { UndoRecord } from '../lifecycle/undo.js';
import { Cancellation } from '../os/cancellation.js';
import { isRunning } from '../os/processes.js';
import { makePlan } from '../plan/make-plan.js';
import { Job } from './job.js';

/** Resolves when the job has died without its post step, which otherwise ends this process. */
export async function serveJob(): Promise<number> {
  let planning: Promise<Plan>;
  let setup: JobSetup | undefined;
  let job: Job | undefined;
  // The first step makes these calls in this order.
  const handlers: ChannelHandlers = {
    plan: async (request) => {
      await (planning = makePlan(request));
    },
    init: (given) => void (setup = given),
    add: async (addition, step) => {
      const plan = await planning;
      job = new Job(setup as JobSetup, plan);
      return job.add(addition, plan, step);
    },
  };
  const firstStep = new Channel(new Socket({ fd: 3 }), () => handlers);
  const signalled = new Cancellation().requested();
  // What has been set up goes on serving, and the next step shows the error.
  process.on('uncaughtException', (error) => (job ? job.reportCrash(error) : firstStep.close()));
  await firstStep.closed;
  job?.prepareForSteps();
  if (job && setup) await watchOver(job, setup, signalled);
  await job?.environment.close();
  // The runner may have emptied its temporary folder already, and given our path to the next job.
  const layout = setup?.layout;
  const folders = layout && {
    sockets: layout.sockets,
    root: ownerOf(layout.root) === layout.sockets ? layout.root : layout.sockets,
  };
  await new UndoRecord(undefined, { folders }).carryOut();
  return 0;
}

/** Until the job is over. While its owner lives a signal does not count: it is a step's `pkill node`, or the like. */
async function watchOver(job: Job, { owner }: JobSetup, signalled: Promise<unknown>): Promise<void> {
  let isSignalled = false;
  void signalled.then(() => (isSignalled = true));
  const isOver = (): boolean => (owner ? !isRunning(owner) : isSignalled);
  while (!isOver()) {
    await job.environment.restoreIfDeleted();
    await sleep(WATCH_EVERY_MS);
  }
}
