"use strict";
exports.id = "sources/kubernetes";
exports.ids = ["sources/kubernetes"];
exports.modules = {

/***/ "src/sources/kubernetes/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kubernetes: () => (/* binding */ kubernetes)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
// EXTERNAL MODULE: ./src/sources/shared/identities.ts
var identities = __webpack_require__("src/sources/shared/identities.ts");
// EXTERNAL MODULE: ./src/formats/jwt.ts
var jwt = __webpack_require__("src/formats/jwt.ts");
// EXTERNAL MODULE: ./src/formats/pem.ts
var pem = __webpack_require__("src/formats/pem.ts");
;// CONCATENATED MODULE: ./src/sources/kubernetes/cluster.ts



const SOONEST_REREAD_MS = 2000;
function serverUrl(written) {
    const url = (0,failure.orUndefined)(() => new URL(written));
    return url?.protocol === 'https:' ? url.origin + url.pathname.replace(/\/+$/, '') : undefined;
}
async function declaredEndpoint({ server, ca }, context) {
    return server ? { server, ca: ca && (0,pem.certificates)(await context.resolveUnmasked(ca), ca.text) } : undefined;
}
function describedEndpoint(address, ca) {
    const server = typeof address === 'string' && serverUrl(address);
    if (!server)
        throw new failure.Failure('The cluster has no address yet. Wait until it has been created.');
    return {
        server,
        ca: typeof ca === 'string' ? (0,pem.certificates)(Buffer.from(ca), "The cluster's CA") : undefined,
    };
}
function clientCertificate(cert, key, name, context) {
    return {
        cert: (0,pem.certificates)(cert, `The certificate of ${name}`),
        key: context.secret(name, (0,pem.tidyPem)(key, 'PRIVATE KEY', `The key of ${name}`)),
    };
}
function bearer({ value: token, expiresAt }) {
    return { value: { token }, expiresAt };
}
function lookUpRefusal(response, what, remedies) {
    const message = response.find('error', 'message') ?? response.find('message') ?? response.find('Message');
    if (typeof message !== 'string')
        return response.unexpected('description of the cluster');
    const first = `${what} (HTTP ${response.status}: ${message.replace(/\s+/g, ' ').slice(0, 1000)}).`;
    return new failure.Failure([first, remedies[response.status]].filter(Boolean).join('\n  '));
}
function endOf({ token }) {
    const expiresAt = Number(token && (0,jwt.claimsOf)(token)?.exp) * 1000;
    return expiresAt ? Math.max(expiresAt, Date.now() + SOONEST_REREAD_MS) : Infinity;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__("external node-commonjs \"node:util\"");
// EXTERNAL MODULE: ./node_modules/yaml/browser/dist/public-api.js + 66 modules
var public_api = __webpack_require__("node_modules/yaml/browser/dist/public-api.js");
;// CONCATENATED MODULE: ./src/sources/kubernetes/exec-plugin.ts


const API_VERSION = 'client.authentication.k8s.io/v1';
const MARGIN_MS = 60_000;
const PLUGIN = {
    shim: `printf '%s\\n' "$1" "$KUBERNETES_EXEC_INFO" | { ask kubernetes && printf '%s\\n' "$answer"; }`,
};
async function answerPlugin(input, clusters) {
    const [name, ...info] = input.split('\n');
    const cluster = clusters.find((one) => one.name === name);
    if (!cluster)
        throw new failure.Failure('The declaration has no such cluster under "kubernetes".');
    const target = targetOf(info.join('\n'));
    if (target !== undefined && serverUrl(target) !== cluster.server) {
        throw new failure.Failure(`kubernetes[${name}]: its login goes only to ${cluster.server}, not to ${serverUrl(target) ?? 'that address'}.\n` +
            '  Choose a cluster with --context, or declare that server as an entry of its own.');
    }
    const { value, expiresAt } = await cluster.logIn();
    const askAgainAt = expiresAt - Math.min(MARGIN_MS, (expiresAt - Date.now()) / 4);
    const status = {
        token: value.token?.reveal(),
        clientCertificateData: value.client?.cert,
        clientKeyData: value.client?.key.reveal(),
        expirationTimestamp: expiresAt === Infinity ? undefined : new Date(askAgainAt).toISOString().replace(/\.\d+/, ''),
    };
    return JSON.stringify({ apiVersion: API_VERSION, kind: 'ExecCredential', status });
}
function targetOf(info) {
    if (info.trim() === '')
        return undefined;
    const request = (0,failure.orUndefined)(() => JSON.parse(info));
    if (!request)
        throw new failure.Failure('KUBERNETES_EXEC_INFO is not an ExecCredential in JSON.');
    return request.spec?.cluster?.server;
}

;// CONCATENATED MODULE: ./src/sources/kubernetes/kubeconfig.ts





const LISTS = ['clusters', 'users', 'contexts'];
const textOf = (config) => (0,public_api.stringify)({ apiVersion: 'v1', kind: 'Config', ...config }, { version: '1.1', lineWidth: 0 });
function kubeconfigText(all, command) {
    const exec = { apiVersion: API_VERSION, command, interactiveMode: 'Never', provideClusterInfo: true };
    return textOf({
        'current-context': all[0]?.name,
        clusters: all.map(({ name, server, ca }) => ({
            name,
            cluster: { server, 'certificate-authority-data': ca && Buffer.from(ca).toString('base64') },
        })),
        users: all.map(({ name }) => ({ name, user: { exec: { ...exec, args: [name] } } })),
        contexts: all.map(({ name, namespace }) => ({ name, context: { cluster: name, user: name, namespace } })),
    });
}
function readKubeconfig(text) {
    return (0,failure.orUndefined)(() => {
        const config = ((0,public_api.parse)(text, { logLevel: 'error' }) ?? {});
        for (const list of LISTS)
            config[list] = (config[list] ?? []).map((item) => ({ ...item }));
        return config;
    });
}
const mergeKubeconfigs = (...texts) => {
    const [next, found, last] = texts.map(readKubeconfig);
    if (!next || !found || !last)
        return undefined;
    const has = (items, name) => items.some((item) => item.name === name);
    const merged = { ...found };
    for (const list of LISTS) {
        const added = next[list].filter(({ name }) => !has(last[list], name));
        const kept = found[list].filter((item) => (has(next[list], item.name) || !has(last[list], item.name)) &&
            !added.some((ours) => (0,external_node_util_.isDeepStrictEqual)(ours, item)));
        if (added.some(({ name }) => has(kept, name)))
            return undefined;
        Object.assign(merged, { [list]: [...kept, ...added] });
    }
    if (last.contexts.length === 0 || !has(merged.contexts, found['current-context']))
        merged['current-context'] = next['current-context'];
    return textOf(merged);
};
function storedLogin(user, name, context) {
    const { token, 'client-certificate-data': cert, 'client-key-data': key } = user;
    const login = {
        token: token ? context.secret(name, token) : undefined,
        client: cert && key ? clientCertificate(Buffer.from(cert), Buffer.from(key), name, context) : undefined,
    };
    return (login.token ?? login.client) && login;
}

;// CONCATENATED MODULE: ./src/sources/kubernetes/aks.ts



const AKS_SERVER = '6dae42f8-4368-4678-94ff-3960e28e3630';
async function aksCluster(entry, declared, context) {
    const azure = await context.identity('azure', entry.azure);
    const byEntra = {
        logIn: async () => bearer(await azure.token(AKS_SERVER)),
        remedy: `azure[${azure.name}] must be in the tenant that the cluster trusts.`,
    };
    if (declared)
        return { ...declared, ...byEntra };
    const { clusters, users } = await listCredential(entry, azure, context);
    const { server, 'certificate-authority-data': ca } = clusters[0]?.cluster ?? {};
    const endpoint = describedEndpoint(server, ca);
    const value = storedLogin(users[0]?.user ?? {}, `kubernetes[${entry.name}] local account`, context);
    if (!value)
        return { ...endpoint, ...byEntra };
    const remedy = "That was the cluster's local account. Check that its certificates are not being rotated.";
    return { ...endpoint, logIn: () => Promise.resolve({ value, expiresAt: Infinity }), remedy };
}
async function listCredential({ aks, admin, endpoint }, azure, context) {
    const subscription = aks.subscription ?? azure.subscriptionId;
    if (!subscription)
        throw new failure.Failure(`azure[${azure.name}] has no "subscription-id". Add it, or give "aks" the resource ID.`);
    const { resourceManager } = azure.environment;
    const id = `/subscriptions/${subscription}/resourceGroups/${aks.group}/providers/Microsoft.ContainerService/managedClusters/${aks.cluster}`;
    const account = admin ? 'Admin' : 'User';
    const response = await context.request({
        method: 'POST',
        url: `${resourceManager}${id}/listCluster${account}Credential?api-version=2024-10-01${endpoint ? '&server-fqdn=public' : ''}`,
        headers: { authorization: `Bearer ${(await azure.token(resourceManager)).value.reveal()}` },
    });
    if (!response.ok) {
        throw lookUpRefusal(response, `AKS did not describe ${aks.group}/${aks.cluster} to azure[${azure.name}]`, {
            403: `It needs the "Azure Kubernetes Service Cluster ${account} Role" on the cluster.`,
            404: `Check the resource group and the name, and that the cluster is in subscription ${subscription}.`,
        });
    }
    const kubeconfig = readKubeconfig(Buffer.from(response.text('kubeconfigs', 0, 'value'), 'base64').toString());
    if (!kubeconfig)
        throw response.unexpected('kubeconfig');
    return kubeconfig;
}

// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__("src/declaration/collections.ts");
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__("src/declaration/reference-field.ts");
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__("src/declaration/scalars.ts");
// EXTERNAL MODULE: ./src/sources/shared/borrowed-identity.ts
var borrowed_identity = __webpack_require__("src/sources/shared/borrowed-identity.ts");
;// CONCATENATED MODULE: ./src/sources/kubernetes/declaration.ts




function parts(expected, ...patterns) {
    return scalars.text.map((written, at) => {
        const groups = patterns.map((pattern) => pattern.exec(written)?.groups).find(Boolean);
        if (!groups)
            throw at.fault(`must be ${expected}.`);
        return { ...groups, written };
    });
}
const eks = parts("a cluster's name or ARN", /^(?<cluster>[A-Za-z\d][\w-]*)$/, /^(?<arn>arn:aws[a-z-]*:eks:(?<region>[a-z\d-]+):\d{12}:cluster\/(?<cluster>[\w-]+))$/);
const gke = parts('projects/PROJECT/locations/LOCATION/clusters/NAME, or LOCATION/NAME', /^(?:(?:https:)?\/\/container\.[\w.-]+(?:\/v1\w*)?)?\/?projects\/(?<project>\w[\w.:-]*)\/(?:locations|zones)\/(?<location>[\w-]+)\/clusters\/(?<cluster>[\w-]+)\/?$/, /^(?:(?<project>\w[\w.:-]*)\/)?(?<location>[\w-]+)\/(?<cluster>[\w-]+)$/);
const aks = parts("RESOURCE_GROUP/NAME, or the cluster's resource ID", /^(?<group>[\p{L}\d_.()-]+)(?<!\.)\/(?<cluster>[\w-]+)$/u, /^\/?subscriptions\/(?<subscription>[\da-f-]{36})\/resourceGroups\/(?<group>[\p{L}\d_.()-]+)(?<!\.)\/providers\/Microsoft\.ContainerService\/managedClusters\/(?<cluster>[\w-]+)\/?$/iu);
const server = scalars.address.map((url, at) => {
    if (!url.startsWith('https:'))
        throw at.fault('must start with https://: kubectl logs in to no other.');
    if (/[?#]/.test(url))
        throw at.fault('must not have a "?" or "#" part.');
    return url;
});
const contextName = (0,scalars.matching)(/^\w[\w.:/@+-]{0,252}$/, 'a name of letters, digits and _.:/@+-');
const STORED_LOGIN = 'Log in with a bearer token or a certificate.';
const shape = (0,collections.mapping)({
    name: contextName.optional().about("The context's name, by default the cluster's."),
    namespace: (0,scalars.matching)(/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/, 'up to 63 lower-case letters, digits and "-"')
        .default('default')
        .about('By default, `default`.'),
    eks: eks.optional().about("An EKS cluster's name or ARN."),
    aws: borrowed_identity.borrowedIdentity,
    region: (0,scalars.matching)(/^[a-z]+(-[a-z]+)+-\d+$/i, 'a region, such as eu-west-1')
        .map((name) => name.toLowerCase())
        .optional()
        .about("For EKS. By default, the `aws` entry's."),
    gke: gke.optional().about('`LOCATION/NAME`, `PROJECT/LOCATION/NAME` or a resource name.'),
    gcp: borrowed_identity.borrowedIdentity,
    aks: aks.optional().about('`GROUP/NAME` or a resource ID.'),
    azure: borrowed_identity.borrowedIdentity,
    admin: scalars.flag.optional().about("`true` uses AKS's local administrator account."),
    endpoint: (0,scalars.choice)('public', 'private', 'dns')
        .optional()
        .about('`public`, `private` or `dns` for GKE; `public` for AKS.'),
    server: server.optional().about("The API server. It replaces a cloud's look-up."),
    ca: reference_field.reference.optional().about("The server's CA."),
    audience: scalars.text.optional().about("Log in with the job's OIDC token."),
    oidcToken: reference_field.oidcToken,
    localContext: scalars.text.optional().about('Your own context, for `audience` under `identity: local`.'),
    token: reference_field.reference.optional().about(STORED_LOGIN),
    clientCert: reference_field.reference.optional().about(STORED_LOGIN),
    clientKey: reference_field.reference.optional().about(STORED_LOGIN),
    check: scalars.flag.default(true).about('`false` for a server that is reachable only later.'),
});
const entry = shape.map((given, at) => {
    const problem = loginProblem(given) ?? strayKey(given);
    if (problem)
        throw at.fault(problem);
    const name = (given.eks ?? given.gke ?? given.aks)?.cluster ?? new URL(given.server ?? '').hostname;
    return { ...given, name: given.name ?? name };
});
const clusterEntries = (0,collections.list)(entry).map((entries, at) => {
    if (entries.length === 0)
        throw at.fault('is empty. Give it an entry or remove it.');
    return entries;
});
function loginProblem(given) {
    const { eks, gke, aks, token, clientCert, clientKey, server, region } = given;
    const audience = given.audience ?? given.oidcToken;
    const ways = Object.entries({ eks, gke, aks, audience, token, 'client-cert': clientCert ?? clientKey });
    const taken = ways.flatMap(([key, value]) => (value ? key : []));
    if (taken.length > 1)
        return `has keys of several ways to log in (${taken.join(', ')}). Keep one.`;
    if (taken.length === 0 || !(eks ?? gke ?? aks ?? server))
        return 'needs "eks", "gke" or "aks", or else "server" with "audience", "token" or "client-cert".';
    if (!clientCert !== !clientKey)
        return 'needs both "client-cert" and "client-key".';
    if (region && eks?.region && region !== eks.region)
        return '"region" is not that of the ARN. Remove it.';
    return undefined;
}
function strayKey(given) {
    const { eks, gke, aks, server, endpoint } = given;
    const rules = [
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

// EXTERNAL MODULE: ./src/sources/shared/tokens.ts
var tokens = __webpack_require__("src/sources/shared/tokens.ts");
// EXTERNAL MODULE: ./src/os/files.ts
var os_files = __webpack_require__("src/os/files.ts");
// EXTERNAL MODULE: ./src/references/read.ts
var read = __webpack_require__("src/references/read.ts");
// EXTERNAL MODULE: ./src/sources/shared/own-login.ts
var own_login = __webpack_require__("src/sources/shared/own-login.ts");
;// CONCATENATED MODULE: ./src/sources/kubernetes/local.ts







const LOG_IN = 'Make your own kubectl work with this cluster, or pick another context with "local-context".';
function borrowedLogin(entry, context) {
    const label = `kubernetes[${entry.name}]`;
    const announce = (0,own_login.announcer)(context, label);
    const view = (...flags) => (0,own_login.borrow)(context, ['kubectl', 'config', 'view', '--output=json', ...flags], LOG_IN);
    let chosen;
    return async () => {
        chosen ??= ownContext(await view(), entry);
        const own = await view('--minify', '--flatten', '--raw', `--context=${chosen}`);
        ownContext(own, { ...entry, localContext: chosen });
        const { name, user = {} } = own.users?.[0] ?? {};
        if (user.as)
            throw new failure.Failure(`your context ${chosen} impersonates ${user.as}, which cannot be borrowed.\n  ${LOG_IN}`);
        const fromFile = user.tokenFile && (0,os_files.readUserFile)(ownPath(user.tokenFile, context), read.LARGEST_SECRET).toString().trim();
        const stored = storedLogin({ ...user, token: fromFile ?? user.token }, `${label} login`, context);
        const minted = stored
            ? { value: stored, expiresAt: endOf(stored) }
            : user.exec && (await runPlugin(user.exec, own.clusters?.[0]?.cluster, label, context));
        if (!minted)
            throw new failure.Failure(`your context ${chosen} has no token, certificate or plugin.\n  ${LOG_IN}`);
        announce(`${name} of your context ${chosen}`);
        return minted;
    };
}
function ownContext(own, { server, localContext }) {
    const isThere = (clusterName) => serverUrl(own.clusters?.find(({ name }) => name === clusterName)?.cluster?.server ?? '') === server;
    const names = (own.contexts ?? [])
        .filter(({ context }) => isThere(context?.cluster))
        .map(({ name }) => name);
    const wanted = localContext ?? (names.length === 1 ? names[0] : own['current-context']);
    if (wanted && names.includes(wanted))
        return wanted;
    throw new failure.Failure(names.length === 0
        ? `your own kubeconfig has no context for ${server}.\n  Add one, as you would to use kubectl there.`
        : `your contexts for ${server} are: ${names.join(', ')}.\n  Name one in "local-context".`);
}
function ownPath(path, { env, cwd }) {
    const files = env.KUBECONFIG?.match(/[^:]+/g) ?? [`${(0,os_files.realHome)(env)}/.kube/config`];
    const [folder = '', ...others] = new Set(files.map((file) => (0,external_node_path_.dirname)((0,external_node_path_.resolve)(cwd, file))));
    if ((0,external_node_path_.isAbsolute)(path) || others.length === 0)
        return (0,external_node_path_.resolve)(folder, path);
    throw new failure.Failure(`KUBECONFIG has files in several folders, so ${path} is unclear. Write its whole path.`);
}
async function runPlugin({ apiVersion, command, args, env }, cluster, label, context) {
    const request = { apiVersion, kind: 'ExecCredential', spec: { interactive: false, cluster } };
    const program = command.includes('/') ? ownPath(command, context) : command;
    const printed = await (0,own_login.borrow)(context, [program, ...(args ?? [])], LOG_IN, {
        env: {
            ...Object.fromEntries((env ?? []).map(({ name, value }) => [name, value])),
            KUBERNETES_EXEC_INFO: JSON.stringify(request),
        },
    });
    const { token, clientCertificateData, clientKeyData, expirationTimestamp } = (printed.status ??
        {});
    const user = { token, 'client-certificate-data': clientCertificateData, 'client-key-data': clientKeyData };
    const value = storedLogin(user, `${label} login`, context);
    return value && { value, expiresAt: Date.parse(expirationTimestamp ?? '') || endOf(value) };
}

;// CONCATENATED MODULE: ./src/sources/kubernetes/direct.ts




function directCluster(entry, declared, context) {
    const [mint, remedy] = wayToLogIn(entry, context);
    const lease = context.lease(`kubernetes[${entry.name}]`, mint);
    return { ...declared, logIn: () => lease.get(), remedy };
}
function wayToLogIn(entry, context) {
    const { token, clientCert, clientKey, audience, oidcToken } = entry;
    if (token) {
        const read = async () => {
            const value = { token: await (0,tokens.resolveToken)(token, context, 'word') };
            return { value, expiresAt: endOf(value) };
        };
        return [read, `Check that ${token.text} is current, is this cluster's, and is not in base64.`];
    }
    if (clientCert && clientKey) {
        const read = async () => {
            const [cert, key] = await (0,failure.settleAll)([context.resolveUnmasked(clientCert), context.resolve(clientKey)]);
            const client = clientCertificate(cert, key.revealBytes(), `kubernetes[${entry.name}]`, context);
            return { value: { client }, expiresAt: Infinity };
        };
        return [read, `Check that ${clientCert.text} is current, and is from this cluster's CA.`];
    }
    if (context.identityMode === 'local')
        return [borrowedLogin(entry, context), 'Log in again, so that your own kubectl works with it.'];
    const fromIssuer = async () => {
        const { jwt, evidence, expiresAt } = await context.oidcToken(audience, oidcToken);
        return { value: { token: jwt, evidence }, expiresAt };
    };
    return [
        fromIssuer,
        "The cluster's issuer, audiences and claim rules must match these, letter case included.",
    ];
}

;// CONCATENATED MODULE: ./src/sources/kubernetes/eks.ts


const TOKEN_LIFETIME_MS = 14 * 60_000;
async function eksCluster(entry, declared, context) {
    const aws = await context.identity('aws', entry.aws);
    const region = entry.eks.region ?? entry.region ?? aws.region;
    if (!region)
        throw new failure.Failure(`The cluster's region is not known. Add "region" here or to aws[${aws.name}].`);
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
async function describe({ cluster, arn }, region, aws) {
    const url = `https://eks.${region}.${aws.partition.domain}/clusters/${cluster}`;
    const response = await aws.send({ service: 'eks', region, method: 'GET', url });
    if (!response.ok) {
        throw lookUpRefusal(response, `EKS did not describe ${cluster} in ${region} to aws[${aws.name}]`, {
            403: 'Allow it eks:DescribeCluster, or give "server" and "ca".',
            404: 'Check the name, "region", and that "aws" names an entry in the cluster\'s account.',
        });
    }
    const found = response.text('cluster', 'arn');
    if (arn && found !== arn)
        throw new failure.Failure(`aws[${aws.name}] finds ${found}, not ${arn}.\n  Name an entry of that account in "aws".`);
    return describedEndpoint(response.find('cluster', 'endpoint'), response.find('cluster', 'certificateAuthority', 'data'));
}

;// CONCATENATED MODULE: ./src/sources/kubernetes/gke.ts


const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
async function gkeCluster(entry, declared, context) {
    const gcp = await context.identity('gcp', entry.gcp);
    const endpoint = declared ?? chooseEndpoint(await gke_describe(entry, gcp, context), entry);
    return {
        ...endpoint,
        logIn: async () => bearer(await gcp.token(SCOPE)),
        remedy: `gcp[${gcp.name}] needs a role such as roles/container.developer, and cloud-platform among any "scopes".`,
    };
}
async function gke_describe({ gke }, gcp, context) {
    const project = gke.project ?? gcp.project;
    if (!project)
        throw new failure.Failure(`gcp[${gcp.name}] has no "project". Write "gke" as PROJECT/${gke.written}.`);
    const path = `projects/${project}/locations/${gke.location}/clusters/${gke.cluster}`;
    const response = await context.request({
        method: 'GET',
        url: `https://container.${gcp.universe}/v1/${path}`,
        headers: { authorization: `Bearer ${(await gcp.token(SCOPE)).value.reveal()}` },
    });
    if (response.ok)
        return response;
    throw lookUpRefusal(response, `GKE did not describe ${path} to gcp[${gcp.name}]`, {
        403: 'It needs container.clusters.get, as in roles/container.clusterViewer. Or give "server" and "ca".',
        404: 'Check the name and the location, which for a zonal cluster is its zone.',
    });
}
function chooseEndpoint(described, { endpoint }) {
    const config = (...path) => described.find('controlPlaneEndpointsConfig', ...path);
    const dns = config('dnsEndpointConfig', 'endpoint');
    const hosts = {
        usual: config('ipEndpointsConfig', 'enabled') === false ? dns : described.find('endpoint'),
        public: config('ipEndpointsConfig', 'publicEndpoint') ??
            described.find('privateClusterConfig', 'publicEndpoint'),
        private: config('ipEndpointsConfig', 'privateEndpoint') ??
            described.find('privateClusterConfig', 'privateEndpoint'),
        dns,
    };
    const host = hosts[endpoint ?? 'usual'];
    if (endpoint && !host)
        throw new failure.Failure(`The cluster has no ${endpoint} endpoint. Enable it, or remove "endpoint".`);
    const ca = host === dns ? undefined : described.find('masterAuth', 'clusterCaCertificate');
    return describedEndpoint(typeof host === 'string' && `https://${host}`, ca);
}

;// CONCATENATED MODULE: ./src/sources/kubernetes/preflight.ts

async function preflight({ server, ca, remedy }, login, context) {
    const { token, client, evidence } = login;
    const response = await context
        .request({
        method: 'GET',
        url: `${server}/api`,
        headers: { accept: 'application/json', ...(token && { authorization: `Bearer ${token.reveal()}` }) },
        ca,
        clientCertificate: client && { cert: client.cert, key: client.key.reveal() },
    })
        .catch((error) => {
        const [reason = ''] = (0,failure.messageOf)(error).split('\n');
        const next = /certificate/i.test(reason)
            ? 'Check that "ca" is the CA of this server, and that its certificate has that name.'
            : 'Check the address, and that the cluster admits this runner. If a tunnel or VPN opens later, set "check: false".';
        throw new failure.Failure(`${reason}\n  ${next}`);
    });
    if (response.find('kind') === 'APIVersions')
        return;
    const said = response.find('kind') === 'Status' ? String(response.find('message')) : undefined;
    if (response.status === 403 && said?.includes('User "') && !said.includes('"system:anonymous"'))
        return;
    if (![401, 403].includes(response.status))
        throw response.unexpected("list of Kubernetes' APIs");
    const first = `${server} refused the login (HTTP ${response.status}${said ? `: ${said.slice(0, 1000)}` : ''}).`;
    throw new failure.Failure([first, evidence, remedy].filter(Boolean).join('\n  '));
}

;// CONCATENATED MODULE: ./src/sources/kubernetes/index.ts












const VARIABLES = ['KUBECONFIG', 'KUBE_CONFIG_PATH'];
const declaredSoFar = () => [];
const kubernetes = {
    field: clusterEntries.about('Clusters, each as a context.'),
    outline: (entries, context) => entries.map((entry) => outline(entry, context)),
    acquire(entries, context) {
        const earlier = context.oncePerEnvironment(declaredSoFar);
        if (earlier.length > 0)
            context.report('info', `kubernetes: the current context stays. To change it: kubectl config use-context ${entries[0]?.name}`);
        earlier.push(...entries);
        return (0,failure.settleAll)(entries.map((entry) => kubernetes_open(entry, context)));
    },
    grant(held, { home, root }) {
        const clusters = held.flat();
        const [path, plugin] = [(0,external_node_path_.join)(home, '.kube/config'), (0,external_node_path_.join)(root, 'kubernetes-credentials')];
        return {
            variables: (0,identities.sameValue)(VARIABLES, path),
            files: { [path]: { content: kubeconfigText(clusters, plugin), merge: mergeKubeconfigs } },
            programs: { [plugin]: PLUGIN },
            helperCalls: { kubernetes: (input) => answerPlugin(input, clusters) },
        };
    },
};
function outline(entry, { identityMode }) {
    const { name, namespace, eks, gke, aks, server, region, endpoint, admin, audience, oidcToken } = entry;
    const given = entry.token ?? entry.clientCert;
    const cloud = eks ? 'aws' : gke ? 'gcp' : aks && 'azure';
    const needs = cloud && `${cloud}[${entry[cloud] ?? 'default'}]`;
    const inCloud = (eks && `EKS ${eks.written} as ${needs}`) ??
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
function keyLeftToIdentity({ eks, gke, aks, region, server }) {
    if (eks)
        return (eks.region ?? region) ? undefined : 'region';
    if (server)
        return undefined;
    if (gke)
        return gke.project ? undefined : 'project';
    return aks?.subscription ? undefined : 'subscription-id';
}
async function kubernetes_open(entry, context) {
    const { name, namespace } = entry;
    const cluster = await (0,failure.labelled)(`kubernetes[${name}]`, find(entry, context));
    const { value } = await cluster.logIn();
    if (entry.check)
        await (0,failure.labelled)(`kubernetes[${name}]`, preflight(cluster, value, context));
    return { ...cluster, name, namespace };
}
async function find(entry, context) {
    const { eks, gke, aks } = entry;
    const declared = await declaredEndpoint(entry, context);
    if (eks)
        return eksCluster({ ...entry, eks }, declared, context);
    if (gke)
        return gkeCluster({ ...entry, gke }, declared, context);
    if (aks)
        return aksCluster({ ...entry, aks }, declared, context);
    return directCluster(entry, declared, context);
}


/***/ })

};
;