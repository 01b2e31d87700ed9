export const id = 9001;
export const ids = [9001];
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

/***/ 650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ certificates),
/* harmony export */   I6: () => (/* binding */ writePem),
/* harmony export */   Je: () => (/* binding */ readPem),
/* harmony export */   Ks: () => (/* binding */ pemLines),
/* harmony export */   Z0: () => (/* binding */ tidyPem),
/* harmony export */   eQ: () => (/* binding */ unwrapPem),
/* harmony export */   ph: () => (/* binding */ isEncrypted)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _saved_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5323);


const BLOCK = /-----\s*BEGIN((?:\s+[A-Z\d]+){1,5})\s*-----(.*?)(?:(-{5,}\s*END)|(?=-----)|$)/gs;
const ESCAPED_BREAK = /\\+[rn]/g;
const ENCRYPTION = /^\s*Proc-Type:\s*4,ENCRYPTED\s*DEK-Info:\s*(AES[\w-]+,[\dA-F]{32}|[\w-]+,[\dA-F]{16})/i;
function unwrapPem(pasted) {
    const decoded = pasted.includes('-----') ? '' : (0,_saved_text_js__WEBPACK_IMPORTED_MODULE_1__/* .savedText */ .X)(Buffer.from(pasted, 'base64'));
    return (decoded.includes('-----') ? decoded : pasted).replace(ESCAPED_BREAK, '\n');
}
function pemLines(inside) {
    const lines = inside
        .replace(ESCAPED_BREAK, '\n')
        .replace(ENCRYPTION, '')
        .split(/[\r\n]/);
    return lines.flatMap((line) => (line.includes(':') ? [] : (line.match(/\S+/g) ?? [])));
}
function readPem(pasted) {
    return [...unwrapPem(pasted).matchAll(BLOCK)].map(([, label = '', inside = '', end]) => ({
        label: label.trim().replace(/\s+/g, ' '),
        cipher: ENCRYPTION.exec(inside)?.[1],
        body: end ? pemLines(inside).join('') : '',
    }));
}
function writePem({ label, cipher, body }) {
    const headers = cipher ? `Proc-Type: 4,ENCRYPTED\nDEK-Info: ${cipher}\n\n` : '';
    const lines = body.replace(label.startsWith('OPENSSH') ? /.{1,70}/g : /.{1,64}/g, '$&\n');
    return `-----BEGIN ${label}-----\n${headers}${lines}-----END ${label}-----\n`;
}
const isEncrypted = ({ label, cipher }) => !!cipher || label.startsWith('ENCRYPTED');
function tidyPem(saved, kind, name) {
    const isOfKind = (label) => kind === 'CERTIFICATE' ? label === kind : label.endsWith(kind);
    const blocks = readPem((0,_saved_text_js__WEBPACK_IMPORTED_MODULE_1__/* .savedText */ .X)(saved)).filter((one) => isOfKind(one.label) && one.body && !isEncrypted(one));
    if (blocks.length > 0)
        return blocks.map(writePem).join('');
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${name} holds no PEM of the right kind, or it is encrypted or cut short.`);
}
const certificates = (saved, name) => tidyPem(saved, 'CERTIFICATE', name);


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

/***/ 9001:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kubernetes: () => (/* binding */ kubernetes)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/sources/shared/identities.ts
var identities = __webpack_require__(6010);
// EXTERNAL MODULE: ./src/formats/jwt.ts
var jwt = __webpack_require__(6441);
// EXTERNAL MODULE: ./src/formats/pem.ts
var pem = __webpack_require__(650);
;// CONCATENATED MODULE: ./src/sources/kubernetes/cluster.ts



const SOONEST_REREAD_MS = 2000;
function serverUrl(written) {
    const url = (0,failure/* orUndefined */.y0)(() => new URL(written));
    return url?.protocol === 'https:' ? url.origin + url.pathname.replace(/\/+$/, '') : undefined;
}
async function declaredEndpoint({ server, ca }, context) {
    return server ? { server, ca: ca && (0,pem/* certificates */.$H)(await context.resolveUnmasked(ca), ca.text) } : undefined;
}
function describedEndpoint(address, ca) {
    const server = typeof address === 'string' && serverUrl(address);
    if (!server)
        throw new failure/* Failure */.HR('The cluster has no address yet. Wait until it has been created.');
    return {
        server,
        ca: typeof ca === 'string' ? (0,pem/* certificates */.$H)(Buffer.from(ca), "The cluster's CA") : undefined,
    };
}
function clientCertificate(cert, key, name, context) {
    return {
        cert: (0,pem/* certificates */.$H)(cert, `The certificate of ${name}`),
        key: context.secret(name, (0,pem/* tidyPem */.Z0)(key, 'PRIVATE KEY', `The key of ${name}`)),
    };
}
function bearer({ value: token, expiresAt }) {
    return { value: { token }, expiresAt };
}
function lookUpRefusal(response, what, remedies) {
    const message = response.find('error', 'message') ?? response.find('message') ?? response.find('Message');
    if (typeof message !== 'string')
        return response.unexpected('description of the cluster');
    const first = `${what} (HTTP ${response.status}: ${message.replace(/\s+/g, ' ').slice(0, 1000)}).`;
    return new failure/* Failure */.HR([first, remedies[response.status]].filter(Boolean).join('\n  '));
}
function endOf({ token }) {
    const expiresAt = Number(token && (0,jwt/* claimsOf */.d)(token)?.exp) * 1000;
    return expiresAt ? Math.max(expiresAt, Date.now() + SOONEST_REREAD_MS) : Infinity;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/sources/kubernetes/exec-plugin.ts


const API_VERSION = 'client.authentication.k8s.io/v1';
const MARGIN_MS = 60_000;
const PLUGIN = {
    shim: `printf '%s\\n' "$1" "$KUBERNETES_EXEC_INFO" | { ask kubernetes && printf '%s\\n' "$answer"; }`,
};
async function answerPlugin(input, clusters) {
    const [name, ...info] = input.split('\n');
    const cluster = clusters.find((one) => one.name === name);
    if (!cluster)
        throw new failure/* Failure */.HR('The declaration has no such cluster under "kubernetes".');
    const target = targetOf(info.join('\n'));
    if (target !== undefined && serverUrl(target) !== cluster.server) {
        throw new failure/* Failure */.HR(`kubernetes[${name}]: its login goes only to ${cluster.server}, not to ${serverUrl(target) ?? 'that address'}.\n` +
            '  Choose a cluster with --context, or declare that server as an entry of its own.');
    }
    const { value, expiresAt } = await cluster.logIn();
    const askAgainAt = expiresAt - Math.min(MARGIN_MS, (expiresAt - Date.now()) / 4);
    const status = {
        token: value.token?.reveal(),
        clientCertificateData: value.client?.cert,
        clientKeyData: value.client?.key.reveal(),
        expirationTimestamp: expiresAt === Infinity ? undefined : new Date(askAgainAt).toISOString().replace(/\.\d+/, ''),
    };
    return JSON.stringify({ apiVersion: API_VERSION, kind: 'ExecCredential', status });
}
function targetOf(info) {
    if (info.trim() === '')
        return undefined;
    const request = (0,failure/* orUndefined */.y0)(() => JSON.parse(info));
    if (!request)
        throw new failure/* Failure */.HR('KUBERNETES_EXEC_INFO is not an ExecCredential in JSON.');
    return request.spec?.cluster?.server;
}

;// CONCATENATED MODULE: ./src/sources/kubernetes/kubeconfig.ts





const LISTS = ['clusters', 'users', 'contexts'];
const textOf = (config) => (0,dist.stringify)({ apiVersion: 'v1', kind: 'Config', ...config }, { version: '1.1', lineWidth: 0 });
function kubeconfigText(all, command) {
    const exec = { apiVersion: API_VERSION, command, interactiveMode: 'Never', provideClusterInfo: true };
    return textOf({
        'current-context': all[0]?.name,
        clusters: all.map(({ name, server, ca }) => ({
            name,
            cluster: { server, 'certificate-authority-data': ca && Buffer.from(ca).toString('base64') },
        })),
        users: all.map(({ name }) => ({ name, user: { exec: { ...exec, args: [name] } } })),
        contexts: all.map(({ name, namespace }) => ({ name, context: { cluster: name, user: name, namespace } })),
    });
}
function readKubeconfig(text) {
    return (0,failure/* orUndefined */.y0)(() => {
        const config = ((0,dist.parse)(text, { logLevel: 'error' }) ?? {});
        for (const list of LISTS)
            config[list] = (config[list] ?? []).map((item) => ({ ...item }));
        return config;
    });
}
const mergeKubeconfigs = (...texts) => {
    const [next, found, last] = texts.map(readKubeconfig);
    if (!next || !found || !last)
        return undefined;
    const has = (items, name) => items.some((item) => item.name === name);
    const merged = { ...found };
    for (const list of LISTS) {
        const added = next[list].filter(({ name }) => !has(last[list], name));
        const kept = found[list].filter((item) => (has(next[list], item.name) || !has(last[list], item.name)) &&
            !added.some((ours) => (0,external_node_util_.isDeepStrictEqual)(ours, item)));
        if (added.some(({ name }) => has(kept, name)))
            return undefined;
        Object.assign(merged, { [list]: [...kept, ...added] });
    }
    if (last.contexts.length === 0 || !has(merged.contexts, found['current-context']))
        merged['current-context'] = next['current-context'];
    return textOf(merged);
};
function storedLogin(user, name, context) {
    const { token, 'client-certificate-data': cert, 'client-key-data': key } = user;
    const login = {
        token: token ? context.secret(name, token) : undefined,
        client: cert && key ? clientCertificate(Buffer.from(cert), Buffer.from(key), name, context) : undefined,
    };
    return (login.token ?? login.client) && login;
}

;// CONCATENATED MODULE: ./src/sources/kubernetes/aks.ts



const AKS_SERVER = '6dae42f8-4368-4678-94ff-3960e28e3630';
async function aksCluster(entry, context) {
    const azure = await context.identity('azure', entry.azure);
    const byEntra = {
        logIn: async () => bearer(await azure.token(AKS_SERVER)),
        remedy: `azure[${azure.name}] must be in the tenant that the cluster trusts.`,
    };
    const declared = await declaredEndpoint(entry, context);
    if (declared)
        return { ...declared, ...byEntra };
    const { clusters, users } = await listCredential(entry, azure, context);
    const { server, 'certificate-authority-data': ca } = clusters[0]?.cluster ?? {};
    const endpoint = describedEndpoint(server, ca);
    const value = storedLogin(users[0]?.user ?? {}, `kubernetes[${entry.name}] local account`, context);
    if (!value)
        return { ...endpoint, ...byEntra };
    const remedy = "That was the cluster's local account. Check that its certificates are not being rotated.";
    return { ...endpoint, logIn: () => Promise.resolve({ value, expiresAt: Infinity }), remedy };
}
async function listCredential({ aks, admin, endpoint }, azure, context) {
    const subscription = aks.subscription ?? azure.subscriptionId;
    if (!subscription)
        throw new failure/* Failure */.HR(`azure[${azure.name}] has no "subscription-id". Add it, or give "aks" the resource ID.`);
    const { resourceManager } = azure.environment;
    const id = `/subscriptions/${subscription}/resourceGroups/${aks.group}/providers/Microsoft.ContainerService/managedClusters/${aks.cluster}`;
    const account = admin ? 'Admin' : 'User';
    const response = await context.request({
        method: 'POST',
        url: `${resourceManager}${id}/listCluster${account}Credential?api-version=2024-10-01${endpoint ? '&server-fqdn=public' : ''}`,
        headers: { authorization: `Bearer ${(await azure.token(resourceManager)).value.reveal()}` },
    });
    if (!response.ok) {
        throw lookUpRefusal(response, `AKS did not describe ${aks.group}/${aks.cluster} to azure[${azure.name}]`, {
            403: `It needs the "Azure Kubernetes Service Cluster ${account} Role" on the cluster.`,
            404: `Check the resource group and the name, and that the cluster is in subscription ${subscription}.`,
        });
    }
    const kubeconfig = readKubeconfig(Buffer.from(response.text('kubeconfigs', 0, 'value'), 'base64').toString());
    if (!kubeconfig)
        throw response.unexpected('kubeconfig');
    return kubeconfig;
}

// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__(3069);
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__(812);
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__(4201);
// EXTERNAL MODULE: ./src/sources/shared/borrowed-identity.ts
var borrowed_identity = __webpack_require__(2479);
;// CONCATENATED MODULE: ./src/sources/kubernetes/declaration.ts




function parts(expected, ...patterns) {
    return scalars/* text */.Qq.map((written, at) => {
        const groups = patterns.map((pattern) => pattern.exec(written)?.groups).find(Boolean);
        if (!groups)
            throw at.fault(`must be ${expected}.`);
        return { ...groups, written };
    });
}
const eks = parts("a cluster's name or ARN", /^(?<cluster>[A-Za-z\d][\w-]*)$/, /^(?<arn>arn:aws[a-z-]*:eks:(?<region>[a-z\d-]+):\d{12}:cluster\/(?<cluster>[\w-]+))$/);
const gke = parts('projects/PROJECT/locations/LOCATION/clusters/NAME, or LOCATION/NAME', /^(?:(?:https:)?\/\/container\.[\w.-]+(?:\/v1\w*)?)?\/?projects\/(?<project>\w[\w.:-]*)\/(?:locations|zones)\/(?<location>[\w-]+)\/clusters\/(?<cluster>[\w-]+)\/?$/, /^(?:(?<project>\w[\w.:-]*)\/)?(?<location>[\w-]+)\/(?<cluster>[\w-]+)$/);
const aks = parts("RESOURCE_GROUP/NAME, or the cluster's resource ID", /^(?<group>[\p{L}\d_.()-]+)(?<!\.)\/(?<cluster>[\w-]+)$/u, /^\/?subscriptions\/(?<subscription>[\da-f-]{36})\/resourceGroups\/(?<group>[\p{L}\d_.()-]+)(?<!\.)\/providers\/Microsoft\.ContainerService\/managedClusters\/(?<cluster>[\w-]+)\/?$/iu);
const server = scalars/* address */.hl.map((url, at) => {
    if (!url.startsWith('https:'))
        throw at.fault('must start with https://: kubectl logs in to no other.');
    if (/[?#]/.test(url))
        throw at.fault('must not have a "?" or "#" part.');
    return url;
});
const contextName = (0,scalars/* matching */.wC)(/^\w[\w.:/@+-]{0,252}$/, 'a name of letters, digits and _.:/@+-');
const STORED_LOGIN = 'Log in with a bearer token or a certificate.';
const shape = (0,collections/* mapping */.pq)({
    name: contextName.optional().about("The context's name, by default the cluster's."),
    namespace: (0,scalars/* matching */.wC)(/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/, 'up to 63 lower-case letters, digits and "-"')
        .default('default')
        .about('By default, `default`.'),
    eks: eks.optional().about("An EKS cluster's name or ARN."),
    aws: borrowed_identity/* borrowedIdentity */.$,
    region: (0,scalars/* matching */.wC)(/^[a-z]+(-[a-z]+)+-\d+$/i, 'a region, such as eu-west-1')
        .map((name) => name.toLowerCase())
        .optional()
        .about("For EKS. By default, the `aws` entry's."),
    gke: gke.optional().about('`LOCATION/NAME`, `PROJECT/LOCATION/NAME` or a resource name.'),
    gcp: borrowed_identity/* borrowedIdentity */.$,
    aks: aks.optional().about('`GROUP/NAME` or a resource ID.'),
    azure: borrowed_identity/* borrowedIdentity */.$,
    admin: scalars/* flag */.Jt.optional().about("`true` uses AKS's local administrator account."),
    endpoint: (0,scalars/* choice */.Yq)('public', 'private', 'dns')
        .optional()
        .about('`public`, `private` or `dns` for GKE; `public` for AKS.'),
    server: server.optional().about("The API server. It replaces a cloud's look-up."),
    ca: reference_field/* reference */.ir.optional().about("The server's CA."),
    audience: scalars/* text */.Qq.optional().about("Log in with the job's OIDC token."),
    oidcToken: reference_field/* oidcToken */.dQ,
    localContext: scalars/* text */.Qq.optional().about('Your own context, for `audience` under `identity: local`.'),
    token: reference_field/* reference */.ir.optional().about(STORED_LOGIN),
    clientCert: reference_field/* reference */.ir.optional().about(STORED_LOGIN),
    clientKey: reference_field/* reference */.ir.optional().about(STORED_LOGIN),
    check: scalars/* flag */.Jt.default(true).about('`false` for a server that is reachable only later.'),
});
const entry = shape.map((given, at) => {
    const problem = loginProblem(given) ?? strayKey(given);
    if (problem)
        throw at.fault(problem);
    const name = (given.eks ?? given.gke ?? given.aks)?.cluster ?? new URL(given.server ?? '').hostname;
    return { ...given, name: given.name ?? name };
});
const clusterEntries = (0,collections/* list */.p_)(entry).map((entries, at) => {
    if (entries.length === 0)
        throw at.fault('is empty. Give it an entry or remove it.');
    return entries;
});
function loginProblem(given) {
    const { eks, gke, aks, token, clientCert, clientKey, server, region } = given;
    const audience = given.audience ?? given.oidcToken;
    const ways = Object.entries({ eks, gke, aks, audience, token, 'client-cert': clientCert ?? clientKey });
    const taken = ways.flatMap(([key, value]) => (value ? key : []));
    if (taken.length > 1)
        return `has keys of several ways to log in (${taken.join(', ')}). Keep one.`;
    if (taken.length === 0 || !(eks ?? gke ?? aks ?? server))
        return 'needs "eks", "gke" or "aks", or else "server" with "audience", "token" or "client-cert".';
    if (!clientCert !== !clientKey)
        return 'needs both "client-cert" and "client-key".';
    if (region && eks?.region && region !== eks.region)
        return '"region" is not that of the ARN. Remove it.';
    return undefined;
}
function strayKey(given) {
    const { eks, gke, aks, server, endpoint } = given;
    const rules = [
        ['aws', given.aws, eks, '"eks"'],
        ['region', given.region, eks, '"eks"'],
        ['gcp', given.gcp, gke, '"gke"'],
        ['azure', given.azure, aks, '"aks"'],
        ['admin', given.admin, aks && !server, '"aks", with no "server"'],
        [
            `endpoint: ${endpoint}`,
            endpoint,
            !server && (gke ?? (endpoint === 'public' && aks)),
            `"gke"${endpoint === 'public' ? ' or "aks"' : ''}, with no "server"`,
        ],
        ['ca', given.ca, server, '"server"'],
        ['local-context', given.localContext, given.audience ?? given.oidcToken, '"audience"'],
    ];
    const [key, , , needs] = rules.find(([, value, fits]) => value && !fits) ?? [];
    return key && `"${key}" needs ${needs}.`;
}

// EXTERNAL MODULE: ./src/sources/shared/tokens.ts
var tokens = __webpack_require__(8306);
// EXTERNAL MODULE: ./src/os/files.ts
var os_files = __webpack_require__(6229);
// EXTERNAL MODULE: ./src/references/read.ts
var read = __webpack_require__(6000);
// EXTERNAL MODULE: ./src/sources/shared/own-login.ts
var own_login = __webpack_require__(7586);
;// CONCATENATED MODULE: ./src/sources/kubernetes/local.ts







const LOG_IN = 'Make your own kubectl work with this cluster, or pick another context with "local-context".';
function borrowedLogin(entry, context) {
    const label = `kubernetes[${entry.name}]`;
    const announce = (0,own_login/* announcer */.y)(context, label);
    const view = (...flags) => (0,own_login/* borrow */.W)(context, ['kubectl', 'config', 'view', '--output=json', ...flags], LOG_IN);
    let chosen;
    return async () => {
        chosen ??= ownContext(await view(), entry);
        const own = await view('--minify', '--flatten', '--raw', `--context=${chosen}`);
        ownContext(own, { ...entry, localContext: chosen });
        const { name, user = {} } = own.users?.[0] ?? {};
        if (user.as)
            throw new failure/* Failure */.HR(`your context ${chosen} impersonates ${user.as}, which cannot be borrowed.\n  ${LOG_IN}`);
        const fromFile = user.tokenFile && (0,os_files/* readUserFile */.E1)(ownPath(user.tokenFile, context), read/* LARGEST_SECRET */.u2).toString().trim();
        const stored = storedLogin({ ...user, token: fromFile ?? user.token }, `${label} login`, context);
        const minted = stored
            ? { value: stored, expiresAt: endOf(stored) }
            : user.exec && (await runPlugin(user.exec, own.clusters?.[0]?.cluster, label, context));
        if (!minted)
            throw new failure/* Failure */.HR(`your context ${chosen} has no token, certificate or plugin.\n  ${LOG_IN}`);
        announce(`${name} of your context ${chosen}`);
        return minted;
    };
}
function ownContext(own, { server, localContext }) {
    const isThere = (clusterName) => serverUrl(own.clusters?.find(({ name }) => name === clusterName)?.cluster?.server ?? '') === server;
    const names = (own.contexts ?? [])
        .filter(({ context }) => isThere(context?.cluster))
        .map(({ name }) => name);
    const wanted = localContext ?? (names.length === 1 ? names[0] : own['current-context']);
    if (wanted && names.includes(wanted))
        return wanted;
    throw new failure/* Failure */.HR(names.length === 0
        ? `your own kubeconfig has no context for ${server}.\n  Add one, as you would to use kubectl there.`
        : `your contexts for ${server} are: ${names.join(', ')}.\n  Name one in "local-context".`);
}
function ownPath(path, { env, cwd }) {
    const files = env.KUBECONFIG?.match(/[^:]+/g) ?? [`${(0,os_files/* realHome */.SP)(env)}/.kube/config`];
    const [folder = '', ...others] = new Set(files.map((file) => (0,external_node_path_.dirname)((0,external_node_path_.resolve)(cwd, file))));
    if ((0,external_node_path_.isAbsolute)(path) || others.length === 0)
        return (0,external_node_path_.resolve)(folder, path);
    throw new failure/* Failure */.HR(`KUBECONFIG has files in several folders, so ${path} is unclear. Write its whole path.`);
}
async function runPlugin({ apiVersion, command, args, env }, cluster, label, context) {
    const request = { apiVersion, kind: 'ExecCredential', spec: { interactive: false, cluster } };
    const program = command.includes('/') ? ownPath(command, context) : command;
    const printed = await (0,own_login/* borrow */.W)(context, [program, ...(args ?? [])], LOG_IN, {
        env: {
            ...Object.fromEntries((env ?? []).map(({ name, value }) => [name, value])),
            KUBERNETES_EXEC_INFO: JSON.stringify(request),
        },
    });
    const { token, clientCertificateData, clientKeyData, expirationTimestamp } = (printed.status ??
        {});
    const user = { token, 'client-certificate-data': clientCertificateData, 'client-key-data': clientKeyData };
    const value = storedLogin(user, `${label} login`, context);
    return value && { value, expiresAt: Date.parse(expirationTimestamp ?? '') || endOf(value) };
}

;// CONCATENATED MODULE: ./src/sources/kubernetes/direct.ts




async function directCluster(entry, context) {
    const [mint, remedy] = wayToLogIn(entry, context);
    const lease = context.lease(`kubernetes[${entry.name}]`, mint);
    return { ...(await declaredEndpoint(entry, context)), logIn: () => lease.get(), remedy };
}
function wayToLogIn(entry, context) {
    const { token, clientCert, clientKey, audience, oidcToken } = entry;
    if (token) {
        const read = async () => {
            const value = { token: await (0,tokens/* resolveToken */.E7)(token, context, 'word') };
            return { value, expiresAt: endOf(value) };
        };
        return [read, `Check that ${token.text} is current, is this cluster's, and is not in base64.`];
    }
    if (clientCert && clientKey) {
        const read = async () => {
            const [cert, key] = await (0,failure/* settleAll */.j3)([context.resolveUnmasked(clientCert), context.resolve(clientKey)]);
            const client = clientCertificate(cert, key.revealBytes(), `kubernetes[${entry.name}]`, context);
            return { value: { client }, expiresAt: Infinity };
        };
        return [read, `Check that ${clientCert.text} is current, and is from this cluster's CA.`];
    }
    if (context.identityMode === 'local')
        return [borrowedLogin(entry, context), 'Log in again, so that your own kubectl works with it.'];
    const fromIssuer = async () => {
        const { jwt, evidence, expiresAt } = await context.oidcToken(audience, oidcToken);
        return { value: { token: jwt, evidence }, expiresAt };
    };
    return [
        fromIssuer,
        "The cluster's issuer, audiences and claim rules must match these, letter case included.",
    ];
}

;// CONCATENATED MODULE: ./src/sources/kubernetes/eks.ts


const TOKEN_LIFETIME_MS = 14 * 60_000;
async function eksCluster(entry, context) {
    const aws = await context.identity('aws', entry.aws);
    const region = entry.eks.region ?? entry.region ?? aws.region;
    if (!region)
        throw new failure/* Failure */.HR(`The cluster's region is not known. Add "region" here or to aws[${aws.name}].`);
    const endpoint = (await declaredEndpoint(entry, context)) ?? (await describe(entry.eks, region, aws));
    const label = `kubernetes[${entry.name}]`;
    const lease = context.lease(label, async () => {
        const expiresAt = Math.min(Date.now() + TOKEN_LIFETIME_MS, await aws.sessionEnd());
        const { url } = await aws.sign({
            ...{ service: 'sts', region, method: 'GET', signQuery: true },
            url: `https://sts.${region}.${aws.partition.domain}/?Action=GetCallerIdentity&Version=2011-06-15&X-Amz-Expires=60`,
            headers: { 'x-k8s-aws-id': entry.eks.cluster },
        });
        const value = context.secret(`${label} token`, `k8s-aws-v1.${Buffer.from(url).toString('base64url')}`);
        return bearer({ value, expiresAt });
    });
    const remedy = `The cluster needs an access entry for the role or user of aws[${aws.name}], or a line in aws-auth.`;
    return { ...endpoint, logIn: () => lease.get(), remedy };
}
async function describe({ cluster, arn }, region, aws) {
    const url = `https://eks.${region}.${aws.partition.domain}/clusters/${cluster}`;
    const response = await aws.send({ service: 'eks', region, method: 'GET', url });
    if (!response.ok) {
        throw lookUpRefusal(response, `EKS did not describe ${cluster} in ${region} to aws[${aws.name}]`, {
            403: 'Allow it eks:DescribeCluster, or give "server" and "ca".',
            404: 'Check the name, "region", and that "aws" names an entry in the cluster\'s account.',
        });
    }
    const found = response.text('cluster', 'arn');
    if (arn && found !== arn)
        throw new failure/* Failure */.HR(`aws[${aws.name}] finds ${found}, not ${arn}.\n  Name an entry of that account in "aws".`);
    return describedEndpoint(response.find('cluster', 'endpoint'), response.find('cluster', 'certificateAuthority', 'data'));
}

;// CONCATENATED MODULE: ./src/sources/kubernetes/gke.ts


const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
async function gkeCluster(entry, context) {
    const gcp = await context.identity('gcp', entry.gcp);
    const endpoint = (await declaredEndpoint(entry, context)) ?? chooseEndpoint(await gke_describe(entry, gcp, context), entry);
    return {
        ...endpoint,
        logIn: async () => bearer(await gcp.token(SCOPE)),
        remedy: `gcp[${gcp.name}] needs a role such as roles/container.developer, and cloud-platform among any "scopes".`,
    };
}
async function gke_describe({ gke }, gcp, context) {
    const project = gke.project ?? gcp.project;
    if (!project)
        throw new failure/* Failure */.HR(`gcp[${gcp.name}] has no "project". Write "gke" as PROJECT/${gke.written}.`);
    const path = `projects/${project}/locations/${gke.location}/clusters/${gke.cluster}`;
    const response = await context.request({
        method: 'GET',
        url: `https://container.${gcp.universe}/v1/${path}`,
        headers: { authorization: `Bearer ${(await gcp.token(SCOPE)).value.reveal()}` },
    });
    if (response.ok)
        return response;
    throw lookUpRefusal(response, `GKE did not describe ${path} to gcp[${gcp.name}]`, {
        403: 'It needs container.clusters.get, as in roles/container.clusterViewer. Or give "server" and "ca".',
        404: 'Check the name and the location, which for a zonal cluster is its zone.',
    });
}
function chooseEndpoint(described, { endpoint }) {
    const config = (...path) => described.find('controlPlaneEndpointsConfig', ...path);
    const dns = config('dnsEndpointConfig', 'endpoint');
    const hosts = {
        usual: config('ipEndpointsConfig', 'enabled') === false ? dns : described.find('endpoint'),
        public: config('ipEndpointsConfig', 'publicEndpoint') ??
            described.find('privateClusterConfig', 'publicEndpoint'),
        private: config('ipEndpointsConfig', 'privateEndpoint') ??
            described.find('privateClusterConfig', 'privateEndpoint'),
        dns,
    };
    const host = hosts[endpoint ?? 'usual'];
    if (endpoint && !host)
        throw new failure/* Failure */.HR(`The cluster has no ${endpoint} endpoint. Enable it, or remove "endpoint".`);
    const ca = host === dns ? undefined : described.find('masterAuth', 'clusterCaCertificate');
    return describedEndpoint(typeof host === 'string' && `https://${host}`, ca);
}

;// CONCATENATED MODULE: ./src/sources/kubernetes/preflight.ts

async function preflight({ server, ca, remedy }, login, context) {
    const { token, client, evidence } = login;
    const response = await context
        .request({
        method: 'GET',
        url: `${server}/api`,
        headers: { accept: 'application/json', ...(token && { authorization: `Bearer ${token.reveal()}` }) },
        ca,
        clientCertificate: client && { cert: client.cert, key: client.key.reveal() },
    })
        .catch((error) => {
        const [reason = ''] = (0,failure/* messageOf */.bD)(error).split('\n');
        const next = /certificate/i.test(reason)
            ? 'Check that "ca" is the CA of this server, and that its certificate has that name.'
            : 'Check the address, and that the cluster admits this runner. If a tunnel or VPN opens later, set "check: false".';
        throw new failure/* Failure */.HR(`${reason}\n  ${next}`);
    });
    if (response.find('kind') === 'APIVersions')
        return;
    const said = response.find('kind') === 'Status' ? String(response.find('message')) : undefined;
    if (response.status === 403 && said?.includes('User "') && !said.includes('"system:anonymous"'))
        return;
    if (![401, 403].includes(response.status))
        throw response.unexpected("list of Kubernetes' APIs");
    const first = `${server} refused the login (HTTP ${response.status}${said ? `: ${said.slice(0, 1000)}` : ''}).`;
    throw new failure/* Failure */.HR([first, evidence, remedy].filter(Boolean).join('\n  '));
}

;// CONCATENATED MODULE: ./src/sources/kubernetes/index.ts











const VARIABLES = ['KUBECONFIG', 'KUBE_CONFIG_PATH'];
const declaredSoFar = () => [];
const kubernetes = {
    field: clusterEntries.about('Clusters, each as a context.'),
    outline: (entries, context) => entries.map((entry) => outline(entry, context)),
    acquire(entries, context) {
        const earlier = context.oncePerEnvironment(declaredSoFar);
        if (earlier.length > 0)
            context.report('info', `kubernetes: the current context stays. To change it: kubectl config use-context ${entries[0]?.name}`);
        earlier.push(...entries);
        return (0,failure/* settleAll */.j3)(entries.map((entry) => kubernetes_open(entry, context)));
    },
    grant(held, { home, root }) {
        const clusters = held.flat();
        const [path, plugin] = [(0,external_node_path_.join)(home, '.kube/config'), (0,external_node_path_.join)(root, 'kubernetes-credentials')];
        return {
            variables: (0,identities/* sameValue */.eE)(VARIABLES, path),
            files: { [path]: { content: kubeconfigText(clusters, plugin), merge: mergeKubeconfigs } },
            programs: { [plugin]: PLUGIN },
            helperCalls: { kubernetes: (input) => answerPlugin(input, clusters) },
        };
    },
};
function outline(entry, { identityMode }) {
    const { name, namespace, eks, gke, aks, server, region, endpoint, admin, audience, oidcToken } = entry;
    const given = entry.token ?? entry.clientCert;
    const cloud = eks ? 'aws' : gke ? 'gcp' : aks && 'azure';
    const needs = cloud && `${cloud}[${entry[cloud] ?? 'default'}]`;
    const inCloud = (eks && `EKS ${eks.written} as ${needs}`) ??
        (gke && `GKE ${gke.written} as ${needs}`) ??
        (aks && `AKS ${aks.written} as ${admin ? 'its administrator, through ' : ''}${needs}`);
    const byOidc = identityMode === 'local' ? 'your own login' : (oidcToken?.text ?? `OIDC for ${audience}`);
    const where = [region, endpoint && `${endpoint} endpoint`, server];
    return {
        kind: 'kubernetes',
        name,
        detail: [inCloud, ...where, !inCloud && (given?.text ?? byOidc), `namespace ${namespace}`]
            .filter(Boolean)
            .join(', '),
        lifetime: given ? undefined : 'renewed',
        variables: VARIABLES,
        needs,
        needsKey: keyLeftToIdentity(entry),
        needsJobOidc: Boolean(audience) && !oidcToken,
    };
}
function keyLeftToIdentity({ eks, gke, aks, region, server }) {
    if (eks)
        return (eks.region ?? region) ? undefined : 'region';
    if (server)
        return undefined;
    if (gke)
        return gke.project ? undefined : 'project';
    return aks?.subscription ? undefined : 'subscription-id';
}
async function kubernetes_open(entry, context) {
    const { name, namespace } = entry;
    const cluster = await (0,failure/* labelled */.wW)(`kubernetes[${name}]`, find(entry, context));
    const { value } = await cluster.logIn();
    if (entry.check)
        await (0,failure/* labelled */.wW)(`kubernetes[${name}]`, preflight(cluster, value, context));
    return { ...cluster, name, namespace };
}
function find(entry, context) {
    const { eks, gke, aks } = entry;
    if (eks)
        return eksCluster({ ...entry, eks }, context);
    if (gke)
        return gkeCluster({ ...entry, gke }, context);
    return aks ? aksCluster({ ...entry, aks }, context) : directCluster(entry, context);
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
