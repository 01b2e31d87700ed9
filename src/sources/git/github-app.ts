// Installation tokens of a GitHub App, for one git route: narrowed, renewed, and revoked at the end.
import type { KeyObject } from 'node:crypto';
import { Failure, labelled, settleAll } from '../../base/failure.js';
import type { Minted } from '../../base/lease.js';
import type { Secret } from '../../base/secret.js';
import type { Context } from '../../contracts/source.js';
import { dictionary, mapping, wordList } from '../../declaration/collections.js';
import type { Parsed } from '../../declaration/field.js';
import { orReference, type Resolved } from '../../declaration/id-field.js';
import { reference } from '../../declaration/reference-field.js';
import { address, choice, matching } from '../../declaration/scalars.js';
import { rsaKeyIn, signedJwt } from '../../formats/jwt-signing.js';
import { unwrapPem } from '../../formats/pem.js';
import type { HttpRequest } from '../../http/client.js';
import type { HttpResponse } from '../../http/response.js';
import { ServerClock } from '../../http/server-clock.js';
import { resolveIds } from '../shared/ids.js';
import { resolveText } from '../shared/tokens.js';

const MOST_REPOSITORIES = 500;
// For this long, some of GitHub's servers may not know a new token.
const REPLICATION_MS = 5000;

const permission = matching(/^[a-z][a-z_-]*$/i, "a permission's name, such as contents").map((name) =>
  name.toLowerCase().replaceAll('-', '_'),
);

const repositories = wordList.map((names, at) => {
  if (!names.every((name) => /^([\w.-]+\/)?[\w.-]+$/.test(name)))
    throw at.fault('must be the names of repositories, such as "modules, charts".');
  if (names.length > MOST_REPOSITORIES)
    throw at.fault(`has more than the ${MOST_REPOSITORIES} GitHub takes.`);
  return names;
});

const EITHER_ID = "Either one, from the App's settings.";

export const githubApp = mapping({
  clientId: orReference(matching(/^[\w.]+$/, "the App's client ID, such as Iv23li..."))
    .optional()
    .about(EITHER_ID),
  appId: orReference(matching(/^\d+$/, "the App's numeric ID")).optional().about(EITHER_ID),
  privateKey: reference.about('The `.pem` file.'),
  permissions: dictionary(permission, choice('read', 'write', 'admin'))
    .map((pairs, at) => {
      if (pairs.length === 0)
        throw at.fault('is empty, which GitHub reads as all. Name one, or leave it out.');
      return Object.fromEntries(pairs);
    })
    .optional()
    .about(
      "Maps names such as `contents` to `read`, `write` or `admin`. By default, all of the installation's.",
    ),
  repositories: repositories.optional().about("Narrows an owner's route to these."),
  owner: matching(/^[\w.-]+$/, 'a user or organisation')
    .optional()
    .about("For a whole host's route. By default, the job's owner."),
  installationId: orReference(matching(/^\d+$/, 'a number'))
    .optional()
    .about('Saves the request that looks it up.'),
  apiUrl: address.optional().about("By default, the API of the route's host."),
}).map((app, at) => {
  if (!app.clientId && !app.appId) throw at.fault('needs "client-id".');
  return app;
});

type App = Parsed<typeof githubApp>;

interface Token extends Minted<Secret> {
  knownEverywhereAt: number;
}

interface Target {
  origin: string;
  owner?: string;
  repository?: string;
}

/** Mints the first token, and gives a function that always has a valid one. */
export async function openGitHubApp(
  app: App,
  target: Target,
  context: Context,
): Promise<() => Promise<Secret>> {
  const open = async (): Promise<Installation> => {
    const [resolved, pem] = await settleAll([resolveIds(app, context), resolveText(app.privateKey, context)]);
    return new Installation(resolved, target, readKey(pem.reveal(), app.privateKey.text), context);
  };
  const installation = await labelled(app.label, open());
  context.onClose(() => labelled(app.label, installation.revokeAll()));
  const lease = context.lease(app.label, () => installation.mint());
  await lease.get();
  return async () => (await lease.get()).value;
}

class Installation {
  readonly #api: string;
  readonly #owner: string;
  readonly #repositories: string[] | undefined;
  readonly #tokens: Promise<Token>[] = [];
  readonly #clock = new ServerClock();
  #id: string | undefined;

  constructor(
    private readonly app: Resolved<App>,
    target: Target,
    private readonly key: KeyObject,
    private readonly context: Context,
  ) {
    this.#api = app.apiUrl ?? apiOf(target.origin);
    this.#id = app.installationId;
    this.#owner = target.owner ?? app.owner ?? context.env.GITHUB_REPOSITORY_OWNER ?? '';
    if (!this.#owner && !this.#id)
      throw new Failure('an installation belongs to one owner. Add the owner to the route\'s "url".');
    this.#repositories = (app.repositories ?? (target.repository ? [target.repository] : undefined))?.map(
      (name) => nameUnder(this.#owner, name),
    );
  }

  mint(): Promise<Minted<Secret>> {
    const minting = this.#create();
    this.#tokens.push(minting);
    return minting;
  }

  /** Also waits for a token that is still on its way. */
  async revokeAll(): Promise<void> {
    await settleAll(
      this.#tokens.map(async (minting) => {
        const token = await minting.catch(() => undefined);
        if (!token || token.expiresAt <= Date.now()) return;
        const request = this.#request('DELETE', '/installation/token', token.value);
        const response = await this.context.request({
          ...request,
          isTransient: (answer) =>
            isTransient(answer) || (answer.status === 401 && Date.now() < token.knownEverywhereAt),
        });
        // 401: it is no longer valid, which is all we wanted.
        if (!response.ok && response.status !== 401)
          throw refusal(response, 'revoke a token', 'It stays valid until it expires, within the hour.');
      }),
    );
  }

  async #create(): Promise<Token> {
    this.#id ??= await this.#findId();
    const body = { repositories: this.#repositories, permissions: this.app.permissions };
    const response = await this.#asApp('POST', `/app/installations/${this.#id}/access_tokens`, body);
    if (!response.ok) {
      const remedy =
        'The installation must cover the repositories, and its owner must have accepted the permissions.';
      throw refusal(response, 'issue a token', `We asked for ${JSON.stringify(body)}.\n  ${remedy}`);
    }
    const value = this.context.secret(`${this.app.label} token`, response.text('token'));
    const expiresAt = Date.parse(response.text('expires_at')) - response.clockSkewMs;
    if (Number.isNaN(expiresAt)) throw response.unexpected('readable expires_at');
    return { value, expiresAt, knownEverywhereAt: Date.now() + REPLICATION_MS };
  }

  async #findId(): Promise<string> {
    const place = [this.#owner, ...(this.#repositories?.slice(0, 1) ?? [])];
    // The route for users also serves organisations.
    const path = `/${place.length > 1 ? 'repos' : 'users'}/${place.map(encodeURIComponent).join('/')}/installation`;
    const response = await this.#asApp('GET', path);
    if (!response.ok)
      throw refusal(
        response,
        `find the App on ${place.join('/')}`,
        'Check the name, and install the App there.',
      );
    const id = response.find('id');
    if (typeof id !== 'number') throw response.unexpected('installation id');
    return String(id);
  }

  async #asApp(method: 'GET' | 'POST', path: string, body?: object): Promise<HttpResponse> {
    const send = (): Promise<HttpResponse> =>
      this.context.request({ ...this.#request(method, path, this.#jwt()), body, creates: method === 'POST' });
    const response = await this.#clock.correcting(send);
    if (response.find('message') === 'Integration not found')
      throw refusal(response, 'recognise the App', `Check "${this.app.clientId ? 'client-id' : 'app-id'}".`);
    if (response.status !== 401) return response;
    const remedy = `Check that ${this.app.privateKey.text} is a current key of App ${this.app.clientId ?? this.app.appId}.`;
    throw refusal(response, "accept the App's signature", remedy);
  }

  #request(method: HttpRequest['method'], path: string, bearer: Secret): HttpRequest {
    return {
      method,
      url: this.#api + path,
      headers: { accept: 'application/vnd.github+json', authorization: `Bearer ${bearer.reveal()}` },
      isTransient,
    };
  }

  #jwt(): Secret {
    const now = Math.floor(this.#clock.now() / 1000);
    const claims = { iss: this.app.clientId ?? Number(this.app.appId), iat: now - 60, exp: now + 300 };
    return this.context.secret(`${this.app.label} JWT`, signedJwt(claims, this.key));
  }
}

// A secondary rate limit is a 403 that says when to come back.
function isTransient(response: HttpResponse): boolean {
  return response.isTransient || (response.status === 403 && 'retry-after' in response.headers);
}

function apiOf(origin: string): string {
  const { protocol, host } = new URL(origin);
  const hasOwnApiHost = host === 'github.com' || host.endsWith('.ghe.com');
  return hasOwnApiHost ? `https://api.${host}` : `${protocol}//${host}/api/v3`;
}

function nameUnder(owner: string, repository: string): string {
  const [name = '', given = owner] = repository.split('/').reverse();
  if (owner && given.toLowerCase() !== owner.toLowerCase())
    throw new Failure(`${repository} does not belong to ${owner}. Give each owner a route of its own.`);
  return name.replace(/\.git$/i, '');
}

function readKey(text: string, name: string): KeyObject {
  const key = rsaKeyIn(text);
  if (key) return key;
  throw new Failure(
    `${name} ${whyNotAKey(unwrapPem(text))}. Give the whole .pem file from the App's settings.`,
  );
}

function whyNotAKey(pem: string): string {
  if (pem.includes('PUBLIC KEY')) return 'is a public key';
  if (pem.includes('OPENSSH')) return 'is an ssh key';
  if (pem.includes('ENCRYPTED')) return 'has a passphrase';
  return pem.includes('BEGIN RSA') ? 'is cut off or damaged' : 'is not an RSA private key';
}

function refusal(response: HttpResponse, what: string, remedy: string): Failure {
  const message = response.find('message');
  if (typeof message !== 'string') return response.unexpected("answer from GitHub's API");
  return new Failure(`GitHub would not ${what} (HTTP ${response.status}: ${message}).\n  ${remedy}`);
}
