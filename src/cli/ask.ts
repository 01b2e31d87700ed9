import { text } from 'node:stream/consumers';
import { Failure } from '../base/failure.js';
import { currentBroker } from '../broker/client.js';
import { tokenForms, tokenName } from '../declaration/token-name.js';
import { print } from '../os/streams.js';

/** Prints the broker's answer to one of the `helperCalls`. Our scripts use this where git is not installed. */
export async function ask([name = '', given]: string[]): Promise<number> {
  const [broker, input] = await Promise.all([currentBroker(), given ?? text(process.stdin)]);
  await print(`${await broker.call('ask', { name, input: input.replace(/\n$/, '') })}\n`);
  return 0;
}

export function token([written = '', argument = '', ...rest]: string[]): Promise<number> {
  const [, kind = '', identity] = /^([^@]*)(?:@(.+))?$/.exec(written) ?? [];
  const name = tokenName(kind, argument, identity);
  if (!name || rest.length > 0)
    throw new Failure(
      `Follow "cred-setup token" with one of: ${tokenForms(' ')}. KIND@NAME picks a gcp or azure entry.`,
    );
  return ask(['token', JSON.stringify(name)]);
}
