import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { targetOf } from '../../../../src/contracts/git-routes.js';
import { configParameters, configText } from '../../../../src/environment/git/config-text.js';
import { rewriteSettings } from '../../../../src/environment/git/rewrites.js';
import { parseAddress } from '../../../../src/formats/git-address.js';
import { temporaryFolder, writeFiles } from '../../../support/index.js';
import { gitEnvironment } from '../../../support/repositories.js';

const BASES = ['https://host/', 'git@host:', 'ssh://git@host/'];
const route = (path, over) => ({ ...targetOf(parseAddress(`host/${path}`), over), over });

function realGit(args, settings, env) {
  const cwd = writeFiles(temporaryFolder(), { config: configText(settings) });
  const config = { GIT_CONFIG_GLOBAL: join(cwd, 'config'), ...env };
  return execFileSync('git', args, { cwd, env: { ...gitEnvironment(), ...config }, encoding: 'utf8' });
}

/** As git does it: the longest matching prefix is replaced, once. */
function rewritten(settings, url) {
  const [rule] = settings
    .filter(([, prefix]) => url.startsWith(prefix))
    .sort((a, b) => b[1].length - a[1].length);
  return rule ? rule[0].slice('url.'.length, -'.insteadOf'.length) + url.slice(rule[1].length) : url;
}

test('every spelling goes over the transport of its longest route, and an unrouted one is left alone', () => {
  const owner = fc.constantFrom('org', 'org2', 'or');
  const name = fc.constantFrom('m', 'm1', 'm10', 'm-x', 'm.github.io', 'm.js', 'mX', 'm/sub');
  const repository = fc.tuple(owner, name).map((segments) => segments.join('/'));
  const declared = fc.tuple(
    fc.oneof(fc.constant(''), owner, repository, repository),
    fc.constantFrom('http', 'ssh'),
  );
  const property = fc.property(
    fc.uniqueArray(declared, { selector: ([path]) => path, maxLength: 6 }),
    fc.array(repository, { minLength: 5 }),
    (routes, paths) => {
      const settings = rewriteSettings(
        routes.map(([path, over]) => route(path, over)),
        [],
      );
      for (const [path, base, end] of paths.flatMap((one) =>
        BASES.flatMap((b) => [
          [one, b, ''],
          [one, b, '.git'],
        ]),
      )) {
        const covering = routes.filter(([prefix]) => prefix === '' || `${path}/`.startsWith(`${prefix}/`));
        const [, over] = covering.sort((a, b) => b[0].length - a[0].length)[0] ?? [];
        const wanted = { http: BASES[0], ssh: base === BASES[0] ? BASES[1] : base }[over] ?? base;
        expect(rewritten(settings, base + path + end)).toBe(wanted + path + end);
      }
    },
  );
  fc.assert(property, { seed: 4, numRuns: 150 });
});

test('git itself agrees with the model above', () => {
  const settings = rewriteSettings([route('org', 'http'), route('org/m', 'ssh')], []);
  for (const url of BASES.flatMap((base) =>
    ['org/m', 'org/m.git', 'org/m-x', 'org2/m'].map((path) => base + path),
  ))
    expect(realGit(['ls-remote', '--get-url', url], settings)).toBe(`${rewritten(settings, url)}\n`);
});

test('many token routes are fenced only if an ssh key could serve their neighbours', () => {
  const routes = Array.from({ length: 100 }, (_, index) => route(`org/m${index}`, 'http'));
  const keyFor = (hosts) => [{ hosts, keys: [{}] }];
  expect(rewriteSettings(routes, keyFor(['*', '!host'])).length).toBeLessThan(500);
  expect(rewritten(rewriteSettings(routes, keyFor(['h*'])), 'git@host:org/m1-x')).toBe('git@host:org/m1-x');
});

test('a long table of deploy keys captures no neighbour', () => {
  const settings = rewriteSettings(
    Array.from({ length: 30 }, (_, index) => route(`org/Kit${index}`, 'ssh')),
    [],
  );
  for (const name of ['Kit7UI', 'Kit7-x', 'Kit7.gitlab.io', 'Kit7.gitops'])
    expect(rewritten(settings, `https://host/org/${name}`)).toBe(`https://host/org/${name}`);
});

test('any text stays text in a config file and in GIT_CONFIG_PARAMETERS', () => {
  const value = ` "quoted" \\ 'single' ! # ; \n[core]\n\tpager = x `;
  const settings = [['a.odd "\\ ] name.key', value]];
  const get = ['config', settings[0][0]];
  expect(realGit(get, settings)).toBe(`${value}\n`);
  expect(realGit(get, [], { GIT_CONFIG_PARAMETERS: configParameters(settings) })).toBe(`${value}\n`);
});

test('a long table is fenced in full where a neighbour could get an ssh key', () => {
  const routes = Array.from({ length: 30 }, (_, index) => route(`org/kit${index}`, 'ssh'));
  const settings = rewriteSettings(routes, [{ keys: [{}] }]);
  for (const name of ['kit7.git2', 'kit7%20two'])
    expect(rewritten(settings, `https://host/org/${name}`)).toBe(`https://host/org/${name}`);
});

test('a rule that only outranks checkout has no fences where its neighbours stay on ssh too', () => {
  const inJob = (entries) => rewriteSettings([route('org/m', 'ssh')], entries, 'https://host');
  const overSsh = inJob([{ keys: [{}] }]).filter(([, prefix]) => prefix.startsWith('git@'));
  expect(overSsh).toEqual([['url.git@host:org/m.insteadOf', 'git@host:org/m']]);
  expect(rewritten(inJob([]), 'git@host:org/m-x')).toBe('https://host/org/m-x');
});
