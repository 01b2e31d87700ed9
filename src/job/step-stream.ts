// The broker's way into an attached step's stdout or stderr. A write's callback means that the bytes have arrived.
import { Socket } from 'node:net';
import { Writable } from 'node:stream';
import { orUndefined } from '../base/failure.js';
import type { Channel } from '../broker/channel.js';
import type { StepPipes } from '../contracts/calls.js';
import { reopen } from '../os/descriptors.js';
import type { StreamName } from '../os/streams.js';

/** Linux lets us write into the step's pipe ourselves, which spares each chunk a round trip. */
export function stepStream(step: Channel, name: StreamName, { [name]: pipe }: StepPipes): Writable {
  const fd = pipe && orUndefined(() => reopen(pipe));
  const stream = fd === undefined ? throughStep(step, name) : new Socket({ fd, readable: false });
  // The runner waits for whoever holds the pipe of a step that has ended.
  void step.closed.then(() => stream.destroy());
  return stream.on('error', () => undefined); // Each write's callback hears of it.
}

function throughStep(step: Channel, stream: StreamName): Writable {
  return new Writable({
    writev(chunks, done) {
      const bytes = Buffer.concat(chunks.map(({ chunk }) => chunk as Buffer));
      if (bytes.length === 0) done();
      else step.call('write', { stream, bytes }).then(() => done(), done);
    },
  });
}
