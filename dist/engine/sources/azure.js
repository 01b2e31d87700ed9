"use strict";
exports.id = "sources/azure";
exports.ids = ["sources/azure"];
exports.modules = {

/***/ "src/sources/azure/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  azure: () => (/* binding */ azure)
});

// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
// EXTERNAL MODULE: ./src/contracts/grant.ts
var grant = __webpack_require__("src/contracts/grant.ts");
// EXTERNAL MODULE: ./src/sources/shared/identities.ts
var identities = __webpack_require__("src/sources/shared/identities.ts");
// EXTERNAL MODULE: ./src/sources/shared/machine-identity.ts
var machine_identity = __webpack_require__("src/sources/shared/machine-identity.ts");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("external node-commonjs \"node:fs\"");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
// EXTERNAL MODULE: ./src/formats/merge.ts
var merge = __webpack_require__("src/formats/merge.ts");
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__("src/os/files.ts");
// EXTERNAL MODULE: ./src/os/scripts.ts
var scripts = __webpack_require__("src/os/scripts.ts");
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__("external node-commonjs \"node:fs/promises\"");
// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__("src/declaration/collections.ts");
// EXTERNAL MODULE: ./src/declaration/id-field.ts
var id_field = __webpack_require__("src/declaration/id-field.ts");
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__("src/declaration/reference-field.ts");
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__("src/declaration/scalars.ts");
;// CONCATENATED MODULE: ./src/sources/azure/clouds.ts
const PUBLIC_CLOUD = {
    name: 'AzureCloud',
    terraformName: 'public',
    authority: 'https://login.microsoftonline.com',
    audience: 'api://AzureADTokenExchange',
    management: 'https://management.core.windows.net',
    resourceManager: 'https://management.azure.com',
    graph: 'https://graph.microsoft.com',
    keyVault: 'vault.azure.net',
};
const CLOUDS = [
    PUBLIC_CLOUD,
    {
        name: 'AzureUSGovernment',
        terraformName: 'usgovernment',
        authority: 'https://login.microsoftonline.us',
        audience: 'api://AzureADTokenExchangeUSGov',
        management: 'https://management.core.usgovcloudapi.net',
        resourceManager: 'https://management.usgovcloudapi.net',
        graph: 'https://graph.microsoft.us',
        keyVault: 'vault.usgovcloudapi.net',
    },
    {
        name: 'AzureChinaCloud',
        terraformName: 'china',
        authority: 'https://login.chinacloudapi.cn',
        audience: 'api://AzureADTokenExchangeChina',
        management: 'https://management.core.chinacloudapi.cn',
        resourceManager: 'https://management.chinacloudapi.cn',
        graph: 'https://microsoftgraph.chinacloudapi.cn',
        keyVault: 'vault.azure.cn',
    },
];
const RESOURCE = /^[a-z\d][!-~]{0,499}$/i;
function readResource(written, cloud) {
    const given = written.replace(/\/(\.default|user_impersonation)$/i, '');
    const resource = acceptedSpelling(bare(given), cloud) ?? given;
    return { key: bare(resource), resource };
}
function bare(resource) {
    return resource.toLowerCase().replace(/\/+$/, '');
}
function acceptedSpelling(name, { management, resourceManager }) {
    if (name === management || name === resourceManager)
        return `${management}/`;
    if (/^https:\/\/\w+\.(blob|dfs|file|queue|table)\.core\.[\w.]+$/.test(name))
        return 'https://storage.azure.com';
    if (name.startsWith('https://database.'))
        return `${name}/`;
    return name.startsWith('https://vault.') ? name : undefined;
}

;// CONCATENATED MODULE: ./src/sources/azure/declaration.ts






const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const guid = (0,scalars.matching)(GUID, 'an ID such as 11111111-2222-3333-4444-555555555555').map((id) => id.toLowerCase());
const cloud = (0,scalars.choice)(...CLOUDS.flatMap(({ name, terraformName }) => [name, terraformName])).map((chosen) => CLOUDS.find(({ name, terraformName }) => [name, terraformName].includes(chosen)) ?? PUBLIC_CLOUD);
const scopes = collections.wordList.map((words, at) => {
    if (words.every((word) => RESOURCE.test(word)))
        return words;
    throw at.fault('must be resources or scopes, such as https://vault.azure.net.');
});
const CLOUD_DEFAULT = "Replace the cloud's own OIDC audience and login address.";
const entry = (0,collections.mapping)({
    name: identities.identityName.about("The subscription's name in `az`."),
    clientId: (0,id_field.orReference)(guid).optional().about('The application or user-assigned managed identity.'),
    tenantId: (0,id_field.orReference)(guid).optional().about("The tenant's ID, not its domain."),
    subscriptionId: (0,id_field.orReference)(guid)
        .optional()
        .about('Leave it out if there is none. For several, repeat the entry.'),
    environment: cloud
        .default(PUBLIC_CLOUD)
        .about('`AzureCloud` (the default), `AzureUSGovernment` or `AzureChinaCloud`.'),
    scopes: scopes.default([]).about('Resources to get tokens for at the start, for steps that cannot renew.'),
    audience: scalars.text.optional().about(CLOUD_DEFAULT),
    authority: scalars.address.optional().about(CLOUD_DEFAULT),
    oidcToken: reference_field.oidcToken,
    clientSecret: reference_field.reference.optional().about('Logs in instead of OIDC. The command never gets it.'),
    creds: reference_field.reference
        .optional()
        .about('The IDs and secret, as JSON with `clientId`, `clientSecret`, `tenantId` and `subscriptionId`.'),
}).map((given, at) => {
    const { creds, clientId, tenantId, clientSecret } = given;
    const [twice] = (0,identities.keysGiven)({
        'client-id': clientId,
        'tenant-id': tenantId,
        'client-secret': clientSecret,
        'oidc-token': given.oidcToken,
    });
    if (creds && twice)
        throw at.fault(`has both "creds" and "${twice}". Keep one.`);
    if (!creds && !tenantId)
        throw at.fault('needs "tenant-id".');
    const isBorrowed = at.context.identityMode === 'local' && !clientSecret && !creds;
    if (!creds && !clientId && !isBorrowed)
        throw at.fault('needs "client-id".');
    if (given.clientSecret && given.oidcToken)
        throw at.fault('has both "client-secret" and "oidc-token". Keep one.');
    return { ...given, isBorrowed, audience: given.audience ?? given.environment.audience };
});
const azureEntries = (0,identities.identities)(entry);

;// CONCATENATED MODULE: ./src/sources/azure/managed-identity.ts



function spansTenants(entries) {
    return new Set(entries.map(({ tenantId }) => tenantId)).size > 1;
}
function handleOf(login, all) {
    const { clientId, name, isBorrowed } = login;
    return !isBorrowed && clientId && !spansTenants(all.filter((other) => other.clientId === clientId))
        ? clientId
        : name;
}
function tokenRoute(logins, choice = '') {
    const isAmbient = GUID.test(choice) && !logins.some(({ clientId }) => clientId === choice.toLowerCase());
    const unnamed = isAmbient ? '' : choice;
    return async ({ query, body }) => {
        const parameters = new URLSearchParams([...query, ...new URLSearchParams(body)]);
        if (['object_id', 'principal_id', 'mi_res_id', 'msi_res_id'].some((key) => parameters.has(key)))
            throw new failure.Failure('Choose the Azure identity by its client ID.');
        const login = chosen(logins, parameters.get('client_id') || parameters.get('clientid') || unnamed);
        const resource = parameters.get('resource') ?? '';
        const minted = await login.token(resource);
        return {
            access_token: minted.value.reveal(),
            expires_on: String(Math.floor(minted.expiresAt / 1000)),
            expires_in: String((0,identities.secondsLeft)(minted)),
            resource,
            token_type: 'Bearer',
        };
    };
}
function chosen(logins, handle) {
    const first = (0,identities.defaultAmong)(logins);
    const names = (some) => some.map(({ name }) => name).join(', ');
    if (!handle && spansTenants(logins))
        throw new failure.Failure(`Several Azure tenants are declared, and the request names no identity. Give its client ID or name (${names(logins)}) as the managed-identity client ID, or in AZURE_CLIENT_ID.`);
    if (!handle)
        return first;
    const named = logins.find(({ name }) => name === handle);
    if (named)
        return named;
    const matching = logins.filter(({ clientId }) => clientId === handle.toLowerCase());
    if (spansTenants(matching))
        throw new failure.Failure(`Client ${handle} is declared in several tenants. In its place, give one of these names: ${names(matching)}.`);
    if (matching[0])
        return matching[0];
    if (!spansTenants(logins) && !first.clientId)
        return first;
    throw new failure.Failure(`The declaration has no Azure identity with client ID ${handle}. It has: ${names(logins)}.`);
}

// EXTERNAL MODULE: ./src/formats/jwt.ts
var jwt = __webpack_require__("src/formats/jwt.ts");
// EXTERNAL MODULE: ./src/sources/shared/federation.ts
var federation = __webpack_require__("src/sources/shared/federation.ts");
// EXTERNAL MODULE: ./src/sources/shared/own-login.ts
var own_login = __webpack_require__("src/sources/shared/own-login.ts");
;// CONCATENATED MODULE: ./src/sources/azure/tokens.ts





const ASSERTION_TYPE = 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer';
const REMEDIES = [
    [/AADSTS(700016|90002|900023)\b/, 'Check "client-id", "tenant-id" and "environment".'],
    [/AADSTS(500011|70011|1002012)\b/, 'Check the spelling of the scope.'],
    [/AADSTS(7000215|7000222)\b/, "Give a current secret's value, not its ID."],
    [
        /AADSTS(70021\d?|70025|7002\d{3})\b/,
        'A federated credential of the application must match these, letter case included.',
    ],
];
function tokensFor(entry, context) {
    const mint = entry.isBorrowed ? fromAz(entry, context) : fromEntra(entry, context);
    const leases = new Map();
    return async (written, leastMs) => {
        if (!RESOURCE.test(written))
            throw new failure.Failure('The request must name one resource.');
        const { key, resource } = readResource(written, entry.environment);
        const lease = leases.get(key) ?? context.lease(`azure[${entry.name}]`, () => mint(resource));
        leases.set(key, lease);
        return lease.get(leastMs);
    };
}
function fromEntra(entry, context) {
    const { name, clientId = '', audience, oidcToken, clientSecret } = entry;
    const federated = (resource) => (0,federation.federate)(context, {
        audience,
        supplied: oidcToken,
        request: (jwt) => tokenRequest(entry, resource, { client_assertion_type: ASSERTION_TYPE, client_assertion: jwt }),
        isStale: (answer) => answer.find('error_codes', 0) === 700024,
    });
    const withSecret = async (resource, source) => {
        const proof = { client_secret: (await source.read()).reveal() };
        const response = await context.request(tokenRequest(entry, resource, proof));
        return { response, evidence: `The secret was ${source.text}.` };
    };
    return async (resource) => {
        const { response, evidence } = await (clientSecret
            ? withSecret(resource, clientSecret)
            : federated(resource));
        if (response.ok)
            return (0,federation.oauthToken)(context, `azure[${name}] token`, response);
        const remedies = REMEDIES.filter(([codes]) => codes.test(response.body.toString())).map(([, remedy]) => remedy);
        throw (0,federation.oauthRefusal)(response, `Entra refused application ${clientId} a token for ${resource}`, [
            evidence,
            ...remedies,
        ]);
    };
}
function tokenRequest(entry, resource, proof) {
    const { clientId = '', tenantId, environment, authority } = entry;
    return {
        method: 'POST',
        url: `${authority ?? environment.authority}/${tenantId}/oauth2/v2.0/token`,
        body: new URLSearchParams({
            grant_type: 'client_credentials',
            client_id: clientId,
            scope: `${resource}/.default`,
            ...proof,
        }),
        isTransient: (answer) => answer.isTransient || answer.find('error') === 'temporarily_unavailable',
    };
}
function fromAz({ name, tenantId, subscriptionId }, context) {
    const logIn = `Run "az login --tenant ${tenantId}"${subscriptionId ? ` as someone who has subscription ${subscriptionId}` : ''}.`;
    const where = subscriptionId ? `--subscription=${subscriptionId}` : `--tenant=${tenantId}`;
    const announce = (0,own_login.announcer)(context, `azure[${name}]`);
    return async (resource) => {
        const command = ['az', 'account', 'get-access-token', where, `--resource=${resource}`, '--output=json'];
        const printed = await (0,own_login.borrow)(context, command, logIn);
        if (typeof printed.accessToken !== 'string')
            throw new failure.Failure(`az gave no token. ${logIn}`);
        const value = context.secret(`azure[${name}] token`, printed.accessToken);
        const claims = (0,jwt.claimsOf)(value) ?? {};
        const tenant = String(claims.tid ?? printed.tenant).toLowerCase();
        if (tenant !== tenantId)
            throw new failure.Failure(`your az login for it is in tenant ${tenant}, but the declared tenant is ${tenantId}.\n  Correct "tenant-id", or: ${logIn}`);
        const principal = userOf(value).name;
        if (principal)
            announce(`${principal} in tenant ${tenantId}`);
        const expiresAt = Number(printed.expires_on ?? claims.exp) * 1000 || Date.parse(String(printed.expiresOn));
        if (Number.isNaN(expiresAt))
            throw new failure.Failure('az did not say when its token expires. Update az.');
        return { value, expiresAt };
    };
}
function userOf(token) {
    const claims = (0,jwt.claimsOf)(token) ?? {};
    const person = claims.upn ?? claims.unique_name ?? claims.preferred_username;
    const name = person ?? claims.appid ?? claims.oid;
    return { name: typeof name === 'string' ? name : '', type: person ? 'user' : 'servicePrincipal' };
}

;// CONCATENATED MODULE: ./src/sources/azure/az-profile.ts





const PROFILE = 'azureProfile.json';
const TOKEN_CACHE = 'msal_token_cache.json';
const PRINCIPALS = 'service_principal_entries.json';
const TENANT_LEVEL = 'N/A(tenant level account)';
function accountId({ subscriptionId, tenantId }) {
    return subscriptionId ?? tenantId;
}
function profileOf(logins) {
    const first = (0,identities.defaultAmong)(logins);
    const listed = [first, ...logins].filter((login, index, all) => all.findIndex((other) => accountId(other) === accountId(login)) === index);
    return listed.map((login) => ({
        id: accountId(login),
        name: login.subscriptionId ? login.name : TENANT_LEVEL,
        state: 'Enabled',
        tenantId: login.tenantId,
        environmentName: login.environment.name,
        isDefault: login === first,
        user: {
            name: 'userAssignedIdentity',
            type: 'servicePrincipal',
            assignedIdentityInfo: `MSIClient-${handleOf(login, logins)}`,
        },
    }));
}
async function readProfile(folder) {
    return accountsIn(await (0,promises_.readFile)((0,external_node_path_.join)(folder, PROFILE), 'utf8'));
}
const accountsIn = (text) => JSON.parse(text.trim() || '{}').subscriptions ?? [];
function keepChosenAccount(...texts) {
    const [next = [], found = [], last = []] = texts.map(accountsIn);
    if (!found.every(({ id, user }) => last.some((ours) => ours.id === id && ours.user.name === user.name)))
        return undefined;
    const chosen = next.find(({ id }) => id === found.find(({ isDefault }) => isDefault)?.id) ?? next[0];
    return JSON.stringify({ subscriptions: next.map((one) => ({ ...one, isDefault: one === chosen })) });
}
function loginOf({ id, user }, logins) {
    return logins.find((login) => accountId(login) === id && user.assignedIdentityInfo === `MSIClient-${handleOf(login, logins)}`);
}
async function withRealUser(account, logins) {
    const login = loginOf(account, logins);
    if (!login)
        return account;
    const user = login.isBorrowed
        ? userOf((await login.token(login.environment.management)).value)
        : { name: login.clientId ?? '', type: 'servicePrincipal' };
    return { ...account, user };
}
async function copyWithRealUsers(folder, accounts, logins, usable = []) {
    const files = {
        [PROFILE]: { subscriptions: await Promise.all(accounts.map((one) => withRealUser(one, logins))) },
        [PRINCIPALS]: usable.map(({ clientId, tenantId }) => ({
            client_id: clientId,
            tenant: tenantId,
            client_assertion: identities.PLACEHOLDER,
        })),
        [TOKEN_CACHE]: { AccessToken: Object.fromEntries((await Promise.all(usable.map(cachedTokens))).flat()) },
    };
    const shared = new Set(['commandIndex.json', ...(await (0,promises_.readdir)(folder))]);
    const copy = await (0,promises_.mkdtemp)(`${folder}-`);
    for (const [name, content] of Object.entries(files)) {
        shared.delete(name);
        await (0,promises_.writeFile)((0,external_node_path_.join)(copy, name), JSON.stringify(content), { mode: 0o600 });
    }
    for (const name of shared)
        await (0,promises_.symlink)((0,external_node_path_.join)(folder, name), (0,external_node_path_.join)(copy, name));
    return copy;
}
function cachedTokens({ clientId, tenantId, environment, token, }) {
    return Promise.all([environment.management, environment.graph].map(async (resource) => {
        const { value, expiresAt } = await token(resource);
        const entry = {
            credential_type: 'AccessToken',
            secret: value.reveal(),
            environment: new URL(environment.authority).host,
            client_id: clientId,
            realm: tenantId,
            home_account_id: null,
            target: `${resource}/.default ${resource}//.default`,
            expires_on: String(Math.floor(expiresAt / 1000)),
        };
        return [[clientId, tenantId, resource].join('-'), entry];
    }));
}

;// CONCATENATED MODULE: ./src/sources/azure/az-calls.ts




const WORD_SEPARATOR = '\x1f';
const UNCHANGED = '';
const TERRAFORMS_LIST = 'account list -o=json';
const TERRAFORMS_SHOW = /^account show -o=json( -s \S+)?$/;
const TERRAFORMS_TOKEN = /^account get-access-token --(?:scope|resource) (\S+)(?: --(?:tenant|subscription) \S+)* -o=json$/;
async function planCall([zone = '', ...words], logins, folder) {
    const line = words.join(' ');
    const has = (command) => ` ${line} `.includes(` ${command} `);
    if (line === 'version -o=json')
        return `[ -n "$az" ] || { ${printing({ 'azure-cli': '2.91.0' })}; }`;
    const accounts = await readProfile(folder);
    const ours = accounts.flatMap((account) => loginOf(account, logins) ?? []);
    if (ours.length === 0 || has('--help') || has('-h'))
        return UNCHANGED;
    if (has('account get-access-token'))
        return planToken(words, zone, accounts, logins);
    const account = accountNamed(az_calls_option(words, '--subscription', '-s').value, accounts);
    if (line === TERRAFORMS_LIST)
        return printing(await Promise.all(accounts.map((one) => withRealUser(one, logins))));
    if (account && loginOf(account, logins) && TERRAFORMS_SHOW.test(line)) {
        const { user } = await withRealUser(account, logins);
        return printing({ ...account, user: { ...user, type: 'user' } });
    }
    if (has('keyvault create')) {
        const usable = [account, accountNamed(undefined, accounts)].map((one) => one && loginOf(one, logins));
        return usable.every((login) => login?.isBorrowed === false)
            ? runningIn(await copyWithRealUsers(folder, accounts, logins, usable))
            : UNCHANGED;
    }
    return has('--refresh') ? UNCHANGED : runningIn(await copyWithRealUsers(folder, accounts, logins));
}
async function planToken(words, zone, accounts, logins) {
    const tenant = az_calls_option(words, '--tenant', '-t');
    const subscription = az_calls_option(tenant.others, '--subscription', '-s');
    const tenantId = tenant.value?.toLowerCase();
    const [, terraformsResource] = TERRAFORMS_TOKEN.exec(words.join(' ')) ?? [];
    if (!tenantId && !terraformsResource)
        return UNCHANGED;
    const account = accountNamed(subscription.value, accounts);
    const current = account && loginOf(account, logins);
    if (account && !current)
        return UNCHANGED;
    const login = subscription.value
        ? forSubscription(subscription.value, tenantId, current, logins)
        : forTenant(tenantId, current, logins);
    if (terraformsResource) {
        const { value, expiresAt } = await login.token(terraformsResource);
        return printing({
            accessToken: value.reveal(),
            expiresOn: localTime(expiresAt, zone),
            expires_on: Math.floor(expiresAt / 1000),
            subscription: accountId(login),
            tenant: login.tenantId,
            tokenType: 'Bearer',
        });
    }
    if (!accounts.some((one) => loginOf(one, logins) === login))
        throw new failure.Failure(`az cannot act as azure[${login.name}]: an earlier entry has its subscription.`);
    return `set -- ${[...subscription.others, '--subscription', accountId(login)].map(scripts.quote).join(' ')}`;
}
function forSubscription(given, tenantId, listed, logins) {
    const sharing = listed ? [listed, ...logins.filter((one) => accountId(one) === accountId(listed))] : [];
    const matching = sharing.filter((login) => !tenantId || login.tenantId === tenantId);
    if (spansTenants(matching))
        throw new failure.Failure(`Subscription ${given} is declared in several tenants. Name the client and the tenant.`);
    if (matching[0])
        return matching[0];
    throw new failure.Failure(`The declaration has no Azure identity${tenantId ? ` in tenant ${tenantId}` : ''} for ${given}.`);
}
function forTenant(tenantId, current, logins) {
    if (current && (!tenantId || current.tenantId === tenantId))
        return current;
    const matching = logins.filter((login) => login.tenantId === tenantId);
    const [first] = matching;
    if (!first)
        throw new failure.Failure(`The declaration has no Azure identity in tenant ${tenantId}.`);
    if (matching.every((one) => (one.isBorrowed ? first.isBorrowed : one.clientId === first.clientId)))
        return first;
    throw new failure.Failure(`Tenant ${tenantId} has several identities: ${matching.map(({ name }) => name).join(', ')}. Choose one by its subscription.`);
}
function accountNamed(given, accounts) {
    return accounts.find(({ id, name, isDefault }) => given ? [id, name].some((one) => one.toLowerCase() === given.toLowerCase()) : isDefault);
}
function az_calls_option(words, ...names) {
    const others = [];
    let value;
    for (let index = 0; index < words.length; index++) {
        const word = words[index] ?? '';
        const name = names.find((one) => word === one || word.startsWith(`${one}=`));
        if (!name)
            others.push(word);
        else
            value = word === name ? words[++index] : word.slice(name.length + 1);
        if (name && !value)
            throw new failure.Failure(`${name} is empty.`);
    }
    return { value, others };
}
function printing(answer) {
    return `printf '%s\\n' ${(0,scripts.quote)(JSON.stringify(answer, undefined, 2))}; exit`;
}
function runningIn(copy) {
    return `export AZURE_CONFIG_DIR=${(0,scripts.quote)(copy)}
trap 'rm -rf "$AZURE_CONFIG_DIR"' EXIT
installed; "$az" "$@"; exit`;
}
function localTime(ms, zone) {
    const offsetMs = -Date.parse(`1970-01-01T00:00${zone}`) || 0;
    return new Date(ms + offsetMs).toISOString().replace('T', ' ').replace('Z', '000');
}

;// CONCATENATED MODULE: ./src/sources/azure/az.ts










function azGrant(logins, env, site) {
    const program = site.program('az', env);
    const extensions = (0,external_node_path_.join)(env.AZURE_CONFIG_DIR || (0,external_node_path_.join)((0,files.realHome)(env) ?? '/', '.azure'), 'cliextensions');
    const folder = (0,external_node_path_.join)(site.home, '.azure');
    const needsShim = program !== undefined || spansTenants(logins);
    return {
        variables: { AZURE_CONFIG_DIR: folder },
        files: {
            [(0,external_node_path_.join)(folder, PROFILE)]: {
                content: JSON.stringify({ subscriptions: profileOf(logins) }),
                merge: keepChosenAccount,
            },
            [(0,external_node_path_.join)(folder, 'config')]: {
                content: `[cloud]\nname = ${(0,identities.defaultAmong)(logins).environment.name}\n`,
                merge: merge.mergeSections,
            },
            ...((0,external_node_fs_.existsSync)(extensions) && { [(0,external_node_path_.join)(folder, 'cliextensions')]: { linkTo: extensions } }),
        },
        programs: needsShim ? { [(0,external_node_path_.join)(site.bin, 'az')]: { shim: shim(program, folder, site) } } : {},
        helperCalls: { az: (line) => planCall(line.split(WORD_SEPARATOR), logins, folder) },
    };
}
function shim(program, folder, site) {
    const later = `$(PATH=\${PATH##*${(0,scripts.quote)(site.bin)}}; command -v az)`;
    const endpoint = Object.entries((0,machine_identity.endpointVariables)(site.url('azure')));
    return `az=${program ? (0,scripts.quote)(program) : later}
installed() { [ -n "$az" ] || { echo 'az: command not found' >&2; exit 127; }; }
[ -n "\${AZURE_CONFIG_DIR-}" ] || export AZURE_CONFIG_DIR=${(0,scripts.quote)(folder)}
if [ "$AZURE_CONFIG_DIR" -ef ${(0,scripts.quote)(folder)} ]; then
  export ${endpoint.map(([name, value]) => `${name}=${(0,scripts.quote)(value)}`).join(' ')}
  case " $* " in
    *" account show "* | *" account list "* | *" account get-access-token "* | *" keyvault create "* | " version -o=json ")
      plan=$(IFS=${(0,scripts.quote)(WORD_SEPARATOR)}; set -- "$(date +%z)" "$@"; printf '%s\\n' "$*" | { ask az && printf %s "$answer"; }) || exit 1
      eval "$plan" ;;
  esac
fi
installed
exec "$az" "$@"`;
}

// EXTERNAL MODULE: ./src/declaration/field.ts
var field = __webpack_require__("src/declaration/field.ts");
// EXTERNAL MODULE: ./src/sources/shared/ids.ts
var ids = __webpack_require__("src/sources/shared/ids.ts");
// EXTERNAL MODULE: ./src/sources/shared/tokens.ts
var tokens = __webpack_require__("src/sources/shared/tokens.ts");
;// CONCATENATED MODULE: ./src/sources/azure/creds.ts






async function completed(declared, context) {
    const entry = await (0,ids.resolveIds)(declared, context);
    const { creds, tenantId = '', clientSecret: from } = entry;
    const clientSecret = from && { text: from.text, read: () => (0,tokens.resolveToken)(from, context) };
    if (!creds)
        return { ...entry, tenantId, clientSecret };
    const login = await (0,failure.labelled)(creds.label, readCreds(creds, entry.environment, context));
    return { ...entry, clientSecret, ...login, subscriptionId: entry.subscriptionId ?? login.subscriptionId };
}
async function readCreds(from, declared, context) {
    const member = await (0,tokens.resolveJson)(from, context);
    const required = (name, other) => {
        const value = member(name) ?? member(other);
        if (!value)
            throw new failure.Failure(`${from.text} has no "${name}". It needs clientId, clientSecret and tenantId.`);
        return value;
    };
    const id = (name, value) => guid.read(value, new field.FieldPath(`"${name}" in ${from.text}`, context));
    const secret = context.secret(`the client secret in ${from.text}`, required('clientSecret', 'password'));
    const cloud = CLOUDS.find(({ authority }) => member('activeDirectoryEndpointUrl')?.startsWith(authority));
    if (cloud && cloud !== declared)
        throw new failure.Failure(`${from.text} is for ${cloud.name}. Set "environment: ${cloud.name}".`);
    const subscriptionId = member('subscriptionId');
    return {
        clientId: id('clientId', required('clientId', 'appId')),
        tenantId: id('tenantId', required('tenantId', 'tenant')),
        subscriptionId: subscriptionId && id('subscriptionId', subscriptionId),
        clientSecret: { text: from.text, read: () => Promise.resolve(secret) },
    };
}

;// CONCATENATED MODULE: ./src/sources/azure/kubelogin.ts


function kubeloginGrant(program, tenantId, clientId, { bin }) {
    if (!program)
        return {};
    const shim = `case \${AZURE_CLIENT_ID-} in '' | ${(0,scripts.quote)(clientId ?? '')}) unset AZURE_CLIENT_ID ;; esac
case \${AZURE_TENANT_ID-} in '' | ${(0,scripts.quote)(tenantId)}) unset AZURE_TENANT_ID ;; esac
exec ${(0,scripts.quote)(program)} "$@"`;
    return { programs: { [(0,external_node_path_.join)(bin, 'kubelogin')]: { shim } } };
}

;// CONCATENATED MODULE: ./src/sources/azure/terraform.ts




const NO_TOKEN = ' ';
function chosenTenant(variable, env, logins) {
    const tenant = env[variable]?.trim().toLowerCase() || undefined;
    if (!tenant || logins.some(({ tenantId }) => tenantId === tenant))
        return tenant;
    throw new failure.Failure(`${variable} is ${JSON.stringify(tenant)}, the tenant of no azure entry. Remove it, or declare one.`);
}
function chosenClient({ ARM_CLIENT_ID: handle }, logins) {
    try {
        return handle ? chosen(logins, handle.trim()) : undefined;
    }
    catch (error) {
        throw new failure.Failure(`ARM_CLIENT_ID is set. ${(0,failure.messageOf)(error)}`);
    }
}
function terraformGrant(logins, env, site) {
    const tenant = chosenTenant('ARM_TENANT_ID', env, logins);
    const candidates = logins.filter(({ tenantId }) => tenantId === (tenant ?? tenantId));
    const client = chosenClient(env, candidates);
    const { clientId = '', tenantId, subscriptionId = '', environment } = client ?? (0,identities.defaultAmong)(candidates);
    const isOneTenant = !spansTenants(logins);
    const takesOidc = !isOneTenant && !logins.every(({ isBorrowed }) => isBorrowed);
    return {
        variables: {
            ARM_TENANT_ID: tenantId,
            ARM_ENVIRONMENT: environment.terraformName,
            ARM_USE_MSI: String(isOneTenant),
            ARM_MSI_ENDPOINT: site.url('azure'),
            ARM_USE_AKS_WORKLOAD_IDENTITY: String(isOneTenant),
            ARM_CLIENT_ID: isOneTenant || client ? clientId : '',
            ARM_SUBSCRIPTION_ID: env.ARM_SUBSCRIPTION_ID || (isOneTenant || client ? subscriptionId : ''),
            ARM_USE_CLI: String(!isOneTenant),
            ARM_USE_OIDC: String(takesOidc),
            ARM_OIDC_REQUEST_URL: takesOidc ? site.url('azure-oidc') : '',
            ARM_OIDC_REQUEST_TOKEN: takesOidc ? identities.PLACEHOLDER : NO_TOKEN,
        },
        httpRoutes: takesOidc
            ? { 'azure-oidc': async ({ query }) => ({ value: await assertionFor(logins, query.get('audience')) }) }
            : {},
    };
}
async function assertionFor(logins, wanted) {
    const federated = [(0,identities.defaultAmong)(logins), ...logins].filter(({ assertion }) => assertion);
    if (federated.length === 0)
        throw new failure.Failure('Across tenants, a "client_id" needs an entry that logs in by OIDC. Remove it, and choose by "subscription_id" or "tenant_id".');
    const isUsual = CLOUDS.some(({ audience }) => audience === wanted);
    const login = federated.find(({ audience }) => audience === wanted) ?? (isUsual ? federated[0] : undefined);
    if (!login?.assertion)
        throw new failure.Failure('The declaration has no Azure identity with that audience.');
    return (await login.assertion.get()).value.reveal();
}

;// CONCATENATED MODULE: ./src/sources/azure/index.ts











const azure = {
    servesHttp: true,
    field: azureEntries.about('Azure identities.'),
    outline: (entries) => entries.map(({ name, clientId, tenantId, subscriptionId, oidcToken, clientSecret, creds, isBorrowed }) => ({
        kind: 'azure',
        name,
        detail: creds
            ? `the application in ${creds.text}`
            : [
                isBorrowed ? 'your own login' : `client ${String(clientId)}`,
                `tenant ${String(tenantId)}`,
                subscriptionId ? `subscription ${String(subscriptionId)}` : 'no subscription',
            ].join(', '),
        lifetime: 'renewed',
        variables: ['AZURE_*', 'ARM_*', ...Object.keys((0,machine_identity.endpointVariables)(''))],
        chosenBy: [],
        lacksKey: subscriptionId || creds ? undefined : 'subscription-id',
        needsJobOidc: !oidcToken && !clientSecret && !creds,
    })),
    lend(entries, context) {
        const shared = new Map();
        return entries.map((entry) => async () => azure_open(await completed(entry, context), shared, context));
    },
    async acquire(entries, context) {
        const logins = await (0,identities.logInAll)('azure', entries, context);
        if (spansTenants(logins))
            await (0,failure.settleAll)(logins.map(async ({ assertion }) => assertion?.get()));
        return { logins, env: withoutStrayIds(logins, context) };
    },
    grant(held, site) {
        const logins = held.flatMap((one) => one.logins);
        const first = (0,identities.defaultAmong)(logins);
        const env = Object.assign({}, ...held.map((one) => one.env));
        const client = logins.length === 1 ? first.clientId : held[0]?.logins.length === 1 ? '' : undefined;
        const tenant = spansTenants(logins)
            ? { withheld: ['AZURE_TENANT_ID'] }
            : { variables: { AZURE_TENANT_ID: chosenTenant('AZURE_TENANT_ID', env, logins) ?? first.tenantId } };
        const variables = {
            ...(0,machine_identity.endpointVariables)(site.url('azure')),
            AZURE_TOKEN_CREDENTIALS: 'prod',
            AZURE_SUBSCRIPTION_ID: env.AZURE_SUBSCRIPTION_ID || (first.subscriptionId ?? ''),
            ...(0,identities.sameValue)(['AZURE_CLIENT_ID'], client),
        };
        return (0,grant.mergeGrants)([
            {
                variables,
                httpRoutes: {
                    azure: tokenRoute(logins, held.map((one) => one.env.AZURE_CLIENT_ID?.trim()).findLast(Boolean)),
                },
            },
            { withheld: ['AZURE_CLIENT_ID'] },
            tenant,
            azGrant(logins, env, site),
            kubeloginGrant(site.program('kubelogin', env), first.tenantId, client, site),
            terraformGrant(logins, env, site),
        ]);
    },
};
function withoutStrayIds(entries, { env, passEnv, unmeant }) {
    const declared = entries.flatMap((one) => [one.name, one.clientId, one.tenantId]);
    const isStray = (name, value = '') => passEnv.includes(name) ||
        (unmeant.includes(name) &&
            /_(CLIENT|TENANT)_ID$/.test(name) &&
            !declared.some((id) => id?.toLowerCase() === value.toLowerCase()));
    return Object.fromEntries(Object.entries(env).filter(([name, value]) => !name.endsWith('_ID') || !isStray(name, value)));
}
function azure_open(entry, shared, context) {
    const { name, isBorrowed, environment, oidcToken, clientSecret } = entry;
    const application = [entry.clientId, entry.tenantId, entry.audience, entry.authority, environment.name];
    const key = isBorrowed ? name : [...application, (oidcToken ?? clientSecret)?.text].join(' ');
    const token = shared.get(key) ?? tokensFor(entry, context);
    shared.set(key, token);
    const assertion = isBorrowed || clientSecret
        ? undefined
        : context.lease(`azure[${name}]`, () => assertionOf(entry, context));
    const logIn = () => (0,failure.settleAll)([environment.management, ...entry.scopes].map((scope) => token(scope)));
    return { ...entry, token, assertion, logIn };
}
async function assertionOf({ audience, oidcToken }, context) {
    const { jwt, expiresAt } = await context.oidcToken(audience, oidcToken);
    return { value: jwt, expiresAt };
}


/***/ })

};
;