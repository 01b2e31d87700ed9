export const id = 83;
export const ids = [83];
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

/***/ 8662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ ServerClock)
/* harmony export */ });
const TOLERATED_MS = 30_000;
class ServerClock {
    skewMs = 0;
    now() {
        return Date.now() + this.skewMs;
    }
    async correcting(send) {
        const assumedMs = this.skewMs;
        const response = await send();
        this.skewMs = response.clockSkewMs;
        const wasWrong = Math.abs(this.skewMs - assumedMs) > TOLERATED_MS;
        return wasWrong && [400, 401, 403].includes(response.status) ? send() : response;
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

/***/ 83:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aws: () => (/* binding */ aws)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/contracts/grant.ts
var grant = __webpack_require__(8977);
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__(4201);
// EXTERNAL MODULE: ./src/formats/merge.ts
var merge = __webpack_require__(3520);
// EXTERNAL MODULE: ./src/references/read.ts
var read = __webpack_require__(6000);
// EXTERNAL MODULE: ./src/sources/shared/identities.ts
var identities = __webpack_require__(6010);
// EXTERNAL MODULE: ./src/sources/shared/ids.ts
var ids = __webpack_require__(2920);
// EXTERNAL MODULE: ./src/sources/shared/machine-identity.ts
var machine_identity = __webpack_require__(9766);
// EXTERNAL MODULE: ./src/sources/shared/overriding-variables.ts
var overriding_variables = __webpack_require__(3695);
// EXTERNAL MODULE: ./src/sources/shared/tokens.ts
var tokens = __webpack_require__(8306);
// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__(3069);
// EXTERNAL MODULE: ./src/declaration/field.ts
var field = __webpack_require__(7408);
// EXTERNAL MODULE: ./src/declaration/id-field.ts
var id_field = __webpack_require__(4574);
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__(812);
// EXTERNAL MODULE: ./src/sources/aws/partitions.ts
var partitions = __webpack_require__(6737);
;// CONCATENATED MODULE: ./src/sources/aws/declaration.ts








const LONGEST_POLICY = 2048;
const MOST_TAGS = 50;
const MOST_POLICY_ARNS = 10;
const role = (0,scalars/* matching */.wC)(/^arn:aws[a-z-]*:iam::\d{12}:role\/[!-~]+$/, "a role's ARN, such as arn:aws:iam::111111111111:role/deploy");
const region = (0,scalars/* matching */.wC)(partitions/* REGION */.Zg, 'a region, such as eu-west-1').map((name) => name.toLowerCase());
const sessionLength = scalars/* duration */.p0.map((ms, at) => {
    if (ms < scalars/* HOUR_MS */.iQ / 4 || ms > 12 * scalars/* HOUR_MS */.iQ)
        throw at.fault('must be from 15m to 12h, the limits of STS.');
    return ms;
});
const sessionName = scalars/* text */.Qq.map((name) => name
    .replace(/[^\w+=,.@-]/g, '-')
    .slice(0, 64)
    .padEnd(2, '-'));
const policy = new field/* Field */.D({ type: ['string', 'object'] }, (node, at) => {
    let document = node;
    if (!(node instanceof Map)) {
        const written = scalars/* paragraph */.FY.read(node, at);
        try {
            document = JSON.parse(written);
        }
        catch {
            throw at.fault('must be a policy document, as JSON text or as a mapping.');
        }
    }
    const compact = JSON.stringify(document, (_, value) => value instanceof Map ? Object.fromEntries(value) : value);
    if (compact.length > LONGEST_POLICY)
        throw at.fault(`is over the ${LONGEST_POLICY} characters that STS takes. Use "policy-arns".`);
    return compact;
});
const limitedTo = (most, field) => field
    .map((items, at) => {
    if (items.length > most)
        throw at.fault(`has ${items.length} entries; STS takes ${most}.`);
    return items;
})
    .default([]);
const tagKey = (0,scalars/* matching */.wC)(/^[\p{L}\p{Z}\p{N}_.:/=+@-]{1,128}$/u, 'up to 128 letters, digits, spaces and _.:/=+-@');
const tagValue = scalars/* text */.Qq.map((value) => value.replace(/[^\p{L}\p{Z}\p{N}_.:/=+@-]/gu, '-').replace(/^(.{256}).+/u, '$1'));
const policyArn = (0,scalars/* matching */.wC)(/^arn:aws[a-z-]*:iam::(\d{12}|aws):policy\/[!-~]+$/, "a managed policy's ARN");
const NOT_WITH_OIDC = 'Sent to STS, which takes them only with `via` or access keys.';
const SESSION_POLICIES = 'Inline and managed policies that narrow the session.';
const ACCESS_KEYS = 'Keys that log in instead of OIDC.';
const entry = (0,collections/* mapping */.pq)({
    name: identities/* identityName */.W.about("The profile's name."),
    role: (0,id_field/* orReference */.r)(role).optional().about('The ARN of the role to assume.'),
    region: region.optional().about("By default, the step's `AWS_REGION`."),
    via: scalars/* entryName */.MB.optional().about('Another entry, whose session assumes this role.'),
    duration: sessionLength.default(scalars/* HOUR_MS */.iQ).about('How long each session lasts, by default `1h`.'),
    sessionName: sessionName.optional().about('Shown in CloudTrail, by default `cred-setup-RUN_ID`.'),
    externalId: (0,id_field/* orReference */.r)((0,scalars/* matching */.wC)(/^[\w+=,.@:/-]{2,1224}$/, '2 to 1224 letters, digits and _+=,.@:/-'))
        .optional()
        .about(NOT_WITH_OIDC),
    sourceIdentity: sessionName.optional().about(NOT_WITH_OIDC),
    tags: limitedTo(MOST_TAGS, (0,collections/* dictionary */.zz)(tagKey, tagValue)).about(NOT_WITH_OIDC),
    transitiveTags: limitedTo(MOST_TAGS, (0,collections/* list */.p_)(tagKey)).about(NOT_WITH_OIDC),
    policy: policy.optional().about(SESSION_POLICIES),
    policyArns: limitedTo(MOST_POLICY_ARNS, (0,collections/* list */.p_)(policyArn)).about(SESSION_POLICIES),
    audience: scalars/* text */.Qq.optional().about("The OIDC token's audience, by default STS's usual one."),
    stsEndpoint: scalars/* address */.hl.optional().about('A VPC or FIPS endpoint, for our own calls.'),
    oidcToken: reference_field/* oidcToken */.dQ,
    accessKeyId: reference_field/* reference */.ir.optional().about(ACCESS_KEYS),
    secretAccessKey: reference_field/* reference */.ir.optional().about(ACCESS_KEYS),
    sessionToken: reference_field/* referenceOrAbsent */.uz.optional().about(ACCESS_KEYS),
    localProfile: scalars/* text */.Qq.optional().about('Your own profile, for `identity: local`.'),
});
function completed(given, env) {
    const problem = partitionProblem(given);
    if (problem)
        throw new failure/* Failure */.HR(`${given.label}: ${problem}`);
    const ambient = env.AWS_REGION || env.AWS_DEFAULT_REGION || '';
    const suits = partitions/* REGION */.Zg.test(ambient) && !partitionProblem({ ...given, region: ambient });
    const region = given.region ?? (suits ? ambient : undefined);
    return {
        ...given,
        region,
        partition: given.role ? (0,partitions/* partitionOf */.iQ)(given.role) : (0,partitions/* partitionOfRegion */.cn)(region ?? ''),
    };
}
const awsEntries = (0,identities/* identities */.tT)(entry).map((entries, at) => {
    const faults = new failure/* Faults */.CG();
    for (const one of entries) {
        const place = at.named(one.label);
        for (const problem of problemsOf(one, entries))
            faults.add(place.fault(problem));
    }
    faults.throwAny();
    return entries;
});
function partitionProblem({ role, region }) {
    if (!region || typeof role !== 'string' || (0,partitions/* partitionOfRegion */.cn)(region) === (0,partitions/* partitionOf */.iQ)(role))
        return undefined;
    return `the region ${region} is not in the role's partition. Check how the ARN begins.`;
}
function problemsOf(one, all) {
    const tagKeys = one.tags.map(([key]) => key.toLowerCase());
    return [
        partitionProblem(one),
        ...(one.role ? [] : problemsWithoutRole(one)),
        one.transitiveTags.some((key) => !tagKeys.includes(key.toLowerCase())) &&
            '"transitive-tags" names a tag that is not under "tags".',
        ...loginProblems(one),
        ...(one.via === undefined ? [] : chainProblems(one, all)),
    ].filter((problem) => typeof problem === 'string');
}
function problemsWithoutRole(one) {
    if (!one.accessKeyId && !one.secretAccessKey)
        return ['needs "role", or "access-key-id" and "secret-access-key".'];
    const ofASession = (0,identities/* keysGiven */.k4)({
        duration: one.duration === scalars/* HOUR_MS */.iQ ? undefined : one.duration,
        'session-name': one.sessionName,
        'external-id': one.externalId,
        'source-identity': one.sourceIdentity,
        tags: one.tags[0],
        policy: one.policy,
        'policy-arns': one.policyArns[0],
    });
    return ofASession.map((key) => `"${key}" needs "role": without one, the keys serve as they are.`);
}
function loginProblems(one) {
    const { via, accessKeyId, secretAccessKey, sessionToken, externalId, sourceIdentity, tags } = one;
    const [way, another] = (0,identities/* keysGiven */.k4)({ via, 'access-key-id': accessKeyId ?? secretAccessKey ?? sessionToken });
    if (way === undefined) {
        return (0,identities/* keysGiven */.k4)({ 'external-id': externalId, 'source-identity': sourceIdentity, tags: tags[0] }).map((key) => `"${key}" needs "via" or access keys: STS does not take it with an OIDC token.`);
    }
    const unused = (0,identities/* keysGiven */.k4)({
        audience: one.audience,
        'oidc-token': one.oidcToken,
        'local-profile': one.localProfile,
    });
    return [
        way !== 'via' &&
            !(accessKeyId && secretAccessKey) &&
            'needs both "access-key-id" and "secret-access-key".',
        ...[...(another ? [another] : []), ...unused].map((key) => `"${key}" has no effect beside "${way}". Remove one.`),
    ];
}
function chainProblems(one, all) {
    const parentOf = ({ via }) => all.find(({ name }) => name === via);
    const chain = new Set();
    for (let link = parentOf(one); link && !chain.has(link); link = parentOf(link))
        chain.add(link);
    const names = all.map(({ name }) => name).join(', ');
    return [
        chain.size === 0 && `"via" names no entry of this list. The names are: ${names}.`,
        chain.has(one) && '"via" leads back to this entry. One entry of a chain must go without it.',
        one.duration > scalars/* HOUR_MS */.iQ &&
            'AWS caps the session of a chained role at one hour. Leave "duration" out: the whole chain renews.',
    ];
}

// EXTERNAL MODULE: ./src/os/scripts.ts
var scripts = __webpack_require__(5686);
;// CONCATENATED MODULE: ./src/sources/aws/hand-over.ts


const LONGEST_MARGIN_MS = 60_000;
const BOTO_WINDOW_MS = 15 * 60_000;
function profilesText(profiles, helper, prefix) {
    const command = /^[\w/.-]+$/.test(helper) ? helper : (0,scripts/* quote */.hD)(helper);
    const section = (title, { name, region }) => `[${title}]\ncredential_process = ${command} ${name}\n${region ? `region = ${region}\n` : ''}`;
    return [
        section(identities/* DEFAULT_NAME */.Ib, (0,identities/* defaultAmong */.MS)(profiles)),
        ...profiles.filter(({ name }) => name !== identities/* DEFAULT_NAME */.Ib).map((one) => section(prefix + one.name, one)),
    ].join('\n');
}
function aheadOfBoto(expiresAt) {
    const startsAsking = expiresAt - LONGEST_MARGIN_MS - BOTO_WINDOW_MS;
    return startsAsking > Date.now() ? startsAsking : undefined;
}
function processOutput({ value, expiresAt }) {
    const end = expiresAt - Math.min(LONGEST_MARGIN_MS, (expiresAt - Date.now()) / 4);
    return JSON.stringify({
        Version: 1,
        AccessKeyId: value.accessKeyId.reveal(),
        SecretAccessKey: value.secretAccessKey.reveal(),
        SessionToken: value.sessionToken?.reveal(),
        Expiration: Number.isFinite(end) ? new Date(end).toISOString() : undefined,
    });
}

// EXTERNAL MODULE: ./src/sources/shared/own-login.ts
var own_login = __webpack_require__(7586);
;// CONCATENATED MODULE: ./src/sources/aws/signer.ts
function signer(keys, clock, context) {
    const signWith = async (given, request) => {
        const { default: aws4 } = await __webpack_require__.e(/* import() */ 8832).then(__webpack_require__.t.bind(__webpack_require__, 8832, 23));
        const url = new URL(request.url);
        const date = new Date(clock.now()).toISOString().replace(/[:-]|\.\d+/g, '');
        if (request.signQuery)
            url.searchParams.set('X-Amz-Date', date);
        const headers = { ...request.headers, ...(!request.signQuery && { 'X-Amz-Date': date }) };
        const signed = aws4.sign({ ...request, host: url.host, path: url.pathname + url.search, headers }, {
            accessKeyId: given.accessKeyId.reveal(),
            secretAccessKey: given.secretAccessKey.reveal(),
            sessionToken: given.sessionToken?.reveal(),
        });
        return { ...request, url: `${url.origin}${signed.path}`, headers: signed.headers };
    };
    return {
        sign: async (request) => signWith(await keys(), request),
        async send(request) {
            const given = await keys();
            return clock.correcting(() => context.request(() => signWith(given, request)));
        },
    };
}

// EXTERNAL MODULE: ./src/http/server-clock.ts
var server_clock = __webpack_require__(8662);
// EXTERNAL MODULE: ./src/sources/shared/federation.ts
var federation = __webpack_require__(4981);
;// CONCATENATED MODULE: ./src/sources/aws/sts.ts





const TRANSIENT = /^(IDPCommunicationError|Throttling(Exception)?|RequestLimitExceeded|RequestTimeout)$/;
const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
class Sts {
    entry;
    context;
    clock = new server_clock/* ServerClock */.i();
    constructor(entry, context) {
        this.entry = entry;
        this.context = context;
    }
    async assumeWithOidc() {
        const { role = '', audience, oidcToken } = this.entry;
        const { response, evidence } = await (0,federation/* federate */.Xf)(this.context, {
            audience: audience ?? `sts.amazonaws.com${(0,partitions/* partitionOf */.iQ)(role).name === 'aws-cn' ? '.cn' : ''}`,
            supplied: oidcToken,
            request: (WebIdentityToken) => this.#request('AssumeRoleWithWebIdentity', { ...this.#sessionParameters(), WebIdentityToken }),
            isStale: (answer) => sts_element(answer, 'Code') === 'ExpiredTokenException',
        });
        if (response.ok)
            return this.#session(response);
        throw refusal(response, `role ${role}`, evidence, {
            AccessDenied: 'The role must exist, and its trust policy must match these, letter case included.',
            InvalidIdentityToken: `Account ${(0,partitions/* accountOf */.XP)(role)} needs an IAM OIDC provider for that issuer, with that audience.`,
        });
    }
    async assumeWith(by, caller) {
        const { role, externalId, sourceIdentity, tags, transitiveTags } = this.entry;
        const request = this.#request('AssumeRole', {
            ...this.#sessionParameters(),
            ...(externalId && { ExternalId: externalId }),
            ...(sourceIdentity && { SourceIdentity: sourceIdentity }),
            ...members(tags, (n, [key, value]) => ({ [`Tags.${n}.Key`]: key, [`Tags.${n}.Value`]: value })),
            ...members(transitiveTags, (n, key) => ({ [`TransitiveTagKeys.${n}`]: key })),
        });
        const response = await by.send(request);
        if (response.ok)
            return this.#session(response);
        const actions = [
            'sts:AssumeRole',
            tags[0] && 'sts:TagSession',
            sourceIdentity && 'sts:SetSourceIdentity',
        ];
        throw refusal(response, `role ${role}`, `The caller was ${caller}.`, {
            AccessDenied: `The role's trust policy and the caller's own policy must both allow ${actions.filter(Boolean).join(' and ')}.`,
        });
    }
    async identify(by, what, remedy) {
        const response = await by.send(this.#request('GetCallerIdentity', {}));
        if (!response.ok)
            throw refusal(response, what, remedy, {});
        return required(response, 'Arn');
    }
    #sessionParameters() {
        const { role = '', sessionName, duration, policy, policyArns } = this.entry;
        const run = this.context.env.GITHUB_RUN_ID?.match(/^\d{1,20}$/);
        return {
            RoleArn: role,
            RoleSessionName: sessionName ?? ['cred-setup', ...(run ?? [])].join('-'),
            DurationSeconds: String(Math.round(duration / 1000)),
            ...(policy && { Policy: policy }),
            ...members(policyArns, (n, arn) => ({ [`PolicyArns.${n}.arn`]: arn })),
        };
    }
    #request(Action, parameters) {
        const { domain, homeRegion } = this.entry.partition;
        const { region = homeRegion, stsEndpoint: url = `https://sts.${region}.${domain}` } = this.entry;
        return {
            service: 'sts',
            region,
            method: 'POST',
            url,
            headers: { 'content-type': 'application/x-www-form-urlencoded; charset=utf-8' },
            body: String(new URLSearchParams({ Action, Version: '2011-06-15', ...parameters })),
            isTransient: (response) => response.isTransient ||
                TRANSIENT.test(sts_element(response, 'Code') ?? '') ||
                /retrieve verification key/.test(sts_element(response, 'Message') ?? ''),
        };
    }
    #session(response) {
        const { name, role = '' } = this.entry;
        const value = maskedKeys(this.context, name, (field) => required(response, field));
        requireAccount(required(response, 'Arn'), role, 'Check "sts-endpoint".');
        this.clock.skewMs = response.clockSkewMs;
        const expiresAt = Date.parse(required(response, 'Expiration')) - response.clockSkewMs;
        if (Number.isNaN(expiresAt))
            throw response.unexpected('readable Expiration');
        return { value, expiresAt, renewBy: aheadOfBoto(expiresAt) };
    }
}
function maskedKeys(context, name, read) {
    const masked = (field) => context.secret(`aws[${name}] ${field}`, read(field));
    return {
        accessKeyId: masked('AccessKeyId'),
        secretAccessKey: masked('SecretAccessKey'),
        sessionToken: read('SessionToken') ? masked('SessionToken') : undefined,
    };
}
function requireAccount(caller, role, remedy) {
    if ((0,partitions/* accountOf */.XP)(caller) === (0,partitions/* accountOf */.XP)(role) && (0,partitions/* partitionOf */.iQ)(caller) === (0,partitions/* partitionOf */.iQ)(role))
        return;
    throw new failure/* Failure */.HR(`the login is ${caller}, but the declared account is ${(0,partitions/* accountOf */.XP)(role)}.\n  ${remedy}`);
}
function members(items, one) {
    return Object.fromEntries(items.flatMap((item, index) => Object.entries(one(`member.${index + 1}`, item))));
}
function sts_element(response, name) {
    return new RegExp(`<${name}>([^<]*)</`)
        .exec(response.body.toString())?.[1]
        ?.replace(/&(\w+);/g, (entity, word) => ENTITIES[word] ?? entity)
        .trim();
}
function required(response, name) {
    const value = sts_element(response, name);
    if (!value)
        throw response.unexpected(name);
    return value;
}
function refusal(response, what, evidence, remedies) {
    const code = sts_element(response, 'Code');
    if (!code)
        return response.unexpected('answer from STS');
    const message = sts_element(response, 'Message') ?? 'no reason given';
    const remedy = message.includes('DurationSeconds')
        ? 'Lower "duration" or leave it out: sessions renew, so it need not cover the command.'
        : remedies[code];
    return new failure/* Failure */.HR([`STS refused ${what} (${code}: ${message}).`, evidence, remedy].filter(Boolean).join('\n  '));
}

;// CONCATENATED MODULE: ./src/sources/aws/local.ts




const LOG_IN = 'Log in, as with "aws sso login", or pick another login with "local-profile".';
function borrowedLogin(entry, sts, context) {
    const { name, role = '', localProfile, policy, policyArns } = entry;
    const profile = localProfile === undefined ? [] : [`--profile=${localProfile}`];
    const command = ['aws', 'configure', 'export-credentials', '--format=process', ...profile];
    const mustNarrow = policy !== undefined || policyArns.length > 0;
    const announce = (0,own_login/* announcer */.y)(context, `aws[${name}]`);
    return async () => {
        const printed = await (0,own_login/* borrow */.W)(context, command, LOG_IN);
        const read = (field) => (typeof printed[field] === 'string' ? printed[field] : '');
        if (!read('AccessKeyId') || !read('SecretAccessKey'))
            throw new failure/* Failure */.HR(`aws gave no keys. ${LOG_IN}`);
        const keys = maskedKeys(context, name, read);
        const person = signer(() => keys, sts.clock, context);
        const arn = await sts.identify(person, 'your login', LOG_IN);
        requireAccount(arn, role, 'Name a profile of that account in "local-profile".');
        const minted = mustNarrow
            ? await sts.assumeWith(person, `${arn}, who must assume the role for its session policy to apply`)
            : { value: keys, expiresAt: Date.parse(read('Expiration')) - sts.clock.skewMs || Infinity };
        announce(mustNarrow ? `${arn}, through ${role}` : arn);
        return minted;
    };
}

;// CONCATENATED MODULE: ./src/sources/aws/index.ts
















const clientVariables = (home, root) => ({
    AWS_CONFIG_FILE: (0,external_node_path_.join)(home, '.aws/config'),
    AWS_SHARED_CREDENTIALS_FILE: (0,external_node_path_.join)(home, '.aws/credentials'),
    AWS_CREDENTIAL_PROFILES_FILE: (0,external_node_path_.join)(root, 'aws-profiles'),
    AWS_SDK_LOAD_CONFIG: '1',
    ...machine_identity/* NO_INSTANCE_ROLE */.xe,
});
const REGION_VARIABLES = ['AWS_REGION', 'AWS_DEFAULT_REGION'];
const aws = {
    field: awsEntries.about('AWS roles or keys, each as a profile.'),
    outline: (entries, { identityMode, env }) => entries.map(({ name, role, region, via, duration, oidcToken, accessKeyId, localProfile }) => ({
        kind: 'aws',
        name,
        detail: via
            ? `${String(role)}, via ${via}`
            : identityMode === 'local' && !accessKeyId
                ? `your own login, for ${String(role)}`
                : String(role ?? `the keys of ${accessKeyId?.text}`),
        via,
        lacksKey: region || REGION_VARIABLES.some((variable) => env[variable]) ? undefined : 'region',
        lifetime: role && `${(0,scalars/* formatDuration */.a3)(duration)}, renewed`,
        variables: Object.keys(clientVariables('', '')),
        chosenBy: ['AWS_PROFILE', 'AWS_DEFAULT_PROFILE'],
        borrowsCurrentLogin: identityMode === 'local' && !via && !accessKeyId && !localProfile,
        needsJobOidc: !via && !oidcToken && !accessKeyId,
    })),
    lend: (entries, context) => entries.map((entry) => () => aws_open(entry, context)),
    acquire: async (entries, context) => ({ profiles: await (0,identities/* logInAll */.R4)('aws', entries, context), context }),
    grant(held, { home, root }) {
        const profiles = held.flatMap((one) => one.profiles);
        const [variables, helper] = [clientVariables(home, root), (0,external_node_path_.join)(root, 'aws-credentials')];
        const own = {
            variables,
            files: {
                [variables.AWS_CONFIG_FILE]: {
                    content: profilesText(profiles, helper, 'profile '),
                    merge: merge/* mergeSections */.X0,
                },
                [variables.AWS_CREDENTIAL_PROFILES_FILE]: { content: profilesText(profiles, helper, '') },
                [variables.AWS_SHARED_CREDENTIALS_FILE]: {
                    content: `# Taken: [default]${profiles.map(({ name }) => ` [${name}]`).join('')}\n`,
                    merge: merge/* mergeSections */.X0,
                },
            },
            programs: { [helper]: { call: 'aws' } },
            helperCalls: { aws: async (name) => processOutput(await named(profiles, name).lease.get()) },
        };
        return (0,grant/* mergeGrants */.G)([own, ...held.map(({ context }) => regionAndProfile(profiles, context))]);
    },
};
function regionAndProfile(all, context) {
    const regions = all.map(({ region }) => region);
    const isOneRegionInJob = context.mode === 'job' && new Set(regions).size === 1;
    const chosen = all.find(({ name }) => name === context.env.AWS_DEFAULT_PROFILE);
    const own = {
        scriptDefaults: (0,identities/* sameValue */.eE)(REGION_VARIABLES, isOneRegionInJob ? regions[0] : undefined),
        variables: (0,identities/* sameValue */.eE)(['AWS_PROFILE'], chosen?.name),
    };
    return (0,grant/* mergeGrants */.G)([(0,overriding_variables/* overridingVariables */.L)(REGION_VARIABLES, regions, context), own]);
}
async function aws_open(declared, context) {
    const entry = completed(await (0,ids/* resolveIds */.T)(declared, context), context.env);
    const sts = new Sts(entry, context);
    const lease = context.lease(`aws[${entry.name}]`, minter(entry, sts, context));
    const signing = signer(async () => (await lease.get()).value, sts.clock, context);
    const sessionEnd = async () => (await lease.get()).expiresAt;
    return { ...entry, ...signing, lease, sessionEnd, logIn: () => lease.get() };
}
function minter(entry, sts, context) {
    const { via } = entry;
    if (via)
        return async () => sts.assumeWith(await context.identity('aws', via), `aws[${via}]`);
    const { accessKeyId: id, secretAccessKey: key, sessionToken: token } = entry;
    if (id && key) {
        return async () => {
            const [accessKeyId, secretAccessKey, sessionToken] = await (0,failure/* settleAll */.j3)([
                (0,tokens/* resolveToken */.E7)(id, context),
                (0,tokens/* resolveToken */.E7)(key, context),
                token && (0,read/* ifPresent */.xo)(token, context, (0,tokens/* resolveToken */.E7)(token, context)),
            ]);
            const keys = { accessKeyId, secretAccessKey, sessionToken };
            const owner = signer(() => keys, sts.clock, context);
            if (entry.role)
                return sts.assumeWith(owner, `the owner of ${id.text}`);
            await sts.identify(owner, `the keys of ${id.text}`, 'Check that they are active, and belong together.');
            return { value: keys, expiresAt: Infinity };
        };
    }
    return context.identityMode === 'local' ? borrowedLogin(entry, sts, context) : () => sts.assumeWithOidc();
}
function named(profiles, name) {
    const profile = profiles.find((candidate) => candidate.name === name);
    if (!profile)
        throw new failure/* Failure */.HR('The declaration has no such AWS profile.');
    return profile;
}


/***/ }),

/***/ 6737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XP: () => (/* binding */ accountOf),
/* harmony export */   Zg: () => (/* binding */ REGION),
/* harmony export */   cn: () => (/* binding */ partitionOfRegion),
/* harmony export */   iQ: () => (/* binding */ partitionOf)
/* harmony export */ });
const REGION = /^[a-z]+(-[a-z]+)+-\d+$/i;
const COMMERCIAL = { name: 'aws', regionPrefix: '', domain: 'amazonaws.com', homeRegion: 'us-east-1' };
const OTHERS = [
    { name: 'aws-cn', regionPrefix: 'cn-', domain: 'amazonaws.com.cn', homeRegion: 'cn-north-1' },
    { name: 'aws-us-gov', regionPrefix: 'us-gov-', domain: 'amazonaws.com', homeRegion: 'us-gov-west-1' },
    { name: 'aws-eusc', regionPrefix: 'eusc-', domain: 'amazonaws.eu', homeRegion: 'eusc-de-east-1' },
    { name: 'aws-iso', regionPrefix: 'us-iso-', domain: 'c2s.ic.gov', homeRegion: 'us-iso-east-1' },
    { name: 'aws-iso-b', regionPrefix: 'us-isob-', domain: 'sc2s.sgov.gov', homeRegion: 'us-isob-east-1' },
    { name: 'aws-iso-e', regionPrefix: 'eu-isoe-', domain: 'cloud.adc-e.uk', homeRegion: 'eu-isoe-west-1' },
    { name: 'aws-iso-f', regionPrefix: 'us-isof-', domain: 'csp.hci.ic.gov', homeRegion: 'us-isof-south-1' },
];
function partitionOf(arn) {
    return OTHERS.find(({ name }) => name === arn.split(':')[1]) ?? COMMERCIAL;
}
function partitionOfRegion(region) {
    return OTHERS.find(({ regionPrefix }) => region.startsWith(regionPrefix)) ?? COMMERCIAL;
}
function accountOf(arn) {
    return arn.split(':')[4] ?? '';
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

/***/ 3695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ overridingVariables)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _identities_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6010);


function overridingVariables(names, values, { env, mode }) {
    const ambient = names.filter((name) => env[name]);
    const [value, ...others] = new Set(values);
    if (others.length === 0)
        return { variables: (0,_identities_js__WEBPACK_IMPORTED_MODULE_1__/* .sameValue */ .eE)(mode === 'job' ? ambient : names, value) };
    if (mode === 'command' || ambient.length === 0)
        return { withheld: names };
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${ambient[0]} is set, and would outrank what each entry declares. Job mode cannot unset a variable.\n` +
        `  Keep ${ambient.join(' and ')} out of this job's env, or give this step a "run".`);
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
