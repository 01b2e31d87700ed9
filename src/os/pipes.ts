import { join } from 'node:path';
import type { Pipes } from './child.js';
import { systemPath } from './programs.js';
import { runTool } from './run-tool.js';

let made = 0;

/** With `asOne`, both streams get the same pipe, which alone can keep their order. */
export async function makePipes(folder: string, asOne: boolean): Promise<Pipes> {
  const stdout = join(folder, `stdout-${made}`);
  const stderr = asOne ? stdout : join(folder, `stderr-${made}`);
  made++;
  await runTool('mkfifo', ['-m', '600', ...new Set([stdout, stderr])], { env: { PATH: systemPath() } });
  return { stdout, stderr };
}
