// The `vault` key: where the server is, and one way to log in.
import { dictionary, mapping } from '../../declaration/collections.js';
import type { Parsed } from '../../declaration/field.js';
import { orReference } from '../../declaration/id-field.js';
import { oidcToken, reference, referenceOrAbsent } from '../../declaration/reference-field.js';
import { address, flag, matching, text } from '../../declaration/scalars.js';

const path = matching(/^(?!.*(^|\/)\.\.?(\/|$))[ -~]+$/, 'a path such as team/ci').map((value) =>
  value.split('/').filter(Boolean).join('/'),
);

const headerName = matching(
  /^(?!(x-vault-(token|namespace)|host|content-\w+)$)[\w-]+$/i,
  "the name of a header that is not one of Vault's own",
);

const CLIENT_CERTIFICATE = 'For a server that requires a client certificate.';
const OIDC_LOGIN =
  "Log in by OIDC, the default method. The audience must be in the role's `bound_audiences`.";
const APPROLE_LOGIN = 'Log in by AppRole.';
const PASSWORD_LOGIN = 'Log in by userpass, or by LDAP with `auth-path: ldap`.';

const shape = mapping({
  url: address.map((url) => url.replace(/\/(v1|ui(\/.*)?)$/, '')).about("The server's address."),
  namespace: path.optional().about('For the login and every read.'),
  caCert: referenceOrAbsent.about('A private CA. Verification cannot be turned off.').optional(),
  clientCert: reference.about(CLIENT_CERTIFICATE).optional(),
  clientKey: reference.about(CLIENT_CERTIFICATE).optional(),
  headers: dictionary(headerName, reference).about('Header names and references, for a gateway.').default([]),
  authPath: path
    .about('Where the login method is mounted, by default `jwt`, `approle`, `userpass` or `github`.')
    .optional(),
  role: orReference(text).about(OIDC_LOGIN).optional(),
  audience: text.about(OIDC_LOGIN).optional(),
  oidcToken,
  token: reference.about('Log in with a token, which is never revoked.').optional(),
  roleId: reference.about(APPROLE_LOGIN).optional(),
  secretId: reference.about(APPROLE_LOGIN).optional(),
  username: orReference(text).about(PASSWORD_LOGIN).optional(),
  password: reference.optional().about(PASSWORD_LOGIN),
  githubToken: reference.about('Log in by the GitHub method.').optional(),
  exportToken: flag.about('`true` gives the command `VAULT_TOKEN` and `VAULT_ADDR`.').default(false),
});

export type Method = 'jwt' | 'token' | 'approle' | 'userpass' | 'github';
export type DeclaredVault = Parsed<typeof shape> & { method: Method };

export const vaultField = shape.map((given, at): DeclaredVault => {
  const signs: [Method, unknown][] = [
    ['jwt', given.role ?? given.audience ?? given.oidcToken],
    ['token', given.token],
    ['approle', given.roleId ?? given.secretId],
    ['userpass', given.username ?? given.password],
    ['github', given.githubToken],
  ];
  const [method = 'jwt', ...others] = signs.flatMap(([name, sign]) => (sign ? name : []));
  if (others.length > 0)
    throw at.fault(`has keys of several ways to log in (${[method, ...others].join(', ')}). Keep one.`);
  if (method === 'approle' && !given.roleId) throw at.fault('needs "role-id" beside "secret-id".');
  if (method === 'userpass' && !(given.username && given.password))
    throw at.fault('needs both "username" and "password".');
  if (!given.clientCert !== !given.clientKey) throw at.fault('needs both "client-cert" and "client-key".');
  return { ...given, method };
});
