import { scenario } from '@sietch/rules/testing';
import { botAnswers, botPlays } from '../../testing/play';

const position = (setting = {}) => scenario({ modules: ['nexus-cards'], ...setting });
const played = (table) => table.logged('nexus-card.played').map(({ data }) => data.nexusCard);

/** The bot leaves its orders with its storm dial. */
function throughTheStorm(start, faction) {
  const table = start.lastBlows('the-great-flat').spiceDeck('shai-hulud', 'red-chasm').at('storm');
  botAnswers(table, faction);
  table.seats.emperor.dials(1);
  return table;
}

describe('Bots with a Nexus card', () => {
  it('NXFRE-3 ride from afar into an empty stronghold, and leave their own held', () => {
    const start = position()
      .faction('fremen', { nexusCard: 'fremen' })
      .faction('emperor')
      .forces('hagga-basin:12', { fremen: 6 })
      .forces('sietch-tabr', { fremen: 3 });
    const table = botPlays(throughTheStorm(start, 'fremen'), 'fremen');

    expect(table.logged('forces.relocated')[0].data.to).toMatch(/^(arrakeen|carthag|tueks-sietch|habbanya-sietch):/);
    expect(table.forcesIn('sietch-tabr')).toEqual({ fremen: 3 });
  });

  it.each([
    [5, ['fremen']],
    [1, []],
  ])('NXFRE-12 with %i forces at a worm, play %j', (count, cards) => {
    const start = position().faction('guild', { nexusCard: 'fremen' }).faction('emperor');

    expect(played(throughTheStorm(start.forces('the-great-flat', { guild: count }), 'guild'))).toEqual(cards);
  });

  it.each([
    ['fremen', 6, ['fremen']],
    ['fremen', 1, []],
    ['tleilaxu', 9, ['tleilaxu']],
    ['tleilaxu', 1, []],
  ])('NXFRE-14 NXCARD-48 holding %s with %i in the tanks, play %j', (nexusCard, tanks, cards) => {
    const table = position().faction('guild', { spice: 10, tanks, nexusCard }).faction('emperor').only('revival');

    expect(played(botPlays(table, 'guild'))).toEqual(cards);
    expect(table.tanks('guild').forces).toBeLessThanOrEqual(Math.max(0, tanks - 3));
  });

  it.each(['guild', 'richese'])(
    'NXCARD-31 NXCARD-45 ship more than they could pay for, with the %s card',
    (nexusCard) => {
      const table = position()
        .faction('atreides', { spice: 3, nexusCard })
        .forces('carthag', { emperor: 6 })
        .forces('tueks-sietch', { emperor: 4 })
        .at('shipment');
      botPlays(table, 'atreides');

      expect(played(table)).toEqual([nexusCard]);
      expect(table.seats.atreides.standing.reserves.normal).toBeLessThan(17);
    },
  );

  it('NXCARD-33 trade in the traitor card of a leader of their own', () => {
    const table = position()
      .faction('harkonnen', { traitors: ['feyd-rautha', 'hasimir-fenring'], nexusCard: 'harkonnen' })
      .faction('emperor')
      .at('shipment');
    botAnswers(table, 'harkonnen');
    const drawn = table.seats.harkonnen.private.traitors[2];
    botAnswers(table, 'harkonnen');

    expect(table.seats.harkonnen.private.traitors).toEqual(['hasimir-fenring', drawn]);
  });
});
