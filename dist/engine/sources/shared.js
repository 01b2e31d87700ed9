"use strict";
exports.id = "sources/shared";
exports.ids = ["sources/shared"];
exports.modules = {

/***/ "src/sources/shared/borrowed-identity.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   borrowedIdentity: () => (/* binding */ borrowedIdentity)
/* harmony export */ });
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/declaration/scalars.ts");

const borrowedIdentity = _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_0__.entryName.optional().about('The entry that logs in, by default the first.');


/***/ }),

/***/ "src/sources/shared/federation.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   federate: () => (/* binding */ federate),
/* harmony export */   oauthRefusal: () => (/* binding */ oauthRefusal),
/* harmony export */   oauthToken: () => (/* binding */ oauthToken)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");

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
    return new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure([`${what} (${reason}).`, ...more].join('\n  '));
}


/***/ }),

/***/ "src/sources/shared/identities.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DEFAULT_NAME: () => (/* binding */ DEFAULT_NAME),
/* harmony export */   PLACEHOLDER: () => (/* binding */ PLACEHOLDER),
/* harmony export */   defaultAmong: () => (/* binding */ defaultAmong),
/* harmony export */   identities: () => (/* binding */ identities),
/* harmony export */   identityName: () => (/* binding */ identityName),
/* harmony export */   keysGiven: () => (/* binding */ keysGiven),
/* harmony export */   logInAll: () => (/* binding */ logInAll),
/* harmony export */   sameValue: () => (/* binding */ sameValue),
/* harmony export */   secondsLeft: () => (/* binding */ secondsLeft)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/declaration/collections.ts");
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/declaration/scalars.ts");



const DEFAULT_NAME = 'default';
const PLACEHOLDER = 'held-by-the-broker';
const identityName = _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_2__.entryName
    .map((name) => (name.toLowerCase() === DEFAULT_NAME ? DEFAULT_NAME : name))
    .default(DEFAULT_NAME);
function identities(entry) {
    return (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__.list)((0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__.holding)(entry, ({ name }) => name)).map((entries, at) => {
        if (entries.length === 0)
            throw at.fault('is empty. Give it an entry or remove it.');
        return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.mapAll)(entries, (one, index) => {
            if (index === 0 || one.name !== DEFAULT_NAME)
                return one;
            throw at.named(one.label).fault('needs a "name" of its own: only the first entry is the default.');
        });
    });
}
function logInAll(cloud, entries, context) {
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.settleAll)(entries.map(async ({ name }) => {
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

/***/ "src/sources/shared/ids.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   resolveIds: () => (/* binding */ resolveIds)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _declaration_id_field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/declaration/id-field.ts");
/* harmony import */ var _formats_saved_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/saved-text.ts");



async function resolveIds(declared, context) {
    const members = Object.entries(declared).map(async ([key, value]) => {
        if (!(value instanceof _declaration_id_field_js__WEBPACK_IMPORTED_MODULE_1__.Referenced))
            return [key, value];
        const bytes = await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.labelled)(value.from.label, context.resolveUnmasked(value.from));
        return [key, value.parse((0,_formats_saved_text_js__WEBPACK_IMPORTED_MODULE_2__.savedText)(bytes))];
    });
    return Object.fromEntries(await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.settleAll)(members));
}


/***/ }),

/***/ "src/sources/shared/json-item.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   allFields: () => (/* binding */ allFields),
/* harmony export */   oneField: () => (/* binding */ oneField)
/* harmony export */ });
/* harmony import */ var _contracts_store_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/contracts/store.ts");
/* harmony import */ var _formats_json_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/json-fields.ts");


function oneField(fields, name, item) {
    const value = (0,_formats_json_fields_js__WEBPACK_IMPORTED_MODULE_1__.findField)(fields, name);
    if (value === undefined)
        throw (0,_contracts_store_js__WEBPACK_IMPORTED_MODULE_0__.noSuchField)(item, name, Object.keys(fields));
    return (0,_formats_json_fields_js__WEBPACK_IMPORTED_MODULE_1__.bytesOf)(value);
}
function allFields(fields) {
    return Object.entries(fields).map(([name, value]) => [name, (0,_formats_json_fields_js__WEBPACK_IMPORTED_MODULE_1__.bytesOf)(value)]);
}


/***/ }),

/***/ "src/sources/shared/machine-identity.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NO_INSTANCE_ROLE: () => (/* binding */ NO_INSTANCE_ROLE),
/* harmony export */   endpointVariables: () => (/* binding */ endpointVariables),
/* harmony export */   noMetadataServer: () => (/* binding */ noMetadataServer)
/* harmony export */ });
/* harmony import */ var _identities_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/sources/shared/identities.ts");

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
        IDENTITY_HEADER: _identities_js__WEBPACK_IMPORTED_MODULE_0__.PLACEHOLDER,
        MSI_ENDPOINT: url,
        MSI_SECRET: '',
        APPSETTING_WEBSITE_SITE_NAME: 'cred-setup',
    };
}


/***/ }),

/***/ "src/sources/shared/named-values.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   claimVariable: () => (/* binding */ claimVariable),
/* harmony export */   fetchValue: () => (/* binding */ fetchValue),
/* harmony export */   namedValue: () => (/* binding */ namedValue),
/* harmony export */   outlineValue: () => (/* binding */ outlineValue),
/* harmony export */   prepare: () => (/* binding */ prepare),
/* harmony export */   variableName: () => (/* binding */ variableName)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/contracts/variable-kinds.ts");
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/declaration/collections.ts");
/* harmony import */ var _declaration_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/declaration/field.ts");
/* harmony import */ var _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/declaration/reference-field.ts");
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/declaration/scalars.ts");
/* harmony import */ var _masking_extract_field_kinds_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/masking/extract/field-kinds.ts");
/* harmony import */ var _masking_extract_part_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/masking/extract/part.ts");
/* harmony import */ var _masking_extract_url_passwords_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/masking/extract/url-passwords.ts");
/* harmony import */ var _references_read_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/references/read.ts");










const variableName = (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__.matching)(/^[a-z_]\w{0,254}$/i, 'a variable\'s name: letters, digits and "_", with no digit first').map((name, at) => {
    if ((0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_1__.refusalOf)(name) !== 'always')
        return name;
    throw at.fault('would steer programs, the runner or cred-setup itself. Choose another name.');
});
function namedValue(from, more) {
    const long = (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__.mapping)({
        from: from.about('Where the value is.'),
        mask: _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__.flag.about('`false` for a value that is no secret, such as a user name.').default(true),
        decode: (0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_5__.choice)('base64', 'hex').about('Decodes a value that is stored as `base64` or `hex`.').optional(),
        optional: _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_4__.optionalFlag,
        ...more,
    });
    const marked = long.map((given) => ({ ...given, from: (0,_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_4__.markOptional)(given) }));
    return (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_2__.shortOrLong)(from.map((one) => ({ from: one, mask: true })), marked);
}
function outlineValue(kind, name, { from, mask }) {
    const detail = [from.text, !mask && 'not masked', from.optional && 'optional'].filter(Boolean).join(', ');
    return { kind, name, detail, variables: [name], claim: `variable ${name}` };
}
async function fetchValue(given, context) {
    const name = `${given.from.label} (${given.from.text})`;
    const bytes = await (0,_references_read_js__WEBPACK_IMPORTED_MODULE_8__.ifPresent)(given.from, context, context.resolveUnmasked(given.from));
    return bytes && prepare(name, bytes, given, context);
}
function prepare(name, stored, { mask, decode }, context) {
    const hold = (bytes) => {
        if (mask && bytes.length > 0)
            return context.secret(name, bytes);
        for (const password of (0,_masking_extract_url_passwords_js__WEBPACK_IMPORTED_MODULE_7__.urlPasswords)(bytes.toString()))
            context.secret(`the password in ${name}`, password);
        return bytes;
    };
    if (mask && !decode)
        warnOfEverydayText(name, stored, context);
    const held = hold(stored);
    if (!decode)
        return held;
    const plain = (text) => decode === 'hex'
        ? text.toLowerCase()
        : text
            .replaceAll('-', '+')
            .replaceAll('_', '/')
            .replace(/={1,2}$/, '');
    const text = stored.toString().replace(/\s/g, '');
    const bytes = Buffer.from(text, decode);
    if (plain(bytes.toString(decode)) !== plain(text))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${name} is not ${decode}, or is cut short.`);
    return hold(bytes);
}
function warnOfEverydayText(name, bytes, context) {
    const text = bytes.toString('latin1').trim();
    if (text.length < _masking_extract_part_js__WEBPACK_IMPORTED_MODULE_9__.SHORTEST_SECRET || !(0,_masking_extract_field_kinds_js__WEBPACK_IMPORTED_MODULE_6__.isEverydayText)(text))
        return;
    context.report('warning', `${name} is a plain word or number, so it is masked wherever that stands in the log. If it is no secret, declare it with "mask: false".`);
}
const variableOwners = () => new Map();
function claimVariable(name, owner, context) {
    const owners = context.oncePerEnvironment(variableOwners);
    const earlier = owners.get(name);
    if (earlier)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${name} would come from both ${earlier} and ${owner}. Rename one.`);
    owners.set(name, owner);
    context.onClose(() => void owners.delete(name));
}


/***/ }),

/***/ "src/sources/shared/overriding-variables.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   overridingVariables: () => (/* binding */ overridingVariables)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _identities_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/shared/identities.ts");


function overridingVariables(names, values, { env, mode }) {
    const ambient = names.filter((name) => env[name]);
    const [value, ...others] = new Set(values);
    if (others.length === 0)
        return { variables: (0,_identities_js__WEBPACK_IMPORTED_MODULE_1__.sameValue)(mode === 'job' ? ambient : names, value) };
    if (mode === 'command' || ambient.length === 0)
        return { withheld: names };
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${ambient[0]} is set, and would outrank what each entry declares. Job mode cannot unset a variable.\n` +
        `  Keep ${ambient.join(' and ')} out of this job's env, or give this step a "run".`);
}


/***/ }),

/***/ "src/sources/shared/own-login.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   announcer: () => (/* binding */ announcer),
/* harmony export */   borrow: () => (/* binding */ borrow)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _os_run_tool_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/os/run-tool.ts");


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
        throw error instanceof _os_run_tool_js__WEBPACK_IMPORTED_MODULE_1__.ToolFailure ? new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${error.message}\n  ${remedy}`) : error;
    });
    try {
        return { ...JSON.parse(stdout.toString()) };
    }
    catch {
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${tool} printed something other than JSON. Check that it is the real ${tool}.`);
    }
}


/***/ }),

/***/ "src/sources/shared/tokens.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkToken: () => (/* binding */ checkToken),
/* harmony export */   resolveJson: () => (/* binding */ resolveJson),
/* harmony export */   resolveText: () => (/* binding */ resolveText),
/* harmony export */   resolveToken: () => (/* binding */ resolveToken)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _formats_saved_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/saved-text.ts");


async function resolveText(reference, context, tidy = (text) => text) {
    const saved = await context.resolve(reference);
    const text = tidy((0,_formats_saved_text_js__WEBPACK_IMPORTED_MODULE_1__.savedText)(saved.revealBytes()));
    return text === saved.reveal() ? saved : context.secret(reference.label, text);
}
async function resolveToken(reference, context, form) {
    const token = await resolveText(reference, context, (text) => text.trim());
    return form ? checkToken(reference.text, token, form) : token;
}
async function resolveJson(reference, context) {
    const json = await resolveText(reference, context, (text) => text.includes('{') ? text : (0,_formats_saved_text_js__WEBPACK_IMPORTED_MODULE_1__.savedText)(Buffer.from(text, 'base64')));
    const parsed = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.orUndefined)(() => JSON.parse(json.reveal()));
    if (typeof parsed !== 'object' || !parsed)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${reference.text} is not a JSON object. Save the whole file, as it was issued.`);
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
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${name} ${complaint}${form === 'git' ? remedy : ''}`);
}


/***/ })

};
;