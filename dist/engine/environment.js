"use strict";
exports.id = "environment";
exports.ids = ["environment"];
exports.modules = {

/***/ "src/environment/built-ins.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BUILT_INS: () => (/* binding */ BUILT_INS)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("external node-commonjs \"node:fs\"");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__("external node-commonjs \"node:util\"");
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
// EXTERNAL MODULE: ./src/formats/git-address.ts
var git_address = __webpack_require__("src/formats/git-address.ts");
// EXTERNAL MODULE: ./src/os/scripts.ts
var scripts = __webpack_require__("src/os/scripts.ts");
// EXTERNAL MODULE: ./src/environment/home/keep-home.ts
var keep_home = __webpack_require__("src/environment/home/keep-home.ts");
;// CONCATENATED MODULE: ./src/environment/git/config-text.ts
function configText(settings) {
    let current = '';
    return settings
        .map(([name, value]) => {
        const [first, last] = [name.indexOf('.'), name.lastIndexOf('.')];
        const header = `[${name.slice(0, first)}${last > first ? ` ${quoted(name.slice(first + 1, last))}` : ''}]\n`;
        const isNew = header !== current;
        current = header;
        return `${isNew ? header : ''}\t${name.slice(last + 1)} = ${quoted(value)}\n`;
    })
        .join('');
}
function quoted(text) {
    return `"${text.replace(/[\\"]/g, '\\$&').replaceAll('\n', '\\n')}"`;
}
function configParameters(settings) {
    return settings.map(([name, value]) => `'${`${name}=${value}`.replace(/['!]/g, "'\\$&'")}'`).join(' ');
}

// EXTERNAL MODULE: ./src/contracts/git-routes.ts
var git_routes = __webpack_require__("src/contracts/git-routes.ts");
;// CONCATENATED MODULE: ./src/environment/git/credentials.ts



const HELPER = `case $1 in get | erase) ;; *) exit 0 ;; esac
ask "git-$1" || { echo quit=1; exit 0; }
[ -z "$answer" ] || printf '%s\\n' "$answer"`;
function credentialCalls(routes) {
    return {
        async 'git-get'(input) {
            const route = routeOfRequest(routes, input);
            return route ? `username=${route.username}\npassword=${(await route.token()).reveal()}` : '';
        },
        async 'git-erase'(input) {
            const route = routeOfRequest(routes, input);
            if (!route || !input.split('\n').includes(`password=${(await route.token()).reveal()}`))
                return '';
            const remedy = 'Check that it has not expired, and that it may reach this repository.';
            throw new failure.Failure(`${route.host} refused the token of ${route.label}. ${remedy}`);
        },
        async 'git-prompt'(prompt) {
            const [, wanted, url = ''] = /^(Username|Password) for ['"](https?:.*)['"]/.exec(prompt) ?? [];
            const address = (0,git_routes.requireAddress)(url);
            const route = (0,git_routes.requireTokenRoute)(routes, address);
            (0,git_routes.refuseWiderCredential)(routes, address, route);
            return wanted === 'Username' ? route.username : (await route.token()).reveal();
        },
    };
}
function routeOfRequest(routes, input) {
    const value = (name) => new RegExp(`^${name}=(.*)$`, 'm').exec(input)?.[1] ?? '';
    const address = /^https?$/.test(value('protocol')) &&
        (0,git_address.parseAddress)(`${value('protocol')}://${value('host')}/${(0,git_address.escapePath)(value('path'))}`);
    if (!address)
        return undefined;
    const route = (0,git_routes.tokenRouteFor)(routes, address);
    if (route)
        (0,git_routes.refuseWiderCredential)(routes, address, route);
    return route;
}

// EXTERNAL MODULE: ./src/masking/extract/url-passwords.ts
var url_passwords = __webpack_require__("src/masking/extract/url-passwords.ts");
// EXTERNAL MODULE: ./src/os/files.ts
var os_files = __webpack_require__("src/os/files.ts");
// EXTERNAL MODULE: ./src/os/programs.ts
var programs = __webpack_require__("src/os/programs.ts");
// EXTERNAL MODULE: ./src/contracts/variable-kinds.ts
var variable_kinds = __webpack_require__("src/contracts/variable-kinds.ts");
;// CONCATENATED MODULE: ./src/environment/home/without-logins.ts


const LOGIN_ENDING = /(?:^|_)(?:(?:go|o)?auth|basic|bearer|ident|otp|login|creds?|user(?:name)?|pass|pwd?|key|(?:key|cert|password|token)_?file|client_cert|token_helper|identity_list)$/;
const SETTING_ENDING = /(?:^|_)(?:(?:remote|become)_user|trust_store_password)$/;
const TOKEN = /^["']?(?:gh[opsu]_|github_pat_|glpat-|npm_|pypi-AgE|eyJ)[\w.-]{24,}["']?$/;
const NO_SECRET = /^["']?(?:true|false|yes|no|on|off|[01]|\$\{[\w.]+(?:\?|:?-)?\}|%\w+%|)["']?$/i;
const SHELL_EXPANSION = /^"?[$`]/;
function isLogin(key, value) {
    const name = /[\w.-]*(?=["']?$)/.exec(key)?.[0] ?? '';
    const words = name.replace(/([a-z])([A-Z])|[.-]/g, '$1_$2').toLowerCase();
    if (/\.proxy(User|Password)$/.test(name))
        return false;
    if (SETTING_ENDING.test(words) || NO_SECRET.test(value.trim()))
        return false;
    return LOGIN_ENDING.test(words) || (0,variable_kinds.looksSecret)(name, value) || TOKEN.test(value.trim());
}
function withoutUrlLogins(text, name = '') {
    if (/(?<!go)proxy["']?$/i.test(name))
        return text;
    const plain = text
        .replace(/(https?:\/\/)([^\s/"'<]*)@/gi, (all, scheme, login) => /(?:^|:)\$\{[\w.]+\}$/.test(login) ? all : scheme)
        .replace(/(https?:\/\/[^\s/]+)\/t\/[\w-]{16,}(?=\/)/g, '$1');
    return (0,url_passwords.urlPasswords)(plain).reduce((rest, password) => rest.replaceAll(password, ''), plain);
}
function withoutJavaLogins(text) {
    return text.replace(/(?<![\w-])-D([\w.-]+)=("[^"\n]*"|'[^'\n]*'|[^\s"'<]*)/g, (option, key, value) => isLogin(key, value) && !SHELL_EXPANSION.test(value) ? '' : option);
}
function withoutUrlLoginsByLine(text) {
    return text.replace(/^.+$/gm, (line) => withoutUrlLogins(line, /^\s*([^\s=:]*)/.exec(line)?.[1]));
}
function withoutComments(text, start) {
    const lines = text.split(/\r?\n/);
    return lines.filter((line) => !start.test(line.trimStart())).join('\n');
}
const flat = (text) => withoutUrlLoginsByLine(withoutJavaLogins(withoutComments(text, /^[#;!]/))
    .replace(/(?<!\\\n)^[\w.-]+$\n?/gm, '')
    .replace(/^[ \t]*(\/\/[^\s=]+|"[^"\n]*"|[^\s=]+?)(?:[ \t]*=|:(?![\w/-]*(?:registry|\/))|[ \t])((?:.*\\\n)*.*)\n?/gm, (line, key, value) => (isLogin(key, value) ? '' : line)));
const KEY = /([\w.-]+["']?)[ \t]*(?:=|:(?=[\s"{[]))[ \t]*/g;
const QUOTED = /^(?:"(?!"")(?:[^"\\\n]|\\.)*"|'(?!'')[^'\n]*'(?!'))/;
const PLAIN = /^[^\s"'|>{[<&*].*/;
const nested = (original) => {
    const text = withoutComments(original, /^(?:#|\/\/\s)/);
    let [kept, position] = ['', 0];
    for (const { 0: lead, 1: key = '', index } of text.matchAll(KEY)) {
        if (index < position)
            continue;
        const rest = text.slice(index + lead.length);
        const lineSoFar = text.slice(text.lastIndexOf('\n', index) + 1, index);
        if (/:\/\/\S*[?&]$/.test(lineSoFar))
            continue;
        if (/^\n\s*[^\s:]+:\s/.test(rest))
            continue;
        const value = QUOTED.exec(rest)?.[0] ?? PLAIN.exec(rest)?.[0];
        const goesOn = new RegExp(`^\\s*\\n {${lineSoFar.length + 1},}\\S`).test(rest.slice(value?.length));
        if (!isLogin(key, goesOn ? 'more lines' : (value ?? rest.split('\n', 1).join())))
            continue;
        const isPlainInBraces = !QUOTED.test(rest) && /[{[]/.test(lineSoFar);
        if (value === undefined || goesOn || isPlainInBraces)
            return undefined;
        kept += `${text.slice(position, index)}${lead}""`;
        position = index + lead.length + value.length;
    }
    return withoutUrlLoginsByLine(kept + text.slice(position));
};
const xml = (text) => {
    const holdsLogin = (element) => [
        ...element.matchAll(/<(?:password|passphrase|privateKey|value)>([^]*?)<\/|Password"\s+value="([^"]*)/gi),
    ].some(([, inner, attribute]) => !NO_SECRET.test((inner ?? attribute ?? '').trim()));
    const kept = text
        .replace(/<!--[^]*?-->|<(apikeys|clientCertificates)>[^]*?<\/\1\s*>/gi, '')
        .replace(/<(server|packageSourceCredentials)[\s>][^]*?<\/\1\s*>/gi, (element) => holdsLogin(element) ? '' : element)
        .replace(/<proxy>[^]*?<\/proxy>|<([\w.-]+)>((?:<!\[CDATA\[[^]*?\]\]>|[^<])*)<\/\1>/g, (all, key, value = '') => key && key !== 'username' && isLogin(key, value) ? '' : all);
    return withoutUrlLogins(withoutJavaLogins(kept));
};
const script = (text) => {
    const hasLiteral = /(?:password|token|secret\w*|apikey)[\s=(]+["'](?!\$)[^"'\s]|["'](?:Bearer|Basic) [^$"']/i.test(text);
    return hasLiteral || withoutUrlLogins(text) !== text ? undefined : text;
};
const ASSIGNMENT = /(?<![\w.-])(\w+)=("[^"]*"|'[^']*'|[^\s;]*)/g;
const shell = (original) => {
    const assignsLogin = (text) => [...text.matchAll(ASSIGNMENT)].some(([, key = '', value = '']) => isLogin(key, value) && !SHELL_EXPANSION.test(value));
    const text = withoutJavaLogins(withoutComments(original, /^#/)).replace(new RegExp(`^(?:export +)?${ASSIGNMENT.source}$`, 'gm'), (line) => (assignsLogin(line) ? '' : line));
    return assignsLogin(text) ? undefined : script(text);
};

;// CONCATENATED MODULE: ./src/environment/git/inherited.ts








const LOGIN = new RegExp(`^(${[
    'credential\\..*',
    'core\\.(askpass|sshcommand)',
    'http\\.(.+\\.)?(extraheader|cookiefile|savecookies|sslcert\\w*|sslkey\\w*|delegation|emptyauth)',
    '(?!alias\\.).*\\.[\\w-]*(token|secret|pass|password|apikey)',
].join('|')})$`);
const INCLUDE = /^include(if\..*)?\.path$/;
const REWRITE = /^url\.(.*)\.(?:push)?insteadof$/;
function withoutLogin([name, value]) {
    if (LOGIN.test(name))
        return [];
    if (!REWRITE.test(name))
        return [[withoutUrlLogins(name), withoutUrlLogins(value, name)]];
    const plain = withoutUrlLogins(name);
    return REWRITE.exec(plain)?.[1] === value ? [] : [[plain, value]];
}
function transportChosenBy([name, value]) {
    const target = REWRITE.exec(name)?.[1];
    const [to, from] = target ? [(0,git_address.parseAddress)(target), (0,git_address.parseAddress)(value)] : [];
    return to?.host === from?.host ? to : undefined;
}
async function inheritedSettings(context) {
    const { env } = context;
    const home = (0,os_files.realHome)(env) ?? '/';
    const files = [(0,external_node_path_.join)(home, '.gitconfig'), (0,external_node_path_.join)(env.XDG_CONFIG_HOME || (0,external_node_path_.join)(home, '.config'), 'git/config')];
    const hasAny = env.GIT_CONFIG_GLOBAL || env.GIT_CONFIG_COUNT || env.GIT_CONFIG_PARAMETERS || files.some(external_node_fs_.existsSync);
    if (!hasAny || !(0,programs.findProgram)('git', env))
        return { here: [], everywhere: [] };
    try {
        const all = (await list(context, [])).map(({ setting }) => setting);
        const here = all.filter(([name]) => !INCLUDE.test(name));
        const hasConditions = all.some(([name]) => name.startsWith('includeif.'));
        return { here, everywhere: hasConditions ? await followIncludes(context, []) : here };
    }
    catch (error) {
        context.report('warning', `Your git settings were not carried over. ${(0,failure.messageOf)(error)}`);
        return { here: [], everywhere: [] };
    }
}
async function followIncludes(context, within) {
    const home = (0,os_files.realHome)(context.env) ?? '/';
    const listed = await list(context, ['--no-includes', ...(within[0] ? ['--file', within[0]] : [])]);
    const followed = listed.map(async ({ setting, folder }) => {
        const [name, value] = setting;
        if (!INCLUDE.test(name))
            return [setting];
        const file = (0,external_node_path_.resolve)(folder, value);
        if (within.includes(file) || !(0,external_node_fs_.existsSync)(file))
            return [];
        const included = await followIncludes(context, [file, ...within]).catch(() => []);
        if (name === 'include.path')
            return included;
        const anchored = name.replace(/(?<=^includeif\.gitdir(?:\/i)?:)[~.](?=\/)/, (start) => (0,external_node_fs_.realpathSync)(start === '~' ? home : folder));
        return [{ name: withoutUrlLogins(anchored), included }];
    });
    return (await Promise.all(followed)).flat();
}
async function list(context, options) {
    const { env, cwd } = context;
    const home = (0,os_files.realHome)(env) ?? '/';
    const args = ['config', ...options, '--list', '--show-scope', '--show-origin', '--null'];
    const { stdout } = await context.runTool('git', args, { env: { ...env, HOME: home }, cwd });
    const listed = [...stdout.toString().matchAll(/(\w+)\0[^:\0]*:([^\0]*)\0([^\n\0]+)(?:\n([^\0]*))?\0/g)]
        .filter(([, scope = '']) => /^(global|command)$/.test(scope))
        .map(([, , file = '', name = '', value = 'true']) => ({
        setting: [name, value.replace(/^~(?=\/)/, () => home)],
        folder: (0,external_node_path_.dirname)((0,external_node_path_.resolve)(cwd, file)),
    }));
    const passwords = listed.flatMap(({ setting: [name, value] }) => [
        ...(0,url_passwords.urlPasswords)(name),
        ...(0,url_passwords.urlPasswords)(value, name),
    ]);
    for (const password of passwords)
        context.secret('a password in your git config', password);
    return listed;
}

;// CONCATENATED MODULE: ./src/environment/git/lfs-shim.ts

function lfsShim(lfs, git, origins) {
    return `set -f
for url in $(${(0,scripts.quote)(git)} remote -v 2>/dev/null; ${(0,scripts.quote)(git)} config lfs.url); do
  case $url in *\\'*) ;; ${origins.map((origin) => `${(0,scripts.quote)(origin)}/?*`).join(' | ')})
    path=\${url#*//*/}
    export GIT_CONFIG_PARAMETERS="\${GIT_CONFIG_PARAMETERS:+$GIT_CONFIG_PARAMETERS }'http.\${url%"$path"}\${path%%/*}.extraheader='" ;;
  esac
done
exec ${(0,scripts.quote)(lfs)} "$@"`;
}

// EXTERNAL MODULE: ./src/base/glob.ts
var glob = __webpack_require__("src/base/glob.ts");
;// CONCATENATED MODULE: ./src/environment/git/rewrites.ts



const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const NAME_CHARACTERS = Array.from(`${LETTERS}${LETTERS.toUpperCase()}0123456789-_.% `);
const USUAL_CONTINUATIONS = [...NAME_CHARACTERS, '.gith', '.gitl', '.gito'];
const ALL_CONTINUATIONS = [
    ...NAME_CHARACTERS,
    ...Array.from(`${LETTERS}0123456789-_.`, (next) => `.git${next}`),
];
const MOST_ROUTES_FENCED_IN_FULL = 10;
const MOST_ROUTES_FENCED_REGARDLESS = 3;
function rewriteSettings(routes, entries, checkoutOrigin) {
    const rules = new Map();
    const count = routes.filter(({ mayBeRepository }) => mayBeRepository).length;
    const checkoutBase = checkoutOrigin && `git@${(0,git_address.parseAddress)(checkoutOrigin)?.host ?? ''}:`;
    const keyedHosts = new Set([...new Set(routes.map(({ host }) => host))].filter((host) => entries.some((one) => offersKeyTo(one, host))));
    const keyRoutes = routes.filter(({ over }) => over === 'ssh');
    const neighboursHaveKey = (route) => keyedHosts.has(route.host) ||
        keyRoutes.some((other) => other !== route && other.host === route.host && (0,git_routes.covers)(other, route.path));
    for (const { route, base, path, target, isOwn } of spellings(routes)) {
        const hasKey = keyedHosts.has(route.host);
        if (route.over === 'http' && !isOwn && path === '' && hasKey)
            continue;
        const end = route.mayBeRepository || path === '' ? '' : '/';
        const from = base + path + end;
        const to = isOwn ? from : (route.over === 'http' ? `${route.origin}/` : route.sshBase) + target + end;
        const before = applied(rules, from);
        const isExposed = isOwn && base === checkoutBase && before === undefined;
        if ((before ?? from) === to && !isExposed)
            continue;
        rules.set(from, to);
        const neighbour = isExposed && !hasKey ? `${checkoutOrigin ?? ''}/${path}` : (before ?? from);
        if (!route.mayBeRepository || neighbour === to)
            continue;
        rules.set(`${from}.git`, `${to}.git`);
        const isAtRisk = neighboursHaveKey(route);
        if (count > MOST_ROUTES_FENCED_REGARDLESS && route.over === 'http' && !isOwn && !isAtRisk)
            continue;
        const continuations = isAtRisk || count <= MOST_ROUTES_FENCED_IN_FULL ? ALL_CONTINUATIONS : USUAL_CONTINUATIONS;
        for (const more of continuations)
            rules.set(from + more, neighbour + more);
    }
    return [...rules].map(([prefix, target]) => [`url.${target}.insteadOf`, prefix]);
}
function applied(rules, url) {
    for (let length = url.length; length > 0; length--) {
        const target = rules.get(url.slice(0, length));
        if (target !== undefined)
            return target + url.slice(length);
    }
    return undefined;
}
function spellings(routes) {
    const found = new Map();
    for (const route of routes) {
        const { origin, sshUser, host, sshBase, sshPort, over, spelled } = route;
        const paths = [spelled.http, route.path.join('/')].flatMap((path) => [
            { path, target: spelled[over] },
            { path: lowerCase(path), target: lowerCase(spelled[over]) },
        ]);
        for (const base of new Set([`${origin}/`, `${sshUser}@${host}:`, `ssh://${sshUser}@${host}/`, sshBase])) {
            const isOwn = base === `${origin}/`
                ? over === 'http'
                : over === 'ssh' && (base === sshBase || sshPort === git_routes.SSH_PORT);
            for (const { path, target } of paths) {
                if (isOwn || !found.has(base + path))
                    found.set(base + path, { route, base, path, target, isOwn });
            }
        }
    }
    return [...found.values()].sort((a, b) => a.path.length - b.path.length);
}
function lowerCase(path) {
    return path.toLowerCase().replace(/%[\da-f]{2}/g, (escape) => escape.toUpperCase());
}
function offersKeyTo({ hosts = ['*'], keys }, host) {
    const matches = (pattern) => new RegExp(`^${(0,glob.globSource)(pattern)}$`).test(host);
    const excluded = hosts.some((pattern) => pattern.startsWith('!') && matches(pattern.slice(1)));
    return keys.length > 0 && !excluded && hosts.some(matches);
}

;// CONCATENATED MODULE: ./src/environment/git/index.ts












const HIDDEN_LOGINS = 'If git missed a login: the helpers, headers and tokens of ~/.gitconfig are hidden. To keep them, name it in "keep-home".';
const gitClient = {
    outline: {
        kind: 'git',
        name: 'config',
        detail: 'no prompts and no ambient helpers; your other settings stay',
        variables: ['GIT_ASKPASS', 'GIT_TERMINAL_PROMPT'],
    },
    async prepare(context) {
        const { env, site, mode } = context;
        const [helper, askpass] = [(0,external_node_path_.join)(site.root, 'git/credential-helper'), (0,external_node_path_.join)(site.root, 'git/askpass')];
        const { here, everywhere } = await inheritedSettings(context);
        const logins = here.filter(holdsLogin);
        const transports = here.filter((setting) => !holdsLogin(setting) && transportChosenBy(setting));
        const copy = lastingCopy(everywhere, (0,external_node_path_.join)(site.root, 'git/include'));
        const lasting = [...copy.settings, ...trustWorkspace(env)];
        const overridesFile = (0,external_node_path_.join)(site.root, 'git/overrides');
        const useHelper = (scope) => [
            [`${scope}.helper`, ''],
            [`${scope}.helper`, `!${(0,scripts.quote)(helper)}`],
        ];
        const checkoutOrigin = mode === 'job' ? env.GITHUB_SERVER_URL : undefined;
        return (granted) => {
            const { gitRoutes = [], sshEntries = [] } = granted;
            const keepsLogins = ['.gitconfig', '.config/git/config'].some((path) => (0,keep_home.isKept)(granted, path));
            const mayHaveKey = sshEntries.length > 0 || (0,keep_home.isKept)(granted, '.ssh') || Boolean(env.GITHUB_ACTIONS);
            const applies = (setting) => {
                const to = transportChosenBy(setting);
                return !to || (!gitRoutes.some(({ host }) => host === to.host) && (mayHaveKey || !(0,git_address.isSsh)(to)));
            };
            const tokens = gitRoutes.filter((route) => route.over === 'http');
            const origins = [...new Set(tokens.map(({ origin }) => origin))];
            const wholeHosts = tokens.filter(({ path }) => path.length === 0).map(({ origin }) => origin);
            const git = site.program('git', env) ?? 'git';
            const lfs = wholeHosts.length > 0 && site.program('git-lfs', env);
            const settings = [
                ['credential.helper', ''],
                ['core.askPass', askpass],
                ...(site.program('ssh', env) ? [['core.sshCommand', (0,scripts.quote)((0,external_node_path_.join)(site.bin, 'ssh'))]] : []),
                ...[...(keepsLogins ? logins : logins.flatMap(withoutLogin)), ...transports].filter(applies),
                ...origins.flatMap((origin) => [
                    ...useHelper(`credential.${origin}`),
                    [`credential.${origin}.useHttpPath`, 'true'],
                ]),
                ...tokens.flatMap((route) => dropHeader(route, env)),
                ...rewriteSettings(gitRoutes, sshEntries, checkoutOrigin),
            ];
            const overrides = configText([
                ...origins.flatMap((origin) => useHelper(`credential.${origin}`)),
                ...wholeHosts.map((origin) => [`http.${origin}/.extraheader`, '']),
            ]);
            return {
                variables: {
                    GIT_ASKPASS: askpass,
                    GIT_TERMINAL_PROMPT: '0',
                    ...(overrides && { GIT_CONFIG_PARAMETERS: configParameters([['include.path', overridesFile]]) }),
                },
                files: {
                    ...copy.files,
                    ...configFiles(lasting, settings, site, mode),
                    ...(overrides && { [overridesFile]: { content: overrides } }),
                },
                hints: logins.length > 0 && !keepsLogins ? [HIDDEN_LOGINS] : [],
                programs: {
                    [helper]: { shim: HELPER },
                    [askpass]: { call: 'git-prompt' },
                    ...(lfs && { [(0,external_node_path_.join)(site.bin, 'git-lfs')]: { shim: lfsShim(lfs, git, wholeHosts) } }),
                },
                helperCalls: credentialCalls(gitRoutes),
            };
        };
    },
};
function holdsLogin(setting) {
    return !(0,external_node_util_.isDeepStrictEqual)(withoutLogin(setting), [setting]);
}
function lastingCopy(inherited, stem) {
    const files = {};
    const settings = inherited.flatMap((one, index) => {
        if (!('included' in one))
            return holdsLogin(one) || transportChosenBy(one) ? [] : [one];
        const path = `${stem}-${index}`;
        const inner = lastingCopy(one.included, path);
        Object.assign(files, inner.files, { [path]: { content: configText(inner.settings) } });
        return [[one.name, path]];
    });
    return { settings, files };
}
function configFiles(lasting, routing, { home, root }, mode) {
    const [global, included] = [(0,external_node_path_.join)(home, '.gitconfig'), (0,external_node_path_.join)(root, 'git/config')];
    if (mode === 'command')
        return { [global]: { content: configText([...lasting, ...routing]) } };
    const include = ['include.path', included];
    return {
        [global]: { content: configText([...lasting, include]) },
        [(0,external_node_path_.join)(home, '.config/git/config')]: { content: configText([include]) },
        [included]: { content: configText(routing) },
    };
}
function dropHeader({ origin, spelled, mayBeRepository }, env) {
    const written = spelled.http || (env.GITHUB_REPOSITORY_OWNER ?? '');
    const own = [env.GITHUB_REPOSITORY, env.GITHUB_REPOSITORY_OWNER].filter((one) => one?.toLowerCase() === written.toLowerCase());
    return [...new Set([written, written.toLowerCase(), ...own])].flatMap((spelling = '') => (mayBeRepository ? ['', '.git'] : ['']).map((end) => [
        `http.${origin}/${spelling}${end}.extraheader`,
        '',
    ]));
}
function trustWorkspace({ GITHUB_WORKSPACE: workspace }) {
    const folder = workspace && (0,failure.orUndefined)(() => (0,external_node_fs_.realpathSync)(workspace));
    return folder ? [folder, `${folder}/*`].map((path) => ['safe.directory', path]) : [];
}

// EXTERNAL MODULE: ./src/contracts/grant.ts
var grant = __webpack_require__("src/contracts/grant.ts");
// EXTERNAL MODULE: ./src/formats/merge.ts
var merge = __webpack_require__("src/formats/merge.ts");
// EXTERNAL MODULE: ./src/os/mounts.ts
var mounts = __webpack_require__("src/os/mounts.ts");
;// CONCATENATED MODULE: ./src/environment/home/hidden-logins.ts





const LOGINS = [
    { path: '.aws', evidence: /^(credentials|config|sso)$/, variable: 'AWS_ACCESS_KEY_ID', replacedBy: 'AWS_CONFIG_FILE' },
    { path: '.azure', evidence: /^(msal_token_cache|service_principal_entries)\./, variable: 'AZURE_CONFIG_DIR', replacedBy: 'AZURE_CONFIG_DIR' },
    { path: '.config/gcloud', evidence: /^(legacy_credentials|application_default_credentials\.json)$/, variable: 'GOOGLE_APPLICATION_CREDENTIALS', replacedBy: 'CLOUDSDK_CONFIG' },
    { path: '.ssh', evidence: /^(?!known_hosts|authorized_keys)/, variable: 'SSH_AUTH_SOCK', replacedBy: 'SSH_AUTH_SOCK' },
    { path: '.gnupg', within: 'private-keys-v1.d', evidence: /\.key$/, variable: 'GNUPGHOME' },
    { path: '.kube/config', variable: 'KUBECONFIG' },
    ...[
        '.netrc', '.git-credentials', '.vault-token', '.config/gh/hosts.yml', '.config/helm/registry/config.json',
        '.config/containers/auth.json', '.terraform.d/credentials.tfrc.json', '.cargo/credentials.toml',
        '.gem/credentials', '.config/pypoetry/auth.toml', '.config/composer/auth.json', '.pulumi/credentials.json',
    ].map((path) => ({ path })),
    { path: 'Library/Keychains', evidence: /\.keychain(-db)?$/ },
];
const CARRIED_ELSEWHERE = /^(\.(gitconfig|bash_profile|docker|ssh|aws|kube|cache|config|local|npm)|go)$/;
function standingLogins(real) {
    return LOGINS.filter((login) => evidenceOf(login, real).length > 0);
}
function nameHidden(logins, real, context) {
    const { env, site } = context;
    let hasWarned = false;
    return (granted) => {
        const hidden = logins.filter(({ path, replacedBy = '' }) => !(0,keep_home.isKept)(granted, path) &&
            !granted.keptPaths?.some((kept) => kept.startsWith(`${path}/`)) &&
            !granted.variables?.[replacedBy] &&
            !granted.files?.[(0,external_node_path_.join)(site.home, path)]);
        if (hidden.length === 0)
            return {};
        const ofThisJob = hasWarned
            ? []
            : hidden.filter((login) => !env[login.variable ?? ''] &&
                evidenceOf(login, real).some((path) => isWrittenByThisJob(real.path(path), env)));
        hasWarned = true;
        if (ofThisJob.length > 0)
            context.report('warning', `An earlier step of this job logged in, but ${hiding(ofThisJob)}`);
        return { hints: [`If a login was missed: ${hiding(hidden)}`] };
    };
}
function nameWritten(real, { env, site }) {
    const names = startOfJob(env) === Infinity ? [] : real.names.filter((name) => !CARRIED_ELSEWHERE.test(name));
    const written = names.filter((name) => isWrittenByThisJob(real.path(name), env) &&
        ![env.GITHUB_WORKSPACE, env.RUNNER_TEMP].some((path) => path && (0,mounts.holds)(real.path(name), path)));
    return ({ files = {}, keptPaths = [] }) => {
        const visible = [...Object.keys(files), ...keptPaths.map((path) => (0,external_node_path_.join)(site.home, path))];
        const hidden = written.filter((name) => !visible.some((path) => (0,mounts.holds)((0,external_node_path_.join)(site.home, name), path)));
        if (hidden.length === 0)
            return {};
        const paths = hidden.sort().map((name) => `~/${name}`);
        return {
            hints: [
                `An earlier step wrote ${paths.join(', ')}, which the private HOME hides. To keep one, name it in "keep-home".`,
            ],
        };
    };
}
function hiding(logins) {
    const paths = logins.map(({ path }) => path);
    return `the private HOME hides ${paths.map((path) => `~/${path}`).join(', ')}. To keep one, name it in "keep-home".`;
}
function evidenceOf({ path, within = '', evidence }, real) {
    if (!evidence)
        return real.has(path) ? [path] : [];
    const folder = (0,external_node_path_.join)(path, within);
    return real.list(folder).flatMap((name) => (evidence.test(name) ? (0,external_node_path_.join)(folder, name) : []));
}
function isWrittenByThisJob(path, env) {
    return ((0,failure.orUndefined)(() => (0,external_node_fs_.statSync)(path).mtimeMs) ?? 0) > startOfJob(env);
}
function startOfJob({ GITHUB_PATH: file }) {
    return (file && (0,failure.orUndefined)(() => (0,external_node_fs_.statSync)((0,external_node_path_.dirname)(file)).birthtimeMs)) || Infinity;
}

// EXTERNAL MODULE: ./src/environment/home/real-home.ts
var real_home = __webpack_require__("src/environment/home/real-home.ts");
;// CONCATENATED MODULE: ./src/environment/home/docker.ts








const PATH = '.docker/config.json';
const LOGIN_KEYS = /^(auths|credsStore|credHelpers|HttpHeaders)$/i;
const dockerClient = {
    prepare(context) {
        const real = context.oncePerEnvironment(real_home.RealHome.of);
        const whole = (0,failure.orUndefined)(() => JSON.parse(real.read(PATH) || '{}')) ?? {};
        const settings = Object.fromEntries(Object.entries(whole).filter(([key]) => !LOGIN_KEYS.test(key)));
        for (const password of (0,url_passwords.urlPasswords)(JSON.stringify(settings)))
            context.secret(`a proxy's password in ~/${PATH}`, password);
        const hasLogin = [whole.auths, whole.credsStore, whole.credHelpers].some((value) => Object.keys(value ?? {}).length > 0);
        const hidden = nameHidden(hasLogin ? [{ path: PATH, variable: 'DOCKER_CONFIG' }] : [], real, context);
        return (granted) => {
            if (granted.files?.[(0,external_node_path_.join)(context.site.home, PATH)] && !granted.dockerHelpers)
                return {};
            const config = { ...((0,keep_home.isKept)(granted, PATH) ? whole : settings) };
            if (granted.dockerHelpers)
                config.credHelpers = { ...config.credHelpers, ...granted.dockerHelpers };
            const content = `${JSON.stringify(config, null, '\t')}\n`;
            const files = Object.keys(config).length > 0
                ? { [(0,external_node_path_.join)(context.site.home, PATH)]: { content, merge: merge.mergeJson } }
                : {};
            return (0,grant.mergeGrants)([{ files }, hidden(granted)]);
        };
    },
};

;// CONCATENATED MODULE: ./src/environment/private-home.ts



const XDG_FOLDERS = {
    XDG_CONFIG_HOME: '.config',
    XDG_CACHE_HOME: '.cache',
    XDG_DATA_HOME: '.local/share',
    XDG_STATE_HOME: '.local/state',
};
const USUAL_FOLDERS = [...Object.values(XDG_FOLDERS), '.ssh', '.docker', '.kube', '.aws', '.m2'];
const NPM_LOGS = '~/.npm/_logs';
const privateHome = {
    outline: {
        kind: 'home',
        name: 'private',
        detail: 'an empty folder that only this user can enter',
        variables: [
            'HOME',
            ...Object.keys(XDG_FOLDERS),
            'PATH',
            'npm_config_logs_dir',
            'GRADLE_USER_HOME',
            'CRED_SETUP_SOCKETS',
        ],
    },
    prepare(context) {
        const { site: { home, bin, sockets }, env, mode, } = context;
        const real = context.oncePerEnvironment(real_home.RealHome.of);
        const xdg = Object.entries(XDG_FOLDERS)
            .filter(([name]) => mode === 'command' || env[name] || name === 'XDG_CONFIG_HOME')
            .map(([name, folder]) => ({
            name,
            ours: (0,external_node_path_.join)(home, folder),
            isChosen: context.isMeant(name) && (0,external_node_path_.resolve)(env[name] ?? '') !== (0,external_node_path_.join)(real.folder, folder),
        }));
        const folders = USUAL_FOLDERS.filter((folder) => real.has(folder));
        return (granted) => {
            const replaced = xdg.filter(({ name, ours, isChosen }) => !isChosen || isNeeded(name, ours, granted));
            return {
                variables: {
                    HOME: home,
                    ...Object.fromEntries(replaced.map(({ name, ours }) => [name, ours])),
                    ...(!env.npm_config_logs_dir && !env.NPM_CONFIG_LOGS_DIR && { npm_config_logs_dir: NPM_LOGS }),
                    CRED_SETUP_SOCKETS: sockets,
                    ...(granted.httpRoutes && loopbackWithoutProxy(env)),
                },
                files: Object.fromEntries(folders.map((folder) => [(0,external_node_path_.join)(home, folder), 'folder'])),
                programs: { [(0,external_node_path_.join)(bin, 'cred-setup')]: { subcommand: [] } },
                path: [bin],
            };
        };
    },
};
function isNeeded(name, folder, granted) {
    const { files = {}, gitRoutes = [], sshEntries = [], dockerHelpers } = granted;
    if (Object.keys(files).some((path) => (0,mounts.holds)(folder, path)))
        return true;
    return name === 'XDG_CONFIG_HOME' && (gitRoutes.length + sshEntries.length > 0 || Boolean(dockerHelpers));
}
function loopbackWithoutProxy(env) {
    const listed = [env.NO_PROXY, env.no_proxy]
        .flatMap((value) => value?.split(',') ?? [])
        .map((host) => host.trim());
    const hosts = listed.includes('*')
        ? '*'
        : [...new Set([...listed.filter(Boolean), '127.0.0.1', 'localhost'])].join(',');
    return { NO_PROXY: hosts, no_proxy: hosts };
}

// EXTERNAL MODULE: ./src/formats/known-hosts.ts + 1 modules
var known_hosts = __webpack_require__("src/formats/known-hosts.ts");
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("external node-commonjs \"node:crypto\"");
;// CONCATENATED MODULE: ./src/environment/ssh/private-home.ts
const anyCase = (text) => text.replace(/[a-z]/g, (one) => `[${one}${one.toUpperCase()}]`);
const NAMES_FILE = `^[ \t]*([A-Za-z]+${anyCase('file|include|identityagent')})[ \t=]`;
const PASSWD_HOME = '([ \t="])(~|%d)/';
function withPrivateHome(config, home) {
    return config.replace(new RegExp(`${NAMES_FILE}.*`, 'gm'), (line) => line.replace(new RegExp(PASSWD_HOME, 'g'), `$1${home}/`));
}
function copyConfig(home) {
    return `copy_config() { command -p sed -E '/${NAMES_FILE}/s#${PASSWD_HOME}#\\1${home}/#g' "$@"; }`;
}

;// CONCATENATED MODULE: ./src/environment/ssh/config.ts


class SshFiles {
    paths;
    all = {};
    constructor(paths) {
        this.paths = paths;
    }
    add(text, extension) {
        const path = `${this.paths.config}-${(0,external_node_crypto_.createHash)('sha256').update(text).digest('hex').slice(0, 16)}${extension}`;
        this.all[path] = { content: `${text}\n` };
        return path;
    }
}
function sshConfig(entries, files, routedHost) {
    const { masters, home, ownConfig, pins } = files.paths;
    const agent = entries.flatMap(({ keys }) => keys)[0]?.socket;
    const particularFirst = [...entries.filter(({ hosts }) => hosts), ...entries.filter(({ hosts }) => !hosts)];
    return [
        `ControlPath ${masters}/%C`,
        'IdentityFile none',
        ...particularFirst.flatMap(({ hosts, config }) => forHosts(hosts, config ? [`Include ${files.add(withPrivateHome(config, home), '')}`] : [])),
        'Match all',
        `Include ${ownConfig}`,
        ...particularFirst.flatMap(({ hosts, user, port, jump, keys }) => [
            ...forHosts(hosts, [user && `User ${user}`, port && `Port ${port}`]),
            ...forHosts(hosts, [jump && `ProxyJump ${jump}`], jump && hostsOfJump(jump)),
            ...forHosts(hosts, identities(keys, files), routedHost),
        ]),
        'Match all',
        ...(agent ? [`IdentityAgent ${agent}`] : []),
        ...(entries.some(({ hosts, keys }) => hosts && keys.length > 0) ? ['IdentitiesOnly yes'] : []),
        `UserKnownHostsFile ${home}/.ssh/known_hosts`,
        `GlobalKnownHostsFile ${pins}`,
        'StrictHostKeyChecking yes',
        'UpdateHostKeys no',
        'CheckHostIP no',
        '',
    ].join('\n');
}
function withoutPrompts(config) {
    return `${config}BatchMode yes\n`;
}
function forHosts(hosts, given, except) {
    const lines = given.flatMap((line) => (line ? `  ${line}` : []));
    if (lines.length === 0)
        return [];
    const names = ['originalhost', 'host'];
    const excluded = hosts?.filter((host) => host.startsWith('!')).map((host) => host.slice(1)) ?? [];
    const unless = [
        ...(except ? [`!originalhost ${except}`] : []),
        ...(excluded.length > 0 ? names.map((name) => `!${name} ${excluded.join(',')}`) : []),
    ];
    const tests = hosts ? names.map((name) => `${name} ${hosts.join(',')}`) : ['host *'];
    return tests.flatMap((test) => [['Match', ...unless, test].join(' '), ...lines]);
}
function identities(keys, files) {
    return keys.flatMap(({ publicKey, certificate }) => [
        `IdentityFile ${files.add(publicKey, '.pub')}`,
        ...(certificate ? [`CertificateFile ${files.add(certificate, '.pub')}`] : []),
    ]);
}
function hostsOfJump(jump) {
    return jump
        .split(',')
        .map((hop) => hop.replace(/^.*@|:\d+$/g, '').replace(/[[\]]/g, ''))
        .join(',');
}

;// CONCATENATED MODULE: ./src/environment/ssh/invocation.ts

const OPTIONS_WITH_VALUES = 'BbcDEeFIiJLlmOoPpQRSWw';
const OPTION = new RegExp(`^-[^${OPTIONS_WITH_VALUES}]*(?:([${OPTIONS_WITH_VALUES}])(.*))?$`);
const GIT_COMMAND = /^git-(?:(?:upload-pack|receive-pack|upload-archive) (.+)|lfs-(?:authenticate|transfer) (.+) (?:up|down)load\b.*)$/;
function repositoryOf(args) {
    const words = [...args];
    let destination;
    let port;
    while (words[0] !== undefined && (destination === undefined || words[0].startsWith('-'))) {
        const word = words.shift() ?? '';
        const [isOption, letter, attached] = OPTION.exec(word) ?? [];
        if (!isOption)
            destination = word;
        const value = letter && (attached || words.shift());
        if (letter === 'p')
            port ??= value;
        if (letter === 'o')
            port ??= /^port[\s=]+(\d+)$/i.exec(value ?? '')?.[1];
    }
    const [, gitPath, lfsPath] = GIT_COMMAND.exec(words.join(' ')) ?? [];
    const path = (gitPath ?? lfsPath)?.replace(/^'(.*)'$/, (_, inside) => inside.replace(/'\\(['!])'/g, '$1'));
    const [, user, host] = /^(?:(.*)@)?(.*)$/.exec(destination ?? '') ?? [];
    const address = host && (0,git_address.parseAddress)(`ssh://${host.includes(':') ? `[${host}]` : host}:${port ?? ''}`);
    return address && path !== undefined ? { ...address, user, ...(0,git_address.parsePath)(path) } : undefined;
}

;// CONCATENATED MODULE: ./src/environment/ssh/login-shell.ts






const READ_ONCE = '[ -z "${cred_setup_profile-}" ] || return 0\ncred_setup_profile=1\n';
function loginProfiles(context, folders) {
    const real = context.oncePerEnvironment(real_home.RealHome.of);
    const profile = (name, ...realNames) => {
        const written = realNames.filter((one) => real.has(one) && isWrittenByThisJob(real.path(one), context.env));
        const carried = written.map((one) => `${withoutCredentials(real.read(one))}\n`).join('');
        const content = `${carried && READ_ONCE}${carried}export PATH=${(0,scripts.quote)(folders.join(':'))}:"$PATH"\n`;
        return { [(0,external_node_path_.join)(context.site.home, name)]: { content, merge: merge.mergeList } };
    };
    return { ...profile('.profile', '.profile', '.bash_profile'), ...profile('.zprofile', '.zprofile') };
}
function withoutCredentials(script) {
    const isCredential = ([, name = '', value = '']) => (0,variable_kinds.looksSecret)(name, value) || Boolean((0,variable_kinds.meaningOf)(name).credential);
    return script.replace(/^.*=.*$/gm, (line) => [...line.matchAll(/(\w+)=(\S*)/g)].some(isCredential) ? ':' : line);
}

// EXTERNAL MODULE: ./src/environment/ssh/paths.ts
var ssh_paths = __webpack_require__("src/environment/ssh/paths.ts");
;// CONCATENATED MODULE: ./src/environment/ssh/shims.ts



const OPTIONS = `fM${OPTIONS_WITH_VALUES.replace(/./g, '$&:')}`;
function sshShim(ssh, paths, hasRoutes) {
    return `${copyConfig(paths.home)}
${copyOwnConfig(paths)}
${privateArguments(paths)}
${hasRoutes ? routing(ssh) : ''}
${watchForMasters(ssh, paths)}
for name in id_ed25519 id_ecdsa id_rsa; do
  [ ! -f ${paths.home}/.ssh/$name ] || set -- -i ${paths.home}/.ssh/$name "$@"
done
# ssh makes this folder only in the passwd home, and could not record a new host key without it.
[ -e ${paths.home}/.ssh ] || command -p mkdir -p -m 700 ${paths.home}/.ssh
${ANSWERS_PROMPTS}
if answers_prompts; then config=${paths.promptingConfig}; else config=${paths.config}; fi
exec ${(0,scripts.quote)(ssh)} -F $config -o GlobalKnownHostsFile=${paths.pins} "$@"`;
}
const ANSWERS_PROMPTS = `answers_prompts() {
  [ "\${SSH_ASKPASS:+set}\${SSH_ASKPASS_REQUIRE-}" != setforce ] || return 0
  { true </dev/tty; } 2>/dev/null || { [ -n "\${SSH_ASKPASS-}" ]; return; }
  pid=$PPID
  while [ "$pid" -gt 1 ]; do
    if [ -d /proc/self ]; then
      read -r line </proc/$pid/stat || return 1
      name=\${line%\\) *}; name=\${name#*\\(}; line=\${line##*\\) ? }
    else
      line=$(command -p ps -o ppid= -o comm= -p $pid) || return 1
      line=\${line#"\${line%%[0-9]*}"}; name=\${line##*[ /]}
    fi
    case $name in sshpass | expect) return 0 ;; esac
    pid=\${line%% *}
  done 2>/dev/null
  return 1
}`;
function copyOwnConfig({ home, ownConfig }) {
    return `if [ -f ${home}/.ssh/config ]; then
  (umask 077; copy_config ${home}/.ssh/config >${ownConfig}.$$) &&
    command -p mv -f ${ownConfig}.$$ ${ownConfig} || exit 255
elif [ -f ${ownConfig} ]; then
  command -p rm -f ${ownConfig}
fi`;
}
function privateArguments({ home, ownConfig, pins }) {
    return `case $* in *-*F* | *'~/'* | *%d/*)
  left=$# operands=0 letter=
  while [ $left -gt 0 ]; do
    word=$1 left=$((left - 1)); shift
    [ -n "$letter" ] || [ $operands = 2 ] || case $word in
    --) operands=2 ;;
    -*[${OPTIONS_WITH_VALUES}]*)
      flags=\${word%%[${OPTIONS_WITH_VALUES}]*}; word=\${word#"$flags"}
      letter=\${word%"\${word#?}"}; word=\${word#?}
      set -- "$@" "$flags$letter"
      [ -n "$word" ] || continue ;;
    -?*) ;;
    *) operands=$((operands + 1)) ;;
    esac
    case $letter$word in
    "$word") ;;
    i'~/'* | i%d/*) word=${home}/\${word#*/} ;;
    o*'~/'* | o*%d/*) word=$(printf '%s\\n' "$word" | copy_config) ;;
    F*)
      (umask 077; { [ "$word" = none ] || copy_config <"$word"; } >${ownConfig}-$$) || exit 255
      printf '%s\\n' '' 'Match all' 'IdentityFile none' 'GlobalKnownHostsFile ${pins}' \\
        'UserKnownHostsFile ${home}/.ssh/known_hosts' >>${ownConfig}-$$
      word=${ownConfig}-$$ ;;
    esac
    set -- "$@" "$word"; letter=
  done ;;
esac`;
}
function routing(ssh) {
    return `case " $* " in *' git-upload-'* | *' git-receive-pack '* | *' git-lfs-'*)
  options=$(printf '%s\\n' "$@" | { ask ssh-route && printf %s "$answer"; }) || exit 255
  [ -z "$options" ] || exec ${(0,scripts.quote)(ssh)} $options "$@" ;;
esac`;
}
function watchForMasters(ssh, paths) {
    return `scan() {
  OPTIND=1
  while getopts ':${OPTIONS}' letter; do
    case $letter\${OPTARG-} in
    f*) detaches=1 ;;
    M* | o[Cc]ontrol[Mm]aster*) is_master=1 ;;
    S* | o[Cc]ontrol[Pp]ath*) has_path=1; case $OPTARG in *${paths.masters}/*) ;; *) is_elsewhere=1 ;; esac ;;
    F*) is_elsewhere=1 ;;
    esac
  done
  # Options may also follow the destination.
  [ -n "$has_host" ] || [ $OPTIND -gt $# ] || { has_host=1; shift $OPTIND; scan "$@"; }
}
detaches= is_master= has_path= is_elsewhere= has_host=
scan "$@"
# An ssh that goes into the background is made a master, or nothing could stop it.
if [ -n "$detaches" ] && [ -z "$is_master$has_path" ]; then
  set -- -o ControlMaster=auto -o ControlPath=${paths.masters}/$$ "$@"
elif [ -n "$is_elsewhere" ]; then
  ${(0,scripts.quote)(ssh)} -G -F ${paths.config} "$@" 2>/dev/null </dev/null | while read -r name path; do
    # An ssh that may not become a master only tries the path.
    [ "$name $path" != 'controlmaster false' ] || break
    [ "$name" = controlpath ] || continue
    case $path in /*) ;; *) path=$PWD/$path ;; esac
    # One that is there already is not ours to stop.
    [ -e "$path" ] || printf '%s\\n' "$path" >>${paths.otherMasters}
  done
fi`;
}

;// CONCATENATED MODULE: ./src/environment/ssh/index.ts













const sshClient = {
    outline: {
        kind: 'ssh',
        name: 'config',
        detail: 'strict host keys; github.com, gitlab.com and bitbucket.org are built in',
        variables: ['ANSIBLE_SSH_CONTROL_PATH_DIR'],
    },
    prepare: (context) => ({ sshEntries = [], hostKeys = [], gitRoutes = [], path = [] }) => {
        const { site, env } = context;
        const { home, bin, sockets } = site;
        const paths = (0,ssh_paths.sshPaths)(sockets);
        const named = new SshFiles(paths);
        const routes = gitRoutes.filter((route) => route.over === 'ssh');
        const routeOptions = optionsOfRoutes(routes, sshEntries, named);
        const knownHosts = { content: (0,known_hosts.knownHostsText)(hostKeys) };
        const config = sshConfig(sshEntries, named);
        const needsList = sshEntries.length + hostKeys.length + routes.length > 0 ||
            (0,external_node_fs_.existsSync)((0,external_node_path_.join)((0,os_files.realHome)(env) ?? '/', '.ssh'));
        const shims = ['ssh', 'scp', 'sftp'].flatMap((name) => {
            const program = site.program(name, env);
            if (!program)
                return [];
            const copyShim = `exec ${(0,scripts.quote)(program)} -S ${(0,scripts.quote)((0,external_node_path_.join)(bin, 'ssh'))} "$@"`;
            return [
                [
                    (0,external_node_path_.join)(bin, name),
                    { shim: name === 'ssh' ? sshShim(program, paths, gitRoutes.length > 0) : copyShim },
                ],
            ];
        });
        return {
            variables: { ANSIBLE_SSH_CONTROL_PATH_DIR: paths.masters },
            files: {
                [paths.config]: { content: withoutPrompts(config) },
                [paths.promptingConfig]: { content: config },
                [paths.pins]: knownHosts,
                ...(needsList && { [(0,external_node_path_.join)(home, '.ssh/known_hosts')]: { ...knownHosts, merge: merge.mergeList } }),
                [paths.home]: { linkTo: home },
                [paths.masters]: 'folder',
                ...named.all,
                ...loginProfiles(context, [bin, ...path]),
            },
            programs: Object.fromEntries(shims),
            helperCalls: {
                async 'ssh-route'(input) {
                    const repository = repositoryOf(input.trimEnd().split('\n'));
                    const route = repository && (0,git_routes.keyRouteFor)(routes, repository);
                    if (repository)
                        (0,git_routes.refuseWiderCredential)(gitRoutes, repository, route);
                    if (route)
                        await (0,failure.labelled)(route.label, route.key.load());
                    return (route && routeOptions.get(route)) ?? '';
                },
            },
        };
    },
};
function optionsOfRoutes(routes, entries, files) {
    const hosts = new Set(routes.map(({ host }) => host));
    const configs = new Map([...hosts].map((host) => [
        host,
        files.add(withoutPrompts(sshConfig(entries, files, host.replace(/[[\]]/g, ''))), ''),
    ]));
    return new Map(routes.map((route) => [
        route,
        [
            `-F ${configs.get(route.host) ?? ''}`,
            `-i ${files.add(route.key.publicKey, '.pub')}`,
            `-o IdentityAgent=${route.key.socket}`,
            '-o IdentitiesOnly=yes -o ControlPath=none -o ForwardAgent=no',
        ].join(' '),
    ]));
}

;// CONCATENATED MODULE: ./src/environment/token-command.ts
const tokenCommand = {
    prepare(context) {
        const token = async (json) => {
            const { currentToken } = await Promise.all(/* import() */[__webpack_require__.e("declaration"), __webpack_require__.e("formats"), __webpack_require__.e("references")]).then(__webpack_require__.bind(__webpack_require__, "src/references/tokens.ts"));
            return (await currentToken(JSON.parse(json), context)).reveal();
        };
        return () => ({ helperCalls: { token } });
    },
};

// EXTERNAL MODULE: ./src/os/remove-folder.ts
var remove_folder = __webpack_require__("src/os/remove-folder.ts");
// EXTERNAL MODULE: ./src/os/run-tool.ts
var run_tool = __webpack_require__("src/os/run-tool.ts");
;// CONCATENATED MODULE: ./src/environment/hand-back.ts







const COPY_MS = 15_000;
function isVacant(path) {
    try {
        const found = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
        if (!found)
            return true;
        const isEmpty = found.isDirectory() && found.uid === process.getuid?.() && (0,external_node_fs_.readdirSync)(path).length === 0;
        return isEmpty && !(0,mounts.mountPoints)().includes((0,external_node_fs_.realpathSync)(path));
    }
    catch {
        return true;
    }
}
async function handBack(home, path, to, env) {
    const from = (0,external_node_path_.join)(home, path);
    try {
        if (!hasGrownIn(home, from) || !isVacant(to))
            return;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(to), { recursive: true });
        if ((0,external_node_fs_.existsSync)(to))
            (0,external_node_fs_.chmodSync)(from, (0,external_node_fs_.lstatSync)(to).mode);
        try {
            (0,external_node_fs_.renameSync)(from, to);
        }
        catch (error) {
            if ((0,failure.codeOf)(error) !== 'EXDEV')
                throw error;
            await copyWhole(from, to, env);
        }
    }
    catch (error) {
        if (!isVacant(to))
            return;
        throw new failure.Failure(`The new cache could not be kept, and ${to} is as it was: ${(0,failure.messageOf)(error)}`);
    }
}
function hasGrownIn(home, folder) {
    if (!(0,external_node_fs_.existsSync)(folder) || (0,mounts.leadsOutside)(home, folder))
        return false;
    const real = (0,external_node_fs_.realpathSync)(folder);
    return !(0,mounts.mountPoints)().some((mount) => (0,mounts.holds)(real, mount)) && (0,external_node_fs_.readdirSync)(folder).length > 0;
}
async function copyWhole(from, to, env) {
    const draft = (0,os_files.draftBeside)(to);
    const copying = new AbortController();
    const discard = () => {
        copying.abort();
        (0,remove_folder.removeFolder)(draft);
    };
    process.once('exit', discard);
    try {
        await (0,run_tool.runTool)('cp', ['-RPp', from, draft], { env, timeoutMs: COPY_MS, signal: copying.signal });
        (0,external_node_fs_.renameSync)(draft, to);
    }
    finally {
        process.off('exit', discard);
        discard();
    }
}

;// CONCATENATED MODULE: ./src/environment/home/java.ts


function javaHomeLines({ site }) {
    const home = /^[\w/.@+-]+$/.test(site.home) ? site.home : (0,ssh_paths.sshPaths)(site.sockets).home;
    return {
        '.mavenrc': `MAVEN_OPTS="-Duser.home=${home} $MAVEN_OPTS"\n`,
        '.gradle/gradle.properties': `systemProp.user.home=${home}\n`,
    };
}
function gradleHome({ env, site }) {
    return env.GRADLE_USER_HOME ? {} : { GRADLE_USER_HOME: (0,external_node_path_.join)(site.home, '.gradle') };
}

;// CONCATENATED MODULE: ./src/environment/home/settings-files.ts


const MAC = 'Library/Application Support';
const SETTINGS_FILES = [
    { paths: ['.npmrc', '.yarnrc', '.config/pnpm/rc', 'Library/Preferences/pnpm/rc'], filter: flat },
    { paths: ['.yarnrc.yml', '.bunfig.toml'], filter: nested },
    { paths: ['.pip/pip.conf', '.config/pip/pip.conf', `${MAC}/pip/pip.conf`, '.pypirc'], filter: flat },
    { paths: ['.config/uv/uv.toml', '.config/pypoetry/config.toml', `${MAC}/pypoetry/config.toml`, '.condarc'], filter: nested },
    { paths: ['.config/go/env', `${MAC}/go/env`, '.ansible.cfg', '.gradle/gradle.properties'], filter: flat },
    { paths: ['.cargo/config.toml', '.cargo/config'], filter: nested, logins: /^[ \t]*(global-)?credential-providers?\s*=\s*(\[[^\]]*\]|.*)/gm },
    { paths: ['.terraformrc', '.tofurc'], filter: nested, logins: /^[ \t]*credentials(_helper)?\s+"[^"]*"\s*\{[^}]*\}/gm },
    { paths: ['.gemrc', '.config/gem/gemrc', '.config/helm/repositories.yaml'], filter: nested },
    { paths: ['.bundle/config'], filter: nested, logins: /^BUNDLE_(?!(MIRROR|BUILD|LOCAL)__)\S*(__|:\/\/).*(\n .*)*/gm },
    { paths: ['.config/composer/config.json', '.composer/config.json'], filter: nested },
    { paths: ['.m2/settings.xml', '.m2/toolchains.xml', '.nuget/NuGet/NuGet.Config'], filter: xml },
    { paths: ['.gradle/init.gradle', '.gradle/init.gradle.kts', '.gradle/init.d/'], filter: script },
    { paths: ['.mavenrc'], filter: shell },
];
function keptSettings(real, context) {
    const kept = { texts: {}, withLogins: [] };
    for (const { paths, filter, logins } of SETTINGS_FILES) {
        const files = paths.flatMap((path) => path.endsWith('/') ? real.list(path).map((name) => path + name) : path);
        for (const path of files) {
            const original = real.read(path);
            if (!original)
                continue;
            const text = filter(logins ? original.replace(logins, '') : original) ?? refusal(path);
            if (essence(text) !== essence(original))
                kept.withLogins.push(path);
            for (const password of proxyPasswords(text))
                context.secret(`a proxy's password in ~/${path}`, password);
            kept.texts[path] = withRealPaths(text, real.folder);
        }
    }
    return kept;
}
function refusal(path) {
    return `]) cred-setup cannot take the logins out of ${path} -- name that file in keep-home\n`;
}
function essence(text) {
    return text.replace(/^[ \t]*(?:[#;!]|\/\/\s).*|<!--[^]*?-->/gm, '').replace(/\s/g, '');
}
function proxyPasswords(text) {
    const inUrls = withoutUrlLogins(text) === text ? [] : (0,url_passwords.urlPasswords)(text);
    const inMaven = text.matchAll(/<proxy>(?:(?!<\/proxy>)[^])*<password>(?!\$\{)([^<]+)</g);
    const inJava = text.matchAll(/\.proxyPassword[ \t]*[=:][ \t]*([^\s"']+)/g);
    return [...inUrls, ...[...inMaven, ...inJava].map(([, password = '']) => password)];
}
function withRealPaths(text, home) {
    return text.replace(/(?<=[=\s"'>])(?:~|\$\{?HOME\}?|\$\{(?:user\.home|env\.HOME)\})(?=\/)/g, () => home);
}

// EXTERNAL MODULE: ./src/environment/layout.ts
var layout = __webpack_require__("src/environment/layout.ts");
;// CONCATENATED MODULE: ./src/environment/toolchains.ts












const INSTALLED = [
    ...[
        '.cargo/bin',
        '.cargo/env',
        '.docker/cli-plugins',
        '.docker/buildx',
        '.docker/contexts/meta',
        '.terraform.d/plugins',
    ],
    ...['.asdf', '.tool-versions', '.nodenv', '.nvm', '.pyenv', '.rbenv', '.sdkman', '.volta'],
    ...['.local/share/mise', '.local/share/uv/python', 'Library/Python'],
    ...['.cache/pypoetry/virtualenvs', 'Library/Caches/pypoetry/virtualenvs', '.local/share/virtualenvs'],
    ...['.gem/ruby', '.local/share/gem/ruby', '.cache/puppeteer'],
    ...[
        '.ansible/collections',
        '.ansible/roles',
        '.config/packer/plugins',
        '.tflint.d/plugins',
        '.pulumi/plugins',
    ],
    ...['.local/share/helm/plugins', '.local/share/gh/extensions', '.krew'],
    ...['.config/git/attributes', '.config/git/ignore', '.gradle/jdks', '.cache/helm/repository'],
];
const INSTALL_ROOTS = [
    { variable: 'RUSTUP_HOME', root: '.rustup', parts: ['.'] },
    { variable: 'CARGO_INSTALL_ROOT', root: '.cargo', parts: ['bin', '.crates.toml', '.crates2.json'] },
    { variable: 'PYTHONUSERBASE', root: '.local', parts: ['bin', 'lib'] },
];
const PROGRAM_FOLDERS = ['.local/bin', '.cargo/bin', '.dotnet/tools', '.config/composer/vendor/bin', 'bin'];
const cachesIn = (folder, config) => [
    { path: '.npm', variable: 'npm_config_cache', content: '_cacache', setting: { file: '.npmrc', key: 'cache', unless: 'npm_config_userconfig' } },
    { path: 'go', variable: 'GOPATH', isParent: true },
    { path: `${folder}/go-build`, variable: 'GOCACHE', setting: { file: `${config}/go/env`, key: 'GOCACHE', unless: 'GOENV' } },
    { path: `${folder}/pip`, variable: 'PIP_CACHE_DIR', setting: { file: `${config}/pip/pip.conf`, key: 'cache-dir', section: '[cache]', unless: 'PIP_CONFIG_FILE' } },
    ...['.cargo/registry', '.cargo/git', '.yarn/berry/cache', '.local/share/pnpm/store'].map((path) => ({ path })),
    ...['.m2/repository', '.m2/wrapper', '.gradle/caches', '.gradle/wrapper'].map((path) => ({ path })),
    ...['yarn', 'node/corepack', 'ms-playwright', 'Cypress'].map((name) => ({ path: `${folder}/${name}` })),
];
const toolchains = {
    prepare: (context) => new Toolchains(context.oncePerEnvironment(real_home.RealHome.of), context).prepare(),
};
class Toolchains {
    real;
    context;
    #texts = {};
    constructor(real, context) {
        this.real = real;
        this.context = context;
    }
    prepare() {
        const { real, context } = this;
        const { texts, withLogins } = keptSettings(real, context);
        this.#texts = texts;
        const hidden = nameHidden([...standingLogins(real), ...withLogins.map((path) => ({ path }))], real, context);
        const caches = this.#caches().map((cache) => this.#cache(cache));
        const fixed = (0,grant.mergeGrants)([
            ...INSTALLED.filter((path) => real.has(path)).map((path) => this.#link(path)),
            ...INSTALL_ROOTS.map((root) => this.#installRoot(root)),
            this.#cargoHome(),
            { variables: gradleHome(context) },
            { path: PROGRAM_FOLDERS.filter((path) => this.#isOnPath(path)).map((path) => this.#private(path)) },
        ]);
        const written = nameWritten(real, context);
        return (granted) => {
            const carried = (0,grant.mergeGrants)([
                fixed,
                ...caches.map((makeGrant) => makeGrant(granted)),
                ...Object.entries({ ...this.#texts, ...this.#javaFiles(granted) })
                    .filter(([path]) => !granted.files?.[this.#private(path)])
                    .map(([path, content]) => ({ files: { [this.#private(path)]: { content } } })),
            ]);
            return (0,grant.mergeGrants)([carried, hidden(granted), written({ ...carried, keptPaths: granted.keptPaths })]);
        };
    }
    #javaFiles(granted) {
        const theirs = (path) => (0,keep_home.isKept)(granted, path) ? this.real.read(path) : (this.#texts[path] ?? '');
        const lines = Object.entries(javaHomeLines(this.context));
        return Object.fromEntries(lines.map(([path, line]) => [path, `${theirs(path)}\n${line}`]));
    }
    #caches() {
        if ((0,failure.faultOf)(() => (0,external_node_fs_.accessSync)(this.real.folder, external_node_fs_.constants.W_OK)))
            return [];
        const all = this.real.has('Library/Caches')
            ? cachesIn('Library/Caches', 'Library/Application Support')
            : cachesIn('.cache', '.config');
        const settings = Object.values(this.#texts).join('\n');
        const isSaved = (key, text = '') => new RegExp(`^${key} *=`, 'm').test(text);
        return all.filter(({ variable, setting }) => !variable ||
            !(this.#isSet(variable) ||
                isSaved(variable, settings) ||
                (setting && isSaved(setting.key, this.#texts[setting.file]))));
    }
    #cache({ path, variable, setting, content = '.', isParent }) {
        const kept = (0,external_node_path_.join)(path, content);
        if (variable && this.context.mode === 'command') {
            const link = isParent && !isVacant(this.real.path(kept)) ? this.#link(path) : {};
            return () => ({ ...link, variables: { [variable]: this.real.path(path) } });
        }
        if (!this.real.has(kept) || isVacant(this.real.path(kept))) {
            this.context.onClose(async () => {
                const { root, home, sockets } = this.context.site;
                if ((0,layout.ownerOf)(root) === sockets)
                    await handBack(home, kept, this.real.path(kept), this.context.env);
            });
            return () => ({ handedBack: [this.#private(kept)] });
        }
        if (!setting || this.#isSet(setting.unless))
            return () => this.#link(kept);
        const { file, key, section } = setting;
        this.#texts[file] = withLine(this.#texts[file] ?? '', `${key}=${this.real.path(path)}`, section);
        return (granted) => section || ((0,keep_home.isKept)(granted, file) && this.real.has(file)) || granted.files?.[this.#private(file)]
            ? this.#link(kept)
            : {};
    }
    #installRoot({ variable, root, parts }) {
        if (this.#isSet(variable) || (root === '.local' && this.real.has('Library/Caches')))
            return {};
        const present = parts.map((part) => (0,external_node_path_.join)(root, part)).filter((path) => this.real.has(path));
        if (this.context.mode === 'job')
            return (0,grant.mergeGrants)(present.map((path) => this.#link(path)));
        const isUsed = present.length > 0 || this.#isOnPath(`${root}/bin`);
        return isUsed ? { variables: { [variable]: this.real.path(root) } } : {};
    }
    #cargoHome() {
        const hasLogin = ['credentials', 'credentials.toml'].some((name) => this.real.has(`.cargo/${name}`));
        return this.context.env.CARGO_HOME && hasLogin
            ? { variables: { CARGO_HOME: this.#private('.cargo') } }
            : {};
    }
    #isSet(name) {
        return Boolean(this.context.env[name] || this.context.env[name.toUpperCase()]);
    }
    #isOnPath(path) {
        return (0,programs.pathFolders)(this.context.env).includes(this.real.path(path));
    }
    #link(path) {
        return { files: { [this.#private(path)]: { linkTo: this.real.path(path) } } };
    }
    #private(path) {
        return (0,external_node_path_.join)(this.context.site.home, path);
    }
}
function withLine(text, line, section) {
    if (!section)
        return `${line}\n${text}`;
    return text.includes(section)
        ? text.replace(section, () => `${section}\n${line}`)
        : `${section}\n${line}\n${text}`;
}

;// CONCATENATED MODULE: ./src/environment/built-ins.ts






const BUILT_INS = [
    privateHome,
    sshClient,
    gitClient,
    dockerClient,
    toolchains,
    tokenCommand,
];


/***/ }),

/***/ "src/environment/choice.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   choosesEntry: () => (/* binding */ choosesEntry),
/* harmony export */   howToSwitch: () => (/* binding */ howToSwitch),
/* harmony export */   requireDeclaredChoices: () => (/* binding */ requireDeclaredChoices)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/environment/origin.ts");


function choosesEntry(variable, value, plans) {
    const entries = entriesChosenBy(variable, plans);
    return entries.length > 0 && (value === 'default' || entries.some(({ name }) => name === value));
}
function requireDeclaredChoices({ env, machineNames }, all) {
    const plans = all.filter(({ dry }) => !dry);
    const settled = plans.flatMap(({ settings }) => [...settings.passEnv, ...settings.withholdEnv]);
    const variables = new Set(plans.flatMap(({ entries }) => entries.flatMap(({ chosenBy }) => chosenBy ?? [])));
    const choices = new Map();
    for (const variable of variables) {
        const value = env[variable];
        if (!value || settled.includes(variable))
            continue;
        const entries = entriesChosenBy(variable, plans);
        const kind = entries[0]?.kind;
        const isMeant = !machineNames.includes(variable) || (!(0,_origin_js__WEBPACK_IMPORTED_MODULE_1__.isOnRunner)(env) && entries.length > 1);
        if (choosesEntry(variable, value, plans)) {
            const other = choices.get(kind);
            if (other && env[other] !== value)
                throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${other} and ${variable} differ, and clients disagree on which wins. Remove one.`);
            choices.set(kind, variable);
        }
        else if (isMeant && !mayNameOwnLogin(entries, plans)) {
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${variable} is ${JSON.stringify(value)}, which names no ${kind} entry.\n` +
                `  Remove it, or set it to one of: ${entries.map(({ name }) => name).join(', ')}.`);
        }
    }
}
function howToSwitch(entries) {
    const ways = entries.flatMap(({ kind, chosenBy }) => {
        if (!chosenBy)
            return [];
        const how = chosenBy[0]
            ? `put "${chosenBy[0]}: NAME" in their env, or run: echo ${chosenBy[0]}=NAME >> "$GITHUB_ENV"`
            : 'put "AZURE_CLIENT_ID: NAME" in their env for the SDKs, and run: az account set --subscription NAME';
        return `Later steps keep the first ${kind} identity. To switch them to an entry with "name: NAME", ${how}`;
    });
    if (ways.length === 0)
        return [];
    return [...new Set(ways), 'Or give this step a "run": its command then gets this declaration alone.'];
}
function mayNameOwnLogin(entries, plans) {
    const isLocal = plans.some(({ identityMode }) => identityMode === 'local');
    return isLocal && (entries.length === 1 || entries.some((entry) => entry.borrowsCurrentLogin));
}
function entriesChosenBy(variable, plans) {
    return plans.flatMap(({ entries }) => entries.filter(({ chosenBy }) => chosenBy?.includes(variable)));
}


/***/ }),

/***/ "src/environment/environment.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CLEAN_UP_MS: () => (/* binding */ CLEAN_UP_MS),
  Environment: () => (/* binding */ Environment),
  WATCH_EVERY_MS: () => (/* binding */ WATCH_EVERY_MS)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("external node-commonjs \"node:fs\"");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
// EXTERNAL MODULE: ./src/base/secret.ts
var secret = __webpack_require__("src/base/secret.ts");
// EXTERNAL MODULE: ./src/broker/broker.ts
var broker = __webpack_require__("src/broker/broker.ts");
// EXTERNAL MODULE: ./src/broker/channel.ts
var channel = __webpack_require__("src/broker/channel.ts");
// EXTERNAL MODULE: ./src/broker/launcher.ts
var launcher = __webpack_require__("src/broker/launcher.ts");
// EXTERNAL MODULE: ./src/contracts/grant.ts
var contracts_grant = __webpack_require__("src/contracts/grant.ts");
// EXTERNAL MODULE: ./src/os/mounts.ts
var mounts = __webpack_require__("src/os/mounts.ts");
// EXTERNAL MODULE: ./src/os/programs.ts
var programs = __webpack_require__("src/os/programs.ts");
// EXTERNAL MODULE: ./src/environment/choice.ts
var choice = __webpack_require__("src/environment/choice.ts");
;// CONCATENATED MODULE: ./src/environment/file-clashes.ts



function requireFreePaths(grants, home) {
    const isWithin = (folder, path) => (0,mounts.holds)(folder.toLowerCase(), path.toLowerCase());
    const shown = (path) => `~/${(0,external_node_path_.relative)(home, path)}`;
    const requireFree = (path, label, owner) => {
        const fault = (reason) => new failure.Failure(`${label}: ${shown(path)} ${reason} Choose another "path".`);
        const leaving = (folder) => fault(`would end up in the real HOME, which shares ${shown(folder)} with the private one.`);
        for (const grant of grants) {
            const cache = grant.handedBack?.find((folder) => isWithin(folder, path));
            if (cache)
                throw leaving(cache);
            for (const [other, file] of Object.entries(grant.files ?? {})) {
                if (grant === owner && other === path)
                    continue;
                const isAbove = file !== 'folder' && isWithin(other, path);
                if (isAbove && 'linkTo' in file)
                    throw leaving(other);
                if (isAbove || isWithin(path, other))
                    throw fault(`clashes with ${shown(other)}, which cred-setup writes.`);
            }
        }
    };
    (0,failure.mapAll)(grants, (owner) => (0,failure.mapAll)(Object.entries(owner.chosenPaths ?? {}), ([path, label]) => requireFree(path, label, owner)));
}

// EXTERNAL MODULE: ./src/environment/home/keep-home.ts
var keep_home = __webpack_require__("src/environment/home/keep-home.ts");
// EXTERNAL MODULE: ./src/environment/layout.ts
var layout = __webpack_require__("src/environment/layout.ts");
// EXTERNAL MODULE: ./src/environment/nesting.ts
var nesting = __webpack_require__("src/environment/nesting.ts");
// EXTERNAL MODULE: ./src/environment/overrides.ts
var overrides = __webpack_require__("src/environment/overrides.ts");
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__("external node-commonjs \"node:events\"");
// EXTERNAL MODULE: ./src/base/deadline.ts
var deadline = __webpack_require__("src/base/deadline.ts");
// EXTERNAL MODULE: ./src/base/lease.ts
var base_lease = __webpack_require__("src/base/lease.ts");
// EXTERNAL MODULE: ./src/base/remembered.ts
var remembered = __webpack_require__("src/base/remembered.ts");
// EXTERNAL MODULE: ./src/os/run-tool.ts
var run_tool = __webpack_require__("src/os/run-tool.ts");
// EXTERNAL MODULE: ./src/references/read.ts
var read = __webpack_require__("src/references/read.ts");
// EXTERNAL MODULE: ./src/formats/jwt.ts
var formats_jwt = __webpack_require__("src/formats/jwt.ts");
;// CONCATENATED MODULE: ./src/environment/oidc.ts



const LONGEST_REUSE_MS = 30_000;
function oidcTokens(context) {
    const byAudience = new Map();
    return async (audience, supplied, renew) => {
        if (supplied)
            return describe(context, (await context.resolve(supplied)).reveal().trim(), supplied.text, 0);
        let lease = renew ? undefined : byAudience.get(audience);
        if (!lease)
            byAudience.set(audience, (lease = new base_lease.Lease(() => fromRunner(context, audience))));
        return (await lease.get()).value;
    };
}
async function fromRunner(context, audience) {
    const { ACTIONS_ID_TOKEN_REQUEST_URL: base = '', ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer = '' } = context.env;
    const url = new URL(base);
    if (audience !== undefined)
        url.searchParams.set('audience', audience);
    const authorization = `Bearer ${context.secret('the OIDC request token', bearer).reveal()}`;
    const response = await context.request({
        method: 'GET',
        url: url.href,
        headers: { authorization, accept: 'application/json' },
    });
    if ([401, 403].includes(response.status)) {
        throw new failure.Failure(`GitHub refused to issue an OIDC token (HTTP ${response.status}).\n  The job needs "id-token: write", and must still be running.`);
    }
    const value = describe(context, response.text('value'), "the job's OIDC token", response.clockSkewMs);
    const lifetimeMs = value.expiresAt - Date.now();
    return { value, expiresAt: Date.now() + Math.min(lifetimeMs / 2, 2 * LONGEST_REUSE_MS) };
}
function describe(context, text, name, clockSkewMs) {
    const jwt = context.secret(name, text);
    const claims = (0,formats_jwt.claimsOf)(jwt);
    if (!claims)
        throw new failure.Failure(`${name} is not a JWT. It should be three base64url parts joined by dots.`);
    const shown = ['sub', 'aud', 'iss'].map((claim) => `${claim}=${String(claims[claim])}`);
    const expiresAt = Number(claims.exp) * 1000 - clockSkewMs || Date.now() + LONGEST_REUSE_MS;
    return { jwt, claims, expiresAt, evidence: `The token said  ${shown.join('  ')}` };
}

// EXTERNAL MODULE: ./src/environment/origin.ts
var origin = __webpack_require__("src/environment/origin.ts");
;// CONCATENATED MODULE: ./src/environment/scope.ts











class Scope {
    plan;
    site;
    reporter;
    outer;
    env;
    identityMode;
    schemes;
    cwd;
    origin;
    mode;
    passEnv;
    unmeant;
    references;
    leases = [];
    holdings = [];
    #stopping = new AbortController();
    signal = this.#stopping.signal;
    oidcToken = oidcTokens(this);
    #http;
    #acquiring = new Map();
    #lending = new Map();
    #stores = new Map();
    #scopes;
    #shared = new Map();
    #releases = [];
    constructor(plan, site, reporter, outer) {
        this.plan = plan;
        this.site = site;
        this.reporter = reporter;
        this.outer = outer;
        ({ env: this.env, cwd: this.cwd, references: this.references } = plan);
        ({ identityMode: this.identityMode, schemes: this.schemes } = plan);
        this.#scopes = (outer ? outer.#scopes : new Set()).add(this);
        this.origin = plan.origin;
        this.mode = plan.command ? 'command' : 'job';
        this.passEnv = plan.settings.passEnv;
        this.unmeant = (0,origin.isOnRunner)(plan.env) ? plan.machineNames : [];
        (0,external_node_events_.setMaxListeners)(0, this.signal);
    }
    async acquireAll() {
        this.holdings = await (0,failure.settleAll)(this.plan.parts.map(async (part) => ({ ...part, held: await this.#acquire(part) })));
    }
    async close(limitMs) {
        const released = Promise.all(this.#releases.splice(0).map((release) => this.#release(release)));
        if (!(await (0,deadline.atMost)(limitMs, released))) {
            this.report('warning', 'Clean-up ran out of time. A token that was not revoked stays valid until it expires.');
        }
        this.#scopes.delete(this);
        this.#stopping.abort();
    }
    isMeant(name) {
        return Boolean(this.env[name]) && !this.plan.dry && !this.plan.machineNames.includes(name);
    }
    secret(name, value, kind) {
        return new secret.Secret(this.reporter, name, value, kind);
    }
    async resolve(reference) {
        const name = reference.kind === 'shortcut' ? reference.label : `${reference.label} (${reference.text})`;
        return this.secret(name, await this.resolveUnmasked(reference));
    }
    resolveUnmasked(reference) {
        return (0,read.readReference)(reference, this);
    }
    store({ scheme }) {
        const store = this.schemes.find(({ prefix }) => prefix === scheme)?.store;
        return (0,remembered.remembered)(this.#stores, scheme, () => store.open(this));
    }
    identity(cloud, name = 'default') {
        return this.borrow(cloud, name);
    }
    async borrow(kind, name) {
        const open = this.#loans(kind, name).at(name === 'default' ? 0 : -1);
        if (!open)
            throw new failure.Failure(`${kind}[${name}] is not declared. Add it under "${kind}".`);
        return open();
    }
    borrowAll(kind, name) {
        return (0,failure.settleAll)(this.#loans(kind, name)
            .reverse()
            .map((open) => open()));
    }
    entries() {
        return [...this.#scopes].flatMap(({ plan }) => plan.parts.flatMap(({ entries }) => entries));
    }
    lease(label, mint) {
        const masked = () => (0,failure.labelled)(label, this.reporter.masksDelivered());
        const lease = new base_lease.Lease(() => (0,failure.labelled)(label, mint()), {
            gate: this.plan.settings.unmaskedRenewal && !this.plan.command
                ? () => masked().catch(() => undefined)
                : masked,
            beforeReuse: () => this.reporter.repeatMasks?.(),
            onRefusal: (error) => this.reporter.repeatLater?.(error),
            onFailedRenewal: (error) => {
                if (!this.signal.aborted)
                    this.report('warning', `${(0,failure.messageOf)(error)}\n  The current token is still valid, and stays in use.`);
            },
        });
        this.leases.push(lease);
        return lease;
    }
    held(source) {
        return this.#acquire(this.plan.parts.find((part) => part.source === source));
    }
    async program(name) {
        return (await this.#pinned(name)) ?? (0,programs.findProgram)(name, this.env);
    }
    oncePerEnvironment(make) {
        if (this.outer)
            return this.outer.oncePerEnvironment(make);
        if (!this.#shared.has(make))
            this.#shared.set(make, make(this));
        return this.#shared.get(make);
    }
    async request(request) {
        this.#http ??= __webpack_require__.e(/* import() */ "http").then(__webpack_require__.bind(__webpack_require__, "src/http/client.ts")).then(({ Http }) => new Http(this.plan, this.signal));
        return (await this.#http).request(request);
    }
    async runTool(tool, args, options) {
        return (0,run_tool.runTool)((await this.#pinned(tool)) ?? tool, args, {
            env: this.env,
            signal: this.signal,
            ...options,
        });
    }
    report(level, text) {
        this.reporter.report(level, text);
    }
    onClose(release) {
        if (this.signal.aborted)
            void this.#release(release);
        else
            this.#releases.push(release);
    }
    async #release(release) {
        try {
            await release();
        }
        catch (error) {
            if (!this.signal.aborted)
                this.report('warning', `Clean-up is incomplete. ${(0,failure.messageOf)(error)}`);
        }
    }
    async #pinned(name) {
        const part = this.#partsOf('tools').find(({ entries }) => entries.some((entry) => entry.name === name));
        return part && (await this.#acquire(part)).get(name);
    }
    #partsOf(key) {
        return this.plan.parts.filter((part) => part.key === key);
    }
    #loans(kind, name) {
        const isWanted = (entry) => entry.kind === kind && (name === 'default' || entry.name === name);
        return [...this.#scopes].flatMap((scope) => scope.plan.parts.flatMap((part) => {
            const index = part.entries.findIndex(isWanted);
            return index < 0 ? [] : () => scope.#open(part, index);
        }));
    }
    async #open(part, index) {
        const loans = this.#lending.get(part) ?? part.source.lend?.(part.declared, this).map((open) => ({ open })) ?? [];
        const loan = this.#lending.set(part, loans).get(part)?.[index];
        return loan && (loan.opened ??= Promise.resolve().then(loan.open));
    }
    #acquire(part) {
        let acquiring = this.#acquiring.get(part);
        if (!acquiring) {
            acquiring = Promise.resolve().then(() => part.source.acquire(part.declared, this));
            this.#acquiring.set(part, acquiring);
        }
        return acquiring;
    }
}

// EXTERNAL MODULE: ./src/environment/variables.ts
var variables = __webpack_require__("src/environment/variables.ts");
;// CONCATENATED MODULE: ./src/environment/withheld.ts
function withheldHints(withheld, origin) {
    if (withheld.length === 0)
        return [];
    const input = (name) => (origin === 'action' ? `"${name}"` : `--${name}`);
    const phrase = (reason) => typeof reason === 'object'
        ? `so as not to outrank the declared "${reason.outranks}"`
        : {
            machine: "as the machine's own",
            consumed: 'as read by an "env:" reference',
            unwanted: `by ${input('withhold-env')}`,
        }[reason];
    const names = new Map();
    for (const { name, reason } of withheld)
        names.set(phrase(reason), [...(names.get(phrase(reason)) ?? []), name]);
    return [
        ...[...names].map(([why, some]) => `Withheld ${why}: ${some.join(', ')}.`),
        `If one of these was needed, name it in ${input('pass-env')}.`,
    ];
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__("external node-commonjs \"node:util\"");
;// CONCATENATED MODULE: ./src/environment/writer.ts





class Writer {
    home;
    #written = {};
    skipped = [];
    constructor(home) {
        this.home = home;
    }
    write(granted) {
        const files = Object.fromEntries(Object.entries(granted).map(([path, file]) => [path, (0,contracts_grant.revealed)(file)]));
        const isUpdate = Object.keys(this.#written).length > 0;
        const folders = new Set();
        const makeFolder = (path) => {
            if (!folders.has(path))
                external_node_fs_.mkdirSync(path, { recursive: true, mode: 0o700 });
            folders.add(path);
        };
        const isForeign = (path) => isUpdate && (0,mounts.leadsOutside)(this.home, (0,external_node_path_.dirname)(path));
        this.skipped = [];
        for (const [path, file] of Object.entries(this.#written)) {
            if (path in files || file === 'folder' || isForeign(path))
                continue;
            const isDeclared = 'content' in file && Buffer.isBuffer(file.content);
            if (isDeclared || isUntouched(path, file))
                external_node_fs_.rmSync(path, { force: true });
            Reflect.deleteProperty(this.#written, path);
        }
        for (const [path, file] of Object.entries(files)) {
            const last = this.#written[path];
            if ((0,external_node_util_.isDeepStrictEqual)(file, last))
                continue;
            const wanted = isForeign(path) ? undefined : isUpdate ? withStepsEdits(path, file, last) : file;
            if (!wanted) {
                this.skipped.push(path);
                continue;
            }
            makeFolder(wanted === 'folder' ? path : (0,external_node_path_.dirname)(path));
            if (wanted !== 'folder')
                create(path, wanted, isUpdate);
            this.#written[path] = file;
        }
    }
    restore() {
        const files = this.#written;
        const isThere = ([path]) => Boolean(external_node_fs_.lstatSync(path, { throwIfNoEntry: false }));
        this.#written = Object.fromEntries(Object.entries(files).filter(isThere));
        try {
            this.write(files);
        }
        catch (error) {
            this.#written = files;
            throw error;
        }
    }
}
function isUntouched(path, last = 'folder') {
    const found = external_node_fs_.lstatSync(path, { throwIfNoEntry: false });
    if (!found || last === 'folder')
        return !found;
    if ('linkTo' in last)
        return found.isSymbolicLink() && external_node_fs_.readlinkSync(path) === last.linkTo;
    return found.isFile() && external_node_fs_.readFileSync(path).equals(Buffer.from(last.content));
}
function withStepsEdits(path, file, last) {
    if (file === 'folder' || isUntouched(path, last))
        return file;
    if (!('merge' in file) || !external_node_fs_.lstatSync(path).isFile())
        return undefined;
    const before = typeof last === 'object' && 'merge' in last ? last.content : '';
    const content = file.merge(file.content, external_node_fs_.readFileSync(path, 'utf8'), before);
    return content === undefined ? undefined : { content };
}
function create(path, file, mayExist) {
    if (mayExist)
        external_node_fs_.rmSync(path, { force: true });
    if ('linkTo' in file)
        return external_node_fs_.symlinkSync(file.linkTo, path);
    external_node_fs_.writeFileSync(path, file.content, {
        flag: 'wx',
        mode: 'executable' in file && file.executable ? 0o700 : 0o600,
    });
}

;// CONCATENATED MODULE: ./src/environment/environment.ts




















const CLEAN_UP_MS = 20_000;
const WATCH_EVERY_MS = 250;
const FILES_DELETED = "Something has deleted cred-setup's temporary files. They are made again, but for the ssh keys if /tmp was emptied.\n" +
    "  Until then ssh and git could use the machine's own logins, and a new step was not redacted.";
class Environment {
    first;
    reporter;
    builtIns;
    #broker;
    #site;
    #common;
    #writer;
    #uses = new Map();
    #withheld = new Map();
    #grantMakers;
    #listening;
    #grant = {};
    #pinned = [];
    #isIntact = true;
    constructor(first, layout, reporter, builtIns, ownCalls = {}) {
        this.first = first;
        this.reporter = reporter;
        this.builtIns = builtIns;
        this.#broker = new broker.Broker(reporter, ownCalls);
        this.#writer = new Writer(layout.home);
        this.#site = {
            ...layout,
            url: (route) => this.#broker.url(route),
            program: (name, env) => (0,programs.findProgram)(name, { PATH: [...this.#pinned, ...(0,programs.pathFolders)(env)].join(':') }),
        };
        this.#common = new Scope({ ...first, parts: [] }, this.#site, reporter);
    }
    get plans() {
        return [...this.#uses.keys()];
    }
    get leases() {
        return [...this.#uses.values()].flatMap((scope) => scope.leases);
    }
    get variables() {
        return (0,variables.grantedVariables)(this.#grant, this.plans);
    }
    get contradicting() {
        return (this.#grant.withheld ?? []).filter((name) => !(0,variables.insistedOn)(this.plans).includes(name));
    }
    get hints() {
        const withheld = [...this.#withheld.values()].filter(({ name }) => !this.#grant.userVariables?.[name]);
        return [...withheldHints(withheld, this.first.origin), ...new Set(this.#grant.hints)];
    }
    noteWithheld(withheld) {
        for (const one of withheld)
            this.#withheld.set(one.name, one);
    }
    stepOutputs(plan) {
        return (this.#uses.get(plan)?.holdings.flatMap(({ source, held }) => source.stepOutputs?.(held) ?? []) ?? []);
    }
    isSecretVariable(name) {
        return this.#grant.userVariables?.[name] instanceof secret.Secret;
    }
    get path() {
        return [...new Set([this.#site.bin, ...(this.#grant.path ?? [])])];
    }
    async add(plan) {
        (0,choice.requireDeclaredChoices)(plan, [...this.plans, plan]);
        const scope = new Scope(plan, this.#site, this.reporter, this.#common);
        this.#uses.set(plan, scope);
        await (this.#listening ??= this.#broker.listen(this.#site.sockets));
        if (plan.dry || plan.parts.some(({ source }) => source.servesHttp))
            await this.#broker.listenOnLoopback();
        const acquiring = scope.acquireAll();
        this.#grantMakers ??= (0,failure.settleAll)(this.builtIns.map(async (builtIn) => builtIn.prepare(this.#common)));
        await (0,failure.settleAll)([acquiring, this.#grantMakers]);
        await this.#layOut();
        if (this.#writer.skipped.length === 0)
            return;
        throw new failure.Failure(`Will not write ${this.#writer.skipped.join(', ')}: a step has written something else there, or a link or a mount leads out of the private HOME.\n` +
            '  Move that step after the last use of cred-setup.');
    }
    async remove(plan) {
        const scope = this.#uses.get(plan);
        this.#uses.delete(plan);
        await Promise.all([scope?.close(CLEAN_UP_MS), this.#layOut()]);
    }
    async restoreIfDeleted() {
        if (this.#uses.size === 0 || !this.#grant.files)
            return;
        const { root, home, sockets } = this.#site;
        const isOurs = (path) => !(0,mounts.holds)(home, path) || path === (0,external_node_path_.join)(home, '.gitconfig');
        const vital = [(0,layout.ownerFile)(root), (0,channel.brokerSocket)(sockets), ...Object.keys(this.#grant.files).filter(isOurs)];
        const wasIntact = this.#isIntact;
        this.#isIntact = vital.every((path) => (0,external_node_fs_.existsSync)(path));
        if (this.#isIntact)
            return;
        if (wasIntact)
            this.reporter.report('warning', FILES_DELETED);
        try {
            (0,layout.restoreLayout)(this.#site);
            this.#writer.restore();
            await this.#broker.listen(sockets);
        }
        catch (error) {
            if (wasIntact && (0,failure.codeOf)(error) !== 'ENOENT')
                this.reporter.report('error', (0,failure.messageOf)(error));
        }
    }
    commandVariables(caller) {
        const { env } = caller;
        (0,choice.requireDeclaredChoices)(caller, this.plans);
        const { scriptDefaults = {} } = this.#grant;
        const defaults = Object.keys(scriptDefaults).some((name) => env[name]) ? {} : scriptDefaults;
        const sorted = (0,variables.sortVariables)(caller, this.plans);
        (0,variables.maskPassed)(sorted, this.reporter);
        const { variables: ours, contradicting } = this;
        const kept = Object.entries(sorted.passed).filter(([name]) => !contradicting.includes(name));
        this.noteWithheld(sorted.withheld.filter(({ name }) => env[name] !== ours[name]));
        const PATH = [...this.path, ...(0,programs.pathFolders)(env).filter((folder) => !this.path.includes(folder))].join(':');
        return { ...Object.fromEntries(kept), ...defaults, ...this.#grant.commandVariables, ...ours, PATH };
    }
    close(limitMs = CLEAN_UP_MS) {
        this.#broker.close();
        return this.release(limitMs);
    }
    async release(limitMs = CLEAN_UP_MS) {
        this.#broker.serve({});
        const scopes = [...this.#uses.values()];
        this.#uses.clear();
        await Promise.all([...scopes, this.#common].map((scope) => scope.close(limitMs)));
    }
    async #layOut() {
        const grantMakers = (await this.#grantMakers) ?? [];
        if (this.#uses.size === 0)
            return;
        const holdings = [...this.#uses.values()].flatMap((scope) => scope.holdings);
        const tools = holdings.filter(({ key }) => key === 'tools');
        this.#pinned = tools.flatMap(({ source, held }) => source.grant([held], this.#site).path ?? []);
        const sources = new Map(holdings.map(({ key, source }) => [key, source]));
        const grants = [...sources].map(([key, source]) => {
            const held = holdings.filter((holding) => holding.key === key).map((holding) => holding.held);
            return [key, source.grant(held, this.#site)];
        });
        (0,overrides.requireNoOverride)(grants, this.plans);
        const keptPaths = this.plans.flatMap(({ dry, settings }) => (dry ? [] : settings.keepHome));
        const granted = (0,contracts_grant.mergeGrants)([...grants.map(([, grant]) => grant), { keptPaths }]);
        const builtIn = grantMakers.map((makeGrant) => makeGrant(granted));
        requireFreePaths([...builtIn, ...grants.map(([, grant]) => grant)], this.#site.home);
        const made = (0,contracts_grant.mergeGrants)([...builtIn, granted]);
        const whole = (0,keep_home.withKeptPaths)(made, granted, this.#site.home, this.first.env);
        const git = this.#site.program('git', this.first.env);
        const scripts = Object.entries(whole.programs ?? {}).map(([path, program]) => ({
            files: { [path]: (0,launcher.launcherFor)(program, this.#site.sockets, git) },
        }));
        const grant = (0,contracts_grant.mergeGrants)([whole, ...scripts, (0,nesting.recordOfChanges)(whole, this.first.env, this.#site)]);
        try {
            this.#writer.write(grant.files ?? {});
        }
        catch (error) {
            throw (0,layout.unwritable)(error, this.first.env);
        }
        this.#broker.serve((this.#grant = grant));
    }
}


/***/ }),

/***/ "src/environment/git/config-variables.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gapFillers: () => (/* binding */ gapFillers),
/* harmony export */   readTogether: () => (/* binding */ readTogether)
/* harmony export */ });
/* harmony import */ var _contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/contracts/variable-kinds.ts");

const PAIR = /^GIT_CONFIG_(?:KEY|VALUE)_(\d+)$/;
const pairNames = (index) => [
    `GIT_CONFIG_KEY_${index}`,
    `GIT_CONFIG_VALUE_${index}`,
];
function readTogether(name, env) {
    if (name === 'GIT_CONFIG_COUNT')
        return [name, ...Object.keys(env).filter((other) => PAIR.test(other))];
    const index = PAIR.exec(name)?.[1];
    return index ? pairNames(index) : [name];
}
function gapFillers(passed, env) {
    if (!passed.GIT_CONFIG_COUNT)
        return {};
    const gaps = Object.keys(env).filter((name) => PAIR.test(name) && !(name in passed));
    return Object.fromEntries(gaps.map((name) => [name, (0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_0__.unsetValue)(name, '')]));
}


/***/ }),

/***/ "src/environment/home/keep-home.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isKept: () => (/* binding */ isKept),
/* harmony export */   withKeptPaths: () => (/* binding */ withKeptPaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _formats_merge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/merge.ts");
/* harmony import */ var _os_mounts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/os/mounts.ts");
/* harmony import */ var _real_home_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/environment/home/real-home.ts");






const COMPOSED = [
    '.gitconfig',
    '.config/git/config',
    '.docker/config.json',
    '.mavenrc',
    '.gradle/gradle.properties',
];
function isKept({ keptPaths = [] }, path) {
    return keptPaths.some((kept) => (0,_os_mounts_js__WEBPACK_IMPORTED_MODULE_4__.holds)(kept, path));
}
function withKeptPaths(whole, granted, home, env) {
    if (!granted.keptPaths?.length)
        return whole;
    const real = new _real_home_js__WEBPACK_IMPORTED_MODULE_5__.RealHome(env);
    const ours = {};
    for (const [absolute, file] of Object.entries(whole.files ?? {})) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(home, absolute);
        if (!isKept(granted, path) || !real.has(path) || COMPOSED.includes(path))
            ours[absolute] = file;
        else if (granted.files?.[absolute] && file !== 'folder')
            throw clash(path);
        else if (typeof file === 'object' && 'merge' in file && file.merge === _formats_merge_js__WEBPACK_IMPORTED_MODULE_3__.mergeList)
            ours[absolute] = { ...file, content: `${real.read(path)}\n${file.content}` };
    }
    const linksFor = (path) => {
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, path);
        const isShared = Object.keys(ours).some((file) => (0,_os_mounts_js__WEBPACK_IMPORTED_MODULE_4__.holds)(absolute, file)) ||
            (!(0,_os_mounts_js__WEBPACK_IMPORTED_MODULE_4__.leadsOutside)(home, absolute) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(absolute, { throwIfNoEntry: false })?.isDirectory());
        return isShared
            ? real.list(path).flatMap((name) => linksFor((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name)))
            : [[absolute, { linkTo: real.path(path) }]];
    };
    const present = granted.keptPaths.filter((path) => real.has(path));
    const links = present.flatMap(linksFor);
    const linked = [...Object.entries(ours), ...links].filter(([, file]) => typeof file === 'object' && 'linkTo' in file);
    const needed = links.filter(([path]) => !linked.some(([above]) => above !== path && (0,_os_mounts_js__WEBPACK_IMPORTED_MODULE_4__.holds)(above, path)));
    const missing = granted.keptPaths.filter((path) => !present.includes(path));
    return {
        ...whole,
        files: { ...ours, ...Object.fromEntries(needed) },
        hints: [
            ...(whole.hints ?? []),
            ...missing.map((path) => `"keep-home" names ${path}, but there is no ${real.path(path)}.`),
        ],
    };
}
function clash(path) {
    return new _base_failure_js__WEBPACK_IMPORTED_MODULE_2__.Failure(`keep-home: ~/${path} would be kept, but a declared entry writes that file too.\n` +
        '  Remove one of the two, or keep only other files of that folder.');
}


/***/ }),

/***/ "src/environment/home/real-home.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RealHome: () => (/* binding */ RealHome)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _formats_saved_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/saved-text.ts");
/* harmony import */ var _os_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/os/files.ts");





const MOVED_BY = new Map([
    ['.cargo', 'CARGO_HOME'],
    ['.cache', 'XDG_CACHE_HOME'],
    ['.config', 'XDG_CONFIG_HOME'],
]);
class RealHome {
    env;
    folder;
    #names;
    static of = ({ env }) => new RealHome(env);
    constructor(env) {
        this.env = env;
        this.folder = (0,_os_files_js__WEBPACK_IMPORTED_MODULE_4__.realHome)(env) ?? '/nonexistent';
        this.#names = new Set(namesIn(this.folder));
    }
    get names() {
        return [...this.#names];
    }
    path(path) {
        const [first = '', ...rest] = path.split('/');
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#moved(first) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, first), ...rest);
    }
    has(path) {
        const [first = ''] = path.split('/', 1);
        return Boolean(this.#names.has(first) || this.#moved(first)) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.path(path));
    }
    list(path) {
        return this.has(path) ? namesIn(this.path(path)) : [];
    }
    read(path) {
        return (this.has(path) && (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__.orUndefined)(() => (0,_formats_saved_text_js__WEBPACK_IMPORTED_MODULE_3__.savedText)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(this.path(path))))) || '';
    }
    #moved(name) {
        const variable = MOVED_BY.get(name);
        return variable && this.env[variable];
    }
}
function namesIn(folder) {
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__.orUndefined)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)) ?? [];
}


/***/ }),

/***/ "src/environment/layout.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createLayout: () => (/* binding */ createLayout),
/* harmony export */   ownerFile: () => (/* binding */ ownerFile),
/* harmony export */   ownerOf: () => (/* binding */ ownerOf),
/* harmony export */   restoreLayout: () => (/* binding */ restoreLayout),
/* harmony export */   unwritable: () => (/* binding */ unwritable)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:crypto\"");
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("external node-commonjs \"node:os\"");
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _base_env_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/base/env.ts");
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _os_programs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/os/programs.ts");
/* harmony import */ var _os_remove_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/os/remove-folder.ts");








const LONGEST_SOCKET_BASE = 18;
const OVERLAPPING_USE = 'Another step of this job has started job mode, but its variables have not reached this one.\n' +
    '  If it runs in the background, wait for it first. Uses after the first may overlap.';
function createLayout(env, record, stable) {
    const base = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)());
    if (!fitsOnPath(base)) {
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__.Failure(`The temporary folder ${base} cannot go on PATH. Set ${variableFor(env)} to a path with no colon or control character.`);
    }
    const id = (stable && idOfJob(env, base)) || (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(5).toString('hex');
    const shortBase = /^[\w/.-]+$/.test((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()) && (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)().length <= LONGEST_SOCKET_BASE ? (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()) : '/tmp';
    const sockets = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(shortBase, `cs-${id}`);
    const makeRoot = (parent) => {
        const root = stable ? claimStableFolder(parent) : (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(parent, `cred-setup-${id}`);
        record({ root, sockets });
        if (!stable)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(root, 0o700);
        return root;
    };
    try {
        if (!stable)
            record({ root: sockets, sockets });
        if (!claim(sockets))
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__.Failure(OVERLAPPING_USE);
        if (stable)
            record({ root: sockets, sockets });
        const parents = [...new Set([base, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()), '/var/tmp'])].filter(fitsOnPath);
        for (const parent of parents) {
            const root = makeRoot(parent);
            const layout = { root, home: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, 'home'), bin: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, 'bin'), sockets };
            markAsOurs(layout);
            if ((0,_os_programs_js__WEBPACK_IMPORTED_MODULE_5__.findProgram)(ownerFile(root), env))
                return layout;
            (0,_os_remove_folder_js__WEBPACK_IMPORTED_MODULE_6__.removeFolder)(root);
        }
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__.Failure(`No program may run from ${parents.join(', ')} (noexec), and cred-setup's ssh and credential helpers must.\n` +
            `  Set ${variableFor(env)} to a folder that allows it.`);
    }
    catch (error) {
        throw error instanceof _base_failure_js__WEBPACK_IMPORTED_MODULE_4__.Failure ? error : unwritable(error, env);
    }
}
const fitsOnPath = (folder) => !/[:\p{Cc}]/u.test(folder);
const ownerFile = (folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'owner');
function markAsOurs({ root, sockets }) {
    for (const folder of [root, sockets]) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(ownerFile(folder), sockets, { mode: 0o700 });
    }
}
function restoreLayout(layout) {
    for (const folder of [layout.root, layout.sockets]) {
        const isOurs = claim(folder) || (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(folder).uid === process.getuid?.();
        if (!isOurs || (ownerOf(folder) ?? layout.sockets) !== layout.sockets)
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__.Failure(`${folder} is now somebody else's.`);
    }
    markAsOurs(layout);
}
function ownerOf(folder) {
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__.orUndefined)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(ownerFile(folder), 'utf8'));
}
function unwritable(error, env) {
    const remedy = `Free some space, or set ${variableFor(env)} to a folder that this user can write.`;
    return new _base_failure_js__WEBPACK_IMPORTED_MODULE_4__.Failure(`Cannot write to the temporary folder (${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__.messageOf)(error)}).\n  ${remedy}`, {
        cause: error,
    });
}
function idOfJob(env, base) {
    if ((0,_base_env_js__WEBPACK_IMPORTED_MODULE_7__.runnerKind)(env) === 'act' || !env.GITHUB_RUN_ID)
        return undefined;
    const job = [base, env.RUNNER_TRACKING_ID, env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT, env.GITHUB_JOB];
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(job.join('\n')).digest('hex').slice(0, 10);
}
function claimStableFolder(base) {
    for (let number = 1;; number++) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(base, number === 1 ? 'cred-setup' : `cred-setup-${number}`);
        if (claim(folder))
            return folder;
    }
}
function claim(folder) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(folder, 0o700);
        return true;
    }
    catch (error) {
        if ((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_4__.codeOf)(error) === 'EEXIST')
            return false;
        throw error;
    }
}
function variableFor(env) {
    return env.RUNNER_TEMP ? 'RUNNER_TEMP' : 'TMPDIR';
}


/***/ }),

/***/ "src/environment/nesting.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inherit: () => (/* binding */ inherit),
/* harmony export */   nonSecretValue: () => (/* binding */ nonSecretValue),
/* harmony export */   recordOfChanges: () => (/* binding */ recordOfChanges)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _base_secret_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/base/secret.ts");
/* harmony import */ var _contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/contracts/variable-kinds.ts");
/* harmony import */ var _masking_extract_url_passwords_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/masking/extract/url-passwords.ts");
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/environment/origin.ts");







function changesFile(sockets) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(sockets, 'changes.json');
}
function recordOfChanges({ variables = {}, userVariables = {} }, env, { bin, sockets }) {
    const changes = {
        bin,
        secretNames: Object.keys(userVariables).filter((name) => userVariables[name] instanceof _base_secret_js__WEBPACK_IMPORTED_MODULE_3__.Secret),
        variables: Object.entries(variables).map(([name, ours]) => [
            name,
            ours,
            nonSecretValue(name, env) ?? null,
        ]),
    };
    return { files: { [changesFile(sockets)]: { content: JSON.stringify(changes) } } };
}
function nonSecretValue(name, env) {
    const value = env[name] ?? '';
    return (0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_4__.looksSecret)(name, value) || (0,_masking_extract_url_passwords_js__WEBPACK_IMPORTED_MODULE_5__.urlPasswords)(value, name).length > 0 ? undefined : env[name];
}
function inherit(given) {
    const changes = given.CRED_SETUP_SOCKETS ? readChanges(given.CRED_SETUP_SOCKETS) : undefined;
    const env = changes ? withoutChanges(given, changes) : { ...given };
    return { env, machineNames: (0,_origin_js__WEBPACK_IMPORTED_MODULE_6__.machineNames)(env, given), secretNames: changes?.secretNames ?? [] };
}
function withoutChanges(env, changes) {
    const restored = changes.variables
        .filter(([name, ours]) => env[name] === ours)
        .map(([name, , before]) => [name, before]);
    const PATH = env.PATH?.split(':')
        .filter((folder) => folder !== changes.bin)
        .join(':');
    const outer = Object.entries({ ...env, PATH, ...Object.fromEntries(restored) });
    const set = outer.filter(([, value]) => typeof value === 'string');
    return Object.fromEntries(set);
}
function readChanges(sockets) {
    return (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__.orUndefined)(() => JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(changesFile(sockets), 'utf8')));
}


/***/ }),

/***/ "src/environment/origin.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isOnRunner: () => (/* binding */ isOnRunner),
/* harmony export */   machineNames: () => (/* binding */ machineNames)
/* harmony export */ });
/* harmony import */ var _contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/contracts/variable-kinds.ts");
/* harmony import */ var _os_node_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/os/node-settings.ts");
/* harmony import */ var _os_process_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/os/process-table.ts");
/* harmony import */ var _git_config_variables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/environment/git/config-variables.ts");




function isOnRunner(env) {
    return env.GITHUB_ACTIONS === 'true' && Boolean(env.GITHUB_ENV);
}
function machineNames(env, given = env) {
    if (!isOnRunner(env))
        return Object.keys(env);
    const runnerHas = runnerVariables(env);
    if (!runnerHas)
        return [];
    const isBlankedByJobMode = (name) => runnerHas(name) && env[name] === (0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_0__.unsetValue)(name, given.HOME ?? '');
    const isMachines = (name) => [env, given].some((some) => runnerHas(name, some[name] ?? '')) || isBlankedByJobMode(name);
    return Object.keys(env).filter((name) => (0,_git_config_variables_js__WEBPACK_IMPORTED_MODULE_3__.readTogether)(name, env).every(isMachines));
}
function runnerVariables({ GITHUB_PATH }) {
    for (let pid = _os_node_settings_js__WEBPACK_IMPORTED_MODULE_1__.callerPid; pid > 0; pid = (0,_os_process_table_js__WEBPACK_IMPORTED_MODULE_2__.findProcess)(pid)?.parent ?? 0) {
        const has = (0,_os_process_table_js__WEBPACK_IMPORTED_MODULE_2__.startedWith)(pid);
        if (has && !has('GITHUB_PATH', GITHUB_PATH) && !has('CRED_SETUP_RESTARTED'))
            return has;
    }
    return undefined;
}


/***/ }),

/***/ "src/environment/overrides.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   overriddenKind: () => (/* binding */ overriddenKind),
/* harmony export */   requireNoOverride: () => (/* binding */ requireNoOverride)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/contracts/variable-kinds.ts");
/* harmony import */ var _git_config_variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/environment/git/config-variables.ts");



const OUR_SSH = /^\s*ssh(\s[^;&|`\n]*)?$/;
const SSH_KEY_FLAG = /\s["']?-[46AaCfGgKkMNnqsTtVvXxYy]*[iIFS]/;
const SSH_KEY_OPTION = /Identity(File|Agent)|CertificateFile|PKCS11Provider|ControlPath|\$/i;
const GIT_LOGIN = /^(url|http|credential)\.(.+\.)?((push)?insteadof|extraheader|cookiefile|sslcert|sslkey|usehttppath)$/i;
function overriddenKind(name, env, plans) {
    return entriesAtRisk(name, plans).find((entry) => outranks(name, env, entry))?.kind;
}
function entriesAtRisk(name, plans) {
    const { overrides } = (0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_1__.meaningOf)(name);
    return overrides
        ? plans.flatMap(({ entries }) => entries.filter(({ kind }) => overrides.includes(kind)))
        : [];
}
function outranks(name, env, entry) {
    const value = env[name] ?? '';
    if (name === 'SSH_AUTH_SOCK')
        return entry.variables?.includes(name) ?? false;
    if (name === 'GIT_CONFIG_SYSTEM')
        return value !== '/dev/null';
    if (name === 'GIT_SSH' || name === 'GIT_SSH_COMMAND')
        return sshOutranks(value, entry);
    if (!/^GIT_CONFIG_(KEY|VALUE)_/.test(name))
        return true;
    const [key = '', setTo = ''] = (0,_git_config_variables_js__WEBPACK_IMPORTED_MODULE_2__.readTogether)(name, env).map((one) => env[one]);
    if (/^core\.sshcommand$/i.test(key))
        return sshOutranks(setTo, entry);
    if (!entry.route)
        return false;
    if (/^include(if)?\./i.test(key))
        return true;
    const login = GIT_LOGIN.exec(key);
    return login !== null && (!login[2] || `${key} ${setTo}`.toLowerCase().includes(entry.route.host));
}
function sshOutranks(command, { route }) {
    const namesKey = SSH_KEY_FLAG.test(command) || SSH_KEY_OPTION.test(command);
    return !OUR_SSH.test(command) || (namesKey && route?.over !== 'http');
}
function requireNoOverride(grants, plans) {
    const faults = grants.flatMap(([source, { userVariables = {} }]) => Object.entries(userVariables).flatMap(([name, value]) => {
        const [setter] = grants.find(([, { variables = {} }]) => (variables[name] ?? value) !== value) ?? [];
        const other = setter ?? entriesAtRisk(name, plans)[0]?.kind;
        const remedy = 'Remove one of the two, or give the variable another name.';
        return other
            ? new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${source}: ${name} would override what "${other}" declares. ${remedy}`)
            : [];
    }));
    if (faults.length > 0)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failures(faults);
}


/***/ }),

/***/ "src/environment/ssh/control-masters.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   stopControlMasters: () => (/* binding */ stopControlMasters)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:fs\"");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/ssh-wire.ts");
/* harmony import */ var _os_sockets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/os/sockets.ts");
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/environment/ssh/paths.ts");





const HELLO = Buffer.concat([(0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_4__.uint32)(1), (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_4__.uint32)(4)]);
const TERMINATE = Buffer.concat([(0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_4__.uint32)(0x10000005), (0,_formats_ssh_wire_js__WEBPACK_IMPORTED_MODULE_4__.uint32)(0)]);
async function stopControlMasters(sockets) {
    const { masters, otherMasters } = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__.sshPaths)(sockets);
    const paths = new Set([
        ...((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(masters) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(masters).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(masters, name)) : []),
        ...((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(otherMasters) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(otherMasters, 'utf8').split('\n').filter(Boolean) : []),
    ]);
    await Promise.all([...paths].map((path) => (0,_os_sockets_js__WEBPACK_IMPORTED_MODULE_2__.sendAndWait)(path, [HELLO, TERMINATE], 'close')));
}


/***/ }),

/***/ "src/environment/ssh/paths.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sshPaths: () => (/* binding */ sshPaths)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("external node-commonjs \"node:path\"");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

function sshPaths(sockets) {
    return {
        config: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'ssh_config'),
        promptingConfig: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'ssh_config_prompting'),
        ownConfig: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'own_config'),
        pins: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'known_hosts'),
        home: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'home'),
        masters: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'cp'),
        otherMasters: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(sockets, 'masters'),
    };
}


/***/ }),

/***/ "src/environment/variables.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   consumedNames: () => (/* binding */ consumedNames),
/* harmony export */   grantedVariables: () => (/* binding */ grantedVariables),
/* harmony export */   insistedOn: () => (/* binding */ insistedOn),
/* harmony export */   maskPassed: () => (/* binding */ maskPassed),
/* harmony export */   passwordsInUrls: () => (/* binding */ passwordsInUrls),
/* harmony export */   sortVariables: () => (/* binding */ sortVariables)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _base_glob_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/base/glob.ts");
/* harmony import */ var _base_secret_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/base/secret.ts");
/* harmony import */ var _contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/contracts/variable-kinds.ts");
/* harmony import */ var _masking_extract_url_passwords_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/masking/extract/url-passwords.ts");
/* harmony import */ var _choice_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/environment/choice.ts");
/* harmony import */ var _git_config_variables_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/environment/git/config-variables.ts");
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/environment/origin.ts");
/* harmony import */ var _overrides_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/environment/overrides.ts");









const LARGEST_VARIABLE = 131_072;
const LARGEST_TOTAL = 1.5 * 2 ** 20;
const ESSENTIAL = /^(PATH|HOME|SHELL|USER|TMPDIR|TERM|LANG|CI|ACT|NODE_OPTIONS|(LC|ACTIONS|GITHUB|RUNNER)_\w+)$/;
const PLAIN_WORD = /^([A-Z]?[a-z]{1,14}|[A-Z]{1,15})$/;
function sortVariables({ env, machineNames }, plans) {
    const consumed = consumedNames(plans);
    const declaredSecret = new Set(plans.flatMap(({ secretNames }) => secretNames));
    const toPass = plans.flatMap(({ settings }) => settings.passEnv);
    const toWithhold = plans.flatMap(({ settings }) => settings.withholdEnv);
    const [isAskedFor, isUnwanted] = [matcher(toPass), matcher(toWithhold)];
    const isAskedForByName = matcher(toPass.filter((pattern) => (0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_2__.meaningOf)(pattern).runners));
    const whyWithheld = (name, value, isSecret) => {
        if (toWithhold.includes(name))
            return 'unwanted';
        if (toPass.includes(name))
            return undefined;
        const isMachines = machineNames.includes(name);
        const isSpared = !isSecret && (ESSENTIAL.test(name) || (isMachines && (0,_origin_js__WEBPACK_IMPORTED_MODULE_6__.isOnRunner)(env)));
        if (isUnwanted(name) && !isSpared)
            return 'unwanted';
        const kind = (0,_overrides_js__WEBPACK_IMPORTED_MODULE_7__.overriddenKind)(name, env, plans);
        if (kind)
            return isMachines ? 'machine' : { outranks: kind };
        if (isAskedFor(name) || name.startsWith('TF_VAR_') || (0,_choice_js__WEBPACK_IMPORTED_MODULE_4__.choosesEntry)(name, value, plans))
            return undefined;
        if (consumed.has(name))
            return 'consumed';
        return isMachines && (isSecret || (0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_2__.meaningOf)(name).credential) ? 'machine' : undefined;
    };
    const sorted = { passed: {}, withheld: [], secrets: [] };
    for (const name of Object.keys(env).sort()) {
        const value = env[name] ?? '';
        if ((0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_2__.meaningOf)(name).runners && !isAskedForByName(name))
            continue;
        const isSecret = declaredSecret.has(name) || (0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_2__.looksSecret)(name, value);
        const reason = (0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_2__.meaningOf)(name).runners ? undefined : whyWithheld(name, value, isSecret);
        if (!reason)
            sorted.passed[name] = value;
        else if (value)
            sorted.withheld.push({ name, reason });
        if (!reason && isSecret && value)
            sorted.secrets.push([name, value]);
    }
    Object.assign(sorted.passed, (0,_git_config_variables_js__WEBPACK_IMPORTED_MODULE_5__.gapFillers)(sorted.passed, env));
    return sorted;
}
function maskPassed({ secrets }, reporter) {
    for (const [name, value] of secrets) {
        const canBeMasked = reporter.secrets.add(name, Buffer.from(value));
        if (canBeMasked && !PLAIN_WORD.test(value.trim()))
            reporter.mask(name, Buffer.from(value));
    }
}
function passwordsInUrls(env) {
    return Object.entries(env)
        .filter(([name]) => !(0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_2__.meaningOf)(name).runners)
        .flatMap(([name, value = '']) => (0,_masking_extract_url_passwords_js__WEBPACK_IMPORTED_MODULE_3__.urlPasswords)(value, name).map((password) => [`the password in ${name}`, password]));
}
function consumedNames(plans) {
    const references = plans.flatMap((plan) => plan.references);
    return new Set(references.flatMap((one) => (one.kind === 'env' && !one.isId ? one.name : [])));
}
function insistedOn(plans) {
    return plans.flatMap(({ settings, env }) => settings.passEnv.filter((name) => env[name]));
}
function grantedVariables({ variables, userVariables = {} }, plans) {
    const yields = (name) => plans.some((plan) => !plan.dry && (0,_contracts_variable_kinds_js__WEBPACK_IMPORTED_MODULE_2__.meaningOf)(name).yields && sortVariables(plan, plans).passed[name]);
    const chosen = new Set([...insistedOn(plans), ...Object.keys(variables ?? {}).filter(yields)]);
    const ours = Object.entries(variables ?? {}).filter(([name]) => !chosen.has(name));
    const declared = Object.entries(userVariables).map(([name, value]) => [name, value instanceof _base_secret_js__WEBPACK_IMPORTED_MODULE_1__.Secret ? value.reveal() : value]);
    return requireStartable([...ours, ...declared]);
}
function requireStartable(variables) {
    let total = 0;
    for (const [name, value] of variables) {
        const size = Buffer.byteLength(`${name}=${value}\0`);
        total += size;
        if (size > LARGEST_VARIABLE)
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure(`${name} is over the 128 KiB that a variable can hold. Declare it under "files".`);
        if (total > LARGEST_TOTAL)
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure('The variables come to more than 1.5 MiB. Declare the largest under "files".');
    }
    return Object.fromEntries(variables);
}
function matcher(globs) {
    const source = globs.map(_base_glob_js__WEBPACK_IMPORTED_MODULE_8__.globSource).join('|');
    const pattern = new RegExp(`^(${source})$`, 'i');
    return (name) => pattern.test(name);
}


/***/ })

};
;