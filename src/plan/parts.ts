// Reads the declaration, its file and the shortcut inputs into one list of parts.
import { Failure, type Faults } from '../base/failure.js';
import type { DeclaredKey, Request } from '../contracts/plan.js';
import type { AnySource, Entry } from '../contracts/source.js';
import type { Store } from '../contracts/store.js';
import { knownKeys } from '../declaration/collections.js';
import type { FieldPath, ParseContext } from '../declaration/field.js';
import { given, givenOnPurpose } from '../declaration/inputs.js';
import { ShortcutValue } from '../declaration/reference-field.js';
import { missingKeys, undeclaredIdentities } from '../references/needs.js';
import { SCHEMES, SOURCES } from '../sources/index.js';
import { readDocuments } from './documents.js';

type KeyedNode = [key: string, node: unknown, at: FieldPath];

/** `earlier` is what the job's earlier uses of the action have declared. */
export async function readParts(
  request: Request,
  earlier: Entry[],
  at: FieldPath,
  faults: Faults,
): Promise<DeclaredKey[]> {
  const nodes: KeyedNode[] = [];
  for (const { input, node: document, fault } of request.documents ?? (await readDocuments(request))) {
    faults.attempt(() => {
      if (fault) throw at.named(input).fault(fault);
      const children = knownKeys(document, [...SOURCES.keys()], at.named(input), faults);
      for (const [key, node] of children) nodes.push([key, node, at.key(key)]);
    });
  }
  nodes.push(...shortcuts(request, at, faults));
  await loadStores(nodes, at.context);
  const parts = await readNodes(nodes, faults);
  for (const { prefix, key, remedy } of SCHEMES) {
    const first = at.references.find((one) => one.kind === 'store' && one.scheme === prefix);
    if (!first || !key || nodes.some(([declared]) => declared === key)) continue;
    if (remedy) faults.add(at.named(first.label).fault(`${first.text} ${remedy}`));
    else parts.push(...(await readNodes([[key, new Map(), at.key(key)]], faults)));
  }
  // A key that did not parse has its own fault, and no entries to go by.
  const unread = nodes.map(([key]) => key).filter((key) => !parts.some((part) => part.key === key));
  const entries = [...earlier, ...parts.flatMap((part) => part.entries)];
  const unmet = [
    ...undeclaredIdentities(at.references, entries, unread),
    ...missingKeys(at.references, entries),
  ];
  for (const fault of unmet) faults.add(new Failure(fault));
  if (unread.length === 0) linkReferences(at, entries, faults);
  return parts;
}

function linkReferences({ references, context }: FieldPath, entries: Entry[], faults: Faults): void {
  for (const reference of references.filter((one) => one.kind === 'store')) {
    const store = context.schemes.find(({ prefix }) => prefix === reference.scheme)?.store as Store;
    faults.attempt(() => store.link?.(reference, entries));
  }
}

/** Fields are read synchronously, so the stores that they name are loaded first. */
async function loadStores(nodes: KeyedNode[], { schemes }: ParseContext): Promise<void> {
  const values = new Set(nodes.map(([, node]) => node));
  for (const value of values)
    if (value instanceof Map || Array.isArray(value)) for (const child of value.values()) values.add(child);
  for (const scheme of SCHEMES) {
    const start = new RegExp(`^\\s*${scheme.prefix}`, 'i');
    const isNamed = [...values].some((value) => typeof value === 'string' && start.test(value));
    const isDeclared = nodes.some(([key]) => key === scheme.key);
    schemes.push({ ...scheme, store: isNamed || isDeclared ? await scheme.load() : undefined });
  }
}

async function readNodes(nodes: KeyedNode[], faults: Faults): Promise<DeclaredKey[]> {
  const parts: DeclaredKey[] = [];
  for (const [key, node, at] of nodes) {
    const source = (await SOURCES.get(key)?.()) as AnySource;
    faults.attempt(() => {
      const declared = source.field.read(node, at.named(at.label, key));
      parts.push({ key, source, declared, entries: source.outline(declared, at.context) });
    });
  }
  return parts;
}

function shortcuts({ inputs, env, origin }: Request, at: FieldPath, faults: Faults): KeyedNode[] {
  // The command line takes references here, which keeps secrets out of argv.
  const secret = (name: string): unknown => {
    const value = faults.attempt(() => givenOnPurpose(inputs, name, at));
    return value !== undefined && origin === 'action' ? new ShortcutValue(value) : value;
  };
  const [key, token, knownHosts] = [secret('ssh-key'), secret('git-token'), given(inputs, 'known-hosts')];
  const url = env.GITHUB_SERVER_URL || 'https://github.com';
  const found: KeyedNode[] = [];
  if (key) found.push(['ssh', new Map([['key', key]]), at.named('ssh-key')]);
  if (token) found.push(['git', new Map(Object.entries({ url, token })), at.named('git-token')]);
  if (knownHosts) found.push(['known-hosts', knownHosts, at.named('known-hosts')]);
  return found;
}
