// `tools`: programs that are downloaded once, checked against a pinned SHA-256, and put on PATH.
import { dirname, join } from 'node:path';
import type { Env } from '../base/env.js';
import { Failure, labelled, settleAll } from '../base/failure.js';
import type { Context, Entry, Source } from '../contracts/source.js';
import { dictionary, list, mapping, shortOrLong } from '../declaration/collections.js';
import type { Parsed } from '../declaration/field.js';
import { address, choice, entryName, matching, text } from '../declaration/scalars.js';
import { realHome } from '../os/files.js';
import { findProgram } from '../os/programs.js';
import { cliPath } from '../os/scripts.js';
import { findCached, type Order } from './tool-cache.js';

const OS = process.platform;
const ARCH = process.arch === 'x64' ? 'amd64' : process.arch;
const PLATFORM = `${OS}-${ARCH}`;
const OP_URL = 'https://cache.agilebits.com/dist/1P/op2/pkg/v{version}/op_{os}_{arch}_v{version}.zip';
const INSTALL_TIMEOUT_MS = 15 * 60_000;

const hash = matching(/^(sha256[:-])?[\da-f]{64}$/i, '64 hexadecimal digits').map((value) =>
  value.slice(-64).toLowerCase(),
);
const platform = choice('linux-amd64', 'linux-arm64', 'darwin-amd64', 'darwin-arm64');

const tool = mapping({
  name: entryName.about("The program's name."),
  version: matching(/^v?\d[\w.+-]{0,63}$/i, 'one exact version, such as 2.30.0').about('One exact version.'),
  url: text
    .about(
      'A program, tar archive or zip (which needs `unzip`). It may hold `{version}`, `{os}` and `{arch}`.',
    )
    .optional(),
  sha256: shortOrLong<string | undefined>(
    hash,
    dictionary(platform, hash).map((hashes) => hashes.find(([name]) => name === PLATFORM)?.[1]),
  )
    .about("The download's hash, or one for each platform, such as `linux-amd64`.")
    .optional(),
}).map(({ name, version, url, sha256 }, at) => {
  if (!url && name !== 'op') throw at.fault('needs "url". Only the address of op is known.');
  const bare = version.replace(/^v/i, '');
  const filled = (url ?? OP_URL)
    .replaceAll('{version}', bare)
    .replaceAll('{os}', OS)
    .replaceAll('{arch}', ARCH);
  if (/[{}]/.test(filled)) throw at.key('url').fault('may hold only {version}, {os} and {arch} in braces.');
  return { name, version: bare, url: address.read(filled, at.key('url')), sha256 };
});

type Tool = Parsed<typeof tool>;

/** It holds the path of each program that it installed. */
export const tools: Source<Tool[], Map<string, string>> = {
  field: list(tool).about('Programs to download, verify and put on PATH.'),
  outline: (declared, { env }) => declared.map((one) => outline(one, env)),
  async acquire(declared, context) {
    const wanted = declared.filter((one) => !usedInstead(one, context.env));
    const installing = wanted.map(
      async (one) => [one.name, await labelled(`tools[${one.name}]`, install(one, context))] as const,
    );
    return new Map(await settleAll(installing));
  },
  grant: (held) => ({ path: held.flatMap((programs) => [...programs.values()].map(dirname)) }),
};

/** With no hash for this platform nothing is pinned, and a laptop's own op, which its desktop app knows, will do. */
function usedInstead({ name, sha256 }: Tool, env: Env): string | undefined {
  return name === 'op' && !sha256 ? findProgram(name, env) : undefined;
}

function outline(one: Tool, env: Env): Entry {
  const { name, version, url, sha256 } = one;
  const own = usedInstead(one, env);
  const what = own ? `${own}, whatever its version` : `${version} from ${url.replace(/\?.*/, '')}`;
  const detail = sha256 ? what : `${what}, with no sha256 for ${PLATFORM}`;
  return { kind: 'tool', name, detail, lifetime: own ? 'already there' : 'cached' };
}

async function install({ name, url, sha256 }: Tool, context: Context): Promise<string> {
  const order: Order = { name, url, sha256, platform: PLATFORM, cache: cacheFolder(context) };
  const cached = findCached(order);
  if (cached) return cached;
  context.report('info', `Downloading ${name} from ${new URL(url).host}.`);
  // @actions/tool-cache reads process.env, writes to stdout and cannot be cancelled, so it gets a process of its own.
  const { code, stderr } = await context.runTool(process.execPath, [cliPath(), 'install-tool'], {
    env: { ...context.env, NODE_OPTIONS: '', RUNNER_TEMP: context.site.root, RUNNER_TOOL_CACHE: order.cache },
    input: JSON.stringify(order),
    timeoutMs: INSTALL_TIMEOUT_MS,
    okCodes: [1],
  });
  const installed = code === 0 && findCached(order);
  if (!installed)
    throw new Failure(stderr.trim() || `${name} changed in ${order.cache} as it was installed.`);
  return installed;
}

function cacheFolder({ env, site }: Context): string {
  const caches = env.XDG_CACHE_HOME || join(realHome(env) ?? site.home, '.cache');
  return env.RUNNER_TOOL_CACHE || join(caches, 'cred-setup', 'tools');
}
