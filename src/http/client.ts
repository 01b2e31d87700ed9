// Every request goes through here: deadlines, and bounded retries with jitter.
import { request as plainRequest, type IncomingMessage } from 'node:http';
import { request as tlsRequest } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, Failure, messageOf } from '../base/failure.js';
import { Agents, type Caller } from './agents.js';
import { HttpResponse } from './response.js';
import { Turns } from './turns.js';

export interface HttpRequest {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  url: string;
  headers?: Record<string, string>;
  /** A URLSearchParams is sent as a form, another object as JSON, a string as it is. */
  body?: string | URLSearchParams | object;
  /** PEM certificates to trust in place of the usual ones. */
  ca?: string;
  /** In PEM, for a server that asks its clients for a certificate. */
  clientCertificate?: { cert: string; key: string };
  /** Which answers are worth another try. By default: 408, 429, 500, 502, 503 and 504. */
  isTransient?: (response: HttpResponse) => boolean;
  /**
   * The request makes something that outlives the answer, such as a lease or a token to revoke. A silent server
   * may still be at work, so such a request gets a longer time limit, and is not repeated after a time-out.
   */
  creates?: boolean;
}

interface HttpLimits {
  /** How long a server may be silent before it is asked again. */
  silenceMs: number;
  /** How long it may be silent over a request that `creates`. */
  creationMs: number;
  firstBackoffMs: number;
}

/** A function is called again for each attempt, to sign afresh or fetch a new token. */
export type RequestSource = HttpRequest | ((attempt: number) => Promise<HttpRequest>);

const ATTEMPTS = 4;
// An agent's own `maxSockets` would not count the tunnels that a proxy is still opening.
const MOST_REQUESTS_AT_ONCE = 32;
// Vault gives its engines 90 s.
const LIMITS: HttpLimits = { silenceMs: 10_000, creationMs: 95_000, firstBackoffMs: 200 };
const LONGEST_PAUSE_MS = 60_000;
const LARGEST_BODY = 16 * 2 ** 20;
const LASTING_FAULT = /^(ENOTFOUND|EPROTO|HPE_|ERR_(INVALID|TLS|SSL|UNESCAPED))|CERT|SIGNATURE/;

export class Http {
  readonly #limits: HttpLimits;
  readonly #agents: Agents;
  /** For each origin. */
  readonly #turns = new Map<string, Turns>();

  /** The proxy and the CAs are those that the caller's variables name. */
  constructor(
    caller: Caller,
    /** Ends every request under way, and refuses later ones. */
    private readonly signal: AbortSignal,
    limits?: Partial<HttpLimits>,
  ) {
    this.#limits = { ...LIMITS, ...limits };
    this.#agents = new Agents(caller, { timeout: this.#limits.silenceMs, signal });
    signal.addEventListener('abort', () => this.#agents.close());
  }

  /** Gives the last answer whatever its status. Redirects are not followed: they would carry secrets elsewhere. */
  async request(source: RequestSource): Promise<HttpResponse> {
    const { silenceMs, firstBackoffMs } = this.#limits;
    for (let attempt = 1; ; attempt++) {
      const request = typeof source === 'function' ? await source(attempt) : source;
      let pauseMs = firstBackoffMs * 2 ** (attempt - 1) * (0.5 + Math.random());
      let sentAt = Infinity;
      // A gateway that tires of the server's silence answers 504, or cuts the line.
      const mayHaveCreated = (status?: number): boolean =>
        request.creates === true && (status === 504 || Date.now() - sentAt >= silenceMs);
      try {
        const response = await this.#turnsAt(request.url).take(() =>
          this.#send(request, () => (sentAt = Date.now())),
        );
        const transient = request.isTransient?.(response) ?? response.isTransient;
        if (!transient || attempt === ATTEMPTS || mayHaveCreated(response.status)) return response;
        pauseMs = Math.max(pauseMs, Number(response.headers['retry-after']) * 1000 || 0);
        // Asking sooner than Retry-After says would only prolong the rate limit.
        if (pauseMs > LONGEST_PAUSE_MS) return response;
      } catch (error) {
        const lasting = error instanceof Failure || LASTING_FAULT.test(codeOf(error) ?? '');
        if (lasting || attempt === ATTEMPTS || mayHaveCreated())
          throw unreachable(request.url, error, attempt, mayHaveCreated());
      }
      await sleep(pauseMs, undefined, { signal: this.signal });
    }
  }

  #turnsAt(url: string): Turns {
    const { origin } = new URL(url);
    const turns = this.#turns.get(origin) ?? new Turns(MOST_REQUESTS_AT_ONCE);
    this.#turns.set(origin, turns);
    return turns;
  }

  async #send(given: HttpRequest, onSent: () => void): Promise<HttpResponse> {
    const { method, headers, ca, clientCertificate, creates } = given;
    const { silenceMs, creationMs } = this.#limits;
    const { signal } = this;
    signal.throwIfAborted();
    const url = new URL(given.url);
    const { text, type } = encode(given.body);
    const request = (url.protocol === 'https:' ? tlsRequest : plainRequest)(url, {
      method,
      headers: { 'user-agent': 'cred-setup', ...(type && { 'content-type': type }), ...headers },
      agent: this.#agents.for(url, { ...(ca && { ca }), ...clientCertificate }),
      signal,
    });
    let message: IncomingMessage | undefined;
    let deadline: NodeJS.Timeout | undefined;
    const allow = (ms: number, fault = `silent for ${ms / 1000} s`): void => {
      clearTimeout(deadline);
      deadline = setTimeout(() => (message ?? request).destroy(new Error(fault)), ms).unref();
    };
    request.on('socket', () => allow(silenceMs));
    request.on('finish', () => {
      onSent();
      if (creates && !message) allow(creationMs);
    });
    try {
      message = await new Promise<IncomingMessage>((resolve, reject) =>
        request.on('response', resolve).on('error', reject).end(text),
      );
      allow(3 * silenceMs, 'the answer did not end');
      return new HttpResponse(given.url, message.statusCode ?? 0, message.headers, await readBody(message));
    } finally {
      clearTimeout(deadline);
    }
  }
}

function encode(body: HttpRequest['body']): { text?: string; type?: string } {
  if (body instanceof URLSearchParams)
    return { text: String(body), type: 'application/x-www-form-urlencoded' };
  return typeof body === 'object' ? { text: JSON.stringify(body), type: 'application/json' } : { text: body };
}

async function readBody(message: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of message) {
    size += chunk.length;
    if (size > LARGEST_BODY) throw new Failure(`the answer is larger than ${LARGEST_BODY / 2 ** 20} MiB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function unreachable(url: string, error: unknown, attempts: number, mayHaveCreated: boolean): Failure {
  const reason = messageOf(error);
  const remedy = mayHaveCreated
    ? 'It may have acted on the request, so it was not asked again. See its log.'
    : /CERT|SIGNATURE/.test(codeOf(error) ?? '')
      ? 'If it uses a private CA, name the certificate file in NODE_EXTRA_CA_CERTS, or in a store\'s "ca-cert".'
      : 'Check the address, and HTTPS_PROXY if the way out is a proxy.';
  const tries = attempts > 1 ? ` in ${attempts} attempts` : '';
  return new Failure(
    `No usable answer from ${new URL(url).origin}${tries} (${reason || codeOf(error)}).\n  ${remedy}`,
  );
}
