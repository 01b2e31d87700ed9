// Command mode under the real act, with the real sshd, git http-backend and AWS CLI.
import { act, ACTION } from '../support/act.js';
import { secretsOf, startGitHost, startOidc, startSts } from '../support/index.js';
import { startSshd } from '../support/sshd.js';

test('one wrapped command does ssh, a private clone and an AWS call, with no secret in the log', async () => {
  const oidc = await startOidc();
  const sts = await startSts({ oidc });
  const sshd = await startSshd();
  const key = sshd.authorize();
  const repository = (await startGitHost()).addRepository('acme/private', {
    files: { note: 'private words\n' },
  });

  const step = {
    uses: ACTION,
    env: { PAT: '${{ secrets.PAT }}' },
    with: {
      'ssh-key': '${{ secrets.DEPLOY_KEY }}',
      'known-hosts': sshd.knownHosts,
      credentials: JSON.stringify({ aws: sts.entry(), git: { url: repository.url, token: 'env:PAT' } }),
      run: `${sshd.ssh} 'echo "ssh from \${SSH_CLIENT%% *}"'
        git clone --quiet ${repository.url} && cat private/note
        aws sts get-caller-identity --query Arn --output text
        aws configure export-credentials --format env
        env`,
    },
  };
  const run = await act([step], {
    env: { ...oidc.env, ...sts.env },
    secrets: { DEPLOY_KEY: key.private, PAT: repository.token },
  });

  expect(run).toSucceed();
  expect(run.log).toMatch(
    /\| ssh from 127\.0\.0\.1\n.*\| private words\n.*\| arn:aws:sts::111111111111:assumed-role\/deploy/,
  );
  expect(run.log).toContain('AWS_SECRET_ACCESS_KEY=***');
  const secrets = [key.secretLine, repository.token, oidc.requestToken, ...oidc.issued, ...secretsOf(sts)];
  expect(secrets.filter((secret) => run.log.includes(secret))).toEqual([]);
  expect(run.processes()).toEqual([]);
});

test('the verdict fails the job, and the next step can read the true code', async () => {
  const run = await act([
    { uses: ACTION, with: { run: 'exit 2', 'ok-codes': '0, 2' } },
    { id: 'bad', uses: ACTION, with: { run: 'seq 20000; echo last words; exit 3', 'ok-codes': '0, 2' } },
    { if: 'failure()', run: 'echo "true code ${{ steps.bad.outputs.exit-code }}"' },
  ]);
  expect(run).not.toSucceed();
  expect(run.log).toMatch(/\| last words\n[^]*code 3[^]*\| true code 3/);
});

test('a command that reads its input ends at once, though act gives steps a terminal', async () => {
  expect(await act([{ uses: ACTION, with: { run: 'cat; ! read -r line < /dev/tty' } }])).toSucceed();
});

describe('the post step, of uses in nested composites,', () => {
  const composite = (...steps) => ({ 'action.yml': JSON.stringify({ runs: { using: 'composite', steps } }) });
  const nested = (...steps) =>
    act([{ uses: 'org/outer@v1' }, { run: 'echo "A is $A"' }], {
      actions: { 'org/outer@v1': composite({ uses: 'org/inner@v1' }), 'org/inner@v1': composite(...steps) },
    });
  const clean = { uses: ACTION, with: { run: 'echo A=1 > "$GITHUB_ENV"' } };
  const POST = `Run Post ${ACTION}`;

  test('is skipped if all were clean', async () => {
    const run = await nested(clean, clean);
    expect(run).toSucceed();
    expect(run.log).toContain('A is 1');
    expect(run.log).not.toContain(POST);
  });

  test('cleans up after one that was killed', async () => {
    // A process can be recorded only once it has started. The broker's answer shows that main has got that far.
    const script =
      ': > "$GITHUB_ENV"; cred-setup redact < /dev/null; kill -KILL $PPID; exec sleep 600 &>/dev/null';
    const run = await nested(
      clean,
      { uses: ACTION, 'continue-on-error': true, with: { run: script } },
      clean,
    );
    expect(run.log).toContain(POST);
    expect(run.log).toContain('was killed before it could clean up');
    expect(run.processes()).toEqual([]);
  });
});
