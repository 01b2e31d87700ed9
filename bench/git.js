// Times a routed `git ls-remote` against git's own `store` helper: `node bench/git.js [ROUNDS]`.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { takeTurns } from './measure.js';

// What the fences would cost a git that only parsed them, and built no table of them.
const FLOOR = 'The same, with the fences in a section that git ignores';
const IGNORE_FENCES = `sed -i.old 's/^.url "http/[ignored "http/' ~/.gitconfig`;

/** Runs inside the environment. */
function measure(url, rounds) {
  const withStore = { PATH: process.env.PATH, HOME: join(process.cwd(), 'store-home') };
  const { protocol, host, pathname } = new URL(url);
  const request = `protocol=${protocol.slice(0, -1)}\nhost=${host}\npath=${pathname.slice(1)}\n`;
  const helper = join(process.env.GIT_ASKPASS, '../credential-helper');
  const timed = (program, args, options) => () => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(program, args, options);
    if (status !== 0 || !/HEAD|password=/.test(stdout)) throw new Error(`${program} failed: ${stderr}`);
    return performance.now() - start;
  };
  return takeTurns(rounds, {
    store: timed('git', ['ls-remote', url], { env: withStore }),
    routed: timed('git', ['ls-remote', url]),
    answer: timed(helper, ['get'], { input: request }),
  });
}

async function report(rounds) {
  const { Job, makeKey, makeToken, openScope, runWithRoutes, startGitHost } =
    await import('../__tests__/support/index.js');
  const close = openScope();
  const host = await startGitHost();
  const app = host.addRepository('acme/app');
  const more = (count, name, credential) =>
    Array.from({ length: count }, (_, index) => ({
      url: `${host.url}/acme/${name}-${index}-x`,
      ...credential(),
    }));
  const key = makeKey();
  const tokens = (count) => more(count, 'lib', () => ({ token: makeToken() }));
  const keys = (count) => more(count, 'mod', () => ({ key }));
  const cases = {
    '1 token': [],
    '3 tokens': tokens(2),
    '100 tokens': tokens(99),
    '1 token, 9 deploy keys': keys(9),
    '90 tokens, 10 deploy keys': [...tokens(89), ...keys(10)],
    '1 token, 100 deploy keys': keys(100),
    [FLOOR]: keys(100),
  };
  console.log(
    '| Routes, one for each repository | `store` | Routed | Ratio | Broker answer |\n| --- | --: | --: | --: | --: |',
  );
  for (const [name, others] of Object.entries(cases)) {
    const job = new Job();
    job.write({
      'store-home/.gitconfig': '[credential]\n\thelper = store\n',
      'store-home/.git-credentials': `${host.url.replace('//', `//x-access-token:${app.token}@`)}\n`,
    });
    const run = `${name === FLOOR ? IGNORE_FENCES : ''}\nnode '${fileURLToPath(import.meta.url)}' ${rounds} ${app.url} >times.json`;
    const step = await runWithRoutes(job, [app, ...others], run);
    if (step.code !== 0) throw new Error(step.log);
    const { store, routed, answer } = JSON.parse(job.read('times.json'));
    const ms = (value) => `${value.toFixed(1)} ms`;
    console.log(
      `| ${name} | ${ms(store)} | ${ms(routed)} | ${(routed / store).toFixed(2)} | ${ms(answer)} |`,
    );
  }
  await close();
}

const [rounds = '41', url] = process.argv.slice(2);
if (url) console.log(JSON.stringify(await measure(url, Number(rounds))));
else await report(Number(rounds));
