// `git`: tokens, deploy keys and GitHub Apps, each for a host, an owner or a repository.
import { Failure, labelled, settleAll } from '../../base/failure.js';
import type { Secret } from '../../base/secret.js';
import { targetOf, routeUrl, type KeyRoute, type Route } from '../../contracts/git-routes.js';
import { mergeGrants, type Grant } from '../../contracts/grant.js';
import type { Context, Entry, Source } from '../../contracts/source.js';
import { holding, list, mapping } from '../../declaration/collections.js';
import type { Parsed } from '../../declaration/field.js';
import { orReference } from '../../declaration/id-field.js';
import { reference, referenceOrAbsent } from '../../declaration/reference-field.js';
import type { Reference } from '../../declaration/reference.js';
import { matching, text } from '../../declaration/scalars.js';
import { isSsh, parseAddress, type Address } from '../../formats/git-address.js';
import { requireProgram } from '../../os/programs.js';
import { resolveIds } from '../shared/ids.js';
import { variableName } from '../shared/named-values.js';
import { resolveToken } from '../shared/tokens.js';
import { deployAgent, ownAgent } from '../ssh/agent.js';
import { readPrivateKeys } from '../ssh/private-keys.js';
import { githubApp, openGitHubApp } from './github-app.js';

// Each key costs a process. Those beyond are checked now, and reach the agent when git first needs them.
const KEYS_LOADED_AT_ONCE = 10;

// Bitbucket's access tokens work under this name alone. GitHub and GitLab accept any.
const USERNAMES: Record<string, string> = { 'bitbucket.org': 'x-token-auth' };

const url = text.map((value, at): Address => {
  const bare = value.replace(/\/\*{1,2}$/, '');
  const address = parseAddress(bare);
  if (!address) throw at.fault('must be a host, owner or repository, such as github.com/acme/app.');
  if (address.user !== undefined && isSsh(address) && !/^\w[\w.+-]*$/.test(address.user))
    throw at.fault('has an ssh user that is not a plain name.');
  if (address.user?.includes(':')) throw at.fault('must not hold a password. Give it as "token".');
  if (/[*?#"]/.test(bare) || /\p{Cc}/u.test(address.path.join('')))
    throw at.fault(
      'must have no wildcard, double quote, "?" or "#". An owner covers all of its repositories.',
    );
  return address;
});

const entry = mapping({
  url: url.about('A host, owner or repository, in any spelling that git accepts.'),
  token: reference.about('A token or password, sent over HTTPS unless `url` says `http://`.').optional(),
  username: orReference(matching(/^[^:]+$/, 'a name with no colon'))
    .about(
      'By default, `x-access-token` (`x-token-auth` on bitbucket.org). A GitLab job token needs `gitlab-ci-token`, and a deploy token its own name.',
    )
    .optional(),
  sshKey: reference.about('A deploy key, offered for this route alone.').optional(),
  passphrase: referenceOrAbsent.about('Opens `ssh-key`.').optional(),
  socketVariable: variableName.about('Gets the socket of an agent that holds only `ssh-key`.').optional(),
  githubApp: githubApp.optional().about('A GitHub App, which mints the token.'),
}).map((given, at) => {
  if ([given.token, given.sshKey, given.githubApp].filter(Boolean).length !== 1)
    throw at.fault('needs exactly one of "token", "ssh-key" and "github-app".');
  if (given.passphrase && !given.sshKey) throw at.fault('"passphrase" goes with "ssh-key".');
  if (given.socketVariable && !given.sshKey) throw at.fault('"socket-variable" goes with "ssh-key".');
  if (given.username && !given.token) throw at.fault('"username" goes with "token".');
  if (
    given.url.scheme === undefined &&
    given.url.path.length === 1 &&
    !/[.:]|^localhost$/.test(given.url.host) &&
    !given.url.port
  )
    throw at.fault('"url" names no host. Write github.com/OWNER/REPO, or https://HOST/OWNER.');
  const over: Route['over'] = given.sshKey ? 'ssh' : 'http';
  const reach = targetOf(given.url, over);
  return { ...given, over, reach, name: routeUrl(reach, over) };
});

type Declared = Parsed<typeof entry>;

export const git: Source<Declared[], Route[]> = {
  field: list(holding(entry, ({ name }) => name)).about('A credential for each host, owner or repository.'),
  outline: (declared) => declared.map(outline),
  lend(declared, context) {
    const keyed = declared.filter(({ sshKey }) => sshKey);
    const later = new Set(keyed.slice(KEYS_LOADED_AT_ONCE));
    return declared.map((one) => () => labelled(one.label, openRoute(one, later.has(one), context)));
  },
  acquire(declared, context) {
    if (declared.length > 0) requireProgram('git', context.env);
    return settleAll(declared.map(({ name }) => context.borrow<Route>('git', name)));
  },
  grant: (held) => ({
    gitRoutes: held.flat(),
    userVariables: mergeGrants(held.flat().map(socketGrant)).userVariables,
    // cargo's built-in libgit2 knows nothing of routes.
    variables: { CARGO_NET_GIT_FETCH_WITH_CLI: 'true' },
  }),
};

function socketGrant(route: Route): Grant {
  return route.over === 'ssh' && route.socketVariable
    ? { userVariables: { [route.socketVariable]: route.key.socket } }
    : {};
}

function outline({ name, reach, over, token, sshKey, socketVariable }: Declared): Entry {
  const place = over === 'http' ? reach.origin : `${reach.host}:${reach.sshPort}`;
  return {
    kind: 'git',
    name,
    detail: token ? `token ${token.text}` : sshKey ? `deploy key ${sshKey.text}` : 'GitHub App token',
    lifetime: token || sshKey ? undefined : '1h, renewed',
    variables: [
      'CARGO_NET_GIT_FETCH_WITH_CLI',
      ...(over === 'http' ? ['GIT_CONFIG_PARAMETERS'] : []),
      ...(socketVariable ? [socketVariable] : []),
    ],
    route: { ...reach, host: reach.host.toLowerCase(), over },
    revokesTokens: !token && !sshKey,
    claim: `git ${place}/${reach.path.join('/').toLowerCase()}`,
  };
}

async function openRoute(declared: Declared, mayWait: boolean, context: Context): Promise<Route> {
  const { label, reach, sshKey, socketVariable, githubApp: app } = declared;
  if (sshKey)
    return {
      ...reach,
      label,
      over: 'ssh',
      socketVariable,
      key: await deployKey(declared, sshKey, mayWait, context),
    };
  const [owner, repository] = reach.path;
  const token = app
    ? await openGitHubApp(app, { origin: reach.origin, owner, repository }, context)
    : await fixedToken(declared.token as Reference, context);
  const { username = USERNAMES[reach.host] ?? 'x-access-token' } = await resolveIds(declared, context);
  return { ...reach, label, over: 'http', username, token };
}

async function deployKey(
  { passphrase, socketVariable }: Declared,
  source: Reference,
  mayWait: boolean,
  context: Context,
): Promise<KeyRoute['key']> {
  const [key, ...more] = await readPrivateKeys(source, passphrase, context);
  if (!key || more.length > 0) throw new Failure(`${source.text} holds several keys. A route takes one.`);
  const agent = socketVariable ? ownAgent(context) : context.oncePerEnvironment(deployAgent);
  const held = agent.hold(key, context);
  if (!mayWait || key.passphrase || socketVariable) await held.load();
  return held;
}

async function fixedToken(source: Reference, context: Context): Promise<() => Promise<Secret>> {
  const token = await resolveToken(source, context, 'git');
  return () => Promise.resolve(token);
}
