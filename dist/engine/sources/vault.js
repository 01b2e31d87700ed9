"use strict";
exports.id = "sources/vault";
exports.ids = ["sources/vault"];
exports.modules = {

/***/ "src/sources/vault/api.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VaultApi: () => (/* binding */ VaultApi),
/* harmony export */   errorsOf: () => (/* binding */ errorsOf),
/* harmony export */   refusal: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");

const isTransient = (response) => response.isTransient || response.status === 412;
class VaultApi {
    context;
    connection;
    constructor(context, connection) {
        this.context = context;
        this.connection = connection;
    }
    withToken(token) {
        return new VaultApi(this.context, { ...this.connection, token });
    }
    async call(method, path, { query, body, creates } = {}) {
        const { url, namespace, ca, client, headers, token } = this.connection;
        const request = {
            method,
            url: `${url}/v1/${path.split('/').map(encodeURIComponent).join('/')}${query ? `?${query}` : ''}`,
            headers: {
                ...Object.fromEntries(headers.map(([name, value]) => [name, value.reveal()])),
                'x-vault-request': 'true',
                ...(namespace && { 'x-vault-namespace': namespace }),
                ...(token && { 'x-vault-token': token.reveal() }),
            },
            body,
            ca,
            clientCertificate: client && { cert: client.cert, key: client.key.reveal() },
            isTransient,
            creates,
        };
        const response = await this.context.request(request);
        const active = activeNode(response);
        return active ? this.context.request({ ...request, url: active }) : response;
    }
}
function activeNode({ url, status, headers: { location } }) {
    if (![301, 302, 307].includes(status) || !location || !URL.canParse(location, url))
        return undefined;
    const { protocol, pathname, origin, href } = new URL(location, url);
    if (!pathname.includes('/v1/'))
        return undefined;
    if (protocol === 'https:' || protocol === new URL(url).protocol)
        return href;
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${new URL(url).origin} redirects to ${origin}, which is not https, so nothing was sent there.\n` +
        "  Set the active node's api_addr to an https address.");
}
function errorsOf(response) {
    const errors = response.find('errors');
    if (!Array.isArray(errors))
        return undefined;
    const parts = errors.join('\n').replace(/^\d+ errors? occurred:/gm, '');
    return parts
        .split(/\s*\n[\s*]*/)
        .filter(Boolean)
        .join('; ')
        .slice(0, 1000);
}
function refusal(response, what, ...advice) {
    const words = errorsOf(response);
    if (words === undefined)
        return response.unexpected('answer from Vault');
    const next = response.isTransient ? ['Check the state of the server, then try again.'] : advice;
    const first = `Vault refused ${what} (HTTP ${response.status}${words && `: ${words}`}).`;
    return new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure([first, ...next].filter(Boolean).join('\n  '));
}


/***/ }),

/***/ "src/sources/vault/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vault: () => (/* binding */ vault),
  vaultStore: () => (/* binding */ vaultStore)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
// EXTERNAL MODULE: ./src/contracts/grant.ts
var grant = __webpack_require__("src/contracts/grant.ts");
// EXTERNAL MODULE: ./src/sources/shared/named-values.ts
var named_values = __webpack_require__("src/sources/shared/named-values.ts");
// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__("src/declaration/collections.ts");
// EXTERNAL MODULE: ./src/declaration/id-field.ts
var id_field = __webpack_require__("src/declaration/id-field.ts");
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__("src/declaration/reference-field.ts");
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__("src/declaration/scalars.ts");
;// CONCATENATED MODULE: ./src/sources/vault/declaration.ts




const path = (0,scalars.matching)(/^(?!.*(^|\/)\.\.?(\/|$))[ -~]+$/, 'a path such as team/ci').map((value) => value.split('/').filter(Boolean).join('/'));
const headerName = (0,scalars.matching)(/^(?!(x-vault-(token|namespace)|host|content-\w+)$)[\w-]+$/i, "the name of a header that is not one of Vault's own");
const CLIENT_CERTIFICATE = 'For a server that requires a client certificate.';
const OIDC_LOGIN = "Log in by OIDC, the default method. The audience must be in the role's `bound_audiences`.";
const APPROLE_LOGIN = 'Log in by AppRole.';
const PASSWORD_LOGIN = 'Log in by userpass, or by LDAP with `auth-path: ldap`.';
const shape = (0,collections.mapping)({
    url: scalars.address.map((url) => url.replace(/\/(v1|ui(\/.*)?)$/, '')).about("The server's address."),
    namespace: path.optional().about('For the login and every read.'),
    caCert: reference_field.referenceOrAbsent.about('A private CA. Verification cannot be turned off.').optional(),
    clientCert: reference_field.reference.about(CLIENT_CERTIFICATE).optional(),
    clientKey: reference_field.reference.about(CLIENT_CERTIFICATE).optional(),
    headers: (0,collections.dictionary)(headerName, reference_field.reference).about('Header names and references, for a gateway.').default([]),
    authPath: path
        .about('Where the login method is mounted, by default `jwt`, `approle`, `userpass` or `github`.')
        .optional(),
    role: (0,id_field.orReference)(scalars.text).about(OIDC_LOGIN).optional(),
    audience: scalars.text.about(OIDC_LOGIN).optional(),
    oidcToken: reference_field.oidcToken,
    token: reference_field.reference.about('Log in with a token, which is never revoked.').optional(),
    roleId: reference_field.reference.about(APPROLE_LOGIN).optional(),
    secretId: reference_field.reference.about(APPROLE_LOGIN).optional(),
    username: (0,id_field.orReference)(scalars.text).about(PASSWORD_LOGIN).optional(),
    password: reference_field.reference.optional().about(PASSWORD_LOGIN),
    githubToken: reference_field.reference.about('Log in by the GitHub method.').optional(),
    exportToken: scalars.flag.about('`true` gives the command `VAULT_TOKEN` and `VAULT_ADDR`.').default(false),
});
const vaultField = shape.map((given, at) => {
    const signs = [
        ['jwt', given.role ?? given.audience ?? given.oidcToken],
        ['token', given.token],
        ['approle', given.roleId ?? given.secretId],
        ['userpass', given.username ?? given.password],
        ['github', given.githubToken],
    ];
    const [method = 'jwt', ...others] = signs.flatMap(([name, sign]) => (sign ? name : []));
    if (others.length > 0)
        throw at.fault(`has keys of several ways to log in (${[method, ...others].join(', ')}). Keep one.`);
    if (method === 'approle' && !given.roleId)
        throw at.fault('needs "role-id" beside "secret-id".');
    if (method === 'userpass' && !(given.username && given.password))
        throw at.fault('needs both "username" and "password".');
    if (!given.clientCert !== !given.clientKey)
        throw at.fault('needs both "client-cert" and "client-key".');
    return { ...given, method };
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("external node-commonjs \"node:crypto\"");
// EXTERNAL MODULE: ./src/formats/pem.ts
var formats_pem = __webpack_require__("src/formats/pem.ts");
// EXTERNAL MODULE: ./src/references/read.ts
var references_read = __webpack_require__("src/references/read.ts");
// EXTERNAL MODULE: ./src/sources/shared/ids.ts
var ids = __webpack_require__("src/sources/shared/ids.ts");
// EXTERNAL MODULE: ./src/sources/shared/tokens.ts
var tokens = __webpack_require__("src/sources/shared/tokens.ts");
// EXTERNAL MODULE: ./src/sources/vault/api.ts
var vault_api = __webpack_require__("src/sources/vault/api.ts");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("external node-commonjs \"node:fs\"");
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__("src/os/files.ts");
;// CONCATENATED MODULE: ./src/sources/vault/borrowed.ts






const LOG_IN = 'Run "vault login", then try again.';
async function borrowToken(url, context) {
    const own = context.env.VAULT_ADDR?.trim() ?? '';
    const ownUrl = URL.canParse(own) ? new URL(own).href.replace(/\/+$/, '') : undefined;
    if (ownUrl !== url) {
        throw new failure.Failure(`Your own token goes only to your own VAULT_ADDR, which is ${own || 'not set'}; the declaration says ${url}.\n` +
            '  To use that server, set VAULT_ADDR to it and run "vault login".');
    }
    const token = (await findToken(context))?.trim();
    if (!token)
        throw new failure.Failure(`You are not logged in to ${url}. ${LOG_IN}`);
    const name = 'your own Vault token';
    return (0,tokens.checkToken)(name, context.secret(name, token), 'word');
}
function ownCa({ VAULT_CACERT: path }, cwd) {
    return path ? (0,files.readUserFile)((0,external_node_path_.resolve)(cwd, path), references_read.LARGEST_SECRET) : undefined;
}
async function findToken(context) {
    const { env } = context;
    if (env.VAULT_TOKEN?.trim())
        return env.VAULT_TOKEN;
    const read = (path) => (0,external_node_fs_.existsSync)(path) ? (0,files.readUserFile)(path, references_read.LARGEST_SECRET).toString() : undefined;
    const home = (0,files.realHome)(env) ?? '/';
    if (!/^\s*token_helper\b/m.test(read(env.VAULT_CONFIG_PATH || (0,external_node_path_.join)(home, '.vault')) ?? ''))
        return read((0,external_node_path_.join)(home, '.vault-token'));
    return (await context.runTool('vault', ['print', 'token'], { timeoutMs: 120_000 })).stdout.toString();
}

;// CONCATENATED MODULE: ./src/sources/vault/login.ts








function borrows({ method }, identity) {
    return method === 'jwt' && identity === 'local';
}
async function logIn(declared, context) {
    if (borrows(declared, context.identityMode))
        return borrow(declared, context);
    if (!declared.token)
        return mint(declared, context);
    const [anonymous, token] = await (0,failure.settleAll)([
        connect(declared, context),
        (0,tokens.resolveToken)(declared.token, context, 'word'),
    ]);
    const api = anonymous.withToken(token);
    if (!declared.exportToken)
        return { api, token, revocable: false };
    const self = await lookUpSelf(api);
    if (!self.ok && (self.status !== 403 || (0,vault_api.errorsOf)(self)?.includes('invalid token')))
        throw (0,vault_api.refusal)(self, `the token in ${declared.token.text}`, 'It may have expired or been revoked.');
    return { api, token, revocable: false, term: termOf(self) };
}
function lookUpSelf(api) {
    return api.call('GET', 'auth/token/lookup-self');
}
function termOf(self) {
    return {
        seconds: Number(self.find('data', 'ttl')) || 0,
        renewable: self.find('data', 'renewable') === true,
    };
}
async function connect(declared, context, own) {
    const { url, namespace, caCert } = declared;
    const [pem, client, headers] = await (0,failure.settleAll)([
        own ?? (caCert && (0,references_read.ifPresent)(caCert, context, context.resolveUnmasked(caCert))),
        clientCertificate(declared, context),
        (0,failure.settleAll)(declared.headers.map(async ([name, value]) => [
            name,
            await (0,tokens.resolveToken)(value, context, 'header'),
        ])),
    ]);
    const ca = pem && (0,formats_pem.certificates)(pem, own ? 'VAULT_CACERT' : 'ca-cert');
    return new vault_api.VaultApi(context, { url, namespace, ca, client, headers });
}
async function clientCertificate({ clientCert, clientKey }, context) {
    if (!clientCert || !clientKey)
        return undefined;
    const [given, stored] = await (0,failure.settleAll)([context.resolveUnmasked(clientCert), context.resolve(clientKey)]);
    const cert = (0,formats_pem.certificates)(given, 'client-cert');
    const key = context.secret(clientKey.label, (0,formats_pem.tidyPem)(stored.revealBytes(), 'PRIVATE KEY', 'client-key'));
    if (new external_node_crypto_.X509Certificate(cert).checkPrivateKey((0,external_node_crypto_.createPrivateKey)(key.reveal())))
        return { cert, key };
    throw new failure.Failure('"client-key" is not the key of the first certificate in "client-cert".');
}
async function borrow(declared, context) {
    const token = await borrowToken(declared.url, context);
    const api = (await connect(declared, context, ownCa(context.env, context.cwd))).withToken(token);
    const self = await lookUpSelf(api);
    if (!self.ok)
        throw (0,vault_api.refusal)(self, 'your own token', LOG_IN);
    const policies = ['policies', 'identity_policies'].flatMap((key) => self.find('data', key) ?? []);
    const who = `${self.text('data', 'display_name')} (policies: ${policies.join(', ')})`;
    context.report('info', `vault: acting as ${who} at ${declared.url}.`);
    return { api, token, revocable: false, term: termOf(self) };
}
async function mint(declared, context) {
    const [api, proof] = await (0,failure.settleAll)([connect(declared, context), proofFor(declared, context)]);
    const mount = `auth/${(declared.authPath ?? declared.method).replace(/^auth\//, '')}`;
    const response = await api.call('POST', `${mount}/login${proof.suffix ?? ''}`, {
        body: proof.body,
        creates: true,
    });
    if (!response.ok) {
        const asRole = declared.role ? ` as role ${String(declared.role)}` : '';
        const wrongMount = [403, 404].includes(response.status)
            ? `A method that is not mounted at ${mount} gives this too: check "auth-path" and "namespace".`
            : undefined;
        throw (0,vault_api.refusal)(response, `the login at ${mount}${asRole}`, ...proof.advice, wrongMount);
    }
    const token = context.secret('the Vault token', response.text('auth', 'client_token'));
    return {
        api: api.withToken(token),
        token,
        revocable: response.find('auth', 'token_type') !== 'batch',
        term: {
            seconds: Number(response.find('auth', 'lease_duration')) || 0,
            renewable: response.find('auth', 'renewable') === true,
        },
    };
}
async function proofFor(declared, context) {
    const word = async (from) => from && (await (0,tokens.resolveToken)(from, context, 'word')).reveal();
    const { username, role } = await (0,ids.resolveIds)(declared, context);
    if (declared.roleId) {
        const [role_id, secret_id] = await (0,failure.settleAll)([word(declared.roleId), word(declared.secretId)]);
        return { body: { role_id, secret_id }, advice: ['A secret id can expire, or run out of uses.'] };
    }
    if (declared.password) {
        const password = (await (0,tokens.resolveText)(declared.password, context)).reveal().replace(/\r?\n$/, '');
        return { suffix: `/${username}`, body: { password }, advice: [] };
    }
    if (declared.githubToken)
        return { body: { token: await word(declared.githubToken) }, advice: [] };
    const { jwt, evidence } = await context.oidcToken(declared.audience, declared.oidcToken);
    return {
        body: { role, jwt: jwt.reveal() },
        advice: [evidence, "The role's bound_audiences and bound claims must match, letter case included."],
    };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__("external node-commonjs \"node:events\"");
// EXTERNAL MODULE: ./src/base/deadline.ts
var deadline = __webpack_require__("src/base/deadline.ts");
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__("external node-commonjs \"node:timers/promises\"");
;// CONCATENATED MODULE: ./src/sources/vault/keep-alive.ts


const LONGEST_NAP_MS = 30_000;
const SHORTEST_PAUSE_MS = 250;
function keepAlive(name, term, renew, signal, context) {
    const sleepUntil = async (time) => {
        while (Date.now() < time)
            await (0,promises_.setTimeout)(Math.min(time - Date.now(), LONGEST_NAP_MS), undefined, { signal, ref: false });
        signal.throwIfAborted();
    };
    const run = async () => {
        let end = Date.now() + term.seconds * 1000;
        let reason = 'It is not renewable. Give its role a longer TTL.';
        while (term.renewable && end - Date.now() > 2 * SHORTEST_PAUSE_MS) {
            await sleepUntil((Date.now() + end) / 2);
            try {
                end = Date.now() + (await renew()) * 1000;
                reason = 'It reached its maximum TTL. Raise that in its role.';
            }
            catch (error) {
                reason = (0,failure.messageOf)(error);
            }
        }
        await sleepUntil(end);
        context.report('warning', `vault: ${name} has expired while still in use.\n  ${reason}`);
    };
    if (term.seconds > 0)
        run().catch(() => undefined);
}

;// CONCATENATED MODULE: ./src/sources/vault/session.ts






const LAST_ANSWERS_MS = 700;
class VaultSession {
    context;
    #leases = [];
    #underWay = [];
    #ending = new AbortController();
    #login;
    #keepingToken = false;
    constructor(context) {
        this.context = context;
        (0,external_node_events_.setMaxListeners)(0, this.#ending.signal);
        context.onClose(() => this.#end());
    }
    begin(loggingIn) {
        return this.awaitedAtEnd(loggingIn.then((login) => (this.#login = login)));
    }
    awaitedAtEnd(work) {
        this.#underWay.push(work);
        return work;
    }
    keepToken({ api, term }) {
        if (this.#keepingToken)
            return;
        this.#keepingToken = true;
        const renew = async () => {
            const response = await api.call('POST', 'auth/token/renew-self', { body: {} });
            if (!response.ok)
                throw (0,vault_api.refusal)(response, 'to renew it');
            return Number(response.find('auth', 'lease_duration'));
        };
        Promise.resolve(term ?? lookUpSelf(api).then(termOf)).then((known) => keepAlive('the token', known, renew, this.#ending.signal, this.context), () => undefined);
    }
    keepLease(login, lease) {
        this.#leases.push(lease);
        this.keepToken(login);
        const renew = async () => {
            const body = { lease_id: lease.id, increment: lease.seconds };
            const response = await login.api.call('PUT', 'sys/leases/renew', { body });
            if (!response.ok)
                throw (0,vault_api.refusal)(response, 'to renew it');
            return Number(response.find('lease_duration'));
        };
        keepAlive(`the lease on ${lease.path}`, lease, renew, this.#ending.signal, this.context);
    }
    async #end() {
        this.#ending.abort();
        await (0,deadline.atMost)(LAST_ANSWERS_MS, Promise.allSettled(this.#underWay));
        const login = this.#login;
        if (!login)
            return;
        const revoked = login.revocable ? await login.api.call('POST', 'auth/token/revoke-self') : undefined;
        if (revoked?.ok)
            return;
        if (revoked) {
            const advice = 'Unless it has ended already, it stays valid until it expires. It needs the default policy.';
            this.context.report('warning', (0,vault_api.refusal)(revoked, 'to revoke our token', advice).message);
        }
        await (0,failure.settleAll)(this.#leases.map((lease) => revokeLease(login, lease)));
    }
}
async function revokeLease({ api }, { id, path, renewable }) {
    const response = await api.call('PUT', `sys/leases/revoke/${id}`);
    if (response.ok)
        return;
    for (const action of response.status === 403 ? ['revoke', ...(renewable ? ['renew'] : [])] : []) {
        const body = { lease_id: id, ...(action === 'renew' && { increment: 1 }) };
        if ((await api.call('PUT', `sys/leases/${action}`, { body })).ok)
            return;
    }
    const advice = `It stays valid until it expires. Allow "update" on sys/leases/revoke/${path}/*.`;
    throw (0,vault_api.refusal)(response, `to revoke the lease on ${path}`, advice);
}

// EXTERNAL MODULE: ./src/base/remembered.ts
var remembered = __webpack_require__("src/base/remembered.ts");
// EXTERNAL MODULE: ./src/contracts/store.ts
var store = __webpack_require__("src/contracts/store.ts");
// EXTERNAL MODULE: ./src/formats/json-fields.ts
var json_fields = __webpack_require__("src/formats/json-fields.ts");
// EXTERNAL MODULE: ./src/sources/shared/json-item.ts
var json_item = __webpack_require__("src/sources/shared/json-item.ts");
;// CONCATENATED MODULE: ./src/sources/vault/mounts.ts

class Mounts {
    api;
    #asked = new Map();
    constructor(api) {
        this.api = api;
    }
    async of(path) {
        for (let depth = 1;; depth++) {
            const key = `${depth} ${path.split('/', depth).join('/')}`;
            const asked = this.#asked.get(key) ?? { about: path, answer: this.#ask(path) };
            this.#asked.set(key, asked);
            const mount = await asked.answer;
            if (asked.about === path || (mount && path.startsWith(mount.path)))
                return mount;
        }
    }
    async #ask(path) {
        const response = await this.api.call('GET', `sys/internal/ui/mounts/${path}`);
        if (response.isTransient)
            throw (0,vault_api.refusal)(response, `to say which engine serves ${path}`);
        if (!response.ok)
            return undefined;
        const own = response.text('data', 'path');
        return {
            path: path.slice(0, Math.max(0, `/${path}/`.indexOf(`/${own}`))) + own,
            engine: response.text('data', 'type'),
            versioned: response.find('data', 'options', 'version') === '2',
        };
    }
}

;// CONCATENATED MODULE: ./src/sources/vault/store.ts







function vaultTarget(target, at) {
    const [, path = '', query, field] = /^((?:\\[#?]|[^#?])*)(?:\?([^#]*))?(?:#(.*))?$/.exec(target) ?? [];
    const segments = path
        .trim()
        .replace(/\\([#?])/g, '$1')
        .split('/')
        .filter(Boolean);
    if (segments.length === 0 || field === '' || segments.some((segment) => /^\.\.?$/.test(segment))) {
        throw at.fault('must be vault:PATH#FIELD, with no "." or ".." in the path.');
    }
    return { path: segments.join('/'), field: field?.trim(), query: query?.trim(), needs: 'vault' };
}
class VaultReader {
    login;
    session;
    exportsToken;
    #mounts;
    #secrets = new Map();
    #leased = new Set();
    constructor(login, session, exportsToken) {
        this.login = login;
        this.session = session;
        this.exportsToken = exportsToken;
        this.#mounts = new Mounts(login.api);
    }
    async read(reference) {
        const { path, field = '' } = reference;
        return (0,json_item.oneField)(await this.#fields(reference), field, `vault:${path}`);
    }
    async readItem(reference) {
        return (0,json_item.allFields)(await this.#fields(reference));
    }
    async isRevokedAtEnd(reference) {
        return this.#leased.has(await this.#fields(reference));
    }
    async #fields({ path, query }) {
        const isApiPath = /^[^/]+\/data\//.test(path);
        const mount = isApiPath ? undefined : await this.#mounts.of(path);
        if (mount?.engine === 'kv' && !mount.versioned && new URLSearchParams(query).has('version'))
            throw new failure.Failure(`${mount.path} is a KV 1 engine, which keeps no versions. Remove "version" from vault:${path}.`);
        const inMount = path.slice(mount?.path.length);
        const apiPath = mount?.versioned ? `${mount.path}data/${inMount.replace(/^data\//, '')}` : path;
        const issues = mount?.engine === 'pki' && /(^|\/)issue\//.test(inMount);
        const creates = !isApiPath && mount?.engine !== 'kv';
        return (0,remembered.remembered)(this.#secrets, `${apiPath}?${query}`, () => this.session.awaitedAtEnd(this.#fetch(apiPath, new URLSearchParams(query), { issues, creates })));
    }
    async #fetch(path, parameters, { issues, creates }) {
        const { api } = this.login;
        const response = await (issues
            ? api.call('POST', path, { body: Object.fromEntries(parameters), creates })
            : api.call('GET', path, { query: String(parameters), creates }));
        const versioned = /\/data\//.test(path) && typeof response.find('data', 'metadata', 'destroyed') === 'boolean';
        if (!response.ok)
            throw whyUnread(response, path, versioned, issues ? 'update' : 'read');
        const id = response.find('lease_id');
        if (typeof id === 'string' && id) {
            const seconds = Number(response.find('lease_duration'));
            this.session.keepLease(this.login, {
                id,
                path,
                seconds,
                renewable: response.find('renewable') === true,
            });
        }
        const fields = (0,json_fields.fieldsOf)(response.body.toString(), 'data', ...(versioned ? ['data'] : []));
        if (!fields)
            throw response.unexpected('data');
        if (id)
            this.#leased.add(fields);
        return fields;
    }
}
function whyUnread(response, path, versioned, capability) {
    if (response.status === 404 && versioned)
        return new store.Missing(`That version of ${path} has been deleted. Restore it, or write a new one.`);
    if (response.status === 404 && (0,vault_api.errorsOf)(response) === '')
        return new store.Missing(`Vault has no secret at ${path}. Check the path, letter case included.`);
    const advice = (0,vault_api.errorsOf)(response)?.includes('invalid token')
        ? 'The token has expired, run out of uses or been revoked.'
        : `Check the path, and that the token's policy allows "${capability}" on it.`;
    return (0,vault_api.refusal)(response, `to read ${path}`, advice);
}

;// CONCATENATED MODULE: ./src/sources/vault/index.ts








const vault = {
    single: true,
    field: vaultField.about('A Vault or OpenBao server.'),
    outline: (declared, context) => [
        loginEntry(declared, context),
        ...(declared.exportToken ? [exportEntry(declared)] : []),
    ],
    async acquire(declared, context) {
        if (declared.exportToken)
            (0,named_values.claimVariable)('VAULT_TOKEN', 'vault.export-token', context);
        const session = new VaultSession(context);
        const login = await (0,failure.labelled)('vault', session.begin(logIn(declared, context)));
        if (declared.exportToken)
            session.keepToken(login);
        return new VaultReader(login, session, declared.exportToken);
    },
    grant: (held, site) => (0,grant.mergeGrants)(held.filter((store) => store.exportsToken).map((store) => exported(store, site))),
};
const vaultStore = { parse: vaultTarget, open: (context) => context.held(vault) };
function loginEntry(declared, context) {
    const { url, method, role, token, oidcToken } = declared;
    const entry = { kind: 'vault', name: url, claim: false };
    if (borrows(declared, context.identityMode))
        return { ...entry, detail: 'your own token', lifetime: 'not revoked' };
    if (token)
        return { ...entry, detail: `the token in ${token.text}`, lifetime: 'not revoked' };
    return {
        ...entry,
        detail: `${method} login${role ? ` as role ${String(role)}` : ''}`,
        lifetime: 'revoked at clean-up',
        needsJobOidc: method === 'jwt' && !oidcToken,
    };
}
function exportEntry({ namespace, caCert }) {
    const optional = [namespace && 'VAULT_NAMESPACE', caCert && 'VAULT_CACERT'];
    return {
        kind: 'secret',
        name: 'VAULT_TOKEN',
        detail: 'the Vault token',
        claim: 'variable VAULT_TOKEN',
        variables: ['VAULT_ADDR', 'VAULT_TOKEN', ...optional.flatMap((name) => name ?? [])],
    };
}
function exported({ login: { api, token } }, { root }) {
    const { url, namespace, ca } = api.connection;
    const caFile = (0,external_node_path_.join)(root, 'vault-ca.pem');
    return {
        userVariables: {
            VAULT_ADDR: url,
            VAULT_TOKEN: token,
            ...(namespace && { VAULT_NAMESPACE: namespace }),
            ...(ca && { VAULT_CACERT: caFile }),
        },
        files: ca ? { [caFile]: { content: ca } } : {},
    };
}


/***/ }),

/***/ "src/sources/vault/sign.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   signSshKey: () => (/* binding */ signSshKey),
/* harmony export */   sshSigner: () => (/* binding */ sshSigner)
/* harmony export */ });
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/declaration/collections.ts");
/* harmony import */ var _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/declaration/reference-field.ts");
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/declaration/scalars.ts");
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/sources/vault/api.ts");
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/sources/vault/index.ts");





const endpoint = _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_1__.referenceOrItem.map((given, at) => {
    const from = given;
    if ((0,_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_1__.isWholeItem)(given) && given.scheme === 'vault:' && /\/sign\/[^/]+$/.test(from.path))
        return from;
    throw at.fault('must be vault:MOUNT/sign/ROLE, such as vault:ssh/sign/ci.');
});
const ttl = _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_2__.duration.map((ms, at) => {
    if (ms < 1000)
        throw at.fault('must be at least 1s.');
    return ms;
});
const sshSigner = (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_0__.shortOrLong)(endpoint.map((from) => ({ from })), (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_0__.mapping)({
    from: endpoint.about('The signing path, as `vault:MOUNT/sign/ROLE`.'),
    principals: (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_0__.list)(_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_2__.text).about("The users to log in as. By default, the role's `default_user`.").optional(),
    ttl: ttl.about("How long the certificate is valid. By default, the role's `ttl`.").optional(),
}));
async function signSshKey(signer, publicKey, context) {
    const { path, query } = signer.from;
    const { login } = await context.held(_index_js__WEBPACK_IMPORTED_MODULE_4__.vault);
    const body = {
        ...Object.fromEntries(new URLSearchParams(query)),
        public_key: publicKey,
        cert_type: 'user',
        ...(signer.principals && { valid_principals: signer.principals.join(',').replace(/ *, */g, ',') }),
        ...(signer.ttl && { ttl: `${Math.round(signer.ttl / 1000)}s` }),
    };
    const response = await login.api.call('POST', path, { body, creates: true });
    if (response.ok)
        return response.text('data', 'signed_key').trim();
    const advice = response.status === 403
        ? 'The token\'s policy must allow "update" on that path.'
        : 'Check "principals" and "ttl" against what the role allows.';
    throw (0,_api_js__WEBPACK_IMPORTED_MODULE_3__.refusal)(response, `to sign the key at ${path}`, advice);
}


/***/ })

};
;