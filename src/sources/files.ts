// `files`: each value becomes a 0600 file in the private HOME, and a variable holds its path.
import { join, normalize } from 'node:path';
import { labelled, settleAll } from '../base/failure.js';
import { mergeGrants, type Grant } from '../contracts/grant.js';
import type { Source } from '../contracts/source.js';
import { dictionary } from '../declaration/collections.js';
import type { Parsed } from '../declaration/field.js';
import { reference } from '../declaration/reference-field.js';
import { matching, text } from '../declaration/scalars.js';
import { claimVariable, fetchValue, namedValue, outlineValue, variableName } from './shared/named-values.js';

const fileName = matching(/^(?!\.\.?$)[\w.+@ -]{1,128}$/, 'a file name with no folder, such as key.json');

const pathInHome = text.map((written, at) => {
  const path = normalize(written.replace(/^(~|\$HOME|\$\{HOME\})\/+/, ''));
  if (!/^([/~]|\.\.?(\/|$))|[$\\]|\/$/.test(path)) return path;
  throw at.fault("must be a file's path inside the private HOME, such as .npmrc, with no variable.");
});

const file = namedValue(reference, {
  name: fileName.about("For `files`: the file's name, for a tool that goes by its extension.").optional(),
  path: pathInHome.about('For `files`: its place in the private HOME, such as `.npmrc`.').optional(),
}).map((given, at) => {
  if (given.name && given.path) throw at.fault('has both "name" and "path". Keep one.');
  return given;
});

export const files: Source<[string, Parsed<typeof file>][], Grant[]> = {
  field: dictionary(variableName, file).about('Secret files. Each variable holds a path.'),
  outline: (declared) =>
    declared.flatMap(([variable, value]) => [
      outlineValue('file', variable, value),
      ...(value.path ? [{ kind: 'file', name: `~/${value.path}`, detail: `the path of ${variable}` }] : []),
    ]),
  acquire(declared, context) {
    const fetching = declared.map(async ([variable, value]): Promise<Grant> => {
      claimVariable(variable, `files.${variable}`, context);
      const path = join(context.site.home, value.path ?? join('.secrets', variable, value.name ?? variable));
      const content = await labelled(`files.${variable}`, fetchValue(value, context));
      const chosenPaths = value.path ? { [path]: `files.${variable}` } : undefined;
      return content
        ? { userVariables: { [variable]: path }, files: { [path]: { content } }, chosenPaths }
        : {};
    });
    return settleAll(fetching);
  },
  grant: (held) => mergeGrants(held.flat()),
};
