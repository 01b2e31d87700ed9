// Secrets as people really write them. The secret part must be masked by us, and be known to the runner.
import { addMaskLine, partMasks } from '../../../src/log/runner-masks.js';
import { secretParts } from '../../../src/masking/extract/parts.js';
import { seeded } from '../../support/masking.js';
import { redact, setOf } from './helpers.js';

const RANDOM = seeded(5).text(24);
const WORD = 'Winter2024';

test.each([
  [`https://chat.example.com/hook/${RANDOM}.json`, RANDOM],
  [`https://chat.example.com/hook/team@tenant/Incoming/${RANDOM}/1`, RANDOM],
  [`https://chat.example.com/hook?${RANDOM}`, RANDOM],
  ['postgres://app:my pass word@db.example.com/app', 'my pass word'],
  ['postgres://app:p%40ss%2Fword@db.example.com/app', 'p@ss/word'],
  [`postgres://me@corp:${WORD}@db.example.com/app`, WORD],
  [`DATABASE_URL=postgres://app:${WORD}@db.example.com/app`, WORD],
  [`amqp://app:${WORD}@a.example.com,amqp://app:other-one@b.example.com`, WORD],
  [`jdbc:postgresql://db:5432/app?user=me@corp&password=${WORD}`, WORD],
  ['jdbc:sqlserver://db:1433;user=app;password=Winter@2024;encrypt=true', 'Winter@2024'],
  [`jdbc:oracle:thin:scott/${WORD}@db:1521/orcl`, WORD],
  [`app:${WORD}@tcp(db:3306)/app`, WORD],
  [`db.example.com:5432:app:deploy:${WORD}`, WORD],
  [`cache.example.net:6380,password=${WORD},ssl=True`, WORD],
  ['Server=db;User Id=app;Password=Win&ter<2024 x;Encrypt=true', 'Win&ter<2024 x'],
  [`Server=db; Uid=app; Password = ${WORD}; Encrypt=true`, WORD],
  ['Driver={ODBC Driver 18};Pwd={Win;ter2024};', 'Win;ter2024'],
  [`key=a;${RANDOM}`, `a;${RANDOM}`],
  [`Bearer ${RANDOM}`, RANDOM],
  [`Basic ${btoa(`deploy:${WORD}`)}`, WORD],
  [`--user deploy --password ${WORD}`, WORD],
  [`"${WORD}"`, WORD],
  [`\ufeffPASSWORD=${WORD}\r\nHOST=db`, WORD],
  [`SENDGRID=${RANDOM}\nHOST=db`, RANDOM],
  [`API_KEY_2=${WORD}\nHOST=db`, WORD],
  [`{"passcode":"${WORD}"}`, WORD],
  [`{"passwords":["${WORD}"]}`, WORD],
  [`{'user': 'app', 'password': '${WORD}'}`, WORD],
  ['user: app\npassword: open sesame # prod', 'open sesame'],
  ["user: app\npassword: 'it''s-secret'", "it's-secret"],
  ['<server>\n<password>Win&amp;ter 2024</password>\n</server>', 'Win&ter 2024'],
  [`<a>\n<add key="ClearTextPassword" value="${WORD}" />\n</a>`, WORD],
  ['ldap:\n  bindpw: marzipan', 'marzipan'],
  [`TZ=UTC\nJAVA_OPTS="-Xmx1g -Djavax.net.ssl.keyStorePassword=${WORD}"`, WORD],
  [`--user=deploy --password=${WORD}`, WORD],
  ["<?php\ndefine( 'DB_PASSWORD', 'open sesame' );", 'open sesame'],
  ["<?php\n$cfg['password'] = 'open sesame';", 'open sesame'],
  ["return [\n'password' => 'open sesame',\n];", 'open sesame'],
  [`User name,Password,URL\nalice,${WORD},https://example.com/console`, WORD],
  ['HOST=db\nJWT_SALT=pepper-and-thyme', 'pepper-and-thyme'],
  ['HOST=db\nSEED_PHRASE="orbit maple canyon velvet"', 'orbit maple canyon velvet'],
  ['UNLOCK=pepper-and-thyme', 'pepper-and-thyme'],
  [`HOST=db\n# OLD=${WORD}`, WORD],
  ['HOST=db\nDB_USER=Prairie2011!', 'Prairie2011!'],
  ['env:\n  - name: DB_PASSWORD\n    value: Prairie2011!', 'Prairie2011!'],
  ['env:\n  - name: DB_PASSWORD\n    value: sesame', 'sesame'],
  ['[{"Name":"/prod/db/password","Type":"SecureString","Value":"sesame"}]', 'sesame'],
  [`logins:\n  - ${WORD}\n  - other`, WORD],
  [`a: 1\ndb: { user: app, unlock: ${WORD} }`, WORD],
  [`[db]\nlogin = { user = "app", unlock = "${WORD}" }`, WORD],
  [`[db]\ncodes = ['${WORD}', 'other']`, WORD],
  [`[db]\nunlock = '''${WORD}'''`, WORD],
  [`[db]\nunlock = ${WORD} ; since May`, WORD],
  [`[db]\nunlock code = ${WORD}`, WORD],
  [`db.user:app\ndb.unlock ${WORD}`, WORD],
  ['db.user=app\ndb.unlock=Winter\\:2024', 'Winter:2024'],
  [`{"smtp":{"login":"${WORD}"}}`, WORD],
  [`<a>\n<bind dn="cn" with="${WORD}"/>\n</a>`, WORD],
  [`<a><unlock type="plain">${WORD}</unlock></a>`, WORD],
  ['<a>\n<unlock><![CDATA[Win<ter2024]]></unlock>\n</a>', 'Win<ter2024'],
  ['<a>\n<name>db.password</name>\n<value>sesame</value>\n</a>', 'sesame'],
  ['user: app\npassword: >-\n  sesame', 'sesame'],
  ['user: app\npassword: &shared sesame', 'sesame'],
  ['<dict>\n<key>Password</key>\n<string>sesame</string>\n</dict>', 'sesame'],
  ['FROM node\nENV DB_PASSWORD sesame', 'sesame'],
  ["CREATE USER app WITH PASSWORD 'sesame';", 'sesame'],
  ['mysql -u root -psesame shop', 'sesame'],
  [`scott/${WORD}@orcl`, WORD],
  ['user\tpassword\nalice\tsesame', 'sesame'],
  [`alice;${WORD};admin\nbob;x;user`, WORD],
  [`dn: cn=admin\nuserPassword:: ${btoa('lighthouse')}`, 'lighthouse'],
  [`HOST=db\nTOKEN_FILE=${RANDOM}`, RANDOM],
  [Buffer.from(`\ufeffHOST=db\r\nUNLOCK=${WORD}\r\n`, 'utf16le'), WORD],
  [Buffer.from(`\ufeff${WORD}\n`, 'utf16le').swap16(), WORD],
  [Buffer.from(`{"unlock":"${WORD}"}`, 'utf16le'), WORD],
  [Buffer.from(`\ufeffUNLOCK=${WORD}\r\nHOST=db`, 'utf16le').toString('base64'), WORD],
])('in %j, masks %s', (value, part) => {
  expect(redact(setOf(value), `<${part}>`)).toBe('<***>');
  const told = partMasks(secretParts(Buffer.from(value).toString('latin1')), 'github').map(addMaskLine);
  expect(told).toContain(`::add-mask::${part}\n`);
});

test.each([
  [
    `//r.example.com/:_authToken=${RANDOM}\n@acme:registry=https://npm.pkg.github.com`,
    'https://npm.pkg.github.com',
  ],
  [
    `//registry.example.com/:_password=${RANDOM}\n//registry.example.com/:username=ci`,
    '//registry.example.com/:',
  ],
  [`cache.example.net:6380,password=${RANDOM},ssl=True,abortConnect=False`, 'ssl=True,abortConnect=False'],
  [`sv=2022-11-02&se=2027-01-01T00%3A00%3A00Z&sig=${RANDOM}`, '2027-01-01T00%3A00%3A00Z'],
  [`https://example.com/x509/ci%40acme-483920.example.com?key=${RANDOM}`, 'ci%40acme-483920'],
  [`sv=2022-11-02&se=2027-01-01T00:00:00Z&sig=${RANDOM}`, '2027-01-01T00:00:00Z'],
  [`cluster: gke_acme-483920_europe-west1_k8s\ntoken: ${RANDOM}`, 'gke_acme-483920_europe-west1_k8s'],
  [`{"token":"${RANDOM}","token_ttl":3600,"bypass":"always","oauth":"enabled"}`, '3600 always enabled'],
  [`<a>\n<add key="Username" value="ci" />\n<add key="Password" value="${RANDOM}" />\n</a>`, 'Username'],
])('in %j, spares %s', (value, harmless) => {
  expect(redact(setOf(value), `${harmless}\n${RANDOM}`)).toBe(`${harmless}\n***`);
});

test.each([
  ['GIT_COMMIT', seeded(6).text(40, '0123456789abcdef')],
  ['GITHUB_SHA', seeded(7).text(40, '0123456789abcdef')],
  ['S3_BUCKET', 'acme-assets-7f3k29x1q8'],
  ['DOCKER_IMAGE', 'ghcr.io/acme/shop:1.4.2'],
  ['imagePullPolicy', 'IfNotPresent'],
  ['TOKEN_HEADER', 'X-Auth-Token'],
  ['SORT_KEY', 'created_at'],
  ['GOOGLE_APPLICATION_CREDENTIALS', '/run/secrets/google.json'],
  ['KMS_KEY', 'arn:aws:kms:eu-west-1:123456789012:key/1234abcd'],
  ['NETWORK', 'subnet-0a1b2c3d4e5f67890'],
  ['DB_DATABASE', 'shop_production'],
  ...[
    'production',
    'eu-west-1',
    'cache.example.com',
    'redis:6379',
    '10.20.30.40',
    '/var/log/shop',
    'Europe/Berlin',
  ]
    .concat(
      'en_US.UTF-8',
      '1.24.3-beta',
      '2026-01-15',
      '30000000',
      '-Xmx512m',
      'ubuntu-latest',
      'python3.12',
      'read,write',
      '*/5 * * * *',
    )
    .map((value) => ['ANYTHING', value]),
])('the setting %s=%s is masked neither by us nor by the runner', (name, setting) => {
  for (const value of [
    `${name}=${setting}\nTOKEN=${RANDOM}`,
    `- name: ${name}\n  value: ${setting}\n- name: TOKEN\n  value: ${RANDOM}`,
    JSON.stringify([{ key: name, value: setting }, { token: RANDOM }]),
  ]) {
    expect(redact(setOf(value), `${setting} ${name} ${RANDOM}`)).toBe(`${setting} ${name} ***`);
    expect(partMasks(secretParts(value), 'github')).not.toContain(setting);
  }
});

test("masks accented letters as PyYAML and Python's ascii() escape them", () => {
  expect(redact(setOf('Grüße-Köln-€24'), 'password: "Gr\\xFC\\xDFe-K\\xF6ln-\\u20AC24"')).toBe(
    'password: "***"',
  );
});

test.each([
  ['key:\n  passphrase: open sesame', 'Enter passphrase for key: '],
  ['web:\n  healthcheck: none\n  token: sesame', 'healthcheck passed'],
  ['base: dc=example,dc=com\nbindpw: sesame', 'searching dc=example,dc=com'],
  ['TZ=UTC\nJAVA_OPTS=-Dmail.useToken=true', 'true'],
])('beside %j, spares %j', (value, harmless) => {
  expect(redact(setOf(value), harmless)).toBe(harmless);
});
