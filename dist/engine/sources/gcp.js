"use strict";
exports.id = "sources/gcp";
exports.ids = ["sources/gcp"];
exports.modules = {

/***/ "src/sources/gcp/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gcp: () => (/* binding */ gcp)
});

// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
// EXTERNAL MODULE: ./src/contracts/grant.ts
var grant = __webpack_require__("src/contracts/grant.ts");
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__("src/declaration/scalars.ts");
// EXTERNAL MODULE: ./src/sources/shared/identities.ts
var shared_identities = __webpack_require__("src/sources/shared/identities.ts");
// EXTERNAL MODULE: ./src/sources/shared/ids.ts
var ids = __webpack_require__("src/sources/shared/ids.ts");
// EXTERNAL MODULE: ./src/sources/shared/machine-identity.ts
var machine_identity = __webpack_require__("src/sources/shared/machine-identity.ts");
// EXTERNAL MODULE: ./src/sources/shared/overriding-variables.ts
var overriding_variables = __webpack_require__("src/sources/shared/overriding-variables.ts");
// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__("src/declaration/collections.ts");
// EXTERNAL MODULE: ./src/declaration/id-field.ts
var id_field = __webpack_require__("src/declaration/id-field.ts");
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__("src/declaration/reference-field.ts");
;// CONCATENATED MODULE: ./src/sources/gcp/declaration.ts





const provider = scalars.text.map((value, at) => {
    const [, path] = /^(?:(?:https:)?\/\/iam\.[\w.-]+)?\/?(projects\/\d+\/locations\/[\w-]+\/workloadIdentityPools\/[\w.-]+\/providers\/[\w-]+)\/?$/.exec(value) ?? [];
    if (path)
        return path;
    throw at.fault("must be projects/NUMBER/locations/global/workloadIdentityPools/POOL/providers/PROVIDER, with the project's number rather than its ID.");
});
const lowerCase = (value) => value.toLowerCase();
const email = (0,scalars.matching)(/^\w[\w.+'-]*@[\w.-]+$/, 'an email address').map(lowerCase);
const serviceAccount = (0,scalars.matching)(/^(\w[\w.-]*@[\w.-]+|\d+)$/, "a service account's email address").map(lowerCase);
const tokenLength = scalars.duration.map((ms, at) => {
    if (ms < 1000 || ms > 12 * scalars.HOUR_MS)
        throw at.fault("must be from 1s to 12h, Google's limits.");
    return ms;
});
const OWN_ENDPOINT = 'For a private or regional endpoint.';
const entry = (0,collections.mapping)({
    name: (0,scalars.matching)(/^[a-z][a-z0-9-]{0,39}$/, 'up to 40 lower-case letters, digits and "-", as gcloud requires')
        .default(shared_identities.DEFAULT_NAME)
        .about("The gcloud configuration's name, in lower case."),
    provider: (0,id_field.orReference)(provider)
        .optional()
        .about("The workload identity provider, with the project's number."),
    key: reference_field.reference.optional().about('A key file, as JSON or base64, instead of `provider`.'),
    serviceAccount: (0,id_field.orReference)(serviceAccount)
        .optional()
        .about('The account to impersonate. Without one, the pool has direct access.'),
    project: (0,id_field.orReference)((0,scalars.matching)(/^[\w.:-]+$/, "a project's ID"))
        .optional()
        .about("By default, the service account's."),
    scopes: collections.wordList
        .optional()
        .about('Full scope addresses, in place of `cloud-platform`. Every client gets these, whatever it asks for.'),
    duration: tokenLength.default(scalars.HOUR_MS).about('How long an impersonated token lasts, by default `1h`.'),
    delegates: (0,collections.list)(serviceAccount).default([]).about('The service accounts between the pool and this one.'),
    subject: email.optional().about('The Workspace user to act as, by domain-wide delegation.'),
    idTokenAudiences: collections.wordList.default([]).about('The audiences of ID tokens, as for Cloud Run.'),
    audience: scalars.text.optional().about("The OIDC token's audience, by default the provider's address."),
    universe: (0,scalars.matching)(/^[a-z\d.-]+$/, 'a domain, such as googleapis.com')
        .default('googleapis.com')
        .about("A sovereign cloud's domain."),
    stsEndpoint: scalars.address.optional().about(OWN_ENDPOINT),
    iamEndpoint: scalars.address.optional().about(OWN_ENDPOINT),
    oidcToken: reference_field.oidcToken,
    localAccount: email.optional().about('Your own gcloud account, for `identity: local`.'),
}).map((given, at) => {
    const { provider, key, serviceAccount, delegates, subject, idTokenAudiences } = given;
    if (!provider && !key && at.context.identityMode === 'oidc')
        throw at.fault('needs "provider" or "key".');
    const { audience, oidcToken, localAccount } = given;
    const [unused] = (0,shared_identities.keysGiven)({ provider, audience, 'oidc-token': oidcToken, 'local-account': localAccount });
    if (key && unused)
        throw at.fault(`"${unused}" has no effect beside "key". Remove one.`);
    const [stray] = (0,shared_identities.keysGiven)({
        delegates: delegates[0],
        ...(!key && { subject, 'id-token-audiences': idTokenAudiences[0] }),
    });
    if (stray && !serviceAccount)
        throw at.fault(`"${stray}" needs "service-account".`);
    return { ...given, project: given.project ?? projectOf(String(serviceAccount)) };
});
function projectOf(serviceAccount = '') {
    return /^[^:]*@([a-z\d-]+)\.iam\.gserviceaccount\.com$/.exec(serviceAccount)?.[1];
}
const gcpEntries = (0,shared_identities.identities)(entry);

// EXTERNAL MODULE: ./src/formats/jwt.ts
var jwt = __webpack_require__("src/formats/jwt.ts");
// EXTERNAL MODULE: ./src/sources/shared/federation.ts
var federation = __webpack_require__("src/sources/shared/federation.ts");
;// CONCATENATED MODULE: ./src/sources/gcp/google.ts



const JWT_TYPE = 'urn:ietf:params:oauth:token-type:jwt';
const ACCESS_TOKEN_TYPE = 'urn:ietf:params:oauth:token-type:access_token';
const JWT_BEARER = 'urn:ietf:params:oauth:grant-type:jwt-bearer';
const CLOUD_PLATFORM = 'https://www.googleapis.com/auth/cloud-platform';
const EMAIL = 'https://www.googleapis.com/auth/userinfo.email';
const USUAL_SCOPES = [CLOUD_PLATFORM, EMAIL];
const LONGEST_ASSERTION_S = 3600;
function providerName({ universe, provider = '' }) {
    return `//iam.${universe}/${provider}`;
}
class Google {
    entry;
    context;
    constructor(entry, context) {
        this.entry = entry;
        this.context = context;
    }
    async federated() {
        const { name, universe, audience, oidcToken, serviceAccount, scopes, stsEndpoint } = this.entry;
        const { response, evidence } = await (0,federation.federate)(this.context, {
            audience: audience ?? `https:${providerName(this.entry)}`,
            supplied: oidcToken,
            request: (jwt) => ({
                method: 'POST',
                url: `${stsEndpoint ?? `https://sts.${universe}`}/v1/token`,
                body: new URLSearchParams({
                    grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
                    audience: providerName(this.entry),
                    scope: serviceAccount || !scopes ? CLOUD_PLATFORM : scopes.join(' '),
                    requested_token_type: ACCESS_TOKEN_TYPE,
                    subject_token_type: JWT_TYPE,
                    subject_token: jwt,
                }),
            }),
            isStale: (answer) => /stale|expired/i.test(String(answer.find('error_description'))),
        });
        if (response.ok)
            return {
                ...(0,federation.oauthToken)(this.context, `gcp[${name}] federated token`, response),
                evidence,
                clockSkewMs: response.clockSkewMs,
            };
        throw (0,federation.oauthRefusal)(response, 'Google refused the OIDC token', [
            evidence,
            "The provider's issuer, audience and attribute condition must match these, letter case included.",
        ]);
    }
    async accessToken(caller) {
        const { name, subject, duration, scopes = USUAL_SCOPES } = this.entry;
        if (subject)
            return this.#delegated(caller, subject, scopes);
        const lifetime = `${Math.round(duration / 1000)}s`;
        const response = await this.#iam(caller, 'generateAccessToken', { scope: scopes, lifetime });
        const value = this.context.secret(`gcp[${name}] token`, response.text('accessToken'));
        return { value, expiresAt: endAt(Date.parse(response.text('expireTime')), response) };
    }
    async idToken(caller, audience) {
        const response = await this.#iam(caller, 'generateIdToken', { audience, includeEmail: true });
        return idTokenIn(response, 'token', this.entry, this.context);
    }
    async #delegated(caller, sub, scopes) {
        const { name, universe, serviceAccount: iss, duration } = this.entry;
        const url = `https://oauth2.${universe}/token`;
        const iat = Math.floor((Date.now() + (caller.clockSkewMs ?? 0)) / 1000);
        const exp = iat + Math.min(Math.round(duration / 1000), LONGEST_ASSERTION_S);
        const payload = JSON.stringify({ iss, sub, aud: url, scope: scopes.join(' '), iat, exp });
        const signed = await this.#iam(caller, 'signJwt', { payload });
        const assertion = this.context.secret(`gcp[${name}] assertion`, signed.text('signedJwt')).reveal();
        const body = new URLSearchParams({
            grant_type: JWT_BEARER,
            assertion,
        });
        const response = await this.context.request({ method: 'POST', url, body });
        if (response.ok)
            return (0,federation.oauthToken)(this.context, `gcp[${name}] token`, response);
        throw (0,federation.oauthRefusal)(response, `Google refused to act as ${sub}`, [
            `A Workspace administrator must delegate these scopes to ${iss}: ${scopes.join(' ')}`,
        ]);
    }
    async #iam(caller, method, body) {
        const { universe, iamEndpoint, serviceAccount = '', delegates } = this.entry;
        const resource = (account) => `projects/-/serviceAccounts/${account}`;
        const response = await this.context.request({
            method: 'POST',
            url: `${iamEndpoint ?? `https://iamcredentials.${universe}`}/v1/${resource(serviceAccount)}:${method}`,
            headers: { authorization: `Bearer ${caller.value.reveal()}` },
            body: { ...body, delegates: delegates.map(resource) },
        });
        if (response.ok)
            return response;
        const message = response.find('error', 'message');
        if (typeof message !== 'string')
            throw response.unexpected("answer from Google's IAM");
        const isFromPool = this.context.identityMode === 'oidc' && !this.entry.key && method !== 'signJwt';
        const role = `roles/iam.${isFromPool ? 'workloadIdentityUser' : 'serviceAccountTokenCreator'}`;
        const lacksRole = response.status === 403 && !response.body.includes('SERVICE_DISABLED');
        const remedy = lacksRole ? `\n  That caller needs ${role} on the service account.` : '';
        throw new failure.Failure(`Google refused service account ${serviceAccount} (HTTP ${response.status}: ${message}).\n  ${caller.evidence}${remedy}`);
    }
}
function idTokenIn(response, field, { name }, context) {
    const value = context.secret(`gcp[${name}] ID token`, response.text(field));
    return { value, expiresAt: endAt(Number((0,jwt.claimsOf)(value)?.exp) * 1000, response) };
}
function endAt(theirTime, response) {
    if (Number.isNaN(theirTime))
        throw response.unexpected('readable expiry');
    return theirTime - response.clockSkewMs;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
;// CONCATENATED MODULE: ./src/sources/gcp/hand-over.ts




function gcloudFolder({ home }) {
    return (0,external_node_path_.join)(home, '.config/gcloud');
}
function credentialsPath(site, name) {
    return (0,external_node_path_.join)(gcloudFolder(site), `${name}.json`);
}
function clientFiles(identities, site) {
    const folder = gcloudFolder(site);
    const first = (0,shared_identities.defaultAmong)(identities);
    const named = identities.map((identity) => [identity.name, identity]);
    const files = [...named, [shared_identities.DEFAULT_NAME, first]].flatMap(([name, identity]) => {
        const account = accountOf(identity, identities);
        return [
            [credentialsPath(site, name), JSON.stringify(externalAccount(identity, site), null, 2)],
            [credentialsPath(site, `${name}.java`), JSON.stringify(authorizedUser(identity, site), null, 2)],
            [(0,external_node_path_.join)(folder, 'configurations', `config_${name}`), configuration(identity, account, site)],
            [(0,external_node_path_.join)(folder, 'legacy_credentials', account, '.boto'), boto(identity, site)],
        ];
    });
    return {
        ...Object.fromEntries(files.map(([path, content]) => [path, { content }])),
        [(0,external_node_path_.join)(folder, 'active_config')]: { content: shared_identities.DEFAULT_NAME },
        ...(identities.length === 1 && { [(0,external_node_path_.join)(site.home, '.boto')]: { content: boto(first, site) } }),
    };
}
function accountOf({ name, actsAs }, all) {
    return actsAs && all.find((other) => other.actsAs === actsAs)?.name === name ? actsAs : name;
}
function configuration({ name, project, universe }, account, site) {
    return `[auth]
credential_file_override = ${credentialsPath(site, name)}
[core]
account = ${account}
universe_domain = ${universe}
${project ? `project = ${project}\n` : ''}`;
}
function boto({ name }, site) {
    return `[Credentials]
gs_external_account_file = ${credentialsPath(site, name)}
[GSUtil]
state_dir = ${(0,external_node_path_.join)(site.home, `.gsutil-${name}`)}
`;
}
function externalAccount(identity, site) {
    const base = site.url(`gcp/${identity.name}`);
    return {
        type: 'external_account',
        audience: providerName(identity),
        subject_token_type: JWT_TYPE,
        credential_source: {
            url: `${base}/subject`,
            format: { type: 'json', subject_token_field_name: 'value' },
        },
        token_url: `${base}/token`,
        token_info_url: `${base}/introspect`,
        service_account_impersonation_url: identity.actsAs && `${base}/serviceAccounts/${identity.actsAs}:generateAccessToken`,
        universe_domain: identity.universe,
    };
}
function authorizedUser({ name, universe }, site) {
    return {
        type: 'external_account_authorized_user',
        token_url: site.url(`gcp/${name}/token`),
        client_id: shared_identities.PLACEHOLDER,
        client_secret: shared_identities.PLACEHOLDER,
        refresh_token: shared_identities.PLACEHOLDER,
        universe_domain: universe,
    };
}
function routeFor(identities) {
    return async ({ path, headers }) => {
        const [name, ...rest] = decodeURIComponent(path).split('/');
        const identity = identities.find((candidate) => candidate.name === name);
        if (!identity)
            throw new failure.Failure('The declaration has no such Google identity.');
        const call = rest.join('/');
        if (call === 'subject')
            return { value: shared_identities.PLACEHOLDER };
        if (call === 'introspect')
            return { active: true, username: identity.actsAs ?? identity.name };
        if (call !== 'token' && call !== `serviceAccounts/${identity.actsAs}:generateAccessToken`)
            throw new failure.Failure('The broker gives only the access tokens of declared identities.');
        const wantsPool = call === 'token' && String(headers['x-goog-api-client']).includes('sa-impersonation/false');
        const minted = await ((wantsPool && identity.pool) || identity.lease).get();
        const token = minted.value.reveal();
        return call === 'token'
            ? {
                access_token: token,
                issued_token_type: ACCESS_TOKEN_TYPE,
                token_type: 'Bearer',
                expires_in: (0,shared_identities.secondsLeft)(minted),
            }
            :
                { accessToken: token, expireTime: new Date(minted.expiresAt).toISOString().replace(/\.\d+/, '') };
    };
}

// EXTERNAL MODULE: ./src/formats/jwt-signing.ts
var jwt_signing = __webpack_require__("src/formats/jwt-signing.ts");
// EXTERNAL MODULE: ./src/http/server-clock.ts
var server_clock = __webpack_require__("src/http/server-clock.ts");
// EXTERNAL MODULE: ./src/sources/shared/tokens.ts
var tokens = __webpack_require__("src/sources/shared/tokens.ts");
;// CONCATENATED MODULE: ./src/sources/gcp/key.ts






const ASSERTION_S = 600;
async function openKey(from, entry, context) {
    const { name, universe, scopes = USUAL_SCOPES, subject } = entry;
    const { email, project, sign } = await (0,failure.labelled)(from.label, readKeyFile(from, universe, context));
    const url = `https://oauth2.${universe}/token`;
    const clock = new server_clock.ServerClock();
    const exchange = async (wanted) => {
        const response = await clock.correcting(() => {
            const iat = Math.floor(clock.now() / 1000);
            const jwt = sign({ iss: email, aud: url, iat, exp: iat + ASSERTION_S, ...wanted });
            const assertion = context.secret(`gcp[${name}] assertion`, jwt).reveal();
            const body = new URLSearchParams({ grant_type: JWT_BEARER, assertion });
            return context.request({ method: 'POST', url, body });
        });
        if (response.ok)
            return response;
        throw (0,federation.oauthRefusal)(response, `Google refused the key of ${email}`, [
            wanted.sub && response.find('error') === 'unauthorized_client'
                ? `A Workspace administrator must delegate these scopes to it: ${wanted.scope}`
                : `Check that ${from.text} is a current key, and that the account is enabled.`,
        ]);
    };
    const token = async (wanted) => ({
        ...(0,federation.oauthToken)(context, `gcp[${name}] token`, await exchange(wanted)),
        clockSkewMs: clock.skewMs,
        evidence: `The caller was ${email}.`,
    });
    return {
        email,
        project,
        accessToken: () => token({ scope: scopes.join(' '), sub: subject }),
        idToken: async (audience) => idTokenIn(await exchange({ target_audience: audience }), 'id_token', entry, context),
        caller: () => token({ scope: CLOUD_PLATFORM }),
    };
}
async function readKeyFile(from, universe, context) {
    const member = await (0,tokens.resolveJson)(from, context);
    if (member('type') !== 'service_account')
        throw new failure.Failure(`${from.text} is not a service account's key. For workload identity, declare "provider".`);
    const key = (0,jwt_signing.rsaKeyIn)(member('private_key') ?? '');
    const email = member('client_email')
        ?.toLowerCase()
        .match(/^\w[\w.-]*@[\w.-]+$/)?.[0];
    const project = member('project_id')?.match(/^[\w.:-]+$/)?.[0];
    if (!key || !email)
        throw new failure.Failure(`${from.text} has no usable "${key ? 'client_email' : 'private_key'}". Save the whole file, as it was issued.`);
    if ((member('universe_domain') ?? 'googleapis.com') !== universe)
        throw new failure.Failure(`${from.text} is not a key for ${universe}. Correct "universe".`);
    return { email, project, sign: (claims) => (0,jwt_signing.signedJwt)(claims, key, member('private_key_id')) };
}

// EXTERNAL MODULE: ./src/sources/shared/own-login.ts
var own_login = __webpack_require__("src/sources/shared/own-login.ts");
;// CONCATENATED MODULE: ./src/sources/gcp/local.ts


const LOG_IN = 'Run "gcloud auth login", or pick another account with "local-account".';
const ASSUMED_LIFETIME_MS = 5 * 60_000;
function borrowedLogin({ name, localAccount, universe }, context) {
    const command = ['gcloud', 'config', 'config-helper', '--format=json', '--min-expiry=30m', '--quiet'];
    if (localAccount)
        command.push(`--account=${localAccount}`);
    const announce = (0,own_login.announcer)(context, `gcp[${name}]`);
    return async () => {
        const { credential, configuration } = (await (0,own_login.borrow)(context, command, LOG_IN));
        if (!credential?.access_token)
            throw new failure.Failure(`gcloud gave no token. ${LOG_IN}`);
        const value = context.secret(`gcp[${name}] token`, credential.access_token);
        const { core, auth } = configuration?.properties ?? {};
        const principal = auth?.impersonate_service_account ?? core?.account ?? "gcloud's credential file";
        if (localAccount && principal.toLowerCase() !== localAccount) {
            throw new failure.Failure(`gcloud acts as ${principal}, not as ${localAccount}.\n  Run "gcloud config unset auth/impersonate_service_account".`);
        }
        if (universe !== (core?.universe_domain ?? 'googleapis.com'))
            throw new failure.Failure(`your gcloud login is not for ${universe}. Correct "universe".`);
        announce(principal);
        const expiresAt = Date.parse(credential.token_expiry ?? '') || Date.now() + ASSUMED_LIFETIME_MS;
        return { value, expiresAt, evidence: `The caller was ${principal}.` };
    };
}

;// CONCATENATED MODULE: ./src/sources/gcp/index.ts












const FILE_VARIABLES = ['GOOGLE_APPLICATION_CREDENTIALS', 'GOOGLE_GHA_CREDS_PATH'];
const PROJECT_VARIABLES = ['GOOGLE_CLOUD_PROJECT', 'GOOGLE_PROJECT', 'GCLOUD_PROJECT', 'GCP_PROJECT'];
const LONGEST_POOL_TOKEN_MS = 10 * 60_000;
const gcp = {
    servesHttp: true,
    field: gcpEntries.about('Google Cloud identities.'),
    outline: (entries, { identityMode }) => entries.map((entry) => {
        const { name, provider, key, serviceAccount, subject, project, duration } = entry;
        const isBorrowed = identityMode === 'local' && !key;
        return {
            kind: 'gcp',
            name,
            detail: [
                isBorrowed ? 'your own login' : (subject ?? serviceAccount ?? provider),
                key && `the key in ${key.text}`,
                project && `project ${String(project)}`,
            ]
                .filter(Boolean)
                .join(', '),
            lifetime: serviceAccount ? `${(0,scalars.formatDuration)(duration)}, renewed` : 'renewed',
            variables: [...FILE_VARIABLES, 'CLOUDSDK_CONFIG', ...(entries[0]?.project ? PROJECT_VARIABLES : [])],
            chosenBy: ['CLOUDSDK_ACTIVE_CONFIG_NAME'],
            lacksKey: project || key || typeof serviceAccount === 'object' ? undefined : 'project',
            longestTokenMs: isBorrowed || key ? undefined : longestToken(entry),
            audiences: entry.idTokenAudiences,
            borrowsCurrentLogin: isBorrowed && !entry.localAccount,
            needsJobOidc: !entry.oidcToken && !key,
        };
    }),
    lend: (entries, context) => entries.map((entry) => () => gcp_open(entry, context)),
    acquire: async (entries, context) => ({ identities: await (0,shared_identities.logInAll)('gcp', entries, context), context }),
    grant(held, site) {
        const identities = held.flatMap((one) => one.identities);
        const first = (0,shared_identities.defaultAmong)(identities);
        const env = held.at(-1)?.context.env ?? {};
        const project = PROJECT_VARIABLES.map((name) => env[name]).find(Boolean) ?? first.project;
        const own = {
            variables: {
                CLOUDSDK_CONFIG: gcloudFolder(site),
                ...(0,shared_identities.sameValue)(FILE_VARIABLES, credentialsPath(site, first.name)),
                ...Object.fromEntries(project ? PROJECT_VARIABLES.map((name) => [name, env[name] || project]) : []),
                ...(0,machine_identity.noMetadataServer)(site),
            },
            files: clientFiles(identities, site),
            httpRoutes: { gcp: routeFor(identities) },
        };
        const projects = identities.map((one) => one.project);
        const files = identities.map(({ name }) => credentialsPath(site, name));
        const forGcloud = held.flatMap(({ context }) => [
            (0,overriding_variables.overridingVariables)(['CLOUDSDK_CORE_PROJECT'], projects, context),
            (0,overriding_variables.overridingVariables)(['CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE'], files, context),
        ]);
        return (0,grant.mergeGrants)([own, ...forGcloud]);
    },
};
function longestToken({ serviceAccount, duration, oidcToken }) {
    return serviceAccount ? duration : oidcToken ? undefined : LONGEST_POOL_TOKEN_MS;
}
async function gcp_open(declared, context) {
    const entry = await (0,ids.resolveIds)(declared, context);
    const { scopes, subject, idTokenAudiences } = entry;
    const label = `gcp[${entry.name}]`;
    const key = entry.key && (await openKey(entry.key, entry, context));
    const direct = key && [undefined, key.email].includes(entry.serviceAccount) ? key : undefined;
    const serviceAccount = entry.serviceAccount ?? key?.email;
    const google = new Google(entry, context);
    const isLocal = context.identityMode === 'local' && !key;
    const caller = key?.caller ?? (isLocal ? borrowedLogin(entry, context) : () => google.federated());
    const actsAs = isLocal && !scopes && !subject ? undefined : serviceAccount;
    const lease = context.lease(label, async () => {
        if (direct)
            return direct.accessToken();
        if (actsAs)
            return google.accessToken(await caller());
        if (isLocal && scopes)
            throw new failure.Failure('your own login cannot be narrowed to "scopes". Add "service-account".');
        return caller();
    });
    const idTokens = new Map(idTokenAudiences.map((audience) => [
        audience,
        context.lease(label, async () => direct?.idToken(audience) ?? google.idToken(await caller(), audience)),
    ]));
    const idToken = (audience) => idTokens.get(audience).get();
    const logIn = async () => {
        await (0,failure.settleAll)([lease, ...idTokens.values()].map((one) => one.get()));
        if (isLocal && actsAs)
            context.report('info', `${label}: impersonating ${subject ?? actsAs}.`);
    };
    const hasPool = actsAs && !key && !scopes && !subject && entry.delegates.length === 0;
    const pool = hasPool ? context.lease(label, caller) : undefined;
    const project = entry.project ?? projectOf(serviceAccount) ?? direct?.project;
    return {
        ...entry,
        project,
        lease,
        idToken,
        actsAs,
        pool,
        logIn,
        token: (_, leastMs) => lease.get(leastMs),
    };
}


/***/ })

};
;