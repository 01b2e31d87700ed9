import { existsSync } from 'node:fs';
import { atMost } from '../base/deadline.js';
import { Failure } from '../base/failure.js';
import type { Handlers } from '../contracts/calls.js';
import { waitUntil } from '../os/processes.js';
import { print } from '../os/streams.js';
import { brokerSocket, connectToBroker, type Channel } from './channel.js';

/** The broker of the environment that this process runs in. */
export function currentBroker(handlers?: Handlers): Promise<Channel> {
  return connectToBroker(currentSockets(), handlers);
}

export function currentSockets(): string {
  if (process.env.CRED_SETUP_SOCKETS) return process.env.CRED_SETUP_SOCKETS;
  throw new Failure('This works only in a command that cred-setup runs, or in a step after job mode.');
}

/** Has the job's broker revoke and forget one use. Gives a warning if it could not. */
export async function releaseUse(
  { sockets, ...use }: { sockets: string; id: string; graceMs?: number },
  patienceMs: number,
): Promise<string | undefined> {
  const broker = await connectToJob(sockets).catch(() => undefined);
  const released = broker?.call('release', use).then(
    () => true,
    () => false,
  );
  const isReleased = released && (await atMost(patienceMs, released));
  broker?.close();
  return isReleased ? undefined : BROKER_LOST;
}

export const BROKER_LOST =
  "cred-setup's broker has been killed. From here on only the runner masks the log, no credential is served or " +
  'renewed, and the tokens that were issued are not revoked: they stay valid until they expire.';

export const LOG_WRITER: Handlers = { write: ({ stream, bytes }) => print(bytes, process[stream]) };

/** If a step has just emptied /tmp, the broker needs a moment to make its socket again. */
export async function connectToJob(sockets: string): Promise<Channel> {
  await waitUntil(() => existsSync(brokerSocket(sockets)), 1000);
  return connectToBroker(sockets, LOG_WRITER);
}
