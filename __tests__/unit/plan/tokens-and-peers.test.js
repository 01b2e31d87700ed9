import { makePlan } from '../../../src/plan/make-plan.js';
import { planOf } from '../../support/full-declaration.js';
import { PROVIDER as provider, ROLE as role } from '../../support/index.js';

const git = { url: 'github.com/acme', token: 'env:PAT' };
const file = (path) => ({ files: { F: { from: 'env:A', path } } });

test.each([
  [
    { git, secrets: { A: 'token:git/github.com/other' } },
    'No token is declared for https://github.com/other',
  ],
  [{ secrets: { A: 'token:gcp' } }, 'secrets.A: token:gcp names no declared token'],
  [{ gcp: { provider }, secrets: { A: 'token@prod:gcp' } }, 'The names are: default'],
  [{ gcp: { provider }, secrets: { A: 'token:gcp-id/x' } }, 'must list x under "id-token-audiences"'],
  ...['token:aws', 'token:azure', 'token:gcp/x', 'token@a:git/github.com', 'token:constructor/x'].map((A) => [
    { secrets: { A } },
    'must be followed by one of: git/URL',
  ]),
  [{ git: { ...git, token: 'token:git/github.com/acme' } }, 'the store that it should open'],
  [
    {
      git: { ...git, token: 'vault:a#b' },
      vault: { url: 'https://v.test', token: 'token:git/github.com/acme' },
    },
    'the store that it should open',
  ],
  [{ gcp: { key: 'token:gcp' } }, 'the store that it should open'],
  [{ outputs: { Home: 'env:A' } }, "one of the action's own outputs"],
  [{ outputs: { a: 'env:A', A: 'env:B' } }, 'differ only in letter case'],
  ...['../x', 'a/../../x', '/etc/x', '~root/x', '~', '.', 'a/', '$RUNNER_TEMP/x'].map((path) => [
    file(path),
    'inside the private HOME',
  ]),
  [{ files: { ...file('a').files, G: { from: 'env:B', path: './a' } } }, '~/a is declared twice'],
  [{ docker: {} }, 'unknown key "docker". Here that is "registries".'],
  [{ 'role-to-assume': role }, 'Here that is "aws: { role: ... }".'],
  [{ aws: { role, 'role-chaining': true } }, 'Here that is "via".'],
  [{ gcp: { credentials_json: 'env:A' } }, 'Here that is "key".'],
])('%j is refused', (credentials, fault) => expect(planOf(credentials)).rejects.toThrow(fault));

test("an entry may take another's token, under the same key", async () => {
  const credentials = {
    git: [git, { url: 'gitlab.com', token: 'token:git/https://GitHub.com/acme/app.git' }],
  };

  expect((await planOf(credentials)).references.at(-1).needs).toBe('git[https://github.com/acme]');
});

describe('a step of the action', () => {
  const plan = (env, inputs) =>
    makePlan({ origin: 'action', inputs: { ...inputs }, env, machineNames: [], secretNames: [], cwd: '/' });

  test.each([
    [
      'INPUT_ROLE-TO-ASSUME',
      'role-to-assume: is not an input of cred-setup. Here that is "aws: { role: ... }".',
    ],
    ['INPUT_APP-ID', '"git: { github-app: { app-id: ... } }"'],
    ['INPUT_CREDENTIAL', 'credential: is not an input of cred-setup. Did you mean "credentials"?'],
    ['INPUT_SSH_KEY', 'Did you mean "ssh-key"?'],
    ['INPUT_REGISTRY', '"registries: { host: ... }"'],
    ['INPUT_AWS', 'It is a key, "aws: ...". Write it inside "credentials".'],
  ])('with %s is told our equivalent', (name, fault) => expect(plan({ [name]: 'x' })).rejects.toThrow(fault));

  test("may have the workflow's own INPUT_ variables", async () => {
    const { entries } = await plan({ INPUT_REGISTRY: 'x', INPUT_VERSION: '1' }, { 'git-token': 'made-up' });

    expect(entries).toHaveLength(1);
  });

  test.each(['id-tokens: sigstore', 'outputs: { t: "token:oidc/x" }'])(
    'with %s needs the permission',
    (credentials) =>
      expect(plan({ GITHUB_ACTIONS: 'true' }, { credentials })).rejects.toThrow('id-token: write'),
  );
});
