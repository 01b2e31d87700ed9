"use strict";
exports.id = "sources/git";
exports.ids = ["sources/git"];
exports.modules = {

/***/ "src/sources/git/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  git: () => (/* binding */ git)
});

// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
// EXTERNAL MODULE: ./src/contracts/git-routes.ts
var git_routes = __webpack_require__("src/contracts/git-routes.ts");
// EXTERNAL MODULE: ./src/contracts/grant.ts
var grant = __webpack_require__("src/contracts/grant.ts");
// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__("src/declaration/collections.ts");
// EXTERNAL MODULE: ./src/declaration/id-field.ts
var id_field = __webpack_require__("src/declaration/id-field.ts");
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__("src/declaration/reference-field.ts");
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__("src/declaration/scalars.ts");
// EXTERNAL MODULE: ./src/formats/git-address.ts
var git_address = __webpack_require__("src/formats/git-address.ts");
// EXTERNAL MODULE: ./src/os/programs.ts
var programs = __webpack_require__("src/os/programs.ts");
// EXTERNAL MODULE: ./src/sources/shared/ids.ts
var ids = __webpack_require__("src/sources/shared/ids.ts");
// EXTERNAL MODULE: ./src/sources/shared/named-values.ts
var named_values = __webpack_require__("src/sources/shared/named-values.ts");
// EXTERNAL MODULE: ./src/sources/shared/tokens.ts
var tokens = __webpack_require__("src/sources/shared/tokens.ts");
// EXTERNAL MODULE: ./src/sources/ssh/agent.ts
var ssh_agent = __webpack_require__("src/sources/ssh/agent.ts");
// EXTERNAL MODULE: ./src/sources/ssh/private-keys.ts
var private_keys = __webpack_require__("src/sources/ssh/private-keys.ts");
// EXTERNAL MODULE: ./src/formats/jwt-signing.ts
var jwt_signing = __webpack_require__("src/formats/jwt-signing.ts");
// EXTERNAL MODULE: ./src/formats/pem.ts
var pem = __webpack_require__("src/formats/pem.ts");
// EXTERNAL MODULE: ./src/http/server-clock.ts
var server_clock = __webpack_require__("src/http/server-clock.ts");
;// CONCATENATED MODULE: ./src/sources/git/github-app.ts










const MOST_REPOSITORIES = 500;
const REPLICATION_MS = 5000;
const permission = (0,scalars.matching)(/^[a-z][a-z_-]*$/i, "a permission's name, such as contents").map((name) => name.toLowerCase().replaceAll('-', '_'));
const repositories = collections.wordList.map((names, at) => {
    if (!names.every((name) => /^([\w.-]+\/)?[\w.-]+$/.test(name)))
        throw at.fault('must be the names of repositories, such as "modules, charts".');
    if (names.length > MOST_REPOSITORIES)
        throw at.fault(`has more than the ${MOST_REPOSITORIES} GitHub takes.`);
    return names;
});
const EITHER_ID = "Either one, from the App's settings.";
const githubApp = (0,collections.mapping)({
    clientId: (0,id_field.orReference)((0,scalars.matching)(/^[\w.]+$/, "the App's client ID, such as Iv23li..."))
        .optional()
        .about(EITHER_ID),
    appId: (0,id_field.orReference)((0,scalars.matching)(/^\d+$/, "the App's numeric ID")).optional().about(EITHER_ID),
    privateKey: reference_field.reference.about('The `.pem` file.'),
    permissions: (0,collections.dictionary)(permission, (0,scalars.choice)('read', 'write', 'admin'))
        .map((pairs, at) => {
        if (pairs.length === 0)
            throw at.fault('is empty, which GitHub reads as all. Name one, or leave it out.');
        return Object.fromEntries(pairs);
    })
        .optional()
        .about("Maps names such as `contents` to `read`, `write` or `admin`. By default, all of the installation's."),
    repositories: repositories.optional().about("Narrows an owner's route to these."),
    owner: (0,scalars.matching)(/^[\w.-]+$/, 'a user or organisation')
        .optional()
        .about("For a whole host's route. By default, the job's owner."),
    installationId: (0,id_field.orReference)((0,scalars.matching)(/^\d+$/, 'a number'))
        .optional()
        .about('Saves the request that looks it up.'),
    apiUrl: scalars.address.optional().about("By default, the API of the route's host."),
}).map((app, at) => {
    if (!app.clientId && !app.appId)
        throw at.fault('needs "client-id".');
    return app;
});
async function openGitHubApp(app, target, context) {
    const open = async () => {
        const [resolved, pem] = await (0,failure.settleAll)([(0,ids.resolveIds)(app, context), (0,tokens.resolveText)(app.privateKey, context)]);
        return new Installation(resolved, target, readKey(pem.reveal(), app.privateKey.text), context);
    };
    const installation = await (0,failure.labelled)(app.label, open());
    context.onClose(() => (0,failure.labelled)(app.label, installation.revokeAll()));
    const lease = context.lease(app.label, () => installation.mint());
    await lease.get();
    return async () => (await lease.get()).value;
}
class Installation {
    app;
    key;
    context;
    #api;
    #owner;
    #repositories;
    #tokens = [];
    #clock = new server_clock.ServerClock();
    #id;
    constructor(app, target, key, context) {
        this.app = app;
        this.key = key;
        this.context = context;
        this.#api = app.apiUrl ?? apiOf(target.origin);
        this.#id = app.installationId;
        this.#owner = target.owner ?? app.owner ?? context.env.GITHUB_REPOSITORY_OWNER ?? '';
        if (!this.#owner && !this.#id)
            throw new failure.Failure('an installation belongs to one owner. Add the owner to the route\'s "url".');
        this.#repositories = (app.repositories ?? (target.repository ? [target.repository] : undefined))?.map((name) => nameUnder(this.#owner, name));
    }
    mint() {
        const minting = this.#create();
        this.#tokens.push(minting);
        return minting;
    }
    async revokeAll() {
        await (0,failure.settleAll)(this.#tokens.map(async (minting) => {
            const token = await minting.catch(() => undefined);
            if (!token || token.expiresAt <= Date.now())
                return;
            const request = this.#request('DELETE', '/installation/token', token.value);
            const response = await this.context.request({
                ...request,
                isTransient: (answer) => isTransient(answer) || (answer.status === 401 && Date.now() < token.knownEverywhereAt),
            });
            if (!response.ok && response.status !== 401)
                throw refusal(response, 'revoke a token', 'It stays valid until it expires, within the hour.');
        }));
    }
    async #create() {
        this.#id ??= await this.#findId();
        const body = { repositories: this.#repositories, permissions: this.app.permissions };
        const response = await this.#asApp('POST', `/app/installations/${this.#id}/access_tokens`, body);
        if (!response.ok) {
            const remedy = 'The installation must cover the repositories, and its owner must have accepted the permissions.';
            throw refusal(response, 'issue a token', `We asked for ${JSON.stringify(body)}.\n  ${remedy}`);
        }
        const value = this.context.secret(`${this.app.label} token`, response.text('token'));
        const expiresAt = Date.parse(response.text('expires_at')) - response.clockSkewMs;
        if (Number.isNaN(expiresAt))
            throw response.unexpected('readable expires_at');
        return { value, expiresAt, knownEverywhereAt: Date.now() + REPLICATION_MS };
    }
    async #findId() {
        const place = [this.#owner, ...(this.#repositories?.slice(0, 1) ?? [])];
        const path = `/${place.length > 1 ? 'repos' : 'users'}/${place.map(encodeURIComponent).join('/')}/installation`;
        const response = await this.#asApp('GET', path);
        if (!response.ok)
            throw refusal(response, `find the App on ${place.join('/')}`, 'Check the name, and install the App there.');
        const id = response.find('id');
        if (typeof id !== 'number')
            throw response.unexpected('installation id');
        return String(id);
    }
    async #asApp(method, path, body) {
        const send = () => this.context.request({ ...this.#request(method, path, this.#jwt()), body, creates: method === 'POST' });
        const response = await this.#clock.correcting(send);
        if (response.find('message') === 'Integration not found')
            throw refusal(response, 'recognise the App', `Check "${this.app.clientId ? 'client-id' : 'app-id'}".`);
        if (response.status !== 401)
            return response;
        const remedy = `Check that ${this.app.privateKey.text} is a current key of App ${this.app.clientId ?? this.app.appId}.`;
        throw refusal(response, "accept the App's signature", remedy);
    }
    #request(method, path, bearer) {
        return {
            method,
            url: this.#api + path,
            headers: { accept: 'application/vnd.github+json', authorization: `Bearer ${bearer.reveal()}` },
            isTransient,
        };
    }
    #jwt() {
        const now = Math.floor(this.#clock.now() / 1000);
        const claims = { iss: this.app.clientId ?? Number(this.app.appId), iat: now - 60, exp: now + 300 };
        return this.context.secret(`${this.app.label} JWT`, (0,jwt_signing.signedJwt)(claims, this.key));
    }
}
function isTransient(response) {
    return response.isTransient || (response.status === 403 && 'retry-after' in response.headers);
}
function apiOf(origin) {
    const { protocol, host } = new URL(origin);
    const hasOwnApiHost = host === 'github.com' || host.endsWith('.ghe.com');
    return hasOwnApiHost ? `https://api.${host}` : `${protocol}//${host}/api/v3`;
}
function nameUnder(owner, repository) {
    const [name = '', given = owner] = repository.split('/').reverse();
    if (owner && given.toLowerCase() !== owner.toLowerCase())
        throw new failure.Failure(`${repository} does not belong to ${owner}. Give each owner a route of its own.`);
    return name.replace(/\.git$/i, '');
}
function readKey(text, name) {
    const key = (0,jwt_signing.rsaKeyIn)(text);
    if (key)
        return key;
    throw new failure.Failure(`${name} ${whyNotAKey((0,pem.unwrapPem)(text))}. Give the whole .pem file from the App's settings.`);
}
function whyNotAKey(pem) {
    if (pem.includes('PUBLIC KEY'))
        return 'is a public key';
    if (pem.includes('OPENSSH'))
        return 'is an ssh key';
    if (pem.includes('ENCRYPTED'))
        return 'has a passphrase';
    return pem.includes('BEGIN RSA') ? 'is cut off or damaged' : 'is not an RSA private key';
}
function refusal(response, what, remedy) {
    const message = response.find('message');
    if (typeof message !== 'string')
        return response.unexpected("answer from GitHub's API");
    return new failure.Failure(`GitHub would not ${what} (HTTP ${response.status}: ${message}).\n  ${remedy}`);
}

;// CONCATENATED MODULE: ./src/sources/git/index.ts















const KEYS_LOADED_AT_ONCE = 10;
const USERNAMES = { 'bitbucket.org': 'x-token-auth' };
const url = scalars.text.map((value, at) => {
    const bare = value.replace(/\/\*{1,2}$/, '');
    const address = (0,git_address.parseAddress)(bare);
    if (!address)
        throw at.fault('must be a host, owner or repository, such as github.com/acme/app.');
    if (address.user !== undefined && (0,git_address.isSsh)(address) && !/^\w[\w.+-]*$/.test(address.user))
        throw at.fault('has an ssh user that is not a plain name.');
    if (address.user?.includes(':'))
        throw at.fault('must not hold a password. Give it as "token".');
    if (/[*?#"]/.test(bare) || /\p{Cc}/u.test(address.path.join('')))
        throw at.fault('must have no wildcard, double quote, "?" or "#". An owner covers all of its repositories.');
    return address;
});
const entry = (0,collections.mapping)({
    url: url.about('A host, owner or repository, in any spelling that git accepts.'),
    token: reference_field.reference.about('A token or password, sent over HTTPS unless `url` says `http://`.').optional(),
    username: (0,id_field.orReference)((0,scalars.matching)(/^[^:]+$/, 'a name with no colon'))
        .about('By default, `x-access-token` (`x-token-auth` on bitbucket.org). A GitLab job token needs `gitlab-ci-token`, and a deploy token its own name.')
        .optional(),
    sshKey: reference_field.reference.about('A deploy key, offered for this route alone.').optional(),
    passphrase: reference_field.referenceOrAbsent.about('Opens `ssh-key`.').optional(),
    socketVariable: named_values.variableName.about('Gets the socket of an agent that holds only `ssh-key`.').optional(),
    githubApp: githubApp.optional().about('A GitHub App, which mints the token.'),
}).map((given, at) => {
    if ([given.token, given.sshKey, given.githubApp].filter(Boolean).length !== 1)
        throw at.fault('needs exactly one of "token", "ssh-key" and "github-app".');
    if (given.passphrase && !given.sshKey)
        throw at.fault('"passphrase" goes with "ssh-key".');
    if (given.socketVariable && !given.sshKey)
        throw at.fault('"socket-variable" goes with "ssh-key".');
    if (given.username && !given.token)
        throw at.fault('"username" goes with "token".');
    if (given.url.scheme === undefined &&
        given.url.path.length === 1 &&
        !/[.:]|^localhost$/.test(given.url.host) &&
        !given.url.port)
        throw at.fault('"url" names no host. Write github.com/OWNER/REPO, or https://HOST/OWNER.');
    const over = given.sshKey ? 'ssh' : 'http';
    const reach = (0,git_routes.targetOf)(given.url, over);
    return { ...given, over, reach, name: (0,git_routes.routeUrl)(reach, over) };
});
const git = {
    field: (0,collections.list)((0,collections.holding)(entry, ({ name }) => name)).about('A credential for each host, owner or repository.'),
    outline: (declared) => declared.map(outline),
    lend(declared, context) {
        const keyed = declared.filter(({ sshKey }) => sshKey);
        const later = new Set(keyed.slice(KEYS_LOADED_AT_ONCE));
        return declared.map((one) => () => (0,failure.labelled)(one.label, openRoute(one, later.has(one), context)));
    },
    acquire(declared, context) {
        if (declared.length > 0)
            (0,programs.requireProgram)('git', context.env);
        return (0,failure.settleAll)(declared.map(({ name }) => context.borrow('git', name)));
    },
    grant: (held) => ({
        gitRoutes: held.flat(),
        userVariables: (0,grant.mergeGrants)(held.flat().map(socketGrant)).userVariables,
        variables: { CARGO_NET_GIT_FETCH_WITH_CLI: 'true' },
    }),
};
function socketGrant(route) {
    return route.over === 'ssh' && route.socketVariable
        ? { userVariables: { [route.socketVariable]: route.key.socket } }
        : {};
}
function outline({ name, reach, over, token, sshKey, socketVariable }) {
    const place = over === 'http' ? reach.origin : `${reach.host}:${reach.sshPort}`;
    return {
        kind: 'git',
        name,
        detail: token ? `token ${token.text}` : sshKey ? `deploy key ${sshKey.text}` : 'GitHub App token',
        lifetime: token || sshKey ? undefined : '1h, renewed',
        variables: [
            'CARGO_NET_GIT_FETCH_WITH_CLI',
            ...(over === 'http' ? ['GIT_CONFIG_PARAMETERS'] : []),
            ...(socketVariable ? [socketVariable] : []),
        ],
        route: { ...reach, host: reach.host.toLowerCase(), over },
        revokesTokens: !token && !sshKey,
        claim: `git ${place}/${reach.path.join('/').toLowerCase()}`,
    };
}
async function openRoute(declared, mayWait, context) {
    const { label, reach, sshKey, socketVariable, githubApp: app } = declared;
    if (sshKey)
        return {
            ...reach,
            label,
            over: 'ssh',
            socketVariable,
            key: await deployKey(declared, sshKey, mayWait, context),
        };
    const [owner, repository] = reach.path;
    const token = app
        ? await openGitHubApp(app, { origin: reach.origin, owner, repository }, context)
        : await fixedToken(declared.token, context);
    const { username = USERNAMES[reach.host] ?? 'x-access-token' } = await (0,ids.resolveIds)(declared, context);
    return { ...reach, label, over: 'http', username, token };
}
async function deployKey({ passphrase, socketVariable }, source, mayWait, context) {
    const [key, ...more] = await (0,private_keys.readPrivateKeys)(source, passphrase, context);
    if (!key || more.length > 0)
        throw new failure.Failure(`${source.text} holds several keys. A route takes one.`);
    const agent = socketVariable ? (0,ssh_agent.ownAgent)(context) : context.oncePerEnvironment(ssh_agent.deployAgent);
    const held = agent.hold(key, context);
    if (!mayWait || key.passphrase || socketVariable)
        await held.load();
    return held;
}
async function fixedToken(source, context) {
    const token = await (0,tokens.resolveToken)(source, context, 'git');
    return () => Promise.resolve(token);
}


/***/ })

};
;