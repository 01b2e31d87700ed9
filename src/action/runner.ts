// The adapter for GitHub's runner and act: inputs, annotations, outputs and state.
import * as core from '@actions/core';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { runnerKind } from '../base/env.js';
import type { Entry, StepOutput } from '../contracts/source.js';
import { INPUTS } from '../declaration/input-table.js';
import type { Inputs } from '../declaration/inputs.js';
import { mapOutputs } from '../formats/step-outputs.js';
import type { Undo } from '../lifecycle/undo.js';
import { Log } from '../log/log.js';
import { LogReporter } from '../log/reporter.js';
import { appendTo } from '../log/runner-files.js';
import { hasUnmaskableLine } from '../log/runner-masks.js';
import { redactText } from '../masking/redactor.js';
import { addPostFlag, removePostFlag } from './post-flag.js';
import { summaryHtml } from './summary.js';

const NEWLINE = 0x0a;
// By name, so that the bundle leaves out the rest of the toolkit.
const ANNOTATE = {
  debug: core.debug,
  info: core.info,
  notice: core.notice,
  warning: core.warning,
  error: core.error,
};

export class RunnerReporter extends LogReporter {
  #wantsPost = false;

  constructor() {
    super(new Log({ runner: runnerKind(process.env) }), 'stdout', (level, text) => ANNOTATE[level](text));
  }

  readInputs(): Inputs {
    // A blank input and an absent one mean different things, and getInput gives '' for both.
    const given = Object.keys(INPUTS).filter((name) => `INPUT_${name.toUpperCase()}` in process.env);
    return Object.fromEntries(given.map((name) => [name, core.getInput(name, { trimWhitespace: false })]));
  }

  saveUndo = (undo: Undo | undefined): void => {
    const file = process.env.GITHUB_ENV;
    const wantsPost = undo !== undefined;
    if (file && wantsPost !== this.#wantsPost)
      appendTo('GITHUB_ENV', () => (wantsPost ? addPostFlag : removePostFlag)(file));
    this.#wantsPost = wantsPost;
    appendTo('GITHUB_STATE', () => core.saveState('undo', undo ?? ''));
  };

  setOutput(name: string, value: string): void {
    // The command shares this file, and may have left its last line unfinished. act refuses a blank one.
    const file = process.env.GITHUB_OUTPUT;
    appendTo('GITHUB_OUTPUT', () => {
      if (file && (readFileSync(file).at(-1) ?? NEWLINE) !== NEWLINE) appendFileSync(file, '\n');
      core.setOutput(name, value);
    });
  }

  /** The runner prints an output, line by line, in the header of each step that takes it. */
  async setDeclaredOutputs(outputs: StepOutput[]): Promise<void> {
    for (const { name, value, isSecret } of outputs) {
      if (isSecret) this.log.maskLines(value);
      if (isSecret && hasUnmaskableLine(value))
        this.report(
          'warning',
          `The output ${name} has a line too short to mask. If that line is secret, declare the value under "files".`,
        );
      await this.masksDelivered();
      this.setOutput(name, value);
    }
  }

  /** Redacts the outputs of these names that the command has set itself. Gives all that it set, in order. */
  redactOutputs(names: string[]): [name: string, value: string][] {
    const file = process.env.GITHUB_OUTPUT;
    if (!file || !existsSync(file)) return [];
    const outputs: [string, string][] = [];
    const written = readFileSync(file, 'utf8');
    const redacted = mapOutputs(written, (name, value) => {
      outputs.push([name, value]);
      return names.includes(name) ? redactText(this.secrets, value) : value;
    });
    // A later entry would win, but the runner's debug log shows every one.
    if (redacted !== written) writeFileSync(file, redacted);
    return outputs;
  }

  /** The runner prints what the command has exported in each later step's header, line by line. */
  maskExportedSecrets(): void {
    const file = process.env.GITHUB_ENV;
    if (!file || !existsSync(file)) return;
    mapOutputs(readFileSync(file, 'utf8'), (_, value) => {
      if (value.includes('\n') && redactText(this.secrets, value) !== value) this.log.maskLines(value);
      return value;
    });
  }

  exportToJob(variables: Record<string, string>, path: string[]): void {
    // Nested, so that the variables are taken back if the folders cannot follow.
    appendTo('GITHUB_ENV', () => {
      for (const [name, value] of Object.entries(variables)) core.exportVariable(name, value);
      appendTo('GITHUB_PATH', () => path.toReversed().forEach(core.addPath));
    });
  }

  summarise(title: string, entries: Entry[]): void {
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (entries.length === 0 || !file) return;
    const html = summaryHtml(title, entries, (text) => redactText(this.secrets, text));
    appendTo('GITHUB_STEP_SUMMARY', () => appendFileSync(file, html));
  }
}
