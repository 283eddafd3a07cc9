import type { FactionId, GameEvent, LogEntry } from '@sietch/contracts';
import { type LogName, updateOf } from '@sietch/platform';
import fc from 'fast-check';
import { lengthFor, type PageRequest, readPage, recordEntries, secretsFor } from './event-log';
import type { LogLengths } from './match';

const FACTIONS: FactionId[] = ['atreides', 'fremen', 'guild'];
const entry = (text: string, audience?: FactionId[]): LogEntry => ({
  turn: 1,
  phase: 'storm',
  kind: 'k',
  text,
  audience,
});

function logOf(commits: LogEntry[][], faction: FactionId | null) {
  const lengths: LogLengths = { events: 0, secrets: {} };
  const logs = { commands: [] as string[], events: [] as string[], secrets: [] as string[] };
  const streamed: GameEvent[] = [];
  const append = (entries: LogEntry[]) => {
    const change = { patch: [], entries: entries.filter(({ audience }) => !audience), viewers: {} };
    const own = {
      from: 0,
      secrets: faction ? secretsFor(faction, entries) : [],
      logLength: lengthFor(lengths, faction),
    };
    streamed.push(...updateOf(change, own).events);
    const { events, secrets } = recordEntries(lengths, entries);
    logs.events.push(...events);
    logs.secrets.push(...secrets);
  };
  commits.forEach(append);
  const readLog = async (_code: string, name: LogName, from: number, count = Infinity) =>
    logs[name].slice(from, from + count);
  const page = (after: number, request: Partial<PageRequest> = {}) =>
    readPage({ readLog }, { code: 'ARRAKEEN', lengths, faction, after, ...request });
  return { lengths, streamed, append, page };
}

describe("a viewer's log", () => {
  it('is what it was told, numbered without gaps, and reads the same from any point as it was streamed', async () => {
    const entries = fc.array(fc.option(fc.subarray(FACTIONS), { nil: undefined, freq: 2 }));
    await fc.assert(
      fc.asyncProperty(
        fc.array(entries),
        fc.constantFrom(null, ...FACTIONS),
        fc.nat(40),
        async (audiences, faction, after) => {
          const commits = audiences.map((commit, c) => commit.map((audience, e) => entry(`${c}.${e}`, audience)));
          const { streamed, page } = logOf(commits, faction);
          const told = commits.flat().filter(({ audience }) => audience?.some((one) => one === faction) ?? true);

          expect(streamed).toEqual(told.map((one, index) => ({ ...one, n: index + 1 })));
          expect(await page(after)).toEqual({ events: streamed.slice(after), next: Math.max(after, streamed.length) });
        },
      ),
    );
  });

  it('comes in pages', async () => {
    const many = Array.from({ length: 700 }, (_, n) => entry(`${n}`, n % 7 === 0 ? ['fremen'] : undefined));
    const { streamed, page } = logOf([many], 'fremen');
    const first = await page(0);

    expect(first.next).toBe(500);
    expect([...first.events, ...(await page(first.next)).events]).toEqual(streamed);
  });

  it('ends where the record that was loaded says, though more has been written since', async () => {
    const { lengths, streamed, append, page } = logOf([[entry('a'), entry('b', ['fremen'])]], 'fremen');
    const loaded = structuredClone(lengths);
    append([entry('c', ['fremen']), entry('d')]);

    expect((await page(0, { lengths: loaded })).events).toEqual(streamed.slice(0, 2));
  });
});
