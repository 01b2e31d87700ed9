import { fstatSync } from 'node:fs';
import { connect } from 'node:net';
import { homedir } from 'node:os';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { runnerKind } from '../base/env.js';
import { Failure, messageOf } from '../base/failure.js';
import { currentBroker, currentSockets } from '../broker/client.js';
import { redactSocket } from '../broker/redact-stream.js';
import { neutraliseCommands } from '../log/reporter.js';
import { print, standardStream } from '../os/streams.js';

export async function mask(args: string[]): Promise<number> {
  if (args.length > 0)
    throw new Failure('Pipe the secret to "cred-setup mask": other processes can read arguments.');
  const broker = await currentBroker();
  const value = await buffer(process.stdin);
  if (value.length === 0) throw new Failure('There was nothing to mask on standard input.');
  if (await broker.call('mask', value)) return 0;
  // Where the broker has no way to the runner, as on macOS, the step must tell it.
  if (fstatSync(1).isFile())
    throw new Failure('"cred-setup mask" cannot reach the runner here while its output goes to a file.');
  const log = new (await import('../log/log.js')).Log({ runner: runnerKind(process.env) });
  log.mask('a value given to `cred-setup mask`', value);
  await log.masksDelivered();
  return 0;
}

export async function redact(args: string[]): Promise<number> {
  if (args.length > 0) throw new Failure('"cred-setup redact" takes no arguments: it copies standard input.');
  const broker = await currentBroker();
  const socket = connect({ path: redactSocket(currentSockets()), allowHalfOpen: true });
  await pipeline(process.stdin, socket, standardStream('stdout'), { end: false });
  await Promise.all([broker.call('ping'), print('')]);
  return 0;
}

export async function scan(paths: string[]): Promise<number> {
  if (paths.length === 0) throw new Failure('Write it as "cred-setup scan PATH...".');
  const broker = await currentBroker();
  try {
    await broker.call('scan', { patterns: paths, cwd: process.cwd(), home: homedir() });
    return 0;
  } catch (error) {
    await print(`cred-setup: ${neutraliseCommands(messageOf(error))}\n`, process.stderr);
    return 1;
  }
}
