// Passwords that people choose, as tools cut, wrap and split them. clients/masking-forms has the real tools.
import fc from 'fast-check';
import { Redactor } from '../../../src/masking/redactor.js';
import { seeded } from '../../support/faults.js';
import { runsInDump } from '../../support/masking.js';
import { redact, setOf } from './helpers.js';

function expectRedacted(value, input, expected) {
  for (const sizes of [[Infinity], [1]]) expect(redact(setOf(value), input, sizes)).toBe(expected);
}

test.each([
  ['Winter2026!', `Unexpected token 'W', "Winter2026"...`, `Unexpected token 'W', "***"...`],
  ['Winter2026!', 'Winter20 ter2026!', '*** ***'],
  ['correct horse battery', 'unrecognized arguments: horse battery', 'unrecognized arguments: ***'],
  ['orbit maple canyon velvet', '"orbit mapl"...', '"***"...'],
  ['mysecretpassword', '"mysecretpa"...', '"***"...'],
  ['postgres://app:Blue@Moon42x@host/db', 'host name "Moon42x@host"', 'host name "***@host"'],
  ['Blue@Moon42x', 'host name "Moon42x@host"', 'host name "***@host"'],
  ['Sunflower&Rain2019', '"Sunflower&Ra"...', '"***"...'],
  ['Marmalade#Toast77', 'id Marmalade#T', 'id ***'],
  ['Liverpool$1892fc', 'sh: Liverpool892fc', 'sh: ***'],
  ['Pa$$word$x2026', 'make: Pa$word2026', 'make: ***'],
  ['Winter@2026', 'host name "2026@host" in 2026', 'host name "***host" in 2026'],
  ['Winter2026!', '│ a Winte │\n│ r2026! b │', '│ a *** │\n│ *** b │'],
  ['Winter2026!', '0000: Winter20\n0040: 26!&a=26!', '0000: ***\n0040: ***&a=26!'],
  ['correct horse battery', 'is correct\r\n  horse battery', 'is ***\r\n  ***'],
  ['Liverpool$1892fc', '"Liverpool$"...', '"***"...'],
  ['kittens:4evermore', '"kittens:4e"...', '"***"...'],
  ['Summer@Beach#2024', 'perl: Summer#2024', 'perl: ***'],
  ['Tiger$lily-2024', 'php: Tiger-2024', 'php: ***'],
  ['Tiger&Lily99', 'sh: Lily99: not found', 'sh: ***: not found'],
  ['Tiger42#Lily', 'PASSWORD=Tiger42', 'PASSWORD=***'],
  ['purple monkey dishwasher', 'purplemonkeydishwasher', '***'],
  ['my dog has fleas', 'my  dog  has  fleas', '***  ***  ***  ***'],
  ['my dog has fleas', 'my\ndog\nhas\nfleas\n', '***\n***\n***\n***\n'],
  ['open sesame', "['open', 'sesame']", "['***', '***']"],
  [
    'purple monkey dish',
    'ls: purple: No\nls: monkey: No\nls: dish: No\n',
    'ls: purple: No\nls: ***: No\nls: ***: No\n',
  ],
  ['purple monkey dish', 'grep: monkey: No\ngrep: dish: No\n', 'grep: monkey: No\ngrep: ***: No\n'],
  ['Winter2026!', 'WINTER2026! winter2026! !6202retniW', '*** *** ***'],
  ['Winter2026!', 'K5UW45DFOIZDAMRWEE======', '***E======'],
  ['Grüße-Köln24', 'GrM-CM-<M-CM-^_e-KM-CM-6ln24', '***'],
  ['HarbourLight2027!', 'pass=HarbourLig...', 'pass=***...'],
  ['Ranger55%Zulu\\t9', 'pass is Ranger55', 'pass is ***'],
  ['StrongSpringNight42', '"StrongSpri"...', '"***"...'],
  ['Thr0wAway-Knight#9', '...Knight#9', '...***'],
  ["Tig3r&Lily's<Den>", 'sh: Lilys<Den>: not found', 'sh: ***: not found'],
  ['Sunny-Meadow-Piano-47', "['Sunny', 'Meadow', 'Piano', '47']", "['***', '***', '***', '***']"],
  ['Grüße2Köln!Dom9', String.raw`'Gr'$'\303\274\303\237''e2K'$'\303\266''ln!Dom9'`, `'***'`],
  ['Grüße2Köln!Dom9', Buffer.from('Grüße2Köln!Dom9').toString('latin1'), '***'],
  ['Köln-2024', '0000000   K 303 266   l   n   -   2   0   2   4', '0000000   ***'],
])('%s is masked in %j', expectRedacted);

test.each([
  ['Winter2026!', 'Winter is coming in 2026!\nWinter\nof 2026'],
  ['Password123!', 'Password: \nPassword reset\nPassword\nstep 1 of 123'],
  ['Welcome!Home24', 'Welcome! Have a seat'],
  ['server2024', 'started the server\nsha256:9f2024a7'],
  ['server2024', `${btoa('my server')}\n${btoa('ready 2025')}`],
  ['mysecretpassword', 'password secret'],
  ['test-password', '--password --root-password'],
  ['backup-2024-01-15', 'on 2024-01-15'],
  ['deploy-bot:Winter2024', 'deploy-bot logged in'],
  ['us-east-1', 'us-east-2'],
  ['ci-robot@example.com', 'www.example.com me@example.com'],
  ['db.internal.example.com', 'db.internal.test example.com'],
  ['deploy-bot:Winter2024', 'deploy-bot: ready'],
  ['postgres@2024', 'postgres@localhost'],
  ['secret server', 'the secret of a server\nsecret_server\nsecret:\n\nserver'],
  ['purple monkey dishwasher', 'purple\nmonkeys\ndishwasher\npurple, monkey'],
  ['PRODUCTION', 'production'],
  ['Password123!', 'password-1.23.19.tgz {"password":123}'],
  ['data-base', 'database'],
])('%s leaves %j alone', (value, input) => expectRedacted(value, input, input));

const rows = (text, width, print) =>
  text
    .match(new RegExp(`.{1,${width}}`, 'g'))
    .map((row, index) => `${print(row, (digits) => (index * width).toString(16).padStart(digits, '0'))}\n`)
    .join('');
const hex = (text, group) => Buffer.from(text).toString('hex').match(group).join(' ');
const DUMPS = {
  xxd: (text) => rows(text, 16, (row, at) => `${at(8)}: ${hex(row, /.{2,4}/g).padEnd(39)}  ${row}`),
  'hexdump -C': (text) =>
    rows(
      text,
      16,
      (row, at) =>
        `${at(8)}  ${hex(row, /../g)
          .replace(/^.{24}/, '$& ')
          .padEnd(48)}  |${row}|`,
    ),
  'curl --trace-ascii': (text) => rows(text, 16, (row, at) => `${at(4)}: ${row}`),
};

describe.each(Object.entries(DUMPS))('in the layout of %s', (_, dump) => {
  test.each(['Winter2026!', 'Spring24', 'Sunshine1', 'Blue@Moon42x', 'correct horse battery'])(
    'no four bytes in a row show of %s, at any column',
    (password) => {
      const secrets = setOf(password);
      for (let column = 0; column < 16; column++) {
        const printed = dump(`${'~'.repeat(column)}${password}~~~~~`);
        const redacted = redact(secrets, printed);
        const shown = runsInDump(password, redacted);
        expect({ redacted, shown }).toEqual({ redacted, shown: [] });
        expect(redact(secrets, printed, [1])).toBe(redacted);
      }
    },
  );
});

test("a prompt that holds a phrase's first word is not delayed", () => {
  const prompt = 'Is this correct? [y/N] ';
  expect(String(new Redactor(setOf('correct horse battery')).write(Buffer.from(prompt)))).toBe(prompt);
});

test('a phrase is masked alike however the input is cut', () => {
  const secrets = setOf('my dog has fleas', 'open sesame', 'has dog open');
  const bits = fc.constantFrom(
    ...'my dog has fleas open sesame x'.split(' '),
    ' ',
    ' ',
    '\n',
    "', '",
    ': No\n',
    '_',
  );
  const input = fc.array(bits, { maxLength: 30, size: 'max' }).map((all) => all.join(''));
  fc.assert(
    fc.property(input, fc.integer({ min: 1, max: 7 }), (text, size) => {
      expect(redact(secrets, text, [size])).toBe(redact(secrets, text));
    }),
    seeded(1000),
  );
});

test('a line that ends in under four characters of a password is not delayed, nor is the next', () => {
  const redactor = new Redactor(setOf('sesame42'));
  for (const text of ['running 3 tests\n', 'Continue? '])
    expect(String(redactor.write(Buffer.from(text)))).toBe(text);
});
