import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Secret } from '../../../src/base/secret.js';
import { mergeGrants } from '../../../src/contracts/grant.js';
import { Writer } from '../../../src/environment/writer.js';
import { temporaryFolder } from '../../support/lifetime.js';

const secret = (value) => ({ content: new Secret({ mask() {} }, 'name', value) });

test('a file whose secret has changed is written again', () => {
  const home = temporaryFolder();
  const [writer, path] = [new Writer(home), join(home, 'file')];
  writer.write({ [path]: secret('first') });
  writer.write({ [path]: secret('second') });
  expect(readFileSync(path, 'utf8')).toBe('second');
});

test('two grants may agree on a path or a variable, but not differ', () => {
  const grants = (one, other) => [{ files: { '/a': secret(one) } }, { files: { '/a': secret(other) } }];
  expect(Object.keys(mergeGrants(grants('same', 'same')).files)).toEqual(['/a']);
  expect(() => mergeGrants(grants('one', 'other'))).toThrow('/a different values');
  expect(() => mergeGrants([{ variables: { A: '1' } }, { variables: { A: '2' } }])).toThrow(
    'A different values',
  );
});

test('what one attempt could not restore, the next does', () => {
  const home = temporaryFolder();
  const writer = new Writer(home);
  writer.write({ [`${home}/bin/ssh`]: { content: 'shim' }, [`${home}/hook`]: { content: 'hook' } });
  for (const name of ['bin', 'hook']) rmSync(`${home}/${name}`, { recursive: true });
  symlinkSync('gone', `${home}/bin`);
  expect(() => writer.restore()).toThrow();
  rmSync(`${home}/bin`);
  writer.restore();
  expect(['bin/ssh', 'hook'].map((name) => readFileSync(`${home}/${name}`, 'utf8'))).toEqual([
    'shim',
    'hook',
  ]);
});
