import { scenario } from '@sietch/rules/testing';
import { botAnswers } from '../testing/play';
import { answerTo } from '../wish';
import { leaderSkills } from './leader-skills';

const ix = () => scenario({ modules: ['ix-cards'], factions: ['emperor', 'guild'] });

function planOf(position, level = 'medium') {
  const table = position.at('battle');
  while (!table.seats.emperor.private.plan) botAnswers(table, 'emperor', level);
  return table.seats.emperor.private.plan;
}

describe.each(['easy', 'medium'] as const)('Modules: %s', (level) => {
  /** The bot leaves its orders with its storm dial, and the Spice Blow follows. */
  function afterTheStorm(position) {
    const table = position.at('storm');
    botAnswers(table, 'emperor', level);
    return table.seats.guild.dials(1).table;
  }

  it.each([
    ['pasty-mesa:7', true],
    ['sietch-tabr', false],
  ])('doubles a blow only beside its own forces (%s)', (place, played) => {
    const table = afterTheStorm(
      ix()
        .faction('emperor', { hand: ['harvester'] })
        .forces(place, { emperor: 3 })
        .spiceDeck('south-mesa'),
    );
    expect(table.logged('card.played')).toHaveLength(played ? 1 : 0);
  });

  it.each(['guild', 'emperor'])('calls a worm on an enemy, and not on itself (%s)', (faction) => {
    const table = afterTheStorm(
      ix()
        .faction('emperor', { hand: ['thumper'] })
        .forces('funeral-plain', { [faction]: 8 })
        .lastBlows('funeral-plain')
        .spiceDeck('oh-gap'),
    );
    expect(table.logged('worm.appeared')).toHaveLength(faction === 'guild' ? 1 : 0);
  });

  it.each([
    [0, 10],
    [12, 20],
  ])('plays Amal only when it is poor itself (%i spice)', (spice, left) => {
    const table = ix()
      .faction('emperor', { hand: ['amal'], spice })
      .faction('guild', { spice: 20 })
      .at('storm');
    botAnswers(table, 'emperor', level);
    expect(table.playUntil(() => table.public.turn === 3).seats.guild.spice).toBe(left);
  });

  it("copies Carthag's card inside the mobile stronghold when it has a Shield", () => {
    const table = scenario({ mode: 'advanced', modules: ['stronghold-cards'], factions: ['ixians', 'guild'] })
      .faction('ixians', { hand: ['shield'] })
      .strongholdCards({ 'hidden-mobile-stronghold': 'ixians', arrakeen: 'ixians', carthag: 'ixians' })
      .forces('hidden-mobile-stronghold', { ixians: 3, guild: 3 })
      .at('battle');
    expect(botAnswers(table, 'ixians', level).answer).toEqual({ action: 'carthag' });
  });

  it('takes the Tech Token that pays most often', () => {
    const table = scenario({ modules: ['tech-tokens'], factions: ['emperor', 'guild', 'fremen'] })
      .techTokens('guild', 'guild', 'guild')
      .forces('arsunt', { emperor: 1, guild: 1 })
      .at('battle')
      .fights({ emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } });
    expect(botAnswers(table, 'emperor', level).answer).toEqual({ token: 'heighliners' });
  });
});

describe('Modules: medium in battle', () => {
  it('fires artillery when it has the numbers and the worse leader', () => {
    const position = scenario({ modules: ['ix-cards'], factions: ['emperor', 'fremen'] })
      .faction('emperor', { hand: ['artillery-strike', 'shield'], dead: ['hasimir-fenring', 'captain-aramsham'] })
      .forces('carthag', { emperor: 4, fremen: 2 });
    expect(planOf(position)).toMatchObject({ weapon: 'artillery-strike', defense: 'shield' });
  });

  it('prefers the weapon and the defense that are of both kinds', () => {
    const position = ix()
      .faction('emperor', { hand: ['stunner', 'poison-blade', 'shield', 'shield-snooper'] })
      .faction('guild', { hand: ['kulon', 'baliset', 'la-la-la', 'jubba-cloak'] })
      .forces('carthag', { emperor: 6, guild: 6 });
    expect(planOf(position)).toMatchObject({ weapon: 'poison-blade', defense: 'shield-snooper' });
  });

  it("spends the Bank's spice in Arrakeen, with none of its own", () => {
    const position = scenario({ mode: 'advanced', modules: ['stronghold-cards'], factions: ['emperor', 'guild'] })
      .strongholdCards({ arrakeen: 'emperor' })
      .forces('arrakeen', { emperor: 8, guild: 6 });
    expect(planOf(position).support).toBe(2);
  });
});

it('A skill is chosen to suit the faction and its hand', () => {
  const chosen = (faction, hand) => {
    const form = [{ type: 'choice', name: 'skill', options: [{ id: 'smuggler' }, { id: 'master-of-assassins' }] }];
    return answerTo(form, leaderSkills.prompts['skill.choose']({ me: faction, own: { hand } }, form)).skill;
  };

  expect([chosen('emperor', []), chosen('fremen', []), chosen('emperor', ['chaumas'])]).toEqual([
    'smuggler',
    'master-of-assassins',
    'master-of-assassins',
  ]);
});
