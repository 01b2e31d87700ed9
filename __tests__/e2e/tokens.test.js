// Tokens for others: `outputs`, `token:` references, `cred-setup token` and `id-tokens`.
import { startCloudJob, TWO_GOOGLE_IDENTITIES, TWO_TENANTS } from '../support/cloud-job.js';
import {
  Job,
  makeToken,
  movableClock,
  said,
  SAVE_ENVIRONMENT,
  savedEnvironment,
  startGitHubApi,
  startOidc,
  startVault,
} from '../support/index.js';
import { unregistered } from '../support/probes.js';

const APP_TOKEN = 'token:git/github.com/acme';
const claims = (jwt) => JSON.parse(Buffer.from(jwt.split('.')[1], 'base64url'));

async function startApp() {
  const api = await startGitHubApi();
  return { api, job: new Job({ env: api.env }), git: { url: 'github.com/acme', 'github-app': api.entry() } };
}

test("an App's token is a masked output and a variable until the job ends, and `token` gives a newer one", async () => {
  const { api, job, git } = await startApp();
  const moveTo = movableClock(job);

  const first = await job.action({ credentials: { git, outputs: { 'app-token': APP_TOKEN } } });
  const second = await job.action({ credentials: { secrets: { GH_TOKEN: `${APP_TOKEN}/app` } } });

  const [{ token, expires }] = api.issued;
  expect(first.outputs['app-token']).toBe(token);
  expect(Object.values(first.exported)).not.toContain(token);
  expect(second.outputs).not.toHaveProperty('app-token');
  expect(second.exported.GH_TOKEN).toBe(token);
  expect([...job.masks.values]).toContain(token);

  moveTo(expires - 60_000);
  expect(await job.run('cred-setup token git github.com/acme > fresh')).toSucceed();
  expect(job.read('fresh')).toBe(`${api.issued[1].token}\n`);
  expect(api.admits(token, 'acme/app')).toBe(true);
  await job.end();
  expect(api.issued).toMatchObject([{ revoked: true }, { revoked: true }]);
  expect(job.log).not.toContain(token);
});

test('with "run", an output that would be revoked by then is refused before the command', async () => {
  const { api, job, git } = await startApp();
  const vault = await startVault();
  const leased = {
    vault: { url: vault.url, token: 'env:FIRST' },
    outputs: { db: 'vault:database/creds/app#password' },
  };
  const run = 'echo started';

  const step = await job.action({ credentials: leased, run }, { env: { FIRST: vault.addToken().id } });
  const dry = await job.action({ credentials: { git, outputs: { t: APP_TOKEN } }, run, 'dry-run': 'true' });

  expect(said(step, 'error')).toMatch(/outputs\.db: .* is revoked when "run" ends/);
  expect(step.stdout).not.toContain('started');
  expect(said(dry, 'error')).toMatch(/outputs\.t: .* is revoked when "run" ends/);
  expect(api.requests).toEqual([]);
});

test("each cloud's token comes from the named entry, as an output that the command cannot read", async () => {
  const { job, google, azure, secrets } = await startCloudJob();
  const [prod, direct] = TWO_GOOGLE_IDENTITIES;
  const outputs = {
    gcp: 'token:gcp',
    direct: 'token@direct:gcp',
    id: 'token:gcp-id/https://run.example/a',
    azure: 'token@b:azure/https://vault.azure.net/.default',
    oidc: 'token:oidc/api://x',
  };
  const gcp = [{ ...prod, 'id-token-audiences': 'https://run.example/a' }, direct];
  const run = `cat "$GITHUB_OUTPUT" > early; cred-setup token gcp@direct | tee direct
    cred-setup token azure@b https://vault.azure.net | tee azure
    cred-setup token oidc api://x || echo refused`;

  const step = await job.action({ credentials: { gcp, azure: TWO_TENANTS, outputs }, run });

  expect(step).toSucceed();
  const principalOf = (token) => google.issued.find((one) => one.token === token).principal;
  expect(principalOf(step.outputs.gcp)).toBe(prod['service-account']);
  expect(principalOf(step.outputs.direct)).toMatch(/^principal:/);
  expect(claims(step.outputs.id).aud).toBe('https://run.example/a');
  expect(claims(step.outputs.oidc).aud).toBe('api://x');
  expect(azure.issued.find(({ token }) => token === step.outputs.azure)).toMatchObject({
    tenant: TWO_TENANTS[1]['tenant-id'],
    resource: 'https://vault.azure.net',
  });
  expect(['early', 'direct', 'azure'].map((name) => job.read(name).trim())).toEqual([
    '',
    step.outputs.direct,
    step.outputs.azure,
  ]);
  expect(step.stdout).toContain('refused');
  for (const secret of secrets()) expect(step.raw).not.toContain(secret);
  expect(unregistered(job, secrets())).toEqual([]);
});

test("one route's token opens the Vault that holds another route's", async () => {
  const partner = makeToken();
  const vault = await startVault({ secrets: { 'secret/git': { partner } } });
  const job = new Job({ env: { FIRST: vault.addToken().id } });
  const credentials = {
    git: [
      { url: 'github.com/partner', token: 'vault:secret/git#partner' },
      { url: 'github.com/acme', token: 'env:FIRST' },
    ],
    vault: { url: vault.url, token: APP_TOKEN },
    outputs: { partner: 'token:git/github.com/partner' },
  };

  const step = await job.action({ credentials, run: 'true' });

  expect(step).toSucceed();
  expect(step.outputs.partner).toBe(partner);
});

describe('id-tokens', () => {
  const ASK = `ask() { "${process.execPath}" -e '
      fetch(process.env.ACTIONS_ID_TOKEN_REQUEST_URL + process.argv[1]).then(async (r) => console.log(r.status, await r.text()))' "$1"; }`;

  test('the command gets a new, masked token for a listed audience, and none for another', async () => {
    const oidc = await startOidc();
    const job = new Job({ oidc });
    const run = `${ASK}; ${SAVE_ENVIRONMENT}
      ask '&audience=sigstore' | tee one; cred-setup token oidc sigstore | tee two
      ask '&audience=sts.amazonaws.com'; ask ''`;

    const step = await job.action({ credentials: { 'id-tokens': ['sigstore', 'pypi'] }, run });

    expect(step).toSucceed();
    const tokens = [JSON.parse(job.read('one').slice(4)).value, job.read('two').trim()];
    expect(new Set(tokens.map((token) => oidc.verify(token, 'sigstore').jti)).size).toBe(2);
    expect(step.stdout).toMatch(/400 .*sts\.amazonaws\.com\\" is not declared[^]*400 .*names no audience/);
    expect(new Set(oidc.issued.map((token) => claims(token).aud))).toEqual(new Set(['sigstore']));
    expect(JSON.stringify(savedEnvironment(job))).not.toContain(oidc.requestToken);
    for (const token of tokens) expect(step.raw).not.toContain(token);
    expect(unregistered(job, tokens)).toEqual([]);
  });

  test("job mode leaves the runner's variables alone, but for `cred-setup step`", async () => {
    const oidc = await startOidc();
    const job = new Job({ oidc });

    const step = await job.action({ credentials: { 'id-tokens': 'sigstore' } });
    expect(await job.run(SAVE_ENVIRONMENT, { shell: 'cred-setup step {0}' })).toSucceed();

    expect(step.exported).not.toHaveProperty('ACTIONS_ID_TOKEN_REQUEST_URL');
    expect(savedEnvironment(job).ACTIONS_ID_TOKEN_REQUEST_URL).toMatch(/\/id-token\?/);
    expect(JSON.stringify(savedEnvironment(job))).not.toContain(oidc.requestToken);
    await job.end();
  });

  test('a person runs the same declaration, with no OIDC token and no outputs', async () => {
    const job = new Job();
    const credentials = JSON.stringify({ 'id-tokens': 'sigstore', outputs: { t: 'token:oidc/x' } });

    const run = await job.cli([
      'run',
      '--credentials',
      credentials,
      '--',
      'sh',
      '-c',
      'env; cred-setup token oidc sigstore',
    ]);

    expect(run.stdout).toContain('HOME=');
    expect(run.stdout).not.toContain('ACTIONS_ID_TOKEN');
    expect(run.stderr).toContain('Only a job has OIDC tokens');
  });
});
