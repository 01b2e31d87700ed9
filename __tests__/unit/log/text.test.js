import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { inspect } from 'node:util';
import { summaryHtml } from '../../../src/action/summary.js';
import { Secret } from '../../../src/base/secret.js';
import { neutraliseCommands } from '../../../src/log/reporter.js';
import { quote } from '../../../src/os/scripts.js';

const pieces = [
  '::',
  ':',
  '##[',
  '#',
  'error',
  '\n',
  '\r',
  ' ',
  '\t',
  '\u0085',
  '\u001b',
  "'",
  '"',
  '$(x)',
  '`',
  '\\',
  '<b>',
  '&',
];
const hostile = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''));

test('no text becomes a workflow command', () => {
  const isCommand = (line) => line.trimStart().startsWith('::') || line.includes('##[');
  fc.assert(
    fc.property(
      hostile,
      (text) =>
        !neutraliseCommands(text)
          .split(/[\r\n]/)
          .some(isCommand),
    ),
    { seed: 3, numRuns: 2000 },
  );
});

test('any text is one word to sh', () => {
  const words = fc.sample(hostile, { seed: 4, numRuns: 300 });
  const printed = execFileSync('sh', ['-c', `printf '%s\\0' ${words.map(quote).join(' ')}`], {
    encoding: 'utf8',
  });
  expect(printed.split('\0').slice(0, -1)).toEqual(words);
});

test('no text becomes markup in the summary', () => {
  const cells = (text) =>
    summaryHtml('Title', [{ kind: text, name: text, detail: text }], String).split('</th></tr>')[1];
  const PLAIN = /^<tr>(<td>([^<>&\r\n]|&#\d+;)*<\/td>){4}<\/tr><\/table>\n\n$/;
  fc.assert(
    fc.property(hostile, (text) => PLAIN.test(cells(text))),
    { seed: 5 },
  );
});

test('a Secret is masked as it is made, and prints as stars', () => {
  const masked = [];
  const secret = new Secret({ mask: (name, value) => masked.push(`${name}=${value}`) }, 'key', 'hunter2');
  expect(masked).toEqual(['key=hunter2']);
  expect([`${secret}`, JSON.stringify({ secret }), inspect([secret])]).toEqual([
    '***',
    '{"secret":"***"}',
    '[ *** ]',
  ]);
});
