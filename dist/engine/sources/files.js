"use strict";
exports.id = "sources/files";
exports.ids = ["sources/files"];
exports.modules = {

/***/ "src/sources/files.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   files: () => (/* binding */ files)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _contracts_grant_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/contracts/grant.ts");
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/declaration/collections.ts");
/* harmony import */ var _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/declaration/reference-field.ts");
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/declaration/scalars.ts");
/* harmony import */ var _shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/sources/shared/named-values.ts");







const fileName = (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__.matching)(/^(?!\.\.?$)[\w.+@ -]{1,128}$/, 'a file name with no folder, such as key.json');
const pathInHome = _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__.text.map((written, at) => {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.normalize)(written.replace(/^(~|\$HOME|\$\{HOME\})\/+/, ''));
    if (!/^([/~]|\.\.?(\/|$))|[$\\]|\/$/.test(path))
        return path;
    throw at.fault("must be a file's path inside the private HOME, such as .npmrc, with no variable.");
});
const file = (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__.namedValue)(_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_4__.reference, {
    name: fileName.about("For `files`: the file's name, for a tool that goes by its extension.").optional(),
    path: pathInHome.about('For `files`: its place in the private HOME, such as `.npmrc`.').optional(),
}).map((given, at) => {
    if (given.name && given.path)
        throw at.fault('has both "name" and "path". Keep one.');
    return given;
});
const files = {
    field: (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_3__.dictionary)(_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__.variableName, file).about('Secret files. Each variable holds a path.'),
    outline: (declared) => declared.flatMap(([variable, value]) => [
        (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__.outlineValue)('file', variable, value),
        ...(value.path ? [{ kind: 'file', name: `~/${value.path}`, detail: `the path of ${variable}` }] : []),
    ]),
    acquire(declared, context) {
        const fetching = declared.map(async ([variable, value]) => {
            (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__.claimVariable)(variable, `files.${variable}`, context);
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(context.site.home, value.path ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)('.secrets', variable, value.name ?? variable));
            const content = await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.labelled)(`files.${variable}`, (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_6__.fetchValue)(value, context));
            const chosenPaths = value.path ? { [path]: `files.${variable}` } : undefined;
            return content
                ? { userVariables: { [variable]: path }, files: { [path]: { content } }, chosenPaths }
                : {};
        });
        return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.settleAll)(fetching);
    },
    grant: (held) => (0,_contracts_grant_js__WEBPACK_IMPORTED_MODULE_2__.mergeGrants)(held.flat()),
};


/***/ })

};
;