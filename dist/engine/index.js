/******/ (() => { // webpackBootstrap
/******/ 	var __webpack_modules__ = ({

/***/ "src/base/failure.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Failure: () => (/* binding */ Failure),
/* harmony export */   Failures: () => (/* binding */ Failures),
/* harmony export */   Faults: () => (/* binding */ Faults),
/* harmony export */   codeOf: () => (/* binding */ codeOf),
/* harmony export */   faultOf: () => (/* binding */ faultOf),
/* harmony export */   labelled: () => (/* binding */ labelled),
/* harmony export */   mapAll: () => (/* binding */ mapAll),
/* harmony export */   messageOf: () => (/* binding */ messageOf),
/* harmony export */   orUndefined: () => (/* binding */ orUndefined),
/* harmony export */   rootCause: () => (/* binding */ rootCause),
/* harmony export */   settleAll: () => (/* binding */ settleAll)
/* harmony export */ });
class Failure extends Error {
}
function messageOf(error) {
    return error?.message ?? String(error);
}
function codeOf(error) {
    return error?.code;
}
function orUndefined(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}
function faultOf(work) {
    try {
        work();
        return undefined;
    }
    catch (error) {
        return codeOf(error) ?? messageOf(error);
    }
}
async function labelled(label, work) {
    try {
        return await work;
    }
    catch (error) {
        const withLabel = (cause) => new Failure(`${label}: ${messageOf(cause)}`, { cause });
        throw error instanceof Failures ? new Failures(error.errors.map(withLabel)) : withLabel(error);
    }
}
async function settleAll(work) {
    const byCause = new Map();
    for (const result of await Promise.allSettled(work)) {
        if (result.status === 'fulfilled')
            continue;
        const reason = result.reason;
        for (const error of reason instanceof Failures ? reason.errors : [reason]) {
            if (!byCause.has(rootCause(error)))
                byCause.set(rootCause(error), error);
        }
    }
    if (byCause.size > 0)
        throw new Failures([...byCause.values()]);
    return Promise.all(work);
}
const MOST_FAULTS_SHOWN = 50;
class Failures extends Failure {
    errors;
    constructor(errors) {
        const lines = errors.slice(0, MOST_FAULTS_SHOWN).map(messageOf);
        if (errors.length > lines.length)
            lines.push(`... and ${errors.length - lines.length} more.`);
        super(lines.join('\n'), { cause: errors[0] });
        this.errors = errors;
    }
}
function rootCause(error) {
    const cause = error?.cause;
    return cause === undefined ? error : rootCause(cause);
}
class Faults {
    #found = [];
    add(fault) {
        this.#found.push(...(fault instanceof Failures ? fault.errors : [fault]));
    }
    attempt(read) {
        try {
            return read();
        }
        catch (error) {
            this.add(error);
            return undefined;
        }
    }
    throwAny() {
        if (this.#found.length > 0)
            throw new Failures(this.#found);
    }
}
function mapAll(items, read) {
    const faults = new Faults();
    const results = items.map((item, index) => faults.attempt(() => read(item, index)));
    faults.throwAny();
    return results;
}


/***/ }),

/***/ "src/declaration/none.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   NONE: () => (/* binding */ NONE),
/* harmony export */   wantsJobMode: () => (/* binding */ wantsJobMode)
/* harmony export */ });
const NONE = '(none)';
function wantsJobMode(run = NONE) {
    return run.trim() === NONE;
}


/***/ }),

/***/ "src/job/job-mark.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   jobMark: () => (/* binding */ jobMark),
/* harmony export */   socketsOfThisJob: () => (/* binding */ socketsOfThisJob)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__("src/base/failure.ts");



const markFile = (sockets) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(sockets, 'job');
const jobName = (env) => env.RUNNER_TEMP ?? '';
function jobMark(sockets, env) {
    return { files: { [markFile(sockets)]: { content: jobName(env) } } };
}
function socketsOfThisJob(env) {
    const sockets = env.CRED_SETUP_SOCKETS;
    return sockets && (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__.orUndefined)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(markFile(sockets), 'utf8')) === jobName(env)
        ? sockets
        : undefined;
}


/***/ }),

/***/ "src/os/node-settings.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   ASIDE: () => (/* binding */ ASIDE),
/* harmony export */   NODE_SETTINGS: () => (/* binding */ NODE_SETTINGS),
/* harmony export */   callerEnv: () => (/* binding */ callerEnv),
/* harmony export */   callerPid: () => (/* binding */ callerPid),
/* harmony export */   launchVariables: () => (/* binding */ launchVariables),
/* harmony export */   leaveNodeSettings: () => (/* binding */ leaveNodeSettings)
/* harmony export */ });
const NODE_SETTINGS = [
    ...[
        'NODE_OPTIONS',
        'NODE_DEBUG',
        'NODE_DEBUG_NATIVE',
        'NODE_TLS_REJECT_UNAUTHORIZED',
        'NODE_USE_ENV_PROXY',
    ],
    ...['NODE_V8_COVERAGE', 'NODE_COMPILE_CACHE', 'NODE_ICU_DATA', 'NODE_PENDING_DEPRECATION'],
];
const ASIDE = 'CRED_SETUP_ASIDE_';
const LAUNCH_VARIABLES = /^(PATH|OPENSSL_CONF|LD_LIBRARY_PATH|TMPDIR)$/;
function launchVariables() {
    return Object.fromEntries(Object.entries(process.env).filter(([name]) => LAUNCH_VARIABLES.test(name)));
}
function callerEnv() {
    return Object.fromEntries(Object.entries(process.env).map(([name, value]) => [
        name.startsWith(ASIDE) ? name.slice(ASIDE.length) : name,
        value,
    ]));
}
let callerPid = process.ppid;
async function leaveNodeSettings() {
    if (process.env.CRED_SETUP_RESTARTED)
        callerPid = await (await __nccwpck_require__.e(/* import() */ "os").then(__nccwpck_require__.bind(__nccwpck_require__, "src/os/restart.ts"))).resume();
    else if (NODE_SETTINGS.some((name) => process.env[name]))
        await (await __nccwpck_require__.e(/* import() */ "os").then(__nccwpck_require__.bind(__nccwpck_require__, "src/os/restart.ts"))).restart();
}


/***/ }),

/***/ "src/os/scripts.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   cliPath: () => (/* binding */ cliPath),
/* harmony export */   execCli: () => (/* binding */ execCli),
/* harmony export */   quote: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _node_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__("src/os/node-settings.ts");



function quote(text) {
    return `'${text.replaceAll("'", `'\\''`)}'`;
}
function cliPath() {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? ''), '..', '..', 'cli', 'index.js');
}
function execCli(words) {
    const setAside = _node_settings_js__WEBPACK_IMPORTED_MODULE_2__.NODE_SETTINGS.map((name) => `[ -z "\${${name}-}" ] || export ${_node_settings_js__WEBPACK_IMPORTED_MODULE_2__.ASIDE}${name}="$${name}"\n`);
    return `${setAside.join('')}unset ${_node_settings_js__WEBPACK_IMPORTED_MODULE_2__.NODE_SETTINGS.join(' ')}
exec ${quote(process.execPath)} ${quote(cliPath())} ${words}`;
}


/***/ }),

/***/ "src/os/streams.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   SIGPIPE_CODE: () => (/* binding */ SIGPIPE_CODE),
/* harmony export */   destinations: () => (/* binding */ destinations),
/* harmony export */   flush: () => (/* binding */ flush),
/* harmony export */   hasWriteFailed: () => (/* binding */ hasWriteFailed),
/* harmony export */   isWriteBlocked: () => (/* binding */ isWriteBlocked),
/* harmony export */   lostOutput: () => (/* binding */ lostOutput),
/* harmony export */   print: () => (/* binding */ print),
/* harmony export */   replaceStandardStreams: () => (/* binding */ replaceStandardStreams),
/* harmony export */   standardStream: () => (/* binding */ standardStream)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__("external node-commonjs \"node:net\"");
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__("external node-commonjs \"node:stream\"");
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__nccwpck_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tty__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__("external node-commonjs \"node:tty\"");
/* harmony import */ var node_tty__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__nccwpck_require__.n(node_tty__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__("src/base/failure.ts");





const SIGPIPE_CODE = 141;
const DESCRIPTORS = { stdout: 1, stderr: 2 };
const RETRY_MS = 2;
const streams = {};
let backgroundWrites = 0;
const failures = new Map();
function destinations() {
    const [out, err] = [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(1, { bigint: true }), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(2, { bigint: true })];
    return { stdout: kindOf(1), areShared: out.ino !== 0n && out.ino === err.ino && out.dev === err.dev };
}
function kindOf(fd) {
    const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(fd);
    if (target.isFIFO() || target.isSocket())
        return 'pipe';
    return (0,node_tty__WEBPACK_IMPORTED_MODULE_3__.isatty)(fd) ? 'terminal' : 'file';
}
function replaceStandardStreams() {
    for (const name of ['stdout', 'stderr']) {
        if (!(0,node_tty__WEBPACK_IMPORTED_MODULE_3__.isatty)(DESCRIPTORS[name]))
            Object.defineProperty(process, name, { get: () => standardStream(name) });
    }
}
function standardStream(name) {
    return (streams[name] ??=
        name === 'stderr' && destinations().areShared
            ? standardStream('stdout')
            : open(name).on('error', (error) => failures.set(name, failures.get(name) ?? error)));
}
function open(name) {
    const fd = DESCRIPTORS[name];
    const kind = kindOf(fd);
    if (kind === 'terminal')
        return process[name];
    if (kind === 'file')
        return fileWriter(fd);
    const own = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__.orUndefined)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(`/proc/self/fd/${fd}`, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_WRONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK));
    if (own !== undefined)
        return new node_net__WEBPACK_IMPORTED_MODULE_1__.Socket({ fd: own, readable: false });
    return new node_stream__WEBPACK_IMPORTED_MODULE_2__.Writable({ write: (chunk, _, done) => writeInBackground(fd, chunk, done) });
}
function fileWriter(fd) {
    return new node_stream__WEBPACK_IMPORTED_MODULE_2__.Writable({
        write(chunk, _, done) {
            try {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(fd, chunk);
            }
            catch (error) {
                done(error);
                return;
            }
            done();
        },
    });
}
function writeInBackground(fd, bytes, done) {
    if (bytes.length === 0) {
        done();
        return;
    }
    backgroundWrites++;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.write)(fd, bytes, (error, written) => {
        backgroundWrites--;
        if (!error)
            writeInBackground(fd, bytes.subarray(written), done);
        else if (error.code === 'EAGAIN')
            setTimeout(writeInBackground, RETRY_MS, fd, bytes, done);
        else
            done(error);
    });
}
function isWriteBlocked() {
    return backgroundWrites > 0;
}
function hasWriteFailed() {
    return failures.size > 0;
}
function lostOutput() {
    const [name, error] = [...failures].find(([, it]) => !/^(EPIPE|ECONNRESET)$/.test((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__.codeOf)(it) ?? '')) ?? [];
    if (!name)
        return undefined;
    return `Standard ${name === 'stdout' ? 'output' : 'error'} could not be written, so it is incomplete: ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__.messageOf)(error)}`;
}
function print(output, stream = process.stdout) {
    const watched = standardStream(stream === process.stdout ? 'stdout' : 'stderr');
    return new Promise((resolve, reject) => watched.write(output, (error) => (error ? reject(error) : resolve())));
}
function flush(streams) {
    return Promise.all(streams.map((stream) => new Promise((resolve) => stream.write('', resolve))));
}


/***/ }),

/***/ "src/engine.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

"use strict";
// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  start: () => (/* binding */ start)
});

// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __nccwpck_require__("src/base/failure.ts");
// EXTERNAL MODULE: ./src/os/node-settings.ts
var node_settings = __nccwpck_require__("src/os/node-settings.ts");
// EXTERNAL MODULE: ./src/os/streams.ts
var streams = __nccwpck_require__("src/os/streams.ts");
;// CONCATENATED MODULE: ./src/cli.ts



const SUBCOMMANDS = {
    run: async () => (await Promise.all(/* import() */[__nccwpck_require__.e("base"), __nccwpck_require__.e("broker"), __nccwpck_require__.e("cli"), __nccwpck_require__.e("command"), __nccwpck_require__.e("contracts"), __nccwpck_require__.e("declaration"), __nccwpck_require__.e("environment"), __nccwpck_require__.e("formats"), __nccwpck_require__.e("lifecycle"), __nccwpck_require__.e("log"), __nccwpck_require__.e("masking"), __nccwpck_require__.e("os"), __nccwpck_require__.e("package-json"), __nccwpck_require__.e("packages/fastest-levenshtein"), __nccwpck_require__.e("plan"), __nccwpck_require__.e("references"), __nccwpck_require__.e("sources/index")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/cli/run.ts"))).run,
    check: async () => (await Promise.all(/* import() */[__nccwpck_require__.e("base"), __nccwpck_require__.e("broker"), __nccwpck_require__.e("cli"), __nccwpck_require__.e("command"), __nccwpck_require__.e("contracts"), __nccwpck_require__.e("declaration"), __nccwpck_require__.e("environment"), __nccwpck_require__.e("formats"), __nccwpck_require__.e("lifecycle"), __nccwpck_require__.e("log"), __nccwpck_require__.e("masking"), __nccwpck_require__.e("os"), __nccwpck_require__.e("package-json"), __nccwpck_require__.e("packages/fastest-levenshtein"), __nccwpck_require__.e("plan"), __nccwpck_require__.e("references"), __nccwpck_require__.e("sources/index")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/cli/run.ts"))).check,
    schema: async () => (await Promise.all(/* import() */[__nccwpck_require__.e("cli"), __nccwpck_require__.e("declaration"), __nccwpck_require__.e("packages/fastest-levenshtein"), __nccwpck_require__.e("sources/index")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/cli/schema.ts"))).schema,
    step: async () => (await Promise.all(/* import() */[__nccwpck_require__.e("base"), __nccwpck_require__.e("broker"), __nccwpck_require__.e("command"), __nccwpck_require__.e("contracts"), __nccwpck_require__.e("declaration"), __nccwpck_require__.e("environment"), __nccwpck_require__.e("formats"), __nccwpck_require__.e("job"), __nccwpck_require__.e("lifecycle"), __nccwpck_require__.e("os")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/job/step.ts"))).runStep,
    mask: async () => (await Promise.all(/* import() */[__nccwpck_require__.e("base"), __nccwpck_require__.e("broker"), __nccwpck_require__.e("cli"), __nccwpck_require__.e("log"), __nccwpck_require__.e("os")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/cli/masking.ts"))).mask,
    redact: async () => (await Promise.all(/* import() */[__nccwpck_require__.e("base"), __nccwpck_require__.e("broker"), __nccwpck_require__.e("cli"), __nccwpck_require__.e("log"), __nccwpck_require__.e("os")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/cli/masking.ts"))).redact,
    scan: async () => (await Promise.all(/* import() */[__nccwpck_require__.e("base"), __nccwpck_require__.e("broker"), __nccwpck_require__.e("cli"), __nccwpck_require__.e("log"), __nccwpck_require__.e("os")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/cli/masking.ts"))).scan,
    token: async () => (await Promise.all(/* import() */[__nccwpck_require__.e("base"), __nccwpck_require__.e("broker"), __nccwpck_require__.e("cli"), __nccwpck_require__.e("declaration"), __nccwpck_require__.e("os")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/cli/ask.ts"))).token,
    ask: async () => (await Promise.all(/* import() */[__nccwpck_require__.e("base"), __nccwpck_require__.e("broker"), __nccwpck_require__.e("cli"), __nccwpck_require__.e("declaration"), __nccwpck_require__.e("os")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/cli/ask.ts"))).ask,
    op: async () => (await Promise.all(/* import() */[__nccwpck_require__.e("base"), __nccwpck_require__.e("broker"), __nccwpck_require__.e("cli"), __nccwpck_require__.e("os"), __nccwpck_require__.e("sources/onepassword")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/cli/op.ts"))).op,
    'install-tool': async () => (await Promise.all(/* import() */[__nccwpck_require__.e("cli"), __nccwpck_require__.e("http"), __nccwpck_require__.e("os"), __nccwpck_require__.e("packages/actions-core"), __nccwpck_require__.e("packages/actions-exec"), __nccwpck_require__.e("packages/actions-http-client"), __nccwpck_require__.e("packages/actions-io"), __nccwpck_require__.e("packages/actions-tool-cache"), __nccwpck_require__.e("packages/semver"), __nccwpck_require__.e("packages/tunnel"), __nccwpck_require__.e("sources/tool-cache")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/cli/install-tool.ts"))).installTool,
    wrap: async () => (await Promise.all(/* import() */[__nccwpck_require__.e("base"), __nccwpck_require__.e("broker"), __nccwpck_require__.e("job"), __nccwpck_require__.e("os")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/job/wrap.ts"))).wrapStep,
    broker: async () => (await Promise.all(/* import() */[__nccwpck_require__.e("base"), __nccwpck_require__.e("broker"), __nccwpck_require__.e("command"), __nccwpck_require__.e("contracts"), __nccwpck_require__.e("declaration"), __nccwpck_require__.e("environment"), __nccwpck_require__.e("formats"), __nccwpck_require__.e("job"), __nccwpck_require__.e("lifecycle"), __nccwpck_require__.e("log"), __nccwpck_require__.e("masking"), __nccwpck_require__.e("os"), __nccwpck_require__.e("packages/fastest-levenshtein"), __nccwpck_require__.e("plan"), __nccwpck_require__.e("references"), __nccwpck_require__.e("sources/index"), __nccwpck_require__.e("sources/shared")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/job/daemon.ts"))).serveJob,
};
async function cli() {
    (0,streams.replaceStandardStreams)();
    await (0,node_settings.leaveNodeSettings)();
    const [name = '', ...args] = process.argv.slice(2);
    try {
        const load = Object.hasOwn(SUBCOMMANDS, name) && !/^(-h|--help)$/.test(args[0] ?? '')
            ? SUBCOMMANDS[name]
            : undefined;
        const code = load ? await (await load())(args) : await (await Promise.all(/* import() */[__nccwpck_require__.e("cli"), __nccwpck_require__.e("declaration"), __nccwpck_require__.e("package-json")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/cli/help.ts"))).help(name, args);
        const lost = (0,streams.lostOutput)();
        if (lost)
            throw new failure.Failure(lost);
        process.exit(code);
    }
    catch (error) {
        if ((0,streams.hasWriteFailed)() && !(0,streams.lostOutput)())
            process.exit(streams.SIGPIPE_CODE);
        await (0,streams.print)(`cred-setup: error: ${(0,streams.lostOutput)() ?? (0,failure.messageOf)(error)}\n`, process.stderr).catch(() => undefined);
        process.exit(125);
    }
}

// EXTERNAL MODULE: ./src/declaration/none.ts
var none = __nccwpck_require__("src/declaration/none.ts");
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __nccwpck_require__("external node-commonjs \"node:child_process\"");
// EXTERNAL MODULE: ./src/os/scripts.ts
var scripts = __nccwpck_require__("src/os/scripts.ts");
// EXTERNAL MODULE: ./src/job/job-mark.ts
var job_mark = __nccwpck_require__("src/job/job-mark.ts");
;// CONCATENATED MODULE: ./src/job/launch.ts




function findOrLaunchBroker() {
    const sockets = (0,job_mark.socketsOfThisJob)(process.env);
    if (sockets)
        return { sockets };
    const launched = (0,external_node_child_process_.spawn)(process.execPath, [(0,scripts.cliPath)(), 'broker'], {
        cwd: '/',
        env: (0,node_settings.launchVariables)(),
        detached: true,
        stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    });
    return { launched };
}

;// CONCATENATED MODULE: ./src/main.ts




async function main() {
    (0,streams.replaceStandardStreams)();
    await (0,node_settings.leaveNodeSettings)();
    if ((0,none.wantsJobMode)(process.env.INPUT_RUN)) {
        const broker = findOrLaunchBroker();
        await (await Promise.all(/* import() */[__nccwpck_require__.e("action"), __nccwpck_require__.e("base"), __nccwpck_require__.e("broker"), __nccwpck_require__.e("contracts"), __nccwpck_require__.e("declaration"), __nccwpck_require__.e("environment"), __nccwpck_require__.e("formats"), __nccwpck_require__.e("job"), __nccwpck_require__.e("lifecycle"), __nccwpck_require__.e("log"), __nccwpck_require__.e("masking"), __nccwpck_require__.e("os"), __nccwpck_require__.e("packages/actions-core"), __nccwpck_require__.e("packages/fastest-levenshtein"), __nccwpck_require__.e("plan")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/action/job-mode.ts"))).jobMode(broker);
    }
    else {
        await (await Promise.all(/* import() */[__nccwpck_require__.e("action"), __nccwpck_require__.e("base"), __nccwpck_require__.e("broker"), __nccwpck_require__.e("command"), __nccwpck_require__.e("contracts"), __nccwpck_require__.e("declaration"), __nccwpck_require__.e("environment"), __nccwpck_require__.e("formats"), __nccwpck_require__.e("lifecycle"), __nccwpck_require__.e("log"), __nccwpck_require__.e("masking"), __nccwpck_require__.e("os"), __nccwpck_require__.e("packages/actions-core"), __nccwpck_require__.e("packages/fastest-levenshtein"), __nccwpck_require__.e("plan"), __nccwpck_require__.e("references"), __nccwpck_require__.e("sources/index")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/action/command-mode.ts"))).commandMode();
    }
}

;// CONCATENATED MODULE: ./src/post.ts


async function post() {
    (0,streams.replaceStandardStreams)();
    await (0,node_settings.leaveNodeSettings)();
    if (!process.env.STATE_undo)
        return;
    const undo = JSON.parse(process.env.STATE_undo);
    await (await Promise.all(/* import() */[__nccwpck_require__.e("action"), __nccwpck_require__.e("base"), __nccwpck_require__.e("environment"), __nccwpck_require__.e("formats"), __nccwpck_require__.e("lifecycle"), __nccwpck_require__.e("os"), __nccwpck_require__.e("packages/actions-core")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/action/clean-up.ts"))).cleanUp(undo);
}

;// CONCATENATED MODULE: ./scripts/bundle-layout.cjs!./src/engine.ts



function start(entry) {
    const stalled = () => {
        throw new Error('cred-setup stopped before its work was done. Please report it.');
    };
    process.once('beforeExit', stalled);
    void { cli: cli, main: main, post: post }[entry]().then(() => process.off('beforeExit', stalled));
}


/***/ }),

/***/ "external node-commonjs \"assert\"":
/***/ ((module) => {

"use strict";
module.exports = require("assert");

/***/ }),

/***/ "external node-commonjs \"child_process\"":
/***/ ((module) => {

"use strict";
module.exports = require("child_process");

/***/ }),

/***/ "external node-commonjs \"crypto\"":
/***/ ((module) => {

"use strict";
module.exports = require("crypto");

/***/ }),

/***/ "external node-commonjs \"events\"":
/***/ ((module) => {

"use strict";
module.exports = require("events");

/***/ }),

/***/ "external node-commonjs \"fs\"":
/***/ ((module) => {

"use strict";
module.exports = require("fs");

/***/ }),

/***/ "external node-commonjs \"http\"":
/***/ ((module) => {

"use strict";
module.exports = require("http");

/***/ }),

/***/ "external node-commonjs \"https\"":
/***/ ((module) => {

"use strict";
module.exports = require("https");

/***/ }),

/***/ "external node-commonjs \"net\"":
/***/ ((module) => {

"use strict";
module.exports = require("net");

/***/ }),

/***/ "external node-commonjs \"node:buffer\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:buffer");

/***/ }),

/***/ "external node-commonjs \"node:child_process\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:child_process");

/***/ }),

/***/ "external node-commonjs \"node:crypto\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:crypto");

/***/ }),

/***/ "external node-commonjs \"node:events\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:events");

/***/ }),

/***/ "external node-commonjs \"node:fs\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:fs");

/***/ }),

/***/ "external node-commonjs \"node:fs/promises\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:fs/promises");

/***/ }),

/***/ "external node-commonjs \"node:http\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:http");

/***/ }),

/***/ "external node-commonjs \"node:https\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:https");

/***/ }),

/***/ "external node-commonjs \"node:net\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:net");

/***/ }),

/***/ "external node-commonjs \"node:os\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:os");

/***/ }),

/***/ "external node-commonjs \"node:path\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:path");

/***/ }),

/***/ "external node-commonjs \"node:querystring\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:querystring");

/***/ }),

/***/ "external node-commonjs \"node:readline\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:readline");

/***/ }),

/***/ "external node-commonjs \"node:stream\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:stream");

/***/ }),

/***/ "external node-commonjs \"node:stream/consumers\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:stream/consumers");

/***/ }),

/***/ "external node-commonjs \"node:stream/promises\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:stream/promises");

/***/ }),

/***/ "external node-commonjs \"node:string_decoder\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:string_decoder");

/***/ }),

/***/ "external node-commonjs \"node:timers/promises\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:timers/promises");

/***/ }),

/***/ "external node-commonjs \"node:tls\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:tls");

/***/ }),

/***/ "external node-commonjs \"node:tty\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:tty");

/***/ }),

/***/ "external node-commonjs \"node:util\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:util");

/***/ }),

/***/ "external node-commonjs \"node:v8\"":
/***/ ((module) => {

"use strict";
module.exports = require("node:v8");

/***/ }),

/***/ "external node-commonjs \"os\"":
/***/ ((module) => {

"use strict";
module.exports = require("os");

/***/ }),

/***/ "external node-commonjs \"path\"":
/***/ ((module) => {

"use strict";
module.exports = require("path");

/***/ }),

/***/ "external node-commonjs \"querystring\"":
/***/ ((module) => {

"use strict";
module.exports = require("querystring");

/***/ }),

/***/ "external node-commonjs \"stream\"":
/***/ ((module) => {

"use strict";
module.exports = require("stream");

/***/ }),

/***/ "external node-commonjs \"string_decoder\"":
/***/ ((module) => {

"use strict";
module.exports = require("string_decoder");

/***/ }),

/***/ "external node-commonjs \"timers\"":
/***/ ((module) => {

"use strict";
module.exports = require("timers");

/***/ }),

/***/ "external node-commonjs \"tls\"":
/***/ ((module) => {

"use strict";
module.exports = require("tls");

/***/ }),

/***/ "external node-commonjs \"url\"":
/***/ ((module) => {

"use strict";
module.exports = require("url");

/***/ }),

/***/ "external node-commonjs \"util\"":
/***/ ((module) => {

"use strict";
module.exports = require("util");

/***/ }),

/***/ "scripts/bundle-entry.cjs":
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

// What ncc is given: the engine, through the loader that lays out its files.
module.exports = __nccwpck_require__("src/engine.ts");


/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/compat get default export */
/******/ 	(() => {
/******/ 		// getDefaultExport function for compatibility with non-harmony modules
/******/ 		__nccwpck_require__.n = (module) => {
/******/ 			var getter = module && module.__esModule ?
/******/ 				() => (module['default']) :
/******/ 				() => (module);
/******/ 			__nccwpck_require__.d(getter, { a: getter });
/******/ 			return getter;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	(() => {
/******/ 		var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 			}
/******/ 			def['default'] = () => (value);
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	(() => {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = (chunkId) => {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	(() => {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = (chunkId) => {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".js";
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	(() => {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			"main": 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = (chunk) => {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = (chunkId, promises) => {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	})();
/******/ 	
/************************************************************************/
/******/ 	
/******/ 	// startup
/******/ 	// Load entry module and return exports
/******/ 	// This entry module used 'module' so it can't be inlined
/******/ 	var __webpack_exports__ = __nccwpck_require__("scripts/bundle-entry.cjs");
/******/ 	module.exports = __webpack_exports__;
/******/ 	
/******/ })()
;