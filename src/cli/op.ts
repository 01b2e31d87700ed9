// The `op` inside an environment. The broker reads; files and child processes are dealt with here.
import { isUtf8 } from 'node:buffer';
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parseEnv } from 'node:util';
import { Failure, messageOf } from '../base/failure.js';
import { currentBroker } from '../broker/client.js';
import { endOf } from '../os/child.js';
import { writeUserFile } from '../os/files.js';
import { callerEnv } from '../os/node-settings.js';
import { print } from '../os/streams.js';
import { parseOpCall, SERVED, type OpCall } from '../sources/onepassword/arguments.js';

type Read = (uris: string[]) => Promise<Buffer[]>;

// In braces, a name may hold spaces. Bare, a reference ends at the first character that none can hold.
const IN_TEMPLATE = /\{\{\s*(op:\/\/[^}\n]*?)\s*\}\}|(op:\/\/(?:[\w./?=-]|\$\w|\$\{[^}\n]*\})+)/g;

export async function op([, ...given]: string[]): Promise<number> {
  try {
    const args = process.env.OP_FORMAT ? [`--format=${process.env.OP_FORMAT}`, ...given] : given;
    const call = parseOpCall(args);
    if (call.command === '' && !call.flags.version) {
      await print(`This op is cred-setup's, and only reads. ${SERVED}\n`);
      return 0;
    }
    const broker = await currentBroker();
    const read: Read = (uris) => broker.call('op-read', { args, uris: uris.map(expand) });
    if (call.command === 'run') return await run(call, read);
    const toFile = call.command === 'read' && outFile(call) ? ['--no-newline'] : [];
    const answer = call.command === 'inject' ? inject(call, read) : broker.call('op', [...toFile, ...args]);
    await deliver(await answer, call);
    return 0;
  } catch (error) {
    await print(`[ERROR] cred-setup: ${messageOf(error)}\n`, process.stderr);
    return 1;
  }
}

function expand(uri: string): string {
  return uri.replace(
    /\$(?:(\w+)|\{(\w+)(?::-([^}]*))?\})/g,
    (_, bare?: string, braced?: string, fallback?: string) => {
      const value = process.env[bare ?? braced ?? ''] || fallback;
      if (!value) throw new Failure(`${uri} needs $${bare ?? braced}, which is not set.`);
      return value;
    },
  );
}

async function inject({ flags }: OpCall, read: Read): Promise<Buffer> {
  const path = flags['in-file']?.at(-1);
  // Latin-1 carries any bytes through a string.
  const template = (path ? readFileSync(path) : await buffer(process.stdin)).toString('latin1');
  const uris = [...template.matchAll(IN_TEMPLATE)].map(([, braced, bare]) => braced ?? bare ?? '');
  const values = (await read(uris.map((uri) => Buffer.from(uri, 'latin1').toString()))).values();
  return Buffer.from(
    template.replace(IN_TEMPLATE, () => (values.next().value as Buffer).toString('latin1')),
    'latin1',
  );
}

async function run({ flags, operands: [program = '', ...args] }: OpCall, read: Read): Promise<number> {
  for (const path of flags['env-file'] ?? [])
    Object.assign(process.env, parseEnv(readFileSync(path, 'utf8')));
  const wanted = Object.entries(process.env).filter(([, value]) => value?.startsWith('op://'));
  const values = await read(wanted.map(([, uri = '']) => uri));
  const resolved = wanted.map(([name], index) => {
    const value = values[index] as Buffer;
    if (value.includes(0) || !isUtf8(value))
      throw new Failure(`${name} would be binary. Use "op read --out-file".`);
    return [name, value.toString()] as const;
  });
  const child = spawn(program, args, {
    stdio: 'inherit',
    env: { ...callerEnv(), ...Object.fromEntries(resolved) },
  });
  // An interrupt reaches the whole process group, and the program must get only one.
  process.on('SIGINT', () => undefined).on('SIGTERM', () => child.kill());
  return (await endOf(child)).code;
}

function outFile({ flags }: OpCall): string | undefined {
  return (flags['out-file'] ?? flags.output)?.at(-1);
}

async function deliver(answer: Buffer, call: OpCall): Promise<void> {
  const path = outFile(call);
  if (!path) return print(answer);
  const mode = call.flags['file-mode']?.at(-1) ?? '600';
  if (!/^0?[0-7]{3}$/.test(mode)) throw new Failure('--file-mode must be octal, such as 0600.');
  if (existsSync(path) && !call.flags.force) throw new Failure(`${path} exists. Add --force to replace it.`);
  writeUserFile(path, answer, parseInt(mode, 8));
}
