// A stand-in for one job on GitHub's runner.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { filesHolding, killProcess, pathsUnder, watchProcesses } from './leftovers.js';
import { defer, temporaryFolder } from './lifetime.js';
import { baseEnvironment, copyAction, PROJECT, which, writeFiles } from './machine.js';
import { loadOnce } from './load-once.js';
import { envHeader, Masks, parseFileCommands, StepLog } from './runner-log.js';
import { startStep } from './step.js';

const { parse, stringify } = loadOnce('yaml');

const COMMAND_FILES = ['GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_OUTPUT', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'];
const SHELLS = {
  bash: ['bash --noprofile --norc -eo pipefail {0}', '.sh'],
  default: ['bash -e {0}', '.sh'],
  sh: ['sh -e {0}', '.sh'],
};
const NOBODY = { uid: 65534, gid: 65534 };

export const CONTEXT = {
  CI: 'true',
  GITHUB_ACTION: 'step',
  GITHUB_ACTIONS: 'true',
  GITHUB_ACTOR: 'octocat',
  GITHUB_API_URL: 'https://api.github.com',
  GITHUB_EVENT_NAME: 'push',
  GITHUB_JOB: 'deploy',
  GITHUB_REF: 'refs/heads/main',
  GITHUB_REPOSITORY: 'acme/app',
  GITHUB_REPOSITORY_OWNER: 'acme',
  GITHUB_RUN_ATTEMPT: '1',
  GITHUB_RUN_ID: '1001',
  GITHUB_SERVER_URL: 'https://github.com',
  GITHUB_SHA: '1'.repeat(40),
  GITHUB_WORKFLOW: 'Deploy',
  RUNNER_OS: process.platform === 'darwin' ? 'macOS' : 'Linux',
};

const prefixed = (prefix, values, rename = (name) => name) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + rename(name), value]));

function inputVariables(declared = {}, given) {
  const inputs = {};
  for (const name of Object.keys({ ...declared, ...given })) {
    const value = given[name] ?? declared[name]?.default ?? '';
    inputs[name] = typeof value === 'object' ? stringify(value) : String(value);
  }
  return prefixed('INPUT_', inputs, (name) => name.toUpperCase());
}

const manifests = {};
const parseManifest = (text) => (manifests[text] ??= parse(text));

/** The part of the expression language that a `post-if` needs. It sees `env`, and neither state nor inputs. */
function holds(condition, env) {
  const terms = condition
    .replace(/^always\(\) && /, '')
    .replace(/^\((.*)\)$/, '$1')
    .split('||');
  return terms.some((term) => {
    if (term.trim() === 'always()') return true;
    const [, unset] = /^\s*!env\.(\w+)\s*$/.exec(term) ?? [];
    if (unset) return !env[unset];
    const [, name, operator, value] = /^\s*env\.(\w+) ([=!]=) '(.*)'\s*$/.exec(term) ?? [];
    if (!name) throw new Error(`The stand-in runner cannot evaluate ${term}`);
    return ((env[name] ?? '').toLowerCase() === value.toLowerCase()) === (operator === '==');
  });
}

/** The node under test may be installed where another user cannot reach it. */
const nodeFor = (user) =>
  [process.execPath, ...process.env.PATH.split(':').map((folder) => join(folder, 'node'))].find(
    (node) => spawnSync(node, ['--version'], user).status === 0,
  );

export class Job {
  root = temporaryFolder();
  workspace = join(this.root, 'work');
  home = join(this.root, 'home');
  temp = join(this.root, 'temp');
  tmpdir = join(this.root, 'tmp');
  toolCache = join(this.root, 'tools');
  /** What steps wrote to GITHUB_ENV and GITHUB_PATH so far. */
  exported = {};
  path = [];
  /** The results of the steps that have ended. */
  steps = [];
  masks = new Masks();
  /** The running processes that this job caused, as `{ pid, command, environment }`. */
  processes = watchProcesses(this.root);

  #options;
  #posts = [];
  #ownFiles = new Set();
  #trackingId = `github_${randomUUID()}`;

  /** The options are listed in __tests__/README.md. */
  constructor(options = {}) {
    this.#options = options;
    this.env = { ...options.env };
    this.machine = options.machine;
    this.user = options.unprivileged && process.getuid() === 0 ? NOBODY : undefined;
    this.node = this.user ? nodeFor(this.user) : process.execPath;
    this.actionPath = this.user ? copyAction(join(this.root, 'action')) : PROJECT;
    for (const folder of [...this.#watchedFolders(), this.toolCache]) {
      mkdirSync(folder);
      this.#adopt(folder);
    }
    this.#adopt(this.root);
    for (const secret of options.secrets ?? []) this.masks.add(secret);
    defer(() => this.processes().forEach(({ pid }) => killProcess(pid)));
  }

  /** `uses: org/cred-setup@v1`. An input that is an object is passed as YAML. */
  action(inputs = {}, options = {}) {
    return this.uses(this.actionPath, inputs, options);
  }

  /** `uses:` of the node action in `folder`. */
  uses(folder, inputs = {}, options = {}) {
    const { runs, inputs: declared } = parseManifest(readFileSync(join(folder, 'action.yml'), 'utf8'));
    const state = {};
    const start = (entry, given, env) =>
      this.#step(
        [this.node, join(folder, entry)],
        { ...options, state },
        {
          ACTIONS_RUNTIME_TOKEN: 'stand-in-runtime-token',
          ...inputVariables(declared, given),
          ...env,
        },
      );
    const post = () =>
      holds(runs['post-if'] ?? 'always()', { ...this.env, ...this.exported, ...options.env })
        ? start(runs.post, options.postInputs ?? inputs, prefixed('STATE_', state))
        : undefined;
    if (runs.post) this.#posts.push(post);
    return start(runs.main, inputs);
  }

  /** A `uses:` step whose action is this ES module. */
  script(source, options = {}) {
    const folder = join(this.root, 'actions', randomUUID());
    this.write({ 'action.yml': 'runs: { using: node24, main: index.mjs }', 'index.mjs': source }, folder);
    return this.uses(folder, {}, options);
  }

  /** A `run:` step. `shell` is bash, sh, a template with {0}, or 'default' for a step that names none. */
  run(script, { shell = 'bash', ...options } = {}) {
    const { container } = this.#options;
    const [template, extension = options.extension ?? ''] = SHELLS[
      container && shell === 'default' ? 'sh' : shell
    ] ?? [shell];
    const file = join(this.temp, randomUUID() + extension);
    this.write({ [file]: script });
    const [program, ...args] = template.split(' ').map((word) => word.replace('{0}', file));
    const argv = [container?.exec ? program : which(program, this.#environment(options.env).PATH), ...args];
    // `docker exec` is given the shell's bare name.
    return this.#step(argv, { ...options, argv0: container ? program : undefined });
  }

  /** The command line as on a laptop: no runner variables, and nothing reads workflow commands. */
  cli(args, options = {}) {
    const env = { ...this.#machine(), ...this.env, ...options.env };
    const log = new StepLog(new Masks(), this.#options.onLine, { commands: false });
    return this.#start([this.node, join(this.actionPath, 'dist/cli/index.js'), ...args], {
      ...options,
      env,
      log,
    });
  }

  /** Runs the post steps whose `post-if` holds, last first, and returns their results. */
  async end() {
    const results = [];
    while (this.#posts.length > 0) results.push(await this.#posts.pop()());
    return results.filter(Boolean);
  }

  /** The runner's last act, also when it shuts down with no post step: it kills orphans and empties RUNNER_TEMP. */
  sweep() {
    const orphans = this.processes().filter(({ environment }) => environment.includes(this.#trackingId));
    for (const { pid } of orphans) killProcess(pid);
    for (const name of readdirSync(this.temp))
      rmSync(join(this.temp, name), { recursive: true, force: true });
  }

  /** Writes `{ path: text }`, relative to the workspace. These files never count as leftovers. */
  write(files, folder = this.workspace) {
    writeFiles(folder, files);
    for (const name of Object.keys(files)) {
      for (let path = resolve(folder, name); path.startsWith(this.root); path = dirname(path))
        this.#adopt(path);
    }
  }

  read(path) {
    return readFileSync(resolve(this.workspace, path), 'utf8');
  }

  /** Paths in the workspace, the real HOME and the temporary folders, then the commands of running processes. */
  leftovers() {
    const paths = this.#watchedFolders().flatMap(pathsUnder);
    return [
      ...paths.filter((path) => !this.#ownFiles.has(path)).map((path) => relative(this.root, path)),
      ...this.processes().map(({ command }) => command),
    ];
  }

  /** The job's files that hold `secret`, but for those that the test wrote itself. */
  filesHolding(secret) {
    return filesHolding(this.root, secret).filter((path) => !this.#ownFiles.has(path));
  }

  get log() {
    return this.steps.map(({ header = '', log }) => header + log).join('');
  }

  get raw() {
    return this.steps.map((step) => step.raw).join('');
  }

  #adopt(path) {
    this.#ownFiles.add(path);
    if (this.user) chownSync(path, this.user.uid, this.user.gid);
  }

  #watchedFolders() {
    return [this.workspace, this.home, this.temp, this.tmpdir];
  }

  #machine() {
    return { ...baseEnvironment(), HOME: this.home, TMPDIR: this.tmpdir, ...this.machine };
  }

  #environment(stepEnv) {
    const env = {
      ...this.#machine(),
      ...CONTEXT,
      GITHUB_WORKSPACE: this.workspace,
      RUNNER_TEMP: this.temp,
      RUNNER_TOOL_CACHE: this.toolCache,
      RUNNER_TRACKING_ID: this.#trackingId,
      ...this.env,
      ...this.exported,
      ...stepEnv,
      // The runner sets these anew for every step, whatever GITHUB_ENV said.
      ...this.#options.oidc?.env,
    };
    return { ...env, PATH: [...this.path, env.PATH].join(':') };
  }

  #step(argv, { state = {}, ...options }, actionEnv) {
    // As on a runner, all steps share one folder, which is as old as the job's first step.
    const [folder, id] = [join(this.root, 'commands'), randomUUID()];
    const files = Object.fromEntries(COMMAND_FILES.map((name) => [name, join(folder, `${name}_${id}`)]));
    this.write(Object.fromEntries(Object.values(files).map((file) => [file, ''])));
    const header = envHeader(this.exported, this.masks);
    const log = new StepLog(this.masks, this.#options.onLine);
    const finish = () => {
      const [env, path, outputs, saved, summary] = Object.values(files).map((file) => this.read(file));
      for (const file of Object.values(files)) rmSync(file);
      const exported = parseFileCommands(env);
      delete exported.NODE_OPTIONS;
      Object.assign(this.exported, exported);
      Object.assign(state, log.state, parseFileCommands(saved));
      this.path = [...new Set([...path.split('\n').filter(Boolean).reverse(), ...this.path])];
      return { header, exported, state, summary, outputs: { ...log.outputs, ...parseFileCommands(outputs) } };
    };
    const env = { ...this.#environment(options.env), ...actionEnv, ...files };
    const launch = this.machine ? this.#underWorker(argv, env, folder) : { argv, env };
    const viaDockerExec = this.#options.container;
    return this.#start(launch.argv, { ...options, env: launch.env, finish, log, viaDockerExec });
  }

  /** The real worker has the machine's variables and not the workflow's. A shell plays it, for one step. */
  #underWorker(argv, env, folder) {
    const variables = Object.entries(env).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${value}`,
    );
    const words = [...variables, ...argv].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
    this.write({ worker: `/usr/bin/env -i ${words.join(' ')}\nexit $?\n` }, folder);
    return { argv: ['/bin/sh', join(folder, 'worker')], env: this.#machine() };
  }

  #start(argv, { cwd = '.', ...options }) {
    const exec = this.#options.container?.exec?.(resolve(this.workspace, cwd)) ?? [];
    const step = startStep([...exec, ...argv], {
      ...options,
      cwd: resolve(this.workspace, cwd),
      user: this.user,
    });
    step.then(
      (result) => this.steps.push(result),
      () => {},
    );
    return step;
  }
}
