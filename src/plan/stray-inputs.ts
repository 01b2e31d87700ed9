// The runner passes on an input that action.yml lacks, with only a warning. The job would go on with no login.
import { distance } from 'fastest-levenshtein';
import type { Request } from '../contracts/plan.js';
import { INPUTS } from '../declaration/input-table.js';
import { equivalentOf } from '../declaration/peers.js';
import type { Reference } from '../declaration/reference.js';
import { SOURCES } from '../sources/index.js';

/** `declaresNothing`: the step has no declaration, and no input that stands for one. */
export function strayInputs(
  { env, origin }: Request,
  references: Reference[],
  declaresNothing: boolean,
): string[] {
  if (origin !== 'action') return [];
  return Object.keys(env).flatMap((variable) => {
    const name = /^INPUT_(.+)/.exec(variable)?.[1]?.toLowerCase();
    if (!name || Object.hasOwn(INPUTS, name) || !env[variable]?.trim()) return [];
    // A workflow may set a variable such as INPUT_REGISTRY for its own use.
    const isRead = references.some((one) => one.kind === 'env' && one.name === variable);
    if (isRead || (!name.includes('-') && !declaresNothing)) return [];
    // A short name, such as "plan", is near one of ours by chance.
    const meant = Object.keys(INPUTS).find((input) => input.length > 6 && distance(name, input) <= 2);
    if (meant) return `${name}: is not an input of cred-setup. Did you mean "${meant}"?`;
    const equivalent = SOURCES.has(name) ? `It is a key, "${name}: ...".` : equivalentOf(name, [], true);
    return equivalent
      ? `${name}: is not an input of cred-setup. ${equivalent} Write it inside "credentials".`
      : [];
  });
}
