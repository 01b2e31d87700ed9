export const id = 4761;
export const ids = [4761];
export const modules = {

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


/***/ }),

/***/ 2361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ removeOrExplain),
/* harmony export */   v: () => (/* binding */ removeFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);


function removeFolder(path, onMount) {
    let fault = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .Kl)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(path));
    if (fault === 'ENOTDIR')
        fault = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .Kl)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)(path));
    else if (fault === 'ENOTEMPTY' || fault === 'EEXIST') {
        (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .Kl)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(path, 0o700));
        fault = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .Kl)(() => {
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

/***/ 7144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ sendAndWait)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6277);
/* harmony import */ var _formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5830);




const PATIENCE_MS = 500;
async function sendAndWait(path, messages, event) {
    const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.connect)(path).resume();
    socket.write((0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .strings */ .P$)(...messages));
    await (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .atMost */ .T)(PATIENCE_MS, Promise.race([(0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, event), (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, 'close')]).catch(() => undefined));
    socket.destroy();
}


/***/ }),

/***/ 2194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bG: () => (/* binding */ deployAgent),
/* harmony export */   kB: () => (/* binding */ ownAgent),
/* harmony export */   yb: () => (/* binding */ sshAgent)
/* harmony export */ });
/* unused harmony export Agent */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5830);
/* harmony import */ var _os_child_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2352);
/* harmony import */ var _os_processes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1703);
/* harmony import */ var _os_programs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(741);
/* harmony import */ var _os_run_tool_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3946);
/* harmony import */ var _os_sockets_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7144);
/* harmony import */ var _private_keys_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1653);













const SUPERVISED = 'exec 3<&0; { read -r _ <&3; kill 0; } >/dev/null 2>&1 & exec "$0" -D -a "$1" </dev/null';
const ASK_ONCE = `#!/bin/sh
case $1 in Bad*) echo '${_private_keys_js__WEBPACK_IMPORTED_MODULE_11__/* .WRONG_PASSPHRASE */ .vY}.' >&2; exit 1 ;; esac
printf '%s\\n' "$CRED_SETUP_PASSPHRASE"
`;
const AGENT_VARIABLES = /^(PATH|RUNNER_TRACKING_ID|LD_LIBRARY_PATH|OPENSSL_\w+)$/;
const REMOVE_IDENTITY = 18;
const sshAgent = (context) => new Agent('agent', context);
const deployAgent = (context) => new Agent('deploy-agent', context);
const ownAgent = (use) => new Agent(`agent-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomBytes)(4).toString('hex')}`, use);
class Agent {
    name;
    environment;
    socket;
    #env;
    #holders = new Map();
    #started;
    #askpass;
    constructor(name, environment) {
        this.name = name;
        this.environment = environment;
        (0,_os_programs_js__WEBPACK_IMPORTED_MODULE_8__/* .requireProgram */ .qi)('ssh', environment.env);
        this.socket = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(environment.site.sockets, name);
        this.#env = Object.fromEntries(Object.entries(environment.env).filter(([key]) => AGENT_VARIABLES.test(key)));
    }
    hold(key, use) {
        let loading;
        return {
            socket: this.socket,
            publicKey: (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_12__/* .keyLine */ .YC)(key.publicBlob),
            load: () => (loading ??= this.#add(key, use)),
        };
    }
    async #add({ text: privateKey, passphrase, publicBlob }, use) {
        const id = (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_12__/* .keyLine */ .YC)(publicBlob);
        this.#holders.set(id, (this.#holders.get(id) ?? 0) + 1);
        use.onClose(async () => {
            this.#holders.set(id, (this.#holders.get(id) ?? 1) - 1);
            if (this.#holders.get(id) === 0)
                await (0,_os_sockets_js__WEBPACK_IMPORTED_MODULE_10__/* .sendAndWait */ .D)(this.socket, [Buffer.concat([Buffer.of(REMOVE_IDENTITY), (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_12__/* .strings */ .P$)(publicBlob)])], 'data');
        });
        await (this.#started ??= this.#start());
        const asking = passphrase && {
            SSH_ASKPASS: (this.#askpass ??= this.#writeAskpass()),
            SSH_ASKPASS_REQUIRE: 'force',
            DISPLAY: 'none',
            CRED_SETUP_PASSPHRASE: passphrase.reveal(),
        };
        await use.runTool('ssh-add', ['-q', '-'], {
            env: { ...this.#env, SSH_AUTH_SOCK: this.socket, ...asking },
            input: privateKey.revealBytes(),
        });
    }
    async #start() {
        const program = (0,_os_programs_js__WEBPACK_IMPORTED_MODULE_8__/* .requireProgram */ .qi)('ssh-agent', this.#env);
        const agent = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', SUPERVISED, program, this.socket], {
            env: this.#env,
            cwd: '/',
            detached: true,
        });
        const ended = (0,_os_child_js__WEBPACK_IMPORTED_MODULE_6__/* .endOf */ .pJ)(agent);
        const words = (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__.text)(agent.stderr).catch(() => '');
        this.environment.onClose(async () => {
            if (agent.pid && agent.exitCode === null && !agent.signalCode)
                (0,_os_processes_js__WEBPACK_IMPORTED_MODULE_7__/* .sendSignal */ .vG)(-agent.pid, 'SIGKILL');
            await ended;
        });
        const early = await Promise.race([(0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(agent.stdout, 'data').then(() => undefined), ended]);
        if (early)
            throw new _os_run_tool_js__WEBPACK_IMPORTED_MODULE_9__/* .ToolFailure */ .X('ssh-agent', { code: early.code, stderr: await words });
    }
    #writeAskpass() {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(this.environment.site.root, `${this.name}-askpass`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.writeFileSync)(path, ASK_ONCE, { flag: 'wx', mode: 0o700 });
        return path;
    }
}


/***/ }),

/***/ 4761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ssh: () => (/* binding */ ssh)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/contracts/grant.ts
var grant = __webpack_require__(8977);
// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__(3069);
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__(812);
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__(4201);
// EXTERNAL MODULE: ./src/os/programs.ts
var programs = __webpack_require__(741);
// EXTERNAL MODULE: ./src/sources/vault/api.ts
var api = __webpack_require__(5533);
// EXTERNAL MODULE: ./src/sources/vault/index.ts + 7 modules
var vault = __webpack_require__(2238);
;// CONCATENATED MODULE: ./src/sources/vault/sign.ts





const endpoint = reference_field/* referenceOrItem */.mM.map((given, at) => {
    const from = given;
    if ((0,reference_field/* isWholeItem */.Vt)(given) && given.scheme === 'vault:' && /\/sign\/[^/]+$/.test(from.path))
        return from;
    throw at.fault('must be vault:MOUNT/sign/ROLE, such as vault:ssh/sign/ci.');
});
const ttl = scalars/* duration */.p0.map((ms, at) => {
    if (ms < 1000)
        throw at.fault('must be at least 1s.');
    return ms;
});
const sshSigner = (0,collections/* shortOrLong */.AQ)(endpoint.map((from) => ({ from })), (0,collections/* mapping */.pq)({
    from: endpoint.about('The signing path, as `vault:MOUNT/sign/ROLE`.'),
    principals: (0,collections/* list */.p_)(scalars/* text */.Qq).about("The users to log in as. By default, the role's default_user.").optional(),
    ttl: ttl.about("How long the certificate is valid. By default, the role's ttl.").optional(),
}));
async function signSshKey(signer, publicKey, context) {
    const { path, query } = signer.from;
    const { login } = await context.held(vault.vault);
    const body = {
        ...Object.fromEntries(new URLSearchParams(query)),
        public_key: publicKey,
        cert_type: 'user',
        ...(signer.principals && { valid_principals: signer.principals.join(',').replace(/ *, */g, ',') }),
        ...(signer.ttl && { ttl: `${Math.round(signer.ttl / 1000)}s` }),
    };
    const response = await login.api.call('POST', path, { body, creates: true });
    if (response.ok)
        return response.text('data', 'signed_key').trim();
    const advice = response.status === 403
        ? 'The token\'s policy must allow "update" on that path.'
        : 'Check "principals" and "ttl" against what the role allows.';
    throw (0,api/* refusal */.x5)(response, `to sign the key at ${path}`, advice);
}

// EXTERNAL MODULE: ./src/sources/ssh/agent.ts
var agent = __webpack_require__(2194);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/os/remove-folder.ts
var remove_folder = __webpack_require__(2361);
;// CONCATENATED MODULE: ./src/sources/ssh/extra-config.ts




const extraConfig = scalars/* paragraph */.FY.map((value, at) => {
    if (value.includes('PRIVATE KEY'))
        throw at.fault('holds a private key. Give it as "key".');
    return value.replaceAll('\u00a0', ' ');
});
async function checkConfig(config, context) {
    const cwd = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(context.site.root, 'ssh-config-'));
    try {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(cwd, 'config'), `${config}\n`, { mode: 0o600 });
        const args = ['-G', '-T', '-F', 'config', '-o', 'CanonicalizeHostname=no', 'cred-setup.invalid'];
        await context.runTool('ssh', args, { cwd });
    }
    finally {
        (0,remove_folder/* removeFolder */.v)(cwd);
    }
}

// EXTERNAL MODULE: ./src/os/run-tool.ts
var run_tool = __webpack_require__(3946);
// EXTERNAL MODULE: ./src/sources/ssh/private-keys.ts
var private_keys = __webpack_require__(1653);
;// CONCATENATED MODULE: ./src/sources/ssh/generate.ts







const keyType = (0,scalars/* choice */.Yq)('ed25519', 'ecdsa', 'rsa');
async function generateKeys(type, label, context) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(context.site.root, 'keygen-'));
    const file = (0,external_node_path_.join)(folder, 'key');
    try {
        await context.runTool('ssh-keygen', ['-q', '-t', type, '-N', '', '-C', 'cred-setup', '-f', file]);
        const text = context.secret(label, (0,external_node_fs_.readFileSync)(file));
        return (0,private_keys/* tidyKeys */.r5)(text.reveal(), 'The generated key').map(({ publicBlob }) => ({ text, publicBlob }));
    }
    catch (error) {
        if (!(error instanceof run_tool/* ToolFailure */.X))
            throw error;
        const other = type === 'ecdsa' ? 'rsa' : 'ecdsa';
        throw new failure/* Failure */.HR(`${error.message}\n  If this machine forbids ${type} keys, as FIPS mode may, use "generate: ${other}".`);
    }
    finally {
        (0,remove_folder/* removeFolder */.v)(folder);
    }
}

;// CONCATENATED MODULE: ./src/sources/ssh/index.ts












const MOST_KEYS_TRIED = 6;
const hostPatterns = (0,collections/* list */.p_)(scalars/* text */.Qq).map((items, at) => {
    const patterns = items.flatMap((item) => item.toLowerCase().split(/[\s,]+/)).filter(Boolean);
    if (patterns.every((pattern) => pattern.startsWith('!')))
        throw at.fault('names no host. For all, leave it out.');
    if (patterns.every((pattern) => /^!?([\w*?][\w.*?-]*|[\da-f*.]*:[\da-f*]*:[\da-f*:.]*)$/.test(pattern)))
        return patterns;
    throw at.fault('must be host names or patterns such as *.example.com. "user" and "port" are keys of their own.');
});
const port = (0,scalars/* matching */.wC)(/^[1-9]\d{0,4}$/, 'a port number').map((value, at) => {
    if (Number(value) > 65_535)
        throw at.fault('must be a port number.');
    return value;
});
const jump = (0,collections/* list */.p_)((0,scalars/* matching */.wC)(/^\w[\w.+@:,[\] -]*$|^\[[\da-f:]+\](:\d+)?$/i, 'a jump host, as [user@]host[:port]')).map((hops) => hops.join(',').replace(/[ ,]+/g, ','));
const UNLESS_GIVEN = 'Used when the command gives none.';
const entry = (0,collections/* mapping */.pq)({
    key: reference_field/* reference */.ir.about('Up to 100 private keys.').optional(),
    passphrase: reference_field/* referenceOrAbsent */.uz.about('Opens `key`.').optional(),
    generate: keyType.about('Makes an `ed25519`, `ecdsa` or `rsa` key for this run.').optional(),
    sign: sshSigner.about('Has Vault certify the key.').optional(),
    variable: (0,scalars/* matching */.wC)(/^[a-z_]\w*_PUBLIC_KEY$/i, 'a name that ends in _PUBLIC_KEY')
        .about("Gets a generated key's public half. By default, `SSH_PUBLIC_KEY`.")
        .optional(),
    hosts: hostPatterns.about('The names or patterns that the entry serves, by default all.').optional(),
    user: (0,scalars/* matching */.wC)(/^\w[\w.+@-]*$/, 'a user name')
        .about(UNLESS_GIVEN)
        .optional(),
    port: port.about(UNLESS_GIVEN).optional(),
    jump: jump.about('Jump hosts, as `[user@]host[:port]`.').optional(),
    config: extraConfig.about('Further lines of ssh_config.').optional(),
}).map((given, at) => {
    const { key, generate, hosts } = given;
    if (key && generate)
        throw at.fault('has both "key" and "generate". Make them two entries.');
    if (!(key ?? generate ?? given.config ?? given.user ?? given.port ?? given.jump))
        throw at.fault('needs "key", "generate" or "config".');
    if (given.passphrase && !key)
        throw at.fault('"passphrase" goes with "key".');
    if (given.variable && !generate)
        throw at.fault('"variable" goes with "generate".');
    if (given.sign && !key && !generate)
        throw at.fault('"sign" goes with "key" or "generate".');
    if (given.jump && !hosts)
        throw at.fault('"jump" needs "hosts": those that lie behind it.');
    return { ...given, variable: generate && (given.variable ?? 'SSH_PUBLIC_KEY') };
});
const ssh = {
    field: (0,collections/* list */.p_)(entry).about('Private keys, and how to reach hosts.'),
    outline: (declared) => declared.map(outline),
    async acquire(declared, context) {
        if (declared.length > 0)
            (0,programs/* requireProgram */.qi)('ssh', context.env);
        const entries = await (0,failure/* settleAll */.j3)(declared.map((one) => (0,failure/* labelled */.wW)(one.label, ssh_open(one, context))));
        await load(entries, context);
        return entries;
    },
    grant(held, site) {
        const entries = held.flat();
        const socket = entries.flatMap(({ keys }) => keys)[0]?.socket;
        return (0,grant/* mergeGrants */.G)([
            { sshEntries: entries, variables: socket ? { SSH_AUTH_SOCK: socket } : {} },
            ...entries.map((one) => publicHalf(one, site)),
        ]);
    },
};
function outline({ key, generate, sign, variable, hosts }) {
    const what = key ? `key ${key.text}` : generate ? `a new ${generate} key` : 'settings';
    return {
        kind: 'ssh',
        name: variable ?? hosts?.join(', ') ?? 'any host',
        detail: [what, sign && `signed by ${sign.from.text}`, variable && hosts && `for ${hosts.join(', ')}`]
            .filter(Boolean)
            .join(', '),
        variables: [
            ...(key || generate ? ['SSH_AUTH_SOCK'] : []),
            ...(variable ? [variable, `${variable}_FILE`] : []),
        ],
        claim: variable ? undefined : false,
    };
}
async function ssh_open(declared, context) {
    const { key, passphrase, generate, sign, config, label } = declared;
    const [privateKeys = []] = await (0,failure/* settleAll */.j3)([
        key ? (0,private_keys/* readPrivateKeys */.Ck)(key, passphrase, context) : generate && generateKeys(generate, label, context),
        config && checkConfig(config, context),
    ]);
    const keys = await (0,failure/* settleAll */.j3)(privateKeys.map(async (one) => {
        const held = context.oncePerEnvironment(agent/* sshAgent */.yb).hold(one, context);
        return { ...held, certificate: sign && (await signSshKey(sign, held.publicKey, context)) };
    }));
    return { ...declared, keys };
}
async function load(entries, context) {
    const general = entries.filter(({ hosts }) => !hosts);
    for (const { keys, label } of [...entries.filter(({ hosts }) => hosts), ...general]) {
        for (const key of keys)
            await (0,failure/* labelled */.wW)(label, key.load());
    }
    const count = general.flatMap(({ keys }) => keys).length;
    if (count > MOST_KEYS_TRIED) {
        const remedy = 'Give each its "hosts", or declare deploy keys under "git".';
        context.report('warning', `ssh: ${count} keys are for any host, but most servers try only ${MOST_KEYS_TRIED}. ${remedy}`);
    }
}
function publicHalf({ variable, keys: [key] }, { home }) {
    if (!variable || !key)
        return {};
    const file = (0,external_node_path_.join)(home, '.ssh', `${variable}.pub`);
    return {
        variables: { [variable]: key.publicKey, [`${variable}_FILE`]: file },
        files: { [file]: { content: `${key.publicKey}\n` } },
    };
}


/***/ }),

/***/ 1653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ck: () => (/* binding */ readPrivateKeys),
/* harmony export */   r5: () => (/* binding */ tidyKeys),
/* harmony export */   vY: () => (/* binding */ WRONG_PASSPHRASE)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);
/* harmony import */ var _formats_openssh_key_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4164);
/* harmony import */ var _formats_pem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(650);
/* harmony import */ var _formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5830);
/* harmony import */ var _references_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6000);
/* harmony import */ var _shared_tokens_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8306);







const MOST_KEYS = 100;
const DAMAGED = 'holds a key that is cut off or damaged. Save the whole file again, from BEGIN to END.';
const DSA = 'is a DSA key, which OpenSSH has dropped. Make an Ed25519 key.';
const CURVES = ['prime256v1', 'secp384r1', 'secp521r1'];
const WRONG_PASSPHRASE = 'the passphrase is wrong';
async function readPrivateKeys(source, passphraseSource, context) {
    const [pasted, passphrase] = await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .settleAll */ .j3)([
        (0,_shared_tokens_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveText */ .WY)(source, context),
        passphraseSource && (0,_references_read_js__WEBPACK_IMPORTED_MODULE_4__/* .ifPresent */ .xo)(passphraseSource, context, (0,_shared_tokens_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveText */ .WY)(passphraseSource, context)),
    ]);
    const phrase = passphrase?.reveal().replace(/[\r\n][^]*/, '');
    if (phrase?.includes('\0'))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${passphraseSource?.text} holds a NUL, as UTF-16 does. Save it as UTF-8.`);
    return tidyKeys(pasted.reveal(), source.text, phrase).map(({ text, encrypted, publicBlob }) => ({
        text: text === pasted.reveal() ? pasted : context.secret(source.label, text),
        passphrase: encrypted ? passphrase : undefined,
        publicBlob,
    }));
}
function tidyKeys(pasted, name, passphrase) {
    const text = (0,_formats_pem_js__WEBPACK_IMPORTED_MODULE_3__/* .unwrapPem */ .eQ)(pasted);
    const blocks = (0,_formats_pem_js__WEBPACK_IMPORTED_MODULE_3__/* .readPem */ .Je)(text).filter(({ label }) => label.endsWith('PRIVATE KEY'));
    if (blocks.length === 0)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} ${whyNoKey(text)}`);
    if (blocks.length > MOST_KEYS)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} holds more than the limit of ${MOST_KEYS} keys.`);
    if (text.match(/-----\s*END\s+(\w+\s+)?PRIVATE/g)?.length !== blocks.length)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} ${DAMAGED}`);
    return blocks.map((block) => tidyKey(block, name, passphrase));
}
function whyNoKey(text) {
    if (text.includes('PuTTY-User-Key-File'))
        return 'is a PuTTY key. Convert it with: puttygen KEY.ppk -O private-openssh -o KEY';
    if (text.includes('BEGIN SSH2 ENCRYPTED PRIVATE KEY'))
        return 'is an ssh.com key. Convert it with: puttygen KEY -O private-openssh -o NEW_KEY';
    if (text.includes('BEGIN PGP'))
        return 'is a PGP key, not an ssh key.';
    if (text.includes('\0'))
        return 'is not UTF-8 text. Save it as UTF-8, with its BEGIN and END lines.';
    if (/(ssh|ecdsa)-\S{1,60}\s+AAAA|BEGIN (\w+ )?PUBLIC KEY/.test(text))
        return 'is a public key. Give the private one: the file without ".pub".';
    if (text.includes('PRIVATE KEY'))
        return DAMAGED;
    if (/^[~./][\w./-]{1,200}$/.test(text.trim()))
        return 'looks like a path. Give the key itself, or file:PATH.';
    return 'is not an ssh private key. Save the whole file, with its BEGIN and END lines.';
}
function tidyKey(block, name, passphrase) {
    if (block.label.startsWith('DSA'))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} ${DSA}`);
    const bytes = Buffer.from(block.body, 'base64');
    const header = (0,_formats_openssh_key_js__WEBPACK_IMPORTED_MODULE_2__/* .readOpenSshHeader */ ._o)(bytes);
    const isWhole = header
        ? (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .readStrings */ .Nc)(header.publicBlob) && (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .leadingStrings */ .Fq)(bytes.subarray(header.end), 1).length === 1
        : !block.label.startsWith('OPENSSH');
    if (!isWhole || !/^[a-z\d+/]+={0,2}$/i.test(block.body))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} ${DAMAGED}`);
    const encrypted = header?.encrypted ?? (0,_formats_pem_js__WEBPACK_IMPORTED_MODULE_3__/* .isEncrypted */ .ph)(block);
    if (encrypted && passphrase === undefined)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} is encrypted. Give "passphrase" beside it, in "credentials".`);
    const text = (0,_formats_pem_js__WEBPACK_IMPORTED_MODULE_3__/* .writePem */ .I6)(block);
    const publicBlob = header?.publicBlob ?? publicHalf(openPem(text, name, encrypted ? passphrase : undefined), name);
    return { text, encrypted, publicBlob };
}
function openPem(key, name, passphrase) {
    try {
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)({ key, passphrase });
    }
    catch (error) {
        if (passphrase === undefined)
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} ${DAMAGED}`);
        if ((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ERR_OSSL_EVP_UNSUPPORTED')
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} is encrypted with an obsolete cipher. Encrypt it anew with: ssh-keygen -p -f KEY`);
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} does not open: ${WRONG_PASSPHRASE}, or the key is damaged.`);
    }
}
function publicHalf(key, name) {
    const type = key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType ?? 'unknown';
    if (type === 'dsa')
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} ${DSA}`);
    if (!['rsa', 'ed25519', ...CURVES].includes(type))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} is a key of type ${type}, which ssh cannot use. Make an Ed25519 key.`);
    return (0,_formats_openssh_key_js__WEBPACK_IMPORTED_MODULE_2__/* .publicBlobOf */ .og)((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)(key).export({ format: 'jwk' }));
}


/***/ })

};
