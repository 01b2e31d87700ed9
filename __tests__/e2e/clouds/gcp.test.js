import { GCP_WHOAMI, startCloudJob, TWO_GOOGLE_IDENTITIES } from '../../support/cloud-job.js';
import { PROVIDER, SERVICE_ACCOUNT } from '../../support/index.js';
import { unregistered } from '../../support/probes.js';

const [PROD] = TWO_GOOGLE_IDENTITIES;
const DRIVE = 'https://www.googleapis.com/auth/drive';

test('one identity impersonates and another is direct, each with its own project', async () => {
  const { job } = await startCloudJob({ env: { CLOUDSDK_CORE_PROJECT: 'ambient' } });
  const run = `${GCP_WHOAMI}; ${GCP_WHOAMI} direct
    echo "$GOOGLE_CLOUD_PROJECT \${CLOUDSDK_CORE_PROJECT-unset}" $(grep project "$CLOUDSDK_CONFIG/configurations/config_direct")`;

  const step = await job.action({ credentials: { gcp: TWO_GOOGLE_IDENTITIES }, run });

  expect(step.stdout).toMatch(/as deploy@demo.*\ntoken \*\*\*\nas principal:.*\ndemo unset project = other/);
});

test('scopes, duration and delegates reach IAM, and the provider may be pasted as its address', async () => {
  const [middle, last] = [SERVICE_ACCOUNT, 'last@demo.iam.gserviceaccount.com'];
  const { job, google } = await startCloudJob({
    google: { serviceAccounts: { [middle]: {}, [last]: { trusts: [middle] } } },
  });
  const gcp = {
    provider: `https://iam.googleapis.com/${PROVIDER}`,
    'service-account': last,
    delegates: middle,
  };

  const step = await job.action({
    credentials: { gcp: { ...gcp, scopes: DRIVE, duration: '10m' } },
    run: GCP_WHOAMI,
  });

  expect(step).toSucceed();
  expect(google.served).toMatchObject([{ principal: last, scopes: [DRIVE], lasts: 600 }]);
});

test('domain-wide delegation acts as the user, or says who must allow it', async () => {
  const { job } = await startCloudJob({
    google: { serviceAccounts: { [SERVICE_ACCOUNT]: { subjects: ['ada@example.com'] } } },
  });
  const as = (subject) =>
    job.action({ credentials: { gcp: { ...PROD, subject, scopes: DRIVE } }, run: GCP_WHOAMI });

  expect((await as('ada@example.com')).stdout).toContain('as ada@example.com');
  expect((await as('bob@example.com')).log).toContain(
    `must delegate these scopes to ${SERVICE_ACCOUNT}: ${DRIVE}`,
  );
});

test('an ID token is given for a declared audience only, masked', async () => {
  const { job, google } = await startCloudJob();
  const credentials = { gcp: { ...PROD, 'id-token-audiences': 'https://app.example.com' } };
  const run =
    'cred-setup token gcp-id https://app.example.com | tee id; cred-setup token gcp-id https://other.example.com';

  const step = await job.action({ credentials, run });

  expect(step.stdout).toMatch(/^\*\*\*$/m);
  expect(JSON.parse(Buffer.from(job.read('id').split('.')[1], 'base64url')).aud).toBe(
    'https://app.example.com',
  );
  expect(step.log).toContain('must list https://other.example.com under "id-token-audiences"');
  expect(google.requests.filter(({ path }) => path.endsWith('IdToken'))).toHaveLength(1);
});

test('a service account that does not trust the pool is explained', async () => {
  const { job } = await startCloudJob({ google: { serviceAccounts: {} } });

  const step = await job.action({ credentials: { gcp: PROD }, run: 'true' });

  expect(step.log).toMatch(
    /gcp\[prod\]: Google refused service account[^]*sub=repo:acme[^]*roles\/iam.workloadIdentityUser/,
  );
});

test('a disabled IAM Credentials API is not blamed on a role', async () => {
  const { job, google } = await startCloudJob();
  const message =
    'IAM Service Account Credentials API has not been used in project 123456 before or it is disabled.';
  const error = { code: 403, message, details: [{ reason: 'SERVICE_DISABLED' }] };
  google.fail({ status: 403, json: { error } }, { when: ({ path }) => path.endsWith('AccessToken') });

  const step = await job.action({ credentials: { gcp: PROD }, run: 'true' });

  expect(step.log).toContain(message);
  expect(step.log).not.toContain('roles/iam');
});

test('the broker serves no other service account, and nobody who lacks its bearer', async () => {
  const { job } = await startCloudJob();
  job.write({
    'ask.cjs': `const url = require(process.env.GOOGLE_APPLICATION_CREDENTIALS).service_account_impersonation_url;
      const others = [url.replace('deploy@', 'admin@'), url.replace('/prod/', '/test/'), url.replace(/\\w{48}/, 'wrong')];
      Promise.all([url, ...others].map((one) => fetch(one, { method: 'POST' })))
        .then((all) => console.log(all.map(({ status }) => status).join(' ')));`,
  });

  expect((await job.action({ credentials: { gcp: PROD }, run: 'node ask.cjs' })).stdout).toContain(
    '200 400 400 401',
  );
});

test.each([
  ['a plain entry', {}, 'principal://'],
  ['an entry that is narrowed by scopes', { scopes: 'https://www.googleapis.com/auth/drive' }, 'deploy@'],
])(
  '%s gives the pool’s token at most to a client that impersonates by itself',
  async (_, more, principal) => {
    const { job, google, secrets } = await startCloudJob();
    job.write({
      'ask.mjs': `import { readFileSync } from 'node:fs';
      const { token_url } = JSON.parse(readFileSync(process.env.GOOGLE_APPLICATION_CREDENTIALS));
      for (const says of ['sa-impersonation/true', '', 'sa-impersonation/false']) {
        const reply = await fetch(token_url, { method: 'POST', headers: { 'x-goog-api-client': says } });
        const { access_token } = await reply.json();
        console.log(access_token);
        await fetch(process.env.STAND_IN_GOOGLE + '/v1/projects/demo', { headers: { authorization: 'Bearer ' + access_token } });
      }`,
    });

    const step = await job.action({ credentials: { gcp: google.entry(more) }, run: 'node ask.mjs' });

    const expected = ['deploy@', 'deploy@', principal].map((start) => expect.stringContaining(start));
    expect(google.served.map((token) => token.principal)).toEqual(expected);
    for (const secret of secrets()) expect(step.raw).not.toContain(secret);
    expect(unregistered(job, secrets())).toEqual([]);
  },
);
