"use strict";
exports.id = "action";
exports.ids = ["action"];
exports.modules = {

/***/ "src/action/clean-up.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cleanUp: () => (/* binding */ cleanUp)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("node_modules/@actions/core/lib/core.js");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _lifecycle_undo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/lifecycle/undo.ts");
/* harmony import */ var _os_processes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/os/processes.ts");





async function cleanUp(undo) {
    try {
        for (const [name, value] of Object.entries(undo.restore ?? {}))
            (0,_actions_core__WEBPACK_IMPORTED_MODULE_4__.exportVariable)(name, value);
    }
    catch (error) {
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_4__.setFailed)(`The runner's GITHUB_ENV file could not be written: ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.messageOf)(error)}`);
    }
    try {
        await stopMain(undo);
        const left = await new _lifecycle_undo_js__WEBPACK_IMPORTED_MODULE_2__.UndoRecord(undefined, undo).carryOut();
        if (left)
            (0,_actions_core__WEBPACK_IMPORTED_MODULE_4__.warning)(left);
    }
    catch (error) {
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_4__.setFailed)(`Clean-up failed: ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.messageOf)(error)}`);
    }
}
async function stopMain(undo) {
    const { main, folders } = undo;
    if (!main)
        return;
    if ((0,_os_processes_js__WEBPACK_IMPORTED_MODULE_3__.isRunning)(main))
        (0,_os_processes_js__WEBPACK_IMPORTED_MODULE_3__.sendSignal)(main.pid, 'SIGHUP');
    await (0,_os_processes_js__WEBPACK_IMPORTED_MODULE_3__.waitUntil)(() => !(0,_os_processes_js__WEBPACK_IMPORTED_MODULE_3__.isRunning)(main), (0,_lifecycle_undo_js__WEBPACK_IMPORTED_MODULE_2__.patienceOf)(undo));
    if ((0,_os_processes_js__WEBPACK_IMPORTED_MODULE_3__.isRunning)(main))
        (0,_os_processes_js__WEBPACK_IMPORTED_MODULE_3__.sendSignal)(main.pid, 'SIGKILL');
    if (folders && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folders.sockets))
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_4__.warning)('cred-setup was killed before it could clean up. Its processes and files are removed now, but the tokens ' +
            'that were issued are not revoked: they stay valid until they expire.');
}


/***/ }),

/***/ "src/action/command-mode.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandMode: () => (/* binding */ commandMode)
/* harmony export */ });
/* harmony import */ var _lifecycle_session_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/lifecycle/session.ts");
/* harmony import */ var _plan_dry_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/plan/dry-run.ts");
/* harmony import */ var _plan_make_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/plan/make-plan.ts");
/* harmony import */ var _main_step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/action/main-step.ts");




function commandMode() {
    return (0,_main_step_js__WEBPACK_IMPORTED_MODULE_3__.runMainStep)(async (request, reporter, undo) => {
        const plan = await (0,_plan_make_plan_js__WEBPACK_IMPORTED_MODULE_2__.makePlan)(request);
        (0,_plan_dry_run_js__WEBPACK_IMPORTED_MODULE_1__.announcePlan)(plan, reporter);
        if (plan.dry)
            return 0;
        const { outcome, faults, home, captured, outputs } = await (0,_lifecycle_session_js__WEBPACK_IMPORTED_MODULE_0__.runSession)(plan, reporter, undo, 'runner');
        reporter.maskExportedSecrets();
        for (const fault of faults)
            reporter.report('error', fault);
        mendWrapperOutputs(reporter);
        await reporter.setDeclaredOutputs(outputs);
        reporter.setOutput('exit-code', String(outcome.code));
        reporter.setOutput('home', home);
        if (captured)
            reporter.setOutput('stdout', captured.text());
        if (captured?.truncated)
            reporter.report('notice', 'The "stdout" output was cut to fit. The log has all of it.');
        reporter.summarise('Credentials for one command', plan.entries);
        return faults.length > 0 ? 1 : 0;
    });
}
function mendWrapperOutputs(reporter) {
    const outputs = reporter.redactOutputs(['stdout', 'stderr']);
    const isWrapped = outputs.some(([name]) => name === 'stderr');
    if (!isWrapped || !outputs.some(([name, value]) => name === 'exitcode' && value === '2'))
        return;
    reporter.report('warning', 'Terraform exited with code 2, but the wrapper that setup-terraform installs turns that into 0, so the script, "ok-codes" and the "exit-code" output did not see it.\n' +
        '  Give that action "terraform_wrapper: false", or setup-opentofu "tofu_wrapper: false".');
}


/***/ }),

/***/ "src/action/job-mode.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jobMode: () => (/* binding */ jobMode)
/* harmony export */ });
/* harmony import */ var _job_join_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/job/join.ts");
/* harmony import */ var _main_step_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/action/main-step.ts");


function jobMode(broker) {
    return (0,_main_step_js__WEBPACK_IMPORTED_MODULE_1__.runMainStep)(async (request, reporter, undo) => {
        const { variables, path, home, granted, outputs } = await (0,_job_join_js__WEBPACK_IMPORTED_MODULE_0__.addToJob)(broker, request, undo);
        await reporter.setDeclaredOutputs(outputs);
        reporter.setOutput('home', home);
        reporter.summarise("Credentials for the job's later steps", granted);
        reporter.exportToJob(variables, path);
        undo.leaveToPost();
        return 0;
    });
}


/***/ }),

/***/ "src/action/main-step.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runMainStep: () => (/* binding */ runMainStep)
});

// EXTERNAL MODULE: ./src/environment/nesting.ts
var nesting = __webpack_require__("src/environment/nesting.ts");
// EXTERNAL MODULE: ./src/lifecycle/exit.ts
var exit = __webpack_require__("src/lifecycle/exit.ts");
// EXTERNAL MODULE: ./src/lifecycle/undo.ts
var lifecycle_undo = __webpack_require__("src/lifecycle/undo.ts");
// EXTERNAL MODULE: ./src/os/node-settings.ts
var node_settings = __webpack_require__("src/os/node-settings.ts");
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 3 modules
var core = __webpack_require__("node_modules/@actions/core/lib/core.js");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("external node-commonjs \"node:fs\"");
// EXTERNAL MODULE: ./src/base/env.ts
var env = __webpack_require__("src/base/env.ts");
// EXTERNAL MODULE: ./src/declaration/input-table.ts
var input_table = __webpack_require__("src/declaration/input-table.ts");
// EXTERNAL MODULE: ./src/formats/step-outputs.ts
var step_outputs = __webpack_require__("src/formats/step-outputs.ts");
// EXTERNAL MODULE: ./src/log/log.ts + 3 modules
var log = __webpack_require__("src/log/log.ts");
// EXTERNAL MODULE: ./src/log/reporter.ts
var reporter = __webpack_require__("src/log/reporter.ts");
// EXTERNAL MODULE: ./src/log/runner-files.ts
var runner_files = __webpack_require__("src/log/runner-files.ts");
// EXTERNAL MODULE: ./src/log/runner-masks.ts
var runner_masks = __webpack_require__("src/log/runner-masks.ts");
// EXTERNAL MODULE: ./src/masking/redactor.ts + 4 modules
var redactor = __webpack_require__("src/masking/redactor.ts");
;// CONCATENATED MODULE: ./src/action/post-flag.ts

const FLAG = 'CRED_SETUP_POST=true\n';
function addPostFlag(file) {
    (0,external_node_fs_.appendFileSync)(file, FLAG);
}
function removePostFlag(file) {
    if ((0,external_node_fs_.existsSync)(file))
        (0,external_node_fs_.writeFileSync)(file, (0,external_node_fs_.readFileSync)(file, 'latin1').replace(FLAG, ''), 'latin1');
}

;// CONCATENATED MODULE: ./src/action/summary.ts
const MOST_ROWS = 40;
function summaryHtml(title, entries, redact) {
    const rows = entries
        .slice(0, MOST_ROWS)
        .map(({ kind, name, detail, lifetime }) => [kind, name, detail, lifetime ?? 'until clean-up'].map((text) => asHtml(redact(text))));
    if (entries.length > rows.length)
        rows.push([`and ${entries.length - rows.length} more`, '', '', '']);
    const head = row('th', ['Kind', 'Name', 'Grants', 'Lasts']);
    return `<h3>${title}</h3>\n<table>${head}${rows.map((cells) => row('td', cells)).join('')}</table>\n\n`;
}
function row(tag, cells) {
    return `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
}
function asHtml(text) {
    return text.replace(/\s+/g, ' ').replace(/[&<>"'`]/g, (character) => `&#${character.charCodeAt(0)};`);
}

;// CONCATENATED MODULE: ./src/action/runner.ts












const NEWLINE = 0x0a;
const ANNOTATE = {
    debug: core.debug,
    info: core.info,
    notice: core.notice,
    warning: core.warning,
    error: core.error,
};
class RunnerReporter extends reporter.LogReporter {
    #wantsPost = false;
    constructor() {
        super(new log.Log({ runner: (0,env.runnerKind)(process.env) }), 'stdout', (level, text) => ANNOTATE[level](text));
    }
    readInputs() {
        const given = Object.keys(input_table.INPUTS).filter((name) => `INPUT_${name.toUpperCase()}` in process.env);
        return Object.fromEntries(given.map((name) => [name, core.getInput(name, { trimWhitespace: false })]));
    }
    saveUndo = (undo) => {
        const file = process.env.GITHUB_ENV;
        const wantsPost = undo !== undefined;
        if (file && wantsPost !== this.#wantsPost)
            (0,runner_files.appendTo)('GITHUB_ENV', () => (wantsPost ? addPostFlag : removePostFlag)(file));
        this.#wantsPost = wantsPost;
        (0,runner_files.appendTo)('GITHUB_STATE', () => core.saveState('undo', undo ?? ''));
    };
    setOutput(name, value) {
        const file = process.env.GITHUB_OUTPUT;
        (0,runner_files.appendTo)('GITHUB_OUTPUT', () => {
            if (file && ((0,external_node_fs_.readFileSync)(file).at(-1) ?? NEWLINE) !== NEWLINE)
                (0,external_node_fs_.appendFileSync)(file, '\n');
            core.setOutput(name, value);
        });
    }
    async setDeclaredOutputs(outputs) {
        for (const { name, value, isSecret } of outputs) {
            if (isSecret)
                this.log.maskLines(value);
            if (isSecret && (0,runner_masks.hasUnmaskableLine)(value))
                this.report('warning', `The output ${name} has a line too short to mask. If that line is secret, declare the value under "files".`);
            await this.masksDelivered();
            this.setOutput(name, value);
        }
    }
    redactOutputs(names) {
        const file = process.env.GITHUB_OUTPUT;
        if (!file || !(0,external_node_fs_.existsSync)(file))
            return [];
        const outputs = [];
        const written = (0,external_node_fs_.readFileSync)(file, 'utf8');
        const redacted = (0,step_outputs.mapOutputs)(written, (name, value) => {
            outputs.push([name, value]);
            return names.includes(name) ? (0,redactor.redactText)(this.secrets, value) : value;
        });
        if (redacted !== written)
            (0,external_node_fs_.writeFileSync)(file, redacted);
        return outputs;
    }
    maskExportedSecrets() {
        const file = process.env.GITHUB_ENV;
        if (!file || !(0,external_node_fs_.existsSync)(file))
            return;
        (0,step_outputs.mapOutputs)((0,external_node_fs_.readFileSync)(file, 'utf8'), (_, value) => {
            if (value.includes('\n') && (0,redactor.redactText)(this.secrets, value) !== value)
                this.log.maskLines(value);
            return value;
        });
    }
    exportToJob(variables, path) {
        (0,runner_files.appendTo)('GITHUB_ENV', () => {
            for (const [name, value] of Object.entries(variables))
                core.exportVariable(name, value);
            (0,runner_files.appendTo)('GITHUB_PATH', () => path.toReversed().forEach(core.addPath));
        });
    }
    summarise(title, entries) {
        const file = process.env.GITHUB_STEP_SUMMARY;
        if (entries.length === 0 || !file)
            return;
        const html = summaryHtml(title, entries, (text) => (0,redactor.redactText)(this.secrets, text));
        (0,runner_files.appendTo)('GITHUB_STEP_SUMMARY', () => (0,external_node_fs_.appendFileSync)(file, html));
    }
}

;// CONCATENATED MODULE: ./src/action/main-step.ts





function runMainStep(work) {
    const reporter = new RunnerReporter();
    const undo = new lifecycle_undo.UndoRecord(reporter.saveUndo);
    return (0,exit.runToExit)(reporter, undo, 1, () => {
        const cwd = process.env.GITHUB_WORKSPACE || process.cwd();
        return work({ origin: 'action', inputs: reporter.readInputs(), ...(0,nesting.inherit)((0,node_settings.callerEnv)()), cwd }, reporter, undo);
    });
}


/***/ })

};
;