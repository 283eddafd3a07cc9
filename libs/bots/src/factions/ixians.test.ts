import { scenario } from '@sietch/rules/testing';
import { botAnswers, botPlays } from '../testing/play';

const INSIDE = 'hidden-mobile-stronghold:0';

describe('The Ixians', () => {
  it('steer the stronghold over spice', () => {
    const table = scenario().forces(INSIDE, { ixians: 3 }).faction('guild').spice('hagga-basin:13', 6).at('storm');
    botAnswers(table, 'ixians');
    botAnswers(table, 'ixians');
    expect(table.seats.ixians.spice).toBe(6);
  });

  it('bury the poorest card of the row, and swap a worthless one into it', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('ixians', { hand: ['baliset'] })
      .faction('guild')
      .treacheryDeck('stunner', 'kulon', 'shield')
      .at('bidding');
    botAnswers(table, 'ixians');
    botAnswers(table, 'ixians');
    expect(table.game.sealed.treachery.deck.at(-1)).toBe('kulon');
    expect(table.game.sealed.treachery.row[0]).toBe('baliset');
  });
});

it('A rival lands at the anchor and walks in, when nothing else can stop the Ixians', () => {
  const table = scenario()
    .faction('emperor', { spice: 12, hand: ['stunner', 'snooper'] })
    .faction('ixians')
    .faction('guild')
    .forces(INSIDE, { ixians: 1 })
    .forces('arrakeen', { ixians: [6, 3] })
    .forces('carthag', { ixians: [6, 3] })
    .at('shipment');

  expect(botPlays(table, 'emperor').forcesIn('hidden-mobile-stronghold').emperor).toBeGreaterThan(0);
});
