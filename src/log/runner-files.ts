// The files through which a step talks to the runner, such as GITHUB_ENV.
import { statSync, truncateSync } from 'node:fs';
import { Failure, messageOf } from '../base/failure.js';

/** All or nothing: the runner would apply half of an environment, and refuse a file that ends within an entry. */
export function appendTo(variable: string, append: () => void): void {
  const file = process.env[variable] ?? '';
  const before = statSync(file, { throwIfNoEntry: false });
  try {
    append();
  } catch (error) {
    if (before?.isFile() && statSync(file).size > before.size) truncateSync(file, before.size);
    if (error instanceof Failure) throw error;
    throw new Failure(`The runner's ${variable} file could not be written: ${messageOf(error)}`, {
      cause: error,
    });
  }
}
