// `known-hosts`: the host keys that ssh and libgit2 trust.
import { labelled, settleAll } from '../../base/failure.js';
import type { Context, Source } from '../../contracts/source.js';
import { list } from '../../declaration/collections.js';
import { anyPrefix, reference } from '../../declaration/reference-field.js';
import type { Reference } from '../../declaration/reference.js';
import { paragraph } from '../../declaration/scalars.js';
import { parseHostKeys, type HostKey } from '../../formats/known-hosts.js';
import { savedText } from '../../formats/saved-text.js';

const MOST_HOSTS_NAMED = 10;

type KeysOrReference = HostKey[] | Reference;

const item = paragraph.map((value, at): KeysOrReference => {
  // A host may be called "vault", and have a port.
  const isReference =
    new RegExp(`^${anyPrefix(at.context.schemes)}`, 'i').test(value) && !/\sAAAA/.test(value);
  return isReference ? reference.read(value, at) : parseHostKeys(value, at.label);
});

export const knownHosts: Source<KeysOrReference[], HostKey[]> = {
  field: list(item).about('Host keys to pin.'),
  outline: (items) =>
    items.map((one) => ({
      kind: 'known-hosts',
      name: Array.isArray(one) ? `${one.length} pinned` : one.text,
      detail: Array.isArray(one) ? hostsIn(one) : 'host keys',
      claim: false,
    })),
  acquire: async (items, context) => (await settleAll(items.map((one) => keysOf(one, context)))).flat(),
  grant: (held) => ({ hostKeys: held.flat() }),
};

async function keysOf(one: KeysOrReference, context: Context): Promise<HostKey[]> {
  if (Array.isArray(one)) return one;
  const text = await labelled(one.label, context.resolveUnmasked(one));
  return parseHostKeys(savedText(text), `${one.label} (${one.text})`);
}

function hostsIn(keys: HostKey[]): string {
  const names = [...new Set(keys.flatMap(({ hosts }) => hosts))].map((name) =>
    name.startsWith('|') ? '(hashed)' : name,
  );
  const more = names.length - MOST_HOSTS_NAMED;
  return names.slice(0, MOST_HOSTS_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
