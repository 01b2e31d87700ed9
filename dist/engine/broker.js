"use strict";
exports.id = "broker";
exports.ids = ["broker"];
exports.modules = {

/***/ "src/broker/broker.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Broker: () => (/* binding */ Broker)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:events\"");
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("external node-commonjs \"node:net\"");
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _log_reporter_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/log/reporter.ts");
/* harmony import */ var _masking_redactor_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/masking/redactor.ts");
/* harmony import */ var _channel_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/broker/channel.ts");
/* harmony import */ var _redact_stream_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/broker/redact-stream.ts");
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/broker/scan.ts");
/* harmony import */ var _script_calls_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/broker/script-calls.ts");










const BACKLOG = 4096;
class Broker {
    reporter;
    ownCalls;
    #servers = [];
    #connections = new Set();
    #scripts;
    #channels;
    #redaction;
    #grant = {};
    #loopback;
    #listening;
    constructor(reporter, ownCalls) {
        this.reporter = reporter;
        this.ownCalls = ownCalls;
        this.#scripts = (0,node_net__WEBPACK_IMPORTED_MODULE_2__.createServer)({ allowHalfOpen: true }, (socket) => {
            (0,_script_calls_js__WEBPACK_IMPORTED_MODULE_9__.answerScript)(socket, this.#ask, this.#redact);
        });
        this.#channels = (0,node_net__WEBPACK_IMPORTED_MODULE_2__.createServer)((socket) => new _channel_js__WEBPACK_IMPORTED_MODULE_6__.Channel(socket, this.#handlers, this.#redact));
        this.#redaction = (0,node_net__WEBPACK_IMPORTED_MODULE_2__.createServer)({ allowHalfOpen: true }, (socket) => (0,_redact_stream_js__WEBPACK_IMPORTED_MODULE_7__.answerRedact)(socket, new _masking_redactor_js__WEBPACK_IMPORTED_MODULE_5__.Redactor(reporter.secrets)));
        for (const server of [this.#scripts, this.#channels, this.#redaction])
            this.#adopt(server);
    }
    async listenOnLoopback() {
        await (this.#listening ??= __webpack_require__.e(/* import() */ "broker").then(__webpack_require__.bind(__webpack_require__, "src/broker/http-routes.ts")).then(({ Loopback }) => {
            this.#loopback = new Loopback(this.reporter, () => this.#grant.httpRoutes ?? {}, this.#redact);
            const server = this.#adopt(this.#loopback.server);
            return (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.listen({ host: '127.0.0.1', port: 0, backlog: BACKLOG }), 'listening');
        }));
    }
    async listen(sockets) {
        const servers = [
            [(0,_script_calls_js__WEBPACK_IMPORTED_MODULE_9__.scriptSocket)(sockets), this.#scripts],
            [(0,_channel_js__WEBPACK_IMPORTED_MODULE_6__.brokerSocket)(sockets), this.#channels],
            [(0,_redact_stream_js__WEBPACK_IMPORTED_MODULE_7__.redactSocket)(sockets), this.#redaction],
        ];
        const missing = servers.filter(([path]) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path));
        await Promise.all(missing.map(([path, server]) => (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)((server.listening ? server.close() : server).listen({ path, backlog: BACKLOG }), 'listening')));
    }
    url(route) {
        return this.#loopback.url(route);
    }
    serve(grant) {
        this.#grant = grant;
    }
    close() {
        for (const server of this.#servers)
            server.close();
        for (const socket of this.#connections)
            socket.destroy();
    }
    #adopt(server) {
        this.#servers.push(server);
        return server.on('connection', (socket) => {
            this.#connections.add(socket.on('close', () => this.#connections.delete(socket)));
        });
    }
    #ask = async ({ name, input }) => {
        const { helperCalls = {} } = this.#grant;
        if (!Object.hasOwn(helperCalls, name))
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_3__.Failure(`This environment does not serve "${name}".`);
        return (await helperCalls[name]?.(input)) ?? '';
    };
    #handlers = () => ({
        ...this.#grant.calls,
        ...this.ownCalls,
        ask: this.#ask,
        ping: () => undefined,
        scan: (request) => (0,_scan_js__WEBPACK_IMPORTED_MODULE_8__.requireNoSecrets)(this.reporter.secrets, request),
        mask: (value) => {
            this.reporter.mask('a value given to `cred-setup mask`', value, 'stored');
            return this.reporter.masksDelivered().then(() => true, (error) => {
                if (error instanceof _log_reporter_js__WEBPACK_IMPORTED_MODULE_4__.CommandsMayBeStopped)
                    throw error;
                return false;
            });
        },
    });
    #redact = (text) => (0,_masking_redactor_js__WEBPACK_IMPORTED_MODULE_5__.redactText)(this.reporter.secrets, text);
}


/***/ }),

/***/ "src/broker/channel.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BROKER_GONE: () => (/* binding */ BROKER_GONE),
/* harmony export */   Channel: () => (/* binding */ Channel),
/* harmony export */   brokerSocket: () => (/* binding */ brokerSocket),
/* harmony export */   connectToBroker: () => (/* binding */ connectToBroker)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:events\"");
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:net\"");
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("external node-commonjs \"node:v8\"");
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/base/failure.ts");





const VERSION = '1.0.0+1e00c684';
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
                waiter.reject(new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__.Failure(BROKER_GONE));
        });
    }
    call(call, ...[argument]) {
        if (this.stream.destroyed)
            return Promise.reject(new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__.Failure(BROKER_GONE));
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
            waiter?.reject(new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__.Failure(clash));
        else if ('error' in message)
            waiter?.reject(new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__.Failure(message.error));
        else
            waiter?.resolve(message.result);
    }
    async #answer(id, call, argument) {
        try {
            const handlers = this.handlers();
            if (!Object.hasOwn(handlers, call))
                throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__.Failure(`This environment does not serve "${call}".`);
            this.#send({ id, result: await handlers[call]?.(argument, this) });
        }
        catch (error) {
            this.#send({ id, error: this.redact((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__.messageOf)(error)) });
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
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, 'connect').catch(() => Promise.reject(new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__.Failure(BROKER_GONE)));
    return new Channel(socket, () => handlers);
}


/***/ }),

/***/ "src/broker/client.ts":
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
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/base/deadline.ts");
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _os_processes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/os/processes.ts");
/* harmony import */ var _os_streams_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/os/streams.ts");
/* harmony import */ var _channel_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/broker/channel.ts");






function currentBroker(handlers) {
    return (0,_channel_js__WEBPACK_IMPORTED_MODULE_4__.connectToBroker)(currentSockets(), handlers);
}
function currentSockets() {
    if (process.env.CRED_SETUP_SOCKETS)
        return process.env.CRED_SETUP_SOCKETS;
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure('This works only in a command that cred-setup runs, or in a step after job mode.');
}
async function releaseUse({ sockets, ...use }, patienceMs) {
    const broker = await connectToJob(sockets).catch(() => undefined);
    const released = broker?.call('release', use).then(() => true, () => false);
    const isReleased = released && (await (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_5__.atMost)(patienceMs, released));
    broker?.close();
    return isReleased ? undefined : BROKER_LOST;
}
const BROKER_LOST = "cred-setup's broker has been killed. From here on only the runner masks the log, no credential is served or " +
    'renewed, and the tokens that were issued are not revoked: they stay valid until they expire.';
const LOG_WRITER = { write: ({ stream, bytes }) => (0,_os_streams_js__WEBPACK_IMPORTED_MODULE_3__.print)(bytes, process[stream]) };
async function connectToJob(sockets) {
    await (0,_os_processes_js__WEBPACK_IMPORTED_MODULE_2__.waitUntil)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,_channel_js__WEBPACK_IMPORTED_MODULE_4__.brokerSocket)(sockets)), 1000);
    return (0,_channel_js__WEBPACK_IMPORTED_MODULE_4__.connectToBroker)(sockets, LOG_WRITER);
}


/***/ }),

/***/ "src/broker/http-routes.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Loopback: () => (/* binding */ Loopback),
/* harmony export */   answerHttp: () => (/* binding */ answerHttp)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:crypto\"");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:http\"");
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("external node-commonjs \"node:stream/consumers\"");
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _base_secret_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/base/secret.ts");





class Loopback {
    server;
    #bearer;
    constructor(masker, routes, redact) {
        this.#bearer = new _base_secret_js__WEBPACK_IMPORTED_MODULE_4__.Secret(masker, "the broker's bearer", (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(24).toString('hex'));
        this.server = (0,node_http__WEBPACK_IMPORTED_MODULE_1__.createServer)((request, response) => {
            void answerHttp(request, response, this.#bearer, routes(), redact);
        });
    }
    url(route) {
        return `http://127.0.0.1:${this.server.address().port}/${this.#bearer.reveal()}/${route}`;
    }
}
async function answerHttp(request, response, bearer, routes, redact) {
    const reply = (status, body) => void response
        .writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' })
        .end(JSON.stringify(body));
    const refuse = (status, description) => reply(status, {
        error: 'invalid_request',
        error_description: description,
        statusCode: status,
        message: description,
    });
    const [, offered = '', name = '', path = '', query] = /^\/([^/?]*)\/([^/?]*)\/?([^?]*)(\?.*)?$/.exec(request.url ?? '') ?? [];
    if (!isBearer(offered, bearer)) {
        refuse(401, 'This is not a holder of the bearer.');
        return;
    }
    const route = Object.hasOwn(routes, name) ? routes[name] : undefined;
    if (!route) {
        refuse(404, 'The declaration has no such identity.');
        return;
    }
    try {
        reply(200, await route({
            path,
            query: new URLSearchParams(query),
            headers: request.headers,
            body: await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(request),
        }));
    }
    catch (error) {
        refuse(400, `cred-setup: ${redact((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_3__.messageOf)(error))}`);
    }
}
function isBearer(offered, bearer) {
    const [given, expected] = [Buffer.from(offered), bearer.revealBytes()];
    return given.length === expected.length && (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.timingSafeEqual)(given, expected);
}


/***/ }),

/***/ "src/broker/launcher.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   launcherFor: () => (/* binding */ launcherFor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _os_scripts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/os/scripts.ts");
/* harmony import */ var _channel_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/broker/channel.ts");
/* harmony import */ var _script_calls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/broker/script-calls.ts");




function launcherFor(program, sockets, git) {
    const script = (...lines) => ({
        content: `${lines.join('\n')}\n`,
        executable: true,
    });
    if ('subcommand' in program) {
        const shell = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)('/bin/bash') ? '#!/bin/bash -p' : '#!/bin/sh';
        return script(shell, runCli(sockets, [...program.subcommand.map(_os_scripts_js__WEBPACK_IMPORTED_MODULE_1__.quote), '"$@"'].join(' ')));
    }
    const body = 'shim' in program
        ? program.shim
        : `printf '%s\\n' "$@" | { ask ${(0,_os_scripts_js__WEBPACK_IMPORTED_MODULE_1__.quote)(program.call)} && printf '%s\\n' "$answer"; }`;
    return script('#!/bin/sh', '{ set +euvx; } 2>/dev/null', askFunction(sockets, git), body);
}
function runCli(sockets, words) {
    return `export CRED_SETUP_SOCKETS=${(0,_os_scripts_js__WEBPACK_IMPORTED_MODULE_1__.quote)(sockets)}\n${(0,_os_scripts_js__WEBPACK_IMPORTED_MODULE_1__.execCli)(words)}`;
}
function askFunction(sockets, git) {
    if (!git)
        return `ask() { answer=$(${runCli(sockets, 'ask "$1"')}); }`;
    return `ask() {
  answer=$({ echo "$1"; while IFS= read -r line || [ -n "$line" ]; do printf '%s\\n' "$line"; done; } |
    GIT_DIR=/dev/null/none GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_PARAMETERS= GIT_CONFIG_COUNT=0 \\
    ${(0,_os_scripts_js__WEBPACK_IMPORTED_MODULE_1__.quote)(git)} credential-cache --socket ${(0,_os_scripts_js__WEBPACK_IMPORTED_MODULE_1__.quote)((0,_script_calls_js__WEBPACK_IMPORTED_MODULE_3__.scriptSocket)(sockets))} get)
  case $answer in +*) answer=\${answer#+}; return 0 ;; -*) answer=\${answer#-} ;; *) answer=${(0,_os_scripts_js__WEBPACK_IMPORTED_MODULE_1__.quote)(_channel_js__WEBPACK_IMPORTED_MODULE_2__.BROKER_GONE)} ;; esac
  printf 'cred-setup: %s\\n' "$answer" >&2
  return 1
}`;
}


/***/ }),

/***/ "src/broker/redact-stream.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   answerRedact: () => (/* binding */ answerRedact),
/* harmony export */   redactSocket: () => (/* binding */ redactSocket)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:stream\"");
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_1__);


function redactSocket(sockets) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'redact');
}
function answerRedact(socket, redactor) {
    const masking = new node_stream__WEBPACK_IMPORTED_MODULE_1__.Transform({
        transform: (chunk, _, done) => done(null, redactor.write(chunk)),
        flush: (done) => done(null, redactor.end()),
    });
    socket.on('error', () => undefined);
    socket.pipe(masking).pipe(socket);
}


/***/ }),

/***/ "src/broker/scan.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   requireNoSecrets: () => (/* binding */ requireNoSecrets)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");

async function requireNoSecrets(secrets, request) {
    const { scanReport } = await Promise.all(/* import() */[__webpack_require__.e("masking"), __webpack_require__.e("packages/minimatch")]).then(__webpack_require__.bind(__webpack_require__, "src/masking/scan-report.ts"));
    const report = await scanReport(secrets, request);
    if (report)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(report);
}


/***/ }),

/***/ "src/broker/script-calls.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   answerScript: () => (/* binding */ answerScript),
/* harmony export */   scriptSocket: () => (/* binding */ scriptSocket)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");


function scriptSocket(sockets) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'scripts');
}
function answerScript(socket, ask, redact) {
    let received = '';
    const answer = async () => {
        const [, name = '', input = ''] = /^action=get\ntimeout=\d+\n(.*)\n([^]*)$/.exec(received) ?? [];
        return `+${await ask({ name, input: input.replace(/\n$/, '') })}`;
    };
    socket.setEncoding('utf8').on('data', (chunk) => (received += chunk));
    socket.on('error', () => undefined);
    socket.on('end', () => {
        void answer()
            .catch((error) => `-${redact((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.messageOf)(error))}`)
            .then((reply) => socket.end(reply));
    });
}


/***/ })

};
;