// GKE takes the identity's own access token.
import { Failure } from '../../base/failure.js';
import type { Identities } from '../../contracts/identity.js';
import type { Context } from '../../contracts/source.js';
import type { HttpResponse } from '../../http/response.js';
import { bearer, describedEndpoint, lookUpRefusal, type Cluster, type Endpoint } from './cluster.js';
import type { EntryWith } from './declaration.js';

const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';

export async function gkeCluster(
  entry: EntryWith<'gke'>,
  declared: Endpoint | undefined,
  context: Context,
): Promise<Cluster> {
  const gcp = await context.identity('gcp', entry.gcp);
  const endpoint = declared ?? chooseEndpoint(await describe(entry, gcp, context), entry);
  return {
    ...endpoint,
    logIn: async () => bearer(await gcp.token(SCOPE)),
    remedy: `gcp[${gcp.name}] needs a role such as roles/container.developer, and cloud-platform among any "scopes".`,
  };
}

async function describe(
  { gke }: EntryWith<'gke'>,
  gcp: Identities['gcp'],
  context: Context,
): Promise<HttpResponse> {
  const project = gke.project ?? gcp.project;
  if (!project)
    throw new Failure(`gcp[${gcp.name}] has no "project". Write "gke" as PROJECT/${gke.written}.`);
  const path = `projects/${project}/locations/${gke.location}/clusters/${gke.cluster}`;
  const response = await context.request({
    method: 'GET',
    url: `https://container.${gcp.universe}/v1/${path}`,
    headers: { authorization: `Bearer ${(await gcp.token(SCOPE)).value.reveal()}` },
  });
  if (response.ok) return response;
  throw lookUpRefusal(response, `GKE did not describe ${path} to gcp[${gcp.name}]`, {
    403: 'It needs container.clusters.get, as in roles/container.clusterViewer. Or give "server" and "ca".',
    404: 'Check the name and the location, which for a zonal cluster is its zone.',
  });
}

function chooseEndpoint(described: HttpResponse, { endpoint }: EntryWith<'gke'>): Endpoint {
  const config = (...path: string[]): unknown => described.find('controlPlaneEndpointsConfig', ...path);
  const dns = config('dnsEndpointConfig', 'endpoint');
  const hosts = {
    usual: config('ipEndpointsConfig', 'enabled') === false ? dns : described.find('endpoint'),
    public:
      config('ipEndpointsConfig', 'publicEndpoint') ??
      described.find('privateClusterConfig', 'publicEndpoint'),
    private:
      config('ipEndpointsConfig', 'privateEndpoint') ??
      described.find('privateClusterConfig', 'privateEndpoint'),
    dns,
  };
  const host = hosts[endpoint ?? 'usual'];
  if (endpoint && !host)
    throw new Failure(`The cluster has no ${endpoint} endpoint. Enable it, or remove "endpoint".`);
  // The DNS endpoint's certificate is from a public CA, not from the cluster's.
  const ca = host === dns ? undefined : described.find('masterAuth', 'clusterCaCertificate');
  return describedEndpoint(typeof host === 'string' && `https://${host}`, ca);
}
