// Starts the action, a later step, the command line or a bare pipe between two `cat`s, and measures it.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { parseFileCommands } from '../__tests__/support/runner-log.js';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The working folder of every run. */
export const folder = mkdtempSync(join(tmpdir(), 'redaction-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

writeFileSync(
  join(folder, 'usage.cjs'),
  `process.on('exit', () => require('fs').writeFileSync('usage.json', JSON.stringify(process.resourceUsage())));`,
);
const NODE = '"$NODE" -r ./usage.cjs';
const { inputs } = parse(readFileSync(inProject('action.yml'), 'utf8'));

function measure(pipeline, env = {}) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync('bash', ['-o', 'pipefail', '-c', pipeline], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, NODE: process.execPath, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`Exit code ${status} from: ${pipeline}\n${stderr}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(readFileSync(join(folder, 'usage.json'), 'utf8'));
  return { seconds, stdout, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: maxRSS / 1000 };
}

export const barePipe = (command) =>
  measure(`${command} | ${NODE} -e 'process.stdin.pipe(process.stdout)' | cat > /dev/null`);

const RUNNER_FILES = ['GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'];
const ENTRIES = Object.fromEntries(
  ['main', 'post', 'cli'].map((entry) => [entry.toUpperCase(), inProject(`dist/${entry}/index.js`)]),
);
const valuesOf = (secrets) => Object.fromEntries(secrets.map((value, index) => [`VALUE_${index}`, value]));
const written = (file) => parseFileCommands(readFileSync(join(folder, file), 'utf8'));

const declaration = (secrets, mask = true) =>
  ['secrets:', ...secrets.map((_, i) => `  SECRET_${i}: { from: 'env:VALUE_${i}', mask: ${mask} }`)].join(
    '\n',
  );

function stepVariables() {
  for (const name of RUNNER_FILES) writeFileSync(join(folder, name), '');
  return {
    ...Object.fromEntries(RUNNER_FILES.map((name) => [name, join(folder, name)])),
    ...ENTRIES,
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: folder,
    RUNNER_TEMP: folder,
  };
}

const inputVariables = (given) =>
  Object.fromEntries(
    Object.entries(inputs).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      String(given[name] ?? input.default ?? ''),
    ]),
  );

export function action(command, secrets, { reader = 'cat > /dev/null', mask = true } = {}) {
  const given = inputVariables({ run: command, credentials: declaration(secrets, mask) });
  return measure(`${NODE} "$MAIN" | ${reader}`, { ...given, ...valuesOf(secrets), ...stepVariables() });
}

export function actionWithFiles(command, paths) {
  const credentials = ['files:', ...paths.map((path, i) => `  FILE_${i}: file:${path}`)].join('\n');
  const given = inputVariables({ run: command, credentials });
  return measure(`${NODE} "$MAIN" | cat > /dev/null`, { ...given, ...stepVariables() });
}

export function commandLine(command, secrets) {
  writeFileSync(join(folder, 'credentials.yml'), declaration(secrets));
  const pipeline = `${NODE} "$CLI" run -c credentials.yml -- ${command} | cat > /dev/null`;
  return measure(pipeline, { ...ENTRIES, ...valuesOf(secrets) });
}

/** Only the bash step is timed. Its work is spread over two processes, so CPU and memory are left out. */
export function laterStep(command, secrets) {
  const given = inputVariables({ credentials: declaration(secrets) });
  // With `exec`, the job belongs to this process rather than to a shell that ends at once.
  measure(`exec ${NODE} "$MAIN"`, { ...given, ...valuesOf(secrets), ...stepVariables() });
  const { BASH_ENV } = written('GITHUB_ENV');
  const state = Object.entries(written('GITHUB_STATE')).map(([name, value]) => [`STATE_${name}`, value]);
  const script = join(folder, `${randomUUID()}.sh`);
  writeFileSync(script, command);
  try {
    const step = 'BASH_ENV=$HOOK bash "$SCRIPT" | cat > /dev/null';
    return { seconds: measure(step, { HOOK: BASH_ENV, SCRIPT: script, ...stepVariables() }).seconds };
  } finally {
    measure(`${NODE} "$POST"`, { ...Object.fromEntries(state), ...stepVariables() });
  }
}

/** Runs each case in turn, `rounds` times over so that drift touches all alike, and returns their medians. */
export function medians(rounds, cases) {
  const results = Array.from({ length: rounds }, () => cases.map((run) => run()));
  const median = (index, key) => results.map((round) => round[index][key]).sort((a, b) => a - b)[rounds >> 1];
  return cases.map((_, index) =>
    Object.fromEntries(['seconds', 'cpuSeconds', 'peakMegabytes'].map((key) => [key, median(index, key)])),
  );
}
