import { scenario } from '@sietch/rules/testing';
import { botAnswers, botPlays } from '../testing/play';

const withWorlds = (setting = {}) => scenario({ modules: ['homeworlds'], ...setting });
const STRONGHOLDS = [
  'arrakeen',
  'carthag',
  'sietch-tabr',
  'habbanya-sietch',
  'tueks-sietch',
  'hidden-mobile-stronghold',
];

/** Leaves nothing on Arrakis that is worth shipping for. */
function fortified(position) {
  STRONGHOLDS.forEach((id, index) =>
    position.forces(id, index < 2 ? { fremen: 2, ixians: 2 } : { fremen: 2, tleilaxu: 2 }),
  );
  return position;
}

describe('Homeworlds', () => {
  it.each([
    [0, true],
    [15, false],
  ])('invades a rich world with %i defenders: %s', (defenders, invades) => {
    const position = fortified(withWorlds().faction('harkonnen', { spice: 8 }).population('kaitain', defenders));
    const table = botPlays(position.at('shipment'), 'harkonnen');
    expect('harkonnen' in table.forcesIn('kaitain')).toBe(invades);
  });

  it('stops shipping at the threshold of a world that pays', () => {
    const shipped = (modules) => {
      const position = scenario({ modules }).faction('emperor', { spice: 8, tanks: 11 }).faction('guild');
      return botPlays(position.at('shipment'), 'emperor').seats.emperor.standing.reserves.normal;
    };
    expect(shipped([])).toBeLessThan(5);
    expect(shipped(['homeworlds'])).toBe(5);
  });

  it('pays to revive up to its threshold', () => {
    const table = withWorlds().faction('emperor', { spice: 4 }).population('kaitain', 2).faction('guild').at('revival');
    expect(botPlays(table, 'emperor').forcesIn('kaitain')).toEqual({ emperor: 5 });
  });

  it('transfers forces to the world that is invaded', () => {
    const table = withWorlds({ mode: 'advanced' })
      .faction('emperor')
      .population('kaitain', 1)
      .population('salusa-secundus', 10)
      .forces('kaitain', { guild: 3 })
      .at('shipment');
    table.playUntil(() => table.seats.emperor.asked === 'shipment.ship');
    expect(botPlays(table, 'emperor').forcesIn('kaitain').emperor).toBeGreaterThan(4);
  });

  it.each(['easy', 'medium'] as const)('%s defends its world without spending all its reserves', (level) => {
    const table = withWorlds().faction('emperor').forces('kaitain', { guild: 2 }).at('battle');
    table.seats.guild.plans({ leader: 'esmar-tuek', dial: 1 });
    botAnswers(table, 'emperor', level);
    expect(table.playUntil(() => table.public.phase !== 'battle').forcesIn('kaitain').emperor).toBeGreaterThan(12);
  });

  it('offers its ally passage at half price, and passes on tribute that it can spare', () => {
    const table = withWorlds()
      .faction('guild', { spice: 30 })
      .allies('guild', 'emperor')
      .occupied('caladan', 'guild', 5)
      .population('caladan', 0)
      .at('shipment');
    botAnswers(table, 'guild');
    expect(table.logged('passage.offered')).toMatchObject([{ data: { to: 'emperor', fare: 'half' } }]);
    botAnswers(
      table.playUntil(() => table.public.phase === 'collection'),
      'guild',
    );
    expect(table.seats.emperor.spice).toBe(2);
  });
});
