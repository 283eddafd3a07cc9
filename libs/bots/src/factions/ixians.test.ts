import { scenario } from '@sietch/rules/testing';
import { botAnswers } from '../testing/play';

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
