import type { FactionId, Reply } from '@sietch/contracts';
import { apply } from '../play';
import { scenario, type TestTable } from '../testing';
import { awaited } from './prompts';

const auction = () =>
  scenario({ bribes: true })
    .faction('guild', { spice: 9 })
    .faction('fremen', { spice: 9, hand: ['truthtrance'] })
    .at('bidding');

const PASS = { action: 'pass' };

/** Sends a reply to the table's own game, with no copy in between, and checks that it is refused without a trace. */
function expectRefused(table: TestTable, faction: FactionId, reply: Reply, code: string) {
  const before = JSON.stringify(table.game);

  expect(() => apply(table.game, faction, reply)).toThrow(
    expect.objectContaining({ problem: expect.objectContaining({ code }) }),
  );
  expect(JSON.stringify(table.game)).toBe(before);
}

describe('Prompt ids', () => {
  it('an answered id is stale, even when the same question is put to the same seat again', () => {
    const table = auction();
    const { guild, fremen } = table.seats;
    const { id } = guild.prompt('bidding.bid');

    guild.bids(1);
    fremen.bids(2);

    expect(guild.asked).toBe('bidding.bid');
    expectRefused(table, 'guild', { prompt: id, answer: PASS }, 'stale-prompt');
  });

  it("an id that is another seat's, or made up, is stale", () => {
    const table = auction();

    for (const prompt of [table.seats.guild.prompt('bidding.bid').id, 'fremen-1', '', '__proto__']) {
      expectRefused(table, 'fremen', { prompt, answer: PASS }, 'stale-prompt');
    }
  });

  it('a prompt that an interruption covers cannot be answered, and comes back with its id', () => {
    const table = auction();
    const { guild, fremen } = table.seats;
    const covered = guild.prompt('bidding.bid');

    fremen.answers('truthtrance', { card: 'truthtrance', target: 'guild', about: 'text' });
    fremen.chooses('truthtrance.question', 'ask', { question: 'Will you win?' });
    expect(guild.prompt('truthtrance.honour').id).not.toBe(covered.id);
    expectRefused(table, 'guild', { prompt: covered.id, answer: PASS }, 'stale-prompt');

    guild.chooses('truthtrance.honour', 'yes');
    expect(guild.prompt('bidding.bid')).toEqual(covered);
  });

  it("when several are asked, one seat's answer leaves the others' ids alone", () => {
    const { guild, fremen } = scenario()
      .faction('guild', { tanks: 3 })
      .faction('fremen', { tanks: 3 })
      .at('revival').seats;
    const ids = () => [guild, fremen].map((seat) => seat.prompt('revival.revive').id);
    const [ofGuild, ofFremen] = ids();

    fremen.revives(1);

    expect(ids()[0]).toBe(ofGuild);
    expect(ids()[1]).not.toBe(ofFremen);
  });

  it('an optional prompt keeps its id until it is taken, and cannot be taken twice', () => {
    const table = auction();
    const { guild, fremen } = table.seats;
    const { id } = fremen.prompt('bribe');

    guild.bids(1);
    expect(fremen.prompt('bribe').id).toBe(id);
    fremen.bribes('guild', 1);

    expect(fremen.can('bribe')).toBe(true);
    expectRefused(table, 'fremen', { prompt: id, answer: { to: 'guild', amount: 1 } }, 'stale-prompt');
  });

  it('in a whole game, no seat is asked under the same id twice', () => {
    const table = scenario({ mode: 'advanced', people: true, factions: ['atreides', 'fremen', 'guild'] }).at('setup');
    const answered: string[] = [];

    table.playUntil(() => {
      const [next] = awaited(table.game);
      if (next) answered.push(next.prompt);
      return !next;
    });

    expect(answered.length).toBeGreaterThan(100);
    expect(new Set(answered).size).toBe(answered.length);
  });
});

describe('Refused replies', () => {
  it('an illegal answer changes nothing, not even the orders that came with it', () => {
    const table = auction();
    const prompt = table.seats.guild.prompt('bidding.bid').id;
    const answer = { action: 'bid', amount: 10 };

    expectRefused(table, 'guild', { prompt, answer, orders: { storm: { do: 'ask' } } }, 'illegal-answer');
  });

  it('a legal answer that comes with a bad order is not played', () => {
    const table = auction();
    const prompt = table.seats.guild.prompt('bidding.bid').id;
    const orders = { storm: { do: 'ask' }, nonsense: null } as const;

    expectRefused(table, 'guild', { prompt, answer: PASS, orders }, 'bad-request');
  });
});
