import { jest } from '@jest/globals';
import fc from 'fast-check';
import { Candidates } from '../../../src/masking/match/candidates.js';
import { NeedleSet } from '../../../src/masking/match/needle-set.js';
import { StreamMatcher } from '../../../src/masking/match/stream-matcher.js';
import { seeded } from '../../support/faults.js';
import { ALPHABETS } from '../../support/masking.js';
import { redact, setOf } from './helpers.js';

const check = (...args) => fc.assert(fc.property(...args), seeded(100));
const textOf = (units, minLength, maxLength) =>
  fc.array(fc.constantFrom(...units), { minLength, maxLength, size: 'max' }).map((list) => list.join(''));
const cuts = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 5 });

/** Secrets cut from one string, so that they overlap, nest and share prefixes; and text made of their slices. */
function scene(alphabet, dress, filler) {
  const range = fc.tuple(fc.nat(50), fc.integer({ min: 4, max: 40 }));
  const secret = fc.tuple(range, textOf(alphabet, 0, 3));
  const item = fc.oneof(fc.tuple(fc.nat(), fc.oneof(fc.constant([0, 99]), range), dress), filler);
  return fc
    .tuple(
      textOf(alphabet, 90, 90),
      fc.array(secret, { minLength: 1, maxLength: 5 }),
      fc.array(item, { maxLength: 12 }),
    )
    .map(([source, plans, items]) => {
      const slice = (text, [start, length]) => text.slice(start, start + length);
      const secrets = plans.map(([at, ending]) => slice(source, at) + ending);
      const pool = [...secrets, source];
      const print = ([which, at, change]) => change(slice(pool[which % pool.length], at));
      return { secrets, text: items.map((it) => (typeof it === 'string' ? it : print(it))).join('') };
    });
}

/**
 * Slow and plain: tries every offset of every secret at every offset of the text, and says which bytes to mask.
 * `lengthAt(secret, offset)` is the length of the piece there, or 0.
 */
function oracle(secrets, text, lengthAt) {
  const isMasked = Array(text.length).fill(false);
  for (const secret of secrets) {
    for (let offset = 0; offset < secret.length; offset++) {
      if (offset > 0 && /^(?:(....)\1|((..).)\2\3)/.test(secret.slice(offset))) continue;
      const proof = lengthAt(secret, offset) || (offset === 0 ? secret.length : Infinity);
      for (let at = 0; at < text.length; at++) {
        let agreed = 0;
        while (offset + agreed < secret.length && text[at + agreed] === secret[offset + agreed]) agreed++;
        if (agreed >= proof) isMasked.fill(true, at, at + agreed);
      }
    }
  }
  return isMasked;
}

const starred = (text, isMasked) =>
  isMasked.map((masked, at) => (masked ? (isMasked[at - 1] ? '' : '***') : text[at])).join('');
const piecesOf = (length) => (secret, offset) => (offset + length <= secret.length ? length : 0);

const asItIs = fc.constant((text) => text);
const each = (change) => (text) => [...text].map(change).join('');
const hex = (character) => character.charCodeAt(0).toString(16).padStart(2, '0');
const ESCAPINGS = [
  each((it, at) => (at % 3 ? it : `%${hex(it)}`)),
  each((it, at) => (at % 5 ? it : `\\u00${hex(it)}`)),
  each((it, at) => (at % 2 ? it : `&#x${hex(it)};`)),
  each((it, at) => (at % 4 === 1 ? `\x1b[1;31m${it}` : it)),
];

describe.each([
  ['letters and digits', ALPHABETS.base62],
  ['hex digits', ALPHABETS.hex],
  ['three characters', 'aB7'],
])('on secrets of %s', (_, alphabet) => {
  const scenes = scene(alphabet, asItIs, textOf(alphabet, 0, 12));
  const pieceLengths = fc.array(fc.integer({ min: 8, max: 26 }), { minLength: 1, maxLength: 5 });

  test('the matcher agrees with the oracle, whatever the lengths of the pieces', () => {
    check(scenes, pieceLengths, cuts, ({ secrets, text }, choices, sizes) => {
      const lengthAt = (secret, offset) => piecesOf(choices[offset % choices.length])(secret, offset);
      const needles = new NeedleSet();
      for (const secret of secrets) {
        const lengths = Uint8Array.from(secret, (_, offset) => lengthAt(secret, offset));
        needles.add({ name: 'x', bytes: Buffer.from(secret), width: 1, everyPiece: true }, lengths, Infinity);
      }
      expect(redact({ index: () => needles }, text, sizes)).toBe(
        starred(text, oracle(secrets, text, lengthAt)),
      );
    });
  });

  test('every whole secret is masked, and no other stretch shorter than 8', () => {
    check(scenes, cuts, ({ secrets, text }, sizes) => {
      const set = setOf(...secrets);
      const isMasked = Array(text.length).fill(false);
      const { spans } = new StreamMatcher(set.index()).end(Buffer.from(text));
      for (const { start, end } of spans) isMasked.fill(true, start, end);
      const recast = secrets.flatMap((it) => [
        it.toLowerCase(),
        it.toUpperCase(),
        [...it].reverse().join(''),
      ]);
      const must = oracle(secrets, text, () => 0);
      const may = oracle([...secrets, ...recast], text, piecesOf(8));
      expect(isMasked).toEqual(isMasked.map((masked, at) => must[at] || (masked && may[at])));
      expect(redact(set, text, sizes)).toBe(starred(text, isMasked));
    });
  });
});

test('escapes and colour codes hide no secret', () => {
  check(textOf(ALPHABETS.base62, 4, 50), fc.constantFrom(...ESCAPINGS), cuts, (secret, escape, sizes) => {
    expect(redact(setOf(secret), `<${escape(secret)}>`, sizes)).toBe('<***>');
  });
});

const AWKWARD = [...'abcXYZ019nux%\\&#;"\' \n\r[m', '\x1b', '%41', '%25', '&amp;', '\\n', '\x1b[0m', 'é'];

function awkwardScenes() {
  const wrap = (margin) => (text) => text.replace(/.{11}/g, `$&${margin}`);
  const encode = (encoding) => (text) => Buffer.from(text).toString(encoding);
  const dress = fc.constantFrom(
    ...[String, JSON.stringify, encodeURIComponent, encode('base64'), encode('hex'), ...ESCAPINGS],
    ...[wrap('\n'), wrap(' |\r\n| 12: '), wrap('\\n'), (text) => wrap('\n')(encode('base64')(text))],
  );
  const scenes = [AWKWARD, ALPHABETS.base62].map((alphabet) => scene(alphabet, dress, textOf(AWKWARD, 0, 8)));
  return fc.oneof(...scenes);
}

test('gives the same output however the input is cut', () => {
  check(awkwardScenes(), cuts, ({ secrets, text }, sizes) => {
    const set = setOf(...secrets);
    const uncut = redact(set, text);
    expect(redact(set, text, sizes)).toBe(uncut);
    expect(redact(set, text, [1])).toBe(uncut);
  });
});

test('gives the same output for wrapped passwords however the input is cut', () => {
  const passwords = ['Winter2026!', 'sesame42', 'correct horse battery', 'Sunshine1'];
  const margin = fc.constantFrom('\n', '\r\n0040: ', ' │\n│ ', '|\n#12 0.3 ', '\n\n');
  const wrapped = fc
    .tuple(fc.constantFrom(...passwords), fc.nat(12), margin, fc.nat(25))
    .map(([text, cut, between, end]) => text.slice(0, cut) + between + text.slice(cut, cut + end));
  const set = setOf(...passwords);
  check(fc.array(fc.oneof(wrapped, margin, textOf(AWKWARD, 0, 4))), cuts, (items, sizes) => {
    const text = items.join('');
    for (const each of [sizes, [1]]) expect(redact(set, text, each)).toBe(redact(set, text));
  });
});

test('gives the same output as if every offset were tried', () => {
  check(awkwardScenes(), ({ secrets, text }) => {
    const set = setOf(...secrets);
    const everyOffset = jest.spyOn(Candidates.prototype, 'next').mockImplementation((from) => from);
    const expected = redact(set, text);
    everyOffset.mockRestore();
    expect(redact(set, text)).toBe(expected);
  });
});

test('no secret printed as it is survives, whatever it holds and whatever surrounds it', () => {
  const around = textOf(AWKWARD, 0, 4);
  check(textOf(AWKWARD, 1, 30), around, around, cuts, (middle, before, after, sizes) => {
    const secret = `Q${middle}RS`;
    expect(redact(setOf(secret), before + secret + after, sizes)).not.toMatch(/[QRS]/);
  });
});

test('binary secrets are masked, and other binary data is untouched', () => {
  const bytes = (minLength) => fc.uint8Array({ minLength, maxLength: 200 }).map(Buffer.from);
  check(bytes(12), bytes(0), cuts, (middle, other, sizes) => {
    const secret = Buffer.concat([Buffer.from([0xfe]), middle, Buffer.from([0xfd])]);
    const harmless = other.filter((byte) => !secret.includes(byte));
    const set = setOf(secret);
    expect(redact(set, secret, sizes).toString()).toMatch(/^\*\*\*[\s*]*$/);
    expect(redact(set, harmless, sizes)).toEqual(harmless);
  });
});
