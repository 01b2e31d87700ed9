// All that the broker and our other processes say to each other.
import type { Env } from '../base/env.js';
import type { ScanRequest } from '../masking/scan-paths.js';
import type { Pipes } from '../os/child.js';
import type { PipeAddress } from '../os/descriptors.js';
import type { ProcessMark } from '../os/processes.js';
import type { Destinations, StreamName } from '../os/streams.js';
import type { Layout } from './grant.js';
import type { CallerVariables, Request } from './plan.js';
import type { Entry, StepOutput } from './source.js';

export interface Calls {
  ping(): void;
  /** One of a grant's `helperCalls`. */
  ask(call: { name: string; input: string }): string;
  /** False if the broker has no way to the runner just now. */
  mask(value: Buffer): boolean;
  scan(request: ScanRequest): void;
  op(args: string[]): Buffer;
  'op-read'(call: { args: string[]; uris: string[] }): Buffer[];

  // Job mode. The first use starts a broker with `plan`, `init` and `add`.
  plan(request: Request): void;
  init(setup: JobSetup): void;
  add(addition: Addition): Added;
  /** With `graceMs`, steps that still run are interrupted first. */
  release(use: { id: string; graceMs?: number }): void;
  beginStep(streams: Destinations & { pipes: StepPipes }): Pipes;
  watchStep(script: StepProcess): void;
  endStep(script: { hasFailed: boolean }): void;
  commandVariables(step: CallerVariables): Env;
  /** From the broker to a step, which writes on its behalf where the broker cannot open the stream. */
  write(output: { stream: StreamName; bytes: Buffer }): void;
}

/** The answering side of some calls. */
export type Handlers<Caller = unknown> = {
  [Name in keyof Calls]?: (
    argument: Parameters<Calls[Name]>[0],
    caller: Caller,
  ) => ReturnType<Calls[Name]> | Promise<ReturnType<Calls[Name]>>;
};

/** Given once, to a broker that has just started. */
export interface JobSetup {
  layout: Layout;
  /** The process whose end is the end of the job. */
  owner?: ProcessMark;
  /** The parent of the job's steps. */
  stepParent: number;
}

export interface Addition {
  id: string;
  request: Request;
  /** The step's variables as they are, an earlier use's included. */
  env: Env;
}

export interface JobChanges {
  variables: Record<string, string>;
  path: string[];
  home: string;
  restore: Record<string, string>;
}

export interface Added extends JobChanges {
  /** For the summary. */
  granted: Entry[];
  outputs: StepOutput[];
  graceMs: number;
}

/** Those of a step's own streams that are pipes. */
export type StepPipes = Partial<Record<StreamName, PipeAddress>>;

/** The shell that runs a later step's script. */
export interface StepProcess {
  pid: number;
  leadsGroup: boolean;
}
