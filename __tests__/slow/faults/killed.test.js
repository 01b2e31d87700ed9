import fc from 'fast-check';
import { setTimeout as sleep } from 'node:timers/promises';
import { expectNoHarm, MODES, quarterOf, sample } from '../../support/faults.js';
import { until } from '../../support/index.js';
import { pathsUnder } from '../../support/leftovers.js';
import { startSixKinds } from '../../support/six-kinds.js';

let world;
const start = (job, mode) =>
  job.action({ credentials: world.credentials, ...MODES[mode] }, { env: world.stepEnv });

beforeAll(async () => {
  world = await startSixKinds({ latency: 10 });
  expect(await start(world.newJob(), 'command')).toSucceed();
});

const requests = () => Object.values(world.servers).flatMap((server) => server.requests ?? []);

// A moment is a count of events, not a time, so that a seed means the same on a fast machine and a slow one.
const EVENTS = {
  file: { most: 40, count: (job) => pathsUnder(job.temp).length },
  request: { most: 12, count: () => requests().length },
  revocation: {
    most: 2,
    count: () =>
      requests().filter(({ method, path }) => method === 'DELETE' || path.includes('revoke')).length,
  },
};

const moments = fc.noBias(
  fc
    .constantFrom('file', 'file', 'request', 'request', 'revocation')
    .chain((event) =>
      fc.tuple(
        fc.constantFrom(...Object.keys(MODES)),
        fc.constantFrom('SIGKILL', 'SIGKILL', 'SIGINT', 'SIGTERM'),
        fc.constant(event),
        fc.integer({ min: 1, max: EVENTS[event].most }),
      ),
    ),
);

test.each(sample(moments, 6))('%s mode, with %s at %s %i', async (mode, signal, event, nth) => {
  const job = world.newJob();
  const { count } = EVENTS[event];
  const before = count(job);
  const step = start(job, mode);
  // A run may end before its moment: in job mode, main revokes nothing.
  while (count(job) < before + nth && job.steps.length === 0) await sleep(2);
  step.kill(signal);
  await step;
  // A broker that was still starting is not in the saved state. It ends as soon as it finds itself alone.
  if (!(await step).state.undo) await until(() => job.processes().length === 0);
  await expectNoHarm(job, world.secrets);
});

describe.each(Object.keys(MODES))('%s mode, killed while it waits for', (mode) => {
  test.each(quarterOf(['oidc', 'sts', 'vault', 'github']))('%s', async (name) => {
    const server = world.servers[name];
    const before = server.requests.length;
    server.fail('hang');
    const job = world.newJob();
    const step = start(job, mode);
    await until(() => server.requests.length > before);
    step.kill();
    await step;
    await expectNoHarm(job, world.secrets);
  });
});
