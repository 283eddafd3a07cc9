import { Controller, Inject, Module } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { Refusal, Trace } from '@sietch/contracts';
import { Answers, Bus, type Link, serveOnBus, type Service } from '@sietch/platform';
import { z } from 'zod';
import { ADAPTER_PAIRS, type Adapters, silence } from '../support/adapters';
import { until } from '../support/until';

const ECHO = {
  subject: 'engine.echo',
  request: z.object({ text: z.string(), code: z.string().optional() }),
  reply: z.object({ text: z.string() }),
};

/** Each lets a request that hangs be answered. */
const hanging = [];

@Controller()
class EchoController {
  constructor(@Inject('heard') private readonly heard: string[]) {}

  @Answers(ECHO)
  async echo(@Payload() { text }: { text: string }) {
    this.heard.push(text);
    if (text === 'refuse') throw new Refusal('conflict', 'That is taken.', 'faction');
    if (text === 'throw') throw new Error('the Harkonnen hold a Lasgun');
    if (text === 'hang') await new Promise((resolve) => hanging.push(resolve));
    return { text };
  }
}

@Module({ controllers: [EchoController] })
class EchoModule {
  constructor(@Inject('heard') private readonly heard: string[]) {}

  onModuleDestroy() {
    this.heard.push('stopping');
  }
}

describe.each(ADAPTER_PAIRS)('the bus of %s', (_name, start) => {
  let adapters: Adapters;
  let bus: Bus;
  let replicas: Service[];
  const links: Link[] = [];
  const heard: string[][] = [[], []];

  async function connect(service: 'gateway' | 'engine') {
    const link = await adapters.transport(service);
    links.push(link);
    return link;
  }

  beforeAll(async () => {
    adapters = await start();
    bus = new Bus(await connect('gateway'), silence);
    replicas = await Promise.all(
      heard.map(async (useValue) =>
        serveOnBus(EchoModule, { link: await connect('engine'), log: silence }, [{ provide: 'heard', useValue }]),
      ),
    );
    await until('both replicas to answer', async () => {
      await bus.request(ECHO, { text: 'anyone?' }).catch(() => null);
      return heard.every((texts) => texts.length > 0);
    });
  });
  afterAll(async () => {
    await Promise.all(links.map((link) => link.close()));
    await adapters.stop();
  });

  const problemOf = (request: Promise<unknown>) => request.catch((refusal: Refusal) => refusal.problem);

  function listen(pattern: string) {
    const messages: [string, unknown][] = [];
    return { messages, stop: bus.subscribe(pattern, (text, subject) => messages.push([subject, JSON.parse(text)])) };
  }

  it('gives each request to one replica, and each caller its own reply', async () => {
    const texts = Array.from({ length: 50 }, (_, index) => `سلام ${index}`);
    const replies = await Promise.all(texts.map((text) => bus.request(ECHO, { text })));

    expect(replies).toEqual(texts.map((text) => ({ text })));
    expect(heard.flat().filter((text) => texts.includes(text))).toHaveLength(texts.length);
  });

  it('carries a refusal whole', async () => {
    expect(await problemOf(bus.request(ECHO, { text: 'refuse' }))).toEqual(
      new Refusal('conflict', 'That is taken.', 'faction').problem,
    );
  });

  it("turns any other error into a fault, without the error's own words", async () => {
    const problem = await problemOf(bus.request(ECHO, { text: 'throw' }));
    expect(problem).toMatchObject({ code: 'fault' });
    expect(JSON.stringify(problem)).not.toContain('Lasgun');
  });

  it('refuses a request that does not fit its subject', async () => {
    expect(await problemOf(bus.request(ECHO, { text: 7 } as never))).toMatchObject({
      code: 'bad-request',
      field: 'text',
    });
  });

  it('is unavailable when no reply comes, or when nothing answers the subject', async () => {
    const nobody = { ...ECHO, subject: 'rooms.echo' };
    expect(await problemOf(bus.request(ECHO, { text: 'hang' }, 50))).toMatchObject({ code: 'unavailable' });
    expect(await problemOf(bus.request(nobody, { text: 'hello' }))).toMatchObject({ code: 'unavailable' });
  });

  it('publishes in order to every matching subscription, until it is stopped', async () => {
    const [exact, room, stopped, all] = ['room.A.s1', 'room.A.*', 'room.A.*', 'room.>'].map(listen);
    stopped.stop();
    const subjects = ['room.A.s1', 'room.B.s1', 'room.A.public', 'room.A', 'room.A.s1.more'];
    subjects.forEach((subject, n) => bus.publish(subject, { n }));
    await until('every message', () => all.messages.length === subjects.length);

    expect(all.messages.map(([subject]) => subject)).toEqual(subjects);
    expect(exact.messages).toEqual([['room.A.s1', { n: 0 }]]);
    expect(room.messages.map(([subject]) => subject)).toEqual(['room.A.s1', 'room.A.public']);
    expect(stopped.messages).toEqual([]);
  });

  it('traces a request without its content', async () => {
    const { messages } = listen('trace.>');
    await problemOf(bus.request(ECHO, { text: 'refuse', code: 'ARRAKEEN' }));
    const [subject, trace] = await until('a trace', () => messages[0]);

    expect(subject).toBe('trace.engine.echo');
    expect(Trace.strict().parse(trace)).toMatchObject({
      subject: 'engine.echo',
      room: 'ARRAKEEN',
      outcome: 'conflict',
    });
  });

  it('answers what it has taken before it stops, and leaves the rest to the other replica', async () => {
    for (const release of hanging.splice(0)) release();
    const taken = [];
    await until('the first replica to take a request', () => {
      taken.push(bus.request(ECHO, { text: 'hang' }));
      return heard[0].slice(-1).includes('hang') && hanging.length > 0;
    });
    await until('every request to arrive', () => hanging.length === taken.length);
    const closed = replicas[0].close();
    for (const release of hanging) release();
    expect(await Promise.all(taken)).toEqual(taken.map(() => ({ text: 'hang' })));
    await closed;
    const before = heard[1].length;
    await Promise.all([...'abcdefgh'].map((text) => bus.request(ECHO, { text })));

    expect(heard[0].at(-1)).toBe('stopping');
    expect(heard[1]).toHaveLength(before + 8);
  });
});
