// An ssh entry's `sign`: Vault's ssh engine turns a public key into a certificate.
import type { Context } from '../../contracts/source.js';
import { list, mapping, shortOrLong } from '../../declaration/collections.js';
import { isWholeItem, referenceOrItem } from '../../declaration/reference-field.js';
import { duration, text } from '../../declaration/scalars.js';
import { refusal } from './api.js';
import { vault } from './index.js';
import type { VaultReference } from './store.js';

interface Signer {
  from: VaultReference;
  principals?: string[];
  ttl?: number;
}

const endpoint = referenceOrItem.map((given, at) => {
  const from = given as VaultReference;
  if (isWholeItem(given) && given.scheme === 'vault:' && /\/sign\/[^/]+$/.test(from.path)) return from;
  throw at.fault('must be vault:MOUNT/sign/ROLE, such as vault:ssh/sign/ci.');
});

const ttl = duration.map((ms, at) => {
  if (ms < 1000) throw at.fault('must be at least 1s.');
  return ms;
});

export const sshSigner = shortOrLong<Signer>(
  endpoint.map((from) => ({ from })),
  mapping({
    from: endpoint.about('The signing path, as `vault:MOUNT/sign/ROLE`.'),
    principals: list(text).about("The users to log in as. By default, the role's `default_user`.").optional(),
    ttl: ttl.about("How long the certificate is valid. By default, the role's `ttl`.").optional(),
  }),
);

/** Gives the certificate, as one line. */
export async function signSshKey(signer: Signer, publicKey: string, context: Context): Promise<string> {
  const { path, query } = signer.from;
  const { login } = await context.held(vault);
  const body = {
    ...Object.fromEntries(new URLSearchParams(query)),
    public_key: publicKey,
    cert_type: 'user',
    ...(signer.principals && { valid_principals: signer.principals.join(',').replace(/ *, */g, ',') }),
    ...(signer.ttl && { ttl: `${Math.round(signer.ttl / 1000)}s` }),
  };
  const response = await login.api.call('POST', path, { body, creates: true });
  if (response.ok) return response.text('data', 'signed_key').trim();
  const advice =
    response.status === 403
      ? 'The token\'s policy must allow "update" on that path.'
      : 'Check "principals" and "ttl" against what the role allows.';
  throw refusal(response, `to sign the key at ${path}`, advice);
}
