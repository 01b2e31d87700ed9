// Builds dist/: the engine, in files that load on demand, and the three entry points.
import ncc from '@vercel/ncc';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

// Two commits of one release may differ, so the version that a broker compares includes a digest of the source.
const sources = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.ts'));
const digest = createHash('sha256');
for (const path of sources.sort()) digest.update(readFileSync(`src/${path}`));
const version = `${JSON.parse(readFileSync('package.json')).version}+${digest.digest('hex').slice(0, 8)}`;

function write(path, text) {
  mkdirSync(dirname(`dist/${path}`), { recursive: true });
  writeFileSync(`dist/${path}`, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}

// CommonJS, because node starts it sooner than an ES module.
const options = {
  cache: false,
  filename: 'index.js',
  license: '[name].license.txt',
  quiet: true,
  transpileOnly: true,
};
const { code, assets } = await ncc(resolve('scripts/bundle-entry.cjs'), options);

rmSync('dist', { recursive: true, force: true });
write('package.json', '{ "type": "commonjs" }\n');
for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
  const text = String(source).replaceAll('VERSION_OF_THIS_BUILD', version);
  // Only the packages have licences of their own.
  if (text) write(`engine/${name}`, text);
}
for (const name of ['main', 'post', 'cli']) {
  const shebang = name === 'cli' ? '#!/usr/bin/env node\n' : '';
  write(`${name}/index.js`, `${shebang}require('../engine/index.js').start('${name}');\n`);
}
