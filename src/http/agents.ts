// Connections, with the proxy and CAs of one environment. A job's broker serves several uses of the action,
// so nothing here may come from the variables of the process.
import { readdirSync, readFileSync } from 'node:fs';
import { Agent as PlainAgent } from 'node:http';
import { Agent as TlsAgent } from 'node:https';
import { join, resolve } from 'node:path';
import type { Duplex } from 'node:stream';
import tls, { type ConnectionOptions, type SecureContext, type SecureContextOptions } from 'node:tls';
import type { Env } from '../base/env.js';
import { orUndefined } from '../base/failure.js';
import { openTunnel, proxyFor } from './proxy.js';

export interface Caller {
  env: Env;
  cwd: string;
}

export class Agents {
  readonly #agents = new Map<string, PlainAgent>();
  readonly #contexts = new Map<string, SecureContext>();
  #extraCas?: string[];

  constructor(
    private readonly caller: Caller,
    private readonly tunnelLimits: { timeout: number; signal: AbortSignal },
  ) {}

  /** One for each origin and TLS identity, so that connections are used again. */
  for(url: URL, identity: SecureContextOptions): PlainAgent {
    const key = `${url.origin} ${JSON.stringify(identity)}`;
    const agent = this.#agents.get(key) ?? this.#make(url, identity);
    this.#agents.set(key, agent);
    return agent;
  }

  close(): void {
    for (const agent of this.#agents.values()) agent.destroy();
  }

  #make(url: URL, identity: SecureContextOptions): PlainAgent {
    const isTls = url.protocol === 'https:';
    const settings = { keepAlive: true };
    const agent = isTls
      ? new TlsAgent({ ...settings, secureContext: this.#secureContext(identity) })
      : new PlainAgent(settings);
    const proxy = proxyFor(url, this.caller.env);
    if (!proxy) return agent;
    const toProxy = {
      ...this.tunnelLimits,
      ...(proxy.protocol === 'https:' && { secureContext: this.#secureContext({}) }),
    };
    const createConnection = (
      options: ConnectionOptions,
      done: (error: unknown, socket?: Duplex) => void,
    ): void => {
      openTunnel(proxy, url, toProxy)
        .then((socket) => (isTls ? tls.connect({ ...options, socket }) : socket))
        .then((socket) => done(null, socket), done);
    };
    return Object.assign(agent, { createConnection });
  }

  #secureContext(identity: SecureContextOptions): SecureContext {
    const key = JSON.stringify(identity);
    const known = this.#contexts.get(key);
    if (known) return known;
    const made = tls.createSecureContext(identity);
    this.#contexts.set(key, made);
    if (identity.ca) return made;
    // The `ca` option would replace node's own CAs, and listing those again means parsing them again.
    const store = made.context as { addCACert(pem: string): void };
    for (const pem of (this.#extraCas ??= extraCas(this.caller))) store.addCACert(pem);
    return made;
  }
}

/** What node would add to its own CAs, had it been started with these variables. */
function extraCas({ env, cwd }: Caller): string[] {
  const filesIn = (folder: string): string[] => readdirSync(folder).map((name) => join(folder, name));
  const read = (path: string): string[] => [readFileSync(path, 'utf8')];
  // As node does, we pass over what cannot be read.
  const from = (path: string | undefined, take: (path: string) => string[]): string[] =>
    path ? (orUndefined(() => take(resolve(cwd, path))) ?? []) : [];
  const extra = from(env.NODE_EXTRA_CA_CERTS, read);
  if (env.NODE_USE_SYSTEM_CA !== '1') return extra;
  const { getCACertificates } = tls as { getCACertificates?: (kind: 'system') => string[] };
  const files = [env.SSL_CERT_FILE, ...from(env.SSL_CERT_DIR, filesIn)];
  return [...extra, ...(getCACertificates?.('system') ?? []), ...files.flatMap((path) => from(path, read))];
}
