// The action's post step. It trusts saved state alone: in a nested composite its inputs can be another step's.
import type { Undo } from './lifecycle/undo.js';
import { leaveNodeSettings } from './os/node-settings.js';
import { replaceStandardStreams } from './os/streams.js';

export async function post(): Promise<void> {
  replaceStandardStreams();
  await leaveNodeSettings();
  // The state is empty if this use has cleaned up after itself.
  if (!process.env.STATE_undo) return;
  const undo = JSON.parse(process.env.STATE_undo) as Undo;
  await (await import('./action/clean-up.js')).cleanUp(undo);
}
