"use strict";
exports.id = "plan";
exports.ids = ["plan"];
exports.modules = {

/***/ "src/plan/documents.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readDocuments: () => (/* binding */ readDocuments)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _declaration_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/declaration/document.ts");
/* harmony import */ var _declaration_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/declaration/inputs.ts");
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/os/files.ts");





async function readDocuments({ inputs, cwd }) {
    const documents = [];
    for (const input of ['credentials', 'credentials-file']) {
        const value = (0,_declaration_inputs_js__WEBPACK_IMPORTED_MODULE_3__.given)(inputs, input);
        if (value === undefined)
            continue;
        try {
            const text = input === 'credentials' ? value : fileText(value.trim(), cwd);
            documents.push({ input, node: await (0,_declaration_document_js__WEBPACK_IMPORTED_MODULE_2__.parseDocument)(text) });
        }
        catch (error) {
            documents.push({ input, fault: (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__.messageOf)(error) });
        }
    }
    return documents;
}
function fileText(path, cwd) {
    if (path.includes('\n'))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure('must be a path. YAML text goes in "credentials".');
    const text = (0,_os_files_js__WEBPACK_IMPORTED_MODULE_4__.readUserFile)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, path), _declaration_document_js__WEBPACK_IMPORTED_MODULE_2__.LARGEST_DECLARATION).toString();
    if (text.trim() === '')
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__.Failure(`${path} is empty. Check whatever wrote it.`);
    return text;
}


/***/ }),

/***/ "src/plan/dry-run.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   announcePlan: () => (/* binding */ announcePlan)
/* harmony export */ });
/* harmony import */ var _contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/contracts/variable-kinds.ts");
/* harmony import */ var _declaration_scalars_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/declaration/scalars.ts");
/* harmony import */ var _environment_built_ins_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/environment/built-ins.ts");
/* harmony import */ var _environment_variables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/environment/variables.ts");
/* harmony import */ var _masking_extract_url_passwords_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/masking/extract/url-passwords.ts");
/* harmony import */ var _references_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/references/read.ts");






function announcePlan(plan, reporter) {
    for (const [name, value] of (0,_environment_variables_js__WEBPACK_IMPORTED_MODULE_3__.passwordsInUrls)(plan.env))
        reporter.mask(name, Buffer.from(value));
    for (const { kind, name, detail } of plan.entries)
        for (const password of (0,_masking_extract_url_passwords_js__WEBPACK_IMPORTED_MODULE_4__.urlPasswords)(`${name} ${detail}`))
            reporter.mask(`the password in a URL under "${kind}"`, Buffer.from(password));
    for (const warning of plan.warnings)
        reporter.report('warning', warning);
    if (plan.dry)
        printPlan(plan, reporter);
}
function printPlan(plan, reporter) {
    for (const [name, value] of secretsAtHand(plan))
        if (value)
            reporter.secrets.add(name, Buffer.from(value));
    for (const password of (0,_masking_extract_url_passwords_js__WEBPACK_IMPORTED_MODULE_4__.urlPasswords)(commandLines(plan).join('\n')))
        reporter.secrets.add('a password in the command', Buffer.from(password));
    const entries = [..._environment_built_ins_js__WEBPACK_IMPORTED_MODULE_2__.BUILT_INS.flatMap(({ outline }) => outline ?? []), ...plan.entries];
    const identity = plan.identityMode === 'local' ? "the person's own logins" : 'OIDC';
    const isJobMode = plan.origin === 'action' && !plan.command;
    const hook = isJobMode && plan.settings.redactSteps ? ['BASH_ENV'] : [];
    const lines = [
        'Dry run: nothing is contacted and nothing is run.',
        ...(isJobMode ? ['Later steps still run, with an empty private HOME and every credential blanked.'] : []),
        ...section(`Grants (identity: ${identity})`, table(entries)),
        ...section('Kept from the real HOME, in a real run', plan.settings.keepHome.map((path) => `~/${path}`)),
        ...section('Variables set', wrapped([...entries.flatMap(({ variables = [] }) => variables), ...hook])),
        ...section('Variables withheld', wrapped((0,_environment_variables_js__WEBPACK_IMPORTED_MODULE_3__.sortVariables)(plan, [plan]).withheld.map(({ name }) => name))),
        ...section('References that are not set here', plan.references.flatMap((one) => (0,_references_read_js__WEBPACK_IMPORTED_MODULE_5__.whyUnset)(one, plan) ?? [])),
        ...section('Command', commandLines(plan)),
    ];
    reporter.report('info', lines.join('\n'));
}
function secretsAtHand({ env, references }) {
    return [
        ...Object.entries(env).filter(([name, value = '']) => !(0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_0__.meaningOf)(name).runners && (0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_0__.looksSecret)(name, value)),
        ...references.flatMap((one) => {
            if (one.kind === 'shortcut')
                return [[one.text, one.value]];
            return one.kind === 'env' && !one.isId ? [[one.text, env[one.name]]] : [];
        }),
    ];
}
function section(title, lines) {
    return lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`)] : [];
}
function table(entries) {
    const width = (column) => Math.min(40, Math.max(...entries.map((entry) => entry[column].length)));
    const [kindWidth, nameWidth] = [width('kind'), width('name')];
    return entries.map(({ kind, name, detail, lifetime }) => `${kind.padEnd(kindWidth)}  ${name.padEnd(nameWidth)}  ${detail}${lifetime ? ` (${lifetime})` : ''}`);
}
function wrapped(names) {
    return ([...new Set(names)]
        .sort()
        .join(' ')
        .match(/\S(?:.{0,98}\S)?(?= |$)|\S+/g) ?? []);
}
function commandLines({ command, settings: { okCodes, timeout, workingDirectory } }) {
    if (!command)
        return [];
    const limit = timeout === undefined ? '' : `, time-out ${(0,_declaration_scalars_js__WEBPACK_IMPORTED_MODULE_1__.formatDuration)(timeout)}`;
    const text = 'script' in command ? command.script.trimEnd() : command.argv.join(' ');
    return [
        ...text.split('\n').map((line) => `| ${line}`),
        `in ${workingDirectory}, ok-codes ${[...okCodes].join(', ')}${limit}`,
    ];
}


/***/ }),

/***/ "src/plan/make-plan.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  makePlan: () => (/* binding */ makePlan),
  repeatedNames: () => (/* binding */ repeatedNames)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("external node-commonjs \"node:fs\"");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
// EXTERNAL MODULE: ./src/base/env.ts
var base_env = __webpack_require__("src/base/env.ts");
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
// EXTERNAL MODULE: ./src/declaration/field.ts
var field = __webpack_require__("src/declaration/field.ts");
// EXTERNAL MODULE: ./src/declaration/input-table.ts
var input_table = __webpack_require__("src/declaration/input-table.ts");
// EXTERNAL MODULE: ./src/declaration/inputs.ts + 1 modules
var declaration_inputs = __webpack_require__("src/declaration/inputs.ts");
// EXTERNAL MODULE: ./src/references/needs.ts
var needs = __webpack_require__("src/references/needs.ts");
// EXTERNAL MODULE: ./src/references/read.ts
var read = __webpack_require__("src/references/read.ts");
;// CONCATENATED MODULE: ./src/plan/oidc-availability.ts


function hasJobOidc(env) {
    return Boolean(env.ACTIONS_ID_TOKEN_REQUEST_URL && env.ACTIONS_ID_TOKEN_REQUEST_TOKEN);
}
function whyNoJobOidc(env) {
    const need = 'The declaration logs in by OIDC';
    if ((0,base_env.runnerKind)(env) === 'act') {
        return `${need}, and act issues no OIDC tokens.\n  To run as yourself, set "identity: local".`;
    }
    if (env.GITHUB_ACTIONS !== 'true') {
        return `${need}, and this is not a GitHub job.\n  Give each entry an "oidc-token", or use --identity local to run as yourself.`;
    }
    if (isForkPullRequest(env)) {
        return `${need}, and GitHub gives no OIDC token to a pull request from a fork.\n  Skip this step for forks, or set "dry-run: true" for them.`;
    }
    return `${need}, and this job may not ask for a token.\n  Add "permissions: { id-token: write }" to the job, and to its caller if this is a reusable workflow.`;
}
function isForkPullRequest(env) {
    if (env.GITHUB_EVENT_NAME === 'pull_request_target')
        return false;
    try {
        const event = JSON.parse((0,external_node_fs_.readFileSync)(env.GITHUB_EVENT_PATH ?? '', 'utf8'));
        const { head, base } = event.pull_request ?? {};
        return head !== undefined && head.repo?.full_name !== (base?.repo?.full_name ?? env.GITHUB_REPOSITORY);
    }
    catch {
        return false;
    }
}

// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__("src/declaration/collections.ts");
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__("src/declaration/reference-field.ts");
// EXTERNAL MODULE: ./src/sources/index.ts
var sources = __webpack_require__("src/sources/index.ts");
// EXTERNAL MODULE: ./src/plan/documents.ts
var documents = __webpack_require__("src/plan/documents.ts");
;// CONCATENATED MODULE: ./src/plan/parts.ts







async function readParts(request, earlier, at, faults) {
    const nodes = [];
    for (const { input, node: document, fault } of request.documents ?? (await (0,documents.readDocuments)(request))) {
        faults.attempt(() => {
            if (fault)
                throw at.named(input).fault(fault);
            const children = (0,collections.knownKeys)(document, [...sources.SOURCES.keys()], at.named(input), faults);
            for (const [key, node] of children)
                nodes.push([key, node, at.key(key)]);
        });
    }
    nodes.push(...shortcuts(request, at, faults));
    await loadStores(nodes, at.context);
    const parts = await readNodes(nodes, faults);
    for (const { prefix, key, remedy } of sources.SCHEMES) {
        const first = at.references.find((one) => one.kind === 'store' && one.scheme === prefix);
        if (!first || !key || nodes.some(([declared]) => declared === key))
            continue;
        if (remedy)
            faults.add(at.named(first.label).fault(`${first.text} ${remedy}`));
        else
            parts.push(...(await readNodes([[key, new Map(), at.key(key)]], faults)));
    }
    const unread = nodes.map(([key]) => key).filter((key) => !parts.some((part) => part.key === key));
    const entries = [...earlier, ...parts.flatMap((part) => part.entries)];
    const unmet = [
        ...(0,needs.undeclaredIdentities)(at.references, entries, unread),
        ...(0,needs.missingKeys)(at.references, entries),
    ];
    for (const fault of unmet)
        faults.add(new failure.Failure(fault));
    if (unread.length === 0)
        linkReferences(at, entries, faults);
    return parts;
}
function linkReferences({ references, context }, entries, faults) {
    for (const reference of references.filter((one) => one.kind === 'store')) {
        const store = context.schemes.find(({ prefix }) => prefix === reference.scheme)?.store;
        faults.attempt(() => store.link?.(reference, entries));
    }
}
async function loadStores(nodes, { schemes }) {
    const values = new Set(nodes.map(([, node]) => node));
    for (const value of values)
        if (value instanceof Map || Array.isArray(value))
            for (const child of value.values())
                values.add(child);
    for (const scheme of sources.SCHEMES) {
        const start = new RegExp(`^\\s*${scheme.prefix}`, 'i');
        const isNamed = [...values].some((value) => typeof value === 'string' && start.test(value));
        const isDeclared = nodes.some(([key]) => key === scheme.key);
        schemes.push({ ...scheme, store: isNamed || isDeclared ? await scheme.load() : undefined });
    }
}
async function readNodes(nodes, faults) {
    const parts = [];
    for (const [key, node, at] of nodes) {
        const source = (await sources.SOURCES.get(key)?.());
        faults.attempt(() => {
            const declared = source.field.read(node, at.named(at.label, key));
            parts.push({ key, source, declared, entries: source.outline(declared, at.context) });
        });
    }
    return parts;
}
function shortcuts({ inputs, env, origin }, at, faults) {
    const secret = (name) => {
        const value = faults.attempt(() => (0,declaration_inputs.givenOnPurpose)(inputs, name, at));
        return value !== undefined && origin === 'action' ? new reference_field.ShortcutValue(value) : value;
    };
    const [key, token, knownHosts] = [secret('ssh-key'), secret('git-token'), (0,declaration_inputs.given)(inputs, 'known-hosts')];
    const url = env.GITHUB_SERVER_URL || 'https://github.com';
    const found = [];
    if (key)
        found.push(['ssh', new Map([['key', key]]), at.named('ssh-key')]);
    if (token)
        found.push(['git', new Map(Object.entries({ url, token })), at.named('git-token')]);
    if (knownHosts)
        found.push(['known-hosts', knownHosts, at.named('known-hosts')]);
    return found;
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__("node_modules/fastest-levenshtein/mod.js");
// EXTERNAL MODULE: ./src/declaration/peers.ts
var peers = __webpack_require__("src/declaration/peers.ts");
;// CONCATENATED MODULE: ./src/plan/stray-inputs.ts




function strayInputs({ env, origin }, references, declaresNothing) {
    if (origin !== 'action')
        return [];
    return Object.keys(env).flatMap((variable) => {
        const name = /^INPUT_(.+)/.exec(variable)?.[1]?.toLowerCase();
        if (!name || Object.hasOwn(input_table.INPUTS, name) || !env[variable]?.trim())
            return [];
        const isRead = references.some((one) => one.kind === 'env' && one.name === variable);
        if (isRead || (!name.includes('-') && !declaresNothing))
            return [];
        const meant = Object.keys(input_table.INPUTS).find((input) => input.length > 6 && (0,mod.distance)(name, input) <= 2);
        if (meant)
            return `${name}: is not an input of cred-setup. Did you mean "${meant}"?`;
        const equivalent = sources.SOURCES.has(name) ? `It is a key, "${name}: ...".` : (0,peers.equivalentOf)(name, [], true);
        return equivalent
            ? `${name}: is not an input of cred-setup. ${equivalent} Write it inside "credentials".`
            : [];
    });
}

;// CONCATENATED MODULE: ./src/plan/make-plan.ts












async function makePlan(request, earlier = []) {
    const { inputs, env, cwd, argv } = request;
    const faults = new failure.Faults();
    const context = { env, identityMode: 'oidc', schemes: [] };
    const at = new field.FieldPath('', context);
    const input = (name, field) => faults.attempt(() => field.read((0,declaration_inputs.givenOrDefault)(inputs, name), at.key(name)));
    context.identityMode = input('identity', declaration_inputs.identity) ?? 'oidc';
    const script = faults.attempt(() => (0,declaration_inputs.givenOnPurpose)(inputs, 'run', at))?.replaceAll('\r\n', '\n');
    const command = script === undefined ? argv && { argv } : { script };
    const settings = faults.attempt(() => (0,declaration_inputs.readSettings)(inputs, at));
    const parts = await readParts(request, earlier, at, faults);
    const entries = parts.flatMap((part) => part.entries);
    const singles = parts.flatMap(({ key, source, entries: [first] }) => source.single && first ? { ...first, claim: key } : []);
    const { references } = at;
    const needers = [...entries, ...references.filter((one) => one.kind === 'store')];
    const lacksOidc = context.identityMode === 'oidc' && !hasJobOidc(env) && needers.some((one) => one.needsJobOidc);
    const wanted = input('dry-run', declaration_inputs.dryRun);
    const dryForAct = wanted === 'auto' && lacksOidc && request.origin === 'action' && (0,base_env.runnerKind)(env) === 'act';
    const dry = wanted === 'true' || dryForAct;
    const warnings = [
        ...(dryForAct ? [`This is a dry run. ${whyNoJobOidc(env)}`] : []),
        ...(command ? [] : idleInJobMode(request)),
    ];
    const beside = {
        entries: [...earlier, ...entries],
        hasRun: script !== undefined && request.origin === 'action',
    };
    const problems = [
        ...strayInputs(request, references, parts.length === 0),
        ...repeatedNames([...singles, ...entries]),
        ...parts.flatMap(({ source, declared }) => source.faults?.(declared, beside) ?? []),
        ...(0,needs.circularReference)(references, entries, earlier),
        ...(command ? missingDirectory(request) : misplacedInJobMode(request, settings)),
        ...(dry ? [] : references.flatMap((reference) => (0,read.whyUnset)(reference, request) ?? [])),
        ...(lacksOidc && !dry ? [whyNoJobOidc(env)] : []),
    ];
    for (const problem of problems)
        faults.add(new failure.Failure(problem));
    faults.throwAny();
    if (!dry && entries.some((entry) => entry.needsJobOidc || entry.revokesTokens))
        await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, "external node-commonjs \"node:tls\"", 23));
    return {
        ...context,
        origin: request.origin,
        secretNames: request.secretNames,
        machineNames: request.machineNames,
        cwd,
        command,
        settings: settings,
        parts,
        entries,
        references,
        dry,
        warnings,
    };
}
function repeatedNames(entries) {
    const seen = new Set();
    return entries.flatMap(({ kind, name, chosenBy, claim = `${kind} ${name}` }, index) => {
        if (claim === false)
            return [];
        if (chosenBy && name === 'default' && entries.findIndex((other) => other.kind === kind) < index) {
            const how = chosenBy[0] ? `, and set ${chosenBy[0]} to it in the steps that need it` : '';
            return `${kind}: only the first entry is the default. Give this one a "name"${how}.`;
        }
        if (seen.has(claim))
            return `${kind}: ${name} is declared twice. Remove one, or give it another name.`;
        seen.add(claim);
        return [];
    });
}
function missingDirectory({ inputs, cwd }) {
    const path = (0,external_node_path_.resolve)(cwd, (0,declaration_inputs.given)(inputs, 'working-directory')?.trim() ?? '.');
    if ((0,failure.orUndefined)(() => (0,external_node_fs_.statSync)(path))?.isDirectory())
        return [];
    return [`working-directory: ${path} is not a folder. Check the path, and that the checkout comes first.`];
}
function misplacedInJobMode({ inputs, origin }, settings) {
    if (!settings || origin !== 'action' || inputs.run?.trim() === '')
        return [];
    return [
        settings.capture && 'capture: needs "run". In job mode, pipe the output through `cred-setup redact`.',
        settings.scan.length > 0 && 'scan: needs "run". In job mode, run `cred-setup scan PATH` in a later step.',
        settings.timeout !== undefined &&
            'timeout: needs "run". In job mode, give later steps "timeout-minutes".',
    ].filter((problem) => problem !== false);
}
function idleInJobMode({ inputs, origin }) {
    const idle = ['shell', 'ok-codes', 'working-directory'].filter((name) => (0,declaration_inputs.givenOrDefault)(inputs, name)?.trim() !== input_table.INPUTS[name]?.default);
    if (origin !== 'action' || idle.length === 0)
        return [];
    return [`${idle.join(' and ')}: no effect without "run". Later steps use their own.`];
}


/***/ })

};
;