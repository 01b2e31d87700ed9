import { Scratch } from './match/scratch.js';
import { StreamMatcher } from './match/stream-matcher.js';
import type { SecretSet } from './secret-set.js';
import { ShapeFinder, type Marked } from './shapes/shape-finder.js';

const [STAR, MASK_LENGTH] = [0x2a, 3];

export interface RedactorOptions {
  /** Also masks what has the shape of a secret. That is for a log: data can carry such a value on purpose. */
  byShape?: boolean;
  /** Is lent the stream with only the set's secrets masked. */
  tap?: (redacted: Buffer) => void;
}

/** Replaces the secrets in one stream with `***`. */
export class Redactor {
  hasMasked = false;
  private made?: StreamMatcher;
  private readonly shapes?: ShapeFinder;
  private readonly stars = new Stars();
  private readonly tappedStars = new Stars();

  constructor(
    private readonly secrets: SecretSet,
    private readonly options: RedactorOptions = {},
  ) {
    if (options.byShape) this.shapes = new ShapeFinder();
  }

  /** Returns all that can be shown so far. It may share memory with `chunk` and, if `mayReuse`, with earlier results. */
  write(chunk: Buffer, mayReuse = false): Buffer {
    return this.masked(this.matcher.feed(chunk, mayReuse), false, mayReuse);
  }

  /** Returns what was held back, and `last`. Writing may go on afterwards, as a new stream. */
  end(last?: Buffer): Buffer {
    return this.masked(this.matcher.end(last), true, false);
  }

  /** With every secret so far. */
  private get matcher(): StreamMatcher {
    const needles = this.secrets.index();
    return (this.made ??= new StreamMatcher(needles));
  }

  private masked(known: Marked, isLast: boolean, mayReuse: boolean): Buffer {
    this.options.tap?.(this.tappedStars.over(known, isLast, true));
    const all = this.shapes?.feed(known, isLast) ?? known;
    this.hasMasked ||= all.spans.length > 0;
    return this.stars.over(all, isLast, mayReuse);
  }
}

/** Prints one `***` for each run of spans, even if the end of a chunk cuts it. */
class Stars {
  private readonly scratch = new Scratch();
  private endedInMask = false;

  over({ text, spans }: Marked, isLast: boolean, mayReuse: boolean): Buffer {
    if (spans.length === 0) {
      this.endedInMask &&= text.length === 0 && !isLast;
      return text;
    }
    const output = this.scratch.take(text.length + spans.length * MASK_LENGTH, mayReuse);
    let [read, written] = [0, 0];
    for (const { start, end } of spans) {
      if (start > read) written += text.copy(output, written, read, start);
      if (start > read || !this.endedInMask) for (let i = 0; i < MASK_LENGTH; i++) output[written++] = STAR;
      this.endedInMask = true;
      read = Math.max(read, end);
    }
    this.endedInMask = read === text.length && !isLast;
    return output.subarray(0, written + text.copy(output, written, read));
  }
}

export function redactText(secrets: SecretSet, text: string, options?: RedactorOptions): string {
  return new Redactor(secrets, options).end(Buffer.from(text)).toString();
}
