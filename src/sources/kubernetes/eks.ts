// An EKS token is a presigned GetCallerIdentity request, which the cluster sends to STS to learn who signed it.
import { Failure } from '../../base/failure.js';
import type { Identities } from '../../contracts/identity.js';
import type { Context } from '../../contracts/source.js';
import { bearer, describedEndpoint, lookUpRefusal, type Cluster, type Endpoint } from './cluster.js';
import type { EntryWith } from './declaration.js';

// The cluster takes a signature for 15 minutes, whatever X-Amz-Expires says.
const TOKEN_LIFETIME_MS = 14 * 60_000;

export async function eksCluster(
  entry: EntryWith<'eks'>,
  declared: Endpoint | undefined,
  context: Context,
): Promise<Cluster> {
  const aws = await context.identity('aws', entry.aws);
  const region = entry.eks.region ?? entry.region ?? aws.region;
  if (!region)
    throw new Failure(`The cluster's region is not known. Add "region" here or to aws[${aws.name}].`);
  const endpoint = declared ?? (await describe(entry.eks, region, aws));
  const label = `kubernetes[${entry.name}]`;

  const lease = context.lease(label, async () => {
    const expiresAt = Math.min(Date.now() + TOKEN_LIFETIME_MS, await aws.sessionEnd());
    const { url } = await aws.sign({
      ...{ service: 'sts', region, method: 'GET', signQuery: true },
      url: `https://sts.${region}.${aws.partition.domain}/?Action=GetCallerIdentity&Version=2011-06-15&X-Amz-Expires=60`,
      headers: { 'x-k8s-aws-id': entry.eks.cluster },
    });
    const value = context.secret(`${label} token`, `k8s-aws-v1.${Buffer.from(url).toString('base64url')}`);
    return bearer({ value, expiresAt });
  });
  const remedy = `The cluster needs an access entry for the role or user of aws[${aws.name}], or a line in aws-auth.`;
  return { ...endpoint, logIn: () => lease.get(), remedy };
}

async function describe(
  { cluster, arn }: EntryWith<'eks'>['eks'],
  region: string,
  aws: Identities['aws'],
): Promise<Endpoint> {
  const url = `https://eks.${region}.${aws.partition.domain}/clusters/${cluster}`;
  const response = await aws.send({ service: 'eks', region, method: 'GET', url });
  if (!response.ok) {
    throw lookUpRefusal(response, `EKS did not describe ${cluster} in ${region} to aws[${aws.name}]`, {
      403: 'Allow it eks:DescribeCluster, or give "server" and "ca".',
      404: 'Check the name, "region", and that "aws" names an entry in the cluster\'s account.',
    });
  }
  // EKS is asked by name, and another account may have a cluster of the same one.
  const found = response.text('cluster', 'arn');
  if (arn && found !== arn)
    throw new Failure(
      `aws[${aws.name}] finds ${found}, not ${arn}.\n  Name an entry of that account in "aws".`,
    );
  return describedEndpoint(
    response.find('cluster', 'endpoint'),
    response.find('cluster', 'certificateAuthority', 'data'),
  );
}
