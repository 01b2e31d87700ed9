import { jest } from '@jest/globals';
import { createHash } from 'node:crypto';
import { Candidates } from '../../../src/masking/match/candidates.js';
import { Redactor, redactText } from '../../../src/masking/redactor.js';
import { seeded } from '../../support/masking.js';
import { redact, setOf } from './helpers.js';

const { text, bytes } = seeded(7);
const TOKEN = `ghp_${text(36)}`;
const writer = (secrets) => {
  const redactor = new Redactor(secrets);
  return (chunk) => redactor.write(Buffer.from(chunk)).toString();
};

test.each([
  ['overlapping secrets', ['first-shared', 'shared-second'], '<first-shared-second>', '<***>'],
  ['a secret inside another', ['inner', 'the-inner-part'], 'the-inner-part, inner', '***, ***'],
  ['a secret that begins a longer one', ['abcdSUFFIX', 'abcd'], 'abcdSUFFIX abcdSUF', '*** ***SUF'],
  ['a value saved with white space around it', [` ${TOKEN}\r\n`], `[${TOKEN}]`, '[***]'],
  ['a secret after a backslash', ['never4get'], 'DOMAIN\\never4get C:\\never4get', 'DOMAIN\\*** C:\\***'],
  ['a secret that ends like an escape', ['sure100%'], 'sure100%41', '***41'],
  ['a short secret, escaped', ['a"b&c'], 'a\\"b\\u0026c a%22b%26c', '*** ***'],
  [
    'a secret of another script',
    ['пароль🔑'],
    '\\u043f\\u0430\\u0440\\u043e\\u043b\\u044c\\ud83d\\udd11',
    '***',
  ],
  ['a secret of short lines', ['ab\ncd\nef'], 'ab\ncd\nef\nab\n', '***\n***\n***\nab\n'],
  [
    'two secrets that read an escape differently',
    ['  Xcn\\n\x1bmu# n\x1b0\n&amp;;\x1b\\u \\"[;\rbn', '\\n\x1bmu# n\x1b0\n&amp;;\x1b\\u \\"[;\rbnuZ'],
    '%58cn\\n\x1bmu# n\x1b0&amp;;\x1b\\u "%5b;bnX',
    '***X',
  ],
  ['a word-like secret as git quotes it', ['Password!2024'], `'Password'\\!'2024'`, `'***'***'***'`],
  ['a secret wrapped after a word', ['production-db-1'], 'production\n-db-1', '***\n***'],
  ['a list of characters', ['x7KqZp1mW9rT'], `['${[...'x7KqZp1mW9rT'].join("', '")}']`, "['***']"],
  ['UTF-16 through cat -v', ['x7KqZp1mW9rT'], `${[...'x7KqZp1mW9rT'].join('^@')}^@`, '***^@'],
  [
    'UTF-16 in base64',
    ['x7KqZp1mW9rT'],
    Buffer.from('$t=x7KqZp1mW9rT', 'utf16le').toString('base64'),
    'JAB0AD0A***QA',
  ],
  ['base32 after a prefix', ['x7KqZp1mW9rT'], 'NM6XQN2LOFNHAMLNK44XEVA=', 'NM6X***A='],
  [
    'the bytes of a key in hex',
    ['a284e3c2ca7bd3d93b9b55586c6320ae'],
    'a284 e3c2 ca7b d3d9 3b9b 5558 6c63 20ae',
    '***',
  ],
  [
    'the same as openssl prints them',
    ['a284e3c2ca7bd3d93b9b55586c6320ae'],
    'a2:84:e3:c2:ca:7b:d3:d9:3b:9b:55:58:6c:63:20:\n    ae',
    '***\n    ***',
  ],
  [
    'bytes in indented JSON',
    ['x7KqZp1m'],
    JSON.stringify([...Buffer.from('x7KqZp1m')], null, 2),
    `[\n${'  ***\n'.repeat(8)}]`,
  ],
  ['a key in base64 as hex', ['uR4+k9Zp/Wm2Xc7Lq1Vb8A=='], 'b91e3e93d669fd69b65dcecbab555bf0', '***'],
  [
    'a UUID without its dashes',
    ['6b1f0c9e-73ad-4e58-b2c4-d90a5e7f3816'],
    '6b1f0c9e73ad4e58b2c4d90a5e7f3816',
    '***',
  ],
  ['bytes in padded columns', ['x7KqZp1m'], '[ 120,  55,  75, 113,  90, 112,  49, 109 ]', '[ *** ]'],
  ['a secret that holds a rule', ['x7Kq############Zp1'], '####x7Kq############Zp1####', '####***####'],
  ['a secret that begins within a rule', ['-=-=-=-=-=x7Kq'], '-=-=-=-=-=-=-=-=x7Kq', '-=-=-=***'],
  ['a secret that is all repetition', ['12341234'], '<3412341234123>', '<34***123>'],
  [
    'a document that begins with a rule',
    ['##########\nHOST=db\nMODE=live'],
    '##########\nHOST=db\nMODE=live',
    '***\n***\n***',
  ],
  [
    'the example in secret-set.ts',
    ['postgres://app:x8Kq/2mZp71LwRt5v@db/shop'],
    'bad login x8Kq%2F2mZp71L... x8Kq/2mZp, x8Kq/2.',
    'bad login ***... ***, x8Kq/2.',
  ],
  ['the first eight random characters', ['x8Kq2mZp71LwRt5v'], 'x8Kq2mZp...', '***...'],
])('masks %s', (_, values, input, expected) => {
  expect(redact(setOf(...values), input)).toBe(expected);
  expect(redact(setOf(...values), input, [1])).toBe(expected);
});

test('a rule that a secret begins with does not wait for the next line', () => {
  const redactor = new Redactor(setOf(`##########${text(20)}`));
  expect(redactor.write(Buffer.from('############\n')).toString()).toBe('############\n');
});

test.each([
  ['a word that is part of a secret', 'a horse, a staple, the correct production password\n'],
  ["a token's well-known prefix", `ghp_ github_pat_11 ghp_${text(36)} github_pat_11${text(22)}\n`],
  ['unrelated base64 and hex', `${bytes(3000).toString('base64')}\n${createHash('sha512').digest('hex')}\n`],
  ['binary data', bytes(100_000)],
  ['a progress bar', '\r\x1b[32m[###   ]\x1b[0m 50%\r\x1b[32m[######]\x1b[0m 100%'],
  ['an unfinished line', 'no final newline: ghp_'],
  ['broken escapes', '%zz %4 \\u12 \\ud83d &#99999999; &amp \x1b[ \\'],
])('leaves %s as it is', (_, input) => {
  const secrets = setOf(
    TOKEN,
    `github_pat_11${text(70)}`,
    'correct-horse-battery-staple',
    `production${text(12)}password`,
  );
  expect(redact(secrets, input, [1000, 1])).toEqual(input);
});

test.each(['', '1', 'abc', ' ab \n'])('refuses %j as too short', (value) => {
  const secrets = setOf();
  expect(secrets.add('PIN', Buffer.from(value))).toBe(false);
  expect(redactText(secrets, '1 abc ab')).toBe('1 abc ab');
});

describe('live output', () => {
  const secrets = setOf(TOKEN, ...Array.from({ length: 200 }, () => text(40)));

  test.each([
    'compiling main.c\n',
    '\r[===>  ] 45%\r',
    'Enter a value: ',
    'waiting...',
    '\x1b[32mok\x1b[0m\n',
    'ghp_\n',
  ])('%j is not delayed', (line) => expect(writer(secrets)(line)).toBe(line));

  test('a prompt is not taken for the first half of a secret', () => {
    expect(writer(setOf('Password123!'))('Password: ')).toBe('Password: ');
  });

  test.each([
    ['escaped', encodeURIComponent],
    ['in base64', (value) => btoa(value)],
  ])('the rest of a line is not delayed by a whole secret, %s', (_, print) => {
    for (let round = 0; round < 50; round++) {
      const value = `${text(9 + round)}/~${text(9)}?+${text(3)}`;
      expect(writer(setOf(value))(`key=${print(value)} waiting\n`)).toMatch(/^key=\*{3} waiting\n$/);
    }
  });

  test('only a possible partial match is held back', () => {
    const write = writer(secrets);
    expect(write(`token: ${TOKEN.slice(0, 7)}`)).toBe('token: ');
    expect(write(`${TOKEN.slice(7)}\n`)).toBe('***\n');
  });

  test('a line that ends in a cut-off secret is not delayed', () => {
    expect(writer(secrets)(`${TOKEN.slice(0, 30)}\n`)).toBe('***\n');
  });

  test.each([
    ['colour codes', '\x1b[0m'],
    ['backslashes', '\\'],
    ['blanks', ' '],
    ['blank lines', '\n'],
    ['the secret itself', TOKEN],
  ])('endless %s after a partial match are not hoarded', (_, filler) => {
    const redactor = new Redactor(secrets);
    redactor.write(Buffer.from(TOKEN.slice(0, 10)));
    for (let round = 0; round < 5; round++) redactor.write(Buffer.from(filler.repeat(500)));
    expect(redactor.end().length).toBeLessThan(500);
  });

  test('a secret added mid-stream takes effect at once', () => {
    const growing = setOf(TOKEN);
    const write = writer(growing);
    expect(write('late-comer pin4\n')).toBe('late-comer pin4\n');
    growing.add('a', Buffer.from('late-comer'));
    growing.add('b', Buffer.from('pin4'));
    expect(write('late-comer pin4\n')).toBe('*** ***\n');
  });
});

test('a short secret and a long one are both found, however many are added later', () => {
  const secrets = setOf('seven77');
  const write = writer(secrets);
  const values = ['seven77', 'five5', ...Array.from({ length: 300 }, () => text(20)), 'pin4'];
  for (const value of values) {
    secrets.add('later', Buffer.from(value));
    expect(write(`seven77 ${value}\n`)).toBe('*** ***\n');
  }
  expect(write(`${values.join('\n')}\n`)).toBe('***\n'.repeat(values.length));
});

test('a result is overwritten only by a write that may reuse it', () => {
  const redactor = new Redactor(setOf(TOKEN));
  const first = redactor.write(Buffer.from(`one ${TOKEN}\n`), true);
  const second = redactor.write(Buffer.from(`two ${TOKEN}\n`), false);
  expect(`${first}${second}`).toBe('one ***\ntwo ***\n');
});

test('masks each of 1000 secrets that share a prefix, in hex too', () => {
  const prefix = text(32);
  const values = Array.from({ length: 1000 }, () => prefix + text(12));
  const printed = values.map((value) => `${value} ${Buffer.from(value).toString('hex')}\n`);
  expect(redact(setOf(...values), printed.join(''))).toBe('*** ***\n'.repeat(1000));
});

test('masks secrets that share a prefix wherever their hex is wrapped', () => {
  const values = Array.from({ length: 3 }, () => `github_pat_11${text(40)}`);
  const secrets = setOf(...values);
  for (const hex of values.map((value) => Buffer.from(value).toString('hex'))) {
    for (let cut = 2; cut < 60; cut += 2) {
      expect(redact(secrets, `${hex.slice(0, cut)}\n${hex.slice(cut)}`)).toMatch(/\n\*\*\*$/);
    }
  }
});

test('masks a large binary value, as it is and in wrapped base64', () => {
  const value = bytes(100_000);
  const secrets = setOf(value);
  const wrapped = value.toString('base64').replace(/.{76}/g, '$&\n');
  expect(redact(secrets, value, [65_536]).toString().replace(/[*\s]/g, '')).toBe('');
  expect(redact(secrets, wrapped, [65_536]).replace(/[*\s]/g, '').length).toBeLessThan(8);
});

test.each([
  ['a line at a time', (encoded) => encoded.replace(/.{76}/g, '$&\n'), 77],
  ['as one line in small writes', (encoded) => encoded, 500],
])('a large value that is printed %s is not read again from its start', (_, print, size) => {
  const value = bytes(60_000);
  const searched = jest.spyOn(Candidates.prototype, 'begin');
  const redacted = redact(setOf(value), print(value.toString('base64')), [size]);
  const longest = Math.max(...searched.mock.calls.map(([{ length }]) => length));
  searched.mockRestore();
  expect(redacted).toMatch(/^[*\s]+$/);
  expect(longest).toBeLessThan(10_000);
});

test('masks each of several documents that begin alike', () => {
  const values = ['blue', 'green', 'red'].map((colour) => `${'mode: live\n'.repeat(40)}colour: ${colour}`);
  expect(redact(setOf(...values), values.join('\n'), [50])).toMatch(/^[*\n]+$/);
});

test('masks a slice from far into a large value, but for its first characters, and spares its padding', () => {
  const value = `${text(100_000)}${'0'.repeat(200)}${text(100)}`;
  const secrets = setOf(value);
  for (let at = 90_000; at < 90_020; at++)
    expect(redact(secrets, value.slice(at, at + 40))).toMatch(/^\w{0,15}\*{3}$/);
  expect(redact(secrets, '0'.repeat(64))).toBe('0'.repeat(64));
});
