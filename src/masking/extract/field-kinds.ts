/**
 * Tells a document's passwords from its settings. No list of names is complete, so a value counts as a password
 * unless its name or its shape says otherwise.
 */
import { spansTwoWords } from '../text/chosen.js';
import { looksRandom } from '../text/entropy.js';

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(`^(?:${patterns.map(({ source }) => source).join('|')})$`);

const SECRET_NAME =
  /(?<!by|com)pass(?:word|wd|phrase|code)?s?(?![a-z])|pwd|pw$|secret|token|credential|(?<!o)auth$|keys?(?:-data|[_-]?\d+)?$|sig(?:nature)?$|(?<![a-z])(?:pin|salt|pepper|mnemonic|recovery)$|(?:recovery|backup).?codes?$/i;
/** These outrank a secret's name, as in `token_url`. */
const PUBLIC_NAME =
  /(?:ur[il]|endpoint|host|server|domain|e?mail|user|name|type|kind|region|version|arn|expir\w+|publi(?:c|shable).?key|(?:authority|certificate)-data|ttl|timeout|length|^(?:current-)?context|^cluster|^namespace)$/i;
/** `client_id` and `tenantid`, but not `SENDGRID`, `TOKEN_ANDROID` or Vault's `secret_id`. */
const ID_NAME = /(?<!secret.?|gr|dro|pa|liqu|rap|val)id$/i;
/** The last word of a setting's name. These yield to a secret's name, as in `PASSWORD_DB`. */
const SETTING_WORDS = new Set(
  `account adapter agent alg algorithm alias app application arch args audience authentication author backend
  branch broker bucket build by cache catalog cflags channel charset checksum cipher class cluster cmd collation
  color colour command comment commit company connection container context country cron database db description
  dialect digest dir directory driver encoding engine env environment feature file filter fingerprint flag fmt
  folder format from goflags greeting group header host identifier image index instance intent issuer jdk label
  lang language ldflags level license locale location log login maintainer message method mode model module
  namespace option opts org organization origin os output owner package path pattern phone platform policy pool
  prefix profile project protocol provider queue ref registry release repo repository rev revision role runner
  runtime schedule schema scope service setting sha size sku slug source sslmode stack stage storage store
  strategy subject subnet suffix table tag target team template tenant text theme tier timezone title topic tz url
  vm workspace xmlns zone`.split(/\s+/),
);

/** A raw key, or an app password of Google's or Apple's. */
const GENERATED = /^[a-z\d]{32,}$|^(?:[a-z]{4}[ -]){3}[a-z]{4}$/i;
/** People call these `Northwind2`. */
const TITLE_NAME =
  /(?:database|catalog|schema|table|bucket|queue|topic|branch|stack|project|group|role|profile|class|sku|size|vm|storage)s?$/i;
const DIGEST_NAME =
  /(?:sha\d*|commit|digest|checksum|fingerprint|rev|revision|ref|tag|build|release|identifier|account|zone)s?$/i;

/** A name such as `TOKEN_HEADER` or `SORT_KEY` speaks of a secret or a key, but its value is none. */
const ABOUT_A_SECRET =
  /(?:file|path|dir|header|provider|issuer|method|policy|prefix|min|max|(?:sort|cache|partition|routing|object|state).?key)$/i;

const SWITCH = /^(?:true|false|yes|no|on|off|enabled|disabled|null|none)$/i;
const TIME = /^\d{4}-\d\d-\d\dT[\d:.+%A-]+Z?$/;
const ADDRESS = anyOf(
  /(?:[a-z][\w.+-]*@)?(?:[a-z\d-]+\.)+(?:[a-z]{2}|com|net|org|edu|gov|dev|app|cloud|local|internal|svc|test|example)(?:[:/][\w./:@-]*)?/,
  /[a-z][a-z\d.-]*:\d{2,5}/, // redis:6379
  /(?:~|\.{0,2})(?:\/[\w.@*-]+)+\/?|[A-Z]:\\.*/,
  /arn:[\w:/.*-]+/,
  /[a-z]{2}(?:-gov)?-[a-z]+-\d[a-z]?|[a-z]+-(?:north|south|east|west|central)+\d(?:-[a-z])?/, // regions
);
const SETTING = anyOf(
  /[^A-Za-z]*[\d*]|v?\d+(?:\.\d+)+[a-z\d.+-]*|\d+ ?(?:[KMGT]i?B?|[a-z]{1,2}|(?:second|minute|hour|day)s?)/, // numbers, dates, versions and amounts
  /[A-Za-z]+(?:\/[A-Za-z_.+-]+)+|[a-z]+(?:, ?[a-z]+)+/, // Europe/Berlin   read,write
  /[a-z][\w/-]*\.(?:json|ya?ml|xml|toml|ini|conf|txt|log|pem|crt|html|sqlite3?|large|medium|small|micro)/,
  /[a-z]+(?:[:-]?\d+(?:\.\d+)+(?:-[a-z]+)?|[:-]latest)/, // python3.12   ubuntu-latest
  /[a-z]{2}_[A-Z]{2}\.[\w-]+/, // en_US.UTF-8
  /TLSv1\.\d/,
  /\$\{[^{}]*\}|\$[A-Z_]+|\{\{.*\}\}/, // filled in later
);
/** `--verbose -O2 -Xmx2g -XX:+UseG1GC -Dfile.encoding=UTF-8`. A longer value could be a secret. */
const OPTIONS =
  /^(?:(?:(?:--[a-z][a-z-]+|-D[a-z][\w.]+|-XX:[+-]?\w+)(?:=[\w.-]{1,10})?|-X[a-z]+\d+[kmgKMG]|-[A-Za-z][a-z-]*\d?)(?: +|$))+$/;
const AWS_RESOURCE =
  /^(?:arn:aws[\w:/.*+=,@-]+|(?:ami|eni|i|igw|nat|rtb|sg|snap|subnet|vol|vpc)-[\da-f]{8,17}|[a-z]{2}-[a-z]+-\d_\w{9})$/;
const PATH = /^(?:~|\.{0,2})(?:\/[\w.-]+){2,}$/;
const LDAP_NAME = /^(?:(?:cn|ou|dc|uid|o|c)=[\w .-]+(?:, ?|$)){2,}$/i;
/** No name or ID has one of these. */
const PASSWORD_SIGN = /[!#$^&*?]/;
const SHORTEST_UNNAMED = 8;

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name);
export const isSwitch = (value: string): boolean => SWITCH.test(value);
/** A host, an e-mail address, a path, an ARN or a region. Others of its kind share most of it. */
export const isAddress = (value: string): boolean => value.length <= 256 && ADDRESS.test(value);
/** Such a secret also stands in harmless output. */
export const isEverydayText = (value: string): boolean =>
  isSwitch(value) ||
  /^\d{1,5}$/.test(value) ||
  (/^(?:[A-Z]?[a-z]{1,12}|[A-Z]+)$/.test(value) && !looksRandom(value));

/** A setting's name yields to a value that looks like a password or a key, unless such values are usual under it. */
function isSetting(name: string, value: string): boolean {
  if (isMixed(value) && (!TITLE_NAME.test(name) || PASSWORD_SIGN.test(value) || looksRandom(value)))
    return false;
  if (GENERATED.test(value) && !DIGEST_NAME.test(name)) return false;
  const word = /(?:[A-Z]?[a-z]+|[A-Z]+)(?=\d*$)/.exec(name.slice(-32))?.[0].toLowerCase() ?? '';
  return SETTING_WORDS.has(word) || SETTING_WORDS.has(word.replace(/s$/, ''));
}

/** Capitals, small letters and digits in one word, as password rules ask and names seldom have. */
export const isMixed = (value: string): boolean =>
  /^(?=.*?[A-Z])(?=.*?[a-z])(?=.*?\d)[^\s/:.]{8,}$/.test(value);

/** What a field's name settles, if anything. */
export function kindByName(name: string, value: string): 'secret' | 'public' | undefined {
  if (isSwitch(value) || TIME.test(value) || AWS_RESOURCE.test(value)) return 'public';
  if (PUBLIC_NAME.test(name) || ID_NAME.test(name)) {
    return isMixed(value) && PASSWORD_SIGN.test(value) ? 'secret' : 'public';
  }
  if (!isSecretName(name)) return undefined;
  const isAboutOne = (ABOUT_A_SECRET.test(name) || PATH.test(value)) && /^[\w.:/~-]+$/.test(value);
  return isAboutOne && !isMixed(value) && !looksRandom(value) ? 'public' : 'secret';
}

/** As `kindByName` and `couldBePassword`, in a fraction of their time. */
export function glanceAt(name: string, value: string, hasSecretName: boolean): boolean {
  if (hasSecretName) return kindByName(name, value) === 'secret';
  if (value.length < SHORTEST_UNNAMED || !/\d/.test(value) || / |:\/\//.test(value)) return false;
  if (PUBLIC_NAME.test(name) || ID_NAME.test(name)) return false;
  if (isMixed(value)) return true;
  return (
    !isSetting(name, value) &&
    ![TIME, AWS_RESOURCE, SETTING].some((it) => it.test(value)) &&
    !isAddress(value)
  );
}

function isListOfSettings(value: string): boolean {
  const items = value.length <= 1024 ? value.split(/, ?/) : [];
  return (
    items.length > 1 && items.every((item) => isAddress(item) || (item.includes('.') && SETTING.test(item)))
  );
}

/** For a field whose name settles nothing, and whose value is no document. */
export function couldBePassword(name: string, value: string): boolean {
  if (value.length < SHORTEST_UNNAMED || isSetting(name, value)) return false;
  if (OPTIONS.test(value) || LDAP_NAME.test(value)) return false;
  if (isListOfSettings(value)) return false;
  if (looksRandom(value)) return true;
  return (
    (spansTwoWords(value) || /[a-z]{15}|[a-z][!#$%&*?@]/.test(value)) &&
    !isAddress(value) &&
    !SETTING.test(value)
  );
}
