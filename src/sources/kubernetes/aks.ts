// AKS takes an Entra token or, if it was made without Entra, the local account that its own kubeconfig holds.
import { Failure } from '../../base/failure.js';
import type { Identities } from '../../contracts/identity.js';
import type { Context } from '../../contracts/source.js';
import { bearer, describedEndpoint, lookUpRefusal, type Cluster, type Endpoint } from './cluster.js';
import type { EntryWith } from './declaration.js';
import { readKubeconfig, storedLogin, type Kubeconfig } from './kubeconfig.js';

/** The application that stands for every AKS cluster, in every cloud. */
const AKS_SERVER = '6dae42f8-4368-4678-94ff-3960e28e3630';

export async function aksCluster(
  entry: EntryWith<'aks'>,
  declared: Endpoint | undefined,
  context: Context,
): Promise<Cluster> {
  const azure = await context.identity('azure', entry.azure);
  const byEntra = {
    logIn: async () => bearer(await azure.token(AKS_SERVER)),
    remedy: `azure[${azure.name}] must be in the tenant that the cluster trusts.`,
  };
  if (declared) return { ...declared, ...byEntra };

  const { clusters, users } = await listCredential(entry, azure, context);
  const { server, 'certificate-authority-data': ca } = clusters[0]?.cluster ?? {};
  const endpoint = describedEndpoint(server, ca);
  const value = storedLogin(users[0]?.user ?? {}, `kubernetes[${entry.name}] local account`, context);
  if (!value) return { ...endpoint, ...byEntra };
  const remedy = "That was the cluster's local account. Check that its certificates are not being rotated.";
  return { ...endpoint, logIn: () => Promise.resolve({ value, expiresAt: Infinity }), remedy };
}

async function listCredential(
  { aks, admin, endpoint }: EntryWith<'aks'>,
  azure: Identities['azure'],
  context: Context,
): Promise<Kubeconfig> {
  const subscription = aks.subscription ?? azure.subscriptionId;
  if (!subscription)
    throw new Failure(
      `azure[${azure.name}] has no "subscription-id". Add it, or give "aks" the resource ID.`,
    );
  const { resourceManager } = azure.environment;
  const id = `/subscriptions/${subscription}/resourceGroups/${aks.group}/providers/Microsoft.ContainerService/managedClusters/${aks.cluster}`;
  const account = admin ? 'Admin' : 'User';
  const response = await context.request({
    method: 'POST',
    url: `${resourceManager}${id}/listCluster${account}Credential?api-version=2024-10-01${endpoint ? '&server-fqdn=public' : ''}`,
    headers: { authorization: `Bearer ${(await azure.token(resourceManager)).value.reveal()}` },
  });
  if (!response.ok) {
    throw lookUpRefusal(
      response,
      `AKS did not describe ${aks.group}/${aks.cluster} to azure[${azure.name}]`,
      {
        403: `It needs the "Azure Kubernetes Service Cluster ${account} Role" on the cluster.`,
        404: `Check the resource group and the name, and that the cluster is in subscription ${subscription}.`,
      },
    );
  }
  const kubeconfig = readKubeconfig(
    Buffer.from(response.text('kubeconfigs', 0, 'value'), 'base64').toString(),
  );
  if (!kubeconfig) throw response.unexpected('kubeconfig');
  return kubeconfig;
}
