// This process's stdout and stderr. Output that could not be written is a failure, as it is for cat.
import { constants, fstatSync, openSync, write, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { Writable } from 'node:stream';
import { isatty } from 'node:tty';
import { codeOf, messageOf, orUndefined } from '../base/failure.js';

export type StreamName = 'stdout' | 'stderr';

/** Where stdout and stderr lead. */
export interface Destinations {
  stdout: 'terminal' | 'pipe' | 'file';
  /** Both lead to the same place, as after `2>&1`. */
  areShared: boolean;
}

/** What a shell reports for a program that wrote to a closed pipe. */
export const SIGPIPE_CODE = 141;

const DESCRIPTORS = { stdout: 1, stderr: 2 };
const RETRY_MS = 2;

const streams: Partial<Record<StreamName, Writable>> = {};
let backgroundWrites = 0;
const failures = new Map<StreamName, Error>();

export function destinations(): Destinations {
  const [out, err] = [fstatSync(1, { bigint: true }), fstatSync(2, { bigint: true })];
  return { stdout: kindOf(1), areShared: out.ino !== 0n && out.ino === err.ino && out.dev === err.dev };
}

function kindOf(fd: number): Destinations['stdout'] {
  const target = fstatSync(fd);
  if (target.isFIFO() || target.isSocket()) return 'pipe';
  return isatty(fd) ? 'terminal' : 'file';
}

/**
 * Call first in each entry point. node's own streams make a pipe non-blocking for every program that shares it,
 * which then fails with EAGAIN. A mere mention of `process.stderr` does that, and node's own code has several.
 */
export function replaceStandardStreams(): void {
  for (const name of ['stdout', 'stderr'] as const) {
    if (!isatty(DESCRIPTORS[name])) Object.defineProperty(process, name, { get: () => standardStream(name) });
  }
}

/** The stream, set up so that a failed write is recorded, and neither crashes us nor goes unnoticed. */
export function standardStream(name: StreamName): Writable {
  // One destination gets one queue, which keeps the order.
  return (streams[name] ??=
    name === 'stderr' && destinations().areShared
      ? standardStream('stdout')
      : open(name).on('error', (error: Error) => failures.set(name, failures.get(name) ?? error)));
}

function open(name: StreamName): Writable {
  const fd = DESCRIPTORS[name];
  const kind = kindOf(fd);
  if (kind === 'terminal') return process[name];
  if (kind === 'file') return fileWriter(fd);
  // Linux can open a pipe anew, with flags that are ours alone. It cannot open a socket or another user's pipe.
  const own = orUndefined(() => openSync(`/proc/self/fd/${fd}`, constants.O_WRONLY | constants.O_NONBLOCK));
  if (own !== undefined) return new Socket({ fd: own, readable: false });
  return new Writable({ write: (chunk: Buffer, _, done) => writeInBackground(fd, chunk, done) });
}

// node's own writer takes a short write to a file for a whole one, and drops what is meant for a block device.
function fileWriter(fd: number): Writable {
  return new Writable({
    write(chunk: Buffer, _, done) {
      try {
        writeFileSync(fd, chunk);
      } catch (error) {
        done(error as Error);
        return;
      }
      done();
    },
  });
}

/** Blocks a thread of the pool, so that we go on serving credentials however slow the reader. */
function writeInBackground(fd: number, bytes: Buffer, done: (error?: Error) => void): void {
  if (bytes.length === 0) {
    done();
    return;
  }
  backgroundWrites++;
  write(fd, bytes, (error, written) => {
    backgroundWrites--;
    if (!error) writeInBackground(fd, bytes.subarray(written), done);
    // Another program has made the pipe non-blocking.
    else if (error.code === 'EAGAIN') setTimeout(writeInBackground, RETRY_MS, fd, bytes, done);
    else done(error);
  });
}

/** While this is true, node cannot exit: it waits for the thread that writes. */
export function isWriteBlocked(): boolean {
  return backgroundWrites > 0;
}

export function hasWriteFailed(): boolean {
  return failures.size > 0;
}

/** Says what could not be written. A reader that closed its pipe, as `head` does, wanted no more, and lost nothing. */
export function lostOutput(): string | undefined {
  const [name, error] = [...failures].find(([, it]) => !/^(EPIPE|ECONNRESET)$/.test(codeOf(it) ?? '')) ?? [];
  if (!name) return undefined;
  return `Standard ${name === 'stdout' ? 'output' : 'error'} could not be written, so it is incomplete: ${messageOf(error)}`;
}

/** Resolves once the bytes have left, so that it is safe to exit. */
export function print(output: string | Buffer, stream: Writable = process.stdout): Promise<void> {
  const watched = standardStream(stream === process.stdout ? 'stdout' : 'stderr');
  return new Promise((resolve, reject) =>
    watched.write(output, (error) => (error ? reject(error) : resolve())),
  );
}

/** Resolves once all that was written to these streams has left, or never will. */
export function flush(streams: Writable[]): Promise<unknown> {
  return Promise.all(streams.map((stream) => new Promise((resolve) => stream.write('', resolve))));
}
