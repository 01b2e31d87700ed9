// Serves cloud clients over loopback HTTP. Each has its own idea of authentication, so the bearer
// is the first segment of the path, where all of them send it.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { messageOf } from '../base/failure.js';
import { Secret, type Masker } from '../base/secret.js';
import type { HttpRoute } from '../contracts/grant.js';

export class Loopback {
  readonly server: Server;
  readonly #bearer: Secret;

  constructor(masker: Masker, routes: () => Record<string, HttpRoute>, redact: (text: string) => string) {
    this.#bearer = new Secret(masker, "the broker's bearer", randomBytes(24).toString('hex'));
    this.server = createServer((request, response) => {
      void answerHttp(request, response, this.#bearer, routes(), redact);
    });
  }

  url(route: string): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/${this.#bearer.reveal()}/${route}`;
  }
}

export async function answerHttp(
  request: IncomingMessage,
  response: ServerResponse,
  bearer: Secret,
  routes: Record<string, HttpRoute>,
  redact: (text: string) => string,
): Promise<void> {
  const reply = (status: number, body: object): void =>
    void response
      .writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' })
      .end(JSON.stringify(body));
  const refuse = (status: number, description: string): void =>
    // MSAL shows only the last two.
    reply(status, {
      error: 'invalid_request',
      error_description: description,
      statusCode: status,
      message: description,
    });

  const [, offered = '', name = '', path = '', query] =
    /^\/([^/?]*)\/([^/?]*)\/?([^?]*)(\?.*)?$/.exec(request.url ?? '') ?? [];
  if (!isBearer(offered, bearer)) {
    refuse(401, 'This is not a holder of the bearer.');
    return;
  }
  const route = Object.hasOwn(routes, name) ? routes[name] : undefined;
  if (!route) {
    refuse(404, 'The declaration has no such identity.');
    return;
  }
  try {
    reply(
      200,
      await route({
        path,
        query: new URLSearchParams(query),
        headers: request.headers,
        body: await text(request),
      }),
    );
  } catch (error) {
    refuse(400, `cred-setup: ${redact(messageOf(error))}`);
  }
}

function isBearer(offered: string, bearer: Secret): boolean {
  const [given, expected] = [Buffer.from(offered), bearer.revealBytes()];
  return given.length === expected.length && timingSafeEqual(given, expected);
}
