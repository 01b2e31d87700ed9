// The one process that holds credentials. It runs inside main in command mode, and detached in job mode.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { Failure } from '../base/failure.js';
import type { Grant } from '../contracts/grant.js';
import { CommandsMayBeStopped, type Reporter } from '../log/reporter.js';
import { Redactor, redactText } from '../masking/redactor.js';
import { brokerSocket, Channel, type ChannelHandlers } from './channel.js';
import type { Loopback } from './http-routes.js';
import { answerRedact, redactSocket } from './redact-stream.js';
import { requireNoSecrets } from './scan.js';
import { answerScript, scriptSocket } from './script-calls.js';

const BACKLOG = 4096;

export class Broker {
  readonly #servers: Server[] = [];
  readonly #connections = new Set<Socket>();
  readonly #scripts: Server;
  readonly #channels: Server;
  readonly #redaction: Server;
  #grant: Grant = {};
  #loopback?: Loopback;
  #listening?: Promise<unknown>;

  constructor(
    private readonly reporter: Reporter,
    private readonly ownCalls: ChannelHandlers,
  ) {
    this.#scripts = createServer({ allowHalfOpen: true }, (socket) => {
      answerScript(socket, this.#ask, this.#redact);
    });
    this.#channels = createServer((socket) => new Channel(socket, this.#handlers, this.#redact));
    this.#redaction = createServer({ allowHalfOpen: true }, (socket) =>
      answerRedact(socket, new Redactor(reporter.secrets)),
    );
    for (const server of [this.#scripts, this.#channels, this.#redaction]) this.#adopt(server);
  }

  /** For the cloud clients, which are the only ones that need it. */
  async listenOnLoopback(): Promise<void> {
    await (this.#listening ??= import('./http-routes.js').then(({ Loopback }) => {
      this.#loopback = new Loopback(this.reporter, () => this.#grant.httpRoutes ?? {}, this.#redact);
      const server = this.#adopt(this.#loopback.server);
      return once(server.listen({ host: '127.0.0.1', port: 0, backlog: BACKLOG }), 'listening');
    }));
  }

  /** Listens at each socket that does not exist. They need no bearer: only their owner can enter the folder. */
  async listen(sockets: string): Promise<void> {
    const servers: [string, Server][] = [
      [scriptSocket(sockets), this.#scripts],
      [brokerSocket(sockets), this.#channels],
      [redactSocket(sockets), this.#redaction],
    ];
    const missing = servers.filter(([path]) => !existsSync(path));
    await Promise.all(
      missing.map(([path, server]) =>
        once((server.listening ? server.close() : server).listen({ path, backlog: BACKLOG }), 'listening'),
      ),
    );
  }

  url(route: string): string {
    return (this.#loopback as Loopback).url(route);
  }

  serve(grant: Grant): void {
    this.#grant = grant;
  }

  close(): void {
    for (const server of this.#servers) server.close();
    for (const socket of this.#connections) socket.destroy();
  }

  /** `close` ends the server and its connections. */
  #adopt(server: Server): Server {
    this.#servers.push(server);
    return server.on('connection', (socket) => {
      this.#connections.add(socket.on('close', () => this.#connections.delete(socket)));
    });
  }

  readonly #ask = async ({ name, input }: { name: string; input: string }): Promise<string> => {
    const { helperCalls = {} } = this.#grant;
    if (!Object.hasOwn(helperCalls, name)) throw new Failure(`This environment does not serve "${name}".`);
    return (await helperCalls[name]?.(input)) ?? '';
  };

  readonly #handlers = (): ChannelHandlers => ({
    ...this.#grant.calls,
    ...this.ownCalls,
    ask: this.#ask,
    ping: () => undefined,
    // These two work in here, so that the broker never gives its secrets away.
    scan: (request) => requireNoSecrets(this.reporter.secrets, request),
    mask: (value) => {
      this.reporter.mask('a value given to `cred-setup mask`', value, 'stored');
      return this.reporter.masksDelivered().then(
        () => true,
        (error: unknown) => {
          if (error instanceof CommandsMayBeStopped) throw error;
          return false;
        },
      );
    },
  });

  readonly #redact = (text: string): string => redactText(this.reporter.secrets, text);
}
