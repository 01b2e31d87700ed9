export const id = 3580;
export const ids = [3580];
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

/***/ 8977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ revealed),
/* harmony export */   G: () => (/* binding */ mergeGrants)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);
/* harmony import */ var _base_secret_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5309);



function revealed(file) {
    const isSecret = typeof file === 'object' && 'content' in file && file.content instanceof _base_secret_js__WEBPACK_IMPORTED_MODULE_2__/* .Secret */ .z;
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
    const comparable = (value) => value instanceof _base_secret_js__WEBPACK_IMPORTED_MODULE_2__/* .Secret */ .z ? value.reveal() : revealed(value);
    for (const [name, value] of Object.entries(more)) {
        if (Object.hasOwn(mapping, name) && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(comparable(mapping[name]), comparable(value)))
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`Two entries would give ${name} different values. Remove one, or rename it.`);
        mapping[name] = value;
    }
}


/***/ }),

/***/ 4574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ Referenced),
/* harmony export */   r: () => (/* binding */ orReference)
/* harmony export */ });
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7408);
/* harmony import */ var _reference_field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(812);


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
    return new _field_js__WEBPACK_IMPORTED_MODULE_0__/* .Field */ .D({ anyOf: [literal.schema, _reference_field_js__WEBPACK_IMPORTED_MODULE_1__/* .reference */ .ir.schema] }, (node, at) => {
        const start = new RegExp(`^\\s*${(0,_reference_field_js__WEBPACK_IMPORTED_MODULE_1__/* .anyPrefix */ .x6)(at.context.schemes)}`, 'i');
        if (typeof node !== 'string' || !start.test(node))
            return literal.read(node, at);
        const from = Object.assign(_reference_field_js__WEBPACK_IMPORTED_MODULE_1__/* .reference */ .ir.read(node, at), { isId: true });
        return new Referenced(from, (text) => literal.read(text, at.named(`${at.label} (${from.text})`)));
    });
}


/***/ }),

/***/ 6441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ claimsOf)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);

function claimsOf(jwt) {
    const [, payload = ''] = /^[\w-]+\.([\w-]+)\.[\w-]*$/.exec(jwt.reveal()) ?? [];
    const claims = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .orUndefined */ .y0)(() => JSON.parse(Buffer.from(payload, 'base64url').toString()));
    return typeof claims === 'object' && claims ? claims : undefined;
}


/***/ }),

/***/ 3520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X0: () => (/* binding */ mergeSections),
/* harmony export */   XA: () => (/* binding */ mergeList),
/* harmony export */   l_: () => (/* binding */ mergeJson)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);


const mergeList = (next, found, last) => next + found.replace(last, '');
const mergeSections = (...texts) => {
    const [next = [], found = [], last = []] = texts.map((text) => text.split(/^(?=\[)/m).flatMap((section) => section.trim() || []));
    const titleOf = (section) => section.replace(/(?<=\])[^]*/, '');
    const edited = found.filter((section) => !last.includes(section) && !next.includes(section));
    const titles = edited.map(titleOf);
    if (next.some((ours) => !last.includes(ours) && titles.some((title) => ours.includes(title))))
        return undefined;
    return `${[...next.filter((ours) => !titles.includes(titleOf(ours))), ...edited].join('\n\n')}\n`;
};
const mergeJson = (...texts) => (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .orUndefined */ .y0)(() => {
    const [next, found, last] = texts.map((text) => JSON.parse(text || '{}'));
    return `${JSON.stringify(mergeValues(next, found, last), null, '\t')}\n`;
});
function mergeValues(next, found, last) {
    if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(found, last) || (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(found, next))
        return next;
    if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(next, last))
        return found;
    const [ours, theirs, before] = [next, found, last].map((value = {}) => {
        if (typeof value !== 'object' || !value || Array.isArray(value))
            throw new Error('Both have changed it.');
        return value;
    });
    const keys = Object.keys({ ...ours, ...theirs });
    return Object.fromEntries(keys.map((key) => [key, mergeValues(ours?.[key], theirs?.[key], before?.[key])]));
}


/***/ }),

/***/ 5323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ savedText)
/* harmony export */ });
const BY_MARK = { fffe: 'utf-16le', feff: 'utf-16be' };
function savedText(bytes) {
    return new TextDecoder(BY_MARK[bytes.toString('hex', 0, 2)]).decode(bytes);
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

/***/ 3946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ ToolFailure),
/* harmony export */   q: () => (/* binding */ runTool)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2571);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2352);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(741);





class ToolFailure extends _base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR {
    result;
    constructor(tool, result) {
        const words = result.stderr.trim().slice(-2000).replace(/\r?\n/g, '\n  ');
        super(`${tool} exited with code ${result.code}${words ? `: ${words}` : ' and said nothing.'}`);
        this.result = result;
    }
}
const DEFAULT_TIMEOUT_MS = 60_000;
const DRAIN_MS = 100;
async function runTool(tool, args, options) {
    const { env, cwd, input, signal, okCodes, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
    const path = (0,_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .requireProgram */ .qi)(tool, env);
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(path, args, { env, cwd, signal, timeout: timeoutMs, killSignal: 'SIGKILL' });
    const stdout = [];
    const stderr = [];
    child.stdout.on('data', (chunk) => stdout.push(chunk));
    child.stderr.on('data', (chunk) => stderr.push(chunk));
    child.stdin.on('error', () => undefined).end(input);
    const closed = new Promise((resolve) => child.once('close', resolve));
    const stopReading = () => [child.stdout, child.stderr].forEach((stream) => stream.destroy());
    child.once('exit', () => setTimeout(() => setImmediate(stopReading), DRAIN_MS).unref());
    const { code } = await (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .endOf */ .pJ)(child);
    await closed;
    if (child.killed)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)} did not finish within ${timeoutMs / 1000} s.`);
    const result = { code, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() };
    if (code !== 0 && !okCodes?.includes(code))
        throw new ToolFailure((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(tool), result);
    return result;
}


/***/ }),

/***/ 3580:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  azure: () => (/* binding */ azure)
});

// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/contracts/grant.ts
var grant = __webpack_require__(8977);
// EXTERNAL MODULE: ./src/sources/shared/identities.ts
var identities = __webpack_require__(6010);
// EXTERNAL MODULE: ./src/sources/shared/machine-identity.ts
var machine_identity = __webpack_require__(9766);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/formats/merge.ts
var merge = __webpack_require__(3520);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(6229);
// EXTERNAL MODULE: ./src/os/scripts.ts
var scripts = __webpack_require__(5686);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__(3069);
// EXTERNAL MODULE: ./src/declaration/id-field.ts
var id_field = __webpack_require__(4574);
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__(812);
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__(4201);
;// CONCATENATED MODULE: ./src/sources/azure/clouds.ts
const PUBLIC_CLOUD = {
    name: 'AzureCloud',
    terraformName: 'public',
    authority: 'https://login.microsoftonline.com',
    audience: 'api://AzureADTokenExchange',
    management: 'https://management.core.windows.net',
    resourceManager: 'https://management.azure.com',
    graph: 'https://graph.microsoft.com',
    keyVault: 'vault.azure.net',
};
const CLOUDS = [
    PUBLIC_CLOUD,
    {
        name: 'AzureUSGovernment',
        terraformName: 'usgovernment',
        authority: 'https://login.microsoftonline.us',
        audience: 'api://AzureADTokenExchangeUSGov',
        management: 'https://management.core.usgovcloudapi.net',
        resourceManager: 'https://management.usgovcloudapi.net',
        graph: 'https://graph.microsoft.us',
        keyVault: 'vault.usgovcloudapi.net',
    },
    {
        name: 'AzureChinaCloud',
        terraformName: 'china',
        authority: 'https://login.chinacloudapi.cn',
        audience: 'api://AzureADTokenExchangeChina',
        management: 'https://management.core.chinacloudapi.cn',
        resourceManager: 'https://management.chinacloudapi.cn',
        graph: 'https://microsoftgraph.chinacloudapi.cn',
        keyVault: 'vault.azure.cn',
    },
];
const RESOURCE = /^[a-z\d][!-~]{0,499}$/i;
function readResource(written, cloud) {
    const given = written.replace(/\/(\.default|user_impersonation)$/i, '');
    const resource = acceptedSpelling(bare(given), cloud) ?? given;
    return { key: bare(resource), resource };
}
function bare(resource) {
    return resource.toLowerCase().replace(/\/+$/, '');
}
function acceptedSpelling(name, { management, resourceManager }) {
    if (name === management || name === resourceManager)
        return `${management}/`;
    if (/^https:\/\/\w+\.(blob|dfs|file|queue|table)\.core\.[\w.]+$/.test(name))
        return 'https://storage.azure.com';
    if (name.startsWith('https://database.'))
        return `${name}/`;
    return name.startsWith('https://vault.') ? name : undefined;
}

;// CONCATENATED MODULE: ./src/sources/azure/declaration.ts






const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const guid = (0,scalars/* matching */.wC)(GUID, 'an ID such as 11111111-2222-3333-4444-555555555555').map((id) => id.toLowerCase());
const cloud = (0,scalars/* choice */.Yq)(...CLOUDS.flatMap(({ name, terraformName }) => [name, terraformName])).map((chosen) => CLOUDS.find(({ name, terraformName }) => [name, terraformName].includes(chosen)) ?? PUBLIC_CLOUD);
const scopes = collections/* wordList */.d8.map((words, at) => {
    if (words.every((word) => RESOURCE.test(word)))
        return words;
    throw at.fault('must be resources or scopes, such as https://vault.azure.net.');
});
const CLOUD_DEFAULT = "Replace the cloud's own OIDC audience and login address.";
const entry = (0,collections/* mapping */.pq)({
    name: identities/* identityName */.W.about("The subscription's name in `az`."),
    clientId: (0,id_field/* orReference */.r)(guid).optional().about('The application or user-assigned managed identity.'),
    tenantId: (0,id_field/* orReference */.r)(guid).optional().about("The tenant's ID, not its domain."),
    subscriptionId: (0,id_field/* orReference */.r)(guid)
        .optional()
        .about('Leave it out if there is none. For several, repeat the entry.'),
    environment: cloud
        .default(PUBLIC_CLOUD)
        .about('`AzureCloud` (the default), `AzureUSGovernment` or `AzureChinaCloud`.'),
    scopes: scopes.default([]).about('Tokens to get at the start, for steps that cannot renew.'),
    audience: scalars/* text */.Qq.optional().about(CLOUD_DEFAULT),
    authority: scalars/* address */.hl.optional().about(CLOUD_DEFAULT),
    oidcToken: reference_field/* oidcToken */.dQ,
    clientSecret: reference_field/* reference */.ir.optional().about('Logs in instead of OIDC. The command never gets it.'),
    creds: reference_field/* reference */.ir
        .optional()
        .about('The IDs and secret, as JSON with `clientId`, `clientSecret`, `tenantId` and `subscriptionId`.'),
}).map((given, at) => {
    const { creds, clientId, tenantId, clientSecret } = given;
    const [twice] = (0,identities/* keysGiven */.k4)({
        'client-id': clientId,
        'tenant-id': tenantId,
        'client-secret': clientSecret,
        'oidc-token': given.oidcToken,
    });
    if (creds && twice)
        throw at.fault(`has both "creds" and "${twice}". Keep one.`);
    if (!creds && !tenantId)
        throw at.fault('needs "tenant-id".');
    const isBorrowed = at.context.identityMode === 'local' && !clientSecret && !creds;
    if (!creds && !clientId && !isBorrowed)
        throw at.fault('needs "client-id".');
    if (given.clientSecret && given.oidcToken)
        throw at.fault('has both "client-secret" and "oidc-token". Keep one.');
    return { ...given, isBorrowed, audience: given.audience ?? given.environment.audience };
});
const azureEntries = (0,identities/* identities */.tT)(entry);

;// CONCATENATED MODULE: ./src/sources/azure/managed-identity.ts



function spansTenants(entries) {
    return new Set(entries.map(({ tenantId }) => tenantId)).size > 1;
}
function handleOf(login, all) {
    const { clientId, name, isBorrowed } = login;
    return !isBorrowed && clientId && !spansTenants(all.filter((other) => other.clientId === clientId))
        ? clientId
        : name;
}
function tokenRoute(logins, choice = '') {
    const isAmbient = GUID.test(choice) && !logins.some(({ clientId }) => clientId === choice.toLowerCase());
    const unnamed = isAmbient ? '' : choice;
    return async ({ query, body }) => {
        const parameters = new URLSearchParams([...query, ...new URLSearchParams(body)]);
        if (['object_id', 'principal_id', 'mi_res_id', 'msi_res_id'].some((key) => parameters.has(key)))
            throw new failure/* Failure */.HR('Choose the Azure identity by its client ID.');
        const login = chosen(logins, parameters.get('client_id') || parameters.get('clientid') || unnamed);
        const resource = parameters.get('resource') ?? '';
        const minted = await login.token(resource);
        return {
            access_token: minted.value.reveal(),
            expires_on: String(Math.floor(minted.expiresAt / 1000)),
            expires_in: String((0,identities/* secondsLeft */.Li)(minted)),
            resource,
            token_type: 'Bearer',
        };
    };
}
function chosen(logins, handle) {
    const first = (0,identities/* defaultAmong */.MS)(logins);
    const names = (some) => some.map(({ name }) => name).join(', ');
    if (!handle && spansTenants(logins))
        throw new failure/* Failure */.HR(`Several Azure tenants are declared, and the request names no identity. Give its client ID or name (${names(logins)}) as the managed-identity client ID, or in AZURE_CLIENT_ID.`);
    if (!handle)
        return first;
    const named = logins.find(({ name }) => name === handle);
    if (named)
        return named;
    const matching = logins.filter(({ clientId }) => clientId === handle.toLowerCase());
    if (spansTenants(matching))
        throw new failure/* Failure */.HR(`Client ${handle} is declared in several tenants. In its place, give one of these names: ${names(matching)}.`);
    if (matching[0])
        return matching[0];
    if (!spansTenants(logins) && !first.clientId)
        return first;
    throw new failure/* Failure */.HR(`The declaration has no Azure identity with client ID ${handle}. It has: ${names(logins)}.`);
}

// EXTERNAL MODULE: ./src/formats/jwt.ts
var jwt = __webpack_require__(6441);
// EXTERNAL MODULE: ./src/sources/shared/federation.ts
var federation = __webpack_require__(4981);
// EXTERNAL MODULE: ./src/sources/shared/own-login.ts
var own_login = __webpack_require__(7586);
;// CONCATENATED MODULE: ./src/sources/azure/tokens.ts





const ASSERTION_TYPE = 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer';
const REMEDIES = [
    [/AADSTS(700016|90002|900023)\b/, 'Check "client-id", "tenant-id" and "environment".'],
    [/AADSTS(500011|70011|1002012)\b/, 'Check the spelling of the scope.'],
    [/AADSTS(7000215|7000222)\b/, "Give a current secret's value, not its ID."],
    [
        /AADSTS(70021\d?|70025|7002\d{3})\b/,
        'A federated credential of the application must match these, letter case included.',
    ],
];
function tokensFor(entry, context) {
    const mint = entry.isBorrowed ? fromAz(entry, context) : fromEntra(entry, context);
    const leases = new Map();
    return async (written, leastMs) => {
        if (!RESOURCE.test(written))
            throw new failure/* Failure */.HR('The request must name one resource.');
        const { key, resource } = readResource(written, entry.environment);
        const lease = leases.get(key) ?? context.lease(`azure[${entry.name}]`, () => mint(resource));
        leases.set(key, lease);
        return lease.get(leastMs);
    };
}
function fromEntra(entry, context) {
    const { name, clientId = '', audience, oidcToken, clientSecret } = entry;
    const federated = (resource) => (0,federation/* federate */.Xf)(context, {
        audience,
        supplied: oidcToken,
        request: (jwt) => tokenRequest(entry, resource, { client_assertion_type: ASSERTION_TYPE, client_assertion: jwt }),
        isStale: (answer) => answer.find('error_codes', 0) === 700024,
    });
    const withSecret = async (resource, source) => {
        const proof = { client_secret: (await source.read()).reveal() };
        const response = await context.request(tokenRequest(entry, resource, proof));
        return { response, evidence: `The secret was ${source.text}.` };
    };
    return async (resource) => {
        const { response, evidence } = await (clientSecret
            ? withSecret(resource, clientSecret)
            : federated(resource));
        if (response.ok)
            return (0,federation/* oauthToken */.vT)(context, `azure[${name}] token`, response);
        const remedies = REMEDIES.filter(([codes]) => codes.test(response.body.toString())).map(([, remedy]) => remedy);
        throw (0,federation/* oauthRefusal */.C_)(response, `Entra refused application ${clientId} a token for ${resource}`, [
            evidence,
            ...remedies,
        ]);
    };
}
function tokenRequest(entry, resource, proof) {
    const { clientId = '', tenantId, environment, authority } = entry;
    return {
        method: 'POST',
        url: `${authority ?? environment.authority}/${tenantId}/oauth2/v2.0/token`,
        body: new URLSearchParams({
            grant_type: 'client_credentials',
            client_id: clientId,
            scope: `${resource}/.default`,
            ...proof,
        }),
        isTransient: (answer) => answer.isTransient || answer.find('error') === 'temporarily_unavailable',
    };
}
function fromAz({ name, tenantId, subscriptionId }, context) {
    const logIn = `Run "az login --tenant ${tenantId}"${subscriptionId ? ` as someone who has subscription ${subscriptionId}` : ''}.`;
    const where = subscriptionId ? `--subscription=${subscriptionId}` : `--tenant=${tenantId}`;
    const announce = (0,own_login/* announcer */.y)(context, `azure[${name}]`);
    return async (resource) => {
        const command = ['az', 'account', 'get-access-token', where, `--resource=${resource}`, '--output=json'];
        const printed = await (0,own_login/* borrow */.W)(context, command, logIn);
        if (typeof printed.accessToken !== 'string')
            throw new failure/* Failure */.HR(`az gave no token. ${logIn}`);
        const value = context.secret(`azure[${name}] token`, printed.accessToken);
        const claims = (0,jwt/* claimsOf */.d)(value) ?? {};
        const tenant = String(claims.tid ?? printed.tenant).toLowerCase();
        if (tenant !== tenantId)
            throw new failure/* Failure */.HR(`your az login for it is in tenant ${tenant}, but the declared tenant is ${tenantId}.\n  Correct "tenant-id", or: ${logIn}`);
        const principal = userOf(value).name;
        if (principal)
            announce(`${principal} in tenant ${tenantId}`);
        const expiresAt = Number(printed.expires_on ?? claims.exp) * 1000 || Date.parse(String(printed.expiresOn));
        if (Number.isNaN(expiresAt))
            throw new failure/* Failure */.HR('az did not say when its token expires. Update az.');
        return { value, expiresAt };
    };
}
function userOf(token) {
    const claims = (0,jwt/* claimsOf */.d)(token) ?? {};
    const person = claims.upn ?? claims.unique_name ?? claims.preferred_username;
    const name = person ?? claims.appid ?? claims.oid;
    return { name: typeof name === 'string' ? name : '', type: person ? 'user' : 'servicePrincipal' };
}

;// CONCATENATED MODULE: ./src/sources/azure/az-profile.ts





const PROFILE = 'azureProfile.json';
const TOKEN_CACHE = 'msal_token_cache.json';
const PRINCIPALS = 'service_principal_entries.json';
const TENANT_LEVEL = 'N/A(tenant level account)';
function accountId({ subscriptionId, tenantId }) {
    return subscriptionId ?? tenantId;
}
function profileOf(logins) {
    const first = (0,identities/* defaultAmong */.MS)(logins);
    const listed = [first, ...logins].filter((login, index, all) => all.findIndex((other) => accountId(other) === accountId(login)) === index);
    return listed.map((login) => ({
        id: accountId(login),
        name: login.subscriptionId ? login.name : TENANT_LEVEL,
        state: 'Enabled',
        tenantId: login.tenantId,
        environmentName: login.environment.name,
        isDefault: login === first,
        user: {
            name: 'userAssignedIdentity',
            type: 'servicePrincipal',
            assignedIdentityInfo: `MSIClient-${handleOf(login, logins)}`,
        },
    }));
}
async function readProfile(folder) {
    return accountsIn(await (0,promises_.readFile)((0,external_node_path_.join)(folder, PROFILE), 'utf8'));
}
const accountsIn = (text) => JSON.parse(text.trim() || '{}').subscriptions ?? [];
function keepChosenAccount(...texts) {
    const [next = [], found = [], last = []] = texts.map(accountsIn);
    if (!found.every(({ id, user }) => last.some((ours) => ours.id === id && ours.user.name === user.name)))
        return undefined;
    const chosen = next.find(({ id }) => id === found.find(({ isDefault }) => isDefault)?.id) ?? next[0];
    return JSON.stringify({ subscriptions: next.map((one) => ({ ...one, isDefault: one === chosen })) });
}
function loginOf({ id, user }, logins) {
    return logins.find((login) => accountId(login) === id && user.assignedIdentityInfo === `MSIClient-${handleOf(login, logins)}`);
}
async function withRealUser(account, logins) {
    const login = loginOf(account, logins);
    if (!login)
        return account;
    const user = login.isBorrowed
        ? userOf((await login.token(login.environment.management)).value)
        : { name: login.clientId ?? '', type: 'servicePrincipal' };
    return { ...account, user };
}
async function copyWithRealUsers(folder, accounts, logins, usable = []) {
    const files = {
        [PROFILE]: { subscriptions: await Promise.all(accounts.map((one) => withRealUser(one, logins))) },
        [PRINCIPALS]: usable.map(({ clientId, tenantId }) => ({
            client_id: clientId,
            tenant: tenantId,
            client_assertion: identities/* PLACEHOLDER */.Kx,
        })),
        [TOKEN_CACHE]: { AccessToken: Object.fromEntries((await Promise.all(usable.map(cachedTokens))).flat()) },
    };
    const shared = new Set(['commandIndex.json', ...(await (0,promises_.readdir)(folder))]);
    const copy = await (0,promises_.mkdtemp)(`${folder}-`);
    for (const [name, content] of Object.entries(files)) {
        shared.delete(name);
        await (0,promises_.writeFile)((0,external_node_path_.join)(copy, name), JSON.stringify(content), { mode: 0o600 });
    }
    for (const name of shared)
        await (0,promises_.symlink)((0,external_node_path_.join)(folder, name), (0,external_node_path_.join)(copy, name));
    return copy;
}
function cachedTokens({ clientId, tenantId, environment, token, }) {
    return Promise.all([environment.management, environment.graph].map(async (resource) => {
        const { value, expiresAt } = await token(resource);
        const entry = {
            credential_type: 'AccessToken',
            secret: value.reveal(),
            environment: new URL(environment.authority).host,
            client_id: clientId,
            realm: tenantId,
            home_account_id: null,
            target: `${resource}/.default ${resource}//.default`,
            expires_on: String(Math.floor(expiresAt / 1000)),
        };
        return [[clientId, tenantId, resource].join('-'), entry];
    }));
}

;// CONCATENATED MODULE: ./src/sources/azure/az-calls.ts




const WORD_SEPARATOR = '\x1f';
const UNCHANGED = '';
const TERRAFORMS_LIST = 'account list -o=json';
const TERRAFORMS_SHOW = /^account show -o=json( -s \S+)?$/;
const TERRAFORMS_TOKEN = /^account get-access-token --(?:scope|resource) (\S+)(?: --(?:tenant|subscription) \S+)* -o=json$/;
async function planCall([zone = '', ...words], logins, folder) {
    const line = words.join(' ');
    const has = (command) => ` ${line} `.includes(` ${command} `);
    if (line === 'version -o=json')
        return `[ -n "$az" ] || { ${printing({ 'azure-cli': '2.91.0' })}; }`;
    const accounts = await readProfile(folder);
    const ours = accounts.flatMap((account) => loginOf(account, logins) ?? []);
    if (ours.length === 0 || has('--help') || has('-h'))
        return UNCHANGED;
    if (has('account get-access-token'))
        return planToken(words, zone, accounts, logins);
    const account = accountNamed(az_calls_option(words, '--subscription', '-s').value, accounts);
    if (line === TERRAFORMS_LIST)
        return printing(await Promise.all(accounts.map((one) => withRealUser(one, logins))));
    if (account && loginOf(account, logins) && TERRAFORMS_SHOW.test(line)) {
        const { user } = await withRealUser(account, logins);
        return printing({ ...account, user: { ...user, type: 'user' } });
    }
    if (has('keyvault create')) {
        const usable = [account, accountNamed(undefined, accounts)].map((one) => one && loginOf(one, logins));
        return usable.every((login) => login?.isBorrowed === false)
            ? runningIn(await copyWithRealUsers(folder, accounts, logins, usable))
            : UNCHANGED;
    }
    return has('--refresh') ? UNCHANGED : runningIn(await copyWithRealUsers(folder, accounts, logins));
}
async function planToken(words, zone, accounts, logins) {
    const tenant = az_calls_option(words, '--tenant', '-t');
    const subscription = az_calls_option(tenant.others, '--subscription', '-s');
    const tenantId = tenant.value?.toLowerCase();
    const [, terraformsResource] = TERRAFORMS_TOKEN.exec(words.join(' ')) ?? [];
    if (!tenantId && !terraformsResource)
        return UNCHANGED;
    const account = accountNamed(subscription.value, accounts);
    const current = account && loginOf(account, logins);
    if (account && !current)
        return UNCHANGED;
    const login = subscription.value
        ? forSubscription(subscription.value, tenantId, current, logins)
        : forTenant(tenantId, current, logins);
    if (terraformsResource) {
        const { value, expiresAt } = await login.token(terraformsResource);
        return printing({
            accessToken: value.reveal(),
            expiresOn: localTime(expiresAt, zone),
            expires_on: Math.floor(expiresAt / 1000),
            subscription: accountId(login),
            tenant: login.tenantId,
            tokenType: 'Bearer',
        });
    }
    if (!accounts.some((one) => loginOf(one, logins) === login))
        throw new failure/* Failure */.HR(`az cannot act as azure[${login.name}]: an earlier entry has its subscription.`);
    return `set -- ${[...subscription.others, '--subscription', accountId(login)].map(scripts/* quote */.hD).join(' ')}`;
}
function forSubscription(given, tenantId, listed, logins) {
    const sharing = listed ? [listed, ...logins.filter((one) => accountId(one) === accountId(listed))] : [];
    const matching = sharing.filter((login) => !tenantId || login.tenantId === tenantId);
    if (spansTenants(matching))
        throw new failure/* Failure */.HR(`Subscription ${given} is declared in several tenants. Name the client and the tenant.`);
    if (matching[0])
        return matching[0];
    throw new failure/* Failure */.HR(`The declaration has no Azure identity${tenantId ? ` in tenant ${tenantId}` : ''} for ${given}.`);
}
function forTenant(tenantId, current, logins) {
    if (current && (!tenantId || current.tenantId === tenantId))
        return current;
    const matching = logins.filter((login) => login.tenantId === tenantId);
    const [first] = matching;
    if (!first)
        throw new failure/* Failure */.HR(`The declaration has no Azure identity in tenant ${tenantId}.`);
    if (matching.every((one) => (one.isBorrowed ? first.isBorrowed : one.clientId === first.clientId)))
        return first;
    throw new failure/* Failure */.HR(`Tenant ${tenantId} has several identities: ${matching.map(({ name }) => name).join(', ')}. Choose one by its subscription.`);
}
function accountNamed(given, accounts) {
    return accounts.find(({ id, name, isDefault }) => given ? [id, name].some((one) => one.toLowerCase() === given.toLowerCase()) : isDefault);
}
function az_calls_option(words, ...names) {
    const others = [];
    let value;
    for (let index = 0; index < words.length; index++) {
        const word = words[index] ?? '';
        const name = names.find((one) => word === one || word.startsWith(`${one}=`));
        if (!name)
            others.push(word);
        else
            value = word === name ? words[++index] : word.slice(name.length + 1);
        if (name && !value)
            throw new failure/* Failure */.HR(`${name} is empty.`);
    }
    return { value, others };
}
function printing(answer) {
    return `printf '%s\\n' ${(0,scripts/* quote */.hD)(JSON.stringify(answer, undefined, 2))}; exit`;
}
function runningIn(copy) {
    return `export AZURE_CONFIG_DIR=${(0,scripts/* quote */.hD)(copy)}
trap 'rm -rf "$AZURE_CONFIG_DIR"' EXIT
installed; "$az" "$@"; exit`;
}
function localTime(ms, zone) {
    const offsetMs = -Date.parse(`1970-01-01T00:00${zone}`) || 0;
    return new Date(ms + offsetMs).toISOString().replace('T', ' ').replace('Z', '000');
}

;// CONCATENATED MODULE: ./src/sources/azure/az.ts










function azGrant(logins, env, site) {
    const program = site.program('az', env);
    const extensions = (0,external_node_path_.join)(env.AZURE_CONFIG_DIR || (0,external_node_path_.join)((0,files/* realHome */.SP)(env) ?? '/', '.azure'), 'cliextensions');
    const folder = (0,external_node_path_.join)(site.home, '.azure');
    const needsShim = program !== undefined || spansTenants(logins);
    return {
        variables: { AZURE_CONFIG_DIR: folder },
        files: {
            [(0,external_node_path_.join)(folder, PROFILE)]: {
                content: JSON.stringify({ subscriptions: profileOf(logins) }),
                merge: keepChosenAccount,
            },
            [(0,external_node_path_.join)(folder, 'config')]: {
                content: `[cloud]\nname = ${(0,identities/* defaultAmong */.MS)(logins).environment.name}\n`,
                merge: merge/* mergeSections */.X0,
            },
            ...((0,external_node_fs_.existsSync)(extensions) && { [(0,external_node_path_.join)(folder, 'cliextensions')]: { linkTo: extensions } }),
        },
        programs: needsShim ? { [(0,external_node_path_.join)(site.bin, 'az')]: { shim: shim(program, folder, site) } } : {},
        helperCalls: { az: (line) => planCall(line.split(WORD_SEPARATOR), logins, folder) },
    };
}
function shim(program, folder, site) {
    const later = `$(PATH=\${PATH##*${(0,scripts/* quote */.hD)(site.bin)}}; command -v az)`;
    const endpoint = Object.entries((0,machine_identity/* endpointVariables */.Fy)(site.url('azure')));
    return `az=${program ? (0,scripts/* quote */.hD)(program) : later}
installed() { [ -n "$az" ] || { echo 'az: command not found' >&2; exit 127; }; }
[ -n "\${AZURE_CONFIG_DIR-}" ] || export AZURE_CONFIG_DIR=${(0,scripts/* quote */.hD)(folder)}
if [ "$AZURE_CONFIG_DIR" -ef ${(0,scripts/* quote */.hD)(folder)} ]; then
  export ${endpoint.map(([name, value]) => `${name}=${(0,scripts/* quote */.hD)(value)}`).join(' ')}
  case " $* " in
    *" account show "* | *" account list "* | *" account get-access-token "* | *" keyvault create "* | " version -o=json ")
      plan=$(IFS=${(0,scripts/* quote */.hD)(WORD_SEPARATOR)}; set -- "$(date +%z)" "$@"; printf '%s\\n' "$*" | { ask az && printf %s "$answer"; }) || exit 1
      eval "$plan" ;;
  esac
fi
installed
exec "$az" "$@"`;
}

// EXTERNAL MODULE: ./src/declaration/field.ts
var field = __webpack_require__(7408);
// EXTERNAL MODULE: ./src/sources/shared/ids.ts
var ids = __webpack_require__(2920);
// EXTERNAL MODULE: ./src/sources/shared/tokens.ts
var tokens = __webpack_require__(8306);
;// CONCATENATED MODULE: ./src/sources/azure/creds.ts






async function completed(declared, context) {
    const entry = await (0,ids/* resolveIds */.T)(declared, context);
    const { creds, tenantId = '', clientSecret: from } = entry;
    const clientSecret = from && { text: from.text, read: () => (0,tokens/* resolveToken */.E7)(from, context) };
    if (!creds)
        return { ...entry, tenantId, clientSecret };
    const login = await (0,failure/* labelled */.wW)(creds.label, readCreds(creds, entry.environment, context));
    return { ...entry, clientSecret, ...login, subscriptionId: entry.subscriptionId ?? login.subscriptionId };
}
async function readCreds(from, declared, context) {
    const member = await (0,tokens/* resolveJson */.Bu)(from, context);
    const required = (name, other) => {
        const value = member(name) ?? member(other);
        if (!value)
            throw new failure/* Failure */.HR(`${from.text} has no "${name}". It needs clientId, clientSecret and tenantId.`);
        return value;
    };
    const id = (name, value) => guid.read(value, new field/* FieldPath */.u(`"${name}" in ${from.text}`, context));
    const secret = context.secret(`the client secret in ${from.text}`, required('clientSecret', 'password'));
    const cloud = CLOUDS.find(({ authority }) => member('activeDirectoryEndpointUrl')?.startsWith(authority));
    if (cloud && cloud !== declared)
        throw new failure/* Failure */.HR(`${from.text} is for ${cloud.name}. Set "environment: ${cloud.name}".`);
    const subscriptionId = member('subscriptionId');
    return {
        clientId: id('clientId', required('clientId', 'appId')),
        tenantId: id('tenantId', required('tenantId', 'tenant')),
        subscriptionId: subscriptionId && id('subscriptionId', subscriptionId),
        clientSecret: { text: from.text, read: () => Promise.resolve(secret) },
    };
}

;// CONCATENATED MODULE: ./src/sources/azure/kubelogin.ts


function kubeloginGrant(program, tenantId, clientId, { bin }) {
    if (!program)
        return {};
    const shim = `case \${AZURE_CLIENT_ID-} in '' | ${(0,scripts/* quote */.hD)(clientId ?? '')}) unset AZURE_CLIENT_ID ;; esac
case \${AZURE_TENANT_ID-} in '' | ${(0,scripts/* quote */.hD)(tenantId)}) unset AZURE_TENANT_ID ;; esac
exec ${(0,scripts/* quote */.hD)(program)} "$@"`;
    return { programs: { [(0,external_node_path_.join)(bin, 'kubelogin')]: { shim } } };
}

;// CONCATENATED MODULE: ./src/sources/azure/terraform.ts




const NO_TOKEN = ' ';
function chosenTenant(variable, env, logins) {
    const tenant = env[variable]?.trim().toLowerCase() || undefined;
    if (!tenant || logins.some(({ tenantId }) => tenantId === tenant))
        return tenant;
    throw new failure/* Failure */.HR(`${variable} is ${JSON.stringify(tenant)}, the tenant of no azure entry. Remove it, or declare one.`);
}
function chosenClient({ ARM_CLIENT_ID: handle }, logins) {
    try {
        return handle ? chosen(logins, handle.trim()) : undefined;
    }
    catch (error) {
        throw new failure/* Failure */.HR(`ARM_CLIENT_ID is set. ${(0,failure/* messageOf */.bD)(error)}`);
    }
}
function terraformGrant(logins, env, site) {
    const tenant = chosenTenant('ARM_TENANT_ID', env, logins);
    const candidates = logins.filter(({ tenantId }) => tenantId === (tenant ?? tenantId));
    const client = chosenClient(env, candidates);
    const { clientId = '', tenantId, subscriptionId = '', environment } = client ?? (0,identities/* defaultAmong */.MS)(candidates);
    const isOneTenant = !spansTenants(logins);
    const takesOidc = !isOneTenant && !logins.every(({ isBorrowed }) => isBorrowed);
    return {
        variables: {
            ARM_TENANT_ID: tenantId,
            ARM_ENVIRONMENT: environment.terraformName,
            ARM_USE_MSI: String(isOneTenant),
            ARM_MSI_ENDPOINT: site.url('azure'),
            ARM_USE_AKS_WORKLOAD_IDENTITY: String(isOneTenant),
            ARM_CLIENT_ID: isOneTenant || client ? clientId : '',
            ARM_SUBSCRIPTION_ID: env.ARM_SUBSCRIPTION_ID || (isOneTenant || client ? subscriptionId : ''),
            ARM_USE_CLI: String(!isOneTenant),
            ARM_USE_OIDC: String(takesOidc),
            ARM_OIDC_REQUEST_URL: takesOidc ? site.url('azure-oidc') : '',
            ARM_OIDC_REQUEST_TOKEN: takesOidc ? identities/* PLACEHOLDER */.Kx : NO_TOKEN,
        },
        httpRoutes: takesOidc
            ? { 'azure-oidc': async ({ query }) => ({ value: await assertionFor(logins, query.get('audience')) }) }
            : {},
    };
}
async function assertionFor(logins, wanted) {
    const federated = [(0,identities/* defaultAmong */.MS)(logins), ...logins].filter(({ assertion }) => assertion);
    if (federated.length === 0)
        throw new failure/* Failure */.HR('Across tenants, a "client_id" needs an entry that logs in by OIDC. Remove it, and choose by "subscription_id" or "tenant_id".');
    const isUsual = CLOUDS.some(({ audience }) => audience === wanted);
    const login = federated.find(({ audience }) => audience === wanted) ?? (isUsual ? federated[0] : undefined);
    if (!login?.assertion)
        throw new failure/* Failure */.HR('The declaration has no Azure identity with that audience.');
    return (await login.assertion.get()).value.reveal();
}

;// CONCATENATED MODULE: ./src/sources/azure/index.ts











const azure = {
    servesHttp: true,
    field: azureEntries.about('Azure identities.'),
    outline: (entries) => entries.map(({ name, clientId, tenantId, subscriptionId, oidcToken, clientSecret, creds, isBorrowed }) => ({
        kind: 'azure',
        name,
        detail: creds
            ? `the application in ${creds.text}`
            : [
                isBorrowed ? 'your own login' : `client ${String(clientId)}`,
                `tenant ${String(tenantId)}`,
                subscriptionId ? `subscription ${String(subscriptionId)}` : 'no subscription',
            ].join(', '),
        lifetime: 'renewed',
        variables: ['AZURE_*', 'ARM_*', ...Object.keys((0,machine_identity/* endpointVariables */.Fy)(''))],
        chosenBy: [],
        lacksKey: subscriptionId || creds ? undefined : 'subscription-id',
        needsJobOidc: !oidcToken && !clientSecret && !creds,
    })),
    lend(entries, context) {
        const shared = new Map();
        return entries.map((entry) => async () => azure_open(await completed(entry, context), shared, context));
    },
    async acquire(entries, context) {
        const logins = await (0,identities/* logInAll */.R4)('azure', entries, context);
        if (spansTenants(logins))
            await (0,failure/* settleAll */.j3)(logins.map(async ({ assertion }) => assertion?.get()));
        return { logins, env: withoutStrayIds(logins, context) };
    },
    grant(held, site) {
        const logins = held.flatMap((one) => one.logins);
        const first = (0,identities/* defaultAmong */.MS)(logins);
        const env = Object.assign({}, ...held.map((one) => one.env));
        const client = logins.length === 1 ? first.clientId : held[0]?.logins.length === 1 ? '' : undefined;
        const tenant = spansTenants(logins)
            ? { withheld: ['AZURE_TENANT_ID'] }
            : { variables: { AZURE_TENANT_ID: chosenTenant('AZURE_TENANT_ID', env, logins) ?? first.tenantId } };
        const variables = {
            ...(0,machine_identity/* endpointVariables */.Fy)(site.url('azure')),
            AZURE_TOKEN_CREDENTIALS: 'prod',
            AZURE_SUBSCRIPTION_ID: env.AZURE_SUBSCRIPTION_ID || (first.subscriptionId ?? ''),
            ...(0,identities/* sameValue */.eE)(['AZURE_CLIENT_ID'], client),
        };
        return (0,grant/* mergeGrants */.G)([
            {
                variables,
                httpRoutes: {
                    azure: tokenRoute(logins, held.map((one) => one.env.AZURE_CLIENT_ID?.trim()).findLast(Boolean)),
                },
            },
            { withheld: ['AZURE_CLIENT_ID'] },
            tenant,
            azGrant(logins, env, site),
            kubeloginGrant(site.program('kubelogin', env), first.tenantId, client, site),
            terraformGrant(logins, env, site),
        ]);
    },
};
function withoutStrayIds(entries, { env, passEnv, unmeant }) {
    const declared = entries.flatMap((one) => [one.name, one.clientId, one.tenantId]);
    const isStray = (name, value = '') => passEnv.includes(name) ||
        (unmeant.includes(name) &&
            /_(CLIENT|TENANT)_ID$/.test(name) &&
            !declared.some((id) => id?.toLowerCase() === value.toLowerCase()));
    return Object.fromEntries(Object.entries(env).filter(([name, value]) => !name.endsWith('_ID') || !isStray(name, value)));
}
function azure_open(entry, shared, context) {
    const { name, isBorrowed, environment, oidcToken, clientSecret } = entry;
    const application = [entry.clientId, entry.tenantId, entry.audience, entry.authority, environment.name];
    const key = isBorrowed ? name : [...application, (oidcToken ?? clientSecret)?.text].join(' ');
    const token = shared.get(key) ?? tokensFor(entry, context);
    shared.set(key, token);
    const assertion = isBorrowed || clientSecret
        ? undefined
        : context.lease(`azure[${name}]`, () => assertionOf(entry, context));
    const logIn = () => (0,failure/* settleAll */.j3)([environment.management, ...entry.scopes].map((scope) => token(scope)));
    return { ...entry, token, assertion, logIn };
}
async function assertionOf({ audience, oidcToken }, context) {
    const { jwt, expiresAt } = await context.oidcToken(audience, oidcToken);
    return { value: jwt, expiresAt };
}


/***/ }),

/***/ 4981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ oauthRefusal),
/* harmony export */   Xf: () => (/* binding */ federate),
/* harmony export */   vT: () => (/* binding */ oauthToken)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);

async function federate(context, { audience, supplied, request, isStale }) {
    let evidence = '';
    const send = (renew) => context.request(async (attempt) => {
        const token = await context.oidcToken(audience, supplied, renew && attempt === 1);
        ({ evidence } = token);
        return request(token.jwt.reveal());
    });
    const first = await send(false);
    const response = !first.ok && isStale(first) ? await send(true) : first;
    return { response, evidence };
}
function oauthToken(context, name, response) {
    const value = context.secret(name, response.text('access_token'));
    const seconds = Number(response.find('expires_in'));
    if (!(seconds > 0))
        throw response.unexpected('expires_in');
    return { value, expiresAt: Date.now() + seconds * 1000 };
}
function oauthRefusal(response, what, more) {
    const [code, description] = [response.find('error'), response.find('error_description')];
    if (typeof code !== 'string')
        return response.unexpected('token');
    const reason = typeof description === 'string' ? `${code}: ${description.replace(/\s+/g, ' ')}` : code;
    return new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR([`${what} (${reason}).`, ...more].join('\n  '));
}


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


/***/ }),

/***/ 2920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ resolveIds)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _declaration_id_field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4574);
/* harmony import */ var _formats_saved_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5323);



async function resolveIds(declared, context) {
    const members = Object.entries(declared).map(async ([key, value]) => {
        if (!(value instanceof _declaration_id_field_js__WEBPACK_IMPORTED_MODULE_1__/* .Referenced */ .G))
            return [key, value];
        const bytes = await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .labelled */ .wW)(value.from.label, context.resolveUnmasked(value.from));
        return [key, value.parse((0,_formats_saved_text_js__WEBPACK_IMPORTED_MODULE_2__/* .savedText */ .X)(bytes))];
    });
    return Object.fromEntries(await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .settleAll */ .j3)(members));
}


/***/ }),

/***/ 9766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EL: () => (/* binding */ noMetadataServer),
/* harmony export */   Fy: () => (/* binding */ endpointVariables),
/* harmony export */   xe: () => (/* binding */ NO_INSTANCE_ROLE)
/* harmony export */ });
/* harmony import */ var _identities_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6010);

const NO_INSTANCE_ROLE = { AWS_EC2_METADATA_DISABLED: 'true' };
function noMetadataServer(site) {
    return {
        CLOUDSDK_CORE_CHECK_GCE_METADATA: 'false',
        METADATA_SERVER_DETECTION: 'none',
        NO_GCE_CHECK: 'true',
        GCE_METADATA_IP: new URL(site.url('gcp')).host,
    };
}
function endpointVariables(url) {
    return {
        IDENTITY_ENDPOINT: url,
        IDENTITY_HEADER: _identities_js__WEBPACK_IMPORTED_MODULE_0__/* .PLACEHOLDER */ .Kx,
        MSI_ENDPOINT: url,
        MSI_SECRET: '',
        APPSETTING_WEBSITE_SITE_NAME: 'cred-setup',
    };
}


/***/ }),

/***/ 7586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ borrow),
/* harmony export */   y: () => (/* binding */ announcer)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _os_run_tool_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3946);


const BORROW_TIMEOUT_MS = 120_000;
function announcer(context, label) {
    let announced;
    return (principal) => {
        if (principal !== announced)
            context.report('info', `${label}: acting as ${principal}.`);
        announced = principal;
    };
}
async function borrow(context, [tool = '', ...args], remedy, { env, input } = {}) {
    const { stdout } = await context
        .runTool(tool, args, { timeoutMs: BORROW_TIMEOUT_MS, env: { ...context.env, ...env }, input })
        .catch((error) => {
        throw error instanceof _os_run_tool_js__WEBPACK_IMPORTED_MODULE_1__/* .ToolFailure */ .X ? new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${error.message}\n  ${remedy}`) : error;
    });
    try {
        return { ...JSON.parse(stdout.toString()) };
    }
    catch {
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${tool} printed something other than JSON. Check that it is the real ${tool}.`);
    }
}


/***/ }),

/***/ 8306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ resolveJson),
/* harmony export */   E7: () => (/* binding */ resolveToken),
/* harmony export */   SK: () => (/* binding */ checkToken),
/* harmony export */   WY: () => (/* binding */ resolveText)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _formats_saved_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5323);


async function resolveText(reference, context, tidy = (text) => text) {
    const saved = await context.resolve(reference);
    const text = tidy((0,_formats_saved_text_js__WEBPACK_IMPORTED_MODULE_1__/* .savedText */ .X)(saved.revealBytes()));
    return text === saved.reveal() ? saved : context.secret(reference.label, text);
}
async function resolveToken(reference, context, form) {
    const token = await resolveText(reference, context, (text) => text.trim());
    return form ? checkToken(reference.text, token, form) : token;
}
async function resolveJson(reference, context) {
    const json = await resolveText(reference, context, (text) => text.includes('{') ? text : (0,_formats_saved_text_js__WEBPACK_IMPORTED_MODULE_1__/* .savedText */ .X)(Buffer.from(text, 'base64')));
    const parsed = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .orUndefined */ .y0)(() => JSON.parse(json.reveal()));
    if (typeof parsed !== 'object' || !parsed)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${reference.text} is not a JSON object. Save the whole file, as it was issued.`);
    const members = new Map(Object.entries(parsed));
    return (name) => {
        const value = members.get(name);
        return (typeof value === 'string' && value.trim()) || undefined;
    };
}
const FORMS = {
    word: [/^[!-~]+$/, 'is not a token: it has a space, a line break or a character outside ASCII inside it.'],
    header: [/^[ -~]*$/, 'must be one line of ASCII to be a header.'],
    git: [/^\P{Cc}+$/u, 'is not one line of text, so it is not a token.'],
};
function checkToken(name, token, form) {
    const [pattern, complaint] = FORMS[form];
    if (pattern.test(token.reveal()))
        return token;
    const remedy = token.reveal().includes('PRIVATE KEY')
        ? ' A key goes in "ssh-key".'
        : ' Save the token alone.';
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${name} ${complaint}${form === 'git' ? remedy : ''}`);
}


/***/ })

};
