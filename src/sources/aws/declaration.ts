import type { Env } from '../../base/env.js';
import { Failure, Faults } from '../../base/failure.js';
import { dictionary, list, mapping } from '../../declaration/collections.js';
import { Field, type Parsed } from '../../declaration/field.js';
import { orReference, type Resolved } from '../../declaration/id-field.js';
import { oidcToken, reference, referenceOrAbsent } from '../../declaration/reference-field.js';
import {
  address,
  duration,
  entryName,
  HOUR_MS,
  matching,
  paragraph,
  text,
} from '../../declaration/scalars.js';
import { identities, identityName, keysGiven } from '../shared/identities.js';
import { partitionOf, partitionOfRegion, REGION, type Partition } from './partitions.js';

const LONGEST_POLICY = 2048;
const MOST_TAGS = 50;
const MOST_POLICY_ARNS = 10;

const role = matching(
  /^arn:aws[a-z-]*:iam::\d{12}:role\/[!-~]+$/,
  "a role's ARN, such as arn:aws:iam::111111111111:role/deploy",
);

const region = matching(REGION, 'a region, such as eu-west-1').map((name) => name.toLowerCase());

const sessionLength = duration.map((ms, at) => {
  if (ms < HOUR_MS / 4 || ms > 12 * HOUR_MS) throw at.fault('must be from 15m to 12h, the limits of STS.');
  return ms;
});

// Often made from a branch or an actor such as dependabot[bot], which STS would refuse.
const sessionName = text.map((name) =>
  name
    .replace(/[^\w+=,.@-]/g, '-')
    .slice(0, 64)
    .padEnd(2, '-'),
);

const policy = new Field({ type: ['string', 'object'] }, (node, at) => {
  let document = node;
  if (!(node instanceof Map)) {
    const written = paragraph.read(node, at);
    try {
      document = JSON.parse(written);
    } catch {
      throw at.fault('must be a policy document, as JSON text or as a mapping.');
    }
  }
  const compact = JSON.stringify(document, (_, value: unknown) =>
    value instanceof Map ? (Object.fromEntries(value) as unknown) : value,
  );
  if (compact.length > LONGEST_POLICY)
    throw at.fault(`is over the ${LONGEST_POLICY} characters that STS takes. Use "policy-arns".`);
  return compact;
});

const limitedTo = <T>(most: number, field: Field<T[]>): Field<T[]> =>
  field
    .map((items, at) => {
      if (items.length > most) throw at.fault(`has ${items.length} entries; STS takes ${most}.`);
      return items;
    })
    .default([]);

const tagKey = matching(
  /^[\p{L}\p{Z}\p{N}_.:/=+@-]{1,128}$/u,
  'up to 128 letters, digits, spaces and _.:/=+-@',
);
// Repaired as a session's name is: renovate[bot] becomes renovate-bot-.
const tagValue = text.map((value) =>
  value.replace(/[^\p{L}\p{Z}\p{N}_.:/=+@-]/gu, '-').replace(/^(.{256}).+/u, '$1'),
);
const policyArn = matching(/^arn:aws[a-z-]*:iam::(\d{12}|aws):policy\/[!-~]+$/, "a managed policy's ARN");

const NOT_WITH_OIDC = 'Sent to STS, which takes them only with `via` or access keys.';
const SESSION_POLICIES = 'Inline and managed policies that narrow the session.';
const ACCESS_KEYS = 'Keys that log in instead of OIDC.';

const entry = mapping({
  name: identityName.about("The profile's name."),
  role: orReference(role).optional().about('The ARN of the role to assume.'),
  region: region.optional().about("By default, the step's `AWS_REGION`."),
  via: entryName.optional().about('Another entry, whose session assumes this role.'),
  duration: sessionLength
    .default(HOUR_MS)
    .about("How long each session lasts, from `15m` to the role's maximum. By default, `1h`."),
  sessionName: sessionName.optional().about('Shown in CloudTrail, by default `cred-setup-RUN_ID`.'),
  externalId: orReference(matching(/^[\w+=,.@:/-]{2,1224}$/, '2 to 1224 letters, digits and _+=,.@:/-'))
    .optional()
    .about(NOT_WITH_OIDC),
  sourceIdentity: sessionName.optional().about(NOT_WITH_OIDC),
  tags: limitedTo(MOST_TAGS, dictionary(tagKey, tagValue)).about(NOT_WITH_OIDC),
  transitiveTags: limitedTo(MOST_TAGS, list(tagKey)).about(NOT_WITH_OIDC),
  policy: policy.optional().about(SESSION_POLICIES),
  policyArns: limitedTo(MOST_POLICY_ARNS, list(policyArn)).about(SESSION_POLICIES),
  audience: text
    .optional()
    .about("The OIDC token's audience, by default `sts.amazonaws.com`, with `.cn` added in China."),
  stsEndpoint: address.optional().about('A VPC or FIPS endpoint, for our own calls.'),
  oidcToken,
  accessKeyId: reference.optional().about(ACCESS_KEYS),
  secretAccessKey: reference.optional().about(ACCESS_KEYS),
  sessionToken: referenceOrAbsent.optional().about(ACCESS_KEYS),
  localProfile: text.optional().about('Your own profile, for `identity: local`.'),
});

export type DeclaredAws = Parsed<typeof entry>;
export type AwsEntry = Resolved<DeclaredAws> & { partition: Partition };

/** Adds what follows from the role, which is known only now if it was a reference. */
export function completed(given: Resolved<DeclaredAws>, env: Env): AwsEntry {
  const problem = partitionProblem(given);
  if (problem) throw new Failure(`${given.label}: ${problem}`);
  const ambient = env.AWS_REGION || env.AWS_DEFAULT_REGION || '';
  const suits = REGION.test(ambient) && !partitionProblem({ ...given, region: ambient });
  const region = given.region ?? (suits ? ambient : undefined);
  return {
    ...given,
    region,
    partition: given.role ? partitionOf(given.role) : partitionOfRegion(region ?? ''),
  };
}

export const awsEntries = identities(entry).map((entries, at) => {
  const faults = new Faults();
  for (const one of entries) {
    const place = at.named(one.label);
    for (const problem of problemsOf(one, entries)) faults.add(place.fault(problem));
  }
  faults.throwAny();
  return entries;
});

function partitionProblem({ role, region }: DeclaredAws): string | undefined {
  if (!region || typeof role !== 'string' || partitionOfRegion(region) === partitionOf(role))
    return undefined;
  return `the region ${region} is not in the role's partition. Check how the ARN begins.`;
}

function problemsOf(one: DeclaredAws, all: DeclaredAws[]): string[] {
  const tagKeys = one.tags.map(([key]) => key.toLowerCase());
  return [
    partitionProblem(one),
    ...(one.role ? [] : problemsWithoutRole(one)),
    one.transitiveTags.some((key) => !tagKeys.includes(key.toLowerCase())) &&
      '"transitive-tags" names a tag that is not under "tags".',
    ...loginProblems(one),
    ...(one.via === undefined ? [] : chainProblems(one, all)),
  ].filter((problem) => typeof problem === 'string');
}

function problemsWithoutRole(one: DeclaredAws): string[] {
  if (!one.accessKeyId && !one.secretAccessKey)
    return ['needs "role", or "access-key-id" and "secret-access-key".'];
  const ofASession = keysGiven({
    duration: one.duration === HOUR_MS ? undefined : one.duration,
    'session-name': one.sessionName,
    'external-id': one.externalId,
    'source-identity': one.sourceIdentity,
    tags: one.tags[0],
    policy: one.policy,
    'policy-arns': one.policyArns[0],
  });
  return ofASession.map((key) => `"${key}" needs "role": without one, the keys serve as they are.`);
}

function loginProblems(one: DeclaredAws): (string | false)[] {
  const { via, accessKeyId, secretAccessKey, sessionToken, externalId, sourceIdentity, tags } = one;
  const [way, another] = keysGiven({ via, 'access-key-id': accessKeyId ?? secretAccessKey ?? sessionToken });
  if (way === undefined) {
    return keysGiven({ 'external-id': externalId, 'source-identity': sourceIdentity, tags: tags[0] }).map(
      (key) => `"${key}" needs "via" or access keys: STS does not take it with an OIDC token.`,
    );
  }
  const unused = keysGiven({
    audience: one.audience,
    'oidc-token': one.oidcToken,
    'local-profile': one.localProfile,
  });
  return [
    way !== 'via' &&
      !(accessKeyId && secretAccessKey) &&
      'needs both "access-key-id" and "secret-access-key".',
    ...[...(another ? [another] : []), ...unused].map(
      (key) => `"${key}" has no effect beside "${way}". Remove one.`,
    ),
  ];
}

function chainProblems(one: DeclaredAws, all: DeclaredAws[]): (string | false)[] {
  const parentOf = ({ via }: DeclaredAws): DeclaredAws | undefined => all.find(({ name }) => name === via);
  const chain = new Set<DeclaredAws>();
  for (let link = parentOf(one); link && !chain.has(link); link = parentOf(link)) chain.add(link);
  const names = all.map(({ name }) => name).join(', ');
  return [
    chain.size === 0 && `"via" names no entry of this list. The names are: ${names}.`,
    chain.has(one) && '"via" leads back to this entry. One entry of a chain must go without it.',
    one.duration > HOUR_MS &&
      'AWS caps the session of a chained role at one hour. Leave "duration" out: the whole chain renews.',
  ];
}
