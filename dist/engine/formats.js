"use strict";
exports.id = "formats";
exports.ids = ["formats"];
exports.modules = {

/***/ "src/formats/git-address.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   escapePath: () => (/* binding */ escapePath),
/* harmony export */   isSsh: () => (/* binding */ isSsh),
/* harmony export */   originOf: () => (/* binding */ originOf),
/* harmony export */   parseAddress: () => (/* binding */ parseAddress),
/* harmony export */   parsePath: () => (/* binding */ parsePath),
/* harmony export */   withoutGit: () => (/* binding */ withoutGit)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:querystring\"");
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);

const AUTHORITY = String.raw `(?:(?<user>[^/]*)@)?(?<host>\[[\da-f:.]+\]|\w[\w.-]*)`;
const SPELLINGS = [
    String.raw `(?<scheme>https?|ssh)://${AUTHORITY}(?::(?<port>\d*))?(?<path>/.*)?`,
    String.raw `(?![^/]*@)${AUTHORITY}(?::(?<port>\d+))?(?<path>/.*)?`,
    String.raw `${AUTHORITY}(?<scp>:|$)(?!//)(?<path>.*)`,
].map((source) => new RegExp(`^${source}$`, 'i'));
function parseAddress(text) {
    const plain = text.replace(/^git(::|\+)/i, '').replace(/^ssh\+git:/i, 'ssh:');
    const found = SPELLINGS.map((spelling) => spelling.exec(plain)?.groups).find(Boolean);
    const port = found?.port ? Number(found.port) : undefined;
    if (!found?.host || port === 0 || (port ?? 0) > 65_535)
        return undefined;
    const { user, host, path = '', scp, scheme } = found;
    return {
        scheme: scp === undefined ? scheme?.toLowerCase() : 'scp',
        user,
        host: host.toLowerCase(),
        port,
        ...parsePath(path),
    };
}
function parsePath(text) {
    const decoded = (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(text);
    const isEscaped = decoded !== text;
    const path = [];
    for (const segment of decoded.split('/')) {
        if (segment === '..')
            path.pop();
        else if (segment !== '' && segment !== '.')
            path.push(segment);
    }
    const last = path.pop();
    if (last === undefined)
        return { path, isEscaped, endsInGit: false };
    return { path: [...path, withoutGit(last)], isEscaped, endsInGit: withoutGit(last) !== last };
}
function escapePath(path) {
    return encodeURI(path).replace(/[?#]/g, encodeURIComponent);
}
function withoutGit(segment) {
    return segment.replace(/(?<=.)\.git$/i, '');
}
function isSsh({ scheme }) {
    return scheme === 'ssh' || scheme === 'scp';
}
function originOf(address) {
    const scheme = address.scheme === 'http' ? 'http' : 'https';
    const isUsual = isSsh(address) || (address.port ?? 0) === (scheme === 'http' ? 80 : 443);
    return `${scheme}://${address.host}${isUsual || !address.port ? '' : `:${address.port}`}`;
}


/***/ }),

/***/ "src/formats/json-fields.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bytesOf: () => (/* binding */ bytesOf),
/* harmony export */   fieldsOf: () => (/* binding */ fieldsOf),
/* harmony export */   findField: () => (/* binding */ findField)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:crypto\"");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");


const MARK = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const MARKED = new RegExp(`"${MARK}([^"]*)"`, 'g');
function fieldsOf(json, ...path) {
    if (!hasMembers((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.orUndefined)(() => JSON.parse(json))))
        return undefined;
    const marked = json.replace(STRING_OR_NUMBER, (token) => token.startsWith('"') ? token : `"${MARK}${token}"`);
    const found = descend(JSON.parse(marked), path);
    return hasMembers(found) && !Array.isArray(found) ? found : undefined;
}
function findField(fields, name) {
    return Object.hasOwn(fields, name) ? fields[name] : descend(fields, name.split('.'));
}
function bytesOf(value) {
    if (value === null)
        return Buffer.alloc(0);
    const isText = typeof value === 'string' && !value.startsWith(MARK);
    return Buffer.from(isText ? value : JSON.stringify(value).replace(MARKED, '$1'));
}
function descend(value, path) {
    for (const key of path)
        value = hasMembers(value) && Object.hasOwn(value, key) ? value[key] : undefined;
    return value;
}
function hasMembers(value) {
    return typeof value === 'object' && value !== null;
}


/***/ }),

/***/ "src/formats/jwt-signing.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rsaKeyIn: () => (/* binding */ rsaKeyIn),
/* harmony export */   signedJwt: () => (/* binding */ signedJwt)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:crypto\"");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _pem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/pem.ts");



function rsaKeyIn(pem) {
    const block = (0,_pem_js__WEBPACK_IMPORTED_MODULE_2__.readPem)(pem).find(({ label }) => /^(RSA )?PRIVATE KEY$/.test(label));
    const der = Buffer.from(block?.body ?? '', 'base64');
    const type = block?.label.startsWith('RSA') ? 'pkcs1' : 'pkcs8';
    const key = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.orUndefined)(() => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)({ key: der, format: 'der', type }));
    return key?.asymmetricKeyType === 'rsa' ? key : undefined;
}
function signedJwt(claims, key, kid) {
    const signed = [{ alg: 'RS256', typ: 'JWT', kid }, claims]
        .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
        .join('.');
    return `${signed}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.sign)('sha256', Buffer.from(signed), key).toString('base64url')}`;
}


/***/ }),

/***/ "src/formats/jwt.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   claimsOf: () => (/* binding */ claimsOf)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");

function claimsOf(jwt) {
    const [, payload = ''] = /^[\w-]+\.([\w-]+)\.[\w-]*$/.exec(jwt.reveal()) ?? [];
    const claims = (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.orUndefined)(() => JSON.parse(Buffer.from(payload, 'base64url').toString()));
    return typeof claims === 'object' && claims ? claims : undefined;
}


/***/ }),

/***/ "src/formats/known-hosts.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  knownHostsText: () => (/* binding */ knownHostsText),
  parseHostKeys: () => (/* binding */ parseHostKeys)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("external node-commonjs \"node:crypto\"");
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
;// CONCATENATED MODULE: ./src/formats/built-in-host-keys.ts
const BUILT_IN_HOST_KEYS = [
    {
        hosts: ['github.com', '[ssh.github.com]:443'],
        keys: [
            'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl',
            'ecdsa-sha2-nistp256 AAAAE2VjZHNhLXNoYTItbmlzdHAyNTYAAAAIbmlzdHAyNTYAAABBBEmKSENjQEezOmxkZMy7opKgwFB9nkt5YRrYMjNuG5N87uRgg6CLrbo5wAdT/y6v0mKV0U2w0WZ2YB/++Tpockg=',
            'ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABgQCj7ndNxQowgcQnjshcLrqPEiiphnt+VTTvDP6mHBL9j1aNUkY4Ue1gvwnGLVlOhGeYrnZaMgRK6+PKCUXaDbC7qtbW8gIkhL7aGCsOr/C56SJMy/BCZfxd1nWzAOxSDPgVsmerOBYfNqltV9/hWCqBywINIR+5dIg6JTJ72pcEpEjcYgXkE2YEFXV1JHnsKgbLWNlhScqb2UmyRkQyytRLtL+38TGxkxCflmO+5Z8CSSNY7GidjMIZ7Q4zMjA2n1nGrlTDkzwDCsw+wqFPGQA179cnfGWOWRVruj16z6XyvxvjJwbz0wQZ75XK5tKSb7FNyeIEs4TT4jk+S4dhPeAUC5y+bDYirYgM4GC7uEnztnZyaVWQ7B381AK4Qdrwt51ZqExKbQpTUNn+EjqoTwvqNj4kqx5QUCI0ThS/YkOxJCXmPUWZbhjpCg56i+2aB6CmK2JGhn57K5mj0MNdBXA4/WnwH6XoPWJzK5Nyu2zB3nAZp+S5hpQs+p1vN1/wsjk=',
        ],
    },
    {
        hosts: ['gitlab.com'],
        keys: [
            'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAfuCHKVTjquxvt6CM6tdG4SLp1Btn/nOeHHE5UOzRdf',
            'ecdsa-sha2-nistp256 AAAAE2VjZHNhLXNoYTItbmlzdHAyNTYAAAAIbmlzdHAyNTYAAABBBFSMqzJeV9rUzU4kWitGjeR4PWSa29SPqJ1fVkhtj3Hw9xjLVXVYrU9QlYWrOLXBpQ6KWjbjTDTdDkoohFzgbEY=',
            'ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQCsj2bNKTBSpIYDEGk9KxsGh3mySTRgMtXL583qmBpzeQ+jqCMRgBqB98u3z++J1sKlXHWfM9dyhSevkMwSbhoR8XIq/U0tCNyokEi/ueaBMCvbcTHhO7FcwzY92WK4Yt0aGROY5qX2UKSeOvuP4D6TPqKF1onrSzH9bx9XUf2lEdWT/ia1NEKjunUqu1xOB/StKDHMoX4/OKyIzuS0q/T1zOATthvasJFoPrAjkohTyaDUz2LN5JoH839hViyEG82yB+MjcFV5MU3N1l1QL3cVUCh93xSaua1N85qivl+siMkPGbO5xR/En4iEY6K2XPASUEMaieWVNTRCtJ4S8H+9',
        ],
    },
    {
        hosts: ['bitbucket.org'],
        keys: [
            'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIazEu89wgQZ4bqs3d63QSMzYVa0MuJ2e2gKTKqu+UUO',
            'ecdsa-sha2-nistp256 AAAAE2VjZHNhLXNoYTItbmlzdHAyNTYAAAAIbmlzdHAyNTYAAABBBPIQmuzMBuKdWeF4+a2sjSSpBK0iqitSQ+5BM9KhpexuGt20JpTVM7u5BDZngncgrqDMbWdxMWWOGtZ9UgbqgZE=',
            'ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABgQDQeJzhupRu0u0cdegZIa8e86EG2qOCsIsD1Xw0xSeiPDlCr7kq97NLmMbpKTX6Esc30NuoqEEHCuc7yWtwp8dI76EEEB1VqY9QJq6vk+aySyboD5QF61I/1WeTwu+deCbgKMGbUijeXhtfbxSxm6JwGrXrhBdofTsbKRUsrN1WoNgUa8uqN1Vx6WAJw1JHPhglEGGHea6QICwJOAr/6mrui/oB7pkaWKHj3z7d1IC4KWLtY47elvjbaTlkN04Kc/5LFEirorGYVbt15kAUlqGM65pk6ZBxtaO3+30LVlORZkxOh+LKL/BvbZ/iRNhItLqNyieoQj/uh/7Iv4uyH/cV/0b4WDSd3DptigWq84lJubb9t/DnZlrJazxyDCulTmKdOR7vs9gMTo+uoIrPSb8ScTtvw65+odKAlBj59dhnVp9zd7QUojOpXlL62Aw56U4oO+FALuevvMjiWeavKhJqlR7i5n9srYcrNV7ttmDw7kf/97P5zauIhxcjX+xHv4M=',
        ],
    },
];

// EXTERNAL MODULE: ./src/formats/ssh-wire.ts
var ssh_wire = __webpack_require__("src/formats/ssh-wire.ts");
;// CONCATENATED MODULE: ./src/formats/known-hosts.ts




const KEY_TYPE = /^(sk-)?(ssh|ecdsa-sha2)-[\w@.-]+$/;
const KEY_PARTS = new Map([
    ['ssh-rsa', 3],
    ['ssh-dss', 5],
    ...[256, 384, 521].map((bits) => [`ecdsa-sha2-nistp${bits}`, 3]),
]);
const HASHED = /^\|1\|([A-Za-z\d+/]{27}=)\|([A-Za-z\d+/]{27}=)$/;
const PATTERN = /^!?(\[[\w.*?:%-]{1,240}\]:[\d*?]{1,5}|[\w.*?:%-]{1,253})$/;
const FORM = 'Each line is "HOST TYPE KEY", as ssh-keyscan prints it.';
function parseHostKeys(text, name) {
    if (text.includes('PRIVATE KEY'))
        throw new failure.Failure(`${name}: is a private key. ${FORM}`);
    const keys = (0,failure.mapAll)(text.split(/\r\n?|\n|(?:\\r)?\\n/), (line, index) => parseLine(line.trim(), (why) => new failure.Failure(`${name}: line ${index + 1} ${why}`))).flat();
    if (keys.length === 0)
        throw new failure.Failure(`${name}: holds only comments. ${FORM}`);
    return keys;
}
function parseLine(line, fault) {
    const text = line
        .replace(/# \S{1,300} SSH-2\.0-\S*( (Debian|Ubuntu)-\S+)?/g, '')
        .replace(/(^|\s)#.*/, '')
        .trim();
    if (text === '')
        return [];
    const words = text.split(/\s+/);
    const starts = words.flatMap((word, index) => KEY_TYPE.test(word) && words[index + 1]?.startsWith('AAAA') ? index : []);
    if (starts.length === 0)
        throw fault(`${/SHA256:|MD5:/.test(text) ? 'is a fingerprint, not a key' : 'holds no key'}. ${FORM}`);
    return starts.map((start, nth) => {
        const before = words.slice(nth === 0 ? 0 : (starts[nth - 1] ?? 0) + 2, start);
        const own = nth === 0 ? before : before.slice(before.at(-2)?.startsWith('@') ? -2 : -1);
        const key = parseKey(own, words[start] ?? '', words[start + 1] ?? '');
        if (typeof key === 'string')
            throw fault(key);
        return key;
    });
}
function parseKey(before, type, base64) {
    const marker = before[0]?.startsWith('@') ? before[0].toLowerCase() : undefined;
    const [hosts, ...more] = before.slice(marker ? 1 : 0);
    if (marker && !/^@(cert-authority|revoked)$/.test(marker))
        return 'has a marker other than @cert-authority and @revoked.';
    if (!hosts)
        return `names no host. ${FORM}`;
    if (more.length > 0)
        return 'has a space in its list of hosts. Join them with commas alone.';
    const names = HASHED.test(hosts) ? [hosts] : hosts.split(',').map(standardName);
    if (!HASHED.test(hosts) && !names.every((one) => PATTERN.test(one)))
        return 'has a host that is not a name, [name]:port, a pattern or a hash.';
    if (type.includes('-cert-'))
        return 'is a certificate. Pin its authority with @cert-authority.';
    const blob = Buffer.from(base64, 'base64');
    const parts = /^[A-Za-z\d+/]+=*$/.test(base64) ? (0,ssh_wire.readStrings)(blob) : undefined;
    if (parts?.[0]?.toString() !== type || parts.length < (KEY_PARTS.get(type) ?? 2))
        return 'has a key that is cut off, damaged or of another type. Keep each key on one line.';
    return { marker, hosts: names, key: `${type} ${blob.toString('base64')}` };
}
function standardName(written) {
    return written
        .toLowerCase()
        .replace(/^(!?)([^:[\]]+):(\d+)$/, '$1[$2]:$3')
        .replace(/^(!?)\[(.+)\](:22)?$/, '$1$2');
}
function knownHostsText(declared) {
    const pinned = declared.filter(({ marker }) => !marker).flatMap(({ hosts }) => hosts);
    const builtIn = BUILT_IN_HOST_KEYS.flatMap(({ hosts, keys }) => hosts
        .filter((host) => !pinned.some((name) => isNameOf(name, host)))
        .flatMap((host) => keys.map((key) => ({ hosts: [host], key }))));
    const revoked = new Set(declared.filter(({ marker }) => marker === '@revoked').map(({ key }) => key));
    const lines = [...declared, ...builtIn]
        .filter(({ marker, key }) => marker ?? !revoked.has(key))
        .flatMap(({ marker, hosts, key }) => (hosts.some((host) => host.startsWith('!')) ? [hosts.join(',')] : hosts).map((host) => `${marker ? `${marker} ` : ''}${host} ${key}\n`));
    return [...new Set(lines)].join('');
}
function isNameOf(name, host) {
    const [, salt, hash] = HASHED.exec(name) ?? [];
    return salt
        ? (0,external_node_crypto_.createHmac)('sha1', Buffer.from(salt, 'base64')).update(host).digest('base64') === hash
        : name === host;
}


/***/ }),

/***/ "src/formats/merge.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mergeJson: () => (/* binding */ mergeJson),
/* harmony export */   mergeList: () => (/* binding */ mergeList),
/* harmony export */   mergeSections: () => (/* binding */ mergeSections)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:util\"");
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");


const mergeList = (next, found, last) => next + found.replace(last, '');
const mergeSections = (...texts) => {
    const [next = [], found = [], last = []] = texts.map((text) => text.split(/^(?=\[)/m).flatMap((section) => section.trim() || []));
    const titleOf = (section) => section.replace(/(?<=\])[^]*/, '');
    const edited = found.filter((section) => !last.includes(section) && !next.includes(section));
    const titles = edited.map(titleOf);
    if (next.some((ours) => !last.includes(ours) && titles.some((title) => ours.includes(title))))
        return undefined;
    return `${[...next.filter((ours) => !titles.includes(titleOf(ours))), ...edited].join('\n\n')}\n`;
};
const mergeJson = (...texts) => (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.orUndefined)(() => {
    const [next, found, last] = texts.map((text) => JSON.parse(text || '{}'));
    return `${JSON.stringify(mergeValues(next, found, last), null, '\t')}\n`;
});
function mergeValues(next, found, last) {
    if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(found, last) || (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(found, next))
        return next;
    if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(next, last))
        return found;
    const [ours, theirs, before] = [next, found, last].map((value = {}) => {
        if (typeof value !== 'object' || !value || Array.isArray(value))
            throw new Error('Both have changed it.');
        return value;
    });
    const keys = Object.keys({ ...ours, ...theirs });
    return Object.fromEntries(keys.map((key) => [key, mergeValues(ours?.[key], theirs?.[key], before?.[key])]));
}


/***/ }),

/***/ "src/formats/openssh-key.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   publicBlobOf: () => (/* binding */ publicBlobOf),
/* harmony export */   readOpenSshHeader: () => (/* binding */ readOpenSshHeader),
/* harmony export */   writeOpenSshKey: () => (/* binding */ writeOpenSshKey)
/* harmony export */ });
/* harmony import */ var _pem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/pem.ts");
/* harmony import */ var _ssh_wire_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/ssh-wire.ts");


const MAGIC = Buffer.from('openssh-key-v1\0');
const BLOCK_SIZE = 8;
function readOpenSshHeader(key) {
    if (!key.subarray(0, MAGIC.length).equals(MAGIC))
        return undefined;
    const cipherAndKdf = (0,_ssh_wire_js__WEBPACK_IMPORTED_MODULE_1__.leadingStrings)(key.subarray(MAGIC.length), 3);
    const afterKeyCount = MAGIC.length + (0,_ssh_wire_js__WEBPACK_IMPORTED_MODULE_1__.strings)(...cipherAndKdf).length + 4;
    const [publicBlob] = (0,_ssh_wire_js__WEBPACK_IMPORTED_MODULE_1__.leadingStrings)(key.subarray(afterKeyCount), 1);
    if (!publicBlob || cipherAndKdf.length < 3)
        return undefined;
    return {
        encrypted: String(cipherAndKdf[0]) !== 'none',
        publicBlob,
        end: afterKeyCount + 4 + publicBlob.length,
    };
}
const bytes = (base64url = '') => Buffer.from(base64url, 'base64url');
function mpint(base64url) {
    const number = bytes(base64url);
    return (number[0] ?? 0) < 0x80 ? number : Buffer.concat([Buffer.of(0), number]);
}
function publicBlobOf({ kty, crv = '', e, n, x, y }) {
    if (kty === 'RSA')
        return (0,_ssh_wire_js__WEBPACK_IMPORTED_MODULE_1__.strings)('ssh-rsa', mpint(e), mpint(n));
    if (kty === 'OKP')
        return (0,_ssh_wire_js__WEBPACK_IMPORTED_MODULE_1__.strings)('ssh-ed25519', bytes(x));
    const curve = crv.replace('P-', 'nistp');
    return (0,_ssh_wire_js__WEBPACK_IMPORTED_MODULE_1__.strings)(`ecdsa-sha2-${curve}`, curve, Buffer.concat([Buffer.of(4), bytes(x), bytes(y)]));
}
function writeOpenSshKey(key) {
    const fields = key.kty === 'RSA'
        ? (0,_ssh_wire_js__WEBPACK_IMPORTED_MODULE_1__.strings)('ssh-rsa', ...[key.n, key.e, key.d, key.qi, key.p, key.q].map(mpint))
        : (0,_ssh_wire_js__WEBPACK_IMPORTED_MODULE_1__.strings)('ssh-ed25519', bytes(key.x), Buffer.concat([bytes(key.d), bytes(key.x)]));
    const unpadded = Buffer.concat([(0,_ssh_wire_js__WEBPACK_IMPORTED_MODULE_1__.uint32)(0), (0,_ssh_wire_js__WEBPACK_IMPORTED_MODULE_1__.uint32)(0), fields, (0,_ssh_wire_js__WEBPACK_IMPORTED_MODULE_1__.strings)('')]);
    const padding = Array.from({ length: -unpadded.length & (BLOCK_SIZE - 1) }, (_, index) => index + 1);
    const halves = (0,_ssh_wire_js__WEBPACK_IMPORTED_MODULE_1__.strings)(publicBlobOf(key), Buffer.concat([unpadded, Buffer.from(padding)]));
    const file = Buffer.concat([MAGIC, (0,_ssh_wire_js__WEBPACK_IMPORTED_MODULE_1__.strings)('none', 'none', ''), (0,_ssh_wire_js__WEBPACK_IMPORTED_MODULE_1__.uint32)(1), halves]);
    return (0,_pem_js__WEBPACK_IMPORTED_MODULE_0__.writePem)({ label: 'OPENSSH PRIVATE KEY', body: file.toString('base64') });
}


/***/ }),

/***/ "src/formats/pem.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   certificates: () => (/* binding */ certificates),
/* harmony export */   isEncrypted: () => (/* binding */ isEncrypted),
/* harmony export */   pemLines: () => (/* binding */ pemLines),
/* harmony export */   readPem: () => (/* binding */ readPem),
/* harmony export */   tidyPem: () => (/* binding */ tidyPem),
/* harmony export */   unwrapPem: () => (/* binding */ unwrapPem),
/* harmony export */   writePem: () => (/* binding */ writePem)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _saved_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/saved-text.ts");


const BLOCK = /-----\s*BEGIN((?:\s+[A-Z\d]+){1,5})\s*-----(.*?)(?:(-{5,}\s*END)|(?=-----)|$)/gs;
const ESCAPED_BREAK = /\\+[rn]/g;
const ENCRYPTION = /^\s*Proc-Type:\s*4,ENCRYPTED\s*DEK-Info:\s*(AES[\w-]+,[\dA-F]{32}|[\w-]+,[\dA-F]{16})/i;
function unwrapPem(pasted) {
    const decoded = pasted.includes('-----') ? '' : (0,_saved_text_js__WEBPACK_IMPORTED_MODULE_1__.savedText)(Buffer.from(pasted, 'base64'));
    return (decoded.includes('-----') ? decoded : pasted).replace(ESCAPED_BREAK, '\n');
}
function pemLines(inside) {
    const lines = inside
        .replace(ESCAPED_BREAK, '\n')
        .replace(ENCRYPTION, '')
        .split(/[\r\n]/);
    return lines.flatMap((line) => (line.includes(':') ? [] : (line.match(/\S+/g) ?? [])));
}
function readPem(pasted) {
    return [...unwrapPem(pasted).matchAll(BLOCK)].map(([, label = '', inside = '', end]) => ({
        label: label.trim().replace(/\s+/g, ' '),
        cipher: ENCRYPTION.exec(inside)?.[1],
        body: end ? pemLines(inside).join('') : '',
    }));
}
function writePem({ label, cipher, body }) {
    const headers = cipher ? `Proc-Type: 4,ENCRYPTED\nDEK-Info: ${cipher}\n\n` : '';
    const lines = body.replace(label.startsWith('OPENSSH') ? /.{1,70}/g : /.{1,64}/g, '$&\n');
    return `-----BEGIN ${label}-----\n${headers}${lines}-----END ${label}-----\n`;
}
const isEncrypted = ({ label, cipher }) => !!cipher || label.startsWith('ENCRYPTED');
function tidyPem(saved, kind, name) {
    const isOfKind = (label) => kind === 'CERTIFICATE' ? label === kind : label.endsWith(kind);
    const blocks = readPem((0,_saved_text_js__WEBPACK_IMPORTED_MODULE_1__.savedText)(saved)).filter((one) => isOfKind(one.label) && one.body && !isEncrypted(one));
    if (blocks.length > 0)
        return blocks.map(writePem).join('');
    throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${name} holds no PEM of the right kind, or it is encrypted or cut short.`);
}
const certificates = (saved, name) => tidyPem(saved, 'CERTIFICATE', name);


/***/ }),

/***/ "src/formats/registry-host.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DOCKER_HUB: () => (/* binding */ DOCKER_HUB),
/* harmony export */   ECR: () => (/* binding */ ECR),
/* harmony export */   ECR_PUBLIC: () => (/* binding */ ECR_PUBLIC),
/* harmony export */   OWN_ECR: () => (/* binding */ OWN_ECR),
/* harmony export */   cloudOf: () => (/* binding */ cloudOf),
/* harmony export */   configKeys: () => (/* binding */ configKeys),
/* harmony export */   hostOf: () => (/* binding */ hostOf),
/* harmony export */   isLoopback: () => (/* binding */ isLoopback),
/* harmony export */   writtenHost: () => (/* binding */ writtenHost)
/* harmony export */ });
const DOCKER_HUB = 'docker.io';
const OWN_ECR = 'ecr';
const ECR = /^\d{12}\.dkr[.-]ecr(?<fips>-fips)?\.(?<region>[a-z\d-]+)\.(amazonaws\.(com|com\.cn|eu)|on\.aws)$/;
const ECR_PUBLIC = /^(public\.ecr\.aws|ecr-public\.aws\.com)$/;
const CLOUD_HOSTS = [
    ['aws', ECR],
    ['aws', ECR_PUBLIC],
    ['gcp', /^(([a-z\d-]+\.)?gcr\.io|[a-z\d.-]+\.pkg\.dev)$/],
    ['azure', /^[a-z\d.-]+\.azurecr\.(io|cn|us)$/],
];
const HUB_HOSTS = [DOCKER_HUB, 'index.docker.io', 'registry-1.docker.io', 'registry.hub.docker.com'];
const HUB_KEY = 'https://index.docker.io/v1/';
const ADDRESS = /^(?:(?:https?|oci|docker):\/\/)?((?:[a-z\d][a-z\d.-]*|\[[\da-f:]+\])(?::\d{1,5})?)(?:\/\S*)?$/i;
function writtenHost(address) {
    return ADDRESS.exec(address.trim())?.[1];
}
function hostOf(address) {
    const host = writtenHost(address)?.toLowerCase().replace(/:443$/, '');
    return host && HUB_HOSTS.includes(host) ? DOCKER_HUB : host;
}
function configKeys(host) {
    return host === DOCKER_HUB ? [HUB_KEY, ...HUB_HOSTS] : [host];
}
function cloudOf(host) {
    return host === OWN_ECR ? 'aws' : CLOUD_HOSTS.find(([, pattern]) => pattern.test(host))?.[0];
}
function isLoopback(host) {
    return /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(host);
}


/***/ }),

/***/ "src/formats/saved-text.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   savedText: () => (/* binding */ savedText)
/* harmony export */ });
const BY_MARK = { fffe: 'utf-16le', feff: 'utf-16be' };
function savedText(bytes) {
    return new TextDecoder(BY_MARK[bytes.toString('hex', 0, 2)]).decode(bytes);
}


/***/ }),

/***/ "src/formats/ssh-wire.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keyLine: () => (/* binding */ keyLine),
/* harmony export */   leadingStrings: () => (/* binding */ leadingStrings),
/* harmony export */   readStrings: () => (/* binding */ readStrings),
/* harmony export */   strings: () => (/* binding */ strings),
/* harmony export */   uint32: () => (/* binding */ uint32)
/* harmony export */ });
function uint32(value) {
    const bytes = Buffer.alloc(4);
    bytes.writeUInt32BE(value);
    return bytes;
}
function strings(...values) {
    return Buffer.concat(values.flatMap((value) => [uint32(Buffer.byteLength(value)), Buffer.from(value)]));
}
function leadingStrings(bytes, most = Infinity) {
    const values = [];
    for (let at = 0; at + 4 <= bytes.length && values.length < most;) {
        const start = at + 4;
        at = start + bytes.readUInt32BE(at);
        if (at <= bytes.length)
            values.push(bytes.subarray(start, at));
    }
    return values;
}
function readStrings(bytes) {
    const values = leadingStrings(bytes);
    return values.reduce((size, { length }) => size + 4 + length, 0) === bytes.length ? values : undefined;
}
function keyLine(blob) {
    return `${readStrings(blob)?.[0]?.toString() ?? ''} ${blob.toString('base64')}`;
}


/***/ }),

/***/ "src/formats/step-outputs.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mapOutputs: () => (/* binding */ mapOutputs)
/* harmony export */ });
const ENTRY = /(?<=^|\n)(?:([^=\n]+?)<<([^\n]+)\n((?:[^]*?\n)??)\2|([^=\n]+)=([^\n]*))(?=\n|$)/g;
function mapOutputs(text, change) {
    return text.replace(ENTRY, (_, block, end, body, name, value) => {
        if (block === undefined)
            return `${name}=${change(name?.toLowerCase() ?? '', value ?? '')}`;
        return `${block}<<${end}\n${body ? `${change(block.toLowerCase(), body.slice(0, -1))}\n` : ''}${end}`;
    });
}


/***/ })

};
;