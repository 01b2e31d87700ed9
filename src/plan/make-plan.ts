// Everything is parsed and checked here, before any side effect, and all faults are reported together.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { runnerKind } from '../base/env.js';
import { Failure, Faults, orUndefined } from '../base/failure.js';
import type { Plan, Request } from '../contracts/plan.js';
import type { Entry } from '../contracts/source.js';
import { FieldPath, type Field, type ParseContext } from '../declaration/field.js';
import { INPUTS } from '../declaration/input-table.js';
import {
  dryRun,
  given,
  givenOnPurpose,
  givenOrDefault,
  identity,
  readSettings,
  type Settings,
} from '../declaration/inputs.js';
import { circularReference } from '../references/needs.js';
import { whyUnset } from '../references/read.js';
import { hasJobOidc, whyNoJobOidc } from './oidc-availability.js';
import { readParts } from './parts.js';
import { strayInputs } from './stray-inputs.js';

/** `earlier` is what the job's earlier uses of the action have declared. */
export async function makePlan(request: Request, earlier: Entry[] = []): Promise<Plan> {
  const { inputs, env, cwd, argv } = request;
  const faults = new Faults();
  const context: ParseContext = { env, identityMode: 'oidc', schemes: [] };
  const at = new FieldPath('', context);
  const input = <T>(name: string, field: Field<T>): T | undefined =>
    faults.attempt(() => field.read(givenOrDefault(inputs, name), at.key(name)));

  context.identityMode = input('identity', identity) ?? 'oidc';
  const script = faults.attempt(() => givenOnPurpose(inputs, 'run', at))?.replaceAll('\r\n', '\n');
  const command = script === undefined ? argv && { argv } : { script };
  const settings = faults.attempt(() => readSettings(inputs, at));
  const parts = await readParts(request, earlier, at, faults);
  const entries = parts.flatMap((part) => part.entries);
  const singles = parts.flatMap(({ key, source, entries: [first] }) =>
    source.single && first ? { ...first, claim: key } : [],
  );
  const { references } = at;

  const needers = [...entries, ...references.filter((one) => one.kind === 'store')];
  const lacksOidc =
    context.identityMode === 'oidc' && !hasJobOidc(env) && needers.some((one) => one.needsJobOidc);
  const wanted = input('dry-run', dryRun);
  const dryForAct =
    wanted === 'auto' && lacksOidc && request.origin === 'action' && runnerKind(env) === 'act';
  const dry = wanted === 'true' || dryForAct;
  const warnings = [
    ...(dryForAct ? [`This is a dry run. ${whyNoJobOidc(env)}`] : []),
    ...(command ? [] : idleInJobMode(request)),
  ];

  const beside = {
    entries: [...earlier, ...entries],
    hasRun: script !== undefined && request.origin === 'action',
  };
  const problems = [
    ...strayInputs(request, references, parts.length === 0),
    ...repeatedNames([...singles, ...entries]),
    ...parts.flatMap(({ source, declared }) => source.faults?.(declared, beside) ?? []),
    ...circularReference(references, entries, earlier),
    ...(command ? missingDirectory(request) : misplacedInJobMode(request, settings)),
    ...(dry ? [] : references.flatMap((reference) => whyUnset(reference, request) ?? [])),
    ...(lacksOidc && !dry ? [whyNoJobOidc(env)] : []),
  ];
  for (const problem of problems) faults.add(new Failure(problem));
  faults.throwAny();
  // An OIDC login and a GitHub App are sure to call a server. Once TLS is loaded, node reads its CAs on another thread.
  if (!dry && entries.some((entry) => entry.needsJobOidc || entry.revokesTokens)) await import('node:tls');
  return {
    ...context,
    origin: request.origin,
    secretNames: request.secretNames,
    machineNames: request.machineNames,
    cwd,
    command,
    settings: settings as Settings,
    parts,
    entries,
    references,
    dry,
    warnings,
  };
}

export function repeatedNames(entries: Entry[]): string[] {
  const seen = new Set<string>();
  return entries.flatMap(({ kind, name, chosenBy, claim = `${kind} ${name}` }, index) => {
    if (claim === false) return [];
    if (chosenBy && name === 'default' && entries.findIndex((other) => other.kind === kind) < index) {
      const how = chosenBy[0] ? `, and set ${chosenBy[0]} to it in the steps that need it` : '';
      return `${kind}: only the first entry is the default. Give this one a "name"${how}.`;
    }
    if (seen.has(claim)) return `${kind}: ${name} is declared twice. Remove one, or give it another name.`;
    seen.add(claim);
    return [];
  });
}

function missingDirectory({ inputs, cwd }: Request): string[] {
  const path = resolve(cwd, given(inputs, 'working-directory')?.trim() ?? '.');
  if (orUndefined(() => statSync(path))?.isDirectory()) return [];
  return [`working-directory: ${path} is not a folder. Check the path, and that the checkout comes first.`];
}

function misplacedInJobMode({ inputs, origin }: Request, settings: Settings | undefined): string[] {
  if (!settings || origin !== 'action' || inputs.run?.trim() === '') return [];
  return [
    settings.capture && 'capture: needs "run". In job mode, pipe the output through `cred-setup redact`.',
    settings.scan.length > 0 && 'scan: needs "run". In job mode, run `cred-setup scan PATH` in a later step.',
    settings.timeout !== undefined &&
      'timeout: needs "run". In job mode, give later steps "timeout-minutes".',
  ].filter((problem) => problem !== false);
}

// Only a warning: a composite action may forward these whether or not it was given a script.
function idleInJobMode({ inputs, origin }: Request): string[] {
  const idle = ['shell', 'ok-codes', 'working-directory'].filter(
    (name) => givenOrDefault(inputs, name)?.trim() !== INPUTS[name]?.default,
  );
  if (origin !== 'action' || idle.length === 0) return [];
  return [`${idle.join(' and ')}: no effect without "run". Later steps use their own.`];
}
