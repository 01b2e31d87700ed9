export const id = 7335;
export const ids = [7335];
export const modules = {

/***/ 6277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ atMost),
/* harmony export */   r: () => (/* binding */ steadyNow)
/* harmony export */ });
async function atMost(limitMs, work) {
    let timer;
    const late = new Promise((resolve) => (timer = setTimeout(resolve, limitMs, undefined)));
    try {
        return await Promise.race([work, late]);
    }
    finally {
        clearTimeout(timer);
    }
}
function steadyNow() {
    return process.uptime() * 1000;
}


/***/ }),

/***/ 9974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   Hf: () => (/* binding */ SSH_PORT),
/* harmony export */   Kv: () => (/* binding */ tokenRouteFor),
/* harmony export */   Yh: () => (/* binding */ keyRouteFor),
/* harmony export */   c3: () => (/* binding */ requireAddress),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   vr: () => (/* binding */ refuseWiderCredential),
/* harmony export */   yv: () => (/* binding */ requireTokenRoute),
/* harmony export */   zo: () => (/* binding */ routeUrl)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(877);


const SSH_PORT = 22;
function targetOf(address, over) {
    const { host, path, scheme } = address;
    const isSshAddress = (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .isSsh */ .BC)(address) || (scheme === undefined && over === 'ssh');
    const sshUser = (isSshAddress && address.user) || 'git';
    const sshPort = (isSshAddress && address.port) || SSH_PORT;
    const port = sshPort === SSH_PORT ? '' : `:${sshPort}`;
    const isSshUrl = port !== '' || scheme === 'ssh';
    const [plain, escaped] = [path.join('/'), (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .escapePath */ .ft)(path.join('/'))];
    const isEscapedOverSsh = isSshUrl || (isSshAddress && address.isEscaped);
    return {
        spelled: { http: escaped, ssh: isEscapedOverSsh ? escaped : plain },
        ...{ host, path, sshUser, sshPort },
        mayBeRepository: path.length > 1 || address.endsInGit,
        origin: (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(isSshAddress ? { ...address, scheme: 'ssh' } : address),
        sshBase: isSshUrl ? `ssh://${sshUser}@${host}${port}/` : `${sshUser}@${host}:`,
    };
}
function routeUrl(reach, over) {
    return (over === 'http' ? `${reach.origin}/` : reach.sshBase) + reach.spelled[over];
}
function tokenRouteFor(routes, address) {
    const isThere = (route) => route.over === 'http' &&
        ((0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .isSsh */ .BC)(address) ? route.host === address.host : route.origin === (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(address));
    return longest(routes.filter(isThere), address.path);
}
function requireAddress(url) {
    const address = (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddress */ .or)(url);
    if (!address)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('That is not the address of a git host, owner or repository.');
    return address;
}
function requireTokenRoute(routes, address) {
    const route = tokenRouteFor(routes, address);
    if (route)
        return route;
    const nearby = routes.filter(({ host }) => host === address.host).map((one) => routeUrl(one, one.over));
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR([
        `No token is declared for ${[(0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(address), ...address.path.map(_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .escapePath */ .ft)].join('/')}.`,
        ...(nearby.length > 0 ? [`Routes on this host: ${nearby.slice(0, 10).join(', ')}`] : []),
        'Add a "token" or "github-app" route for it under "git".',
    ].join('\n  '));
}
function keyRouteFor(routes, { host, port = SSH_PORT, path }) {
    return longest(routes.filter((route) => route.over === 'ssh').filter((one) => one.host === host && one.sshPort === port), path);
}
function refuseWiderCredential(routes, address, chosen) {
    const { host, user, port = SSH_PORT, path } = address;
    const isRewritten = (route) => (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .isSsh */ .BC)(address)
        ? route.over === 'http' && route.host === host && route.sshUser === user && route.sshPort === port
        : route.over === 'ssh' && route.origin === (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(address);
    const own = longest(routes.filter(isRewritten), path);
    if (!own || own.path.length <= (chosen?.path.length ?? 0))
        return;
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${[host, ...path].join('/')} belongs to ${own.label}, but git cannot move this spelling of it to that route's transport.\n` +
        `  Start the address with ${routeUrl(own, own.over)}, or write the route's "url" in the address's letter case.`);
}
function longest(routes, path) {
    return routes.filter((route) => covers(route, path)).sort((a, b) => b.path.length - a.path.length)[0];
}
function covers(route, path) {
    return route.path.every((segment, index) => comparable(segment) === comparable(path[index] ?? ''));
}
function comparable(segment) {
    return (0,_formats_git_address_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutGit */ .nz)(segment).toLowerCase();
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

/***/ 877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ isSsh),
/* harmony export */   Rr: () => (/* binding */ parsePath),
/* harmony export */   ft: () => (/* binding */ escapePath),
/* harmony export */   nz: () => (/* binding */ withoutGit),
/* harmony export */   or: () => (/* binding */ parseAddress),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);

const AUTHORITY = String.raw `(?:(?<user>[^/]*)@)?(?<host>\[[\da-f:.]+\]|\w[\w.-]*)`;
const SPELLINGS = [
    String.raw `(?<scheme>https?|ssh)://${AUTHORITY}(?::(?<port>\d*))?(?<path>/.*)?`,
    String.raw `(?![^/]*@)${AUTHORITY}(?::(?<port>\d+))?(?<path>/.*)?`,
    String.raw `${AUTHORITY}(?<scp>:|$)(?!//)(?<path>.*)`,
].map((source) => new RegExp(`^${source}$`, 'i'));
function parseAddress(text) {
    const plain = text.replace(/^git(::|\+)/i, '').replace(/^ssh\+git:/i, 'ssh:');
    const found = SPELLINGS.map((spelling) => spelling.exec(plain)?.groups).find(Boolean);
    const port = found?.port ? Number(found.port) : undefined;
    if (!found?.host || port === 0 || (port ?? 0) > 65_535)
        return undefined;
    const { user, host, path = '', scp, scheme } = found;
    return {
        scheme: scp === undefined ? scheme?.toLowerCase() : 'scp',
        user,
        host: host.toLowerCase(),
        port,
        ...parsePath(path),
    };
}
function parsePath(text) {
    const decoded = (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(text);
    const isEscaped = decoded !== text;
    const path = [];
    for (const segment of decoded.split('/')) {
        if (segment === '..')
            path.pop();
        else if (segment !== '' && segment !== '.')
            path.push(segment);
    }
    const last = path.pop();
    if (last === undefined)
        return { path, isEscaped, endsInGit: false };
    return { path: [...path, withoutGit(last)], isEscaped, endsInGit: withoutGit(last) !== last };
}
function escapePath(path) {
    return encodeURI(path).replace(/[?#]/g, encodeURIComponent);
}
function withoutGit(segment) {
    return segment.replace(/(?<=.)\.git$/i, '');
}
function isSsh({ scheme }) {
    return scheme === 'ssh' || scheme === 'scp';
}
function originOf(address) {
    const scheme = address.scheme === 'http' ? 'http' : 'https';
    const isUsual = isSsh(address) || (address.port ?? 0) === (scheme === 'http' ? 80 : 443);
    return `${scheme}://${address.host}${isUsual || !address.port ? '' : `:${address.port}`}`;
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

/***/ 6402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DX: () => (/* binding */ requireSupportedPlatform),
/* harmony export */   O3: () => (/* binding */ listProcesses),
/* harmony export */   RF: () => (/* binding */ findProcess),
/* harmony export */   W1: () => (/* binding */ startedWith),
/* harmony export */   j: () => (/* binding */ bashOwnArguments)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2571);




function requireSupportedPlatform() {
    if (process.platform !== 'win32')
        return;
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('cred-setup does not run on Windows yet. Use a Linux or macOS runner, or WSL.');
}
function findProcess(pid) {
    return process.platform === 'linux' ? fromProc(pid) : fromPs(['-p', String(pid)])[0];
}
function listProcesses() {
    if (process.platform !== 'linux')
        return fromPs(['-A']);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)('/proc').flatMap((name) => (/^\d+$/.test(name) ? (fromProc(Number(name)) ?? []) : []));
}
function fromProc(pid) {
    const stat = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .orUndefined */ .y0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/stat`, 'utf8'));
    if (!stat)
        return undefined;
    const nameEnd = stat.lastIndexOf(')');
    const fields = stat.slice(nameEnd + 2).split(' ');
    if (fields[0] === 'Z')
        return undefined;
    const name = stat.slice(stat.indexOf('(') + 1, nameEnd);
    const [parent = 0, group = 0, session, terminal] = fields.slice(1, 5).map(Number);
    return { pid, parent, group, session, terminal, name, started: fields[19] ?? '' };
}
function fromPs(selection) {
    const args = [...selection, '-o', 'pid=,ppid=,pgid=,state=,lstart=,comm='];
    const table = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .orUndefined */ .y0)(() => (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('/bin/ps', args, { encoding: 'utf8', env: { LC_ALL: 'C' } })) ?? '';
    return [...table.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]\S* +((?:\S+ +){5})(.*)$/gm)].map(([, pid, parent, group, started = '', name = '']) => ({
        pid: Number(pid),
        parent: Number(parent),
        group: Number(group),
        name: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(name),
        started: started.trim(),
    }));
}
function startedWith(pid) {
    try {
        if (process.platform === 'linux') {
            const all = `\0${(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/environ`, 'utf8')}`;
            return (name, value) => all.includes(`\0${name}=${value === undefined ? '' : `${value}\0`}`);
        }
        const args = ['-E', '-ww', '-o', 'command=', '-p', String(pid)];
        const all = `${(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('/bin/ps', args, { encoding: 'utf8', env: { LC_ALL: 'C' } }).trimEnd()} `;
        return (name, value) => all.includes(` ${name}=${value === undefined ? '' : `${value} `.replace(/[^ -~].*/s, '')}`);
    }
    catch {
        return undefined;
    }
}
function bashOwnArguments(words) {
    return process.platform === 'linux'
        ? `while IFS= read -r -d '' cred_setup_word; do ${words}+=("$cred_setup_word"); done </proc/$$/cmdline
    unset cred_setup_word`
        : `read -r -a ${words} <<<"$(/bin/ps -ww -o args= -p $$)"`;
}


/***/ }),

/***/ 1703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ markOf),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   a0: () => (/* binding */ waitUntil),
/* harmony export */   dz: () => (/* binding */ withDescendants),
/* harmony export */   i0: () => (/* binding */ killGroup),
/* harmony export */   vG: () => (/* binding */ sendSignal)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6277);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);
/* harmony import */ var _process_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6402);




function markOf(pid) {
    return { pid, started: (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .findProcess */ .RF)(pid)?.started ?? '' };
}
function isRunning({ pid, started }) {
    return (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .findProcess */ .RF)(pid)?.started === started;
}
function sendSignal(pid, signal) {
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .orUndefined */ .y0)(() => process.kill(pid, signal)) ?? false;
}
function isGroupRunning(leader) {
    return sendSignal(-leader, 0) && (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .listProcesses */ .O3)().some(({ group }) => group === leader);
}
async function killGroup(leader) {
    if ((0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .findProcess */ .RF)(leader.pid) && !isRunning(leader))
        return;
    if (sendSignal(-leader.pid, 'SIGKILL'))
        await waitUntil(() => !isGroupRunning(leader.pid), 1000);
}
function withDescendants(pid, all = (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .listProcesses */ .O3)()) {
    const children = all.filter(({ parent }) => parent === pid);
    return [markOf(pid), ...children.flatMap((child) => withDescendants(child.pid, all))];
}
async function waitUntil(condition, limitMs = Infinity) {
    const deadline = (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .steadyNow */ .r)() + limitMs;
    for (let pause = 1; !condition() && (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .steadyNow */ .r)() < deadline; pause = Math.min(pause * 2, 50)) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause);
    }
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

/***/ 7144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ sendAndWait)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6277);
/* harmony import */ var _formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5830);




const PATIENCE_MS = 500;
async function sendAndWait(path, messages, event) {
    const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.connect)(path).resume();
    socket.write((0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .strings */ .P$)(...messages));
    await (0,_base_deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .atMost */ .T)(PATIENCE_MS, Promise.race([(0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, event), (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, 'close')]).catch(() => undefined));
    socket.destroy();
}


/***/ }),

/***/ 7335:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  git: () => (/* binding */ git)
});

// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/contracts/git-routes.ts
var git_routes = __webpack_require__(9974);
// EXTERNAL MODULE: ./src/contracts/grant.ts
var grant = __webpack_require__(8977);
// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__(3069);
// EXTERNAL MODULE: ./src/declaration/id-field.ts
var id_field = __webpack_require__(4574);
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__(812);
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__(4201);
// EXTERNAL MODULE: ./src/formats/git-address.ts
var git_address = __webpack_require__(877);
// EXTERNAL MODULE: ./src/os/programs.ts
var programs = __webpack_require__(741);
// EXTERNAL MODULE: ./src/sources/shared/ids.ts
var ids = __webpack_require__(2920);
// EXTERNAL MODULE: ./src/sources/shared/named-values.ts
var named_values = __webpack_require__(8102);
// EXTERNAL MODULE: ./src/sources/shared/tokens.ts
var tokens = __webpack_require__(8306);
// EXTERNAL MODULE: ./src/sources/ssh/agent.ts
var ssh_agent = __webpack_require__(2194);
// EXTERNAL MODULE: ./src/sources/ssh/private-keys.ts
var private_keys = __webpack_require__(1653);
// EXTERNAL MODULE: ./src/formats/jwt-signing.ts
var jwt_signing = __webpack_require__(463);
// EXTERNAL MODULE: ./src/formats/pem.ts
var pem = __webpack_require__(650);
// EXTERNAL MODULE: ./src/http/server-clock.ts
var server_clock = __webpack_require__(8662);
;// CONCATENATED MODULE: ./src/sources/git/github-app.ts










const MOST_REPOSITORIES = 500;
const REPLICATION_MS = 5000;
const permission = (0,scalars/* matching */.wC)(/^[a-z][a-z_-]*$/i, "a permission's name, such as contents").map((name) => name.toLowerCase().replaceAll('-', '_'));
const repositories = collections/* wordList */.d8.map((names, at) => {
    if (!names.every((name) => /^([\w.-]+\/)?[\w.-]+$/.test(name)))
        throw at.fault('must be the names of repositories, such as "modules, charts".');
    if (names.length > MOST_REPOSITORIES)
        throw at.fault(`has more than the ${MOST_REPOSITORIES} GitHub takes.`);
    return names;
});
const EITHER_ID = "Either one, from the App's settings.";
const githubApp = (0,collections/* mapping */.pq)({
    clientId: (0,id_field/* orReference */.r)((0,scalars/* matching */.wC)(/^[\w.]+$/, "the App's client ID, such as Iv23li..."))
        .optional()
        .about(EITHER_ID),
    appId: (0,id_field/* orReference */.r)((0,scalars/* matching */.wC)(/^\d+$/, "the App's numeric ID")).optional().about(EITHER_ID),
    privateKey: reference_field/* reference */.ir.about('The `.pem` file.'),
    permissions: (0,collections/* dictionary */.zz)(permission, (0,scalars/* choice */.Yq)('read', 'write', 'admin'))
        .map((pairs, at) => {
        if (pairs.length === 0)
            throw at.fault('is empty, which GitHub reads as all. Name one, or leave it out.');
        return Object.fromEntries(pairs);
    })
        .optional()
        .about("By default, all of the installation's."),
    repositories: repositories.optional().about("Narrows an owner's route to these."),
    owner: (0,scalars/* matching */.wC)(/^[\w.-]+$/, 'a user or organisation')
        .optional()
        .about("For a whole host's route. By default, the job's owner."),
    installationId: (0,id_field/* orReference */.r)((0,scalars/* matching */.wC)(/^\d+$/, 'a number')).optional().about('Saves one request.'),
    apiUrl: scalars/* address */.hl.optional().about("By default, the API of the route's host."),
}).map((app, at) => {
    if (!app.clientId && !app.appId)
        throw at.fault('needs "client-id".');
    return app;
});
async function openGitHubApp(app, target, context) {
    const open = async () => {
        const [resolved, pem] = await (0,failure/* settleAll */.j3)([(0,ids/* resolveIds */.T)(app, context), (0,tokens/* resolveText */.WY)(app.privateKey, context)]);
        return new Installation(resolved, target, readKey(pem.reveal(), app.privateKey.text), context);
    };
    const installation = await (0,failure/* labelled */.wW)(app.label, open());
    context.onClose(() => (0,failure/* labelled */.wW)(app.label, installation.revokeAll()));
    const lease = context.lease(app.label, () => installation.mint());
    await lease.get();
    return async () => (await lease.get()).value;
}
class Installation {
    app;
    key;
    context;
    #api;
    #owner;
    #repositories;
    #tokens = [];
    #clock = new server_clock/* ServerClock */.i();
    #id;
    constructor(app, target, key, context) {
        this.app = app;
        this.key = key;
        this.context = context;
        this.#api = app.apiUrl ?? apiOf(target.origin);
        this.#id = app.installationId;
        this.#owner = target.owner ?? app.owner ?? context.env.GITHUB_REPOSITORY_OWNER ?? '';
        if (!this.#owner && !this.#id)
            throw new failure/* Failure */.HR('an installation belongs to one owner. Add the owner to the route\'s "url".');
        this.#repositories = (app.repositories ?? (target.repository ? [target.repository] : undefined))?.map((name) => nameUnder(this.#owner, name));
    }
    mint() {
        const minting = this.#create();
        this.#tokens.push(minting);
        return minting;
    }
    async revokeAll() {
        await (0,failure/* settleAll */.j3)(this.#tokens.map(async (minting) => {
            const token = await minting.catch(() => undefined);
            if (!token || token.expiresAt <= Date.now())
                return;
            const request = this.#request('DELETE', '/installation/token', token.value);
            const response = await this.context.request({
                ...request,
                isTransient: (answer) => isTransient(answer) || (answer.status === 401 && Date.now() < token.knownEverywhereAt),
            });
            if (!response.ok && response.status !== 401)
                throw refusal(response, 'revoke a token', 'It stays valid until it expires, within the hour.');
        }));
    }
    async #create() {
        this.#id ??= await this.#findId();
        const body = { repositories: this.#repositories, permissions: this.app.permissions };
        const response = await this.#asApp('POST', `/app/installations/${this.#id}/access_tokens`, body);
        if (!response.ok) {
            const remedy = 'The installation must cover the repositories, and its owner must have accepted the permissions.';
            throw refusal(response, 'issue a token', `We asked for ${JSON.stringify(body)}.\n  ${remedy}`);
        }
        const value = this.context.secret(`${this.app.label} token`, response.text('token'));
        const expiresAt = Date.parse(response.text('expires_at')) - response.clockSkewMs;
        if (Number.isNaN(expiresAt))
            throw response.unexpected('readable expires_at');
        return { value, expiresAt, knownEverywhereAt: Date.now() + REPLICATION_MS };
    }
    async #findId() {
        const place = [this.#owner, ...(this.#repositories?.slice(0, 1) ?? [])];
        const path = `/${place.length > 1 ? 'repos' : 'users'}/${place.map(encodeURIComponent).join('/')}/installation`;
        const response = await this.#asApp('GET', path);
        if (!response.ok)
            throw refusal(response, `find the App on ${place.join('/')}`, 'Check the name, and install the App there.');
        const id = response.find('id');
        if (typeof id !== 'number')
            throw response.unexpected('installation id');
        return String(id);
    }
    async #asApp(method, path, body) {
        const send = () => this.context.request({ ...this.#request(method, path, this.#jwt()), body, creates: method === 'POST' });
        const response = await this.#clock.correcting(send);
        if (response.find('message') === 'Integration not found')
            throw refusal(response, 'recognise the App', `Check "${this.app.clientId ? 'client-id' : 'app-id'}".`);
        if (response.status !== 401)
            return response;
        const remedy = `Check that ${this.app.privateKey.text} is a current key of App ${this.app.clientId ?? this.app.appId}.`;
        throw refusal(response, "accept the App's signature", remedy);
    }
    #request(method, path, bearer) {
        return {
            method,
            url: this.#api + path,
            headers: { accept: 'application/vnd.github+json', authorization: `Bearer ${bearer.reveal()}` },
            isTransient,
        };
    }
    #jwt() {
        const now = Math.floor(this.#clock.now() / 1000);
        const claims = { iss: this.app.clientId ?? Number(this.app.appId), iat: now - 60, exp: now + 300 };
        return this.context.secret(`${this.app.label} JWT`, (0,jwt_signing/* signedJwt */.C)(claims, this.key));
    }
}
function isTransient(response) {
    return response.isTransient || (response.status === 403 && 'retry-after' in response.headers);
}
function apiOf(origin) {
    const { protocol, host } = new URL(origin);
    const hasOwnApiHost = host === 'github.com' || host.endsWith('.ghe.com');
    return hasOwnApiHost ? `https://api.${host}` : `${protocol}//${host}/api/v3`;
}
function nameUnder(owner, repository) {
    const [name = '', given = owner] = repository.split('/').reverse();
    if (owner && given.toLowerCase() !== owner.toLowerCase())
        throw new failure/* Failure */.HR(`${repository} does not belong to ${owner}. Give each owner a route of its own.`);
    return name.replace(/\.git$/i, '');
}
function readKey(text, name) {
    const key = (0,jwt_signing/* rsaKeyIn */.d)(text);
    if (key)
        return key;
    throw new failure/* Failure */.HR(`${name} ${whyNotAKey((0,pem/* unwrapPem */.eQ)(text))}. Give the whole .pem file from the App's settings.`);
}
function whyNotAKey(pem) {
    if (pem.includes('PUBLIC KEY'))
        return 'is a public key';
    if (pem.includes('OPENSSH'))
        return 'is an ssh key';
    if (pem.includes('ENCRYPTED'))
        return 'has a passphrase';
    return pem.includes('BEGIN RSA') ? 'is cut off or damaged' : 'is not an RSA private key';
}
function refusal(response, what, remedy) {
    const message = response.find('message');
    if (typeof message !== 'string')
        return response.unexpected("answer from GitHub's API");
    return new failure/* Failure */.HR(`GitHub would not ${what} (HTTP ${response.status}: ${message}).\n  ${remedy}`);
}

;// CONCATENATED MODULE: ./src/sources/git/index.ts















const KEYS_LOADED_AT_ONCE = 10;
const USERNAMES = { 'bitbucket.org': 'x-token-auth' };
const url = scalars/* text */.Qq.map((value, at) => {
    const bare = value.replace(/\/\*{1,2}$/, '');
    const address = (0,git_address/* parseAddress */.or)(bare);
    if (!address)
        throw at.fault('must be a host, owner or repository, such as github.com/acme/app.');
    if (address.user !== undefined && (0,git_address/* isSsh */.BC)(address) && !/^\w[\w.+-]*$/.test(address.user))
        throw at.fault('has an ssh user that is not a plain name.');
    if (address.user?.includes(':'))
        throw at.fault('must not hold a password. Give it as "token".');
    if (/[*?#"]/.test(bare) || /\p{Cc}/u.test(address.path.join('')))
        throw at.fault('must have no wildcard, double quote, "?" or "#". An owner covers all of its repositories.');
    return address;
});
const entry = (0,collections/* mapping */.pq)({
    url: url.about('A host, owner or repository, as git spells it.'),
    token: reference_field/* reference */.ir.about('A token or password, sent over HTTPS unless `url` says `http://`.').optional(),
    username: (0,id_field/* orReference */.r)((0,scalars/* matching */.wC)(/^[^:]+$/, 'a name with no colon'))
        .about("By default, `x-access-token` (`x-token-auth` on bitbucket.org). GitLab's deploy and job tokens need their own.")
        .optional(),
    sshKey: reference_field/* reference */.ir.about('A deploy key, offered for this route alone.').optional(),
    passphrase: reference_field/* referenceOrAbsent */.uz.about('Opens `ssh-key`.').optional(),
    socketVariable: named_values/* variableName */.cG.about('Gets the socket of an agent that holds only `ssh-key`.').optional(),
    githubApp: githubApp.optional().about('A GitHub App, which mints the token.'),
}).map((given, at) => {
    if ([given.token, given.sshKey, given.githubApp].filter(Boolean).length !== 1)
        throw at.fault('needs exactly one of "token", "ssh-key" and "github-app".');
    if (given.passphrase && !given.sshKey)
        throw at.fault('"passphrase" goes with "ssh-key".');
    if (given.socketVariable && !given.sshKey)
        throw at.fault('"socket-variable" goes with "ssh-key".');
    if (given.username && !given.token)
        throw at.fault('"username" goes with "token".');
    if (given.url.scheme === undefined &&
        given.url.path.length === 1 &&
        !/[.:]|^localhost$/.test(given.url.host) &&
        !given.url.port)
        throw at.fault('"url" names no host. Write github.com/OWNER/REPO, or https://HOST/OWNER.');
    const over = given.sshKey ? 'ssh' : 'http';
    const reach = (0,git_routes/* targetOf */.$r)(given.url, over);
    return { ...given, over, reach, name: (0,git_routes/* routeUrl */.zo)(reach, over) };
});
const git = {
    field: (0,collections/* list */.p_)((0,collections/* holding */.G)(entry, ({ name }) => name)).about('A credential for each host, owner or repository.'),
    outline: (declared) => declared.map(outline),
    lend(declared, context) {
        const keyed = declared.filter(({ sshKey }) => sshKey);
        const later = new Set(keyed.slice(KEYS_LOADED_AT_ONCE));
        return declared.map((one) => () => (0,failure/* labelled */.wW)(one.label, openRoute(one, later.has(one), context)));
    },
    acquire(declared, context) {
        if (declared.length > 0)
            (0,programs/* requireProgram */.qi)('git', context.env);
        return (0,failure/* settleAll */.j3)(declared.map(({ name }) => context.borrow('git', name)));
    },
    grant: (held) => ({
        gitRoutes: held.flat(),
        userVariables: (0,grant/* mergeGrants */.G)(held.flat().map(socketGrant)).userVariables,
        variables: { CARGO_NET_GIT_FETCH_WITH_CLI: 'true' },
    }),
};
function socketGrant(route) {
    return route.over === 'ssh' && route.socketVariable
        ? { userVariables: { [route.socketVariable]: route.key.socket } }
        : {};
}
function outline({ name, reach, over, token, sshKey, socketVariable }) {
    const place = over === 'http' ? reach.origin : `${reach.host}:${reach.sshPort}`;
    return {
        kind: 'git',
        name,
        detail: token ? `token ${token.text}` : sshKey ? `deploy key ${sshKey.text}` : 'GitHub App token',
        lifetime: token || sshKey ? undefined : '1h, renewed',
        variables: [
            'CARGO_NET_GIT_FETCH_WITH_CLI',
            ...(over === 'http' ? ['GIT_CONFIG_PARAMETERS'] : []),
            ...(socketVariable ? [socketVariable] : []),
        ],
        route: { ...reach, host: reach.host.toLowerCase(), over },
        revokesTokens: !token && !sshKey,
        claim: `git ${place}/${reach.path.join('/').toLowerCase()}`,
    };
}
async function openRoute(declared, mayWait, context) {
    const { label, reach, sshKey, socketVariable, githubApp: app } = declared;
    if (sshKey)
        return {
            ...reach,
            label,
            over: 'ssh',
            socketVariable,
            key: await deployKey(declared, sshKey, mayWait, context),
        };
    const [owner, repository] = reach.path;
    const token = app
        ? await openGitHubApp(app, { origin: reach.origin, owner, repository }, context)
        : await fixedToken(declared.token, context);
    const { username = USERNAMES[reach.host] ?? 'x-access-token' } = await (0,ids/* resolveIds */.T)(declared, context);
    return { ...reach, label, over: 'http', username, token };
}
async function deployKey({ passphrase, socketVariable }, source, mayWait, context) {
    const [key, ...more] = await (0,private_keys/* readPrivateKeys */.Ck)(source, passphrase, context);
    if (!key || more.length > 0)
        throw new failure/* Failure */.HR(`${source.text} holds several keys. A route takes one.`);
    const agent = socketVariable ? (0,ssh_agent/* ownAgent */.kB)(context) : context.oncePerEnvironment(ssh_agent/* deployAgent */.bG);
    const held = agent.hold(key, context);
    if (!mayWait || key.passphrase || socketVariable)
        await held.load();
    return held;
}
async function fixedToken(source, context) {
    const token = await (0,tokens/* resolveToken */.E7)(source, context, 'git');
    return () => Promise.resolve(token);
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


/***/ }),

/***/ 2194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bG: () => (/* binding */ deployAgent),
/* harmony export */   kB: () => (/* binding */ ownAgent),
/* harmony export */   yb: () => (/* binding */ sshAgent)
/* harmony export */ });
/* unused harmony export Agent */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5830);
/* harmony import */ var _os_child_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2352);
/* harmony import */ var _os_processes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1703);
/* harmony import */ var _os_programs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(741);
/* harmony import */ var _os_run_tool_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3946);
/* harmony import */ var _os_sockets_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7144);
/* harmony import */ var _private_keys_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1653);













const SUPERVISED = 'exec 3<&0; { read -r _ <&3; kill 0; } >/dev/null 2>&1 & exec "$0" -D -a "$1" </dev/null';
const ASK_ONCE = `#!/bin/sh
case $1 in Bad*) echo '${_private_keys_js__WEBPACK_IMPORTED_MODULE_11__/* .WRONG_PASSPHRASE */ .vY}.' >&2; exit 1 ;; esac
printf '%s\\n' "$CRED_SETUP_PASSPHRASE"
`;
const AGENT_VARIABLES = /^(PATH|RUNNER_TRACKING_ID|LD_LIBRARY_PATH|OPENSSL_\w+)$/;
const REMOVE_IDENTITY = 18;
const sshAgent = (context) => new Agent('agent', context);
const deployAgent = (context) => new Agent('deploy-agent', context);
const ownAgent = (use) => new Agent(`agent-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomBytes)(4).toString('hex')}`, use);
class Agent {
    name;
    environment;
    socket;
    #env;
    #holders = new Map();
    #started;
    #askpass;
    constructor(name, environment) {
        this.name = name;
        this.environment = environment;
        (0,_os_programs_js__WEBPACK_IMPORTED_MODULE_8__/* .requireProgram */ .qi)('ssh', environment.env);
        this.socket = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(environment.site.sockets, name);
        this.#env = Object.fromEntries(Object.entries(environment.env).filter(([key]) => AGENT_VARIABLES.test(key)));
    }
    hold(key, use) {
        let loading;
        return {
            socket: this.socket,
            publicKey: (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_12__/* .keyLine */ .YC)(key.publicBlob),
            load: () => (loading ??= this.#add(key, use)),
        };
    }
    async #add({ text: privateKey, passphrase, publicBlob }, use) {
        const id = (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_12__/* .keyLine */ .YC)(publicBlob);
        this.#holders.set(id, (this.#holders.get(id) ?? 0) + 1);
        use.onClose(async () => {
            this.#holders.set(id, (this.#holders.get(id) ?? 1) - 1);
            if (this.#holders.get(id) === 0)
                await (0,_os_sockets_js__WEBPACK_IMPORTED_MODULE_10__/* .sendAndWait */ .D)(this.socket, [Buffer.concat([Buffer.of(REMOVE_IDENTITY), (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_12__/* .strings */ .P$)(publicBlob)])], 'data');
        });
        await (this.#started ??= this.#start());
        const asking = passphrase && {
            SSH_ASKPASS: (this.#askpass ??= this.#writeAskpass()),
            SSH_ASKPASS_REQUIRE: 'force',
            DISPLAY: 'none',
            CRED_SETUP_PASSPHRASE: passphrase.reveal(),
        };
        await use.runTool('ssh-add', ['-q', '-'], {
            env: { ...this.#env, SSH_AUTH_SOCK: this.socket, ...asking },
            input: privateKey.revealBytes(),
        });
    }
    async #start() {
        const program = (0,_os_programs_js__WEBPACK_IMPORTED_MODULE_8__/* .requireProgram */ .qi)('ssh-agent', this.#env);
        const agent = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', SUPERVISED, program, this.socket], {
            env: this.#env,
            cwd: '/',
            detached: true,
        });
        const ended = (0,_os_child_js__WEBPACK_IMPORTED_MODULE_6__/* .endOf */ .pJ)(agent);
        const words = (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__.text)(agent.stderr).catch(() => '');
        this.environment.onClose(async () => {
            if (agent.pid && agent.exitCode === null && !agent.signalCode)
                (0,_os_processes_js__WEBPACK_IMPORTED_MODULE_7__/* .sendSignal */ .vG)(-agent.pid, 'SIGKILL');
            await ended;
        });
        const early = await Promise.race([(0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(agent.stdout, 'data').then(() => undefined), ended]);
        if (early)
            throw new _os_run_tool_js__WEBPACK_IMPORTED_MODULE_9__/* .ToolFailure */ .X('ssh-agent', { code: early.code, stderr: await words });
    }
    #writeAskpass() {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(this.environment.site.root, `${this.name}-askpass`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.writeFileSync)(path, ASK_ONCE, { flag: 'wx', mode: 0o700 });
        return path;
    }
}


/***/ }),

/***/ 1653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ck: () => (/* binding */ readPrivateKeys),
/* harmony export */   r5: () => (/* binding */ tidyKeys),
/* harmony export */   vY: () => (/* binding */ WRONG_PASSPHRASE)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);
/* harmony import */ var _formats_openssh_key_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4164);
/* harmony import */ var _formats_pem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(650);
/* harmony import */ var _formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5830);
/* harmony import */ var _references_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6000);
/* harmony import */ var _shared_tokens_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8306);







const MOST_KEYS = 100;
const DAMAGED = 'holds a key that is cut off or damaged. Save the whole file again, from BEGIN to END.';
const DSA = 'is a DSA key, which OpenSSH has dropped. Make an Ed25519 key.';
const CURVES = ['prime256v1', 'secp384r1', 'secp521r1'];
const WRONG_PASSPHRASE = 'the passphrase is wrong';
async function readPrivateKeys(source, passphraseSource, context) {
    const [pasted, passphrase] = await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .settleAll */ .j3)([
        (0,_shared_tokens_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveText */ .WY)(source, context),
        passphraseSource && (0,_references_read_js__WEBPACK_IMPORTED_MODULE_4__/* .ifPresent */ .xo)(passphraseSource, context, (0,_shared_tokens_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveText */ .WY)(passphraseSource, context)),
    ]);
    const phrase = passphrase?.reveal().replace(/[\r\n][^]*/, '');
    if (phrase?.includes('\0'))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${passphraseSource?.text} holds a NUL, as UTF-16 does. Save it as UTF-8.`);
    return tidyKeys(pasted.reveal(), source.text, phrase).map(({ text, encrypted, publicBlob }) => ({
        text: text === pasted.reveal() ? pasted : context.secret(source.label, text),
        passphrase: encrypted ? passphrase : undefined,
        publicBlob,
    }));
}
function tidyKeys(pasted, name, passphrase) {
    const text = (0,_formats_pem_js__WEBPACK_IMPORTED_MODULE_3__/* .unwrapPem */ .eQ)(pasted);
    const blocks = (0,_formats_pem_js__WEBPACK_IMPORTED_MODULE_3__/* .readPem */ .Je)(text).filter(({ label }) => label.endsWith('PRIVATE KEY'));
    if (blocks.length === 0)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} ${whyNoKey(text)}`);
    if (blocks.length > MOST_KEYS)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} holds more than the limit of ${MOST_KEYS} keys.`);
    if (text.match(/-----\s*END\s+(\w+\s+)?PRIVATE/g)?.length !== blocks.length)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} ${DAMAGED}`);
    return blocks.map((block) => tidyKey(block, name, passphrase));
}
function whyNoKey(text) {
    if (text.includes('PuTTY-User-Key-File'))
        return 'is a PuTTY key. Convert it with: puttygen KEY.ppk -O private-openssh -o KEY';
    if (text.includes('BEGIN SSH2 ENCRYPTED PRIVATE KEY'))
        return 'is an ssh.com key. Convert it with: puttygen KEY -O private-openssh -o NEW_KEY';
    if (text.includes('BEGIN PGP'))
        return 'is a PGP key, not an ssh key.';
    if (text.includes('\0'))
        return 'is not UTF-8 text. Save it as UTF-8, with its BEGIN and END lines.';
    if (/(ssh|ecdsa)-\S{1,60}\s+AAAA|BEGIN (\w+ )?PUBLIC KEY/.test(text))
        return 'is a public key. Give the private one: the file without ".pub".';
    if (text.includes('PRIVATE KEY'))
        return DAMAGED;
    if (/^[~./][\w./-]{1,200}$/.test(text.trim()))
        return 'looks like a path. Give the key itself, or file:PATH.';
    return 'is not an ssh private key. Save the whole file, with its BEGIN and END lines.';
}
function tidyKey(block, name, passphrase) {
    if (block.label.startsWith('DSA'))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} ${DSA}`);
    const bytes = Buffer.from(block.body, 'base64');
    const header = (0,_formats_openssh_key_js__WEBPACK_IMPORTED_MODULE_2__/* .readOpenSshHeader */ ._o)(bytes);
    const isWhole = header
        ? (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .readStrings */ .Nc)(header.publicBlob) && (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .leadingStrings */ .Fq)(bytes.subarray(header.end), 1).length === 1
        : !block.label.startsWith('OPENSSH');
    if (!isWhole || !/^[a-z\d+/]+={0,2}$/i.test(block.body))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} ${DAMAGED}`);
    const encrypted = header?.encrypted ?? (0,_formats_pem_js__WEBPACK_IMPORTED_MODULE_3__/* .isEncrypted */ .ph)(block);
    if (encrypted && passphrase === undefined)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} is encrypted. Give "passphrase" beside it, in "credentials".`);
    const text = (0,_formats_pem_js__WEBPACK_IMPORTED_MODULE_3__/* .writePem */ .I6)(block);
    const publicBlob = header?.publicBlob ?? publicHalf(openPem(text, name, encrypted ? passphrase : undefined), name);
    return { text, encrypted, publicBlob };
}
function openPem(key, name, passphrase) {
    try {
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)({ key, passphrase });
    }
    catch (error) {
        if (passphrase === undefined)
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} ${DAMAGED}`);
        if ((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ERR_OSSL_EVP_UNSUPPORTED')
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} is encrypted with an obsolete cipher. Encrypt it anew with: ssh-keygen -p -f KEY`);
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} does not open: ${WRONG_PASSPHRASE}, or the key is damaged.`);
    }
}
function publicHalf(key, name) {
    const type = key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType ?? 'unknown';
    if (type === 'dsa')
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} ${DSA}`);
    if (!['rsa', 'ed25519', ...CURVES].includes(type))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${name} is a key of type ${type}, which ssh cannot use. Make an Ed25519 key.`);
    return (0,_formats_openssh_key_js__WEBPACK_IMPORTED_MODULE_2__/* .publicBlobOf */ .og)((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)(key).export({ format: 'jwk' }));
}


/***/ })

};
