"use strict";
exports.id = "sources/cloud-stores";
exports.ids = ["sources/cloud-stores"];
exports.modules = {

/***/ "src/sources/cloud-stores/aws-api.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   callAws: () => (/* binding */ callAws),
/* harmony export */   nextToken: () => (/* binding */ nextToken),
/* harmony export */   readOptions: () => (/* binding */ readOptions)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _contracts_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/contracts/store.ts");
/* harmony import */ var _aws_json_api_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/sources/aws/json-api.ts");
/* harmony import */ var _aws_partitions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/sources/aws/partitions.ts");




const NOT_FOUND = /^(ResourceNotFoundException|Parameter(Version)?NotFound)$/;
const DENIED = /^(AccessDenied(Exception)?|DecryptionFailure)$/;
function readOptions(written, allowed, at) {
    const [, name = '', query] = /^([^?]*)(?:\?(.*))?$/.exec(written) ?? [];
    const pairs = [...new URLSearchParams(query)];
    const options = new Map(pairs.map(([key, value]) => [key.toLowerCase(), value]));
    const keys = ['region', ...allowed];
    if (options.size < pairs.length || [...options].some(([key, value]) => !keys.includes(key) || !value))
        throw at.fault(`takes only ${keys.map((key) => `${key}=...`).join(', ')} after "?", each once.`);
    const asked = options.get('region')?.toLowerCase();
    const region = name.startsWith('arn:') ? name.split(':')[3] : asked;
    if (region !== undefined && !_aws_partitions_js__WEBPACK_IMPORTED_MODULE_2__.REGION.test(region))
        throw at.fault('must name a region such as eu-west-1.');
    if (asked && asked !== region)
        throw at.fault('has an ARN of one region, and "region=" another. Remove that.');
    return { name: name.trim(), region, options };
}
async function callAws({ title, service, target }, action, parameters, { name, isPrefix, region: own }, identity) {
    const who = `aws[${identity.name}]`;
    const region = own ?? identity.region;
    if (!region)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${who} has no region in which to look for ${name}. Give it a "region".`);
    const response = await (0,_aws_json_api_js__WEBPACK_IMPORTED_MODULE_3__.sendJson)(identity, {
        service,
        region,
        url: `https://${service}.${region}.${identity.partition.domain}/`,
        target: `${target}.${action}`,
        parameters,
    });
    if (response.ok)
        return response;
    const error = (0,_aws_json_api_js__WEBPACK_IMPORTED_MODULE_3__.errorIn)(response);
    if (!error)
        throw response.unexpected(`answer from ${title}`);
    const { code, reason } = error;
    if (NOT_FOUND.test(code) || /marked (for deletion|deleted)/.test(reason))
        throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_1__.Missing(`${title} in ${region} has no ${name} for ${who} (${reason}).\n  Check the name, the version, the region and the account.`);
    const remedy = DENIED.test(code)
        ? `\n  It needs ${service}:${action}, and kms:Decrypt for a value under a key of your own.`
        : '';
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${title} in ${region} refused ${who} ${isPrefix ? `the list of ${name}*` : name} (${reason}).${remedy}`);
}
function nextToken(response) {
    return response.find('NextToken') ? response.text('NextToken') : undefined;
}


/***/ }),

/***/ "src/sources/cloud-stores/aws-parameter-store.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parameterStore: () => (/* binding */ parameterStore)
/* harmony export */ });
/* harmony import */ var _aws_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/sources/cloud-stores/aws-api.ts");
/* harmony import */ var _cloud_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/cloud-stores/cloud-store.ts");


const API = { title: 'Parameter Store', service: 'ssm', target: 'AmazonSSM' };
const NAME = /^(?:arn:aws[a-z-]*:ssm:[\w-]+:\d{12}:parameter\/)?[\w./+=@!-]*[\w.+=@!-](?::[\w.-]+)?$/;
const PATH = /^(\/(?:[\w.-]+\/)*)\*?$/;
const parameterStore = (0,_cloud_store_js__WEBPACK_IMPORTED_MODULE_1__.cloudStore)({
    cloud: 'aws',
    address(written, at) {
        const { name, region } = (0,_aws_api_js__WEBPACK_IMPORTED_MODULE_0__.readOptions)(written, [], at);
        const path = PATH.exec(name)?.[1];
        if (path ?? NAME.test(name))
            return { name: path ?? name, isPrefix: path !== undefined, region };
        throw at.fault('must be aws-parameter:NAME[:VERSION], an ARN, or a path that begins and ends with "/".');
    },
    async fetch(address, identity) {
        const parameters = { Name: address.name, WithDecryption: true };
        const response = await (0,_aws_api_js__WEBPACK_IMPORTED_MODULE_0__.callAws)(API, 'GetParameter', parameters, address, identity);
        return Buffer.from(response.text('Parameter', 'Value'));
    },
    async list(address, NextToken, identity) {
        const Path = address.name.slice(0, -1) || '/';
        const parameters = { Path, Recursive: true, WithDecryption: true, NextToken };
        const response = await (0,_aws_api_js__WEBPACK_IMPORTED_MODULE_0__.callAws)(API, 'GetParametersByPath', parameters, address, identity);
        const secrets = response
            .list('Parameters')
            .map(({ Name, Value }) => ({ name: Name.replace(/^\/?/, '/'), value: Buffer.from(Value) }));
        return { secrets, next: (0,_aws_api_js__WEBPACK_IMPORTED_MODULE_0__.nextToken)(response) };
    },
});


/***/ }),

/***/ "src/sources/cloud-stores/aws-secrets-manager.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   secretsManager: () => (/* binding */ secretsManager)
/* harmony export */ });
/* harmony import */ var _aws_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/sources/cloud-stores/aws-api.ts");
/* harmony import */ var _cloud_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/cloud-stores/cloud-store.ts");


const API = { title: 'Secrets Manager', service: 'secretsmanager', target: 'secretsmanager' };
const NAME_OR_PREFIX = /^(?:(?:arn:aws[a-z-]*:secretsmanager:[\w-]+:\d{12}:secret:)?[\w/+=.@!-]+|[\w/+=.@!-]*\*)$/;
const secretsManager = (0,_cloud_store_js__WEBPACK_IMPORTED_MODULE_1__.cloudStore)({
    cloud: 'aws',
    address(written, at) {
        const { name, region, options } = (0,_aws_api_js__WEBPACK_IMPORTED_MODULE_0__.readOptions)(written, ['version-stage', 'version-id'], at);
        if (!NAME_OR_PREFIX.test(name))
            throw at.fault('must be aws-secret:NAME, or an ARN that ends with the name. A field follows a "#".');
        const [stage, id] = [options.get('version-stage'), options.get('version-id')];
        return { name: name.replace('*', ''), isPrefix: name.endsWith('*'), region, stage, id };
    },
    async fetch(address, identity) {
        const parameters = { SecretId: address.name, VersionStage: address.stage, VersionId: address.id };
        const response = await (0,_aws_api_js__WEBPACK_IMPORTED_MODULE_0__.callAws)(API, 'GetSecretValue', parameters, address, identity);
        const text = response.find('SecretString');
        return typeof text === 'string'
            ? Buffer.from(text)
            : Buffer.from(response.text('SecretBinary'), 'base64');
    },
    async list(address, NextToken, identity) {
        const Filters = address.name ? [{ Key: 'name', Values: [address.name] }] : undefined;
        const response = await (0,_aws_api_js__WEBPACK_IMPORTED_MODULE_0__.callAws)(API, 'ListSecrets', { Filters, MaxResults: 100, NextToken }, address, identity);
        const secrets = response.list('SecretList').map(({ Name }) => ({ name: Name }));
        return { secrets, next: (0,_aws_api_js__WEBPACK_IMPORTED_MODULE_0__.nextToken)(response) };
    },
});


/***/ }),

/***/ "src/sources/cloud-stores/azure-key-vault.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keyVault: () => (/* binding */ keyVault)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _contracts_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/contracts/store.ts");
/* harmony import */ var _cloud_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/sources/cloud-stores/cloud-store.ts");



const FORM = /^([a-z][a-z\d-]{1,22}[a-z\d])\/([a-z\d-]+|[a-z\d-]*\*$)(?:\/([\da-f]{32}))?$/;
const API_VERSION = 'api-version=7.4';
const REMEDIES = [
    [/SecretDisabled/, 'Enable the secret, or name another version.'],
    [/ForbiddenBy(Firewall|Connection)/, "The vault's network rules must admit this runner."],
    [
        /^Forbidden/,
        'It needs the role "Key Vault Secrets User", or an access policy with Get and, for "*", List.',
    ],
    [/^Unauthorized/, "Pick an identity of the vault's tenant, as azure-secret@NAME:."],
];
const keyVault = (0,_cloud_store_js__WEBPACK_IMPORTED_MODULE_2__.cloudStore)({
    cloud: 'azure',
    address(written, at) {
        const [, vault, name, version] = FORM.exec(written.toLowerCase()) ?? [];
        if (vault && name)
            return { name: name.replace('*', ''), isPrefix: name.endsWith('*'), vault, version };
        throw at.fault('must be azure-secret:VAULT/NAME[/VERSION]: names of letters, digits and "-", and a version of 32 hex digits.');
    },
    async fetch(address, identity, context) {
        const path = ['/secrets', address.name, address.version].filter(Boolean).join('/');
        const response = await get(`${path}?${API_VERSION}`, address, identity, context);
        return Buffer.from(response.find('value') === '' ? '' : response.text('value'));
    },
    async list(address, nextLink, identity, context) {
        const response = await get(nextLink ?? `/secrets?${API_VERSION}`, address, identity, context);
        const secrets = response
            .list('value')
            .filter(({ attributes, managed }) => attributes?.enabled !== false && !managed)
            .map(({ id }) => ({ name: id.replace(/.*\//, '').toLowerCase() }));
        return { secrets, next: response.find('nextLink') ? response.text('nextLink') : undefined };
    },
});
async function get(link, { vault, name, isPrefix }, identity, context) {
    const domain = identity.environment.keyVault;
    const origin = `https://${vault}.${domain}`;
    const url = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.orUndefined)(() => new URL(link, origin));
    if (url?.origin !== origin)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${origin} continues its list on another host, which gets no token.`);
    const token = await identity.token(`https://${domain}/.default`);
    const headers = { authorization: `Bearer ${token.value.reveal()}` };
    const response = await context.request({ method: 'GET', url: url.href, headers });
    if (response.ok)
        return response;
    const [code, message] = [response.find('error', 'code'), response.find('error', 'message')];
    if (typeof code !== 'string')
        throw response.unexpected('answer from Key Vault');
    if (code === 'SecretNotFound')
        throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_1__.Missing(`Key Vault ${vault} has no ${name} (${code}).\n  Check the name and the version.`);
    const codes = [code, response.find('error', 'innererror', 'code')].filter(Boolean).join(', ');
    const what = isPrefix ? 'the list of its secrets' : name;
    const reason = `${codes}: ${String(message).replace(/\s+/g, ' ')}`;
    const remedy = REMEDIES.find(([pattern]) => pattern.test(codes))?.[1];
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure([`Key Vault ${vault} refused azure[${identity.name}] ${what} (${reason}).`, remedy]
        .filter(Boolean)
        .join('\n  '));
}


/***/ }),

/***/ "src/sources/cloud-stores/cloud-store.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cloudStore: () => (/* binding */ cloudStore)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _base_remembered_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/base/remembered.ts");
/* harmony import */ var _contracts_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/contracts/store.ts");
/* harmony import */ var _formats_json_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/json-fields.ts");
/* harmony import */ var _formats_saved_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/saved-text.ts");
/* harmony import */ var _shared_identities_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/sources/shared/identities.ts");
/* harmony import */ var _shared_json_item_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/sources/shared/json-item.ts");







const MOST_PAGES = 1000;
function cloudStore(service) {
    return {
        parse(target, at, prefix) {
            const [, written = '', field] = /^([^#]*)(?:#(.*))?$/.exec(target) ?? [];
            if (field === '')
                throw at.fault('has a "#" with no field after it.');
            const identity = _shared_identities_js__WEBPACK_IMPORTED_MODULE_4__.identityName.read(/@(.+):/.exec(prefix)?.[1] ?? _shared_identities_js__WEBPACK_IMPORTED_MODULE_4__.DEFAULT_NAME, at);
            const address = service.address(written.trim(), at);
            const needs = `${service.cloud}[${identity}]`;
            const needsKey = service.cloud === 'aws' && !address.region ? 'region' : undefined;
            return { address, identity, field: field?.trim(), isValue: !address.isPrefix, needs, needsKey };
        },
        open: (context) => Promise.resolve(new CloudReader(service, context)),
    };
}
class CloudReader {
    service;
    context;
    #values = new Map();
    #lists = new Map();
    constructor(service, context) {
        this.service = service;
        this.context = context;
    }
    async read(reference) {
        const { address, field, text } = reference;
        const item = text.replace(/\s*#.*/, '');
        if (address.isPrefix) {
            const members = new Map(await this.readItem(reference));
            const member = members.get(field ?? '');
            if (!member)
                throw (0,_contracts_store_js__WEBPACK_IMPORTED_MODULE_1__.noSuchField)(item, field ?? '', [...members.keys()]);
            return member;
        }
        const value = await this.#value(address, await this.#identity(reference));
        return field === undefined ? value : (0,_shared_json_item_js__WEBPACK_IMPORTED_MODULE_5__.oneField)(asObject(value, item), field, item);
    }
    async readItem(reference) {
        const { address, text } = reference;
        const identity = await this.#identity(reference);
        if (!address.isPrefix)
            return (0,_shared_json_item_js__WEBPACK_IMPORTED_MODULE_5__.allFields)(asObject(await this.#value(address, identity), text));
        const key = JSON.stringify([identity.name, address]);
        const members = await (0,_base_remembered_js__WEBPACK_IMPORTED_MODULE_6__.remembered)(this.#lists, key, () => this.#members(address, identity));
        if (members.length > 0)
            return members;
        throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_1__.Missing(`${text} matches no secret. Check the name, and where it is looked for.`);
    }
    #identity({ identity }) {
        return this.context.identity(this.service.cloud, identity);
    }
    #value(address, identity) {
        const key = JSON.stringify([identity.name, address]);
        return (0,_base_remembered_js__WEBPACK_IMPORTED_MODULE_6__.remembered)(this.#values, key, () => this.service.fetch(address, identity, this.context));
    }
    async #members(address, identity) {
        const listed = await this.#list(address, identity);
        const matching = listed.filter(({ name }) => name.startsWith(address.name) && name !== address.name);
        const fetching = matching.map(async ({ name, value }) => {
            try {
                const bytes = value ?? (await this.#value({ ...address, name, isPrefix: false }, identity));
                return [[name.slice(address.name.length), bytes]];
            }
            catch (error) {
                if (error instanceof _contracts_store_js__WEBPACK_IMPORTED_MODULE_1__.Missing)
                    return [];
                throw error;
            }
        });
        return (await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.settleAll)(fetching)).flat();
    }
    async #list(address, identity) {
        const listed = [];
        let next;
        for (let count = 0; count < MOST_PAGES; count++) {
            const page = await this.service.list(address, next, identity, this.context);
            listed.push(...page.secrets);
            if (!(next = page.next))
                return listed;
        }
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`The list of secrets has over ${MOST_PAGES} pages. Declare the secrets one by one.`);
    }
}
function asObject(value, item) {
    const fields = (0,_formats_json_fields_js__WEBPACK_IMPORTED_MODULE_2__.fieldsOf)((0,_formats_saved_text_js__WEBPACK_IMPORTED_MODULE_3__.savedText)(value));
    if (fields)
        return fields;
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${item} is not a JSON object, so it has no fields. Read it whole, with no "#" and no "*".`);
}


/***/ }),

/***/ "src/sources/cloud-stores/gcp-secret-manager.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   secretManager: () => (/* binding */ secretManager)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _contracts_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/contracts/store.ts");
/* harmony import */ var _cloud_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/sources/cloud-stores/cloud-store.ts");



const PROJECT = String.raw `(?<project>[a-z\d][\w.:-]*)`;
const NAME = String.raw `(?<name>[\w-]+|[\w-]*\*$)`;
const FORMS = [
    String.raw `^projects/${PROJECT}(?:/locations/(?<location>[a-z][a-z\d-]*))?/secrets/${NAME}(?:/versions/(?<version>[\w-]+))?$`,
    String.raw `^${PROJECT}/${NAME}(?:/(?<version>[\w-]+))?$`,
].map((form) => new RegExp(form));
const secretManager = (0,_cloud_store_js__WEBPACK_IMPORTED_MODULE_2__.cloudStore)({
    cloud: 'gcp',
    address(written, at) {
        const groups = FORMS.map((form) => form.exec(written)?.groups).find(Boolean);
        const { project, location, name, version = 'latest' } = groups ?? {};
        if (!project || !name)
            throw at.fault('must be gcp-secret:PROJECT/NAME[/VERSION], or a resource name that begins "projects/".');
        return { name: name.replace('*', ''), isPrefix: name.endsWith('*'), project, location, version };
    },
    async fetch(address, identity, context) {
        const response = await get(`/${address.name}/versions/${address.version}:access`, address, identity, context);
        if (!response.find('payload'))
            throw response.unexpected('payload');
        return Buffer.from(response.find('payload', 'data') ? response.text('payload', 'data') : '', 'base64');
    },
    async list(address, pageToken, identity, context) {
        const query = new URLSearchParams({ pageSize: '25000', ...(pageToken && { pageToken }) });
        const response = await get(`?${String(query)}`, address, identity, context);
        if (!response.find())
            throw response.unexpected('list');
        const listed = response.find('secrets') ? response.list('secrets') : [];
        return {
            secrets: listed.map(({ name }) => ({ name: name.replace(/.*\//, '') })),
            next: response.find('nextPageToken') ? response.text('nextPageToken') : undefined,
        };
    },
});
async function get(rest, { project, location, name, isPrefix }, identity, context) {
    const [host, parent] = location
        ? [`secretmanager.${location}.rep`, `${project}/locations/${location}`]
        : ['secretmanager', project];
    const token = await identity.token('https://www.googleapis.com/auth/cloud-platform');
    const response = await context.request({
        method: 'GET',
        url: `https://${host}.${identity.universe}/v1/projects/${parent}/secrets${rest}`,
        headers: { authorization: `Bearer ${token.value.reveal()}` },
    });
    if (response.ok)
        return response;
    const message = response.find('error', 'message');
    if (typeof message !== 'string')
        throw response.unexpected('answer from Secret Manager');
    const what = isPrefix ? `the list of secrets in ${project}` : `${project}/${name}`;
    if (response.find('error', 'status') === 'NOT_FOUND')
        throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_1__.Missing(`Secret Manager has no ${what} (${message}).\n  Check the project, the name and the version.`);
    const lacksRole = response.status === 403 && !/SERVICE_DISABLED|SCOPE_INSUFFICIENT/.test(String(response.body));
    const remedy = lacksRole
        ? `\n  It needs roles/secretmanager.${isPrefix ? 'viewer' : 'secretAccessor'}.`
        : '';
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`Secret Manager refused gcp[${identity.name}] ${what} (HTTP ${response.status}: ${message}).${remedy}`);
}


/***/ })

};
;