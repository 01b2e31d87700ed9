"use strict";
exports.id = "cli";
exports.ids = ["cli"];
exports.modules = {

/***/ "src/cli/ask.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ask: () => (/* binding */ ask),
/* harmony export */   token: () => (/* binding */ token)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:stream/consumers\"");
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _broker_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/broker/client.ts");
/* harmony import */ var _declaration_token_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/declaration/token-name.ts");
/* harmony import */ var _os_streams_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/os/streams.ts");





async function ask([name = '', given]) {
    const [broker, input] = await Promise.all([(0,_broker_client_js__WEBPACK_IMPORTED_MODULE_2__.currentBroker)(), given ?? (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(process.stdin)]);
    await (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_4__.print)(`${await broker.call('ask', { name, input: input.replace(/\n$/, '') })}\n`);
    return 0;
}
function token([written = '', argument = '', ...rest]) {
    const [, kind = '', identity] = /^([^@]*)(?:@(.+))?$/.exec(written) ?? [];
    const name = (0,_declaration_token_name_js__WEBPACK_IMPORTED_MODULE_3__.tokenName)(kind, argument, identity);
    if (!name || rest.length > 0)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`Follow "cred-setup token" with one of: ${(0,_declaration_token_name_js__WEBPACK_IMPORTED_MODULE_3__.tokenForms)(' ')}. KIND@NAME picks a gcp or azure entry.`);
    return ask(['token', JSON.stringify(name)]);
}


/***/ }),

/***/ "src/cli/help.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   help: () => (/* binding */ help)
/* harmony export */ });
/* harmony import */ var _package_json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("package.json");
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _declaration_input_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/declaration/input-table.ts");
/* harmony import */ var _os_streams_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/os/streams.ts");




const OPTIONS = Object.values(_declaration_input_table_js__WEBPACK_IMPORTED_MODULE_2__.INPUTS).flatMap(({ help }) => help ?? []);
const USAGE = `cred-setup gives one command a private HOME and the credentials that you declare.

Usage
  cred-setup run [-c FILE] [options] -- COMMAND...   run a command
  cred-setup check -c FILE [options]                 check a declaration and print the plan
  cred-setup schema                                  print the declaration's JSON Schema

Inside a command or job that cred-setup serves
  cred-setup mask            register standard input as a secret
  cred-setup redact          copy standard input to standard output, masked
  cred-setup scan PATH...    fail if these files, folders or globs hold a secret
  cred-setup token KIND [ARGUMENT]
                             print a current token: git URL, registry HOST, gcp[@NAME],
                             gcp-id[@NAME] AUDIENCE, azure[@NAME] SCOPE or oidc AUDIENCE
  cred-setup step FILE       as "shell: cred-setup step {0}", after job mode

Options
  ${OPTIONS.join('\n  ')}

Exit status
  0 for an ok code, otherwise the command's own (1 if that was 0).
  124 on a time-out, 125 for a fault of cred-setup's own, 127 if the command is not found.

Example
  cred-setup run -c credentials.yml --ok-codes 0,2 -- terraform plan -detailed-exitcode
`;
async function help(name, args) {
    if (/^(--version|-v|version)$/.test(name))
        await (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_3__.print)(`${_package_json__WEBPACK_IMPORTED_MODULE_0__.version}\n`);
    else if (/^(--help|-h|help)$/.test(name) || /^(--help|-h)$/.test(args[0] ?? ''))
        await (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_3__.print)(USAGE);
    else
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${name ? 'Unknown subcommand' : 'No subcommand was given'}.\n\n${USAGE}`);
    return 0;
}


/***/ }),

/***/ "src/cli/install-tool.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   installTool: () => (/* binding */ installTool)
/* harmony export */ });
/* harmony import */ var _actions_tool_cache__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("node_modules/@actions/tool-cache/lib/tool-cache.js");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:crypto\"");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("external node-commonjs \"node:stream/consumers\"");
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("external node-commonjs \"node:stream/promises\"");
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _os_remove_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/os/remove-folder.ts");
/* harmony import */ var _os_streams_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/os/streams.ts");
/* harmony import */ var _sources_tool_cache_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/sources/tool-cache.ts");










const ZIP = /^504b0304/;
const TAR = /^(1f8b|425a68|fd377a585a00|28b52ffd|.{514}7573746172)/;
async function installTool() {
    try {
        const order = (await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.json)(process.stdin));
        const download = await fetchVerified(order);
        try {
            await store(await unpack(download, order.name), order);
        }
        finally {
            node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(download, { force: true });
        }
        return 0;
    }
    catch (error) {
        const remedy = ['EACCES', 'EROFS', 'ENOSPC'].includes((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_5__.codeOf)(error) ?? '')
            ? '\n  Set RUNNER_TOOL_CACHE to a folder that this user can write.'
            : '';
        await (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_7__.print)((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_5__.messageOf)(error) + remedy, process.stderr);
        return 1;
    }
}
async function fetchVerified({ url, sha256, platform }) {
    const shown = url.replace(/\?.*/, '');
    const path = await _actions_tool_cache__WEBPACK_IMPORTED_MODULE_9__.downloadTool(url).catch((error) => {
        const reason = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_5__.messageOf)(error).replace(/\?\S*/g, '');
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__.Failure(`Cannot download ${shown} (${reason}).\n  Check the version and the address.`);
    });
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_4__.pipeline)(node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream(path), hash);
    const actual = hash.digest('hex');
    if (actual === sha256)
        return path;
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__.Failure(sha256
        ? `${shown} is not the pinned file, so nothing was run.\n  Pinned      ${sha256}\n  Downloaded  ${actual}\n` +
            `  Each version and platform has its own hash; this is ${platform}. If both are right, do not trust the download.`
        : `has no "sha256" for ${platform}, so nothing was run. If you trust ${shown}, pin it:\n  sha256: ${actual}`);
}
async function unpack(download, name) {
    const start = (await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.buffer)(node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream(download, { end: 261 }))).toString('hex');
    if (ZIP.test(start))
        return _actions_tool_cache__WEBPACK_IMPORTED_MODULE_9__.extractZip(download);
    if (TAR.test(start))
        return _actions_tool_cache__WEBPACK_IMPORTED_MODULE_9__.extractTar(download, undefined, 'x');
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync(download);
    node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(download, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name));
    return folder;
}
function findProgramIn(folder, name) {
    const modeOf = (path) => node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path), { throwIfNoEntry: false })?.mode ?? 0;
    const rank = (path) => path.split('/').length - (modeOf(path) & 0o100) * 100;
    const paths = node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(folder, { recursive: true, encoding: 'utf8' });
    const [program] = paths
        .filter((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path) === name && (modeOf(path) & node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.S_IFMT) === node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.S_IFREG)
        .sort((a, b) => rank(a) - rank(b));
    if (program)
        return program;
    const some = paths.slice(0, 10).join(', ');
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__.Failure(`The archive has no file called ${name}. Set "name" to the program's own. It holds: ${some}.`);
}
async function store(unpacked, order) {
    const program = findProgramIn(unpacked, order.name);
    const draft = await _actions_tool_cache__WEBPACK_IMPORTED_MODULE_9__.cacheDir(unpacked, _sources_tool_cache_js__WEBPACK_IMPORTED_MODULE_8__.cacheName(order), order.sha256 ?? '', (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)());
    try {
        if (!node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(draft, program)).startsWith(`${node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync(draft)}/`))
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__.Failure(`${program} is a link to a file outside the archive. Pin a download that holds the program.`);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(draft, program), 0o755);
        const receipt = { program, stamp: _sources_tool_cache_js__WEBPACK_IMPORTED_MODULE_8__.stampOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(draft, program)) };
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(draft, _sources_tool_cache_js__WEBPACK_IMPORTED_MODULE_8__.RECEIPT), JSON.stringify(receipt));
        const folder = _sources_tool_cache_js__WEBPACK_IMPORTED_MODULE_8__.cachedFolder(order);
        if (node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(folder) && !_sources_tool_cache_js__WEBPACK_IMPORTED_MODULE_8__.findCached(order))
            (0,_os_remove_folder_js__WEBPACK_IMPORTED_MODULE_6__.removeFolder)(folder);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(draft, folder);
    }
    catch (error) {
        if (!_sources_tool_cache_js__WEBPACK_IMPORTED_MODULE_8__.findCached(order))
            throw error;
    }
    finally {
        for (const path of [draft, `${draft}.complete`, unpacked])
            (0,_os_remove_folder_js__WEBPACK_IMPORTED_MODULE_6__.removeFolder)(path);
    }
}


/***/ }),

/***/ "src/cli/masking.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mask: () => (/* binding */ mask),
/* harmony export */   redact: () => (/* binding */ redact),
/* harmony export */   scan: () => (/* binding */ scan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:net\"");
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("external node-commonjs \"node:os\"");
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("external node-commonjs \"node:stream/consumers\"");
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("external node-commonjs \"node:stream/promises\"");
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _base_env_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("src/base/env.ts");
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _broker_client_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/broker/client.ts");
/* harmony import */ var _broker_redact_stream_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/broker/redact-stream.ts");
/* harmony import */ var _log_reporter_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/log/reporter.ts");
/* harmony import */ var _os_streams_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/os/streams.ts");











async function mask(args) {
    if (args.length > 0)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__.Failure('Pipe the secret to "cred-setup mask": other processes can read arguments.');
    const broker = await (0,_broker_client_js__WEBPACK_IMPORTED_MODULE_6__.currentBroker)();
    const value = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.buffer)(process.stdin);
    if (value.length === 0)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__.Failure('There was nothing to mask on standard input.');
    if (await broker.call('mask', value))
        return 0;
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(1).isFile())
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__.Failure('"cred-setup mask" cannot reach the runner here while its output goes to a file.');
    const log = new (await Promise.all(/* import() */[__webpack_require__.e("formats"), __webpack_require__.e("log"), __webpack_require__.e("masking"), __webpack_require__.e("os")]).then(__webpack_require__.bind(__webpack_require__, "src/log/log.ts"))).Log({ runner: (0,_base_env_js__WEBPACK_IMPORTED_MODULE_10__.runnerKind)(process.env) });
    log.mask('a value given to `cred-setup mask`', value);
    await log.masksDelivered();
    return 0;
}
async function redact(args) {
    if (args.length > 0)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__.Failure('"cred-setup redact" takes no arguments: it copies standard input.');
    const broker = await (0,_broker_client_js__WEBPACK_IMPORTED_MODULE_6__.currentBroker)();
    const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.connect)({ path: (0,_broker_redact_stream_js__WEBPACK_IMPORTED_MODULE_7__.redactSocket)((0,_broker_client_js__WEBPACK_IMPORTED_MODULE_6__.currentSockets)()), allowHalfOpen: true });
    await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_4__.pipeline)(process.stdin, socket, (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_9__.standardStream)('stdout'), { end: false });
    await Promise.all([broker.call('ping'), (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_9__.print)('')]);
    return 0;
}
async function scan(paths) {
    if (paths.length === 0)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__.Failure('Write it as "cred-setup scan PATH...".');
    const broker = await (0,_broker_client_js__WEBPACK_IMPORTED_MODULE_6__.currentBroker)();
    try {
        await broker.call('scan', { patterns: paths, cwd: process.cwd(), home: (0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)() });
        return 0;
    }
    catch (error) {
        await (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_9__.print)(`cred-setup: ${(0,_log_reporter_js__WEBPACK_IMPORTED_MODULE_8__.neutraliseCommands)((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_5__.messageOf)(error))}\n`, process.stderr);
        return 1;
    }
}


/***/ }),

/***/ "src/cli/op.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   op: () => (/* binding */ op)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:buffer\"");
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:child_process\"");
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("external node-commonjs \"node:stream/consumers\"");
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("external node-commonjs \"node:util\"");
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _broker_client_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/broker/client.ts");
/* harmony import */ var _os_child_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/os/child.ts");
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/os/files.ts");
/* harmony import */ var _os_node_settings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/os/node-settings.ts");
/* harmony import */ var _os_streams_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("src/os/streams.ts");
/* harmony import */ var _sources_onepassword_arguments_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("src/sources/onepassword/arguments.ts");












const IN_TEMPLATE = /\{\{\s*(op:\/\/[^}\n]*?)\s*\}\}|(op:\/\/(?:[\w./?=-]|\$\w|\$\{[^}\n]*\})+)/g;
async function op([, ...given]) {
    try {
        const args = process.env.OP_FORMAT ? [`--format=${process.env.OP_FORMAT}`, ...given] : given;
        const call = (0,_sources_onepassword_arguments_js__WEBPACK_IMPORTED_MODULE_11__.parseOpCall)(args);
        if (call.command === '' && !call.flags.version) {
            await (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_10__.print)(`This op is cred-setup's, and only reads. ${_sources_onepassword_arguments_js__WEBPACK_IMPORTED_MODULE_11__.SERVED}\n`);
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
        await (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_10__.print)(`[ERROR] cred-setup: ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_5__.messageOf)(error)}\n`, process.stderr);
        return 1;
    }
}
function expand(uri) {
    return uri.replace(/\$(?:(\w+)|\{(\w+)(?::-([^}]*))?\})/g, (_, bare, braced, fallback) => {
        const value = process.env[bare ?? braced ?? ''] || fallback;
        if (!value)
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__.Failure(`${uri} needs $${bare ?? braced}, which is not set.`);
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
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__.Failure(`${name} would be binary. Use "op read --out-file".`);
        return [name, value.toString()];
    });
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_1__.spawn)(program, args, {
        stdio: 'inherit',
        env: { ...(0,_os_node_settings_js__WEBPACK_IMPORTED_MODULE_9__.callerEnv)(), ...Object.fromEntries(resolved) },
    });
    process.on('SIGINT', () => undefined).on('SIGTERM', () => child.kill());
    return (await (0,_os_child_js__WEBPACK_IMPORTED_MODULE_7__.endOf)(child)).code;
}
function outFile({ flags }) {
    return (flags['out-file'] ?? flags.output)?.at(-1);
}
async function deliver(answer, call) {
    const path = outFile(call);
    if (!path)
        return (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_10__.print)(answer);
    const mode = call.flags['file-mode']?.at(-1) ?? '600';
    if (!/^0?[0-7]{3}$/.test(mode))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__.Failure('--file-mode must be octal, such as 0600.');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(path) && !call.flags.force)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_5__.Failure(`${path} exists. Add --force to replace it.`);
    (0,_os_files_js__WEBPACK_IMPORTED_MODULE_8__.writeUserFile)(path, answer, parseInt(mode, 8));
}


/***/ }),

/***/ "src/cli/run.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check),
  run: () => (/* binding */ run),
  terminalReporter: () => (/* binding */ terminalReporter)
});

// EXTERNAL MODULE: external "node:tty"
var external_node_tty_ = __webpack_require__("external node-commonjs \"node:tty\"");
// EXTERNAL MODULE: ./src/base/env.ts
var base_env = __webpack_require__("src/base/env.ts");
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
// EXTERNAL MODULE: ./src/lifecycle/exit.ts
var exit = __webpack_require__("src/lifecycle/exit.ts");
// EXTERNAL MODULE: ./src/lifecycle/session.ts
var session = __webpack_require__("src/lifecycle/session.ts");
// EXTERNAL MODULE: ./src/lifecycle/undo.ts
var lifecycle_undo = __webpack_require__("src/lifecycle/undo.ts");
// EXTERNAL MODULE: ./src/log/log.ts + 3 modules
var log_log = __webpack_require__("src/log/log.ts");
// EXTERNAL MODULE: ./src/log/reporter.ts
var reporter = __webpack_require__("src/log/reporter.ts");
// EXTERNAL MODULE: ./src/os/node-settings.ts
var node_settings = __webpack_require__("src/os/node-settings.ts");
// EXTERNAL MODULE: ./src/os/streams.ts
var streams = __webpack_require__("src/os/streams.ts");
// EXTERNAL MODULE: ./src/plan/dry-run.ts
var dry_run = __webpack_require__("src/plan/dry-run.ts");
// EXTERNAL MODULE: ./src/plan/make-plan.ts + 3 modules
var make_plan = __webpack_require__("src/plan/make-plan.ts");
// EXTERNAL MODULE: ./src/cli/help.ts
var help = __webpack_require__("src/cli/help.ts");
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__("external node-commonjs \"node:util\"");
// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__("src/declaration/collections.ts");
// EXTERNAL MODULE: ./src/declaration/input-table.ts
var input_table = __webpack_require__("src/declaration/input-table.ts");
// EXTERNAL MODULE: ./src/environment/nesting.ts
var nesting = __webpack_require__("src/environment/nesting.ts");
;// CONCATENATED MODULE: ./src/cli/options.ts





const NAMES = Object.keys(input_table.INPUTS).filter((name) => input_table.INPUTS[name]?.help);
function readRequest(args, processEnv) {
    const options = Object.fromEntries(NAMES.map((name) => [name, { type: 'string' }]));
    const { tokens } = (0,external_node_util_.parseArgs)({
        args,
        options: {
            ...options,
            'credentials-file': { type: 'string', short: 'c' },
            'dry-run': { type: 'boolean' },
        },
        strict: false,
        tokens: true,
    });
    const inputs = {};
    let argv = [];
    for (const token of tokens) {
        if (token.kind !== 'option') {
            argv = args.slice(token.index + (token.kind === 'positional' ? 0 : 1));
            break;
        }
        const { name, rawName, value = name === 'dry-run' ? 'true' : undefined } = token;
        if (name === 'help' || name === 'h')
            return undefined;
        if (!NAMES.includes(name))
            throw unknownOption(name, rawName);
        if (!value?.trim() || /^--([a-z]|$)/.test(value))
            throw new failure.Failure(`${rawName} needs a value.`);
        if (name in inputs && !input_table.INPUTS[name]?.repeatable)
            throw new failure.Failure(`${rawName} is given twice. Keep one.`);
        const given = rawName === '-c' ? value.replace(/^=/, '') : value;
        inputs[name] = name in inputs ? `${inputs[name]}\n${given}` : given;
    }
    inputs.identity ??= isCi(processEnv) ? 'oidc' : 'local';
    if (inputs.shell !== undefined && argv.length > 1)
        throw new failure.Failure('With --shell, give the script as one quoted argument.');
    if (inputs.shell !== undefined)
        inputs.run = argv[0] ?? '';
    return {
        origin: 'command-line',
        inputs,
        argv: argv.length > 0 ? argv : undefined,
        ...(0,nesting.inherit)(processEnv),
        cwd: process.cwd(),
    };
}
function unknownOption(name, written) {
    if (!/^[a-z][\w-]{0,39}$/i.test(name))
        return new failure.Failure('An option is not a name. Put "--" before the command.');
    const likely = written.startsWith('--') && (0,collections.likelyMeant)(name, NAMES);
    const hint = likely ? `Did you mean --${likely}?` : 'See "cred-setup --help".';
    return new failure.Failure(`Unknown option ${written}. ${hint}`);
}
function isCi(env) {
    return [env.CI, env.GITHUB_ACTIONS, env.GITLAB_CI, env.TF_BUILD, env.JENKINS_URL].some((value) => value && !/^(false|0)$/i.test(value));
}

;// CONCATENATED MODULE: ./src/cli/run.ts














const TIMED_OUT = 124;
const OUR_FAULT = 125;
const STDOUT_CHANGED = 'Standard output held a secret, which was masked, so it differs from what the command wrote.\n' +
    `  To keep it whole, redirect inside the command: cred-setup run --shell bash -- 'COMMAND > FILE'`;
function run(args) {
    const request = readRequest(args, (0,node_settings.callerEnv)());
    if (!request)
        return (0,help.help)('--help', []);
    if (!request.argv)
        throw new failure.Failure('No command was given. Write it as "cred-setup run -c FILE -- COMMAND".');
    return start(request);
}
function check(args) {
    const request = readRequest(args, (0,node_settings.callerEnv)());
    if (!request)
        return (0,help.help)('--help', []);
    if (!request.inputs['credentials-file'] && !request.inputs.credentials)
        throw new failure.Failure('Write it as "cred-setup check -c FILE".');
    return start({ ...request, inputs: { ...request.inputs, 'dry-run': 'true' } });
}
function start(request) {
    const reporter = terminalReporter(process.env);
    const undo = new lifecycle_undo.UndoRecord();
    return (0,exit.runToExit)(reporter, undo, OUR_FAULT, async () => {
        const plan = await (0,make_plan.makePlan)(request);
        (0,dry_run.announcePlan)(plan, reporter);
        if (plan.dry)
            return 0;
        const { outcome, faults, isStdoutChanged } = await (0,session.runSession)(plan, reporter, undo, [0, 1, 2].some(external_node_tty_.isatty) ? 'terminal' : 'pipeline');
        const { stdout, areShared } = (0,streams.destinations)();
        if (isStdoutChanged && stdout !== 'terminal' && !areShared)
            reporter.report('warning', STDOUT_CHANGED);
        const isCutOff = outcome.code === streams.SIGPIPE_CODE && (0,streams.hasWriteFailed)() && faults.length === 1;
        if (!isCutOff)
            for (const fault of faults)
                reporter.report('error', fault);
        if (faults.length === 0)
            return 0;
        return outcome.ending === 'timeout' ? TIMED_OUT : outcome.code || 1;
    });
}
function terminalReporter(env) {
    const log = new log_log.Log({ runner: env.GITHUB_ACTIONS === 'true' ? (0,base_env.runnerKind)(env) : 'none', quiet: true });
    return new reporter.LogReporter(log, 'stderr', (level, text) => {
        if (level === 'debug' && env.RUNNER_DEBUG !== '1')
            return;
        process.stderr.write(`cred-setup: ${level === 'info' ? '' : `${level}: `}${text}\n`);
    });
}


/***/ }),

/***/ "src/cli/schema.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   schema: () => (/* binding */ schema)
/* harmony export */ });
/* harmony import */ var _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/declaration/reference-field.ts");
/* harmony import */ var _os_streams_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/os/streams.ts");
/* harmony import */ var _sources_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/sources/index.ts");



async function schema() {
    const properties = {};
    for (const [key, load] of _sources_index_js__WEBPACK_IMPORTED_MODULE_2__.SOURCES)
        properties[key] = (await load()).field.schema;
    const whole = {
        $schema: 'http://json-schema.org/draft-07/schema#',
        title: 'cred-setup declaration',
        type: 'object',
        properties,
        additionalProperties: false,
        definitions: { reference: { type: 'string', pattern: `^${(0,_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_0__.anyPrefix)(_sources_index_js__WEBPACK_IMPORTED_MODULE_2__.SCHEMES)}` } },
    };
    await (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_1__.print)(`${JSON.stringify(whole, null, 2)}\n`);
    return 0;
}


/***/ })

};
;