export const id = 7743;
export const ids = [7743,9198];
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

/***/ 9198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BROKER_LOST: () => (/* binding */ BROKER_LOST),
/* harmony export */   LOG_WRITER: () => (/* binding */ LOG_WRITER),
/* harmony export */   connectToJob: () => (/* binding */ connectToJob),
/* harmony export */   currentBroker: () => (/* binding */ currentBroker),
/* harmony export */   currentSockets: () => (/* binding */ currentSockets),
/* harmony export */   releaseUse: () => (/* binding */ releaseUse)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6277);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);
/* harmony import */ var _os_processes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1703);
/* harmony import */ var _os_streams_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1295);
/* harmony import */ var _channel_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9802);






function currentBroker(handlers) {
    return (0,_channel_js__WEBPACK_IMPORTED_MODULE_4__/* .connectToBroker */ .Pd)(currentSockets(), handlers);
}
function currentSockets() {
    if (process.env.CRED_SETUP_SOCKETS)
        return process.env.CRED_SETUP_SOCKETS;
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('This works only inside an environment: in a wrapped command, or in a step after job mode.');
}
async function releaseUse({ sockets, ...use }, patienceMs) {
    const broker = await connectToJob(sockets).catch(() => undefined);
    const released = broker?.call('release', use).then(() => true, () => false);
    const isReleased = released && (await (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_5__/* .atMost */ .T)(patienceMs, released));
    broker?.close();
    return isReleased ? undefined : BROKER_LOST;
}
const BROKER_LOST = "cred-setup's broker has been killed. From here on only the runner masks the log, no credential is served or " +
    'renewed, and the tokens that were issued are not revoked: they stay valid until they expire.';
const LOG_WRITER = { write: ({ stream, bytes }) => (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_3__/* .print */ .yy)(bytes, process[stream]) };
async function connectToJob(sockets) {
    await (0,_os_processes_js__WEBPACK_IMPORTED_MODULE_2__/* .waitUntil */ .a0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,_channel_js__WEBPACK_IMPORTED_MODULE_4__/* .brokerSocket */ .XD)(sockets)), 1000);
    return (0,_channel_js__WEBPACK_IMPORTED_MODULE_4__/* .connectToBroker */ .Pd)(sockets, LOG_WRITER);
}


/***/ }),

/***/ 7743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   op: () => (/* binding */ op)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2571);
/* harmony import */ var _broker_client_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9198);
/* harmony import */ var _os_child_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2352);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6229);
/* harmony import */ var _os_node_settings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7728);
/* harmony import */ var _os_streams_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1295);
/* harmony import */ var _sources_onepassword_arguments_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4644);












const IN_TEMPLATE = /\{\{\s*(op:\/\/[^}\n]*?)\s*\}\}|(op:\/\/(?:[\w./?=-]|\$\w|\$\{[^}\n]*\})+)/g;
async function op([, ...given]) {
    try {
        const args = process.env.OP_FORMAT ? [`--format=${process.env.OP_FORMAT}`, ...given] : given;
        const call = (0,_sources_onepassword_arguments_js__WEBPACK_IMPORTED_MODULE_11__/* .parseOpCall */ .j8)(args);
        if (call.command === '' && !call.flags.version) {
            await (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_10__/* .print */ .yy)(`This op is cred-setup's, and only reads. ${_sources_onepassword_arguments_js__WEBPACK_IMPORTED_MODULE_11__/* .SERVED */ .ym}\n`);
            return 0;
        }
        const broker = await (0,_broker_client_js__WEBPACK_IMPORTED_MODULE_6__.currentBroker)();
        const read = (uris) => broker.call('op-read', { args, uris: uris.map(expand) });
        if (call.command === 'run')
            return await run(call, read);
        const toFile = call.command === 'read' && outFile(call) ? ['--no-newline'] : [];
        const answer = call.command === 'inject' ? inject(call, read) : broker.call('op', [...toFile, ...args]);
        await deliver(await answer, call);
        return 0;
    }
    catch (error) {
        await (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_10__/* .print */ .yy)(`[ERROR] cred-setup: ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}\n`, process.stderr);
        return 1;
    }
}
function expand(uri) {
    return uri.replace(/\$(?:(\w+)|\{(\w+)(?::-([^}]*))?\})/g, (_, bare, braced, fallback) => {
        const value = process.env[bare ?? braced ?? ''] || fallback;
        if (!value)
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR(`${uri} needs $${bare ?? braced}, which is not set.`);
        return value;
    });
}
async function inject({ flags }, read) {
    const path = flags['in-file']?.at(-1);
    const template = (path ? (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(path) : await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.buffer)(process.stdin)).toString('latin1');
    const uris = [...template.matchAll(IN_TEMPLATE)].map(([, braced, bare]) => braced ?? bare ?? '');
    const values = (await read(uris.map((uri) => Buffer.from(uri, 'latin1').toString()))).values();
    return Buffer.from(template.replace(IN_TEMPLATE, () => values.next().value.toString('latin1')), 'latin1');
}
async function run({ flags, operands: [program = '', ...args] }, read) {
    for (const path of flags['env-file'] ?? [])
        Object.assign(process.env, (0,node_util__WEBPACK_IMPORTED_MODULE_4__.parseEnv)((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(path, 'utf8')));
    const wanted = Object.entries(process.env).filter(([, value]) => value?.startsWith('op://'));
    const values = await read(wanted.map(([, uri = '']) => uri));
    const resolved = wanted.map(([name], index) => {
        const value = values[index];
        if (value.includes(0) || !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(value))
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR(`${name} would be binary. Use "op read --out-file".`);
        return [name, value.toString()];
    });
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_1__.spawn)(program, args, {
        stdio: 'inherit',
        env: { ...(0,_os_node_settings_js__WEBPACK_IMPORTED_MODULE_9__/* .callerEnv */ .Zk)(), ...Object.fromEntries(resolved) },
    });
    process.on('SIGINT', () => undefined).on('SIGTERM', () => child.kill());
    return (await (0,_os_child_js__WEBPACK_IMPORTED_MODULE_7__/* .endOf */ .pJ)(child)).code;
}
function outFile({ flags }) {
    return (flags['out-file'] ?? flags.output)?.at(-1);
}
async function deliver(answer, call) {
    const path = outFile(call);
    if (!path)
        return (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_10__/* .print */ .yy)(answer);
    const mode = call.flags['file-mode']?.at(-1) ?? '600';
    if (!/^0?[0-7]{3}$/.test(mode))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR('--file-mode must be octal, such as 0600.');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(path) && !call.flags.force)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR(`${path} exists. Add --force to replace it.`);
    (0,_os_files_js__WEBPACK_IMPORTED_MODULE_8__/* .writeUserFile */ .fL)(path, answer, parseInt(mode, 8));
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

/***/ 4644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fh: () => (/* binding */ isJson),
/* harmony export */   PL: () => (/* binding */ argsOf),
/* harmony export */   j8: () => (/* binding */ parseOpCall),
/* harmony export */   ym: () => (/* binding */ SERVED)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);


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
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`"op ${command}" is served here without --${name}.`);
        const takesValue = options[name]?.type === 'string';
        if (takesValue && value === undefined)
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`--${name} needs a value.`);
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
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`Inside this environment, op only reads. ${SERVED}`);
    const command = name;
    const operands = words.slice(length);
    const wanted = COMMANDS[command].operands;
    if (wanted === Infinity ? operands.length > 0 : operands.length === wanted)
        return [command, operands];
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`"op ${command}" takes ${['no argument', 'one argument'][wanted] ?? 'a command after "--"'}.`);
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


/***/ })

};
