// Stand-ins for the ways into container registries: ECR's API, ACR's and Docker Hub's exchanges, and each host's login.
import { randomBytes } from 'node:crypto';
import { startCloudJob } from './cloud-job.js';
import { SUBJECT } from './oidc.js';
import { bearerOf, refuseWith, startService, tokenWith } from './service.js';
import { readSignature } from './sigv4.js';

export const ECR = '111111111111.dkr.ecr.eu-west-1.amazonaws.com';
export const ECR_PUBLIC = 'public.ecr.aws';
export const ARTIFACT_REGISTRY = 'europe-docker.pkg.dev';
export const ACR = 'acme.azurecr.io';
export const HUB = { host: 'docker.io', username: 'acme', 'oidc-connection': 'connection-1' };
export const GHCR = { host: 'ghcr.io', username: 'ci', password: 'env:GHCR_PASSWORD' };
/** These users can log in to any host that is no cloud's. */
export const PASSWORDS = { ci: 'made-up: "pass" word\\4711', ada: 'made-up-password-of-ada' };

const HOUR_S = 3600;
const HUB_SERVER = 'registry-1.docker.io';
const ECR_TARGETS = { ecr: 'AmazonEC2ContainerRegistry_V20150921', 'ecr-public': 'SpencerFrontendService' };

const denied = (message) =>
  refuseWith({ status: 401, json: { errors: [{ code: 'UNAUTHORIZED', message }] } });
const awsError = (__type, message) => refuseWith({ status: 400, json: { __type, message } });
const oauthError = (error, error_description) =>
  refuseWith({ status: 400, json: { error, error_description } });

/**
 * `issued` has each password that was minted, and `admitted` each login as `HOST WHO`. Roles in `barred` may not
 * use ECR. `bearerFor(scopes)` makes what a login buys.
 */
export async function startRegistries({ oidc, sts, google, azure, bearerFor = () => 'stand-in-bearer' }) {
  const bearers = new Set();

  function issue(hosts, username, who, seconds, make = () => randomBytes(90).toString('base64')) {
    const exp = Math.floor(registries.now() / 1000 + seconds);
    const login = { hosts, username, who, password: make({ exp }), expires: exp * 1000 };
    registries.issued.push(login);
    return login;
  }

  function answerEcr(request, service, region) {
    const { headers } = request;
    const signature = readSignature(request);
    const session = [...sts.issued, ...sts.users].find(
      ({ accessKeyId }) => accessKeyId === signature?.accessKeyId,
    );
    if (!session || session.sessionToken !== headers['x-amz-security-token'])
      awsError('UnrecognizedClientException', 'The security token included in the request is invalid.');
    if (
      signature.service !== service ||
      signature.region !== region ||
      !signature.matches(session.secretAccessKey)
    )
      awsError('InvalidSignatureException', 'The request signature we calculated does not match.');
    if (session.expires <= registries.now()) awsError('ExpiredTokenException', 'The token is expired');
    const isKnown = headers['x-amz-target'] === `${ECR_TARGETS[service]}.GetAuthorizationToken`;
    if (!isKnown || headers['content-type'] !== 'application/x-amz-json-1.1' || !request.json)
      awsError('UnknownOperationException');
    if (registries.barred.includes(session.role))
      awsError('AccessDeniedException', `User: ${session.arn} is not authorized to perform this action`);

    const hosts = service === 'ecr' ? `.dkr.ecr.${region}.amazonaws.com` : ECR_PUBLIC;
    const { password, expires } = issue(hosts, 'AWS', session.role, 12 * HOUR_S);
    const data = { authorizationToken: btoa(`AWS:${password}`), expiresAt: expires / 1000 };
    const own = { ...data, proxyEndpoint: `https://${session.account}${hosts}` };
    return { authorizationData: service === 'ecr' ? [own] : data };
  }

  function answerAcr({ form }, host) {
    const entra = azure.issued.find(({ token }) => token === form.access_token);
    if (form.grant_type !== 'access_token' || form.service !== host) denied('invalid request');
    if (entra?.resource !== 'https://containerregistry.azure.net' || entra.expires <= registries.now())
      denied('the token is not valid for this registry');
    if (form.tenant !== entra.tenant || entra.tenant !== Object.keys(azure.tenants)[0])
      denied('the token is from another tenant');
    const username = '00000000-0000-0000-0000-000000000000';
    return { refresh_token: issue(host, username, entra.principal, 3 * HOUR_S, tokenWith).password };
  }

  function answerHub({ form }) {
    const seconds = Number(form.expires_in ?? 300);
    const isExchange =
      form.grant_type === 'urn:ietf:params:oauth:grant-type:token-exchange' &&
      form.subject_token_type === 'urn:ietf:params:oauth:token-type:id_token';
    if (!isExchange || !(seconds >= 300 && seconds <= HOUR_S))
      oauthError('invalid_request', 'Bad parameters');
    let claims;
    try {
      claims = oidc.verify(form.subject_token, 'https://identity.docker.com');
    } catch (error) {
      oauthError('invalid_grant', error.message);
    }
    if (form.connection_id !== HUB['oidc-connection'] || claims.sub !== SUBJECT)
      oauthError('access_denied', 'No ruleset matches');
    return { access_token: issue(HUB_SERVER, HUB.username, HUB.username, seconds, tokenWith).password };
  }

  function whoIs(host, username, password) {
    const isLive = ({ expires }) => expires > registries.now();
    if (host.endsWith('.pkg.dev'))
      return (
        // The second is what gcloud's own helper sends.
        ['oauth2accesstoken', '_dcgcloud_token'].includes(username) &&
        google.issued.find((one) => one.token === password && isLive(one))?.principal
      );
    if (PASSWORDS[username] === password && !/amazonaws|ecr\.aws|azurecr/.test(host)) return username;
    const login = registries.issued.find((one) => one.password === password && one.username === username);
    return login && host.endsWith(login.hosts) && isLive(login) && login.who;
  }

  function answerLogin({ method, url, headers, form }, host) {
    const fields = method === 'POST' ? form : undefined;
    const [username, password] = fields
      ? [fields.username, fields.password]
      : atob(headers.authorization?.replace(/^Basic /, '') ?? '').split(/:(.*)/s);
    const query = new URL(url, 'https://stand-in').searchParams;
    if ((fields?.service ?? query.get('service')) !== 'registry') denied('unknown service');
    const who = (password && whoIs(host, username, password)) || denied('incorrect username or password');
    registries.admitted.push(`${host} ${who}`);
    const token = bearerFor([fields?.scope ?? query.getAll('scope')].flat().flatMap((one) => one.split(' ')));
    bearers.add(token);
    return { token, access_token: token };
  }

  const registries = await startService((request) => {
    const { method, path, headers } = request;
    const host = headers.host.replace('index.docker.io', HUB_SERVER);
    const [, service, region] = /^api\.(ecr|ecr-public)\.([\w-]+)\.amazonaws\.com$/.exec(host) ?? [];
    if (path === '/v2/' && bearers.has(bearerOf(request))) return { json: {} };
    if (path === '/v2/') return { status: 401, headers: { 'www-authenticate': challengeOf(host) } };
    if (path === '/token') return { json: answerLogin(request, host) };
    if (method !== 'POST') return undefined;
    if (service && path === '/') return { json: answerEcr(request, service, region) };
    if (host.endsWith('.azurecr.io') && path === '/oauth2/exchange')
      return { json: answerAcr(request, host) };
    if (host === 'identity.docker.com' && path === '/oauth/token') return { json: answerHub(request) };
  });
  return Object.assign(registries, { issued: [], admitted: [], barred: [] });
}

export const challengeOf = (host) => `Bearer realm="https://${host}/token",service="registry"`;

/** `startCloudJob`, with the registries under their real names. `inFront(registries)` may give the proxy another server. */
export async function startRegistryJob({ bearerFor, inFront = (standIn) => standIn, ...options } = {}) {
  const clouds = await startCloudJob({ ...options, env: { GHCR_PASSWORD: PASSWORDS.ci, ...options.env } });
  const registries = await startRegistries({ ...clouds, bearerFor });
  const server = inFront(registries);
  const names = [
    ...[ECR, ECR_PUBLIC, ARTIFACT_REGISTRY, ACR, GHCR.host, 'quay.io', '*.docker.io', 'identity.docker.com'],
    ...['api.ecr.eu-west-1.amazonaws.com', 'api.ecr-public.us-east-1.amazonaws.com'],
  ];
  // The proxy takes the first match, so these go ahead of its wildcards.
  const { hosts } = clouds.proxy;
  const others = { ...hosts };
  for (const name of Object.keys(hosts)) delete hosts[name];
  Object.assign(hosts, Object.fromEntries(names.map((name) => [name, server])), others);
  const secrets = () => [
    ...clouds.secrets(),
    ...registries.issued.map(({ password }) => password),
    PASSWORDS.ci,
  ];
  return { ...clouds, registries, secrets };
}
