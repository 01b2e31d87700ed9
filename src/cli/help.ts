import manifest from '../../package.json' with { type: 'json' };
import { Failure } from '../base/failure.js';
import { INPUTS } from '../declaration/input-table.js';
import { print } from '../os/streams.js';

const OPTIONS = Object.values(INPUTS).flatMap(({ help }) => help ?? []);
const USAGE = `cred-setup gives one command a private HOME and the credentials that you declare.

Usage
  cred-setup run [-c FILE] [options] -- COMMAND...   run a command
  cred-setup check -c FILE [options]                 check a declaration and print the plan
  cred-setup schema                                  print the declaration's JSON Schema

Inside a command or job that cred-setup serves
  cred-setup mask            register standard input as a secret
  cred-setup redact          copy standard input to standard output, masked
  cred-setup scan PATH...    fail if these files, folders or globs hold a secret
  cred-setup token KIND [ARGUMENT]
                             print a current token: git URL, registry HOST, gcp[@NAME],
                             gcp-id[@NAME] AUDIENCE, azure[@NAME] SCOPE or oidc AUDIENCE
  cred-setup step FILE       as "shell: cred-setup step {0}", after job mode

Options
  ${OPTIONS.join('\n  ')}

Exit status
  0 for an ok code, otherwise the command's own (1 if that was 0).
  124 on a time-out, 125 for a fault of cred-setup's own, 127 if the command is not found.

Example
  cred-setup run -c credentials.yml --ok-codes 0,2 -- terraform plan -detailed-exitcode
`;

export async function help(name: string, args: string[]): Promise<number> {
  if (/^(--version|-v|version)$/.test(name)) await print(`${manifest.version}\n`);
  else if (/^(--help|-h|help)$/.test(name) || /^(--help|-h)$/.test(args[0] ?? '')) await print(USAGE);
  else throw new Failure(`${name ? 'Unknown subcommand' : 'No subcommand was given'}.\n\n${USAGE}`);
  return 0;
}
