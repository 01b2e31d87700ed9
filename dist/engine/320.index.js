export const id = 320;
export const ids = [320];
export const modules = {

/***/ 5309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ Secret)
/* harmony export */ });
class Secret {
    #value;
    constructor(masker, name, value, kind) {
        this.#value = Buffer.from(value);
        masker.mask(name, this.#value, kind);
    }
    reveal() {
        return this.#value.toString();
    }
    revealBytes() {
        return this.#value;
    }
    toString() {
        return '***';
    }
    toJSON() {
        return '***';
    }
    [Symbol.for('nodejs.util.inspect.custom')]() {
        return '***';
    }
}


/***/ }),

/***/ 8977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ revealed),
/* harmony export */   G: () => (/* binding */ mergeGrants)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);
/* harmony import */ var _base_secret_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5309);



function revealed(file) {
    const isSecret = typeof file === 'object' && 'content' in file && file.content instanceof _base_secret_js__WEBPACK_IMPORTED_MODULE_2__/* .Secret */ .z;
    return isSecret ? { content: file.content.revealBytes() } : file;
}
function mergeGrants(grants) {
    const merged = {};
    for (const [key, value] of grants.flatMap((grant) => Object.entries(grant))) {
        if (Array.isArray(value))
            merged[key] = (merged[key] ?? []).concat(value);
        else if (value)
            addAll((merged[key] ??= {}), value);
    }
    return merged;
}
function addAll(mapping, more) {
    const comparable = (value) => value instanceof _base_secret_js__WEBPACK_IMPORTED_MODULE_2__/* .Secret */ .z ? value.reveal() : revealed(value);
    for (const [name, value] of Object.entries(more)) {
        if (Object.hasOwn(mapping, name) && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(comparable(mapping[name]), comparable(value)))
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`Two entries would give ${name} different values. Remove one, or rename it.`);
        mapping[name] = value;
    }
}


/***/ }),

/***/ 4574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ Referenced),
/* harmony export */   r: () => (/* binding */ orReference)
/* harmony export */ });
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7408);
/* harmony import */ var _reference_field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(812);


class Referenced {
    from;
    parse;
    constructor(from, parse) {
        this.from = from;
        this.parse = parse;
    }
    toString() {
        return this.from.text;
    }
}
function orReference(literal) {
    return new _field_js__WEBPACK_IMPORTED_MODULE_0__/* .Field */ .D({ anyOf: [literal.schema, _reference_field_js__WEBPACK_IMPORTED_MODULE_1__/* .reference */ .ir.schema] }, (node, at) => {
        const start = new RegExp(`^\\s*${(0,_reference_field_js__WEBPACK_IMPORTED_MODULE_1__/* .anyPrefix */ .x6)(at.context.schemes)}`, 'i');
        if (typeof node !== 'string' || !start.test(node))
            return literal.read(node, at);
        const from = Object.assign(_reference_field_js__WEBPACK_IMPORTED_MODULE_1__/* .reference */ .ir.read(node, at), { isId: true });
        return new Referenced(from, (text) => literal.read(text, at.named(`${at.label} (${from.text})`)));
    });
}


/***/ }),

/***/ 463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ signedJwt),
/* harmony export */   d: () => (/* binding */ rsaKeyIn)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);
/* harmony import */ var _pem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(650);



function rsaKeyIn(pem) {
    const block = (0,_pem_js__WEBPACK_IMPORTED_MODULE_2__/* .readPem */ .Je)(pem).find(({ label }) => /^(RSA )?PRIVATE KEY$/.test(label));
    const der = Buffer.from(block?.body ?? '', 'base64');
    const type = block?.label.startsWith('RSA') ? 'pkcs1' : 'pkcs8';
    const key = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .orUndefined */ .y0)(() => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)({ key: der, format: 'der', type }));
    return key?.asymmetricKeyType === 'rsa' ? key : undefined;
}
function signedJwt(claims, key, kid) {
    const signed = [{ alg: 'RS256', typ: 'JWT', kid }, claims]
        .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
        .join('.');
    return `${signed}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.sign)('sha256', Buffer.from(signed), key).toString('base64url')}`;
}


/***/ }),

/***/ 6441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ claimsOf)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);

function claimsOf(jwt) {
    const [, payload = ''] = /^[\w-]+\.([\w-]+)\.[\w-]*$/.exec(jwt.reveal()) ?? [];
    const claims = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .orUndefined */ .y0)(() => JSON.parse(Buffer.from(payload, 'base64url').toString()));
    return typeof claims === 'object' && claims ? claims : undefined;
}


/***/ }),

/***/ 650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ certificates),
/* harmony export */   I6: () => (/* binding */ writePem),
/* harmony export */   Je: () => (/* binding */ readPem),
/* harmony export */   Ks: () => (/* binding */ pemLines),
/* harmony export */   Z0: () => (/* binding */ tidyPem),
/* harmony export */   eQ: () => (/* binding */ unwrapPem),
/* harmony export */   ph: () => (/* binding */ isEncrypted)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _saved_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5323);


const BLOCK = /-----\s*BEGIN((?:\s+[A-Z\d]+){1,5})\s*-----(.*?)(?:(-{5,}\s*END)|(?=-----)|$)/gs;
const ESCAPED_BREAK = /\\+[rn]/g;
const ENCRYPTION = /^\s*Proc-Type:\s*4,ENCRYPTED\s*DEK-Info:\s*(AES[\w-]+,[\dA-F]{32}|[\w-]+,[\dA-F]{16})/i;
function unwrapPem(pasted) {
    const decoded = pasted.includes('-----') ? '' : (0,_saved_text_js__WEBPACK_IMPORTED_MODULE_1__/* .savedText */ .X)(Buffer.from(pasted, 'base64'));
    return (decoded.includes('-----') ? decoded : pasted).replace(ESCAPED_BREAK, '\n');
}
function pemLines(inside) {
    const lines = inside
        .replace(ESCAPED_BREAK, '\n')
        .replace(ENCRYPTION, '')
        .split(/[\r\n]/);
    return lines.flatMap((line) => (line.includes(':') ? [] : (line.match(/\S+/g) ?? [])));
}
function readPem(pasted) {
    return [...unwrapPem(pasted).matchAll(BLOCK)].map(([, label = '', inside = '', end]) => ({
        label: label.trim().replace(/\s+/g, ' '),
        cipher: ENCRYPTION.exec(inside)?.[1],
        body: end ? pemLines(inside).join('') : '',
    }));
}
function writePem({ label, cipher, body }) {
    const headers = cipher ? `Proc-Type: 4,ENCRYPTED\nDEK-Info: ${cipher}\n\n` : '';
    const lines = body.replace(label.startsWith('OPENSSH') ? /.{1,70}/g : /.{1,64}/g, '$&\n');
    return `-----BEGIN ${label}-----\n${headers}${lines}-----END ${label}-----\n`;
}
const isEncrypted = ({ label, cipher }) => !!cipher || label.startsWith('ENCRYPTED');
function tidyPem(saved, kind, name) {
    const isOfKind = (label) => kind === 'CERTIFICATE' ? label === kind : label.endsWith(kind);
    const blocks = readPem((0,_saved_text_js__WEBPACK_IMPORTED_MODULE_1__/* .savedText */ .X)(saved)).filter((one) => isOfKind(one.label) && one.body && !isEncrypted(one));
    if (blocks.length > 0)
        return blocks.map(writePem).join('');
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${name} holds no PEM of the right kind, or it is encrypted or cut short.`);
}
const certificates = (saved, name) => tidyPem(saved, 'CERTIFICATE', name);


/***/ }),

/***/ 5323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ savedText)
/* harmony export */ });
const BY_MARK = { fffe: 'utf-16le', feff: 'utf-16be' };
function savedText(bytes) {
    return new TextDecoder(BY_MARK[bytes.toString('hex', 0, 2)]).decode(bytes);
}


/***/ }),

/***/ 8662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ ServerClock)
/* harmony export */ });
const TOLERATED_MS = 30_000;
class ServerClock {
    skewMs = 0;
    now() {
        return Date.now() + this.skewMs;
    }
    async correcting(send) {
        const assumedMs = this.skewMs;
        const response = await send();
        this.skewMs = response.clockSkewMs;
        const wasWrong = Math.abs(this.skewMs - assumedMs) > TOLERATED_MS;
        return wasWrong && [400, 401, 403].includes(response.status) ? send() : response;
    }
}


/***/ }),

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

/***/ 320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gcp: () => (/* binding */ gcp)
});

// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/contracts/grant.ts
var grant = __webpack_require__(8977);
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__(4201);
// EXTERNAL MODULE: ./src/sources/shared/identities.ts
var shared_identities = __webpack_require__(6010);
// EXTERNAL MODULE: ./src/sources/shared/ids.ts
var ids = __webpack_require__(2920);
// EXTERNAL MODULE: ./src/sources/shared/machine-identity.ts
var machine_identity = __webpack_require__(9766);
// EXTERNAL MODULE: ./src/sources/shared/overriding-variables.ts
var overriding_variables = __webpack_require__(3695);
// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__(3069);
// EXTERNAL MODULE: ./src/declaration/id-field.ts
var id_field = __webpack_require__(4574);
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__(812);
;// CONCATENATED MODULE: ./src/sources/gcp/declaration.ts





const provider = scalars/* text */.Qq.map((value, at) => {
    const [, path] = /^(?:(?:https:)?\/\/iam\.[\w.-]+)?\/?(projects\/\d+\/locations\/[\w-]+\/workloadIdentityPools\/[\w.-]+\/providers\/[\w-]+)\/?$/.exec(value) ?? [];
    if (path)
        return path;
    throw at.fault("must be projects/NUMBER/locations/global/workloadIdentityPools/POOL/providers/PROVIDER, with the project's number rather than its ID.");
});
const lowerCase = (value) => value.toLowerCase();
const email = (0,scalars/* matching */.wC)(/^\w[\w.+'-]*@[\w.-]+$/, 'an email address').map(lowerCase);
const serviceAccount = (0,scalars/* matching */.wC)(/^(\w[\w.-]*@[\w.-]+|\d+)$/, "a service account's email address").map(lowerCase);
const tokenLength = scalars/* duration */.p0.map((ms, at) => {
    if (ms < 1000 || ms > 12 * scalars/* HOUR_MS */.iQ)
        throw at.fault("must be from 1s to 12h, Google's limits.");
    return ms;
});
const OWN_ENDPOINT = 'For a private or regional endpoint.';
const entry = (0,collections/* mapping */.pq)({
    name: (0,scalars/* matching */.wC)(/^[a-z][a-z0-9-]{0,39}$/, 'up to 40 lower-case letters, digits and "-", as gcloud requires')
        .default(shared_identities/* DEFAULT_NAME */.Ib)
        .about("The gcloud configuration's name."),
    provider: (0,id_field/* orReference */.r)(provider).optional().about('The workload identity provider.'),
    key: reference_field/* reference */.ir.optional().about('A key file, as JSON or base64, instead of `provider`.'),
    serviceAccount: (0,id_field/* orReference */.r)(serviceAccount)
        .optional()
        .about('The account to impersonate. Without one, the pool has direct access.'),
    project: (0,id_field/* orReference */.r)((0,scalars/* matching */.wC)(/^[\w.:-]+$/, "a project's ID"))
        .optional()
        .about("By default, the service account's."),
    scopes: collections/* wordList */.d8
        .optional()
        .about('What every client gets, whatever it asks for. By default, `cloud-platform`.'),
    duration: tokenLength.default(scalars/* HOUR_MS */.iQ).about('How long an impersonated token lasts, by default `1h`.'),
    delegates: (0,collections/* list */.p_)(serviceAccount).default([]).about('The service accounts between the pool and this one.'),
    subject: email.optional().about('The Workspace user to act as, by domain-wide delegation.'),
    idTokenAudiences: collections/* wordList */.d8.default([]).about('The audiences of ID tokens, as for Cloud Run.'),
    audience: scalars/* text */.Qq.optional().about("The OIDC token's audience, by default the provider's address."),
    universe: (0,scalars/* matching */.wC)(/^[a-z\d.-]+$/, 'a domain, such as googleapis.com')
        .default('googleapis.com')
        .about("A sovereign cloud's domain."),
    stsEndpoint: scalars/* address */.hl.optional().about(OWN_ENDPOINT),
    iamEndpoint: scalars/* address */.hl.optional().about(OWN_ENDPOINT),
    oidcToken: reference_field/* oidcToken */.dQ,
    localAccount: email.optional().about('Your own gcloud account, for `identity: local`.'),
}).map((given, at) => {
    const { provider, key, serviceAccount, delegates, subject, idTokenAudiences } = given;
    if (!provider && !key && at.context.identityMode === 'oidc')
        throw at.fault('needs "provider" or "key".');
    const { audience, oidcToken, localAccount } = given;
    const [unused] = (0,shared_identities/* keysGiven */.k4)({ provider, audience, 'oidc-token': oidcToken, 'local-account': localAccount });
    if (key && unused)
        throw at.fault(`"${unused}" has no effect beside "key". Remove one.`);
    const [stray] = (0,shared_identities/* keysGiven */.k4)({
        delegates: delegates[0],
        ...(!key && { subject, 'id-token-audiences': idTokenAudiences[0] }),
    });
    if (stray && !serviceAccount)
        throw at.fault(`"${stray}" needs "service-account".`);
    return { ...given, project: given.project ?? projectOf(String(serviceAccount)) };
});
function projectOf(serviceAccount = '') {
    return /^[^:]*@([a-z\d-]+)\.iam\.gserviceaccount\.com$/.exec(serviceAccount)?.[1];
}
const gcpEntries = (0,shared_identities/* identities */.tT)(entry);

// EXTERNAL MODULE: ./src/formats/jwt.ts
var jwt = __webpack_require__(6441);
// EXTERNAL MODULE: ./src/sources/shared/federation.ts
var federation = __webpack_require__(4981);
;// CONCATENATED MODULE: ./src/sources/gcp/google.ts



const JWT_TYPE = 'urn:ietf:params:oauth:token-type:jwt';
const ACCESS_TOKEN_TYPE = 'urn:ietf:params:oauth:token-type:access_token';
const JWT_BEARER = 'urn:ietf:params:oauth:grant-type:jwt-bearer';
const CLOUD_PLATFORM = 'https://www.googleapis.com/auth/cloud-platform';
const EMAIL = 'https://www.googleapis.com/auth/userinfo.email';
const USUAL_SCOPES = [CLOUD_PLATFORM, EMAIL];
const LONGEST_ASSERTION_S = 3600;
function providerName({ universe, provider = '' }) {
    return `//iam.${universe}/${provider}`;
}
class Google {
    entry;
    context;
    constructor(entry, context) {
        this.entry = entry;
        this.context = context;
    }
    async federated() {
        const { name, universe, audience, oidcToken, serviceAccount, scopes, stsEndpoint } = this.entry;
        const { response, evidence } = await (0,federation/* federate */.Xf)(this.context, {
            audience: audience ?? `https:${providerName(this.entry)}`,
            supplied: oidcToken,
            request: (jwt) => ({
                method: 'POST',
                url: `${stsEndpoint ?? `https://sts.${universe}`}/v1/token`,
                body: new URLSearchParams({
                    grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
                    audience: providerName(this.entry),
                    scope: serviceAccount || !scopes ? CLOUD_PLATFORM : scopes.join(' '),
                    requested_token_type: ACCESS_TOKEN_TYPE,
                    subject_token_type: JWT_TYPE,
                    subject_token: jwt,
                }),
            }),
            isStale: (answer) => /stale|expired/i.test(String(answer.find('error_description'))),
        });
        if (response.ok)
            return {
                ...(0,federation/* oauthToken */.vT)(this.context, `gcp[${name}] federated token`, response),
                evidence,
                clockSkewMs: response.clockSkewMs,
            };
        throw (0,federation/* oauthRefusal */.C_)(response, 'Google refused the OIDC token', [
            evidence,
            "The provider's issuer, audience and attribute condition must match these, letter case included.",
        ]);
    }
    async accessToken(caller) {
        const { name, subject, duration, scopes = USUAL_SCOPES } = this.entry;
        if (subject)
            return this.#delegated(caller, subject, scopes);
        const lifetime = `${Math.round(duration / 1000)}s`;
        const response = await this.#iam(caller, 'generateAccessToken', { scope: scopes, lifetime });
        const value = this.context.secret(`gcp[${name}] token`, response.text('accessToken'));
        return { value, expiresAt: endAt(Date.parse(response.text('expireTime')), response) };
    }
    async idToken(caller, audience) {
        const response = await this.#iam(caller, 'generateIdToken', { audience, includeEmail: true });
        return idTokenIn(response, 'token', this.entry, this.context);
    }
    async #delegated(caller, sub, scopes) {
        const { name, universe, serviceAccount: iss, duration } = this.entry;
        const url = `https://oauth2.${universe}/token`;
        const iat = Math.floor((Date.now() + (caller.clockSkewMs ?? 0)) / 1000);
        const exp = iat + Math.min(Math.round(duration / 1000), LONGEST_ASSERTION_S);
        const payload = JSON.stringify({ iss, sub, aud: url, scope: scopes.join(' '), iat, exp });
        const signed = await this.#iam(caller, 'signJwt', { payload });
        const assertion = this.context.secret(`gcp[${name}] assertion`, signed.text('signedJwt')).reveal();
        const body = new URLSearchParams({
            grant_type: JWT_BEARER,
            assertion,
        });
        const response = await this.context.request({ method: 'POST', url, body });
        if (response.ok)
            return (0,federation/* oauthToken */.vT)(this.context, `gcp[${name}] token`, response);
        throw (0,federation/* oauthRefusal */.C_)(response, `Google refused to act as ${sub}`, [
            `A Workspace administrator must delegate these scopes to ${iss}: ${scopes.join(' ')}`,
        ]);
    }
    async #iam(caller, method, body) {
        const { universe, iamEndpoint, serviceAccount = '', delegates } = this.entry;
        const resource = (account) => `projects/-/serviceAccounts/${account}`;
        const response = await this.context.request({
            method: 'POST',
            url: `${iamEndpoint ?? `https://iamcredentials.${universe}`}/v1/${resource(serviceAccount)}:${method}`,
            headers: { authorization: `Bearer ${caller.value.reveal()}` },
            body: { ...body, delegates: delegates.map(resource) },
        });
        if (response.ok)
            return response;
        const message = response.find('error', 'message');
        if (typeof message !== 'string')
            throw response.unexpected("answer from Google's IAM");
        const isFromPool = this.context.identityMode === 'oidc' && !this.entry.key && method !== 'signJwt';
        const role = `roles/iam.${isFromPool ? 'workloadIdentityUser' : 'serviceAccountTokenCreator'}`;
        const lacksRole = response.status === 403 && !response.body.includes('SERVICE_DISABLED');
        const remedy = lacksRole ? `\n  That caller needs ${role} on the service account.` : '';
        throw new failure/* Failure */.HR(`Google refused service account ${serviceAccount} (HTTP ${response.status}: ${message}).\n  ${caller.evidence}${remedy}`);
    }
}
function idTokenIn(response, field, { name }, context) {
    const value = context.secret(`gcp[${name}] ID token`, response.text(field));
    return { value, expiresAt: endAt(Number((0,jwt/* claimsOf */.d)(value)?.exp) * 1000, response) };
}
function endAt(theirTime, response) {
    if (Number.isNaN(theirTime))
        throw response.unexpected('readable expiry');
    return theirTime - response.clockSkewMs;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/sources/gcp/hand-over.ts




function gcloudFolder({ home }) {
    return (0,external_node_path_.join)(home, '.config/gcloud');
}
function credentialsPath(site, name) {
    return (0,external_node_path_.join)(gcloudFolder(site), `${name}.json`);
}
function clientFiles(identities, site) {
    const folder = gcloudFolder(site);
    const first = (0,shared_identities/* defaultAmong */.MS)(identities);
    const named = identities.map((identity) => [identity.name, identity]);
    const files = [...named, [shared_identities/* DEFAULT_NAME */.Ib, first]].flatMap(([name, identity]) => {
        const account = accountOf(identity, identities);
        return [
            [credentialsPath(site, name), JSON.stringify(externalAccount(identity, site), null, 2)],
            [credentialsPath(site, `${name}.java`), JSON.stringify(authorizedUser(identity, site), null, 2)],
            [(0,external_node_path_.join)(folder, 'configurations', `config_${name}`), configuration(identity, account, site)],
            [(0,external_node_path_.join)(folder, 'legacy_credentials', account, '.boto'), boto(identity, site)],
        ];
    });
    return {
        ...Object.fromEntries(files.map(([path, content]) => [path, { content }])),
        [(0,external_node_path_.join)(folder, 'active_config')]: { content: shared_identities/* DEFAULT_NAME */.Ib },
        ...(identities.length === 1 && { [(0,external_node_path_.join)(site.home, '.boto')]: { content: boto(first, site) } }),
    };
}
function accountOf({ name, actsAs }, all) {
    return actsAs && all.find((other) => other.actsAs === actsAs)?.name === name ? actsAs : name;
}
function configuration({ name, project, universe }, account, site) {
    return `[auth]
credential_file_override = ${credentialsPath(site, name)}
[core]
account = ${account}
universe_domain = ${universe}
${project ? `project = ${project}\n` : ''}`;
}
function boto({ name }, site) {
    return `[Credentials]
gs_external_account_file = ${credentialsPath(site, name)}
[GSUtil]
state_dir = ${(0,external_node_path_.join)(site.home, `.gsutil-${name}`)}
`;
}
function externalAccount(identity, site) {
    const base = site.url(`gcp/${identity.name}`);
    return {
        type: 'external_account',
        audience: providerName(identity),
        subject_token_type: JWT_TYPE,
        credential_source: {
            url: `${base}/subject`,
            format: { type: 'json', subject_token_field_name: 'value' },
        },
        token_url: `${base}/token`,
        token_info_url: `${base}/introspect`,
        service_account_impersonation_url: identity.actsAs && `${base}/serviceAccounts/${identity.actsAs}:generateAccessToken`,
        universe_domain: identity.universe,
    };
}
function authorizedUser({ name, universe }, site) {
    return {
        type: 'external_account_authorized_user',
        token_url: site.url(`gcp/${name}/token`),
        client_id: shared_identities/* PLACEHOLDER */.Kx,
        client_secret: shared_identities/* PLACEHOLDER */.Kx,
        refresh_token: shared_identities/* PLACEHOLDER */.Kx,
        universe_domain: universe,
    };
}
function routeFor(identities) {
    return async ({ path, headers }) => {
        const [name, ...rest] = decodeURIComponent(path).split('/');
        const identity = identities.find((candidate) => candidate.name === name);
        if (!identity)
            throw new failure/* Failure */.HR('The declaration has no such Google identity.');
        const call = rest.join('/');
        if (call === 'subject')
            return { value: shared_identities/* PLACEHOLDER */.Kx };
        if (call === 'introspect')
            return { active: true, username: identity.actsAs ?? identity.name };
        if (call !== 'token' && call !== `serviceAccounts/${identity.actsAs}:generateAccessToken`)
            throw new failure/* Failure */.HR('The broker gives only the access tokens of declared identities.');
        const wantsPool = call === 'token' && String(headers['x-goog-api-client']).includes('sa-impersonation/false');
        const minted = await ((wantsPool && identity.pool) || identity.lease).get();
        const token = minted.value.reveal();
        return call === 'token'
            ? {
                access_token: token,
                issued_token_type: ACCESS_TOKEN_TYPE,
                token_type: 'Bearer',
                expires_in: (0,shared_identities/* secondsLeft */.Li)(minted),
            }
            :
                { accessToken: token, expireTime: new Date(minted.expiresAt).toISOString().replace(/\.\d+/, '') };
    };
}

// EXTERNAL MODULE: ./src/formats/jwt-signing.ts
var jwt_signing = __webpack_require__(463);
// EXTERNAL MODULE: ./src/http/server-clock.ts
var server_clock = __webpack_require__(8662);
// EXTERNAL MODULE: ./src/sources/shared/tokens.ts
var tokens = __webpack_require__(8306);
;// CONCATENATED MODULE: ./src/sources/gcp/key.ts






const ASSERTION_S = 600;
async function openKey(from, entry, context) {
    const { name, universe, scopes = USUAL_SCOPES, subject } = entry;
    const { email, project, sign } = await (0,failure/* labelled */.wW)(from.label, readKeyFile(from, universe, context));
    const url = `https://oauth2.${universe}/token`;
    const clock = new server_clock/* ServerClock */.i();
    const exchange = async (wanted) => {
        const response = await clock.correcting(() => {
            const iat = Math.floor(clock.now() / 1000);
            const jwt = sign({ iss: email, aud: url, iat, exp: iat + ASSERTION_S, ...wanted });
            const assertion = context.secret(`gcp[${name}] assertion`, jwt).reveal();
            const body = new URLSearchParams({ grant_type: JWT_BEARER, assertion });
            return context.request({ method: 'POST', url, body });
        });
        if (response.ok)
            return response;
        throw (0,federation/* oauthRefusal */.C_)(response, `Google refused the key of ${email}`, [
            wanted.sub && response.find('error') === 'unauthorized_client'
                ? `A Workspace administrator must delegate these scopes to it: ${wanted.scope}`
                : `Check that ${from.text} is a current key, and that the account is enabled.`,
        ]);
    };
    const token = async (wanted) => ({
        ...(0,federation/* oauthToken */.vT)(context, `gcp[${name}] token`, await exchange(wanted)),
        clockSkewMs: clock.skewMs,
        evidence: `The caller was ${email}.`,
    });
    return {
        email,
        project,
        accessToken: () => token({ scope: scopes.join(' '), sub: subject }),
        idToken: async (audience) => idTokenIn(await exchange({ target_audience: audience }), 'id_token', entry, context),
        caller: () => token({ scope: CLOUD_PLATFORM }),
    };
}
async function readKeyFile(from, universe, context) {
    const member = await (0,tokens/* resolveJson */.Bu)(from, context);
    if (member('type') !== 'service_account')
        throw new failure/* Failure */.HR(`${from.text} is not a service account's key. For workload identity, declare "provider".`);
    const key = (0,jwt_signing/* rsaKeyIn */.d)(member('private_key') ?? '');
    const email = member('client_email')
        ?.toLowerCase()
        .match(/^\w[\w.-]*@[\w.-]+$/)?.[0];
    const project = member('project_id')?.match(/^[\w.:-]+$/)?.[0];
    if (!key || !email)
        throw new failure/* Failure */.HR(`${from.text} has no usable "${key ? 'client_email' : 'private_key'}". Save the whole file, as it was issued.`);
    if ((member('universe_domain') ?? 'googleapis.com') !== universe)
        throw new failure/* Failure */.HR(`${from.text} is not a key for ${universe}. Correct "universe".`);
    return { email, project, sign: (claims) => (0,jwt_signing/* signedJwt */.C)(claims, key, member('private_key_id')) };
}

// EXTERNAL MODULE: ./src/sources/shared/own-login.ts
var own_login = __webpack_require__(7586);
;// CONCATENATED MODULE: ./src/sources/gcp/local.ts


const LOG_IN = 'Run "gcloud auth login", or pick another account with "local-account".';
const ASSUMED_LIFETIME_MS = 5 * 60_000;
function borrowedLogin({ name, localAccount, universe }, context) {
    const command = ['gcloud', 'config', 'config-helper', '--format=json', '--min-expiry=30m', '--quiet'];
    if (localAccount)
        command.push(`--account=${localAccount}`);
    const announce = (0,own_login/* announcer */.y)(context, `gcp[${name}]`);
    return async () => {
        const { credential, configuration } = (await (0,own_login/* borrow */.W)(context, command, LOG_IN));
        if (!credential?.access_token)
            throw new failure/* Failure */.HR(`gcloud gave no token. ${LOG_IN}`);
        const value = context.secret(`gcp[${name}] token`, credential.access_token);
        const { core, auth } = configuration?.properties ?? {};
        const principal = auth?.impersonate_service_account ?? core?.account ?? "gcloud's credential file";
        if (localAccount && principal.toLowerCase() !== localAccount) {
            throw new failure/* Failure */.HR(`gcloud acts as ${principal}, not as ${localAccount}.\n  Run "gcloud config unset auth/impersonate_service_account".`);
        }
        if (universe !== (core?.universe_domain ?? 'googleapis.com'))
            throw new failure/* Failure */.HR(`your gcloud login is not for ${universe}. Correct "universe".`);
        announce(principal);
        const expiresAt = Date.parse(credential.token_expiry ?? '') || Date.now() + ASSUMED_LIFETIME_MS;
        return { value, expiresAt, evidence: `The caller was ${principal}.` };
    };
}

;// CONCATENATED MODULE: ./src/sources/gcp/index.ts












const FILE_VARIABLES = ['GOOGLE_APPLICATION_CREDENTIALS', 'GOOGLE_GHA_CREDS_PATH'];
const PROJECT_VARIABLES = ['GOOGLE_CLOUD_PROJECT', 'GOOGLE_PROJECT', 'GCLOUD_PROJECT', 'GCP_PROJECT'];
const gcp = {
    servesHttp: true,
    field: gcpEntries.about('Google Cloud identities.'),
    outline: (entries, { identityMode }) => entries.map((entry) => {
        const { name, provider, key, serviceAccount, subject, project, duration } = entry;
        const isBorrowed = identityMode === 'local' && !key;
        return {
            kind: 'gcp',
            name,
            detail: [
                isBorrowed ? 'your own login' : (subject ?? serviceAccount ?? provider),
                key && `the key in ${key.text}`,
                project && `project ${String(project)}`,
            ]
                .filter(Boolean)
                .join(', '),
            lifetime: serviceAccount ? `${(0,scalars/* formatDuration */.a3)(duration)}, renewed` : 'renewed',
            variables: [...FILE_VARIABLES, 'CLOUDSDK_CONFIG', ...(entries[0]?.project ? PROJECT_VARIABLES : [])],
            chosenBy: ['CLOUDSDK_ACTIVE_CONFIG_NAME'],
            lacksKey: project || key || typeof serviceAccount === 'object' ? undefined : 'project',
            audiences: entry.idTokenAudiences,
            borrowsCurrentLogin: isBorrowed && !entry.localAccount,
            needsJobOidc: !entry.oidcToken && !key,
        };
    }),
    lend: (entries, context) => entries.map((entry) => () => gcp_open(entry, context)),
    acquire: async (entries, context) => ({ identities: await (0,shared_identities/* logInAll */.R4)('gcp', entries, context), context }),
    grant(held, site) {
        const identities = held.flatMap((one) => one.identities);
        const first = (0,shared_identities/* defaultAmong */.MS)(identities);
        const env = held.at(-1)?.context.env ?? {};
        const project = PROJECT_VARIABLES.map((name) => env[name]).find(Boolean) ?? first.project;
        const own = {
            variables: {
                CLOUDSDK_CONFIG: gcloudFolder(site),
                ...(0,shared_identities/* sameValue */.eE)(FILE_VARIABLES, credentialsPath(site, first.name)),
                ...Object.fromEntries(project ? PROJECT_VARIABLES.map((name) => [name, env[name] || project]) : []),
                ...(0,machine_identity/* noMetadataServer */.EL)(site),
            },
            files: clientFiles(identities, site),
            httpRoutes: { gcp: routeFor(identities) },
        };
        const projects = identities.map((one) => one.project);
        const files = identities.map(({ name }) => credentialsPath(site, name));
        const forGcloud = held.flatMap(({ context }) => [
            (0,overriding_variables/* overridingVariables */.L)(['CLOUDSDK_CORE_PROJECT'], projects, context),
            (0,overriding_variables/* overridingVariables */.L)(['CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE'], files, context),
        ]);
        return (0,grant/* mergeGrants */.G)([own, ...forGcloud]);
    },
};
async function gcp_open(declared, context) {
    const entry = await (0,ids/* resolveIds */.T)(declared, context);
    const { scopes, subject, idTokenAudiences } = entry;
    const label = `gcp[${entry.name}]`;
    const key = entry.key && (await openKey(entry.key, entry, context));
    const direct = key && [undefined, key.email].includes(entry.serviceAccount) ? key : undefined;
    const serviceAccount = entry.serviceAccount ?? key?.email;
    const google = new Google(entry, context);
    const isLocal = context.identityMode === 'local' && !key;
    const caller = key?.caller ?? (isLocal ? borrowedLogin(entry, context) : () => google.federated());
    const actsAs = isLocal && !scopes && !subject ? undefined : serviceAccount;
    const lease = context.lease(label, async () => {
        if (direct)
            return direct.accessToken();
        if (actsAs)
            return google.accessToken(await caller());
        if (isLocal && scopes)
            throw new failure/* Failure */.HR('your own login cannot be narrowed to "scopes". Add "service-account".');
        return caller();
    });
    const idTokens = new Map(idTokenAudiences.map((audience) => [
        audience,
        context.lease(label, async () => direct?.idToken(audience) ?? google.idToken(await caller(), audience)),
    ]));
    const idToken = (audience) => idTokens.get(audience).get();
    const logIn = async () => {
        await (0,failure/* settleAll */.j3)([lease, ...idTokens.values()].map((one) => one.get()));
        if (isLocal && actsAs)
            context.report('info', `${label}: impersonating ${subject ?? actsAs}.`);
    };
    const hasPool = actsAs && !key && !scopes && !subject && entry.delegates.length === 0;
    const pool = hasPool ? context.lease(label, caller) : undefined;
    const project = entry.project ?? projectOf(serviceAccount) ?? direct?.project;
    return {
        ...entry,
        project,
        lease,
        idToken,
        actsAs,
        pool,
        logIn,
        token: (_, leastMs) => lease.get(leastMs),
    };
}


/***/ }),

/***/ 4981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ oauthRefusal),
/* harmony export */   Xf: () => (/* binding */ federate),
/* harmony export */   vT: () => (/* binding */ oauthToken)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);

async function federate(context, { audience, supplied, request, isStale }) {
    let evidence = '';
    const send = (renew) => context.request(async (attempt) => {
        const token = await context.oidcToken(audience, supplied, renew && attempt === 1);
        ({ evidence } = token);
        return request(token.jwt.reveal());
    });
    const first = await send(false);
    const response = !first.ok && isStale(first) ? await send(true) : first;
    return { response, evidence };
}
function oauthToken(context, name, response) {
    const value = context.secret(name, response.text('access_token'));
    const seconds = Number(response.find('expires_in'));
    if (!(seconds > 0))
        throw response.unexpected('expires_in');
    return { value, expiresAt: Date.now() + seconds * 1000 };
}
function oauthRefusal(response, what, more) {
    const [code, description] = [response.find('error'), response.find('error_description')];
    if (typeof code !== 'string')
        return response.unexpected('token');
    const reason = typeof description === 'string' ? `${code}: ${description.replace(/\s+/g, ' ')}` : code;
    return new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR([`${what} (${reason}).`, ...more].join('\n  '));
}


/***/ }),

/***/ 6010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ib: () => (/* binding */ DEFAULT_NAME),
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   Li: () => (/* binding */ secondsLeft),
/* harmony export */   MS: () => (/* binding */ defaultAmong),
/* harmony export */   R4: () => (/* binding */ logInAll),
/* harmony export */   W: () => (/* binding */ identityName),
/* harmony export */   eE: () => (/* binding */ sameValue),
/* harmony export */   k4: () => (/* binding */ keysGiven),
/* harmony export */   tT: () => (/* binding */ identities)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3069);
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4201);



const DEFAULT_NAME = 'default';
const PLACEHOLDER = 'held-by-the-broker';
const identityName = _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_2__/* .entryName */ .MB
    .map((name) => (name.toLowerCase() === DEFAULT_NAME ? DEFAULT_NAME : name))
    .default(DEFAULT_NAME);
function identities(entry) {
    return (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)((0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .holding */ .G)(entry, ({ name }) => name)).map((entries, at) => {
        if (entries.length === 0)
            throw at.fault('is empty. Give it an entry or remove it.');
        return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .mapAll */ .gJ)(entries, (one, index) => {
            if (index === 0 || one.name !== DEFAULT_NAME)
                return one;
            throw at.named(one.label).fault('needs a "name" of its own: only the first entry is the default.');
        });
    });
}
function logInAll(cloud, entries, context) {
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .settleAll */ .j3)(entries.map(async ({ name }) => {
        const identity = await context.borrow(cloud, name);
        await identity.logIn();
        return identity;
    }));
}
function defaultAmong(all) {
    return all[0];
}
function sameValue(names, value) {
    return Object.fromEntries(value === undefined ? [] : names.map((name) => [name, value]));
}
function secondsLeft({ expiresAt }) {
    return Math.max(1, Math.floor((expiresAt - Date.now()) / 1000));
}
function keysGiven(values) {
    return Object.keys(values).filter((key) => values[key] !== undefined);
}


/***/ }),

/***/ 2920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ resolveIds)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _declaration_id_field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4574);
/* harmony import */ var _formats_saved_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5323);



async function resolveIds(declared, context) {
    const members = Object.entries(declared).map(async ([key, value]) => {
        if (!(value instanceof _declaration_id_field_js__WEBPACK_IMPORTED_MODULE_1__/* .Referenced */ .G))
            return [key, value];
        const bytes = await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .labelled */ .wW)(value.from.label, context.resolveUnmasked(value.from));
        return [key, value.parse((0,_formats_saved_text_js__WEBPACK_IMPORTED_MODULE_2__/* .savedText */ .X)(bytes))];
    });
    return Object.fromEntries(await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .settleAll */ .j3)(members));
}


/***/ }),

/***/ 9766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EL: () => (/* binding */ noMetadataServer),
/* harmony export */   Fy: () => (/* binding */ endpointVariables),
/* harmony export */   xe: () => (/* binding */ NO_INSTANCE_ROLE)
/* harmony export */ });
/* harmony import */ var _identities_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6010);

const NO_INSTANCE_ROLE = { AWS_EC2_METADATA_DISABLED: 'true' };
function noMetadataServer(site) {
    return {
        CLOUDSDK_CORE_CHECK_GCE_METADATA: 'false',
        METADATA_SERVER_DETECTION: 'none',
        NO_GCE_CHECK: 'true',
        GCE_METADATA_IP: new URL(site.url('gcp')).host,
    };
}
function endpointVariables(url) {
    return {
        IDENTITY_ENDPOINT: url,
        IDENTITY_HEADER: _identities_js__WEBPACK_IMPORTED_MODULE_0__/* .PLACEHOLDER */ .Kx,
        MSI_ENDPOINT: url,
        MSI_SECRET: '',
        APPSETTING_WEBSITE_SITE_NAME: 'cred-setup',
    };
}


/***/ }),

/***/ 3695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ overridingVariables)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _identities_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6010);


function overridingVariables(names, values, { env, mode }) {
    const ambient = names.filter((name) => env[name]);
    const [value, ...others] = new Set(values);
    if (others.length === 0)
        return { variables: (0,_identities_js__WEBPACK_IMPORTED_MODULE_1__/* .sameValue */ .eE)(mode === 'job' ? ambient : names, value) };
    if (mode === 'command' || ambient.length === 0)
        return { withheld: names };
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${ambient[0]} is set, and would outrank what each entry declares. Job mode cannot unset a variable.\n` +
        `  Keep ${ambient.join(' and ')} out of this job's env, or give this step a "run".`);
}


/***/ }),

/***/ 7586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ borrow),
/* harmony export */   y: () => (/* binding */ announcer)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _os_run_tool_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3946);


const BORROW_TIMEOUT_MS = 120_000;
function announcer(context, label) {
    let announced;
    return (principal) => {
        if (principal !== announced)
            context.report('info', `${label}: acting as ${principal}.`);
        announced = principal;
    };
}
async function borrow(context, [tool = '', ...args], remedy, { env, input } = {}) {
    const { stdout } = await context
        .runTool(tool, args, { timeoutMs: BORROW_TIMEOUT_MS, env: { ...context.env, ...env }, input })
        .catch((error) => {
        throw error instanceof _os_run_tool_js__WEBPACK_IMPORTED_MODULE_1__/* .ToolFailure */ .X ? new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${error.message}\n  ${remedy}`) : error;
    });
    try {
        return { ...JSON.parse(stdout.toString()) };
    }
    catch {
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${tool} printed something other than JSON. Check that it is the real ${tool}.`);
    }
}


/***/ }),

/***/ 8306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ resolveJson),
/* harmony export */   E7: () => (/* binding */ resolveToken),
/* harmony export */   SK: () => (/* binding */ checkToken),
/* harmony export */   WY: () => (/* binding */ resolveText)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _formats_saved_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5323);


async function resolveText(reference, context, tidy = (text) => text) {
    const saved = await context.resolve(reference);
    const text = tidy((0,_formats_saved_text_js__WEBPACK_IMPORTED_MODULE_1__/* .savedText */ .X)(saved.revealBytes()));
    return text === saved.reveal() ? saved : context.secret(reference.label, text);
}
async function resolveToken(reference, context, form) {
    const token = await resolveText(reference, context, (text) => text.trim());
    return form ? checkToken(reference.text, token, form) : token;
}
async function resolveJson(reference, context) {
    const json = await resolveText(reference, context, (text) => text.includes('{') ? text : (0,_formats_saved_text_js__WEBPACK_IMPORTED_MODULE_1__/* .savedText */ .X)(Buffer.from(text, 'base64')));
    const parsed = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .orUndefined */ .y0)(() => JSON.parse(json.reveal()));
    if (typeof parsed !== 'object' || !parsed)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${reference.text} is not a JSON object. Save the whole file, as it was issued.`);
    const members = new Map(Object.entries(parsed));
    return (name) => {
        const value = members.get(name);
        return (typeof value === 'string' && value.trim()) || undefined;
    };
}
const FORMS = {
    word: [/^[!-~]+$/, 'is not a token: it has a space, a line break or a character outside ASCII inside it.'],
    header: [/^[ -~]*$/, 'must be one line of ASCII to be a header.'],
    git: [/^\P{Cc}+$/u, 'is not one line of text, so it is not a token.'],
};
function checkToken(name, token, form) {
    const [pattern, complaint] = FORMS[form];
    if (pattern.test(token.reveal()))
        return token;
    const remedy = token.reveal().includes('PRIVATE KEY')
        ? ' A key goes in "ssh-key".'
        : ' Save the token alone.';
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${name} ${complaint}${form === 'git' ? remedy : ''}`);
}


/***/ })

};
