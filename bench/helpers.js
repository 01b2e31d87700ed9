// Times one whole run of each program that clients ask for a credential, with its token at hand:
// `node bench/helpers.js [ROUNDS]`. git's helper is in bench/git.js.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { row, takeTurns } from './measure.js';

/** Runs inside the environment. */
function measure(registries, rounds) {
  const timed = (expected, program, args, options) => () => {
    const start = performance.now();
    const { stdout, stderr } = spawnSync(program, args, options);
    if (!stdout.includes(`"${expected}"`)) throw new Error(`${program} failed: ${stdout}${stderr}`);
    return performance.now() - start;
  };
  const [, awsProcess] = /^credential_process = (.*)$/m.exec(
    readFileSync(process.env.AWS_CONFIG_FILE, 'utf8'),
  );
  const { clusters, users } = parse(readFileSync(process.env.KUBECONFIG, 'utf8'));
  const docker = (input) => timed('Secret', 'docker-credential-cred-setup', ['get'], { input });
  const kubectl = ({ command, args }, spec) =>
    timed('token', command, args, { env: { KUBERNETES_EXEC_INFO: JSON.stringify({ spec }) } });
  return takeTurns(
    rounds,
    Object.fromEntries([
      // Most SDKs run it through a shell.
      ['AWS `credential_process`', timed('SessionToken', 'sh', ['-c', awsProcess])],
      ...registries.map((host) => [`Docker, ${host}`, docker(host)]),
      ...users.map(({ name, user }, index) => [`Kubernetes, ${name}`, kubectl(user.exec, clusters[index])]),
    ]),
  );
}

async function report(rounds) {
  const { ALL_CLOUDS } = await import('../__tests__/support/cloud-job.js');
  const { GKE_PATH, startClusterJob } = await import('../__tests__/support/clusters.js');
  const { openScope } = await import('../__tests__/support/index.js');
  const { ECR, GHCR, PASSWORDS, startRegistries } = await import('../__tests__/support/registries.js');
  const close = openScope();
  const world = await startClusterJob({ env: { GHCR_PASSWORD: PASSWORDS.ci } });
  const { job, proxy } = world;
  const registries = await startRegistries(world);
  for (const host of [ECR, GHCR.host, 'api.ecr.eu-west-1.amazonaws.com']) proxy.hosts[host] = registries;
  const kubernetes = [
    { name: 'EKS', eks: 'main' },
    { name: 'GKE', gke: GKE_PATH },
    { name: 'AKS', aks: 'shop/us' },
  ];
  const credentials = { ...ALL_CLOUDS, kubernetes, registries: [ECR, GHCR] };
  const run = `node '${fileURLToPath(import.meta.url)}' ${rounds} ${ECR} ${GHCR.host} >times.json`;
  const timesOf = (step) => {
    if (step.code !== 0) throw new Error(job.log);
    return JSON.parse(job.read('times.json'));
  };
  const inCommand = timesOf(await job.action({ credentials, run }));
  await job.action({ credentials });
  const inJob = timesOf(await job.run(run));
  row('Helper', 'Command mode', 'Job mode');
  row('-', '-:', '-:');
  for (const name of Object.keys(inCommand))
    row(name, ...[inCommand, inJob].map((times) => `${times[name].toFixed(1)} ms`));
  await job.end();
  await close();
}

const [rounds = '41', ...hosts] = process.argv.slice(2);
if (hosts.length > 0) console.log(JSON.stringify(await measure(hosts, Number(rounds))));
else await report(Number(rounds));
