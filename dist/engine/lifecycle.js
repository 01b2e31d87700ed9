"use strict";
exports.id = "lifecycle";
exports.ids = ["lifecycle"];
exports.modules = {

/***/ "src/lifecycle/exit.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runToExit: () => (/* binding */ runToExit)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:timers/promises\"");
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/base/deadline.ts");
/* harmony import */ var _base_env_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/base/env.ts");
/* harmony import */ var _os_cancellation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/os/cancellation.ts");
/* harmony import */ var _os_child_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/os/child.ts");
/* harmony import */ var _os_process_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/os/process-table.ts");
/* harmony import */ var _os_streams_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/os/streams.ts");







async function runToExit(reporter, undo, faultCode, work) {
    const fail = (error) => {
        reporter.reportError(error);
        return error instanceof _os_cancellation_js__WEBPACK_IMPORTED_MODULE_1__.Cancelled ? (0,_os_child_js__WEBPACK_IMPORTED_MODULE_2__.signalCode)(error.signal) : faultCode;
    };
    const crashed = new Promise((_, reject) => process.on('uncaughtException', reject));
    const start = async () => {
        (0,_os_process_table_js__WEBPACK_IMPORTED_MODULE_3__.requireSupportedPlatform)();
        return work();
    };
    const workCode = await Promise.race([start(), crashed]).catch(fail);
    let code = await undo.carryOut().then((warning) => {
        if (warning)
            reporter.report('warning', warning);
        return workCode;
    }, fail);
    await (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_5__.atMost)(10_000, (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_4__.flush)([process.stdout, process.stderr]));
    const lost = (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_4__.lostOutput)();
    if (lost) {
        reporter.report('error', lost);
        if (code === 0 || code === _os_streams_js__WEBPACK_IMPORTED_MODULE_4__.SIGPIPE_CODE)
            code = faultCode;
        await (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_5__.atMost)(10_000, (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_4__.flush)([process.stdout, process.stderr]));
    }
    if (code !== 0 && (0,_base_env_js__WEBPACK_IMPORTED_MODULE_6__.runnerKind)(process.env) === 'act')
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(200);
    process.exit(code);
}


/***/ }),

/***/ "src/lifecycle/session.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runSession: () => (/* binding */ runSession)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:timers/promises\"");
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _broker_scan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/broker/scan.ts");
/* harmony import */ var _command_exports_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/command/exports.ts");
/* harmony import */ var _command_output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/command/output.ts");
/* harmony import */ var _command_prepare_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/command/prepare.ts");
/* harmony import */ var _command_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/command/run.ts");
/* harmony import */ var _command_verdict_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/command/verdict.ts");
/* harmony import */ var _environment_built_ins_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/environment/built-ins.ts");
/* harmony import */ var _environment_environment_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("src/environment/environment.ts");
/* harmony import */ var _environment_layout_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("src/environment/layout.ts");
/* harmony import */ var _log_capture_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("src/log/capture.ts");
/* harmony import */ var _os_cancellation_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__("src/os/cancellation.ts");
/* harmony import */ var _os_heap_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__("src/os/heap.ts");
/* harmony import */ var _os_pipes_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__("src/os/pipes.ts");
/* harmony import */ var _os_processes_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__("src/os/processes.ts");
/* harmony import */ var _os_streams_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__("src/os/streams.ts");


















const HURRIED_OUTPUT_MS = 400;
const HURRIED_CLEAN_UP_MS = 1200;
async function runSession(plan, reporter, undo, setting) {
    const { settings } = plan;
    const cancellation = new _os_cancellation_js__WEBPACK_IMPORTED_MODULE_13__.Cancellation();
    undo.add({ main: (0,_os_processes_js__WEBPACK_IMPORTED_MODULE_16__.markOf)(process.pid), graceMs: settings.grace });
    const layout = (0,_environment_layout_js__WEBPACK_IMPORTED_MODULE_11__.createLayout)(plan.env, (folders) => undo.add({ folders }), false);
    const environment = new _environment_environment_js__WEBPACK_IMPORTED_MODULE_10__.Environment(plan, layout, reporter, _environment_built_ins_js__WEBPACK_IMPORTED_MODULE_9__.BUILT_INS);
    let passOnExports = () => undefined;
    const watch = setInterval(() => {
        void environment.restoreIfDeleted();
        (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__.orUndefined)(passOnExports);
    }, _environment_environment_js__WEBPACK_IMPORTED_MODULE_10__.WATCH_EVERY_MS);
    try {
        const { stdout, areShared } = (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_17__.destinations)();
        const asOne = areShared && !settings.capture;
        const [, pipes] = await cancellation.guard((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__.settleAll)([environment.add(plan), (0,_os_pipes_js__WEBPACK_IMPORTED_MODULE_15__.makePipes)(layout.root, asOne)]));
        const env = environment.commandVariables(plan);
        if (setting === 'runner')
            passOnExports = (0,_command_exports_js__WEBPACK_IMPORTED_MODULE_4__.divertExports)(env, layout.root);
        const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(plan.cwd, settings.workingDirectory);
        const command = (0,_command_prepare_js__WEBPACK_IMPORTED_MODULE_6__.prepareCommand)(plan, layout.root, env);
        await cancellation.guard(reporter.masksDelivered());
        (0,_os_heap_js__WEBPACK_IMPORTED_MODULE_14__.keepMemoryFlat)();
        const captured = settings.capture ? new _log_capture_js__WEBPACK_IMPORTED_MODULE_12__.Capture() : undefined;
        const finishOutput = (0,_command_output_js__WEBPACK_IMPORTED_MODULE_5__.relayOutput)(pipes, reporter.log, stdout, {
            stdout: {
                tap: asOne ? command.watchStderr : captured?.add.bind(captured),
                isData: setting !== 'runner' && stdout === 'file' && !areShared,
                byShape: setting === 'runner' || stdout === 'terminal' || areShared,
            },
            stderr: { tap: command.watchStderr },
        });
        const onGroup = (leader) => {
            undo.add({ groups: [leader] });
            reporter.secrets.index();
        };
        const ended = await (0,_command_run_js__WEBPACK_IMPORTED_MODULE_7__.runCommand)({ ...settings, argv: command.argv, env, cwd, pipes, attachment: setting, onGroup }, cancellation);
        const hurried = cancellation.requested().then(() => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(HURRIED_OUTPUT_MS, false));
        const isStdoutChanged = await Promise.race([finishOutput(), hurried]);
        await undo.killGroups();
        passOnExports();
        await environment.restoreIfDeleted();
        const outcome = await command.noteSyntaxError(ended);
        const patterns = outcome.ending === 'cancel' ? [] : settings.scan;
        const request = { patterns, cwd, home: layout.home };
        const leak = patterns.length > 0 && (await (0,_broker_scan_js__WEBPACK_IMPORTED_MODULE_3__.requireNoSecrets)(reporter.secrets, request).catch(_base_failure_js__WEBPACK_IMPORTED_MODULE_2__.messageOf));
        const faults = [(0,_command_verdict_js__WEBPACK_IMPORTED_MODULE_8__.judge)(outcome, settings, environment.hints), leak].filter((fault) => typeof fault === 'string');
        return {
            outcome,
            faults,
            home: layout.home,
            captured,
            isStdoutChanged,
            outputs: environment.stepOutputs(plan),
        };
    }
    finally {
        clearInterval(watch);
        await environment.close((0,_command_run_js__WEBPACK_IMPORTED_MODULE_7__.isHurried)(setting, cancellation.signal) ? HURRIED_CLEAN_UP_MS : _environment_environment_js__WEBPACK_IMPORTED_MODULE_10__.CLEAN_UP_MS);
    }
}


/***/ }),

/***/ "src/lifecycle/undo.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UndoRecord: () => (/* binding */ UndoRecord),
/* harmony export */   patienceOf: () => (/* binding */ patienceOf)
/* harmony export */ });
/* harmony import */ var _environment_ssh_control_masters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/environment/ssh/control-masters.ts");
/* harmony import */ var _os_processes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/os/processes.ts");
/* harmony import */ var _os_remove_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/os/remove-folder.ts");



const REVOKING_MS = 30_000;
function patienceOf({ graceMs = 0 }) {
    return graceMs + REVOKING_MS;
}
class UndoRecord {
    save;
    undo;
    constructor(save = () => undefined, undo = {}) {
        this.save = save;
        this.undo = undo;
    }
    add(more) {
        this.undo = { ...this.undo, ...more };
        this.save(this.undo);
    }
    async killGroups() {
        await Promise.all(this.undo.groups?.map(_os_processes_js__WEBPACK_IMPORTED_MODULE_1__.killGroup) ?? []);
    }
    async carryOut() {
        if (Object.keys(this.undo).length === 0)
            return undefined;
        const { use, folders, graceMs } = this.undo;
        const unreleased = use &&
            (await (await __webpack_require__.e(/* import() */ "broker").then(__webpack_require__.bind(__webpack_require__, "src/broker/client.ts"))).releaseUse({ ...use, graceMs }, patienceOf(this.undo)));
        await this.killGroups();
        if (folders)
            await (0,_environment_ssh_control_masters_js__WEBPACK_IMPORTED_MODULE_0__.stopControlMasters)(folders.sockets);
        const left = folders && (0,_os_remove_folder_js__WEBPACK_IMPORTED_MODULE_2__.removeOrExplain)([folders.sockets, folders.root]);
        this.undo = {};
        this.save(undefined);
        return [unreleased, left].filter(Boolean).join('\n') || undefined;
    }
    leaveToPost() {
        this.undo = {};
    }
}


/***/ })

};
;