/**
 * Finds the anchors in a text. Like match/gram-filter.ts it probes 4 bytes at a time, but an anchor can be so short
 * that a probe holds only two bytes of it. So the halves of a probe are looked up apart, in tables where a byte
 * outside the anchor can have any value.
 */

export interface Anchor {
  bytes: Buffer;
  /** A byte that must follow before the next such anchor does. */
  mark?: number;
}
type Found<T> = (anchor: T, end: number) => void;

export const PROBE = 4;
/** An anchor of this length holds four whole probes in a row, one of which is taken. */
const LONG = 7;
/** An anchor is sought by its last LONG bytes, its *tail*. */
const tailOf = (bytes: Buffer): number => Math.max(0, bytes.length - LONG);
/** Where in its tail a probe can begin: four ways for a long anchor, then four for a short one. Each has a bit. */
const OFFSETS = [0, 1, 2, 3, -2, -1, 0, 1];

const LOW = new Uint8Array(2 ** 16).fill(1 << OFFSETS.indexOf(-2));
const HIGH = new Uint8Array(2 ** 16);
const bitsOf = (probe: number): number => (LOW[probe & 0xffff] ?? 0) & (HIGH[probe >>> 16] ?? 0);

function note(table: Uint8Array, first: number | undefined, second: number | undefined, bit: number): void {
  if (first === undefined && second === undefined) return;
  for (let any = 0; any < (first === undefined || second === undefined ? 256 : 1); any++) {
    const half = (first ?? any) | ((second ?? any) << 8);
    table[half] = (table[half] ?? 0) | (1 << bit);
  }
}

const keyAt = (bytes: Buffer, at: number): number => ((bytes[at] ?? 0) << 4) ^ (bytes[at + 3] ?? 0);

/** The hot loop: skips probes, four at a time, that are in no anchor. */
function skipUnknown(probes: Int32Array, from: number): number {
  let at = from;
  for (const last = probes.length - 4; at <= last; at = (at + 4) | 0) {
    const firstTwo = bitsOf(probes[at] ?? 0) | bitsOf(probes[(at + 1) | 0] ?? 0);
    if ((firstTwo | bitsOf(probes[(at + 2) | 0] ?? 0) | bitsOf(probes[(at + 3) | 0] ?? 0)) !== 0) break;
  }
  return at;
}

function nextHit(probes: Int32Array, from: number): number {
  let at = skipUnknown(probes, from);
  while (at < probes.length && bitsOf(probes[at] ?? 0) === 0) at++;
  return at;
}

export class AnchorScan<T extends Anchor> {
  /** By `keyAt` their tail. */
  private readonly byTail = Array.from({ length: 4096 }, (): T[] | undefined => undefined);
  private readonly marked: T[];

  /** An anchor without a mark needs 4 bytes. */
  constructor(anchors: T[]) {
    this.marked = anchors.filter(({ mark }) => mark !== undefined);
    for (const anchor of anchors.filter(({ mark }) => mark === undefined)) {
      const { bytes } = anchor;
      for (let i = 0, bit = bytes.length < LONG ? PROBE : 0; i < PROBE; i++, bit++) {
        const at = tailOf(bytes) + (OFFSETS[bit] ?? 0);
        note(LOW, bytes[at], bytes[at + 1], bit);
        note(HIGH, bytes[at + 2], bytes[at + 3], bit);
      }
      (this.byTail[keyAt(bytes, tailOf(bytes))] ??= []).push(anchor);
    }
  }

  /** Reports the anchors that end after `from`. `text` begins its memory, which has room for one more probe. */
  find(text: Buffer, from: number, found: Found<T>): void {
    for (const anchor of this.marked) findBeforeMarks(text, from, anchor, found);
    const probes = new Int32Array(text.buffer, 0, Math.ceil(text.length / PROBE));
    const first = Math.max(0, from - 2 * PROBE) >> 2;
    for (let hit = nextHit(probes, first); hit < probes.length; hit = nextHit(probes, hit + 1)) {
      for (let bits = bitsOf(probes[hit] ?? 0); bits !== 0; bits &= bits - 1) {
        const tail = hit * PROBE - (OFFSETS[31 - Math.clz32(bits & -bits)] ?? 0);
        const anchors = this.byTail[keyAt(text, tail)];
        if (!anchors) continue;
        for (const anchor of anchors) {
          const end = endOf(anchor.bytes, text, tail);
          if (end > from) found(anchor, end);
        }
      }
    }
  }
}

/** Where the anchor ends if its tail stands at `tail`, or else -1. */
function endOf(bytes: Buffer, text: Buffer, tail: number): number {
  const start = tail - tailOf(bytes);
  if (start < 0 || start + bytes.length > text.length) return -1;
  for (let i = bytes.length - 1; i >= 0; i--) if (text[start + i] !== bytes[i]) return -1;
  return start + bytes.length;
}

/** Reports the last anchor before each mark, and before the end, where one may yet come. */
function findBeforeMarks<T extends Anchor>(text: Buffer, from: number, anchor: T, found: Found<T>): void {
  const { bytes, mark = 0 } = anchor;
  let at = text.indexOf(bytes, Math.max(0, from - bytes.length + 1));
  while (at >= 0) {
    const next = text.indexOf(mark, at);
    const limit = next < 0 ? text.length : next;
    found(anchor, text.lastIndexOf(bytes, limit) + bytes.length);
    at = text.indexOf(bytes, limit);
  }
}
