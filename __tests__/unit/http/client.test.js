import { setMaxListeners } from 'node:events';
import { createServer } from 'node:https';
import { Http } from '../../../src/http/client.js';
import { proxyFor } from '../../../src/http/proxy.js';
import {
  CA_CERTIFICATE,
  certificateFor,
  defer,
  startProxy,
  startServer,
  until,
} from '../../support/index.js';
import { listen } from '../../support/server.js';

async function start(reply = () => ({ json: { value: 'fine' } }), { limits, env = {}, ...options } = {}) {
  const server = await startServer(reply, options);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const http = new Http({ env, cwd: '/' }, stopping.signal, { firstBackoffMs: 1, ...limits });
  defer(() => stopping.abort());
  return {
    server,
    http,
    stopping,
    post: (more) => http.request({ method: 'POST', url: server.url, body: { a: 1 }, ...more }),
  };
}

test.each([{ status: 503 }, { status: 429 }, 'reset'])('a POST is tried again after %j', async (fault) => {
  const { server, post } = await start();
  server.fail(fault, { times: 2 });
  expect((await post()).text('value')).toBe('fine');
  expect(server.requests.map(({ json }) => json)).toEqual([{ a: 1 }, { a: 1 }, { a: 1 }]);
});

test('retries are bounded, and the last answer is given', async () => {
  const { server, post } = await start(() => ({ status: 500 }));
  expect((await post()).status).toBe(500);
  expect(server.requests).toHaveLength(4);
});

test('a server that asks for a very long pause is not asked again', async () => {
  const { server, post } = await start(() => ({ status: 429, headers: { 'retry-after': '3600' } }));
  expect((await post()).status).toBe(429);
  expect(server.requests).toHaveLength(1);
});

test('a refusal is final, unless the provider calls it transient', async () => {
  const { server, post } = await start();
  server.fail({ status: 400 }, { times: 2 });
  expect((await post()).status).toBe(400);
  expect((await post({ isTransient: ({ status }) => status === 400 })).status).toBe(200);
});

test('a redirect is not followed, and its query is not shown', async () => {
  const { server, post } = await start(() => ({ status: 307, headers: { location: '/login?code=hunter2' } }));
  const response = await post();
  expect(() => response.text('value')).toThrow('HTTP 307 (a redirect to /login) with no value');
  expect(server.requests).toHaveLength(1);
});

test('an endless answer is refused', async () => {
  const { post } = await start(() => ({ body: Buffer.alloc(17 * 2 ** 20) }));
  await expect(post()).rejects.toThrow('larger than 16 MiB');
});

test('a private CA is trusted only when it is given', async () => {
  const { post } = await start(undefined, { tls: true });
  await expect(post()).rejects.toThrow('NODE_EXTRA_CA_CERTS');
  expect((await post({ ca: CA_CERTIFICATE })).ok).toBe(true);
});

test('closing ends a request that hangs', async () => {
  const { server, stopping, post } = await start(() => 'hang');
  const request = post();
  await until(() => server.requests.length === 1);
  stopping.abort();
  await expect(request).rejects.toThrow();
  expect(server.requests).toHaveLength(1);
});

test("the server's clock is measured", async () => {
  const date = new Date(Date.now() + 3_600_000).toUTCString();
  const { post } = await start(() => ({ headers: { date } }));
  expect((await post()).clockSkewMs / 60_000).toBeCloseTo(60, 0);
});

test('a server that hangs once is asked again', async () => {
  const { server, post } = await start(undefined, { limits: { silenceMs: 500 } });
  server.fail('hang');
  expect((await post()).text('value')).toBe('fine');
});

describe('a request that creates something', () => {
  const limits = { silenceMs: 300, creationMs: 20_000 };

  test('is waited for, and sent once', async () => {
    const { server, post } = await start(undefined, { limits, latency: 600 });
    expect((await post({ creates: true })).text('value')).toBe('fine');
    expect(server.requests).toHaveLength(1);
  });

  test.each(['hang', 'reset'])('is not repeated after silence and a %s', async (fault) => {
    const { server, post } = await start(() => fault, {
      limits: { ...limits, creationMs: 800 },
      latency: 500,
    });
    await expect(post({ creates: true })).rejects.toThrow('it was not asked again');
    expect(server.requests).toHaveLength(1);
  });

  test('is repeated after a prompt refusal', async () => {
    const { server, post } = await start();
    server.fail({ status: 503 });
    expect((await post({ creates: true })).ok).toBe(true);
  });
});

describe('a proxy', () => {
  test.each([
    ['', true],
    ['ample.com, example.com:8443', true],
    ['*', false],
    ['other, Example.COM', false],
    ['.example.com', false],
    ['*.example.com', false],
    ['a.example.com:443', false],
  ])('with NO_PROXY=%s is used: %s', (NO_PROXY, isUsed) => {
    const proxy = proxyFor(new URL('https://a.example.com'), { HTTPS_PROXY: 'proxy:3128', NO_PROXY });
    expect(proxy?.origin).toBe(isUsed ? 'http://proxy:3128' : undefined);
  });

  test.each(['http', 'https'])('carries %s, in one tunnel for several requests', async (scheme) => {
    const proxy = await startProxy();
    const { server, post } = await start(undefined, { env: proxy.env });
    proxy.hosts['svc.test'] = server;
    for (const path of ['a', 'b'])
      expect((await post({ url: `${scheme}://svc.test/${path}` })).ok).toBe(true);
    expect(proxy.seen).toEqual(['svc.test']);
  });

  test('is asked for no more tunnels than a server gets connections', async () => {
    const proxy = await startProxy();
    const { server, post } = await start(undefined, { env: proxy.env });
    proxy.hosts['svc.test'] = server;
    const answers = await Promise.all(Array.from({ length: 100 }, () => post({ url: 'https://svc.test' })));
    expect(answers.filter(({ ok }) => ok)).toHaveLength(100);
    expect(proxy.seen).toHaveLength(32);
  });

  test('over TLS gets its login, and its silence and its refusal are told', async () => {
    const logins = [];
    const server = createServer(certificateFor('127.0.0.1')).on('connect', ({ url, headers }, socket) => {
      logins.push(headers['proxy-authorization']);
      if (url === 'refused.test:443') socket.end('HTTP/1.1 407 No\r\n\r\n');
    });
    const { port } = await listen(server);
    const env = { ...(await startProxy()).env, https_proxy: `https://ci:p%40ss@127.0.0.1:${port}` };
    const [patient, hasty] = [
      await start(undefined, { env }),
      await start(undefined, { env, limits: { silenceMs: 50 } }),
    ];
    await expect(patient.post({ url: 'https://refused.test' })).rejects.toThrow(
      `127.0.0.1:${port} answered HTTP 407`,
    );
    await expect(hasty.post({ url: 'https://silent.test' })).rejects.toThrow('is silent');
    expect(logins[0]).toBe(`Basic ${btoa('ci:p@ss')}`);
  });
});

test('SSL_CERT_FILE counts beside NODE_USE_SYSTEM_CA', async () => {
  const { url, env } = await startServer(() => ({ json: {} }), { tls: true });
  const { post } = await start(undefined, {
    env: { NODE_USE_SYSTEM_CA: '1', SSL_CERT_FILE: env.SSL_CERT_FILE },
  });
  expect((await post({ url })).ok).toBe(true);
});
