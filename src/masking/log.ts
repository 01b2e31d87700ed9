/**
 * The one owner of stdout and stderr. The command's output and our own words leave through it redacted, and it
 * alone knows when a runner would read an add-mask line as a command rather than print it.
 */
import type { Writable } from 'node:stream';
import { Output } from './output.js';
import { secretParts } from './parts.js';
import { PipeReader } from './pipe-reader.js';
import { Redactor, redactText } from './redactor.js';
import { addMaskLines, type Runner } from './runner-masks.js';
import { SecretSet } from './secret-set.js';
import { OPENINGS, unescapeData, type WorkflowCommand, WorkflowCommands } from './workflow-commands.js';

export type { Runner };
export type StreamName = 'stdout' | 'stderr';

export interface LogOptions {
  runner: Runner;
  /** The command line inside a runner's step: register nothing, but let the command's add-mask lines through. */
  quiet?: boolean;
  /** For several logs that share their secrets. */
  secrets?: SecretSet;
  /** A write's callback must mean that the bytes have left. */
  stdout?: Writable;
  stderr?: Writable;
}

export interface Relay {
  /**
   * Call once the command has exited. Delivers what is in the pipe, however slow our reader, and closes it.
   * `beforeClose` gets the descriptor if a background process still holds the other end.
   */
  finish(beforeClose?: (fd: number) => void): Promise<void>;
}

const COMMAND_MASK_NAME = 'a value given to ::add-mask::';

export class Log {
  readonly secrets: SecretSet;
  private readonly runner: Runner;
  private readonly registersMasks: boolean;
  private readonly outputs: Record<StreamName, Output>;
  private readonly told = new Set<string>();
  /** While `::stop-commands::` is in force: its token as the command printed it, and as the runner saw it. */
  private stopped: { token: string; shown: string } | undefined;
  /** The runner reads the two streams in no fixed order, so masks follow the one that last stopped commands. */
  private maskOutput: Output;
  private relaysStderr = false;

  constructor({ runner, quiet, secrets, stdout, stderr }: LogOptions) {
    this.secrets = secrets ?? new SecretSet();
    for (const { bytes } of OPENINGS) this.secrets.watch(bytes);
    this.runner = runner;
    this.registersMasks = runner !== 'none' && !quiet;
    this.outputs = {
      stdout: new Output(stdout ?? process.stdout),
      stderr: new Output(stderr ?? process.stderr),
    };
    this.maskOutput = this.outputs.stdout;
  }

  /** Masks the value here and tells the runner. False: too short to mask safely. */
  mask(name: string, value: Buffer): boolean {
    const parts = secretParts(value.toString('latin1'));
    if (this.registersMasks) this.tell(addMaskLines(parts, this.runner), this.maskOutput);
    return this.secrets.addParts(name, parts);
  }

  /** Resolves once every add-mask line so far has left this process, and rejects if they cannot. */
  async masksDelivered(): Promise<void> {
    if (!this.registersMasks) return;
    const outputs = [this.outputs.stdout, this.maskOutput];
    await Promise.all(outputs.map((output) => output.flushed()));
    const cause = outputs.find(({ failure }) => failure)?.failure;
    if (cause) throw new Error('The log is closed, so the runner cannot be told what to mask.', { cause });
  }

  /** For our own words: calls `print` with the redacted text, at the start of a line. */
  say(stream: StreamName, text: string, print: (redacted: string) => void): void {
    const redacted = redactText(this.secrets, text);
    if (this.registersMasks) this.asCommands(this.outputs[stream], () => print(redacted));
    else {
      this.outputs[stream].finishLine();
      print(redacted);
    }
  }

  /** Copies the read end of a pipe, a non-blocking `fd`, to our stream. `tap` is lent the redacted bytes. */
  relay(fd: number, stream: StreamName, tap?: (redacted: Buffer) => void): Relay {
    const output = this.outputs[stream];
    const redactor = new Redactor(this.secrets);
    const send = (redacted: Buffer): void => {
      tap?.(redacted);
      output.write(redacted);
    };
    const commands = new WorkflowCommands({
      resumeToken: () => this.stopped?.token,
      text: (bytes) => send(redactor.write(bytes, !output.isBusy)),
      textUnless: (isStop, bytes) => {
        const redacted = redactor.writeUnless(isStop, bytes, !output.isBusy);
        if (redacted) send(redacted);
        return redacted !== undefined;
      },
      command: (command, line) => {
        if (command.name !== 'add-mask') send(redactor.write(line));
        send(redactor.end());
        this.heed(command, output);
      },
    });
    const pipe = new PipeReader(fd, {
      write: (bytes) => {
        commands.write(bytes);
        return output.isBusy ? output.flushed().then(() => !output.failure) : !output.failure;
      },
    });
    this.relaysStderr ||= stream === 'stderr';
    return {
      finish: async (beforeClose) => {
        await pipe.finish(beforeClose);
        commands.write(Buffer.alloc(0), true);
        send(redactor.end());
        await output.flushed();
      },
    };
  }

  private heed({ name, data }: WorkflowCommand, output: Output): void {
    if (name === 'add-mask') this.learn(data, this.stopped ? this.maskOutput : output);
    else if (name === this.stopped?.token) this.stopped = undefined;
    else if (!this.stopped && data !== '') {
      this.stopped = { token: data, shown: redactText(this.secrets, Buffer.from(data, 'latin1').toString()) };
      this.maskOutput = output;
    }
  }

  /** The command's own add-mask. GitHub gets it as it was written; act only what it can parse. */
  private learn(data: string, output: Output): void {
    const value = unescapeData(data);
    const parts = secretParts(value);
    this.secrets.addParts(COMMAND_MASK_NAME, parts);
    if (this.runner === 'none') return;
    const asWritten = `::add-mask::${Buffer.from(data, 'latin1').toString()}\n`;
    const isSafe = this.runner === 'github' || (parts.length === 0 && !value.includes(':'));
    const ours = this.registersMasks || !isSafe ? addMaskLines(parts, this.runner) : [];
    this.tell(isSafe ? [asWritten, ...ours] : ours, output);
  }

  private tell(lines: string[], output: Output): void {
    const untold = [...new Set(lines)].filter((line) => !this.told.has(line));
    if (untold.length === 0) return;
    for (const line of untold) this.told.add(line);
    // Under act both streams are one terminal, where a write that is still under way can come in between.
    const mayBeOvertaken =
      this.runner === 'act' && this.relaysStderr && Object.values(this.outputs).some((it) => it.isBusy);
    this.asCommands(output, () => output.write(Buffer.from((mayBeOvertaken ? '\n' : '') + untold.join(''))));
  }

  /** Makes the runner read what `write` writes as commands. The command may be waiting for us, so we cannot wait. */
  private asCommands(output: Output, write: () => void): void {
    for (const each of this.registersMasks ? Object.values(this.outputs) : [output]) each.finishLine();
    if (this.stopped) output.write(Buffer.from(`::${this.stopped.shown}::\n`));
    write();
    if (this.stopped) output.write(Buffer.from(`::stop-commands::${this.stopped.shown}\n`));
  }
}
