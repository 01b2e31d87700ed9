/**
 * Picks out of a command's output the workflow commands that bear on masking. The runner reads `::name::data`
 * at the start of a line, after blanks, and the older `##[name]data` anywhere in one.
 */
import { isLineBreak } from './reader.js';

export interface WorkflowCommand {
  name: string;
  /** As it stands in the line, escapes and all. latin1. */
  data: string;
}

export interface Listener {
  text(bytes: Buffer): void;
  /** Takes `bytes` as text, unless `isStop` holds where one of OPENINGS may stand. Returns whether it did. */
  textUnless(isStop: (offset: number) => boolean, bytes: Buffer): boolean;
  /** `line` is the command as printed, with its line break. */
  command(command: WorkflowCommand, line: Buffer): void;
  /** While commands are stopped, the name of the one that resumes them. */
  resumeToken(): string | undefined;
}

const LONGEST_OPENING = 256;
/** Room for a value of 1 MB with every byte escaped. The rest of a longer line is dropped. */
const LONGEST_LINE = 3 * 2 ** 20 + LONGEST_OPENING;
const [COLON, HASH, BRACKET] = [0x3a, 0x23, 0x5b];

interface Opening {
  name: string;
  bytes: Buffer;
}

const openingsOf = (name: string): Opening[] =>
  [`::${name}::`, `##[${name}]`].map((text) => ({ name, bytes: Buffer.from(text, 'latin1') }));
export const OPENINGS = ['add-mask', 'stop-commands'].flatMap(openingsOf);

export const unescapeData = (data: string): string => data.replace(/%(?:0A|0D|25)/g, decodeURIComponent);

export class WorkflowCommands {
  /** What may yet become a command, of which `handedOn` bytes have gone out as text. */
  private kept = Buffer.alloc(0);
  private handedOn = 0;
  private lineWasBlank = true;

  constructor(private readonly listener: Listener) {}

  /** Nearly every chunk holds no command, which the listener learns as it looks for secrets. Others are picked over. */
  write(chunk: Buffer, isLast = false): void {
    if (this.kept.length > 0) return this.pickOut(Buffer.concat([this.kept, chunk]), 0, isLast);
    let first = 0;
    const isStop = (at: number): boolean => this.openingAt(chunk, (first = at)) !== undefined;
    if (this.listener.resumeToken() === undefined && this.listener.textUnless(isStop, chunk))
      this.lineWasBlank = this.isBlankBefore(chunk, chunk.length);
    else this.pickOut(chunk, first, isLast);
  }

  /** Looks at every byte from `from` on. */
  private pickOut(text: Buffer, from: number, isLast: boolean): void {
    let done = this.handedOn;
    let at = from;
    for (; at < text.length; at++) {
      const found = this.openingAt(text, at);
      if (!found) continue;
      const dataStart = at + found.bytes.length;
      let end = dataStart;
      while (end < text.length && !isLineBreak(text[end] ?? 0)) end++;
      // An LF may yet follow a CR.
      if (end + (text[end] === 13 ? 1 : 0) >= text.length && !isLast) break;
      if (end > text.length) continue;

      const lineEnd = Math.min(text.length, end + (text[end] === 13 && text[end + 1] === 10 ? 2 : 1));
      if (at > done) this.listener.text(text.subarray(done, at));
      const command = { name: found.name, data: text.toString('latin1', dataStart, end) };
      this.listener.command(command, text.subarray(Math.max(at, done), lineEnd));
      done = lineEnd;
      at = lineEnd - 1;
    }
    // Progress bars are made of `#`, and two of them give nothing away.
    const upTo = Math.max(done, text[at] === HASH && text.length - at <= 2 ? text.length : at);
    if (upTo > done) this.listener.text(text.subarray(done, upTo));
    this.lineWasBlank = this.isBlankBefore(text, at);
    this.kept = Buffer.from(text.subarray(at, at + LONGEST_LINE));
    this.handedOn = upTo - at;
  }

  /** The opening that stands at `at`, or as much of one as the text has room for. */
  private openingAt(text: Buffer, at: number): Opening | undefined {
    if (text[at] === COLON ? !this.isBlankBefore(text, at) : text[at] !== HASH) return undefined;
    // Spares the search below at every `#` of a progress bar.
    if (text[at] === HASH && (text[at + 2] ?? BRACKET) !== BRACKET) return undefined;
    const token = this.listener.resumeToken();
    return (token === undefined ? OPENINGS : [...OPENINGS, ...openingsOf(token)]).find(({ bytes }) =>
      bytes.every((byte, i) => (text[at + i] ?? byte) === byte),
    );
  }

  private isBlankBefore(text: Buffer, offset: number): boolean {
    let at = offset - 1;
    while (at >= 0 && (text[at] === 32 || text[at] === 9)) at--;
    return at < 0 ? this.lineWasBlank : isLineBreak(text[at] ?? 0);
  }
}
