export const id = 8594;
export const ids = [8594];
export const modules = {

/***/ 242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ knownHostsText),
  C: () => (/* binding */ parseHostKeys)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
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
var ssh_wire = __webpack_require__(5830);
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
        throw new failure/* Failure */.HR(`${name}: is a private key. ${FORM}`);
    const keys = (0,failure/* mapAll */.gJ)(text.split(/\r\n?|\n|(?:\\r)?\\n/), (line, index) => parseLine(line.trim(), (why) => new failure/* Failure */.HR(`${name}: line ${index + 1} ${why}`))).flat();
    if (keys.length === 0)
        throw new failure/* Failure */.HR(`${name}: holds only comments. ${FORM}`);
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
    const parts = /^[A-Za-z\d+/]+=*$/.test(base64) ? (0,ssh_wire/* readStrings */.Nc)(blob) : undefined;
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

/***/ 5323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ savedText)
/* harmony export */ });
const BY_MARK = { fffe: 'utf-16le', feff: 'utf-16be' };
function savedText(bytes) {
    return new TextDecoder(BY_MARK[bytes.toString('hex', 0, 2)]).decode(bytes);
}


/***/ }),

/***/ 5830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ leadingStrings),
/* harmony export */   Nc: () => (/* binding */ readStrings),
/* harmony export */   P$: () => (/* binding */ strings),
/* harmony export */   S8: () => (/* binding */ uint32),
/* harmony export */   YC: () => (/* binding */ keyLine)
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

/***/ 8594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   knownHosts: () => (/* binding */ knownHosts)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3069);
/* harmony import */ var _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(812);
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4201);
/* harmony import */ var _formats_known_hosts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(242);
/* harmony import */ var _formats_saved_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5323);






const MOST_HOSTS_NAMED = 10;
const item = _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY.map((value, at) => {
    const isReference = new RegExp(`^${(0,_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_2__/* .anyPrefix */ .x6)(at.context.schemes)}`, 'i').test(value) && !/\sAAAA/.test(value);
    return isReference ? _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_2__/* .reference */ .ir.read(value, at) : (0,_formats_known_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .parseHostKeys */ .C)(value, at.label);
});
const knownHosts = {
    field: (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(item).about('Host keys to pin.'),
    outline: (items) => items.map((one) => ({
        kind: 'known-hosts',
        name: Array.isArray(one) ? `${one.length} pinned` : one.text,
        detail: Array.isArray(one) ? hostsIn(one) : 'host keys',
        claim: false,
    })),
    acquire: async (items, context) => (await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .settleAll */ .j3)(items.map((one) => keysOf(one, context)))).flat(),
    grant: (held) => ({ hostKeys: held.flat() }),
};
async function keysOf(one, context) {
    if (Array.isArray(one))
        return one;
    const text = await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .labelled */ .wW)(one.label, context.resolveUnmasked(one));
    return (0,_formats_known_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .parseHostKeys */ .C)((0,_formats_saved_text_js__WEBPACK_IMPORTED_MODULE_5__/* .savedText */ .X)(text), `${one.label} (${one.text})`);
}
function hostsIn(keys) {
    const names = [...new Set(keys.flatMap(({ hosts }) => hosts))].map((name) => name.startsWith('|') ? '(hashed)' : name);
    const more = names.length - MOST_HOSTS_NAMED;
    return names.slice(0, MOST_HOSTS_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}


/***/ })

};
