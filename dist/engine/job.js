"use strict";
exports.id = "job";
exports.ids = ["job"];
exports.modules = {

/***/ "src/job/attached-step.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   attachStep: () => (/* binding */ attachStep),
/* harmony export */   warnOfLostBroker: () => (/* binding */ warnOfLostBroker)
/* harmony export */ });
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/base/deadline.ts");
/* harmony import */ var _broker_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/broker/client.ts");
/* harmony import */ var _os_child_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/os/child.ts");
/* harmony import */ var _os_descriptors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/os/descriptors.ts");
/* harmony import */ var _os_streams_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/os/streams.ts");





const LAST_OUTPUT_MS = 5000;
async function warnOfLostBroker() {
    await (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_3__.print)(`\n::warning::${_broker_client_js__WEBPACK_IMPORTED_MODULE_0__.BROKER_LOST}\n`).catch(() => undefined);
}
async function attachStep(broker) {
    const pipes = await broker.call('beginStep', {
        ...(0,_os_streams_js__WEBPACK_IMPORTED_MODULE_3__.destinations)(),
        pipes: { stdout: (0,_os_descriptors_js__WEBPACK_IMPORTED_MODULE_2__.ownPipe)(1), stderr: (0,_os_descriptors_js__WEBPACK_IMPORTED_MODULE_2__.ownPipe)(2) },
    });
    const lost = broker.closed.then(warnOfLostBroker);
    const copiers = (0,_os_child_js__WEBPACK_IMPORTED_MODULE_1__.streamsOf)(pipes).map(async (stream) => {
        const fd = (0,_os_child_js__WEBPACK_IMPORTED_MODULE_1__.openReader)(pipes[stream]);
        await lost;
        const { PipeReader } = await __webpack_require__.e(/* import() */ "os").then(__webpack_require__.bind(__webpack_require__, "src/os/pipe-reader.ts"));
        const write = (bytes) => (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_3__.print)(bytes, process[stream]).then(() => true, () => false);
        return new PipeReader(fd, { write });
    });
    const lingering = { quietMs: LAST_OUTPUT_MS, limitMs: LAST_OUTPUT_MS };
    const finishCopying = () => Promise.allSettled(copiers.map(async (copier) => (await copier).finish(lingering)));
    return {
        pipes,
        watch: (script) => void broker.call('watchStep', script).catch(() => undefined),
        async end(hasFailed) {
            await broker.call('endStep', { hasFailed }).catch(() => (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_4__.atMost)(LAST_OUTPUT_MS, finishCopying()));
        },
    };
}


/***/ }),

/***/ "src/job/daemon.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serveJob: () => (/* binding */ serveJob)
});

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__("external node-commonjs \"node:net\"");
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__("external node-commonjs \"node:timers/promises\"");
// EXTERNAL MODULE: ./src/broker/channel.ts
var channel = __webpack_require__("src/broker/channel.ts");
// EXTERNAL MODULE: ./src/environment/environment.ts + 5 modules
var environment = __webpack_require__("src/environment/environment.ts");
// EXTERNAL MODULE: ./src/environment/layout.ts
var environment_layout = __webpack_require__("src/environment/layout.ts");
// EXTERNAL MODULE: ./src/lifecycle/undo.ts
var undo = __webpack_require__("src/lifecycle/undo.ts");
// EXTERNAL MODULE: ./src/os/cancellation.ts
var cancellation = __webpack_require__("src/os/cancellation.ts");
// EXTERNAL MODULE: ./src/os/processes.ts
var processes = __webpack_require__("src/os/processes.ts");
// EXTERNAL MODULE: ./src/plan/make-plan.ts + 3 modules
var make_plan = __webpack_require__("src/plan/make-plan.ts");
// EXTERNAL MODULE: ./src/base/env.ts
var env = __webpack_require__("src/base/env.ts");
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
// EXTERNAL MODULE: ./src/environment/built-ins.ts + 21 modules
var built_ins = __webpack_require__("src/environment/built-ins.ts");
// EXTERNAL MODULE: ./src/environment/choice.ts
var choice = __webpack_require__("src/environment/choice.ts");
// EXTERNAL MODULE: ./src/os/heap.ts
var heap = __webpack_require__("src/os/heap.ts");
// EXTERNAL MODULE: ./src/plan/dry-run.ts
var dry_run = __webpack_require__("src/plan/dry-run.ts");
// EXTERNAL MODULE: ./src/job/job-mark.ts
var job_mark = __webpack_require__("src/job/job-mark.ts");
// EXTERNAL MODULE: ./src/log/log.ts + 3 modules
var log_log = __webpack_require__("src/log/log.ts");
// EXTERNAL MODULE: ./src/log/reporter.ts
var log_reporter = __webpack_require__("src/log/reporter.ts");
// EXTERNAL MODULE: ./src/log/runner-masks.ts
var runner_masks = __webpack_require__("src/log/runner-masks.ts");
// EXTERNAL MODULE: ./src/masking/secret-set.ts + 1 modules
var secret_set = __webpack_require__("src/masking/secret-set.ts");
// EXTERNAL MODULE: ./src/os/streams.ts
var streams = __webpack_require__("src/os/streams.ts");
// EXTERNAL MODULE: ./src/masking/extract/parts.ts + 4 modules
var parts = __webpack_require__("src/masking/extract/parts.ts");
// EXTERNAL MODULE: ./src/os/descriptors.ts
var descriptors = __webpack_require__("src/os/descriptors.ts");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("external node-commonjs \"node:fs\"");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
// EXTERNAL MODULE: ./src/os/process-table.ts
var process_table = __webpack_require__("src/os/process-table.ts");
// EXTERNAL MODULE: ./src/os/scripts.ts
var scripts = __webpack_require__("src/os/scripts.ts");
;// CONCATENATED MODULE: ./src/job/running-steps.ts






const STANDARD_OR_SAVED = /\/(?:1|2|1\d)$/;
const STOP_COMMANDS = /(?:::|##\[|['"`])stop-commands/i;
const LARGEST_SCRIPT = 2 ** 26;
function canFindSteps({ owner }) {
    return process.platform === 'linux' && (!owner || (0,descriptors.descriptorsOf)(owner.pid) !== undefined);
}
function runningSteps(setup) {
    if (!canFindSteps(setup))
        return [];
    const { owner, layout } = setup;
    const all = (0,process_table.listProcesses)();
    const candidates = all.filter(({ pid, parent }) => parent === (owner?.pid ?? 0) && pid !== 1);
    return candidates.flatMap((step) => {
        const pids = (0,processes.withDescendants)(step.pid, all).map(({ pid }) => pid);
        const isThisJob = pids.some((pid) => wordsOf(pid, 'environ').includes(`CRED_SETUP_SOCKETS=${layout.sockets}`));
        if (!isThisJob)
            return [];
        const held = pids.map(descriptors.descriptorsOf);
        const isRunners = owner ? readBy(owner.pid) : held.includes(undefined) ? () => false : readOutside(all);
        const streams = held
            .flatMap((descriptors) => descriptors ?? [])
            .filter((it) => it.writes && (it.isPipe ? isRunners(it) : isOwnTerminal(step, it)));
        return {
            id: `${step.pid}@${step.started}`,
            streams: streams.filter(({ id }, index) => streams.findIndex((it) => it.id === id) === index),
            isOurs: wordsOf(step.pid, 'cmdline')[1]?.startsWith(`${(0,external_node_path_.resolve)((0,scripts.cliPath)(), '../..')}/`) ?? false,
            mayStopCommands: () => pids.some(namesStopCommands),
        };
    });
}
function readBy(runner) {
    const held = (0,descriptors.descriptorsOf)(runner) ?? [];
    return (pipe) => {
        const ends = held.filter(({ id }) => id === pipe.id);
        return ends.length > 0 && !ends.some(({ writes }) => writes);
    };
}
function readOutside(all) {
    const readers = all.flatMap(({ pid }) => (0,descriptors.descriptorsOf)(pid) ?? []).filter(({ reads }) => reads);
    const others = [...readers, ...((0,descriptors.descriptorsOf)(process.pid) ?? [])];
    return (pipe) => STANDARD_OR_SAVED.test(pipe.path) && !others.some(({ id }) => id === pipe.id);
}
function isOwnTerminal({ pid, session, terminal }, { device }) {
    return session === pid && device !== 0 && device === terminal;
}
function namesStopCommands(pid) {
    const [, ...args] = wordsOf(pid, 'cmdline');
    return args.some((word) => STOP_COMMANDS.test(`${word} ${scriptText(pid, word)}`));
}
function scriptText(pid, word) {
    const path = (0,external_node_path_.resolve)(`/proc/${pid}/cwd`, word);
    if (path.startsWith(`${(0,external_node_path_.resolve)((0,scripts.cliPath)(), '../..')}/`))
        return '';
    try {
        const file = (0,external_node_fs_.statSync)(path);
        return file.isFile() && file.size <= LARGEST_SCRIPT ? (0,external_node_fs_.readFileSync)(path, 'latin1') : '';
    }
    catch {
        return '';
    }
}
function wordsOf(pid, file) {
    try {
        return (0,external_node_fs_.readFileSync)(`/proc/${pid}/${file}`, 'utf8').split('\0');
    }
    catch {
        return [];
    }
}

;// CONCATENATED MODULE: ./src/job/direct-masks.ts





const LONGEST_END = 32;
const LONGEST_MASK = 1300;
class DirectMasks {
    setup;
    runner;
    registered;
    #given = new Map();
    #storedAndTold = new WeakSet();
    #lastTurn = Promise.resolve();
    constructor(setup, runner, registered) {
        this.setup = setup;
        this.runner = runner;
        this.registered = registered;
    }
    tell(secrets, { skipOurs, mustBeObeyed }) {
        const turn = this.#lastTurn.then(async () => {
            const steps = runningSteps(this.setup).filter(({ isOurs }) => !(isOurs && skipOurs));
            if (steps.length === 0)
                return false;
            const untold = secrets.filter((secret) => !this.#storedAndTold.has(secret));
            const stored = untold.filter(({ isStored }) => isStored);
            if ((mustBeObeyed || stored.length > 0) && steps.some((step) => step.mayStopCommands()))
                throw new log_reporter.CommandsMayBeStopped();
            const masks = untold.flatMap((secret) => this.#masksOf(secret));
            const results = (await Promise.all(steps.map((step) => this.#write(step, masks)))).flat();
            if (!results.includes('written') || results.includes('changed'))
                return false;
            for (const secret of stored)
                this.#storedAndTold.add(secret);
            for (const mask of masks)
                this.registered.add(mask);
            return true;
        });
        this.#lastTurn = turn.catch(() => undefined);
        return turn;
    }
    #masksOf({ value, isStored }) {
        const text = value.toString('latin1');
        return (0,runner_masks.partMasks)((0,parts.secretParts)(isStored ? text : withoutEnd(text)), this.runner).flatMap(inPieces);
    }
    #write(step, masks) {
        return Promise.all(step.streams.map(async (stream) => {
            const key = `${step.id} ${stream.id}`;
            const given = this.#given.get(key) ?? new Set();
            const missing = [...new Set(masks)].filter((mask) => !given.has(mask));
            const result = await (0,descriptors.writeTo)(stream, atomicWrites(missing.map(runner_masks.addMaskLine)));
            if (result === 'written')
                this.#given.set(key, new Set([...given, ...missing]));
            return result;
        }));
    }
}
function withoutEnd(token) {
    let length = token.length;
    while (/[.=\s]/.test(token.charAt(length - 1)))
        length--;
    return token.slice(0, length - Math.min(LONGEST_END, Math.floor(length / 2)));
}
function inPieces(mask) {
    const count = Math.ceil(mask.length / LONGEST_MASK);
    const size = Math.ceil(mask.length / count);
    return Array.from({ length: count }, (_, index) => mask.slice(index * size, (index + 1) * size));
}
function atomicWrites(lines) {
    const writes = [];
    for (const line of lines) {
        const joined = `${writes.at(-1) ?? '\n'}${line}`;
        if (Buffer.byteLength(joined) <= descriptors.ATOMIC_BYTES)
            writes.splice(-1, 1, joined);
        else
            writes.push(`\n${line}`);
    }
    return writes;
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__("external node-commonjs \"node:stream\"");
;// CONCATENATED MODULE: ./src/job/step-stream.ts




function stepStream(step, name, { [name]: pipe }) {
    const fd = pipe && (0,failure.orUndefined)(() => (0,descriptors.reopen)(pipe));
    const stream = fd === undefined ? throughStep(step, name) : new external_node_net_.Socket({ fd, readable: false });
    void step.closed.then(() => stream.destroy());
    return stream.on('error', () => undefined);
}
function throughStep(step, stream) {
    return new external_node_stream_.Writable({
        writev(chunks, done) {
            const bytes = Buffer.concat(chunks.map(({ chunk }) => chunk));
            if (bytes.length === 0)
                done();
            else
                step.call('write', { stream, bytes }).then(() => done(), done);
        },
    });
}

;// CONCATENATED MODULE: ./src/job/job-reporter.ts










const MOST_MESSAGES_KEPT = 20;
const ATTEMPTS = 10;
const PAUSE_MS = 100;
const NO_WAY_TO_MASK = "A new token or secret is needed, but the runner cannot be told to mask it: this step's log is out of reach.\n" +
    '  That is so on macOS, under another user than the runner, and once a script has closed both of its streams.\n' +
    '  Use a bash "run:" step for this, or one just before it, or set "unmasked-renewal: true".';
class JobReporter {
    runner;
    setup;
    secrets = new secret_set.SecretSet();
    hasLaterSteps = false;
    #registered = new Set();
    #steps = new Set();
    #untold = new Map();
    #told = new Set();
    #direct;
    #unsaid = [];
    constructor(runner, setup) {
        this.runner = runner;
        this.setup = setup;
        this.#direct = new DirectMasks(setup, runner, this.#registered);
    }
    async during(step, work) {
        const attached = this.attach(step);
        try {
            return await work();
        }
        finally {
            await attached.detach();
        }
    }
    attach(step, pipes = {}) {
        const [stdout, stderr] = [stepStream(step, 'stdout', pipes), stepStream(step, 'stderr', pipes)];
        const log = new log_log.Log({
            runner: this.runner,
            secrets: this.secrets,
            registered: this.#registered,
            stdout,
            stderr,
        });
        const reporter = new log_reporter.LogReporter(log, 'stdout', (level, text) => stdout.write(`${asCommand(level, text)}\n`));
        this.#steps.add(reporter);
        void step.closed.then(() => this.#steps.delete(reporter));
        for (const { name, value, isStored } of this.#untold.values()) {
            if (this.runner === 'act' && !isStored)
                log.maskLines(value.toString());
            log.mask(name, value);
        }
        for (const [level, text] of this.#unsaid.splice(0))
            reporter.report(level, text);
        const detach = async () => {
            await this.#tellAttached();
            this.#steps.delete(reporter);
            await (0,streams.flush)([stdout, stderr]);
            for (const stream of [stdout, stderr])
                stream.destroy();
        };
        return { log, detach };
    }
    mask(name, value, kind) {
        if (!this.secrets.add(name, value))
            return this.report('warning', (0,log_reporter.tooShortToMask)(name));
        const key = value.toString('latin1');
        if (!this.#told.has(key) && !this.#untold.has(key))
            this.#untold.set(key, { name, value, isStored: kind === 'stored' });
        for (const { log } of this.#steps)
            log.mask(name, value);
    }
    maskExported(name, value) {
        for (const { log } of this.#steps)
            log.maskLines(value);
        if (!(0,runner_masks.hasUnmaskableLine)(value))
            return;
        this.report('warning', `${name} has a line too short to mask, which the runner will print in each later step's header. If that line is secret, declare the value under "files".`);
    }
    async masksDelivered() {
        for (let attempt = 1; !(await this.#tellRunningSteps({ mustBeObeyed: true })); attempt++) {
            if (attempt === ATTEMPTS || !canFindSteps(this.setup))
                throw new failure.Failure(NO_WAY_TO_MASK);
            await (0,promises_.setTimeout)(PAUSE_MS);
        }
    }
    async repeatMasks() {
        if (this.#untold.size > 0)
            await this.#tellRunningSteps({ mustBeObeyed: false }).catch(() => undefined);
    }
    repeatLater(error) {
        if (this.#steps.size === 0)
            this.report('warning', `An earlier step was refused. ${(0,failure.messageOf)(error)}`);
    }
    report(level, text) {
        const [step] = this.#steps;
        if (step)
            step.report(level, text);
        else if (level !== 'debug' && !this.#unsaid.some(([, earlier]) => earlier === text))
            this.#unsaid = [...this.#unsaid.slice(1 - MOST_MESSAGES_KEPT), [level, text]];
    }
    async #tellRunningSteps({ mustBeObeyed }) {
        const secrets = [...this.#untold.values()];
        if (!(await this.#tellAttached()))
            return this.#direct.tell(secrets, { skipOurs: false, mustBeObeyed });
        const tokens = secrets.filter(({ isStored }) => !isStored);
        if (tokens.length > 0 && this.hasLaterSteps)
            await this.#direct.tell(tokens, { skipOurs: true, mustBeObeyed: false });
        return true;
    }
    async #tellAttached() {
        const keys = [...this.#untold.keys()];
        try {
            await Promise.any([...this.#steps].map((step) => step.masksDelivered()));
        }
        catch {
            return false;
        }
        for (const key of keys) {
            this.#untold.delete(key);
            this.#told.add(key);
        }
        return true;
    }
}
function asCommand(level, text) {
    return level === 'info' ? text : `::${level}::${text.replaceAll('%', '%25').replaceAll('\n', '%0A')}`;
}

// EXTERNAL MODULE: ./src/contracts/variable-kinds.ts
var variable_kinds = __webpack_require__("src/contracts/variable-kinds.ts");
// EXTERNAL MODULE: ./src/environment/git/config-variables.ts
var config_variables = __webpack_require__("src/environment/git/config-variables.ts");
// EXTERNAL MODULE: ./src/environment/nesting.ts
var nesting = __webpack_require__("src/environment/nesting.ts");
// EXTERNAL MODULE: ./src/environment/variables.ts
var environment_variables = __webpack_require__("src/environment/variables.ts");
// EXTERNAL MODULE: ./src/formats/merge.ts
var merge = __webpack_require__("src/formats/merge.ts");
// EXTERNAL MODULE: ./src/os/files.ts
var files = __webpack_require__("src/os/files.ts");
// EXTERNAL MODULE: ./src/sources/shared/machine-identity.ts
var machine_identity = __webpack_require__("src/sources/shared/machine-identity.ts");
;// CONCATENATED MODULE: ./src/job/job-variables.ts








class JobVariables {
    environment;
    reporter;
    home;
    #exported = {};
    constructor(environment, reporter, home) {
        this.environment = environment;
        this.reporter = reporter;
        this.home = home;
    }
    changesFor(plan, env) {
        const { plans, variables: granted, path, contradicting } = this.environment;
        const sorted = (0,environment_variables.sortVariables)(disarmedIfDry(plan, plans), plans);
        (0,environment_variables.maskPassed)(sorted, this.reporter);
        const mayBeMissed = ({ name, reason }) => reason !== 'consumed' || (0,variable_kinds.looksSecret)(name, '') || Boolean((0,variable_kinds.meaningOf)(name).credential);
        this.environment.noteWithheld(sorted.withheld.filter(mayBeMissed));
        const toBlank = [
            ...sorted.withheld.map(({ name }) => name),
            ...contradicting.filter((name) => env[name] && (0,variable_kinds.meaningOf)(name).credential),
        ].filter((name) => !(name in granted) && env[name] !== (0,variable_kinds.unsetValue)(name, this.home));
        const variables = {
            ...Object.fromEntries(toBlank.map((name) => [name, (0,variable_kinds.unsetValue)(name, this.home)])),
            ...this.#differingFromExported(granted),
        };
        for (const [name, value] of Object.entries(variables))
            if (this.environment.isSecretVariable(name))
                this.reporter.maskExported(name, value);
        Object.assign(this.#exported, variables);
        return { variables, path, home: this.home, restore: earlierValues(Object.keys(variables), env, plan) };
    }
    forWrappedShell({ env, machineNames }) {
        const { plans } = this.environment;
        const own = this.#differingFromExported(env);
        for (const [name, password] of (0,environment_variables.passwordsInUrls)(own))
            this.reporter.mask(name, Buffer.from(password));
        const caller = disarmedIfDry({ env: { ...own, PATH: env.PATH }, machineNames }, plans);
        const variables = this.environment.commandVariables(caller);
        const { passed } = (0,environment_variables.sortVariables)(caller, plans);
        return {
            ...(0,config_variables.gapFillers)(passed, env),
            ...variables,
            BASH_ENV: plans[0]?.env.BASH_ENV,
            ...passed,
            PATH: variables.PATH,
        };
    }
    #differingFromExported(variables) {
        return Object.fromEntries(Object.entries(variables).filter(([name, value]) => this.#exported[name] !== value));
    }
}
function disarmedIfDry(caller, plans) {
    return plans.some(({ dry }) => dry) ? { ...caller, machineNames: Object.keys(caller.env) } : caller;
}
function noMachineIdentity(isDry) {
    return {
        prepare: ({ site }) => ({ variables: granted = {} }) => {
            if (!isDry())
                return {};
            const all = {
                ...machine_identity.NO_INSTANCE_ROLE,
                ...(0,machine_identity.noMetadataServer)(site),
                ...(0,machine_identity.endpointVariables)(site.url('azure')),
            };
            return { variables: Object.fromEntries(Object.entries(all).filter(([name]) => !(name in granted))) };
        },
    };
}
function defaultAwsProfile(first) {
    const { withheld } = (0,environment_variables.sortVariables)(disarmedIfDry(first, [first]), [first]);
    const isBlanked = withheld.some(({ name }) => /^AWS_(DEFAULT_)?PROFILE$/.test(name));
    return {
        prepare: ({ site }) => ({ files = {} }) => {
            const config = (0,external_node_path_.join)(site.home, '.aws/config');
            return isBlanked && !(config in files)
                ? { files: { [config]: { content: '[default]\n', merge: merge.mergeSections } } }
                : {};
        },
    };
}
function earlierValues(names, env, plan) {
    const home = (0,files.realHome)(env) ?? '';
    const consumed = (0,environment_variables.consumedNames)([plan]);
    const earlier = (name) => consumed.has(name) ? undefined : (0,nesting.nonSecretValue)(name, env);
    return Object.fromEntries(names.map((name) => [name, earlier(name) ?? (0,variable_kinds.unsetValue)(name, home)]));
}

// EXTERNAL MODULE: ./src/base/deadline.ts
var deadline = __webpack_require__("src/base/deadline.ts");
// EXTERNAL MODULE: ./src/command/output.ts
var output = __webpack_require__("src/command/output.ts");
// EXTERNAL MODULE: ./src/os/pipes.ts
var os_pipes = __webpack_require__("src/os/pipes.ts");
// EXTERNAL MODULE: ./src/os/process-group.ts
var process_group = __webpack_require__("src/os/process-group.ts");
;// CONCATENATED MODULE: ./src/job/later-steps.ts






const FRESHEN_PATIENCE_MS = 5000;
class LaterSteps {
    environment;
    reporter;
    setup;
    #scripts = new Map();
    #finishers = new Map();
    constructor(environment, reporter, setup) {
        this.environment = environment;
        this.reporter = reporter;
        this.setup = setup;
    }
    async begin(step, { stdout, areShared, pipes: own }) {
        const pipes = await (0,os_pipes.makePipes)(this.setup.layout.root, areShared);
        const attached = this.reporter.attach(step, own);
        const finishOutput = (0,output.relayOutput)(pipes, attached.log, stdout);
        this.#finishers.set(step, async () => {
            await Promise.all([finishOutput(), (0,deadline.atMost)(FRESHEN_PATIENCE_MS, this.#freshen())]);
            await attached.detach();
        });
        step.closed.then(() => this.end(step)).catch(() => undefined);
        await this.reporter.masksDelivered();
        void this.#freshen();
        return pipes;
    }
    watch(step, { pid, leadsGroup }) {
        const script = (0,processes.markOf)(pid);
        this.#scripts.set(step, script);
        void step.closed.then(async () => {
            this.#scripts.delete(step);
            if (leadsGroup)
                await (0,processes.killGroup)(script);
            else if ((0,processes.isRunning)(script))
                (0,processes.sendSignal)(pid, 'SIGKILL');
        });
    }
    async interrupt(graceMs) {
        const trees = [...this.#scripts.values()].filter(processes.isRunning).map(({ pid }) => (0,process_group.treeOf)(pid));
        for (const tree of trees)
            tree.signal('SIGINT');
        await (0,processes.waitUntil)(() => !trees.some((tree) => tree.anyRunning()), graceMs);
        for (const tree of trees)
            tree.signal('SIGKILL');
    }
    async end(step) {
        const finish = this.#finishers.get(step);
        this.#finishers.delete(step);
        await finish?.();
    }
    async #freshen() {
        if (!canFindSteps(this.setup))
            await Promise.all(this.environment.leases.map((lease) => lease.freshen()));
    }
}

;// CONCATENATED MODULE: ./src/job/step-hook.ts



const RUNNERS_SCRIPT = '"${RUNNER_TEMP-}"/????????-????-????-????-????????????.sh';
const STOP_ECHO = '::debug::() { :; }; { unset -f ::debug::; cred_setup=("$-"); set +v; } 2>/dev/null';
const FIND_USERS_OWN = 'eval "cred_setup=(\\"$BASH_ENV\\")"';
const READ_USERS_OWN = 'if { [[ -f $cred_setup ]]; } 2>/dev/null; then . "$cred_setup"; fi; { unset cred_setup; } 2>/dev/null';
function stepHook({ root, sockets }, stepParent, usersOwn, defaults = {}) {
    const path = (0,external_node_path_.join)(root, 'step-hook.bash');
    const content = `${STOP_ECHO}
{
  [[ $cred_setup != *v* ]] || set -v
  cred_setup=()
  ${usersOwn ? `BASH_ENV=${(0,scripts.quote)(usersOwn)}` : 'unset BASH_ENV'}
  ${exportUnlessSet(defaults)}
  if [[ -z \${BASH_EXECUTION_STRING+set} && ! -f /dev/fd/1 && ! /dev/fd/1 -ef /dev/null ]] &&
    [[ $PPID == ${stepParent} || $0 == ${RUNNERS_SCRIPT} || $0 == *bash ]]; then
    ${(0,process_table.bashOwnArguments)('cred_setup')}
    if [[ $PPID == ${stepParent} || "\${cred_setup[*]-} " == *" "${RUNNERS_SCRIPT}" "* ]]; then
      ${(0,scripts.execCli)(`wrap ${(0,scripts.quote)(sockets)} "$BASH" "\${cred_setup[@]}" 2>&9 9>&-`)}
    fi
  fi
  ${usersOwn ? FIND_USERS_OWN : 'unset cred_setup'}
} 9>&2 2>/dev/null${usersOwn ? `; ${READ_USERS_OWN}` : ''}
`;
    return { variables: { BASH_ENV: path.replace(/[$`\\]/g, '\\$&') }, files: { [path]: { content } } };
}
function exportUnlessSet(variables) {
    const entries = Object.entries(variables);
    if (entries.length === 0)
        return '';
    const present = entries.map(([name]) => `\${${name}-}`).join('');
    return `[[ -n ${present} ]] || export ${entries.map(([name, value]) => `${name}=${(0,scripts.quote)(value)}`).join(' ')}`;
}

;// CONCATENATED MODULE: ./src/job/job.ts













class Job {
    #reporter;
    environment;
    #variables;
    #steps;
    #plans = new Map();
    #calls = {
        add: async (addition, step) => this.add(addition, await (0,make_plan.makePlan)(addition.request, this.#entries), step),
        release: ({ id, graceMs }, step) => this.#reporter.during(step, () => this.#release(id, graceMs)),
        beginStep: (destinations, step) => this.#steps.begin(step, destinations),
        watchStep: (process, step) => this.#steps.watch(step, process),
        endStep: async ({ hasFailed }, step) => {
            await this.environment.restoreIfDeleted();
            await this.#steps.end(step);
            if (hasFailed)
                await this.#showHints(step);
        },
        commandVariables: async (caller) => {
            const variables = this.#variables.forWrappedShell(caller);
            await this.#reporter.masksDelivered();
            return variables;
        },
    };
    constructor(setup, first) {
        const { layout, stepParent } = setup;
        const mark = { prepare: () => () => (0,job_mark.jobMark)(layout.sockets, first.env) };
        const hook = {
            prepare: () => (granted) => {
                const wanted = this.environment.plans.some(({ settings, dry }) => settings.redactSteps && !dry);
                return wanted ? stepHook(layout, stepParent, first.env.BASH_ENV, granted.scriptDefaults) : {};
            },
        };
        this.#reporter = new JobReporter((0,env.runnerKind)(first.env), setup);
        this.environment = new environment.Environment(first, layout, this.#reporter, [
            ...built_ins.BUILT_INS,
            defaultAwsProfile(first),
            noMachineIdentity(() => this.environment.plans.some(({ dry }) => dry)),
            mark,
            hook,
        ], this.#calls);
        this.#variables = new JobVariables(this.environment, this.#reporter, layout.home);
        this.#steps = new LaterSteps(this.environment, this.#reporter, setup);
    }
    add({ id, env }, declared, step) {
        return this.#reporter.during(step, async () => {
            this.#requireNewNames(declared);
            (0,dry_run.announcePlan)(declared, this.#reporter);
            const plan = declared.dry ? { ...declared, parts: [] } : declared;
            this.#plans.set(id, plan);
            await this.environment.add(plan);
            this.#reporter.hasLaterSteps = true;
            const changes = this.#variables.changesFor(plan, env);
            const outputs = this.environment.stepOutputs(plan);
            return { ...changes, outputs, granted: plan.dry ? [] : plan.entries, graceMs: plan.settings.grace };
        });
    }
    prepareForSteps() {
        this.#reporter.secrets.index();
        (0,heap.keepMemoryFlat)();
    }
    reportCrash(error) {
        this.#reporter.report('error', `cred-setup's broker met an error of its own: ${(0,failure.messageOf)(error)}\n  Please report it.`);
    }
    async #showHints(step) {
        const { hints } = this.environment;
        if (hints.length === 0)
            return;
        const text = ['cred-setup: this step may have missed something.', ...hints].join('\n  ');
        await this.#reporter.during(step, () => this.#reporter.report('info', text));
    }
    get #entries() {
        return this.environment.plans.flatMap(({ entries }) => entries);
    }
    #requireNewNames(plan) {
        const lasting = this.#entries.filter(({ isReplaceable }) => !isReplaceable);
        const repeated = (0,make_plan.repeatedNames)([...lasting, ...plan.entries]);
        if (repeated.length === 0)
            return;
        const advice = ['A second use of cred-setup in a job adds to the first.', ...(0,choice.howToSwitch)(plan.entries)];
        throw new failure.Failure([...repeated, ...advice].join('\n  '));
    }
    async #release(id, graceMs) {
        const plan = this.#plans.get(id);
        const [firstId] = this.#plans.keys();
        if (graceMs !== undefined)
            await this.#steps.interrupt(graceMs);
        this.#plans.delete(id);
        if (id === firstId)
            await this.environment.release();
        else if (plan)
            await this.environment.remove(plan);
    }
}

;// CONCATENATED MODULE: ./src/job/daemon.ts










async function serveJob() {
    let planning;
    let setup;
    let job;
    const handlers = {
        plan: async (request) => {
            await (planning = (0,make_plan.makePlan)(request));
        },
        init: (given) => void (setup = given),
        add: async (addition, step) => {
            const plan = await planning;
            job = new Job(setup, plan);
            return job.add(addition, plan, step);
        },
    };
    const firstStep = new channel.Channel(new external_node_net_.Socket({ fd: 3 }), () => handlers);
    const signalled = new cancellation.Cancellation().requested();
    process.on('uncaughtException', (error) => (job ? job.reportCrash(error) : firstStep.close()));
    await firstStep.closed;
    job?.prepareForSteps();
    if (job && setup)
        await watchOver(job, setup, signalled);
    await job?.environment.close();
    const layout = setup?.layout;
    const folders = layout && {
        sockets: layout.sockets,
        root: (0,environment_layout.ownerOf)(layout.root) === layout.sockets ? layout.root : layout.sockets,
    };
    await new undo.UndoRecord(undefined, { folders }).carryOut();
    return 0;
}
async function watchOver(job, { owner }, signalled) {
    let isSignalled = false;
    void signalled.then(() => (isSignalled = true));
    const isOver = () => (owner ? !(0,processes.isRunning)(owner) : isSignalled);
    while (!isOver()) {
        await job.environment.restoreIfDeleted();
        await (0,promises_.setTimeout)(environment.WATCH_EVERY_MS);
    }
}


/***/ }),

/***/ "src/job/join.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addToJob: () => (/* binding */ addToJob)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:crypto\"");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _broker_channel_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/broker/channel.ts");
/* harmony import */ var _broker_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/broker/client.ts");
/* harmony import */ var _environment_layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/environment/layout.ts");
/* harmony import */ var _os_cancellation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/os/cancellation.ts");
/* harmony import */ var _os_node_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/os/node-settings.ts");
/* harmony import */ var _os_process_table_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/os/process-table.ts");
/* harmony import */ var _os_processes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/os/processes.ts");
/* harmony import */ var _plan_documents_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/plan/documents.ts");









async function addToJob(broker, request, undo) {
    const cancellation = new _os_cancellation_js__WEBPACK_IMPORTED_MODULE_4__.Cancellation();
    const { channel, sockets } = 'launched' in broker
        ? await cancellation.guard(startBroker(broker.launched, request, undo))
        : { channel: await (0,_broker_channel_js__WEBPACK_IMPORTED_MODULE_1__.connectToBroker)(broker.sockets, _broker_client_js__WEBPACK_IMPORTED_MODULE_2__.LOG_WRITER), sockets: broker.sockets };
    if ('sockets' in broker)
        await channel.call('ping');
    const addition = { id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(), request, env: (0,_os_node_settings_js__WEBPACK_IMPORTED_MODULE_5__.callerEnv)() };
    undo.add({ use: { sockets, id: addition.id } });
    const added = await cancellation.guard(channel.call('add', addition));
    undo.add({ restore: added.restore, graceMs: added.graceMs });
    return added;
}
async function startBroker({ pid, stdio }, request, undo) {
    const channel = new _broker_channel_js__WEBPACK_IMPORTED_MODULE_1__.Channel(stdio[3], () => _broker_client_js__WEBPACK_IMPORTED_MODULE_2__.LOG_WRITER);
    const documents = await (0,_plan_documents_js__WEBPACK_IMPORTED_MODULE_8__.readDocuments)(request);
    await channel.call('plan', { ...request, documents });
    if (pid !== undefined)
        undo.add({ groups: [(0,_os_processes_js__WEBPACK_IMPORTED_MODULE_7__.markOf)(pid)] });
    const layout = (0,_environment_layout_js__WEBPACK_IMPORTED_MODULE_3__.createLayout)(request.env, (folders) => undo.add({ folders }), true);
    await channel.call('init', {
        layout,
        owner: jobOwner(_os_node_settings_js__WEBPACK_IMPORTED_MODULE_5__.callerPid),
        stepParent: _os_node_settings_js__WEBPACK_IMPORTED_MODULE_5__.callerPid,
    });
    return { channel, sockets: layout.sockets };
}
function jobOwner(pid) {
    const candidate = pid > 0 ? (0,_os_process_table_js__WEBPACK_IMPORTED_MODULE_6__.findProcess)(pid) : undefined;
    if (!candidate)
        return undefined;
    return /^(sh|ash|bash|dash|env|sudo|timeout)$/.test(candidate.name)
        ? jobOwner(candidate.parent)
        : (0,_os_processes_js__WEBPACK_IMPORTED_MODULE_7__.markOf)(pid);
}


/***/ }),

/***/ "src/job/step.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runStep: () => (/* binding */ runStep)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _broker_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/broker/client.ts");
/* harmony import */ var _command_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/command/run.ts");
/* harmony import */ var _command_shell_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/command/shell.ts");
/* harmony import */ var _environment_origin_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/environment/origin.ts");
/* harmony import */ var _lifecycle_undo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/lifecycle/undo.ts");
/* harmony import */ var _os_cancellation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/os/cancellation.ts");
/* harmony import */ var _os_node_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/os/node-settings.ts");
/* harmony import */ var _attached_step_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/job/attached-step.ts");









async function runStep([script, ...rest]) {
    if (!script || rest.length > 0)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure('Write it as "shell: cred-setup step {0}".');
    const broker = await (0,_broker_client_js__WEBPACK_IMPORTED_MODULE_1__.currentBroker)(_broker_client_js__WEBPACK_IMPORTED_MODULE_1__.LOG_WRITER);
    const step = await (0,_attached_step_js__WEBPACK_IMPORTED_MODULE_8__.attachStep)(broker);
    const own = (0,_os_node_settings_js__WEBPACK_IMPORTED_MODULE_7__.callerEnv)();
    const env = await broker.call('commandVariables', { env: own, machineNames: (0,_environment_origin_js__WEBPACK_IMPORTED_MODULE_4__.machineNames)(own) });
    const undo = new _lifecycle_undo_js__WEBPACK_IMPORTED_MODULE_5__.UndoRecord();
    const launch = {
        argv: (0,_command_shell_js__WEBPACK_IMPORTED_MODULE_3__.fillIn)((0,_command_shell_js__WEBPACK_IMPORTED_MODULE_3__.chooseShell)(undefined, env), script),
        env,
        cwd: process.cwd(),
        pipes: step.pipes,
        attachment: 'runner',
        grace: 0,
        onGroup(leader) {
            undo.add({ groups: [leader] });
            step.watch({ pid: leader.pid, leadsGroup: true });
        },
    };
    const { code, ending } = await (0,_command_run_js__WEBPACK_IMPORTED_MODULE_2__.runCommand)(launch, new _os_cancellation_js__WEBPACK_IMPORTED_MODULE_6__.Cancellation());
    await step.end(code !== 0);
    await undo.killGroups();
    return ending === 'exit' ? code : code || 1;
}


/***/ }),

/***/ "src/job/wrap.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   wrapStep: () => (/* binding */ wrapStep)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:child_process\"");
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _broker_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/broker/client.ts");
/* harmony import */ var _os_child_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/os/child.ts");
/* harmony import */ var _os_group_witness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/os/group-witness.ts");
/* harmony import */ var _os_node_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/os/node-settings.ts");
/* harmony import */ var _attached_step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/job/attached-step.ts");






async function wrapStep([sockets = '', bash = '', argv0, ...args]) {
    const broker = await (0,_broker_client_js__WEBPACK_IMPORTED_MODULE_1__.connectToJob)(sockets).catch(_attached_step_js__WEBPACK_IMPORTED_MODULE_5__.warnOfLostBroker);
    const attaching = broker && (0,_attached_step_js__WEBPACK_IMPORTED_MODULE_5__.attachStep)(broker).catch(_attached_step_js__WEBPACK_IMPORTED_MODULE_5__.warnOfLostBroker);
    const witness = new _os_group_witness_js__WEBPACK_IMPORTED_MODULE_3__.GroupWitness();
    const step = await attaching;
    (0,_os_child_js__WEBPACK_IMPORTED_MODULE_2__.forwardSignals)(() => script, witness);
    const options = { argv0, env: (0,_os_node_settings_js__WEBPACK_IMPORTED_MODULE_4__.callerEnv)() };
    const script = step
        ? (0,_os_child_js__WEBPACK_IMPORTED_MODULE_2__.spawnInto)(step.pipes, [bash, ...args], 'inherit', options)
        : (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(bash, args, { ...options, stdio: 'inherit' });
    if (script.pid !== undefined)
        step?.watch({ pid: script.pid, leadsGroup: false });
    const end = await (0,_os_child_js__WEBPACK_IMPORTED_MODULE_2__.endOf)(script);
    await step?.end(end.code !== 0);
    return (0,_os_child_js__WEBPACK_IMPORTED_MODULE_2__.endAs)(end);
}


/***/ })

};
;