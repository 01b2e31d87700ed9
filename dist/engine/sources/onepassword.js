"use strict";
exports.id = "sources/onepassword";
exports.ids = ["sources/onepassword"];
exports.modules = {

/***/ "src/sources/onepassword/arguments.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SERVED: () => (/* binding */ SERVED),
/* harmony export */   argsOf: () => (/* binding */ argsOf),
/* harmony export */   isJson: () => (/* binding */ isJson),
/* harmony export */   parseOpCall: () => (/* binding */ parseOpCall)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:util\"");
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");


const OUT_FILE = ['out-file', 'output', 'file-mode', 'force'];
const COMMANDS = {
    '': { operands: 0, flags: ['version'] },
    read: { operands: 1, flags: ['no-newline', ...OUT_FILE] },
    inject: { operands: 0, flags: ['in-file', ...OUT_FILE] },
    run: { operands: Infinity, flags: ['env-file', 'no-masking'] },
    'item get': { operands: 1, flags: ['vault', 'fields', 'field', 'reveal', 'otp'] },
    'item list': { operands: 0, flags: ['vault', 'categories', 'tags', 'favorite', 'long'] },
    'document get': { operands: 1, flags: ['vault', ...OUT_FILE] },
    'document list': { operands: 0, flags: ['vault'] },
    'vault get': { operands: 1, flags: [] },
    'vault list': { operands: 0, flags: [] },
    'account get': { operands: 0, flags: [] },
    'account list': { operands: 0, flags: [] },
    whoami: { operands: 0, flags: [] },
    signin: { operands: 0, flags: ['raw', 'force'] },
};
const EVERYWHERE = ['account', 'format', 'session', 'cache', 'no-color', 'iso-timestamps', 'help'];
const PASSED_ON = 'format fields field reveal otp categories tags favorite long iso-timestamps'.split(' ');
const WITH_VALUE = 'account format session vault fields field categories tags out-file output file-mode in-file env-file';
const SHORT = { n: 'no-newline', o: 'out-file', i: 'in-file', f: 'force', v: 'version', h: 'help' };
const SERVED = `Served here: ${Object.keys(COMMANDS).slice(1).join(', ')}.`;
function parseOpCall(args) {
    const options = {};
    for (const name of WITH_VALUE.split(' '))
        options[name] = { type: 'string' };
    for (const [short, name] of Object.entries(SHORT))
        options[name] = { type: 'boolean', ...options[name], short };
    const words = [];
    const given = [];
    for (const token of (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args, options, strict: false, tokens: true }).tokens) {
        if (token.kind === 'option')
            given.push([token.name, token.value]);
        if (token.kind !== 'positional')
            continue;
        const startsProgram = words[0] === 'run';
        words.push(...(startsProgram ? args.slice(token.index) : [token.value]));
        if (startsProgram)
            break;
    }
    if (given.some(([name]) => name === 'help'))
        return { command: '', operands: [], flags: {} };
    const [command, operands] = splitCommand(words);
    const flags = {};
    for (const [name, value] of given) {
        if (![...EVERYWHERE, ...COMMANDS[command].flags].includes(name))
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`"op ${command}" is served here without --${name}.`);
        const takesValue = options[name]?.type === 'string';
        if (takesValue && value === undefined)
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`--${name} needs a value.`);
        if (takesValue)
            (flags[name] ??= []).push(value ?? '');
        else if (value !== 'false')
            flags[name] = [];
    }
    return { command, operands, flags };
}
function splitCommand(words) {
    const [noun = '', verb = ''] = words;
    const length = Object.hasOwn(COMMANDS, noun) ? 1 : 2;
    const name = length === 1 ? noun : `${noun.replace(/s$/, '')} ${verb === 'ls' ? 'list' : verb}`;
    if (!Object.hasOwn(COMMANDS, name))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`Inside this environment, op only reads. ${SERVED}`);
    const command = name;
    const operands = words.slice(length);
    const wanted = COMMANDS[command].operands;
    if (wanted === Infinity ? operands.length > 0 : operands.length === wanted)
        return [command, operands];
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`"op ${command}" takes ${['no argument', 'one argument'][wanted] ?? 'a command after "--"'}.`);
}
function argsOf({ command, flags }, ...more) {
    const passed = PASSED_ON.flatMap((name) => {
        const values = flags[name];
        return values?.length === 0 ? `--${name}` : (values ?? []).map((value) => `--${name}=${value}`);
    });
    return [...command.split(' '), ...passed, ...more];
}
function isJson({ flags }) {
    return flags.format?.at(-1)?.toLowerCase() === 'json';
}


/***/ }),

/***/ "src/sources/onepassword/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  onepassword: () => (/* binding */ onepassword),
  opStore: () => (/* binding */ opStore)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__("src/declaration/collections.ts");
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__("src/declaration/reference-field.ts");
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__("src/declaration/scalars.ts");
// EXTERNAL MODULE: ./src/formats/pem.ts
var formats_pem = __webpack_require__("src/formats/pem.ts");
// EXTERNAL MODULE: ./src/references/read.ts
var read = __webpack_require__("src/references/read.ts");
// EXTERNAL MODULE: ./src/sources/shared/tokens.ts
var tokens = __webpack_require__("src/sources/shared/tokens.ts");
// EXTERNAL MODULE: ./src/contracts/store.ts
var store = __webpack_require__("src/contracts/store.ts");
;// CONCATENATED MODULE: ./src/sources/onepassword/account.ts


const ONE_TIME_MS = 2000;
function isOneTime({ query }) {
    return /otp/i.test(query ?? '');
}
function hasOneTime({ fields = [] }) {
    return fields.some(({ totp }) => totp);
}
function forgetSoon(memory, key) {
    setTimeout(() => memory.delete(key), ONE_TIME_MS).unref();
}
function isCalled(wanted, ...names) {
    const plain = (name) => name.trim().normalize().toLowerCase();
    return names.some((name) => name !== undefined && plain(name) === plain(wanted));
}
function pick(kind, wanted, among, where) {
    const [first, ...others] = among.filter(({ id, name }) => isCalled(wanted, id, name));
    if (!first)
        throw new (kind === 'vault' ? failure.Failure : store.Missing)(`There is no ${kind} "${wanted}" ${where}.`);
    if (others.length === 0)
        return first;
    const ids = [first, ...others].map(({ id }) => id).join(', ');
    throw new failure.Failure(`More than one ${kind} is called "${wanted}". Name one by its id: ${ids}.`);
}
function pickVault(wanted, vaults) {
    const names = vaults.map(({ name }) => name).join(', ');
    return pick('vault', wanted, vaults, `that this login can see. It sees: ${names.slice(0, 500) || 'none'}`);
}

// EXTERNAL MODULE: ./src/declaration/field.ts
var field = __webpack_require__("src/declaration/field.ts");
;// CONCATENATED MODULE: ./src/sources/onepassword/allowed-vaults.ts




const ID_LENGTH = 26;
class AllowedVaults {
    all;
    constructor(vaults) {
        this.all = [...new Set(vaults)];
    }
    named(wanted) {
        return pick('vault', wanted, this.all, 'that op may read here. Add it to "onepassword.vaults"');
    }
    searchedBy({ flags }) {
        const wanted = flags.vault?.at(-1);
        if (wanted)
            return [this.named(wanted)];
        if (this.all.length > 0)
            return this.all;
        throw new failure.Failure('There is no vault that op may read here. List them in "onepassword.vaults".');
    }
    reference(uri, context) {
        if (!/^\s*op:/i.test(uri))
            throw new failure.Failure('A secret reference starts with op://.');
        const parsed = reference_field.reference.read(uri, new field.FieldPath('op', context));
        return { ...parsed, vault: this.named(parsed.vault).id };
    }
    table() {
        const rows = [{ id: 'ID', name: 'NAME' }, ...this.all];
        return Buffer.from(rows.map(({ id, name }) => `${id.padEnd(ID_LENGTH)}    ${name}\n`).join(''));
    }
}

// EXTERNAL MODULE: ./src/sources/onepassword/arguments.ts
var onepassword_arguments = __webpack_require__("src/sources/onepassword/arguments.ts");
// EXTERNAL MODULE: ./src/base/remembered.ts
var remembered = __webpack_require__("src/base/remembered.ts");
// EXTERNAL MODULE: ./src/base/deadline.ts
var deadline = __webpack_require__("src/base/deadline.ts");
// EXTERNAL MODULE: ./src/os/run-tool.ts
var run_tool = __webpack_require__("src/os/run-tool.ts");
;// CONCATENATED MODULE: ./src/sources/onepassword/program.ts




class NoAccess extends failure.Failure {
}
const NO_ACCESS = /authoriz|authenticat|not (currently )?signed in|no accounts?\b|multiple accounts|desktop app|initializing client|\(401\)|service account token/i;
const NOT_FOUND = /isn't (an item|a field)|does not have a field/;
const RATE_LIMITED = /too many requests|rate.?limit|\(429\)/i;
const UNREACHABLE = /dial tcp|proxyconnect|no such host|connection re(fused|set)|x509|\btls\b.*handshake|\(5\d\d\)/i;
const OUTRANKS = /^OP_(CONNECT_\w+|SERVICE_ACCOUNT_TOKEN|FORMAT|DEBUG|ENCODING|INCLUDE_ARCHIVE)$/;
const APPROVAL_TIMEOUT_MS = 300_000;
const A_MOMENT_MS = 1000;
const SURELY_APPROVED_MS = 60_000;
class OpProgram {
    context;
    path;
    token;
    account;
    #env;
    #approvedUntil = 0;
    #asking;
    constructor(context, path, token, account) {
        this.context = context;
        this.path = path;
        this.token = token;
        this.account = account;
        const ambient = Object.entries(context.env).filter(([name, value]) => !OUTRANKS.test(name) && !value?.includes('op://'));
        this.#env = { ...Object.fromEntries(ambient), ...(account && { OP_ACCOUNT: account }) };
    }
    async run(args, env = {}) {
        if (this.token)
            return this.runAtOnce(args, env);
        if (!this.#asking && Date.now() >= this.#approvedUntil) {
            const running = this.runAtOnce(args, env);
            this.#asking = this.#awaitApproval(running).finally(() => (this.#asking = undefined));
            return running;
        }
        const refusal = await this.#asking;
        if (refusal)
            throw refusal;
        return this.runAtOnce(args, env);
    }
    async runAtOnce(args, env = {}) {
        const token = this.token && { OP_SERVICE_ACCOUNT_TOKEN: this.token.reveal() };
        const options = { env: { ...this.#env, ...token, ...env }, timeoutMs: APPROVAL_TIMEOUT_MS };
        try {
            return (await this.context.runTool(this.path, args, options)).stdout;
        }
        catch (error) {
            const words = error instanceof run_tool.ToolFailure
                ? error.result.stderr.replace(/"[^"\n]*"|(?<=\s)'[^'\n]*'|op:\/\/\S*|\S+\/\S+/g, '')
                : undefined;
            const remedy = words === undefined ? this.#loginRemedy : this.#remedyFor(words);
            if (!remedy)
                throw NOT_FOUND.test(words ?? '') ? new store.Missing((0,failure.messageOf)(error), { cause: error }) : error;
            throw new NoAccess(`${(0,failure.messageOf)(error)}\n  ${remedy}`, { cause: error });
        }
    }
    async #awaitApproval(running) {
        const outcome = running.catch((error) => error);
        if (!(await (0,deadline.atMost)(A_MOMENT_MS, outcome)))
            this.context.report('info', 'Waiting for 1Password: approve the request in the app.');
        const ending = await outcome;
        if (ending instanceof NoAccess)
            return ending;
        this.#approvedUntil = Date.now() + SURELY_APPROVED_MS;
        return undefined;
    }
    #remedyFor(words) {
        if (RATE_LIMITED.test(words))
            return 'Wait for the limit to reset: "op service-account ratelimit" says when. A Connect server has no such limit.';
        if (UNREACHABLE.test(words))
            return '1Password gave no answer. Check the network and HTTPS_PROXY, then try again.';
        return NO_ACCESS.test(words) ? this.#loginRemedy : undefined;
    }
    get #loginRemedy() {
        if (this.token)
            return "Check the service account's token.";
        return this.context.identityMode === 'local'
            ? 'Unlock the 1Password app, turn on "Integrate with 1Password CLI" and approve. With several accounts, set "account".'
            : 'With no token, 1Password means the desktop app. In CI, add "onepassword: { token: env:NAME }".';
    }
}

;// CONCATENATED MODULE: ./src/sources/onepassword/cli-account.ts




class CliAccount {
    op;
    #lists = new Map();
    #items = new Map();
    #values = new Map();
    constructor(op) {
        this.op = op;
    }
    vaults() {
        return (0,remembered.remembered)(this.#lists, 'vaults', () => this.json(['vault', 'list']));
    }
    item(vault, name) {
        const key = `${vault}/${name}`.toLowerCase();
        return (0,remembered.remembered)(this.#items, key, async () => {
            const item = await this.json(['item', 'get', `--vault=${vault}`], name);
            if (hasOneTime(item))
                forgetSoon(this.#items, key);
            return item;
        });
    }
    expect(references) {
        const wanted = references.filter((one) => !this.#values.has(keyOf(one)) && !uriOf(one).includes('$'));
        const batch = [...new Map(wanted.map((one) => [keyOf(one), one])).values()];
        if (batch.length === 0)
            return;
        const fetching = this.#fetch(batch);
        for (const [index, reference] of batch.entries()) {
            const value = fetching.then((results) => {
                const result = results[index];
                if (result instanceof Error)
                    throw result;
                if (isOneTime(reference))
                    forgetSoon(this.#values, keyOf(reference));
                return result;
            });
            void (0,remembered.remembered)(this.#values, keyOf(reference), () => value);
        }
    }
    read(reference) {
        this.expect([reference]);
        const fault = `${reference.text} has a "$", which op cannot take. Use the id in place of that name.`;
        return this.#values.get(keyOf(reference)) ?? Promise.reject(new failure.Failure(fault));
    }
    async json(args, ...operands) {
        const output = await this.op.run([
            ...args,
            '--format=json',
            ...(operands.length > 0 ? ['--', ...operands] : []),
        ]);
        try {
            return JSON.parse(output.toString());
        }
        catch {
            throw new failure.Failure(`"op ${args.slice(0, 2).join(' ')}" did not print JSON. It must be version 2.18 or later.`);
        }
    }
    async #fetch(batch) {
        try {
            return await this.#fetchTogether(batch.map(uriOf));
        }
        catch (error) {
            if (batch.length === 1 || failsAll(error, batch))
                return batch.map(() => error);
            const halves = [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)];
            return (await Promise.all(halves.map((half) => this.#fetch(half)))).flat();
        }
    }
    async #fetchTogether(uris) {
        if (uris.length === 1)
            return [await this.op.run(['read', '--no-newline', ...uris])];
        const env = Object.fromEntries(uris.map((uri, index) => [`CRED_SETUP_${index}`, uri]));
        const script = `printf '%s\\0' ${Object.keys(env)
            .map((name) => `"$${name}"`)
            .join(' ')}`;
        const output = await this.op.run(['run', '--no-masking', '--', '/bin/sh', '-c', script], env);
        const values = output.toString('latin1').split('\0').slice(0, -1);
        if (values.length !== uris.length || values.some((value, index) => value === uris[index]))
            throw new failure.Failure('"op run" did not resolve every reference.');
        return values.map((value) => Buffer.from(value, 'latin1'));
    }
}
function failsAll(error, batch) {
    const share = (part) => new Set(batch.map(part)).size === 1;
    return (error instanceof NoAccess ||
        ((0,failure.messageOf)(error).includes("isn't a vault") && share(({ vault }) => vault)) ||
        ((0,failure.messageOf)(error).includes("isn't an item") && share(({ vault, item }) => `${vault}/${item}`)));
}
function uriOf({ vault, item, section, field, query }) {
    return `op://${[vault, item, section, field].filter(Boolean).join('/')}${query ? `?${query}` : ''}`;
}
function keyOf(reference) {
    return uriOf(reference).toLowerCase();
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("external node-commonjs \"node:crypto\"");
// EXTERNAL MODULE: ./src/formats/openssh-key.ts
var openssh_key = __webpack_require__("src/formats/openssh-key.ts");
;// CONCATENATED MODULE: ./src/sources/onepassword/item.ts





const SECRET_TYPES = ['CONCEALED', 'SSHKEY', 'OTP', 'CREDIT_CARD_NUMBER'];
const OPEN_TYPES = 'DATE MONTH_YEAR MENU EMAIL PHONE ADDRESS CREDIT_CARD_TYPE REFERENCE'.split(' ');
const SHORTEST_SECRET_TEXT = 8;
function findMember(item, reference) {
    const { section, field: wanted = '' } = reference;
    const members = [
        ...(item.fields ?? []).map((field) => ({ ...field, name: field.label || field.id, field })),
        ...(item.files ?? []),
    ].filter((member) => section === undefined || isCalled(section, member.section?.id, member.section?.label));
    const matches = members.filter(({ id, name }) => isCalled(wanted, id, name));
    if (matches.length === 0) {
        const place = `op://${reference.vault}/${reference.item}${section === undefined ? '' : `/${section}`}`;
        throw (0,store.noSuchField)(place, wanted, members.map(({ name }) => name));
    }
    const unsectioned = matches.filter((member) => !member.section?.label);
    return pick('field', wanted, unsectioned.length > 0 ? unsectioned : matches, '');
}
function item_valueOf(field, { query = '', text }) {
    const asked = query.toLowerCase().replace(/^attr=/, 'attribute=');
    if (asked === '' || asked === 'attribute=value')
        return field.value ?? '';
    if (asked === 'ssh-format=openssh')
        return field.ssh_formats?.openssh?.value ?? toOpenSsh(field.value ?? '', text);
    const { id, type, purpose, label: title, totp } = field;
    const attributes = Object.entries({ id, type, purpose, title, totp, otp: totp });
    const found = attributes.find(([name]) => asked === `attribute=${name}`);
    if (found)
        return found[1] ?? '';
    throw new failure.Failure(`${text} asks for what Connect cannot give. Use ?attribute=otp or ?ssh-format=openssh.`);
}
function filledFields({ fields = [] }) {
    return fields.flatMap(({ id, label, section, value }) => value ? [[[section?.label, label || id].filter(Boolean).join('/'), Buffer.from(value)]] : []);
}
function secretsIn({ fields = [] }) {
    return fields.flatMap((field) => {
        const { value, totp, ssh_formats: ssh } = field;
        const details = field.password_details ?? field.passwordDetails;
        return [isSecret(field) && value, totp, ssh?.openssh?.value, ...(details?.history ?? [])].flatMap((secret) => (secret ? [[field.label || field.id, secret]] : []));
    });
}
function isSecret({ type = '', purpose, value = '' }) {
    if (SECRET_TYPES.includes(type))
        return true;
    return purpose !== 'USERNAME' && !OPEN_TYPES.includes(type) && value.length >= SHORTEST_SECRET_TEXT;
}
function toOpenSsh(pem, name) {
    if (pem.includes('BEGIN OPENSSH PRIVATE KEY'))
        return pem;
    const key = (0,failure.orUndefined)(() => (0,external_node_crypto_.createPrivateKey)(pem).export({ format: 'jwk' }));
    if (key?.kty === 'RSA' || key?.crv === 'Ed25519')
        return (0,openssh_key.writeOpenSshKey)(key);
    throw new failure.Failure(`${name} is not an Ed25519 or RSA private key.`);
}

;// CONCATENATED MODULE: ./src/sources/onepassword/connect.ts




const ADVICE = {
    401: 'Check that the token was issued for this server, and has not expired.',
    403: 'Give the token read access to that vault.',
    429: 'Its rate limit is reached. Wait, then try again.',
};
class Connect {
    context;
    url;
    token;
    ca;
    #lists = new Map();
    #items = new Map();
    #files = new Map();
    constructor(context, url, token, ca) {
        this.context = context;
        this.url = url;
        this.token = token;
        this.ca = ca;
    }
    vaults() {
        return this.#list('vaults', 'list the vaults');
    }
    async item(vaultName, itemName) {
        const vault = pickVault(vaultName, await this.vaults());
        const items = await this.#list(`vaults/${vault.id}/items`, `list the items of ${vault.name}`);
        const path = `vaults/${vault.id}/items/${pick('item', itemName, items, `in the vault "${vault.name}"`).id}`;
        return (0,remembered.remembered)(this.#items, path, async () => {
            const item = withSectionLabels(await this.#get(path, `read ${vaultName}/${itemName}`));
            if (hasOneTime(item))
                forgetSoon(this.#items, path);
            return item;
        });
    }
    async read(reference) {
        const item = await this.item(reference.vault, reference.item);
        const { id, field } = findMember(item, reference);
        if (field)
            return Buffer.from(item_valueOf(field, reference));
        const path = `vaults/${item.vault.id}/items/${item.id}/files/${id}/content`;
        return (await (0,remembered.remembered)(this.#files, path, () => this.#get(path, `read ${reference.text}`))).body;
    }
    #list(path, action) {
        return (0,remembered.remembered)(this.#lists, path, async () => {
            const response = await this.#get(path, action);
            const listed = response.find();
            if (!Array.isArray(listed) && listed !== null)
                throw response.unexpected('list from Connect');
            return (listed ?? []).map(({ id, name, title, state = '' }) => ({
                id,
                name: /^(ARCHIVED|DELETED)$/.test(state) ? id : (name ?? title ?? ''),
            }));
        });
    }
    async #get(path, action) {
        const headers = { authorization: `Bearer ${this.token.reveal()}` };
        const response = await this.context.request({
            method: 'GET',
            url: `${this.url}/v1/${path}`,
            headers,
            ca: this.ca,
        });
        if (response.ok)
            return response;
        const words = response.find('message');
        if (typeof words !== 'string')
            throw response.unexpected('answer from Connect');
        const advice = ADVICE[response.status] ?? "See the Connect server's log.";
        throw new failure.Failure(`Connect refused to ${action} (HTTP ${response.status}: ${words.slice(0, 500)}).\n  ${advice}`);
    }
}
function withSectionLabels(response) {
    response.text('vault', 'id');
    const item = response.find();
    for (const { section } of [...(item.fields ?? []), ...(item.files ?? [])]) {
        if (section)
            section.label ??= item.sections?.find(({ id }) => id === section.id)?.label;
    }
    return item;
}

;// CONCATENATED MODULE: ./src/sources/onepassword/service.ts







const CONNECT_VERSION = Buffer.from('2.0.0\n');
class OpService {
    context;
    account;
    vaults;
    #secretAnswers = new Map();
    #openAnswers = new Map();
    constructor(context, account, vaults) {
        this.context = context;
        this.account = account;
        this.vaults = vaults;
    }
    read({ flags }, uris) {
        this.#requireOwnAccount(flags.account?.at(-1));
        const references = uris.map((uri) => this.vaults.reference(uri, this.context));
        this.account.expect?.(references);
        const mask = async (one) => this.#masked(one.text, await this.account.read(one));
        return (0,failure.settleAll)(references.map((one) => this.#secretOnce(one.text, () => mask(one), () => isOneTime(one))));
    }
    async answer(call) {
        const { command, operands, flags } = call;
        this.#requireOwnAccount(flags.account?.at(-1));
        switch (command) {
            case 'read':
                return Buffer.concat([
                    ...(await this.read(call, operands)),
                    Buffer.from(flags['no-newline'] ? '' : '\n'),
                ]);
            case 'item get':
            case 'document get':
                return this.#get(call);
            case 'item list':
            case 'document list':
                return this.#list(call);
            case 'vault get':
                return this.#openOnce((0,onepassword_arguments.argsOf)(call, this.vaults.named(operands[0] ?? '').id));
            case 'vault list':
                return (0,onepassword_arguments.isJson)(call) ? asJson(this.vaults.all) : this.vaults.table();
            default:
                return this.#aboutLogin(call);
        }
    }
    async #get(call) {
        const item = await this.#findItem(call.operands[0] ?? '', this.vaults.searchedBy(call));
        const { fields, field, otp } = call.flags;
        const isItem = call.command === 'item get';
        if (isItem && (0,onepassword_arguments.isJson)(call) && !(fields ?? field ?? otp))
            return asJson(item);
        const args = (0,onepassword_arguments.argsOf)(call, `--vault=${item.vault.id}`, item.id);
        const fetch = async () => {
            const output = await this.#program(call.command).run(args);
            if (isItem && !otp)
                return output;
            return this.#masked(`op ${call.command} ${call.operands[0]}`, output);
        };
        return this.#secretOnce(args.join(' '), fetch, () => hasOneTime(item));
    }
    async #findItem(name, vaults) {
        if (name === '-' || name.includes('://'))
            throw new failure.Failure('Name the item by its title or id.');
        const searches = vaults.map((vault) => this.#secretOnce(`${vault.id}/${name}`, () => this.#maskedItem(vault, name), (item) => item !== undefined && hasOneTime(item)));
        const [item, ...others] = (await (0,failure.settleAll)(searches)).flatMap((found) => found ?? []);
        const where = vaults.map((vault) => `"${vault.name}"`).join(', ');
        if (!item)
            throw new failure.Failure(`"${name}" isn't an item in ${where}.`);
        if (others.length > 0)
            throw new failure.Failure(`More than one item matches "${name}" in ${where}. Add --vault.`);
        return item;
    }
    async #maskedItem(vault, name) {
        try {
            const item = await this.account.item(vault.id, name);
            if (item.vault.id !== vault.id)
                return undefined;
            for (const [field, value] of secretsIn(item))
                this.context.secret(`op://${vault.name}/${name}/${field}`, value, 'stored');
            return item;
        }
        catch (error) {
            if (error instanceof store.Missing)
                return undefined;
            throw error;
        }
    }
    async #list(call) {
        const lists = await (0,failure.settleAll)(this.vaults.searchedBy(call).map(({ id }) => this.#openOnce((0,onepassword_arguments.argsOf)(call, `--vault=${id}`))));
        if ((0,onepassword_arguments.isJson)(call))
            return asJson(lists.flatMap((list) => JSON.parse(list.toString().trim() || '[]')));
        const tables = lists.filter((list) => list.length > 0);
        return Buffer.concat(tables.map((table, index) => (index > 0 ? table.subarray(table.indexOf('\n') + 1) : table)));
    }
    async #aboutLogin(call) {
        const { command } = call;
        if (command === 'signin')
            return Buffer.alloc(0);
        const op = this.#op;
        if (command === '')
            return op ? (0,remembered.remembered)(this.#openAnswers, '', () => op.runAtOnce(['--version'])) : CONNECT_VERSION;
        const args = (0,onepassword_arguments.argsOf)(call);
        if (op && (!op.token || command === 'whoami')) {
            const run = command === 'account get' ? () => op.run(args) : () => op.runAtOnce(args);
            return (0,remembered.remembered)(this.#openAnswers, args.join(' '), run);
        }
        const login = { name: 'cred-setup', user_type: op ? 'SERVICE_ACCOUNT' : 'CONNECT' };
        if (!(0,onepassword_arguments.isJson)(call))
            return Buffer.from(`Signed in through cred-setup (${login.user_type}).\n`);
        return asJson(command === 'account list' ? [login] : login);
    }
    get #op() {
        return this.account instanceof CliAccount ? this.account.op : undefined;
    }
    #program(command) {
        if (this.#op)
            return this.#op;
        throw new failure.Failure(`Connect cannot serve this "op ${command}". Use "op read" or "op item get --format json".`);
    }
    #requireOwnAccount(asked) {
        const op = this.#op;
        if (!asked || !op || op.token)
            return;
        const own = op.account ?? this.context.env.OP_ACCOUNT ?? '';
        const short = (name) => name.replace(/^https:\/\/|\.1password\.(com|ca|eu)\/?$/gi, '');
        if (!isCalled(short(asked), short(own)))
            throw new failure.Failure(`--account ${asked} is not the declared account. Set "onepassword.account" to it.`);
    }
    #masked(name, value) {
        return value.length > 0 ? this.context.secret(name, value, 'stored').revealBytes() : value;
    }
    #openOnce(args) {
        return (0,remembered.remembered)(this.#openAnswers, args.join(' '), () => this.#program(args.slice(0, 2).join(' ')).run(args));
    }
    async #secretOnce(key, fetch, isFleeting) {
        const mint = async () => {
            const value = await fetch();
            if (isFleeting(value))
                forgetSoon(this.#secretAnswers, key);
            return { value, expiresAt: Infinity };
        };
        const lease = this.#secretAnswers.get(key) ?? this.context.lease('1Password', mint);
        this.#secretAnswers.set(key, lease);
        return (await lease.get()).value;
    }
}
function asJson(value) {
    return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}

;// CONCATENATED MODULE: ./src/sources/onepassword/index.ts
















const onepassword_field = (0,collections.mapping)({
    connectUrl: scalars.address
        .map((url) => url.replace(/\/v1$/, ''))
        .optional()
        .about("A Connect server's address."),
    caCert: reference_field.referenceOrAbsent.about("Connect's private CA.").optional(),
    token: reference_field.reference
        .about("Connect's token, or a service account's. With none, the desktop app answers.")
        .optional(),
    account: scalars.text.about('Which account of the desktop app.').optional(),
    vaults: (0,collections.list)(scalars.text).about('The vaults that the command may read with `op`, by default none.').default([]),
    exportToken: scalars.flag.about('`true` gives the command the token and the real `op`.').default(false),
}).map((given, at) => {
    const { connectUrl, caCert, token, account, vaults, exportToken } = given;
    if (!token && (connectUrl ?? exportToken))
        throw at.fault(`needs "token" beside "${connectUrl ? 'connect-url' : 'export-token'}".`);
    if (caCert && !connectUrl)
        throw at.fault('has "ca-cert" but no "connect-url".');
    if (account && token)
        throw at.fault('has both "account" and "token". A token chooses its own account.');
    if (exportToken && vaults.length > 0)
        throw at.fault('has both "vaults" and "export-token". A command that holds the token cannot be limited.');
    return given;
});
const onepassword = {
    single: true,
    field: onepassword_field.about('How to reach 1Password.'),
    outline(declared) {
        const { connectUrl, token, account = 'desktop app' } = declared;
        const name = connectUrl ?? (token ? 'service account' : account);
        const detail = token ? `the token in ${token.text}` : 'your own login, on your approval';
        return [{ kind: 'onepassword', name, detail, claim: false }, ...commandAccess(declared)];
    },
    acquire: (declared, context) => (0,failure.labelled)('onepassword', onepassword_open(declared, context)),
    grant(held, site) {
        const chosen = held.find(({ exported, service }) => exported ?? service.vaults.all.length > 0) ?? held[0];
        return chosen?.exported ? { userVariables: chosen.exported } : shim(chosen.service, site);
    },
};
const opStore = {
    parse(target, at) {
        const [path = '', query] = target.split('?', 2);
        const [vault, item, ...rest] = path.split('/');
        if (!vault || !item || rest.length > 2 || rest.includes('')) {
            throw at.fault('must be op://vault/item/field or op://vault/item/section/field.');
        }
        return { vault, item, section: rest.at(-2), field: rest.at(-1), query, needs: 'onepassword' };
    },
    open: (context) => context.held(onepassword),
};
function commandAccess({ connectUrl, vaults, exportToken }) {
    const entry = { kind: 'onepassword', name: 'op' };
    if (vaults.length > 0)
        return [{ ...entry, detail: `read commands in ${vaults.join(', ')}` }];
    const variables = connectUrl ? ['OP_CONNECT_HOST', 'OP_CONNECT_TOKEN'] : ['OP_SERVICE_ACCOUNT_TOKEN'];
    return exportToken ? [{ ...entry, detail: 'the token itself', variables }] : [];
}
async function onepassword_open(declared, context) {
    const token = declared.token && (await (0,tokens.resolveToken)(declared.token, context, 'word'));
    const account = await accountFor(declared, token, context);
    const fields = context.references.filter((one) => one.kind === 'store' && one.scheme === 'op://' && one.field);
    account.expect?.(fields);
    const visible = declared.vaults.length > 0 ? await account.vaults() : [];
    const allowed = new AllowedVaults(declared.vaults.map((name) => pickVault(name, visible)));
    return {
        read: (one) => account.read(one),
        readItem: async ({ vault, item }) => filledFields(await account.item(vault, item)),
        service: new OpService(context, account, allowed),
        exported: declared.exportToken && token ? tokenVariables(declared, token) : undefined,
    };
}
async function accountFor(declared, token, context) {
    const { connectUrl, caCert, account } = declared;
    if (connectUrl && token) {
        const pem = caCert && (await (0,read.ifPresent)(caCert, context, context.resolveUnmasked(caCert)));
        const ca = pem && (0,formats_pem.certificates)(pem, 'ca-cert');
        return new Connect(context, connectUrl, token, ca);
    }
    const path = await context.program('op');
    if (path)
        return new CliAccount(new OpProgram(context, path, token, account));
    throw new failure.Failure('op is not on PATH. Install it, or add "tools: { name: op, version: ... }".');
}
function tokenVariables({ connectUrl }, token) {
    return connectUrl
        ? { OP_CONNECT_HOST: connectUrl, OP_CONNECT_TOKEN: token }
        : { OP_SERVICE_ACCOUNT_TOKEN: token };
}
function shim(service, { bin }) {
    return {
        programs: { [(0,external_node_path_.join)(bin, 'op')]: { subcommand: ['op', '--'] } },
        calls: {
            op: (args) => service.answer((0,onepassword_arguments.parseOpCall)(args)),
            'op-read': ({ args, uris }) => service.read((0,onepassword_arguments.parseOpCall)(args), uris),
        },
    };
}


/***/ })

};
;