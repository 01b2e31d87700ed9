// `ssh`: keys for the private agent, and how to reach hosts.
import { join } from 'node:path';
import { labelled, settleAll } from '../../base/failure.js';
import { mergeGrants, type Grant } from '../../contracts/grant.js';
import type { Context, Entry, EnvironmentPaths, Source } from '../../contracts/source.js';
import type { SshEntry } from '../../contracts/ssh.js';
import { list, mapping } from '../../declaration/collections.js';
import type { Parsed } from '../../declaration/field.js';
import { reference, referenceOrAbsent } from '../../declaration/reference-field.js';
import { matching, text } from '../../declaration/scalars.js';
import { requireProgram } from '../../os/programs.js';
import { signSshKey, sshSigner } from '../vault/sign.js';
import { sshAgent } from './agent.js';
import { checkConfig, extraConfig } from './extra-config.js';
import { generateKeys, keyType } from './generate.js';
import { readPrivateKeys } from './private-keys.js';

// sshd's default MaxAuthTries.
const MOST_KEYS_TRIED = 6;

const hostPatterns = list(text).map((items, at) => {
  const patterns = items.flatMap((item) => item.toLowerCase().split(/[\s,]+/)).filter(Boolean);
  if (patterns.every((pattern) => pattern.startsWith('!')))
    throw at.fault('names no host. For all, leave it out.');
  if (patterns.every((pattern) => /^!?([\w*?][\w.*?-]*|[\da-f*.]*:[\da-f*]*:[\da-f*:.]*)$/.test(pattern)))
    return patterns;
  throw at.fault(
    'must be host names or patterns such as *.example.com. "user" and "port" are keys of their own.',
  );
});

const port = matching(/^[1-9]\d{0,4}$/, 'a port number').map((value, at) => {
  if (Number(value) > 65_535) throw at.fault('must be a port number.');
  return value;
});

const jump = list(
  matching(/^\w[\w.+@:,[\] -]*$|^\[[\da-f:]+\](:\d+)?$/i, 'a jump host, as [user@]host[:port]'),
).map((hops) => hops.join(',').replace(/[ ,]+/g, ','));

const UNLESS_GIVEN = 'Used when the command gives none.';

const entry = mapping({
  key: reference.about('Up to 100 private keys.').optional(),
  passphrase: referenceOrAbsent.about('Opens `key`.').optional(),
  generate: keyType.about('Makes an `ed25519`, `ecdsa` or `rsa` key for this run.').optional(),
  sign: sshSigner.about('Has Vault certify the key.').optional(),
  variable: matching(/^[a-z_]\w*_PUBLIC_KEY$/i, 'a name that ends in _PUBLIC_KEY')
    .about("Gets a generated key's public half: `SSH_PUBLIC_KEY`, or another `*_PUBLIC_KEY`.")
    .optional(),
  hosts: hostPatterns.about('The names or patterns that the entry serves, by default all.').optional(),
  user: matching(/^\w[\w.+@-]*$/, 'a user name')
    .about(UNLESS_GIVEN)
    .optional(),
  port: port.about(UNLESS_GIVEN).optional(),
  jump: jump.about('Jump hosts, as `[user@]host[:port]`. Needs `hosts`.').optional(),
  config: extraConfig.about('Further lines of ssh_config.').optional(),
}).map((given, at) => {
  const { key, generate, hosts } = given;
  if (key && generate) throw at.fault('has both "key" and "generate". Make them two entries.');
  if (!(key ?? generate ?? given.config ?? given.user ?? given.port ?? given.jump))
    throw at.fault('needs "key", "generate" or "config".');
  if (given.passphrase && !key) throw at.fault('"passphrase" goes with "key".');
  if (given.variable && !generate) throw at.fault('"variable" goes with "generate".');
  if (given.sign && !key && !generate) throw at.fault('"sign" goes with "key" or "generate".');
  if (given.jump && !hosts) throw at.fault('"jump" needs "hosts": those that lie behind it.');
  return { ...given, variable: generate && (given.variable ?? 'SSH_PUBLIC_KEY') };
});

type Declared = Parsed<typeof entry>;
type Held = SshEntry & Pick<Declared, 'label' | 'variable'>;

export const ssh: Source<Declared[], Held[]> = {
  field: list(entry).about('Private keys, and how to reach hosts.'),
  outline: (declared) => declared.map(outline),
  async acquire(declared, context) {
    if (declared.length > 0) requireProgram('ssh', context.env);
    const entries = await settleAll(declared.map((one) => labelled(one.label, open(one, context))));
    await load(entries, context);
    return entries;
  },
  grant(held, site) {
    const entries = held.flat();
    const socket = entries.flatMap(({ keys }) => keys)[0]?.socket;
    return mergeGrants([
      { sshEntries: entries, variables: socket ? { SSH_AUTH_SOCK: socket } : {} },
      ...entries.map((one) => publicHalf(one, site)),
    ]);
  },
};

function outline({ key, generate, sign, variable, hosts }: Declared): Entry {
  const what = key ? `key ${key.text}` : generate ? `a new ${generate} key` : 'settings';
  return {
    kind: 'ssh',
    name: variable ?? hosts?.join(', ') ?? 'any host',
    detail: [what, sign && `signed by ${sign.from.text}`, variable && hosts && `for ${hosts.join(', ')}`]
      .filter(Boolean)
      .join(', '),
    variables: [
      ...(key || generate ? ['SSH_AUTH_SOCK'] : []),
      ...(variable ? [variable, `${variable}_FILE`] : []),
    ],
    claim: variable ? undefined : false,
  };
}

async function open(declared: Declared, context: Context): Promise<Held> {
  const { key, passphrase, generate, sign, config, label } = declared;
  const [privateKeys = []] = await settleAll([
    key ? readPrivateKeys(key, passphrase, context) : generate && generateKeys(generate, label, context),
    config && checkConfig(config, context),
  ]);
  const keys = await settleAll(
    privateKeys.map(async (one) => {
      const held = context.oncePerEnvironment(sshAgent).hold(one, context);
      return { ...held, certificate: sign && (await signSshKey(sign, held.publicKey, context)) };
    }),
  );
  return { ...declared, keys };
}

// ssh offers keys in the agent's order, and the first that a server knows decides who you are.
async function load(entries: Held[], context: Context): Promise<void> {
  const general = entries.filter(({ hosts }) => !hosts);
  for (const { keys, label } of [...entries.filter(({ hosts }) => hosts), ...general]) {
    for (const key of keys) await labelled(label, key.load());
  }
  const count = general.flatMap(({ keys }) => keys).length;
  if (count > MOST_KEYS_TRIED) {
    const remedy = 'Give each its "hosts", or declare deploy keys under "git".';
    context.report(
      'warning',
      `ssh: ${count} keys are for any host, but most servers try only ${MOST_KEYS_TRIED}. ${remedy}`,
    );
  }
}

function publicHalf({ variable, keys: [key] }: Held, { home }: EnvironmentPaths): Grant {
  if (!variable || !key) return {};
  const file = join(home, '.ssh', `${variable}.pub`);
  return {
    variables: { [variable]: key.publicKey, [`${variable}_FILE`]: file },
    files: { [file]: { content: `${key.publicKey}\n` } },
  };
}
