/**
 * The secrets of one run. Start here to learn how masking works.
 *
 * Tools have too many ways to escape, wrap, box and cut a secret to list them all. So we look for *pieces*:
 * any stretch of a secret that is too long to be chance. extract/ decides what is secret, and match/ finds it.
 * Neither imports the other; both read with text/.
 *
 * Adding the value `postgres://app:x8Kq/2mZp71LwRt5v@db/shop`:
 *   extract/parts.ts         picks its *parts*: the whole URL, and the password, which is a *core*
 *   extract/password.ts      adds, for a chosen password, what is left when a tool takes its signs for syntax
 *   extract/spellings.ts     writes each part as text, base64, hex and so on; each result is a *needle*
 *   text/entropy.ts          says how long a core's pieces must be: `x8Kq/2mZp` is *proof*, `x8Kq/2` is not
 *   text/chosen.ts           says so for a password that a person chose, such as `Winter2026!`
 *   match/needle-set.ts      puts each piece in an index, and its first 8 bytes, its *seed*, in a filter
 *
 * Reading the output `bad login x8Kq%2F2mZp71L...` (match/stream-matcher.ts):
 *   match/candidates.ts      skips to a seed, or to just before an escape that may hide one, as `%2F` does.
 *                            Nearly all time goes here.
 *   match/piece-index.ts     finds the piece that begins there, reading `%2F` as `/` (text/unescaping-reader.ts)
 *   match/extend-match.ts    goes on while text and needle agree, if need be across lines. The result is a *span*.
 *   match/wrapped-heads.ts   finds a chosen password that a line break cuts too early for a seed
 *   match/scattered-words.ts finds a phrase whose words a tool prints apart
 *   match/findings.ts        keeps the spans, and says how much of the text no later chunk can change
 *   shapes/shape-finder.ts   adds, for the log, the spans of what nobody declared but looks like a secret
 *   redactor.ts              prints `bad login ***...`; scan.ts would report the file and line instead
 */
import type { Part } from './extract/part.js';
import { secretParts } from './extract/parts.js';
import { spellings, THOROUGH_BYTES } from './extract/spellings.js';
import { NeedleSet } from './match/needle-set.js';
import type { Needle } from './match/piece-index.js';
import { chosenPieceLengths, dumpPieceLengths } from './text/chosen.js';
import { pieceLengths } from './text/entropy.js';
import { listPieceLengths } from './text/value-list.js';

export class SecretSet {
  private readonly indexed = new NeedleSet();
  private readonly waiting: [name: string, part: Part, before: number][] = [];
  /** The parts so far, each with how closely it is sought: whole, as a core, or as a chosen password. */
  private readonly known = new Map<string, number>();

  /** Takes effect at once in every Redactor on this set. False: too short to mask safely. */
  add(name: string, value: Buffer): boolean {
    return this.addParts(name, secretParts(value.toString('latin1')));
  }

  addParts(name: string, parts: Part[]): boolean {
    let before = 0;
    for (const part of parts) {
      if (part.isList) {
        const bytes = Buffer.from(part.text, 'latin1');
        this.indexed.add({ name, bytes, width: 1, everyPiece: true }, listPieceLengths(part.text), 0);
        continue;
      }
      const rank = Number(part.isCore) + Number(part.isChosen ?? false);
      if (rank <= (this.known.get(part.text) ?? -1)) continue;
      this.known.set(part.text, rank);
      this.waiting.push([name, part, before]);
      before += part.text.length;
    }
    return parts.length > 0;
  }

  /** Indexing is slow, so set-up leaves it until there is text to search, or time to spare. */
  index(): NeedleSet {
    for (let next; (next = this.waiting.shift());) this.addPart(...next);
    return this.indexed;
  }

  private addPart(name: string, part: Part, before: number): void {
    const denseBytes = THOROUGH_BYTES - before;
    const { text, isCore, isChosen } = part;
    const byEntropy = isCore ? pieceLengths(text.slice(0, THOROUGH_BYTES)) : new Uint8Array(0);
    const lengths = isChosen ? shortest(byEntropy, chosenPieceLengths(text)) : byEntropy;
    const { common, rare, recast, dumps } = spellings(text, before);
    const needleOf = (spelling: string, everyPiece: boolean): Needle => {
      const bytes = Buffer.from(spelling, 'latin1');
      return { name, bytes, width: bytes.length / text.length, everyPiece };
    };
    const dumpLengths = isChosen ? shortest(lengths, dumpPieceLengths(text)) : lengths;
    for (const spelling of common) this.indexed.add(needleOf(spelling, true), lengths, denseBytes);
    for (const spelling of rare) this.indexed.add(needleOf(spelling, false), lengths, denseBytes);
    for (const spelling of recast) this.indexed.add(needleOf(spelling, false), byEntropy, denseBytes);
    for (const spelling of dumps) this.indexed.add(needleOf(spelling, false), dumpLengths, denseBytes);
    if (!isChosen) return;
    this.indexed.heads.add(needleOf(text, true), lengths);
    this.indexed.phrases.add(name, text);
  }
}

/** The shorter piece at each offset, where 0 is none. */
const shortest = (some: Uint8Array, others: Uint8Array): Uint8Array =>
  some.map((length, at) => Math.min(length || 255, others[at] || 255) % 255);
