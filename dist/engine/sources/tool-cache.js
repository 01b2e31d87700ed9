"use strict";
exports.id = "sources/tool-cache";
exports.ids = ["sources/tool-cache"];
exports.modules = {

/***/ "src/sources/tool-cache.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RECEIPT: () => (/* binding */ RECEIPT),
/* harmony export */   cacheName: () => (/* binding */ cacheName),
/* harmony export */   cachedFolder: () => (/* binding */ cachedFolder),
/* harmony export */   findCached: () => (/* binding */ findCached),
/* harmony export */   stampOf: () => (/* binding */ stampOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/base/failure.ts");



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
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__.orUndefined)(() => {
        const folder = cachedFolder(order);
        const { program, stamp } = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, RECEIPT), 'utf8'));
        return stampOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, program)) === stamp ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, program) : undefined;
    });
}


/***/ })

};
;