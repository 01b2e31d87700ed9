/**
 * Finds a phrase whose words a tool prints apart, as `ls $PHRASE` and `column -t` do. No word is a secret alone, so
 * they count only in their order, each on the line of the one before or on the next.
 */
import { joined, type MatchResult, NO_SPANS, type Span, WIDEST_GAP } from './extend-match.js';
import { begunAtEnd, literalSpan } from './literal-spans.js';

/** This many words are proof, and so are a phrase's last two. */
const PROOF_WORDS = 3;
const FEWEST_LETTERS = 8;
/** How much of what follows two words is compared. */
const CONTEXT = 3;
/** After this the first word can wait for the second. After anything else it must show: the line may be a prompt. */
const SHORT_GAP = /^(?:[ \t'",]*|\r?\n *)$/;
/** The rest of a line, and the next. */
const REACH = /^[^\n]*(?:\n[^\n]*)?/;
/** A generated phrase, such as `Sunny-Meadow-Piano-47`. */
const JOINED_WORDS = /^(?:[A-Za-z]{3,}\d?[-_.]){3,}[^-_. ]+$/;
const WORD_CHARACTER = /[A-Za-z\d]/;

interface Phrase {
  name: string;
  words: string[];
}

export class Phrases {
  readonly byFirstWord = new Map<string, Phrase[]>();
  private pattern?: RegExp;

  /** `text` is latin1. A command often takes the first word for an option's value, and complains of the rest. */
  add(name: string, text: string): void {
    const all = text.split(JOINED_WORDS.test(text) ? /[-_.]/ : / +/);
    for (const words of [all, all.slice(1)]) {
      const [first = ''] = words;
      if (words.length < 2 || words.join('').length < FEWEST_LETTERS) continue;
      this.byFirstWord.set(first, [...(this.byFirstWord.get(first) ?? []), { name, words }]);
      this.pattern = undefined;
    }
  }

  get firstWords(): RegExp {
    if (this.pattern) return this.pattern;
    const words = [...this.byFirstWord.keys()].map((word) => word.replace(/\W/g, '\\$&'));
    return (this.pattern = new RegExp(`(?:${words.join('|')})(?!${WORD_CHARACTER.source})`, 'g'));
  }
}

/** Runs Phrases over one text after another. With no phrase it does nothing. */
export class PhraseScan {
  private text = '';
  private isComplete = false;
  /** Where a first word begins, or may once more text comes. The nearest last. */
  private starts: number[] = [];

  constructor(private readonly phrases: Phrases) {}

  begin(text: string, isComplete: boolean): void {
    [this.text, this.isComplete, this.starts] = [text, isComplete, []];
    if (this.phrases.byFirstWord.size === 0) return;
    const { firstWords } = this.phrases;
    for (let found = firstWords.exec(text); found; found = firstWords.exec(text)) {
      this.starts.push(found.index);
      firstWords.lastIndex = found.index + 1;
    }
    for (const word of isComplete ? [] : this.phrases.byFirstWord.keys())
      this.starts.push(text.length - begunAtEnd(text, word));
    this.starts.sort((a, b) => b - a);
  }

  /** The first start from `from` on, which must never decrease; the text's length if there is none. */
  next(from: number): number {
    const { starts } = this;
    while ((starts.at(-1) ?? from) < from) starts.pop();
    return starts.at(-1) ?? this.text.length;
  }

  matchAt(start: number): MatchResult | undefined {
    if (this.next(start) !== start) return undefined;
    let result: MatchResult | undefined;
    for (const [word, phrases] of this.phrases.byFirstWord) {
      if (!word.startsWith(this.text.slice(start, start + word.length))) continue;
      for (const phrase of phrases) result = joined(result, this.match(phrase, start));
    }
    return result;
  }

  private match({ name, words: [first = '', ...later] }: Phrase, start: number): MatchResult | undefined {
    const { text } = this;
    const spans: Span[] = [];
    let [end, count] = [start + first.length, 1];
    let openFrom = end > text.length && !this.isComplete ? start : undefined;
    if (WORD_CHARACTER.test(text.charAt(end))) return undefined;

    for (const word of end > text.length ? [] : later) {
      const { at, isOpen } = this.find(
        word,
        end,
        (gap, rest) => count > 1 || isListed(gap, rest, later.length),
      );
      if (count === 1 && (isOpen || at >= 0) && SHORT_GAP.test(text.slice(end, at)))
        spans.push(literalSpan(name, start, first.length));
      if (isOpen) openFrom = at;
      if (isOpen || at < 0) break;
      spans.push(literalSpan(name, at, word.length));
      [end, count] = [at + word.length, count + 1];
    }
    if (count >= PROOF_WORDS || count > later.length) return { spans, pendingSpans: NO_SPANS, openFrom };
    return openFrom === undefined ? undefined : { spans: NO_SPANS, pendingSpans: spans, openFrom };
  }

  /** Where `word` stands after the one that ends at `from`, or -1. If that is open, the first place where it may. */
  private find(
    word: string,
    from: number,
    fits: (gap: string, rest: string) => boolean,
  ): { at: number; isOpen: boolean } {
    const reach = REACH.exec(this.text.slice(from, from + WIDEST_GAP))?.[0] ?? '';
    const mayGrow = !this.isComplete && from + reach.length === this.text.length;
    for (let at = reach.indexOf(word, 1); at >= 0; at = reach.indexOf(word, at + 1)) {
      const [gap, rest] = [reach.slice(0, at), reach.slice(at + word.length)];
      if (WORD_CHARACTER.test(gap.slice(-1) + rest.charAt(0))) continue;
      if (mayGrow && rest.length < CONTEXT) return { at: from + at, isOpen: true };
      if (fits(gap, rest)) return { at: from + at, isOpen: false };
    }
    return { at: mayGrow ? this.text.length - begunAtEnd(reach, word) : -1, isOpen: mayGrow };
  }
}

const contextOf = (after: string): string => after.slice(0, CONTEXT).replace(/[\r\n][^]*/, '');

/**
 * Whether two words are items of a list, rather than of prose: no letter parts them, or the same text follows both.
 * Two words that a sign joins are a name, such as `secret_key`, so then it takes a third.
 */
function isListed(gap: string, rest: string, wordsLeft: number): boolean {
  if (/[A-Za-z]/.test(gap)) return contextOf(gap) === contextOf(rest);
  return wordsLeft > 1 || !/^\S$/.test(gap);
}
