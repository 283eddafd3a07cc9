import { LIVE_PATH, ROUTES } from '@sietch/contracts';
import { Client } from '../support/client';
import { type Product, startEmbedded } from '../support/product';
import { sendWithHeaders } from '../support/raw-http';

let product: Product;
beforeAll(async () => {
  product = await startEmbedded();
});
afterAll(() => product.stop());

const get = (path: string) => fetch(product.url + path);

it('is healthy and ready', async () => {
  expect([(await get('/healthz')).status, (await get('/readyz')).status]).toEqual([200, 200]);
});

it('lets no operator in when it has no token for one', async () => {
  expect((await fetch(`${product.url}/metrics`, { headers: { authorization: 'Bearer ' } })).status).toBe(403);
});

it('answers in HTTP/1.1 a client that offers HTTP/2', async () => {
  const offer = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  const { status, body } = await sendWithHeaders(`${product.url}/api/v1/rooms`, offer, { name: 'Paul' });
  expect([status, body.seat]).toEqual([201, 's1']);
  expect((await sendWithHeaders(`${product.url}/api/v1/rooms/${body.code}`, offer)).status).toBe(200);
});

it('describes every route in an OpenAPI document whose references all resolve', async () => {
  const text = await (await get('/openapi.json')).text();
  const { paths, components } = JSON.parse(text);

  for (const { path, method, status } of Object.values(ROUTES)) {
    expect(paths[path][method.toLowerCase()].responses).toHaveProperty([status]);
  }
  expect(paths).toHaveProperty([LIVE_PATH]);
  const takesKey = ({ path }) => JSON.stringify(paths[path].post).includes('Idempotency-Key');
  expect([ROUTES.say, ROUTES.command, ROUTES.hint, ROUTES.ownTables].map(takesKey)).toEqual([
    true,
    false,
    false,
    false,
  ]);
  const referenced = [...text.matchAll(/"#\/components\/schemas\/([^"]+)"/g)].map(([, name]) => name);
  expect(referenced).toContain('Snapshot');
  expect(referenced.filter((name) => !(name in components.schemas))).toEqual([]);
});

it("serves the web app's page at / and at an invitation, and lets only its assets be cached", async () => {
  const [home, invitation] = [await get('/'), await get('/r/ARRAKEEN')];
  const page = await home.text();
  const script = await get(/src="([^"]+\.js)"/.exec(page)?.[1] ?? 'no script');

  expect(await invitation.text()).toBe(page);
  expect(invitation.headers.get('cache-control')).toBe('no-cache');
  expect(home.headers.get('content-security-policy')).toContain("script-src 'self'");
  expect(home.headers.get('x-content-type-options')).toBe('nosniff');
  expect([script.status, script.headers.get('cache-control')]).toEqual([200, 'max-age=31536000, immutable']);
});

describe('the limit on new rooms from one address', () => {
  /** Empty bodies count against the limit as well, and leave nothing in the store. */
  async function firstLimited(url: string) {
    for (let sent = 0; sent < 700; sent++) {
      const answered = await new Client(url).send('createRoom', {});
      if (answered.status !== 400) return answered;
    }
    return null;
  }

  it('says when to come back, and lets the rooms that exist go on', async () => {
    const host = await Client.host(product.url);
    const limited = await firstLimited(product.url);

    expect(limited).toMatchObject({ status: 429, body: { code: 'rate-limited' } });
    expect(limited?.headers.get('retry-after')).toMatch(/^\d+$/);
    expect((await host.send('addBot', { level: 'easy' })).status).toBe(201);
  });

  it('is lifted by --no-rate-limit', async () => {
    const unlimited = await startEmbedded('--no-rate-limit');
    expect(await firstLimited(unlimited.url).finally(unlimited.stop)).toBeNull();
  });
});
