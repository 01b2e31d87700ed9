import { holding, list, mapping, shortOrLong } from '../../declaration/collections.js';
import { Field, type Parsed } from '../../declaration/field.js';
import { orReference, Referenced } from '../../declaration/id-field.js';
import { oidcToken, referenceOrAbsent } from '../../declaration/reference-field.js';
import { duration, flag, matching, text } from '../../declaration/scalars.js';
import { cloudOf, DOCKER_HUB, hostOf, OWN_ECR, writtenHost } from '../../formats/registry-host.js';
import { borrowedIdentity } from '../shared/borrowed-identity.js';

// BuildKit reuses an answer for five minutes, and crane and skopeo ask once for a whole push.
const MIN_LIFETIME_MS = 10 * 60_000;
const CLOUDS = ['aws', 'gcp', 'azure'] as const;

const address = text.map((value, at) => {
  const [host, written] = [hostOf(value), writtenHost(value)];
  if (host && written && (/[.:]/.test(written) || host === 'localhost' || host === OWN_ECR))
    return { host, written, isPlainHttp: /^http:/i.test(value) };
  throw at.fault("must be a registry's host, such as ghcr.io or docker.io, with no user name or wildcard.");
});

const long = mapping({
  host: address.about('The registry, with its port. A login serves the whole host.'),
  aws: borrowedIdentity,
  gcp: borrowedIdentity,
  azure: borrowedIdentity,
  username: orReference(matching(/^[^:]+$/, 'a name with no colon'))
    .about("The user, or Docker Hub's organization.")
    .optional(),
  password: referenceOrAbsent.about('A password or access token.').optional(),
  oidcConnection: orReference(text).about('The ID of a Docker Hub OIDC connection.').optional(),
  oidcToken,
  check: flag
    .about(
      '`false` skips the trial login, for a registry that starts later or that only the daemon can reach.',
    )
    .default(true),
  minLifetime: duration
    .about("The least life that a client's token must have left, by default `10m`.")
    .default(MIN_LIFETIME_MS),
}).map(({ host: place, ...given }, at) => {
  const { host } = place;
  const named = CLOUDS.filter((cloud) => given[cloud]);
  if ([...named, given.password, given.oidcConnection].filter(Boolean).length > 1)
    throw at.fault('takes only one of "aws", "gcp", "azure", "password" and "oidc-connection".');
  const cloud = given.password || given.oidcConnection ? undefined : cloudOf(host);
  if (named[0] && named[0] !== cloud)
    throw at.fault(`"host" is no registry of ${named[0]}'s, so it will not be sent that cloud's token.`);
  if (given.oidcConnection && host !== DOCKER_HUB)
    throw at.fault('"oidc-connection" is for docker.io alone.');
  if (given.oidcToken && !given.oidcConnection) throw at.fault('"oidc-token" goes with "oidc-connection".');
  if (host === OWN_ECR && !cloud) throw at.fault('needs the registry\'s whole host beside a "password".');
  if (cloud && given.username) throw at.fault('"username" goes with "password" or "oidc-connection".');
  if (!cloud && !given.password && !given.oidcConnection)
    throw at.fault(
      'needs "username" and "password": its host is not one of ECR, Artifact Registry or ACR.' +
        (host === DOCKER_HUB ? ' Docker Hub also takes "oidc-connection".' : ''),
    );
  if (!cloud && !given.username) throw at.fault('needs "username".');
  // Where the password is withheld, as from a fork, so is a name that is kept beside it.
  if (given.username instanceof Referenced) given.username.from.optional = given.password?.optional;
  return { ...given, ...place, cloud, identity: cloud && given[cloud] };
});

const short = new Field({ type: 'string' }, (node, at) => long.read(new Map([['host', node]]), at));

export const registryEntries = list(holding(shortOrLong(short, long), ({ host }) => host));

export type RegistryEntry = Parsed<typeof long>;
