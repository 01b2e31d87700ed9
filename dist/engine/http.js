"use strict";
exports.id = "http";
exports.ids = ["http"];
exports.modules = {

/***/ "src/http/client.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Http: () => (/* binding */ Http)
});

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__("external node-commonjs \"node:http\"");
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__("external node-commonjs \"node:https\"");
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__("external node-commonjs \"node:timers/promises\"");
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("external node-commonjs \"node:fs\"");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__("external node-commonjs \"node:tls\"");
var external_node_tls_default = /*#__PURE__*/__webpack_require__.n(external_node_tls_);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__("external node-commonjs \"node:events\"");
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__("external node-commonjs \"node:querystring\"");
;// CONCATENATED MODULE: ./src/http/proxy.ts





const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
function proxyFor(url, env) {
    const name = url.protocol === 'https:' ? 'https_proxy' : 'http_proxy';
    const given = (env[name] || env[name.toUpperCase()])?.trim();
    if (!given || goesDirect(url, env.no_proxy || env.NO_PROXY || ''))
        return undefined;
    const address = given.includes('://') ? given : `http://${given}`;
    if (/^https?:/i.test(address) && URL.canParse(address))
        return new URL(address);
    throw new failure.Failure(`${name.toUpperCase()} is not an http:// or https:// address`);
}
function goesDirect(url, noProxy) {
    const names = [`.${url.hostname}`, `.${authorityOf(url)}`];
    const covers = (item) => item === '*' || names.some((name) => name.endsWith(item.replace(/^\*?\.?/, '.')));
    return LOOPBACK.test(url.hostname) || (noProxy.toLowerCase().match(/[^\s,]+/g) ?? []).some(covers);
}
function authorityOf({ protocol, hostname, port }) {
    return `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`;
}
async function openTunnel(proxy, target, options) {
    const login = Buffer.from((0,external_node_querystring_.unescape)(`${proxy.username}:${proxy.password}`));
    const path = authorityOf(target);
    const request = (proxy.protocol === 'https:' ? external_node_https_.request : external_node_http_.request)(proxy.origin, {
        ...options,
        method: 'CONNECT',
        path,
        agent: false,
        servername: /^[\d.]+$|:/.test(proxy.hostname) ? '' : proxy.hostname,
        headers: {
            host: path,
            ...(login.length > 1 && { 'proxy-authorization': `Basic ${login.toString('base64')}` }),
        },
    });
    request.on('timeout', () => request.destroy(new Error(`the proxy ${proxy.host} is silent`))).end();
    const [{ statusCode }, socket] = (await (0,external_node_events_.once)(request, 'connect'));
    if (statusCode === 200)
        return socket.setTimeout(0);
    socket.destroy();
    throw new Error(`the proxy ${proxy.host} answered HTTP ${statusCode}`);
}

;// CONCATENATED MODULE: ./src/http/agents.ts







class Agents {
    caller;
    tunnelLimits;
    #agents = new Map();
    #contexts = new Map();
    #extraCas;
    constructor(caller, tunnelLimits) {
        this.caller = caller;
        this.tunnelLimits = tunnelLimits;
    }
    for(url, identity) {
        const key = `${url.origin} ${JSON.stringify(identity)}`;
        const agent = this.#agents.get(key) ?? this.#make(url, identity);
        this.#agents.set(key, agent);
        return agent;
    }
    close() {
        for (const agent of this.#agents.values())
            agent.destroy();
    }
    #make(url, identity) {
        const isTls = url.protocol === 'https:';
        const settings = { keepAlive: true };
        const agent = isTls
            ? new external_node_https_.Agent({ ...settings, secureContext: this.#secureContext(identity) })
            : new external_node_http_.Agent(settings);
        const proxy = proxyFor(url, this.caller.env);
        if (!proxy)
            return agent;
        const toProxy = {
            ...this.tunnelLimits,
            ...(proxy.protocol === 'https:' && { secureContext: this.#secureContext({}) }),
        };
        const createConnection = (options, done) => {
            openTunnel(proxy, url, toProxy)
                .then((socket) => (isTls ? external_node_tls_default().connect({ ...options, socket }) : socket))
                .then((socket) => done(null, socket), done);
        };
        return Object.assign(agent, { createConnection });
    }
    #secureContext(identity) {
        const key = JSON.stringify(identity);
        const known = this.#contexts.get(key);
        if (known)
            return known;
        const made = external_node_tls_default().createSecureContext(identity);
        this.#contexts.set(key, made);
        if (identity.ca)
            return made;
        const store = made.context;
        for (const pem of (this.#extraCas ??= extraCas(this.caller)))
            store.addCACert(pem);
        return made;
    }
}
function extraCas({ env, cwd }) {
    const filesIn = (folder) => (0,external_node_fs_.readdirSync)(folder).map((name) => (0,external_node_path_.join)(folder, name));
    const read = (path) => [(0,external_node_fs_.readFileSync)(path, 'utf8')];
    const from = (path, take) => path ? ((0,failure.orUndefined)(() => take((0,external_node_path_.resolve)(cwd, path))) ?? []) : [];
    const extra = from(env.NODE_EXTRA_CA_CERTS, read);
    if (env.NODE_USE_SYSTEM_CA !== '1')
        return extra;
    const { getCACertificates } = (external_node_tls_default());
    const files = [env.SSL_CERT_FILE, ...from(env.SSL_CERT_DIR, filesIn)];
    return [...extra, ...(getCACertificates?.('system') ?? []), ...files.flatMap((path) => from(path, read))];
}

;// CONCATENATED MODULE: ./src/http/response.ts

const CLOCK_TOLERANCE_MS = 5000;
class HttpResponse {
    url;
    status;
    headers;
    body;
    clockSkewMs;
    constructor(url, status, headers, body) {
        this.url = url;
        this.status = status;
        this.headers = headers;
        this.body = body;
        const skew = Date.parse(headers.date ?? '') - Date.now();
        this.clockSkewMs = Math.abs(skew) > CLOCK_TOLERANCE_MS ? skew : 0;
    }
    get ok() {
        return this.status >= 200 && this.status < 300;
    }
    get isTransient() {
        return [408, 429, 500, 502, 503, 504].includes(this.status);
    }
    find(...path) {
        let value = (0,failure.orUndefined)(() => JSON.parse(this.body.toString()));
        for (const key of path)
            value = value?.[key];
        return value;
    }
    text(...path) {
        const value = this.find(...path);
        if (typeof value !== 'string' || value === '')
            throw this.unexpected(path.join('.'));
        return value;
    }
    list(...path) {
        const value = this.find(...path);
        if (!Array.isArray(value))
            throw this.unexpected(path.join('.'));
        return value;
    }
    unexpected(wanted) {
        const { location, 'content-type': type = 'no content type' } = this.headers;
        const what = location
            ? `a redirect to ${location.replace(/[?#].*/, '')}`
            : `${type}, ${this.body.length} bytes`;
        return new failure.Failure(`${new URL(this.url).origin} answered HTTP ${this.status} (${what}) with no ${wanted}.\n` +
            '  Check the address, and whether a proxy answers in its place.');
    }
}

;// CONCATENATED MODULE: ./src/http/turns.ts
class Turns {
    free;
    #waiting = [];
    constructor(free) {
        this.free = free;
    }
    async take(task) {
        if (this.free-- <= 0)
            await new Promise((start) => this.#waiting.push(start));
        try {
            return await task();
        }
        finally {
            this.free++;
            this.#waiting.shift()?.();
        }
    }
}

;// CONCATENATED MODULE: ./src/http/client.ts







const ATTEMPTS = 4;
const MOST_REQUESTS_AT_ONCE = 32;
const LIMITS = { silenceMs: 10_000, creationMs: 95_000, firstBackoffMs: 200 };
const LONGEST_PAUSE_MS = 60_000;
const LARGEST_BODY = 16 * 2 ** 20;
const LASTING_FAULT = /^(ENOTFOUND|EPROTO|HPE_|ERR_(INVALID|TLS|SSL|UNESCAPED))|CERT|SIGNATURE/;
class Http {
    signal;
    #limits;
    #agents;
    #turns = new Map();
    constructor(caller, signal, limits) {
        this.signal = signal;
        this.#limits = { ...LIMITS, ...limits };
        this.#agents = new Agents(caller, { timeout: this.#limits.silenceMs, signal });
        signal.addEventListener('abort', () => this.#agents.close());
    }
    async request(source) {
        const { silenceMs, firstBackoffMs } = this.#limits;
        for (let attempt = 1;; attempt++) {
            const request = typeof source === 'function' ? await source(attempt) : source;
            let pauseMs = firstBackoffMs * 2 ** (attempt - 1) * (0.5 + Math.random());
            let sentAt = Infinity;
            const mayHaveCreated = (status) => request.creates === true && (status === 504 || Date.now() - sentAt >= silenceMs);
            try {
                const response = await this.#turnsAt(request.url).take(() => this.#send(request, () => (sentAt = Date.now())));
                const transient = request.isTransient?.(response) ?? response.isTransient;
                if (!transient || attempt === ATTEMPTS || mayHaveCreated(response.status))
                    return response;
                pauseMs = Math.max(pauseMs, Number(response.headers['retry-after']) * 1000 || 0);
                if (pauseMs > LONGEST_PAUSE_MS)
                    return response;
            }
            catch (error) {
                const lasting = error instanceof failure.Failure || LASTING_FAULT.test((0,failure.codeOf)(error) ?? '');
                if (lasting || attempt === ATTEMPTS || mayHaveCreated())
                    throw unreachable(request.url, error, attempt, mayHaveCreated());
            }
            await (0,promises_.setTimeout)(pauseMs, undefined, { signal: this.signal });
        }
    }
    #turnsAt(url) {
        const { origin } = new URL(url);
        const turns = this.#turns.get(origin) ?? new Turns(MOST_REQUESTS_AT_ONCE);
        this.#turns.set(origin, turns);
        return turns;
    }
    async #send(given, onSent) {
        const { method, headers, ca, clientCertificate, creates } = given;
        const { silenceMs, creationMs } = this.#limits;
        const { signal } = this;
        signal.throwIfAborted();
        const url = new URL(given.url);
        const { text, type } = encode(given.body);
        const request = (url.protocol === 'https:' ? external_node_https_.request : external_node_http_.request)(url, {
            method,
            headers: { 'user-agent': 'cred-setup', ...(type && { 'content-type': type }), ...headers },
            agent: this.#agents.for(url, { ...(ca && { ca }), ...clientCertificate }),
            signal,
        });
        let message;
        let deadline;
        const allow = (ms, fault = `silent for ${ms / 1000} s`) => {
            clearTimeout(deadline);
            deadline = setTimeout(() => (message ?? request).destroy(new Error(fault)), ms).unref();
        };
        request.on('socket', () => allow(silenceMs));
        request.on('finish', () => {
            onSent();
            if (creates && !message)
                allow(creationMs);
        });
        try {
            message = await new Promise((resolve, reject) => request.on('response', resolve).on('error', reject).end(text));
            allow(3 * silenceMs, 'the answer did not end');
            return new HttpResponse(given.url, message.statusCode ?? 0, message.headers, await readBody(message));
        }
        finally {
            clearTimeout(deadline);
        }
    }
}
function encode(body) {
    if (body instanceof URLSearchParams)
        return { text: String(body), type: 'application/x-www-form-urlencoded' };
    return typeof body === 'object' ? { text: JSON.stringify(body), type: 'application/json' } : { text: body };
}
async function readBody(message) {
    const chunks = [];
    let size = 0;
    for await (const chunk of message) {
        size += chunk.length;
        if (size > LARGEST_BODY)
            throw new failure.Failure(`the answer is larger than ${LARGEST_BODY / 2 ** 20} MiB`);
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}
function unreachable(url, error, attempts, mayHaveCreated) {
    const reason = (0,failure.messageOf)(error);
    const remedy = mayHaveCreated
        ? 'It may have acted on the request, so it was not asked again. See its log.'
        : /CERT|SIGNATURE/.test((0,failure.codeOf)(error) ?? '')
            ? 'If it uses a private CA, name the certificate file in NODE_EXTRA_CA_CERTS, or in a store\'s "ca-cert".'
            : 'Check the address, and HTTPS_PROXY if the way out is a proxy.';
    const tries = attempts > 1 ? ` in ${attempts} attempts` : '';
    return new failure.Failure(`No usable answer from ${new URL(url).origin}${tries} (${reason || (0,failure.codeOf)(error)}).\n  ${remedy}`);
}


/***/ }),

/***/ "src/http/no-undici.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ProxyAgent: () => (/* binding */ ProxyAgent)
/* harmony export */ });
function ProxyAgent() {
    throw new Error('undici is not bundled');
}


/***/ }),

/***/ "src/http/server-clock.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ServerClock: () => (/* binding */ ServerClock)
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


/***/ })

};
;