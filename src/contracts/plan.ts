import type { Env } from '../base/env.js';
import type { ParseContext } from '../declaration/field.js';
import type { Inputs, Settings } from '../declaration/inputs.js';
import type { Reference } from '../declaration/reference.js';
import type { AnySource, Entry } from './source.js';

export interface CallerVariables {
  env: Env;
  /** Those that the machine had. The workflow set the rest. */
  machineNames: string[];
}

export interface Inherited extends CallerVariables {
  /** The variables that an outer environment declared as secrets. */
  secretNames: string[];
}

/** The YAML that an input gives, or why it gives none. */
export interface Document {
  input: string;
  node?: unknown;
  fault?: string;
}

/** What the user asked for, as plain data. */
export interface Request extends Inherited {
  origin: 'action' | 'command-line';
  inputs: Inputs;
  /** The command line's command. */
  argv?: string[];
  cwd: string;
  /** If they have been read already. */
  documents?: Document[];
}

export interface Plan extends ParseContext, Inherited {
  origin: Request['origin'];
  cwd: string;
  /** Undefined in job mode. */
  command?: { script: string } | { argv: string[] };
  settings: Settings;
  parts: DeclaredKey[];
  entries: Entry[];
  references: Reference[];
  dry: boolean;
  warnings: string[];
}

/** What one source was asked for in one place. */
export interface DeclaredKey {
  key: string;
  source: AnySource;
  declared: unknown;
  entries: Entry[];
}
