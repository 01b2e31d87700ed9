import fc from 'fast-check';
import { dictionary, list, mapping } from '../../../src/declaration/collections.js';
import { parseDocument } from '../../../src/declaration/document.js';
import { FieldPath } from '../../../src/declaration/field.js';
import { reference, referenceOrItem } from '../../../src/declaration/reference-field.js';
import { address, duration, flag, formatDuration, text } from '../../../src/declaration/scalars.js';
import { SCHEMES } from '../../../src/sources/index.js';

// One at a time: jest cannot link modules that share an import at once.
const schemes = [];
for (const one of SCHEMES) schemes.push({ ...one, store: await one.load() });
const at = (label = 'x') => new FieldPath(label, { env: {}, identityMode: 'oidc', schemes });
const read = async (field, yaml) => field.read(await parseDocument(yaml), at());

describe('scalars', () => {
  test.each([
    ['90s', 90_000],
    ['30M', 1_800_000],
    ['1h 30m', 5_400_000],
    ['1.5 hours', 5_400_000],
    ['250ms', 250],
    ['0', 0],
  ])('%s is %i ms', (written, ms) => expect(duration.read(written, at())).toBe(ms));

  test.each(['30', '1d', '-5s', 'soon', '1h30', '9999h'])('%s is not a time', (written) => {
    expect(() => duration.read(written, at('timeout'))).toThrow(/^timeout: /);
  });

  test('a formatted time reads back', () => {
    const property = fc.property(
      fc.nat(1_000_000_000),
      (ms) => duration.read(formatDuration(ms), at()) === ms,
    );
    fc.assert(property, { seed: 1 });
  });

  test('flags take the usual spellings and nothing else', () => {
    expect(['True', 'yes', 'FALSE', 'off'].map((word) => flag.read(word, at()))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(() => flag.read('ture', at())).toThrow('true or false');
  });

  test.each(['a\nb', 'a\rb', 'a\u001b[2Jb', 'a\u2028b'])('one-line text refuses %j', (value) => {
    expect(() => text.read(value, at())).toThrow('one line');
  });

  test('an address is normalised, and may hold no password', () => {
    expect(address.read(' HTTPS://Vault.Example.com/ ', at())).toBe('https://vault.example.com');
    expect(() => address.read('vault.example.com', at())).toThrow('https://');
    expect(() => address.read('https://me:hunter2@example.com', at())).toThrow(/^(?!.*hunter2).*password/);
  });
});

describe('collections', () => {
  const entry = mapping({ name: text.optional(), clientId: text, debug: flag.default(false) });

  test('one mapping stands for a list, in any letter case, and numbers stay as written', async () => {
    expect(await read(list(entry), 'Client-ID: 007')).toEqual([
      { label: 'x', clientId: '007', debug: false },
    ]);
  });

  test('a key that is like none of ours gets the list, and no guess', () =>
    expect(read(list(entry), '{ client-id: a, my_name: b }')).rejects.toThrow(
      'unknown key "my_name". The keys are: ',
    ));

  test('every fault is reported, by entry name or position', async () => {
    const faults = read(list(entry), '- { name: a, client_id: 1 }\n- { client-id: "", debug: maybe }');
    await expect(faults).rejects.toThrow(
      [
        'x[a]: unknown key "client_id". Did you mean "client-id"?',
        'x[a]: needs "client-id".',
        'x[1].client-id: is blank. Give it a value or remove it.',
        'x[1].debug: must be true or false.',
      ].join('\n'),
    );
  });

  test('anchors and merge keys work', async () => {
    const entries = await read(
      list(entry),
      '- &a { client-id: one, debug: true }\n- { <<: *a, client-id: two }',
    );
    expect(entries[1]).toMatchObject({ clientId: 'two', debug: true });
  });

  test('__proto__ is a key like any other', async () => {
    expect(await read(dictionary(text, text), '__proto__: a')).toEqual([['__proto__', 'a']]);
  });

  test('too many entries are refused', () => {
    expect(() => list(text).read(Array(5001).fill('a'), at())).toThrow('the limit is 5000');
  });
});

describe('references', () => {
  test.each([
    ['ENV: MY_KEY', { kind: 'env', name: 'MY_KEY' }],
    ['file:///run/key', { kind: 'file', path: '/run/key' }],
    ['vault:/secret//db/#pass', { scheme: 'vault:', path: 'secret/db', field: 'pass' }],
    ['op://My Vault/db/password', { scheme: 'op://', vault: 'My Vault', item: 'db', field: 'password' }],
    ['op://v/i/s/f?attribute=otp', { section: 's', field: 'f', query: 'attribute=otp' }],
  ])('%s', (written, parsed) => expect(reference.read(written, at())).toMatchObject(parsed));

  test.each(['vault:secret/db', 'op://v/i'])('%s is a whole item, which few fields take', (written) => {
    expect(referenceOrItem.read(written, at()).field).toBeUndefined();
    expect(() => reference.read(written, at())).toThrow('names no field');
  });

  test.each(['vault:a/../sys#x', 'op://v', 'op://v//f', 'env:', 'env:a b'])('%s is refused', (written) => {
    expect(() => reference.read(written, at())).toThrow(/^x: /);
  });
});

describe('documents', () => {
  test.each([
    ['a:\n\tb: c', /line 2.*spaces, not tabs/],
    ['a: 1\na: 2', /line 2.*twice/],
    ['a: 1\n---\nb: 2', /one document/],
    ['```yaml\na: 1\n```', /code fence/],
    ['Object', /toJSON/],
    ['a\0:\0', /UTF-8/],
    ['a: *nowhere', /alias/],
    [`a: ${'x'.repeat(2 ** 20)}`, /1 MiB/],
  ])('fault %# names its cause', (yaml, cause) => expect(parseDocument(yaml)).rejects.toThrow(cause));

  test('aliases that multiply are refused', async () => {
    const level = (n) => `l${n}: &l${n} [${Array(10).fill(n ? `*l${n - 1}` : 'x')}]`;
    await expect(parseDocument([...Array(10).keys()].map(level).join('\n'))).rejects.toThrow(
      'expands too far',
    );
  });

  test('comments alone are an empty declaration', async () => {
    expect(await parseDocument('# nothing yet\n')).toEqual(new Map());
  });
});
