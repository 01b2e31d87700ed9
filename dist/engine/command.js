"use strict";
exports.id = "command";
exports.ids = ["command"];
exports.modules = {

/***/ "src/command/exports.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   divertExports: () => (/* binding */ divertExports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _log_runner_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/log/runner-files.ts");




function divertExports(env, folder) {
    const runners = env.GITHUB_ENV;
    if (!runners)
        return () => undefined;
    const own = (env.GITHUB_ENV = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'github-env'));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(own, '', { mode: 0o600 });
    const ours = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__.orUndefined)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(runners).size) ?? 0;
    let passedOn = Buffer.alloc(0);
    return () => {
        const exported = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__.orUndefined)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(own)) ?? passedOn;
        if (exported.equals(passedOn))
            return;
        const kept = exported.subarray(0, passedOn.length).equals(passedOn) ? passedOn.length : 0;
        (0,_log_runner_files_js__WEBPACK_IMPORTED_MODULE_3__.appendTo)('GITHUB_ENV', () => {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.truncateSync)(runners, ours + kept);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(runners, exported.subarray(kept), { flag: 'a' });
        });
        passedOn = exported;
    };
}


/***/ }),

/***/ "src/command/output.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   relayOutput: () => (/* binding */ relayOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _os_child_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/os/child.ts");
/* harmony import */ var _os_pipe_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/os/pipe-reader.ts");




const LINGER_MS = 5000;
const PIPE_QUIET_MS = 4500;
const QUIET_MS = 300;
const WAKE_EVERY_MS = 50;
function relayOutput(pipes, log, destination, options = {}) {
    const quietMs = destination === 'pipe' ? PIPE_QUIET_MS : QUIET_MS;
    const finishers = (0,_os_child_js__WEBPACK_IMPORTED_MODULE_2__.streamsOf)(pipes).map((stream) => {
        const path = pipes[stream];
        const reader = (0,_os_child_js__WEBPACK_IMPORTED_MODULE_2__.openReader)(path);
        const placeholder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_WRONLY);
        const relay = log.relay(reader, stream, options[stream]);
        const waking = relay.cutOff.then(() => setInterval(wakeOpeners, WAKE_EVERY_MS, path).unref());
        return async () => {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(placeholder);
            await relay.finish({ quietMs, limitMs: LINGER_MS, onLeft: () => discardFrom(path) });
            void waking.then(clearInterval);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { force: true });
            return relay.hasChanged;
        };
    });
    return async () => (await Promise.all(finishers.map((finish) => finish())))[0] ?? false;
}
function wakeOpeners(path) {
    (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.orUndefined)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)((0,_os_child_js__WEBPACK_IMPORTED_MODULE_2__.openReader)(path)));
}
function discardFrom(path) {
    (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.orUndefined)(() => new _os_pipe_reader_js__WEBPACK_IMPORTED_MODULE_3__.PipeReader((0,_os_child_js__WEBPACK_IMPORTED_MODULE_2__.openReader)(path), { write: () => true }));
}


/***/ }),

/***/ "src/command/prepare.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prepareCommand: () => (/* binding */ prepareCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("external node-commonjs \"node:fs\"");
// EXTERNAL MODULE: ./src/base/deadline.ts
var deadline = __webpack_require__("src/base/deadline.ts");
// EXTERNAL MODULE: ./src/os/programs.ts
var programs = __webpack_require__("src/os/programs.ts");
// EXTERNAL MODULE: ./src/command/shell.ts
var command_shell = __webpack_require__("src/command/shell.ts");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
;// CONCATENATED MODULE: ./src/command/syntax.ts

const INTERPRETER = /^(bash|sh|dash|ksh|zsh|python[\d.]*)$/;
function syntaxCheck(template, script) {
    const before = template.slice(0, Math.max(template.indexOf('{0}'), 0));
    const at = before.findLastIndex((word) => INTERPRETER.test((0,external_node_path_.basename)(word)));
    const [program, ...options] = at < 0 ? [] : before.slice(at);
    const isOption = (word, index) => /^[-+]/.test(word) || /^[-+]\w*[oOWX]$/.test(options[index - 1] ?? '');
    if (!program || !options.every(isOption))
        return undefined;
    if ((0,external_node_path_.basename)(program) === 'bash')
        return [program, '-O', 'extglob', '-n', script];
    if (!(0,external_node_path_.basename)(program).startsWith('python'))
        return [program, '-n', script];
    return [program, '-I', '-c', 'import ast, sys; ast.parse(open(sys.argv[1], "rb").read())', script];
}
const COMPLAINTS = [
    /^\S.*: line \d+: (syntax error( near|: unexpected| in conditional)|unexpected (EOF while|token|argument)|conditional binary)/m,
    /^\S.*: \d+: (.*: )?Syntax error: /m,
];
const KEPT_BYTES = 2048;
class LastWords {
    #tail = Buffer.alloc(0);
    add(bytes) {
        this.#tail = Buffer.concat([this.#tail, bytes.subarray(-KEPT_BYTES)]).subarray(-KEPT_BYTES);
    }
    get reportSyntaxError() {
        return COMPLAINTS.some((complaint) => complaint.test(this.#tail.toString()));
    }
}

;// CONCATENATED MODULE: ./src/command/prepare.ts





const CHECK_MS = 30_000;
function prepareCommand(plan, folder, env) {
    const { argv, check } = commandLines(plan, folder, env);
    const lastWords = new LastWords();
    const toolkit = [...plan.settings.okCodes].some((code) => code !== 0) ? Promise.all(/* import() */[__webpack_require__.e("packages/actions-exec"), __webpack_require__.e("packages/actions-io")]).then(__webpack_require__.bind(__webpack_require__, "node_modules/@actions/exec/lib/exec.js")) : undefined;
    return {
        argv,
        watchStderr: (bytes) => lastWords.add(bytes),
        async noteSyntaxError(outcome) {
            const { ending, code } = outcome;
            if (!toolkit || ending !== 'exit' || code === 0 || !plan.settings.okCodes.has(code))
                return outcome;
            const hasOne = lastWords.reportSyntaxError || (await fails((await toolkit).exec, env, check));
            return hasOne ? { ...outcome, ending: 'syntax-error' } : outcome;
        },
    };
}
function commandLines({ command = { argv: [] }, settings }, folder, env) {
    if ('argv' in command)
        return command;
    const shell = (0,command_shell.chooseShell)(settings.shell, env);
    const path = (0,command_shell.scriptPath)(folder, shell);
    (0,external_node_fs_.writeFileSync)(path, command.script, { flag: 'wx', mode: 0o700 });
    return { argv: (0,command_shell.fillIn)(shell, path), check: syntaxCheck(shell, path) };
}
async function fails(exec, env, [program, ...args] = []) {
    const path = program && (0,programs.findProgram)(program, env);
    if (!path)
        return false;
    const options = { env: env, silent: true, ignoreReturnCode: true };
    return (await (0,deadline.atMost)(CHECK_MS, exec(`"${path.replaceAll('"', '\\"')}"`, args, options))) !== 0;
}


/***/ }),

/***/ "src/command/run.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isHurried: () => (/* binding */ isHurried),
/* harmony export */   runCommand: () => (/* binding */ runCommand)
/* harmony export */ });
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/base/deadline.ts");
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _os_child_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/os/child.ts");
/* harmony import */ var _os_group_witness_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/os/group-witness.ts");
/* harmony import */ var _os_process_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/os/process-group.ts");
/* harmony import */ var _os_processes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/os/processes.ts");






const RUNNER_GRACE_MS = 8000;
const TERMINAL_SIGNALS = ['SIGINT', 'SIGQUIT'];
async function runCommand(launch, cancellation) {
    const { argv, env, cwd, pipes, attachment: setting, timeout, grace } = launch;
    const atTerminal = setting === 'terminal';
    const witness = atTerminal ? new _os_group_witness_js__WEBPACK_IMPORTED_MODULE_2__.GroupWitness() : undefined;
    (0,_os_child_js__WEBPACK_IMPORTED_MODULE_1__.forwardSignals)(() => child, witness, _os_child_js__WEBPACK_IMPORTED_MODULE_1__.USER_SIGNALS);
    const anyNewcomers = atTerminal ? (0,_os_process_group_js__WEBPACK_IMPORTED_MODULE_3__.watchOwnGroup)() : undefined;
    const child = (0,_os_child_js__WEBPACK_IMPORTED_MODULE_1__.spawnInto)(pipes, argv, setting === 'runner' ? 'ignore' : 'inherit', {
        env,
        cwd,
        detached: !atTerminal,
    });
    const ended = (0,_os_child_js__WEBPACK_IMPORTED_MODULE_1__.endOf)(child);
    if (child.pid === undefined)
        return ended.then(notStarted(argv), notStarted(argv));
    if (!atTerminal)
        launch.onGroup((0,_os_processes_js__WEBPACK_IMPORTED_MODULE_4__.markOf)(child.pid));
    const cancelled = cancellation.requested(atTerminal ? TERMINAL_SIGNALS : []);
    const first = Promise.race([ended, cancelled]);
    const event = await (timeout === undefined ? first : (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_5__.atMost)(timeout, first));
    if (typeof event === 'object') {
        const interrupted = event.signal === 'SIGINT' || (cancellation.signal && event.code !== 0);
        if (anyNewcomers && interrupted)
            await (0,_os_processes_js__WEBPACK_IMPORTED_MODULE_4__.waitUntil)(() => !anyNewcomers(), grace);
        return ownEnd(event, cancellation);
    }
    const processes = atTerminal ? (0,_os_process_group_js__WEBPACK_IMPORTED_MODULE_3__.treeOf)(child.pid) : (0,_os_process_group_js__WEBPACK_IMPORTED_MODULE_3__.sessionOf)(child.pid);
    const hasArrived = event && (await witness?.saw(event));
    if (!hasArrived)
        processes.signal(setting === 'runner' ? 'SIGINT' : (event ?? 'SIGINT'));
    const gone = ended.then(() => (0,_os_processes_js__WEBPACK_IMPORTED_MODULE_4__.waitUntil)(() => !processes.anyRunning()));
    const afterCancel = cancelled.then((signal) => (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_5__.atMost)(isHurried(setting, signal) ? RUNNER_GRACE_MS : grace, gone));
    await (event ? afterCancel : (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_5__.atMost)(grace, Promise.race([gone, afterCancel])));
    processes.signal('SIGKILL');
    return { ...(await ended), ending: event ? 'cancel' : 'timeout' };
}
function isHurried(setting, signal) {
    return setting === 'runner' && signal !== undefined && signal !== 'SIGHUP';
}
function ownEnd(end, cancellation) {
    if (cancellation.signal && end.code !== 0)
        return { ...end, ending: 'cancel' };
    return { ...end, ending: end.signal ? 'signal' : 'exit' };
}
function notStarted([program]) {
    return (error) => {
        const missing = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.codeOf)(error) === 'ENOENT';
        const reason = missing ? `${program} was not found. Check its spelling, and PATH.` : (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.messageOf)(error);
        return { code: missing ? 127 : 126, ending: 'not-started', reason };
    };
}


/***/ }),

/***/ "src/command/shell.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   chooseShell: () => (/* binding */ chooseShell),
/* harmony export */   fillIn: () => (/* binding */ fillIn),
/* harmony export */   scriptPath: () => (/* binding */ scriptPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _declaration_shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/declaration/shell.ts");
/* harmony import */ var _os_programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/os/programs.ts");



const EXTENSIONS = {
    bash: '.sh',
    sh: '.sh',
    python: '.py',
    python3: '.py',
    pwsh: '.ps1',
};
function chooseShell(candidates = [_declaration_shell_js__WEBPACK_IMPORTED_MODULE_1__.BASH, _declaration_shell_js__WEBPACK_IMPORTED_MODULE_1__.SH], env) {
    return candidates.find(([program = '']) => (0,_os_programs_js__WEBPACK_IMPORTED_MODULE_2__.findProgram)(program, env)) ?? candidates[0] ?? _declaration_shell_js__WEBPACK_IMPORTED_MODULE_1__.BASH;
}
function scriptPath(folder, [program = '']) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, `script${EXTENSIONS[(0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(program)] ?? ''}`);
}
function fillIn(template, script) {
    return template.map((word) => word.replaceAll('{0}', () => script));
}


/***/ }),

/***/ "src/command/verdict.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   judge: () => (/* binding */ judge)
/* harmony export */ });
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/declaration/scalars.ts");

function judge(outcome, limits, hints = []) {
    const fault = faultOf(outcome, limits);
    const mayHaveMissed = outcome.ending === 'exit' || outcome.ending === 'timeout';
    return fault && mayHaveMissed ? [fault, ...hints].join('\n  ') : fault;
}
function faultOf({ code, signal, ending, reason }, { okCodes, timeout = 0 }) {
    switch (ending) {
        case 'not-started':
            return `The command could not start: ${reason}`;
        case 'timeout':
            return `The command timed out after ${(0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_0__.formatDuration)(timeout)} and was stopped (exit code ${code}).`;
        case 'cancel':
            return `The command was cancelled (exit code ${code}).`;
        case 'signal':
            return `The command was killed by ${signal} (exit code ${code}).`;
        case 'syntax-error':
            return `The script, or one that it runs, has a syntax error, so exit code ${code} is not a success.`;
        case 'exit':
            if (okCodes.has(code))
                return undefined;
            return `The command exited with code ${code}${okCodes.size > 1 || code === 0 ? ', which is not in "ok-codes"' : ''}.`;
    }
}


/***/ })

};
;