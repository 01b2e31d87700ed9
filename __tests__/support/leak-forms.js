// Ways in which tools print a secret. Each is a bash command that reads $S; `secrets` names the values to try.
import { generateKeyPairSync } from 'node:crypto';
import { seeded } from './masking.js';

/** Two calls with different seeds give twins: secrets of one shape. */
export function sampleSecrets(seed) {
  const { like, text } = seeded(seed);
  const pem = { type: 'pkcs8', format: 'pem' };
  return {
    token: `ghp_${text(36)}`,
    longer: `ghp_${text(37)}`,
    longest: `ghp_${text(38)}`,
    hex: text(40, '0123456789abcdef'),
    password: like(`???"??&<??>'?? ??/??\\?$??+?%é??=?~!?;?@???`),
    key: generateKeyPairSync('rsa', {
      modulusLength: 2048,
      privateKeyEncoding: pem,
      publicKeyEncoding: { ...pem, type: 'spki' },
    }).privateKey,
    json: JSON.stringify(
      { client_id: 'deploy-bot-production', client_secret: like('???8Q~??????????.???????????-???????????') },
      null,
      2,
    ),
    chosen: ['Winter2026!', 'Autumn1987?'][seed % 2],
    phrase: ['correct horse battery', 'purple walrus mantles'][seed % 2],
    at: ['Blue@Moonlit42x', 'Pink@Starmap97q'][seed % 2],
    env: `HOST=db\nJWT_SALT=${['pepper-and-thyme', 'nutmeg-or-fennel'][seed % 2]}\n`,
    url: `postgres://deploy:${like('??????%40?????%2F???')}@db.internal.example.com:5432/orders`,
  };
}

const TOKENS = ['token', 'longer', 'longest', 'hex'];
const ANY = [...TOKENS, 'password'];
const raw = (filter) => `printf %s "$S" | ${filter}`;
const python = (imports, expression) =>
  `python3 -c 'import os, ${imports}; s = os.environ["S"]; print(${expression})'`;
const node = (expression) => `node -p 'const s = process.env.S; ${expression}'`;
/** Moves the secret through every alignment, and across the end of a line. */
const shifted = (filter, widths) =>
  `for n in ${widths}; do printf "%*s%s and then comes the harmless rest" $n '' "$S" | ${filter}; echo; done`;
/** Prints its port on 127.0.0.1, and answers 23 requests. */
const POST_SERVER = `import socket
server = socket.create_server(("127.0.0.1", 0)); server.settimeout(60); print(server.getsockname()[1], flush=True)
for _ in range(23):
  client = server.accept()[0]; client.sendall(b"HTTP/1.0 204 OK\\r\\n\\r\\n")
  while client.recv(4096): pass`;
const forms = (secrets, commands) =>
  Object.entries(commands).map(([name, command]) => ({ name, command, secrets }));

export const LEAK_FORMS = [
  ...forms(ANY, {
    plain: 'echo "$S"',
    'split-two-writes': 'printf %s "${S:0:11}"; sleep 0.05; echo "${S:11}"',
    'split-every-byte': python(
      'time',
      '[(os.write(1, bytes([b])), time.sleep(0.002)) for b in s.encode()] and ""',
    ),
    'base64-alone': raw('base64 -w0'),
    'base64-echo-newline': 'echo "$S" | base64',
    'base64-basic-auth': 'for user in me you them; do printf %s "$user:$S" | base64 -w0; echo; done',
    'base64-embedded': shifted('base64 -w0', '1 2 3'),
    'base64-wrap-76': shifted('base64', '$(seq 15 60)'),
    'base64-wrap-64': shifted('openssl base64', '$(seq 6 50)'),
    base64url: raw('basenc --base64url | tr -d ='),
    'base64-double': `for user in me you them; do for host in a.io ab.io abc.io; do printf '{"auths":{"%s":{"auth":"%s","email":"ci@example.com"}}}' $host "$(printf %s "$user:$S" | base64 -w0)" | base64; done; done`,
    'hex-lower': raw('xxd -p -c 256'),
    'hex-upper': raw('basenc --base16 -w0'),
    'hex-spaced-wrapped': shifted('od -An -v -tx1', '$(seq 0 15)'),
    'hexdump-columns': `${raw('xxd')}; echo "$S" | xxd`,
    'ansi-grep-color': `echo "$S" | grep --color=always '[a-m0-5]'`,
    'utf-16le': raw('iconv -f utf-8 -t utf-16le'),
    base32: raw('base32'),
    'in capitals': raw('tr a-z A-Z'),
    'cat -v': raw('cat -v'),
    truncated: 'echo "$S" | cut -c1-30',
  }),
  ...forms(['password'], {
    'url-rfc3986': python('urllib.parse as u', 'u.quote(s, safe="")'),
    'url-encodeURIComponent': node('encodeURIComponent(s)'),
    'url-keep-slash': python('urllib.parse as u', 'u.quote(s)'),
    'url-form-plus': node('String(new URLSearchParams({ s }))'),
    'url-lower-hex (.NET, imitated)': python(
      're, urllib.parse as u',
      're.sub("%..", lambda m: m[0].lower(), u.quote_plus(s, safe="!"))',
    ),
    'url-userinfo': node('Object.assign(new URL("https://me@example.com"), { password: s }).href'),
    json: 'jq -n env.S',
    'json-go-html': `echo 'jsonencode(var.s)' | (cd "$(mktemp -d)"; echo 'variable "s" {}' > main.tf; TF_VAR_s="$S" terraform console) | jq -r .`,
    'json-python-ascii': python('json', 'json.dumps(s)'),
    'json-escaped-slash (PHP, imitated)': python('json', 'json.dumps(s).replace("/", "\\\\/")'),
    'json-in-json': `jq -n '{ s: env.S } | tojson'`,
    'xml-text': python('xml.sax.saxutils as x', 'x.escape(s)'),
    html: python('html', 'html.escape(s)'),
    'shell-set-x': `bash --norc -xc ': "$S"' 2>&1`,
    'shell-printf-q': 'printf "%q\\n" "$S"; LC_ALL=C printf "%q\\n" "$S"',
    'shell-export-p': 'declare -p S',
    'python-repr': python('sys', 'repr(s)'),
    'yaml-single-quoted': python('yaml', 'yaml.dump(s, default_style=chr(39), allow_unicode=True)'),
  }),
  ...forms(['key'], {
    'trailing-newline-trimmed': 'printf %s "$(printf %s "$S")"',
    'base64-of-key-file': raw('base64'),
    'key-crlf': raw("sed 's/$/\\r/'"),
    'key-indented': python('yaml', 'yaml.dump({"data": {"key": s}}, default_style="|")'),
    'key-line-prefixed': raw('grep -n .'),
    'key-newline-escaped': 'jq -n env.S',
    'key-first-lines': raw('head -3'),
  }),
  ...forms(['json'], { 'json-secret-field': raw('jq -r .client_secret') }),
  ...forms(['url'], {
    'url-secret-password': node('`rejected: ${decodeURIComponent(new URL(s).password)}`'),
  }),

  ...forms(['chosen', 'phrase'], {
    "cut by JSON.parse's error": node(
      'try { JSON.parse(s + " and then comes the rest") } catch (error) { error.message }',
    ),
    'cut by strace': 'strace -qq -e trace=write -s 10 printf %s "$S" 2>&1 >/dev/null',
  }),
  // Up to three bytes show at a row's end, and a dump spells them in more than eight. So these have their own judge.
  ...forms(['chosen', 'phrase'], {
    'xxd at every column': shifted('xxd', '$(seq 0 15)'),
    'hexdump -C at every column': shifted('hexdump -C', '$(seq 0 15)'),
    'curl --trace-ascii at every column': `python3 -c '${POST_SERVER}' | { read -r port; for n in $(seq 42 64); do curl -s --noproxy '*' --trace-ascii - -d "$(printf "%*s%s" $n '' "$S")" "http://127.0.0.1:$port" | grep -A2 '^=> Send data'; done; }`,
  }).map((form) => ({ ...form, isDump: true })),
  ...forms(['phrase'], {
    'column -t': 'echo $S | column -t',
    'a word a line': 'printf "%s\\n" $S',
    "split in argparse's error": `python3 -c 'import argparse; p = argparse.ArgumentParser(); p.add_argument("-p"); p.parse_args()' -p $S 2>&1 || true`,
  }),
  ...forms(['at'], {
    "split in psql's error": 'psql "postgres://app:$S@db.invalid/shop" 2>&1 || true',
  }),
  ...forms(['env'], { 'a field of a .env': raw("sed -n 's/^JWT_SALT=//p'") }),

  // None of these has an entry of its own in the product: they test that the mechanism is general.
  ...forms(ANY, {
    'boxed and wrapped': shifted("fold -w 24 | sed 's/.*/│ & │/'", '$(seq 0 23)'),
    'wrapped behind time stamps': shifted("fold -w 30 | sed 's/^/#12 0.345 /'", '$(seq 0 29)'),
    'the middle only': 'echo "${S:12:24}"',
    'the end only': 'echo "${S: -18}"',
    'every byte as %XX': raw("xxd -p -c 256 | sed 's/../%&/g'"),
    'every byte as \\xXX': raw("xxd -p -c 256 | sed 's/../\\\\x&/g'"),
    'base64 in a URL': python(
      'base64, urllib.parse as u',
      'u.quote(base64.b64encode(b"a longer prefix???>" + s.encode()), safe="")',
    ),
    'hex wrapped': shifted('xxd -p', '$(seq 0 29)'),
    'a Buffer in node': node('Buffer.from(s)'),
    'utf-16be': raw('iconv -f utf-8 -t utf-16be'),
  }),
  ...forms(['password'], {
    'numeric entities': python('sys', '"".join(f"&#{ord(c)};" for c in s)'),
    'a list of bytes': python('sys', 'list(s.encode())'),
    'C array': raw('xxd -i'),
    'URL-encoded twice': node('encodeURIComponent(encodeURIComponent(s))'),
    'JSON in a URL': node('encodeURIComponent(JSON.stringify(s))'),
    'HTML in JSON': python('html, json', 'json.dumps(html.escape(s))'),
    'python bytes': python('sys', 's.encode()'),
    'python shlex': python('shlex', 'shlex.quote(s)'),
    'yaml double-quoted': python('yaml', 'yaml.dump(s, default_style=chr(34))'),
    csv: `jq -nr '[env.S] | @csv'`,
    'git path': 'cd "$(mktemp -d)"; git init -q; touch -- "${S#*/}"; git ls-files -o',
    'node inspect': node('({ s })'),
  }),
  ...forms(['key'], {
    'key on one line': 'echo $S',
    'key without line breaks': raw("tr -d '\\n'"),
    'key in a diff': 'diff /dev/null <(printf %s "$S") || true',
    'key without its first lines': raw('tail -n +12'),
  }),
];
