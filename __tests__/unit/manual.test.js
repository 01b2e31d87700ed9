// plan/make-plan.test.js parses the manual's declarations, and differential.test.js checks its list of differences.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PROJECT } from '../support/index.js';

const pages = ['.', 'docs', 'examples', '__tests__'].flatMap((folder) =>
  readdirSync(join(PROJECT, folder)).flatMap((name) => (name.endsWith('.md') ? join(folder, name) : [])),
);
const proseOf = (page) => readFileSync(join(PROJECT, page), 'utf8').replace(/^```[^]*?^```/gm, '');

/** As GitHub makes them: "The command's variables" is `the-commands-variables`. */
const anchorsOf = (page) =>
  Array.from(proseOf(page).matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link leads to a file and a heading that exist', () => {
  const links = pages.flatMap((page) =>
    Array.from(proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g), ([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  const isBroken = ({ target, anchor }) =>
    !existsSync(join(PROJECT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  expect(links).not.toEqual([]);
  expect(links.filter(isBroken)).toEqual([]);
});

test('every mapping of the declaration has a generated table of its keys', () => {
  const { properties } = JSON.parse(readFileSync(join(PROJECT, 'dist/schema.json'), 'utf8'));
  const manual = pages.map(proseOf).join('\n');
  const untabled = Object.keys(properties).filter(
    (key) =>
      JSON.stringify(properties[key]).includes('"properties"') &&
      !manual.includes(`<!-- generated: ${key} -->`),
  );
  // The table of `files` has their keys too.
  expect(untabled).toEqual(['secrets', 'outputs']);
});
