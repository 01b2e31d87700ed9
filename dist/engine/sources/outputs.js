"use strict";
exports.id = "sources/outputs";
exports.ids = ["sources/outputs"];
exports.modules = {

/***/ "src/sources/outputs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   outputs: () => (/* binding */ outputs)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:buffer\"");
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _base_secret_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/base/secret.ts");
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/declaration/collections.ts");
/* harmony import */ var _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/declaration/reference-field.ts");
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/declaration/scalars.ts");
/* harmony import */ var _shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/sources/shared/named-values.ts");







const outputName = (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__.matching)(/^[a-z_][\w-]{0,99}$/i, 'an output\'s name: letters, digits, "_" and "-", with a letter first').map((name, at) => {
    if (!/^(exit-code|home|stdout)$/i.test(name))
        return name;
    throw at.fault("is one of the action's own outputs. Choose another name.");
});
const field = (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_3__.dictionary)(outputName, (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__.namedValue)(_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_4__.reference, {})).map((declared, at) => {
    if (new Set(declared.map(([name]) => name.toLowerCase())).size === declared.length)
        return declared;
    throw at.fault('has two names that differ only in letter case, which the runner ignores. Rename one.');
});
const outputs = {
    single: true,
    field: field.about('Masked step outputs.'),
    outline: (declared) => declared.map(([name, given]) => ({
        kind: 'output',
        name,
        detail: (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__.outlineValue)('output', name, given).detail,
        lifetime: 'a copy, not renewed',
        claim: false,
    })),
    faults: (declared, { hasRun }) => declared.flatMap(([name, { from }]) => hasRun && from.kind === 'store' && from.willBeRevoked ? `outputs.${name}: ${revokedTooSoon(from)}` : []),
    async acquire(declared, context) {
        if (context.origin !== 'action')
            return [];
        const fetching = declared.map(([name, given]) => (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.labelled)(`outputs.${name}`, fetchOutput(name, given, context)));
        return (await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.settleAll)(fetching)).flat();
    },
    stepOutputs: (held) => held,
    grant: () => ({}),
};
async function fetchOutput(name, given, context) {
    const fetched = await (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__.fetchValue)(given, context);
    if (!fetched)
        return [];
    if (context.mode === 'command')
        await requireLasting(given.from, context);
    const isSecret = fetched instanceof _base_secret_js__WEBPACK_IMPORTED_MODULE_2__.Secret;
    const bytes = isSecret ? fetched.revealBytes() : fetched;
    if (bytes.includes(0) || !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${given.from.text} is binary, so an output cannot hold it exactly. Declare it under "files".`);
    return [{ name, value: bytes.toString(), isSecret }];
}
async function requireLasting(from, context) {
    if (from.kind === 'store' && (await (await context.store(from)).isRevokedAtEnd?.(from)))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(revokedTooSoon(from));
}
function revokedTooSoon({ text }) {
    return (`${text} is revoked when "run" ends, so no later step could use it.\n` +
        '  Declare it in a step without "run", which keeps it until the job ends. For the command itself, use "secrets".');
}


/***/ })

};
;