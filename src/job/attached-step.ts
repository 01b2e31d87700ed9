// A step's side of passing its output through the broker.
import { atMost } from '../base/deadline.js';
import type { Channel } from '../broker/channel.js';
import { BROKER_LOST } from '../broker/client.js';
import type { StepProcess } from '../contracts/calls.js';
import { openReader, streamsOf, type Pipes } from '../os/child.js';
import { ownPipe } from '../os/descriptors.js';
import { destinations, print } from '../os/streams.js';

// As long as the runner itself waits for a background process that holds a step's output.
const LAST_OUTPUT_MS = 5000;

export interface AttachedStep {
  pipes: Pipes;
  watch(script: StepProcess): void;
  /** Call once the script has exited. Resolves when its output is in the log. */
  end(hasFailed: boolean): Promise<void>;
}

/** The blank line ends one that the script may have left unfinished. */
export async function warnOfLostBroker(): Promise<undefined> {
  await print(`\n::warning::${BROKER_LOST}\n`).catch(() => undefined);
}

export async function attachStep(broker: Channel): Promise<AttachedStep> {
  const pipes = await broker.call('beginStep', {
    ...destinations(),
    pipes: { stdout: ownPipe(1), stderr: ownPipe(2) },
  });
  const lost = broker.closed.then(warnOfLostBroker);
  // Should the broker die, the script must not die of SIGPIPE. There are no new tokens then,
  // and the runner already masks the old ones, so the rest of the output is copied as it is.
  const copiers = streamsOf(pipes).map(async (stream) => {
    const fd = openReader(pipes[stream]);
    await lost;
    const { PipeReader } = await import('../os/pipe-reader.js');
    const write = (bytes: Buffer): Promise<boolean> =>
      print(bytes, process[stream]).then(
        () => true,
        () => false,
      );
    return new PipeReader(fd, { write });
  });
  const lingering = { quietMs: LAST_OUTPUT_MS, limitMs: LAST_OUTPUT_MS };
  const finishCopying = (): Promise<unknown> =>
    Promise.allSettled(copiers.map(async (copier) => (await copier).finish(lingering)));
  return {
    pipes,
    watch: (script) => void broker.call('watchStep', script).catch(() => undefined),
    async end(hasFailed) {
      await broker.call('endStep', { hasFailed }).catch(() => atMost(LAST_OUTPUT_MS, finishCopying()));
    },
  };
}
