// Seeded, made-up logs and secrets for redaction.js.
import { createCipheriv, generateKeyPairSync } from 'node:crypto';
import { closeSync, openSync, writeSync } from 'node:fs';
import { ALPHABETS, seeded } from '../__tests__/support/masking.js';

export const MB = 1e6;
/** A file repeats a block of this size, which is too large for a cache or a branch predictor to learn. */
const BLOCK_BYTES = 8 * MB;
const WORDS =
  `account adapter archive backend binding bucket buffer builder cache client cluster command config
  context database decoder default deploy engine event factory gateway handler index instance internal loader
  manager message module network object package parser password policy production provider queue reader request
  resource router runtime schema secret server service session storage stream token value worker`.split(
    /\s+/,
  );

const { below, pick, text, like } = seeded(1);
const word = () => pick(WORDS);
const hex = (length) => text(length, ALPHABETS.hex);
const two = (limit) => String(below(limit)).padStart(2, '0');
const path = () => `${word()}/${word()}/${word()}_${word()}`;
const version = () => `${below(10)}.${below(30)}.${below(20)}`;
const time = () => `2025-03-${two(28)}T${two(24)}:${two(60)}:${two(60)}.${below(1000)}Z`;

const LINES = [
  () => `[${two(100)}%] Building CXX object src/${path()}.cpp.o`,
  () => `gcc -O2 -Wall -Iinclude/${word()} -c src/${path()}.c -o build/${path()}.o`,
  () => `   Compiling ${word()}-${word()} v${version()} (/home/runner/work/${path()})`,
  () =>
    `npm http fetch GET 200 https://registry.example.com/${word()}/-/${word()}-${version()}.tgz ${below(900)}ms`,
  () =>
    `${time()} INFO  [${word()}] c.e.${word()}.${word()} - Started ${word()} ${word()} in ${below(9000)} ms`,
  () => `#${below(30)} sha256:${hex(64)} ${below(90)}.${two(100)}MB / ${below(200)}.${two(100)}MB done`,
  () => `module.${word()}.aws_${word()}_${word()}.this: Refreshing state... [id=${word()}-${hex(17)}]`,
  () => `test ${word()}::${word()}::${word()}_${word()}_works ... \x1b[32mok\x1b[0m`,
  () => `{"level":"info","time":"${time()}","msg":"${word()} ${word()} ready","${word()}":${below(5000)}}`,
  () => `src/${path()}.ts(${below(900)},${below(80)}): warning: '${word()}' is declared but never read.`,
];
export const buildLogLine = () => pick(LINES)();

/** Tokens, cloud keys, hex keys and passwords, in turn. */
export function makeSecrets(count) {
  const kinds = [
    () => `ghp_${text(36)}`,
    () => text(40, `${ALPHABETS.base62}+/`),
    () => hex(40),
    () => like('????!?????&????%???#????'),
  ];
  return Array.from({ length: count }, (_, index) => kinds[index % kinds.length]());
}

const MIB = 2 ** 20;
const FIELDS = [
  () => [`${word()}_token`, text(40)],
  () => [`${word()}_${word()}`, hex(32)],
  () => [`${word()}_host`, `${word()}.example.com`],
  () => [`${word()}_url`, `postgres://app:${text(16)}@${word()}.example.com/${word()}`],
];

/** As many fields as fit in 1 MiB: about 17,000. */
function fields(print) {
  const lines = [];
  for (let length = 0; length < MIB - 200; length += lines.at(-1).length + 2) {
    const [name, value] = pick(FIELDS)();
    lines.push(print(`app${lines.length}_${name}`, value));
  }
  return lines;
}

export const LARGE_FILES = {
  Binary: () => seeded(below(1e6)).bytes(MIB),
  '`.env`': () => fields((name, value) => `${name.toUpperCase()}=${value}`).join('\n'),
  JSON: () => `{\n${fields((name, value) => `  "${name}": "${value}"`).join(',\n')}\n}`,
};

/** Some begin with a word of the build log. */
export const CHOSEN_PASSWORDS = [
  'Winter2026!',
  'Password123!',
  'secret42',
  'server2024',
  'Blue@Moon42x',
  'correct horse battery',
];

/** Inputs meant to defeat the matcher, each with its secrets and a maker of lines. */
export function hostileShapes() {
  const prefix = text(32);
  const tokens = makeSecrets(100);
  const pem = { type: 'pkcs8', format: 'pem' };
  const key = () => generateKeyPairSync('rsa', { modulusLength: 3072, privateKeyEncoding: pem }).privateKey;
  const slice = (token) => token.slice(below(token.length - 7)).slice(0, 7);
  const several = (count, make, separator) => Array.from({ length: count }, make).join(separator);
  return {
    '1000 secrets with one prefix, on every line': {
      secrets: Array.from({ length: 1000 }, () => prefix + text(8)),
      line: () => `${word()} ${prefix}${text(8)} ${word()}`,
    },
    'A secret with a wrong last character on every line': {
      secrets: tokens,
      line: () => `${word()} ${pick(tokens).slice(0, -1)}_ ${word()}`,
    },
    'A secret cut short on every line': {
      secrets: tokens,
      line: () => `${word()} ${pick(tokens).slice(0, -10)}... ${word()}`,
    },
    'Nothing but 7-byte slices of secrets': {
      secrets: tokens,
      line: () => several(10, () => slice(pick(tokens)), ' '),
    },
    'A colour code around every character': {
      secrets: tokens,
      line: () => several(20, () => `\x1b[3${below(8)}m${text(1)}\x1b[0m`, ''),
    },
    'The build log as JSON within JSON': {
      secrets: tokens,
      line: () => JSON.stringify({ log: JSON.stringify({ level: 'info', message: buildLogLine() }) }),
    },
    'Five private keys, and nothing but base64': {
      secrets: Array.from({ length: 5 }, key),
      line: () => text(64, `${ALPHABETS.base62}+/`),
    },
    'A 4-character secret, in the build log': {
      secrets: [...tokens.slice(0, 9), 'x7Qz'],
      line: buildLogLine,
    },
    'A secret that begins with ten `#`, and nothing but `#`': {
      secrets: [`##########${text(20)}`],
      line: () => '#'.repeat(80),
    },
    'An undeclared token on every line': {
      secrets: tokens,
      line: () => `${word()} ghs_${text(36)} ${buildLogLine()}`,
    },
  };
}

function block(line, bytes) {
  const lines = [];
  for (let size = 0; size < bytes; size += lines.at(-1).length) lines.push(`${line()}\n`);
  return lines.join('');
}

export function writeLog(file, bytes, line) {
  const content = Buffer.from(block(line, Math.min(bytes, BLOCK_BYTES)));
  const fd = openSync(file, 'w');
  for (let size = 0; size < bytes;) size += writeSync(fd, content, 0, Math.min(content.length, bytes - size));
  closeSync(fd);
}

/** Never repeats: a quarter each of build log, digests, base64 of random bytes and base64 of text. */
export function* harmlessChunks(bytes) {
  const keystream = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16));
  const random = (length) => keystream.update(Buffer.alloc(length));
  const wrapped = (encoded, width) => `${encoded.replace(new RegExp(`.{${width}}`, 'g'), '$&\n')}\n`;
  for (let size = 0; size < bytes; size += 4 * MB) {
    const log = block(buildLogLine, MB);
    yield log;
    yield wrapped(random(MB / 2).toString('hex'), 64);
    yield wrapped(random(MB * 0.75).toString('base64'), 76);
    yield wrapped(Buffer.from(log.slice(0, MB * 0.75)).toString('base64'), 76);
  }
}
