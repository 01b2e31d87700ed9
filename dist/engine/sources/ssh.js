"use strict";
exports.id = "sources/ssh";
exports.ids = ["sources/ssh"];
exports.modules = {

/***/ "src/sources/ssh/agent.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   deployAgent: () => (/* binding */ deployAgent),
/* harmony export */   ownAgent: () => (/* binding */ ownAgent),
/* harmony export */   sshAgent: () => (/* binding */ sshAgent)
/* harmony export */ });
/* unused harmony export Agent */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:child_process\"");
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:crypto\"");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("external node-commonjs \"node:events\"");
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("external node-commonjs \"node:stream/consumers\"");
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__("src/formats/ssh-wire.ts");
/* harmony import */ var _os_child_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/os/child.ts");
/* harmony import */ var _os_processes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/os/processes.ts");
/* harmony import */ var _os_programs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/os/programs.ts");
/* harmony import */ var _os_run_tool_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/os/run-tool.ts");
/* harmony import */ var _os_sockets_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("src/os/sockets.ts");
/* harmony import */ var _private_keys_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__("src/sources/ssh/private-keys.ts");













const SUPERVISED = 'exec 3<&0; { read -r _ <&3; kill 0; } >/dev/null 2>&1 & exec "$0" -D -a "$1" </dev/null';
const ASK_ONCE = `#!/bin/sh
case $1 in Bad*) echo '${_private_keys_js__WEBPACK_IMPORTED_MODULE_11__.WRONG_PASSPHRASE}.' >&2; exit 1 ;; esac
printf '%s\\n' "$CRED_SETUP_PASSPHRASE"
`;
const AGENT_VARIABLES = /^(PATH|RUNNER_TRACKING_ID|LD_LIBRARY_PATH|OPENSSL_\w+)$/;
const REMOVE_IDENTITY = 18;
const sshAgent = (context) => new Agent('agent', context);
const deployAgent = (context) => new Agent('deploy-agent', context);
const ownAgent = (use) => new Agent(`agent-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomBytes)(4).toString('hex')}`, use);
class Agent {
    name;
    environment;
    socket;
    #env;
    #holders = new Map();
    #started;
    #askpass;
    constructor(name, environment) {
        this.name = name;
        this.environment = environment;
        (0,_os_programs_js__WEBPACK_IMPORTED_MODULE_8__.requireProgram)('ssh', environment.env);
        this.socket = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(environment.site.sockets, name);
        this.#env = Object.fromEntries(Object.entries(environment.env).filter(([key]) => AGENT_VARIABLES.test(key)));
    }
    hold(key, use) {
        let loading;
        return {
            socket: this.socket,
            publicKey: (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_12__.keyLine)(key.publicBlob),
            load: () => (loading ??= this.#add(key, use)),
        };
    }
    async #add({ text: privateKey, passphrase, publicBlob }, use) {
        const id = (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_12__.keyLine)(publicBlob);
        this.#holders.set(id, (this.#holders.get(id) ?? 0) + 1);
        use.onClose(async () => {
            this.#holders.set(id, (this.#holders.get(id) ?? 1) - 1);
            if (this.#holders.get(id) === 0)
                await (0,_os_sockets_js__WEBPACK_IMPORTED_MODULE_10__.sendAndWait)(this.socket, [Buffer.concat([Buffer.of(REMOVE_IDENTITY), (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_12__.strings)(publicBlob)])], 'data');
        });
        await (this.#started ??= this.#start());
        const asking = passphrase && {
            SSH_ASKPASS: (this.#askpass ??= this.#writeAskpass()),
            SSH_ASKPASS_REQUIRE: 'force',
            DISPLAY: 'none',
            CRED_SETUP_PASSPHRASE: passphrase.reveal(),
        };
        await use.runTool('ssh-add', ['-q', '-'], {
            env: { ...this.#env, SSH_AUTH_SOCK: this.socket, ...asking },
            input: privateKey.revealBytes(),
        });
    }
    async #start() {
        const program = (0,_os_programs_js__WEBPACK_IMPORTED_MODULE_8__.requireProgram)('ssh-agent', this.#env);
        const agent = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', SUPERVISED, program, this.socket], {
            env: this.#env,
            cwd: '/',
            detached: true,
        });
        const ended = (0,_os_child_js__WEBPACK_IMPORTED_MODULE_6__.endOf)(agent);
        const words = (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__.text)(agent.stderr).catch(() => '');
        this.environment.onClose(async () => {
            if (agent.pid && agent.exitCode === null && !agent.signalCode)
                (0,_os_processes_js__WEBPACK_IMPORTED_MODULE_7__.sendSignal)(-agent.pid, 'SIGKILL');
            await ended;
        });
        const early = await Promise.race([(0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(agent.stdout, 'data').then(() => undefined), ended]);
        if (early)
            throw new _os_run_tool_js__WEBPACK_IMPORTED_MODULE_9__.ToolFailure('ssh-agent', { code: early.code, stderr: await words });
    }
    #writeAskpass() {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(this.environment.site.root, `${this.name}-askpass`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.writeFileSync)(path, ASK_ONCE, { flag: 'wx', mode: 0o700 });
        return path;
    }
}


/***/ }),

/***/ "src/sources/ssh/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ssh: () => (/* binding */ ssh)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
// EXTERNAL MODULE: ./src/contracts/grant.ts
var grant = __webpack_require__("src/contracts/grant.ts");
// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__("src/declaration/collections.ts");
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__("src/declaration/reference-field.ts");
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__("src/declaration/scalars.ts");
// EXTERNAL MODULE: ./src/os/programs.ts
var programs = __webpack_require__("src/os/programs.ts");
// EXTERNAL MODULE: ./src/sources/vault/sign.ts
var vault_sign = __webpack_require__("src/sources/vault/sign.ts");
// EXTERNAL MODULE: ./src/sources/ssh/agent.ts
var agent = __webpack_require__("src/sources/ssh/agent.ts");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("external node-commonjs \"node:fs\"");
// EXTERNAL MODULE: ./src/os/remove-folder.ts
var remove_folder = __webpack_require__("src/os/remove-folder.ts");
;// CONCATENATED MODULE: ./src/sources/ssh/extra-config.ts




const extraConfig = scalars.paragraph.map((value, at) => {
    if (value.includes('PRIVATE KEY'))
        throw at.fault('holds a private key. Give it as "key".');
    return value.replaceAll('\u00a0', ' ');
});
async function checkConfig(config, context) {
    const cwd = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(context.site.root, 'ssh-config-'));
    try {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(cwd, 'config'), `${config}\n`, { mode: 0o600 });
        const args = ['-G', '-T', '-F', 'config', '-o', 'CanonicalizeHostname=no', 'cred-setup.invalid'];
        await context.runTool('ssh', args, { cwd });
    }
    finally {
        (0,remove_folder.removeFolder)(cwd);
    }
}

// EXTERNAL MODULE: ./src/os/run-tool.ts
var run_tool = __webpack_require__("src/os/run-tool.ts");
// EXTERNAL MODULE: ./src/sources/ssh/private-keys.ts
var private_keys = __webpack_require__("src/sources/ssh/private-keys.ts");
;// CONCATENATED MODULE: ./src/sources/ssh/generate.ts







const keyType = (0,scalars.choice)('ed25519', 'ecdsa', 'rsa');
async function generateKeys(type, label, context) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(context.site.root, 'keygen-'));
    const file = (0,external_node_path_.join)(folder, 'key');
    try {
        await context.runTool('ssh-keygen', ['-q', '-t', type, '-N', '', '-C', 'cred-setup', '-f', file]);
        const text = context.secret(label, (0,external_node_fs_.readFileSync)(file));
        return (0,private_keys.tidyKeys)(text.reveal(), 'The generated key').map(({ publicBlob }) => ({ text, publicBlob }));
    }
    catch (error) {
        if (!(error instanceof run_tool.ToolFailure))
            throw error;
        const other = type === 'ecdsa' ? 'rsa' : 'ecdsa';
        throw new failure.Failure(`${error.message}\n  If this machine forbids ${type} keys, as FIPS mode may, use "generate: ${other}".`);
    }
    finally {
        (0,remove_folder.removeFolder)(folder);
    }
}

;// CONCATENATED MODULE: ./src/sources/ssh/index.ts












const MOST_KEYS_TRIED = 6;
const hostPatterns = (0,collections.list)(scalars.text).map((items, at) => {
    const patterns = items.flatMap((item) => item.toLowerCase().split(/[\s,]+/)).filter(Boolean);
    if (patterns.every((pattern) => pattern.startsWith('!')))
        throw at.fault('names no host. For all, leave it out.');
    if (patterns.every((pattern) => /^!?([\w*?][\w.*?-]*|[\da-f*.]*:[\da-f*]*:[\da-f*:.]*)$/.test(pattern)))
        return patterns;
    throw at.fault('must be host names or patterns such as *.example.com. "user" and "port" are keys of their own.');
});
const port = (0,scalars.matching)(/^[1-9]\d{0,4}$/, 'a port number').map((value, at) => {
    if (Number(value) > 65_535)
        throw at.fault('must be a port number.');
    return value;
});
const jump = (0,collections.list)((0,scalars.matching)(/^\w[\w.+@:,[\] -]*$|^\[[\da-f:]+\](:\d+)?$/i, 'a jump host, as [user@]host[:port]')).map((hops) => hops.join(',').replace(/[ ,]+/g, ','));
const UNLESS_GIVEN = 'Used when the command gives none.';
const entry = (0,collections.mapping)({
    key: reference_field.reference.about('Up to 100 private keys.').optional(),
    passphrase: reference_field.referenceOrAbsent.about('Opens `key`.').optional(),
    generate: keyType.about('Makes an `ed25519`, `ecdsa` or `rsa` key for this run.').optional(),
    sign: vault_sign.sshSigner.about('Has Vault certify the key.').optional(),
    variable: (0,scalars.matching)(/^[a-z_]\w*_PUBLIC_KEY$/i, 'a name that ends in _PUBLIC_KEY')
        .about("Gets a generated key's public half: `SSH_PUBLIC_KEY`, or another `*_PUBLIC_KEY`.")
        .optional(),
    hosts: hostPatterns.about('The names or patterns that the entry serves, by default all.').optional(),
    user: (0,scalars.matching)(/^\w[\w.+@-]*$/, 'a user name')
        .about(UNLESS_GIVEN)
        .optional(),
    port: port.about(UNLESS_GIVEN).optional(),
    jump: jump.about('Jump hosts, as `[user@]host[:port]`. Needs `hosts`.').optional(),
    config: extraConfig.about('Further lines of ssh_config.').optional(),
}).map((given, at) => {
    const { key, generate, hosts } = given;
    if (key && generate)
        throw at.fault('has both "key" and "generate". Make them two entries.');
    if (!(key ?? generate ?? given.config ?? given.user ?? given.port ?? given.jump))
        throw at.fault('needs "key", "generate" or "config".');
    if (given.passphrase && !key)
        throw at.fault('"passphrase" goes with "key".');
    if (given.variable && !generate)
        throw at.fault('"variable" goes with "generate".');
    if (given.sign && !key && !generate)
        throw at.fault('"sign" goes with "key" or "generate".');
    if (given.jump && !hosts)
        throw at.fault('"jump" needs "hosts": those that lie behind it.');
    return { ...given, variable: generate && (given.variable ?? 'SSH_PUBLIC_KEY') };
});
const ssh = {
    field: (0,collections.list)(entry).about('Private keys, and how to reach hosts.'),
    outline: (declared) => declared.map(outline),
    async acquire(declared, context) {
        if (declared.length > 0)
            (0,programs.requireProgram)('ssh', context.env);
        const entries = await (0,failure.settleAll)(declared.map((one) => (0,failure.labelled)(one.label, ssh_open(one, context))));
        await load(entries, context);
        return entries;
    },
    grant(held, site) {
        const entries = held.flat();
        const socket = entries.flatMap(({ keys }) => keys)[0]?.socket;
        return (0,grant.mergeGrants)([
            { sshEntries: entries, variables: socket ? { SSH_AUTH_SOCK: socket } : {} },
            ...entries.map((one) => publicHalf(one, site)),
        ]);
    },
};
function outline({ key, generate, sign, variable, hosts }) {
    const what = key ? `key ${key.text}` : generate ? `a new ${generate} key` : 'settings';
    return {
        kind: 'ssh',
        name: variable ?? hosts?.join(', ') ?? 'any host',
        detail: [what, sign && `signed by ${sign.from.text}`, variable && hosts && `for ${hosts.join(', ')}`]
            .filter(Boolean)
            .join(', '),
        variables: [
            ...(key || generate ? ['SSH_AUTH_SOCK'] : []),
            ...(variable ? [variable, `${variable}_FILE`] : []),
        ],
        claim: variable ? undefined : false,
    };
}
async function ssh_open(declared, context) {
    const { key, passphrase, generate, sign, config, label } = declared;
    const [privateKeys = []] = await (0,failure.settleAll)([
        key ? (0,private_keys.readPrivateKeys)(key, passphrase, context) : generate && generateKeys(generate, label, context),
        config && checkConfig(config, context),
    ]);
    const keys = await (0,failure.settleAll)(privateKeys.map(async (one) => {
        const held = context.oncePerEnvironment(agent.sshAgent).hold(one, context);
        return { ...held, certificate: sign && (await (0,vault_sign.signSshKey)(sign, held.publicKey, context)) };
    }));
    return { ...declared, keys };
}
async function load(entries, context) {
    const general = entries.filter(({ hosts }) => !hosts);
    for (const { keys, label } of [...entries.filter(({ hosts }) => hosts), ...general]) {
        for (const key of keys)
            await (0,failure.labelled)(label, key.load());
    }
    const count = general.flatMap(({ keys }) => keys).length;
    if (count > MOST_KEYS_TRIED) {
        const remedy = 'Give each its "hosts", or declare deploy keys under "git".';
        context.report('warning', `ssh: ${count} keys are for any host, but most servers try only ${MOST_KEYS_TRIED}. ${remedy}`);
    }
}
function publicHalf({ variable, keys: [key] }, { home }) {
    if (!variable || !key)
        return {};
    const file = (0,external_node_path_.join)(home, '.ssh', `${variable}.pub`);
    return {
        variables: { [variable]: key.publicKey, [`${variable}_FILE`]: file },
        files: { [file]: { content: `${key.publicKey}\n` } },
    };
}


/***/ }),

/***/ "src/sources/ssh/known-hosts.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   knownHosts: () => (/* binding */ knownHosts)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/declaration/collections.ts");
/* harmony import */ var _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/declaration/reference-field.ts");
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/declaration/scalars.ts");
/* harmony import */ var _formats_known_hosts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/known-hosts.ts");
/* harmony import */ var _formats_saved_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/formats/saved-text.ts");






const MOST_HOSTS_NAMED = 10;
const item = _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_3__.paragraph.map((value, at) => {
    const isReference = new RegExp(`^${(0,_declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_2__.anyPrefix)(at.context.schemes)}`, 'i').test(value) && !/\sAAAA/.test(value);
    return isReference ? _declaration_reference_field_js__WEBPACK_IMPORTED_MODULE_2__.reference.read(value, at) : (0,_formats_known_hosts_js__WEBPACK_IMPORTED_MODULE_4__.parseHostKeys)(value, at.label);
});
const knownHosts = {
    field: (0,_declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__.list)(item).about('Host keys to pin.'),
    outline: (items) => items.map((one) => ({
        kind: 'known-hosts',
        name: Array.isArray(one) ? `${one.length} pinned` : one.text,
        detail: Array.isArray(one) ? hostsIn(one) : 'host keys',
        claim: false,
    })),
    acquire: async (items, context) => (await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.settleAll)(items.map((one) => keysOf(one, context)))).flat(),
    grant: (held) => ({ hostKeys: held.flat() }),
};
async function keysOf(one, context) {
    if (Array.isArray(one))
        return one;
    const text = await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.labelled)(one.label, context.resolveUnmasked(one));
    return (0,_formats_known_hosts_js__WEBPACK_IMPORTED_MODULE_4__.parseHostKeys)((0,_formats_saved_text_js__WEBPACK_IMPORTED_MODULE_5__.savedText)(text), `${one.label} (${one.text})`);
}
function hostsIn(keys) {
    const names = [...new Set(keys.flatMap(({ hosts }) => hosts))].map((name) => name.startsWith('|') ? '(hashed)' : name);
    const more = names.length - MOST_HOSTS_NAMED;
    return names.slice(0, MOST_HOSTS_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}


/***/ }),

/***/ "src/sources/ssh/private-keys.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WRONG_PASSPHRASE: () => (/* binding */ WRONG_PASSPHRASE),
/* harmony export */   readPrivateKeys: () => (/* binding */ readPrivateKeys),
/* harmony export */   tidyKeys: () => (/* binding */ tidyKeys)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:crypto\"");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _formats_openssh_key_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/openssh-key.ts");
/* harmony import */ var _formats_pem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/pem.ts");
/* harmony import */ var _formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/formats/ssh-wire.ts");
/* harmony import */ var _references_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/references/read.ts");
/* harmony import */ var _shared_tokens_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/sources/shared/tokens.ts");







const MOST_KEYS = 100;
const DAMAGED = 'holds a key that is cut off or damaged. Save the whole file again, from BEGIN to END.';
const DSA = 'is a DSA key, which OpenSSH has dropped. Make an Ed25519 key.';
const CURVES = ['prime256v1', 'secp384r1', 'secp521r1'];
const WRONG_PASSPHRASE = 'the passphrase is wrong';
async function readPrivateKeys(source, passphraseSource, context) {
    const [pasted, passphrase] = await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.settleAll)([
        (0,_shared_tokens_js__WEBPACK_IMPORTED_MODULE_5__.resolveText)(source, context),
        passphraseSource && (0,_references_read_js__WEBPACK_IMPORTED_MODULE_4__.ifPresent)(passphraseSource, context, (0,_shared_tokens_js__WEBPACK_IMPORTED_MODULE_5__.resolveText)(passphraseSource, context)),
    ]);
    const phrase = passphrase?.reveal().replace(/[\r\n][^]*/, '');
    if (phrase?.includes('\0'))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${passphraseSource?.text} holds a NUL, as UTF-16 does. Save it as UTF-8.`);
    return tidyKeys(pasted.reveal(), source.text, phrase).map(({ text, encrypted, publicBlob }) => ({
        text: text === pasted.reveal() ? pasted : context.secret(source.label, text),
        passphrase: encrypted ? passphrase : undefined,
        publicBlob,
    }));
}
function tidyKeys(pasted, name, passphrase) {
    const text = (0,_formats_pem_js__WEBPACK_IMPORTED_MODULE_3__.unwrapPem)(pasted);
    const blocks = (0,_formats_pem_js__WEBPACK_IMPORTED_MODULE_3__.readPem)(text).filter(({ label }) => label.endsWith('PRIVATE KEY'));
    if (blocks.length === 0)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${name} ${whyNoKey(text)}`);
    if (blocks.length > MOST_KEYS)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${name} holds more than the limit of ${MOST_KEYS} keys.`);
    if (text.match(/-----\s*END\s+(\w+\s+)?PRIVATE/g)?.length !== blocks.length)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${name} ${DAMAGED}`);
    return blocks.map((block) => tidyKey(block, name, passphrase));
}
function whyNoKey(text) {
    if (text.includes('PuTTY-User-Key-File'))
        return 'is a PuTTY key. Convert it with: puttygen KEY.ppk -O private-openssh -o KEY';
    if (text.includes('BEGIN SSH2 ENCRYPTED PRIVATE KEY'))
        return 'is an ssh.com key. Convert it with: puttygen KEY -O private-openssh -o NEW_KEY';
    if (text.includes('BEGIN PGP'))
        return 'is a PGP key, not an ssh key.';
    if (text.includes('\0'))
        return 'is not UTF-8 text. Save it as UTF-8, with its BEGIN and END lines.';
    if (/(ssh|ecdsa)-\S{1,60}\s+AAAA|BEGIN (\w+ )?PUBLIC KEY/.test(text))
        return 'is a public key. Give the private one: the file without ".pub".';
    if (text.includes('PRIVATE KEY'))
        return DAMAGED;
    if (/^[~./][\w./-]{1,200}$/.test(text.trim()))
        return 'looks like a path. Give the key itself, or file:PATH.';
    return 'is not an ssh private key. Save the whole file, with its BEGIN and END lines.';
}
function tidyKey(block, name, passphrase) {
    if (block.label.startsWith('DSA'))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${name} ${DSA}`);
    const bytes = Buffer.from(block.body, 'base64');
    const header = (0,_formats_openssh_key_js__WEBPACK_IMPORTED_MODULE_2__.readOpenSshHeader)(bytes);
    const isWhole = header
        ? (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_6__.readStrings)(header.publicBlob) && (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_6__.leadingStrings)(bytes.subarray(header.end), 1).length === 1
        : !block.label.startsWith('OPENSSH');
    if (!isWhole || !/^[a-z\d+/]+={0,2}$/i.test(block.body))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${name} ${DAMAGED}`);
    const encrypted = header?.encrypted ?? (0,_formats_pem_js__WEBPACK_IMPORTED_MODULE_3__.isEncrypted)(block);
    if (encrypted && passphrase === undefined)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${name} is encrypted. Give "passphrase" beside it, in "credentials".`);
    const text = (0,_formats_pem_js__WEBPACK_IMPORTED_MODULE_3__.writePem)(block);
    const publicBlob = header?.publicBlob ?? publicHalf(openPem(text, name, encrypted ? passphrase : undefined), name);
    return { text, encrypted, publicBlob };
}
function openPem(key, name, passphrase) {
    try {
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)({ key, passphrase });
    }
    catch (error) {
        if (passphrase === undefined)
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${name} ${DAMAGED}`);
        if ((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.codeOf)(error) === 'ERR_OSSL_EVP_UNSUPPORTED')
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${name} is encrypted with an obsolete cipher. Encrypt it anew with: ssh-keygen -p -f KEY`);
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${name} does not open: ${WRONG_PASSPHRASE}, or the key is damaged.`);
    }
}
function publicHalf(key, name) {
    const type = key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType ?? 'unknown';
    if (type === 'dsa')
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${name} ${DSA}`);
    if (!['rsa', 'ed25519', ...CURVES].includes(type))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${name} is a key of type ${type}, which ssh cannot use. Make an Ed25519 key.`);
    return (0,_formats_openssh_key_js__WEBPACK_IMPORTED_MODULE_2__.publicBlobOf)((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)(key).export({ format: 'jwk' }));
}


/***/ })

};
;