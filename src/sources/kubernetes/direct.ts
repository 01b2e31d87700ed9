// A cluster that is named by its address, and takes the job's OIDC token, a given token or a certificate.
import { settleAll } from '../../base/failure.js';
import type { Minted } from '../../base/lease.js';
import type { Context } from '../../contracts/source.js';
import { resolveToken } from '../shared/tokens.js';
import { clientCertificate, endOf, type Cluster, type Endpoint, type Login } from './cluster.js';
import type { EntryWith } from './declaration.js';
import { borrowedLogin } from './local.js';

export function directCluster(entry: EntryWith<'server'>, declared: Endpoint, context: Context): Cluster {
  const [mint, remedy] = wayToLogIn(entry, context);
  const lease = context.lease(`kubernetes[${entry.name}]`, mint);
  return { ...declared, logIn: () => lease.get(), remedy };
}

function wayToLogIn(
  entry: EntryWith<'server'>,
  context: Context,
): [mint: () => Promise<Minted<Login>>, remedy: string] {
  const { token, clientCert, clientKey, audience, oidcToken } = entry;
  if (token) {
    const read = async (): Promise<Minted<Login>> => {
      const value = { token: await resolveToken(token, context, 'word') };
      return { value, expiresAt: endOf(value) };
    };
    return [read, `Check that ${token.text} is current, is this cluster's, and is not in base64.`];
  }
  if (clientCert && clientKey) {
    const read = async (): Promise<Minted<Login>> => {
      const [cert, key] = await settleAll([context.resolveUnmasked(clientCert), context.resolve(clientKey)]);
      const client = clientCertificate(cert, key.revealBytes(), `kubernetes[${entry.name}]`, context);
      return { value: { client }, expiresAt: Infinity };
    };
    return [read, `Check that ${clientCert.text} is current, and is from this cluster's CA.`];
  }
  if (context.identityMode === 'local')
    return [borrowedLogin(entry, context), 'Log in again, so that your own kubectl works with it.'];
  const fromIssuer = async (): Promise<Minted<Login>> => {
    const { jwt, evidence, expiresAt } = await context.oidcToken(audience, oidcToken);
    return { value: { token: jwt, evidence }, expiresAt };
  };
  return [
    fromIssuer,
    "The cluster's issuer, audiences and claim rules must match these, letter case included.",
  ];
}
