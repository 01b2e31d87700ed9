// The `kubernetes` key: for each context, where the cluster is and one way to log in.
import { list, mapping } from '../../declaration/collections.js';
import type { Field, Parsed } from '../../declaration/field.js';
import { oidcToken, reference } from '../../declaration/reference-field.js';
import { address, choice, flag, matching, text } from '../../declaration/scalars.js';
import { borrowedIdentity } from '../shared/borrowed-identity.js';

/** The groups of the first pattern that matches. Each names at least the `cluster`. */
function parts<T>(expected: string, ...patterns: RegExp[]): Field<T & { cluster: string; written: string }> {
  return text.map((written, at) => {
    const groups = patterns.map((pattern) => pattern.exec(written)?.groups).find(Boolean);
    if (!groups) throw at.fault(`must be ${expected}.`);
    return { ...(groups as T & { cluster: string }), written };
  });
}

const eks = parts<{ arn?: string; region?: string }>(
  "a cluster's name or ARN",
  /^(?<cluster>[A-Za-z\d][\w-]*)$/,
  /^(?<arn>arn:aws[a-z-]*:eks:(?<region>[a-z\d-]+):\d{12}:cluster\/(?<cluster>[\w-]+))$/,
);

const gke = parts<{ project?: string; location: string }>(
  'projects/PROJECT/locations/LOCATION/clusters/NAME, or LOCATION/NAME',
  /^(?:(?:https:)?\/\/container\.[\w.-]+(?:\/v1\w*)?)?\/?projects\/(?<project>\w[\w.:-]*)\/(?:locations|zones)\/(?<location>[\w-]+)\/clusters\/(?<cluster>[\w-]+)\/?$/,
  /^(?:(?<project>\w[\w.:-]*)\/)?(?<location>[\w-]+)\/(?<cluster>[\w-]+)$/,
);

const aks = parts<{ subscription?: string; group: string }>(
  "RESOURCE_GROUP/NAME, or the cluster's resource ID",
  /^(?<group>[\p{L}\d_.()-]+)(?<!\.)\/(?<cluster>[\w-]+)$/u,
  /^\/?subscriptions\/(?<subscription>[\da-f-]{36})\/resourceGroups\/(?<group>[\p{L}\d_.()-]+)(?<!\.)\/providers\/Microsoft\.ContainerService\/managedClusters\/(?<cluster>[\w-]+)\/?$/iu,
);

const server = address.map((url, at) => {
  if (!url.startsWith('https:')) throw at.fault('must start with https://: kubectl logs in to no other.');
  if (/[?#]/.test(url)) throw at.fault('must not have a "?" or "#" part.');
  return url;
});

// Wide enough for the names that the clouds' own tools give, such as an ARN.
const contextName = matching(/^\w[\w.:/@+-]{0,252}$/, 'a name of letters, digits and _.:/@+-');

const STORED_LOGIN = 'Log in with a bearer token or a certificate.';

const shape = mapping({
  name: contextName.optional().about("The context's name, by default the cluster's."),
  namespace: matching(/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/, 'up to 63 lower-case letters, digits and "-"')
    // Were it left out, kubectl on a runner that is a pod would take that pod's namespace.
    .default('default')
    .about('By default, `default`.'),
  eks: eks.optional().about("An EKS cluster's name or ARN."),
  aws: borrowedIdentity,
  region: matching(/^[a-z]+(-[a-z]+)+-\d+$/i, 'a region, such as eu-west-1')
    .map((name) => name.toLowerCase())
    .optional()
    .about("For EKS. By default, the `aws` entry's."),
  gke: gke.optional().about('`LOCATION/NAME`, `PROJECT/LOCATION/NAME` or a resource name.'),
  gcp: borrowedIdentity,
  aks: aks.optional().about('`GROUP/NAME` or a resource ID.'),
  azure: borrowedIdentity,
  admin: flag.optional().about("`true` uses AKS's local administrator account."),
  endpoint: choice('public', 'private', 'dns')
    .optional()
    .about('`public`, `private` or `dns` for GKE; `public` for AKS.'),
  server: server.optional().about("The API server. It replaces a cloud's look-up."),
  ca: reference.optional().about("The server's CA."),
  audience: text.optional().about("Log in with the job's OIDC token."),
  oidcToken,
  localContext: text.optional().about('Your own context, for `audience` under `identity: local`.'),
  token: reference.optional().about(STORED_LOGIN),
  clientCert: reference.optional().about(STORED_LOGIN),
  clientKey: reference.optional().about(STORED_LOGIN),
  check: flag.default(true).about('`false` for a server that is reachable only later.'),
});

type Given = Parsed<typeof shape>;
export type ClusterEntry = Given & { name: string };
/** An entry that has the key `K`. */
export type EntryWith<K extends keyof Given> = ClusterEntry & { [P in K]-?: NonNullable<Given[P]> };

const entry = shape.map((given, at): ClusterEntry => {
  const problem = loginProblem(given) ?? strayKey(given);
  if (problem) throw at.fault(problem);
  const name = (given.eks ?? given.gke ?? given.aks)?.cluster ?? new URL(given.server ?? '').hostname;
  return { ...given, name: given.name ?? name };
});

export const clusterEntries = list(entry).map((entries, at) => {
  if (entries.length === 0) throw at.fault('is empty. Give it an entry or remove it.');
  return entries;
});

function loginProblem(given: Given): string | undefined {
  const { eks, gke, aks, token, clientCert, clientKey, server, region } = given;
  const audience = given.audience ?? given.oidcToken;
  const ways = Object.entries({ eks, gke, aks, audience, token, 'client-cert': clientCert ?? clientKey });
  const taken = ways.flatMap(([key, value]) => (value ? key : []));
  if (taken.length > 1) return `has keys of several ways to log in (${taken.join(', ')}). Keep one.`;
  if (taken.length === 0 || !(eks ?? gke ?? aks ?? server))
    return 'needs "eks", "gke" or "aks", or else "server" with "audience", "token" or "client-cert".';
  if (!clientCert !== !clientKey) return 'needs both "client-cert" and "client-key".';
  if (region && eks?.region && region !== eks.region) return '"region" is not that of the ARN. Remove it.';
  return undefined;
}

/** A key that would do nothing is a sign that another cluster or identity was meant. */
function strayKey(given: Given): string | undefined {
  const { eks, gke, aks, server, endpoint } = given;
  const rules: [key: string, value: unknown, fits: unknown, needs: string][] = [
    ['aws', given.aws, eks, '"eks"'],
    ['region', given.region, eks, '"eks"'],
    ['gcp', given.gcp, gke, '"gke"'],
    ['azure', given.azure, aks, '"aks"'],
    ['admin', given.admin, aks && !server, '"aks", with no "server"'],
    [
      `endpoint: ${endpoint}`,
      endpoint,
      !server && (gke ?? (endpoint === 'public' && aks)),
      `"gke"${endpoint === 'public' ? ' or "aks"' : ''}, with no "server"`,
    ],
    ['ca', given.ca, server, '"server"'],
    ['local-context', given.localContext, given.audience ?? given.oidcToken, '"audience"'],
  ];
  const [key, , , needs] = rules.find(([, value, fits]) => value && !fits) ?? [];
  return key && `"${key}" needs ${needs}.`;
}
