// Each entry is a context of one kubeconfig, whose exec plugin asks the broker.
import { join } from 'node:path';
import { labelled, settleAll } from '../../base/failure.js';
import type { Context, Entry, Source } from '../../contracts/source.js';
import type { ParseContext } from '../../declaration/field.js';
import { sameValue } from '../shared/identities.js';
import { aksCluster } from './aks.js';
import { declaredEndpoint, type Cluster, type Endpoint } from './cluster.js';
import { clusterEntries, type ClusterEntry, type EntryWith } from './declaration.js';
import { directCluster } from './direct.js';
import { eksCluster } from './eks.js';
import { answerPlugin, PLUGIN } from './exec-plugin.js';
import { gkeCluster } from './gke.js';
import { kubeconfigText, mergeKubeconfigs } from './kubeconfig.js';
import { preflight } from './preflight.js';

type Held = Cluster & Pick<ClusterEntry, 'name' | 'namespace'>;

// Terraform's kubernetes and helm providers read only the second.
const VARIABLES = ['KUBECONFIG', 'KUBE_CONFIG_PATH'];

const declaredSoFar = (): ClusterEntry[] => [];

export const kubernetes: Source<ClusterEntry[], Held[]> = {
  field: clusterEntries.about('Clusters, each as a context.'),
  outline: (entries, context) => entries.map((entry) => outline(entry, context)),
  acquire(entries, context) {
    const earlier = context.oncePerEnvironment(declaredSoFar);
    // The actions that this replaces all switch to the cluster that they add.
    if (earlier.length > 0)
      context.report(
        'info',
        `kubernetes: the current context stays. To change it: kubectl config use-context ${entries[0]?.name}`,
      );
    earlier.push(...entries);
    return settleAll(entries.map((entry) => open(entry, context)));
  },

  grant(held, { home, root }) {
    const clusters = held.flat();
    const [path, plugin] = [join(home, '.kube/config'), join(root, 'kubernetes-credentials')];
    return {
      variables: sameValue(VARIABLES, path),
      files: { [path]: { content: kubeconfigText(clusters, plugin), merge: mergeKubeconfigs } },
      programs: { [plugin]: PLUGIN },
      helperCalls: { kubernetes: (input) => answerPlugin(input, clusters) },
    };
  },
};

function outline(entry: ClusterEntry, { identityMode }: ParseContext): Entry {
  const { name, namespace, eks, gke, aks, server, region, endpoint, admin, audience, oidcToken } = entry;
  const given = entry.token ?? entry.clientCert;
  const cloud = eks ? 'aws' : gke ? 'gcp' : aks && 'azure';
  const needs = cloud && `${cloud}[${entry[cloud] ?? 'default'}]`;
  const inCloud =
    (eks && `EKS ${eks.written} as ${needs}`) ??
    (gke && `GKE ${gke.written} as ${needs}`) ??
    (aks && `AKS ${aks.written} as ${admin ? 'its administrator, through ' : ''}${needs}`);
  const byOidc = identityMode === 'local' ? 'your own login' : (oidcToken?.text ?? `OIDC for ${audience}`);
  const where = [region, endpoint && `${endpoint} endpoint`, server];
  return {
    kind: 'kubernetes',
    name,
    detail: [inCloud, ...where, !inCloud && (given?.text ?? byOidc), `namespace ${namespace}`]
      .filter(Boolean)
      .join(', '),
    lifetime: given ? undefined : 'renewed',
    variables: VARIABLES,
    needs,
    needsKey: keyLeftToIdentity(entry),
    needsJobOidc: Boolean(audience) && !oidcToken,
  };
}

function keyLeftToIdentity({ eks, gke, aks, region, server }: ClusterEntry): string | undefined {
  if (eks) return (eks.region ?? region) ? undefined : 'region';
  // With a `server`, the cluster is not looked up.
  if (server) return undefined;
  if (gke) return gke.project ? undefined : 'project';
  return aks?.subscription ? undefined : 'subscription-id';
}

async function open(entry: ClusterEntry, context: Context): Promise<Held> {
  const { name, namespace } = entry;
  const cluster = await labelled(`kubernetes[${name}]`, find(entry, context));
  const { value } = await cluster.logIn();
  if (entry.check) await labelled(`kubernetes[${name}]`, preflight(cluster, value, context));
  return { ...cluster, name, namespace };
}

async function find(entry: ClusterEntry, context: Context): Promise<Cluster> {
  const { eks, gke, aks } = entry;
  const declared = await declaredEndpoint(entry, context);
  if (eks) return eksCluster({ ...entry, eks }, declared, context);
  if (gke) return gkeCluster({ ...entry, gke }, declared, context);
  if (aks) return aksCluster({ ...entry, aks }, declared, context);
  return directCluster(entry as EntryWith<'server'>, declared as Endpoint, context);
}
