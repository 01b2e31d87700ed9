export const id = 9462;
export const ids = [9462];
export const modules = {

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

/***/ 9540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gz: () => (/* binding */ OWN_ECR),
/* harmony export */   Tj: () => (/* binding */ ECR),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   Wr: () => (/* binding */ writtenHost),
/* harmony export */   Xb: () => (/* binding */ DOCKER_HUB),
/* harmony export */   hH: () => (/* binding */ cloudOf),
/* harmony export */   nK: () => (/* binding */ configKeys),
/* harmony export */   w4: () => (/* binding */ hostOf),
/* harmony export */   xB: () => (/* binding */ ECR_PUBLIC)
/* harmony export */ });
const DOCKER_HUB = 'docker.io';
const OWN_ECR = 'ecr';
const ECR = /^\d{12}\.dkr[.-]ecr(?<fips>-fips)?\.(?<region>[a-z\d-]+)\.(amazonaws\.(com|com\.cn|eu)|on\.aws)$/;
const ECR_PUBLIC = /^(public\.ecr\.aws|ecr-public\.aws\.com)$/;
const CLOUD_HOSTS = [
    ['aws', ECR],
    ['aws', ECR_PUBLIC],
    ['gcp', /^(([a-z\d-]+\.)?gcr\.io|[a-z\d.-]+\.pkg\.dev)$/],
    ['azure', /^[a-z\d.-]+\.azurecr\.(io|cn|us)$/],
];
const HUB_HOSTS = [DOCKER_HUB, 'index.docker.io', 'registry-1.docker.io', 'registry.hub.docker.com'];
const HUB_KEY = 'https://index.docker.io/v1/';
const ADDRESS = /^(?:(?:https?|oci|docker):\/\/)?((?:[a-z\d][a-z\d.-]*|\[[\da-f:]+\])(?::\d{1,5})?)(?:\/\S*)?$/i;
function writtenHost(address) {
    return ADDRESS.exec(address.trim())?.[1];
}
function hostOf(address) {
    const host = writtenHost(address)?.toLowerCase().replace(/:443$/, '');
    return host && HUB_HOSTS.includes(host) ? DOCKER_HUB : host;
}
function configKeys(host) {
    return host === DOCKER_HUB ? [HUB_KEY, ...HUB_HOSTS] : [host];
}
function cloudOf(host) {
    return host === OWN_ECR ? 'aws' : CLOUD_HOSTS.find(([, pattern]) => pattern.test(host))?.[0];
}
function isLoopback(host) {
    return /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(host);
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

/***/ 3353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ errorIn),
/* harmony export */   j: () => (/* binding */ sendJson)
/* harmony export */ });
function sendJson(signer, { service, region, url, target, parameters }) {
    return signer.send({
        ...{ service, region, url, method: 'POST' },
        headers: { 'content-type': 'application/x-amz-json-1.1', 'x-amz-target': target },
        body: JSON.stringify(parameters),
        isTransient: (answer) => answer.isTransient || errorIn(answer)?.code === 'ThrottlingException',
    });
}
function errorIn(response) {
    const type = response.find('__type');
    if (typeof type !== 'string')
        return undefined;
    const code = type.replace(/.*#/, '');
    const message = response.find('message') ?? response.find('Message');
    return { code, reason: typeof message === 'string' && message ? `${code}: ${message}` : code };
}


/***/ }),

/***/ 9462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  registries: () => (/* binding */ registries)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/formats/registry-host.ts
var registry_host = __webpack_require__(9540);
// EXTERNAL MODULE: ./src/sources/shared/identities.ts
var identities = __webpack_require__(6010);
// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__(3069);
// EXTERNAL MODULE: ./src/declaration/field.ts
var field = __webpack_require__(7408);
// EXTERNAL MODULE: ./src/declaration/id-field.ts
var id_field = __webpack_require__(4574);
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__(812);
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__(4201);
// EXTERNAL MODULE: ./src/sources/shared/borrowed-identity.ts
var borrowed_identity = __webpack_require__(2479);
;// CONCATENATED MODULE: ./src/sources/registries/declaration.ts







const MIN_LIFETIME_MS = 10 * 60_000;
const CLOUDS = ['aws', 'gcp', 'azure'];
const address = scalars/* text */.Qq.map((value, at) => {
    const [host, written] = [(0,registry_host/* hostOf */.w4)(value), (0,registry_host/* writtenHost */.Wr)(value)];
    if (host && written && (/[.:]/.test(written) || host === 'localhost' || host === registry_host/* OWN_ECR */.Gz))
        return { host, written, isPlainHttp: /^http:/i.test(value) };
    throw at.fault("must be a registry's host, such as ghcr.io or docker.io, with no user name or wildcard.");
});
const declaration_long = (0,collections/* mapping */.pq)({
    host: address.about('The registry, with its port. A login serves the whole host.'),
    aws: borrowed_identity/* borrowedIdentity */.$,
    gcp: borrowed_identity/* borrowedIdentity */.$,
    azure: borrowed_identity/* borrowedIdentity */.$,
    username: (0,id_field/* orReference */.r)((0,scalars/* matching */.wC)(/^[^:]+$/, 'a name with no colon'))
        .about("The user, or Docker Hub's organization.")
        .optional(),
    password: reference_field/* referenceOrAbsent */.uz.about('A password or access token.').optional(),
    oidcConnection: (0,id_field/* orReference */.r)(scalars/* text */.Qq).about('The ID of a Docker Hub OIDC connection.').optional(),
    oidcToken: reference_field/* oidcToken */.dQ,
    check: scalars/* flag */.Jt.about('`false` skips the trial login, for a registry that starts later.').default(true),
    minLifetime: scalars/* duration */.p0
        .about("The least life that a client's token must have left, by default `10m`.")
        .default(MIN_LIFETIME_MS),
}).map(({ host: place, ...given }, at) => {
    const { host } = place;
    const named = CLOUDS.filter((cloud) => given[cloud]);
    if ([...named, given.password, given.oidcConnection].filter(Boolean).length > 1)
        throw at.fault('takes only one of "aws", "gcp", "azure", "password" and "oidc-connection".');
    const cloud = given.password || given.oidcConnection ? undefined : (0,registry_host/* cloudOf */.hH)(host);
    if (named[0] && named[0] !== cloud)
        throw at.fault(`"host" is no registry of ${named[0]}'s, so it will not be sent that cloud's token.`);
    if (given.oidcConnection && host !== registry_host/* DOCKER_HUB */.Xb)
        throw at.fault('"oidc-connection" is for docker.io alone.');
    if (given.oidcToken && !given.oidcConnection)
        throw at.fault('"oidc-token" goes with "oidc-connection".');
    if (host === registry_host/* OWN_ECR */.Gz && !cloud)
        throw at.fault('needs the registry\'s whole host beside a "password".');
    if (cloud && given.username)
        throw at.fault('"username" goes with "password" or "oidc-connection".');
    if (!cloud && !given.password && !given.oidcConnection)
        throw at.fault('needs "username" and "password": its host is not one of ECR, Artifact Registry or ACR.' +
            (host === registry_host/* DOCKER_HUB */.Xb ? ' Docker Hub also takes "oidc-connection".' : ''));
    if (!cloud && !given.username)
        throw at.fault('needs "username".');
    if (given.username instanceof id_field/* Referenced */.G)
        given.username.from.optional = given.password?.optional;
    return { ...given, ...place, cloud, identity: cloud && given[cloud] };
});
const declaration_short = new field/* Field */.D({ type: 'string' }, (node, at) => declaration_long.read(new Map([['host', node]]), at));
const registryEntries = (0,collections/* list */.p_)((0,collections/* holding */.G)((0,collections/* shortOrLong */.AQ)(declaration_short, declaration_long), ({ host }) => host));

;// CONCATENATED MODULE: ./src/sources/registries/helper.ts


const HELPER_NAME = 'cred-setup';
const HELPER = `case $1 in
get | store | erase) ;;
list) exec </dev/null ;;
*) echo 'Usage: docker-credential-${HELPER_NAME} get|store|erase|list'; exit 1 ;;
esac
ask "docker-$1" 2>&1 || exit 1
[ "$1:$answer" != get: ] || { echo 'credentials not found in native keychain'; exit 1; }
[ -z "$answer" ] || printf '%s\\n' "$answer"`;
function helperCalls(registries) {
    const find = (address) => registries.findLast(({ host }) => host === (0,registry_host/* hostOf */.w4)(address));
    const current = async (registry) => registry.stored ?? registry.login();
    return {
        async 'docker-get'(address) {
            const registry = find(address);
            if (!registry)
                return '';
            const { username, password } = await current(registry);
            return JSON.stringify({ ServerURL: address.trim(), Username: username, Secret: password.reveal() });
        },
        'docker-store'(input) {
            const { ServerURL, Username, Secret } = {
                ...(0,failure/* orUndefined */.y0)(() => JSON.parse(input)),
            };
            if (typeof ServerURL !== 'string' || typeof Username !== 'string' || typeof Secret !== 'string')
                throw new failure/* Failure */.HR('"store" takes JSON with ServerURL, Username and Secret.');
            const registry = find(ServerURL);
            if (!registry)
                throw new failure/* Failure */.HR('That registry is not declared under "registries".');
            registry.stored = registry.handedOut.has(Secret)
                ? undefined
                : {
                    username: Username,
                    password: registry.context.secret(`a password for ${registry.host}`, Secret),
                };
            return '';
        },
        'docker-erase'(address) {
            const registry = find(address);
            if (registry)
                registry.stored = undefined;
            return '';
        },
        async 'docker-list'() {
            const users = registries.map(async (one) => [(0,registry_host/* configKeys */.nK)(one.host)[0], (await current(one)).username]);
            return JSON.stringify(Object.fromEntries(await Promise.all(users)));
        },
    };
}

// EXTERNAL MODULE: ./src/references/read.ts
var read = __webpack_require__(6000);
// EXTERNAL MODULE: ./src/sources/shared/ids.ts
var ids = __webpack_require__(2920);
// EXTERNAL MODULE: ./src/sources/shared/tokens.ts
var tokens = __webpack_require__(8306);
// EXTERNAL MODULE: ./src/formats/jwt.ts
var jwt = __webpack_require__(6441);
;// CONCATENATED MODULE: ./src/sources/registries/check.ts


const SKIP = 'If only the clients can reach this registry, or it starts later, set "check: false".';
async function checkLogin(entry, login, context) {
    const response = await tryLogin(entry, login, context).catch((error) => {
        throw new failure/* Failure */.HR(`${(0,failure/* messageOf */.bD)(error)}\n  ${SKIP}`);
    });
    if (response.ok)
        return;
    const what = entry.password ? `"username" and ${entry.password.text}` : '"username"';
    throw new failure/* Failure */.HR(`The registry refused the login (${reasonIn(response)}).\n  Check ${what}.`);
}
function reasonIn(response) {
    const message = response.find('errors', 0, 'message') ?? response.find('details');
    return `HTTP ${response.status}${typeof message === 'string' ? `: ${message}` : ''}`;
}
async function tryLogin(entry, { username, password }, context) {
    let response = await ping(entry, context);
    if (response.status === 401) {
        const authorization = `Basic ${Buffer.from(`${username}:${password.reveal()}`).toString('base64')}`;
        const url = loginUrl(response, username);
        response = await context.request({ method: 'GET', url, headers: { authorization } });
        if ([401, 403].includes(response.status))
            return response;
    }
    if (!response.ok)
        throw response.unexpected("registry's answer");
    return response;
}
function ping({ host, isPlainHttp }, context) {
    const server = host === registry_host/* DOCKER_HUB */.Xb ? 'registry-1.docker.io' : host;
    const over = (scheme) => context.request({ method: 'GET', url: `${scheme}://${server}/v2/` });
    if (isPlainHttp)
        return over('http');
    return (0,registry_host/* isLoopback */.U9)(host) ? over('https').catch(() => over('http')) : over('https');
}
function loginUrl({ url, headers }, username) {
    const challenge = headers['www-authenticate'] ?? '';
    if (!/^bearer /i.test(challenge))
        return url;
    const parameter = (name) => new RegExp(`[ ,]${name}="?([^",]*)`, 'i').exec(challenge)?.[1] ?? '';
    const realm = new URL(parameter('realm'), url);
    if (!['https:', new URL(url).protocol].includes(realm.protocol))
        throw new failure/* Failure */.HR(`The registry wants the password sent to ${realm.origin}, without TLS. It was not sent.`);
    realm.searchParams.set('account', username);
    if (parameter('service'))
        realm.searchParams.set('service', parameter('service'));
    return realm.href;
}

;// CONCATENATED MODULE: ./src/sources/registries/login.ts
function asLogin(username, { value, expiresAt }) {
    return { value: { username, password: value }, expiresAt };
}

;// CONCATENATED MODULE: ./src/sources/registries/acr.ts




const SCOPE = 'https://containerregistry.azure.net/.default';
const USERNAME = '00000000-0000-0000-0000-000000000000';
async function acrLogin({ host, identity }, context) {
    const azure = await context.identity('azure', identity);
    const { value: token } = await azure.token(SCOPE);
    const tenant = (0,jwt/* claimsOf */.d)(token)?.tid;
    const response = await context.request({
        method: 'POST',
        url: `https://${host}/oauth2/exchange`,
        body: new URLSearchParams({
            grant_type: 'access_token',
            service: host,
            ...(typeof tenant === 'string' && { tenant }),
            access_token: token.reveal(),
        }),
    });
    if ([401, 403].includes(response.status)) {
        throw new failure/* Failure */.HR(`The registry refused azure[${azure.name}] (${reasonIn(response)}).\n` +
            '  That identity needs a role on it, such as AcrPush, and its firewall must admit this machine.');
    }
    const value = context.secret(`the token for ${host}`, response.text('refresh_token'));
    const expiresAt = Number((0,jwt/* claimsOf */.d)(value)?.exp) * 1000 - response.clockSkewMs;
    if (!expiresAt)
        throw response.unexpected('readable expiry');
    return asLogin(USERNAME, { value, expiresAt });
}

// EXTERNAL MODULE: ./src/sources/shared/federation.ts
var federation = __webpack_require__(4981);
;// CONCATENATED MODULE: ./src/sources/registries/docker-hub.ts



const ISSUER = 'https://identity.docker.com';
const LIFETIME_S = 3600;
async function hubToken(entry, context) {
    const { oidcConnection = '', oidcToken } = await (0,ids/* resolveIds */.T)(entry, context);
    const { response, evidence } = await (0,federation/* federate */.Xf)(context, {
        audience: ISSUER,
        supplied: oidcToken,
        request: (jwt) => ({
            method: 'POST',
            url: `${ISSUER}/oauth/token`,
            body: new URLSearchParams({
                grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
                subject_token_type: 'urn:ietf:params:oauth:token-type:id_token',
                subject_token: jwt,
                connection_id: oidcConnection,
                expires_in: String(LIFETIME_S),
            }),
        }),
        isStale: (answer) => /expired/i.test(String(answer.find('error_description'))),
    });
    if (!response.ok) {
        throw (0,federation/* oauthRefusal */.C_)(response, 'Docker Hub refused the OIDC token', [
            evidence,
            'Check "oidc-connection", and that one of its rulesets matches this subject.',
        ]);
    }
    const value = context.secret('the token for Docker Hub', response.text('access_token'));
    const stated = Number((0,jwt/* claimsOf */.d)(value)?.exp) * 1000 - response.clockSkewMs;
    return {
        value,
        expiresAt: stated || Date.now() + (Number(response.find('expires_in')) || LIFETIME_S) * 1000,
    };
}

// EXTERNAL MODULE: ./src/sources/aws/json-api.ts
var json_api = __webpack_require__(3353);
;// CONCATENATED MODULE: ./src/sources/registries/ecr.ts



const PUBLIC_API = {
    service: 'ecr-public',
    region: 'us-east-1',
    url: 'https://api.ecr-public.us-east-1.amazonaws.com/',
    target: 'SpencerFrontendService',
    path: ['authorizationData'],
    permissions: 'ecr-public:GetAuthorizationToken and sts:GetServiceBearerToken',
};
async function ecrLogin({ host, identity }, context) {
    const aws = await context.identity('aws', identity);
    const api = registry_host/* ECR_PUBLIC */.xB.test(host) ? PUBLIC_API : privateApi(host, aws);
    const { path } = api;
    const response = await (0,json_api/* sendJson */.j)(aws, {
        ...api,
        target: `${api.target}.GetAuthorizationToken`,
        parameters: {},
    });
    if (!response.ok)
        throw refusal(response, api, aws.name);
    const token = context.secret(`the token for ${host}`, response.text(...path, 'authorizationToken'));
    const [, username, password] = /^(\w+):(.+)$/.exec(Buffer.from(token.reveal(), 'base64').toString()) ?? [];
    const expiresAt = Number(response.find(...path, 'expiresAt')) * 1000 - response.clockSkewMs;
    if (!username || !password || !expiresAt)
        throw response.unexpected('readable token');
    const login = { username, password: context.secret(`the password for ${host}`, password) };
    const own = host === registry_host/* OWN_ECR */.Gz ? (0,registry_host/* hostOf */.w4)(response.text(...path, 'proxyEndpoint')) : undefined;
    return { value: { ...login, host: own }, expiresAt };
}
function privateApi(host, aws) {
    const { fips, region = aws.region } = registry_host/* ECR */.Tj.exec(host)?.groups ?? {};
    if (!region)
        throw new failure/* Failure */.HR(`aws[${aws.name}] has no "region". Give it one, or name the whole host.`);
    return {
        service: 'ecr',
        region,
        url: `https://${fips ? 'ecr-fips' : 'api.ecr'}.${region}.${aws.partition.domain}/`,
        target: 'AmazonEC2ContainerRegistry_V20150921',
        path: ['authorizationData', 0],
        permissions: 'ecr:GetAuthorizationToken',
    };
}
function refusal(response, { permissions, region }, name) {
    const error = (0,json_api/* errorIn */.K)(response);
    if (!error)
        return response.unexpected('answer from ECR');
    const remedy = error.code.startsWith('AccessDenied')
        ? `That identity needs ${permissions} on "*".`
        : `Check that ${region} is enabled for its account.`;
    return new failure/* Failure */.HR(`ECR refused aws[${name}] a token (${error.reason}).\n  ${remedy}`);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__(6229);
// EXTERNAL MODULE: ./src/sources/shared/own-login.ts
var own_login = __webpack_require__(7586);
;// CONCATENATED MODULE: ./src/sources/registries/local.ts







const LOG_IN = 'Run "docker login".';
async function borrowedLogin(host, label, context) {
    const [username, password] = await savedLogin((0,registry_host/* configKeys */.nK)(host)[0] ?? host, context);
    if (typeof username !== 'string' || typeof password !== 'string' || !password)
        throw new failure/* Failure */.HR(`you are not logged in to ${host}. ${LOG_IN}`);
    const value = context.secret(`your password for ${host}`, password);
    (0,own_login/* announcer */.y)(context, label)(username);
    return asLogin(username, { value, expiresAt: Infinity });
}
async function savedLogin(key, context) {
    const folder = context.env.DOCKER_CONFIG || (0,external_node_path_.join)((0,files/* realHome */.SP)(context.env) ?? '/nonexistent', '.docker');
    const config = (0,failure/* orUndefined */.y0)(() => JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'config.json'), 'utf8')));
    const helper = config?.credHelpers?.[key] ?? config?.credsStore;
    if (!helper)
        return Buffer.from(config?.auths?.[key]?.auth ?? '', 'base64')
            .toString()
            .split(/:(.*)/s);
    const printed = await (0,own_login/* borrow */.W)(context, [`docker-credential-${helper}`, 'get'], LOG_IN, {
        input: Buffer.from(key),
    });
    return [printed.Username, printed.Secret];
}

;// CONCATENATED MODULE: ./src/sources/registries/registry.ts











const GOOGLE_SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
const GOOGLE_USERNAME = 'oauth2accesstoken';
async function openRegistry(entry, context) {
    const label = `registries[${entry.host}]`;
    const current = await (0,failure/* labelled */.wW)(label, loginsOf(entry, label, context));
    if (!current)
        return undefined;
    const handedOut = new Set();
    const login = async () => {
        const { value, expiresAt } = await current();
        if (expiresAt - Date.now() < entry.minLifetime)
            throw tooShort(entry, label, expiresAt);
        handedOut.add(value.password.reveal());
        return value;
    };
    const first = await login();
    if (entry.check && !entry.cloud)
        await (0,failure/* labelled */.wW)(label, checkLogin(entry, first, context));
    return { entry, context, host: first.host ?? entry.host, login, handedOut };
}
async function loginsOf(entry, label, context) {
    const leastMs = entry.minLifetime + 1000;
    if (entry.cloud === 'gcp') {
        const google = await context.identity('gcp', entry.identity);
        return async () => asLogin(GOOGLE_USERNAME, await google.token(GOOGLE_SCOPE, leastMs));
    }
    if (entry.password)
        return passwordLogin(entry, entry.password, context);
    const lease = context.lease(label, () => mint(entry, label, context));
    return () => lease.get(leastMs);
}
async function passwordLogin(entry, reference, context) {
    const reading = (0,tokens/* resolveText */.WY)(reference, context, (text) => text.trim());
    if (reference.optional && !(await (0,read/* ifPresent */.xo)(reference, context, reading)))
        return undefined;
    const [{ username = '' }, value] = await (0,failure/* settleAll */.j3)([(0,ids/* resolveIds */.T)(entry, context), reading]);
    return () => Promise.resolve(asLogin(username, { value, expiresAt: Infinity }));
}
async function mint(entry, label, context) {
    const { host, cloud } = entry;
    if (cloud)
        return (cloud === 'aws' ? ecrLogin : acrLogin)(entry, context);
    if (context.identityMode === 'local')
        return borrowedLogin(host, label, context);
    const [{ username = '' }, token] = await (0,failure/* settleAll */.j3)([(0,ids/* resolveIds */.T)(entry, context), hubToken(entry, context)]);
    return asLogin(username, token);
}
function tooShort({ cloud, minLifetime }, label, expiresAt) {
    const minutes = Math.max(0, Math.floor((expiresAt - Date.now()) / 60_000));
    const longer = cloud === 'gcp' ? 'Give the gcp entry a "service-account" and a longer "duration". Or lower' : 'Lower';
    return new failure/* Failure */.HR(`${label}: a new token lasts only ${minutes}m, and could expire during a push.\n` +
        `  ${longer} "min-lifetime", which is ${(0,scalars/* formatDuration */.a3)(minLifetime)}.`);
}

;// CONCATENATED MODULE: ./src/sources/registries/index.ts







const HELPER_FIRST = `credential-helpers = ["${HELPER_NAME}", "containers-auth.json"]\n`;
const hostsSoFar = () => new Set();
const registries = {
    field: registryEntries.about('Logins to container registries.'),
    outline: (entries, context) => entries.map((entry) => outline(entry, context)),
    lend: (entries, context) => entries.map((entry) => () => openRegistry(entry, context)),
    async acquire(entries, context) {
        const opening = entries.map(({ host }) => context.borrow('registries', host));
        const opened = (await (0,failure/* settleAll */.j3)(opening)).filter((one) => one !== undefined);
        const earlier = context.oncePerEnvironment(hostsSoFar);
        for (const { host } of opened) {
            if (earlier.has(host))
                context.report('info', `registries[${host}]: this login replaces an earlier step's.`);
        }
        for (const { host } of opened)
            earlier.add(host);
        return opened;
    },
    grant(held, { home, bin }) {
        const all = held.flat();
        if (all.length === 0)
            return {};
        const own = all.filter(({ entry }) => entry.host === registry_host/* OWN_ECR */.Gz).map(({ host }) => host);
        const named = all.map(({ entry }) => entry).filter(({ host }) => host !== registry_host/* OWN_ECR */.Gz);
        const twice = named.find(({ host }) => own.includes(host));
        if (twice)
            throw new failure/* Failure */.HR(`registries: "${registry_host/* OWN_ECR */.Gz}" is ${twice.host}, which is declared too. Remove one.`);
        const keys = [...all.flatMap(({ host }) => (0,registry_host/* configKeys */.nK)(host)), ...named.map(({ written }) => written)];
        return {
            dockerHelpers: (0,identities/* sameValue */.eE)(keys, HELPER_NAME),
            variables: (0,identities/* sameValue */.eE)(['ECR_REGISTRY'], own.at(-1)),
            files: {
                [(0,external_node_path_.join)(home, '.config/containers/registries.conf.d/cred-setup.conf')]: { content: HELPER_FIRST },
            },
            programs: { [(0,external_node_path_.join)(bin, `docker-credential-${HELPER_NAME}`)]: { shim: HELPER } },
            helperCalls: helperCalls(all),
        };
    },
};
function outline(entry, { identityMode }) {
    const { host, cloud, identity = 'default', username, password, oidcConnection, oidcToken } = entry;
    const isBorrowed = Boolean(oidcConnection) && identityMode === 'local';
    const needs = cloud && `${cloud}[${identity}]`;
    const secret = password ? `${password.optional ? 'optional ' : ''}password ${password.text}` : 'by OIDC';
    return {
        kind: 'registries',
        name: host,
        detail: needs ? `as ${needs}` : isBorrowed ? 'your own login' : `as ${String(username)}, ${secret}`,
        lifetime: password || isBorrowed ? undefined : 'renewed',
        variables: host === registry_host/* OWN_ECR */.Gz ? ['ECR_REGISTRY'] : [],
        isReplaceable: true,
        needs,
        needsKey: host === registry_host/* OWN_ECR */.Gz ? 'region' : undefined,
        needsJobOidc: Boolean(oidcConnection) && !oidcToken,
    };
}


/***/ }),

/***/ 2479:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ borrowedIdentity)
/* harmony export */ });
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4201);

const borrowedIdentity = _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_0__/* .entryName */ .MB.optional().about('The entry that logs in, by default the first.');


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
