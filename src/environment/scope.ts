// The Context that sources are given, and the end of all that they acquire through it.
import { setMaxListeners } from 'node:events';
import { atMost } from '../base/deadline.js';
import type { Env } from '../base/env.js';
import { Failure, labelled, messageOf, settleAll } from '../base/failure.js';
import { Lease, type Minted } from '../base/lease.js';
import { remembered } from '../base/remembered.js';
import { Secret, type SecretKind } from '../base/secret.js';
import type { Identities } from '../contracts/identity.js';
import type { DeclaredKey, Plan } from '../contracts/plan.js';
import type { Context, Entry, EnvironmentPaths, Source } from '../contracts/source.js';
import type { Store, StoreReader } from '../contracts/store.js';
import type { Reference, StoreReference } from '../declaration/reference.js';
import type { Http, RequestSource } from '../http/client.js';
import type { HttpResponse } from '../http/response.js';
import type { Level, Reporter } from '../log/reporter.js';
import { findProgram } from '../os/programs.js';
import { runTool, type ToolOptions, type ToolResult } from '../os/run-tool.js';
import { readReference } from '../references/read.js';
import { oidcTokens } from './oidc.js';
import { isOnRunner } from './origin.js';

export class Scope implements Context {
  readonly env: Env;
  readonly identityMode: Plan['identityMode'];
  readonly schemes: Plan['schemes'];
  readonly cwd: string;
  readonly origin: Plan['origin'];
  readonly mode: Context['mode'];
  readonly passEnv: string[];
  readonly unmeant: string[];
  readonly references: Reference[];
  readonly leases: Lease<unknown>[] = [];
  /** What each part acquired, once all have. */
  holdings: (DeclaredKey & { held: unknown })[] = [];
  readonly #stopping = new AbortController();
  readonly signal = this.#stopping.signal;
  readonly oidcToken: Context['oidcToken'] = oidcTokens(this);
  #http?: Promise<Http>;
  readonly #acquiring = new Map<DeclaredKey, Promise<unknown>>();
  readonly #lending = new Map<DeclaredKey, { open: () => Promise<unknown>; opened?: Promise<unknown> }[]>();
  readonly #stores = new Map<string, Promise<StoreReader>>();
  /** The open scopes of the environment, oldest first. They share this set. */
  readonly #scopes: Set<Scope>;
  readonly #shared = new Map<unknown, unknown>();
  readonly #releases: (() => Promise<void> | void)[] = [];

  constructor(
    private readonly plan: Plan,
    readonly site: EnvironmentPaths,
    private readonly reporter: Reporter,
    /** The environment's own scope, which outlives this one. */
    private readonly outer?: Scope,
  ) {
    ({ env: this.env, cwd: this.cwd, references: this.references } = plan);
    ({ identityMode: this.identityMode, schemes: this.schemes } = plan);
    this.#scopes = (outer ? outer.#scopes : new Set<Scope>()).add(this);
    this.origin = plan.origin;
    this.mode = plan.command ? 'command' : 'job';
    this.passEnv = plan.settings.passEnv;
    this.unmeant = isOnRunner(plan.env) ? plan.machineNames : [];
    setMaxListeners(0, this.signal);
  }

  /** Acquires every part at once. A part that needs another waits for that one alone. */
  async acquireAll(): Promise<void> {
    this.holdings = await settleAll(
      this.plan.parts.map(async (part) => ({ ...part, held: await this.#acquire(part) })),
    );
  }

  async close(limitMs: number): Promise<void> {
    const released = Promise.all(this.#releases.splice(0).map((release) => this.#release(release)));
    if (!(await atMost(limitMs, released))) {
      this.report(
        'warning',
        'Clean-up ran out of time. A token that was not revoked stays valid until it expires.',
      );
    }
    this.#scopes.delete(this);
    this.#stopping.abort();
  }

  isMeant(name: string): boolean {
    return Boolean(this.env[name]) && !this.plan.dry && !this.plan.machineNames.includes(name);
  }

  secret(name: string, value: string | Buffer, kind?: SecretKind): Secret {
    return new Secret(this.reporter, name, value, kind);
  }

  async resolve(reference: Reference): Promise<Secret> {
    const name = reference.kind === 'shortcut' ? reference.label : `${reference.label} (${reference.text})`;
    return this.secret(name, await this.resolveUnmasked(reference));
  }

  resolveUnmasked(reference: Reference): Promise<Buffer> {
    return readReference(reference, this);
  }

  store({ scheme }: StoreReference): Promise<StoreReader> {
    const store = this.schemes.find(({ prefix }) => prefix === scheme)?.store as Store;
    return remembered(this.#stores, scheme, () => store.open(this));
  }

  identity<Cloud extends keyof Identities>(cloud: Cloud, name = 'default'): Promise<Identities[Cloud]> {
    return this.borrow(cloud, name);
  }

  async borrow<Lent>(kind: string, name: string): Promise<Lent> {
    const open = this.#loans(kind, name).at(name === 'default' ? 0 : -1);
    if (!open) throw new Failure(`${kind}[${name}] is not declared. Add it under "${kind}".`);
    return open() as Promise<Lent>;
  }

  borrowAll<Lent>(kind: string, name: string): Promise<Lent[]> {
    return settleAll(
      this.#loans(kind, name)
        .reverse()
        .map((open) => open() as Promise<Lent>),
    );
  }

  entries(): Entry[] {
    return [...this.#scopes].flatMap(({ plan }) => plan.parts.flatMap(({ entries }) => entries));
  }

  lease<T>(label: string, mint: () => Promise<Minted<T>>): Lease<T> {
    const masked = (): Promise<void> => labelled(label, this.reporter.masksDelivered());
    const lease = new Lease(() => labelled(label, mint()), {
      gate:
        this.plan.settings.unmaskedRenewal && !this.plan.command
          ? () => masked().catch(() => undefined)
          : masked,
      beforeReuse: () => this.reporter.repeatMasks?.(),
      onRefusal: (error) => this.reporter.repeatLater?.(error),
      onFailedRenewal: (error) => {
        if (!this.signal.aborted)
          this.report(
            'warning',
            `${messageOf(error)}\n  The current token is still valid, and stays in use.`,
          );
      },
    });
    this.leases.push(lease);
    return lease;
  }

  held<Declared, Held>(source: Source<Declared, Held>): Promise<Held> {
    return this.#acquire(
      this.plan.parts.find((part) => part.source === source) as DeclaredKey,
    ) as Promise<Held>;
  }

  async program(name: string): Promise<string | undefined> {
    return (await this.#pinned(name)) ?? findProgram(name, this.env);
  }

  oncePerEnvironment<T>(make: (context: Context) => T): T {
    if (this.outer) return this.outer.oncePerEnvironment(make);
    if (!this.#shared.has(make)) this.#shared.set(make, make(this));
    return this.#shared.get(make) as T;
  }

  async request(request: RequestSource): Promise<HttpResponse> {
    // Many declarations make no request, and node's HTTP and TLS are slow to load.
    this.#http ??= import('../http/client.js').then(({ Http }) => new Http(this.plan, this.signal));
    return (await this.#http).request(request);
  }

  async runTool(tool: string, args: string[], options?: Partial<ToolOptions>): Promise<ToolResult> {
    return runTool((await this.#pinned(tool)) ?? tool, args, {
      env: this.env,
      signal: this.signal,
      ...options,
    });
  }

  report(level: Level, text: string): void {
    this.reporter.report(level, text);
  }

  onClose(release: () => Promise<void> | void): void {
    // After a cancel, set-up may still be under way.
    if (this.signal.aborted) void this.#release(release);
    else this.#releases.push(release);
  }

  async #release(release: () => Promise<void> | void): Promise<void> {
    try {
      await release();
    } catch (error) {
      if (!this.signal.aborted) this.report('warning', `Clean-up is incomplete. ${messageOf(error)}`);
    }
  }

  async #pinned(name: string): Promise<string | undefined> {
    // A program that is not pinned does not wait for the downloads.
    const part = this.#partsOf('tools').find(({ entries }) => entries.some((entry) => entry.name === name));
    return part && ((await this.#acquire(part)) as Map<string, string>).get(name);
  }

  #partsOf(key: string): DeclaredKey[] {
    return this.plan.parts.filter((part) => part.key === key);
  }

  /** What opens each entry of this name, the oldest first. */
  #loans(kind: string, name: string): (() => Promise<unknown>)[] {
    const isWanted = (entry: Entry): boolean =>
      entry.kind === kind && (name === 'default' || entry.name === name);
    return [...this.#scopes].flatMap((scope) =>
      scope.plan.parts.flatMap((part) => {
        const index = part.entries.findIndex(isWanted);
        return index < 0 ? [] : () => scope.#open(part, index);
      }),
    );
  }

  async #open(part: DeclaredKey, index: number): Promise<unknown> {
    const loans =
      this.#lending.get(part) ?? part.source.lend?.(part.declared, this).map((open) => ({ open })) ?? [];
    const loan = this.#lending.set(part, loans).get(part)?.[index];
    return loan && (loan.opened ??= Promise.resolve().then(loan.open));
  }

  #acquire(part: DeclaredKey): Promise<unknown> {
    let acquiring = this.#acquiring.get(part);
    if (!acquiring) {
      // Deferred, so that the map has this part before the source can ask for another.
      acquiring = Promise.resolve().then(() => part.source.acquire(part.declared, this));
      this.#acquiring.set(part, acquiring);
    }
    return acquiring;
  }
}
