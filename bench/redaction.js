// Measures masking through dist/, and prints Markdown tables. Run it on a quiet machine, with the runner's node.
//
//   node bench/redaction.js                 speed, hostile and set-up: about eight minutes
//   node bench/redaction.js false-masks     1 GB of harmless output with 1000 secrets
//   node bench/redaction.js memory          a 10 GB stream, and one endless line
//
// Name any of these five parts to run only those. --megabytes and --rounds make a run shorter.
import { appendFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  buildLogLine,
  CHOSEN_PASSWORDS,
  harmlessChunks,
  hostileShapes,
  LARGE_FILES,
  makeSecrets,
  MB,
  writeLog,
} from './redaction-inputs.js';
import {
  action,
  actionWithFiles,
  barePipe,
  commandLine,
  folder,
  laterStep,
  medians,
} from './redaction-runs.js';

const { values, positionals } = parseArgs({
  options: { megabytes: { type: 'string' }, rounds: { type: 'string', default: '5' } },
  allowPositionals: true,
});
const [megabytes, rounds] = [Number(values.megabytes ?? 400), Number(values.rounds)];
const LOG = join(folder, 'log');
const secrets = makeSecrets(1000);
const some = (count) => secrets.slice(0, count);

function table(title, headings, rows) {
  const lines = [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}

const COMPARISON = ['Seconds', 'Share of the bare pipe', 'CPU seconds', 'Peak MB over the bare pipe'];
const compared = (run, bare) => [
  run.seconds.toFixed(2),
  (bare.seconds / run.seconds).toFixed(2),
  run.cpuSeconds?.toFixed(2),
  run.peakMegabytes && (run.peakMegabytes - bare.peakMegabytes).toFixed(0),
];

function compareWithBarePipe(title, times, cases) {
  const results = medians(times, Object.values(cases));
  const rows = Object.keys(cases).map((name, index) => [name, ...compared(results[index], results[0])]);
  table(title, ['Run', ...COMPARISON], rows);
}

function speed() {
  writeLog(LOG, megabytes * MB, buildLogLine);
  compareWithBarePipe(`A build log of ${megabytes} MB, whole process, median of ${rounds}:`, rounds, {
    'Bare pipe': () => barePipe('cat log'),
    'The action, 10 secrets': () => action('cat log', some(10)),
    'The action, 100 secrets': () => action('cat log', some(100)),
    'The action, 1000 secrets': () => action('cat log', secrets),
    'The command line, 100 secrets': () => commandLine('cat log', some(100)),
    'A later step in job mode, 100 secrets': () => laterStep('cat log', some(100)),
    '`cred-setup redact` in it, 100 secrets': () => action('cred-setup redact < log > /dev/null', some(100)),
    '`cred-setup scan` in it, 100 secrets': () => action('cred-setup scan log', some(100)),
  });
}

function hostile() {
  const times = Math.min(rounds, 3);
  const rows = Object.entries(hostileShapes()).map(([name, shape]) => {
    writeLog(LOG, megabytes * MB, shape.line);
    const [bare, run] = medians(times, [() => barePipe('cat log'), () => action('cat log', shape.secrets)]);
    return [name, ...compared(run, bare)];
  });
  table(`Hostile input, ${megabytes} MB each, median of ${times}:`, ['Input', ...COMPARISON], rows);
}

/** The same values with and without `mask: false`. The output makes the action fill its sieve. */
function setUp() {
  const counts = [10, 100, 1000];
  const cases = counts.flatMap((count) =>
    [false, true].map((mask) => () => action('printf x', some(count), { mask })),
  );
  const results = medians(rounds * 9, cases);
  const added = (index) => ((results[2 * index + 1].seconds - results[2 * index].seconds) * 1000).toFixed(0);
  const rows = counts.map((count, index) => [count, added(index)]);
  table(`Building the masks, median of ${rounds * 9}:`, ['Secrets', 'Added ms'], rows);
  largeFiles();
}

function largeFiles() {
  const names = Array.from({ length: 10 }, (_, index) => `large-${index}`);
  const rows = Object.entries(LARGE_FILES).map(([kind, make]) => {
    for (const name of names) writeFileSync(join(folder, name), make());
    const [run] = medians(rounds, [() => actionWithFiles('printf x', names)]);
    return [kind, run.seconds.toFixed(2), run.cpuSeconds.toFixed(2), run.peakMegabytes.toFixed(0)];
  });
  table(
    `Ten secret files of 1 MiB, whole process, median of ${rounds}:`,
    ['Files', 'Seconds', 'CPU seconds', 'Peak MB'],
    rows,
  );
}

function falseMasks() {
  writeFileSync(LOG, '');
  const all = [...secrets, ...CHOSEN_PASSWORDS];
  const size = values.megabytes ? megabytes : 1000;
  for (const chunk of harmlessChunks(size * MB)) appendFileSync(LOG, chunk);
  const { stdout } = action('cat log', all, { reader: `{ grep -c -F '***' || true; }` });
  table(
    `${size} MB of logs, digests and base64:`,
    ['Secrets', 'Lines with a mask'],
    [[all.length, stdout.trim()]],
  );
}

function memory() {
  const repeated = (times, file) => `for _ in $(seq ${times}); do cat ${file}; done`;
  writeLog(LOG, 100 * MB, buildLogLine);
  const streams = {
    '100 MB': 'cat log',
    '10 GB': repeated(100, 'log'),
    'One line of 2 GB': `${repeated(20, 'log')} | tr -d '\\n'`,
  };
  const rows = Object.entries(streams).map(([name, command]) => [
    name,
    ...[barePipe(command), action(command, some(10)), action(command, secrets)].map((run) =>
      run.peakMegabytes.toFixed(0),
    ),
  ]);
  table('Peak memory in MB:', ['Stream', 'Bare pipe', '10 secrets', '1000 secrets'], rows);
}

const PARTS = { speed, hostile, 'set-up': setUp, 'false-masks': falseMasks, memory };
const chosen = positionals.length > 0 ? positionals : ['speed', 'hostile', 'set-up'];
if (!chosen.every((name) => name in PARTS))
  throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}`);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen) PARTS[name]();
