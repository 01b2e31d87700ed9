// `outputs`: each value becomes a masked step output, for actions that take a token as an input.
import { isUtf8 } from 'node:buffer';
import { Failure, labelled, settleAll } from '../base/failure.js';
import { Secret } from '../base/secret.js';
import type { Context, Source, StepOutput } from '../contracts/source.js';
import { dictionary } from '../declaration/collections.js';
import { reference } from '../declaration/reference-field.js';
import type { Reference } from '../declaration/reference.js';
import { matching } from '../declaration/scalars.js';
import { fetchValue, namedValue, outlineValue, type NamedValue } from './shared/named-values.js';

const outputName = matching(
  /^[a-z_][\w-]{0,99}$/i,
  'an output\'s name: letters, digits, "_" and "-", with a letter first',
).map((name, at) => {
  if (!/^(exit-code|home|stdout)$/i.test(name)) return name;
  throw at.fault("is one of the action's own outputs. Choose another name.");
});

const field = dictionary(outputName, namedValue(reference, {})).map((declared, at) => {
  if (new Set(declared.map(([name]) => name.toLowerCase())).size === declared.length) return declared;
  throw at.fault('has two names that differ only in letter case, which the runner ignores. Rename one.');
});

export const outputs: Source<[string, NamedValue][], StepOutput[]> = {
  single: true,
  field: field.about('Masked step outputs.'),
  outline: (declared) =>
    declared.map(([name, given]) => ({
      kind: 'output',
      name,
      detail: outlineValue('output', name, given).detail,
      lifetime: 'a copy, not renewed',
      claim: false,
    })),
  faults: (declared, { hasRun }) =>
    declared.flatMap(([name, { from }]) =>
      hasRun && from.kind === 'store' && from.willBeRevoked ? `outputs.${name}: ${revokedTooSoon(from)}` : [],
    ),
  async acquire(declared, context) {
    // One file may serve both the action and the command line, which has no outputs.
    if (context.origin !== 'action') return [];
    const fetching = declared.map(([name, given]) =>
      labelled(`outputs.${name}`, fetchOutput(name, given, context)),
    );
    return (await settleAll(fetching)).flat();
  },
  stepOutputs: (held) => held,
  grant: () => ({}),
};

async function fetchOutput(name: string, given: NamedValue, context: Context): Promise<StepOutput[]> {
  const fetched = await fetchValue(given, context);
  if (!fetched) return [];
  if (context.mode === 'command') await requireLasting(given.from, context);
  const isSecret = fetched instanceof Secret;
  const bytes = isSecret ? fetched.revealBytes() : fetched;
  if (bytes.includes(0) || !isUtf8(bytes))
    throw new Failure(
      `${given.from.text} is binary, so an output cannot hold it exactly. Declare it under "files".`,
    );
  return [{ name, value: bytes.toString(), isSecret }];
}

async function requireLasting(from: Reference, context: Context): Promise<void> {
  if (from.kind === 'store' && (await (await context.store(from)).isRevokedAtEnd?.(from)))
    throw new Failure(revokedTooSoon(from));
}

function revokedTooSoon({ text }: Reference): string {
  return (
    `${text} is revoked when "run" ends, so no later step could use it.\n` +
    '  Declare it in a step without "run", which keeps it until the job ends. For the command itself, use "secrets".'
  );
}
