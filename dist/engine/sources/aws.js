"use strict";
exports.id = "sources/aws";
exports.ids = ["sources/aws"];
exports.modules = {

/***/ "src/sources/aws/index.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aws: () => (/* binding */ aws)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("external node-commonjs \"node:path\"");
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__("src/base/failure.ts");
// EXTERNAL MODULE: ./src/contracts/grant.ts
var grant = __webpack_require__("src/contracts/grant.ts");
// EXTERNAL MODULE: ./src/declaration/scalars.ts
var scalars = __webpack_require__("src/declaration/scalars.ts");
// EXTERNAL MODULE: ./src/formats/merge.ts
var merge = __webpack_require__("src/formats/merge.ts");
// EXTERNAL MODULE: ./src/references/read.ts
var read = __webpack_require__("src/references/read.ts");
// EXTERNAL MODULE: ./src/sources/shared/identities.ts
var identities = __webpack_require__("src/sources/shared/identities.ts");
// EXTERNAL MODULE: ./src/sources/shared/ids.ts
var ids = __webpack_require__("src/sources/shared/ids.ts");
// EXTERNAL MODULE: ./src/sources/shared/machine-identity.ts
var machine_identity = __webpack_require__("src/sources/shared/machine-identity.ts");
// EXTERNAL MODULE: ./src/sources/shared/overriding-variables.ts
var overriding_variables = __webpack_require__("src/sources/shared/overriding-variables.ts");
// EXTERNAL MODULE: ./src/sources/shared/tokens.ts
var tokens = __webpack_require__("src/sources/shared/tokens.ts");
// EXTERNAL MODULE: ./src/declaration/collections.ts
var collections = __webpack_require__("src/declaration/collections.ts");
// EXTERNAL MODULE: ./src/declaration/field.ts
var field = __webpack_require__("src/declaration/field.ts");
// EXTERNAL MODULE: ./src/declaration/id-field.ts
var id_field = __webpack_require__("src/declaration/id-field.ts");
// EXTERNAL MODULE: ./src/declaration/reference-field.ts
var reference_field = __webpack_require__("src/declaration/reference-field.ts");
// EXTERNAL MODULE: ./src/sources/aws/partitions.ts
var partitions = __webpack_require__("src/sources/aws/partitions.ts");
;// CONCATENATED MODULE: ./src/sources/aws/declaration.ts








const LONGEST_POLICY = 2048;
const MOST_TAGS = 50;
const MOST_POLICY_ARNS = 10;
const role = (0,scalars.matching)(/^arn:aws[a-z-]*:iam::\d{12}:role\/[!-~]+$/, "a role's ARN, such as arn:aws:iam::111111111111:role/deploy");
const region = (0,scalars.matching)(partitions.REGION, 'a region, such as eu-west-1').map((name) => name.toLowerCase());
const sessionLength = scalars.duration.map((ms, at) => {
    if (ms < scalars.HOUR_MS / 4 || ms > 12 * scalars.HOUR_MS)
        throw at.fault('must be from 15m to 12h, the limits of STS.');
    return ms;
});
const sessionName = scalars.text.map((name) => name
    .replace(/[^\w+=,.@-]/g, '-')
    .slice(0, 64)
    .padEnd(2, '-'));
const policy = new field.Field({ type: ['string', 'object'] }, (node, at) => {
    let document = node;
    if (!(node instanceof Map)) {
        const written = scalars.paragraph.read(node, at);
        try {
            document = JSON.parse(written);
        }
        catch {
            throw at.fault('must be a policy document, as JSON text or as a mapping.');
        }
    }
    const compact = JSON.stringify(document, (_, value) => value instanceof Map ? Object.fromEntries(value) : value);
    if (compact.length > LONGEST_POLICY)
        throw at.fault(`is over the ${LONGEST_POLICY} characters that STS takes. Use "policy-arns".`);
    return compact;
});
const limitedTo = (most, field) => field
    .map((items, at) => {
    if (items.length > most)
        throw at.fault(`has ${items.length} entries; STS takes ${most}.`);
    return items;
})
    .default([]);
const tagKey = (0,scalars.matching)(/^[\p{L}\p{Z}\p{N}_.:/=+@-]{1,128}$/u, 'up to 128 letters, digits, spaces and _.:/=+-@');
const tagValue = scalars.text.map((value) => value.replace(/[^\p{L}\p{Z}\p{N}_.:/=+@-]/gu, '-').replace(/^(.{256}).+/u, '$1'));
const policyArn = (0,scalars.matching)(/^arn:aws[a-z-]*:iam::(\d{12}|aws):policy\/[!-~]+$/, "a managed policy's ARN");
const NOT_WITH_OIDC = 'Sent to STS, which takes them only with `via` or access keys.';
const SESSION_POLICIES = 'Inline and managed policies that narrow the session.';
const ACCESS_KEYS = 'Keys that log in instead of OIDC.';
const entry = (0,collections.mapping)({
    name: identities.identityName.about("The profile's name."),
    role: (0,id_field.orReference)(role).optional().about('The ARN of the role to assume.'),
    region: region.optional().about("By default, the step's `AWS_REGION`."),
    via: scalars.entryName.optional().about('Another entry, whose session assumes this role.'),
    duration: sessionLength
        .default(scalars.HOUR_MS)
        .about("How long each session lasts, from `15m` to the role's maximum. By default, `1h`."),
    sessionName: sessionName.optional().about('Shown in CloudTrail, by default `cred-setup-RUN_ID`.'),
    externalId: (0,id_field.orReference)((0,scalars.matching)(/^[\w+=,.@:/-]{2,1224}$/, '2 to 1224 letters, digits and _+=,.@:/-'))
        .optional()
        .about(NOT_WITH_OIDC),
    sourceIdentity: sessionName.optional().about(NOT_WITH_OIDC),
    tags: limitedTo(MOST_TAGS, (0,collections.dictionary)(tagKey, tagValue)).about(NOT_WITH_OIDC),
    transitiveTags: limitedTo(MOST_TAGS, (0,collections.list)(tagKey)).about(NOT_WITH_OIDC),
    policy: policy.optional().about(SESSION_POLICIES),
    policyArns: limitedTo(MOST_POLICY_ARNS, (0,collections.list)(policyArn)).about(SESSION_POLICIES),
    audience: scalars.text
        .optional()
        .about("The OIDC token's audience, by default `sts.amazonaws.com`, with `.cn` added in China."),
    stsEndpoint: scalars.address.optional().about('A VPC or FIPS endpoint, for our own calls.'),
    oidcToken: reference_field.oidcToken,
    accessKeyId: reference_field.reference.optional().about(ACCESS_KEYS),
    secretAccessKey: reference_field.reference.optional().about(ACCESS_KEYS),
    sessionToken: reference_field.referenceOrAbsent.optional().about(ACCESS_KEYS),
    localProfile: scalars.text.optional().about('Your own profile, for `identity: local`.'),
});
function completed(given, env) {
    const problem = partitionProblem(given);
    if (problem)
        throw new failure.Failure(`${given.label}: ${problem}`);
    const ambient = env.AWS_REGION || env.AWS_DEFAULT_REGION || '';
    const suits = partitions.REGION.test(ambient) && !partitionProblem({ ...given, region: ambient });
    const region = given.region ?? (suits ? ambient : undefined);
    return {
        ...given,
        region,
        partition: given.role ? (0,partitions.partitionOf)(given.role) : (0,partitions.partitionOfRegion)(region ?? ''),
    };
}
const awsEntries = (0,identities.identities)(entry).map((entries, at) => {
    const faults = new failure.Faults();
    for (const one of entries) {
        const place = at.named(one.label);
        for (const problem of problemsOf(one, entries))
            faults.add(place.fault(problem));
    }
    faults.throwAny();
    return entries;
});
function partitionProblem({ role, region }) {
    if (!region || typeof role !== 'string' || (0,partitions.partitionOfRegion)(region) === (0,partitions.partitionOf)(role))
        return undefined;
    return `the region ${region} is not in the role's partition. Check how the ARN begins.`;
}
function problemsOf(one, all) {
    const tagKeys = one.tags.map(([key]) => key.toLowerCase());
    return [
        partitionProblem(one),
        ...(one.role ? [] : problemsWithoutRole(one)),
        one.transitiveTags.some((key) => !tagKeys.includes(key.toLowerCase())) &&
            '"transitive-tags" names a tag that is not under "tags".',
        ...loginProblems(one),
        ...(one.via === undefined ? [] : chainProblems(one, all)),
    ].filter((problem) => typeof problem === 'string');
}
function problemsWithoutRole(one) {
    if (!one.accessKeyId && !one.secretAccessKey)
        return ['needs "role", or "access-key-id" and "secret-access-key".'];
    const ofASession = (0,identities.keysGiven)({
        duration: one.duration === scalars.HOUR_MS ? undefined : one.duration,
        'session-name': one.sessionName,
        'external-id': one.externalId,
        'source-identity': one.sourceIdentity,
        tags: one.tags[0],
        policy: one.policy,
        'policy-arns': one.policyArns[0],
    });
    return ofASession.map((key) => `"${key}" needs "role": without one, the keys serve as they are.`);
}
function loginProblems(one) {
    const { via, accessKeyId, secretAccessKey, sessionToken, externalId, sourceIdentity, tags } = one;
    const [way, another] = (0,identities.keysGiven)({ via, 'access-key-id': accessKeyId ?? secretAccessKey ?? sessionToken });
    if (way === undefined) {
        return (0,identities.keysGiven)({ 'external-id': externalId, 'source-identity': sourceIdentity, tags: tags[0] }).map((key) => `"${key}" needs "via" or access keys: STS does not take it with an OIDC token.`);
    }
    const unused = (0,identities.keysGiven)({
        audience: one.audience,
        'oidc-token': one.oidcToken,
        'local-profile': one.localProfile,
    });
    return [
        way !== 'via' &&
            !(accessKeyId && secretAccessKey) &&
            'needs both "access-key-id" and "secret-access-key".',
        ...[...(another ? [another] : []), ...unused].map((key) => `"${key}" has no effect beside "${way}". Remove one.`),
    ];
}
function chainProblems(one, all) {
    const parentOf = ({ via }) => all.find(({ name }) => name === via);
    const chain = new Set();
    for (let link = parentOf(one); link && !chain.has(link); link = parentOf(link))
        chain.add(link);
    const names = all.map(({ name }) => name).join(', ');
    return [
        chain.size === 0 && `"via" names no entry of this list. The names are: ${names}.`,
        chain.has(one) && '"via" leads back to this entry. One entry of a chain must go without it.',
        one.duration > scalars.HOUR_MS &&
            'AWS caps the session of a chained role at one hour. Leave "duration" out: the whole chain renews.',
    ];
}

// EXTERNAL MODULE: ./src/os/scripts.ts
var scripts = __webpack_require__("src/os/scripts.ts");
;// CONCATENATED MODULE: ./src/sources/aws/hand-over.ts


const LONGEST_MARGIN_MS = 60_000;
const BOTO_WINDOW_MS = 15 * 60_000;
function profilesText(profiles, helper, prefix) {
    const command = /^[\w/.-]+$/.test(helper) ? helper : (0,scripts.quote)(helper);
    const section = (title, { name, region }) => `[${title}]\ncredential_process = ${command} ${name}\n${region ? `region = ${region}\n` : ''}`;
    return [
        section(identities.DEFAULT_NAME, (0,identities.defaultAmong)(profiles)),
        ...profiles.filter(({ name }) => name !== identities.DEFAULT_NAME).map((one) => section(prefix + one.name, one)),
    ].join('\n');
}
function aheadOfBoto(expiresAt) {
    const startsAsking = expiresAt - LONGEST_MARGIN_MS - BOTO_WINDOW_MS;
    return startsAsking > Date.now() ? startsAsking : undefined;
}
function processOutput({ value, expiresAt }) {
    const end = expiresAt - Math.min(LONGEST_MARGIN_MS, (expiresAt - Date.now()) / 4);
    return JSON.stringify({
        Version: 1,
        AccessKeyId: value.accessKeyId.reveal(),
        SecretAccessKey: value.secretAccessKey.reveal(),
        SessionToken: value.sessionToken?.reveal(),
        Expiration: Number.isFinite(end) ? new Date(end).toISOString() : undefined,
    });
}

// EXTERNAL MODULE: ./src/sources/shared/own-login.ts
var own_login = __webpack_require__("src/sources/shared/own-login.ts");
;// CONCATENATED MODULE: ./src/sources/aws/signer.ts
function signer(keys, clock, context) {
    const signWith = async (given, request) => {
        const { default: aws4 } = await __webpack_require__.e(/* import() */ "packages/aws4").then(__webpack_require__.t.bind(__webpack_require__, "node_modules/aws4/aws4.js", 23));
        const url = new URL(request.url);
        const date = new Date(clock.now()).toISOString().replace(/[:-]|\.\d+/g, '');
        if (request.signQuery)
            url.searchParams.set('X-Amz-Date', date);
        const headers = { ...request.headers, ...(!request.signQuery && { 'X-Amz-Date': date }) };
        const signed = aws4.sign({ ...request, host: url.host, path: url.pathname + url.search, headers }, {
            accessKeyId: given.accessKeyId.reveal(),
            secretAccessKey: given.secretAccessKey.reveal(),
            sessionToken: given.sessionToken?.reveal(),
        });
        return { ...request, url: `${url.origin}${signed.path}`, headers: signed.headers };
    };
    return {
        sign: async (request) => signWith(await keys(), request),
        async send(request) {
            const given = await keys();
            return clock.correcting(() => context.request(() => signWith(given, request)));
        },
    };
}

// EXTERNAL MODULE: ./src/http/server-clock.ts
var server_clock = __webpack_require__("src/http/server-clock.ts");
// EXTERNAL MODULE: ./src/sources/shared/federation.ts
var federation = __webpack_require__("src/sources/shared/federation.ts");
;// CONCATENATED MODULE: ./src/sources/aws/sts.ts





const TRANSIENT = /^(IDPCommunicationError|Throttling(Exception)?|RequestLimitExceeded|RequestTimeout)$/;
const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
class Sts {
    entry;
    context;
    clock = new server_clock.ServerClock();
    constructor(entry, context) {
        this.entry = entry;
        this.context = context;
    }
    async assumeWithOidc() {
        const { role = '', audience, oidcToken } = this.entry;
        const { response, evidence } = await (0,federation.federate)(this.context, {
            audience: audience ?? `sts.amazonaws.com${(0,partitions.partitionOf)(role).name === 'aws-cn' ? '.cn' : ''}`,
            supplied: oidcToken,
            request: (WebIdentityToken) => this.#request('AssumeRoleWithWebIdentity', { ...this.#sessionParameters(), WebIdentityToken }),
            isStale: (answer) => sts_element(answer, 'Code') === 'ExpiredTokenException',
        });
        if (response.ok)
            return this.#session(response);
        throw refusal(response, `role ${role}`, evidence, {
            AccessDenied: 'The role must exist, and its trust policy must match these, letter case included.',
            InvalidIdentityToken: `Account ${(0,partitions.accountOf)(role)} needs an IAM OIDC provider for that issuer, with that audience.`,
        });
    }
    async assumeWith(by, caller) {
        const { role, externalId, sourceIdentity, tags, transitiveTags } = this.entry;
        const request = this.#request('AssumeRole', {
            ...this.#sessionParameters(),
            ...(externalId && { ExternalId: externalId }),
            ...(sourceIdentity && { SourceIdentity: sourceIdentity }),
            ...members(tags, (n, [key, value]) => ({ [`Tags.${n}.Key`]: key, [`Tags.${n}.Value`]: value })),
            ...members(transitiveTags, (n, key) => ({ [`TransitiveTagKeys.${n}`]: key })),
        });
        const response = await by.send(request);
        if (response.ok)
            return this.#session(response);
        const actions = [
            'sts:AssumeRole',
            tags[0] && 'sts:TagSession',
            sourceIdentity && 'sts:SetSourceIdentity',
        ];
        throw refusal(response, `role ${role}`, `The caller was ${caller}.`, {
            AccessDenied: `The role's trust policy and the caller's own policy must both allow ${actions.filter(Boolean).join(' and ')}.`,
        });
    }
    async identify(by, what, remedy) {
        const response = await by.send(this.#request('GetCallerIdentity', {}));
        if (!response.ok)
            throw refusal(response, what, remedy, {});
        return required(response, 'Arn');
    }
    #sessionParameters() {
        const { role = '', sessionName, duration, policy, policyArns } = this.entry;
        const run = this.context.env.GITHUB_RUN_ID?.match(/^\d{1,20}$/);
        return {
            RoleArn: role,
            RoleSessionName: sessionName ?? ['cred-setup', ...(run ?? [])].join('-'),
            DurationSeconds: String(Math.round(duration / 1000)),
            ...(policy && { Policy: policy }),
            ...members(policyArns, (n, arn) => ({ [`PolicyArns.${n}.arn`]: arn })),
        };
    }
    #request(Action, parameters) {
        const { domain, homeRegion } = this.entry.partition;
        const { region = homeRegion, stsEndpoint: url = `https://sts.${region}.${domain}` } = this.entry;
        return {
            service: 'sts',
            region,
            method: 'POST',
            url,
            headers: { 'content-type': 'application/x-www-form-urlencoded; charset=utf-8' },
            body: String(new URLSearchParams({ Action, Version: '2011-06-15', ...parameters })),
            isTransient: (response) => response.isTransient ||
                TRANSIENT.test(sts_element(response, 'Code') ?? '') ||
                /retrieve verification key/.test(sts_element(response, 'Message') ?? ''),
        };
    }
    #session(response) {
        const { name, role = '' } = this.entry;
        const value = maskedKeys(this.context, name, (field) => required(response, field));
        requireAccount(required(response, 'Arn'), role, 'Check "sts-endpoint".');
        this.clock.skewMs = response.clockSkewMs;
        const expiresAt = Date.parse(required(response, 'Expiration')) - response.clockSkewMs;
        if (Number.isNaN(expiresAt))
            throw response.unexpected('readable Expiration');
        return { value, expiresAt, renewBy: aheadOfBoto(expiresAt) };
    }
}
function maskedKeys(context, name, read) {
    const masked = (field) => context.secret(`aws[${name}] ${field}`, read(field));
    return {
        accessKeyId: masked('AccessKeyId'),
        secretAccessKey: masked('SecretAccessKey'),
        sessionToken: read('SessionToken') ? masked('SessionToken') : undefined,
    };
}
function requireAccount(caller, role, remedy) {
    if ((0,partitions.accountOf)(caller) === (0,partitions.accountOf)(role) && (0,partitions.partitionOf)(caller) === (0,partitions.partitionOf)(role))
        return;
    throw new failure.Failure(`the login is ${caller}, but the declared account is ${(0,partitions.accountOf)(role)}.\n  ${remedy}`);
}
function members(items, one) {
    return Object.fromEntries(items.flatMap((item, index) => Object.entries(one(`member.${index + 1}`, item))));
}
function sts_element(response, name) {
    return new RegExp(`<${name}>([^<]*)</`)
        .exec(response.body.toString())?.[1]
        ?.replace(/&(\w+);/g, (entity, word) => ENTITIES[word] ?? entity)
        .trim();
}
function required(response, name) {
    const value = sts_element(response, name);
    if (!value)
        throw response.unexpected(name);
    return value;
}
function refusal(response, what, evidence, remedies) {
    const code = sts_element(response, 'Code');
    if (!code)
        return response.unexpected('answer from STS');
    const message = sts_element(response, 'Message') ?? 'no reason given';
    const remedy = message.includes('DurationSeconds')
        ? 'Lower "duration" or leave it out: sessions renew, so it need not cover the command.'
        : remedies[code];
    return new failure.Failure([`STS refused ${what} (${code}: ${message}).`, evidence, remedy].filter(Boolean).join('\n  '));
}

;// CONCATENATED MODULE: ./src/sources/aws/local.ts




const LOG_IN = 'Log in, as with "aws sso login", or pick another login with "local-profile".';
function borrowedLogin(entry, sts, context) {
    const { name, role = '', localProfile, policy, policyArns } = entry;
    const profile = localProfile === undefined ? [] : [`--profile=${localProfile}`];
    const command = ['aws', 'configure', 'export-credentials', '--format=process', ...profile];
    const mustNarrow = policy !== undefined || policyArns.length > 0;
    const announce = (0,own_login.announcer)(context, `aws[${name}]`);
    return async () => {
        const printed = await (0,own_login.borrow)(context, command, LOG_IN);
        const read = (field) => (typeof printed[field] === 'string' ? printed[field] : '');
        if (!read('AccessKeyId') || !read('SecretAccessKey'))
            throw new failure.Failure(`aws gave no keys. ${LOG_IN}`);
        const keys = maskedKeys(context, name, read);
        const person = signer(() => keys, sts.clock, context);
        const arn = await sts.identify(person, 'your login', LOG_IN);
        requireAccount(arn, role, 'Name a profile of that account in "local-profile".');
        const minted = mustNarrow
            ? await sts.assumeWith(person, `${arn}, who must assume the role for its session policy to apply`)
            : { value: keys, expiresAt: Date.parse(read('Expiration')) - sts.clock.skewMs || Infinity };
        announce(mustNarrow ? `${arn}, through ${role}` : arn);
        return minted;
    };
}

;// CONCATENATED MODULE: ./src/sources/aws/index.ts
















const clientVariables = (home, root) => ({
    AWS_CONFIG_FILE: (0,external_node_path_.join)(home, '.aws/config'),
    AWS_SHARED_CREDENTIALS_FILE: (0,external_node_path_.join)(home, '.aws/credentials'),
    AWS_CREDENTIAL_PROFILES_FILE: (0,external_node_path_.join)(root, 'aws-profiles'),
    AWS_SDK_LOAD_CONFIG: '1',
    ...machine_identity.NO_INSTANCE_ROLE,
});
const REGION_VARIABLES = ['AWS_REGION', 'AWS_DEFAULT_REGION'];
const aws = {
    field: awsEntries.about('AWS roles or keys, each as a profile.'),
    outline: (entries, { identityMode, env }) => entries.map(({ name, role, region, via, duration, oidcToken, accessKeyId, localProfile }) => ({
        kind: 'aws',
        name,
        detail: via
            ? `${String(role)}, via ${via}`
            : identityMode === 'local' && !accessKeyId
                ? `your own login, for ${String(role)}`
                : String(role ?? `the keys of ${accessKeyId?.text}`),
        via,
        lacksKey: region || REGION_VARIABLES.some((variable) => env[variable]) ? undefined : 'region',
        lifetime: role && `${(0,scalars.formatDuration)(duration)}, renewed`,
        variables: Object.keys(clientVariables('', '')),
        chosenBy: ['AWS_PROFILE', 'AWS_DEFAULT_PROFILE'],
        borrowsCurrentLogin: identityMode === 'local' && !via && !accessKeyId && !localProfile,
        needsJobOidc: !via && !oidcToken && !accessKeyId,
    })),
    lend: (entries, context) => entries.map((entry) => () => aws_open(entry, context)),
    acquire: async (entries, context) => ({ profiles: await (0,identities.logInAll)('aws', entries, context), context }),
    grant(held, { home, root }) {
        const profiles = held.flatMap((one) => one.profiles);
        const [variables, helper] = [clientVariables(home, root), (0,external_node_path_.join)(root, 'aws-credentials')];
        const own = {
            variables,
            files: {
                [variables.AWS_CONFIG_FILE]: {
                    content: profilesText(profiles, helper, 'profile '),
                    merge: merge.mergeSections,
                },
                [variables.AWS_CREDENTIAL_PROFILES_FILE]: { content: profilesText(profiles, helper, '') },
                [variables.AWS_SHARED_CREDENTIALS_FILE]: {
                    content: `# Taken: [default]${profiles.map(({ name }) => ` [${name}]`).join('')}\n`,
                    merge: merge.mergeSections,
                },
            },
            programs: { [helper]: { call: 'aws' } },
            helperCalls: { aws: async (name) => processOutput(await named(profiles, name).lease.get()) },
        };
        return (0,grant.mergeGrants)([own, ...held.map(({ context }) => regionAndProfile(profiles, context))]);
    },
};
function regionAndProfile(all, context) {
    const regions = all.map(({ region }) => region);
    const isOneRegionInJob = context.mode === 'job' && new Set(regions).size === 1;
    const chosen = all.find(({ name }) => name === context.env.AWS_DEFAULT_PROFILE);
    const own = {
        scriptDefaults: (0,identities.sameValue)(REGION_VARIABLES, isOneRegionInJob ? regions[0] : undefined),
        variables: (0,identities.sameValue)(['AWS_PROFILE'], chosen?.name),
    };
    return (0,grant.mergeGrants)([(0,overriding_variables.overridingVariables)(REGION_VARIABLES, regions, context), own]);
}
async function aws_open(declared, context) {
    const entry = completed(await (0,ids.resolveIds)(declared, context), context.env);
    const sts = new Sts(entry, context);
    const lease = context.lease(`aws[${entry.name}]`, minter(entry, sts, context));
    const signing = signer(async () => (await lease.get()).value, sts.clock, context);
    const sessionEnd = async () => (await lease.get()).expiresAt;
    return { ...entry, ...signing, lease, sessionEnd, logIn: () => lease.get() };
}
function minter(entry, sts, context) {
    const { via } = entry;
    if (via)
        return async () => sts.assumeWith(await context.identity('aws', via), `aws[${via}]`);
    const { accessKeyId: id, secretAccessKey: key, sessionToken: token } = entry;
    if (id && key) {
        return async () => {
            const [accessKeyId, secretAccessKey, sessionToken] = await (0,failure.settleAll)([
                (0,tokens.resolveToken)(id, context),
                (0,tokens.resolveToken)(key, context),
                token && (0,read.ifPresent)(token, context, (0,tokens.resolveToken)(token, context)),
            ]);
            const keys = { accessKeyId, secretAccessKey, sessionToken };
            const owner = signer(() => keys, sts.clock, context);
            if (entry.role)
                return sts.assumeWith(owner, `the owner of ${id.text}`);
            await sts.identify(owner, `the keys of ${id.text}`, 'Check that they are active, and belong together.');
            return { value: keys, expiresAt: Infinity };
        };
    }
    return context.identityMode === 'local' ? borrowedLogin(entry, sts, context) : () => sts.assumeWithOidc();
}
function named(profiles, name) {
    const profile = profiles.find((candidate) => candidate.name === name);
    if (!profile)
        throw new failure.Failure('The declaration has no such AWS profile.');
    return profile;
}


/***/ }),

/***/ "src/sources/aws/json-api.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   errorIn: () => (/* binding */ errorIn),
/* harmony export */   sendJson: () => (/* binding */ sendJson)
/* harmony export */ });
function sendJson(signer, { service, region, url, target, parameters }) {
    return signer.send({
        ...{ service, region, url, method: 'POST' },
        headers: { 'content-type': 'application/x-amz-json-1.1', 'x-amz-target': target },
        body: JSON.stringify(parameters),
        isTransient: (answer) => answer.isTransient || errorIn(answer)?.code === 'ThrottlingException',
    });
}
function errorIn(response) {
    const type = response.find('__type');
    if (typeof type !== 'string')
        return undefined;
    const code = type.replace(/.*#/, '');
    const message = response.find('message') ?? response.find('Message');
    return { code, reason: typeof message === 'string' && message ? `${code}: ${message}` : code };
}


/***/ }),

/***/ "src/sources/aws/partitions.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   REGION: () => (/* binding */ REGION),
/* harmony export */   accountOf: () => (/* binding */ accountOf),
/* harmony export */   partitionOf: () => (/* binding */ partitionOf),
/* harmony export */   partitionOfRegion: () => (/* binding */ partitionOfRegion)
/* harmony export */ });
const REGION = /^[a-z]+(-[a-z]+)+-\d+$/i;
const COMMERCIAL = { name: 'aws', regionPrefix: '', domain: 'amazonaws.com', homeRegion: 'us-east-1' };
const OTHERS = [
    { name: 'aws-cn', regionPrefix: 'cn-', domain: 'amazonaws.com.cn', homeRegion: 'cn-north-1' },
    { name: 'aws-us-gov', regionPrefix: 'us-gov-', domain: 'amazonaws.com', homeRegion: 'us-gov-west-1' },
    { name: 'aws-eusc', regionPrefix: 'eusc-', domain: 'amazonaws.eu', homeRegion: 'eusc-de-east-1' },
    { name: 'aws-iso', regionPrefix: 'us-iso-', domain: 'c2s.ic.gov', homeRegion: 'us-iso-east-1' },
    { name: 'aws-iso-b', regionPrefix: 'us-isob-', domain: 'sc2s.sgov.gov', homeRegion: 'us-isob-east-1' },
    { name: 'aws-iso-e', regionPrefix: 'eu-isoe-', domain: 'cloud.adc-e.uk', homeRegion: 'eu-isoe-west-1' },
    { name: 'aws-iso-f', regionPrefix: 'us-isof-', domain: 'csp.hci.ic.gov', homeRegion: 'us-isof-south-1' },
];
function partitionOf(arn) {
    return OTHERS.find(({ name }) => name === arn.split(':')[1]) ?? COMMERCIAL;
}
function partitionOfRegion(region) {
    return OTHERS.find(({ regionPrefix }) => region.startsWith(regionPrefix)) ?? COMMERCIAL;
}
function accountOf(arn) {
    return arn.split(':')[4] ?? '';
}


/***/ })

};
;