// What is bundled. scripts/bundle.js writes a one-line entry point for each of these.
import { cli } from './cli.js';
import { main } from './main.js';
import { post } from './post.js';

export function start(entry: 'cli' | 'main' | 'post'): void {
  // With nothing left to wait for, node would exit with 0 in the middle of the work.
  const stalled = (): void => {
    throw new Error('cred-setup stopped before its work was done. Please report it.');
  };
  process.once('beforeExit', stalled);
  void { cli, main, post }[entry]().then(() => process.off('beforeExit', stalled));
}
