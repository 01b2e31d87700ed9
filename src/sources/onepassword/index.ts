// `onepassword`: serves op:// references, and the `op` command inside the environment.
import { join } from 'node:path';
import { Failure, labelled } from '../../base/failure.js';
import type { Secret } from '../../base/secret.js';
import type { Grant } from '../../contracts/grant.js';
import type { Context, Entry, EnvironmentPaths, Source } from '../../contracts/source.js';
import type { Store, StoreReader } from '../../contracts/store.js';
import { list, mapping } from '../../declaration/collections.js';
import type { Parsed } from '../../declaration/field.js';
import { reference, referenceOrAbsent } from '../../declaration/reference-field.js';
import { address, flag, text } from '../../declaration/scalars.js';
import { certificates } from '../../formats/pem.js';
import { ifPresent } from '../../references/read.js';
import { resolveToken } from '../shared/tokens.js';
import { pickVault, type Account, type OpReference, type OpTarget } from './account.js';
import { AllowedVaults } from './allowed-vaults.js';
import { parseOpCall } from './arguments.js';
import { CliAccount } from './cli-account.js';
import { Connect } from './connect.js';
import { filledFields } from './item.js';
import { OpProgram } from './program.js';
import { OpService } from './service.js';

const field = mapping({
  connectUrl: address
    .map((url) => url.replace(/\/v1$/, ''))
    .optional()
    .about("A Connect server's address."),
  caCert: referenceOrAbsent.about("Connect's private CA.").optional(),
  token: reference
    .about("Connect's token, or a service account's. With none, the desktop app answers.")
    .optional(),
  account: text.about('Which account of the desktop app.').optional(),
  vaults: list(text).about('The vaults that the command may read with `op`, by default none.').default([]),
  exportToken: flag.about('`true` gives the command the token and the real `op`.').default(false),
}).map((given, at) => {
  const { connectUrl, caCert, token, account, vaults, exportToken } = given;
  if (!token && (connectUrl ?? exportToken))
    throw at.fault(`needs "token" beside "${connectUrl ? 'connect-url' : 'export-token'}".`);
  if (caCert && !connectUrl) throw at.fault('has "ca-cert" but no "connect-url".');
  if (account && token) throw at.fault('has both "account" and "token". A token chooses its own account.');
  if (exportToken && vaults.length > 0)
    throw at.fault('has both "vaults" and "export-token". A command that holds the token cannot be limited.');
  return given;
});

type Declared = Parsed<typeof field>;

interface Held extends StoreReader<OpTarget> {
  service: OpService;
  exported?: Record<string, string | Secret>;
}

export const onepassword: Source<Declared, Held> = {
  single: true,
  field: field.about('How to reach 1Password.'),
  outline(declared) {
    const { connectUrl, token, account = 'desktop app' } = declared;
    const name = connectUrl ?? (token ? 'service account' : account);
    const detail = token ? `the token in ${token.text}` : 'your own login, on your approval';
    return [{ kind: 'onepassword', name, detail, claim: false }, ...commandAccess(declared)];
  },
  acquire: (declared, context) => labelled('onepassword', open(declared, context)),
  grant(held, site) {
    const chosen = held.find(({ exported, service }) => exported ?? service.vaults.all.length > 0) ?? held[0];
    return chosen?.exported ? { userVariables: chosen.exported } : shim((chosen as Held).service, site);
  },
};

export const opStore: Store<OpTarget> = {
  parse(target, at) {
    const [path = '', query] = target.split('?', 2);
    const [vault, item, ...rest] = path.split('/');
    if (!vault || !item || rest.length > 2 || rest.includes('')) {
      throw at.fault('must be op://vault/item/field or op://vault/item/section/field.');
    }
    return { vault, item, section: rest.at(-2), field: rest.at(-1), query, needs: 'onepassword' };
  },
  open: (context) => context.held(onepassword),
};

function commandAccess({ connectUrl, vaults, exportToken }: Declared): Entry[] {
  const entry = { kind: 'onepassword', name: 'op' };
  if (vaults.length > 0) return [{ ...entry, detail: `read commands in ${vaults.join(', ')}` }];
  const variables = connectUrl ? ['OP_CONNECT_HOST', 'OP_CONNECT_TOKEN'] : ['OP_SERVICE_ACCOUNT_TOKEN'];
  return exportToken ? [{ ...entry, detail: 'the token itself', variables }] : [];
}

async function open(declared: Declared, context: Context): Promise<Held> {
  const token = declared.token && (await resolveToken(declared.token, context, 'word'));
  const account = await accountFor(declared, token, context);
  const fields = context.references.filter(
    (one) => one.kind === 'store' && one.scheme === 'op://' && one.field,
  );
  account.expect?.(fields as OpReference[]);
  // Also brings the approval forward, to before the command starts.
  const visible = declared.vaults.length > 0 ? await account.vaults() : [];
  const allowed = new AllowedVaults(declared.vaults.map((name) => pickVault(name, visible)));
  return {
    read: (one) => account.read(one),
    readItem: async ({ vault, item }) => filledFields(await account.item(vault, item)),
    service: new OpService(context, account, allowed),
    exported: declared.exportToken && token ? tokenVariables(declared, token) : undefined,
  };
}

async function accountFor(declared: Declared, token: Secret | undefined, context: Context): Promise<Account> {
  const { connectUrl, caCert, account } = declared;
  if (connectUrl && token) {
    const pem = caCert && (await ifPresent(caCert, context, context.resolveUnmasked(caCert)));
    const ca = pem && certificates(pem, 'ca-cert');
    return new Connect(context, connectUrl, token, ca);
  }
  const path = await context.program('op');
  if (path) return new CliAccount(new OpProgram(context, path, token, account));
  throw new Failure('op is not on PATH. Install it, or add "tools: { name: op, version: ... }".');
}

function tokenVariables({ connectUrl }: Declared, token: Secret): Record<string, string | Secret> {
  return connectUrl
    ? { OP_CONNECT_HOST: connectUrl, OP_CONNECT_TOKEN: token }
    : { OP_SERVICE_ACCOUNT_TOKEN: token };
}

function shim(service: OpService, { bin }: EnvironmentPaths): Grant {
  return {
    programs: { [join(bin, 'op')]: { subcommand: ['op', '--'] } },
    calls: {
      op: (args) => service.answer(parseOpCall(args)),
      'op-read': ({ args, uris }) => service.read(parseOpCall(args), uris),
    },
  };
}
