import { scenario, type Setting } from '../../testing';

const WEATHER = 'weather-control';
const DISTANCE = 'weather-control.distance';

/** The storm is in sector 2, and the dials would move it to sector 4. */
function dialed(setting: Setting = {}) {
  const table = scenario({ storm: 2, ...setting })
    .faction('emperor', { hand: [WEATHER] })
    .faction('guild', { hand: ['family-atomics'] })
    .forces('meridian:2', { guild: 1 })
    .forces('cielago-east:3', { guild: 2 })
    .forces('gara-kulon', { guild: 4 })
    .forces('carthag', { emperor: 8 })
    .orders('emperor', 'storm', 'ask')
    .at('storm');
  for (const faction of table.public.dialers) table.seats[faction].dials(1);
  return table;
}

describe('Weather Control', () => {
  it.each([
    { distance: 0, sector: 2, lost: 0 },
    { distance: 1, sector: 3, lost: 2 },
    { distance: 10, sector: 12, lost: 2 + 4 },
  ])('CARD-13 a distance of $distance replaces the dials and kills $lost', ({ distance, sector, lost }) => {
    const table = dialed();
    const { emperor } = table.seats;

    expect(emperor.reacts(WEATHER).bounds(DISTANCE, 'distance')).toEqual([0, 10]);
    emperor.answers(DISTANCE, { distance });

    expect([table.public.storm, table.tanks('guild').forces, table.public.treachery.top]).toEqual([
      sector,
      lost,
      WEATHER,
    ]);
  });

  it('CARD-13 not on turn 1', () => {
    expect(dialed({ turn: 1 }).public.phase).toBe('bidding');
  });

  it('CARD-11 CARD-13 the choice is public, and Family Atomics may answer it', () => {
    const table = dialed();
    const { emperor, guild } = table.seats;

    guild.orders('storm', 'ask').reacts('pass');
    emperor.reacts(WEATHER).answers(DISTANCE, { distance: 9 });
    expect(guild.prompt('window').title).toContain('to sector 11');
    guild.reacts('family-atomics');

    expect(table.tanks('emperor').forces).toBe(8);
  });
});
