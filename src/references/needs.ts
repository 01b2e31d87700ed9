// Checks the entries that must log in before a reference can be read.
import type { Entry } from '../contracts/source.js';
import type { Origin, Reference } from '../declaration/reference.js';

const IDENTITY = /^(.+)\[(.+)]$/;

/** For each identity that no entry declares, the first reference or entry that needs it. Those of the `unread` keys pass. */
export function undeclaredIdentities(references: Reference[], entries: Entry[], unread: string[]): string[] {
  const faults = new Map<string, string>();
  for (const { needs, label, text } of [...readsOf(references), ...loginsOf(entries)]) {
    const [, cloud] = IDENTITY.exec(needs) ?? [];
    if (!cloud || unread.includes(cloud) || faults.has(needs) || identityFor(needs, entries)) continue;
    const names = entries.filter(({ kind }) => kind === cloud).map(({ name }) => name);
    const fault =
      names.length > 0
        ? `${needs}, which is not declared. The names under "${cloud}" are: ${names.join(', ')}.`
        : `an identity. Add one under "${cloud}" in this step or, in job mode, an earlier one.`;
    faults.set(needs, `${label}: ${text} needs ${fault}`);
  }
  return [...faults.values()];
}

/** An entry cannot log in with a secret that can be read only after that login. Gives the first such fault. */
export function circularReference(
  references: Reference[],
  entries: Entry[],
  earlier: Entry[] = [],
): string[] {
  const reads = [...readsOf(references), ...loginsOf(entries)].flatMap((one) => {
    const found = identityFor(one.needs, [...earlier, ...entries]);
    // An earlier use's identity has logged in already.
    if (found && earlier.includes(found)) return [];
    return found ? { ...one, needs: `${found.kind}[${found.name}]` } : one;
  });
  const chains = entries.flatMap(({ kind, name, via }) =>
    via ? { holder: `${kind}[${name}]`, needs: `${kind}[${via}]` } : [],
  );
  // Most references are held by entries that nothing waits for, such as `secrets`.
  const needed = new Set([...reads, ...chains].map(({ needs }) => needs));
  const edges = [...reads, ...chains].filter(({ holder }) => needed.has(holder));
  const circular = reads.find(({ holder, needs }) => {
    const awaited = new Set([needs]);
    for (const entry of awaited) for (const edge of edges) if (edge.holder === entry) awaited.add(edge.needs);
    return awaited.has(holder);
  });
  if (!circular) return [];
  return [
    `${circular.label}: ${circular.text} is inside the store that it should open. Use env: or file: here.`,
  ];
}

/** For each identity that lacks a key, the first reference or entry that needs it. */
export function missingKeys(references: Reference[], entries: Entry[]): string[] {
  const faults = new Map<Entry, string>();
  for (const { needs, needsKey, label, text } of [...readsOf(references), ...loginsOf(entries)]) {
    const found = identityFor(needs, entries);
    if (!needsKey || found?.lacksKey !== needsKey || faults.has(found)) continue;
    faults.set(
      found,
      `${label}: ${text} needs a "${needsKey}", and ${found.kind}[${found.name}] has none. Add it there.`,
    );
  }
  return [...faults.values()];
}

type Need = Origin & { needs: string; needsKey?: string };

function loginsOf(entries: Entry[]): Need[] {
  return entries.flatMap(({ kind, name, needs, needsKey }) => {
    const holder = `${kind}[${name}]`;
    return needs ? { holder, needs, needsKey, label: holder, text: 'the login' } : [];
  });
}

function readsOf(references: Reference[]): Need[] {
  return references.flatMap((one) => (one.kind === 'store' && one.needs ? { ...one, needs: one.needs } : []));
}

/** "aws[default]" is the first aws entry, whatever its name. */
export function identityFor(needs: string, entries: Entry[]): Entry | undefined {
  const [, cloud, wanted] = IDENTITY.exec(needs) ?? [];
  const all = entries.filter(({ kind }) => kind === cloud);
  return wanted === 'default' ? all[0] : all.findLast(({ name }) => name === wanted);
}
