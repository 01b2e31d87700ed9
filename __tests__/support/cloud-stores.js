// Stand-ins for Secrets Manager, Parameter Store, Google's Secret Manager and Key Vault. Each takes only the
// credentials that its cloud's stand-in has issued, refuses a name with "locked" in it, and pages awkwardly.
import { startCloudJob } from './cloud-job.js';
import { TENANT_A } from './azure.js';
import { bearerOf, refuseWith, startService } from './service.js';
import { readSignature } from './sigv4.js';

/** A secret is a value, or a list of its versions with the oldest first. `null` is a disabled version. */
const versionsOf = (secrets, name) => (Object.hasOwn(secrets, name) ? [secrets[name]].flat() : []);
const isLocked = (name) => name.includes('locked');

/** The second page is empty, and is not the last. */
function pageOf(items, token = '0', size) {
  const pages = Array.from({ length: Math.ceil(items.length / size) }, (_, n) =>
    items.slice(n * size, (n + 1) * size),
  );
  if (pages.length > 1) pages.splice(1, 0, []);
  const next = Number(token) + 1;
  return [pages[token] ?? [], next < pages.length ? String(next) : undefined];
}

/** `places` maps "ACCOUNT REGION" to its secrets, which serve as its parameters too. */
export function startAwsStores(sts, places, options) {
  const refuse = (__type, Message) => refuseWith({ status: 400, json: { __type, Message } });
  const allow = (name, { arn }, action) =>
    isLocked(name) && refuse('AccessDeniedException', `User: ${arn} is not authorized to perform: ${action}`);
  const parameter = (Name, value, WithDecryption) => ({
    Name,
    Type: 'SecureString',
    Value: WithDecryption ? value : 'AQICAHencrypted',
  });
  const actions = {
    'secretsmanager.GetSecretValue'({ SecretId, VersionStage = 'AWSCURRENT' }, secrets, caller) {
      allow(SecretId, caller, 'secretsmanager:GetSecretValue');
      const Name = SecretId.replace(/^arn:.*:secret:(.+)-\w{6}$/, '$1');
      const versions = versionsOf(secrets, Name);
      const value = { AWSCURRENT: versions.at(-1), AWSPREVIOUS: versions.at(-2) }[VersionStage];
      if (!value) refuse('ResourceNotFoundException', "Secrets Manager can't find the specified secret.");
      return {
        Name,
        ...(Buffer.isBuffer(value) ? { SecretBinary: value.toString('base64') } : { SecretString: value }),
      };
    },
    'secretsmanager.ListSecrets'({ Filters, NextToken: token }, secrets) {
      const names = Object.keys(secrets).filter((name) => name.startsWith(Filters?.[0].Values[0] ?? ''));
      const [page, NextToken] = pageOf(names, token, 10);
      return { SecretList: page.map((Name) => ({ Name })), NextToken };
    },
    'AmazonSSM.GetParameter'({ Name, WithDecryption }, secrets, caller) {
      allow(Name, caller, 'ssm:GetParameter');
      const [name, version = 0] = Name.split(':');
      const value = versionsOf(secrets, name).at(version - 1);
      if (!value) refuse(version ? 'ParameterVersionNotFound' : 'ParameterNotFound');
      return { Parameter: parameter(name, value, WithDecryption) };
    },
    'AmazonSSM.GetParametersByPath'({ Path, Recursive, WithDecryption, NextToken: token }, secrets, caller) {
      allow(Path, caller, 'ssm:GetParametersByPath');
      const below = new RegExp(`^${Path}/${Recursive ? '.+' : '[^/]+'}$`);
      const [page, NextToken] = pageOf(
        Object.keys(secrets).filter((name) => below.test(name)),
        token,
        10,
      );
      const Parameters = page.map((name) =>
        parameter(name, versionsOf(secrets, name).at(-1), WithDecryption),
      );
      return { Parameters, NextToken };
    },
  };
  return startService((request) => {
    const { host, 'x-amz-target': target, 'x-amz-security-token': token } = request.headers;
    const signature = readSignature(request);
    const caller = [...sts.issued, ...sts.users].find(
      ({ accessKeyId }) => accessKeyId === signature?.accessKeyId,
    );
    if (!caller || caller.sessionToken !== token || caller.expires <= sts.now())
      refuse('UnrecognizedClientException', 'The security token included in the request is invalid.');
    const { service, region } = signature;
    // A client that knows no proxy is given this server's address as its endpoint.
    const hosts = [`${service}.${region}.amazonaws.com`, host.match(/^127\.0\.0\.1:\d+$/)?.[0]];
    if (!hosts.includes(host) || !signature.matches(caller.secretAccessKey))
      refuse('InvalidSignatureException', 'The request signature we calculated does not match.');
    if (
      request.headers['content-type'] !== 'application/x-amz-json-1.1' ||
      !target.toLowerCase().includes(service)
    )
      refuse('UnknownOperationException');
    return { json: actions[target](request.json, places[`${caller.account} ${region}`] ?? {}, caller) };
  }, options);
}

/** `projects` maps "PROJECT" or "PROJECT/locations/LOCATION" to its secrets. */
function startSecretManager(google, projects) {
  const refuse = (code, status, message) =>
    refuseWith({ status: code, json: { error: { code, message, status } } });
  return startService((request) => {
    const caller = google.issued.find(({ token }) => token === bearerOf(request));
    if (!(caller?.expires > google.now()))
      refuse(401, 'UNAUTHENTICATED', 'Invalid authentication credentials.');
    const [, parent, location, name, version] =
      /^\/v1\/projects\/([^/]+(?:\/locations\/([^/]+))?)\/secrets(?:\/([^/]+)\/versions\/(\w+):access)?$/.exec(
        request.path,
      ) ?? [];
    if (
      !parent ||
      request.headers.host !== `secretmanager${location ? `.${location}.rep` : ''}.googleapis.com`
    )
      return;
    const secrets = projects[parent];
    if (!secrets || isLocked(name ?? ''))
      refuse(
        403,
        'PERMISSION_DENIED',
        "Permission 'secretmanager.versions.access' denied (or it may not exist).",
      );
    if (!name) {
      const [page, nextPageToken] = pageOf(Object.keys(secrets), request.query.pageToken, 25);
      const listed = page.map((one) => ({ name: `projects/123456/secrets/${one}` }));
      return { json: { ...(page.length > 0 && { secrets: listed }), nextPageToken } };
    }
    const value = versionsOf(secrets, name).at(version === 'latest' ? -1 : version - 1);
    if (value === undefined) refuse(404, 'NOT_FOUND', `Secret [${name}] not found or has no versions.`);
    if (value === null) refuse(400, 'FAILED_PRECONDITION', `Secret Version [${name}] is in DISABLED state.`);
    return { json: { payload: { data: Buffer.from(value).toString('base64') } } };
  });
}

/** The ID of a secret's nth version in Key Vault. */
export const keyVaultVersion = (n) => String(n).padStart(32, '0');

/** `vaults` maps a name to its secrets. All are in the first tenant. */
function startKeyVault(azure, vaults) {
  const refuse = (status, code, inner) =>
    refuseWith({
      status,
      json: { error: { code, message: `${code}.\r\nCaller: 0`, innererror: inner && { code: inner } } },
    });
  return startService((request) => {
    const { headers, path, query } = request;
    const caller = azure.issued.find(({ token }) => token === bearerOf(request));
    const isAdmitted =
      caller?.resource === 'https://vault.azure.net' && caller.tenant === TENANT_A['tenant-id'];
    if (!isAdmitted || caller.expires <= azure.now()) refuse(401, 'Unauthorized');
    if (!/^7\.\d$/.test(query['api-version'])) refuse(400, 'BadParameter');
    const secrets = vaults[headers.host.split('.')[0]];
    const [, kind, name, version = 0] = path.toLowerCase().split('/');
    if (kind !== 'secrets') return;
    if (!name) {
      const [page, next] = pageOf(Object.keys(secrets), query.$skiptoken, 25);
      const value = page.map((one) => ({
        id: `https://${headers.host}/secrets/${one}`,
        attributes: { enabled: versionsOf(secrets, one).at(-1) !== null },
      }));
      const nextLink = next ? `https://${headers.host}:443/secrets?api-version=7.4&$skiptoken=${next}` : null;
      return { json: { value, nextLink } };
    }
    if (isLocked(name)) refuse(403, 'Forbidden', 'ForbiddenByRbac');
    const value = versionsOf(
      secrets,
      Object.keys(secrets).find((one) => one.toLowerCase() === name),
    ).at(version - 1);
    if (value === undefined) refuse(404, 'SecretNotFound');
    if (value === null) refuse(403, 'Forbidden', 'SecretDisabled');
    return { json: { value } };
  });
}

/** `startCloudJob`, with the stores under their real host names. */
export async function startStoreJob({ aws = {}, gcp = {}, azure = {} }) {
  const world = await startCloudJob();
  const stores = {
    aws: await startAwsStores(world.sts, aws),
    gcp: await startSecretManager(world.google, gcp),
    azure: await startKeyVault(world.azure, azure),
  };
  for (const region of ['eu-west-1', 'us-east-2'])
    for (const service of ['secretsmanager', 'ssm'])
      world.proxy.hosts[`${service}.${region}.amazonaws.com`] = stores.aws;
  Object.assign(world.proxy.hosts, {
    'secretmanager.googleapis.com': stores.gcp,
    'secretmanager.europe-west4.rep.googleapis.com': stores.gcp,
    '*.vault.azure.net': stores.azure,
  });
  return { ...world, stores };
}
