"use strict";
exports.id = "sources/secrets";
exports.ids = ["sources/secrets"];
exports.modules = {

/***/ "src/sources/secrets.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   secrets: () => (/* binding */ secrets)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:buffer\"");
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _base_secret_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/base/secret.ts");
/* harmony import */ var _contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/contracts/variable-kinds.ts");
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/declaration/collections.ts");
/* harmony import */ var _declaration_field_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/declaration/field.ts");
/* harmony import */ var _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/declaration/reference-field.ts");
/* harmony import */ var _masking_extract_field_kinds_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/masking/extract/field-kinds.ts");
/* harmony import */ var _references_read_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/references/read.ts");
/* harmony import */ var _shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/sources/shared/named-values.ts");










const IMPORT = /^([a-z_]\w{0,99})?\*\*?$/i;
const key = new _declaration_field_js__WEBPACK_IMPORTED_MODULE_5__.Field(_shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__.variableName.schema, (node, at) => typeof node === 'string' && IMPORT.test(node) ? node : _shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__.variableName.read(node, at));
const field = (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_4__.dictionary)(key, (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__.namedValue)(_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_6__.referenceOrItem, {})).map((declared, at) => (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.mapAll)(declared, (pair) => {
    const [name, { from }] = pair;
    if (IMPORT.test(name) ? (0,_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_6__.isWholeItem)(from) : !(0,_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_6__.lacksField)(from))
        return pair;
    const fault = (0,_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_6__.isWholeItem)(from)
        ? `${from.text} names no field. Add one, or import all of them with the key "${name}_*".`
        : `imports a whole item, so it needs ${at.context.schemes.flatMap(({ itemForm }) => itemForm ?? []).join(' or ')}, with no field.`;
    throw at.key(name).fault(fault);
}));
const secrets = {
    field: field.about('Variables that hold secrets.'),
    outline: (declared) => declared.map(([name, given]) => ({
        ...(0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__.outlineValue)('secret', name, given),
        ...(IMPORT.test(name) && { claim: false }),
    })),
    async acquire(declared, context) {
        const byName = new Map(declared);
        const fetching = declared.map(([name, given]) => (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.labelled)(`secrets.${name}`, IMPORT.test(name) ? importItem(name, given, byName, context) : fetchOne(name, given, context)));
        return (await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.settleAll)(fetching)).flat();
    },
    grant: (held) => ({ userVariables: Object.fromEntries(held.flat()) }),
};
async function fetchOne(name, given, context) {
    (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__.claimVariable)(name, `secrets.${name}`, context);
    const fetched = await (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__.fetchValue)(given, context);
    return fetched ? [[name, asVariable(fetched, given.from.text)]] : [];
}
async function importItem(pattern, given, declared, context) {
    const from = given.from;
    const fields = (await (0,_references_read_js__WEBPACK_IMPORTED_MODULE_8__.ifPresent)(from, context, (0,_references_read_js__WEBPACK_IMPORTED_MODULE_8__.readItem)(from, context))) ?? [];
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.mapAll)(fields, ([fieldName, bytes]) => {
        const origin = `the field "${fieldName}" of ${from.text}`;
        const name = importedName(pattern, fieldName);
        const other = declared.get(name)?.from;
        if (other && !(0,_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_6__.lacksField)(other) && spellings(from, fieldName).includes(other.text.toLowerCase()))
            return [];
        requireImportable(name, fieldName, origin);
        (0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__.claimVariable)(name, origin, context);
        const handling = { ...given, mask: given.mask && !(0,_masking_extract_field_kinds_js__WEBPACK_IMPORTED_MODULE_7__.isSwitch)(bytes.toString()) };
        return [[name, asVariable((0,_shared_named_values_js__WEBPACK_IMPORTED_MODULE_9__.prepare)(`secrets.${name} (${from.text})`, bytes, handling, context), origin)]];
    }).flat();
}
function spellings({ text }, field) {
    const member = text.replace(/(?:\*|(?<=\/))(?=\?|$)/, () => field);
    return [`${text}#${field}`, `${text}/${field}`, ...(member === text ? [] : [member])].map((one) => one.toLowerCase());
}
function importedName(pattern, fieldName) {
    const word = fieldName.trim().replace(/\W+/g, '_');
    return pattern.replace(/\*+$/, (stars) => (stars === '*' ? word.toUpperCase() : word));
}
function requireImportable(name, fieldName, origin) {
    const remedy = 'Use a prefix such as APP_*, or declare the fields one by one.';
    if (!/[a-z\d]/i.test(fieldName) || /^\d/.test(name))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${origin} gives no valid name for a variable. ${remedy}`);
    if ((0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_3__.refusalOf)(name))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${origin} would set ${name}, which steers programs. ${remedy}`);
}
function asVariable(fetched, origin) {
    const bytes = fetched instanceof _base_secret_js__WEBPACK_IMPORTED_MODULE_2__.Secret ? fetched.revealBytes() : fetched;
    if (bytes.includes(0) || !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes)) {
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${origin} is binary, so a variable cannot hold it exactly. Declare it under "files".`);
    }
    return fetched instanceof _base_secret_js__WEBPACK_IMPORTED_MODULE_2__.Secret ? fetched : bytes.toString();
}


/***/ })

};
;