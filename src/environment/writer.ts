import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { revealed, type PlainFile, type PrivateFile } from '../contracts/grant.js';
import { leadsOutside } from '../os/mounts.js';

/** The one writer of the private HOME. It touches only what has changed, so a job's own edits survive. */
export class Writer {
  #written: Record<string, PlainFile> = {};

  /** What the last `write` left out, because a step has put a file or a link of its own there. */
  skipped: string[] = [];

  constructor(private readonly home: string) {}

  write(granted: Record<string, PrivateFile>): void {
    const files = Object.fromEntries(Object.entries(granted).map(([path, file]) => [path, revealed(file)]));
    const isUpdate = Object.keys(this.#written).length > 0;
    const folders = new Set<string>();
    const makeFolder = (path: string): void => {
      if (!folders.has(path)) fs.mkdirSync(path, { recursive: true, mode: 0o700 });
      folders.add(path);
    };
    const isForeign = (path: string): boolean => isUpdate && leadsOutside(this.home, dirname(path));
    this.skipped = [];
    for (const [path, file] of Object.entries(this.#written)) {
      if (path in files || file === 'folder' || isForeign(path)) continue;
      // Bytes are a declared file's, which must go even if a step has edited it.
      const isDeclared = 'content' in file && Buffer.isBuffer(file.content);
      if (isDeclared || isUntouched(path, file)) fs.rmSync(path, { force: true });
      Reflect.deleteProperty(this.#written, path);
    }
    for (const [path, file] of Object.entries(files)) {
      const last = this.#written[path];
      if (isDeepStrictEqual(file, last)) continue;
      const wanted = isForeign(path) ? undefined : isUpdate ? withStepsEdits(path, file, last) : file;
      if (!wanted) {
        this.skipped.push(path);
        continue;
      }
      makeFolder(wanted === 'folder' ? path : dirname(path));
      if (wanted !== 'folder') create(path, wanted, isUpdate);
      this.#written[path] = file;
    }
  }

  /** Writes again whatever has been deleted. */
  restore(): void {
    const files = this.#written;
    const isThere = ([path]: [string, PlainFile]): boolean =>
      Boolean(fs.lstatSync(path, { throwIfNoEntry: false }));
    this.#written = Object.fromEntries(Object.entries(files).filter(isThere));
    try {
      this.write(files);
    } catch (error) {
      // A deletion that is still under way can make that fail. The next call must know what is missing.
      this.#written = files;
      throw error;
    }
  }
}

function isUntouched(path: string, last: PlainFile = 'folder'): boolean {
  const found = fs.lstatSync(path, { throwIfNoEntry: false });
  if (!found || last === 'folder') return !found;
  if ('linkTo' in last) return found.isSymbolicLink() && fs.readlinkSync(path) === last.linkTo;
  return found.isFile() && fs.readFileSync(path).equals(Buffer.from(last.content));
}

/** Undefined if writing `file` would discard what a step has put there. */
function withStepsEdits(path: string, file: PlainFile, last: PlainFile | undefined): PlainFile | undefined {
  if (file === 'folder' || isUntouched(path, last)) return file;
  if (!('merge' in file) || !fs.lstatSync(path).isFile()) return undefined;
  const before = typeof last === 'object' && 'merge' in last ? last.content : '';
  const content = file.merge(file.content, fs.readFileSync(path, 'utf8'), before);
  return content === undefined ? undefined : { content };
}

function create(path: string, file: Exclude<PlainFile, 'folder'>, mayExist: boolean): void {
  if (mayExist) fs.rmSync(path, { force: true });
  if ('linkTo' in file) return fs.symlinkSync(file.linkTo, path);
  // 'wx' never follows a link, and the mode is set as the file is made.
  fs.writeFileSync(path, file.content, {
    flag: 'wx',
    mode: 'executable' in file && file.executable ? 0o700 : 0o600,
  });
}
