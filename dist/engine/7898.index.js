export const id = 7898;
export const ids = [7898];
export const modules = {

/***/ 5309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ Secret)
/* harmony export */ });
class Secret {
    #value;
    constructor(masker, name, value, kind) {
        this.#value = Buffer.from(value);
        masker.mask(name, this.#value, kind);
    }
    reveal() {
        return this.#value.toString();
    }
    revealBytes() {
        return this.#value;
    }
    toString() {
        return '***';
    }
    toJSON() {
        return '***';
    }
    [Symbol.for('nodejs.util.inspect.custom')]() {
        return '***';
    }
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

/***/ 7068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ urlPasswords)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_entropy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9207);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2764);



const USER_AND_PASSWORD = /^([^\s/:["]*):([^\s"]*?)@(?!sha256:)(?=[^\s@/"]*(?:[\s/"]|$))/;
const WHOLE_URL = /^\w[\w+.-]*:\/\/[^\s/:["]*:(?!\d+[\s"]|.*:\/\/)(.+)@[^\s@"]+$/;
const USER_ALONE = /^([^\s/:@"]+)@/;
const QUERY_FIELD = /[?&;](?:[\w-]{0,32}(?:password|passwd|pwd|secret|token|(?:api|access|auth|private|secret)[_-]?key)|sig)=([^\s&;#"]+)/gi;
const PLACEHOLDER = /^(?:\$[{(].*|\$[A-Z_]+)$/;
function urlPasswords(text, name = '') {
    const [first = '', ...urls] = text.split('://');
    const found = (/proxy$/i.test(name) && urls.length === 0 ? [first] : urls).flatMap((url) => {
        const [, user = '', password = ''] = USER_AND_PASSWORD.exec(url) ?? USER_ALONE.exec(url) ?? [];
        const isToken = user.length >= 12 && !user.includes('@') && ((0,_text_entropy_js__WEBPACK_IMPORTED_MODULE_2__/* .looksRandom */ .EZ)(user) || /^[\da-f]+$/.test(user));
        const fields = Array.from(url.split(/\s/, 1).join().matchAll(QUERY_FIELD), ([, value = '']) => value);
        return [
            ...(startsWithPort(password) ? [] : [...(isToken ? [user] : []), ...toMask(password, `:${password}@`)]),
            ...fields.flatMap((value) => toMask(value, `=${value}`)),
        ];
    });
    const spaced = WHOLE_URL.exec(text)?.[1] ?? '';
    const others = _parts_js__WEBPACK_IMPORTED_MODULE_1__/* .DSN_PASSWORD */ .Y4.flatMap((pattern) => pattern.exec(text)?.[1] ?? []);
    if (found.length === 0 && /[\s"]/.test(spaced) && !startsWithPort(spaced))
        others.push(spaced);
    return [...found, ...others.flatMap((password) => toMask(password, `${password}@`))];
}
function startsWithPort(text) {
    const [, mark, rest = ''] = /^\d{1,5}([/?#,;'])(.*)/.exec(text) ?? [];
    if (!mark)
        return false;
    return /^$|[/=:]/.test(rest) || ('/?'.includes(mark) && !(0,_text_entropy_js__WEBPACK_IMPORTED_MODULE_2__/* .looksRandom */ .EZ)(rest));
}
function toMask(password, inPlace) {
    if (password === '' || PLACEHOLDER.test(password))
        return [];
    const isPlainWord = password.length < _parts_js__WEBPACK_IMPORTED_MODULE_1__/* .SHORTEST_SECRET */ .c3 || (/^[a-z]{1,10}$/.test(password) && !(0,_text_entropy_js__WEBPACK_IMPORTED_MODULE_2__/* .looksRandom */ .EZ)(password));
    if (isPlainWord)
        return inPlace.length < _parts_js__WEBPACK_IMPORTED_MODULE_1__/* .SHORTEST_SECRET */ .c3 ? [] : [inPlace];
    return [...new Set([password, (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(password)])].filter(({ length }) => length >= _parts_js__WEBPACK_IMPORTED_MODULE_1__/* .SHORTEST_SECRET */ .c3);
}


/***/ }),

/***/ 6229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ readUserFile),
/* harmony export */   Ew: () => (/* binding */ draftBeside),
/* harmony export */   SP: () => (/* binding */ realHome),
/* harmony export */   fL: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2571);





function readUserFile(path, limit) {
    const content = Buffer.allocUnsafe(limit + 1);
    let size = 0;
    let fd;
    try {
        fd = node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync(path, 'r');
        for (let count = 1; count > 0 && size <= limit; size += count) {
            count = node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync(fd, content, size, content.length - size, null);
        }
    }
    catch (error) {
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`cannot read ${path}: ${whyUnreadable(path, error)}`);
    }
    finally {
        if (fd !== undefined)
            node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync(fd);
    }
    if (size > limit)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`${path} is larger than the limit of ${limit / 2 ** 20} MiB.`);
    return Buffer.from(content.subarray(0, size));
}
function whyUnreadable(path, error) {
    switch ((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error)) {
        case 'ENOENT':
            return 'no such file. Check the path, and that the checkout comes first.';
        case 'EISDIR':
            return 'it is a folder.';
        case 'EACCES':
            return `Permission denied. ${ownership(path)}, and the current user is uid ${process.getuid?.() ?? '?'}.`;
        default:
            return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
    }
}
function ownership(path) {
    try {
        const { uid, mode } = node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(path);
        return `The owner of ${path} is uid ${uid} (mode ${(mode & 0o777).toString(8)})`;
    }
    catch {
        return ownership((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path));
    }
}
function writeUserFile(path, content, mode) {
    const old = node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(path, { throwIfNoEntry: false });
    if ((old && !old.isFile()) || /^\/(dev\/(std|fd\/)|proc\/)/.test(path))
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync(path, content);
    const target = behindLinks(path);
    const draft = draftBeside(target);
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(draft, content, { flag: 'wx', mode: 0o600, flush: true });
        if (old)
            (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .faultOf */ .Kl)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.chownSync(draft, old.uid, old.gid));
        node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync(draft, mode);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(draft, target);
    }
    catch (error) {
        (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .faultOf */ .Kl)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.unlinkSync(draft));
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`Cannot write ${path}, so it is unchanged (${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}).\n` +
            '  Its folder must be writable and have room. To overwrite a mounted file, redirect the output to it.');
    }
}
function draftBeside(path) {
    return `${(0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)}/.cred-setup-draft-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(5).toString('hex')}`;
}
function behindLinks(path) {
    if (!node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
        return path;
    return behindLinks((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)), node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync(path)));
}
function realHome(env) {
    if (env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_3__.isAbsolute)(env.HOME))
        return env.HOME;
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .orUndefined */ .y0)(() => (0,node_os__WEBPACK_IMPORTED_MODULE_2__.userInfo)().homedir);
}


/***/ }),

/***/ 6000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wf: () => (/* binding */ readReference),
/* harmony export */   ix: () => (/* binding */ whyUnset),
/* harmony export */   k0: () => (/* binding */ readItem),
/* harmony export */   u2: () => (/* binding */ LARGEST_SECRET),
/* harmony export */   xo: () => (/* binding */ ifPresent)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2571);
/* harmony import */ var _contracts_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1565);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6229);





const LARGEST_SECRET = 2 ** 20;
async function readReference(reference, context) {
    if (reference.kind !== 'store')
        return readLocal(reference, context);
    return checked(reference, await (await context.store(reference)).read(reference));
}
async function readItem(reference, context) {
    const fields = await (await context.store(reference)).readItem(reference);
    if (fields.length === 0)
        throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_3__/* .Missing */ .J(`${reference.text} has no field with a value.`);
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
    return optional === true && error instanceof _contracts_store_js__WEBPACK_IMPORTED_MODULE_3__/* .Missing */ .J;
}
function whyUnset(reference, caller) {
    try {
        if (reference.kind === 'store') {
            if (reference.whyAbsent)
                throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_3__/* .Missing */ .J(reference.whyAbsent);
            return undefined;
        }
        if (reference.kind !== 'file' || !isPipe(pathOf(reference.path, caller)))
            readLocal(reference, caller);
        return undefined;
    }
    catch (error) {
        return isForgiven(reference, error) ? undefined : `${reference.label}: ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
    }
}
function readLocal(reference, caller) {
    if (reference.kind === 'file')
        return checked(reference, readFile(pathOf(reference.path, caller)));
    const value = reference.kind === 'shortcut' ? reference.value : caller.env[reference.name];
    if (!value?.trim()) {
        const remedy = "Set it in the step's env; a misspelt secret, or one withheld from a fork, is empty.\n" +
            '  So is a variable that an earlier use in job mode has read or withheld, unless its "pass-env" names it.';
        throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_3__/* .Missing */ .J(`${reference.text} is ${value === undefined ? 'not set' : 'empty'}. ${remedy}`);
    }
    return checked(reference, Buffer.from(value));
}
function readFile(path) {
    try {
        return (0,_os_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readUserFile */ .E1)(path, LARGEST_SECRET);
    }
    catch (error) {
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .faultOf */ .Kl)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path)) === 'ENOENT' ? new _contracts_store_js__WEBPACK_IMPORTED_MODULE_3__/* .Missing */ .J((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)) : error;
    }
}
function checked({ text }, value) {
    if (value.length === 0)
        throw new _contracts_store_js__WEBPACK_IMPORTED_MODULE_3__/* .Missing */ .J(`${text} is empty.`);
    if (value.length > LARGEST_SECRET)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`${text} is larger than the limit of 1 MiB.`);
    return value;
}
function pathOf(path, { env, cwd }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path.replace(/^~(?=\/)/, () => (0,_os_files_js__WEBPACK_IMPORTED_MODULE_4__/* .realHome */ .SP)(env) ?? '~'));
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

/***/ 8102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I1: () => (/* binding */ fetchValue),
/* harmony export */   KB: () => (/* binding */ outlineValue),
/* harmony export */   cG: () => (/* binding */ variableName),
/* harmony export */   iA: () => (/* binding */ prepare),
/* harmony export */   r0: () => (/* binding */ claimVariable),
/* harmony export */   vW: () => (/* binding */ namedValue)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(357);
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3069);
/* harmony import */ var _declaration_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7408);
/* harmony import */ var _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(812);
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4201);
/* harmony import */ var _masking_extract_field_kinds_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16);
/* harmony import */ var _masking_extract_parts_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2764);
/* harmony import */ var _masking_extract_url_passwords_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7068);
/* harmony import */ var _references_read_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6000);










const variableName = (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__/* .matching */ .wC)(/^[a-z_]\w{0,254}$/i, 'a variable\'s name: letters, digits and "_", with no digit first').map((name, at) => {
    if ((0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .refusalOf */ .Of)(name) !== 'always')
        return name;
    throw at.fault('would steer programs, the runner or cred-setup itself. Choose another name.');
});
function namedValue(from, more) {
    const long = (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .mapping */ .pq)({
        from: from.about('Where the value is.'),
        mask: _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__/* .flag */ .Jt.about('`false` for a value that is no secret.').default(true),
        decode: (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq)('base64', 'hex').about('`base64` or `hex`.').optional(),
        optional: _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_4__/* .optionalFlag */ .bS,
        ...more,
    });
    const marked = long.map((given) => ({ ...given, from: (0,_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_4__/* .markOptional */ .sJ)(given) }));
    return (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .shortOrLong */ .AQ)(from.map((one) => ({ from: one, mask: true })), marked);
}
function outlineValue(kind, name, { from, mask }) {
    const detail = [from.text, !mask && 'not masked', from.optional && 'optional'].filter(Boolean).join(', ');
    return { kind, name, detail, variables: [name], claim: `variable ${name}` };
}
async function fetchValue(given, context) {
    const name = `${given.from.label} (${given.from.text})`;
    const bytes = await (0,_references_read_js__WEBPACK_IMPORTED_MODULE_9__/* .ifPresent */ .xo)(given.from, context, context.resolveUnmasked(given.from));
    return bytes && prepare(name, bytes, given, context);
}
function prepare(name, stored, { mask, decode }, context) {
    const hold = (bytes) => {
        if (mask && bytes.length > 0)
            return context.secret(name, bytes);
        for (const password of (0,_masking_extract_url_passwords_js__WEBPACK_IMPORTED_MODULE_8__/* .urlPasswords */ .s)(bytes.toString()))
            context.secret(`the password in ${name}`, password);
        return bytes;
    };
    if (mask && !decode)
        warnOfEverydayText(name, stored, context);
    const held = hold(stored);
    if (!decode)
        return held;
    const plain = (text) => decode === 'hex'
        ? text.toLowerCase()
        : text
            .replaceAll('-', '+')
            .replaceAll('_', '/')
            .replace(/={1,2}$/, '');
    const text = stored.toString().replace(/\s/g, '');
    const bytes = Buffer.from(text, decode);
    if (plain(bytes.toString(decode)) !== plain(text))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${name} is not ${decode}, or is cut short.`);
    return hold(bytes);
}
function warnOfEverydayText(name, bytes, context) {
    const text = bytes.toString('latin1').trim();
    if (text.length < _masking_extract_parts_js__WEBPACK_IMPORTED_MODULE_7__/* .SHORTEST_SECRET */ .c3 || !(0,_masking_extract_field_kinds_js__WEBPACK_IMPORTED_MODULE_6__/* .isEverydayText */ .zf)(text))
        return;
    context.report('warning', `${name} is a plain word or number, so it is masked wherever that stands in the log. If it is no secret, declare it with "mask: false".`);
}
const variableOwners = () => new Map();
function claimVariable(name, owner, context) {
    const owners = context.oncePerEnvironment(variableOwners);
    const earlier = owners.get(name);
    if (earlier)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${name} would come from both ${earlier} and ${owner}. Rename one.`);
    owners.set(name, owner);
    context.onClose(() => void owners.delete(name));
}


/***/ })

};
