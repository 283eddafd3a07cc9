import { Proxies } from './address';

const request = (remoteAddress, headers = {}) => ({ socket: { remoteAddress }, headers });
const behind = new Proxies(['10.0.0.0/8']);

it.each([
  ['a stranger who claims another', request('192.0.2.1', { 'x-forwarded-for': '192.0.2.9' }), '192.0.2.1'],
  [
    'a client of two proxies',
    request('10.0.0.1', { 'x-forwarded-for': '192.0.2.9, 192.0.2.1, 10.0.0.2' }),
    '192.0.2.1',
  ],
  ['a client with its port', request('10.0.0.1', { 'x-forwarded-for': '192.0.2.1:5000' }), '192.0.2.1'],
  ['IPv4 within IPv6', request('::ffff:192.0.2.1'), '192.0.2.1'],
  ['an IPv6 network', request('2001:db8:1:2:3:4:5:6'), '2001:db8:1:2::/64'],
  ['nonsense', request('10.0.0.1', { 'x-forwarded-for': '<b>' }), 'unknown'],
])('names the address of %s', (_what, given, address) => {
  expect(behind.addressOf(given)).toBe(address);
});

it('believes a forwarded host of a trusted proxy alone', () => {
  const headers = { host: 'inner', 'x-forwarded-host': 'outer' };
  expect(['10.0.0.1', '192.0.2.1'].map((address) => behind.hostOf(request(address, headers)))).toEqual([
    'outer',
    'inner',
  ]);
});

it('refuses a proxy that is no address', () => {
  expect(() => new Proxies(['nginx'])).toThrow('--trust-proxy');
});
