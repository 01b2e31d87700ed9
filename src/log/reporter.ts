import { Failure, messageOf, rootCause } from '../base/failure.js';
import type { Masker } from '../base/secret.js';
import type { SecretSet } from '../masking/secret-set.js';
import type { Log } from './log.js';
export type Level = 'debug' | 'info' | 'notice' | 'warning' | 'error';

/** Where our words and masks go: the runner, a terminal, or whichever step of a job is running. */
export interface Reporter extends Masker {
  readonly secrets: SecretSet;
  /** Resolves once whoever reads the log knows every secret so far; rejects if they cannot be told. */
  masksDelivered(): Promise<void>;
  report(level: Level, text: string): void;
  /** Job mode, before a token is served again: the step that was told of it may not have passed that on. */
  repeatMasks?(): Promise<void>;
  /** Job mode: keeps an error for the next step that we can speak in, since actions swallow what a client was told. */
  repeatLater?(error: unknown): void;
}

export class CommandsMayBeStopped extends Failure {
  constructor() {
    super(
      'The script of a running step, or a file that it names, has "stop-commands", under which the runner would print a new token or secret rather than mask it.\n' +
        '  Run that step in bash with "redact-steps" on, or declare the value under "secrets". For a token, "unmasked-renewal: true" takes the risk.',
    );
  }
}

/** A reporter that writes to this process's own streams. */
export class LogReporter implements Reporter {
  constructor(
    readonly log: Log,
    private readonly stream: 'stdout' | 'stderr',
    private readonly print: (level: Level, text: string) => void,
  ) {}

  get secrets(): SecretSet {
    return this.log.secrets;
  }

  mask(name: string, value: Buffer): void {
    if (!this.log.mask(name, value)) this.report('warning', tooShortToMask(name));
  }

  masksDelivered(): Promise<void> {
    return this.log.masksDelivered();
  }

  report(level: Level, text: string): void {
    this.log.say(this.stream, text, (redacted) => this.print(level, neutraliseCommands(redacted)));
  }

  reportError(error: unknown): void {
    this.report('error', messageOf(error));
    this.report('debug', (rootCause(error) as Partial<Error>).stack ?? '');
  }
}

export function tooShortToMask(name: string): string {
  return `${name} is too short to mask, so it can show in the log. If it is no secret, declare it with "mask: false".`;
}

/** Keeps quoted text from acting as a workflow command or a terminal control sequence. */
export function neutraliseCommands(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '?')
    .replace(/^(\s*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
}
