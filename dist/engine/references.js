"use strict";
exports.id = "references";
exports.ids = ["references"];
exports.modules = {

/***/ "src/references/needs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   circularReference: () => (/* binding */ circularReference),
/* harmony export */   identityFor: () => (/* binding */ identityFor),
/* harmony export */   missingKeys: () => (/* binding */ missingKeys),
/* harmony export */   undeclaredIdentities: () => (/* binding */ undeclaredIdentities)
/* harmony export */ });
const IDENTITY = /^(.+)\[(.+)]$/;
function undeclaredIdentities(references, entries, unread) {
    const faults = new Map();
    for (const { needs, label, text } of [...readsOf(references), ...loginsOf(entries)]) {
        const [, cloud] = IDENTITY.exec(needs) ?? [];
        if (!cloud || unread.includes(cloud) || faults.has(needs) || identityFor(needs, entries))
            continue;
        const names = entries.filter(({ kind }) => kind === cloud).map(({ name }) => name);
        const fault = names.length > 0
            ? `${needs}, which is not declared. The names under "${cloud}" are: ${names.join(', ')}.`
            : `an identity. Add one under "${cloud}" in this step or, in job mode, an earlier one.`;
        faults.set(needs, `${label}: ${text} needs ${fault}`);
    }
    return [...faults.values()];
}
function circularReference(references, entries, earlier = []) {
    const reads = [...readsOf(references), ...loginsOf(entries)].flatMap((one) => {
        const found = identityFor(one.needs, [...earlier, ...entries]);
        if (found && earlier.includes(found))
            return [];
        return found ? { ...one, needs: `${found.kind}[${found.name}]` } : one;
    });
    const chains = entries.flatMap(({ kind, name, via }) => via ? { holder: `${kind}[${name}]`, needs: `${kind}[${via}]` } : []);
    const needed = new Set([...reads, ...chains].map(({ needs }) => needs));
    const edges = [...reads, ...chains].filter(({ holder }) => needed.has(holder));
    const circular = reads.find(({ holder, needs }) => {
        const awaited = new Set([needs]);
        for (const entry of awaited)
            for (const edge of edges)
                if (edge.holder === entry)
                    awaited.add(edge.needs);
        return awaited.has(holder);
    });
    if (!circular)
        return [];
    return [
        `${circular.label}: ${circular.text} is inside the store that it should open. Use env: or file: here.`,
    ];
}
function missingKeys(references, entries) {
    const faults = new Map();
    for (const { needs, needsKey, label, text } of [...readsOf(references), ...loginsOf(entries)]) {
        const found = identityFor(needs, entries);
        if (!needsKey || found?.lacksKey !== needsKey || faults.has(found))
            continue;
        faults.set(found, `${label}: ${text} needs a "${needsKey}", and ${found.kind}[${found.name}] has none. Add it there.`);
    }
    return [...faults.values()];
}
function loginsOf(entries) {
    return entries.flatMap(({ kind, name, needs, needsKey }) => {
        const holder = `${kind}[${name}]`;
        return needs ? { holder, needs, needsKey, label: holder, text: 'the login' } : [];
    });
}
function readsOf(references) {
    return references.flatMap((one) => (one.kind === 'store' && one.needs ? { ...one, needs: one.needs } : []));
}
function identityFor(needs, entries) {
    const [, cloud, wanted] = IDENTITY.exec(needs) ?? [];
    const all = entries.filter(({ kind }) => kind === cloud);
    return wanted === 'default' ? all[0] : all.findLast(({ name }) => name === wanted);
}


/***/ }),

/***/ "src/references/read.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LARGEST_SECRET: () => (/* binding */ LARGEST_SECRET),
/* harmony export */   ifPresent: () => (/* binding */ ifPresent),
/* harmony export */   readItem: () => (/* binding */ readItem),
/* harmony export */   readReference: () => (/* binding */ readReference),
/* harmony export */   whyUnset: () => (/* binding */ whyUnset)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _contracts_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/contracts/store.ts");
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/os/files.ts");





const LARGEST_SECRET = 2 ** 20;
async function readReference(reference, context) {
    if (reference.kind !== 'store')
        return readLocal(reference, context);
    return checked(reference, await (await context.store(reference)).read(reference));
}
async function readItem(reference, context) {
    const fields = await (await context.store(reference)).readItem(reference);
    if (fields.length === 0)
        throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_3__.Missing(`${reference.text} has no field with a value.`);
    return fields;
}
async function ifPresent(reference, context, reading) {
    try {
        return await reading;
    }
    catch (error) {
        if (!isForgiven(reference, error))
            throw error;
        context.report('info', `${reference.label}: ${reference.text} has no value. It is optional, and stays unset.`);
        return undefined;
    }
}
function isForgiven({ optional }, error) {
    return optional === true && error instanceof _contracts_store_js__WEBPACK_IMPORTED_MODULE_3__.Missing;
}
function whyUnset(reference, caller) {
    try {
        if (reference.kind === 'store') {
            if (reference.whyAbsent)
                throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_3__.Missing(reference.whyAbsent);
            return undefined;
        }
        if (reference.kind !== 'file' || !isPipe(pathOf(reference.path, caller)))
            readLocal(reference, caller);
        return undefined;
    }
    catch (error) {
        return isForgiven(reference, error) ? undefined : `${reference.label}: ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__.messageOf)(error)}`;
    }
}
function readLocal(reference, caller) {
    if (reference.kind === 'file')
        return checked(reference, readFile(pathOf(reference.path, caller)));
    const value = reference.kind === 'shortcut' ? reference.value : caller.env[reference.name];
    if (!value?.trim()) {
        const remedy = "Set it in the step's env; a misspelt secret, or one withheld from a fork, is empty.\n" +
            '  So is a variable that an earlier use in job mode has read or withheld, unless its "pass-env" names it.';
        throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_3__.Missing(`${reference.text} is ${value === undefined ? 'not set' : 'empty'}. ${remedy}`);
    }
    return checked(reference, Buffer.from(value));
}
function readFile(path) {
    try {
        return (0,_os_files_js__WEBPACK_IMPORTED_MODULE_4__.readUserFile)(path, LARGEST_SECRET);
    }
    catch (error) {
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__.faultOf)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path)) === 'ENOENT' ? new _contracts_store_js__WEBPACK_IMPORTED_MODULE_3__.Missing((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__.messageOf)(error)) : error;
    }
}
function checked({ text }, value) {
    if (value.length === 0)
        throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_3__.Missing(`${text} is empty.`);
    if (value.length > LARGEST_SECRET)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_2__.Failure(`${text} is larger than the limit of 1 MiB.`);
    return value;
}
function pathOf(path, { env, cwd }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path.replace(/^~(?=\/)/, () => (0,_os_files_js__WEBPACK_IMPORTED_MODULE_4__.realHome)(env) ?? '~'));
}
function isPipe(path) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        return stats.isFIFO() || stats.isSocket() || stats.isCharacterDevice();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ "src/references/tokens.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   currentToken: () => (/* binding */ currentToken),
/* harmony export */   tokenStore: () => (/* binding */ tokenStore)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _contracts_git_routes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/contracts/git-routes.ts");
/* harmony import */ var _contracts_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/contracts/store.ts");
/* harmony import */ var _declaration_token_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/declaration/token-name.ts");
/* harmony import */ var _formats_registry_host_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/registry-host.ts");





const KINDS = {
    git: {
        lender(entries, { argument }) {
            const routes = entries.flatMap((entry) => (entry.route ? { ...entry.route, entry } : []));
            return (0,_contracts_git_routes_js__WEBPACK_IMPORTED_MODULE_1__.requireTokenRoute)(routes, (0,_contracts_git_routes_js__WEBPACK_IMPORTED_MODULE_1__.requireAddress)(argument)).entry;
        },
        fetch: async ({ name }, _, context) => (await context.borrow('git', name)).token(),
    },
    registry: {
        lender(entries, { argument }) {
            const host = (0,_formats_registry_host_js__WEBPACK_IMPORTED_MODULE_4__.hostOf)(argument) ?? '';
            const all = entries.filter(({ kind }) => kind === 'registries');
            const entry = all.find(({ name }) => name === host) ?? all.find(({ name }) => name === _formats_registry_host_js__WEBPACK_IMPORTED_MODULE_4__.OWN_ECR && _formats_registry_host_js__WEBPACK_IMPORTED_MODULE_4__.ECR.test(host));
            if (entry)
                return entry;
            const others = all.map(({ name }) => name).join(', ');
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`That registry is not declared. Add it under "registries"${others && `, which has: ${others}`}.`);
        },
        async fetch({ name }, argument, context) {
            const lent = await context.borrowAll('registries', name);
            const all = lent.filter((one) => one !== undefined);
            if (all.length === 0)
                throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_2__.Missing(`registries[${name}] has no login: its optional password has no value.`);
            const registry = all.find(({ host }) => [name, host].includes((0,_formats_registry_host_js__WEBPACK_IMPORTED_MODULE_4__.hostOf)(argument) ?? ''));
            if (registry)
                return (await registry.login()).password;
            const hosts = [...new Set(all.map(({ host }) => host))].join(' and ');
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`That registry is not declared: "${name}" is ${hosts}. Add it under "registries".`);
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
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(another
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
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`The audience "${argument}" is not declared. Add it under "id-tokens"${others && `, which has: ${others}`}.`);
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
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${cloud}[${identity}] is not declared. ${names ? `The names are: ${names}.` : `Add it under "${cloud}".`}`);
}
async function unusedOidcToken(audience, context) {
    if (context.identityMode === 'local')
        throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_2__.Missing('Only a job has OIDC tokens, and "identity" is local. Run it in CI, or make the value optional.');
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
        const name = (0,_declaration_token_name_js__WEBPACK_IMPORTED_MODULE_3__.tokenName)(kind.trim(), rest.join('/'), /@(.+):/.exec(prefix)?.[1]);
        if (name)
            return { ...name, isValue: true, needsJobOidc: name.of === 'oidc' };
        throw at.fault(`"token:" must be followed by one of: ${(0,_declaration_token_name_js__WEBPACK_IMPORTED_MODULE_3__.tokenForms)('/')}. "token@NAME:" is for gcp and azure.`);
    },
    link(reference, entries) {
        if (reference.of === 'oidc')
            return;
        try {
            const { kind, name, revokesTokens } = KINDS[reference.of].lender(entries, reference);
            reference.needs = `${kind}[${name}]`;
            reference.willBeRevoked = revokesTokens;
        }
        catch (error) {
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${reference.label}: ${reference.text} names no declared token. ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.messageOf)(error)}`);
        }
    },
    open: (context) => Promise.resolve({
        async read(reference) {
            const token = reference.of === 'oidc'
                ? unusedOidcToken(reference.argument, context)
                : currentToken(reference, context);
            return (await token).revealBytes();
        },
        readItem: ({ text }) => Promise.reject(new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${text} is one value, with no fields to import.`)),
    }),
};


/***/ })

};
;