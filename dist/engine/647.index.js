export const id = 647;
export const ids = [647];
export const modules = {

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 3069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ shortOrLong),
/* harmony export */   G: () => (/* binding */ holding),
/* harmony export */   SE: () => (/* binding */ likelyMeant),
/* harmony export */   d8: () => (/* binding */ wordList),
/* harmony export */   eE: () => (/* binding */ knownKeys),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   zz: () => (/* binding */ dictionary)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7408);
/* harmony import */ var _peers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1085);
/* harmony import */ var _scalars_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4201);





const MOST_ENTRIES = 5000;
function list(item) {
    return new _field_js__WEBPACK_IMPORTED_MODULE_2__/* .Field */ .D({ anyOf: [item.schema, { type: 'array', items: item.schema }] }, (node, at) => {
        if (!Array.isArray(node))
            return [item.read(node, at)];
        requireCount(node.length, at);
        return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .mapAll */ .gJ)(node, (child, index) => item.read(child, at.item(nameIn(child) ?? index)));
    });
}
function holding(entry, nameOf) {
    return new _field_js__WEBPACK_IMPORTED_MODULE_2__/* .Field */ .D(entry.schema, (node, at) => {
        const earlier = at.references.length;
        const one = entry.read(node, at);
        for (const reference of at.references.slice(earlier))
            reference.holder += `[${nameOf(one)}]`;
        return one;
    });
}
function dictionary(key, value) {
    return new _field_js__WEBPACK_IMPORTED_MODULE_2__/* .Field */ .D({ type: 'object', additionalProperties: value.schema }, (node, at) => {
        const pairs = [...asMap(node, at)];
        requireCount(pairs.length, at);
        return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .mapAll */ .gJ)(pairs, ([name, child], index) => [
            key.read(name, at.key(isPlainName(name) ? name : `(key ${index + 1})`)),
            value.read(child, at.key(String(name))),
        ]);
    });
}
function mapping(shape) {
    const members = Object.entries(shape).map(([property, field]) => ({
        property,
        field,
        key: kebab(property),
    }));
    const schema = {
        type: 'object',
        properties: Object.fromEntries(members.map(({ key, field }) => [key, field.schema])),
        required: members.filter(({ field }) => !field.fallback).map(({ key }) => key),
        additionalProperties: false,
    };
    return new _field_js__WEBPACK_IMPORTED_MODULE_2__/* .Field */ .D(schema, (node, at) => {
        const faults = new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Faults */ .CG();
        const given = knownKeys(node, Object.keys(schema.properties), at, faults);
        const result = { label: at.label };
        for (const { property, field, key } of members) {
            if (given.has(key))
                result[property] = faults.attempt(() => field.read(given.get(key), at.key(key)));
            else if (field.fallback)
                result[property] = field.fallback.value;
            else
                faults.add(at.fault(`needs "${key}".`));
        }
        faults.throwAny();
        return result;
    });
}
function shortOrLong(short, long) {
    const schema = { anyOf: [short.schema, long.schema] };
    return new _field_js__WEBPACK_IMPORTED_MODULE_2__/* .Field */ .D(schema, (node, at) => (node instanceof Map ? long : short).read(node, at));
}
function knownKeys(node, keys, at, faults) {
    const given = new Map();
    for (const [written, child] of asMap(node, at)) {
        const key = String(written).toLowerCase();
        if (!keys.includes(key))
            faults.add(at.fault(unknownKey(written, keys, at)));
        else if (given.has(key))
            faults.add(at.fault(`has "${key}" twice. Keep one.`));
        else
            given.set(key, child);
    }
    return given;
}
function unknownKey(written, keys, at) {
    const all = `The keys are: ${keys.join(', ')}.`;
    if (typeof written !== 'string' || !/^[a-z][a-z_-]{0,39}\d?$/i.test(written)) {
        return `has a key that is not a name. Check for a missing space after a colon. ${all}`;
    }
    const key = written.toLowerCase();
    const equivalent = (0,_peers_js__WEBPACK_IMPORTED_MODULE_3__/* .equivalentOf */ .a)(key, keys, !at.holder);
    if (equivalent)
        return `unknown key "${written}". ${equivalent}`;
    const likely = likelyMeant(key, keys);
    return `unknown key "${written}". ${likely ? `Did you mean "${likely}"?` : `The nearest is "${(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(key, keys)}". ${all}`}`;
}
function likelyMeant(written, names) {
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(written, names);
    if ((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(written, nearest) <= 2)
        return nearest;
    return names.find((name) => written.includes(name) || name.includes(written));
}
function asMap(node, at) {
    if (node instanceof Map)
        return node;
    throw at.fault('must be a mapping of "key: value" lines.');
}
function requireCount(count, at) {
    if (count > MOST_ENTRIES)
        throw at.fault(`has ${count} entries; the limit is ${MOST_ENTRIES}.`);
}
function nameIn(node) {
    const name = node instanceof Map ? node.get('name') : undefined;
    return isPlainName(name) ? name : undefined;
}
function isPlainName(value) {
    return typeof value === 'string' && /^[\w.*-]{1,64}$/.test(value);
}
function kebab(property) {
    return property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
const wordList = list(_scalars_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY).map((items, at) => {
    const words = items.flatMap((item) => item.split(/[\s,]+/)).filter(Boolean);
    if (words.length === 0)
        throw at.fault('is empty. Give it a value or remove it.');
    return words;
});


/***/ }),

/***/ 7408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ Field),
/* harmony export */   u: () => (/* binding */ FieldPath)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);

class Field {
    schema;
    read;
    fallback;
    constructor(schema, read, fallback) {
        this.schema = schema;
        this.read = read;
        this.fallback = fallback;
    }
    optional() {
        return new Field(this.schema, this.read, { value: undefined });
    }
    default(value) {
        return new Field(this.schema, this.read, { value });
    }
    about(description) {
        return new Field({ description, ...this.schema }, this.read, this.fallback);
    }
    map(convert) {
        return new Field(this.schema, (node, at) => convert(this.read(node, at), at));
    }
}
class FieldPath {
    label;
    context;
    references;
    holder;
    constructor(label, context, references = [], holder = '') {
        this.label = label;
        this.context = context;
        this.references = references;
        this.holder = holder;
    }
    key(name) {
        return this.named(this.label ? `${this.label}.${name}` : name);
    }
    item(name) {
        return this.named(`${this.label}[${name}]`);
    }
    named(label, holder = this.holder) {
        return new FieldPath(label, this.context, this.references, holder);
    }
    fault(message) {
        return new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`${this.label || 'credentials'}: ${message}`);
    }
}


/***/ }),

/***/ 1085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ equivalentOf)
/* harmony export */ });
const PEER_NAMES = {
    'aws.role': 'role-to-assume',
    'aws.region': 'aws-region',
    'aws.name': 'aws-profile',
    'aws.via': 'role-chaining',
    'aws.duration': 'role-duration-seconds',
    'aws.session-name': 'role-session-name',
    'aws.external-id': 'role-external-id',
    'aws.policy': 'inline-session-policy',
    'aws.policy-arns': 'managed-session-policies',
    'aws.oidc-token': 'web-identity-token-file',
    'aws.access-key-id': 'aws-access-key-id',
    'aws.secret-access-key': 'aws-secret-access-key',
    'aws.session-token': 'aws-session-token',
    'gcp.provider': 'workload_identity_provider',
    'gcp.service-account': 'service_account',
    'gcp.project': 'project_id',
    'gcp.key': 'credentials_json',
    'gcp.duration': 'access_token_lifetime',
    'gcp.scopes': 'access_token_scopes',
    'gcp.subject': 'access_token_subject',
    'gcp.id-token-audiences': 'id_token_audience',
    'azure.creds': 'creds',
    'azure.client-id': 'client-id',
    'azure.tenant-id': 'tenant-id',
    'azure.subscription-id': 'subscription-id',
    'git.github-app.app-id': 'app-id',
    'git.github-app.private-key': 'private-key',
    'git.github-app.repositories': 'repositories',
    'git.github-app.api-url': 'github-api-url',
    'git.github-app.permissions': 'permission-contents permission-pull-requests permission-issues permission-packages',
    'ssh.key': 'ssh-private-key',
    'vault.role-id': 'roleid',
    'vault.secret-id': 'secretid',
    'vault.export-token': 'exporttoken',
    'vault.audience': 'jwtgithubaudience',
    'onepassword.token': 'service-account-token',
    'registries.host': 'registry login-server',
    'registries.username': 'username',
    'registries.password': 'password',
    'kubernetes.name': 'context_name',
    'kubernetes.server': 'k8s-url',
    'kubernetes.aks': 'resource-group',
    'kubernetes.endpoint': 'use_internal_ip use_dns_based_endpoint public-fqdn',
    registries: 'docker ecr',
    kubernetes: 'kubeconfig k8s cluster-name cluster_name',
    secrets: 'secret-ids',
    outputs: 'token_format output-credentials',
    'id-tokens': 'id-token',
};
function equivalentOf(written, keys, isTop) {
    const ours = Object.keys(PEER_NAMES).find((path) => PEER_NAMES[path]?.split(' ').includes(written));
    if (!ours)
        return undefined;
    const parents = ours.split('.');
    const key = parents.pop() ?? '';
    if (keys.includes(key))
        return `Here that is "${key}".`;
    if (!isTop)
        return undefined;
    const nested = parents.reduceRight((inner, parent) => `${parent}: { ${inner} }`, `${key}: ...`);
    return `Here that is "${nested}".`;
}


/***/ }),

/***/ 812:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LW: () => (/* binding */ lacksField),
/* harmony export */   Vt: () => (/* binding */ isWholeItem),
/* harmony export */   bS: () => (/* binding */ optionalFlag),
/* harmony export */   dQ: () => (/* binding */ oidcToken),
/* harmony export */   ie: () => (/* binding */ ShortcutValue),
/* harmony export */   ir: () => (/* binding */ reference),
/* harmony export */   mM: () => (/* binding */ referenceOrItem),
/* harmony export */   sJ: () => (/* binding */ markOptional),
/* harmony export */   uz: () => (/* binding */ referenceOrAbsent),
/* harmony export */   x6: () => (/* binding */ anyPrefix)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3069);
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7408);
/* harmony import */ var _scalars_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4201);



class ShortcutValue {
    value;
    constructor(value) {
        this.value = value;
    }
}
const SCHEMA = { $ref: '#/definitions/reference' };
function anyPrefix(schemes) {
    return `(${['env:', 'file:', ...schemes.map(({ prefix }) => prefix)].join('|')})`;
}
const referenceOrItem = new _field_js__WEBPACK_IMPORTED_MODULE_1__/* .Field */ .D(SCHEMA, (node, at) => {
    const parsed = parse(node, at);
    at.references.push(parsed);
    return parsed;
});
const reference = referenceOrItem.map(requireField);
const optionalFlag = _scalars_js__WEBPACK_IMPORTED_MODULE_2__/* .flag */ .Jt
    .about('Go on without a value that is unset, empty or does not exist.')
    .default(false);
function markOptional({ from, optional }) {
    return Object.assign(from, { optional });
}
const referenceOrAbsent = (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .shortOrLong */ .AQ)(reference, (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq)({ from: reference, optional: optionalFlag }).map(markOptional));
const oidcToken = new _field_js__WEBPACK_IMPORTED_MODULE_1__/* .Field */ .D(SCHEMA, (node, at) => at.context.identityMode === 'local' ? requireField(parse(node, at), at) : reference.read(node, at))
    .about("Another CI system's OIDC token.")
    .optional();
function isWholeItem(given) {
    return given.kind === 'store' && given.field === undefined;
}
function lacksField(given) {
    return isWholeItem(given) && !given.isValue;
}
function requireField(given, at) {
    if (!lacksField(given))
        return given;
    const scheme = at.context.schemes.find(({ prefix }) => prefix === given.scheme);
    throw at.fault(`${given.text} names no field. Write it as ${scheme?.form}.`);
}
function forms({ context }) {
    const all = ['env:NAME', 'file:PATH', ...context.schemes.map(({ form }) => form)];
    return `${all.slice(0, -1).join(', ')} or ${all.at(-1)}`;
}
function parse(node, at) {
    const { label, holder, context } = at;
    if (node instanceof ShortcutValue) {
        const input = label.replace(/\..*/, '');
        return { kind: 'shortcut', text: input, label: input, holder, value: node.value };
    }
    if (node instanceof Map && node.has('optional'))
        throw at.fault('cannot be "optional": its entry does not work without it. Give the reference alone.');
    const pattern = new RegExp(`^\\s*${anyPrefix(context.schemes)}(.*)$`, 'is');
    const [, written, rest = ''] = (typeof node === 'string' && pattern.exec(node)) || [];
    if (!written) {
        throw at.fault(`must be a reference (${forms(at)}), not the secret itself. Put the secret in the step's env and name it here.`);
    }
    const prefix = written.replace(/^[^@]+/, (scheme) => scheme.toLowerCase());
    const target = _scalars_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq.read(rest, at);
    const origin = { text: prefix + target, label, holder };
    if (prefix === 'file:')
        return { kind: 'file', ...origin, path: target.replace(/^\/\/(?=\/)/, '') };
    if (prefix === 'env:') {
        if (/^[a-z_][\w.-]*$/i.test(target))
            return { kind: 'env', ...origin, name: target };
        throw at.fault('"env:" must be followed by a variable\'s name.');
    }
    const scheme = context.schemes.find((one) => new RegExp(`^${one.prefix}`, 'i').test(prefix));
    if (!scheme?.store)
        throw new Error(`The store for ${prefix} is not loaded.`);
    return { kind: 'store', scheme: scheme.prefix, ...origin, ...scheme.store.parse(target, at, prefix) };
}


/***/ }),

/***/ 4201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   MB: () => (/* binding */ entryName),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   hl: () => (/* binding */ address),
/* harmony export */   iQ: () => (/* binding */ HOUR_MS),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   wC: () => (/* binding */ matching)
/* harmony export */ });
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7408);

const HOUR_MS = 3_600_000;
const LONGEST_LINE = 4096;
const LONGEST_DURATION_MS = 20 * 24 * HOUR_MS;
const paragraph = new _field_js__WEBPACK_IMPORTED_MODULE_0__/* .Field */ .D({ type: ['string', 'number', 'boolean'] }, (node, at) => {
    if (typeof node !== 'string')
        throw at.fault('must be text, not a list or mapping. Put it in quotes.');
    if (node.trim() === '')
        throw at.fault('is blank. Give it a value or remove it.');
    if (node.includes('\0'))
        throw at.fault('holds a NUL character. Save it as UTF-8.');
    return node.replace(/\r\n?/g, '\n').trim();
});
const text = paragraph.map((value, at) => {
    if (/[\p{Cc}\u2028\u2029]/u.test(value))
        throw at.fault('must be one line, with no control characters.');
    if (value.length > LONGEST_LINE)
        throw at.fault(`is longer than the limit of ${LONGEST_LINE} characters.`);
    return value;
});
function matching(pattern, expected) {
    return text.map((value, at) => {
        if (!pattern.test(value))
            throw at.fault(`must be ${expected}.`);
        return value;
    });
}
function choice(...choices) {
    return new _field_js__WEBPACK_IMPORTED_MODULE_0__/* .Field */ .D({ enum: choices }, (node, at) => {
        const given = text.read(node, at).toLowerCase();
        const chosen = choices.find((candidate) => candidate.toLowerCase() === given);
        if (chosen === undefined)
            throw at.fault(`must be one of: ${choices.join(', ')}.`);
        return chosen;
    });
}
const flag = new _field_js__WEBPACK_IMPORTED_MODULE_0__/* .Field */ .D({ type: 'boolean' }, (node, at) => {
    const given = text.read(node, at);
    if (!/^(true|false|yes|no|on|off)$/i.test(given))
        throw at.fault('must be true or false.');
    return /^(true|yes|on)$/i.test(given);
});
const entryName = matching(/^[a-z0-9][\w.-]{0,63}$/i, 'a name of up to 64 letters, digits, ".", "_" and "-"');
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: HOUR_MS };
const DURATION_PART = /(\d+(?:\.\d+)?) *(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?) */g;
const duration = text.map((value, at) => {
    let total = 0;
    const rest = value.toLowerCase().replace(DURATION_PART, (_, amount, unit) => {
        total += Number(amount) * (UNIT_MS[unit] ?? UNIT_MS[unit.charAt(0)] ?? 0);
        return '';
    });
    if (rest !== '' && rest !== '0')
        throw at.fault('must be a time with its unit, such as 90s, 30m or 2h.');
    if (total > LONGEST_DURATION_MS)
        throw at.fault('is longer than the limit of 480h.');
    return Math.round(total);
});
function formatDuration(ms) {
    if (ms > 0 && ms % HOUR_MS === 0)
        return `${ms / HOUR_MS}h`;
    return ms > 0 && ms % 60_000 === 0 ? `${ms / 60_000}m` : `${ms / 1000}s`;
}
const address = text.map((value, at) => {
    const url = /^https?:\/\//i.test(value) && URL.canParse(value) ? new URL(value) : undefined;
    if (!url)
        throw at.fault('must be an address that starts with https://.');
    if (url.username || url.password)
        throw at.fault('must not hold a user name or password.');
    return url.href.replace(/\/+$/, '');
});


/***/ }),

/***/ 1006:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ SOURCES),
/* harmony export */   d: () => (/* binding */ SCHEMES)
/* harmony export */ });
const SOURCES = new Map([
    ['known-hosts', async () => (await __webpack_require__.e(/* import() */ 8594).then(__webpack_require__.bind(__webpack_require__, 8594))).knownHosts],
    ['ssh', async () => (await Promise.all(/* import() */[__webpack_require__.e(2764), __webpack_require__.e(7898), __webpack_require__.e(2238), __webpack_require__.e(4761)]).then(__webpack_require__.bind(__webpack_require__, 4761))).ssh],
    ['git', async () => (await Promise.all(/* import() */[__webpack_require__.e(2764), __webpack_require__.e(7898), __webpack_require__.e(7335)]).then(__webpack_require__.bind(__webpack_require__, 7335))).git],
    ['aws', async () => (await __webpack_require__.e(/* import() */ 83).then(__webpack_require__.bind(__webpack_require__, 83))).aws],
    ['gcp', async () => (await __webpack_require__.e(/* import() */ 320).then(__webpack_require__.bind(__webpack_require__, 320))).gcp],
    ['azure', async () => (await __webpack_require__.e(/* import() */ 3580).then(__webpack_require__.bind(__webpack_require__, 3580))).azure],
    ['registries', async () => (await __webpack_require__.e(/* import() */ 9462).then(__webpack_require__.bind(__webpack_require__, 9462))).registries],
    ['kubernetes', async () => (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9001)]).then(__webpack_require__.bind(__webpack_require__, 9001))).kubernetes],
    ['vault', async () => (await Promise.all(/* import() */[__webpack_require__.e(2764), __webpack_require__.e(7898), __webpack_require__.e(2238)]).then(__webpack_require__.bind(__webpack_require__, 2238))).vault],
    ['onepassword', async () => (await __webpack_require__.e(/* import() */ 7443).then(__webpack_require__.bind(__webpack_require__, 7443))).onepassword],
    ['secrets', async () => (await Promise.all(/* import() */[__webpack_require__.e(2764), __webpack_require__.e(7898), __webpack_require__.e(3339)]).then(__webpack_require__.bind(__webpack_require__, 3339))).secrets],
    ['files', async () => (await Promise.all(/* import() */[__webpack_require__.e(2764), __webpack_require__.e(7898), __webpack_require__.e(6109)]).then(__webpack_require__.bind(__webpack_require__, 6109))).files],
    ['outputs', async () => (await Promise.all(/* import() */[__webpack_require__.e(2764), __webpack_require__.e(7898), __webpack_require__.e(8808)]).then(__webpack_require__.bind(__webpack_require__, 8808))).outputs],
    ['id-tokens', async () => (await __webpack_require__.e(/* import() */ 4744).then(__webpack_require__.bind(__webpack_require__, 2363))).idTokens],
    ['tools', async () => (await __webpack_require__.e(/* import() */ 3041).then(__webpack_require__.bind(__webpack_require__, 3041))).tools],
]);
const AT_IDENTITY = '(?:@[\\w.-]+)?';
const SCHEMES = [
    {
        prefix: 'op://',
        form: 'op://vault/item/field',
        itemForm: 'op://vault/item',
        key: 'onepassword',
        load: async () => (await __webpack_require__.e(/* import() */ 7443).then(__webpack_require__.bind(__webpack_require__, 7443))).opStore,
    },
    {
        prefix: 'vault:',
        form: 'vault:PATH#FIELD',
        itemForm: 'vault:PATH',
        key: 'vault',
        remedy: 'needs a Vault. Add "vault: { url: ..., role: ... }".',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(2764), __webpack_require__.e(7898), __webpack_require__.e(2238)]).then(__webpack_require__.bind(__webpack_require__, 2238))).vaultStore,
    },
    {
        prefix: `aws-secret${AT_IDENTITY}:`,
        form: 'aws-secret:NAME',
        itemForm: 'aws-secret:NAME',
        load: async () => (await __webpack_require__.e(/* import() */ 630).then(__webpack_require__.bind(__webpack_require__, 630))).secretsManager,
    },
    {
        prefix: `aws-parameter${AT_IDENTITY}:`,
        form: 'aws-parameter:NAME',
        itemForm: 'aws-parameter:/PATH/',
        load: async () => (await __webpack_require__.e(/* import() */ 8958).then(__webpack_require__.bind(__webpack_require__, 8958))).parameterStore,
    },
    {
        prefix: `gcp-secret${AT_IDENTITY}:`,
        form: 'gcp-secret:PROJECT/NAME',
        itemForm: 'gcp-secret:PROJECT/NAME',
        load: async () => (await __webpack_require__.e(/* import() */ 8158).then(__webpack_require__.bind(__webpack_require__, 8158))).secretManager,
    },
    {
        prefix: `azure-secret${AT_IDENTITY}:`,
        form: 'azure-secret:VAULT/NAME',
        itemForm: 'azure-secret:VAULT/NAME',
        load: async () => (await __webpack_require__.e(/* import() */ 8973).then(__webpack_require__.bind(__webpack_require__, 8973))).keyVault,
    },
    {
        prefix: 'input:',
        form: 'input:NAME',
        load: async () => (await __webpack_require__.e(/* import() */ 166).then(__webpack_require__.bind(__webpack_require__, 166))).eventInputs,
    },
    {
        prefix: `token${AT_IDENTITY}:`,
        form: 'token:KIND',
        load: async () => (await __webpack_require__.e(/* import() */ 942).then(__webpack_require__.bind(__webpack_require__, 942))).tokenStore,
    },
];


/***/ })

};
