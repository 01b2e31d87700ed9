// What a source is, what it may use, and what it gives.
import type { Env } from '../base/env.js';
import type { Lease, Minted } from '../base/lease.js';
import type { Secret, SecretKind } from '../base/secret.js';
import type { Field, ParseContext } from '../declaration/field.js';
import type { Reference, StoreReference } from '../declaration/reference.js';
import type { RequestSource } from '../http/client.js';
import type { HttpResponse } from '../http/response.js';
import type { Level } from '../log/reporter.js';
import type { ToolOptions, ToolResult } from '../os/run-tool.js';
import type { Reach } from './git-routes.js';
import type { Grant, Layout } from './grant.js';
import type { Identities } from './identity.js';
import type { StoreReader } from './store.js';

/** One top-level key of the declaration. */
export interface Source<Declared, Held> {
  field: Field<Declared>;
  /** `credentials` and its file may not both have this key. Each use of the action in a job may. */
  single?: boolean;
  /** Its grant has `httpRoutes`. Without such a source, the broker opens no port. */
  servesHttp?: boolean;
  /** What would be granted. Pure: a dry run goes no further. */
  outline(declared: Declared, context: ParseContext): Entry[];
  /** Pure. The faults that show only beside the other keys, so that a dry run finds them too. */
  faults?(declared: Declared, beside: { entries: Entry[]; hasRun: boolean }): string[];
  /** Logs in and fetches. Runs beside every other source, and must fail now rather than mid-command. */
  acquire(declared: Declared, context: Context): Promise<Held> | Held;
  /**
   * For entries that others borrow: what opens each, in the outline's order. `acquire` borrows them too.
   * Each is opened once and by itself, so one entry may hold a reference that needs another of the same key.
   */
  lend?(declared: Declared, context: Context): (() => Promise<unknown>)[];
  /** The step outputs of one use, for a `single` source. */
  stepOutputs?(held: Held): StepOutput[];
  /** Pure. `held` has one item for each place that declared this key: a job may use the action twice. */
  grant(held: Held[], site: EnvironmentPaths): Grant;
}

export interface StepOutput {
  name: string;
  value: string;
  isSecret: boolean;
}

export type AnySource = Source<unknown, unknown>;

/** One line of the dry run and of the job summary. Never holds a secret. */
export interface Entry {
  kind: string;
  name: string;
  /** Whom it acts as, or where it comes from. */
  detail: string;
  /** Such as "1h, renewed". By default, until clean-up. */
  lifetime?: string;
  /** The variables that it sets. */
  variables?: string[];
  /** For a cloud's identity: the caller's variables that choose it by its name. */
  chosenBy?: string[];
  /** The entry of the same kind through which it logs in. */
  via?: string;
  /** The cloud identity through which it logs in, such as `aws[prod]` or `aws[default]`. */
  needs?: string;
  /** A key that that identity must have, such as `region`. */
  needsKey?: string;
  /** For a cloud's identity: a key that others may need, and that it is sure to have no value for. */
  lacksKey?: string;
  /** For a cloud's identity: none of its tokens lasts longer than this, if that is known. */
  longestTokenMs?: number;
  /** For a git route. `host` is in lower case. */
  route?: Reach;
  /** The audiences for which it gives ID tokens. */
  audiences?: string[];
  /** Clean-up revokes its tokens, so no copy of one outlives the environment. */
  revokesTokens?: boolean;
  /** It borrows whichever login of the person's those variables name. */
  borrowsCurrentLogin?: boolean;
  /** It logs in with the runner's OIDC token, unless the identity is local. */
  needsJobOidc?: boolean;
  /** What no other entry may also claim: by default its kind and name, and nothing if false. */
  claim?: string | false;
  /** A later use of the action may declare its name again, and then takes its place. */
  isReplaceable?: boolean;
}

/** The folders and addresses of one environment. */
export interface EnvironmentPaths extends Layout {
  /** The loopback address of an HTTP route, bearer included. It belongs in 0600 files and variables, never argv. */
  url(route: string): string;
  /** What a shim must run: the program that any use has pinned, or else the one on the PATH of `env`. */
  program(name: string, env: Env): string | undefined;
}

/** A source's only way to the network, to tools and to secrets. */
export interface Context extends ParseContext {
  /** The caller's folder, which is the workspace under a runner. */
  cwd: string;
  site: EnvironmentPaths;
  origin: 'action' | 'command-line';
  mode: 'command' | 'job';
  /** Ours never replaces a variable that is named here exactly. */
  passEnv: string[];
  /** On a runner, the variables that the machine had. Nobody chose them for this job. */
  unmeant: string[];
  /** Whether the workflow set this variable. In a dry run none counts as meant. */
  isMeant(name: string): boolean;
  /** Every reference of this declaration, for a store that fetches them together. */
  references: Reference[];
  /** Aborted on a cancel during set-up, and when clean-up ends. */
  signal: AbortSignal;

  secret(name: string, value: string | Buffer, kind?: SecretKind): Secret;
  resolve(reference: Reference): Promise<Secret>;
  /** For a value declared with `mask: false`. */
  resolveUnmasked(reference: Reference): Promise<Buffer>;
  /** A fresh enough token from the runner, or from `supplied`. With `renew`, never one that was given before. */
  oidcToken(audience?: string, supplied?: Reference, renew?: boolean): Promise<OidcToken>;
  /** By its name, or else the first. It may be from an earlier use of the action in the job. */
  identity<Cloud extends keyof Identities>(cloud: Cloud, name?: string): Promise<Identities[Cloud]>;
  /** What a source has lent for one of its entries, also in an earlier use. "default" names the first, and a name its latest. */
  borrow<Lent>(kind: string, name: string): Promise<Lent>;
  /** The same from every use that has declared this name, the latest first. */
  borrowAll<Lent>(kind: string, name: string): Promise<Lent[]>;
  /** Those of every use so far. */
  entries(): Entry[];
  store(reference: StoreReference): Promise<StoreReader>;
  /** For whatever the broker hands out: cached, renewed, and masked before anyone gets it. */
  lease<T>(label: string, mint: () => Promise<Minted<T>>): Lease<T>;
  /** What another source of this declaration acquired, once it has. For a `single` source that is declared. */
  held<Declared, Held>(source: Source<Declared, Held>): Promise<Held>;
  /** The path of a program: the one that `tools` pins, or else the one on the caller's PATH. */
  program(name: string): Promise<string | undefined>;
  /** One instance for the whole environment, made on first use and kept until its end. */
  oncePerEnvironment<T>(make: (context: Context) => T): T;

  request(request: RequestSource): Promise<HttpResponse>;
  /** The environment defaults to the caller's own, with the real HOME. */
  runTool(tool: string, args: string[], options?: Partial<ToolOptions>): Promise<ToolResult>;
  report(level: Level, text: string): void;
  /** Runs at clean-up, also after a failed set-up, beside all others. A failure becomes a warning. */
  onClose(release: () => Promise<void> | void): void;
}

/** A part of every environment, declared or not. */
export interface BuiltIn {
  /** For the dry run. */
  outline?: Entry;
  /** Runs once, beside the sources. The function that it returns is given their merged grants, and adds its own. */
  prepare(context: Context): Promise<MakeGrant> | MakeGrant;
}

export type MakeGrant = (granted: Grant) => Grant;

export interface OidcToken {
  jwt: Secret;
  claims: Record<string, unknown>;
  /** In milliseconds by our own clock. */
  expiresAt: number;
  /** The line that every refusal shows: the subject, audience and issuer that were sent. */
  evidence: string;
}
