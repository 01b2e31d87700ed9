"use strict";
exports.id = "os";
exports.ids = ["os"];
exports.modules = {

/***/ "src/os/cancellation.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cancellation: () => (/* binding */ Cancellation),
/* harmony export */   Cancelled: () => (/* binding */ Cancelled)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/os/child.ts");
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/os/streams.ts");



const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
class Cancelled extends _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure {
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
                    process.once('exit', () => (0,_streams_js__WEBPACK_IMPORTED_MODULE_2__.isWriteBlocked)() && (0,_child_js__WEBPACK_IMPORTED_MODULE_1__.endAs)({ code: (0,_child_js__WEBPACK_IMPORTED_MODULE_1__.signalCode)(signal), signal }));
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

/***/ "src/os/child.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   USER_SIGNALS: () => (/* binding */ USER_SIGNALS),
/* harmony export */   endAs: () => (/* binding */ endAs),
/* harmony export */   endOf: () => (/* binding */ endOf),
/* harmony export */   forwardSignals: () => (/* binding */ forwardSignals),
/* harmony export */   openReader: () => (/* binding */ openReader),
/* harmony export */   signalCode: () => (/* binding */ signalCode),
/* harmony export */   spawnInto: () => (/* binding */ spawnInto),
/* harmony export */   streamsOf: () => (/* binding */ streamsOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:child_process\"");
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:events\"");
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("external node-commonjs \"node:os\"");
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

/***/ "src/os/descriptors.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ATOMIC_BYTES: () => (/* binding */ ATOMIC_BYTES),
/* harmony export */   descriptorsOf: () => (/* binding */ descriptorsOf),
/* harmony export */   ownPipe: () => (/* binding */ ownPipe),
/* harmony export */   reopen: () => (/* binding */ reopen),
/* harmony export */   writeTo: () => (/* binding */ writeTo)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");


const ATOMIC_BYTES = 4096;
const WRITE_ONLY = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_WRONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOCTTY;
const idOf = ({ dev, ino }) => `${dev}:${ino}`;
function descriptorsOf(pid) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(`/proc/${pid}/fd`).flatMap((fd) => describe(`/proc/${pid}/fd/${fd}`) ?? []);
    }
    catch (error) {
        return ['EACCES', 'EPERM'].includes((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.codeOf)(error) ?? '') ? undefined : [];
    }
}
function ownPipe(fd) {
    const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(fd);
    return target.isFIFO() ? { path: `/proc/${process.pid}/fd/${fd}`, id: idOf(target) } : undefined;
}
function describe(path) {
    try {
        const name = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(path);
        const isNameless = /^pipe:| \(deleted\)$/.test(name);
        if (!isNameless && !name.startsWith('/dev/pts/'))
            return undefined;
        const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        const { mode } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path);
        const [reads, writes] = [(mode & node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IRUSR) > 0, (mode & node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IWUSR) > 0];
        return { path, id: idOf(target), isPipe: target.isFIFO(), device: target.rdev, reads, writes };
    }
    catch (error) {
        if ((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.codeOf)(error) === 'EACCES')
            throw error;
        return undefined;
    }
}
function reopen({ path, id }) {
    const fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, WRITE_ONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK);
    if (idOf((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(fd)) === id)
        return fd;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(fd);
    return undefined;
}
async function writeTo(descriptor, texts) {
    let pinned;
    try {
        pinned = reopen(descriptor);
        if (pinned === undefined)
            return 'changed';
        const stream = await node_fs__WEBPACK_IMPORTED_MODULE_0__.promises.open(`/proc/self/fd/${pinned}`, WRITE_ONLY);
        try {
            for (const text of texts)
                await stream.writeFile(text);
        }
        finally {
            await stream.close();
        }
        return 'written';
    }
    catch (error) {
        return ['EPIPE', 'ENXIO'].includes((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.codeOf)(error) ?? '') ? 'no reader' : 'changed';
    }
    finally {
        if (pinned !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(pinned);
    }
}


/***/ }),

/***/ "src/os/files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   draftBeside: () => (/* binding */ draftBeside),
/* harmony export */   readUserFile: () => (/* binding */ readUserFile),
/* harmony export */   realHome: () => (/* binding */ realHome),
/* harmony export */   writeUserFile: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:crypto\"");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("external node-commonjs \"node:os\"");
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/base/failure.ts");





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
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__.Failure(`cannot read ${path}: ${whyUnreadable(path, error)}`);
    }
    finally {
        if (fd !== undefined)
            node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync(fd);
    }
    if (size > limit)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__.Failure(`${path} is larger than the limit of ${limit / 2 ** 20} MiB.`);
    return Buffer.from(content.subarray(0, size));
}
function whyUnreadable(path, error) {
    switch ((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__.codeOf)(error)) {
        case 'ENOENT':
            return 'no such file. Check the path, and that the checkout comes first.';
        case 'EISDIR':
            return 'it is a folder.';
        case 'EACCES':
            return `Permission denied. ${ownership(path)}, and the current user is uid ${process.getuid?.() ?? '?'}.`;
        default:
            return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__.messageOf)(error);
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
            (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__.faultOf)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.chownSync(draft, old.uid, old.gid));
        node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync(draft, mode);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(draft, target);
    }
    catch (error) {
        (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__.faultOf)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.unlinkSync(draft));
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__.Failure(`Cannot write ${path}, so it is unchanged (${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__.messageOf)(error)}).\n` +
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
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__.orUndefined)(() => (0,node_os__WEBPACK_IMPORTED_MODULE_2__.userInfo)().homedir);
}


/***/ }),

/***/ "src/os/group-witness.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GroupWitness: () => (/* binding */ GroupWitness)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:child_process\"");
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:net\"");
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/base/deadline.ts");
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/os/programs.ts");




const RECENT_MS = 1000;
class GroupWitness {
    ask = startWitness();
    async saw(signal) {
        const answer = this.ask();
        this.ask = startWitness();
        return (await answer) === signal;
    }
}
function startWitness() {
    const cat = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', 'ulimit -c 0; exec cat'], {
        env: { PATH: (0,_programs_js__WEBPACK_IMPORTED_MODULE_2__.systemPath)() },
        stdio: ['pipe', 'ignore', 'ignore'],
    });
    const ended = new Promise((resolve) => {
        cat.on('exit', (_, signal) => resolve([signal, (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__.steadyNow)()]));
        cat.on('error', () => resolve([null, 0]));
    });
    cat.unref();
    if (cat.stdin instanceof node_net__WEBPACK_IMPORTED_MODULE_1__.Socket)
        cat.stdin.unref();
    return async () => {
        const asked = (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__.steadyNow)();
        cat.stdin.destroy();
        const [signal, at] = await ended;
        return asked - at < RECENT_MS ? signal : null;
    };
}


/***/ }),

/***/ "src/os/heap.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keepMemoryFlat: () => (/* binding */ keepMemoryFlat)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:v8\"");
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);

function keepMemoryFlat() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--semi-space-growth-factor=1');
}


/***/ }),

/***/ "src/os/mounts.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   holds: () => (/* binding */ holds),
/* harmony export */   leadsOutside: () => (/* binding */ leadsOutside),
/* harmony export */   mountPoints: () => (/* binding */ mountPoints)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:child_process\"");
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



function mountPoints() {
    if (process.platform !== 'linux') {
        const table = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('/sbin/mount', { encoding: 'utf8', env: {} });
        return [...table.matchAll(/ on (\/.*) \(/g)].map(([, path = '']) => path);
    }
    return [...(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)('/proc/self/mounts', 'utf8').matchAll(/^[^ ]* ([^ ]+)/gm)].map(([, path = '']) => path.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8))));
}
function holds(folder, path) {
    return `${path}/`.startsWith(`${folder}/`);
}
function leadsOutside(root, folder) {
    if (!holds(root, folder))
        return false;
    const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(folder, { throwIfNoEntry: false });
    if (found && (found.isSymbolicLink() || mountPoints().includes((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(folder))))
        return true;
    return leadsOutside(root, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder));
}


/***/ }),

/***/ "src/os/pipe-reader.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PipeReader: () => (/* binding */ PipeReader)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:net\"");
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("external node-commonjs \"node:timers/promises\"");
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/base/deadline.ts");




const PIPE_BYTES = 2 ** 20;
const CHUNK_BYTES = 60 * 1024;
const LATE_BYTES = 2 ** 18;
const LONGEST_PAUSE_MS = 20;
class PipeReader {
    fd;
    sink;
    buffer = Buffer.allocUnsafe(PIPE_BYTES);
    socket;
    sinkReady = Promise.resolve();
    polling;
    ending;
    isClosed = false;
    constructor(fd, sink) {
        this.fd = fd;
        this.sink = sink;
        if (process.platform !== 'linux') {
            this.polling = this.poll();
            return;
        }
        const onread = {
            buffer: this.buffer.subarray(0, CHUNK_BYTES),
            callback: (length) => this.deliver(length),
        };
        this.socket = new node_net__WEBPACK_IMPORTED_MODULE_1__.Socket({ fd, writable: false, onread });
        this.socket.on('error', () => undefined);
    }
    finish(lingering) {
        this.ending = { ...lingering, since: (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__.steadyNow)() };
        this.socket?.pause();
        return (this.polling ??= this.poll());
    }
    async poll() {
        await this.sinkReady;
        let [lastHeard, lateBytes] = [(0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__.steadyNow)(), 0];
        while (!this.isClosed && !this.socket?.destroyed) {
            const { since = Infinity, limitMs = 0, quietMs = 0 } = this.ending ?? {};
            const now = (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__.steadyNow)();
            const isLate = now - since >= limitMs;
            const length = this.readNow();
            if (length === 0)
                break;
            if (length === undefined) {
                if (isLate || now - Math.max(lastHeard, since) >= quietMs)
                    this.leave();
                else
                    await (now - lastHeard < 1 ? (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setImmediate)() : (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(Math.min((now - lastHeard) / 4, LONGEST_PAUSE_MS)));
            }
            else {
                this.deliver(length);
                await Promise.all([this.sinkReady, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setImmediate)()]);
                lastHeard = (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__.steadyNow)();
                if (isLate && (lateBytes += length) > LATE_BYTES)
                    this.leave();
            }
        }
        this.close();
    }
    readNow() {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(this.fd, this.buffer);
        }
        catch (error) {
            if (error.code === 'EAGAIN')
                return undefined;
            throw error;
        }
    }
    deliver(length) {
        const accepted = this.sink.write(this.buffer.subarray(0, length));
        if (accepted === true)
            return true;
        this.sinkReady = Promise.resolve(accepted).then((wantsMore) => {
            if (!wantsMore)
                this.close();
            else if (!this.ending)
                this.socket?.resume();
        });
        return false;
    }
    leave() {
        if (!this.isClosed)
            this.ending?.onLeft?.();
        this.close();
    }
    close() {
        if (this.socket)
            this.socket.destroy();
        else if (!this.isClosed)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(this.fd);
        this.isClosed = true;
    }
}


/***/ }),

/***/ "src/os/pipes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   makePipes: () => (/* binding */ makePipes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/os/programs.ts");
/* harmony import */ var _run_tool_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/os/run-tool.ts");



let made = 0;
async function makePipes(folder, asOne) {
    const stdout = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, `stdout-${made}`);
    const stderr = asOne ? stdout : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, `stderr-${made}`);
    made++;
    await (0,_run_tool_js__WEBPACK_IMPORTED_MODULE_2__.runTool)('mkfifo', ['-m', '600', ...new Set([stdout, stderr])], { env: { PATH: (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__.systemPath)() } });
    return { stdout, stderr };
}


/***/ }),

/***/ "src/os/process-group.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sessionOf: () => (/* binding */ sessionOf),
/* harmony export */   treeOf: () => (/* binding */ treeOf),
/* harmony export */   watchOwnGroup: () => (/* binding */ watchOwnGroup)
/* harmony export */ });
/* harmony import */ var _process_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/os/process-table.ts");
/* harmony import */ var _processes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/os/processes.ts");


function sessionOf(leader) {
    const members = () => (0,_process_table_js__WEBPACK_IMPORTED_MODULE_0__.listProcesses)().filter(({ group, session }) => group === leader || session === leader);
    return {
        signal: (signal) => {
            (0,_processes_js__WEBPACK_IMPORTED_MODULE_1__.sendSignal)(-leader, signal);
            for (const { pid, group } of members()) {
                if (group !== leader && (pid === group || signal === 'SIGKILL'))
                    (0,_processes_js__WEBPACK_IMPORTED_MODULE_1__.sendSignal)(pid, signal);
            }
        },
        anyRunning: () => members().length > 0,
    };
}
function treeOf(top) {
    let members = (0,_processes_js__WEBPACK_IMPORTED_MODULE_1__.withDescendants)(top);
    return {
        signal: (signal) => {
            members = members.filter(_processes_js__WEBPACK_IMPORTED_MODULE_1__.isRunning).flatMap(({ pid }) => (0,_processes_js__WEBPACK_IMPORTED_MODULE_1__.withDescendants)(pid));
            for (const pid of new Set(members.map((member) => member.pid)))
                (0,_processes_js__WEBPACK_IMPORTED_MODULE_1__.sendSignal)(pid, signal);
        },
        anyRunning: () => members.some(_processes_js__WEBPACK_IMPORTED_MODULE_1__.isRunning),
    };
}
function watchOwnGroup() {
    const all = (0,_process_table_js__WEBPACK_IMPORTED_MODULE_0__.listProcesses)();
    const own = all.find(({ pid }) => pid === process.pid)?.group;
    const earlier = new Set(all.filter(({ group }) => group === own).map(({ pid }) => pid));
    return () => (0,_process_table_js__WEBPACK_IMPORTED_MODULE_0__.listProcesses)().some(({ pid, parent, group }) => group === own && !earlier.has(pid) && !earlier.has(parent));
}


/***/ }),

/***/ "src/os/process-table.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bashOwnArguments: () => (/* binding */ bashOwnArguments),
/* harmony export */   findProcess: () => (/* binding */ findProcess),
/* harmony export */   listProcesses: () => (/* binding */ listProcesses),
/* harmony export */   requireSupportedPlatform: () => (/* binding */ requireSupportedPlatform),
/* harmony export */   startedWith: () => (/* binding */ startedWith)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:child_process\"");
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/base/failure.ts");




function requireSupportedPlatform() {
    if (process.platform !== 'win32')
        return;
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_3__.Failure('cred-setup does not run on Windows yet. Use a Linux or macOS runner, or WSL.');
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
    const stat = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_3__.orUndefined)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/stat`, 'utf8'));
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
    const table = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_3__.orUndefined)(() => (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('/bin/ps', args, { encoding: 'utf8', env: { LC_ALL: 'C' } })) ?? '';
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

/***/ "src/os/processes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isRunning: () => (/* binding */ isRunning),
/* harmony export */   killGroup: () => (/* binding */ killGroup),
/* harmony export */   markOf: () => (/* binding */ markOf),
/* harmony export */   sendSignal: () => (/* binding */ sendSignal),
/* harmony export */   waitUntil: () => (/* binding */ waitUntil),
/* harmony export */   withDescendants: () => (/* binding */ withDescendants)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:timers/promises\"");
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/base/deadline.ts");
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _process_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/os/process-table.ts");




function markOf(pid) {
    return { pid, started: (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__.findProcess)(pid)?.started ?? '' };
}
function isRunning({ pid, started }) {
    return (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__.findProcess)(pid)?.started === started;
}
function sendSignal(pid, signal) {
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.orUndefined)(() => process.kill(pid, signal)) ?? false;
}
function isGroupRunning(leader) {
    return sendSignal(-leader, 0) && (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__.listProcesses)().some(({ group }) => group === leader);
}
async function killGroup(leader) {
    if ((0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__.findProcess)(leader.pid) && !isRunning(leader))
        return;
    if (sendSignal(-leader.pid, 'SIGKILL'))
        await waitUntil(() => !isRunning(leader) && !isGroupRunning(leader.pid), 1000);
}
function withDescendants(pid, all = (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__.listProcesses)()) {
    const children = all.filter(({ parent }) => parent === pid);
    return [markOf(pid), ...children.flatMap((child) => withDescendants(child.pid, all))];
}
async function waitUntil(condition, limitMs = Infinity) {
    const deadline = (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__.steadyNow)() + limitMs;
    for (let pause = 1; !condition() && (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__.steadyNow)() < deadline; pause = Math.min(pause * 2, 50)) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause);
    }
}


/***/ }),

/***/ "src/os/programs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findProgram: () => (/* binding */ findProgram),
/* harmony export */   pathFolders: () => (/* binding */ pathFolders),
/* harmony export */   requireProgram: () => (/* binding */ requireProgram),
/* harmony export */   systemPath: () => (/* binding */ systemPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/base/failure.ts");



function pathFolders(env) {
    return (env.PATH || '/usr/local/bin:/usr/bin:/bin').split(':');
}
function findProgram(name, env) {
    const candidates = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(name) ? [name] : pathFolders(env).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    return candidates.find((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) && isExecutable(path));
}
function isExecutable(path) {
    const isFile = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__.orUndefined)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile()) ?? false;
    return isFile && !(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__.faultOf)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK));
}
function requireProgram(name, env) {
    const path = findProgram(name, env);
    if (path)
        return path;
    const what = name.startsWith('ssh') ? 'the OpenSSH client' : name === 'git' ? name : 'it';
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_2__.Failure(`${name} is not on PATH. Install ${what} before cred-setup runs.`);
}
function systemPath() {
    return `/usr/bin:/bin:${process.env.PATH ?? ''}`;
}


/***/ }),

/***/ "src/os/remove-folder.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   removeFolder: () => (/* binding */ removeFolder),
/* harmony export */   removeOrExplain: () => (/* binding */ removeOrExplain)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");


function removeFolder(path, onMount) {
    let fault = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.faultOf)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(path));
    if (fault === 'ENOTDIR')
        fault = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.faultOf)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)(path));
    else if (fault === 'ENOTEMPTY' || fault === 'EEXIST') {
        (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.faultOf)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(path, 0o700));
        fault = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.faultOf)(() => {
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

/***/ "src/os/restart.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   restart: () => (/* binding */ restart),
/* harmony export */   resume: () => (/* binding */ resume)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:child_process\"");
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:events\"");
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("external node-commonjs \"node:net\"");
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("external node-commonjs \"node:readline\"");
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/os/child.ts");
/* harmony import */ var _node_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/os/node-settings.ts");







const PIPE = 10;
async function restart() {
    const [, entry = '', ...args] = process.argv;
    const env = Object.fromEntries(Object.entries(process.env).map(([name, value]) => [
        _node_settings_js__WEBPACK_IMPORTED_MODULE_6__.NODE_SETTINGS.includes(name) ? _node_settings_js__WEBPACK_IMPORTED_MODULE_6__.ASIDE + name : name,
        value,
    ]));
    delete process.env.NODE_V8_COVERAGE;
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, [entry], {
        env: { ...(0,_node_settings_js__WEBPACK_IMPORTED_MODULE_6__.launchVariables)(), CRED_SETUP_RESTARTED: 'true' },
        stdio: [
            ...Array.from({ length: PIPE }, (_, fd) => (fd < 3 || (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(`/dev/fd/${fd}`) ? fd : 'ignore')),
            'pipe',
        ],
    });
    (0,_child_js__WEBPACK_IMPORTED_MODULE_5__.forwardSignals)(() => child);
    const pipe = child.stdio.at(PIPE).on('error', () => undefined);
    pipe.write(`${JSON.stringify({ env, args, parent: process.ppid })}\n`);
    process.exit((0,_child_js__WEBPACK_IMPORTED_MODULE_5__.endAs)(await (0,_child_js__WEBPACK_IMPORTED_MODULE_5__.endOf)(child)));
}
async function resume() {
    const pipe = new node_net__WEBPACK_IMPORTED_MODULE_3__.Socket({ fd: PIPE });
    pipe.on('close', () => process.kill(process.pid, 'SIGKILL'));
    const [line] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)((0,node_readline__WEBPACK_IMPORTED_MODULE_4__.createInterface)({ input: pipe }), 'line'));
    pipe.unref();
    const { env, args, parent } = JSON.parse(line);
    delete process.env.CRED_SETUP_RESTARTED;
    Object.assign(process.env, env);
    process.argv.push(...args);
    return parent;
}


/***/ }),

/***/ "src/os/run-tool.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ToolFailure: () => (/* binding */ ToolFailure),
/* harmony export */   runTool: () => (/* binding */ runTool)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:child_process\"");
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/os/child.ts");
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/os/programs.ts");





class ToolFailure extends _base_failure_js__WEBPACK_IMPORTED_MODULE_2__.Failure {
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
    const path = (0,_programs_js__WEBPACK_IMPORTED_MODULE_4__.requireProgram)(tool, env);
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(path, args, { env, cwd, signal, timeout: timeoutMs, killSignal: 'SIGKILL' });
    const stdout = [];
    const stderr = [];
    child.stdout.on('data', (chunk) => stdout.push(chunk));
    child.stderr.on('data', (chunk) => stderr.push(chunk));
    child.stdin.on('error', () => undefined).end(input);
    const closed = new Promise((resolve) => child.once('close', resolve));
    const stopReading = () => [child.stdout, child.stderr].forEach((stream) => stream.destroy());
    child.once('exit', () => setTimeout(() => setImmediate(stopReading), DRAIN_MS).unref());
    const { code } = await (0,_child_js__WEBPACK_IMPORTED_MODULE_3__.endOf)(child);
    await closed;
    if (child.killed)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_2__.Failure(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)} did not finish within ${timeoutMs / 1000} s.`);
    const result = { code, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() };
    if (code !== 0 && !okCodes?.includes(code))
        throw new ToolFailure((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(tool), result);
    return result;
}


/***/ }),

/***/ "src/os/sockets.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sendAndWait: () => (/* binding */ sendAndWait)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:events\"");
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:net\"");
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/base/deadline.ts");
/* harmony import */ var _formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/ssh-wire.ts");




const PATIENCE_MS = 500;
async function sendAndWait(path, messages, event) {
    const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.connect)(path).resume();
    socket.write((0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_2__.strings)(...messages));
    await (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__.atMost)(PATIENCE_MS, Promise.race([(0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, event), (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, 'close')]).catch(() => undefined));
    socket.destroy();
}


/***/ })

};
;