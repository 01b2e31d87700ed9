import { open, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Finder } from './finder.js';
import type { SecretSet } from './secret-set.js';

export interface Finding {
  name: string;
  file: string;
  line: number;
}

const CHUNK_BYTES = 256 * 1024;
const NEWLINE = 10;

/** Searches files and folders, in every spelling that the log would mask. A missing path throws. */
export async function scan(secrets: SecretSet, paths: string[]): Promise<Finding[]> {
  const [finder, buffer] = [new Finder(secrets), Buffer.allocUnsafe(CHUNK_BYTES)];
  const seen = new Set<string>();
  const findings: Finding[][] = [];
  for (const path of paths) {
    for await (const file of filesUnder(path, seen)) findings.push(await scanFile(finder, file, buffer));
  }
  return findings.flat();
}

/** Follows links, as an upload does, but visits nothing twice. Pipes and devices are not files to upload. */
async function* filesUnder(path: string, seen: Set<string>): AsyncGenerator<string> {
  const stats = await stat(path, { bigint: true });
  const identity = `${String(stats.dev)}:${String(stats.ino)}`;
  if (seen.has(identity)) return;
  seen.add(identity);
  if (stats.isFile()) yield path;
  if (!stats.isDirectory()) return;
  const entries = await readdir(path, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const inside = join(path, entry.name);
    if (entry.isSymbolicLink() && (await leadsNowhere(inside))) continue;
    yield* filesUnder(inside, seen);
  }
}

const leadsNowhere = (link: string): Promise<boolean> =>
  stat(link).then(
    () => false,
    (error: unknown) => ['ENOENT', 'ELOOP', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? ''),
  );

/** A secret that goes on over several lines is reported at the first. */
async function scanFile(finder: Finder, file: string, buffer: Buffer): Promise<Finding[]> {
  const findings: Finding[] = [];
  const lastLineOf = new Map<string, number>();
  const handle = await open(file);
  try {
    for (let line = 1, isLast = false; !isLast;) {
      const { bytesRead } = await handle.read(buffer);
      isLast = bytesRead === 0;
      const { text, spans } = isLast ? finder.end() : finder.feed(buffer.subarray(0, bytesRead), true);
      let newline = text.indexOf(NEWLINE);
      const countLinesUpTo = (offset: number): void => {
        for (; newline >= 0 && newline < offset; newline = text.indexOf(NEWLINE, newline + 1)) line++;
      };
      for (const { name, start } of spans) {
        countLinesUpTo(start);
        if (line > (lastLineOf.get(name) ?? -1) + 1) findings.push({ name, file, line });
        lastLineOf.set(name, line);
      }
      countLinesUpTo(text.length);
    }
  } finally {
    await handle.close();
  }
  return findings;
}
