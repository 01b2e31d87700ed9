"use strict";
exports.id = "sources/tools";
exports.ids = ["sources/tools"];
exports.modules = {

/***/ "src/sources/tools.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tools: () => (/* binding */ tools)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/declaration/collections.ts");
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/declaration/scalars.ts");
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/os/files.ts");
/* harmony import */ var _os_programs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/os/programs.ts");
/* harmony import */ var _os_scripts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/os/scripts.ts");
/* harmony import */ var _tool_cache_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/sources/tool-cache.ts");








const OS = process.platform;
const ARCH = process.arch === 'x64' ? 'amd64' : process.arch;
const PLATFORM = `${OS}-${ARCH}`;
const OP_URL = 'https://cache.agilebits.com/dist/1P/op2/pkg/v{version}/op_{os}_{arch}_v{version}.zip';
const INSTALL_TIMEOUT_MS = 15 * 60_000;
const hash = (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__.matching)(/^(sha256[:-])?[\da-f]{64}$/i, '64 hexadecimal digits').map((value) => value.slice(-64).toLowerCase());
const platform = (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__.choice)('linux-amd64', 'linux-arm64', 'darwin-amd64', 'darwin-arm64');
const tool = (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__.mapping)({
    name: _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__.entryName.about("The program's name."),
    version: (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__.matching)(/^v?\d[\w.+-]{0,63}$/i, 'one exact version, such as 2.30.0').about('One exact version.'),
    url: _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__.text
        .about('A program, tar archive or zip (which needs `unzip`). It may hold `{version}`, `{os}` and `{arch}`.')
        .optional(),
    sha256: (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__.shortOrLong)(hash, (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__.dictionary)(platform, hash).map((hashes) => hashes.find(([name]) => name === PLATFORM)?.[1]))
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
    return { name, version: bare, url: _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__.address.read(filled, at.key('url')), sha256 };
});
const tools = {
    field: (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__.list)(tool).about('Programs to download, verify and put on PATH.'),
    outline: (declared, { env }) => declared.map((one) => outline(one, env)),
    async acquire(declared, context) {
        const wanted = declared.filter((one) => !usedInstead(one, context.env));
        const installing = wanted.map(async (one) => [one.name, await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.labelled)(`tools[${one.name}]`, install(one, context))]);
        return new Map(await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.settleAll)(installing));
    },
    grant: (held) => ({ path: held.flatMap((programs) => [...programs.values()].map(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)) }),
};
function usedInstead({ name, sha256 }, env) {
    return name === 'op' && !sha256 ? (0,_os_programs_js__WEBPACK_IMPORTED_MODULE_5__.findProgram)(name, env) : undefined;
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
    const cached = (0,_tool_cache_js__WEBPACK_IMPORTED_MODULE_7__.findCached)(order);
    if (cached)
        return cached;
    context.report('info', `Downloading ${name} from ${new URL(url).host}.`);
    const { code, stderr } = await context.runTool(process.execPath, [(0,_os_scripts_js__WEBPACK_IMPORTED_MODULE_6__.cliPath)(), 'install-tool'], {
        env: { ...context.env, NODE_OPTIONS: '', RUNNER_TEMP: context.site.root, RUNNER_TOOL_CACHE: order.cache },
        input: JSON.stringify(order),
        timeoutMs: INSTALL_TIMEOUT_MS,
        okCodes: [1],
    });
    const installed = code === 0 && (0,_tool_cache_js__WEBPACK_IMPORTED_MODULE_7__.findCached)(order);
    if (!installed)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(stderr.trim() || `${name} changed in ${order.cache} as it was installed.`);
    return installed;
}
function cacheFolder({ env, site }) {
    const caches = env.XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_os_files_js__WEBPACK_IMPORTED_MODULE_4__.realHome)(env) ?? site.home, '.cache');
    return env.RUNNER_TOOL_CACHE || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(caches, 'cred-setup', 'tools');
}


/***/ })

};
;