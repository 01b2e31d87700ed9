import type { Writable } from 'node:stream';

/** Resolves once all that was written to these streams has left, or never will. */
export function flush(streams: Writable[]): Promise<unknown> {
  return Promise.all(streams.map((stream) => new Promise((resolve) => stream.write('', resolve))));
}
