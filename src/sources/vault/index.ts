// `vault`: logs in, serves vault: references, and revokes at the end.
import { join } from 'node:path';
import { labelled } from '../../base/failure.js';
import { mergeGrants, type Grant } from '../../contracts/grant.js';
import type { Entry, EnvironmentPaths, Source } from '../../contracts/source.js';
import type { Store } from '../../contracts/store.js';
import type { ParseContext } from '../../declaration/field.js';
import { claimVariable } from '../shared/named-values.js';
import { vaultField, type DeclaredVault } from './declaration.js';
import { borrows, logIn } from './login.js';
import { VaultSession } from './session.js';
import { VaultReader, vaultTarget, type VaultTarget } from './store.js';

export const vault: Source<DeclaredVault, VaultReader> = {
  single: true,
  field: vaultField.about('A Vault or OpenBao server.'),
  outline: (declared, context) => [
    loginEntry(declared, context),
    ...(declared.exportToken ? [exportEntry(declared)] : []),
  ],
  async acquire(declared, context) {
    if (declared.exportToken) claimVariable('VAULT_TOKEN', 'vault.export-token', context);
    const session = new VaultSession(context);
    const login = await labelled('vault', session.begin(logIn(declared, context)));
    if (declared.exportToken) session.keepToken(login);
    return new VaultReader(login, session, declared.exportToken);
  },
  grant: (held, site) =>
    mergeGrants(held.filter((store) => store.exportsToken).map((store) => exported(store, site))),
};

export const vaultStore: Store<VaultTarget> = { parse: vaultTarget, open: (context) => context.held(vault) };

function loginEntry(declared: DeclaredVault, context: ParseContext): Entry {
  const { url, method, role, token, oidcToken } = declared;
  const entry = { kind: 'vault', name: url, claim: false } as const;
  if (borrows(declared, context.identityMode))
    return { ...entry, detail: 'your own token', lifetime: 'not revoked' };
  if (token) return { ...entry, detail: `the token in ${token.text}`, lifetime: 'not revoked' };
  return {
    ...entry,
    detail: `${method} login${role ? ` as role ${String(role)}` : ''}`,
    lifetime: 'revoked at clean-up',
    needsJobOidc: method === 'jwt' && !oidcToken,
  };
}

function exportEntry({ namespace, caCert }: DeclaredVault): Entry {
  const optional = [namespace && 'VAULT_NAMESPACE', caCert && 'VAULT_CACERT'];
  return {
    kind: 'secret',
    name: 'VAULT_TOKEN',
    detail: 'the Vault token',
    claim: 'variable VAULT_TOKEN',
    variables: ['VAULT_ADDR', 'VAULT_TOKEN', ...optional.flatMap((name) => name ?? [])],
  };
}

function exported({ login: { api, token } }: VaultReader, { root }: EnvironmentPaths): Grant {
  const { url, namespace, ca } = api.connection;
  const caFile = join(root, 'vault-ca.pem');
  return {
    userVariables: {
      VAULT_ADDR: url,
      VAULT_TOKEN: token,
      ...(namespace && { VAULT_NAMESPACE: namespace }),
      ...(ca && { VAULT_CACERT: caFile }),
    },
    files: ca ? { [caFile]: { content: ca } } : {},
  };
}
