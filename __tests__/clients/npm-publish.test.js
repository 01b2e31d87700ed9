// Real npm, publishing by OIDC through `id-tokens`.
import { Job, startOidc } from '../support/index.js';
import { startNpmRegistry } from '../support/npm-registry.js';
import { unregistered } from '../support/probes.js';

async function start() {
  const oidc = await startOidc();
  const registry = await startNpmRegistry({ oidc, trusted: ['@acme/app'] });
  const job = new Job({
    oidc,
    env: { npm_config_registry: registry.url, npm_config_update_notifier: 'false' },
  });
  job.write({ 'package.json': JSON.stringify({ name: '@acme/app', version: '1.0.0' }), 'index.js': '' });
  return { oidc, registry, job };
}

const credentials = { 'id-tokens': ['npm:127.0.0.1'] };

test("npm publishes twice, with a new token each time and without the job's request token", async () => {
  const { oidc, registry, job } = await start();
  const run = 'env > seen; npm publish --loglevel silly; npm pkg set version=1.0.1; npm publish';

  const step = await job.action({ credentials, run });

  expect(step).toSucceed();
  expect(registry.published).toEqual(['@acme/app@1.0.0', '@acme/app@1.0.1']);
  expect(job.read('seen')).not.toContain(oidc.requestToken);
  for (const token of oidc.issued) {
    expect(step.raw).not.toContain(token);
    expect(unregistered(job, [token])).toEqual([]);
    expect(job.filesHolding(token)).toEqual([]);
  }
});

test('npm publishes in a later `cred-setup step`', async () => {
  const { registry, job } = await start();
  expect(await job.action({ credentials })).toSucceed();

  expect(await job.run('npm publish', { shell: 'cred-setup step {0}' })).toSucceed();
  expect(registry.published).toEqual(['@acme/app@1.0.0']);
  await job.end();
});

test('with another audience listed npm cannot publish, and the log names the one to add', async () => {
  const { registry, job } = await start();

  const step = await job.action({ credentials: { 'id-tokens': 'sigstore' }, run: 'npm publish' });

  expect(step.code).toBe(1);
  expect(step.log).toContain('The audience "npm:127.0.0.1" is not declared');
  expect(registry.issued).toEqual([]);
});
