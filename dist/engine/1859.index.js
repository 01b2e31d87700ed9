export const id = 1859;
export const ids = [1859,9198];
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

/***/ 9538:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ attachStep),
/* harmony export */   l: () => (/* binding */ warnOfLostBroker)
/* harmony export */ });
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6277);
/* harmony import */ var _broker_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9198);
/* harmony import */ var _os_child_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2352);
/* harmony import */ var _os_streams_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1295);




const LAST_OUTPUT_MS = 5000;
async function warnOfLostBroker() {
    await (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(`\n::warning::${_broker_client_js__WEBPACK_IMPORTED_MODULE_0__.BROKER_LOST}\n`).catch(() => undefined);
}
async function attachStep(broker) {
    const pipes = await broker.call('beginStep', (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_2__/* .destinations */ .uC)());
    const lost = broker.closed.then(warnOfLostBroker);
    const copiers = (0,_os_child_js__WEBPACK_IMPORTED_MODULE_1__/* .streamsOf */ .$o)(pipes).map(async (stream) => {
        const fd = (0,_os_child_js__WEBPACK_IMPORTED_MODULE_1__/* .openReader */ .cE)(pipes[stream]);
        await lost;
        const { PipeReader } = await __webpack_require__.e(/* import() */ 7602).then(__webpack_require__.bind(__webpack_require__, 7602));
        const write = (bytes) => (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(bytes, process[stream]).then(() => true, () => false);
        return new PipeReader(fd, { write });
    });
    const lingering = { quietMs: LAST_OUTPUT_MS, limitMs: LAST_OUTPUT_MS };
    const finishCopying = () => Promise.allSettled(copiers.map(async (copier) => (await copier).finish(lingering)));
    return {
        pipes,
        watch: (script) => void broker.call('watchStep', script).catch(() => undefined),
        async end(hasFailed) {
            await broker.call('endStep', { hasFailed }).catch(() => (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .atMost */ .T)(LAST_OUTPUT_MS, finishCopying()));
        },
    };
}


/***/ }),

/***/ 1859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   wrapStep: () => (/* binding */ wrapStep)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _broker_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9198);
/* harmony import */ var _os_child_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2352);
/* harmony import */ var _os_group_witness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7915);
/* harmony import */ var _os_node_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7728);
/* harmony import */ var _attached_step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9538);






async function wrapStep([sockets = '', bash = '', argv0, ...args]) {
    const attaching = (0,_broker_client_js__WEBPACK_IMPORTED_MODULE_1__.connectToJob)(sockets).then(_attached_step_js__WEBPACK_IMPORTED_MODULE_5__/* .attachStep */ .U).catch(_attached_step_js__WEBPACK_IMPORTED_MODULE_5__/* .warnOfLostBroker */ .l);
    const witness = new _os_group_witness_js__WEBPACK_IMPORTED_MODULE_3__/* .GroupWitness */ .j();
    const step = await attaching;
    (0,_os_child_js__WEBPACK_IMPORTED_MODULE_2__/* .forwardSignals */ .HG)(() => script, witness);
    const options = { argv0, env: (0,_os_node_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .callerEnv */ .Zk)() };
    const script = step
        ? (0,_os_child_js__WEBPACK_IMPORTED_MODULE_2__/* .spawnInto */ .SF)(step.pipes, [bash, ...args], 'inherit', options)
        : (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(bash, args, { ...options, stdio: 'inherit' });
    if (script.pid !== undefined)
        step?.watch({ pid: script.pid, leadsGroup: false });
    const end = await (0,_os_child_js__WEBPACK_IMPORTED_MODULE_2__/* .endOf */ .pJ)(script);
    await step?.end(end.code !== 0);
    return (0,_os_child_js__WEBPACK_IMPORTED_MODULE_2__/* .endAs */ .MA)(end);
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

/***/ 7915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ GroupWitness)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6277);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(741);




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
        env: { PATH: (0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .systemPath */ .BX)() },
        stdio: ['pipe', 'ignore', 'ignore'],
    });
    const ended = new Promise((resolve) => {
        cat.on('exit', (_, signal) => resolve([signal, (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .steadyNow */ .r)()]));
        cat.on('error', () => resolve([null, 0]));
    });
    cat.unref();
    if (cat.stdin instanceof node_net__WEBPACK_IMPORTED_MODULE_1__.Socket)
        cat.stdin.unref();
    return async () => {
        const asked = (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .steadyNow */ .r)();
        cat.stdin.destroy();
        const [signal, at] = await ended;
        return asked - at < RECENT_MS ? signal : null;
    };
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


/***/ })

};
