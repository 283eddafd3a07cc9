import { Command } from 'commander';
import { objectionTo, type ServeOptions, withServeOptions } from './options';

const [nats, redis] = ['nats://127.0.0.1:4222', 'redis://127.0.0.1:6379'];
const objection = (options: Partial<ServeOptions>) => objectionTo(options as ServeOptions);

describe('objectionTo', () => {
  it.each<Partial<ServeOptions>>([
    {},
    { nats, redis },
    { nats, only: ['gateway', 'ai'] },
    { nats, redis, only: ['engine'] },
  ])('has none to %j', (options) => expect(objection(options)).toBeNull());

  it.each<[Partial<ServeOptions>, string]>([
    [{ redis }, '--redis needs --nats'],
    [{ nats }, 'need --redis'],
    [{ nats, only: ['rooms'] }, 'need --redis'],
    [{ only: ['ai'] }, '--only needs --nats'],
    [{ nats: 'localhost:4222', redis }, '--nats takes a URL'],
    [{ nats, redis: nats }, '--redis takes a URL'],
    [{ secret: 'short' }, 'at least 16 characters'],
  ])('objects to %j', (options, words) => expect(objection(options)).toContain(words));
});

afterEach(() => jest.restoreAllMocks());

it.each([
  ['1', true],
  ['true', true],
  ['', false],
  ['0', false],
  ['False', false],
])("reads a switch's variable of %j as %s", (value, isOn) => {
  jest.replaceProperty(process, 'env', { SIETCH_NO_RATE_LIMIT: value, SIETCH_REDIS_CLUSTER: value });
  const { rateLimit, redisCluster = false } = withServeOptions(new Command()).parse([], { from: 'user' }).opts();

  expect([rateLimit, redisCluster]).toEqual([!isOn, isOn]);
});
