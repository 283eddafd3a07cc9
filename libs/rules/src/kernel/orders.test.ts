import type { FactionId } from '@sietch/contracts';
import { apply, setOrders, triggersFor } from '../play';
import { scenario } from '../testing';

const seated = () => scenario({ people: true, factions: ['guild', 'emperor', 'atreides'] }).at('storm');

describe('Standing orders', () => {
  it('may be given whatever the seat holds, and nobody else sees them', () => {
    const { guild, emperor } = seated().seats;
    const before = emperor.sees;

    guild.orders('storm', { do: 'play', card: 'family-atomics', atLeast: 3 });

    expect(guild.private.orders).toEqual({ storm: { do: 'play', card: 'family-atomics', atLeast: 3 } });
    expect(emperor.sees).toEqual(before);
  });

  it('null restores the default, and triggers left out keep their order', () => {
    const { guild } = seated().seats;

    guild.orders('storm', 'ask').orders('charity', 'pass').orders('storm', null);

    expect(guild.private.orders).toEqual({ charity: { do: 'pass' } });
  });

  it('orders that come with an answer hold for the windows that it opens', () => {
    const table = scenario()
      .faction('guild', { hand: ['kulon'] })
      .faction('emperor')
      .at('storm');
    const { guild, emperor } = table.seats;
    const prompt = guild.prompt('storm.dial').id;

    emperor.dials(1);
    table.send((game) => apply(game, 'guild', { prompt, answer: { dial: 1 }, orders: { storm: { do: 'ask' } } }));

    expect(guild.asked).toBe('window');
  });

  it('a seat has no trigger for its own advantages, or for factions that are not in play', () => {
    const { game } = seated();
    const owners = (faction: FactionId) => new Set(triggersFor(game, faction).flatMap(({ owner }) => owner ?? []));

    expect(owners('guild')).toEqual(new Set(['emperor', 'atreides']));
  });

  it.each([
    ['nonsense', '{"do":"ask"}', 'You have no trigger called "nonsense".'],
    ['__proto__', '{"do":"ask"}', 'You have no trigger called "__proto__".'],
    ['constructor', 'null', 'You have no trigger called "constructor".'],
    ['guild.income', '{"do":"ask"}', 'You have no trigger called "guild.income".'],
    ['storm', '{"do":"play","card":"karama"}', 'The card "karama" cannot be played at "storm".'],
    ['charity', '{"do":"play","atLeast":1}', '"charity" has no stake for "atLeast" to test.'],
  ])('the order %s: %s is refused, and so are those that came with it', (id, order, detail) => {
    const { game } = seated();
    const before = JSON.stringify(game);

    expect(() => setOrders(game, 'guild', JSON.parse(`{"hajr":{"do":"ask"},"${id}":${order}}`))).toThrow(
      expect.objectContaining({
        problem: expect.objectContaining({ code: 'bad-request', field: `orders.${id}`, detail }),
      }),
    );
    expect(JSON.stringify(game)).toBe(before);
  });

  it('an order to play at a stake of 0 is accepted for any trigger, and plays', () => {
    const table = seated();

    table.seats.guild.orders('charity', { do: 'play', atLeast: 0 });

    expect(table.playUntil('bidding').seats.guild.spice).toBe(2);
  });
});
