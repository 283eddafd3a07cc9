import { scenario } from '@sietch/rules/testing';
import { botAnswers, botPlays } from '../../testing/play';

const holding = (faction, nexusCard, holdings) =>
  scenario({ mode: 'advanced', modules: ['nexus-cards'] }).faction(faction, { nexusCard, spice: 5, ...holdings });

describe('Bots with a Nexus card', () => {
  it.each([
    ['emperor', 'emperor', 5, true],
    ['emperor', 'emperor', 1, false],
    ['ecaz', 'ecaz', 4, true],
    ['harkonnen', 'ecaz', 4, true],
  ])('%s with the %s card and %i forces in a battle plays it: %s', (faction, card, forces, plays) => {
    const table = holding(faction, card)
      .forces('carthag', { [faction]: forces, guild: 4 })
      .at('battle');

    expect(botPlays(table, faction).logged('nexus-card.played')).toHaveLength(Number(plays));
  });

  it('orders the Voice of a Secret Ally for a battle to come, and uses it', () => {
    const table = holding('emperor', 'bene-gesserit', { spice: 0 })
      .forces('carthag', { emperor: 6, guild: 4 })
      .at('shipment');
    botAnswers(
      table.playUntil(() => table.seats.emperor.asked === 'shipment.ship'),
      'emperor',
    );
    botAnswers(table.playUntil('bene-gesserit.voice'), 'emperor');

    expect(table.logged('voice.used')).toMatchObject([{ faction: 'emperor', rule: 'NXCARD-16' }]);
  });

  it('revives three more forces by a Secret Ally', () => {
    const table = holding('guild', 'emperor', { tanks: 4, spice: 0 }).faction('fremen').at('revival');

    expect(botPlays(table, 'guild').tanks('guild').forces).toBe(0);
  });
});
