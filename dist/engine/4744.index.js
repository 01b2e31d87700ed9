export const id = 4744;
export const ids = [4744,8561,942];
export const modules = {

/***/ 9974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   Hf: () => (/* binding */ SSH_PORT),
/* harmony export */   Kv: () => (/* binding */ tokenRouteFor),
/* harmony export */   Yh: () => (/* binding */ keyRouteFor),
/* harmony export */   c3: () => (/* binding */ requireAddress),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   vr: () => (/* binding */ refuseWiderCredential),
/* harmony export */   yv: () => (/* binding */ requireTokenRoute),
/* harmony export */   zo: () => (/* binding */ routeUrl)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(877);


const SSH_PORT = 22;
function targetOf(address, over) {
    const { host, path, scheme } = address;
    const isSshAddress = (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .isSsh */ .BC)(address) || (scheme === undefined && over === 'ssh');
    const sshUser = (isSshAddress && address.user) || 'git';
    const sshPort = (isSshAddress && address.port) || SSH_PORT;
    const port = sshPort === SSH_PORT ? '' : `:${sshPort}`;
    const isSshUrl = port !== '' || scheme === 'ssh';
    const [plain, escaped] = [path.join('/'), (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .escapePath */ .ft)(path.join('/'))];
    const isEscapedOverSsh = isSshUrl || (isSshAddress && address.isEscaped);
    return {
        spelled: { http: escaped, ssh: isEscapedOverSsh ? escaped : plain },
        ...{ host, path, sshUser, sshPort },
        mayBeRepository: path.length > 1 || address.endsInGit,
        origin: (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(isSshAddress ? { ...address, scheme: 'ssh' } : address),
        sshBase: isSshUrl ? `ssh://${sshUser}@${host}${port}/` : `${sshUser}@${host}:`,
    };
}
function routeUrl(reach, over) {
    return (over === 'http' ? `${reach.origin}/` : reach.sshBase) + reach.spelled[over];
}
function tokenRouteFor(routes, address) {
    const isThere = (route) => route.over === 'http' &&
        ((0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .isSsh */ .BC)(address) ? route.host === address.host : route.origin === (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(address));
    return longest(routes.filter(isThere), address.path);
}
function requireAddress(url) {
    const address = (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddress */ .or)(url);
    if (!address)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('That is not the address of a git host, owner or repository.');
    return address;
}
function requireTokenRoute(routes, address) {
    const route = tokenRouteFor(routes, address);
    if (route)
        return route;
    const nearby = routes.filter(({ host }) => host === address.host).map((one) => routeUrl(one, one.over));
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR([
        `No token is declared for ${[(0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(address), ...address.path.map(_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .escapePath */ .ft)].join('/')}.`,
        ...(nearby.length > 0 ? [`Routes on this host: ${nearby.slice(0, 10).join(', ')}`] : []),
        'Add a "token" or "github-app" route for it under "git".',
    ].join('\n  '));
}
function keyRouteFor(routes, { host, port = SSH_PORT, path }) {
    return longest(routes.filter((route) => route.over === 'ssh').filter((one) => one.host === host && one.sshPort === port), path);
}
function refuseWiderCredential(routes, address, chosen) {
    const { host, user, port = SSH_PORT, path } = address;
    const isRewritten = (route) => (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .isSsh */ .BC)(address)
        ? route.over === 'http' && route.host === host && route.sshUser === user && route.sshPort === port
        : route.over === 'ssh' && route.origin === (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(address);
    const own = longest(routes.filter(isRewritten), path);
    if (!own || own.path.length <= (chosen?.path.length ?? 0))
        return;
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${[host, ...path].join('/')} belongs to ${own.label}, but git cannot move this spelling of it to that route's transport.\n` +
        `  Start the address with ${routeUrl(own, own.over)}, or write the route's "url" in the address's letter case.`);
}
function longest(routes, path) {
    return routes.filter((route) => covers(route, path)).sort((a, b) => b.path.length - a.path.length)[0];
}
function covers(route, path) {
    return route.path.every((segment, index) => comparable(segment) === comparable(path[index] ?? ''));
}
function comparable(segment) {
    return (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutGit */ .nz)(segment).toLowerCase();
}


/***/ }),

/***/ 1565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ Missing),
/* harmony export */   x: () => (/* binding */ noSuchField)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);

class Missing extends _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
}
const MOST_NAMES_SHOWN = 30;
function noSuchField(item, field, names) {
    const more = names.length > MOST_NAMES_SHOWN ? ', ...' : '';
    return new Missing(`${item} has no field "${field}". It has: ${names.slice(0, MOST_NAMES_SHOWN).join(', ') || 'none'}${more}.`);
}


/***/ }),

/***/ 9929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   py: () => (/* binding */ tokenForms),
/* harmony export */   vb: () => (/* binding */ tokenName)
/* harmony export */ });
/* unused harmony export TOKEN_KINDS */
const TOKEN_KINDS = {
    git: 'URL',
    registry: 'HOST',
    gcp: '',
    'gcp-id': 'AUDIENCE',
    azure: 'SCOPE',
    oidc: 'AUDIENCE',
};
function tokenName(kind, argument, identity) {
    const of = kind.toLowerCase();
    if (!Object.hasOwn(TOKEN_KINDS, of) || !TOKEN_KINDS[of] !== !argument.trim())
        return undefined;
    if (identity !== undefined && !['gcp', 'gcp-id', 'azure'].includes(of))
        return undefined;
    return { of, argument: argument.trim(), identity };
}
function tokenForms(separator) {
    return Object.entries(TOKEN_KINDS)
        .map((words) => words.filter(Boolean).join(separator))
        .join(', ');
}


/***/ }),

/***/ 877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ isSsh),
/* harmony export */   Rr: () => (/* binding */ parsePath),
/* harmony export */   ft: () => (/* binding */ escapePath),
/* harmony export */   nz: () => (/* binding */ withoutGit),
/* harmony export */   or: () => (/* binding */ parseAddress),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);

const AUTHORITY = String.raw `(?:(?<user>[^/]*)@)?(?<host>\[[\da-f:.]+\]|\w[\w.-]*)`;
const SPELLINGS = [
    String.raw `(?<scheme>https?|ssh)://${AUTHORITY}(?::(?<port>\d*))?(?<path>/.*)?`,
    String.raw `(?![^/]*@)${AUTHORITY}(?::(?<port>\d+))?(?<path>/.*)?`,
    String.raw `${AUTHORITY}(?<scp>:|$)(?!//)(?<path>.*)`,
].map((source) => new RegExp(`^${source}$`, 'i'));
function parseAddress(text) {
    const plain = text.replace(/^git(::|\+)/i, '').replace(/^ssh\+git:/i, 'ssh:');
    const found = SPELLINGS.map((spelling) => spelling.exec(plain)?.groups).find(Boolean);
    const port = found?.port ? Number(found.port) : undefined;
    if (!found?.host || port === 0 || (port ?? 0) > 65_535)
        return undefined;
    const { user, host, path = '', scp, scheme } = found;
    return {
        scheme: scp === undefined ? scheme?.toLowerCase() : 'scp',
        user,
        host: host.toLowerCase(),
        port,
        ...parsePath(path),
    };
}
function parsePath(text) {
    const decoded = (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(text);
    const isEscaped = decoded !== text;
    const path = [];
    for (const segment of decoded.split('/')) {
        if (segment === '..')
            path.pop();
        else if (segment !== '' && segment !== '.')
            path.push(segment);
    }
    const last = path.pop();
    if (last === undefined)
        return { path, isEscaped, endsInGit: false };
    return { path: [...path, withoutGit(last)], isEscaped, endsInGit: withoutGit(last) !== last };
}
function escapePath(path) {
    return encodeURI(path).replace(/[?#]/g, encodeURIComponent);
}
function withoutGit(segment) {
    return segment.replace(/(?<=.)\.git$/i, '');
}
function isSsh({ scheme }) {
    return scheme === 'ssh' || scheme === 'scp';
}
function originOf(address) {
    const scheme = address.scheme === 'http' ? 'http' : 'https';
    const isUsual = isSsh(address) || (address.port ?? 0) === (scheme === 'http' ? 80 : 443);
    return `${scheme}://${address.host}${isUsual || !address.port ? '' : `:${address.port}`}`;
}


/***/ }),

/***/ 9540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gz: () => (/* binding */ OWN_ECR),
/* harmony export */   Tj: () => (/* binding */ ECR),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   Wr: () => (/* binding */ writtenHost),
/* harmony export */   Xb: () => (/* binding */ DOCKER_HUB),
/* harmony export */   hH: () => (/* binding */ cloudOf),
/* harmony export */   nK: () => (/* binding */ configKeys),
/* harmony export */   w4: () => (/* binding */ hostOf),
/* harmony export */   xB: () => (/* binding */ ECR_PUBLIC)
/* harmony export */ });
const DOCKER_HUB = 'docker.io';
const OWN_ECR = 'ecr';
const ECR = /^\d{12}\.dkr[.-]ecr(?<fips>-fips)?\.(?<region>[a-z\d-]+)\.(amazonaws\.(com|com\.cn|eu)|on\.aws)$/;
const ECR_PUBLIC = /^(public\.ecr\.aws|ecr-public\.aws\.com)$/;
const CLOUD_HOSTS = [
    ['aws', ECR],
    ['aws', ECR_PUBLIC],
    ['gcp', /^(([a-z\d-]+\.)?gcr\.io|[a-z\d.-]+\.pkg\.dev)$/],
    ['azure', /^[a-z\d.-]+\.azurecr\.(io|cn|us)$/],
];
const HUB_HOSTS = [DOCKER_HUB, 'index.docker.io', 'registry-1.docker.io', 'registry.hub.docker.com'];
const HUB_KEY = 'https://index.docker.io/v1/';
const ADDRESS = /^(?:(?:https?|oci|docker):\/\/)?((?:[a-z\d][a-z\d.-]*|\[[\da-f:]+\])(?::\d{1,5})?)(?:\/\S*)?$/i;
function writtenHost(address) {
    return ADDRESS.exec(address.trim())?.[1];
}
function hostOf(address) {
    const host = writtenHost(address)?.toLowerCase().replace(/:443$/, '');
    return host && HUB_HOSTS.includes(host) ? DOCKER_HUB : host;
}
function configKeys(host) {
    return host === DOCKER_HUB ? [HUB_KEY, ...HUB_HOSTS] : [host];
}
function cloudOf(host) {
    return host === OWN_ECR ? 'aws' : CLOUD_HOSTS.find(([, pattern]) => pattern.test(host))?.[0];
}
function isLoopback(host) {
    return /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(host);
}


/***/ }),

/***/ 942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   currentToken: () => (/* binding */ currentToken),
/* harmony export */   tokenStore: () => (/* binding */ tokenStore)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _contracts_git_routes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9974);
/* harmony import */ var _contracts_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1565);
/* harmony import */ var _declaration_token_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9929);
/* harmony import */ var _formats_registry_host_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9540);





const KINDS = {
    git: {
        lender(entries, { argument }) {
            const routes = entries.flatMap((entry) => (entry.route ? { ...entry.route, entry } : []));
            return (0,_contracts_git_routes_js__WEBPACK_IMPORTED_MODULE_1__/* .requireTokenRoute */ .yv)(routes, (0,_contracts_git_routes_js__WEBPACK_IMPORTED_MODULE_1__/* .requireAddress */ .c3)(argument)).entry;
        },
        fetch: async ({ name }, _, context) => (await context.borrow('git', name)).token(),
    },
    registry: {
        lender(entries, { argument }) {
            const host = (0,_formats_registry_host_js__WEBPACK_IMPORTED_MODULE_4__/* .hostOf */ .w4)(argument) ?? '';
            const all = entries.filter(({ kind }) => kind === 'registries');
            const entry = all.find(({ name }) => name === host) ?? all.find(({ name }) => name === _formats_registry_host_js__WEBPACK_IMPORTED_MODULE_4__/* .OWN_ECR */ .Gz && _formats_registry_host_js__WEBPACK_IMPORTED_MODULE_4__/* .ECR */ .Tj.test(host));
            if (entry)
                return entry;
            const others = all.map(({ name }) => name).join(', ');
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`That registry is not declared. Add it under "registries"${others && `, which has: ${others}`}.`);
        },
        async fetch({ name }, argument, context) {
            const registry = await context.borrow('registries', name);
            if (!registry)
                throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_2__/* .Missing */ .J(`registries[${name}] has no login: its optional password has no value.`);
            if ([name, registry.host].includes((0,_formats_registry_host_js__WEBPACK_IMPORTED_MODULE_4__/* .hostOf */ .w4)(argument) ?? ''))
                return (await registry.login()).password;
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`That registry is not declared: "${name}" is ${registry.host}. Add it under "registries".`);
        },
    },
    gcp: {
        lender: (entries, { identity }) => cloudEntry(entries, 'gcp', identity),
        fetch: async ({ name }, _, context) => (await (await context.identity('gcp', name)).token('')).value,
    },
    'gcp-id': {
        lender(entries, { argument, identity }) {
            const candidates = identity ? [cloudEntry(entries, 'gcp', identity)] : entries;
            const [entry, another] = candidates.filter(({ audiences }) => audiences?.includes(argument));
            if (entry && !another)
                return entry;
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(another
                ? `Several gcp entries list ${argument}. Choose one, as with "@${another.name}".`
                : `${identity ? `gcp[${identity}]` : 'A gcp entry'} must list ${argument} under "id-token-audiences".`);
        },
        fetch: async ({ name }, audience, context) => (await (await context.identity('gcp', name)).idToken(audience)).value,
    },
    azure: {
        lender: (entries, { identity }) => cloudEntry(entries, 'azure', identity),
        fetch: async ({ name }, scope, context) => (await (await context.identity('azure', name)).token(scope)).value,
    },
    oidc: {
        lender(entries, { argument }) {
            const listed = entries.filter(({ kind }) => kind === 'id-token');
            const entry = listed.find(({ name }) => name === argument);
            if (entry)
                return entry;
            const others = listed.map(({ name }) => name).join(', ');
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The audience "${argument}" is not declared. Add it under "id-tokens"${others && `, which has: ${others}`}.`);
        },
        fetch: (_, audience, context) => unusedOidcToken(audience, context),
    },
};
function cloudEntry(entries, cloud, identity = 'default') {
    const all = entries.filter(({ kind }) => kind === cloud);
    const entry = all.find(({ name }) => identity === 'default' || name === identity);
    if (entry)
        return entry;
    const names = all.map(({ name }) => name).join(', ');
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${cloud}[${identity}] is not declared. ${names ? `The names are: ${names}.` : `Add it under "${cloud}".`}`);
}
async function unusedOidcToken(audience, context) {
    if (context.identityMode === 'local')
        throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_2__/* .Missing */ .J('Only a job has OIDC tokens, and "identity" is local. Run it in CI, or make the value optional.');
    const mint = async () => ({
        value: (await context.oidcToken(audience, undefined, true)).jwt,
        expiresAt: Infinity,
    });
    return (await context.lease(`id-tokens[${audience}]`, mint).get()).value;
}
async function currentToken(name, context) {
    const kind = KINDS[name.of];
    return kind.fetch(kind.lender(context.entries(), name), name.argument, context);
}
const tokenStore = {
    parse(target, at, prefix) {
        const [kind = '', ...rest] = target.split('/');
        const name = (0,_declaration_token_name_js__WEBPACK_IMPORTED_MODULE_3__/* .tokenName */ .vb)(kind.trim(), rest.join('/'), /@(.+):/.exec(prefix)?.[1]);
        if (name)
            return { ...name, isValue: true, needsJobOidc: name.of === 'oidc' };
        throw at.fault(`"token:" must be followed by one of: ${(0,_declaration_token_name_js__WEBPACK_IMPORTED_MODULE_3__/* .tokenForms */ .py)('/')}. "token@NAME:" is for gcp and azure.`);
    },
    link(reference, entries) {
        if (reference.of === 'oidc')
            return;
        try {
            const { kind, name } = KINDS[reference.of].lender(entries, reference);
            reference.needs = `${kind}[${name}]`;
        }
        catch (error) {
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${reference.label}: ${reference.text} names no declared token. ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
        }
    },
    open: (context) => Promise.resolve({
        async read(reference) {
            const token = reference.of === 'oidc'
                ? unusedOidcToken(reference.argument, context)
                : currentToken(reference, context);
            return (await token).revealBytes();
        },
        readItem: ({ text }) => Promise.reject(new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${text} is one value, with no fields to import.`)),
        isRevokedAtEnd: (reference) => Promise.resolve(reference.of === 'git' && KINDS.git.lender(context.entries(), reference).revokesTokens === true),
    }),
};


/***/ }),

/***/ 2363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   idTokens: () => (/* binding */ idTokens)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3069);
/* harmony import */ var _references_tokens_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(942);
/* harmony import */ var _shared_identities_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6010);




const requestVariables = (url) => ({
    ACTIONS_ID_TOKEN_REQUEST_URL: `${url}?api-version=2.0`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: _shared_identities_js__WEBPACK_IMPORTED_MODULE_3__/* .PLACEHOLDER */ .Kx,
});
const idTokens = {
    servesHttp: true,
    field: _declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .wordList */ .d8.about('The OIDC audiences that the command may ask for.'),
    outline: (audiences, { identityMode }) => [...new Set(audiences)].map((name) => ({
        kind: 'id-token',
        name,
        claim: false,
        needsJobOidc: true,
        ...(identityMode === 'local'
            ? { detail: 'none, as the identity is local' }
            : {
                detail: "the job's OIDC token",
                lifetime: 'new at each request',
                variables: Object.keys(requestVariables('')),
            }),
    })),
    async acquire([first], context) {
        if (context.passEnv.some((name) => /^ACTIONS_ID_TOKEN_/i.test(name)))
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('id-tokens: "pass-env" names the job\'s own ACTIONS_ID_TOKEN_*, which serve any audience. Remove one of the two.');
        if (context.identityMode === 'oidc')
            await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .labelled */ .wW)('id-tokens', context.oidcToken(first));
        return context;
    },
    grant(contexts, site) {
        const context = contexts.find(({ identityMode }) => identityMode === 'oidc');
        if (!context)
            return {};
        const route = async ({ query }) => {
            const argument = query.get('audience');
            if (!argument)
                throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('The request names no audience. Ask for one that "id-tokens" lists.');
            return { value: (await (0,_references_tokens_js__WEBPACK_IMPORTED_MODULE_2__.currentToken)({ of: 'oidc', argument }, context)).reveal() };
        };
        return {
            commandVariables: requestVariables(site.url('id-token')),
            httpRoutes: { 'id-token': (request) => route(request).catch(announced(context)) },
        };
    },
};
const announced = (context) => (error) => {
    context.report('info', `The command was refused an OIDC token. ${error.message}`);
    throw error;
};


/***/ }),

/***/ 6010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ib: () => (/* binding */ DEFAULT_NAME),
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   Li: () => (/* binding */ secondsLeft),
/* harmony export */   MS: () => (/* binding */ defaultAmong),
/* harmony export */   R4: () => (/* binding */ logInAll),
/* harmony export */   W: () => (/* binding */ identityName),
/* harmony export */   eE: () => (/* binding */ sameValue),
/* harmony export */   k4: () => (/* binding */ keysGiven),
/* harmony export */   tT: () => (/* binding */ identities)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3069);
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4201);



const DEFAULT_NAME = 'default';
const PLACEHOLDER = 'held-by-the-broker';
const identityName = _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_2__/* .entryName */ .MB
    .map((name) => (name.toLowerCase() === DEFAULT_NAME ? DEFAULT_NAME : name))
    .default(DEFAULT_NAME);
function identities(entry) {
    return (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)((0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .holding */ .G)(entry, ({ name }) => name)).map((entries, at) => {
        if (entries.length === 0)
            throw at.fault('is empty. Give it an entry or remove it.');
        return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .mapAll */ .gJ)(entries, (one, index) => {
            if (index === 0 || one.name !== DEFAULT_NAME)
                return one;
            throw at.named(one.label).fault('needs a "name" of its own: only the first entry is the default.');
        });
    });
}
function logInAll(cloud, entries, context) {
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .settleAll */ .j3)(entries.map(async ({ name }) => {
        const identity = await context.borrow(cloud, name);
        await identity.logIn();
        return identity;
    }));
}
function defaultAmong(all) {
    return all[0];
}
function sameValue(names, value) {
    return Object.fromEntries(value === undefined ? [] : names.map((name) => [name, value]));
}
function secondsLeft({ expiresAt }) {
    return Math.max(1, Math.floor((expiresAt - Date.now()) / 1000));
}
function keysGiven(values) {
    return Object.keys(values).filter((key) => values[key] !== undefined);
}


/***/ })

};
