"use strict";
exports.id = "declaration";
exports.ids = ["declaration"];
exports.modules = {

/***/ "src/declaration/collections.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dictionary: () => (/* binding */ dictionary),
/* harmony export */   holding: () => (/* binding */ holding),
/* harmony export */   knownKeys: () => (/* binding */ knownKeys),
/* harmony export */   likelyMeant: () => (/* binding */ likelyMeant),
/* harmony export */   list: () => (/* binding */ list),
/* harmony export */   mapping: () => (/* binding */ mapping),
/* harmony export */   shortOrLong: () => (/* binding */ shortOrLong),
/* harmony export */   wordList: () => (/* binding */ wordList)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node_modules/fastest-levenshtein/mod.js");
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/declaration/field.ts");
/* harmony import */ var _peers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/declaration/peers.ts");
/* harmony import */ var _scalars_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/declaration/scalars.ts");





const MOST_ENTRIES = 5000;
function list(item) {
    return new _field_js__WEBPACK_IMPORTED_MODULE_2__.Field({ anyOf: [item.schema, { type: 'array', items: item.schema }] }, (node, at) => {
        if (!Array.isArray(node))
            return [item.read(node, at)];
        requireCount(node.length, at);
        return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.mapAll)(node, (child, index) => item.read(child, at.item(nameIn(child) ?? index)));
    });
}
function holding(entry, nameOf) {
    return new _field_js__WEBPACK_IMPORTED_MODULE_2__.Field(entry.schema, (node, at) => {
        const earlier = at.references.length;
        const one = entry.read(node, at);
        for (const reference of at.references.slice(earlier))
            reference.holder += `[${nameOf(one)}]`;
        return one;
    });
}
function dictionary(key, value) {
    return new _field_js__WEBPACK_IMPORTED_MODULE_2__.Field({ type: 'object', additionalProperties: value.schema }, (node, at) => {
        const pairs = [...asMap(node, at)];
        requireCount(pairs.length, at);
        return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.mapAll)(pairs, ([name, child], index) => [
            key.read(name, at.key(isPlainName(name) ? name : `(key ${index + 1})`)),
            value.read(child, at.key(String(name))),
        ]);
    });
}
function mapping(shape) {
    const members = Object.entries(shape).map(([property, field]) => ({
        property,
        field,
        key: kebab(property),
    }));
    const schema = {
        type: 'object',
        properties: Object.fromEntries(members.map(({ key, field }) => [key, field.schema])),
        required: members.filter(({ field }) => !field.fallback).map(({ key }) => key),
        additionalProperties: false,
    };
    return new _field_js__WEBPACK_IMPORTED_MODULE_2__.Field(schema, (node, at) => {
        const faults = new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Faults();
        const given = knownKeys(node, Object.keys(schema.properties), at, faults);
        const result = { label: at.label };
        for (const { property, field, key } of members) {
            if (given.has(key))
                result[property] = faults.attempt(() => field.read(given.get(key), at.key(key)));
            else if (field.fallback)
                result[property] = field.fallback.value;
            else
                faults.add(at.fault(`needs "${key}".`));
        }
        faults.throwAny();
        return result;
    });
}
function shortOrLong(short, long) {
    const schema = { anyOf: [short.schema, long.schema] };
    return new _field_js__WEBPACK_IMPORTED_MODULE_2__.Field(schema, (node, at) => (node instanceof Map ? long : short).read(node, at));
}
function knownKeys(node, keys, at, faults) {
    const given = new Map();
    for (const [written, child] of asMap(node, at)) {
        const key = String(written).toLowerCase();
        if (!keys.includes(key))
            faults.add(at.fault(unknownKey(written, keys, at)));
        else if (given.has(key))
            faults.add(at.fault(`has "${key}" twice. Keep one.`));
        else
            given.set(key, child);
    }
    return given;
}
function unknownKey(written, keys, at) {
    const all = `The keys are: ${keys.join(', ')}.`;
    if (typeof written !== 'string' || !/^[a-z][a-z_-]{0,39}\d?$/i.test(written)) {
        return `has a key that is not a name. Check for a missing space after a colon. ${all}`;
    }
    const key = written.toLowerCase();
    const equivalent = (0,_peers_js__WEBPACK_IMPORTED_MODULE_3__.equivalentOf)(key, keys, !at.holder);
    if (equivalent)
        return `unknown key "${written}". ${equivalent}`;
    const likely = likelyMeant(key, keys);
    return `unknown key "${written}". ${likely ? `Did you mean "${likely}"?` : all}`;
}
function likelyMeant(written, names) {
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.closest)(written, names);
    if ((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.distance)(written, nearest) <= 2)
        return nearest;
    return names.find((name) => written.startsWith(name) || name.includes(written));
}
function asMap(node, at) {
    if (node instanceof Map)
        return node;
    throw at.fault('must be a mapping of "key: value" lines.');
}
function requireCount(count, at) {
    if (count > MOST_ENTRIES)
        throw at.fault(`has ${count} entries; the limit is ${MOST_ENTRIES}.`);
}
function nameIn(node) {
    const name = node instanceof Map ? node.get('name') : undefined;
    return isPlainName(name) ? name : undefined;
}
function isPlainName(value) {
    return typeof value === 'string' && /^[\w.*-]{1,64}$/.test(value);
}
function kebab(property) {
    return property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
const wordList = list(_scalars_js__WEBPACK_IMPORTED_MODULE_4__.paragraph).map((items, at) => {
    const words = items.flatMap((item) => item.split(/[\s,]+/)).filter(Boolean);
    if (words.length === 0)
        throw at.fault('is empty. Give it a value or remove it.');
    return words;
});


/***/ }),

/***/ "src/declaration/document.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LARGEST_DECLARATION: () => (/* binding */ LARGEST_DECLARATION),
/* harmony export */   parseDocument: () => (/* binding */ parseDocument)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");

const LARGEST_DECLARATION = 2 ** 20;
const REMEDIES = {
    TAB_AS_INDENT: 'Indent with spaces, not tabs.',
    DUPLICATE_KEY: 'A key stands twice in one mapping. Keep one.',
    MULTIPLE_DOCS: 'Give one document, with no "---" inside it.',
};
const USUAL_REMEDY = 'Check the indentation, and quote any text that holds ": ", " #", brackets or commas, or starts with "*".\n' +
    "  A secret does not go here: put it in the step's env, and write env:NAME.";
async function parseDocument(source) {
    if (source.length > LARGEST_DECLARATION)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure('is larger than the limit of 1 MiB.');
    if (/^(Object|Array)$/.test(source.trim())) {
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure('is an expression that gave an object. Wrap it in toJSON(), or write YAML text after "|".');
    }
    if (source.includes('\0'))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure('is not UTF-8 text. Save it as UTF-8.');
    if (/^\s*```/.test(source))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure('starts with a Markdown code fence. Remove the ``` lines.');
    const { LineCounter, parseDocument: parseYaml } = await __webpack_require__.e(/* import() */ "packages/yaml").then(__webpack_require__.bind(__webpack_require__, "node_modules/yaml/browser/dist/index.js"));
    const lineCounter = new LineCounter();
    const document = parseYaml(source.replaceAll('\u00a0', ' ').replace(/\r\n?/g, '\n'), {
        schema: 'failsafe',
        merge: true,
        prettyErrors: false,
        lineCounter,
    });
    const [error] = document.errors;
    if (error) {
        const { line, col } = lineCounter.linePos(error.pos[0]);
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`is not valid YAML at line ${line}, column ${col}. ${REMEDIES[error.code] ?? USUAL_REMEDY}`);
    }
    try {
        return document.toJS({ mapAsMap: true, maxAliasCount: 10_000 }) || new Map();
    }
    catch {
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure('has a YAML alias that is unknown or expands too far. Quote any value that starts with "*".');
    }
}


/***/ }),

/***/ "src/declaration/field.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Field: () => (/* binding */ Field),
/* harmony export */   FieldPath: () => (/* binding */ FieldPath)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");

class Field {
    schema;
    read;
    fallback;
    constructor(schema, read, fallback) {
        this.schema = schema;
        this.read = read;
        this.fallback = fallback;
    }
    optional() {
        return new Field(this.schema, this.read, { value: undefined });
    }
    default(value) {
        return new Field(this.schema, this.read, { value });
    }
    about(description) {
        return new Field({ description, ...this.schema }, this.read, this.fallback);
    }
    map(convert) {
        return new Field(this.schema, (node, at) => convert(this.read(node, at), at));
    }
}
class FieldPath {
    label;
    context;
    references;
    holder;
    constructor(label, context, references = [], holder = '') {
        this.label = label;
        this.context = context;
        this.references = references;
        this.holder = holder;
    }
    key(name) {
        return this.named(this.label ? `${this.label}.${name}` : name);
    }
    item(name) {
        return this.named(`${this.label}[${name}]`);
    }
    named(label, holder = this.holder) {
        return new FieldPath(label, this.context, this.references, holder);
    }
    fault(message) {
        return new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${this.label || 'credentials'}: ${message}`);
    }
}


/***/ }),

/***/ "src/declaration/id-field.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Referenced: () => (/* binding */ Referenced),
/* harmony export */   orReference: () => (/* binding */ orReference)
/* harmony export */ });
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/declaration/field.ts");
/* harmony import */ var _reference_field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/declaration/reference-field.ts");


class Referenced {
    from;
    parse;
    constructor(from, parse) {
        this.from = from;
        this.parse = parse;
    }
    toString() {
        return this.from.text;
    }
}
function orReference(literal) {
    return new _field_js__WEBPACK_IMPORTED_MODULE_0__.Field({ anyOf: [literal.schema, _reference_field_js__WEBPACK_IMPORTED_MODULE_1__.reference.schema] }, (node, at) => {
        const start = new RegExp(`^\\s*${(0,_reference_field_js__WEBPACK_IMPORTED_MODULE_1__.anyPrefix)(at.context.schemes)}`, 'i');
        if (typeof node !== 'string' || !start.test(node))
            return literal.read(node, at);
        const from = Object.assign(_reference_field_js__WEBPACK_IMPORTED_MODULE_1__.reference.read(node, at), { isId: true });
        return new Referenced(from, (text) => literal.read(text, at.named(`${at.label} (${from.text})`)));
    });
}


/***/ }),

/***/ "src/declaration/input-table.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   INPUTS: () => (/* binding */ INPUTS)
/* harmony export */ });
const INPUTS = {
    "run": { "default": "(none)" },
    "shell": { "default": "bash", "help": "--shell SHELL                 run COMMAND as a script: bash, sh, python or a template with {0}" },
    "working-directory": { "default": ".", "help": "--working-directory DIR       where the command runs" },
    "ok-codes": { "default": "0", "help": "--ok-codes CODES              exit codes that count as success, such as 0,2 (default: 0)" },
    "timeout": { "help": "--timeout TIME                interrupt the command after 90s, 30m, 2h..." },
    "grace": { "default": "30s", "help": "--grace TIME                  how long it may then take to stop (default: 30s)" },
    "credentials": { "help": "--credentials YAML            the declaration itself" },
    "credentials-file": { "help": "-c, --credentials-file FILE   the declaration; no file is read unless you name it" },
    "ssh-key": { "default": "(none)", "help": "--ssh-key REF                 an ssh key, as file:PATH, env:NAME or op://..." },
    "known-hosts": { "help": "--known-hosts TEXT            host keys to pin", "repeatable": true },
    "git-token": { "default": "(none)", "help": "--git-token REF               a token for github.com, or for GITHUB_SERVER_URL" },
    "pass-env": { "help": "--pass-env NAMES              withheld variables to pass after all; globs work", "repeatable": true },
    "withhold-env": { "help": "--withhold-env NAMES          further variables to keep from the command; globs work", "repeatable": true },
    "keep-home": { "help": "--keep-home PATHS             paths under your HOME that stay visible, such as .gnupg", "repeatable": true },
    "identity": { "default": "oidc", "help": "--identity local|oidc         your own logins, or OIDC (default: local, and oidc in CI)" },
    "capture": { "default": "false" },
    "scan": { "help": "--scan PATH                   fail if this holds a secret after the command", "repeatable": true },
    "redact-steps": { "default": "true" },
    "unmasked-renewal": { "default": "false" },
    "dry-run": { "default": "auto", "help": "--dry-run                     print the plan; contact nothing, run nothing" },
};


/***/ }),

/***/ "src/declaration/inputs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dryRun: () => (/* binding */ dryRun),
  given: () => (/* binding */ given),
  givenOnPurpose: () => (/* binding */ givenOnPurpose),
  givenOrDefault: () => (/* binding */ givenOrDefault),
  identity: () => (/* binding */ identity),
  readSettings: () => (/* binding */ readSettings)
});

// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__("src/declaration/collections.ts");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__("src/os/files.ts");
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__("src/declaration/scalars.ts");
;// CONCATENATED MODULE: ./src/declaration/home-paths.ts



const homePaths = scalars.paragraph.map((value, at) => {
    const home = (0,files.realHome)(at.context.env) ?? '/nonexistent';
    const written = value
        .trim()
        .replace(/^\[|\]$/g, '')
        .split(/[\r\n,]|[ \t](?=[.~])/)
        .map((one) => one.trim().replace(/^-(\s+|$)|^["']|["']$/g, ''))
        .filter(Boolean);
    return written.map((one) => {
        const spelled = one.replace(/^(~|\$HOME|\$\{HOME\})(?=\/|$)/, () => home);
        const path = (0,external_node_path_.relative)(home, (0,external_node_path_.isAbsolute)(spelled) ? spelled : (0,external_node_path_.join)(home, spelled));
        if (path !== '' && !/^\.\.(\/|$)|^~|[*?$]/.test(path))
            return path;
        throw at.fault('must be files or folders under the real HOME, such as ".docker/config.json", with no glob or variable.');
    });
});

// EXTERNAL MODULE: ./src/declaration/input-table.ts
var input_table = __webpack_require__("src/declaration/input-table.ts");
// EXTERNAL MODULE: ./src/declaration/none.ts
var none = __webpack_require__("src/declaration/none.ts");
// EXTERNAL MODULE: ./src/declaration/shell.ts
var shell = __webpack_require__("src/declaration/shell.ts");
;// CONCATENATED MODULE: ./src/declaration/inputs.ts






function words(separator) {
    return scalars.paragraph.map((value) => value.split(separator).flatMap((word) => word.trim() || []));
}
const okCodes = scalars.paragraph.map((value, at) => {
    const ranges = value
        .replace(/^\[|\]$/g, '')
        .replace(/ *[-\u2013] */g, '-')
        .split(/[\s,;]+/)
        .filter(Boolean);
    const codes = new Set();
    for (const range of ranges) {
        const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(range) ?? [];
        if (!(Number(first) <= Number(last) && Number(last) <= 255)) {
            throw at.fault('must be exit codes from 0 to 255, such as "0, 2" or "0-3".');
        }
        for (let code = Number(first); code <= Number(last); code++)
            codes.add(code);
    }
    if (codes.size === 0)
        throw at.fault('names no exit code. Write them as "0, 2" or "0-3".');
    return codes;
});
const timeout = scalars.duration.map((ms, at) => {
    if (ms === 0)
        throw at.fault('must be more than zero. Leave it out for no time-out.');
    return ms;
});
const variableNames = words(/[\s,]+/).map((patterns, at) => {
    if (patterns.every((pattern) => /^[\w.*?][\w.*?-]*$/.test(pattern)))
        return patterns;
    throw at.fault('must be variable names or globs, such as "NPM_TOKEN, SENTRY_*", with no values.');
});
const settings = (0,collections.mapping)({
    shell: scalars.text.map(shell.parseShell),
    workingDirectory: scalars.text,
    okCodes,
    timeout: timeout.optional(),
    grace: scalars.duration,
    passEnv: variableNames.default([]),
    withholdEnv: variableNames.default([]),
    keepHome: homePaths.default([]),
    capture: scalars.flag,
    scan: words(/\n/).default([]),
    redactSteps: scalars.flag,
    unmaskedRenewal: scalars.flag,
});
const identity = (0,scalars.choice)('oidc', 'local');
const dryRun = (0,scalars.choice)('auto', 'true', 'false');
function given(inputs, name) {
    return inputs[name]?.trim() ? inputs[name] : undefined;
}
const givenOrDefault = (inputs, name) => given(inputs, name) ?? input_table.INPUTS[name]?.default;
function givenOnPurpose(inputs, name, at) {
    const value = inputs[name];
    if (value?.trim() === '') {
        const remedy = `Check the name of the secret or expression; to go without, leave the input out or give "${none.NONE}".`;
        throw at.named(name).fault(`is blank. ${remedy}`);
    }
    return value?.trim() === none.NONE ? undefined : value;
}
function readSettings(inputs, at) {
    const names = Object.keys(settings.schema.properties).filter((name) => givenOrDefault(inputs, name));
    return settings.read(new Map(names.map((name) => [name, givenOrDefault(inputs, name)])), at);
}


/***/ }),

/***/ "src/declaration/peers.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   equivalentOf: () => (/* binding */ equivalentOf)
/* harmony export */ });
const PEER_NAMES = {
    'aws.role': 'role-to-assume',
    'aws.region': 'aws-region',
    'aws.name': 'aws-profile',
    'aws.via': 'role-chaining',
    'aws.duration': 'role-duration-seconds',
    'aws.session-name': 'role-session-name',
    'aws.external-id': 'role-external-id',
    'aws.policy': 'inline-session-policy',
    'aws.policy-arns': 'managed-session-policies',
    'aws.oidc-token': 'web-identity-token-file',
    'aws.access-key-id': 'aws-access-key-id',
    'aws.secret-access-key': 'aws-secret-access-key',
    'aws.session-token': 'aws-session-token',
    'gcp.provider': 'workload_identity_provider',
    'gcp.service-account': 'service_account',
    'gcp.project': 'project_id',
    'gcp.key': 'credentials_json',
    'gcp.duration': 'access_token_lifetime',
    'gcp.scopes': 'access_token_scopes',
    'gcp.subject': 'access_token_subject',
    'gcp.id-token-audiences': 'id_token_audience',
    'azure.creds': 'creds',
    'azure.client-id': 'client-id',
    'azure.tenant-id': 'tenant-id',
    'azure.subscription-id': 'subscription-id',
    'git.github-app.app-id': 'app-id',
    'git.github-app.private-key': 'private-key',
    'git.github-app.repositories': 'repositories',
    'git.github-app.api-url': 'github-api-url',
    'git.github-app.permissions': 'permission-contents permission-pull-requests permission-issues permission-packages',
    'ssh.key': 'ssh-private-key',
    'vault.role-id': 'roleid',
    'vault.secret-id': 'secretid',
    'vault.export-token': 'exporttoken',
    'vault.audience': 'jwtgithubaudience',
    'onepassword.token': 'service-account-token',
    'registries.host': 'registry login-server',
    'registries.username': 'username',
    'registries.password': 'password',
    'kubernetes.name': 'context_name',
    'kubernetes.server': 'k8s-url',
    'kubernetes.aks': 'resource-group',
    'kubernetes.endpoint': 'use_internal_ip use_dns_based_endpoint public-fqdn',
    registries: 'docker ecr',
    kubernetes: 'kubeconfig k8s cluster-name cluster_name',
    secrets: 'secret-ids',
    outputs: 'token_format output-credentials',
    'id-tokens': 'id-token',
};
function equivalentOf(written, keys, isTop) {
    const ours = Object.keys(PEER_NAMES).find((path) => PEER_NAMES[path]?.split(' ').includes(written));
    if (!ours)
        return undefined;
    const parents = ours.split('.');
    const key = parents.pop() ?? '';
    if (keys.includes(key))
        return `Here that is "${key}".`;
    if (!isTop)
        return undefined;
    const nested = parents.reduceRight((inner, parent) => `${parent}: { ${inner} }`, `${key}: ...`);
    return `Here that is "${nested}".`;
}


/***/ }),

/***/ "src/declaration/reference-field.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ShortcutValue: () => (/* binding */ ShortcutValue),
/* harmony export */   anyPrefix: () => (/* binding */ anyPrefix),
/* harmony export */   isWholeItem: () => (/* binding */ isWholeItem),
/* harmony export */   lacksField: () => (/* binding */ lacksField),
/* harmony export */   markOptional: () => (/* binding */ markOptional),
/* harmony export */   oidcToken: () => (/* binding */ oidcToken),
/* harmony export */   optionalFlag: () => (/* binding */ optionalFlag),
/* harmony export */   reference: () => (/* binding */ reference),
/* harmony export */   referenceOrAbsent: () => (/* binding */ referenceOrAbsent),
/* harmony export */   referenceOrItem: () => (/* binding */ referenceOrItem)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/declaration/collections.ts");
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/declaration/field.ts");
/* harmony import */ var _scalars_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/declaration/scalars.ts");



class ShortcutValue {
    value;
    constructor(value) {
        this.value = value;
    }
}
const SCHEMA = { $ref: '#/definitions/reference' };
function anyPrefix(schemes) {
    return `(${['env:', 'file:', ...schemes.map(({ prefix }) => prefix)].join('|')})`;
}
const referenceOrItem = new _field_js__WEBPACK_IMPORTED_MODULE_1__.Field(SCHEMA, (node, at) => {
    const parsed = parse(node, at);
    at.references.push(parsed);
    return parsed;
});
const reference = referenceOrItem.map(requireField);
const optionalFlag = _scalars_js__WEBPACK_IMPORTED_MODULE_2__.flag
    .about('Go on without a value that is unset, empty or does not exist.')
    .default(false);
function markOptional({ from, optional }) {
    return Object.assign(from, { optional });
}
const referenceOrAbsent = (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__.shortOrLong)(reference, (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__.mapping)({ from: reference, optional: optionalFlag }).map(markOptional));
const oidcToken = new _field_js__WEBPACK_IMPORTED_MODULE_1__.Field(SCHEMA, (node, at) => at.context.identityMode === 'local' ? requireField(parse(node, at), at) : reference.read(node, at))
    .about("Another CI system's OIDC token.")
    .optional();
function isWholeItem(given) {
    return given.kind === 'store' && given.field === undefined;
}
function lacksField(given) {
    return isWholeItem(given) && !given.isValue;
}
function requireField(given, at) {
    if (!lacksField(given))
        return given;
    const scheme = at.context.schemes.find(({ prefix }) => prefix === given.scheme);
    throw at.fault(`${given.text} names no field. Write it as ${scheme?.form}.`);
}
function forms({ context }) {
    const all = ['env:NAME', 'file:PATH', ...context.schemes.map(({ form }) => form)];
    return `${all.slice(0, -1).join(', ')} or ${all.at(-1)}`;
}
function parse(node, at) {
    const { label, holder, context } = at;
    if (node instanceof ShortcutValue) {
        const input = label.replace(/\..*/, '');
        return { kind: 'shortcut', text: input, label: input, holder, value: node.value };
    }
    if (node instanceof Map && node.has('optional'))
        throw at.fault('cannot be "optional": its entry does not work without it. Give the reference alone.');
    const pattern = new RegExp(`^\\s*${anyPrefix(context.schemes)}(.*)$`, 'is');
    const [, written, rest = ''] = (typeof node === 'string' && pattern.exec(node)) || [];
    if (!written) {
        throw at.fault(`must be a reference (${forms(at)}), not the secret itself. Put the secret in the step's env and name it here.`);
    }
    const prefix = written.replace(/^[^@]+/, (scheme) => scheme.toLowerCase());
    const target = _scalars_js__WEBPACK_IMPORTED_MODULE_2__.text.read(rest, at);
    const origin = { text: prefix + target, label, holder };
    if (prefix === 'file:')
        return { kind: 'file', ...origin, path: target.replace(/^\/\/(?=\/)/, '') };
    if (prefix === 'env:') {
        if (/^[a-z_][\w.-]*$/i.test(target))
            return { kind: 'env', ...origin, name: target };
        throw at.fault('"env:" must be followed by a variable\'s name.');
    }
    const scheme = context.schemes.find((one) => new RegExp(`^${one.prefix}`, 'i').test(prefix));
    if (!scheme?.store)
        throw new Error(`The store for ${prefix} is not loaded.`);
    return { kind: 'store', scheme: scheme.prefix, ...origin, ...scheme.store.parse(target, at, prefix) };
}


/***/ }),

/***/ "src/declaration/scalars.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HOUR_MS: () => (/* binding */ HOUR_MS),
/* harmony export */   address: () => (/* binding */ address),
/* harmony export */   choice: () => (/* binding */ choice),
/* harmony export */   duration: () => (/* binding */ duration),
/* harmony export */   entryName: () => (/* binding */ entryName),
/* harmony export */   flag: () => (/* binding */ flag),
/* harmony export */   formatDuration: () => (/* binding */ formatDuration),
/* harmony export */   matching: () => (/* binding */ matching),
/* harmony export */   paragraph: () => (/* binding */ paragraph),
/* harmony export */   text: () => (/* binding */ text)
/* harmony export */ });
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/declaration/field.ts");

const HOUR_MS = 3_600_000;
const LONGEST_LINE = 4096;
const LONGEST_DURATION_MS = 20 * 24 * HOUR_MS;
const paragraph = new _field_js__WEBPACK_IMPORTED_MODULE_0__.Field({ type: ['string', 'number', 'boolean'] }, (node, at) => {
    if (typeof node !== 'string')
        throw at.fault('must be text, not a list or mapping. Put it in quotes.');
    if (node.trim() === '')
        throw at.fault('is blank. Give it a value or remove it.');
    if (node.includes('\0'))
        throw at.fault('holds a NUL character. Save it as UTF-8.');
    return node.replace(/\r\n?/g, '\n').trim();
});
const text = paragraph.map((value, at) => {
    if (/[\p{Cc}\u2028\u2029]/u.test(value))
        throw at.fault('must be one line, with no control characters.');
    if (value.length > LONGEST_LINE)
        throw at.fault(`is longer than the limit of ${LONGEST_LINE} characters.`);
    return value;
});
function matching(pattern, expected) {
    return text.map((value, at) => {
        if (!pattern.test(value))
            throw at.fault(`must be ${expected}.`);
        return value;
    });
}
function choice(...choices) {
    return new _field_js__WEBPACK_IMPORTED_MODULE_0__.Field({ enum: choices }, (node, at) => {
        const given = text.read(node, at).toLowerCase();
        const chosen = choices.find((candidate) => candidate.toLowerCase() === given);
        if (chosen === undefined)
            throw at.fault(`must be one of: ${choices.join(', ')}.`);
        return chosen;
    });
}
const flag = new _field_js__WEBPACK_IMPORTED_MODULE_0__.Field({ type: 'boolean' }, (node, at) => {
    const given = text.read(node, at);
    if (!/^(true|false|yes|no|on|off)$/i.test(given))
        throw at.fault('must be true or false.');
    return /^(true|yes|on)$/i.test(given);
});
const entryName = matching(/^[a-z0-9][\w.-]{0,63}$/i, 'a name of up to 64 letters, digits, ".", "_" and "-"');
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: HOUR_MS };
const DURATION_PART = /(\d+(?:\.\d+)?) *(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?) */g;
const duration = text.map((value, at) => {
    let total = 0;
    const rest = value.toLowerCase().replace(DURATION_PART, (_, amount, unit) => {
        total += Number(amount) * (UNIT_MS[unit] ?? UNIT_MS[unit.charAt(0)] ?? 0);
        return '';
    });
    if (rest !== '' && rest !== '0')
        throw at.fault('must be a time with its unit, such as 90s, 30m or 2h.');
    if (total > LONGEST_DURATION_MS)
        throw at.fault('is longer than the limit of 480h.');
    return Math.round(total);
});
function formatDuration(ms) {
    if (ms > 0 && ms % HOUR_MS === 0)
        return `${ms / HOUR_MS}h`;
    return ms > 0 && ms % 60_000 === 0 ? `${ms / 60_000}m` : `${ms / 1000}s`;
}
const address = text.map((value, at) => {
    const url = /^https?:\/\//i.test(value) && URL.canParse(value) ? new URL(value) : undefined;
    if (!url)
        throw at.fault('must be an address that starts with https://.');
    if (url.username || url.password)
        throw at.fault('must not hold a user name or password.');
    return url.href.replace(/\/+$/, '');
});


/***/ }),

/***/ "src/declaration/shell.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BASH: () => (/* binding */ BASH),
/* harmony export */   SH: () => (/* binding */ SH),
/* harmony export */   parseShell: () => (/* binding */ parseShell)
/* harmony export */ });
const SH = ['sh', '-e', '{0}'];
const BASH = ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '{0}'];
const BUILT_IN = {
    bash: [BASH, SH],
    sh: [SH],
    python: [
        ['python', '{0}'],
        ['python3', '{0}'],
    ],
};
function parseShell(text, at) {
    if (Object.hasOwn(BUILT_IN, text.toLowerCase()))
        return BUILT_IN[text.toLowerCase()] ?? [];
    if (!text.includes('{0}'))
        throw at.fault('must be bash, sh, python, or a command with {0} for the script, such as "node {0}".');
    const words = text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
    return [words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'))];
}


/***/ }),

/***/ "src/declaration/token-name.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tokenForms: () => (/* binding */ tokenForms),
/* harmony export */   tokenName: () => (/* binding */ tokenName)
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


/***/ })

};
;