// Times set-up plus clean-up as whole processes: `npm run bench -- [--peers DIR] [--rounds N] [--only TEXT]`.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { stringify } from 'yaml';
import { openScope } from '../__tests__/support/index.js';
import { withClients } from '../__tests__/support/machine.js';
import { startSixKinds } from '../__tests__/support/six-kinds.js';
import { startAwsDeploy } from './aws-deploy.js';
import { largeDeclaration } from './large-declaration.js';
import { row, takeTurns } from './measure.js';
import { peerSteps } from './peers.js';

const { values: options } = parseArgs({
  options: {
    peers: { type: 'string' },
    rounds: { type: 'string', default: '9' },
    only: { type: 'string', default: '' },
  },
});
if (options.peers && !withClients)
  throw new Error('The peers run real clients. Use: scripts/with-clients.sh npm run bench -- --peers DIR');

/** Each takes a job, and runs its steps up to the post steps. */
function contenders({ credentials, env }, peers, oidcEnv) {
  const file = (job) => (job.write({ 'credentials.yml': stringify(credentials) }), 'credentials.yml');
  const cli = ['run', '--identity', 'oidc', '-c', 'credentials.yml', '--', 'true'];
  return {
    'Bare node': (job) => job.run('', { shell: `${process.execPath} {0}` }),
    Command: (job) => job.action({ 'credentials-file': file(job), run: 'true' }, { env }),
    Job: (job) => job.action({ 'credentials-file': file(job) }, { env }),
    CLI: (job) => file(job) && job.cli(cli, { env: { ...env, ...oidcEnv } }),
    ...(peers && {
      async Peers(job) {
        for (const [folder, inputs, env] of peers) await job.uses(folder, inputs, { env });
      },
    }),
  };
}

async function timeOnce(world, contender) {
  const close = openScope();
  const job = world.newJob();
  await contender(job);
  await job.end().finally(close);
  const failed = job.steps.find(({ code }) => code !== 0);
  if (failed) throw new Error(`A step failed:\n${failed.log}`);
  return job.steps.reduce((sum, { ms }) => sum + ms, 0);
}

function measure(world, declaration, peers, rounds) {
  const entries = Object.entries(contenders(declaration, peers, world.servers.oidc.env));
  const timed = entries.map(([name, contender]) => [name, () => timeOnce(world, contender)]);
  return takeTurns(rounds, Object.fromEntries(timed));
}

/** A step is given only the secrets that its declaration names, as a peer is. */
const namedIn = (credentials, env) =>
  Object.fromEntries(Object.entries(env).filter(([name]) => stringify(credentials).includes(`env:${name}`)));

/** Only a row with `hasLatency` is timed again with slow requests, unless `--only` picks it. */
async function cases(world, latency) {
  const deploy = await startAwsDeploy(world, latency);
  const steps = options.peers && peerSteps(resolve(options.peers), world, deploy);
  const beside = (name, credentials, kinds, more) => ({
    name,
    declare: () => ({ credentials, env: namedIn(credentials, world.stepEnv) }),
    peers: steps && kinds?.map((kind) => steps[kind]),
    ...more,
  });
  return [
    beside('nothing', {}),
    ...Object.entries(world.kinds).map(([kind, credentials]) => beside(kind, credentials, [kind])),
    beside('all six', world.credentials, Object.keys(world.kinds), { hasLatency: true }),
    beside('AWS, ECR and five Secrets Manager values', deploy.credentials, ['aws', 'ecr', 'secretsManager'], {
      hasLatency: true,
    }),
    { name: '100 secrets, 100 routes, 10 identities', declare: () => largeDeclaration(world, 1) },
    { name: 'ten times that (one round)', declare: () => largeDeclaration(world, 10), rounds: 1 },
  ].filter(({ name, hasLatency }) => (options.only ? name.includes(options.only) : hasLatency || !latency));
}

for (const latency of [0, 50]) {
  const close = openScope();
  const world = await startSixKinds({ tls: true, latency });
  console.log(
    `\n${latency} ms added to each request, node ${process.version}. Medians of ${options.rounds}, in ms.\n`,
  );
  const ratioTitles = options.peers ? ['Peers', 'Peers / command', 'Peers / job'] : ['Command / bare node'];
  const titles = ['Declared', 'Bare node', 'Command mode', 'Job mode', 'Command line', ...ratioTitles];
  row(...titles);
  row(...titles.map((_, column) => (column ? '-:' : '-')));
  for (const { name, declare, peers, rounds = Number(options.rounds) } of await cases(world, latency)) {
    const { Peers, ...ours } = await measure(world, declare(), peers, rounds);
    const againstPeers = Peers
      ? [Math.round(Peers), ...[ours.Command, ours.Job].map((ms) => (Peers / ms).toFixed(1))]
      : ['', '', ''];
    const ratios = options.peers ? againstPeers : [(ours.Command / ours['Bare node']).toFixed(1)];
    row(name, ...Object.values(ours).map(Math.round), ...ratios);
  }
  await close();
}
