"use strict";
exports.id = "contracts";
exports.ids = ["contracts"];
exports.modules = {

/***/ "src/contracts/git-routes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SSH_PORT: () => (/* binding */ SSH_PORT),
/* harmony export */   covers: () => (/* binding */ covers),
/* harmony export */   keyRouteFor: () => (/* binding */ keyRouteFor),
/* harmony export */   refuseWiderCredential: () => (/* binding */ refuseWiderCredential),
/* harmony export */   requireAddress: () => (/* binding */ requireAddress),
/* harmony export */   requireTokenRoute: () => (/* binding */ requireTokenRoute),
/* harmony export */   routeUrl: () => (/* binding */ routeUrl),
/* harmony export */   targetOf: () => (/* binding */ targetOf),
/* harmony export */   tokenRouteFor: () => (/* binding */ tokenRouteFor)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/git-address.ts");


const SSH_PORT = 22;
function targetOf(address, over) {
    const { host, path, scheme } = address;
    const isSshAddress = (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__.isSsh)(address) || (scheme === undefined && over === 'ssh');
    const sshUser = (isSshAddress && address.user) || 'git';
    const sshPort = (isSshAddress && address.port) || SSH_PORT;
    const port = sshPort === SSH_PORT ? '' : `:${sshPort}`;
    const isSshUrl = port !== '' || scheme === 'ssh';
    const [plain, escaped] = [path.join('/'), (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__.escapePath)(path.join('/'))];
    const isEscapedOverSsh = isSshUrl || (isSshAddress && address.isEscaped);
    return {
        spelled: { http: escaped, ssh: isEscapedOverSsh ? escaped : plain },
        ...{ host, path, sshUser, sshPort },
        mayBeRepository: path.length > 1 || address.endsInGit,
        origin: (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__.originOf)(isSshAddress ? { ...address, scheme: 'ssh' } : address),
        sshBase: isSshUrl ? `ssh://${sshUser}@${host}${port}/` : `${sshUser}@${host}:`,
    };
}
function routeUrl(reach, over) {
    return (over === 'http' ? `${reach.origin}/` : reach.sshBase) + reach.spelled[over];
}
function tokenRouteFor(routes, address) {
    const isThere = (route) => route.over === 'http' &&
        ((0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__.isSsh)(address) ? route.host === address.host : route.origin === (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__.originOf)(address));
    return longest(routes.filter(isThere), address.path);
}
function requireAddress(url) {
    const address = (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__.parseAddress)(url);
    if (!address)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure('That is not the address of a git host, owner or repository.');
    return address;
}
function requireTokenRoute(routes, address) {
    const route = tokenRouteFor(routes, address);
    if (route)
        return route;
    const nearby = routes.filter(({ host }) => host === address.host).map((one) => routeUrl(one, one.over));
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure([
        `No token is declared for ${[(0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__.originOf)(address), ...address.path.map(_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__.escapePath)].join('/')}.`,
        ...(nearby.length > 0 ? [`Routes on this host: ${nearby.slice(0, 10).join(', ')}`] : []),
        'Add a "token" or "github-app" route for it under "git".',
    ].join('\n  '));
}
function keyRouteFor(routes, { host, port = SSH_PORT, path }) {
    return longest(routes.filter((route) => route.over === 'ssh').filter((one) => one.host === host && one.sshPort === port), path);
}
function refuseWiderCredential(routes, address, chosen) {
    const { host, user, port = SSH_PORT, path } = address;
    const isRewritten = (route) => (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__.isSsh)(address)
        ? route.over === 'http' && route.host === host && route.sshUser === user && route.sshPort === port
        : route.over === 'ssh' && route.origin === (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__.originOf)(address);
    const own = longest(routes.filter(isRewritten), path);
    if (!own || own.path.length <= (chosen?.path.length ?? 0))
        return;
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${[host, ...path].join('/')} belongs to ${own.label}, but git cannot move this spelling of it to that route's transport.\n` +
        `  Start the address with ${routeUrl(own, own.over)}, or write the route's "url" in the address's letter case.`);
}
function longest(routes, path) {
    return routes.filter((route) => covers(route, path)).sort((a, b) => b.path.length - a.path.length)[0];
}
function covers(route, path) {
    return route.path.every((segment, index) => comparable(segment) === comparable(path[index] ?? ''));
}
function comparable(segment) {
    return (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__.withoutGit)(segment).toLowerCase();
}


/***/ }),

/***/ "src/contracts/grant.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mergeGrants: () => (/* binding */ mergeGrants),
/* harmony export */   revealed: () => (/* binding */ revealed)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:util\"");
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _base_secret_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/base/secret.ts");



function revealed(file) {
    const isSecret = typeof file === 'object' && 'content' in file && file.content instanceof _base_secret_js__WEBPACK_IMPORTED_MODULE_2__.Secret;
    return isSecret ? { content: file.content.revealBytes() } : file;
}
function mergeGrants(grants) {
    const merged = {};
    for (const [key, value] of grants.flatMap((grant) => Object.entries(grant))) {
        if (Array.isArray(value))
            merged[key] = (merged[key] ?? []).concat(value);
        else if (value)
            addAll((merged[key] ??= {}), value);
    }
    return merged;
}
function addAll(mapping, more) {
    const comparable = (value) => value instanceof _base_secret_js__WEBPACK_IMPORTED_MODULE_2__.Secret ? value.reveal() : revealed(value);
    for (const [name, value] of Object.entries(more)) {
        if (Object.hasOwn(mapping, name) && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(comparable(mapping[name]), comparable(value)))
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`Two entries would give ${name} different values. Remove one, or rename it.`);
        mapping[name] = value;
    }
}


/***/ }),

/***/ "src/contracts/store.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Missing: () => (/* binding */ Missing),
/* harmony export */   noSuchField: () => (/* binding */ noSuchField)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");

class Missing extends _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure {
}
const MOST_NAMES_SHOWN = 30;
function noSuchField(item, field, names) {
    const more = names.length > MOST_NAMES_SHOWN ? ', ...' : '';
    return new Missing(`${item} has no field "${field}". It has: ${names.slice(0, MOST_NAMES_SHOWN).join(', ') || 'none'}${more}.`);
}


/***/ }),

/***/ "src/contracts/variable-kinds.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   looksSecret: () => (/* binding */ looksSecret),
/* harmony export */   meaningOf: () => (/* binding */ meaningOf),
/* harmony export */   refusalOf: () => (/* binding */ refusalOf),
/* harmony export */   unsetValue: () => (/* binding */ unsetValue)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const credentialFor = (...overrides) => ({ credential: true, overrides });
const GIT = { ...credentialFor('git'), refused: 'always' };
const SSH = { ...credentialFor('git', 'ssh'), refused: 'always' };
const CONFIG = { credential: true, refused: 'import' };
const MEANINGS = [
    { names: '(INPUT|STATE|ACTIONS_(ID_TOKEN|RUNTIME))_.*|GITHUB_STATE|CRED_SETUP_POST', runners: true, refused: 'always' },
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


/***/ })

};
;