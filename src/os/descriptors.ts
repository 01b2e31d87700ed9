// Another process's pipes and terminals, as Linux shows them to the same user in /proc.
import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  promises,
  readdirSync,
  readlinkSync,
  statSync,
  type Stats,
} from 'node:fs';
import { codeOf } from '../base/failure.js';

export interface Descriptor {
  path: string;
  /** The same for both ends of a pipe, in whichever process. */
  id: string;

  isPipe: boolean;
  /** A terminal's number, as in ProcessInfo. */
  device: number;
  reads: boolean;
  writes: boolean;
}

/** All that another process needs to open a pipe. */
export type PipeAddress = Pick<Descriptor, 'path' | 'id'>;

export type WriteResult = 'written' | 'no reader' | 'changed';

/** PIPE_BUF: a pipe never mixes a write of up to this size with another. */
export const ATOMIC_BYTES = 4096;

const WRITE_ONLY = constants.O_WRONLY | constants.O_NOCTTY;
const idOf = ({ dev, ino }: Stats): string => `${dev}:${ino}`;

/** Leaves out files and named FIFOs. Undefined if we may not look, as at another user's process. */
export function descriptorsOf(pid: number): Descriptor[] | undefined {
  try {
    return readdirSync(`/proc/${pid}/fd`).flatMap((fd) => describe(`/proc/${pid}/fd/${fd}`) ?? []);
  } catch (error) {
    return ['EACCES', 'EPERM'].includes(codeOf(error) ?? '') ? undefined : [];
  }
}

export function ownPipe(fd: number): PipeAddress | undefined {
  const target = fstatSync(fd);
  return target.isFIFO() ? { path: `/proc/${process.pid}/fd/${fd}`, id: idOf(target) } : undefined;
}

function describe(path: string): Descriptor | undefined {
  try {
    const name = readlinkSync(path);
    // Spares a look at ordinary files, whose file system may be slow.
    const isNameless = /^pipe:| \(deleted\)$/.test(name);
    if (!isNameless && !name.startsWith('/dev/pts/')) return undefined;
    const target = statSync(path);
    // The link's own mode says how the descriptor was opened.
    const { mode } = lstatSync(path);
    const [reads, writes] = [(mode & constants.S_IRUSR) > 0, (mode & constants.S_IWUSR) > 0];
    return { path, id: idOf(target), isPipe: target.isFIFO(), device: target.rdev, reads, writes };
  } catch (error) {
    if (codeOf(error) === 'EACCES') throw error;
    return undefined; // Closed meanwhile.
  }
}

/** Opens the pipe or terminal anew, without blocking. Undefined if the descriptor is no longer what it was. */
export function reopen({ path, id }: PipeAddress): number | undefined {
  // The number may have gone to a file or a pipeline by now, so it is opened first and checked then.
  const fd = openSync(path, WRITE_ONLY | constants.O_NONBLOCK);
  if (idOf(fstatSync(fd)) === id) return fd;
  closeSync(fd);
  return undefined;
}

/** Makes one write of each text, waiting for room. `changed`: the descriptor is no longer what it was. */
export async function writeTo(descriptor: Descriptor, texts: string[]): Promise<WriteResult> {
  let pinned: number | undefined;
  try {
    pinned = reopen(descriptor);
    if (pinned === undefined) return 'changed';
    // Only a blocking write gets its turn in a pipe that another process keeps full.
    const stream = await promises.open(`/proc/self/fd/${pinned}`, WRITE_ONLY);
    try {
      for (const text of texts) await stream.writeFile(text);
    } finally {
      await stream.close();
    }
    return 'written';
  } catch (error) {
    return ['EPIPE', 'ENXIO'].includes(codeOf(error) ?? '') ? 'no reader' : 'changed';
  } finally {
    if (pinned !== undefined) closeSync(pinned);
  }
}
