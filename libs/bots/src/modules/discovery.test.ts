import { scenario } from '@sietch/rules/testing';
import { botAnswers, botPlays } from '../testing/play';

const position = (setting = {}) =>
  scenario({ modules: ['discovery'], factions: ['emperor', 'fremen', 'guild'], ...setting });

describe.each(['easy', 'medium'] as const)('Discovery, played by %s', (level) => {
  const answerOf = (table, faction = 'emperor') => botAnswers(table, faction, level).answer;
  const greatMaker = (setting = {}) => position(setting).lastBlows('oh-gap').spiceDeck('great-maker', 'red-chasm');

  it('votes for a Nexus when it needs an ally, and against when it is about to win alone', () => {
    const late = () => greatMaker({ turn: 6 }).faction('emperor', { tanks: 5 });
    const strong = late().forces('arrakeen', { emperor: 5 }).forces('carthag', { emperor: 5 });

    expect([late(), strong].map((setUp) => answerOf(setUp.at('spice-blow')).action)).toEqual(['yes', 'no']);
  });

  it('rides the Great Maker into an empty stronghold', () => {
    const table = greatMaker().at('spice-blow').playUntil('discovery.ride');

    expect(answerOf(table, 'fremen')).toMatchObject({
      action: 'ride',
      to: expect.stringMatching(level === 'easy' ? /arrakeen|carthag|sietch/ : /arrakeen|carthag/),
    });
  });

  it.each([
    ['spice-stash', 9, 'reveal'],
    ['jacurutu-sietch', 0, 'reveal'],
    ['jacurutu-sietch', 9, 'skip'],
  ])('finding %s beside %i rivals, it answers %s', (face, guild, action) => {
    const setUp = position().token(face, 'pasty-mesa:7').forces('pasty-mesa:7', { emperor: 2 });
    if (guild) setUp.forces('pasty-mesa:5', { guild });

    expect(answerOf(setUp.at('collection')).action).toBe(action);
  });

  it('moves into what it has revealed', () => {
    const table = position().token('cistern').forces('gara-kulon', { emperor: 3 }).at('collection');

    answerOf(table);
    answerOf(table);

    expect(table.forcesIn('cistern').emperor).toBeGreaterThan(0);
  });

  it.each([
    ['emperor', 'shorten'],
    ['guild', 'lengthen'],
  ])('with %s in the way, it tells the storm to %s', (faction, action) => {
    const table = position({ storm: 6 })
      .discovered('ecological-testing-station')
      .forces('ecological-testing-station', { emperor: 1 })
      .forces(faction === 'guild' ? 'sihaya-ridge:9' : 'the-minor-erg:8', { [faction]: 4 })
      .at('storm');

    expect(answerOf(table.playUntil('discovery.testingStation')).action).toBe(action);
  });

  it('goes for a Spice Stash that it has seen', () => {
    const table = position({ factions: ['guild', 'emperor'] })
      .token('spice-stash', 'false-wall-west:17')
      .forces('cielago-west:18', { guild: 1 })
      .at('shipment');

    expect(botPlays(table, 'guild', level).forcesIn('false-wall-west')).toEqual({ guild: 1 });
  });
});

it.each([
  ['pasty-mesa:7', undefined],
  ['rim-wall-west:9', 'emperor'],
])('Medium spends the Ornithopter token only where it needs it: from %s it is left with %s', (from, holder) => {
  const table = position()
    .discovered('ornithopter', { holder: 'emperor' })
    .forces(from, { emperor: 6 })
    .forces('tueks-sietch', { guild: 14 })
    .at('shipment');

  expect(botPlays(table, 'emperor').public.discoveries[0].holder).toBe(holder);
});
