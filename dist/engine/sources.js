"use strict";
exports.id = "sources";
exports.ids = ["sources"];
exports.modules = {

/***/ "src/sources/event-inputs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eventInputs: () => (/* binding */ eventInputs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _contracts_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/contracts/store.ts");
/* harmony import */ var _formats_json_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/json-fields.ts");




const eventInputs = {
    parse(name, at) {
        if (!/^\w[\w.-]*$/.test(name))
            throw at.fault('"input:" must be followed by an input\'s name.');
        return { field: name, ...look(name, at.context.env) };
    },
    open: () => Promise.resolve({
        read: ({ value, whyAbsent }) => value ? Promise.resolve(value) : Promise.reject(new _contracts_store_js__WEBPACK_IMPORTED_MODULE_2__/* .Missing */ .J(whyAbsent)),
        readItem: () => Promise.resolve([]),
    }),
};
function look(name, { GITHUB_EVENT_PATH: path = '', GITHUB_EVENT_NAME: event }) {
    const absent = (why) => ({ whyAbsent: `input:${name} ${why}` });
    const json = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .orUndefined */ .y0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8'));
    if (json === undefined)
        return absent('needs the event of a run, and GITHUB_EVENT_PATH names no readable file.');
    const inputs = (0,_formats_json_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(json, 'inputs') ?? (0,_formats_json_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(json, 'client_payload') ?? {};
    const names = Object.keys(inputs);
    if (names.length === 0)
        return absent(`is not set: this ${event ?? "run's"} event has no inputs. Dispatch the run with it, or make it "optional".`);
    const found = (0,_formats_json_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .findField */ .UI)(inputs, name) ??
        (0,_formats_json_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .findField */ .UI)(inputs, names.find((one) => one.toLowerCase() === name.toLowerCase()) ?? name);
    if (found === undefined)
        return absent(`is not set. The event has: ${names.join(', ')}.`);
    const value = (0,_formats_json_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOf */ .$$)(found);
    return value.toString().trim() ? { value } : absent('is empty. Give it a value, or make it "optional".');
}


/***/ }),

/***/ "src/sources/files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   files: () => (/* binding */ files)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _contracts_grant_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/contracts/grant.ts");
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/declaration/collections.ts");
/* harmony import */ var _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/declaration/reference-field.ts");
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/declaration/scalars.ts");
/* harmony import */ var _shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/sources/shared/named-values.ts");







const fileName = (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__/* .matching */ .wC)(/^(?!\.\.?$)[\w.+@ -]{1,128}$/, 'a file name with no folder, such as key.json');
const pathInHome = _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq.map((written, at) => {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.normalize)(written.replace(/^(~|\$HOME|\$\{HOME\})\/+/, ''));
    if (!/^([/~]|\.\.?(\/|$))|[$\\]|\/$/.test(path))
        return path;
    throw at.fault("must be a file's path inside the private HOME, such as .npmrc, with no variable.");
});
const file = (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__/* .namedValue */ .vW)(_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_4__/* .reference */ .ir, {
    name: fileName.about("For `files`: the file's name, for a tool that goes by its extension.").optional(),
    path: pathInHome.about('For `files`: its place in the private HOME, such as `.npmrc`.').optional(),
}).map((given, at) => {
    if (given.name && given.path)
        throw at.fault('has both "name" and "path". Keep one.');
    return given;
});
const files = {
    field: (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .dictionary */ .zz)(_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__/* .variableName */ .cG, file).about('Secret files. Each variable holds a path.'),
    outline: (declared) => declared.flatMap(([variable, value]) => [
        (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__/* .outlineValue */ .KB)('file', variable, value),
        ...(value.path ? [{ kind: 'file', name: `~/${value.path}`, detail: `the path of ${variable}` }] : []),
    ]),
    acquire(declared, context) {
        const fetching = declared.map(async ([variable, value]) => {
            (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__/* .claimVariable */ .r0)(variable, `files.${variable}`, context);
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(context.site.home, value.path ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)('.secrets', variable, value.name ?? variable));
            const content = await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .labelled */ .wW)(`files.${variable}`, (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__/* .fetchValue */ .I1)(value, context));
            const chosenPaths = value.path ? { [path]: `files.${variable}` } : undefined;
            return content
                ? { userVariables: { [variable]: path }, files: { [path]: { content } }, chosenPaths }
                : {};
        });
        return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .settleAll */ .j3)(fetching);
    },
    grant: (held) => (0,_contracts_grant_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeGrants */ .G)(held.flat()),
};


/***/ }),

/***/ "src/sources/id-tokens.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   idTokens: () => (/* binding */ idTokens)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/declaration/collections.ts");
/* harmony import */ var _references_tokens_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/references/tokens.ts");
/* harmony import */ var _shared_identities_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/sources/shared/identities.ts");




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

/***/ "src/sources/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ SOURCES),
/* harmony export */   d: () => (/* binding */ SCHEMES)
/* harmony export */ });
const SOURCES = new Map([
    ['known-hosts', async () => (await Promise.all(/* import() */[__webpack_require__.e("sources-ssh"), __webpack_require__.e("formats")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/ssh/known-hosts.ts"))).knownHosts],
    ['ssh', async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("base"), __webpack_require__.e("references"), __webpack_require__.e("sources-vault"), __webpack_require__.e("sources-ssh"), __webpack_require__.e("masking"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources-shared"), __webpack_require__.e("declaration")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/ssh/index.ts"))).ssh],
    ['git', async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("base"), __webpack_require__.e("references"), __webpack_require__.e("sources-git"), __webpack_require__.e("masking"), __webpack_require__.e("contracts"), __webpack_require__.e("sources-shared"), __webpack_require__.e("formats"), __webpack_require__.e("declaration"), __webpack_require__.e("sources-ssh"), __webpack_require__.e("http")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/git/index.ts"))).git],
    ['aws', async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("base"), __webpack_require__.e("references"), __webpack_require__.e("sources-aws"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources-shared"), __webpack_require__.e("declaration"), __webpack_require__.e("http")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/aws/index.ts"))).aws],
    ['gcp', async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("base"), __webpack_require__.e("sources-gcp"), __webpack_require__.e("contracts"), __webpack_require__.e("sources-shared"), __webpack_require__.e("formats"), __webpack_require__.e("declaration"), __webpack_require__.e("http")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/gcp/index.ts"))).gcp],
    ['azure', async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("base"), __webpack_require__.e("sources-azure"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources-shared"), __webpack_require__.e("declaration")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/azure/index.ts"))).azure],
    ['registries', async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("references"), __webpack_require__.e("sources-registries"), __webpack_require__.e("contracts"), __webpack_require__.e("sources-shared"), __webpack_require__.e("formats"), __webpack_require__.e("declaration"), __webpack_require__.e("sources-aws")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/registries/index.ts"))).registries],
    ['kubernetes', async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("references"), __webpack_require__.e("sources-kubernetes"), __webpack_require__.e("contracts"), __webpack_require__.e("sources-shared"), __webpack_require__.e("formats"), __webpack_require__.e("packages/yaml")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/kubernetes/index.ts"))).kubernetes],
    ['vault', async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("base"), __webpack_require__.e("references"), __webpack_require__.e("sources-vault"), __webpack_require__.e("masking"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources-shared"), __webpack_require__.e("declaration")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/vault/index.ts"))).vault],
    ['onepassword', async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("sources-onepassword"), __webpack_require__.e("base"), __webpack_require__.e("references"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources-shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/onepassword/index.ts"))).onepassword],
    ['secrets', async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("sources"), __webpack_require__.e("base"), __webpack_require__.e("references"), __webpack_require__.e("masking"), __webpack_require__.e("contracts"), __webpack_require__.e("sources-shared"), __webpack_require__.e("formats")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/secrets.ts"))).secrets],
    ['files', async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("sources"), __webpack_require__.e("base"), __webpack_require__.e("references"), __webpack_require__.e("masking"), __webpack_require__.e("contracts"), __webpack_require__.e("sources-shared"), __webpack_require__.e("formats")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/files.ts"))).files],
    ['outputs', async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("sources"), __webpack_require__.e("base"), __webpack_require__.e("references"), __webpack_require__.e("masking"), __webpack_require__.e("contracts"), __webpack_require__.e("sources-shared"), __webpack_require__.e("formats")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/outputs.ts"))).outputs],
    ['id-tokens', async () => (await Promise.all(/* import() */[__webpack_require__.e("declaration"), __webpack_require__.e("sources"), __webpack_require__.e("references"), __webpack_require__.e("contracts"), __webpack_require__.e("sources-shared"), __webpack_require__.e("formats")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/id-tokens.ts"))).idTokens],
    ['tools', async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("sources")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/tools.ts"))).tools],
]);
const AT_IDENTITY = '(?:@[\\w.-]+)?';
const SCHEMES = [
    {
        prefix: 'op://',
        form: 'op://vault/item/field',
        itemForm: 'op://vault/item',
        key: 'onepassword',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("sources-onepassword"), __webpack_require__.e("base"), __webpack_require__.e("references"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources-shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/onepassword/index.ts"))).opStore,
    },
    {
        prefix: 'vault:',
        form: 'vault:PATH#FIELD',
        itemForm: 'vault:PATH',
        key: 'vault',
        remedy: 'needs a Vault. Add "vault: { url: ..., role: ... }".',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("base"), __webpack_require__.e("references"), __webpack_require__.e("sources-vault"), __webpack_require__.e("masking"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources-shared"), __webpack_require__.e("declaration")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/vault/index.ts"))).vaultStore,
    },
    {
        prefix: `aws-secret${AT_IDENTITY}:`,
        form: 'aws-secret:NAME',
        itemForm: 'aws-secret:NAME',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("sources-cloud-stores"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources-shared"), __webpack_require__.e("base"), __webpack_require__.e("sources-aws")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/cloud-stores/aws-secrets-manager.ts"))).secretsManager,
    },
    {
        prefix: `aws-parameter${AT_IDENTITY}:`,
        form: 'aws-parameter:NAME',
        itemForm: 'aws-parameter:/PATH/',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("sources-cloud-stores"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources-shared"), __webpack_require__.e("base"), __webpack_require__.e("sources-aws")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/cloud-stores/aws-parameter-store.ts"))).parameterStore,
    },
    {
        prefix: `gcp-secret${AT_IDENTITY}:`,
        form: 'gcp-secret:PROJECT/NAME',
        itemForm: 'gcp-secret:PROJECT/NAME',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("sources-cloud-stores"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources-shared"), __webpack_require__.e("base")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/cloud-stores/gcp-secret-manager.ts"))).secretManager,
    },
    {
        prefix: `azure-secret${AT_IDENTITY}:`,
        form: 'azure-secret:VAULT/NAME',
        itemForm: 'azure-secret:VAULT/NAME',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("sources-cloud-stores"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources-shared"), __webpack_require__.e("base")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/cloud-stores/azure-key-vault.ts"))).keyVault,
    },
    {
        prefix: 'input:',
        form: 'input:NAME',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("sources"), __webpack_require__.e("contracts"), __webpack_require__.e("formats")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/event-inputs.ts"))).eventInputs,
    },
    {
        prefix: `token${AT_IDENTITY}:`,
        form: 'token:KIND',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("declaration"), __webpack_require__.e("references"), __webpack_require__.e("contracts"), __webpack_require__.e("formats")]).then(__webpack_require__.bind(__webpack_require__, "src/references/tokens.ts"))).tokenStore,
    },
];


/***/ }),

/***/ "src/sources/outputs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   outputs: () => (/* binding */ outputs)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:buffer\"");
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _base_secret_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/base/secret.ts");
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/declaration/collections.ts");
/* harmony import */ var _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/declaration/reference-field.ts");
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/declaration/scalars.ts");
/* harmony import */ var _shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/sources/shared/named-values.ts");







const outputName = (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__/* .matching */ .wC)(/^[a-z_][\w-]{0,99}$/i, 'an output\'s name: letters, digits, "_" and "-", with a letter first').map((name, at) => {
    if (!/^(exit-code|home|stdout)$/i.test(name))
        return name;
    throw at.fault("is one of the action's own outputs. Choose another name.");
});
const field = (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .dictionary */ .zz)(outputName, (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__/* .namedValue */ .vW)(_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_4__/* .reference */ .ir, {})).map((declared, at) => {
    if (new Set(declared.map(([name]) => name.toLowerCase())).size === declared.length)
        return declared;
    throw at.fault('has two names that differ only in letter case, which the runner ignores. Rename one.');
});
const outputs = {
    single: true,
    field: field.about('Masked step outputs.'),
    outline: (declared) => declared.map(([name, given]) => ({
        kind: 'output',
        name,
        detail: (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__/* .outlineValue */ .KB)('output', name, given).detail,
        lifetime: 'a copy, not renewed',
        claim: false,
    })),
    faults: (declared, { hasRun }) => declared.flatMap(([name, { from }]) => hasRun && from.kind === 'store' && from.willBeRevoked ? `outputs.${name}: ${revokedTooSoon(from)}` : []),
    async acquire(declared, context) {
        if (context.origin !== 'action')
            return [];
        const fetching = declared.map(([name, given]) => (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .labelled */ .wW)(`outputs.${name}`, fetchOutput(name, given, context)));
        return (await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .settleAll */ .j3)(fetching)).flat();
    },
    stepOutputs: (held) => held,
    grant: () => ({}),
};
async function fetchOutput(name, given, context) {
    const fetched = await (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__/* .fetchValue */ .I1)(given, context);
    if (!fetched)
        return [];
    if (context.mode === 'command')
        await requireLasting(given.from, context);
    const isSecret = fetched instanceof _base_secret_js__WEBPACK_IMPORTED_MODULE_2__/* .Secret */ .z;
    const bytes = isSecret ? fetched.revealBytes() : fetched;
    if (bytes.includes(0) || !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${given.from.text} is binary, so an output cannot hold it exactly. Declare it under "files".`);
    return [{ name, value: bytes.toString(), isSecret }];
}
async function requireLasting(from, context) {
    if (from.kind === 'store' && (await (await context.store(from)).isRevokedAtEnd?.(from)))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(revokedTooSoon(from));
}
function revokedTooSoon({ text }) {
    return (`${text} is revoked when "run" ends, so no later step could use it.\n` +
        '  Declare it in a step without "run", which keeps it until the job ends. For the command itself, use "secrets".');
}


/***/ }),

/***/ "src/sources/secrets.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   secrets: () => (/* binding */ secrets)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:buffer\"");
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _base_secret_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/base/secret.ts");
/* harmony import */ var _contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/contracts/variable-kinds.ts");
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/declaration/collections.ts");
/* harmony import */ var _declaration_field_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/declaration/field.ts");
/* harmony import */ var _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/declaration/reference-field.ts");
/* harmony import */ var _masking_extract_field_kinds_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/masking/extract/field-kinds.ts");
/* harmony import */ var _references_read_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/references/read.ts");
/* harmony import */ var _shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/sources/shared/named-values.ts");










const IMPORT = /^([a-z_]\w{0,99})?\*\*?$/i;
const key = new _declaration_field_js__WEBPACK_IMPORTED_MODULE_5__/* .Field */ .D(_shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__/* .variableName */ .cG.schema, (node, at) => typeof node === 'string' && IMPORT.test(node) ? node : _shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__/* .variableName */ .cG.read(node, at));
const field = (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .dictionary */ .zz)(key, (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__/* .namedValue */ .vW)(_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_6__/* .referenceOrItem */ .mM, {})).map((declared, at) => (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .mapAll */ .gJ)(declared, (pair) => {
    const [name, { from }] = pair;
    if (IMPORT.test(name) ? (0,_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_6__/* .isWholeItem */ .Vt)(from) : !(0,_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_6__/* .lacksField */ .LW)(from))
        return pair;
    const fault = (0,_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_6__/* .isWholeItem */ .Vt)(from)
        ? `${from.text} names no field. Add one, or import all of them with the key "${name}_*".`
        : `imports a whole item, so it needs ${at.context.schemes.flatMap(({ itemForm }) => itemForm ?? []).join(' or ')}, with no field.`;
    throw at.key(name).fault(fault);
}));
const secrets = {
    field: field.about('Variables that hold secrets.'),
    outline: (declared) => declared.map(([name, given]) => ({
        ...(0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__/* .outlineValue */ .KB)('secret', name, given),
        ...(IMPORT.test(name) && { claim: false }),
    })),
    async acquire(declared, context) {
        const byName = new Map(declared);
        const fetching = declared.map(([name, given]) => (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .labelled */ .wW)(`secrets.${name}`, IMPORT.test(name) ? importItem(name, given, byName, context) : fetchOne(name, given, context)));
        return (await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .settleAll */ .j3)(fetching)).flat();
    },
    grant: (held) => ({ userVariables: Object.fromEntries(held.flat()) }),
};
async function fetchOne(name, given, context) {
    (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__/* .claimVariable */ .r0)(name, `secrets.${name}`, context);
    const fetched = await (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__/* .fetchValue */ .I1)(given, context);
    return fetched ? [[name, asVariable(fetched, given.from.text)]] : [];
}
async function importItem(pattern, given, declared, context) {
    const from = given.from;
    const fields = (await (0,_references_read_js__WEBPACK_IMPORTED_MODULE_8__/* .ifPresent */ .xo)(from, context, (0,_references_read_js__WEBPACK_IMPORTED_MODULE_8__/* .readItem */ .k0)(from, context))) ?? [];
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .mapAll */ .gJ)(fields, ([fieldName, bytes]) => {
        const origin = `the field "${fieldName}" of ${from.text}`;
        const name = importedName(pattern, fieldName);
        const other = declared.get(name)?.from;
        if (other && !(0,_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_6__/* .lacksField */ .LW)(other) && spellings(from, fieldName).includes(other.text.toLowerCase()))
            return [];
        requireImportable(name, fieldName, origin);
        (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__/* .claimVariable */ .r0)(name, origin, context);
        const handling = { ...given, mask: given.mask && !(0,_masking_extract_field_kinds_js__WEBPACK_IMPORTED_MODULE_7__/* .isSwitch */ .Tb)(bytes.toString()) };
        return [[name, asVariable((0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__/* .prepare */ .iA)(`secrets.${name} (${from.text})`, bytes, handling, context), origin)]];
    }).flat();
}
function spellings({ text }, field) {
    const member = text.replace(/(?:\*|(?<=\/))(?=\?|$)/, () => field);
    return [`${text}#${field}`, `${text}/${field}`, ...(member === text ? [] : [member])].map((one) => one.toLowerCase());
}
function importedName(pattern, fieldName) {
    const word = fieldName.trim().replace(/\W+/g, '_');
    return pattern.replace(/\*+$/, (stars) => (stars === '*' ? word.toUpperCase() : word));
}
function requireImportable(name, fieldName, origin) {
    const remedy = 'Use a prefix such as APP_*, or declare the fields one by one.';
    if (!/[a-z\d]/i.test(fieldName) || /^\d/.test(name))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${origin} gives no valid name for a variable. ${remedy}`);
    if ((0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .refusalOf */ .Of)(name))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${origin} would set ${name}, which steers programs. ${remedy}`);
}
function asVariable(fetched, origin) {
    const bytes = fetched instanceof _base_secret_js__WEBPACK_IMPORTED_MODULE_2__/* .Secret */ .z ? fetched.revealBytes() : fetched;
    if (bytes.includes(0) || !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes)) {
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${origin} is binary, so a variable cannot hold it exactly. Declare it under "files".`);
    }
    return fetched instanceof _base_secret_js__WEBPACK_IMPORTED_MODULE_2__/* .Secret */ .z ? fetched : bytes.toString();
}


/***/ }),

/***/ "src/sources/tool-cache.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T6: () => (/* binding */ RECEIPT),
/* harmony export */   UU: () => (/* binding */ cacheName),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   aY: () => (/* binding */ findCached),
/* harmony export */   hn: () => (/* binding */ cachedFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/base/failure.ts");



const RECEIPT = '.cred-setup.json';
function cacheName({ name }) {
    return `cred-setup-${name}`;
}
function cachedFolder(order) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(order.cache, cacheName(order), order.sha256 ?? '', order.platform);
}
function stampOf(path) {
    const { size, mtimeMs, mode } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    return `${size} ${Math.floor(mtimeMs)} ${mode}`;
}
function findCached(order) {
    if (!order.sha256)
        return undefined;
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .orUndefined */ .y0)(() => {
        const folder = cachedFolder(order);
        const { program, stamp } = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, RECEIPT), 'utf8'));
        return stampOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, program)) === stamp ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, program) : undefined;
    });
}


/***/ }),

/***/ "src/sources/tools.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tools: () => (/* binding */ tools)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/declaration/collections.ts");
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/declaration/scalars.ts");
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/os/files.ts");
/* harmony import */ var _os_programs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/os/programs.ts");
/* harmony import */ var _os_scripts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/os/scripts.ts");
/* harmony import */ var _tool_cache_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/sources/tool-cache.ts");








const OS = process.platform;
const ARCH = process.arch === 'x64' ? 'amd64' : process.arch;
const PLATFORM = `${OS}-${ARCH}`;
const OP_URL = 'https://cache.agilebits.com/dist/1P/op2/pkg/v{version}/op_{os}_{arch}_v{version}.zip';
const INSTALL_TIMEOUT_MS = 15 * 60_000;
const hash = (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(/^(sha256[:-])?[\da-f]{64}$/i, '64 hexadecimal digits').map((value) => value.slice(-64).toLowerCase());
const platform = (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)('linux-amd64', 'linux-arm64', 'darwin-amd64', 'darwin-arm64');
const tool = (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .mapping */ .pq)({
    name: _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .entryName */ .MB.about("The program's name."),
    version: (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(/^v?\d[\w.+-]{0,63}$/i, 'one exact version, such as 2.30.0').about('One exact version.'),
    url: _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq
        .about('A program, tar archive or zip (which needs `unzip`). It may hold `{version}`, `{os}` and `{arch}`.')
        .optional(),
    sha256: (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .shortOrLong */ .AQ)(hash, (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .dictionary */ .zz)(platform, hash).map((hashes) => hashes.find(([name]) => name === PLATFORM)?.[1]))
        .about("The download's hash, or one for each platform, such as `linux-amd64`.")
        .optional(),
}).map(({ name, version, url, sha256 }, at) => {
    if (!url && name !== 'op')
        throw at.fault('needs "url". Only the address of op is known.');
    const bare = version.replace(/^v/i, '');
    const filled = (url ?? OP_URL)
        .replaceAll('{version}', bare)
        .replaceAll('{os}', OS)
        .replaceAll('{arch}', ARCH);
    if (/[{}]/.test(filled))
        throw at.key('url').fault('may hold only {version}, {os} and {arch} in braces.');
    return { name, version: bare, url: _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .address */ .hl.read(filled, at.key('url')), sha256 };
});
const tools = {
    field: (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(tool).about('Programs to download, verify and put on PATH.'),
    outline: (declared, { env }) => declared.map((one) => outline(one, env)),
    async acquire(declared, context) {
        const wanted = declared.filter((one) => !usedInstead(one, context.env));
        const installing = wanted.map(async (one) => [one.name, await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .labelled */ .wW)(`tools[${one.name}]`, install(one, context))]);
        return new Map(await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .settleAll */ .j3)(installing));
    },
    grant: (held) => ({ path: held.flatMap((programs) => [...programs.values()].map(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)) }),
};
function usedInstead({ name, sha256 }, env) {
    return name === 'op' && !sha256 ? (0,_os_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .findProgram */ .Kp)(name, env) : undefined;
}
function outline(one, env) {
    const { name, version, url, sha256 } = one;
    const own = usedInstead(one, env);
    const what = own ? `${own}, whatever its version` : `${version} from ${url.replace(/\?.*/, '')}`;
    const detail = sha256 ? what : `${what}, with no sha256 for ${PLATFORM}`;
    return { kind: 'tool', name, detail, lifetime: own ? 'already there' : 'cached' };
}
async function install({ name, url, sha256 }, context) {
    const order = { name, url, sha256, platform: PLATFORM, cache: cacheFolder(context) };
    const cached = (0,_tool_cache_js__WEBPACK_IMPORTED_MODULE_7__/* .findCached */ .aY)(order);
    if (cached)
        return cached;
    context.report('info', `Downloading ${name} from ${new URL(url).host}.`);
    const { code, stderr } = await context.runTool(process.execPath, [(0,_os_scripts_js__WEBPACK_IMPORTED_MODULE_6__/* .cliPath */ .cM)(), 'install-tool'], {
        env: { ...context.env, NODE_OPTIONS: '', RUNNER_TEMP: context.site.root, RUNNER_TOOL_CACHE: order.cache },
        input: JSON.stringify(order),
        timeoutMs: INSTALL_TIMEOUT_MS,
        okCodes: [1],
    });
    const installed = code === 0 && (0,_tool_cache_js__WEBPACK_IMPORTED_MODULE_7__/* .findCached */ .aY)(order);
    if (!installed)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(stderr.trim() || `${name} changed in ${order.cache} as it was installed.`);
    return installed;
}
function cacheFolder({ env, site }) {
    const caches = env.XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_os_files_js__WEBPACK_IMPORTED_MODULE_4__/* .realHome */ .SP)(env) ?? site.home, '.cache');
    return env.RUNNER_TOOL_CACHE || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(caches, 'cred-setup', 'tools');
}


/***/ })

};
;