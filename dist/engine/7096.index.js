export const id = 7096;
export const ids = [7096];
export const modules = {

/***/ 6277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ atMost),
/* harmony export */   r: () => (/* binding */ steadyNow)
/* harmony export */ });
async function atMost(limitMs, work) {
    let timer;
    const late = new Promise((resolve) => (timer = setTimeout(resolve, limitMs, undefined)));
    try {
        return await Promise.race([work, late]);
    }
    finally {
        clearTimeout(timer);
    }
}
function steadyNow() {
    return process.uptime() * 1000;
}


/***/ }),

/***/ 9802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pd: () => (/* binding */ connectToBroker),
/* harmony export */   Ui: () => (/* binding */ BROKER_GONE),
/* harmony export */   XD: () => (/* binding */ brokerSocket),
/* harmony export */   c3: () => (/* binding */ Channel)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2571);





const VERSION = '1.0.0+15482879';
const BROKER_GONE = "cred-setup's broker is not running. Its credentials ended with their step or job.";
class Channel {
    stream;
    handlers;
    redact;
    closed;
    #waiting = new Map();
    #nextId = 0;
    #received = [];
    #size = 0;
    #wanted = 4;
    constructor(stream, handlers = () => ({}), redact = (text) => text) {
        this.stream = stream;
        this.handlers = handlers;
        this.redact = redact;
        stream.on('data', (chunk) => this.#receive(chunk));
        stream.on('error', () => undefined);
        stream.on('end', () => stream.destroy());
        this.closed = new Promise((resolve) => stream.once('close', resolve)).then(() => {
            for (const waiter of this.#waiting.values())
                waiter.reject(new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(BROKER_GONE));
        });
    }
    call(call, ...[argument]) {
        if (this.stream.destroyed)
            return Promise.reject(new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(BROKER_GONE));
        return new Promise((resolve, reject) => {
            const id = this.#nextId++;
            this.#waiting.set(id, { resolve, reject });
            this.#send({ id, call, argument });
        });
    }
    close() {
        this.stream.destroy();
    }
    #send(message) {
        const body = (0,node_v8__WEBPACK_IMPORTED_MODULE_3__.serialize)({ ...message, version: VERSION });
        const length = Buffer.allocUnsafe(4);
        length.writeUInt32BE(body.length);
        this.stream.cork();
        this.stream.write(length);
        this.stream.write(body);
        this.stream.uncork();
    }
    #receive(chunk) {
        this.#received.push(chunk);
        this.#size += chunk.length;
        if (this.#size < this.#wanted)
            return;
        let rest = Buffer.concat(this.#received);
        while (rest.length >= (this.#wanted = rest.length < 4 ? 4 : 4 + rest.readUInt32BE())) {
            this.#dispatch(rest.subarray(4, this.#wanted)).catch(() => this.close());
            rest = rest.subarray(this.#wanted);
        }
        this.#received = [rest];
        this.#size = rest.length;
    }
    async #dispatch(body) {
        const message = (0,node_v8__WEBPACK_IMPORTED_MODULE_3__.deserialize)(body);
        const clash = message.version === VERSION ? undefined : versionClash(message.version);
        if ('call' in message) {
            const { id, call, argument } = message;
            if (clash)
                this.#send({ id, error: clash });
            else
                await this.#answer(id, call, argument);
            return;
        }
        const waiter = this.#waiting.get(message.id);
        this.#waiting.delete(message.id);
        if (clash)
            waiter?.reject(new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(clash));
        else if ('error' in message)
            waiter?.reject(new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(message.error));
        else
            waiter?.resolve(message.result);
    }
    async #answer(id, call, argument) {
        try {
            const handlers = this.handlers();
            if (!Object.hasOwn(handlers, call))
                throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`This environment does not serve "${call}".`);
            this.#send({ id, result: await handlers[call]?.(argument, this) });
        }
        catch (error) {
            this.#send({ id, error: this.redact((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)) });
        }
    }
}
function versionClash(other = '1.0.0') {
    const [first, second] = [VERSION, other].sort();
    return (`Two versions of cred-setup meet here: ${first} and ${second}. One's broker cannot serve the other.\n` +
        '  Give every use in job mode the same ref, those inside composite actions too, or give one of them "run".');
}
function brokerSocket(sockets) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(sockets, 'broker');
}
async function connectToBroker(sockets, handlers = {}) {
    const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.connect)(brokerSocket(sockets));
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, 'connect').catch(() => Promise.reject(new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(BROKER_GONE)));
    return new Channel(socket, () => handlers);
}


/***/ }),

/***/ 357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Of: () => (/* binding */ refusalOf),
/* harmony export */   Pr: () => (/* binding */ meaningOf),
/* harmony export */   n0: () => (/* binding */ looksSecret),
/* harmony export */   tX: () => (/* binding */ unsetValue)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const credentialFor = (...overrides) => ({ credential: true, overrides });
const GIT = { ...credentialFor('git'), refused: 'always' };
const SSH = { ...credentialFor('git', 'ssh'), refused: 'always' };
const CONFIG = { credential: true, refused: 'import' };
const MEANINGS = [
    { names: '(INPUT|STATE|ACTIONS_(ID_TOKEN|RUNTIME))_.*|GITHUB_STATE', runners: true, refused: 'always' },
    { names: 'GITHUB_(ENV|PATH|OUTPUT|STEP_SUMMARY|WORKSPACE|ACTIONS|EVENT_PATH|(API|SERVER|GRAPHQL)_URL)', refused: 'always' },
    { names: 'RUNNER_(TEMP|TOOL_CACHE|TRACKING_ID|DEBUG)|ACTIONS_(ALLOW|STEP|RUNNER)_\\w+|__proto__', refused: 'always' },
    { names: 'HOME', refused: 'always', unset: '~' },
    { names: 'PATH|SHELL|PWD|TMPDIR|IFS|ENV|CDPATH|PS4|PROMPT_COMMAND|SHELLOPTS|BASHOPTS|BASH_\\w+|ZDOTDIR', refused: 'always' },
    { names: '(LD|DYLD|XDG|CRED_SETUP)_\\w+|GCONV_PATH|GLIBC_TUNABLES|OPENSSL_(CONF|ENGINES|MODULES)', refused: 'always' },
    { names: 'NODE_(OPTIONS|PATH)|PYTHON(PATH|HOME|STARTUP|WARNINGS|BREAKPOINT)|PERL(5?LIB|5OPT|5DB)|RUBY(OPT|LIB)', refused: 'always' },
    { names: 'JAVA_TOOL_OPTIONS|(_|JDK_)JAVA_OPTIONS|DOTNET_STARTUP_HOOKS', refused: 'always' },
    { names: '(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|\\w+_CA_(BUNDLE|CERTS)|NODE_TLS_\\w+|DOCKER_HOST', refused: 'import' },
    { names: '(GIT_)?(EDITOR|PAGER)|VISUAL|BROWSER|LESSOPEN|CLASSPATH|JAVA_HOME|GO(FLAGS|PROXY|ROOT)|RUSTC\\w*|MAKEFLAGS', refused: 'import' },
    { names: 'NPM_CONFIG_(USER|GLOBAL)CONFIG|npm_config_(user|global)config|(PIP|UV|TF_CLI)_CONFIG_FILE|TERRAFORM_CONFIG', ...CONFIG },
    { names: 'DOCKER_CONFIG', ...CONFIG, overrides: ['registries'] },
    { names: 'HELM_REGISTRY_CONFIG', ...CONFIG, overrides: ['registries'], unset: '~/.config/helm/registry/config.json' },
    { names: 'DOCKER_AUTH_CONFIG', ...credentialFor('registries') },
    { names: 'REGISTRY_AUTH_FILE|HELM_(REPOSITORY_CONFIG|CONFIG_HOME)|BUNDLE_USER_CONFIG|GLAB_CONFIG_DIR|WGETRC', ...CONFIG },
    { names: '(RCLONE|S3CMD)_CONFIG|(DATABRICKS|OCI_CLI|OS_CLIENT)_CONFIG_FILE|PULUMI_CREDENTIALS_PATH|GNUPGHOME|PGSERVICEFILE', ...CONFIG },
    { names: 'PGPASSFILE|KRB5(CCNAME|_CLIENT_KTNAME)|SOPS_AGE_KEY_FILE|HF_TOKEN_PATH|PASSWORD_STORE_DIR', credential: true },
    { names: 'ANSIBLE_(VAULT_PASSWORD|PRIVATE_KEY)_FILE', credential: true },
    { names: 'NPM_CONFIG_\\w+|PIP_\\w+|TF_CLI_\\w+|ANSIBLE_CONFIG|VAULT_(ADDR|SKIP_VERIFY|CA\\w+)', refused: 'import' },
    { names: 'NETRC|CURL_HOME|(GH|OP)_CONFIG_DIR', ...CONFIG },
    { names: 'VAULT_(TOKEN|CLIENT_CERT|CLIENT_KEY|CONFIG_PATH)', credential: true },
    { names: 'OP_(CONNECT_\\w+|SERVICE_ACCOUNT_TOKEN|SESSION\\w*)', credential: true },
    { names: 'CARGO_INSTALL_ROOT', unset: '~/.cargo' },
    { names: 'CARGO_NET_GIT_FETCH_WITH_CLI', unset: 'false' },
    { names: 'KUBECONFIG|KUBE_CONFIG_PATHS?', ...CONFIG, overrides: ['kubernetes'] },
    { names: 'KUBE_(TOKEN|USER|PASSWORD|CLIENT_(CERT|KEY)_DATA|CTX_AUTH_INFO)|HELM_KUBETOKEN', ...credentialFor('kubernetes') },
    { names: 'GIT_SSH(_COMMAND)?', ...SSH, unset: 'ssh' },
    { names: 'GIT_SSH_VARIANT', ...SSH, overrides: [], unset: 'auto' },
    { names: 'SSH_AUTH_SOCK', ...SSH, overrides: ['ssh'] },
    { names: 'SSH_(AGENT_PID|ASKPASS\\w*)', ...SSH, overrides: [] },
    { names: 'GIT_CONFIG(_GLOBAL)?', ...GIT, unset: '~/.gitconfig' },
    { names: 'GIT_ASKPASS', ...GIT, yields: true },
    { names: 'GIT_CONFIG_(SYSTEM|PARAMETERS)', ...GIT },
    { names: 'GIT_CONFIG_COUNT', ...GIT, overrides: [] },
    { names: 'GIT_CONFIG_KEY_\\d+', ...SSH, unset: 'cred-setup.withheld' },
    { names: 'GIT_CONFIG_VALUE_\\d+', ...SSH },
    { names: 'GIT_(EXEC_PATH|PROXY_COMMAND|EXTERNAL_DIFF|TEMPLATE_DIR|CONFIG\\w*)', refused: 'always' },
    { names: 'GIT_SSL_(CERT|KEY)', ...CONFIG },
    { names: 'GIT_SSL_\\w+|GIT_(DIR|WORK_TREE)', refused: 'import' },
    { names: 'GIT_USERNAME', credential: true },
    { names: 'AWS_(DEFAULT_)?PROFILE', ...CONFIG, unset: 'default' },
    { names: 'AWS_CONFIG_FILE', ...CONFIG, overrides: ['aws'], unset: '~/.aws/config' },
    { names: 'AWS_(SHARED_CREDENTIALS|CREDENTIAL_PROFILES)_FILE', ...CONFIG, overrides: ['aws'], unset: '~/.aws/credentials' },
    { names: 'AWS_CONTAINER_\\w+', ...CONFIG, overrides: ['aws'] },
    { names: '(AWS|AMAZON)_(ACCESS_KEY(_ID)?|SECRET_(ACCESS_)?KEY|(SESSION|SECURITY)_TOKEN)', ...credentialFor('aws') },
    { names: 'AWS_(CREDENTIAL_\\w+|ROLE_ARN|WEB_IDENTITY_TOKEN_FILE|BEARER_TOKEN_\\w+)', ...credentialFor('aws') },
    { names: 'AWS_ROLE_\\w+', credential: true },
    { names: 'AWS_ENDPOINT_URL\\w*', refused: 'import' },
    { names: 'CLOUDSDK_(ACTIVE_CONFIG_NAME|AUTH_IMPERSONATE_SERVICE_ACCOUNT)', ...CONFIG },
    { names: 'CLOUDSDK_(AUTH_\\w+|CONFIG|CORE_ACCOUNT)|BOTO_(CONFIG|PATH)|GOOGLE_APPLICATION_CREDENTIALS', ...CONFIG, overrides: ['gcp'] },
    { names: 'GOOGLE_(CREDENTIALS|GHA_CREDS_PATH|OAUTH_ACCESS_TOKEN)|(GOOGLE_CLOUD|GCLOUD)_KEYFILE_JSON', ...credentialFor('gcp') },
    { names: 'GOOGLE_(BACKEND_CREDENTIALS|(BACKEND_)?IMPERSONATE_SERVICE_ACCOUNT)', credential: true },
    { names: 'CLOUDSDK_\\w+', refused: 'import' },
    { names: 'GCE_METADATA_IP', unset: '169.254.169.254' },
    { names: '(AZURE|ARM)_CLIENT_ID|AZURE_STORAGE_(KEY|SAS_TOKEN|CONNECTION_STRING)|ARM_(ACCESS_KEY|SAS_TOKEN)', credential: true },
    { names: 'AZURE_CONFIG_DIR|(MSI|IDENTITY)_ENDPOINT|ARM_(OIDC|MSI)_\\w+', ...CONFIG, overrides: ['azure'] },
    { names: 'AZURE_(CLIENT_\\w+|FEDERATED_TOKEN_FILE|USERNAME|PASSWORD|TOKEN_CREDENTIALS)', ...credentialFor('azure') },
    { names: 'ARM_(CLIENT_\\w+|USE_(OIDC|MSI|CLI|AKS_WORKLOAD_IDENTITY))', ...credentialFor('azure') },
    { names: 'MSI_SECRET|IDENTITY_(HEADER|SERVER_THUMBPRINT)|IMDS_ENDPOINT', ...credentialFor('azure') },
];
const ROWS = new RegExp(`^(?:${MEANINGS.map(({ names }) => `(${names.replaceAll('(', '(?:')})`).join('|')})$`);
function meaningOf(name) {
    return MEANINGS[(ROWS.exec(name)?.indexOf(name, 1) ?? 0) - 1] ?? {};
}
function refusalOf(name) {
    return meaningOf(name).refused ?? meaningOf(name.toUpperCase()).refused;
}
function unsetValue(name, home) {
    const { unset = '' } = meaningOf(name);
    return unset.startsWith('~') ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(home, unset.slice(1)) : unset;
}
const SECRET_WORD = /(TOKEN|SECRETS?|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|SSHPASS|APIKEY|(^|_)PAT|_PASS|_PWD|_AUTH(?=$)|CONNECTION_STRING|(API|ACCESS|ACCOUNT|APP|AUTH|DEPLOY|ENCRYPTION|GPG|LICENSE|MASTER|PRIVATE|SA|SIGNING|SSH|STORAGE)_KEY)\d*(_|$)/;
const ABOUT_A_SECRET = /_(ARN|AUDIENCE|BUCKET|COUNT|DIR|DISABLED?|ENABLED?|ENDPOINT|EXPIRY|FILE|HELPER|IDS?|ISSUER|LENGTH|LIFETIME|LIMIT|NAMES?|OVERRIDE|PATH|PREFIX|PROVIDER|REGION|SCOPES?|SOURCE|STORE|TIMEOUT|TTL|TYPE|URI|URL|VERSION)$/;
const SECRET_BY_USE = /^(IDENTITY_HEADER|DOCKER_AUTH_CONFIG|OP_SESSION\w*|\w*(VAULT|APPROLE)_SECRET_ID|SOPS_AGE_KEY|\w+_KEYFILE_JSON)$/;
const SECRET_GIT_SETTING = /^[\w-]+: |extraheader|password|token/i;
function looksSecret(name, value) {
    const asWords = (text) => text.toUpperCase().replace(/[^A-Z0-9]/g, '_');
    const [words, camelWords] = [asWords(name), asWords(name.replace(/([a-z])([A-Z])/g, '$1_$2'))];
    if (/PRIVATE KEY( BLOCK)?-----/.test(value) || SECRET_BY_USE.test(words))
        return true;
    if (/^GIT_CONFIG_(PARAMETERS|VALUE_\d+)$/.test(name))
        return SECRET_GIT_SETTING.test(value);
    const isSwitchOrPath = /^(true|false|yes|no|on|off|[01])$/i.test(value) || words === 'GOOGLE_APPLICATION_CREDENTIALS';
    const saysSecret = SECRET_WORD.test(words) || SECRET_WORD.test(camelWords);
    return saysSecret && !ABOUT_A_SECRET.test(camelWords) && !isSwitchOrPath;
}


/***/ }),

/***/ 6922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ gapFillers),
/* harmony export */   V: () => (/* binding */ readTogether)
/* harmony export */ });
/* harmony import */ var _contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(357);

const PAIR = /^GIT_CONFIG_(?:KEY|VALUE)_(\d+)$/;
const pairNames = (index) => [
    `GIT_CONFIG_KEY_${index}`,
    `GIT_CONFIG_VALUE_${index}`,
];
function readTogether(name, env) {
    if (name === 'GIT_CONFIG_COUNT')
        return [name, ...Object.keys(env).filter((other) => PAIR.test(other))];
    const index = PAIR.exec(name)?.[1];
    return index ? pairNames(index) : [name];
}
function gapFillers(passed, env) {
    if (!passed.GIT_CONFIG_COUNT)
        return {};
    const gaps = Object.keys(env).filter((name) => PAIR.test(name) && !(name in passed));
    return Object.fromEntries(gaps.map((name) => [name, (0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .unsetValue */ .tX)(name, '')]));
}


/***/ }),

/***/ 5659:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ machineNames),
/* harmony export */   q: () => (/* binding */ isOnRunner)
/* harmony export */ });
/* harmony import */ var _contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(357);
/* harmony import */ var _os_node_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7728);
/* harmony import */ var _os_process_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6402);
/* harmony import */ var _git_config_variables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6922);




function isOnRunner(env) {
    return env.GITHUB_ACTIONS === 'true' && Boolean(env.GITHUB_ENV);
}
function machineNames(env, given = env) {
    if (!isOnRunner(env))
        return Object.keys(env);
    const runnerHas = runnerVariables(env);
    if (!runnerHas)
        return [];
    const isBlankedByJobMode = (name) => runnerHas(name) && env[name] === (0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .unsetValue */ .tX)(name, given.HOME ?? '');
    const isMachines = (name) => [env, given].some((some) => runnerHas(name, some[name] ?? '')) || isBlankedByJobMode(name);
    return Object.keys(env).filter((name) => (0,_git_config_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .readTogether */ .V)(name, env).every(isMachines));
}
function runnerVariables({ GITHUB_ENV }) {
    for (let pid = _os_node_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .callerPid */ .vY; pid > 0; pid = (0,_os_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .findProcess */ .RF)(pid)?.parent ?? 0) {
        const has = (0,_os_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .startedWith */ .W1)(pid);
        if (has && !has('GITHUB_ENV', GITHUB_ENV) && !has('CRED_SETUP_RESTARTED'))
            return has;
    }
    return undefined;
}


/***/ }),

/***/ 5184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ sshPaths)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

function sshPaths(sockets) {
    return {
        config: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'ssh_config'),
        promptingConfig: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'ssh_config_prompting'),
        ownConfig: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'own_config'),
        pins: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'known_hosts'),
        home: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'home'),
        masters: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'cp'),
        otherMasters: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'masters'),
    };
}


/***/ }),

/***/ 1821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ UndoRecord),
  H: () => (/* binding */ patienceOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/formats/ssh-wire.ts
var ssh_wire = __webpack_require__(5830);
// EXTERNAL MODULE: ./src/os/sockets.ts
var os_sockets = __webpack_require__(7144);
// EXTERNAL MODULE: ./src/environment/ssh/paths.ts
var ssh_paths = __webpack_require__(5184);
;// CONCATENATED MODULE: ./src/environment/ssh/control-masters.ts





const HELLO = Buffer.concat([(0,ssh_wire/* uint32 */.S8)(1), (0,ssh_wire/* uint32 */.S8)(4)]);
const TERMINATE = Buffer.concat([(0,ssh_wire/* uint32 */.S8)(0x10000005), (0,ssh_wire/* uint32 */.S8)(0)]);
async function stopControlMasters(sockets) {
    const { masters, otherMasters } = (0,ssh_paths/* sshPaths */.t)(sockets);
    const paths = new Set([
        ...((0,external_node_fs_.existsSync)(masters) ? (0,external_node_fs_.readdirSync)(masters).map((name) => (0,external_node_path_.join)(masters, name)) : []),
        ...((0,external_node_fs_.existsSync)(otherMasters) ? (0,external_node_fs_.readFileSync)(otherMasters, 'utf8').split('\n').filter(Boolean) : []),
    ]);
    await Promise.all([...paths].map((path) => (0,os_sockets/* sendAndWait */.D)(path, [HELLO, TERMINATE], 'close')));
}

// EXTERNAL MODULE: ./src/os/processes.ts
var processes = __webpack_require__(1703);
// EXTERNAL MODULE: ./src/os/remove-folder.ts
var remove_folder = __webpack_require__(2361);
;// CONCATENATED MODULE: ./src/lifecycle/undo.ts



const REVOKING_MS = 30_000;
function patienceOf({ graceMs = 0 }) {
    return graceMs + REVOKING_MS;
}
class UndoRecord {
    save;
    undo;
    constructor(save = () => undefined, undo = {}) {
        this.save = save;
        this.undo = undo;
    }
    add(more) {
        this.undo = { ...this.undo, ...more };
        this.save(this.undo);
    }
    async killGroups() {
        await Promise.all(this.undo.groups?.map(processes/* killGroup */.i0) ?? []);
    }
    async carryOut() {
        const { use, folders, graceMs } = this.undo;
        if (!use && !folders)
            return undefined;
        const unreleased = use &&
            (await (await __webpack_require__.e(/* import() */ 9198).then(__webpack_require__.bind(__webpack_require__, 9198))).releaseUse({ ...use, graceMs }, patienceOf(this.undo)));
        await this.killGroups();
        if (folders)
            await stopControlMasters(folders.sockets);
        const left = folders && (0,remove_folder/* removeOrExplain */.l)([folders.sockets, folders.root]);
        this.undo = {};
        this.save(undefined);
        return [unreleased, left].filter(Boolean).join('\n') || undefined;
    }
    leaveToPost() {
        this.undo = {};
    }
}


/***/ }),

/***/ 3587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ Cancelled),
/* harmony export */   m: () => (/* binding */ Cancellation)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2352);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1295);



const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
class Cancelled extends _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
    signal;
    constructor(signal) {
        super(`Cancelled by ${signal} during set-up.`);
        this.signal = signal;
    }
}
class Cancellation {
    signal;
    #requests = SIGNALS.map((signal) => {
        const request = new Promise((resolve) => {
            process.on(signal, () => {
                if (!this.signal)
                    process.once('exit', () => (0,_streams_js__WEBPACK_IMPORTED_MODULE_2__/* .isWriteBlocked */ .Q$)() && (0,_child_js__WEBPACK_IMPORTED_MODULE_1__/* .endAs */ .MA)({ code: (0,_child_js__WEBPACK_IMPORTED_MODULE_1__/* .signalCode */ .S2)(signal), signal }));
                this.signal ??= signal;
                resolve(signal);
            });
        });
        return { signal, request };
    });
    requested(except = []) {
        return Promise.race(this.#requests.filter(({ signal }) => !except.includes(signal)).map(({ request }) => request));
    }
    guard(work) {
        return Promise.race([this.requested().then((signal) => Promise.reject(new Cancelled(signal))), work]);
    }
}


/***/ }),

/***/ 2352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ streamsOf),
/* harmony export */   HG: () => (/* binding */ forwardSignals),
/* harmony export */   MA: () => (/* binding */ endAs),
/* harmony export */   S2: () => (/* binding */ signalCode),
/* harmony export */   SF: () => (/* binding */ spawnInto),
/* harmony export */   cE: () => (/* binding */ openReader),
/* harmony export */   mO: () => (/* binding */ USER_SIGNALS),
/* harmony export */   pJ: () => (/* binding */ endOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);




function streamsOf(pipes) {
    return pipes.stdout === pipes.stderr ? ['stdout'] : ['stdout', 'stderr'];
}
function openReader(pipe) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.openSync)(pipe, node_fs__WEBPACK_IMPORTED_MODULE_2__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_2__.constants.O_NONBLOCK);
}
function spawnInto(pipes, [program = '', ...args], stdin, options) {
    const ends = [pipes.stdout, pipes.stderr].map((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.openSync)(path, 'w'));
    try {
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { ...options, stdio: [stdin, ...ends] });
    }
    finally {
        ends.forEach((end) => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.closeSync)(end));
    }
}
async function endOf(child) {
    const [code, signal] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit'));
    return signal ? { code: signalCode(signal), signal } : { code };
}
function signalCode(signal) {
    return 128 + node_os__WEBPACK_IMPORTED_MODULE_3__.constants.signals[signal];
}
const USER_SIGNALS = ['SIGUSR1', 'SIGUSR2'];
const FORWARDED = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', ...USER_SIGNALS];
function forwardSignals(child, witness, signals = FORWARDED) {
    const forward = async (signal) => {
        if (!(await witness?.saw(signal)))
            child().kill(signal);
    };
    for (const signal of signals)
        process.on(signal, () => void forward(signal));
}
function endAs({ code, signal }) {
    if (signal) {
        process.removeAllListeners(signal);
        process.kill(process.pid, signal);
    }
    return code;
}


/***/ }),

/***/ 6402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DX: () => (/* binding */ requireSupportedPlatform),
/* harmony export */   O3: () => (/* binding */ listProcesses),
/* harmony export */   RF: () => (/* binding */ findProcess),
/* harmony export */   W1: () => (/* binding */ startedWith),
/* harmony export */   j: () => (/* binding */ bashOwnArguments)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2571);




function requireSupportedPlatform() {
    if (process.platform !== 'win32')
        return;
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('cred-setup does not run on Windows yet. Use a Linux or macOS runner, or WSL.');
}
function findProcess(pid) {
    return process.platform === 'linux' ? fromProc(pid) : fromPs(['-p', String(pid)])[0];
}
function listProcesses() {
    if (process.platform !== 'linux')
        return fromPs(['-A']);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)('/proc').flatMap((name) => (/^\d+$/.test(name) ? (fromProc(Number(name)) ?? []) : []));
}
function fromProc(pid) {
    const stat = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .orUndefined */ .y0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/stat`, 'utf8'));
    if (!stat)
        return undefined;
    const nameEnd = stat.lastIndexOf(')');
    const fields = stat.slice(nameEnd + 2).split(' ');
    if (fields[0] === 'Z')
        return undefined;
    const name = stat.slice(stat.indexOf('(') + 1, nameEnd);
    const [parent = 0, group = 0, session, terminal] = fields.slice(1, 5).map(Number);
    return { pid, parent, group, session, terminal, name, started: fields[19] ?? '' };
}
function fromPs(selection) {
    const args = [...selection, '-o', 'pid=,ppid=,pgid=,state=,lstart=,comm='];
    const table = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .orUndefined */ .y0)(() => (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('/bin/ps', args, { encoding: 'utf8', env: { LC_ALL: 'C' } })) ?? '';
    return [...table.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]\S* +((?:\S+ +){5})(.*)$/gm)].map(([, pid, parent, group, started = '', name = '']) => ({
        pid: Number(pid),
        parent: Number(parent),
        group: Number(group),
        name: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(name),
        started: started.trim(),
    }));
}
function startedWith(pid) {
    try {
        if (process.platform === 'linux') {
            const all = `\0${(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/environ`, 'utf8')}`;
            return (name, value) => all.includes(`\0${name}=${value === undefined ? '' : `${value}\0`}`);
        }
        const args = ['-E', '-ww', '-o', 'command=', '-p', String(pid)];
        const all = `${(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('/bin/ps', args, { encoding: 'utf8', env: { LC_ALL: 'C' } }).trimEnd()} `;
        return (name, value) => all.includes(` ${name}=${value === undefined ? '' : `${value} `.replace(/[^ -~].*/s, '')}`);
    }
    catch {
        return undefined;
    }
}
function bashOwnArguments(words) {
    return process.platform === 'linux'
        ? `while IFS= read -r -d '' cred_setup_word; do ${words}+=("$cred_setup_word"); done </proc/$$/cmdline
    unset cred_setup_word`
        : `read -r -a ${words} <<<"$(/bin/ps -ww -o args= -p $$)"`;
}


/***/ }),

/***/ 1703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ markOf),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   a0: () => (/* binding */ waitUntil),
/* harmony export */   dz: () => (/* binding */ withDescendants),
/* harmony export */   i0: () => (/* binding */ killGroup),
/* harmony export */   vG: () => (/* binding */ sendSignal)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6277);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);
/* harmony import */ var _process_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6402);




function markOf(pid) {
    return { pid, started: (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .findProcess */ .RF)(pid)?.started ?? '' };
}
function isRunning({ pid, started }) {
    return (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .findProcess */ .RF)(pid)?.started === started;
}
function sendSignal(pid, signal) {
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .orUndefined */ .y0)(() => process.kill(pid, signal)) ?? false;
}
function isGroupRunning(leader) {
    return sendSignal(-leader, 0) && (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .listProcesses */ .O3)().some(({ group }) => group === leader);
}
async function killGroup(leader) {
    if ((0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .findProcess */ .RF)(leader.pid) && !isRunning(leader))
        return;
    if (sendSignal(-leader.pid, 'SIGKILL'))
        await waitUntil(() => !isGroupRunning(leader.pid), 1000);
}
function withDescendants(pid, all = (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .listProcesses */ .O3)()) {
    const children = all.filter(({ parent }) => parent === pid);
    return [markOf(pid), ...children.flatMap((child) => withDescendants(child.pid, all))];
}
async function waitUntil(condition, limitMs = Infinity) {
    const deadline = (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .steadyNow */ .r)() + limitMs;
    for (let pause = 1; !condition() && (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .steadyNow */ .r)() < deadline; pause = Math.min(pause * 2, 50)) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause);
    }
}


/***/ }),

/***/ 741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BX: () => (/* binding */ systemPath),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   qi: () => (/* binding */ requireProgram),
/* harmony export */   zU: () => (/* binding */ pathFolders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2571);



function pathFolders(env) {
    return (env.PATH || '/usr/local/bin:/usr/bin:/bin').split(':');
}
function findProgram(name, env) {
    const candidates = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(name) ? [name] : pathFolders(env).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    return candidates.find((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) && isExecutable(path));
}
function isExecutable(path) {
    const isFile = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .orUndefined */ .y0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile()) ?? false;
    return isFile && !(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .faultOf */ .Kl)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK));
}
function requireProgram(name, env) {
    const path = findProgram(name, env);
    if (path)
        return path;
    const what = name.startsWith('ssh') ? 'the OpenSSH client' : name === 'git' ? name : 'it';
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`${name} is not on PATH. Install ${what} before cred-setup runs.`);
}
function systemPath() {
    return `/usr/bin:/bin:${process.env.PATH ?? ''}`;
}


/***/ }),

/***/ 2361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ removeOrExplain),
/* harmony export */   v: () => (/* binding */ removeFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);


function removeFolder(path, onMount) {
    let fault = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .Kl)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(path));
    if (fault === 'ENOTDIR')
        fault = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .Kl)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)(path));
    else if (fault === 'ENOTEMPTY' || fault === 'EEXIST') {
        (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .Kl)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(path, 0o700));
        fault = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .Kl)(() => {
            for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path, 'buffer'))
                removeFolder(Buffer.concat([Buffer.from(path), Buffer.from('/'), name]), onMount);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(path);
        });
    }
    if (fault === 'EBUSY')
        onMount?.(path.toString());
    return fault === undefined || fault === 'ENOENT';
}
function removeOrExplain(folders) {
    const mounts = [];
    const stuck = folders.filter((folder) => !removeFolder(folder, (mount) => mounts.push(mount)));
    if (stuck.length === 0)
        return undefined;
    const why = mounts.length > 0
        ? `Still mounted, and left untouched: ${mounts.join(', ')}. Unmount it: whatever empties the temporary folder next, as the runner does, may delete what it holds.`
        : 'What stays may belong to another user, as after sudo or "docker run -v".';
    return `Could not remove all of ${stuck.join(' and ')}. ${why}`;
}


/***/ }),

/***/ 7144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ sendAndWait)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6277);
/* harmony import */ var _formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5830);




const PATIENCE_MS = 500;
async function sendAndWait(path, messages, event) {
    const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.connect)(path).resume();
    socket.write((0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .strings */ .P$)(...messages));
    await (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .atMost */ .T)(PATIENCE_MS, Promise.race([(0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, event), (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, 'close')]).catch(() => undefined));
    socket.destroy();
}


/***/ })

};
