// Finds the job's running steps, and the streams through which the runner reads them. Linux only.
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { JobSetup } from '../contracts/calls.js';
import { descriptorsOf, type Descriptor } from '../os/descriptors.js';
import { listProcesses, type ProcessInfo } from '../os/process-table.js';
import { withDescendants } from '../os/processes.js';
import { cliPath } from '../os/scripts.js';

/** stdout, stderr, and the numbers from 10 at which a shell keeps them during a redirection. */
const STANDARD_OR_SAVED = /\/(?:1|2|1\d)$/;
/** In either of the runner's syntaxes, or as the name that a program gives to the toolkit's `issueCommand`. */
const STOP_COMMANDS = /(?:::|##\[|['"`])stop-commands/i;
const LARGEST_SCRIPT = 2 ** 26;

export interface RunningStep {
  /** Differs for every step, although terminals and pids are used again. */
  id: string;
  streams: Descriptor[];
  /** Whether the step's process is one of our own, which talks to the broker itself. */
  isOurs: boolean;
  /** A guess from the text of its script. What the step has really printed cannot be seen from outside. */
  mayStopCommands(): boolean;
}

export function canFindSteps({ owner }: JobSetup): boolean {
  return process.platform === 'linux' && (!owner || descriptorsOf(owner.pid) !== undefined);
}

/** A step is a child of the runner. In a container it has no parent, like the container's first process. */
export function runningSteps(setup: JobSetup): RunningStep[] {
  if (!canFindSteps(setup)) return [];
  const { owner, layout } = setup;
  const all = listProcesses();
  const candidates = all.filter(({ pid, parent }) => parent === (owner?.pid ?? 0) && pid !== 1);
  return candidates.flatMap((step) => {
    const pids = withDescendants(step.pid, all).map(({ pid }) => pid);
    // act is the parent of other jobs' steps too.
    const isThisJob = pids.some((pid) =>
      wordsOf(pid, 'environ').includes(`CRED_SETUP_SOCKETS=${layout.sockets}`),
    );
    if (!isThisJob) return [];
    // Under `deploy > file`, sh has moved the runner's pipe to another number. Under `exec > >(tee file)`, tee has it.
    const held = pids.map(descriptorsOf);
    const isRunners = owner ? readBy(owner.pid) : held.includes(undefined) ? () => false : readOutside(all);
    const streams = held
      .flatMap((descriptors) => descriptors ?? [])
      .filter((it) => it.writes && (it.isPipe ? isRunners(it) : isOwnTerminal(step, it)));
    return {
      id: `${step.pid}@${step.started}`,
      streams: streams.filter(({ id }, index) => streams.findIndex((it) => it.id === id) === index),
      isOurs: wordsOf(step.pid, 'cmdline')[1]?.startsWith(`${resolve(cliPath(), '../..')}/`) ?? false,
      mayStopCommands: () => pids.some(namesStopCommands),
    };
  });
}

/** A step also inherits pipes that the runner writes to, such as the one to its own parent. Those are no log. */
function readBy(runner: number): (pipe: Descriptor) => boolean {
  const held = descriptorsOf(runner) ?? [];
  return (pipe) => {
    const ends = held.filter(({ id }) => id === pipe.id);
    return ends.length > 0 && !ends.some(({ writes }) => writes);
  };
}

/**
 * From a container the runner cannot be seen. A pipe of the script's has its reader inside. One that was inherited
 * from outside for another purpose has a number of its own, or has come down to the broker too.
 */
function readOutside(all: ProcessInfo[]): (pipe: Descriptor) => boolean {
  const readers = all.flatMap(({ pid }) => descriptorsOf(pid) ?? []).filter(({ reads }) => reads);
  const others = [...readers, ...(descriptorsOf(process.pid) ?? [])];
  return (pipe) => STANDARD_OR_SAVED.test(pipe.path) && !others.some(({ id }) => id === pipe.id);
}

/** act makes a session and a terminal for each step. */
function isOwnTerminal({ pid, session, terminal }: ProcessInfo, { device }: Descriptor): boolean {
  return session === pid && device !== 0 && device === terminal;
}

function namesStopCommands(pid: number): boolean {
  const [, ...args] = wordsOf(pid, 'cmdline');
  return args.some((word) => STOP_COMMANDS.test(`${word} ${scriptText(pid, word)}`));
}

function scriptText(pid: number, word: string): string {
  const path = resolve(`/proc/${pid}/cwd`, word);
  // Our own code names the command without ever being its cause.
  if (path.startsWith(`${resolve(cliPath(), '../..')}/`)) return '';
  try {
    const file = statSync(path);
    return file.isFile() && file.size <= LARGEST_SCRIPT ? readFileSync(path, 'latin1') : '';
  } catch {
    return '';
  }
}

function wordsOf(pid: number, file: 'cmdline' | 'environ'): string[] {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8').split('\0');
  } catch {
    return [];
  }
}
