"use strict";
exports.id = "sources/event-inputs";
exports.ids = ["sources/event-inputs"];
exports.modules = {

/***/ "src/sources/event-inputs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eventInputs: () => (/* binding */ eventInputs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _contracts_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/contracts/store.ts");
/* harmony import */ var _formats_json_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/json-fields.ts");




const eventInputs = {
    parse(name, at) {
        if (!/^\w[\w.-]*$/.test(name))
            throw at.fault('"input:" must be followed by an input\'s name.');
        return { field: name, ...look(name, at.context.env) };
    },
    open: () => Promise.resolve({
        read: ({ value, whyAbsent }) => value ? Promise.resolve(value) : Promise.reject(new _contracts_store_js__WEBPACK_IMPORTED_MODULE_2__.Missing(whyAbsent)),
        readItem: () => Promise.resolve([]),
    }),
};
function look(name, { GITHUB_EVENT_PATH: path = '', GITHUB_EVENT_NAME: event }) {
    const absent = (why) => ({ whyAbsent: `input:${name} ${why}` });
    const json = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.orUndefined)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8'));
    if (json === undefined)
        return absent('needs the event of a run, and GITHUB_EVENT_PATH names no readable file.');
    const inputs = (0,_formats_json_fields_js__WEBPACK_IMPORTED_MODULE_3__.fieldsOf)(json, 'inputs') ?? (0,_formats_json_fields_js__WEBPACK_IMPORTED_MODULE_3__.fieldsOf)(json, 'client_payload') ?? {};
    const names = Object.keys(inputs);
    if (names.length === 0)
        return absent(`is not set: this ${event ?? "run's"} event has no inputs. Dispatch the run with it, or make it "optional".`);
    const found = (0,_formats_json_fields_js__WEBPACK_IMPORTED_MODULE_3__.findField)(inputs, name) ??
        (0,_formats_json_fields_js__WEBPACK_IMPORTED_MODULE_3__.findField)(inputs, names.find((one) => one.toLowerCase() === name.toLowerCase()) ?? name);
    if (found === undefined)
        return absent(`is not set. The event has: ${names.join(', ')}.`);
    const value = (0,_formats_json_fields_js__WEBPACK_IMPORTED_MODULE_3__.bytesOf)(found);
    return value.toString().trim() ? { value } : absent('is empty. Give it a value, or make it "optional".');
}


/***/ })

};
;