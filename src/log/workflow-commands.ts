/**
 * Picks out of a command's output the workflow commands that bear on masking. The runner reads
 * `::name properties::data` at the start of a line, after white space, and the older `##[name properties]data`
 * anywhere in one. The name may be in any letter case, and the properties may be absent.
 */
import { isLineBreak } from '../masking/text/unescaping-reader.js';

export interface WorkflowCommand {
  /** `set-value` stands for each command whose data is a value that the runner keeps, and not text for the log. */
  name: 'add-mask' | 'stop-commands' | 'resume' | 'set-value';
  /** With its escapes undone; for `set-value`, the whole command, with its name in lower case. latin1. */
  data: string;
}

export interface Listener {
  text(bytes: Buffer): void;
  /** `line` is the command as printed, with its line break. */
  command(command: WorkflowCommand, line: Buffer): void;
  /** While commands are stopped, the name of the one that resumes them. */
  resumeToken(): string | undefined;
}

const LONGEST_OPENING = 256;
/** Room for a value of 1 MB with every byte escaped. The rest of a longer line is dropped. */
const LONGEST_LINE = 3 * 2 ** 20 + LONGEST_OPENING;
const [COLON, HASH, BRACKET] = [0x3a, 0x23, 0x5b];

const SYNTAXES = [
  { open: '::', close: '::', escapes: /%(?:0A|0D|25)/g },
  { open: '##[', close: ']', escapes: /%(?:0A|0D|25|3B|5D)/g },
];

/** A command's text up to the end of its name, and the close or space that follows. */
interface Opening {
  name: WorkflowCommand['name'];
  /** In lower case. */
  text: string;
  nameEnd: number;
  syntax: (typeof SYNTAXES)[number];
}

const openingsOf = (name: Opening['name'], word: string = name): Opening[] =>
  SYNTAXES.flatMap((syntax) =>
    [syntax.close, ' '].map((next) => {
      const text = (syntax.open + word + next).toLowerCase();
      return { name, text, nameEnd: text.length - next.length, syntax };
    }),
  );
const VALUE_OPENINGS = SYNTAXES.flatMap((syntax) =>
  [
    ...['set-output', 'save-state', 'set-env'].map((word) => `${word} name=`),
    ...['add-path', 'add-matcher'].map((word) => word + syntax.close),
  ].map((start): Opening => {
    const text = syntax.open + start;
    return { name: 'set-value', text, nameEnd: text.length - syntax.close.length, syntax };
  }),
);
const OPENINGS = [...openingsOf('add-mask'), ...openingsOf('stop-commands'), ...VALUE_OPENINGS];

/** Every opening has 11 bytes or more, so a probe of 4 bytes at every 8th offset falls within it. */
const [STRIDE, PROBE] = [8, 4];
/** A hash of 14 bits, which ignores the case of letters. */
const slotOf = (probe: number): number => Math.imul(probe | 0x20202020, 0x9e3779b1) >>> 18;
const IS_IN_OPENING = new Uint8Array(2 ** 14);
for (const { text } of OPENINGS)
  for (let at = 0; at < STRIDE; at++) IS_IN_OPENING[slotOf(Buffer.from(text).readInt32LE(at))] = 1;

const probeAt = (text: DataView, at: number): number =>
  IS_IN_OPENING[slotOf(text.getInt32(at | 0, true))] ?? 0;

/** The hot loop: skips probes, four at a time, that are in no opening. */
function skipUnknown(text: DataView, from: number): number {
  let at = from;
  for (const last = text.byteLength - PROBE - 3 * STRIDE; at <= last; at = (at + 4 * STRIDE) | 0) {
    const firstTwo = probeAt(text, at) | probeAt(text, at + STRIDE);
    if ((firstTwo | probeAt(text, at + 2 * STRIDE) | probeAt(text, at + 3 * STRIDE)) !== 0) break;
  }
  return at;
}

/** Skips text in which none of OPENINGS can begin. A search for `::` is far slower on C++, and for `##[` on a bar. */
function nextCandidate(text: DataView, from: number): number {
  let at = skipUnknown(text, from + STRIDE - 1);
  while (at <= text.byteLength - PROBE && probeAt(text, at) === 0) at += STRIDE;
  return at - STRIDE + 1;
}

/** Undefined if the line never closes the name, as in `::add-mask is a command`. */
function parse(line: string, { name, text, nameEnd, syntax }: Opening): WorkflowCommand | undefined {
  const close = line.indexOf(syntax.close, nameEnd);
  if (close < 0) return undefined;
  if (name === 'set-value') return { name, data: text + line.slice(text.length) };
  return { name, data: line.slice(close + syntax.close.length).replace(syntax.escapes, decodeURIComponent) };
}

export class WorkflowCommands {
  /** What may yet become a command, of which `handedOn` bytes have gone out as text. */
  private kept = Buffer.alloc(0);
  private handedOn = 0;
  private lineWasBlank = true;

  constructor(private readonly listener: Listener) {}

  write(chunk: Buffer, isLast = false): void {
    const text = this.kept.length > 0 ? Buffer.concat([this.kept, chunk]) : chunk;
    const view = new DataView(text.buffer, text.byteOffset, text.length);
    let done = this.handedOn;
    let at = 0;
    for (; at < text.length; at++) {
      // The token that resumes commands may be too short for a probe.
      if (this.listener.resumeToken() === undefined) at = nextCandidate(view, at);
      const found = this.openingAt(text, at);
      if (!found) continue;
      let end = at + found.text.length;
      while (end < text.length && !isLineBreak(text[end] ?? 0)) end++;
      // An LF may yet follow a CR.
      if (end + (text[end] === 13 ? 1 : 0) >= text.length && !isLast) break;
      const command = parse(text.toString('latin1', at, end), found);
      if (!command) continue;

      const lineEnd = Math.min(text.length, end + (text[end] === 13 && text[end + 1] === 10 ? 2 : 1));
      if (at > done) this.listener.text(text.subarray(done, at));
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
    const openings = token === undefined ? OPENINGS : [...OPENINGS, ...openingsOf('resume', token)];
    return openings.find((it) =>
      it.text.startsWith(text.toString('latin1', at, at + it.text.length).toLowerCase()),
    );
  }

  private isBlankBefore(text: Buffer, offset: number): boolean {
    let start = offset;
    while (start > 0 && mayBeBlank(text[start - 1] ?? 0)) start--;
    if (start === 0 ? !this.lineWasBlank : !isLineBreak(text[start - 1] ?? 0)) return false;
    // The runner trims all of Unicode's white space. U+FFFD stands for a character that a chunk's end has cut.
    return !/[^\s\x85\ufffd]/.test(text.toString('utf8', start, offset));
  }
}

const mayBeBlank = (byte: number): boolean => byte >= 0x80 || (byte <= 0x20 && !isLineBreak(byte));
