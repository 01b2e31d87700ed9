"use strict";
exports.id = "masking";
exports.ids = ["masking"];
exports.modules = {

/***/ "src/masking/extract/connection-strings.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DSN_PASSWORD: () => (/* binding */ DSN_PASSWORD),
/* harmony export */   addressPassword: () => (/* binding */ addressPassword),
/* harmony export */   credentialsWithin: () => (/* binding */ credentialsWithin),
/* harmony export */   optionPasswords: () => (/* binding */ optionPasswords),
/* harmony export */   readUrls: () => (/* binding */ readUrls)
/* harmony export */ });
/* harmony import */ var _field_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/masking/extract/field-kinds.ts");
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/masking/extract/fields.ts");


const URL_PARTS = /^[a-z][a-z\d+.:-]{0,30}:\/\/(?:([^\s/:]{0,4096})(?::(.*))?@)?[^\s/?#@]*(\/[^\s?#]*)?([?#]\S*)?$/i;
const NEXT_URL = /[,; ] ?(?=[a-z][a-z\d+]{1,30}:\/\/)/;
const URL_TOKEN = /^(?!.*%40)[\w:=%~+-]{12,}$/;
const DSN_PASSWORD = [
    /^[\w.@-]+:(.+)@(?:tcp|unix)\(/,
    /^jdbc:oracle:\w+:\w+\/(.+)@/,
];
const PGPASS = /^[\w.*-]+:(?:\d+|\*):[\w*-]+:[\w.@*-]+:(.+)$/;
const CREDENTIAL_WITHIN = [
    /^[\w.@-]+:(\S{8,})$/,
    /^\w+\/(\w{0,64}\d[^\s/]{0,64})@[\w.:/-]+$/,
    /\b(?:PASSWORD|IDENTIFIED BY) '([^']+)'/i,
    /(?:^| )-u ?\S+ -p(\S+)/,
    /^(?:Authorization: )?(?:Bearer|Basic|token) (\S{16,})$/i,
];
const OPTION_PASSWORD = /(?<!\S)-[\w.-]{1,64}(?:password|secret|token)(?:=|(?<=--[\w.-]+) (?!-))("[^"]*"|'[^']*'|\S+)/gi;
function readUrls(text) {
    if (!text.includes('://'))
        return undefined;
    const urls = text
        .split(NEXT_URL)
        .map((url) => (/\s/.test(url.slice(url.lastIndexOf('@') + 1)) ? null : URL_PARTS.exec(url)));
    if (!urls.every((url) => url !== null))
        return undefined;
    return urls.map(([url, user = '', password = '', path = '', query = '']) => {
        const nameless = query.split(/[?&#]/).filter((item) => !/=[^=]/.test(item));
        const tokens = [...path.split(/[/;@.]/), ...nameless].filter((segment) => URL_TOKEN.test(segment));
        return { password, tokens: [user, ...tokens], fields: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.inlineFields)(url) };
    });
}
const addressPassword = (line) => [...DSN_PASSWORD, PGPASS].map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
const optionPasswords = (text) => Array.from(text.matchAll(OPTION_PASSWORD), ([, value = '']) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.unquoted)(value)).filter((value) => !(0,_field_kinds_js__WEBPACK_IMPORTED_MODULE_0__.isSwitch)(value) && !value.startsWith('$'));
const credentialsWithin = (line) => [
    ...CREDENTIAL_WITHIN.flatMap((pattern) => pattern.exec(line)?.[1] ?? []),
    ...optionPasswords(line),
];


/***/ }),

/***/ "src/masking/extract/field-kinds.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   couldBePassword: () => (/* binding */ couldBePassword),
/* harmony export */   glanceAt: () => (/* binding */ glanceAt),
/* harmony export */   isAddress: () => (/* binding */ isAddress),
/* harmony export */   isEverydayText: () => (/* binding */ isEverydayText),
/* harmony export */   isMixed: () => (/* binding */ isMixed),
/* harmony export */   isSecretName: () => (/* binding */ isSecretName),
/* harmony export */   isSwitch: () => (/* binding */ isSwitch),
/* harmony export */   kindByName: () => (/* binding */ kindByName)
/* harmony export */ });
/* harmony import */ var _text_chosen_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/masking/text/chosen.ts");
/* harmony import */ var _text_entropy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/masking/text/entropy.ts");


const anyOf = (...patterns) => new RegExp(`^(?:${patterns.map(({ source }) => source).join('|')})$`);
const SECRET_NAME = /(?<!by|com)pass(?:word|wd|phrase|code)?s?(?![a-z])|pwd|pw$|secret|token|credential|(?<!o)auth$|keys?(?:-data|[_-]?\d+)?$|sig(?:nature)?$|(?<![a-z])(?:pin|salt|pepper|mnemonic|recovery)$|(?:recovery|backup).?codes?$/i;
const PUBLIC_NAME = /(?:ur[il]|endpoint|host|server|domain|e?mail|user|name|type|kind|region|version|arn|expir\w+|publi(?:c|shable).?key|(?:authority|certificate)-data|ttl|timeout|length|^(?:current-)?context|^cluster|^namespace)$/i;
const ID_NAME = /(?<!secret.?|gr|dro|pa|liqu|rap|val)id$/i;
const SETTING_WORDS = new Set(`account adapter agent alg algorithm alias app application arch args audience authentication author backend
  branch broker bucket build by cache catalog cflags channel charset checksum cipher class cluster cmd collation
  color colour command comment commit company connection container context country cron database db description
  dialect digest dir directory driver encoding engine env environment feature file filter fingerprint flag fmt
  folder format from goflags greeting group header host identifier image index instance intent issuer jdk label
  lang language ldflags level license locale location log login maintainer message method mode model module
  namespace option opts org organization origin os output owner package path pattern phone platform policy pool
  prefix profile project protocol provider queue ref registry release repo repository rev revision role runner
  runtime schedule schema scope service setting sha size sku slug source sslmode stack stage storage store
  strategy subject subnet suffix table tag target team template tenant text theme tier timezone title topic tz url
  vm workspace xmlns zone`.split(/\s+/));
const GENERATED = /^[a-z\d]{32,}$|^(?:[a-z]{4}[ -]){3}[a-z]{4}$/i;
const TITLE_NAME = /(?:database|catalog|schema|table|bucket|queue|topic|branch|stack|project|group|role|profile|class|sku|size|vm|storage)s?$/i;
const DIGEST_NAME = /(?:sha\d*|commit|digest|checksum|fingerprint|rev|revision|ref|tag|build|release|identifier|account|zone)s?$/i;
const ABOUT_A_SECRET = /(?:file|path|dir|header|provider|issuer|method|policy|prefix|min|max|(?:sort|cache|partition|routing|object|state).?key)$/i;
const SWITCH = /^(?:true|false|yes|no|on|off|enabled|disabled|null|none)$/i;
const TIME = /^\d{4}-\d\d-\d\dT[\d:.+%A-]+Z?$/;
const ADDRESS = anyOf(/(?:[a-z][\w.+-]*@)?(?:[a-z\d-]+\.)+(?:[a-z]{2}|com|net|org|edu|gov|dev|app|cloud|local|internal|svc|test|example)(?:[:/][\w./:@-]*)?/, /[a-z][a-z\d.-]*:\d{2,5}/, /(?:~|\.{0,2})(?:\/[\w.@*-]+)+\/?|[A-Z]:\\.*/, /arn:[\w:/.*-]+/, /[a-z]{2}(?:-gov)?-[a-z]+-\d[a-z]?|[a-z]+-(?:north|south|east|west|central)+\d(?:-[a-z])?/);
const SETTING = anyOf(/[^A-Za-z]*[\d*]|v?\d+(?:\.\d+)+[a-z\d.+-]*|\d+ ?(?:[KMGT]i?B?|[a-z]{1,2}|(?:second|minute|hour|day)s?)/, /[A-Za-z]+(?:\/[A-Za-z_.+-]+)+|[a-z]+(?:, ?[a-z]+)+/, /[a-z][\w/-]*\.(?:json|ya?ml|xml|toml|ini|conf|txt|log|pem|crt|html|sqlite3?|large|medium|small|micro)/, /[a-z]+(?:[:-]?\d+(?:\.\d+)+(?:-[a-z]+)?|[:-]latest)/, /[a-z]{2}_[A-Z]{2}\.[\w-]+/, /TLSv1\.\d/, /\$\{[^{}]*\}|\$[A-Z_]+|\{\{.*\}\}/);
const OPTIONS = /^(?:(?:(?:--[a-z][a-z-]+|-D[a-z][\w.]+|-XX:[+-]?\w+)(?:=[\w.-]{1,10})?|-X[a-z]+\d+[kmgKMG]|-[A-Za-z][a-z-]*\d?)(?: +|$))+$/;
const AWS_RESOURCE = /^(?:arn:aws[\w:/.*+=,@-]+|(?:ami|eni|i|igw|nat|rtb|sg|snap|subnet|vol|vpc)-[\da-f]{8,17}|[a-z]{2}-[a-z]+-\d_\w{9})$/;
const PATH = /^(?:~|\.{0,2})(?:\/[\w.-]+){2,}$/;
const LDAP_NAME = /^(?:(?:cn|ou|dc|uid|o|c)=[\w .-]+(?:, ?|$)){2,}$/i;
const PASSWORD_SIGN = /[!#$^&*?]/;
const SHORTEST_UNNAMED = 8;
const isSecretName = (name) => SECRET_NAME.test(name);
const isSwitch = (value) => SWITCH.test(value);
const isAddress = (value) => value.length <= 256 && ADDRESS.test(value);
const isEverydayText = (value) => isSwitch(value) ||
    /^\d{1,5}$/.test(value) ||
    (/^(?:[A-Z]?[a-z]{1,12}|[A-Z]+)$/.test(value) && !(0,_text_entropy_js__WEBPACK_IMPORTED_MODULE_0__.looksRandom)(value));
function isSetting(name, value) {
    if (isMixed(value) && (!TITLE_NAME.test(name) || PASSWORD_SIGN.test(value) || (0,_text_entropy_js__WEBPACK_IMPORTED_MODULE_0__.looksRandom)(value)))
        return false;
    if (GENERATED.test(value) && !DIGEST_NAME.test(name))
        return false;
    const word = /(?:[A-Z]?[a-z]+|[A-Z]+)(?=\d*$)/.exec(name.slice(-32))?.[0].toLowerCase() ?? '';
    return SETTING_WORDS.has(word) || SETTING_WORDS.has(word.replace(/s$/, ''));
}
const isMixed = (value) => /^(?=.*?[A-Z])(?=.*?[a-z])(?=.*?\d)[^\s/:.]{8,}$/.test(value);
function kindByName(name, value) {
    if (isSwitch(value) || TIME.test(value) || AWS_RESOURCE.test(value))
        return 'public';
    if (PUBLIC_NAME.test(name) || ID_NAME.test(name)) {
        return isMixed(value) && PASSWORD_SIGN.test(value) ? 'secret' : 'public';
    }
    if (!isSecretName(name))
        return undefined;
    const isAboutOne = (ABOUT_A_SECRET.test(name) || PATH.test(value)) && /^[\w.:/~-]+$/.test(value);
    return isAboutOne && !isMixed(value) && !(0,_text_entropy_js__WEBPACK_IMPORTED_MODULE_0__.looksRandom)(value) ? 'public' : 'secret';
}
function glanceAt(name, value, hasSecretName) {
    if (hasSecretName)
        return kindByName(name, value) === 'secret';
    if (value.length < SHORTEST_UNNAMED || !/\d/.test(value) || / |:\/\//.test(value))
        return false;
    if (PUBLIC_NAME.test(name) || ID_NAME.test(name))
        return false;
    if (isMixed(value))
        return true;
    return (!isSetting(name, value) &&
        ![TIME, AWS_RESOURCE, SETTING].some((it) => it.test(value)) &&
        !isAddress(value));
}
function isListOfSettings(value) {
    const items = value.length <= 1024 ? value.split(/, ?/) : [];
    return (items.length > 1 && items.every((item) => isAddress(item) || (item.includes('.') && SETTING.test(item))));
}
function couldBePassword(name, value) {
    if (value.length < SHORTEST_UNNAMED || isSetting(name, value))
        return false;
    if (OPTIONS.test(value) || LDAP_NAME.test(value))
        return false;
    if (isListOfSettings(value))
        return false;
    if ((0,_text_entropy_js__WEBPACK_IMPORTED_MODULE_0__.looksRandom)(value))
        return true;
    return (((0,_text_chosen_js__WEBPACK_IMPORTED_MODULE_1__.spansTwoWords)(value) || /[a-z]{15}|[a-z][!#$%&*?@]/.test(value)) &&
        !isAddress(value) &&
        !SETTING.test(value));
}


/***/ }),

/***/ "src/masking/extract/fields.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   assignment: () => (/* binding */ assignment),
/* harmony export */   columnFields: () => (/* binding */ columnFields),
/* harmony export */   directive: () => (/* binding */ directive),
/* harmony export */   inlineFields: () => (/* binding */ inlineFields),
/* harmony export */   jsonFields: () => (/* binding */ jsonFields),
/* harmony export */   looseAssignment: () => (/* binding */ looseAssignment),
/* harmony export */   unquoted: () => (/* binding */ unquoted),
/* harmony export */   withPairsJoined: () => (/* binding */ withPairsJoined)
/* harmony export */ });
/* harmony import */ var _field_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/masking/extract/field-kinds.ts");

const ASSIGNMENT = /^(?:export |set |ENV |ARG |\$env:|- |\/\/\S{1,256}\/:|@[\w.-]+:)?["']?([A-Za-z_][\w./-]{0,63})["']?[ \t]*(?:=> |=(?!=*$)|::?(?!\S))[ \t]*(.*)$/s;
const INLINE_FIELD = /(?<![^\s;&?#,:{<])([A-Za-z_][\w.-]{1,63})(?:=|(?<=(?:^|login \S+ )password) )("[^"]*"|'[^']*'|[^\s;&<]+?(?=[\s;&<]|,[A-Za-z]{3,32}=|$))/g;
const SEMICOLON_FIELD = /(?:^|;) ?([A-Za-z][\w ]{0,62}\w) ?= ?(?:\{((?:[^}]|\}\}){1,256})\}|([^;]+))/g;
const XML_ELEMENT = /<([A-Za-z_][\w.:-]{0,63})(?: [^<>]{0,256})?>(?:<!\[CDATA\[(.{1,4096}?)\]\]>|([^<]+))/g;
const QUOTED_FIELD = /(?<![\w.-])["']?([\w.-]{1,64})["']?(?: ?: ?|\]? = | ?=> ?)("(?:[^"\\]|\\.){0,4096}"|'(?:[^'\\]|''|\\.){0,4096}'|"[^"]*"|'[^']*')/g;
const PHP_CONSTANT = /\bdefine\( ?["'](\w{1,64})["'], {0,32}("[^"]*"|'[^']*')/g;
const FLOW_FIELD = /[{,] ?([\w.-]{1,64}): ([^"'{}[\],]{0,255}[^"'{}[\], ])(?= ?[,}])/g;
const LOOSE_ASSIGNMENT = /^(?:ENV |setenv )?([A-Za-z_][\w.-]{0,63})(?::(?!\/\/)|[ \t]+)(\S+)$|^([A-Za-z][\w .-]{0,63}?) ?= ?(.+)$/;
const YAML_PROPERTY = /^(?:&|!!)[a-z][\w-]* +/;
const WIDEST_PAIR = 2;
const unquoted = (text) => /^("""|'''|["'`])(.*)\1[,;]?(?:\s+[#;].*)?$/s.exec(text)?.[2] ?? text;
function assignment(line) {
    const { 1: name, 2: written = '' } = ASSIGNMENT.exec(line) ?? [];
    if (!name)
        return [];
    const value = written.replace(YAML_PROPERTY, '');
    const bare = unquoted(value);
    const other = bare === value ? /^(.*?\S)[ \t]+[#;]/.exec(value)?.[1] : bare.replaceAll("''", "'");
    return (other === undefined || other === bare ? [bare] : [bare, other]).map((reading) => [name, reading]);
}
function looseAssignment(line) {
    const [name, value] = LOOSE_ASSIGNMENT.exec(line)?.slice(1).filter(Boolean) ?? [];
    return name && value ? [[name, unquoted(value)]] : [];
}
function inlineFields(line) {
    const dialects = [INLINE_FIELD, XML_ELEMENT, QUOTED_FIELD, PHP_CONSTANT, FLOW_FIELD];
    if (line.includes(';'))
        dialects.push(SEMICOLON_FIELD);
    return dialects
        .flatMap((dialect) => [...line.matchAll(dialect)])
        .flatMap(([, name = '', value, unwrapped = '']) => {
        const bare = unquoted(value ?? unwrapped);
        return [...new Set([bare, bare.replace(/(['}])\1/g, '$1')])].map((reading) => [name, reading]);
    });
}
function columnFields(lines) {
    const [heading = ''] = lines;
    const [, separator] = /^[\w "|]+([,;\t|])[\w ",;\t|-]+$/.exec(heading.slice(0, 1024)) ?? [];
    if (!separator)
        return [];
    const cell = new RegExp(`(?<=^|[${separator}])(?:"(?:[^"]|"")*"|[^${separator}]*)`, 'g');
    const cells = (row) => (row.match(cell) ?? []).map((it) => unquoted(it.replace(/^ +|(?<! ) +$/g, '')).replaceAll('""', '"'));
    const names = cells(heading);
    if (!names.some(_field_kinds_js__WEBPACK_IMPORTED_MODULE_0__.isSecretName) && (names.length < 3 || /\d/.test(heading)))
        return [];
    const rows = lines.slice(1).map(cells);
    return [
        [],
        ...rows.map((row) => row.length === names.length ? row.map((it, at) => [names[at] ?? '', it]) : undefined),
    ];
}
function directive(line) {
    const [, name, value] = /^([A-Za-z][A-Za-z_.-]{1,63})[ \t]{1,64}("[^"]*"|\S+?|[\d .:]{1,64});?$/.exec(line) ?? [];
    return name && value ? [[name, unquoted(value)]] : [];
}
const asLatin1 = (text) => /[^\0-\x7f]/.test(text) ? Buffer.from(text).toString('latin1') : text;
function jsonFields(text) {
    if (!/^[{[]/.test(text))
        return undefined;
    const fields = [];
    const walk = (name, value) => {
        if (Array.isArray(value))
            for (const item of value)
                walk(name, item);
        else if (typeof value === 'string')
            fields.push([name, asLatin1(value)]);
        else if (typeof value === 'number')
            fields.push([name, String(value)]);
        else
            for (const [key, item] of Object.entries(value ?? {}))
                walk(key, item);
    };
    try {
        walk('', JSON.parse(Buffer.from(text, 'latin1').toString()));
    }
    catch {
        return undefined;
    }
    return fields;
}
function withPairsJoined(fields) {
    const labels = new Set();
    const isLabel = ([name, value]) => /^(?:name|(?:parameter)?key)$/i.test(name) &&
        value.length <= 128 &&
        /^(?:[A-Z][A-Z\d]*(?:_[A-Z\d]+)+|[A-Z]{2,12}|(?:[_./:-]?[A-Z]?[a-z]+(?![a-z]))+)$/.test(value);
    const joined = fields.map((field, at) => {
        if (!/^(?:(?:parameter)?value|string)$/i.test(field[0]))
            return field;
        const label = fields.slice(Math.max(0, at - WIDEST_PAIR), at).findLast(isLabel);
        if (!label || labels.has(label))
            return field;
        labels.add(label);
        return [label[1], field[1]];
    });
    return joined.filter((field) => !labels.has(field));
}


/***/ }),

/***/ "src/masking/extract/part.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SHORTEST_SECRET: () => (/* binding */ SHORTEST_SECRET),
/* harmony export */   core: () => (/* binding */ core),
/* harmony export */   whole: () => (/* binding */ whole)
/* harmony export */ });
const SHORTEST_SECRET = 4;
const core = (text = '') => (text.length >= SHORTEST_SECRET ? [{ text, isCore: true }] : []);
const whole = (text) => text.length >= SHORTEST_SECRET ? [{ text, isCore: false }] : [];


/***/ }),

/***/ "src/masking/extract/parts.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  secretParts: () => (/* binding */ secretParts)
});

// EXTERNAL MODULE: ./src/formats/pem.ts
var pem = __webpack_require__("src/formats/pem.ts");
// EXTERNAL MODULE: ./src/masking/text/chosen.ts
var chosen = __webpack_require__("src/masking/text/chosen.ts");
// EXTERNAL MODULE: ./src/masking/text/entropy.ts
var entropy = __webpack_require__("src/masking/text/entropy.ts");
// EXTERNAL MODULE: ./src/masking/text/unescaping-reader.ts
var unescaping_reader = __webpack_require__("src/masking/text/unescaping-reader.ts");
// EXTERNAL MODULE: ./src/masking/extract/connection-strings.ts
var connection_strings = __webpack_require__("src/masking/extract/connection-strings.ts");
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__("external node-commonjs \"node:buffer\"");
// EXTERNAL MODULE: ./src/formats/saved-text.ts
var saved_text = __webpack_require__("src/formats/saved-text.ts");
;// CONCATENATED MODULE: ./src/masking/extract/encodings.ts


const BASE64 = /^(?:[\w+/-]{16,}\r?\n)*[\w+/-]*={0,2}$/;
const isBinary = (text) => /[^\t-\r -\xff]/.test(text) || (!(0,external_node_buffer_.isUtf8)(Buffer.from(text, 'latin1')) && !/[ -~]{16}/.test(text));
function trimmed(text) {
    let [start, end] = [text.startsWith('\xef\xbb\xbf') ? 3 : 0, text.length];
    while (start < end && ' \t\r\n'.includes(text.charAt(start)))
        start++;
    while (start < end && ' \t\r\n'.includes(text.charAt(end - 1)))
        end--;
    return text.slice(start, end);
}
function fromUtf16(value) {
    const mark = /^(?:[ -~]\0){4}/.test(value) ? '\xff\xfe' : /^(?:\0[ -~]){4}/.test(value) ? '\xfe\xff' : '';
    if (!/^(?:\xff\xfe|\xfe\xff)/.test(mark || value))
        return undefined;
    return Buffer.from((0,saved_text.savedText)(Buffer.from(mark + value, 'latin1'))).toString('latin1');
}
function fromBase64(text) {
    if (text.length < 12 || !BASE64.test(text))
        return '';
    const bytes = Buffer.from(text, 'base64').toString('latin1');
    const decoded = fromUtf16(bytes) ?? bytes;
    return /^[ -\xff\t\r\n]+$/.test(decoded) && (0,external_node_buffer_.isUtf8)(Buffer.from(decoded, 'latin1')) ? decoded : '';
}

// EXTERNAL MODULE: ./src/masking/extract/field-kinds.ts
var field_kinds = __webpack_require__("src/masking/extract/field-kinds.ts");
// EXTERNAL MODULE: ./src/masking/extract/fields.ts
var extract_fields = __webpack_require__("src/masking/extract/fields.ts");
// EXTERNAL MODULE: ./src/masking/text/value-list.ts
var value_list = __webpack_require__("src/masking/text/value-list.ts");
;// CONCATENATED MODULE: ./src/masking/extract/large-documents.ts


const [LARGE_BYTES, MANY] = [100_000, 200];
const MOST_READ_CLOSELY = 50;
const NESTED = /^[{[<]|\n/;
const URL_PASSWORD = /:\/\/[^\s/:]*:(\S{1,512})@/;
const isLarge = (texts) => texts.length > MANY && texts.reduce((sum, { length }) => sum + length, 0) > LARGE_BYTES;
const listed = (values) => (0,value_list.valueLists)(values).map((text) => ({ text, isCore: false, isList: true }));
function triageFields(fields) {
    if (!isLarge(fields.map(([, value]) => value)))
        return [fields, []];
    const [named, others, values] = [[], [], []];
    for (const field of fields) {
        const [name, value] = field;
        const secret = URL_PASSWORD.exec(value)?.[1] ?? value;
        const isNamed = (0,field_kinds.isSecretName)(name);
        if (isNamed && named.length < MOST_READ_CLOSELY)
            named.push(field);
        else if (NESTED.test(value))
            others.push(field);
        else if (secret === value && !(0,field_kinds.glanceAt)(name, value, isNamed))
            continue;
        else if ((0,value_list.fitsInList)(secret))
            values.push(secret);
        else
            others.push(field);
    }
    return [[...named, ...others], listed(values)];
}
function triageLines(lines) {
    if (!isLarge(lines))
        return [lines, []];
    const isListed = (line, at) => at >= MOST_READ_CLOSELY && (0,value_list.fitsInList)(line) && !/^[{[]/.test(line) && /\d|\w \w/.test(line);
    return [lines.filter((line, at) => !isListed(line, at)), listed(lines.filter(isListed))];
}

// EXTERNAL MODULE: ./src/masking/extract/part.ts
var part = __webpack_require__("src/masking/extract/part.ts");
;// CONCATENATED MODULE: ./src/masking/extract/password.ts



const SHORTEST_REMNANT = 6;
const DROPPED = [
    /\$(?:\d|\w+)/g,
    /(?<!\$)\$(?:(?=\$)|.)/g,
    /\$[A-Za-z_]\w*/g,
    /\$\d+|[$@]\w+/g,
    /%[sb]/g,
    /[^A-Za-z\d]/g,
];
const SEPARATOR = /[!#$&();<>?@|/:,]/g;
function passwordParts(text = '') {
    if (text.length < part.SHORTEST_SECRET || !(0,chosen.looksChosen)(text) || (0,field_kinds.isAddress)(text))
        return (0,part.core)(text);
    const remnants = [...shortened(text), ...halves(text).filter(isTelling)];
    return [{ text, isCore: true, isChosen: true }, ...[...new Set(remnants), asHost(text)].flatMap(part.whole)];
}
const isTelling = (remnant) => remnant.length >= SHORTEST_REMNANT && (0,chosen.spansTwoWords)(remnant);
const shortened = (password) => DROPPED.map((dropped) => password.replace(dropped, '')).filter((rest) => !password.includes(rest) && (isTelling(rest) || /[a-z]{10}/i.test(rest)));
const halves = (password) => Array.from(password.matchAll(SEPARATOR)).flatMap(({ 0: sign, index }) => [
    sign === ':' ? '' : password.slice(0, index),
    password.slice(index + 1),
]);
function asHost(password) {
    const rest = /@(.+)/.exec(password)?.[1] ?? '';
    return isTelling(rest) ? '' : `${rest}@`;
}

// EXTERNAL MODULE: ./src/formats/openssh-key.ts
var openssh_key = __webpack_require__("src/formats/openssh-key.ts");
// EXTERNAL MODULE: ./src/formats/ssh-wire.ts
var ssh_wire = __webpack_require__("src/formats/ssh-wire.ts");
;// CONCATENATED MODULE: ./src/masking/extract/private-key.ts


const SHORTEST_PRIVATE_RANGE = 16;
const SHORTEST_LINE = 16;
const EXPONENT_BYTES = 9;
const EC_POINT = /(?:a00[7a]06(?:..){6,9})?a1(?:44034200|64036200|818903818600)04(?:..){64,132}$/;
function publicInOpenSsh(key) {
    const { publicBlob, end: headerEnd = 0 } = (0,openssh_key.readOpenSshHeader)(key) ?? {};
    if (!publicBlob)
        return undefined;
    const ranges = [[0, headerEnd]];
    for (const field of (0,ssh_wire.leadingStrings)(publicBlob, 8).filter(({ length }) => length >= 7)) {
        for (let at = key.indexOf(field, headerEnd); at >= 0; at = key.indexOf(field, at + field.length)) {
            ranges.push([at, at + field.length]);
        }
    }
    return ranges;
}
function publicInDer(key) {
    const hex = key.toString('hex');
    const modulus = /^(?:..){0,40}?020100(?:0282(....)|0281(..))/.exec(hex);
    if (modulus)
        return [[0, modulus[0].length / 2 + parseInt(modulus.slice(1).join(''), 16) + EXPONENT_BYTES]];
    const algorithm = /^30(?:..){1,3}02010030(..)/.exec(hex);
    const ranges = algorithm ? [[0, algorithm[0].length / 2 + parseInt(algorithm[1] ?? '', 16)]] : [];
    const point = EC_POINT.exec(hex);
    return point ? [...ranges, [point.index / 2, key.length + 3]] : ranges;
}
function privateRanges(body, key) {
    const ranges = (publicInOpenSsh(key) ?? publicInDer(key)).sort(([a], [b]) => a - b);
    const offsets = Array.from(body.matchAll(/\S/g), ({ index }) => index);
    const offsetOfByte = (byte) => offsets[Math.floor((byte * 4) / 3)] ?? body.length;
    const found = [];
    let start = 0;
    for (const [publicStart, publicEnd] of [...ranges, [key.length + 3, 0]]) {
        if (publicStart - start >= SHORTEST_PRIVATE_RANGE)
            found.push([offsetOfByte(start), offsetOfByte(publicStart)]);
        start = Math.max(start, publicEnd);
    }
    return found;
}
function keyParts(bodyLines) {
    const body = bodyLines.join('\n');
    const key = Buffer.from(body, 'base64');
    const ranges = privateRanges(body, key);
    const stretches = ranges.map((range) => body
        .slice(...range)
        .replace(/^.{0,7}\n/, '')
        .trim());
    const sshPublicKey = (0,openssh_key.readOpenSshHeader)(key)?.publicBlob.toString('base64');
    const lines = [];
    let [start, lastOwn] = [0, 0];
    for (const line of bodyLines) {
        const end = start + line.length;
        const isShared = sshPublicKey?.includes(line) ?? !ranges.some(([from, to]) => from < end && start < to);
        if (!isShared)
            lastOwn = start;
        const isInStretch = ranges.some(([from, to]) => from <= start && end <= to);
        if (end - lastOwn >= SHORTEST_LINE && !isInStretch)
            lines.push(body.slice(lastOwn, end));
        start = end + 1;
    }
    return { stretches, lines };
}

;// CONCATENATED MODULE: ./src/masking/extract/parts.ts












const DEEPEST_NESTING = 12;
const LINE_NESTING = 4;
const PEM_BLOCK = /-----BEGIN ([A-Z\d ]+)-----((?:(?!-----BEGIN ).)*?)-----END \1-----/gs;
const LEADING_CERTIFICATES = /^(?:-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----\s*)+(?=\S)/;
const ARMOUR = /-----BEGIN |LS0tLS1CRUdJTi/;
const SEVERAL_WORDS = /^(?=.*[_.])(?:(?:[A-Za-z]{1,16}\d{0,5}|\d+)(?:[_./-]|$))+$/;
const PAIR_OR_PASSWORD = /^[\w.@-]+[:=][^\s:=/."']+$/;
const HOLDS_ADDRESS = /:\/\/|[a-z]\.(?:com|org|net|io)\b/;
const COMMENT = /^(?:[#;]+|\/\/ )\s*/;
const JWT = /^eyJ[\w-]+\.([\w-]*)\.([\w.-]{16,})$/;
const withUnescaped = (text = '') => /[%&\\]/.test(text) && !text.includes('-----BEGIN ') ? [...new Set([text, (0,unescaping_reader.unescaped)(text)])] : [text];
function secretParts(value, depth = 0) {
    const text = trimmed(value);
    const decoded = fromUtf16(value);
    if (decoded && depth <= DEEPEST_NESTING)
        return [...secretParts(decoded, depth + 1), ...(0,part.core)(text)];
    if (isBinary(text))
        return (0,part.core)(text);
    const inner = documentParts(text, depth);
    if (!inner)
        return plainParts(text, depth);
    const withoutBraces = /^[{[]\r?\n(.*)\n[}\]]$/s.exec(text)?.[1] ?? '';
    const body = withoutBraces.length >= 8 ? trimmed(withoutBraces) : text;
    return [...inner, ...(0,part.whole)(inner.length > 0 ? body.replace(LEADING_CERTIFICATES, '') : body)];
}
function plainParts(text, depth) {
    const file = depth > DEEPEST_NESTING ? '' : fromBase64(text);
    const within = file ? secretParts(file, depth + 1) : partsWithin(text, depth);
    if (ARMOUR.test(file))
        return [...within, ...[text, ...(text.match(/^.{16,76}$/gm) ?? [])].flatMap(part.whole)];
    const isPassword = within.length === 0 || PAIR_OR_PASSWORD.test(text);
    return [...(isPassword ? passwordParts(text) : (0,part.core)(text)), ...within];
}
function partsWithin(text, depth) {
    if (depth > DEEPEST_NESTING || !/[:= "'<@]/.test(text) || BASE64.test(text))
        return [];
    return [
        ...((0,extract_fields.unquoted)(text) === text ? [] : secretParts((0,extract_fields.unquoted)(text), depth + 1)),
        ...partsOfFields([...(0,extract_fields.assignment)(text), ...(0,extract_fields.inlineFields)(text)], depth + LINE_NESTING),
        ...(0,connection_strings.credentialsWithin)(text).flatMap((found) => [
            ...passwordParts(found),
            ...secretParts(fromBase64(found), depth + 1),
        ]),
    ];
}
function documentParts(text, depth) {
    if (depth > DEEPEST_NESTING || BASE64.test(text) || isBinary(text))
        return undefined;
    const json = (0,extract_fields.jsonFields)(text);
    if (json)
        return partsOfFields(json, depth + 1);
    return (pemParts(text, depth + 1) ??
        lineParts(text, depth + 1) ??
        jwtParts(text) ??
        urlParts(text, depth + 1) ??
        addressParts(text) ??
        connectionStringParts(text, depth + 1));
}
function fieldParts(name, value, depth) {
    const kind = (0,field_kinds.kindByName)(name, value);
    if (kind === 'public')
        return urlParts(value, depth + 1) ?? [];
    const items = inlineCollectionParts(name, value, depth + 1);
    if (kind === 'secret')
        return [...secretParts(value, depth + 1), ...(items ?? [])];
    return (documentParts(value, depth) ??
        items ??
        ((0,field_kinds.couldBePassword)(name, value)
            ? secretParts(value, depth + 1)
            : (0,connection_strings.optionPasswords)(value).flatMap(passwordParts)));
}
function partsOfFields(all, depth) {
    const [fields, lists] = triageFields((0,extract_fields.withPairsJoined)(all));
    return fields
        .flatMap(([name, value]) => withUnescaped(value).flatMap((reading) => fieldParts(name, reading, depth)))
        .concat(lists);
}
function inlineCollectionParts(name, text, depth) {
    if (depth > DEEPEST_NESTING || !/^(?:\[.*\]|\{.*[:=].*\})$/.test(text.length > 4096 ? '' : text))
        return undefined;
    const fields = (0,extract_fields.inlineFields)(text);
    const items = (text.slice(1, -1).match(/"[^"]*"|'[^']*'|[^\s,][^,]*/g) ?? []).map(extract_fields.unquoted);
    return partsOfFields(fields.length > 0 ? fields : items.map((item) => [name, item]), depth);
}
function pemParts(text, depth) {
    const blocks = [...text.matchAll(PEM_BLOCK)];
    if (blocks.length === 0)
        return undefined;
    const keys = blocks.flatMap(([, label = '', content = '']) => {
        if (/CERTIFICATE|PUBLIC/.test(label))
            return [];
        const { stretches, lines } = keyParts((0,pem.pemLines)(content));
        return [...stretches.flatMap(part.core), ...lines.flatMap(part.whole)];
    });
    return [...keys, ...(lineParts(text.replace(PEM_BLOCK, '\n'), depth) ?? [])];
}
function lineParts(text, depth) {
    if (!text.includes('\n'))
        return undefined;
    const lines = text.split('\n').map(trimmed);
    const rows = (0,extract_fields.columnFields)(lines);
    const hasDirectives = lines
        .flatMap(extract_fields.directive)
        .some(([name, value]) => (0,field_kinds.isSecretName)(name) && !(0,field_kinds.isEverydayText)(value));
    const [fields, loose] = [[], []];
    let above;
    for (const [at, line] of lines.entries()) {
        const cells = rows[at];
        const own = cells ?? fieldsOfLine(line, hasDirectives);
        if (own.length === 0 && !cells)
            loose.push(line);
        for (const field of own.length === 0 ? valueBelow(above, line) : own)
            fields.push(field);
        above = own[0];
    }
    const [others, lists] = triageLines(loose);
    return partsOfFields(fields, depth).concat(others.flatMap((line) => otherLineParts(line, depth)), lists);
}
const valueBelow = ([name, value] = ['', ''], line) => (0,field_kinds.isSecretName)(name) && /^[|>]?[+-]?$/.test(value) && /^\w+$/.test(line) ? [[name, line]] : [];
function fieldsOfLine(line, hasDirectives) {
    if (/^<.*>$/.test(line))
        return (0,extract_fields.inlineFields)(line);
    const readings = (0,extract_fields.assignment)(line.replace(COMMENT, ''));
    if (readings.length === 0 && hasDirectives)
        return (0,extract_fields.directive)(line);
    const name = readings[0]?.[0] ?? '';
    return SEVERAL_WORDS.test(name) || !(0,entropy.looksRandom)(name) ? readings : [];
}
function otherLineParts(line, depth) {
    const inner = documentParts(line, depth);
    if (inner || isTrivialLine(line))
        return inner ?? [];
    const item = /^- +(.*)|^(["'].*["']),$/.exec(line)?.slice(1).join('');
    const fields = item ? [['', (0,extract_fields.unquoted)(item)]] : (0,extract_fields.looseAssignment)(line);
    const within = [...partsWithin(line, depth), ...partsOfFields(fields, depth)];
    const isAlone = within.length === 0 && !/\s/.test(line);
    const cells = line.split(/[,;\t"']| ?\|(?: |$)/).filter((cell) => (0,field_kinds.isMixed)(cell) && (0,chosen.looksChosen)(cell));
    const found = [...within, ...cells.flatMap(passwordParts)];
    if (found.length > 0 && HOLDS_ADDRESS.test(line))
        return [...(0,part.whole)(line), ...found, ...randomWords(line)];
    return [...(isAlone ? passwordParts(line) : (0,part.core)(line)), ...found];
}
const randomWords = (line) => line.split(/[\s,;|]/).flatMap((word) => (!HOLDS_ADDRESS.test(word) && (0,entropy.looksRandom)(word) ? (0,part.core)(word) : []));
function isTrivialLine(line) {
    if (line.length < 8 || /^(?:-----.*-----|\[[\w .-]+\]|<[^<>=]*>|\W+)$/.test(line))
        return true;
    return /^[A-Z]?[a-z]{1,15}$/.test(line) && !(0,entropy.looksRandom)(line);
}
function jwtParts(text) {
    const [, claims = '', signature] = JWT.exec(text) ?? [];
    return signature ? [...(0,part.core)(signature), ...(claims.length >= 32 ? (0,part.whole)(claims) : [])] : undefined;
}
function urlParts(text, depth) {
    if (depth > DEEPEST_NESTING)
        return undefined;
    return (0,connection_strings.readUrls)(text)?.flatMap(({ password, tokens, fields }) => [
        ...withUnescaped(password).flatMap(passwordParts),
        ...tokens.filter(entropy.looksRandom).flatMap(part.core),
        ...partsOfFields(fields, depth),
    ]);
}
function addressParts(text) {
    const password = (0,connection_strings.addressPassword)(text);
    return password === undefined ? undefined : withUnescaped(password).flatMap(passwordParts);
}
function connectionStringParts(text, depth) {
    const fields = (0,extract_fields.inlineFields)(text);
    if (!fields.some(([name]) => (0,field_kinds.isSecretName)(name) && !(0,entropy.looksRandom)(name)))
        return undefined;
    const isOneField = fields.every(([name]) => name === fields[0]?.[0]);
    return partsOfFields(isOneField ? [...fields, ...(0,extract_fields.assignment)(text)] : fields, depth);
}


/***/ }),

/***/ "src/masking/extract/spellings.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   THOROUGH_BYTES: () => (/* binding */ THOROUGH_BYTES),
/* harmony export */   base64Cores: () => (/* binding */ base64Cores),
/* harmony export */   spellings: () => (/* binding */ spellings)
/* harmony export */ });
/* harmony import */ var _text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/masking/text/unescaping-reader.ts");
/* harmony import */ var _part_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/masking/extract/part.ts");


const SHORTEST_TO_DUMP = 6;
const SHORTEST_ENCODED = 8;
const BETWEEN_CHARACTERS = [' ', ',', "', '", '^@'];
const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
const THOROUGH_BYTES = 16_384;
const LARGE_BYTES = 65_536;
const bytesOf = (text) => Buffer.from(text, 'latin1');
const base64 = (text) => btoa(text);
function coresAfter(shifts, text, alphabet) {
    const padded = Buffer.allocUnsafe(text.length + 2);
    padded.write(text, 2, 'latin1');
    return shifts.map((shift) => padded
        .toString(alphabet, 2 - shift)
        .slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + text.length) * 4) / 3)));
}
const base64Cores = (text) => coresAfter([0, 1, 2], text, 'base64');
function asText(text) {
    if (text.length > LARGE_BYTES || /^[\w+/=.\n-]*$/.test(text))
        return [text];
    const requoted = [
        text,
        text.replaceAll(' ', '+'),
        text.replace(/[\xc2\xc3][\x80-\xbf]/g, (character) => bytesOf(character).toString()),
        Buffer.from(text).toString('latin1'),
        text.replace(/[\x80-\xff]+/g, "'$$'$&''"),
        text.replaceAll('"', '""'),
        text.replace(/['"]/g, ''),
        ...["''", "'\\''", `'"'"'`].map((quote) => text.replaceAll("'", quote)),
    ];
    return [...new Set(requoted)].flatMap((variant) => [variant, (0,_text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.unescaped)(variant)]);
}
const hexGroups = (bytes, size) => bytes.toString('hex').match(size === 1 ? /../g : /..(?:..)?/g) ?? [];
function dumpRows(groups, groupsInRow, text) {
    const printable = text.replace(/[^ -~]/g, '.');
    const rows = [];
    for (let row = 0; row * 16 < text.length; row++) {
        const hex = groups.slice(row * groupsInRow, (row + 1) * groupsInRow).join(' ');
        rows.push(`${hex} ${printable.slice(row * 16, (row + 1) * 16)}`);
    }
    return rows.join('\n');
}
function asWords(bytes) {
    const swapped = Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16();
    return hexGroups(swapped, 2).join(' ');
}
function asNumbers(text) {
    const bytes = bytesOf(text);
    const hex = bytes.toString('hex');
    const [ones, twos] = [hexGroups(bytes, 1), hexGroups(bytes, 2)];
    const anyCase = [hex, ones.join(' '), ones.join(':')];
    const decimals = bytes.join(',');
    return [
        ...anyCase,
        ...[...anyCase, ones.join('-')].map((layout) => layout.toUpperCase()),
        ones.join(', 0x'),
        dumpRows(ones, 16, text),
        dumpRows(twos, 8, text),
        twos.join(' '),
        hexGroups(bytes.subarray(1), 2).join(' '),
        asWords(bytes),
        asWords(bytes.subarray(1)),
        decimals,
        Array.from(bytes, (byte) => String(byte).padStart(3))
            .join(', ')
            .trim(),
        ...[' ', ', ', ',\n  ', ',\n    '].map((separator) => decimals.replaceAll(',', separator)),
    ];
}
const withCaret = (code) => code < 0x20 || code === 0x7f ? `^${String.fromCharCode(code ^ 0x40)}` : String.fromCharCode(code);
function asCharacters(text) {
    const characters = text.split('');
    const utf16 = Buffer.from(bytesOf(text).toString(), 'utf16le').toString('latin1').replace(/\0$/, '');
    const asOd = characters
        .join('   ')
        .replace(/ {0,2}[\x80-\xff]/g, (cell) => cell.charCodeAt(cell.length - 1).toString(8));
    const asCat = text.replace(/[\x80-\xff]/g, (byte) => `M-${withCaret(byte.charCodeAt(0) - 0x80)}`);
    const listed = BETWEEN_CHARACTERS.map((separator) => characters.join(separator));
    return [utf16, ...base64Cores(utf16), ...listed, asOd, asCat].filter((it) => it !== text);
}
function recast(text) {
    if (text.length < SHORTEST_ENCODED || /^[A-Za-z_.-]{1,24}$|^\d+$/.test(text))
        return [];
    const lower = text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
    const upper = text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
    return [lower, upper, bytesOf(text).reverse().toString('latin1')].filter((other) => other !== text);
}
function base32(text, skipped) {
    let encoded = '';
    for (let at = 0, bits = 0, count = -skipped; at < text.length; at++) {
        bits = (bits << 8) | text.charCodeAt(at);
        for (count += 8; count >= 5; count -= 5)
            encoded += BASE32.charAt((bits >>> (count - 5)) & 31);
    }
    return encoded;
}
function rareSpellings(text, cores) {
    const inBase32 = [0, 1, 2, 3, 4].map((skipped) => base32(text, skipped));
    const encoded = [base64(text), base64(`${text}\n`), ...inBase32].concat(...cores.map(base64Cores));
    return text.length < SHORTEST_TO_DUMP ? encoded : encoded.concat(asCharacters(text));
}
function asRawKey(text) {
    const isHex = /^(?:[\da-f]{2}-?){16,64}$/i.test(text);
    if (!isHex && !/^(?=.*[+/=])[A-Za-z\d+/]{22,88}={0,2}$/.test(text))
        return [];
    const bytes = Buffer.from(text.replaceAll('-', ''), isHex ? 'hex' : 'base64');
    const hex = bytes.toString('hex');
    const [ones, twos] = [hexGroups(bytes, 1), hexGroups(bytes, 2)];
    const others = [hex, hex.toUpperCase(), bytes.toString('base64')].filter((it) => it !== text);
    return [...others, ones.join(' '), twos.join(' '), ones.join(':'), ones.join(':').toUpperCase()];
}
function spellings(text, before) {
    const plain = asText(text).filter(({ length }) => length >= _part_js__WEBPACK_IMPORTED_MODULE_1__.SHORTEST_SECRET);
    if (before > LARGE_BYTES && text.length < THOROUGH_BYTES)
        return { common: plain, rare: [], recast: [], dumps: [] };
    const thorough = before + text.length <= THOROUGH_BYTES;
    const cores = base64Cores(text);
    const isLongEnough = (encoded) => encoded.length >= SHORTEST_ENCODED;
    const urlSafe = coresAfter(text.length > LARGE_BYTES ? [0] : [0, 1, 2], text, 'base64url');
    const common = new Set([...plain, ...[...cores, ...urlSafe].filter(isLongEnough)]);
    return {
        common: [...common],
        rare: thorough ? [...rareSpellings(text, cores), ...asRawKey(text)].filter(isLongEnough) : [],
        recast: thorough ? recast(text) : [],
        dumps: thorough && text.length >= SHORTEST_TO_DUMP ? asNumbers(text) : [],
    };
}


/***/ }),

/***/ "src/masking/extract/url-passwords.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   urlPasswords: () => (/* binding */ urlPasswords)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:querystring\"");
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_entropy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/masking/text/entropy.ts");
/* harmony import */ var _connection_strings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/masking/extract/connection-strings.ts");
/* harmony import */ var _part_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/masking/extract/part.ts");




const USER_AND_PASSWORD = /^([^\s/:["]*):([^\s"]*?)@(?!sha256:)(?=[^\s@/"]*(?:[\s/"]|$))/;
const WHOLE_URL = /^\w[\w+.-]*:\/\/[^\s/:["]*:(?!\d+[\s"]|.*:\/\/)(.+)@[^\s@"]+$/;
const USER_ALONE = /^([^\s/:@"]+)@/;
const QUERY_FIELD = /[?&;](?:[\w-]{0,32}(?:password|passwd|pwd|secret|token|(?:api|access|auth|private|secret)[_-]?key)|sig)=([^\s&;#"]+)/gi;
const PLACEHOLDER = /^(?:\$[{(].*|\$[A-Z_]+)$/;
function urlPasswords(text, name = '') {
    const [first = '', ...urls] = text.split('://');
    const found = (/proxy$/i.test(name) && urls.length === 0 ? [first] : urls).flatMap((url) => {
        const [, user = '', password = ''] = USER_AND_PASSWORD.exec(url) ?? USER_ALONE.exec(url) ?? [];
        const isToken = user.length >= 12 && !user.includes('@') && ((0,_text_entropy_js__WEBPACK_IMPORTED_MODULE_2__.looksRandom)(user) || /^[\da-f]+$/.test(user));
        const fields = Array.from(url.split(/\s/, 1).join().matchAll(QUERY_FIELD), ([, value = '']) => value);
        return [
            ...(startsWithPort(password) ? [] : [...(isToken ? [user] : []), ...toMask(password, `:${password}@`)]),
            ...fields.flatMap((value) => toMask(value, `=${value}`)),
        ];
    });
    const spaced = WHOLE_URL.exec(text)?.[1] ?? '';
    const others = _connection_strings_js__WEBPACK_IMPORTED_MODULE_1__.DSN_PASSWORD.flatMap((pattern) => pattern.exec(text)?.[1] ?? []);
    if (found.length === 0 && /[\s"]/.test(spaced) && !startsWithPort(spaced))
        others.push(spaced);
    return [...found, ...others.flatMap((password) => toMask(password, `${password}@`))];
}
function startsWithPort(text) {
    const [, mark, rest = ''] = /^\d{1,5}([/?#,;'])(.*)/.exec(text) ?? [];
    if (!mark)
        return false;
    return /^$|[/=:]/.test(rest) || ('/?'.includes(mark) && !(0,_text_entropy_js__WEBPACK_IMPORTED_MODULE_2__.looksRandom)(rest));
}
function toMask(password, inPlace) {
    if (password === '' || PLACEHOLDER.test(password))
        return [];
    const isPlainWord = password.length < _part_js__WEBPACK_IMPORTED_MODULE_3__.SHORTEST_SECRET || (/^[a-z]{1,10}$/.test(password) && !(0,_text_entropy_js__WEBPACK_IMPORTED_MODULE_2__.looksRandom)(password));
    if (isPlainWord)
        return inPlace.length < _part_js__WEBPACK_IMPORTED_MODULE_3__.SHORTEST_SECRET ? [] : [inPlace];
    return [...new Set([password, (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(password)])].filter(({ length }) => length >= _part_js__WEBPACK_IMPORTED_MODULE_3__.SHORTEST_SECRET);
}


/***/ }),

/***/ "src/masking/match/extend-match.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NO_SPANS: () => (/* binding */ NO_SPANS),
/* harmony export */   SHORTEST_AFTER_MARGIN: () => (/* binding */ SHORTEST_AFTER_MARGIN),
/* harmony export */   WIDEST_GAP: () => (/* binding */ WIDEST_GAP),
/* harmony export */   extendMatch: () => (/* binding */ extendMatch),
/* harmony export */   joined: () => (/* binding */ joined)
/* harmony export */ });
/* harmony import */ var _text_entropy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/masking/text/entropy.ts");
/* harmony import */ var _text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/masking/text/unescaping-reader.ts");
/* harmony import */ var _piece_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/masking/match/piece-index.ts");
/* harmony import */ var _repetition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/masking/match/repetition.ts");




function joined(a, b) {
    if (!a || !b)
        return a ?? b;
    const openFrom = Math.min(a.openFrom ?? Infinity, b.openFrom ?? Infinity);
    return {
        spans: a.spans.concat(b.spans),
        pendingSpans: a.pendingSpans.concat(b.pendingSpans),
        openFrom: openFrom === Infinity ? undefined : openFrom,
        sequels: a.sequels && b.sequels ? a.sequels.concat(b.sequels) : (a.sequels ?? b.sequels),
    };
}
const [QUOTE, COLON, EQUALS] = [0x27, 0x3a, 0x3d];
const NO_SPANS = [];
const WIDEST_GAP = 160;
const [LONGEST_MATCH, LONGEST_RUN] = [512, 4096];
const SHORTEST_AFTER_MARGIN = 4;
function isWorthWaitingFor({ needle, offset: from, length }, offset, stoppedBy) {
    const { bytes, width } = needle;
    const isDump = width >= 2;
    if ((0,_text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.isLineBreak)(bytes[offset] ?? 0))
        return true;
    if ((0,_text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.isAlphanumeric)(stoppedBy) && !isDump)
        return false;
    if (offset - from >= length)
        return true;
    if ((0,_repetition_js__WEBPACK_IMPORTED_MODULE_2__.repetitionAt)(bytes, from, offset) === offset - from)
        return false;
    const goodPart = isDump ? 4 * width - 1 : length * 0.4;
    if (offset - from < Math.max(_piece_index_js__WEBPACK_IMPORTED_MODULE_1__.SEED, Math.min(2 * _piece_index_js__WEBPACK_IMPORTED_MODULE_1__.SEED, Math.floor(goodPart))))
        return false;
    return stoppedBy !== COLON || !(0,_text_entropy_js__WEBPACK_IMPORTED_MODULE_3__.isWord)(bytes.toString('latin1', from, offset));
}
function extendMatch(reader, start, piece) {
    const { bytes } = piece.needle;
    let offset = piece.offset;
    let openFrom;
    reader.restart(start);
    let run = runAt(reader, start, bytes, offset);
    let span = spanOf(piece, run);
    const spans = [span];
    const withSequel = (at) => {
        const sequel = {
            start: at,
            piece: { needle: piece.needle, offset, length: 0 },
            decoding: reader.decoding,
        };
        span.goesOn = true;
        return { spans, pendingSpans: NO_SPANS, openFrom, sequels: [sequel] };
    };
    for (;;) {
        offset += run.length;
        if (run.end === reader.text.length ? !reader.isComplete : reader.needsMoreInput)
            openFrom = run.end;
        if (offset === bytes.length || openFrom !== undefined)
            break;
        if (run.length >= LONGEST_RUN)
            return withSequel(run.end);
        if (!isWorthWaitingFor(piece, offset, run.stoppedBy))
            break;
        let restOffset = offset;
        while (restOffset < bytes.length && (0,_text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.isSpace)(bytes[restOffset] ?? 0))
            restOffset++;
        const rest = findRest(reader, run.end, run.end + WIDEST_GAP + restOffset - offset, bytes, restOffset);
        openFrom = rest.openFrom;
        if (!rest.run)
            break;
        [run, offset] = [rest.run, restOffset];
        if (offset - piece.offset >= Math.max(piece.length, LONGEST_MATCH))
            return withSequel(run.start);
        span.goesOn = true;
        spans.push((span = spanOf(piece, run)));
    }
    if (offset - piece.offset >= piece.length)
        return { spans, pendingSpans: NO_SPANS, openFrom };
    return { spans: NO_SPANS, pendingSpans: openFrom === undefined ? NO_SPANS : spans, openFrom };
}
function spanOf({ needle }, { start, end, length }) {
    const isInFilter = needle.everyPiece && end - start === length;
    return { name: needle.name, start, end, isInFilter, goesOn: false, skipTo: 0 };
}
function runAt(reader, start, bytes, offset) {
    reader.seek(start);
    let length = reader.skipAgreeing(bytes, offset, Math.min(bytes.length, offset + LONGEST_RUN));
    let end = reader.at;
    let stoppedBy = _text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.END;
    for (; offset + length < bytes.length; length++, end = reader.at, stoppedBy = _text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.END) {
        if (length >= LONGEST_RUN && !reader.isWithinCharacter)
            break;
        stoppedBy = reader.next();
        if (stoppedBy !== bytes[offset + length] || (0,_text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.isLineBreak)(stoppedBy))
            break;
    }
    return { start, end, length, stoppedBy };
}
function findRest(reader, from, limit, bytes, offset) {
    const enough = Math.max(SHORTEST_AFTER_MARGIN, Math.min(_piece_index_js__WEBPACK_IMPORTED_MODULE_1__.SEED, bytes.length - offset));
    let isBlankSoFar = true;
    let isPastBreak = false;
    let isInNextLine = false;
    for (let at = from; at < limit;) {
        reader.seek(at);
        const symbol = reader.next();
        const next = reader.at;
        const run = symbol === bytes[offset] ? runAt(reader, at, bytes, offset) : undefined;
        const beginsWord = isBlankSoFar || !(0,_text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.isAlphanumeric)(reader.text[at - 1] ?? _text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.END);
        if (run && run.length >= (beginsWord ? enough : _piece_index_js__WEBPACK_IMPORTED_MODULE_1__.SEED))
            return { run };
        if (reader.needsMoreInput)
            return { openFrom: at };
        const isPadding = symbol === EQUALS && !(0,_text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.isSpace)(bytes[offset - 1] ?? _text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.END);
        const before = reader.text[at - 1] ?? _text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.END;
        const isAfterGap = at === from || isPastBreak || (0,_text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.isSpace)(before) || before === QUOTE;
        if (run && isBlankSoFar && isAfterGap && !(0,_text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.isAlphanumeric)(run.stoppedBy) && !isPadding)
            return { run };
        if (symbol === _text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.END || (isInNextLine && (0,_text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.isLineBreak)(symbol)))
            break;
        isPastBreak ||= (0,_text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.isLineBreak)(symbol);
        isInNextLine ||= isPastBreak && !(0,_text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.isSpace)(symbol);
        isBlankSoFar &&= !(0,_text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.isAlphanumeric)(symbol);
        if (!isBlankSoFar && bytes.length - offset < enough)
            break;
        reader.seek(next);
        if (!isBlankSoFar && isInNextLine === isPastBreak)
            reader.skipUntil(bytes[offset] ?? _text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.END, limit);
        at = reader.at;
        if (!run && !(0,_text_unescaping_reader_js__WEBPACK_IMPORTED_MODULE_0__.isMark)(symbol))
            at = pastRun(reader.text, at, limit, symbol);
    }
    return {};
}
function pastRun(text, from, limit, byte) {
    let at = from;
    for (const end = Math.min(limit, text.length); at < end && text[at] === byte;)
        at++;
    return at;
}


/***/ }),

/***/ "src/masking/match/gram-filter.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GRAM: () => (/* binding */ GRAM),
/* harmony export */   GramFilter: () => (/* binding */ GramFilter),
/* harmony export */   gramBit: () => (/* binding */ gramBit),
/* harmony export */   hash: () => (/* binding */ hash)
/* harmony export */ });
const GRAM = 4;
const [FEWEST_WORDS, MOST_WORDS] = [2 ** 10, 2 ** 19];
const hash = (key) => Math.imul(key, 0x9e3779b1);
const wordOf = (hashed, mask) => (hashed >>> 13) & mask;
const wordOfGram = (gram, mask) => wordOf(hash(gram >> 5), mask);
const gramBit = (grams, mask, gram) => ((grams[wordOfGram(gram, mask)] ?? 0) >>> gram) & 1;
const keyOf = (first, last) => hash(hash(first) ^ (first >>> 15) ^ hash(last ^ (last >>> 13)));
const bitsOf = (key) => (1 << key) | (1 << (key >>> 4)) | (1 << (key >>> 8));
class GramFilter {
    window;
    grams = new Int32Array(0);
    mask = 0;
    keys = new Int32Array(0);
    sought = [];
    soughtBytes = 0;
    noted = 0;
    constructor(window) {
        this.window = window;
    }
    get isEmpty() {
        return this.sought.length === 0;
    }
    get stride() {
        return this.window - GRAM + 1;
    }
    add(bytes, length, step) {
        if (length < this.window)
            [this.window, this.noted] = [length, 0];
        this.sought.push({ bytes, length, step });
        this.soughtBytes += length + (step && (bytes.length / step) * this.window);
    }
    prepare() {
        if (this.noted === this.sought.length)
            return;
        let words = FEWEST_WORDS;
        while (words < Math.min(this.soughtBytes * 2, MOST_WORDS))
            words *= 2;
        if (words > this.grams.length) {
            [this.grams, this.keys] = [new Int32Array(words), new Int32Array(words)];
            [this.mask, this.noted] = [words - 1, 0];
        }
        for (const { bytes, length, step } of this.sought.slice(this.noted)) {
            this.note(bytes, 0, length);
            for (let at = step; step > 0 && at + this.window <= bytes.length; at += step)
                this.note(bytes, at, at + this.window);
        }
        this.noted = this.sought.length;
    }
    hasGram(gram) {
        return gramBit(this.grams, this.mask, gram) === 1;
    }
    hasWindow(text, at) {
        const { grams, keys, mask } = this;
        const first = text.getInt32(at, true);
        const last = text.getInt32(at + this.window - GRAM, true);
        if ((gramBit(grams, mask, first) & gramBit(grams, mask, last)) === 0)
            return false;
        const key = keyOf(first, last);
        return (~(keys[wordOf(key, mask)] ?? 0) & bitsOf(key)) === 0;
    }
    note(bytes, from, to) {
        const { grams, keys, mask, window } = this;
        for (let at = from, first = 0, last = 0; at < to; at++) {
            last = (last >>> 8) | ((bytes[at] ?? 0) << 24);
            if (at >= from + window - GRAM)
                first = (first >>> 8) | ((bytes[at - window + GRAM] ?? 0) << 24);
            if (at < from + GRAM - 1)
                continue;
            const gramWord = wordOfGram(last, mask);
            grams[gramWord] = (grams[gramWord] ?? 0) | (1 << last);
            if (at < from + window - 1)
                continue;
            const key = keyOf(first, last);
            const keyWord = wordOf(key, mask);
            keys[keyWord] = (keys[keyWord] ?? 0) | bitsOf(key);
        }
    }
}


/***/ }),

/***/ "src/masking/match/literal-spans.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   begunAtEnd: () => (/* binding */ begunAtEnd),
/* harmony export */   literalSpan: () => (/* binding */ literalSpan)
/* harmony export */ });
function literalSpan(name, start, length) {
    return { name, start, end: start + length, isInFilter: false, goesOn: true, skipTo: 0 };
}
function begunAtEnd(text, word) {
    let length = word.length - 1;
    while (!text.endsWith(word.slice(0, length)))
        length--;
    return length;
}


/***/ }),

/***/ "src/masking/match/piece-index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PieceIndex: () => (/* binding */ PieceIndex),
  SEED: () => (/* binding */ SEED)
});

// EXTERNAL MODULE: ./src/masking/text/unescaping-reader.ts
var unescaping_reader = __webpack_require__("src/masking/text/unescaping-reader.ts");
// EXTERNAL MODULE: ./src/masking/match/gram-filter.ts
var gram_filter = __webpack_require__("src/masking/match/gram-filter.ts");
;// CONCATENATED MODULE: ./src/masking/match/unindexed-pieces.ts

const [NEXT, NEEDLE, OFFSET, LENGTH, ROW] = [0, 1, 2, 3, 4];
const NONE = 0;
const LIST_BITS = 16;
const listOf = (gram) => (0,gram_filter.hash)(gram) >>> (32 - LIST_BITS);
class UnindexedPieces {
    newest = new Int32Array(2 ** LIST_BITS);
    rows = new Int32Array(8192 * ROW);
    end = ROW;
    add(gram, needle, offset, length) {
        if (this.end === this.rows.length)
            this.grow();
        const { rows, newest, end } = this;
        const list = listOf(gram);
        rows[end + NEXT] = newest[list] ?? NONE;
        rows[end + NEEDLE] = needle;
        rows[end + OFFSET] = offset;
        rows[end + LENGTH] = length;
        newest[list] = end;
        this.end += ROW;
    }
    take(gram, to) {
        const { rows, newest } = this;
        const list = listOf(gram);
        if (newest[list] === NONE)
            return;
        const taken = [];
        for (let row = newest[list] ?? NONE; row !== NONE; row = rows[row + NEXT] ?? NONE)
            taken.push(row);
        newest[list] = NONE;
        for (const row of taken.reverse())
            to(rows[row + NEEDLE] ?? 0, rows[row + OFFSET] ?? 0, rows[row + LENGTH] ?? 0);
    }
    grow() {
        const { rows } = this;
        this.rows = new Int32Array(rows.length * 4);
        this.rows.set(rows);
    }
}

;// CONCATENATED MODULE: ./src/masking/match/piece-index.ts



const SEED = 8;
const DEEPEST = 64;
const DEEPEST_BEGINNING = 256;
const [PARENT, EDGE, NEXT_IN_BUCKET, piece_index_NEEDLE, piece_index_OFFSET, piece_index_LENGTH, piece_index_ROW] = [0, 1, 2, 3, 4, 5, 6];
const piece_index_NONE = 0;
const TWIN = -1;
const branch = (depth, symbol) => (depth << 8) | symbol;
class PieceIndex {
    needles = [];
    rows = new Int32Array(4096 * piece_index_ROW);
    buckets = new Int32Array(4096);
    count = 1;
    unindexed = new UnindexedPieces();
    pairs = new Uint8Array(257 * 256);
    add(needle, offset, length) {
        if (this.needles.at(-1) !== needle)
            this.needles.push(needle);
        let gram = 0;
        for (let i = 0, previous = 256; i < gram_filter.GRAM; i++) {
            const byte = needle.bytes[offset + i] ?? 0;
            gram |= byte << (8 * i);
            this.pairs[previous * 256 + byte] = 1;
            previous = byte;
        }
        this.unindexed.add(gram, this.needles.length - 1, offset, length);
    }
    file = (needle, offset, length) => {
        const { bytes } = this.needles[needle];
        const deepest = Math.min(bytes.length - offset, offset === 0 ? DEEPEST_BEGINNING : Math.max(length, DEEPEST));
        let parent = piece_index_NONE;
        let edge = bytes.readInt32LE(offset);
        for (let depth = gram_filter.GRAM, node = this.child(parent, edge); node !== piece_index_NONE; node = this.child(parent, edge)) {
            const other = this.needleOf(node).bytes;
            const otherOffset = this.field(node, piece_index_OFFSET);
            while (depth < deepest && bytes[offset + depth] === other[otherOffset + depth])
                depth++;
            if (depth === DEEPEST_BEGINNING)
                return this.addNode(this.twinsOf(node).at(-1) ?? node, TWIN, needle, offset, length);
            if (length <= depth && length < this.field(node, piece_index_LENGTH))
                this.addTwin(node, needle, offset, length);
            if (depth === deepest)
                return;
            parent = node;
            edge = branch(depth, bytes[offset + depth++] ?? 0);
        }
        this.addNode(parent, edge, needle, offset, length);
    };
    find(reader) {
        let gram = 0;
        for (let i = 0, previous = 256; i < gram_filter.GRAM; i++) {
            const symbol = reader.next();
            if (symbol === unescaping_reader.END || this.pairs[previous * 256 + symbol] === 0)
                return undefined;
            gram |= symbol << (8 * i);
            previous = symbol;
        }
        this.unindexed.take(gram, this.file);
        let found;
        for (let depth = gram_filter.GRAM, node = this.child(piece_index_NONE, gram); node !== piece_index_NONE;) {
            const { bytes } = this.needleOf(node);
            const offset = this.field(node, piece_index_OFFSET);
            const end = Math.min(bytes.length, offset + DEEPEST_BEGINNING);
            depth += reader.skipAgreeing(bytes, offset + depth, end);
            let symbol = reader.next();
            for (; offset + depth < end && symbol === bytes[offset + depth]; depth++)
                symbol = reader.next();
            const next = symbol === unescaping_reader.END ? piece_index_NONE : this.child(node, branch(depth, symbol));
            const isOutdone = next !== piece_index_NONE && (0,unescaping_reader.isAlphanumeric)(symbol) && (0,unescaping_reader.isAlphanumeric)(bytes[offset + depth] ?? unescaping_reader.END);
            const longestOfUse = isOutdone ? this.field(next, piece_index_LENGTH) - 1 : Infinity;
            for (let twin = node; twin !== piece_index_NONE; twin = this.child(twin, TWIN)) {
                const length = this.field(twin, piece_index_LENGTH);
                if (depth < Math.min(SEED, length) || length > longestOfUse)
                    continue;
                const piece = { needle: this.needleOf(twin), offset: this.field(twin, piece_index_OFFSET), length };
                found = found ? [...found, piece] : [piece];
            }
            node = next;
            depth++;
        }
        return found;
    }
    addTwin(node, needle, offset, length) {
        const twins = this.twinsOf(node);
        if (twins.some((twin) => this.field(twin, piece_index_LENGTH) === length))
            return;
        this.addNode(twins.at(-1) ?? node, TWIN, needle, offset, length);
    }
    twinsOf(node) {
        const twins = [];
        for (let twin = node; twin !== piece_index_NONE; twin = this.child(twin, TWIN))
            twins.push(twin);
        return twins;
    }
    addNode(parent, edge, needle, offset, length) {
        if (this.count === this.buckets.length)
            this.grow();
        const { rows } = this;
        const row = this.count * piece_index_ROW;
        rows[row + PARENT] = parent;
        rows[row + EDGE] = edge;
        rows[row + piece_index_NEEDLE] = needle;
        rows[row + piece_index_OFFSET] = offset;
        rows[row + piece_index_LENGTH] = length;
        this.link(this.count++);
    }
    grow() {
        const { rows } = this;
        this.buckets = new Int32Array(this.buckets.length * 4);
        this.rows = new Int32Array(this.buckets.length * piece_index_ROW);
        this.rows.set(rows);
        for (let node = 1; node < this.count; node++)
            this.link(node);
    }
    link(node) {
        const bucket = this.bucketOf(this.field(node, PARENT), this.field(node, EDGE));
        this.rows[node * piece_index_ROW + NEXT_IN_BUCKET] = this.buckets[bucket] ?? piece_index_NONE;
        this.buckets[bucket] = node;
    }
    child(parent, edge) {
        let node = this.buckets[this.bucketOf(parent, edge)] ?? piece_index_NONE;
        while (node !== piece_index_NONE && (this.field(node, EDGE) !== edge || this.field(node, PARENT) !== parent)) {
            node = this.field(node, NEXT_IN_BUCKET);
        }
        return node;
    }
    bucketOf(parent, edge) {
        return (0,gram_filter.hash)(Math.imul(parent, 0x85ebca6b) ^ edge) >>> (Math.clz32(this.buckets.length) + 1);
    }
    field(node, field) {
        return this.rows[node * piece_index_ROW + field] ?? piece_index_NONE;
    }
    needleOf(node) {
        return this.needles[this.field(node, piece_index_NEEDLE)];
    }
}


/***/ }),

/***/ "src/masking/match/repetition.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LeadingRepetitions: () => (/* binding */ LeadingRepetitions),
/* harmony export */   repetitionAt: () => (/* binding */ repetitionAt)
/* harmony export */ });
/* harmony import */ var _piece_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/masking/match/piece-index.ts");

function repeatsUpTo(bytes, from, to, period) {
    let at = from + period;
    while (at < to && bytes[at] === bytes[at - period])
        at++;
    return at;
}
function repetitionAt(bytes, from, to = bytes.length) {
    const byFour = repeatsUpTo(bytes, from, to, 4) - from;
    const length = byFour >= _piece_index_js__WEBPACK_IMPORTED_MODULE_0__.SEED ? byFour : repeatsUpTo(bytes, from, to, 3) - from;
    return length >= _piece_index_js__WEBPACK_IMPORTED_MODULE_0__.SEED ? length : 0;
}
class LeadingRepetitions {
    all = [];
    isOneProof = false;
    add(bytes, proofLength) {
        const length = repetitionAt(bytes, 0);
        this.isOneProof ||= length >= proofLength;
        if (length === 0 || this.all.some((it) => it.length === length && it.first === bytes[0]))
            return;
        this.all.push({ first: bytes[0], length });
        this.all.sort((a, b) => b.length - a.length);
    }
    skip(text, from, isComplete) {
        const left = this.isOneProof ? 0 : repetitionAt(text, from);
        if (left === 0)
            return from;
        const end = from + left;
        const mayGoOn = end === text.length && !isComplete;
        const longest = this.all.find(({ first, length }) => mayGoOn || (length <= left && text[end - length] === first));
        return Math.max(from, end - (longest?.length ?? _piece_index_js__WEBPACK_IMPORTED_MODULE_0__.SEED - 1));
    }
}


/***/ }),

/***/ "src/masking/match/scattered-words.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PhraseScan: () => (/* binding */ PhraseScan),
/* harmony export */   Phrases: () => (/* binding */ Phrases)
/* harmony export */ });
/* harmony import */ var _extend_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/masking/match/extend-match.ts");
/* harmony import */ var _literal_spans_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/masking/match/literal-spans.ts");


const PROOF_WORDS = 3;
const FEWEST_LETTERS = 8;
const CONTEXT = 3;
const SHORT_GAP = /^(?:[ \t'",]*|\r?\n *)$/;
const REACH = /^[^\n]*(?:\n[^\n]*)?/;
const JOINED_WORDS = /^(?:[A-Za-z]{3,}\d?[-_.]){3,}[^-_. ]+$/;
const WORD_CHARACTER = /[A-Za-z\d]/;
class Phrases {
    byFirstWord = new Map();
    pattern;
    add(name, text) {
        const all = text.split(JOINED_WORDS.test(text) ? /[-_.]/ : / +/);
        for (const words of [all, all.slice(1)]) {
            const [first = ''] = words;
            if (words.length < 2 || words.join('').length < FEWEST_LETTERS)
                continue;
            this.byFirstWord.set(first, [...(this.byFirstWord.get(first) ?? []), { name, words }]);
            this.pattern = undefined;
        }
    }
    get firstWords() {
        if (this.pattern)
            return this.pattern;
        const words = [...this.byFirstWord.keys()].map((word) => word.replace(/\W/g, '\\$&'));
        return (this.pattern = new RegExp(`(?:${words.join('|')})(?!${WORD_CHARACTER.source})`, 'g'));
    }
}
class PhraseScan {
    phrases;
    text = '';
    isComplete = false;
    starts = [];
    constructor(phrases) {
        this.phrases = phrases;
    }
    begin(text, isComplete) {
        [this.text, this.isComplete, this.starts] = [text, isComplete, []];
        if (this.phrases.byFirstWord.size === 0)
            return;
        const { firstWords } = this.phrases;
        for (let found = firstWords.exec(text); found; found = firstWords.exec(text)) {
            this.starts.push(found.index);
            firstWords.lastIndex = found.index + 1;
        }
        for (const word of isComplete ? [] : this.phrases.byFirstWord.keys())
            this.starts.push(text.length - (0,_literal_spans_js__WEBPACK_IMPORTED_MODULE_1__.begunAtEnd)(text, word));
        this.starts.sort((a, b) => b - a);
    }
    next(from) {
        const { starts } = this;
        while ((starts.at(-1) ?? from) < from)
            starts.pop();
        return starts.at(-1) ?? this.text.length;
    }
    matchAt(start) {
        if (this.next(start) !== start)
            return undefined;
        let result;
        for (const [word, phrases] of this.phrases.byFirstWord) {
            if (!word.startsWith(this.text.slice(start, start + word.length)))
                continue;
            for (const phrase of phrases)
                result = (0,_extend_match_js__WEBPACK_IMPORTED_MODULE_0__.joined)(result, this.match(phrase, start));
        }
        return result;
    }
    match({ name, words: [first = '', ...later] }, start) {
        const { text } = this;
        const spans = [];
        let [end, count] = [start + first.length, 1];
        let openFrom = end > text.length && !this.isComplete ? start : undefined;
        if (WORD_CHARACTER.test(text.charAt(end)))
            return undefined;
        for (const word of end > text.length ? [] : later) {
            const { at, isOpen } = this.find(word, end, (gap, rest) => count > 1 || isListed(gap, rest, later.length));
            if (count === 1 && (isOpen || at >= 0) && SHORT_GAP.test(text.slice(end, at)))
                spans.push((0,_literal_spans_js__WEBPACK_IMPORTED_MODULE_1__.literalSpan)(name, start, first.length));
            if (isOpen)
                openFrom = at;
            if (isOpen || at < 0)
                break;
            spans.push((0,_literal_spans_js__WEBPACK_IMPORTED_MODULE_1__.literalSpan)(name, at, word.length));
            [end, count] = [at + word.length, count + 1];
        }
        if (count >= PROOF_WORDS || count > later.length)
            return { spans, pendingSpans: _extend_match_js__WEBPACK_IMPORTED_MODULE_0__.NO_SPANS, openFrom };
        return openFrom === undefined ? undefined : { spans: _extend_match_js__WEBPACK_IMPORTED_MODULE_0__.NO_SPANS, pendingSpans: spans, openFrom };
    }
    find(word, from, fits) {
        const reach = REACH.exec(this.text.slice(from, from + _extend_match_js__WEBPACK_IMPORTED_MODULE_0__.WIDEST_GAP))?.[0] ?? '';
        const mayGrow = !this.isComplete && from + reach.length === this.text.length;
        for (let at = reach.indexOf(word, 1); at >= 0; at = reach.indexOf(word, at + 1)) {
            const [gap, rest] = [reach.slice(0, at), reach.slice(at + word.length)];
            if (WORD_CHARACTER.test(gap.slice(-1) + rest.charAt(0)))
                continue;
            if (mayGrow && rest.length < CONTEXT)
                return { at: from + at, isOpen: true };
            if (fits(gap, rest))
                return { at: from + at, isOpen: false };
        }
        return { at: mayGrow ? this.text.length - (0,_literal_spans_js__WEBPACK_IMPORTED_MODULE_1__.begunAtEnd)(reach, word) : -1, isOpen: mayGrow };
    }
}
const contextOf = (after) => after.slice(0, CONTEXT).replace(/[\r\n][^]*/, '');
function isListed(gap, rest, wordsLeft) {
    if (/[A-Za-z]/.test(gap))
        return contextOf(gap) === contextOf(rest);
    return wordsLeft > 1 || !/^\S$/.test(gap);
}


/***/ }),

/***/ "src/masking/match/scratch.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Scratch: () => (/* binding */ Scratch)
/* harmony export */ });
class Scratch {
    buffer = Buffer.alloc(0);
    take(length, mayReuse) {
        if (!mayReuse)
            return Buffer.allocUnsafe(length);
        if (this.buffer.length < length)
            this.buffer = Buffer.allocUnsafe(2 * length);
        return this.buffer;
    }
}


/***/ }),

/***/ "src/masking/match/stream-matcher.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  StreamMatcher: () => (/* binding */ StreamMatcher)
});

// EXTERNAL MODULE: ./src/masking/text/unescaping-reader.ts
var unescaping_reader = __webpack_require__("src/masking/text/unescaping-reader.ts");
// EXTERNAL MODULE: ./src/masking/match/gram-filter.ts
var gram_filter = __webpack_require__("src/masking/match/gram-filter.ts");
;// CONCATENATED MODULE: ./src/masking/match/escape-scan.ts


const MARKS = unescaping_reader.ESCAPE_MARKS.map((mark) => String.fromCharCode(mark));
const across = (before, after, count) => (before >>> (8 * count)) | (after << (8 * (gram_filter.GRAM - count)));
class EscapeScan {
    needles;
    reader = new unescaping_reader.UnescapingReader();
    found = [];
    gram = 0;
    sameUpTo = -1;
    constructor(needles) {
        this.needles = needles;
    }
    begin(text, latin1, isComplete) {
        this.reader.begin(text, isComplete);
        this.sameUpTo = -1;
        this.found = [];
        for (const mark of MARKS) {
            for (let at = latin1.indexOf(mark); at >= 0; at = latin1.indexOf(mark, at + 1))
                if (this.couldBeInSeed(at))
                    this.found.push(at);
        }
        this.found.sort((a, b) => b - a);
    }
    next(from) {
        const { found } = this;
        while ((found.at(-1) ?? from) < from)
            found.pop();
        return found.at(-1) ?? this.reader.text.length;
    }
    couldBeInSeed(mark) {
        const { reader } = this;
        if (mark >= this.sameUpTo || reader.text[mark] !== unescaping_reader.ESCAPE) {
            reader.restart(mark);
            reader.sawEscape = false;
            let gram = reader.next();
            if (!reader.sawEscape || gram === unescaping_reader.END)
                return reader.needsMoreInput;
            const afterFirstSymbol = (0,unescaping_reader.isMark)(gram) || reader.text[mark] !== unescaping_reader.ESCAPE ? mark : reader.at;
            for (let i = 1; i < gram_filter.GRAM; i++)
                gram |= reader.next() << (8 * i);
            const { seeds } = this.needles;
            const couldBeginSeed = seeds.hasGram(gram) && seeds.hasGram(across(gram, reader.next(), 1));
            if (couldBeginSeed || reader.needsMoreInput)
                return true;
            this.gram = gram;
            this.sameUpTo = afterFirstSymbol;
        }
        return mark < gram_filter.GRAM || this.isSought(reader.text.readInt32LE(mark - gram_filter.GRAM), this.gram);
    }
    isSought(before, after) {
        const { seeds, shorts } = this.needles;
        if (seeds.hasGram(before) && seeds.hasGram(across(before, after, 1)))
            return true;
        if (seeds.hasGram(after) && seeds.hasGram(across(before, after, gram_filter.GRAM - 1)))
            return true;
        if (shorts.isEmpty)
            return false;
        for (let count = 1; count < gram_filter.GRAM; count++)
            if (shorts.hasGram(across(before, after, count)))
                return true;
        return shorts.hasGram(after);
    }
}

;// CONCATENATED MODULE: ./src/masking/match/filter-scan.ts

function nextWindow(filter, text, from) {
    if (filter.isEmpty)
        return text.byteLength;
    const { stride } = filter;
    const lastStart = text.byteLength - filter.window;
    for (let start = from; start <= lastStart;) {
        const hit = nextHit(filter, text, start + stride - 1);
        for (start = hit - stride + 1; start <= Math.min(hit, lastStart); start++) {
            if (filter.hasWindow(text, start))
                return start;
        }
    }
    let start = text.byteLength - gram_filter.GRAM + 1;
    while (start > Math.max(from, lastStart + 1) && filter.hasGram(text.getInt32(start - 1, true)))
        start--;
    return Math.max(from, start);
}
function nextHit({ grams, mask, stride }, text, from) {
    const bit = (at) => (0,gram_filter.gramBit)(grams, mask, text.getInt32(at | 0, true));
    const half = stride >> 1;
    let at = from;
    for (const last = text.byteLength - gram_filter.GRAM - half - 3 * stride; at <= last; at = (at + 4 * stride) | 0) {
        let hits = bit(at) | (bit(at + stride) << 1) | (bit(at + 2 * stride) << 2) | (bit(at + 3 * stride) << 3);
        for (; hits !== 0; hits &= hits - 1) {
            const probe = at + stride * (31 - Math.clz32(hits & -hits));
            if ((bit(probe - half) | bit(probe + half)) !== 0)
                return probe;
        }
    }
    return at;
}

// EXTERNAL MODULE: ./src/masking/match/piece-index.ts + 1 modules
var piece_index = __webpack_require__("src/masking/match/piece-index.ts");
;// CONCATENATED MODULE: ./src/masking/match/candidates.ts




class Candidates {
    needles;
    view = new DataView(new ArrayBuffer(0));
    text = Buffer.alloc(0);
    isComplete = false;
    escapes;
    nextSeed = -1;
    nextShort = -1;
    constructor(needles) {
        this.needles = needles;
        this.escapes = new EscapeScan(needles);
    }
    begin(text, latin1, isComplete) {
        this.view = new DataView(text.buffer, text.byteOffset, text.length);
        this.text = text;
        this.isComplete = isComplete;
        this.needles.seeds.prepare();
        this.needles.shorts.prepare();
        this.escapes.begin(text, latin1, isComplete);
        this.nextSeed = this.nextShort = -1;
    }
    next(from) {
        const { length } = this.text;
        if (this.nextSeed < from)
            this.nextSeed = this.findSeed(from);
        if (this.nextShort < from)
            this.nextShort = nextWindow(this.needles.shorts, this.view, from);
        const escape = this.escapes.next(from);
        const beforeEscape = escape < length ? Math.max(from, escape - piece_index.SEED + 1) : length;
        const at = Math.min(this.nextSeed, this.nextShort, beforeEscape);
        return this.isComplete && at + gram_filter.GRAM > length ? length : at;
    }
    findSeed(from) {
        for (let at = from;;) {
            const seed = nextWindow(this.needles.seeds, this.view, at);
            at = this.needles.repetitions.skip(this.text, seed, this.isComplete);
            if (at === seed)
                return seed;
        }
    }
    hasSeedAt(offset) {
        return this.needles.seeds.hasWindow(this.view, offset);
    }
}

// EXTERNAL MODULE: ./src/masking/match/extend-match.ts
var extend_match = __webpack_require__("src/masking/match/extend-match.ts");
;// CONCATENATED MODULE: ./src/masking/match/findings.ts
function move(span, by) {
    span.start += by;
    span.end += by;
    span.skipTo += by;
    return span;
}
class Findings {
    ahead;
    keepFrom;
    aheadOfKept = { spans: [], sequels: [] };
    skipTo = 0;
    openFrom;
    reached = [];
    pending = [];
    constructor(length, ahead) {
        this.ahead = ahead;
        this.keepFrom = this.openFrom = length;
    }
    reach(at) {
        const { spans } = this.ahead;
        for (let span = spans.at(-1); span && span.start <= at; span = spans.at(-1)) {
            this.reached.push(span);
            spans.pop();
            this.skipTo = Math.max(this.skipTo, span.skipTo);
        }
    }
    add(at, { spans, pendingSpans, openFrom, sequels }) {
        const { ahead } = this;
        if (openFrom !== undefined)
            this.leaveOpen(at, openFrom);
        if (ahead.sequels.length > 0 || sequels)
            ahead.sequels = sequelsAfter(at, ahead.sequels.concat(sequels ?? []));
        for (const span of pendingSpans)
            this.pending.push(span);
        for (const span of spans)
            (this.keepFrom < at ? this.pending : ahead.spans).push(span);
        if (ahead.spans.length > 1)
            ahead.spans.sort((a, b) => b.start - a.start);
    }
    settle(shown) {
        const spans = this.reached.concat(this.ahead.spans.reverse());
        let showTo = this.openFrom;
        for (const { start, end } of this.pending) {
            if (start >= showTo || end <= Math.max(start, shown))
                continue;
            if (!spans.findLast((span) => span.start <= start && span.end >= end))
                showTo = start;
        }
        showTo = Math.max(shown, showTo);
        for (const span of spans)
            if (span.start <= showTo)
                showTo = Math.max(showTo, span.end);
        return { spans, showTo };
    }
    leaveOpen(at, openFrom) {
        this.openFrom = Math.min(this.openFrom, openFrom);
        if (this.keepFrom < at)
            return;
        this.keepFrom = at;
        this.aheadOfKept = {
            spans: this.ahead.spans.map((span) => move({ ...span }, -at)),
            sequels: this.ahead.sequels.map((sequel) => ({ ...sequel, start: sequel.start - at })),
        };
    }
}
function sequelsAfter(at, sequels) {
    const isSame = (a, b) => a.start === b.start && a.decoding === b.decoding && a.piece.needle === b.piece.needle;
    return sequels.filter((one, index) => one.start > at && sequels.findIndex((other) => isSame(one, other)) === index);
}

// EXTERNAL MODULE: ./src/masking/match/scattered-words.ts
var scattered_words = __webpack_require__("src/masking/match/scattered-words.ts");
// EXTERNAL MODULE: ./src/masking/match/scratch.ts
var scratch = __webpack_require__("src/masking/match/scratch.ts");
// EXTERNAL MODULE: ./src/masking/match/wrapped-heads.ts
var wrapped_heads = __webpack_require__("src/masking/match/wrapped-heads.ts");
;// CONCATENATED MODULE: ./src/masking/match/stream-matcher.ts








const LONGEST_OVERLAP = 256;
const NOTHING = Buffer.alloc(0);
class StreamMatcher {
    needles;
    reader = new unescaping_reader.UnescapingReader();
    candidates;
    heads;
    phrases;
    scratch = new scratch.Scratch();
    kept = NOTHING;
    handedOn = 0;
    ahead = { spans: [], sequels: [] };
    constructor(needles) {
        this.needles = needles;
        this.candidates = new Candidates(needles);
        this.heads = new wrapped_heads.HeadScan(needles.heads);
        this.phrases = new scattered_words.PhraseScan(needles.phrases);
    }
    feed(chunk, mayReuse = false) {
        return this.settle(this.afterKept(chunk, mayReuse), false);
    }
    end(last = NOTHING) {
        return this.settle(this.afterKept(last, false), true);
    }
    afterKept(chunk, mayReuse) {
        const { kept } = this;
        if (kept.length === 0)
            return chunk;
        const both = this.scratch.take(kept.length + chunk.length, mayReuse);
        both.set(kept);
        both.set(chunk, kept.length);
        return both.subarray(0, kept.length + chunk.length);
    }
    settle(text, isComplete) {
        this.reader.begin(text, isComplete);
        const latin1 = text.toString('latin1');
        this.candidates.begin(text, latin1, isComplete);
        this.heads.begin(text, latin1, isComplete);
        this.phrases.begin(latin1, isComplete);
        const findings = this.search(text);
        const from = this.handedOn;
        const { spans, showTo } = findings.settle(from);
        this.kept = Buffer.from(text.subarray(findings.keepFrom));
        this.handedOn = showTo - findings.keepFrom;
        this.ahead = findings.aheadOfKept;
        const within = spans.filter(({ start, end }) => end > Math.max(from, start) && start < showTo);
        for (const span of within)
            move(span, -from);
        return { text: text.subarray(from, showTo), spans: within };
    }
    search(text) {
        const { ahead } = this;
        const findings = new Findings(text.length, ahead);
        for (let at = this.next(0); at < text.length; at = this.next(Math.max(at + 1, findings.skipTo))) {
            findings.reach(at);
            let result = at < findings.skipTo ? undefined : this.matchAt(at);
            for (const sequel of ahead.sequels)
                if (sequel.start === at)
                    result = (0,extend_match.joined)(this.follow(sequel), result);
            if (!result)
                continue;
            for (const span of result.spans)
                span.skipTo = firstOverlap(span, text, this.candidates);
            findings.add(at, result);
        }
        return findings;
    }
    next(from) {
        let at = Math.min(this.candidates.next(from), this.heads.next(from), this.phrases.next(from));
        for (const { start } of this.ahead.sequels)
            at = Math.min(at, start);
        return at;
    }
    follow({ start, piece, decoding }) {
        this.reader.decoding = decoding;
        return (0,extend_match.extendMatch)(this.reader, start, piece);
    }
    matchAt(start) {
        const { reader } = this;
        reader.sawEscape = reader.text[start] === unescaping_reader.ESCAPE;
        const decoded = reader.sawEscape ? undefined : this.extendPieces(start, true);
        const raw = reader.sawEscape ? this.extendPieces(start, false) : undefined;
        return (0,extend_match.joined)((0,extend_match.joined)(decoded, raw), (0,extend_match.joined)(this.heads.matchAt(start), this.phrases.matchAt(start)));
    }
    extendPieces(start, decoding) {
        const { reader } = this;
        reader.decoding = decoding;
        reader.restart(start);
        const pieces = this.needles.index.find(reader);
        let result = reader.needsMoreInput
            ? { spans: extend_match.NO_SPANS, pendingSpans: extend_match.NO_SPANS, openFrom: start }
            : undefined;
        if (pieces)
            for (const piece of pieces)
                result = (0,extend_match.joined)(result, (0,extend_match.extendMatch)(reader, start, piece));
        return result;
    }
}
function firstOverlap({ start, end, isInFilter, goesOn }, text, candidates) {
    if (goesOn)
        return end;
    const lastSeed = end + 1 - piece_index.SEED;
    const canTell = isInFilter && lastSeed > start && end < text.length && !(0,unescaping_reader.isMark)(text[end] ?? 0);
    return canTell && !candidates.hasSeedAt(lastSeed) ? lastSeed + 1 : end - LONGEST_OVERLAP;
}


/***/ }),

/***/ "src/masking/match/wrapped-heads.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HeadScan: () => (/* binding */ HeadScan),
/* harmony export */   Heads: () => (/* binding */ Heads)
/* harmony export */ });
/* harmony import */ var _extend_match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/masking/match/extend-match.ts");
/* harmony import */ var _literal_spans_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/masking/match/literal-spans.ts");


const SHORTEST_PASSWORD = 6;
const SHORTEST_HELD = 4;
const LONGEST_TAIL = 16;
const BORDER = Uint8Array.from({ length: 256 }, (_, byte) => Number(Buffer.from(' \r|<│').includes(byte)));
const WIDEST_BORDER = 6;
const PLAIN_MARGIN = /^(?:\W*|[\da-f]{4}: |[\da-f]{8}:[\da-f ]{42}|[\da-f ]{55,59} [|>])$/;
class Heads {
    before = [];
    complete = [];
    add({ name, bytes }, lengths) {
        if (bytes.length < SHORTEST_PASSWORD)
            return;
        for (let length = 1; length < bytes.length; length++) {
            const isHeadPiece = length >= (lengths[0] || Infinity);
            if (isHeadPiece
                ? bytes.length - length >= _extend_match_js__WEBPACK_IMPORTED_MODULE_0__.SHORTEST_AFTER_MARGIN
                : length < SHORTEST_HELD && lengths[length])
                continue;
            const tail = bytes.toString('latin1', length).replace(/^ +/, '').slice(0, LONGEST_TAIL);
            this.file(bytes.subarray(0, length), { name, length, tail });
        }
    }
    file(bytes, head) {
        const last = bytes.at(-1);
        if (last === undefined)
            return void this.complete.push(head);
        (this.before[last] ??= new Heads()).file(bytes.subarray(0, -1), head);
    }
}
class HeadScan {
    heads;
    text = Buffer.alloc(0);
    latin1 = '';
    isComplete = false;
    found = [];
    constructor(heads) {
        this.heads = heads;
    }
    begin(text, latin1, isComplete) {
        [this.text, this.latin1, this.isComplete, this.found] = [text, latin1, isComplete, []];
        if (this.heads.before.length === 0)
            return;
        for (let at = latin1.indexOf('\n'); at >= 0; at = latin1.indexOf('\n', at + 1))
            this.noteHeads(at);
        if (!isComplete)
            this.noteHeads(text.length);
        this.found.sort((a, b) => b.start - a.start);
    }
    next(from) {
        const { found } = this;
        while (found.length > 0 && (found.at(-1)?.start ?? from) < from)
            found.pop();
        return found.at(-1)?.start ?? this.text.length;
    }
    matchAt(start) {
        let result;
        while (this.next(start) === start)
            result = (0,_extend_match_js__WEBPACK_IMPORTED_MODULE_0__.joined)(result, this.match(this.found.pop()));
        return result;
    }
    noteHeads(lineEnd) {
        const { text } = this;
        let start = lineEnd;
        while (start > Math.max(0, lineEnd - WIDEST_BORDER) && BORDER[text[start - 1] ?? 0])
            start--;
        for (let node = this.heads; node && start > 0;) {
            node = node.before[text[--start] ?? 0];
            if (node)
                for (const head of node.complete)
                    this.found.push({ head, start, lineEnd });
        }
    }
    match({ head: { name, length, tail }, start, lineEnd }) {
        const { text } = this;
        const held = length >= SHORTEST_HELD ? [(0,_literal_spans_js__WEBPACK_IMPORTED_MODULE_1__.literalSpan)(name, start, length)] : _extend_match_js__WEBPACK_IMPORTED_MODULE_0__.NO_SPANS;
        const from = Math.min(text.length, lineEnd + 1);
        const nextBreak = this.latin1.indexOf('\n', from);
        const line = this.latin1.slice(from, Math.min(from + _extend_match_js__WEBPACK_IMPORTED_MODULE_0__.WIDEST_GAP, nextBreak < 0 ? Infinity : nextBreak));
        for (let at = line.indexOf(tail); at >= 0; at = line.indexOf(tail, at + 1)) {
            const margin = line.slice(0, at);
            if (tail.length < _extend_match_js__WEBPACK_IMPORTED_MODULE_0__.SHORTEST_AFTER_MARGIN ? !PLAIN_MARGIN.test(margin) : /\w$/.test(margin))
                continue;
            return {
                spans: [...held, (0,_literal_spans_js__WEBPACK_IMPORTED_MODULE_1__.literalSpan)(name, from + at, tail.length)],
                pendingSpans: _extend_match_js__WEBPACK_IMPORTED_MODULE_0__.NO_SPANS,
                openFrom: undefined,
            };
        }
        if (this.isComplete || from + line.length < text.length)
            return undefined;
        return { spans: _extend_match_js__WEBPACK_IMPORTED_MODULE_0__.NO_SPANS, pendingSpans: held, openFrom: text.length - (0,_literal_spans_js__WEBPACK_IMPORTED_MODULE_1__.begunAtEnd)(line, tail) };
    }
}


/***/ }),

/***/ "src/masking/redactor.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Redactor: () => (/* binding */ Redactor),
  redactText: () => (/* binding */ redactText)
});

// EXTERNAL MODULE: ./src/masking/match/scratch.ts
var scratch = __webpack_require__("src/masking/match/scratch.ts");
// EXTERNAL MODULE: ./src/masking/match/stream-matcher.ts + 4 modules
var stream_matcher = __webpack_require__("src/masking/match/stream-matcher.ts");
;// CONCATENATED MODULE: ./src/masking/shapes/anchor-scan.ts
const BLOCK = 8;
const PLACES = 4;
const MASKS = new Int32Array(2 ** 16);
function fillMasks(anchors) {
    const patterns = anchors.flatMap((bytes, turn) => [0, 1].flatMap((shift) => {
        const bucket = 2 * (bytes.length <= 4 ? 0 : bytes.length <= 6 ? 1 : 2 + (turn & 1)) + shift;
        return Array.from({ length: PLACES }, (_, place) => {
            const at = bytes.length + shift - 2 * (PLACES - place);
            return { first: bytes[at], second: bytes[at + 1], bit: 1 << (8 * place + bucket) };
        });
    }));
    const isAny = ({ first, second }) => (first ?? second) === undefined;
    MASKS.fill(patterns.filter(isAny).reduce((mask, { bit }) => mask & ~bit, -1));
    for (const { first, second, bit } of patterns.filter((it) => !isAny(it))) {
        for (let any = 0; any < (first === undefined || second === undefined ? 256 : 1); any++) {
            const pair = (first ?? any) | ((second ?? any) << 8);
            MASKS[pair] = (MASKS[pair] ?? 0) & ~bit;
        }
    }
}
const step = (state, pair) => (state << 8) | (MASKS[pair & 0xffff] ?? 0);
const stepTwice = (state, word) => step(step(state, word), word >>> 16);
function nextBlock(words, from) {
    let state = from === 0 ? 0 : stepTwice(stepTwice(0, words[from - 2] ?? 0), words[from - 1] ?? 0);
    let at = from;
    for (const last = words.length - 2; at <= last; at = (at + 2) | 0) {
        const first = words[at] ?? 0;
        const second = words[(at + 1) | 0] ?? 0;
        const one = step(state, first);
        const two = step(one, first >>> 16);
        const three = step(two, second);
        state = step(three, second >>> 16);
        if ((one & two & three & state) >> 24 !== -1)
            break;
    }
    return at;
}
class AnchorScan {
    byEnding = new Array(2 ** 12).fill(undefined);
    marked;
    constructor(anchors) {
        this.marked = anchors.filter(({ mark }) => mark !== undefined);
        const others = anchors.filter(({ mark }) => mark === undefined);
        fillMasks(others.map(({ bytes }) => bytes));
        for (const anchor of others)
            (this.byEnding[endingAt(anchor.bytes, anchor.bytes.length)] ??= []).push(anchor);
    }
    find(text, from, found) {
        for (const anchor of this.marked)
            findBeforeMarks(text, from, anchor, found);
        const words = new Int32Array(text.buffer, 0, 2 * Math.ceil(text.length / BLOCK));
        for (let at = 2 * Math.floor(from / BLOCK); (at = nextBlock(words, at)) < words.length; at += 2) {
            for (let end = Math.max(from, 4 * at, 1) + 1; end <= Math.min(text.length, 4 * at + BLOCK); end++) {
                const anchors = this.byEnding[endingAt(text, end)];
                if (anchors)
                    for (const anchor of anchors)
                        if (endsAt(anchor.bytes, text, end))
                            found(anchor, end);
            }
        }
    }
}
const endingAt = (bytes, end) => ((bytes[end - 2] ?? 0) << 4) ^ (bytes[end - 1] ?? 0);
function endsAt(bytes, text, end) {
    if (end < bytes.length)
        return false;
    for (let back = bytes.length; back > 0; back--)
        if (text[end - back] !== bytes[bytes.length - back])
            return false;
    return true;
}
function findBeforeMarks(text, from, anchor, found) {
    const { bytes, mark = 0 } = anchor;
    let at = text.indexOf(bytes, Math.max(0, from - bytes.length + 1));
    while (at >= 0) {
        const next = text.indexOf(mark, at);
        const limit = next < 0 ? text.length : next;
        found(anchor, text.lastIndexOf(bytes, limit) + bytes.length);
        at = text.indexOf(bytes, limit);
    }
}

;// CONCATENATED MODULE: ./src/masking/shapes/partial-pattern.ts
const SYNTAX = /\(\?:|\)\?|[()|?*+]|\{[\d,]+\}/;
const LOOKAROUND = /\(\?<?[=!](?:\\.|[^\\)])*\)/;
const CHARACTER = /\[(?:\\.|[^\\\]])*\]|\\x..|\\?./;
const TOKEN = new RegExp(`${LOOKAROUND.source}|(${SYNTAX.source})|(${CHARACTER.source})(?:\\{(\\d+)(?:,\\d+)?\\})?`, 'g');
function partialPattern(pattern) {
    return pattern.replace(TOKEN, (atom, syntax, character, fewest) => {
        if (syntax === ')?')
            return '|)';
        if (syntax !== undefined || fewest === '0')
            return atom;
        return `(?:${atom}|${fewest === undefined ? '' : `${character}{0,${fewest}}`}$)`;
    });
}

// EXTERNAL MODULE: ./src/masking/text/entropy.ts
var entropy = __webpack_require__("src/masking/text/entropy.ts");
;// CONCATENATED MODULE: ./src/masking/shapes/shapes.ts

const LOOKBEHIND = 64;
const { raw } = String;
const COLOUR = raw `\x1b\[[\d;]{0,16}[mK]`;
const ESCAPED_SPACES = [raw `\\[nrt]`, raw `%[\dA-F]{2}`, COLOUR];
const IS = raw `(?:[\\"' \t:=>|[\],]|${COLOUR}){1,80}`;
const BASE64 = raw `(?:[A-Za-z\d+/]|\\/|%2[BF])`;
const base64 = (fewest) => `${BASE64}{${fewest},8192}={0,2}`;
const WORDS = /^(?:(?:[A-Z]?[a-z]+|[A-Z]+)(?:[-_.:/]+|$))+$|^(.)\1*$/;
const DIGEST_OR_PATH = /^[\da-f]+$|^[a-z\d/]+$|^(.)\1*$/;
const URL_PLACEHOLDER = /^(?:\$[{(].*|\$[A-Za-z_]+|\$[A-Z\d_]+|#?\{.*\}|\[.*\]|%(?:\(\w+\))?[sv]|%\w+%|[*xX.]+|[A-Z_]+|(?:(?:your|my)[-_]?)?(?:pass(?:word|wd)?|pwd|token|secret)|redacted|[A-Za-z_.-]+\/[a-z/_.-]+|\d+[?,;|)].*)$/;
const VALUE = raw `((?:[\w+/.~-]|%2[BF])[^\s"'\\<>,;&\x1b]{7,4096})`;
const REFERENCES = [
    /^[./~]*(?:[a-z_-]{3,}\/.*){2}|^(?:arn|sha\d+):|:\/\//,
    /^[\w.]+[([]|^[^\dA-Z]*$|^[a-z]+\.[A-Za-z_.]+\W*$/,
    /^~?(?:[a-z]{2,}\.){2}\w+\.|^(?:[A-Z][a-z]{2,}){3,}$/,
    /^\d{4}-\d\d-/,
];
const CHOSEN = /^(?=.*[A-Z])(?=.*[a-z])(?=.*\d)(?:[^./]*[\d!#$*?]$|(?!.*(?:[Pp]ass|[Ss]ecret|Token|Key|String|Hash|[Uu]tf|[Bb]ase64|[Aa]uth))[A-Z][^./]{9,}$)/;
const NO_PASSWORD = {
    test: (value) => REFERENCES.some((it) => it.test(value)) ||
        !(CHOSEN.test(value) || (value.length >= 16 && (0,entropy.looksRandom)(value))),
};
const token = (anchors, pattern) => ({
    anchors: anchors.split(' '),
    pattern: raw `(${pattern})(?![\w-])`,
    beginsWord: true,
    unless: WORDS,
});
const TO_KEY_LINE = raw `(?:(?!-----)[^]){0,200}?(?:(?<![A-Za-z\d+/\\[;])|(?<=\\n|${COLOUR}))`;
const KEY_LINE = raw `(?![\da-f]{60})(${base64(60)})`;
const TO_NEXT_LINE = raw `(?:[ "',|\xe2\x94\x82]|${COLOUR}){0,80}(?:\r?\n\n?|\\r|\\n)(?:[^\n]){0,80}?`;
const WITH_SLASH = raw `\d{0,8}[A-Za-z][^\s"<>@]{0,128}[^\s"<>@/]`;
const HEX_LINE = raw `\r?\n {4,24}((?:[\da-f]{2}:){0,15}[\da-f]{2}):?(?![^\r\n])`;
const PGP_CHECKSUM = raw `=[A-Za-z\d+/]{4}`;
const LAST_KEY_LINE = `([A-Za-z\\d+/=]{2,59})(?:${TO_NEXT_LINE}(?:${PGP_CHECKSUM}${TO_NEXT_LINE})?| )-----END`;
const SHAPES = [
    {
        anchors: ['ecretAccessKey', 'secret_access_key', 'SECRET_ACCESS_KEY'],
        pattern: `${IS}(${base64(40)})`,
        unless: DIGEST_OR_PATH,
    },
    {
        anchors: [
            'essionToken',
            'session_token',
            'SESSION_TOKEN',
            'SECURITY_TOKEN',
            'ecurity-Token',
            'ecurity-token',
        ],
        pattern: `${IS}(${base64(40)})`,
        unless: DIGEST_OR_PATH,
    },
    {
        anchors: ['ASIA', 'AKIA'],
        pattern: raw `[A-Z\d]{16}[\s",:]{1,16}(?:\d{4}-[\d:TZ+.-]{5,30}[\s",]{1,16})?(${base64(40)})(?:[\t ,](${base64(40)}))?`,
        beginsWord: true,
        unless: DIGEST_OR_PATH,
    },
    {
        anchors: [
            'IQoJb3JpZ2lu',
            'FwoGZXIvYXdz',
            'FQoGZXIvYXdz',
            'eyJwYXlsb2FkIjoi',
            'QVdTOmV5SndZWGxzYjJGa0lqb2',
        ],
        pattern: `(?!ZXlK)(${base64(40)})`,
        beginsWord: true,
    },
    {
        anchors: [
            ...['"', "'", '\\', '=', ':', '>', ' ='].map((sign) => `assword${sign}`),
            ...['"token"', "'token'", ' token:', '--token=', '"Secret"', '"auth"', '"secret_id"', 'secretText"'],
            ...['PASSWORD', '_SECRET', '_TOKEN=', 'API_KEY', 'pi-key:', 'pi-Key:', 'PI-Key:', 'PRIVATE-TOKEN'],
            ...['lient_secret', 'lientSecret', 'ccess_token', 'ccessToken', 'efresh_token', 'efreshToken'],
            ...['Vault-Token', 'identitytoken', '_authToken', 'AccountKey=', 'SharedAccessKey', 'privateKeyData'],
            ...['-Signature=', '&Signature=', '&sig='],
        ],
        pattern: raw `(?:(?<=[:=>])|(?:[\\"' ]|${COLOUR}){0,40}[:=])(?:${IS})?${VALUE}`,
        unless: NO_PASSWORD,
    },
    {
        anchors: ['\npassword  ', '\nsecret_id  ', ' --password ', ' --token '],
        pattern: `[ ']{0,40}${VALUE}`,
        unless: NO_PASSWORD,
    },
    {
        anchors: ['et-Cookie: ', 'et-cookie: ', '> Cookie: ', 'Unseal Key ', 'Recovery Key '],
        pattern: raw `[\w.-]{1,64}(?:=|: )${VALUE}`,
        unless: NO_PASSWORD,
    },
    {
        anchors: ['+ curl '],
        pattern: raw `(?:[^\n]){0,256}?(?<= )(?:-[A-Za-z]{0,4}u|--user) '?[^\s:]{0,64}:${VALUE}`,
        unless: URL_PLACEHOLDER,
    },
    {
        anchors: [' login -'],
        pattern: raw `(?:[^\n]){0,200}?(?<= -)p '?${VALUE}`,
        unless: NO_PASSWORD,
    },
    {
        anchors: ['"value": "'],
        pattern: raw `([A-Za-z\d+/]{33,76}(?:\+A[CER][RhmP]|\+ASt|\+ASb|ACDb|AzCa|JQQJ99)[A-Za-z\d+/]{5,32}={0,2})`,
    },
    {
        anchors: [
            'CRUdJTiBSU0EgUFJJVkFU',
            'CRUdJTiBFQyBQUklWQVR',
            'CRUdJTiBQUklWQVRF',
            'CRUdJTiBPUEVOU1NI',
            'eyJhdXRocyI6',
        ],
        pattern: `(${base64(40)})`,
    },
    {
        anchors: ['.eyJ'],
        pattern: raw `(?<=[\w-]{15}\.eyJ)([\w-]{8,16384}(?:\.[\w-]{1,2048})?)`,
    },
    {
        anchors: ['PRIVATE KEY'],
        pattern: raw `(?<=BEGIN [A-Z\d ]{11,32})(?: BLOCK)?-----${TO_KEY_LINE}${KEY_LINE}`,
        nextLine: `${TO_KEY_LINE}(?:${KEY_LINE}|${LAST_KEY_LINE})`,
    },
    {
        anchors: ['priv:', 'privateExponent:', 'prime1:', 'prime2:', 'exponent1:', 'exponent2:', 'coefficient:'],
        pattern: HEX_LINE,
        nextLine: HEX_LINE,
    },
    {
        anchors: ['uthorization', 'UTHORIZATION'],
        pattern: raw `${IS}(?:[Bb]earer|[Bb]asic|[Tt]oken|ApiKey|BEARER|BASIC) {1,4}([\w+/.~:|-]{7,16384}[\w+/=]={0,2})`,
        nextLine: raw `\n[\da-f]{4}: ([\w+/.~=-]{1,64})(?=\n)`,
        unless: WORDS,
    },
    {
        anchors: ['://'],
        mark: '@',
        pattern: raw `(?:([A-Za-z\d]{40,100})|[^\s/:"'<>[]{0,128}:([^\s/"<>]{1,512})|[\w-]{0,64}:(${WITH_SLASH}))@(?!sha\d{3}:)[\w[$]`,
        unless: URL_PLACEHOLDER,
    },
    token('ghp_ gho_ ghu_ ghs_ ghr_', raw `[A-Za-z\d]{30,50}|[A-Za-z\d]{76}|\d{1,12}_eyJ[\w.-]{30,4096}`),
    token('npm_', raw `[A-Za-z\d]{36}`),
    token('github_pat_', raw `\w{40,255}`),
    token('glpat- glptt- gldt- glrt-', raw `[\w-]{20,255}(?:\.[a-z\d]{2}\.[a-z\d]{9})?`),
    token('hvs. hvb. hvr.', raw `[A-Za-z\d]{24}|[\w-]{60,2048}`),
    token('xoxb- xoxp- xoxa- xapp-', raw `\d[A-Za-z\d-]{20,255}`),
    token('ya29.', raw `(?:[a-z]\.)?[\w-]{30,4096}`),
    token('sk_live_ rk_live_ dckr_pat_ dckr_oat_ GOCSPX- AIzaSy dop_v1_ sk-ant- sk-proj-', raw `[\w-]{24,255}`),
    token('pypi-AgE ops_eyJ', raw `[\w+/-]{50,4096}`),
    { anchors: ['hooks.slack'], pattern: raw `\.com/services/T\w{6,16}/B\w{6,16}/(\w{24})`, unless: WORDS },
    { anchors: ['.atlasv1.'], pattern: raw `([\w-]{60,80})`, unless: WORDS },
    token('AGE-SECRET-KEY-1', raw `[A-Z\d]{58}`),
];

;// CONCATENATED MODULE: ./src/masking/shapes/shape-finder.ts



const MOST_LINES = 400;
const allRules = () => SHAPES.flatMap((shape) => shape.anchors.map((anchor) => ({ shape, bytes: Buffer.from(anchor), mark: shape.mark?.charCodeAt(0) })));
function compile({ shape: { pattern, nextLine, beginsWord }, bytes }) {
    const anchor = `[^]{${bytes.length}}`;
    const boundaries = [`(?<![\\w+-]${anchor})`, ...ESCAPED_SPACES.map((space) => `(?<=${space}${anchor})`)];
    return [beginsWord ? `(?:${boundaries.join('|')})${pattern}` : pattern, nextLine]
        .filter((source) => source !== undefined)
        .map((source) => ({
        whole: new RegExp(source, 'dy'),
        partial: new RegExp(partialPattern(source), 'dy'),
    }));
}
function judge(rule, text, from, isLast) {
    const secrets = [];
    for (let line = 0, at = from; line < MOST_LINES; line++) {
        const pattern = (rule.patterns ??= compile(rule))[Math.min(line, 1)]?.[isLast ? 'whole' : 'partial'];
        if (!pattern)
            break;
        pattern.lastIndex = at;
        const indices = pattern.exec(text)?.indices;
        if (!indices)
            break;
        const groups = indices.slice(1).filter((group) => group !== undefined);
        at = pattern.lastIndex;
        if (at === text.length && !isLast)
            return { secrets, undecidedFrom: groups[0]?.[0] ?? at };
        secrets.push(...groups.filter((group) => !rule.shape.unless?.test(text.slice(...group))));
    }
    return { secrets };
}
let anchorScan;
class ShapeFinder {
    buffer = Buffer.alloc(0);
    length = 0;
    handedOn = 0;
    decidedTo = 0;
    spans = [];
    feed({ text, spans }, isLast) {
        const start = this.append(text);
        for (const span of spans)
            this.spans.push({ start: span.start + start, end: span.end + start });
        const [from, to] = [this.handedOn, Math.max(this.handedOn, this.search(isLast))];
        const marked = {
            text: from === start ? text.subarray(0, to - from) : Buffer.from(this.buffer.subarray(from, to)),
            spans: moved(this.spans, from, to).sort((a, b) => a.start - b.start),
        };
        this.handedOn = to;
        this.forget(isLast ? this.length : Math.max(0, this.decidedTo - LOOKBEHIND));
        return marked;
    }
    append(text) {
        const { buffer, length } = this;
        this.length += text.length;
        if (buffer.length < this.length + BLOCK) {
            this.buffer = Buffer.alloc(2 * this.length + BLOCK);
            buffer.copy(this.buffer, 0, 0, length);
        }
        this.buffer.set(text, length);
        return length;
    }
    search(isLast) {
        const { buffer, length, decidedTo } = this;
        const found = [];
        anchorScan ??= new AnchorScan(allRules());
        anchorScan.find(buffer.subarray(0, length), decidedTo, (rule, end) => found.push({ rule, end }));
        const base = Math.max(0, found.reduce((first, { end }) => Math.min(first, end), length) - LOOKBEHIND);
        const text = buffer.toString('latin1', base, length);
        let openFrom = (this.decidedTo = length);
        for (const { rule, end } of found) {
            const { secrets, undecidedFrom } = judge(rule, text, end - base, isLast);
            for (const [start, stop] of secrets)
                this.spans.push({ start: base + start, end: base + stop });
            if (undecidedFrom === undefined)
                continue;
            openFrom = Math.min(openFrom, base + undecidedFrom);
            this.decidedTo = Math.min(this.decidedTo, end - 1);
        }
        return openFrom;
    }
    forget(count) {
        this.buffer.copyWithin(0, count, this.length);
        this.spans = moved(this.spans.filter(({ end }) => end > this.handedOn), count, this.length);
        this.length -= count;
        this.handedOn -= count;
        this.decidedTo -= count;
    }
}
function moved(ranges, from, to) {
    return ranges
        .map(({ start, end }) => ({ start: Math.max(start, from) - from, end: Math.min(end, to) - from }))
        .filter(({ start, end }) => start < end);
}

;// CONCATENATED MODULE: ./src/masking/redactor.ts



const [STAR, MASK_LENGTH] = [0x2a, 3];
class Redactor {
    secrets;
    options;
    hasMasked = false;
    made;
    shapes;
    stars = new Stars();
    tappedStars = new Stars();
    constructor(secrets, options = {}) {
        this.secrets = secrets;
        this.options = options;
        if (options.byShape)
            this.shapes = new ShapeFinder();
    }
    write(chunk, mayReuse = false) {
        return this.masked(this.matcher.feed(chunk, mayReuse), false, mayReuse);
    }
    end(last) {
        return this.masked(this.matcher.end(last), true, false);
    }
    get matcher() {
        const needles = this.secrets.index();
        return (this.made ??= new stream_matcher.StreamMatcher(needles));
    }
    masked(known, isLast, mayReuse) {
        this.options.tap?.(this.tappedStars.over(known, isLast, true));
        const all = this.shapes?.feed(known, isLast) ?? known;
        this.hasMasked ||= all.spans.length > 0;
        return this.stars.over(all, isLast, mayReuse);
    }
}
class Stars {
    scratch = new scratch.Scratch();
    endedInMask = false;
    over({ text, spans }, isLast, mayReuse) {
        if (spans.length === 0) {
            this.endedInMask &&= text.length === 0 && !isLast;
            return text;
        }
        const output = this.scratch.take(text.length + spans.length * MASK_LENGTH, mayReuse);
        let [read, written] = [0, 0];
        for (const { start, end } of spans) {
            if (start > read)
                written += text.copy(output, written, read, start);
            if (start > read || !this.endedInMask)
                for (let i = 0; i < MASK_LENGTH; i++)
                    output[written++] = STAR;
            this.endedInMask = true;
            read = Math.max(read, end);
        }
        this.endedInMask = read === text.length && !isLast;
        return output.subarray(0, written + text.copy(output, written, read));
    }
}
function redactText(secrets, text, options) {
    return new Redactor(secrets, options).end(Buffer.from(text)).toString();
}


/***/ }),

/***/ "src/masking/scan-report.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scanReport: () => (/* binding */ scanReport)
});

// EXTERNAL MODULE: ./src/masking/redactor.ts + 4 modules
var redactor = __webpack_require__("src/masking/redactor.ts");
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__("external node-commonjs \"node:fs/promises\"");
// EXTERNAL MODULE: ./src/masking/match/stream-matcher.ts + 4 modules
var stream_matcher = __webpack_require__("src/masking/match/stream-matcher.ts");
// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.min.js
var index_min = __webpack_require__("node_modules/minimatch/dist/esm/index.min.js");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("external node-commonjs \"node:fs\"");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
;// CONCATENATED MODULE: ./src/masking/scan-paths.ts





const GLOB_OPTIONS = { dot: true, nobrace: true, nocomment: true, noext: true, nonegate: true };
class Pattern {
    text;
    isExclusion;
    root;
    isLiteral;
    #itself;
    #inside;
    constructor(text, { cwd, home }) {
        this.text = text;
        this.isExclusion = text.startsWith('!') && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, text));
        const path = this.isExclusion ? text.slice(1).trim() : text;
        const [base, rest] = /^~(\/|$)/.test(path) ? [home, `.${path.slice(1)}`] : [cwd, path];
        const segments = rest.split('/');
        const wild = (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(base, rest)) ? -1 : segments.findIndex((it) => /[*?[\\]/.test(it));
        this.isLiteral = wild < 0;
        this.root = (0,external_node_path_.resolve)(base, this.isLiteral ? rest : [...segments.slice(0, wild), '.'].join('/'));
        const glob = (0,external_node_path_.join)((0,index_min.escape)(this.root), ...(this.isLiteral ? [] : [segments.slice(wild).join('/')]));
        this.#itself = new index_min.Minimatch(glob, GLOB_OPTIONS);
        this.#inside = new index_min.Minimatch((0,external_node_path_.join)(glob, '**'), GLOB_OPTIONS);
    }
    covers(path) {
        return this.#itself.match(path) || this.#inside.match(path);
    }
    reaches(path) {
        return this.#inside.match(path, true);
    }
}
async function* filesToScan(request, onUnread) {
    const isComment = (text) => text.startsWith('#') && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(request.cwd, text));
    const patterns = request.patterns
        .filter((text) => !isComment(text))
        .map((text) => new Pattern(text, request));
    if (patterns.every(({ isExclusion }) => isExclusion))
        onUnread(request.patterns.join(' '), 'names nothing to search');
    const done = new Set();
    for (const [index, pattern] of patterns.entries()) {
        if (pattern.isExclusion)
            continue;
        const exclusions = patterns.slice(index).filter(({ isExclusion }) => isExclusion);
        const walk = new Walk(pattern, exclusions, done, onUnread);
        yield* walk.from(pattern.root, []);
        if (!walk.hasMatched)
            onUnread(pattern.text, pattern.isLiteral ? 'does not exist' : 'matches nothing');
    }
}
class Walk {
    pattern;
    exclusions;
    done;
    onUnread;
    hasMatched = false;
    constructor(pattern, exclusions, done, onUnread) {
        this.pattern = pattern;
        this.exclusions = exclusions;
        this.done = done;
        this.onUnread = onUnread;
    }
    async *from(path, ancestors) {
        const { pattern, exclusions, done } = this;
        if (!pattern.reaches(path))
            return;
        try {
            const stats = await (0,promises_.stat)(path, { bigint: true });
            const [identity, marked] = [`${stats.dev}:${stats.ino}`, stats.isDirectory() ? (0,external_node_path_.join)(path, '/') : path];
            const isCovered = pattern.covers(marked);
            this.hasMatched ||= isCovered;
            if (done.has(identity) && isCovered)
                return;
            if (ancestors.includes(identity) || exclusions.some((it) => it.covers(marked)))
                return;
            if (stats.isDirectory()) {
                if (isCovered && !exclusions.some((it) => it.reaches(path)))
                    done.add(identity);
                for (const name of (await (0,promises_.readdir)(path)).sort()) {
                    const inside = (0,external_node_path_.join)(path, name);
                    if (name.includes('\ufffd') && !(0,external_node_fs_.existsSync)(inside))
                        this.onUnread(inside, 'has a name that is not UTF-8');
                    else
                        yield* this.from(inside, [...ancestors, identity]);
                }
            }
            else if (stats.isFile() && isCovered) {
                done.add(identity);
                yield path;
            }
            else if (pattern.isLiteral && path === pattern.root) {
                this.onUnread(path, 'is neither a file nor a folder');
            }
        }
        catch (error) {
            if (['ENOENT', 'ELOOP', 'ENOTDIR'].includes((0,failure.codeOf)(error) ?? ''))
                return;
            this.hasMatched = true;
            if (!exclusions.some((it) => it.covers((0,external_node_path_.join)(path, '/'))))
                this.onUnread(path, cannotRead(error));
        }
    }
}
const cannotRead = (error) => `cannot be read (${(0,failure.codeOf)(error) ?? String(error)})`;

;// CONCATENATED MODULE: ./src/masking/scan.ts



const CHUNK_BYTES = 256 * 1024;
const NEWLINE = 10;
async function scan(secrets, request) {
    const [matcher, buffer] = [new stream_matcher.StreamMatcher(secrets.index()), Buffer.allocUnsafe(CHUNK_BYTES)];
    const { findings, unread } = { findings: [], unread: [] };
    for await (const file of filesToScan(request, (path, reason) => unread.push({ path, reason }))) {
        await scanFile(matcher, file, buffer, findings).catch((error) => {
            unread.push({ path: file, reason: cannotRead(error) });
            matcher.end();
        });
    }
    return { findings, unread };
}
async function scanFile(matcher, file, buffer, findings) {
    const found = new Map();
    const handle = await (0,promises_.open)(file);
    try {
        for (let line = 1, isLast = false; !isLast;) {
            const { bytesRead } = await handle.read(buffer);
            isLast = bytesRead === 0;
            const { text, spans } = isLast ? matcher.end() : matcher.feed(buffer.subarray(0, bytesRead), true);
            let newline = text.indexOf(NEWLINE);
            const countLinesUpTo = (offset) => {
                for (; newline >= 0 && newline < offset; newline = text.indexOf(NEWLINE, newline + 1))
                    line++;
            };
            for (const { name, start } of spans) {
                countLinesUpTo(start);
                const earlier = found.get(name);
                const finding = earlier?.finding ?? { name, file, line, count: 1 };
                if (!earlier)
                    findings.push(finding);
                else if (line > earlier.lastLine)
                    finding.count++;
                found.set(name, { finding, lastLine: line });
            }
            countLinesUpTo(text.length);
        }
    }
    finally {
        await handle.close();
    }
}

;// CONCATENATED MODULE: ./src/masking/scan-report.ts


const [FINDINGS_LENGTH, UNREAD_LENGTH] = [2800, 900];
async function scanReport(secrets, request) {
    const { findings, unread } = await scan(secrets, request);
    const shown = (path) => {
        const short = path.startsWith(`${request.cwd}/`) ? path.slice(request.cwd.length + 1) : path;
        return (0,redactor.redactText)(secrets, short).replace(/\p{Cc}/gu, '?');
    };
    const files = new Set(findings.map(({ file }) => file)).size;
    const lines = [
        ...section(`Secrets were found in ${files === 1 ? 'this file. Do not upload it.' : `${files} files. Do not upload them.`}`, eachSecretFirst(findings), ({ name, file, line, count }) => `${shown(file)}:${line}: ${name}${count > 1 ? `, on ${count} lines` : ''}`, FINDINGS_LENGTH),
        ...section('These could not be searched for secrets. Correct them, or leave one out with "!PATH".', unread, ({ path, reason }) => `${shown(path)} ${reason}`, UNREAD_LENGTH),
    ];
    return lines.length > 0 ? lines.join('\n') : undefined;
}
function eachSecretFirst(findings) {
    const firsts = new Map(findings.toReversed().map((finding) => [finding.name, finding]));
    const isFirst = (finding) => firsts.get(finding.name) === finding;
    return [...findings.filter(isFirst), ...findings.filter((finding) => !isFirst(finding))];
}
function section(title, items, describe, room) {
    const lines = [];
    for (const item of items) {
        const line = `  ${describe(item)}`;
        room -= line.length + 1;
        if (room < 0 && lines.length > 0)
            return [title, ...lines, `  ... and ${items.length - lines.length} more.`];
        lines.push(line);
    }
    return lines.length > 0 ? [title, ...lines] : [];
}


/***/ }),

/***/ "src/masking/secret-set.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SecretSet: () => (/* binding */ SecretSet)
});

// EXTERNAL MODULE: ./src/masking/extract/parts.ts + 4 modules
var parts = __webpack_require__("src/masking/extract/parts.ts");
// EXTERNAL MODULE: ./src/masking/extract/spellings.ts
var spellings = __webpack_require__("src/masking/extract/spellings.ts");
// EXTERNAL MODULE: ./src/masking/text/unescaping-reader.ts
var unescaping_reader = __webpack_require__("src/masking/text/unescaping-reader.ts");
// EXTERNAL MODULE: ./src/masking/match/gram-filter.ts
var gram_filter = __webpack_require__("src/masking/match/gram-filter.ts");
// EXTERNAL MODULE: ./src/masking/match/piece-index.ts + 1 modules
var piece_index = __webpack_require__("src/masking/match/piece-index.ts");
// EXTERNAL MODULE: ./src/masking/match/repetition.ts
var repetition = __webpack_require__("src/masking/match/repetition.ts");
// EXTERNAL MODULE: ./src/masking/match/scattered-words.ts
var scattered_words = __webpack_require__("src/masking/match/scattered-words.ts");
// EXTERNAL MODULE: ./src/masking/match/wrapped-heads.ts
var wrapped_heads = __webpack_require__("src/masking/match/wrapped-heads.ts");
;// CONCATENATED MODULE: ./src/masking/match/needle-set.ts






const [SPARSE_STEP, SPARSEST_STEP] = [16, 64];
const LARGE_NEEDLE = 262_144;
const FAR_PIECE = 24;
const LONGEST_PROOF = 4096;
const BEGINNING = 20;
const DOCUMENT_BEGINNING = 44;
class NeedleSet {
    seeds = new gram_filter.GramFilter(piece_index.SEED);
    shorts = new gram_filter.GramFilter(piece_index.SEED - 1);
    index = new piece_index.PieceIndex();
    repetitions = new repetition.LeadingRepetitions();
    heads = new wrapped_heads.Heads();
    phrases = new scattered_words.Phrases();
    add(needle, lengths, denseBytes) {
        const { bytes, width, everyPiece } = needle;
        const offsets = offsetsWithPieces(needle, lengths);
        const isMultiline = everyPiece && (bytes.includes(10) || bytes.includes(13));
        const denseEnd = Math.min(offsets, Math.max(1, Math.ceil(denseBytes * width)));
        const step = bytes.length > LARGE_NEEDLE * width ? SPARSEST_STEP : SPARSE_STEP;
        this.addFirst(needle, pieceLength(needle, lengths, 0) || Math.min(bytes.length, LONGEST_PROOF));
        for (let offset = 1; offset < offsets; offset += offset < denseEnd ? 1 : step - (offset % step)) {
            const length = pieceLength(needle, lengths, offset);
            if (length > 0 && isGoodStart(needle, offset, isMultiline))
                this.index.add(needle, offset, length);
        }
        const filtered = everyPiece && lengths.length === 0 ? DOCUMENT_BEGINNING : denseEnd + piece_index.SEED;
        const filter = bytes.length < piece_index.SEED ? this.shorts : this.seeds;
        filter.add(bytes, Math.min(bytes.length, filtered), denseEnd < offsets ? step : 0);
    }
    addFirst(needle, length) {
        this.index.add(needle, 0, length);
        this.repetitions.add(needle.bytes, length);
    }
}
function pieceLength({ bytes, width }, lengths, offset) {
    const byte = Math.floor(offset / width);
    const rest = bytes.length - offset;
    if (byte >= lengths.length) {
        const length = Math.ceil(FAR_PIECE * width);
        return lengths.length > 0 && length <= rest && !isPadding(bytes, offset, length) ? length : 0;
    }
    const length = Math.ceil((lengths[byte] ?? 0) * width);
    const fitted = width > 2 && length - rest <= width ? Math.min(length, rest) : length;
    return fitted >= piece_index.SEED && fitted <= rest ? fitted : 0;
}
function isPadding(bytes, offset, length) {
    const middle = offset + (length >> 1);
    return (0,repetition.repetitionAt)(bytes, offset, middle) > 0 || (0,repetition.repetitionAt)(bytes, middle, offset + length) > 0;
}
function offsetsWithPieces({ bytes, width, everyPiece }, lengths) {
    if (lengths.length === 0)
        return 1;
    if (everyPiece)
        return bytes.length;
    return Math.max(1, Math.ceil(Math.min(BEGINNING, (lengths[0] ?? 0) - 3) * width));
}
function isGoodStart({ bytes, width }, offset, isMultiline) {
    const first = bytes[offset] ?? 0;
    if ((0,repetition.repetitionAt)(bytes, offset, offset + piece_index.SEED) > 0)
        return false;
    if (width > 2)
        return (0,unescaping_reader.isAlphanumeric)(first) && !(0,unescaping_reader.isAlphanumeric)(bytes[offset - 1] ?? 0);
    for (let at = offset; isMultiline && at < offset + piece_index.SEED; at++)
        if ((0,unescaping_reader.isLineBreak)(bytes[at] ?? 0))
            return false;
    return !(0,unescaping_reader.isSpace)(first);
}

// EXTERNAL MODULE: ./src/masking/text/chosen.ts
var chosen = __webpack_require__("src/masking/text/chosen.ts");
// EXTERNAL MODULE: ./src/masking/text/entropy.ts
var entropy = __webpack_require__("src/masking/text/entropy.ts");
// EXTERNAL MODULE: ./src/masking/text/value-list.ts
var value_list = __webpack_require__("src/masking/text/value-list.ts");
;// CONCATENATED MODULE: ./src/masking/secret-set.ts






class SecretSet {
    indexed = new NeedleSet();
    waiting = [];
    known = new Map();
    add(name, value) {
        return this.addParts(name, (0,parts.secretParts)(value.toString('latin1')));
    }
    addParts(name, parts) {
        let before = 0;
        for (const part of parts) {
            if (part.isList) {
                const bytes = Buffer.from(part.text, 'latin1');
                this.indexed.add({ name, bytes, width: 1, everyPiece: true }, (0,value_list.listPieceLengths)(part.text), 0);
                continue;
            }
            const rank = Number(part.isCore) + Number(part.isChosen ?? false);
            if (rank <= (this.known.get(part.text) ?? -1))
                continue;
            this.known.set(part.text, rank);
            this.waiting.push([name, part, before]);
            before += part.text.length;
        }
        return parts.length > 0;
    }
    index() {
        for (let next; (next = this.waiting.shift());)
            this.addPart(...next);
        return this.indexed;
    }
    addPart(name, part, before) {
        const denseBytes = spellings.THOROUGH_BYTES - before;
        const { text, isCore, isChosen } = part;
        const byEntropy = isCore ? (0,entropy.pieceLengths)(text.slice(0, spellings.THOROUGH_BYTES)) : new Uint8Array(0);
        const lengths = isChosen ? shortest(byEntropy, (0,chosen.chosenPieceLengths)(text)) : byEntropy;
        const { common, rare, recast, dumps } = (0,spellings.spellings)(text, before);
        const needleOf = (spelling, everyPiece) => {
            const bytes = Buffer.from(spelling, 'latin1');
            return { name, bytes, width: bytes.length / text.length, everyPiece };
        };
        const dumpLengths = isChosen ? shortest(lengths, (0,chosen.dumpPieceLengths)(text)) : lengths;
        for (const spelling of common)
            this.indexed.add(needleOf(spelling, true), lengths, denseBytes);
        for (const spelling of rare)
            this.indexed.add(needleOf(spelling, false), lengths, denseBytes);
        for (const spelling of recast)
            this.indexed.add(needleOf(spelling, false), byEntropy, denseBytes);
        for (const spelling of dumps)
            this.indexed.add(needleOf(spelling, false), dumpLengths, denseBytes);
        if (!isChosen)
            return;
        this.indexed.heads.add(needleOf(text, true), lengths);
        this.indexed.phrases.add(name, text);
    }
}
const shortest = (some, others) => some.map((length, at) => Math.min(length || 255, others[at] || 255) % 255);


/***/ }),

/***/ "src/masking/text/chosen.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   chosenPieceLengths: () => (/* binding */ chosenPieceLengths),
/* harmony export */   dumpPieceLengths: () => (/* binding */ dumpPieceLengths),
/* harmony export */   looksChosen: () => (/* binding */ looksChosen),
/* harmony export */   spansTwoWords: () => (/* binding */ spansTwoWords)
/* harmony export */ });
/* harmony import */ var _entropy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/masking/text/entropy.ts");

const SHORTEST_PIECE = 8;
const SHORTEST_DUMP_PIECE = 5;
const LONGEST_WITHOUT_WORDS = 15;
const LONGEST_CHOSEN = 64;
const LONGEST_WORD = 14;
const WORD_AND_SIGN = /^(?:[A-Za-z]+[#$^~]|[A-Z][a-z]+[%&*+@][A-Z]?)$/;
const LEADING_NAME = /^(?:[a-z\d_.@-]+|[A-Za-z_.@-]+|[A-Z\d_]+)[:=](?=..)/;
const WORD = /[A-Z]?[a-z\x80-\xff]+|[A-Z]+(?![a-z])|\d+/g;
function isMostlyWords(text) {
    const plain = text.replace(/(?<=[A-Za-z])[0134@](?=[a-z])/g, 'e');
    const words = plain.match(/[A-Za-z][a-z]{3,}/g)?.filter((it) => /[aeiouy]/i.test(it) && !/[^aeiouy]{6}/i.test(it)) ??
        [];
    return words.join('').length >= 0.7 * plain.replace(/[^A-Za-z]/g, '').length;
}
function looksChosen(text) {
    if (text.length > LONGEST_CHOSEN || /^[\da-f-]+$|^[\dA-F-]+$|[^ -\xff]/.test(text))
        return false;
    const bits = (0,_entropy_js__WEBPACK_IMPORTED_MODULE_0__.entropy)(text);
    if (bits.includes(0))
        return false;
    if (text.length <= LONGEST_WITHOUT_WORDS || isMostlyWords(text))
        return true;
    return bits.reduce((sum, each) => sum + each) < 4 * text.length;
}
function spansTwoWords(text) {
    const [, ...others] = (text.match(WORD) ?? []).sort((a, b) => b.length - a.length);
    const hasSecond = /\d|../.test(others.join('')) || /[A-Za-z][!#$*^][A-Za-z]/.test(text);
    return /[A-Za-z\x80-\xff]{2}/.test(text) && hasSecond;
}
function chosenPieceLengths(password) {
    const text = withCompoundsSplit(password);
    const half = Math.max(SHORTEST_PIECE, Math.ceil(text.length / 2));
    const nameLength = LEADING_NAME.exec(password)?.[0].length ?? 0;
    return Uint8Array.from({ length: text.length }, (_, start) => {
        const shortest = start === 0 ? SHORTEST_PIECE : Math.max(SHORTEST_PIECE, Math.min(half, text.length - start));
        for (let end = Math.max(start + shortest, nameLength + 2); end <= text.length; end++) {
            const piece = text.slice(start, end);
            if (spansTwoWords(piece) || (start === 0 && WORD_AND_SIGN.test(piece)))
                return end - start;
        }
        return 0;
    });
}
function dumpPieceLengths({ length }) {
    const rests = [length - 1, length - 1, length - 2, length - 3];
    return Uint8Array.from(rests, (rest) => (rest >= SHORTEST_DUMP_PIECE ? rest : 0));
}
function withCompoundsSplit(text) {
    return text.replace(WORD, (word) => word.length > LONGEST_WORD
        ? word.toLowerCase().replace(/[a-z](?=.{7}(?:.{8})*$)/g, (letter) => letter.toUpperCase())
        : word);
}


/***/ }),

/***/ "src/masking/text/entropy.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   entropy: () => (/* binding */ entropy),
/* harmony export */   isWord: () => (/* binding */ isWord),
/* harmony export */   looksRandom: () => (/* binding */ looksRandom),
/* harmony export */   pieceLengths: () => (/* binding */ pieceLengths)
/* harmony export */ });
const PROOF_BITS = 52;
const EDGE_PROOF_BITS = 47;
const LONGEST_PIECE = 48;
const WORD_BITS = 2;
const LONGEST_JUDGED = 4096;
const WELL_KNOWN_PREFIX = /^(?:gh[pousr]_|github_pat_(?:11)?|gl[a-z]{2,4}-|hv[sbr]\.(?:CAES)?|xox[a-z]-|A[KS]IA|AIza(?:Sy)?|ya29\.(?:[a-z]\.)?|ops_|npm_|pypi-AgEIcHlwaS5vcmc|dckr_pat_|[sr]k_(?:live|test)_|sk-(?:ant-api\d\d-|proj-)?|IQoJb3JpZ2luX2Vj|FwoGZXIvYXdzE|AGE-SECRET-KEY-1)/g;
const LONG_WORD = /[A-Z][a-z]{4,}|[a-z]{5,}|[A-Z]{6,}/g;
const SHORT_WORD = /(?<![^-_./:@\s])(?:[A-Z]?[a-z]{1,4}|[A-Z]{2,5})(?![^-_./:@\s])/g;
const DIGITS_ALONE = /(?<![A-Za-z\d])\d+(?![A-Za-z\d])|\d{6,}/g;
const HEX_DIGITS = /[\da-f]{12,}|[\dA-F]{12,}/g;
const SEPARATOR = /[-_./:\s]/g;
const REPETITION = /(?<=(.{1,4}))\1{3,}/gs;
function isPronounceable(word) {
    const consonants = word.replace(/[aeiouy]/gi, '');
    if (consonants.length > word.length * (word.length < 7 ? 0.7 : 0.8))
        return false;
    return !/[^aeiouy]{5}/i.test(word.replace(/(?<=[cpst])h/gi, ''));
}
const isWord = (text) => /^[A-Z]?[a-z]+$/.test(text) && isPronounceable(text);
function bitsPerCharacter(text) {
    if (/^[\da-f-]+$/i.test(text))
        return 4;
    return /[a-z]/.test(text) === /[A-Z]/.test(text) ? 6 : 5;
}
function entropy(text) {
    const bits = new Float32Array(text.length).fill(bitsPerCharacter(text));
    const cap = (pattern, most, applies) => {
        for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
            const { 0: found, index } = match;
            if (applies?.(found) === false)
                continue;
            for (let i = index; i < index + found.length; i++)
                bits[i] = Math.min(bits[i] ?? 0, most);
        }
    };
    cap(HEX_DIGITS, 4);
    cap(DIGITS_ALONE, 3.3);
    cap(LONG_WORD, WORD_BITS, isPronounceable);
    cap(SHORT_WORD, WORD_BITS);
    cap(SEPARATOR, WORD_BITS);
    cap(REPETITION, 0);
    cap(WELL_KNOWN_PREFIX, 0);
    for (let i = 2, run = 0; i < text.length; i++) {
        run = text.charCodeAt(i) === text.charCodeAt(i - 1) + 1 ? run + 1 : 0;
        if (run >= 3)
            bits.fill(WORD_BITS, i - 3, i + 1);
    }
    return bits;
}
function looksRandom(text) {
    if (text.length < 7)
        return false;
    const bits = entropy(text.slice(0, LONGEST_JUDGED));
    return bits.reduce((sum, each) => (each > WORD_BITS ? sum + each : sum), 0) >= 40;
}
function pieceLengths(text) {
    const bits = entropy(text);
    const lengths = new Uint8Array(text.length);
    for (let start = 0; start < text.length; start++) {
        const limit = Math.min(text.length, start + LONGEST_PIECE);
        for (let end = start + 1, sum = 0; end <= limit; end++) {
            sum += bits[end - 1] ?? 0;
            if (sum < (start === 0 || end === text.length ? EDGE_PROOF_BITS : PROOF_BITS))
                continue;
            lengths[start] = end - start;
            break;
        }
    }
    return lengths;
}


/***/ }),

/***/ "src/masking/text/unescaping-reader.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   END: () => (/* binding */ END),
/* harmony export */   ESCAPE: () => (/* binding */ ESCAPE),
/* harmony export */   ESCAPE_MARKS: () => (/* binding */ ESCAPE_MARKS),
/* harmony export */   UnescapingReader: () => (/* binding */ UnescapingReader),
/* harmony export */   isAlphanumeric: () => (/* binding */ isAlphanumeric),
/* harmony export */   isLineBreak: () => (/* binding */ isLineBreak),
/* harmony export */   isMark: () => (/* binding */ isMark),
/* harmony export */   isSpace: () => (/* binding */ isSpace),
/* harmony export */   unescaped: () => (/* binding */ unescaped)
/* harmony export */ });
const END = -1;
const ESCAPE = 0x1b;
const [PERCENT, AMPERSAND, BRACKET, BACKSLASH] = [0x25, 0x26, 0x5b, 0x5c];
const ESCAPE_MARKS = [ESCAPE, PERCENT, AMPERSAND, BACKSLASH];
const NOT_AN_ESCAPE = -2;
const NOTHING = -3;
const LONGEST_ESCAPE = 96;
const code = (character) => character.charCodeAt(0);
const CONTROLS = new Map(Object.entries({ n: 10, r: 13, t: 9 }).map(([name, byte]) => [code(name), byte]));
const ENTITIES = Object.entries({ 'amp;': '&', 'lt;': '<', 'gt;': '>', 'quot;': '"', 'apos;': "'" });
const [ALPHANUMERIC, BLANK, LINE_BREAK, MARK] = [1, 2, 3, 4];
const KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
    if (ESCAPE_MARKS.includes(byte))
        return MARK;
    if (byte === 10 || byte === 13)
        return LINE_BREAK;
    if (byte === 32 || byte === 9)
        return BLANK;
    return digitValue(byte) < 36 ? ALPHANUMERIC : 0;
});
const kindOf = (symbol) => KINDS[symbol & 0xff] ?? 0;
const isMark = (symbol) => kindOf(symbol) === MARK;
const isLineBreak = (symbol) => kindOf(symbol) === LINE_BREAK;
const isSpace = (symbol) => kindOf(symbol) === BLANK || kindOf(symbol) === LINE_BREAK;
const isAlphanumeric = (symbol) => kindOf(symbol) === ALPHANUMERIC;
const isPlain = (byte) => kindOf(byte) < LINE_BREAK;
function digitValue(byte) {
    if (byte >= 0x30 && byte <= 0x39)
        return byte - 0x30;
    const lower = byte | 0x20;
    return lower >= 0x61 && lower <= 0x7a ? lower - 0x61 + 10 : 99;
}
class UnescapingReader {
    text = Buffer.alloc(0);
    at = 0;
    decoding = true;
    sawEscape = false;
    needsMoreInput = false;
    isComplete = false;
    queued = 0;
    get isWithinCharacter() {
        return this.queued !== 0;
    }
    begin(text, isComplete) {
        this.text = text;
        this.isComplete = isComplete;
    }
    restart(at) {
        this.seek(at);
        this.needsMoreInput = false;
    }
    seek(at) {
        this.at = at;
        this.queued = 0;
    }
    next() {
        if (this.queued !== 0) {
            const byte = this.queued & 0xff;
            this.queued >>>= 8;
            return byte;
        }
        const byte = this.take();
        return isMark(byte) && this.decoding ? this.decode(byte) : byte;
    }
    skipAgreeing(bytes, from, to) {
        const { text, at } = this;
        const most = this.queued === 0 ? Math.min(to - from, text.length - at) : 0;
        let count = 0;
        for (; count < most; count++) {
            const byte = text[at + count] ?? 0;
            if (byte !== bytes[from + count] || !isPlain(byte))
                break;
        }
        this.at = at + count;
        return count;
    }
    skipUntil(wanted, limit) {
        const { text } = this;
        let { at } = this;
        for (const end = Math.min(limit, text.length); at < end; at++) {
            const byte = text[at] ?? 0;
            if (byte === wanted || !isPlain(byte))
                break;
        }
        this.at = at;
    }
    decode(mark) {
        const limit = this.at + LONGEST_ESCAPE;
        let symbol = mark;
        while (isMark(symbol) && this.at < limit) {
            const afterMark = this.at;
            const meaning = this.escape(symbol, limit);
            if (meaning === NOT_AN_ESCAPE) {
                this.at = afterMark;
                break;
            }
            this.sawEscape = true;
            symbol = meaning === NOTHING ? this.take() : meaning;
        }
        return this.needsMoreInput ? END : symbol;
    }
    escape(mark, limit) {
        if (mark === ESCAPE)
            return this.colourCode(limit);
        if (mark === PERCENT)
            return this.number(16, 2, 2);
        return mark === BACKSLASH ? this.backslashed() : this.entity();
    }
    colourCode(limit) {
        if (this.take() !== BRACKET)
            return NOT_AN_ESCAPE;
        const { text } = this;
        let { at } = this;
        while (at < limit && at < text.length && (text[at] ?? 0) >> 4 === 3)
            at++;
        this.at = at;
        const last = this.take();
        return last >= 0x40 && last <= 0x7e ? NOTHING : NOT_AN_ESCAPE;
    }
    backslashed() {
        const byte = this.peek();
        if (!isAlphanumeric(byte))
            return NOTHING;
        if (byte <= code('3'))
            return this.number(8, 3, 3);
        this.at++;
        if (byte === code('x'))
            return this.number(16, 2, 2);
        if (byte === code('u'))
            return this.utf8(this.utf16());
        if (byte === code('U'))
            return this.utf8(this.number(16, 8, 8));
        return CONTROLS.get(byte) ?? NOT_AN_ESCAPE;
    }
    utf16() {
        const high = this.number(16, 4, 4);
        if (high < 0xd800 || high > 0xdbff)
            return high;
        const low = this.skip('\\u') || this.skip('\\\\u') ? this.number(16, 4, 4) : NOT_AN_ESCAPE;
        return low < 0xdc00 ? NOT_AN_ESCAPE : 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
    }
    entity() {
        if (this.skip('#')) {
            const point = this.skip('x') ? this.number(16, 1, 6) : this.number(10, 1, 7);
            return this.skip(';') ? this.utf8(point) : NOT_AN_ESCAPE;
        }
        if (!'algq'.includes(String.fromCharCode(this.peek())))
            return NOT_AN_ESCAPE;
        for (const [name, character] of ENTITIES)
            if (this.skip(name))
                return code(character);
        return NOT_AN_ESCAPE;
    }
    utf8(point) {
        if (point < 0x80)
            return point;
        if (point > 0x10ffff)
            return NOT_AN_ESCAPE;
        const bytes = Buffer.from(String.fromCodePoint(point));
        this.queued = bytes.readUIntLE(1, bytes.length - 1);
        return bytes.readUInt8(0);
    }
    number(base, fewestDigits, mostDigits) {
        let value = 0;
        let digits = 0;
        for (; digits < mostDigits && digitValue(this.peek()) < base; digits++) {
            value = value * base + digitValue(this.take());
        }
        return digits < fewestDigits ? NOT_AN_ESCAPE : value;
    }
    skip(expected) {
        const start = this.at;
        for (let i = 0; i < expected.length; i++) {
            if (this.take() === expected.charCodeAt(i))
                continue;
            this.at = start;
            return false;
        }
        return true;
    }
    peek() {
        if (this.at < this.text.length)
            return this.text[this.at] ?? END;
        this.needsMoreInput = !this.isComplete;
        return END;
    }
    take() {
        return this.at < this.text.length ? (this.text[this.at++] ?? END) : this.peek();
    }
}
function unescaped(text) {
    const reader = new UnescapingReader();
    reader.begin(Buffer.from(text, 'latin1'), true);
    const symbols = [];
    for (let symbol = reader.next(); symbol !== END; symbol = reader.next())
        symbols.push(symbol);
    return Buffer.from(symbols).toString('latin1');
}


/***/ }),

/***/ "src/masking/text/value-list.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fitsInList: () => (/* binding */ fitsInList),
/* harmony export */   listPieceLengths: () => (/* binding */ listPieceLengths),
/* harmony export */   valueLists: () => (/* binding */ valueLists)
/* harmony export */ });
const STEP = 16;
const [SHORTEST_VALUE, LONGEST_VALUE, LONGEST_PIECE] = [8, 60_000, 24];
const LONGEST_LIST = 200_000;
const fitsInList = (value) => value.length >= SHORTEST_VALUE && value.length <= LONGEST_VALUE && !value.includes('\0');
function valueLists(values) {
    const lists = [];
    let length = Infinity;
    for (const value of values) {
        if (length > LONGEST_LIST) {
            lists.push([]);
            length = 0;
        }
        const padding = '\0'.repeat(STEP - (value.length % STEP));
        lists.at(-1)?.push(value, padding);
        length += value.length + padding.length;
    }
    return lists.map((list) => list.join(''));
}
function listPieceLengths(list) {
    const lengths = new Uint8Array(list.length);
    for (let start = 0; start < list.length;) {
        const end = list.indexOf('\0', start);
        lengths[start] = Math.min(end - start, LONGEST_PIECE);
        for (let at = start + STEP; at + LONGEST_PIECE <= end; at += STEP)
            lengths[at] = LONGEST_PIECE;
        start = end + STEP - (end % STEP);
    }
    return lengths;
}


/***/ })

};
;