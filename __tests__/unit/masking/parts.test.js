// What is masked, and what is spared, when a tool prints only some of a secret document.
import { generateKeyPairSync } from 'node:crypto';
import { secretParts } from '../../../src/masking/extract/parts.js';
import { makeKey } from '../../support/index.js';
import { seeded } from '../../support/masking.js';
import { redact, setOf } from './helpers.js';

const { text, bytes } = seeded(3);
const RANDOM = text(24);
const base64url = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const JWT_HEADER = base64url({ typ: 'JWT', alg: 'RS256', kid: text(20) });
const jwt = (run) => [JWT_HEADER, base64url({ iss: 'https://issuer.example.com', run }), text(86)].join('.');
const JWT = jwt(1);
const GUID = '3f2a9c1e-77b4-4d0a-9e65-1c8b2f4a6d90';

const DOCUMENTS = {
  JSON: {
    value: JSON.stringify(
      { type: 'service_account', client_id: GUID, password: 'hunter2', other: [RANDOM] },
      null,
      2,
    ),
    secret: ['hunter2', RANDOM],
    harmless: ['{', '}', '  "type": "service_account",', GUID, 'password'],
  },
  '.env with CRLF': {
    value: `DB_HOST=db.example.com\r\nexport DB_PASSWORD="open; sesame"\r\nDEBUG=true\r\nAPI=${RANDOM} # prod\r\n`,
    secret: ['open; sesame', RANDOM],
    harmless: ['db.example.com', 'true', 'DB_PASSWORD=', 'prod'],
  },
  YAML: {
    value: `apiVersion: v1\nclusters:\n  - server: https://k8s.example.com\nusers:\n  - token: ${RANDOM}\n`,
    secret: [RANDOM],
    harmless: ['apiVersion: v1', 'clusters:', 'https://k8s.example.com'],
  },
  URL: {
    value: `postgres://deploy:p%40ss-word@db.internal.example.com:5432/orders?sslmode=require&sig=${RANDOM}`,
    secret: ['p%40ss-word', 'p@ss-word', RANDOM],
    harmless: ['postgres://deploy', 'db.internal.example.com:5432/orders?sslmode=require'],
  },
  webhook: {
    value: `https://hooks.example.com/services/incoming-messages/${RANDOM}`,
    secret: [RANDOM],
    harmless: ['https://hooks.example.com/services/incoming-messages/'],
  },
  'connection string': {
    value: 'Server=tcp:orders.database.example.net,1433;Database=orders;Password=Summer2024!;Encrypt=true',
    secret: ['Summer2024!'],
    harmless: ['tcp:orders.database.example.net,1433', 'Database=orders'],
  },
  '.netrc': {
    value:
      'machine git.example.com login deploy password letmein1\nmachine b.example.com\n  password sesame22\n',
    secret: ['letmein1', 'sesame22'],
    harmless: ['git.example.com', 'deploy'],
  },
  '.pgpass': {
    value: 'db1.example.test:5432:shop:app:Basalt\\:Wren203',
    secret: ['Basalt:Wren203'],
    harmless: ['db1.example.test:5432'],
  },
  'redis.conf': {
    value:
      'bind 127.0.0.1\nmaxmemory 256mb\nsave 900 1\nrequirepass velvetcactusmeadow\nmasterkey2 Otter-Creek-77\n',
    secret: ['velvetcactusmeadow', 'Otter-Creek-77'],
    harmless: ['bind 127.0.0.1', 'maxmemory 256mb', 'save 900 1'],
  },
  'CSV with a comma in quotes': {
    value:
      'User name,Password,Console URL\ndeploy,"Nimbus,Teal!46",https://acme.signin.example.com/console\n',
    secret: ['Nimbus,Teal!46'],
    harmless: ['User name,Password,Console URL', 'https://acme.signin.example.com/console'],
  },
  "a key under a setting's name": {
    value:
      '{"app": "9f3c1e7ab2d84c06915e7d3fa08b64c2", "commit": "4bfa6f7d0c5e48a1b39e27f6d85c01a97e3b24d8"}',
    secret: ['9f3c1e7ab2d84c06915e7d3fa08b64c2'],
    harmless: ['4bfa6f7d0c5e48a1b39e27f6d85c01a97e3b24d8'],
  },
  'recovery codes': {
    value: '{"recovery": ["4821-9930-1174"], "phone": "0800-123-4567"}',
    secret: ['4821-9930-1174'],
    harmless: ['0800-123-4567'],
  },
  'settings that look like passwords': {
    value:
      "jvmargs=-Xmx2048m -Dfile.encoding=UTF-8\nDatabase=Northwind2\nPEERS=kafka-1:9092,kafka-2:9092\nLICENSE=Apache-2.0\nGMAIL_APP='abcd efgh qrzt wxky'\n",
    secret: ['abcd efgh qrzt wxky'],
    harmless: ['-Xmx2048m', '-Dfile.encoding=UTF-8', 'Northwind2', 'kafka-1:9092,kafka-2:9092', 'Apache-2.0'],
  },
  'CSV that names no secret': {
    value: 'User name,Role,Initial,Console\nalice,admin,Violet+Crane19,https://console.example.com\n',
    secret: ['Violet+Crane19'],
    harmless: ['ci@example.com', 'https://login.example.com/x', 'User name,Role,Initial,Console'],
  },
  'rows with no heading': {
    value: `alice,Violet+Crane19,https://console.example.com\nbob@example.com;Otter-Creek7;${RANDOM.toLowerCase()}\n`,
    secret: ['Violet+Crane19', 'Otter-Creek7', RANDOM.toLowerCase()],
    harmless: ['ci@example.com', 'https://console.example.com'],
  },
  'quotes within a flow mapping': {
    value: `ldap: {user: svc, bind: 'Moose''sCabin71', other: "Elk\\"sLodge82"}\nport: 389\n`,
    secret: ["Moose'sCabin71", 'Elk"sLodge82'],
    harmless: ['svc'],
  },
  'ODBC with a doubled brace': {
    value: 'Server=db;UID=app;PWD={Quail{Egg}}Basket90};Encrypt=yes',
    secret: ['Quail{Egg}Basket90'],
    harmless: ['Encrypt=yes'],
  },
  'codes under a heading': {
    value: 'recovery codes\nxkqp mvzt\nbwrd hjfn\n',
    secret: ['xkqp mvzt', 'bwrd hjfn'],
    harmless: ['recovery'],
  },
  'plain lines': {
    value: `admin\nproduction\n${RANDOM}\nuser:Pa55word!`,
    secret: [RANDOM, 'user:Pa55word!'],
    harmless: ['admin', 'production'],
  },
  JWT: { value: JWT, secret: [JWT, JWT.split('.')[2]], harmless: [JWT_HEADER, jwt(2)] },
  'base64 of a file': {
    value: Buffer.from(`{"user":"deploy","token":"${RANDOM}"}`).toString('base64'),
    secret: [RANDOM],
    harmless: ['deploy'],
  },
};

describe.each(Object.entries(DOCUMENTS))('%s', (_, { value, secret, harmless }) => {
  const secrets = setOf(value);
  test('is masked whole, but for braces', () => expect(redact(secrets, value)).toMatch(/^[*{}\s]+$/));
  test.each(secret)('masks %s', (part) => expect(redact(secrets, `<${part}>`)).toBe('<***>'));
  test.each(harmless)('spares %s', (part) => expect(redact(secrets, `${part}\n`)).toBe(`${part}\n`));
});

test('a password that only looks like a document is masked in pieces', () => {
  const password = `ab=${text(10)};cd=${text(10)}`;
  expect(redact(setOf(password), password.slice(2, 20))).toBe('***');
});

function pemPair(type, options, format) {
  const { privateKey, publicKey } = generateKeyPairSync(type, options);
  const spki = publicKey.export({ type: 'spki', format: 'pem' });
  return { private: privateKey.export({ type: format, format: 'pem' }), public: spki };
}

test.each([
  ['OpenSSH ed25519', () => makeKey()],
  ['OpenSSH ecdsa', () => makeKey({ type: 'ecdsa' })],
  ['OpenSSH RSA', () => makeKey({ type: 'rsa' })],
  ['PKCS#8 ed25519', () => pemPair('ed25519', {}, 'pkcs8')],
])('masks every line of a key in %s, but neither its armour nor its public key', (_, make) => {
  const key = make();
  const secrets = setOf(key.private.replace(/^/gm, '  ').replaceAll('\n', '\r\n'));
  const lines = key.private.trim().split('\n');
  for (const line of lines
    .slice(1, -1)
    .filter(({ length }) => length >= 40)
    .filter((it) => !key.public.includes(it)))
    expect(redact(secrets, line)).toBe('***');
  for (const line of [lines[0], lines.at(-1), key.public]) expect(redact(secrets, line)).toBe(line);
});

describe.each([
  ['PKCS#8 RSA', 'rsa', { modulusLength: 2048 }, 'pkcs8'],
  ['PKCS#1 RSA', 'rsa', { modulusLength: 2048 }, 'pkcs1'],
  ['PKCS#8 EC', 'ec', { namedCurve: 'P-256' }, 'pkcs8'],
  ['SEC1 EC', 'ec', { namedCurve: 'P-384' }, 'sec1'],
])('a key in %s', (_, ...kind) => {
  const key = pemPair(...kind);
  const lines = key.private.trim().split('\n');
  // A certificate holds the public key after names of any length, so at any alignment and column.
  const spki = Buffer.from(key.public.replace(/-.*-/g, ''), 'base64');
  const certificates = Array.from({ length: 48 }, (_, shift) => {
    const body = Buffer.concat([bytes(150 + shift), spki, bytes(90)]).toString('base64');
    return `-----BEGIN CERTIFICATE-----\n${body.replace(/.{1,64}/g, '$&\n')}-----END CERTIFICATE-----\n`;
  });

  test('is masked however many of its first lines are printed', () => {
    const secrets = setOf(key.private);
    for (let count = 2; count < lines.length; count++) {
      expect(redact(secrets, lines.slice(0, count).join('\n'))).toBe(lines[0] + '\n***'.repeat(count - 1));
    }
  });

  test('spares its public key and its certificates, also those saved before it', () => {
    const harmless = certificates.join('') + key.public;
    expect(redact(setOf(key.private), harmless)).toBe(harmless);
    expect(redact(setOf(certificates.join('') + key.private), harmless)).toBe(harmless);
  });

  test('is masked in a kubeconfig, which spares certificates in base64', () => {
    const [own, other] = certificates.map(btoa);
    const secrets = setOf(
      `user:\n  client-certificate-data: ${own}\n  client-key-data: ${btoa(key.private)}\n`,
    );
    expect(redact(secrets, `${own}\n${other}\n${btoa(key.private)}`)).toBe(`${own}\n${other}\n***`);
    expect(redact(secrets, key.private)).toMatch(/^[*\s]+$/);
  });
});

test.each([
  ['one long word', 'a'.repeat(200_000)],
  ['open brackets', '['.repeat(200_000)],
  ['nested JSON', `${'['.repeat(50_000)}${']'.repeat(50_000)}`],
  ['assignments', 'password='.repeat(20_000)],
  ['unfinished armour', '-----BEGIN A-----'.repeat(60_000)],
  ['a URL of paths', `a://u:${'x@/a'.repeat(50_000)} x`],
  ['a URL of colons', `a://${':@'.repeat(50_000)} x`],
  ['digits after a slash', `a/${'1'.repeat(200_000)} x`],
  [
    'a cut-off key',
    `-----BEGIN OPENSSH PRIVATE KEY-----\n${Buffer.from('openssh-key-v1\0\xff').toString('base64')}\n-----END OPENSSH PRIVATE KEY-----`,
  ],
  ['many lines', Array.from({ length: 3000 }, () => bytes(20).toString('hex')).join(' x\n')],
])('copes with a value of %s', (_, value) => {
  expect(redact(setOf(value), value, [65_536])).toMatch(/^[*\s]+$/);
});

test.each([
  ['.env', (fields) => fields.map((field) => field.join('=')).join('\n')],
  ['JSON', (fields) => JSON.stringify(Object.fromEntries(fields), null, 2)],
])('masks the last fields of a large %s alone, at the cost of few parts', (_, print) => {
  const last = { API_TOKEN: 'lighthouse', DB_PASSWORD: 'sesame', OTHER: 'Prairie2011!' };
  const tokens = Array.from({ length: 10_000 }, (_, at) => [`TOKEN_${at}`, bytes(20).toString('hex')]);
  const value = print([
    ...tokens,
    ...Object.entries({ ...last, DB_URL: 'postgres://app:Winter2026@db/shop', HOST: 'db1.example.com' }),
  ]);
  const secrets = setOf(value);
  for (const secret of [
    ...Object.values(last),
    'Winter2026',
    ...tokens.filter((_, at) => at % 50 === 0).map(([, it]) => it),
  ])
    expect(redact(secrets, `<${secret}> db1.example.com`)).toBe('<***> db1.example.com');
  expect(redact(secrets, value, [65_536])).toMatch(/^[*\s{}]+$/);
  expect(secretParts(value).length).toBeLessThan(100);
});
