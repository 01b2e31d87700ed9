import { open } from 'node:fs/promises';
import { StreamMatcher } from './match/stream-matcher.js';
import { cannotRead, filesToScan, type ScanRequest } from './scan-paths.js';
import type { SecretSet } from './secret-set.js';

/** One secret in one file. */
export interface Finding {
  name: string;
  file: string;
  /** The first of the `count` lines that hold it. */
  line: number;
  count: number;
}

export interface ScanResult {
  findings: Finding[];
  unread: { path: string; reason: string }[];
}

const CHUNK_BYTES = 256 * 1024;
const NEWLINE = 10;

/** Searches files and folders, in every spelling that the log would mask. It goes on past what it cannot read. */
export async function scan(secrets: SecretSet, request: ScanRequest): Promise<ScanResult> {
  const [matcher, buffer] = [new StreamMatcher(secrets.index()), Buffer.allocUnsafe(CHUNK_BYTES)];
  const { findings, unread }: ScanResult = { findings: [], unread: [] };
  for await (const file of filesToScan(request, (path, reason) => unread.push({ path, reason }))) {
    await scanFile(matcher, file, buffer, findings).catch((error: unknown) => {
      unread.push({ path: file, reason: cannotRead(error) });
      matcher.end();
    });
  }
  return { findings, unread };
}

async function scanFile(
  matcher: StreamMatcher,
  file: string,
  buffer: Buffer,
  findings: Finding[],
): Promise<void> {
  const found = new Map<string, { finding: Finding; lastLine: number }>();
  const handle = await open(file);
  try {
    for (let line = 1, isLast = false; !isLast;) {
      const { bytesRead } = await handle.read(buffer);
      isLast = bytesRead === 0;
      const { text, spans } = isLast ? matcher.end() : matcher.feed(buffer.subarray(0, bytesRead), true);
      let newline = text.indexOf(NEWLINE);
      const countLinesUpTo = (offset: number): void => {
        for (; newline >= 0 && newline < offset; newline = text.indexOf(NEWLINE, newline + 1)) line++;
      };
      for (const { name, start } of spans) {
        countLinesUpTo(start);
        const earlier = found.get(name);
        const finding = earlier?.finding ?? { name, file, line, count: 1 };
        if (!earlier) findings.push(finding);
        else if (line > earlier.lastLine) finding.count++;
        found.set(name, { finding, lastLine: line });
      }
      countLinesUpTo(text.length);
    }
  } finally {
    await handle.close();
  }
}
