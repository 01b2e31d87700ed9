// Moves the date for a job's product, the stand-ins and the test at once. Timers keep their real length.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defer, temporaryFolder } from './lifetime.js';
import { copyAction, writeFiles } from './machine.js';

const preload = (offsetFile) => `const { readFileSync } = require('node:fs');
const realNow = Date.now;
Date.now = () => realNow() + Number(readFileSync(${JSON.stringify(offsetFile)}, 'utf8'));
globalThis.Date = new Proxy(Date, { construct: (Real, args) => new Real(...(args.length ? args : [Real.now()])) });`;

/** Call before the job's first step. Returns `moveTo(time)`, which takes milliseconds as `Date.now` gives them. */
export function movableClock(job) {
  const folder = temporaryFolder();
  const offsetFile = join(folder, 'offset');
  writeFiles(folder, { offset: '0', 'clock.cjs': preload(offsetFile) });
  // The product sheds NODE_OPTIONS, so the job gets a copy of it whose entries load the clock first.
  job.actionPath = copyAction(folder);
  for (const entry of ['main', 'post', 'cli']) {
    const file = join(folder, 'dist', entry, 'index.js');
    writeFileSync(file, readFileSync(file, 'utf8').replace(/^(#!.*\n)?/, `$&require('../../clock.cjs');`));
  }

  const realNow = Date.now;
  defer(() => (Date.now = realNow));
  return (time) => {
    const offset = time - realNow();
    Date.now = () => realNow() + offset;
    writeFileSync(`${offsetFile}.new`, String(offset));
    renameSync(`${offsetFile}.new`, offsetFile);
  };
}
