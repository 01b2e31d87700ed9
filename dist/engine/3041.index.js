export const id = 3041;
export const ids = [3041];
export const modules = {

/***/ 6229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ readUserFile),
/* harmony export */   Ew: () => (/* binding */ draftBeside),
/* harmony export */   SP: () => (/* binding */ realHome),
/* harmony export */   fL: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2571);





function readUserFile(path, limit) {
    const content = Buffer.allocUnsafe(limit + 1);
    let size = 0;
    let fd;
    try {
        fd = node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync(path, 'r');
        for (let count = 1; count > 0 && size <= limit; size += count) {
            count = node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync(fd, content, size, content.length - size, null);
        }
    }
    catch (error) {
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`cannot read ${path}: ${whyUnreadable(path, error)}`);
    }
    finally {
        if (fd !== undefined)
            node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync(fd);
    }
    if (size > limit)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`${path} is larger than the limit of ${limit / 2 ** 20} MiB.`);
    return Buffer.from(content.subarray(0, size));
}
function whyUnreadable(path, error) {
    switch ((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error)) {
        case 'ENOENT':
            return 'no such file. Check the path, and that the checkout comes first.';
        case 'EISDIR':
            return 'it is a folder.';
        case 'EACCES':
            return `Permission denied. ${ownership(path)}, and the current user is uid ${process.getuid?.() ?? '?'}.`;
        default:
            return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
    }
}
function ownership(path) {
    try {
        const { uid, mode } = node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(path);
        return `The owner of ${path} is uid ${uid} (mode ${(mode & 0o777).toString(8)})`;
    }
    catch {
        return ownership((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path));
    }
}
function writeUserFile(path, content, mode) {
    const old = node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(path, { throwIfNoEntry: false });
    if ((old && !old.isFile()) || /^\/(dev\/(std|fd\/)|proc\/)/.test(path))
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync(path, content);
    const target = behindLinks(path);
    const draft = draftBeside(target);
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(draft, content, { flag: 'wx', mode: 0o600, flush: true });
        if (old)
            (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .faultOf */ .Kl)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.chownSync(draft, old.uid, old.gid));
        node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync(draft, mode);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(draft, target);
    }
    catch (error) {
        (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .faultOf */ .Kl)(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.unlinkSync(draft));
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`Cannot write ${path}, so it is unchanged (${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}).\n` +
            '  Its folder must be writable and have room. To overwrite a mounted file, redirect the output to it.');
    }
}
function draftBeside(path) {
    return `${(0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)}/.cred-setup-draft-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(5).toString('hex')}`;
}
function behindLinks(path) {
    if (!node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
        return path;
    return behindLinks((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)), node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync(path)));
}
function realHome(env) {
    if (env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_3__.isAbsolute)(env.HOME))
        return env.HOME;
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .orUndefined */ .y0)(() => (0,node_os__WEBPACK_IMPORTED_MODULE_2__.userInfo)().homedir);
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

/***/ 3481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T6: () => (/* binding */ RECEIPT),
/* harmony export */   UU: () => (/* binding */ cacheName),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   aY: () => (/* binding */ findCached),
/* harmony export */   hn: () => (/* binding */ cachedFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2571);



const RECEIPT = '.cred-setup.json';
function cacheName({ name }) {
    return `cred-setup-${name}`;
}
function cachedFolder(order) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(order.cache, cacheName(order), order.sha256 ?? '', order.platform);
}
function stampOf(path) {
    const { size, mtimeMs, mode } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    return `${size} ${Math.floor(mtimeMs)} ${mode}`;
}
function findCached(order) {
    if (!order.sha256)
        return undefined;
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .orUndefined */ .y0)(() => {
        const folder = cachedFolder(order);
        const { program, stamp } = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, RECEIPT), 'utf8'));
        return stampOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, program)) === stamp ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, program) : undefined;
    });
}


/***/ }),

/***/ 3041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tools: () => (/* binding */ tools)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3069);
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4201);
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6229);
/* harmony import */ var _os_programs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(741);
/* harmony import */ var _os_scripts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5686);
/* harmony import */ var _tool_cache_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3481);








const OS = process.platform;
const ARCH = process.arch === 'x64' ? 'amd64' : process.arch;
const PLATFORM = `${OS}-${ARCH}`;
const OP_URL = 'https://cache.agilebits.com/dist/1P/op2/pkg/v{version}/op_{os}_{arch}_v{version}.zip';
const INSTALL_TIMEOUT_MS = 15 * 60_000;
const hash = (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(/^(sha256[:-])?[\da-f]{64}$/i, '64 hexadecimal digits').map((value) => value.slice(-64).toLowerCase());
const platform = (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)('linux-amd64', 'linux-arm64', 'darwin-amd64', 'darwin-arm64');
const tool = (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .mapping */ .pq)({
    name: _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .entryName */ .MB.about("The program's name."),
    version: (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(/^v?\d[\w.+-]{0,63}$/i, 'one exact version, such as 2.30.0').about('One exact version.'),
    url: _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq
        .about('A program, tar archive or zip (which needs `unzip`). It may hold `{version}`, `{os}` and `{arch}`.')
        .optional(),
    sha256: (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .shortOrLong */ .AQ)(hash, (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .dictionary */ .zz)(platform, hash).map((hashes) => hashes.find(([name]) => name === PLATFORM)?.[1]))
        .about("The download's hash, or one for each platform, such as `linux-amd64`.")
        .optional(),
}).map(({ name, version, url, sha256 }, at) => {
    if (!url && name !== 'op')
        throw at.fault('needs "url". Only the address of op is known.');
    const bare = version.replace(/^v/i, '');
    const filled = (url ?? OP_URL)
        .replaceAll('{version}', bare)
        .replaceAll('{os}', OS)
        .replaceAll('{arch}', ARCH);
    if (/[{}]/.test(filled))
        throw at.key('url').fault('may hold only {version}, {os} and {arch} in braces.');
    return { name, version: bare, url: _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .address */ .hl.read(filled, at.key('url')), sha256 };
});
const tools = {
    field: (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(tool).about('Programs to download, verify and put on PATH.'),
    outline: (declared, { env }) => declared.map((one) => outline(one, env)),
    async acquire(declared, context) {
        const wanted = declared.filter((one) => !usedInstead(one, context.env));
        const installing = wanted.map(async (one) => [one.name, await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .labelled */ .wW)(`tools[${one.name}]`, install(one, context))]);
        return new Map(await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .settleAll */ .j3)(installing));
    },
    grant: (held) => ({ path: held.flatMap((programs) => [...programs.values()].map(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)) }),
};
function usedInstead({ name, sha256 }, env) {
    return name === 'op' && !sha256 ? (0,_os_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .findProgram */ .Kp)(name, env) : undefined;
}
function outline(one, env) {
    const { name, version, url, sha256 } = one;
    const own = usedInstead(one, env);
    const what = own ? `${own}, whatever its version` : `${version} from ${url.replace(/\?.*/, '')}`;
    const detail = sha256 ? what : `${what}, with no sha256 for ${PLATFORM}`;
    return { kind: 'tool', name, detail, lifetime: own ? 'already there' : 'cached' };
}
async function install({ name, url, sha256 }, context) {
    const order = { name, url, sha256, platform: PLATFORM, cache: cacheFolder(context) };
    const cached = (0,_tool_cache_js__WEBPACK_IMPORTED_MODULE_7__/* .findCached */ .aY)(order);
    if (cached)
        return cached;
    context.report('info', `Downloading ${name} from ${new URL(url).host}.`);
    const { code, stderr } = await context.runTool(process.execPath, [(0,_os_scripts_js__WEBPACK_IMPORTED_MODULE_6__/* .cliPath */ .cM)(), 'install-tool'], {
        env: { ...context.env, NODE_OPTIONS: '', RUNNER_TEMP: context.site.root, RUNNER_TOOL_CACHE: order.cache },
        input: JSON.stringify(order),
        timeoutMs: INSTALL_TIMEOUT_MS,
        okCodes: [1],
    });
    const installed = code === 0 && (0,_tool_cache_js__WEBPACK_IMPORTED_MODULE_7__/* .findCached */ .aY)(order);
    if (!installed)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(stderr.trim() || `${name} changed in ${order.cache} as it was installed.`);
    return installed;
}
function cacheFolder({ env, site }) {
    const caches = env.XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_os_files_js__WEBPACK_IMPORTED_MODULE_4__/* .realHome */ .SP)(env) ?? site.home, '.cache');
    return env.RUNNER_TOOL_CACHE || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(caches, 'cred-setup', 'tools');
}


/***/ })

};
