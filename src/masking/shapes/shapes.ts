/**
 * The secrets that can be told by their looks alone. A shape belongs here only if it is certain: a false mask
 * hides what someone needs to read, and no setting turns it off.
 */
import { looksRandom } from '../text/entropy.js';

export interface Shape {
  /** Literal text, that stands before the secret. It is shown, so it is never held back. */
  anchors: string[];
  /**
   * What follows an anchor. Each capturing group is a secret. Every repetition has a bound, which limits what is held
   * back. A lookbehind may reach LOOKBEHIND bytes; for lookaheads, see partial-pattern.ts.
   */
  pattern: string;
  /** For an anchor that is common: a character of the pattern that is rarer. No second anchor can lie between. */
  mark?: string;
  /** Tried again and again from where the last match ended. */
  nextLine?: string;
  /** Whether the anchor must begin a word, because base64 could hold it by chance. */
  beginsWord?: boolean;
  /** What fits the pattern, and is no secret. */
  unless?: Pick<RegExp, 'test'>;
}

export const LOOKBEHIND = 64;

const { raw } = String;
const COLOUR = raw`\x1b\[[\d;]{0,16}[mK]`;
/** What a word can follow with no space between. */
export const ESCAPED_SPACES = [raw`\\[nrt]`, raw`%[\dA-F]{2}`, COLOUR];
/** Between a name and its value in JSON (also within JSON), YAML, XML, a table, a shell or a dumped object. */
const IS = raw`(?:[\\"' \t:=>|[\],]|${COLOUR}){1,80}`;
const BASE64 = raw`(?:[A-Za-z\d+/]|\\/|%2[BF])`;
const base64 = (fewest: number): string => `${BASE64}{${fewest},8192}={0,2}`;

/** `YOUR_TOKEN`, `not-set`, `xxxx`, `0000`. */
const WORDS = /^(?:(?:[A-Z]?[a-z]+|[A-Z]+)(?:[-_.:/]+|$))+$|^(.)\1*$/;
const DIGEST_OR_PATH = /^[\da-f]+$|^[a-z\d/]+$|^(.)\1*$/;
/** `$PASS`, `{{ pass }}`, `%s`, `[redacted]`, `****`, `DB_PASSWORD`, or a port and what follows it. */
const URL_PLACEHOLDER =
  /^(?:\$[{(].*|\$[A-Za-z_]+|\$[A-Z\d_]+|#?\{.*\}|\[.*\]|%(?:\(\w+\))?[sv]|%\w+%|[*xX.]+|[A-Z_]+|(?:(?:your|my)[-_]?)?(?:pass(?:word|wd)?|pwd|token|secret)|redacted|[A-Za-z_.-]+\/[a-z/_.-]+|\d+[?,;|)].*)$/;

const VALUE = raw`((?:[\w+/.~-]|%2[BF])[^\s"'\\<>,;&\x1b]{7,4096})`;
const REFERENCES = [
  /^[./~]*(?:[a-z_-]{3,}\/.*){2}|^(?:arn|sha\d+):|:\/\//, // a path, an ARN, a digest or a URL
  /^[\w.]+[([]|^[^\dA-Z]*$|^[a-z]+\.[A-Za-z_.]+\W*$/, // a call or a variable
  /^~?(?:[a-z]{2,}\.){2}\w+\.|^(?:[A-Z][a-z]{2,}){3,}$/, // a type
  /^\d{4}-\d\d-/,
];
/** As password rules ask. Unless it ends in a digit or a sign, it has no word of a program's, as `Ec2AdminPassword` has. */
const CHOSEN =
  /^(?=.*[A-Z])(?=.*[a-z])(?=.*\d)(?:[^./]*[\d!#$*?]$|(?!.*(?:[Pp]ass|[Ss]ecret|Token|Key|String|Hash|[Uu]tf|[Bb]ase64|[Aa]uth))[A-Z][^./]{9,}$)/;
const NO_PASSWORD = {
  test: (value: string): boolean =>
    REFERENCES.some((it) => it.test(value)) ||
    !(CHOSEN.test(value) || (value.length >= 16 && looksRandom(value))),
};

const token = (anchors: string, pattern: string): Shape => ({
  anchors: anchors.split(' '),
  pattern: raw`(${pattern})(?![\w-])`,
  beginsWord: true,
  unless: WORDS,
});

/** Passes over line breaks, margins and headers such as `DEK-Info`, up to the start of a word, but not over armour. */
const TO_KEY_LINE = raw`(?:(?!-----)[^]){0,200}?(?:(?<![A-Za-z\d+/\\[;])|(?<=\\n|${COLOUR}))`;
const KEY_LINE = raw`(?![\da-f]{60})(${base64(60)})`;
/** `\xe2\x94\x82` is a box's border. */
const TO_NEXT_LINE = raw`(?:[ "',|\xe2\x94\x82]|${COLOUR}){0,80}(?:\r?\n\n?|\\r|\\n)(?:[^\n]){0,80}?`;
/** A password with a raw `/`. Unlike a port or a drive with its path, or a scope such as `/@acme`, it has a letter first. */
const WITH_SLASH = raw`\d{0,8}[A-Za-z][^\s"<>@]{0,128}[^\s"<>@/]`;
const HEX_LINE = raw`\r?\n {4,24}((?:[\da-f]{2}:){0,15}[\da-f]{2}):?(?![^\r\n])`;
const PGP_CHECKSUM = raw`=[A-Za-z\d+/]{4}`;
/** The last line can be as short as a word, so only the armour on the next tells what it is. */
const LAST_KEY_LINE = `([A-Za-z\\d+/=]{2,59})(?:${TO_NEXT_LINE}(?:${PGP_CHECKSUM}${TO_NEXT_LINE})?| )-----END`;

export const SHAPES: Shape[] = [
  {
    anchors: ['ecretAccessKey', 'secret_access_key', 'SECRET_ACCESS_KEY'],
    pattern: `${IS}(${base64(40)})`,
    unless: DIGEST_OR_PATH,
  },
  {
    anchors: [
      'essionToken',
      'session_token',
      'SESSION_TOKEN',
      'SECURITY_TOKEN',
      'ecurity-Token',
      'ecurity-token',
    ],
    pattern: `${IS}(${base64(40)})`,
    unless: DIGEST_OR_PATH,
  },
  {
    // `aws --output text` has no names: the key's ID, perhaps a date, the key, and the session token.
    anchors: ['ASIA', 'AKIA'],
    pattern: raw`[A-Z\d]{16}[\s",:]{1,16}(?:\d{4}-[\d:TZ+.-]{5,30}[\s",]{1,16})?(${base64(40)})(?:[\t ,](${base64(40)}))?`,
    beginsWord: true,
    unless: DIGEST_OR_PATH,
  },
  {
    // A session token alone; then ECR's password, which is `{"payload":"` in base64, and the same behind `AWS:` in
    // base64 again. A signed attestation begins like the password, but its payload is JSON.
    anchors: [
      'IQoJb3JpZ2lu',
      'FwoGZXIvYXdz',
      'FQoGZXIvYXdz',
      'eyJwYXlsb2FkIjoi',
      'QVdTOmV5SndZWGxzYjJGa0lqb2',
    ],
    pattern: `(?!ZXlK)(${base64(40)})`,
    beginsWord: true,
  },
  {
    // After a name that only secrets have. `key` alone also names IDs, and `NextToken` a cursor.
    anchors: [
      ...['"', "'", '\\', '=', ':', '>', ' ='].map((sign) => `assword${sign}`),
      ...['"token"', "'token'", ' token:', '--token=', '"Secret"', '"auth"', '"secret_id"', 'secretText"'],
      ...['PASSWORD', '_SECRET', '_TOKEN=', 'API_KEY', 'pi-key:', 'pi-Key:', 'PI-Key:', 'PRIVATE-TOKEN'],
      ...['lient_secret', 'lientSecret', 'ccess_token', 'ccessToken', 'efresh_token', 'efreshToken'],
      ...['Vault-Token', 'identitytoken', '_authToken', 'AccountKey=', 'SharedAccessKey', 'privateKeyData'],
      ...['-Signature=', '&Signature=', '&sig='],
    ],
    pattern: raw`(?:(?<=[:=>])|(?:[\\"' ]|${COLOUR}){0,40}[:=])(?:${IS})?${VALUE}`,
    unless: NO_PASSWORD,
  },
  {
    // The same in Vault's tables, and as an option.
    anchors: ['\npassword  ', '\nsecret_id  ', ' --password ', ' --token '],
    pattern: `[ ']{0,40}${VALUE}`,
    unless: NO_PASSWORD,
  },
  {
    // A cookie, and a share of Vault's unseal key.
    anchors: ['et-Cookie: ', 'et-cookie: ', '> Cookie: ', 'Unseal Key ', 'Recovery Key '],
    pattern: raw`[\w.-]{1,64}(?:=|: )${VALUE}`,
    unless: NO_PASSWORD,
  },
  {
    // As `set -x` prints it.
    anchors: ['+ curl '],
    pattern: raw`(?:[^\n]){0,256}?(?<= )(?:-[A-Za-z]{0,4}u|--user) '?[^\s:]{0,64}:${VALUE}`,
    unless: URL_PLACEHOLDER,
  },
  {
    // `docker login -p`, and the like of other tools.
    anchors: [' login -'],
    pattern: raw`(?:[^\n]){0,200}?(?<= -)p '?${VALUE}`,
    unless: NO_PASSWORD,
  },
  {
    // Azure's keys have no name in `az … keys list`, but a mark near their end.
    anchors: ['"value": "'],
    pattern: raw`([A-Za-z\d+/]{33,76}(?:\+A[CER][RhmP]|\+ASt|\+ASb|ACDb|AzCa|JQQJ99)[A-Za-z\d+/]{5,32}={0,2})`,
  },
  {
    // In base64, as Kubernetes keeps them: `-----BEGIN `, then a private key of any kind; Docker's `{"auths":`.
    anchors: [
      'CRUdJTiBSU0EgUFJJVkFU',
      'CRUdJTiBFQyBQUklWQVR',
      'CRUdJTiBQUklWQVRF',
      'CRUdJTiBPUEVOU1NI',
      'eyJhdXRocyI6',
    ],
    pattern: `(${base64(40)})`,
  },
  {
    // A JWT, from the `{"` of its claims on. Its header is no secret.
    anchors: ['.eyJ'],
    pattern: raw`(?<=[\w-]{15}\.eyJ)([\w-]{8,16384}(?:\.[\w-]{1,2048})?)`,
  },
  {
    anchors: ['PRIVATE KEY'],
    pattern: raw`(?<=BEGIN [A-Z\d ]{11,32})(?: BLOCK)?-----${TO_KEY_LINE}${KEY_LINE}`,
    nextLine: `${TO_KEY_LINE}(?:${KEY_LINE}|${LAST_KEY_LINE})`,
  },
  {
    // A private key's numbers, as `openssl pkey -text` prints them.
    anchors: ['priv:', 'privateExponent:', 'prime1:', 'prime2:', 'exponent1:', 'exponent2:', 'coefficient:'],
    pattern: HEX_LINE,
    nextLine: HEX_LINE,
  },
  {
    anchors: ['uthorization', 'UTHORIZATION'],
    pattern: raw`${IS}(?:[Bb]earer|[Bb]asic|[Tt]oken|ApiKey|BEARER|BASIC) {1,4}([\w+/.~:|-]{7,16384}[\w+/=]={0,2})`,
    // `curl --trace-ascii` wraps a header, after an offset.
    nextLine: raw`\n[\da-f]{4}: ([\w+/.~=-]{1,64})(?=\n)`,
    unless: WORDS,
  },
  {
    // A token can stand alone, as the user.
    // People leave `@` in a password unescaped, so it runs to the last one. `image:tag@sha256:` holds none.
    anchors: ['://'],
    mark: '@',
    pattern: raw`(?:([A-Za-z\d]{40,100})|[^\s/:"'<>[]{0,128}:([^\s/"<>]{1,512})|[\w-]{0,64}:(${WITH_SLASH}))@(?!sha\d{3}:)[\w[$]`,
    unless: URL_PLACEHOLDER,
  },
  token('ghp_ gho_ ghu_ ghs_ ghr_', raw`[A-Za-z\d]{30,50}|[A-Za-z\d]{76}|\d{1,12}_eyJ[\w.-]{30,4096}`),
  token('npm_', raw`[A-Za-z\d]{36}`),
  token('github_pat_', raw`\w{40,255}`),
  token('glpat- glptt- gldt- glrt-', raw`[\w-]{20,255}(?:\.[a-z\d]{2}\.[a-z\d]{9})?`),
  token('hvs. hvb. hvr.', raw`[A-Za-z\d]{24}|[\w-]{60,2048}`),
  token('xoxb- xoxp- xoxa- xapp-', raw`\d[A-Za-z\d-]{20,255}`),
  token('ya29.', raw`(?:[a-z]\.)?[\w-]{30,4096}`),
  token('sk_live_ rk_live_ dckr_pat_ dckr_oat_ GOCSPX- AIzaSy dop_v1_ sk-ant- sk-proj-', raw`[\w-]{24,255}`),
  token('pypi-AgE ops_eyJ', raw`[\w+/-]{50,4096}`),
  { anchors: ['hooks.slack'], pattern: raw`\.com/services/T\w{6,16}/B\w{6,16}/(\w{24})`, unless: WORDS },
  { anchors: ['.atlasv1.'], pattern: raw`([\w-]{60,80})`, unless: WORDS },
  token('AGE-SECRET-KEY-1', raw`[A-Z\d]{58}`),
];
