"use strict";
exports.id = "sources/index";
exports.ids = ["sources/index"];
exports.modules = {

/***/ "src/sources/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SCHEMES: () => (/* binding */ SCHEMES),
/* harmony export */   SOURCES: () => (/* binding */ SOURCES)
/* harmony export */ });
const SOURCES = new Map([
    ['known-hosts', async () => (await Promise.all(/* import() */[__webpack_require__.e("formats"), __webpack_require__.e("sources/ssh")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/ssh/known-hosts.ts"))).knownHosts],
    ['ssh', async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("declaration"), __webpack_require__.e("formats"), __webpack_require__.e("masking"), __webpack_require__.e("os"), __webpack_require__.e("references"), __webpack_require__.e("sources/shared"), __webpack_require__.e("sources/ssh"), __webpack_require__.e("sources/vault")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/ssh/index.ts"))).ssh],
    ['git', async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("declaration"), __webpack_require__.e("formats"), __webpack_require__.e("http"), __webpack_require__.e("masking"), __webpack_require__.e("os"), __webpack_require__.e("references"), __webpack_require__.e("sources/git"), __webpack_require__.e("sources/shared"), __webpack_require__.e("sources/ssh")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/git/index.ts"))).git],
    ['aws', async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("declaration"), __webpack_require__.e("formats"), __webpack_require__.e("http"), __webpack_require__.e("os"), __webpack_require__.e("references"), __webpack_require__.e("sources/aws"), __webpack_require__.e("sources/shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/aws/index.ts"))).aws],
    ['gcp', async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("declaration"), __webpack_require__.e("formats"), __webpack_require__.e("http"), __webpack_require__.e("os"), __webpack_require__.e("sources/gcp"), __webpack_require__.e("sources/shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/gcp/index.ts"))).gcp],
    ['azure', async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("declaration"), __webpack_require__.e("formats"), __webpack_require__.e("os"), __webpack_require__.e("sources/azure"), __webpack_require__.e("sources/shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/azure/index.ts"))).azure],
    ['registries', async () => (await Promise.all(/* import() */[__webpack_require__.e("contracts"), __webpack_require__.e("declaration"), __webpack_require__.e("formats"), __webpack_require__.e("os"), __webpack_require__.e("references"), __webpack_require__.e("sources/aws"), __webpack_require__.e("sources/registries"), __webpack_require__.e("sources/shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/registries/index.ts"))).registries],
    ['kubernetes', async () => (await Promise.all(/* import() */[__webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("os"), __webpack_require__.e("packages/yaml"), __webpack_require__.e("references"), __webpack_require__.e("sources/kubernetes"), __webpack_require__.e("sources/shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/kubernetes/index.ts"))).kubernetes],
    ['vault', async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("declaration"), __webpack_require__.e("formats"), __webpack_require__.e("masking"), __webpack_require__.e("os"), __webpack_require__.e("references"), __webpack_require__.e("sources/shared"), __webpack_require__.e("sources/vault")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/vault/index.ts"))).vault],
    ['onepassword', async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("os"), __webpack_require__.e("references"), __webpack_require__.e("sources/onepassword"), __webpack_require__.e("sources/shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/onepassword/index.ts"))).onepassword],
    ['secrets', async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("masking"), __webpack_require__.e("os"), __webpack_require__.e("references"), __webpack_require__.e("sources/secrets"), __webpack_require__.e("sources/shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/secrets.ts"))).secrets],
    ['files', async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("masking"), __webpack_require__.e("os"), __webpack_require__.e("references"), __webpack_require__.e("sources/files"), __webpack_require__.e("sources/shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/files.ts"))).files],
    ['outputs', async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("masking"), __webpack_require__.e("os"), __webpack_require__.e("references"), __webpack_require__.e("sources/outputs"), __webpack_require__.e("sources/shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/outputs.ts"))).outputs],
    ['id-tokens', async () => (await Promise.all(/* import() */[__webpack_require__.e("contracts"), __webpack_require__.e("declaration"), __webpack_require__.e("formats"), __webpack_require__.e("references"), __webpack_require__.e("sources/id-tokens"), __webpack_require__.e("sources/shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/id-tokens.ts"))).idTokens],
    ['tools', async () => (await Promise.all(/* import() */[__webpack_require__.e("os"), __webpack_require__.e("sources/tool-cache"), __webpack_require__.e("sources/tools")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/tools.ts"))).tools],
]);
const AT_IDENTITY = '(?:@[\\w.-]+)?';
const SCHEMES = [
    {
        prefix: 'op://',
        form: 'op://vault/item/field',
        itemForm: 'op://vault/item',
        key: 'onepassword',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("os"), __webpack_require__.e("references"), __webpack_require__.e("sources/onepassword"), __webpack_require__.e("sources/shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/onepassword/index.ts"))).opStore,
    },
    {
        prefix: 'vault:',
        form: 'vault:PATH#FIELD',
        itemForm: 'vault:PATH',
        key: 'vault',
        remedy: 'needs a Vault. Add "vault: { url: ..., role: ... }".',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("declaration"), __webpack_require__.e("formats"), __webpack_require__.e("masking"), __webpack_require__.e("os"), __webpack_require__.e("references"), __webpack_require__.e("sources/shared"), __webpack_require__.e("sources/vault")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/vault/index.ts"))).vaultStore,
    },
    {
        prefix: `aws-secret${AT_IDENTITY}:`,
        form: 'aws-secret:NAME',
        itemForm: 'aws-secret:NAME',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources/aws"), __webpack_require__.e("sources/cloud-stores"), __webpack_require__.e("sources/shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/cloud-stores/aws-secrets-manager.ts"))).secretsManager,
    },
    {
        prefix: `aws-parameter${AT_IDENTITY}:`,
        form: 'aws-parameter:NAME',
        itemForm: 'aws-parameter:/PATH/',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources/aws"), __webpack_require__.e("sources/cloud-stores"), __webpack_require__.e("sources/shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/cloud-stores/aws-parameter-store.ts"))).parameterStore,
    },
    {
        prefix: `gcp-secret${AT_IDENTITY}:`,
        form: 'gcp-secret:PROJECT/NAME',
        itemForm: 'gcp-secret:PROJECT/NAME',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources/cloud-stores"), __webpack_require__.e("sources/shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/cloud-stores/gcp-secret-manager.ts"))).secretManager,
    },
    {
        prefix: `azure-secret${AT_IDENTITY}:`,
        form: 'azure-secret:VAULT/NAME',
        itemForm: 'azure-secret:VAULT/NAME',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("base"), __webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources/cloud-stores"), __webpack_require__.e("sources/shared")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/cloud-stores/azure-key-vault.ts"))).keyVault,
    },
    {
        prefix: 'input:',
        form: 'input:NAME',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("contracts"), __webpack_require__.e("formats"), __webpack_require__.e("sources/event-inputs")]).then(__webpack_require__.bind(__webpack_require__, "src/sources/event-inputs.ts"))).eventInputs,
    },
    {
        prefix: `token${AT_IDENTITY}:`,
        form: 'token:KIND',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e("contracts"), __webpack_require__.e("declaration"), __webpack_require__.e("formats"), __webpack_require__.e("references")]).then(__webpack_require__.bind(__webpack_require__, "src/references/tokens.ts"))).tokenStore,
    },
];


/***/ })

};
;