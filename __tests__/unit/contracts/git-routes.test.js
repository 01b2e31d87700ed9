import { keyRouteFor, targetOf, routeUrl, tokenRouteFor } from '../../../src/contracts/git-routes.js';
import { parseDocument } from '../../../src/declaration/document.js';
import { FieldPath } from '../../../src/declaration/field.js';
import { parseAddress } from '../../../src/formats/git-address.js';
import { git } from '../../../src/sources/git/index.js';

const route = (url, over = 'http') => ({ ...targetOf(parseAddress(url), over), over, url });
const at = () => new FieldPath('git', { env: {}, identityMode: 'oidc', schemes: [] });
const read = async (yaml) => git.field.read(await parseDocument(yaml), at());

test.each([
  ['GitHub.com', 'https://github.com/', 'git@github.com:'],
  ['github.com/Acme/app.git/', 'https://github.com/Acme/app', 'git@github.com:Acme/app'],
  ['https://me@host:443//a/./b', 'https://host/a/b', 'git@host:a/b'],
  ['http://host:8080/a', 'http://host:8080/a', 'git@host:a'],
  ['host:2222/a', 'https://host:2222/a', 'ssh://git@host:2222/a'],
  ['hg@host:2222/a', 'https://host/2222/a', 'hg@host:2222/a'],
  ['host:a/b', 'https://host/a/b', 'git@host:a/b'],
  ['git@host', 'https://host/', 'git@host:'],
  ['git::ssh://me@host:7999/a/b.git', 'https://host/a/b', 'ssh://me@host:7999/a/b'],
  ['git+ssh://git@[::1]/a', 'https://[::1]/a', 'ssh://git@[::1]/a'],
])('%s is %s with a token and %s with a key', (url, withToken, withKey) => {
  expect(['http', 'ssh'].map((over) => routeUrl(route(url, over), over))).toEqual([withToken, withKey]);
});

test.each([
  '',
  '/srv/repo',
  'file:///srv/repo',
  'git://host/a',
  'https://host:99999/a',
  '-oProxyCommand=x:a',
  'two words',
])('"%s" is no address', (text) => expect(parseAddress(text)).toBeUndefined());

describe('the longest whole-segment match wins', () => {
  const routes = ['host/acme/app', 'host', 'host/acme', 'host:8443/acme'].map((url) => route(url));

  test.each([
    ['https://host/acme/app', 'host/acme/app'],
    ['https://HOST:443/Acme/App.git/info/lfs', 'host/acme/app'],
    ['git@host:acme/app.git', 'host/acme/app'],
    ['https://host/acme/app-two', 'host/acme'],
    ['https://host/acme/app.github.io', 'host/acme'],
    ['https://host/acme/app/../../acme-two/x', 'host'],
    ['https://host:8443/acme/app', 'host:8443/acme'],
    ['https://host:8443/other', undefined],
    ['http://host/acme/app', undefined],
    ['https://host.example.com/acme/app', undefined],
    ['https://host@example.com/acme/app', undefined],
  ])('%s goes to %s', (url, expected) =>
    expect(tokenRouteFor(routes, parseAddress(url))?.url).toBe(expected),
  );

  test('a key is for one port', () => {
    const keys = [route('host/acme', 'ssh'), route('ssh://git@host:2222/acme', 'ssh')];
    const found = ['git@host:acme/a', 'ssh://host:2222/acme/a', 'ssh://host:23/acme/a'].map((url) =>
      keyRouteFor(keys, parseAddress(url)),
    );
    expect(found).toEqual([...keys, undefined]);
  });
});

test.each([
  ['{ url: host.com }', 'needs exactly one of'],
  ['{ url: host.com, token: "env:A", ssh-key: "env:B" }', 'needs exactly one of'],
  ['{ url: host.com, token: "env:A", passphrase: "env:B" }', '"passphrase" goes with "ssh-key"'],
  ['{ url: acme/app, token: "env:A" }', 'names no host'],
  ['{ url: "host.com/acme/app-*", token: "env:A" }', 'no wildcard'],
  [
    '{ url: "https://me:hunter2@host.com", token: "env:A" }',
    /^git.url: must not hold a password. Give it as "token".$/,
  ],
  ['{ url: "a b@host.com:x", ssh-key: "env:A" }', 'not a plain name'],
])('%s is refused', (yaml, message) => expect(read(yaml)).rejects.toThrow(message));

test('two spellings of one route claim the same thing; a token and a key for it do not', async () => {
  const declared =
    await read(`[{ url: host.com/Acme/*, token: "env:A" }, { url: "git@host.com:acme", token: "env:B" },
    { url: host.com/acme, ssh-key: "env:C" }]`);
  const [first, second, third] = git.outline(declared).map(({ claim }) => claim);
  expect(second).toBe(first);
  expect(third).not.toBe(first);
});
