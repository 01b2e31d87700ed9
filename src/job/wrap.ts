// Runs a later step's bash with its output passing through the broker, and otherwise unchanged.
// Every such step pays for loading this file, so it imports little.
import { spawn } from 'node:child_process';
import { connectToJob } from '../broker/client.js';
import { endAs, endOf, forwardSignals, spawnInto } from '../os/child.js';
import { GroupWitness } from '../os/group-witness.js';
import { callerEnv } from '../os/node-settings.js';
import { attachStep, warnOfLostBroker } from './attached-step.js';

export async function wrapStep([sockets = '', bash = '', argv0, ...args]: string[]): Promise<number> {
  // With no broker there are no new tokens to mask, and the step runs as it is.
  const broker = await connectToJob(sockets).catch(warnOfLostBroker);
  const attaching = broker && attachStep(broker).catch(warnOfLostBroker);
  const witness = new GroupWitness(); // While the broker makes the pipes.
  const step = await attaching;
  forwardSignals(() => script, witness);
  const options = { argv0, env: callerEnv() };
  const script = step
    ? spawnInto(step.pipes, [bash, ...args], 'inherit', options)
    : spawn(bash, args, { ...options, stdio: 'inherit' });
  if (script.pid !== undefined) step?.watch({ pid: script.pid, leadsGroup: false });
  const end = await endOf(script);
  await step?.end(end.code !== 0);
  return endAs(end);
}
