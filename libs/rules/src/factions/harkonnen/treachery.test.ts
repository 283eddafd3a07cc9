import type { CardId } from '@sietch/contracts';
import { scenario } from '../../testing';

const JUNK: CardId[] = [
  'baliset',
  'jubba-cloak',
  'kulon',
  'la-la-la',
  'trip-to-gamont',
  'snooper',
  'snooper',
  'snooper',
];

describe('Harkonnen: cards', () => {
  /** The row is the Lasgun and Hajr; the deck goes on with the Stunner and Chaumas. */
  const auction = (hand: CardId[] = []) =>
    scenario()
      .faction('harkonnen', { spice: 5, hand })
      .faction('guild', { spice: 5, hand: ['karama'] })
      .treacheryDeck('lasgun', 'hajr', 'stunner', 'chaumas');

  it.each([
    { held: 7, bids: true },
    { held: 8, bids: false },
  ])('HARK-1 with $held cards they may bid: $bids', ({ held, bids }) => {
    expect(auction(JUNK.slice(0, held)).at('bidding').seats.harkonnen.can('bidding.bid')).toBe(bids);
  });

  it.each([
    { held: 0, gained: ['lasgun', 'stunner'] },
    { held: 6, gained: ['lasgun', 'stunner'] },
    { held: 7, gained: ['lasgun'] },
  ])('HARK-3 buying with $held in hand brings $gained, the bonus free and unseen from the deck', ({ held, gained }) => {
    const { harkonnen, guild } = auction(JUNK.slice(0, held)).at('bidding').seats;

    harkonnen.bids(2);
    guild.passes();

    expect([harkonnen.hand.slice(held), harkonnen.spice]).toEqual([gained, 5 - 2]);
    expect(JSON.stringify(guild.log)).not.toContain('stunner');
  });

  it('HARK-3 a card taken by Karama brings it too, and a card that another wins does not', () => {
    const { harkonnen, guild } = auction(['karama']).at('bidding').seats;

    harkonnen.chooses('bidding.bid', 'karama', { card: 'karama' });
    guild.bids(1);
    harkonnen.passes();

    expect([harkonnen.hand, guild.hand]).toEqual([
      ['lasgun', 'stunner'],
      ['karama', 'hajr'],
    ]);
  });

  it('KARAMA-16 KARAMA-6 a Karama stops the bonus card for this purchase alone', () => {
    const { harkonnen, guild } = auction().orders('guild', 'harkonnen.bonusCard', 'play').at('bidding').seats;

    harkonnen.bids(1);
    guild.passes().passes();
    harkonnen.bids(1);
    guild.passes();

    expect(harkonnen.hand).toEqual(['lasgun', 'hajr', 'stunner']);
  });
});

describe('Harkonnen: traitors', () => {
  const allysBattle = () =>
    scenario()
      .faction('harkonnen', { traitors: ['hasimir-fenring'] })
      .faction('emperor', { hand: ['karama'], traitors: ['guild-rep'] })
      .allies('harkonnen', 'guild')
      .forces('pasty-mesa', { guild: 2, emperor: 6 });
  const PLANS = { guild: { leader: 'guild-rep', dial: 2 }, emperor: { leader: 'hasimir-fenring', dial: 1 } };

  it('HARK-2 they keep all four traitors, where others keep one', () => {
    const { harkonnen, guild } = scenario({ factions: ['harkonnen', 'guild'] })
      .at('setup')
      .playUntil('storm').seats;

    expect(harkonnen.private.traitors).toEqual(harkonnen.private.dealtTraitors);
    expect([harkonnen.private.traitors.length, guild.private.traitors.length]).toEqual([4, 1]);
  });

  it("HARK-4 their call wins their ally's battle, and the ally gains the spice", () => {
    const table = allysBattle().at('battle').fights(PLANS, 'harkonnen');

    expect(table.forcesIn('pasty-mesa')).toEqual({ guild: 2 });
    expect([table.seats.guild.spice, table.seats.harkonnen.spice]).toEqual([6, 0]);
  });

  it('HARK-4 they may stay silent', () => {
    expect(allysBattle().at('battle').fights(PLANS).forcesIn('pasty-mesa')).toEqual({ emperor: 5 });
  });

  it("HARK-4 it counts as the ally's own call, so with the opponent's call both sides lose everything", () => {
    const table = allysBattle().at('battle').fights(PLANS, 'harkonnen', 'emperor');

    expect([table.forcesIn('pasty-mesa'), table.public.lastBattle?.outcome?.by]).toEqual([{}, 'traitors']);
  });

  it('KARAMA-16 a Karama voids the call, and the traitor card stays public', () => {
    const table = allysBattle()
      .orders('emperor', 'harkonnen.allyTraitor', 'play')
      .at('battle')
      .fights(PLANS, 'harkonnen');

    expect(table.forcesIn('pasty-mesa')).toEqual({ emperor: 5 });
    expect(table.seats.harkonnen.standing.shownTraitors).toEqual(['hasimir-fenring']);
  });

  it('KARAMA-9 a call in their own battle cannot be cancelled', () => {
    const table = scenario()
      .faction('harkonnen', { traitors: ['hasimir-fenring'] })
      .faction('emperor', { hand: ['karama'] })
      .forces('pasty-mesa', { harkonnen: 2, emperor: 6 })
      .orders('emperor', 'harkonnen.allyTraitor', 'play')
      .at('battle')
      .fights({ harkonnen: { leader: 'umman-kudu' }, emperor: PLANS.emperor }, 'harkonnen');

    expect([table.forcesIn('pasty-mesa'), table.seats.emperor.hand]).toEqual([{ harkonnen: 2 }, ['karama']]);
  });
});
