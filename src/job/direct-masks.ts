/**
 * Tells the runner of secrets during a step that does not pass through the broker, by writing add-mask lines
 * into the step's own streams. The runner queues the two apart, so each gets every line.
 *
 * If the step has sent `::stop-commands::`, the runner prints our line, and we cannot tell. So a step whose script
 * names that command gets nothing new. For a program that sends it unseen, a token is registered without its end:
 * neither the line nor what the mask leaves of the token is of use alone.
 */
import type { JobSetup } from '../contracts/calls.js';
import { CommandsMayBeStopped } from '../log/reporter.js';
import { addMaskLine, partMasks, type Runner } from '../log/runner-masks.js';
import { secretParts } from '../masking/extract/parts.js';
import { ATOMIC_BYTES, writeTo, type WriteResult } from '../os/descriptors.js';
import { runningSteps, type RunningStep } from './running-steps.js';

const LONGEST_END = 32;
/** In characters, of which each can take three bytes. A longer mask would not fit in one atomic write. */
const LONGEST_MASK = 1300;

export interface NewSecret {
  value: Buffer;
  /** A stored secret, which may be short or guessable. Any part of it would be a leak, so it is registered whole. */
  isStored: boolean;
}

interface Telling {
  skipOurs: boolean;
  /** A new token depends on these steps alone to get its mask to the runner. */
  mustBeObeyed: boolean;
}

export class DirectMasks {
  /** The masks that each stream of each step has been given. */
  readonly #given = new Map<string, Set<string>>();
  readonly #storedAndTold = new WeakSet<NewSecret>();
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly setup: JobSetup,
    private readonly runner: Runner,
    private readonly registered: Set<string>,
  ) {}

  /** True if there is a step to tell, and every stream that is still read has the masks. */
  tell(secrets: NewSecret[], { skipOurs, mustBeObeyed }: Telling): Promise<boolean> {
    const turn = this.#lastTurn.then(async () => {
      const steps = runningSteps(this.setup).filter(({ isOurs }) => !(isOurs && skipOurs));
      if (steps.length === 0) return false;
      const untold = secrets.filter((secret) => !this.#storedAndTold.has(secret));
      const stored = untold.filter(({ isStored }) => isStored);
      if ((mustBeObeyed || stored.length > 0) && steps.some((step) => step.mayStopCommands()))
        throw new CommandsMayBeStopped();
      const masks = untold.flatMap((secret) => this.#masksOf(secret));
      const results = (await Promise.all(steps.map((step) => this.#write(step, masks)))).flat();
      if (!results.includes('written') || results.includes('changed')) return false;
      for (const secret of stored) this.#storedAndTold.add(secret);
      for (const mask of masks) this.registered.add(mask);
      return true;
    });
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }

  #masksOf({ value, isStored }: NewSecret): string[] {
    const text = value.toString('latin1');
    return partMasks(secretParts(isStored ? text : withoutEnd(text)), this.runner).flatMap(inPieces);
  }

  #write(step: RunningStep, masks: string[]): Promise<WriteResult[]> {
    return Promise.all(
      step.streams.map(async (stream) => {
        const key = `${step.id} ${stream.id}`;
        const given = this.#given.get(key) ?? new Set();
        const missing = [...new Set(masks)].filter((mask) => !given.has(mask));
        const result = await writeTo(stream, atomicWrites(missing.map(addMaskLine)));
        if (result === 'written') this.#given.set(key, new Set([...given, ...missing]));
        return result;
      }),
    );
  }
}

/** Leaves out half of a short token, and less of a long one, whose beginning may be public. Padding does not count. */
function withoutEnd(token: string): string {
  let length = token.length;
  while (/[.=\s]/.test(token.charAt(length - 1))) length--;
  return token.slice(0, length - Math.min(LONGEST_END, Math.floor(length / 2)));
}

function inPieces(mask: string): string[] {
  const count = Math.ceil(mask.length / LONGEST_MASK);
  const size = Math.ceil(mask.length / count);
  return Array.from({ length: count }, (_, index) => mask.slice(index * size, (index + 1) * size));
}

/** Each begins with a line break, since the step may be in the middle of a line. */
function atomicWrites(lines: string[]): string[] {
  const writes: string[] = [];
  for (const line of lines) {
    const joined = `${writes.at(-1) ?? '\n'}${line}`;
    if (Buffer.byteLength(joined) <= ATOMIC_BYTES) writes.splice(-1, 1, joined);
    else writes.push(`\n${line}`);
  }
  return writes;
}
