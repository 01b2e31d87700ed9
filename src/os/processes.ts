import { setTimeout as sleep } from 'node:timers/promises';
import { steadyNow } from '../base/deadline.js';
import { orUndefined } from '../base/failure.js';
import { findProcess, listProcesses, type ProcessInfo } from './process-table.js';

export type ProcessMark = Pick<ProcessInfo, 'pid' | 'started'>;

export function markOf(pid: number): ProcessMark {
  return { pid, started: findProcess(pid)?.started ?? '' };
}

export function isRunning({ pid, started }: ProcessMark): boolean {
  return findProcess(pid)?.started === started;
}

/** A negative pid names a process group. False if there was nothing to signal. */
export function sendSignal(pid: number, signal: NodeJS.Signals | 0): boolean {
  return orUndefined(() => process.kill(pid, signal)) ?? false;
}

function isGroupRunning(leader: number): boolean {
  return sendSignal(-leader, 0) && listProcesses().some(({ group }) => group === leader);
}

/** Kills the group that `leader` led, unless its pid has since gone to another process. */
export async function killGroup(leader: ProcessMark): Promise<void> {
  if (findProcess(leader.pid) && !isRunning(leader)) return;
  if (sendSignal(-leader.pid, 'SIGKILL'))
    await waitUntil(() => !isRunning(leader) && !isGroupRunning(leader.pid), 1000);
}

export function withDescendants(pid: number, all: ProcessInfo[] = listProcesses()): ProcessMark[] {
  const children = all.filter(({ parent }) => parent === pid);
  return [markOf(pid), ...children.flatMap((child) => withDescendants(child.pid, all))];
}

export async function waitUntil(condition: () => boolean, limitMs = Infinity): Promise<void> {
  const deadline = steadyNow() + limitMs;
  for (let pause = 1; !condition() && steadyNow() < deadline; pause = Math.min(pause * 2, 50)) {
    await sleep(pause);
  }
}
