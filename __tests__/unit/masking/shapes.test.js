import fc from 'fast-check';
import { generateKeyPairSync } from 'node:crypto';
import { rootCertificates } from 'node:tls';
import { harmlessChunks } from '../../../bench/redaction-inputs.js';
import { AnchorScan, BLOCK } from '../../../src/masking/shapes/anchor-scan.js';
import { Redactor } from '../../../src/masking/redactor.js';
import { SHAPES } from '../../../src/masking/shapes/shapes.js';
import { seeded as seededRuns } from '../../support/faults.js';
import { ALPHABETS, seeded } from '../../support/masking.js';
import { redact, setOf } from './helpers.js';

const { text, bytes } = seeded(16);
const NONE = setOf();
const log = (input, sizes, secrets = NONE) => redact(secrets, input, sizes, { byShape: true });
const json = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

const ID = `ASIA${text(16, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567')}`;
const KEY = `${text(20)}/${text(9)}+${text(9)}`;
const SESSION = `IQoJb3JpZ2luX2Vj${bytes(400).toString('base64')}`;
const ECR = btoa(JSON.stringify({ payload: bytes(600).toString('base64'), datakey: text(99), version: '2' }));
const HEADER = json({ alg: 'RS256', typ: 'JWT' });
const CLAIMS = json({ sub: 'repo:acme/shop:ref:refs/heads/main', aud: text(20) }).slice('eyJ'.length);
const PASSWORD = 'Winter2026!';
const pem = (type, options, encoding) => {
  const { privateKey, publicKey } = generateKeyPairSync(type, options);
  return [
    privateKey.export({ format: 'pem', ...encoding }),
    publicKey.export({ format: 'pem', type: 'spki' }),
  ];
};
const [RSA, PUBLIC] = pem('rsa', { modulusLength: 1024 }, { type: 'pkcs1' });

/** A secret stands between « and ». */
const LEAKS = Object.entries({
  'a role in JSON': `{\n  "AccessKeyId": "${ID}",\n  "SecretAccessKey": "«${KEY}»",\n  "SessionToken": "«${SESSION}»"\n}`,
  'a role in JSON within JSON': `"{\\"SecretAccessKey\\":\\"«${KEY.replace('/', '\\/')}»\\"}"`,
  'a role as jq colours it': `\x1b[34;1m"SecretAccessKey"\x1b[0m\x1b[1;39m: \x1b[0m\x1b[0;32m"«${KEY}»"\x1b[0m`,
  'a role as text': `CREDENTIALS\t${ID}\t2027-01-04T15:00:00+00:00\t«${KEY}»\t«${SESSION}»\n`,
  'a role as text, by a query': `${ID}\t«${KEY}»\t«${text(200)}»\n`,
  'a role as a list': `[\n    "${ID}",\n    "«${KEY}»",\n    "IQoJb3JpZ2lu«${SESSION.slice(12)}»"\n]`,
  'a role in YAML': `  SecretAccessKey: «${KEY}»\r\n  SessionToken: «${text(100)}==»\r\n`,
  'a role in a table': `||  SecretAccessKey |  «${KEY}»     ||`,
  'a role in XML': `<SecretAccessKey>«${KEY}»</SecretAccessKey>`,
  'a role as variables': `export AWS_SECRET_ACCESS_KEY=«${KEY}»\n$Env:AWS_SESSION_TOKEN="«${SESSION}»"`,
  'a credentials file': `aws_secret_access_key = «${KEY}»\naws_session_token = «${SESSION}»`,
  "ECR's password": `+ P=${ECR.slice(0, 16)}«${ECR.slice(16)}»\n`,
  "ECR's token": `"authorizationToken": "${btoa(`AWS:${ECR}`).replace(/^(.{26})(.*)/, '$1«$2»')}"`,
  'a JWT': `token=${HEADER}.eyJ«${CLAIMS}.${bytes(256).toString('base64url')}».\n`,
  'a JWT after an escape': `a\\n${HEADER}.eyJ«${CLAIMS}.${text(43)}» b%3D${HEADER}.eyJ«${CLAIMS}»`,
  'prefixed tokens': `ghs_«${text(36)}», npm_«${text(36)}» 'github_pat_«11${text(20)}_${text(59)}»' hvs.«${text(24)}»`,
  'more prefixed tokens': `ya29.«c.${text(200)}» glpat-«${text(20)}» xoxb-«1234-5678-${text(24)}»`,
  "a token in a URL's user": `https://ghp_«${text(36)}»@github.com https://ghp_«${text(36)}»:«x-oauth-basic»@github.com`,
  'passwords in URLs': `postgres://app:«Blue@Moon42x»@db/shop redis://:«${PASSWORD}»@[::1] 'https://me@acme.com:«a%2Fb»@host'`,
  'a PGP key': `-----BEGIN PGP PRIVATE KEY BLOCK-----\n\n«${text(64)}»\n«${text(20)}»\n=ab12\n-----END PGP`,
  'a header from curl': `> Authorization: Bearer «${text(30)}»\r\n> proxy-authorization: Basic «${btoa('user:pass')}»\r\n`,
  'a header in a program': `{'Authorization': 'token «${text(40, ALPHABETS.hex)}»'} map[Authorization:[Bearer «${text(20)}»]]`,
  'a password with a slash': `postgres://app:«Blue/Moon42x»@db/shop https://ci:«${PASSWORD}»@host/@scope/a@1`,
  'named fields': `{"password": "«${text(20)}»", \\"client_secret\\":\\"«${text(9)}~${text(20)}»\\"} refresh_token=«1//0${text(40)}»&a`,
  'named variables': `+ PGPASSWORD='«${PASSWORD}»' GH_TOKEN=«${text(40, ALPHABETS.hex)}» login --password «${text(20)}»`,
  "Vault's tables": `Key    Value\npassword    «${text(20)}»\nUnseal Key 1: «${text(44)}»\n`,
  "Azure's keys": `"value": "«${text(76)}+ASt${text(6)}==»" AccountKey=«${text(86)}==»; sp=r&sig=«${text(40)}%3D»`,
  "Docker's login": `"auth": "«${btoa(`robot:${text(20)}`)}»"`,
  'a key in a kubeconfig': `client-key-data: ${btoa(RSA).replace(/^(.{28})(.*)/, '$1«$2»')}`,
  'curl and its cookies': `+ curl -sS -u bob:«${text(20)}» x\n< Set-Cookie: id=«${text(30)}»; Path=/`,
  'a header that curl wraps': `004f: Authorization: Bearer «${text(42)}»\n008f: «${text(14)}»\n009f: Accept: */*\n`,
  'signed URLs': `?AWSAccessKeyId=a&Signature=«%2B${text(26)}%3D»&Expires=1 &X-Goog-Signature=«${text(64, ALPHABETS.hex)}»`,
  'a token as the user': `https://«${text(52)}»@dev.azure.com/acme`,
  'tokens of Google and HashiCorp': `key=AIzaSy«${text(33)}» ${text(14)}.atlasv1.«${text(67)}»`,
  'a password that ends in a word': `password: '«Ember7Quartz_Ridge»',\n+ curl -s -u ci:«emberquartz» http://host`,
  'a bare token field': `{"token": "«${text(32)}»"}\n    token: «${text(32)}»\n+ kubectl --token «${text(32)}»`,
  "a key's numbers":
    'priv:\n    «db:f3:2e:7a:d4:9e:3d:82:7c:58:44:19:2a:2b:b5»:\n    «b4:86»\npub:\n    04:aa:\n',
  'a traced login': `+ docker login -u robot -p «${text(28)}» registry.example.com\n+ az login -p «${text(28)}»`,
  'a header in git': `http.extraheader=AUTHORIZATION: basic «${btoa(`x:${text(20)}`)}»`,
});

test.each(LEAKS)('masks %s', (_, marked) => {
  const [input, expected] = [marked.replace(/[«»]/g, ''), marked.replace(/«.*?»/g, '***')];
  expect(log(input)).toBe(expected);
  expect(log(input, [1])).toBe(expected);
  expect(redact(NONE, input)).toBe(input);
});

const KEYS = [
  RSA,
  pem('ed25519', {}, { type: 'pkcs8' })[0],
  pem('ec', { namedCurve: 'P-256' }, { type: 'sec1', cipher: 'aes-128-cbc', passphrase: 'x' })[0],
];
const KEY_FORMS = Object.entries({
  'as it is': String,
  'with CRLF': (key) => key.replaceAll('\n', '\r\n'),
  'in JSON': JSON.stringify,
  'with blank lines, as PyYAML prints it': (key) => key.replaceAll('\n', '\n\n  '),
  'behind time stamps': (key) => key.replace(/^(?=.)/gm, '#12 2027-01-04T15:00:00Z   '),
  'in a box': (key) => key.replace(/.+/g, '│ $& │'),
  'in colour': (key) => key.replace(/.+/g, '\x1b[1;32m\x1b[K$&\x1b[0m'),
  'on one line': (key) => key.replaceAll('\n', ' '),
  'cut short': (key) => `${key.split('\n').slice(0, 2).join('\n')}\nDone\n${'3f'.repeat(32)}\n`,
});

test.each(KEY_FORMS)('masks a private key %s', (_, print) => {
  for (const key of KEYS) {
    const expected = print(key.replace(/^[\w+/=]+$/gm, '***'));
    for (const sizes of [undefined, [7]]) expect(log(print(key), sizes)).toBe(expected);
  }
});

const HARMLESS = [
  'curl -H "Authorization: Bearer $TOKEN" -H "Authorization: Bearer ${{ secrets.X }}"',
  'Authorization: Bearer YOUR_ACCESS_TOKEN, Authorization: Bearer <token>, Authorization: Basic authentication failed.',
  'https://user:${PASS}@host https://user:$PASS@host https://user:password@host https://u:****@host https://%s:%s@host',
  'https://u:<password>@host https://u:{{pass}}@host https://u:[redacted]@host https://u:xxxxx@host',
  'http://localhost:4873/@scope/name http://host:80?to=a@b.org ssh://git@host:22/a.git http://[::1]:80,a@b',
  `docker://alpine:3.18@sha256:${text(64, ALPHABETS.hex)} {"url":"http://host:80","by":"a@b.org"}`,
  `ghp_${'x'.repeat(36)} ghp_ github_pat_... npm_config_registry npm_package_devDependencies_typescript`,
  `${ID} ${text(40, ALPHABETS.hex)} AWS_SECRET_ACCESS_KEY=$KEY SessionToken: null`,
  `${HEADER} ${btoa(JSON.stringify({ payload: json({ subject: text(99) }), payloadType: 'in-toto' }))}`,
  `found -----BEGIN PRIVATE KEY----- in\n/home/runner/work/shop/shop/src/main/resources\n${text(64, ALPHABETS.hex)}\n`,
  'git+ssh://git@github.com:Acme/App2.git@v1 file://C:/Users/a@b.org https://host:port/a@b webpack://app:src/@scope/a',
  `"NextToken": "${text(60)}" dist/refreshToken.${text(20)}.js test_refresh_token[${text(20)}] reset-password ${text(20)}`,
  `password: arn:aws:ssm:eu-west-1:123456789012:${text(9)} password = random_password.db2.result password: Ec2AdminPassword`,
  `"value": "${bytes(64).toString('base64')}" certificate-authority-data: ${btoa(rootCertificates[0])}`,
  'password: Utf8String, password: base64Decoded, password: OAuth2Credentials, password: x509Certificate',
  `:type password: ~azure.mgmt.edge.v2020_09_01.models.Secret 'UsernamePassword': 'AuthTypeWorkspaceConnectionProperties'`,
  PUBLIC + rootCertificates.slice(0, 20).join('\n'),
];

test.each(HARMLESS)('leaves %j', (input) => {
  expect(log(input)).toBe(input);
  expect(log(input, [3])).toBe(input);
});

test('leaves a certificate that follows a key, and logs, digests and base64', () => {
  expect(log(RSA + rootCertificates[0])).toContain(rootCertificates[0]);
  for (const chunk of harmlessChunks(1)) expect(log(chunk, [61_440]) === chunk).toBe(true);
});

test('a declared secret does not hide the shape of one that shares a piece with it', () => {
  const declared = setOf(SESSION.slice(0, 60) + text(300));
  expect(log(`<${SESSION}>`, [5], declared)).toBe('<***>');
});

test('the tap keeps what is masked only by shape', () => {
  let tapped = '';
  const redactor = new Redactor(setOf(PASSWORD), { byShape: true, tap: (it) => (tapped += it) });
  expect(`${redactor.end(Buffer.from(`${PASSWORD} SecretAccessKey: ${KEY}`))}`).toBe(
    '*** SecretAccessKey: ***',
  );
  expect(tapped).toBe(`*** SecretAccessKey: ${KEY}`);
});

test.each([
  ['a prompt', "Password for 'https://me@host': ", undefined],
  ['a finished line', 'Listening on http://localhost:8080\n', undefined],
  ['a lone armour line', '-----BEGIN PRIVATE KEY-----\n', undefined],
  ['base64 of JSON', `${HEADER}`, undefined],
  ['a line of a key', `-----BEGIN PRIVATE KEY-----\n${text(64)}\n`, '-----BEGIN PRIVATE KEY-----\n***\n'],
  ['half a token', `token ghp_${text(10)}`, 'token ghp_'],
  ['what may be a password', 'https://me:Wint', 'https://me:'],
])('of %s, only what may be secret waits', (_, input, shown = input) => {
  expect(`${new Redactor(NONE, { byShape: true }).write(Buffer.from(input))}`).toBe(shown);
});

test('a value that never ends is not hoarded', () => {
  for (const anchor of SHAPES.flatMap(({ anchors }) => anchors)) {
    const redactor = new Redactor(NONE, { byShape: true });
    redactor.write(Buffer.from(` ${anchor}${anchor === '://' ? 'u:' : ''}${text(1000).repeat(20)}`));
    expect(redactor.end()).toHaveLength(0);
  }
});

test('gives the same output however the input is cut', () => {
  const samples = [
    ...LEAKS.map(([, it]) => it.replace(/[«»]/g, '')),
    ...KEYS,
    ...HARMLESS.slice(0, -1),
    ' ',
    '\n',
  ];
  const slice = fc
    .tuple(fc.constantFrom(...samples), fc.oneof(fc.constant(Infinity), fc.nat(150)))
    .map(([sample, length]) => sample.slice(0, length));
  const cuts = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1, maxLength: 5 });
  const secrets = setOf(PASSWORD, KEY.slice(10) + text(9));
  fc.assert(
    fc.property(fc.array(slice, { maxLength: 6 }), cuts, (slices, sizes) => {
      expect(log(slices.join(''), sizes, secrets)).toBe(log(slices.join(''), undefined, secrets));
    }),
    seededRuns(200),
  );
});

test('every anchor is found at every offset', () => {
  const anchors = SHAPES.filter(({ mark }) => !mark)
    .flatMap((shape) => shape.anchors)
    .map((anchor) => ({ bytes: Buffer.from(anchor) }));
  const scan = new AnchorScan(anchors);
  for (const anchor of anchors) {
    for (let before = 0; before <= 2 * BLOCK; before++) {
      const memory = Buffer.alloc(128, '~');
      const end = before + anchor.bytes.copy(memory, before);
      const found = [];
      scan.find(memory.subarray(0, end), end - 1, (...each) => found.push(each));
      expect(found).toContainEqual([anchor, end]);
    }
  }
});
