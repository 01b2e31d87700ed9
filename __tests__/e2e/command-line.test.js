import { parse } from 'yaml';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Job, makeKey, PROJECT, startGitHost } from '../support/index.js';

const SECRET = 'correct-horse-battery';
const DECLARATION = 'secrets:\r\n  API_KEY: env:SOURCE\r\n';
const CLI = join(PROJECT, 'dist/cli/index.js');

function laptop(env) {
  const job = new Job({ env: { SOURCE: SECRET, ...env } });
  job.write({ 'c.yml': DECLARATION });
  const sh = (script, flags = [], options = {}) =>
    job.cli(['run', '-c', 'c.yml', ...flags, '--', 'sh', '-c', script], options);
  return { job, sh };
}

describe('run', () => {
  test("stdout is the command's alone, redacted; our words go to stderr; nothing stays", async () => {
    const { job, sh } = laptop();

    const step = await sh('printf "key %s\\0\\377" "$API_KEY"; echo "err $API_KEY" >&2');

    expect(step.bytes).toEqual(Buffer.from('key ***\0\xff', 'latin1'));
    expect(step.stderr).toMatch(/^err \*{3}\ncred-setup: warning: Standard output held a secret.*\n.*\n$/);
    expect(job.leftovers()).toEqual([]);
  });

  test("inside a runner's step it prints no add-mask line, which could land in a file", async () => {
    const step = await laptop({ GITHUB_ACTIONS: 'true' }).sh('echo "$API_KEY"');

    expect(step.stdout).toBe('***\n');
    expect(step.stderr).not.toContain(SECRET);
  });

  test('arguments and standard input arrive as they were given', async () => {
    const args = ['--help', '-c', '', 'two words', '$HOME', '--'];

    const step = await laptop().job.cli(['run', 'sh', '-c', 'printf "[%s]" "$@"; cat', 'sh', ...args], {
      input: 'typed\n',
    });

    expect(step.stdout).toBe(`${args.map((arg) => `[${arg}]`).join('')}typed\n`);
  });

  test.each([
    ['exit 3', [], 3],
    ['exit 2', ['--ok-codes', '0,2'], 0],
    ['exit 0', ['--ok-codes=2'], 1],
    ['kill -TERM $$', ['--ok-codes', '0-255'], 143],
    ['exec sleep 600', ['--timeout', '200ms'], 124],
    ['trap "" INT; sleep 600', ['--timeout', '1s', '--grace', '100ms'], 124],
    ['echo "$API_KEY" > out', ['--scan', 'c.yml', '--scan', 'out'], 1],
    ['true', ['--working-directory', 'nowhere'], 125],
    ['[ -n "$SOURCE$NPM_TOKEN" ] && [ -n "$NPM_TOKEN" ]', ['--pass-env', 'SOURCE', '--pass-env', 'NPM_*'], 0],
  ])('%s with %j exits %i', async (script, flags, code) => {
    expect((await laptop({ NPM_TOKEN: 'a-registry-token' }).sh(script, flags)).code).toBe(code);
  });

  test('a command that is missing exits 127, and one that cannot run 126', async () => {
    const { job } = laptop();

    expect((await job.cli(['run', 'no-such-program'])).code).toBe(127);
    expect((await job.cli(['run', './c.yml'])).code).toBe(126);
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
    '%s is passed on once, and the files last until the end',
    async (signal) => {
      const { job, sh } = laptop();
      const trap = `trap 'echo got; sleep 0.3; ls "$HOME" && exit 9' ${signal.slice(3)}`;

      const step = sh(`${trap}; echo ready; while :; do sleep 0.05; done`);
      await step.waitFor('ready');
      step.kill(signal);

      expect(await step).toMatchObject({ code: 9, stdout: 'ready\ngot\n' });
      expect(job.leftovers()).toEqual([]);
    },
  );

  test('it ends when its reader does', async () => {
    const { job } = laptop();

    const step = await job.run(`node ${CLI} run -- yes | head -n 1; echo "ended"`, { shell: 'sh' });

    expect(step.stdout).toBe('y\nended\n');
    expect(job.processes()).toEqual([]);
  });

  test('a declaration and a secret may come from pipes', async () => {
    const declaration = `<(echo 'secrets: { A: "file:/dev/stdin" }')`;

    const step = await new Job().run(
      `printf ${SECRET} | node ${CLI} run -c ${declaration} -- sh -c 'echo "\${#A} $A"'`,
    );

    expect(step.stdout).toBe(`${SECRET.length} ***\n`);
  });

  test('no file is picked up unasked', async () => {
    const { job } = laptop();
    job.write(
      Object.fromEntries(
        ['credentials.yml', '.cred-setup.yml', 'cred-setup.yml'].map((name) => [name, DECLARATION]),
      ),
    );

    expect((await job.cli(['run', 'sh', '-c', 'echo "${API_KEY-unset}"'])).stdout).toBe('unset\n');
  });

  test('--ssh-key takes a reference, and --shell a script', async () => {
    const key = makeKey();

    const { job } = laptop();

    await job.cli(['run', '--ssh-key', `file:${key.file}`, '--shell', 'bash', 'ssh-add -L | tee public']);

    expect(job.read('public')).toContain(key.public.split(' ')[1]);
  });

  test('a run inside a run has a HOME of its own, and gives the outer one back', async () => {
    const step = await laptop().sh('echo "$HOME"; cred-setup run printenv HOME; ls -d "$HOME"');

    const [outer, inner, after] = step.stdout.split('\n');
    expect([inner === outer, after]).toEqual([false, outer]);
  });
});

describe('mistakes', () => {
  test.each([
    [[], 'No subcommand was given'],
    [['rnu'], 'Unknown subcommand'],
    [['run', '-c', 'c.yml'], 'No command was given'],
    [['run', '--timeuot', '1s', 'true'], 'Did you mean --timeout?'],
    [['run', '-c', '--timeout', '1s', 'true'], '-c needs a value'],
    [['run', '-c', 'a.yml', '-c', 'b.yml', 'true'], '-c is given twice'],
    [['run', '-c=absent.yml', 'true'], '/work/absent.yml: no such file'],
    [['run', '--git-token', SECRET, 'true'], 'must be a reference'],
    [['run', `-----BEGIN ${SECRET}`, 'true'], 'An option is not a name'],
    [['run', '--shell', 'bash', 'echo', 'two'], 'one quoted argument'],
    [['check'], 'cred-setup check -c FILE'],
    [['mask'], 'only in a command that cred-setup runs'],
    [['token', 'aws'], 'one of: git URL'],
  ])('%j exits 125 and says why', async (args, message) => {
    const step = await laptop().job.cli(args);

    expect(step).toMatchObject({ code: 125, stdout: '', stderr: expect.stringContaining(message) });
    expect(step.stderr).not.toContain(SECRET);
  });
});

describe('help', () => {
  test.each([[['--help']], [['help']], [['scan', '-h']], [['run', '-c', 'c.yml', '--help']]])(
    '%j',
    async (args) => {
      expect(await laptop().job.cli(args)).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('Exit status'),
      });
    },
  );

  test('names every input that is an option', async () => {
    const { inputs } = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8'));

    const { stdout } = await laptop().job.cli(['--help']);

    const missing = Object.keys(inputs).filter((name) => !stdout.includes(`--${name} `));
    expect(missing).toEqual(['run', 'capture', 'redact-steps', 'unmasked-renewal']);
  });
});

describe('check', () => {
  const vault = ['--credentials', 'vault: { url: "https://vault.invalid", role: ci }'];

  test('prints the plan, lists what is unset and runs nothing', async () => {
    const { job } = laptop({ SOURCE: undefined });

    const step = await job.cli(['check', '-c', 'c.yml', '--dry-run', 'touch', 'ran']);

    expect(step).toSucceed();
    expect(step.stderr).toMatch(/API_KEY +env:SOURCE[^]*env:SOURCE is not set/);
    expect(job.leftovers()).toEqual([]);
  });

  test.each([
    [{}, [], 'your own token'],
    [{ CI: 'false' }, [], 'your own token'],
    [{ CI: 'true' }, [], 'jwt login'],
    [{ JENKINS_URL: 'https://ci.invalid' }, [], 'jwt login'],
    [{ CI: 'true' }, ['--identity', 'local'], 'your own token'],
  ])('with %j and %j, the identity is %s', async (env, flags, identity) => {
    expect((await laptop(env).job.cli(['check', ...vault, ...flags])).stderr).toContain(identity);
  });
});

describe('inside an environment', () => {
  test('mask, redact and scan work with no node on PATH', async () => {
    const { job, sh } = laptop();
    job.write({ made: 'a-secret-made-here\n' });

    const step = await sh(`
      PATH=\${PATH%%:*}
      cred-setup mask < made
      echo "a-secret-made-here and $API_KEY" | cred-setup redact > comment
      cred-setup scan comment; echo "clean $?"
      cred-setup scan made; echo "found $?"`);

    expect(job.read('comment')).toBe('*** and ***\n');
    expect(step.stdout).toBe('clean 0\nfound 1\n');
  });

  test("token git prints the route's token, and fails where there is no route", async () => {
    const { url, token } = (await startGitHost()).addRepository('acme/app');
    const { job, sh } = laptop({ PAT: token });
    const flags = ['--credentials', JSON.stringify({ git: { url, token: 'env:PAT' } })];

    const step = await sh(`cred-setup token git ${url} > got; cred-setup token git example.com/other`, flags);

    expect(job.read('got')).toBe(`${token}\n`);
    expect(step).toMatchObject({ code: 125, stdout: '' });
  });
});
