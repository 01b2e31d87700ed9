"use strict";
exports.id = "sources/registries";
exports.ids = ["sources/registries"];
exports.modules = {

/***/ "src/sources/registries/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  registries: () => (/* binding */ registries)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
// EXTERNAL MODULE: ./src/formats/registry-host.ts
var registry_host = __webpack_require__("src/formats/registry-host.ts");
// EXTERNAL MODULE: ./src/references/needs.ts
var needs = __webpack_require__("src/references/needs.ts");
// EXTERNAL MODULE: ./src/sources/shared/identities.ts
var identities = __webpack_require__("src/sources/shared/identities.ts");
// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__("src/declaration/collections.ts");
// EXTERNAL MODULE: ./src/declaration/field.ts
var field = __webpack_require__("src/declaration/field.ts");
// EXTERNAL MODULE: ./src/declaration/id-field.ts
var id_field = __webpack_require__("src/declaration/id-field.ts");
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__("src/declaration/reference-field.ts");
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__("src/declaration/scalars.ts");
// EXTERNAL MODULE: ./src/sources/shared/borrowed-identity.ts
var borrowed_identity = __webpack_require__("src/sources/shared/borrowed-identity.ts");
;// CONCATENATED MODULE: ./src/sources/registries/declaration.ts







const MIN_LIFETIME_MS = 10 * 60_000;
const CLOUDS = ['aws', 'gcp', 'azure'];
const address = scalars.text.map((value, at) => {
    const [host, written] = [(0,registry_host.hostOf)(value), (0,registry_host.writtenHost)(value)];
    if (host && written && (/[.:]/.test(written) || host === 'localhost' || host === registry_host.OWN_ECR))
        return { host, written, isPlainHttp: /^http:/i.test(value) };
    throw at.fault("must be a registry's host, such as ghcr.io or docker.io, with no user name or wildcard.");
});
const declaration_long = (0,collections.mapping)({
    host: address.about('The registry, with its port. A login serves the whole host.'),
    aws: borrowed_identity.borrowedIdentity,
    gcp: borrowed_identity.borrowedIdentity,
    azure: borrowed_identity.borrowedIdentity,
    username: (0,id_field.orReference)((0,scalars.matching)(/^[^:]+$/, 'a name with no colon'))
        .about("The user, or Docker Hub's organization.")
        .optional(),
    password: reference_field.referenceOrAbsent.about('A password or access token.').optional(),
    oidcConnection: (0,id_field.orReference)(scalars.text).about('The ID of a Docker Hub OIDC connection.').optional(),
    oidcToken: reference_field.oidcToken,
    check: scalars.flag
        .about('`false` skips the trial login, for a registry that starts later or that only the daemon can reach.')
        .default(true),
    minLifetime: scalars.duration
        .about("The least life that a client's token must have left, by default `10m`.")
        .default(MIN_LIFETIME_MS),
}).map(({ host: place, ...given }, at) => {
    const { host } = place;
    const named = CLOUDS.filter((cloud) => given[cloud]);
    if ([...named, given.password, given.oidcConnection].filter(Boolean).length > 1)
        throw at.fault('takes only one of "aws", "gcp", "azure", "password" and "oidc-connection".');
    const cloud = given.password || given.oidcConnection ? undefined : (0,registry_host.cloudOf)(host);
    if (named[0] && named[0] !== cloud)
        throw at.fault(`"host" is no registry of ${named[0]}'s, so it will not be sent that cloud's token.`);
    if (given.oidcConnection && host !== registry_host.DOCKER_HUB)
        throw at.fault('"oidc-connection" is for docker.io alone.');
    if (given.oidcToken && !given.oidcConnection)
        throw at.fault('"oidc-token" goes with "oidc-connection".');
    if (host === registry_host.OWN_ECR && !cloud)
        throw at.fault('needs the registry\'s whole host beside a "password".');
    if (cloud && given.username)
        throw at.fault('"username" goes with "password" or "oidc-connection".');
    if (!cloud && !given.password && !given.oidcConnection)
        throw at.fault('needs "username" and "password": its host is not one of ECR, Artifact Registry or ACR.' +
            (host === registry_host.DOCKER_HUB ? ' Docker Hub also takes "oidc-connection".' : ''));
    if (!cloud && !given.username)
        throw at.fault('needs "username".');
    if (given.username instanceof id_field.Referenced)
        given.username.from.optional = given.password?.optional;
    return { ...given, ...place, cloud, identity: cloud && given[cloud] };
});
const declaration_short = new field.Field({ type: 'string' }, (node, at) => declaration_long.read(new Map([['host', node]]), at));
const registryEntries = (0,collections.list)((0,collections.holding)((0,collections.shortOrLong)(declaration_short, declaration_long), ({ host }) => host));

;// CONCATENATED MODULE: ./src/sources/registries/helper.ts


const HELPER_NAME = 'cred-setup';
const HELPER = `case $1 in
get | store | erase) ;;
list) exec </dev/null ;;
*) echo 'Usage: docker-credential-${HELPER_NAME} get|store|erase|list'; exit 1 ;;
esac
ask "docker-$1" 2>&1 || exit 1
[ "$1:$answer" != get: ] || { echo 'credentials not found in native keychain'; exit 1; }
[ -z "$answer" ] || printf '%s\\n' "$answer"`;
function helperCalls(registries) {
    const find = (address) => registries.findLast(({ host }) => host === (0,registry_host.hostOf)(address));
    const current = async (registry) => registry.stored ?? registry.login();
    return {
        async 'docker-get'(address) {
            const registry = find(address);
            if (!registry)
                return '';
            const { username, password } = await current(registry);
            return JSON.stringify({ ServerURL: address.trim(), Username: username, Secret: password.reveal() });
        },
        'docker-store'(input) {
            const { ServerURL, Username, Secret } = {
                ...(0,failure.orUndefined)(() => JSON.parse(input)),
            };
            if (typeof ServerURL !== 'string' || typeof Username !== 'string' || typeof Secret !== 'string')
                throw new failure.Failure('"store" takes JSON with ServerURL, Username and Secret.');
            const registry = find(ServerURL);
            if (!registry)
                throw new failure.Failure('That registry is not declared under "registries".');
            registry.stored = registry.handedOut.has(Secret)
                ? undefined
                : {
                    username: Username,
                    password: registry.context.secret(`a password for ${registry.host}`, Secret),
                };
            return '';
        },
        'docker-erase'(address) {
            const registry = find(address);
            if (registry)
                registry.stored = undefined;
            return '';
        },
        async 'docker-list'() {
            const users = registries.map(async (one) => [(0,registry_host.configKeys)(one.host)[0], (await current(one)).username]);
            return JSON.stringify(Object.fromEntries(await Promise.all(users)));
        },
    };
}

// EXTERNAL MODULE: ./src/references/read.ts
var read = __webpack_require__("src/references/read.ts");
// EXTERNAL MODULE: ./src/sources/shared/ids.ts
var ids = __webpack_require__("src/sources/shared/ids.ts");
// EXTERNAL MODULE: ./src/sources/shared/tokens.ts
var tokens = __webpack_require__("src/sources/shared/tokens.ts");
// EXTERNAL MODULE: ./src/formats/jwt.ts
var jwt = __webpack_require__("src/formats/jwt.ts");
;// CONCATENATED MODULE: ./src/sources/registries/check.ts


const SKIP = 'If only the clients can reach this registry, or it starts later, set "check: false".';
async function checkLogin(entry, login, context) {
    const response = await tryLogin(entry, login, context).catch((error) => {
        throw new failure.Failure(`${(0,failure.messageOf)(error)}\n  ${SKIP}`);
    });
    if (response.ok)
        return;
    const what = entry.password ? `"username" and ${entry.password.text}` : '"username"';
    throw new failure.Failure(`The registry refused the login (${reasonIn(response)}).\n  Check ${what}.`);
}
function reasonIn(response) {
    const message = response.find('errors', 0, 'message') ?? response.find('details');
    return `HTTP ${response.status}${typeof message === 'string' ? `: ${message}` : ''}`;
}
async function tryLogin(entry, { username, password }, context) {
    let response = await ping(entry, context);
    if (response.status === 401) {
        const authorization = `Basic ${Buffer.from(`${username}:${password.reveal()}`).toString('base64')}`;
        const url = loginUrl(response, username);
        response = await context.request({ method: 'GET', url, headers: { authorization } });
        if ([401, 403].includes(response.status))
            return response;
    }
    if (!response.ok)
        throw response.unexpected("registry's answer");
    return response;
}
function ping({ host, isPlainHttp }, context) {
    const server = host === registry_host.DOCKER_HUB ? 'registry-1.docker.io' : host;
    const over = (scheme) => context.request({ method: 'GET', url: `${scheme}://${server}/v2/` });
    if (isPlainHttp)
        return over('http');
    return (0,registry_host.isLoopback)(host) ? over('https').catch(() => over('http')) : over('https');
}
function loginUrl({ url, headers }, username) {
    const challenge = headers['www-authenticate'] ?? '';
    if (!/^bearer /i.test(challenge))
        return url;
    const parameter = (name) => new RegExp(`[ ,]${name}="?([^",]*)`, 'i').exec(challenge)?.[1] ?? '';
    const realm = new URL(parameter('realm'), url);
    if (!['https:', new URL(url).protocol].includes(realm.protocol))
        throw new failure.Failure(`The registry wants the password sent to ${realm.origin}, without TLS. It was not sent.`);
    realm.searchParams.set('account', username);
    if (parameter('service'))
        realm.searchParams.set('service', parameter('service'));
    return realm.href;
}

;// CONCATENATED MODULE: ./src/sources/registries/login.ts
function asLogin(username, { value, expiresAt }) {
    return { value: { username, password: value }, expiresAt };
}

;// CONCATENATED MODULE: ./src/sources/registries/acr.ts




const SCOPE = 'https://containerregistry.azure.net/.default';
const USERNAME = '00000000-0000-0000-0000-000000000000';
async function acrLogin({ host, identity }, context) {
    const azure = await context.identity('azure', identity);
    const { value: token } = await azure.token(SCOPE);
    const tenant = (0,jwt.claimsOf)(token)?.tid;
    const response = await context.request({
        method: 'POST',
        url: `https://${host}/oauth2/exchange`,
        body: new URLSearchParams({
            grant_type: 'access_token',
            service: host,
            ...(typeof tenant === 'string' && { tenant }),
            access_token: token.reveal(),
        }),
    });
    if ([401, 403].includes(response.status)) {
        throw new failure.Failure(`The registry refused azure[${azure.name}] (${reasonIn(response)}).\n` +
            '  That identity needs a role on it, such as AcrPush, and its firewall must admit this machine.');
    }
    const value = context.secret(`the token for ${host}`, response.text('refresh_token'));
    const expiresAt = Number((0,jwt.claimsOf)(value)?.exp) * 1000 - response.clockSkewMs;
    if (!expiresAt)
        throw response.unexpected('readable expiry');
    return asLogin(USERNAME, { value, expiresAt });
}

// EXTERNAL MODULE: ./src/sources/shared/federation.ts
var federation = __webpack_require__("src/sources/shared/federation.ts");
;// CONCATENATED MODULE: ./src/sources/registries/docker-hub.ts



const ISSUER = 'https://identity.docker.com';
const LIFETIME_S = 3600;
async function hubToken(entry, context) {
    const { oidcConnection = '', oidcToken } = await (0,ids.resolveIds)(entry, context);
    const { response, evidence } = await (0,federation.federate)(context, {
        audience: ISSUER,
        supplied: oidcToken,
        request: (jwt) => ({
            method: 'POST',
            url: `${ISSUER}/oauth/token`,
            body: new URLSearchParams({
                grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
                subject_token_type: 'urn:ietf:params:oauth:token-type:id_token',
                subject_token: jwt,
                connection_id: oidcConnection,
                expires_in: String(LIFETIME_S),
            }),
        }),
        isStale: (answer) => /expired/i.test(String(answer.find('error_description'))),
    });
    if (!response.ok) {
        throw (0,federation.oauthRefusal)(response, 'Docker Hub refused the OIDC token', [
            evidence,
            'Check "oidc-connection", and that one of its rulesets matches this subject.',
        ]);
    }
    const value = context.secret('the token for Docker Hub', response.text('access_token'));
    const stated = Number((0,jwt.claimsOf)(value)?.exp) * 1000 - response.clockSkewMs;
    return {
        value,
        expiresAt: stated || Date.now() + (Number(response.find('expires_in')) || LIFETIME_S) * 1000,
    };
}

// EXTERNAL MODULE: ./src/sources/aws/json-api.ts
var json_api = __webpack_require__("src/sources/aws/json-api.ts");
;// CONCATENATED MODULE: ./src/sources/registries/ecr.ts



const PUBLIC_API = {
    service: 'ecr-public',
    region: 'us-east-1',
    url: 'https://api.ecr-public.us-east-1.amazonaws.com/',
    target: 'SpencerFrontendService',
    path: ['authorizationData'],
    permissions: 'ecr-public:GetAuthorizationToken and sts:GetServiceBearerToken',
};
async function ecrLogin({ host, identity }, context) {
    const aws = await context.identity('aws', identity);
    const api = registry_host.ECR_PUBLIC.test(host) ? PUBLIC_API : privateApi(host, aws);
    const { path } = api;
    const response = await (0,json_api.sendJson)(aws, {
        ...api,
        target: `${api.target}.GetAuthorizationToken`,
        parameters: {},
    });
    if (!response.ok)
        throw refusal(response, api, aws.name);
    const token = context.secret(`the token for ${host}`, response.text(...path, 'authorizationToken'));
    const [, username, password] = /^(\w+):(.+)$/.exec(Buffer.from(token.reveal(), 'base64').toString()) ?? [];
    const expiresAt = Number(response.find(...path, 'expiresAt')) * 1000 - response.clockSkewMs;
    if (!username || !password || !expiresAt)
        throw response.unexpected('readable token');
    const login = { username, password: context.secret(`the password for ${host}`, password) };
    const own = host === registry_host.OWN_ECR ? (0,registry_host.hostOf)(response.text(...path, 'proxyEndpoint')) : undefined;
    return { value: { ...login, host: own }, expiresAt };
}
function privateApi(host, aws) {
    const { fips, region = aws.region } = registry_host.ECR.exec(host)?.groups ?? {};
    if (!region)
        throw new failure.Failure(`aws[${aws.name}] has no "region". Give it one, or name the whole host.`);
    return {
        service: 'ecr',
        region,
        url: `https://${fips ? 'ecr-fips' : 'api.ecr'}.${region}.${aws.partition.domain}/`,
        target: 'AmazonEC2ContainerRegistry_V20150921',
        path: ['authorizationData', 0],
        permissions: 'ecr:GetAuthorizationToken',
    };
}
function refusal(response, { permissions, region }, name) {
    const error = (0,json_api.errorIn)(response);
    if (!error)
        return response.unexpected('answer from ECR');
    const remedy = error.code.startsWith('AccessDenied')
        ? `That identity needs ${permissions} on "*".`
        : `Check that ${region} is enabled for its account.`;
    return new failure.Failure(`ECR refused aws[${name}] a token (${error.reason}).\n  ${remedy}`);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("external node-commonjs \"node:fs\"");
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__("src/os/files.ts");
// EXTERNAL MODULE: ./src/sources/shared/own-login.ts
var own_login = __webpack_require__("src/sources/shared/own-login.ts");
;// CONCATENATED MODULE: ./src/sources/registries/local.ts







const LOG_IN = 'Run "docker login".';
async function borrowedLogin(host, label, context) {
    const [username, password] = await savedLogin((0,registry_host.configKeys)(host)[0] ?? host, context);
    if (typeof username !== 'string' || typeof password !== 'string' || !password)
        throw new failure.Failure(`you are not logged in to ${host}. ${LOG_IN}`);
    const value = context.secret(`your password for ${host}`, password);
    (0,own_login.announcer)(context, label)(username);
    return asLogin(username, { value, expiresAt: Infinity });
}
async function savedLogin(key, context) {
    const folder = context.env.DOCKER_CONFIG || (0,external_node_path_.join)((0,files.realHome)(context.env) ?? '/nonexistent', '.docker');
    const config = (0,failure.orUndefined)(() => JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'config.json'), 'utf8')));
    const helper = config?.credHelpers?.[key] ?? config?.credsStore;
    if (!helper)
        return Buffer.from(config?.auths?.[key]?.auth ?? '', 'base64')
            .toString()
            .split(/:(.*)/s);
    const printed = await (0,own_login.borrow)(context, [`docker-credential-${helper}`, 'get'], LOG_IN, {
        input: Buffer.from(key),
    });
    return [printed.Username, printed.Secret];
}

;// CONCATENATED MODULE: ./src/sources/registries/registry.ts











const GOOGLE_SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
const GOOGLE_USERNAME = 'oauth2accesstoken';
async function openRegistry(entry, context) {
    const label = `registries[${entry.host}]`;
    const current = await (0,failure.labelled)(label, loginsOf(entry, label, context));
    if (!current)
        return undefined;
    const handedOut = new Set();
    const login = async () => {
        const { value, expiresAt } = await current();
        if (expiresAt - Date.now() < entry.minLifetime)
            throw new failure.Failure(tooShort(entry, 'only', expiresAt - Date.now()));
        handedOut.add(value.password.reveal());
        return value;
    };
    const first = await login();
    if (entry.check && !entry.cloud)
        await (0,failure.labelled)(label, checkLogin(entry, first, context));
    return { entry, context, host: first.host ?? entry.host, login, handedOut };
}
async function loginsOf(entry, label, context) {
    const leastMs = entry.minLifetime + 1000;
    if (entry.cloud === 'gcp') {
        const google = await context.identity('gcp', entry.identity);
        return async () => asLogin(GOOGLE_USERNAME, await google.token(GOOGLE_SCOPE, leastMs));
    }
    if (entry.password)
        return passwordLogin(entry, entry.password, context);
    const lease = context.lease(label, () => mint(entry, label, context));
    return () => lease.get(leastMs);
}
async function passwordLogin(entry, reference, context) {
    const reading = (0,tokens.resolveText)(reference, context, (text) => text.trim());
    if (reference.optional && !(await (0,read.ifPresent)(reference, context, reading)))
        return undefined;
    const [{ username = '' }, value] = await (0,failure.settleAll)([(0,ids.resolveIds)(entry, context), reading]);
    return () => Promise.resolve(asLogin(username, { value, expiresAt: Infinity }));
}
async function mint(entry, label, context) {
    const { host, cloud } = entry;
    if (cloud)
        return (cloud === 'aws' ? ecrLogin : acrLogin)(entry, context);
    if (context.identityMode === 'local')
        return borrowedLogin(host, label, context);
    const [{ username = '' }, token] = await (0,failure.settleAll)([(0,ids.resolveIds)(entry, context), hubToken(entry, context)]);
    return asLogin(username, token);
}
function tooShort({ host, cloud, minLifetime }, bound, ms) {
    const minutes = Math.max(0, Math.floor(ms / 60_000));
    const longer = cloud === 'gcp' ? 'Give the gcp entry a "service-account" and a longer "duration". Or lower' : 'Lower';
    return (`registries[${host}]: a new token lasts ${bound} ${minutes}m, and could expire during a push.\n` +
        `  ${longer} "min-lifetime", which is ${(0,scalars.formatDuration)(minLifetime)}.`);
}

;// CONCATENATED MODULE: ./src/sources/registries/index.ts








const HELPER_FIRST = `credential-helpers = ["${HELPER_NAME}", "containers-auth.json"]\n`;
const hostsSoFar = () => new Set();
const registries = {
    field: registryEntries.about('Logins to container registries.'),
    outline: (entries, context) => entries.map((entry) => outline(entry, context)),
    faults: (declared, { entries }) => declared.flatMap((entry) => {
        const google = entry.cloud === 'gcp' ? (0,needs.identityFor)(`gcp[${entry.identity ?? 'default'}]`, entries) : undefined;
        const longest = google?.longestTokenMs ?? Infinity;
        return longest > entry.minLifetime ? [] : tooShort(entry, 'at most', longest);
    }),
    lend: (entries, context) => entries.map((entry) => () => openRegistry(entry, context)),
    async acquire(entries, context) {
        const opening = entries.map(({ host }) => context.borrow('registries', host));
        const opened = (await (0,failure.settleAll)(opening)).filter((one) => one !== undefined);
        const earlier = context.oncePerEnvironment(hostsSoFar);
        for (const { host } of opened) {
            if (earlier.has(host))
                context.report('info', `registries[${host}]: this login replaces an earlier step's.`);
        }
        for (const { host } of opened)
            earlier.add(host);
        return opened;
    },
    grant(held, { home, bin }) {
        const all = held.flat();
        if (all.length === 0)
            return {};
        const own = all.filter(({ entry }) => entry.host === registry_host.OWN_ECR).map(({ host }) => host);
        const named = all.map(({ entry }) => entry).filter(({ host }) => host !== registry_host.OWN_ECR);
        const twice = named.find(({ host }) => own.includes(host));
        if (twice)
            throw new failure.Failure(`registries: "${registry_host.OWN_ECR}" is ${twice.host}, which is declared too. Remove one.`);
        const keys = [...all.flatMap(({ host }) => (0,registry_host.configKeys)(host)), ...named.map(({ written }) => written)];
        return {
            dockerHelpers: (0,identities.sameValue)(keys, HELPER_NAME),
            variables: (0,identities.sameValue)(['ECR_REGISTRY'], own.at(-1)),
            files: {
                [(0,external_node_path_.join)(home, '.config/containers/registries.conf.d/cred-setup.conf')]: { content: HELPER_FIRST },
            },
            programs: { [(0,external_node_path_.join)(bin, `docker-credential-${HELPER_NAME}`)]: { shim: HELPER } },
            helperCalls: helperCalls(all),
        };
    },
};
function outline(entry, { identityMode }) {
    const { host, cloud, identity = 'default', username, password, oidcConnection, oidcToken } = entry;
    const isBorrowed = Boolean(oidcConnection) && identityMode === 'local';
    const needs = cloud && `${cloud}[${identity}]`;
    const secret = password ? `${password.optional ? 'optional ' : ''}password ${password.text}` : 'by OIDC';
    return {
        kind: 'registries',
        name: host,
        detail: needs ? `as ${needs}` : isBorrowed ? 'your own login' : `as ${String(username)}, ${secret}`,
        lifetime: password || isBorrowed ? undefined : 'renewed',
        variables: host === registry_host.OWN_ECR ? ['ECR_REGISTRY'] : [],
        isReplaceable: true,
        needs,
        needsKey: host === registry_host.OWN_ECR ? 'region' : undefined,
        needsJobOidc: Boolean(oidcConnection) && !oidcToken,
    };
}


/***/ })

};
;