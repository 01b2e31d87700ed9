// ssh, git and AWS in one command.
import { join } from 'node:path';
import {
  AWS_PRINT_CREDENTIALS,
  AWS_WHOAMI,
  HOLD,
  Job,
  makeKey,
  release,
  ROLE,
  said,
  secretsOf,
  startAwsJob,
  startGitHost,
  startOidc,
  startProxy,
  startSshServer,
  startSts,
} from '../../support/index.js';

test('one command uses ssh, git and AWS, with no secret in the log, on disk, in argv or in a child environment', async () => {
  const { job, oidc, sts } = await startAwsJob();
  const server = await startSshServer();
  const key = server.authorize();
  const repository = (await startGitHost()).addRepository('acme/private');
  job.write({ token: repository.token });

  const running = job.action({
    'ssh-key': key.private,
    'known-hosts': server.knownHosts,
    credentials: { aws: sts.entry(), git: { url: repository.url, token: 'file:token' } },
    run: `${server.ssh} echo hello from the server
      git clone --quiet ${repository.url} ~/clone && cat ~/clone/README.md
      ${AWS_WHOAMI}
      ${AWS_PRINT_CREDENTIALS}
      echo; echo holding; ${HOLD}`,
  });
  await running.waitFor(/^holding$/m);

  const secrets = [key.secretLine, repository.token, oidc.requestToken, ...oidc.issued, ...secretsOf(sts)];
  const children = JSON.stringify(job.processes().filter(({ pid }) => pid !== running.pid));
  expect(secrets.flatMap((secret) => job.filesHolding(secret))).toEqual([]);
  expect(secrets.filter((secret) => children.includes(secret))).toEqual([]);

  release(job);
  const step = await running;
  expect(step).toSucceed();
  expect(step.stdout).toMatch(
    /^hello from the server\nacme\/private\narn:aws:sts::111111111111:assumed-role\/deploy/m,
  );
  expect(step.stdout).toMatch(/"SecretAccessKey": ?"\*\*\*"/);
  expect(secrets.filter((secret) => step.raw.includes(secret))).toEqual([]);
  expect(job.leftovers()).toEqual([]);
});

test('a failing helper is reported with its code and its own words, and the command is not run', async () => {
  const job = new Job();
  job.write({ 'bin/ssh-add': '#!/bin/sh\necho "the agent said no" >&2\nexit 42' });
  job.path.push(join(job.workspace, 'bin'));
  const step = await job.action({ 'ssh-key': makeKey().private, run: 'touch ran' });
  expect(said(step, 'error')).toMatch(/ssh-add.*42.*the agent said no/s);
  expect(job.leftovers()).toEqual([]);
});

test('every request goes through the proxy, and calls to the broker never do', async () => {
  const oidc = await startOidc();
  const sts = await startSts({ oidc });
  const proxy = await startProxy({ 'issuer.test': oidc, 'sts.test': sts });
  const ACTIONS_ID_TOKEN_REQUEST_URL = 'https://issuer.test/token?api-version=2.0';
  const job = new Job({ env: { ...proxy.env, ...oidc.env, ACTIONS_ID_TOKEN_REQUEST_URL } });

  const credentials = { aws: { role: ROLE, region: 'eu-west-1', 'sts-endpoint': 'https://sts.test' } };
  expect(await job.action({ credentials, run: AWS_PRINT_CREDENTIALS })).toSucceed();
  expect([proxy.seen, proxy.refused]).toEqual([['issuer.test', 'sts.test'], []]);
});
