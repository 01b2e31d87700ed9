// Job mode, from the main step: adds this declaration to the job's broker.
import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { Duplex } from 'node:stream';
import { Channel, connectToBroker } from '../broker/channel.js';
import { LOG_WRITER } from '../broker/client.js';
import type { Added, Addition } from '../contracts/calls.js';
import type { Request } from '../contracts/plan.js';
import { createLayout } from '../environment/layout.js';
import type { UndoRecord } from '../lifecycle/undo.js';
import { Cancellation } from '../os/cancellation.js';
import { callerEnv, callerPid } from '../os/node-settings.js';
import { findProcess } from '../os/process-table.js';
import { markOf, type ProcessMark } from '../os/processes.js';
import { readDocuments } from '../plan/documents.js';
import type { JobBroker } from './launch.js';

interface Connection {
  channel: Channel;
  sockets: string;
}

export async function addToJob(broker: JobBroker, request: Request, undo: UndoRecord): Promise<Added> {
  const cancellation = new Cancellation();
  const { channel, sockets } =
    'launched' in broker
      ? await cancellation.guard(startBroker(broker.launched, request, undo))
      : { channel: await connectToBroker(broker.sockets, LOG_WRITER), sockets: broker.sockets };
  // A broker of another version must refuse now, before it is given anything to do.
  if ('sockets' in broker) await channel.call('ping');
  const addition: Addition = { id: randomUUID(), request, env: callerEnv() };
  undo.add({ use: { sockets, id: addition.id } });
  const added = await cancellation.guard(channel.call('add', addition));
  undo.add({ restore: added.restore, graceMs: added.graceMs });
  return added;
}

async function startBroker(
  { pid, stdio }: ChildProcess,
  request: Request,
  undo: UndoRecord,
): Promise<Connection> {
  const channel = new Channel(stdio[3] as Duplex, () => LOG_WRITER);
  // We have time for this while the broker starts.
  const documents = await readDocuments(request);
  // Bad input fails here, before anything is written.
  await channel.call('plan', { ...request, documents });
  if (pid !== undefined) undo.add({ groups: [markOf(pid)] });
  const layout = createLayout(request.env, (folders) => undo.add({ folders }), true);
  await channel.call('init', {
    layout,
    owner: jobOwner(callerPid),
    stepParent: callerPid,
  });
  return { channel, sockets: layout.sockets };
}

// Some runners start each step through a shell that ends with the step. In a container there is no parent at all.
function jobOwner(pid: number): ProcessMark | undefined {
  const candidate = pid > 0 ? findProcess(pid) : undefined;
  if (!candidate) return undefined;
  return /^(sh|ash|bash|dash|env|sudo|timeout)$/.test(candidate.name)
    ? jobOwner(candidate.parent)
    : markOf(pid);
}
