"use strict";
exports.id = "log";
exports.ids = ["log"];
exports.modules = {

/***/ "src/log/capture.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Capture: () => (/* binding */ Capture)
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:string_decoder\"");
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);

const OUTPUT_LIMIT = 1_000_000;
const NOTICE = '\n[cred-setup: cut here, because a step output holds at most 1 MB. The log has the rest.]\n';
class Capture {
    chunks = [];
    size = 0;
    get truncated() {
        return this.asUtf8().length > OUTPUT_LIMIT;
    }
    add(redacted) {
        if (this.size <= OUTPUT_LIMIT)
            this.chunks.push(Buffer.from(redacted));
        this.size += redacted.length;
    }
    text() {
        const bytes = this.asUtf8();
        if (bytes.length <= OUTPUT_LIMIT)
            return bytes.toString();
        return new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder().write(bytes.subarray(0, OUTPUT_LIMIT - NOTICE.length)) + NOTICE;
    }
    asUtf8() {
        return Buffer.from(Buffer.concat(this.chunks).toString());
    }
}


/***/ }),

/***/ "src/log/log.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Log: () => (/* binding */ Log)
});

// EXTERNAL MODULE: ./src/masking/extract/parts.ts + 4 modules
var extract_parts = __webpack_require__("src/masking/extract/parts.ts");
// EXTERNAL MODULE: ./src/masking/redactor.ts + 4 modules
var masking_redactor = __webpack_require__("src/masking/redactor.ts");
// EXTERNAL MODULE: ./src/masking/secret-set.ts + 1 modules
var secret_set = __webpack_require__("src/masking/secret-set.ts");
// EXTERNAL MODULE: ./src/os/streams.ts
var streams = __webpack_require__("src/os/streams.ts");
;// CONCATENATED MODULE: ./src/log/output.ts
class Output {
    stream;
    isMidLine = false;
    failure;
    lastWrite = Promise.resolve();
    constructor(stream) {
        this.stream = stream;
        stream.on('error', (error) => (this.failure ??= error));
    }
    get isBusy() {
        return this.stream.writableLength > 0;
    }
    write(bytes) {
        if (bytes.length === 0 || this.failure)
            return;
        this.isMidLine = bytes.at(-1) !== 10;
        this.lastWrite = new Promise((resolve) => {
            this.stream.write(bytes, (error) => {
                this.failure ??= error ?? undefined;
                resolve();
            });
        });
    }
    finishLine() {
        if (this.isMidLine)
            this.write(Buffer.from('\n'));
    }
    writeLine(text) {
        this.finishLine();
        this.write(Buffer.from(`${text}\n`));
    }
    flushed() {
        return this.lastWrite;
    }
}

// EXTERNAL MODULE: ./src/os/pipe-reader.ts
var pipe_reader = __webpack_require__("src/os/pipe-reader.ts");
// EXTERNAL MODULE: ./src/masking/text/unescaping-reader.ts
var unescaping_reader = __webpack_require__("src/masking/text/unescaping-reader.ts");
;// CONCATENATED MODULE: ./src/log/workflow-commands.ts

const LONGEST_OPENING = 256;
const LONGEST_LINE = 3 * 2 ** 20 + LONGEST_OPENING;
const [COLON, HASH, BRACKET] = [0x3a, 0x23, 0x5b];
const SYNTAXES = [
    { open: '::', close: '::', escapes: /%(?:0A|0D|25)/g },
    { open: '##[', close: ']', escapes: /%(?:0A|0D|25|3B|5D)/g },
];
const openingsOf = (name, word = name) => SYNTAXES.flatMap((syntax) => [syntax.close, ' '].map((next) => {
    const text = (syntax.open + word + next).toLowerCase();
    return { name, text, nameEnd: text.length - next.length, syntax };
}));
const VALUE_OPENINGS = SYNTAXES.flatMap((syntax) => [
    ...['set-output', 'save-state', 'set-env'].map((word) => `${word} name=`),
    ...['add-path', 'add-matcher'].map((word) => word + syntax.close),
].map((start) => {
    const text = syntax.open + start;
    return { name: 'set-value', text, nameEnd: text.length - syntax.close.length, syntax };
}));
const OPENINGS = [...openingsOf('add-mask'), ...openingsOf('stop-commands'), ...VALUE_OPENINGS];
const [STRIDE, PROBE] = [8, 4];
const slotOf = (probe) => Math.imul(probe | 0x20202020, 0x9e3779b1) >>> 18;
const IS_IN_OPENING = new Uint8Array(2 ** 14);
for (const { text } of OPENINGS)
    for (let at = 0; at < STRIDE; at++)
        IS_IN_OPENING[slotOf(Buffer.from(text).readInt32LE(at))] = 1;
const probeAt = (text, at) => IS_IN_OPENING[slotOf(text.getInt32(at | 0, true))] ?? 0;
function skipUnknown(text, from) {
    let at = from;
    for (const last = text.byteLength - PROBE - 3 * STRIDE; at <= last; at = (at + 4 * STRIDE) | 0) {
        const firstTwo = probeAt(text, at) | probeAt(text, at + STRIDE);
        if ((firstTwo | probeAt(text, at + 2 * STRIDE) | probeAt(text, at + 3 * STRIDE)) !== 0)
            break;
    }
    return at;
}
function nextCandidate(text, from) {
    let at = skipUnknown(text, from + STRIDE - 1);
    while (at <= text.byteLength - PROBE && probeAt(text, at) === 0)
        at += STRIDE;
    return at - STRIDE + 1;
}
function parse(line, { name, text, nameEnd, syntax }) {
    const close = line.indexOf(syntax.close, nameEnd);
    if (close < 0)
        return undefined;
    if (name === 'set-value')
        return { name, data: text + line.slice(text.length) };
    return { name, data: line.slice(close + syntax.close.length).replace(syntax.escapes, decodeURIComponent) };
}
class WorkflowCommands {
    listener;
    kept = Buffer.alloc(0);
    handedOn = 0;
    lineWasBlank = true;
    constructor(listener) {
        this.listener = listener;
    }
    write(chunk, isLast = false) {
        const text = this.kept.length > 0 ? Buffer.concat([this.kept, chunk]) : chunk;
        const view = new DataView(text.buffer, text.byteOffset, text.length);
        let done = this.handedOn;
        let at = 0;
        for (; at < text.length; at++) {
            if (this.listener.resumeToken() === undefined)
                at = nextCandidate(view, at);
            const found = this.openingAt(text, at);
            if (!found)
                continue;
            let end = at + found.text.length;
            while (end < text.length && !(0,unescaping_reader.isLineBreak)(text[end] ?? 0))
                end++;
            if (end + (text[end] === 13 ? 1 : 0) >= text.length && !isLast)
                break;
            const command = parse(text.toString('latin1', at, end), found);
            if (!command)
                continue;
            const lineEnd = Math.min(text.length, end + (text[end] === 13 && text[end + 1] === 10 ? 2 : 1));
            if (at > done)
                this.listener.text(text.subarray(done, at));
            this.listener.command(command, text.subarray(Math.max(at, done), lineEnd));
            done = lineEnd;
            at = lineEnd - 1;
        }
        const upTo = Math.max(done, text[at] === HASH && text.length - at <= 2 ? text.length : at);
        if (upTo > done)
            this.listener.text(text.subarray(done, upTo));
        this.lineWasBlank = this.isBlankBefore(text, at);
        this.kept = Buffer.from(text.subarray(at, at + LONGEST_LINE));
        this.handedOn = upTo - at;
    }
    openingAt(text, at) {
        if (text[at] === COLON ? !this.isBlankBefore(text, at) : text[at] !== HASH)
            return undefined;
        if (text[at] === HASH && (text[at + 2] ?? BRACKET) !== BRACKET)
            return undefined;
        const token = this.listener.resumeToken();
        const openings = token === undefined ? OPENINGS : [...OPENINGS, ...openingsOf('resume', token)];
        return openings.find((it) => it.text.startsWith(text.toString('latin1', at, at + it.text.length).toLowerCase()));
    }
    isBlankBefore(text, offset) {
        let start = offset;
        while (start > 0 && mayBeBlank(text[start - 1] ?? 0))
            start--;
        if (start === 0 ? !this.lineWasBlank : !(0,unescaping_reader.isLineBreak)(text[start - 1] ?? 0))
            return false;
        return !/[^\s\x85\ufffd]/.test(text.toString('utf8', start, offset));
    }
}
const mayBeBlank = (byte) => byte >= 0x80 || (byte <= 0x20 && !(0,unescaping_reader.isLineBreak)(byte));

;// CONCATENATED MODULE: ./src/log/relay.ts



class Relay {
    output;
    policy;
    cutOff;
    redactor;
    commands;
    pipe;
    hasReplaced = false;
    constructor(fd, output, secrets, policy, { isData, byShape = true, tap }) {
        this.output = output;
        this.policy = policy;
        this.redactor = new masking_redactor.Redactor(secrets, { byShape, tap });
        if (!isData) {
            this.commands = new WorkflowCommands({
                resumeToken: () => policy.resumeToken(),
                text: (bytes) => this.onText(bytes),
                command: (command, line) => this.onCommand(command, line),
            });
        }
        let onCutOff;
        this.cutOff = new Promise((resolve) => (onCutOff = resolve));
        const wantsMore = () => {
            if (output.failure)
                onCutOff();
            return !output.failure;
        };
        this.pipe = new pipe_reader.PipeReader(fd, {
            write: (bytes) => {
                if (this.commands)
                    this.commands.write(bytes);
                else
                    this.onText(bytes);
                return output.isBusy ? output.flushed().then(wantsMore) : wantsMore();
            },
        });
    }
    get hasChanged() {
        return this.hasReplaced || this.redactor.hasMasked;
    }
    async finish(lingering) {
        await this.pipe.finish(lingering);
        this.commands?.write(Buffer.alloc(0), true);
        this.output.write(this.redactor.end());
        await this.output.flushed();
    }
    onText(bytes) {
        this.output.write(this.redactor.write(bytes, !this.output.isBusy));
    }
    onCommand(command, line) {
        const isReplaced = this.policy.replaces(command);
        this.hasReplaced ||= isReplaced;
        if (!isReplaced)
            this.output.write(this.redactor.write(line));
        if (!isReplaced && command.name === 'set-value')
            return;
        this.output.write(this.redactor.end());
        this.policy.apply(command, isReplaced);
    }
}

// EXTERNAL MODULE: ./src/log/runner-masks.ts
var runner_masks = __webpack_require__("src/log/runner-masks.ts");
;// CONCATENATED MODULE: ./src/log/log.ts







const COMMAND_MASK_NAME = 'a value given to ::add-mask::';
class Log {
    secrets;
    runner;
    registersMasks;
    outputs;
    registered;
    told = new Set();
    stopped;
    maskOutput;
    relaysStderr = false;
    commandMasks = new Set();
    constructor({ runner, quiet, secrets, registered, stdout, stderr }) {
        this.secrets = secrets ?? new secret_set.SecretSet();
        this.registered = registered ?? new Set();
        this.runner = runner;
        this.registersMasks = runner !== 'none' && !quiet;
        const [out, err] = [stdout ?? (0,streams.standardStream)('stdout'), stderr ?? (0,streams.standardStream)('stderr')];
        const first = new Output(out);
        this.outputs = { stdout: first, stderr: err === out ? first : new Output(err) };
        this.maskOutput = this.outputs.stdout;
    }
    mask(name, value) {
        const parts = (0,extract_parts.secretParts)(value.toString('latin1'));
        if (this.registersMasks)
            this.register((0,runner_masks.partMasks)(parts, this.runner), this.maskOutput);
        return this.secrets.addParts(name, parts);
    }
    maskLines(value) {
        if (this.registersMasks)
            this.register((0,runner_masks.lineMasks)(value, this.runner, this.registered), this.maskOutput);
    }
    async masksDelivered() {
        if (!this.registersMasks)
            return;
        const outputs = [this.outputs.stdout, this.maskOutput];
        await Promise.all(outputs.map((output) => output.flushed()));
        const cause = outputs.find(({ failure }) => failure)?.failure;
        if (cause)
            throw new Error('The log is closed, so the runner cannot be told what to mask.', { cause });
    }
    say(stream, text, print) {
        const redacted = (0,masking_redactor.redactText)(this.secrets, text, { byShape: true });
        if (this.registersMasks)
            this.asCommands(this.outputs[stream], () => print(redacted));
        else {
            this.outputs[stream].finishLine();
            print(redacted);
        }
    }
    relay(fd, stream, options = {}) {
        const output = this.outputs[stream];
        const policy = {
            resumeToken: () => this.stopped?.token,
            replaces: (command) => this.replaces(command),
            apply: (command, isReplaced) => this.applyCommand(command, isReplaced, output),
        };
        this.relaysStderr ||= stream === 'stderr';
        return new Relay(fd, output, this.secrets, policy, options);
    }
    replaces({ name, data }) {
        if (name === 'add-mask')
            return true;
        if (name === 'set-value')
            return this.passesUnredacted(data);
        return this.registersMasks && (name === 'resume' || (!this.stopped && data !== ''));
    }
    passesUnredacted(line) {
        const holdsSecret = (text, byShape) => {
            const redactor = new masking_redactor.Redactor(this.secrets, { byShape });
            redactor.end(Buffer.from(text, 'latin1'));
            return redactor.hasMasked;
        };
        if (this.runner === 'none' || this.stopped || !holdsSecret(line, true))
            return false;
        if (this.registersMasks)
            return true;
        return !holdsSecret([...this.commandMasks].reduce((text, mask) => text.replaceAll(mask, ' '), line), false);
    }
    applyCommand({ name, data }, restates, output) {
        if (name === 'add-mask')
            return this.addCommandMask(data, this.stopped ? this.maskOutput : output);
        if (name === 'set-value')
            return this.asCommands(output, () => output.write(Buffer.from(`${data}\n`, 'latin1')));
        if (name === 'resume') {
            if (restates)
                output.writeLine(`::${this.stopped?.shown}::`);
            this.stopped = undefined;
        }
        else if (!this.stopped && data !== '') {
            const redacted = (0,masking_redactor.redactText)(this.secrets, Buffer.from(data, 'latin1').toString());
            const shown = restates && !/^[\w.=+/-]+$/.test(redacted) ? crypto.randomUUID() : redacted;
            if (restates)
                output.writeLine(`::stop-commands::${shown}`);
            this.stopped = { token: data, shown };
            this.maskOutput = output;
        }
    }
    addCommandMask(value, output) {
        const parts = (0,extract_parts.secretParts)(value);
        this.secrets.addParts(COMMAND_MASK_NAME, parts);
        if (this.runner === 'none')
            return;
        if (parts.length > 0)
            this.commandMasks.add(value);
        const asWritten = Buffer.from(value, 'latin1').toString();
        const isSafe = this.runner === 'github' || (parts.length === 0 && !value.includes(':'));
        const ours = this.registersMasks || !isSafe ? (0,runner_masks.partMasks)(parts, this.runner) : [];
        this.register(isSafe ? [asWritten, ...ours] : ours, output);
    }
    register(masks, output) {
        const untold = [...new Set(masks)].filter((mask) => !this.told.has(mask));
        if (untold.length === 0)
            return;
        for (const mask of untold)
            for (const set of [this.told, this.registered])
                set.add(mask);
        const lines = untold.map(runner_masks.addMaskLine).join('');
        const mayBeOvertaken = this.runner === 'act' && this.relaysStderr && Object.values(this.outputs).some((it) => it.isBusy);
        this.asCommands(output, () => output.write(Buffer.from((mayBeOvertaken ? '\n' : '') + lines)));
    }
    asCommands(output, write) {
        for (const each of this.registersMasks ? Object.values(this.outputs) : [output])
            each.finishLine();
        if (this.stopped)
            output.writeLine(`::${this.stopped.shown}::`);
        write();
        if (this.stopped)
            output.writeLine(`::stop-commands::${this.stopped.shown}`);
    }
}


/***/ }),

/***/ "src/log/reporter.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CommandsMayBeStopped: () => (/* binding */ CommandsMayBeStopped),
/* harmony export */   LogReporter: () => (/* binding */ LogReporter),
/* harmony export */   neutraliseCommands: () => (/* binding */ neutraliseCommands),
/* harmony export */   tooShortToMask: () => (/* binding */ tooShortToMask)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");

class CommandsMayBeStopped extends _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure {
    constructor() {
        super('The script of a running step, or a file that it names, has "stop-commands", under which the runner would print a new token or secret rather than mask it.\n' +
            '  Run that step in bash with "redact-steps" on, or declare the value under "secrets". For a token, "unmasked-renewal: true" takes the risk.');
    }
}
class LogReporter {
    log;
    stream;
    print;
    constructor(log, stream, print) {
        this.log = log;
        this.stream = stream;
        this.print = print;
    }
    get secrets() {
        return this.log.secrets;
    }
    mask(name, value) {
        if (!this.log.mask(name, value))
            this.report('warning', tooShortToMask(name));
    }
    masksDelivered() {
        return this.log.masksDelivered();
    }
    report(level, text) {
        this.log.say(this.stream, text, (redacted) => this.print(level, neutraliseCommands(redacted)));
    }
    reportError(error) {
        this.report('error', (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.messageOf)(error));
        this.report('debug', (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.rootCause)(error).stack ?? '');
    }
}
function tooShortToMask(name) {
    return `${name} is too short to mask, so it can show in the log. If it is no secret, declare it with "mask: false".`;
}
function neutraliseCommands(text) {
    return text
        .replace(/\r\n?/g, '\n')
        .replace(/[^\P{Cc}\n\t]/gu, '?')
        .replace(/^(\s*):(?=:)/gm, '$1: ')
        .replaceAll('##[', '## [');
}


/***/ }),

/***/ "src/log/runner-files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   appendTo: () => (/* binding */ appendTo)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");


function appendTo(variable, append) {
    const file = process.env[variable] ?? '';
    const before = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false });
    try {
        append();
    }
    catch (error) {
        if (before?.isFile() && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size > before.size)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.truncateSync)(file, before.size);
        if (error instanceof _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure)
            throw error;
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`The runner's ${variable} file could not be written: ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.messageOf)(error)}`, {
            cause: error,
        });
    }
}


/***/ }),

/***/ "src/log/runner-masks.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addMaskLine: () => (/* binding */ addMaskLine),
/* harmony export */   hasUnmaskableLine: () => (/* binding */ hasUnmaskableLine),
/* harmony export */   lineMasks: () => (/* binding */ lineMasks),
/* harmony export */   partMasks: () => (/* binding */ partMasks)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:buffer\"");
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _masking_extract_part_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/masking/extract/part.ts");
/* harmony import */ var _masking_extract_spellings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/masking/extract/spellings.ts");
/* harmony import */ var _masking_text_entropy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/masking/text/entropy.ts");




const SHORTEST_FRAGMENT = 8;
const LONGEST_TO_ENCODE = 4096;
const MISREAD_BY_ACT = /^:+|:{2,}|%(?=0A|0D|25)/;
const STRUCTURE = new RegExp(`^(?:${[
    /[\s{}[\](),;'"|>*#=`-]*/,
    /-----[A-Z\d ]+-----/,
    /(?:- )?["']?[A-Za-z_][\w.-]*["']?\s*:\s*(?:[{}[\]|>+-]*|true|false|null),?/,
    /[A-Z_]+=(?:true|false)/,
    /\[[a-z]+\]|<\/?[A-Za-z]+>/,
]
    .map(({ source }) => source)
    .join('|')})$`);
const isStructure = (line) => STRUCTURE.test(line) && (line.startsWith('-----') || !(0,_masking_text_entropy_js__WEBPACK_IMPORTED_MODULE_2__.looksRandom)(line));
const isText = (text) => (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(Buffer.from(text, 'latin1')) && !text.includes('\0');
function valuesOf({ text, isCore }) {
    const encoded = isCore && text.length <= LONGEST_TO_ENCODE ? (0,_masking_extract_spellings_js__WEBPACK_IMPORTED_MODULE_1__.base64Cores)(text) : [];
    const long = (values) => values.filter(({ length }) => length >= SHORTEST_FRAGMENT);
    if (!isText(text))
        return long(encoded);
    const lines = Buffer.from(text, 'latin1')
        .toString()
        .split(/[\r\n]+/);
    if (lines.length === 1)
        return [...lines, ...long(encoded)];
    return isCore ? long(lines) : [];
}
function partMasks(parts, runner) {
    return registrable(parts.flatMap(valuesOf), runner);
}
function lineMasks(value, runner, earlier) {
    const lines = linesWithValues(value).filter(({ length }) => length >= _masking_extract_part_js__WEBPACK_IMPORTED_MODULE_3__.SHORTEST_SECRET);
    const masks = registrable(lines, runner);
    if (runner !== 'act')
        return masks;
    const applied = [...earlier];
    const added = [];
    for (const mask of masks) {
        const left = applied.reduce((text, other) => text.replaceAll(other, '***'), mask);
        const needed = /[\p{L}\p{N}]/u.test(left) && left !== mask && !isStructure(left) ? [mask, left] : [mask];
        applied.push(...needed);
        added.push(...needed);
    }
    return added;
}
function hasUnmaskableLine(value) {
    const lines = linesWithValues(value.replace(/^.*(?=\r?\n\s*-----END )/gm, ''));
    return value.trim().length >= _masking_extract_part_js__WEBPACK_IMPORTED_MODULE_3__.SHORTEST_SECRET && lines.some(({ length }) => length < _masking_extract_part_js__WEBPACK_IMPORTED_MODULE_3__.SHORTEST_SECRET);
}
function linesWithValues(value) {
    const lines = value.split(/[\r\n]/).map((line) => line.trim());
    return [...new Set(lines)].filter((line) => !isStructure(line));
}
function registrable(values, runner) {
    const fragments = (value) => value.split(MISREAD_BY_ACT).filter(({ length }) => length >= _masking_extract_part_js__WEBPACK_IMPORTED_MODULE_3__.SHORTEST_SECRET);
    return (runner === 'act' ? values.flatMap(fragments) : values).sort((a, b) => b.length - a.length);
}
function addMaskLine(value) {
    return `::add-mask::${value.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
}


/***/ })

};
;