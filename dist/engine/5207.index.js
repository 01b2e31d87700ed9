export const id = 5207;
export const ids = [5207,9198];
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

/***/ 7588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ask: () => (/* binding */ ask),
/* harmony export */   token: () => (/* binding */ token)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);
/* harmony import */ var _broker_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9198);
/* harmony import */ var _declaration_token_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9929);
/* harmony import */ var _os_streams_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1295);





async function ask([name = '', given]) {
    const [broker, input] = await Promise.all([(0,_broker_client_js__WEBPACK_IMPORTED_MODULE_2__.currentBroker)(), given ?? (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(process.stdin)]);
    await (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)(`${await broker.call('ask', { name, input: input.replace(/\n$/, '') })}\n`);
    return 0;
}
function token([written = '', argument = '', ...rest]) {
    const [, kind = '', identity] = /^([^@]*)(?:@(.+))?$/.exec(written) ?? [];
    const name = (0,_declaration_token_name_js__WEBPACK_IMPORTED_MODULE_3__/* .tokenName */ .vb)(kind, argument, identity);
    if (!name || rest.length > 0)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`Follow "cred-setup token" with one of: ${(0,_declaration_token_name_js__WEBPACK_IMPORTED_MODULE_3__/* .tokenForms */ .py)(' ')}. KIND@NAME picks a gcp or azure entry.`);
    return ask(['token', JSON.stringify(name)]);
}


/***/ }),

/***/ 9929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   py: () => (/* binding */ tokenForms),
/* harmony export */   vb: () => (/* binding */ tokenName)
/* harmony export */ });
/* unused harmony export TOKEN_KINDS */
const TOKEN_KINDS = {
    git: 'URL',
    registry: 'HOST',
    gcp: '',
    'gcp-id': 'AUDIENCE',
    azure: 'SCOPE',
    oidc: 'AUDIENCE',
};
function tokenName(kind, argument, identity) {
    const of = kind.toLowerCase();
    if (!Object.hasOwn(TOKEN_KINDS, of) || !TOKEN_KINDS[of] !== !argument.trim())
        return undefined;
    if (identity !== undefined && !['gcp', 'gcp-id', 'azure'].includes(of))
        return undefined;
    return { of, argument: argument.trim(), identity };
}
function tokenForms(separator) {
    return Object.entries(TOKEN_KINDS)
        .map((words) => words.filter(Boolean).join(separator))
        .join(', ');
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


/***/ })

};
