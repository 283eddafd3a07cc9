import { findFrame, Refusal } from '@sietch/contracts';
import { scenario, type TestTable } from '../../testing';

const board = (storm = 1) => scenario({ storm, factions: ['emperor', 'guild', 'harkonnen'] });
const battleAt = (table: TestTable) => findFrame(table.public, 'battle');
const fought = (table: TestTable) => table.logged('battle.began').map(({ text }) => text);

describe('Battle: who fights', () => {
  it('BATTLE-1 forces in different sectors of one field must battle', () => {
    const table = board().forces('pasty-mesa:5', { emperor: 1 }).forces('pasty-mesa:8', { guild: 1 }).at('battle');

    expect(table.public.waitingFor).toEqual(['emperor', 'guild']);
    expect(battleAt(table)?.field).toEqual(['pasty-mesa:5', 'pasty-mesa:6', 'pasty-mesa:7', 'pasty-mesa:8']);
  });

  it('BATTLE-1 a field runs on from sector 18 to sector 1', () => {
    const table = board(5).forces('cielago-west:18', { emperor: 1 }).forces('cielago-west:1', { guild: 1 });

    expect(fought(table.at('battle'))).toHaveLength(1);
  });

  it('BATTLE-1 there are no battles in the Polar Sink', () => {
    expect(fought(board().forces('polar-sink', { emperor: 1, guild: 1 }).at('battle'))).toEqual([]);
  });

  it.each([
    ['both in storm', 'pasty-mesa:6', 'pasty-mesa:6'],
    ['one in storm', 'pasty-mesa:6', 'pasty-mesa:7'],
    ['the storm between them', 'pasty-mesa:5', 'pasty-mesa:7'],
  ])('BATTLE-2 with %s, two factions stay in the territory without a battle', (_how, one, other) => {
    const table = board(6).forces(one, { emperor: 1 }).forces(other, { guild: 1 }).at('battle');

    expect(fought(table)).toEqual([]);
    expect(table.forcesIn('pasty-mesa')).toEqual({ emperor: 1, guild: 1 });
  });

  it('BATTLE-3 forces in or beyond the storm are neither dialed nor lost', () => {
    const table = board(6)
      .forces('pasty-mesa:5', { emperor: 4 })
      .forces('pasty-mesa:6', { emperor: 3, guild: 5 })
      .forces('pasty-mesa:8', { emperor: 2, guild: 2 })
      .at('battle');

    expect(() => table.seats.emperor.plans({ leader: 'bashar', dial: 3 })).toThrow(Refusal);
    table.fights({ emperor: { leader: 'bashar' }, guild: { leader: 'staban-tuek', dial: 1 } });

    expect(table.forcesIn('pasty-mesa')).toEqual({ emperor: 4 + 3, guild: 5 + 1 });
    expect(table.forcesIn('pasty-mesa:8')).toEqual({ guild: 1 });
  });
});

describe('Battle: the order of battles', () => {
  it('BATTLE-4 the earliest faction with a battle picks each of its own, and then the role passes on', () => {
    const table = scenario({ storm: 3, factions: ['emperor', 'fremen', 'guild', 'harkonnen'] })
      .forces('arrakeen', { emperor: 1, harkonnen: 1 })
      .forces('carthag', { emperor: 1, guild: 1 })
      .forces('sietch-tabr', { harkonnen: 1, guild: 1 })
      .at('battle');
    const { guild } = table.seats;

    expect(guild.options('battle.choose', 'battle')).toEqual(['carthag:11/emperor', 'sietch-tabr:14/harkonnen']);
    guild.answers('battle.choose', { battle: 'sietch-tabr:14/harkonnen' });
    table.playUntil('storm');

    expect(fought(table)).toEqual([
      'The Guild attacked the Harkonnen in Sietch Tabr.',
      'The Guild attacked the Emperor in Carthag.',
      'The Harkonnen attacked the Emperor in Arrakeen.',
    ]);
  });

  it('BATTLE-4 the two fields of a divided territory are two battles', () => {
    const { guild } = board(6)
      .forces('pasty-mesa:5', { emperor: 1, guild: 1 })
      .forces('pasty-mesa:8', { emperor: 1, guild: 1 })
      .at('battle').seats;

    expect(guild.options('battle.choose', 'battle')).toHaveLength(2);
  });

  const threeWay = () => {
    const table = board().forces('red-chasm', { emperor: 3, guild: 3, harkonnen: 3 }).at('battle');
    table.seats.emperor.answers('battle.choose', { battle: 'red-chasm:7/harkonnen' });
    return table;
  };

  it('BATTLE-5 among three, the aggressor fights one at a time, in the order it likes', () => {
    const table = threeWay().fights({ emperor: { leader: 'caid', dial: 1 }, harkonnen: { leader: 'umman-kudu' } });

    expect(table.forcesIn('red-chasm')).toEqual({ emperor: 2, guild: 3 });
    expect(battleAt(table)).toMatchObject({ aggressor: 'emperor', defender: 'guild' });
  });

  it('BATTLE-5 when the aggressor has no forces there, those left fight each other', () => {
    const table = threeWay().fights({ emperor: { leader: 'caid' }, harkonnen: { leader: 'feyd-rautha' } });

    expect(battleAt(table)).toMatchObject({ aggressor: 'guild', defender: 'harkonnen' });
  });

  it('BATTLE-5 allies never combine forces', () => {
    const table = board()
      .allies('emperor', 'guild')
      .forces('red-chasm', { emperor: 1, guild: 5, harkonnen: 3 })
      .at('battle');

    expect(table.seats.emperor.bounds('battle.plan', 'dial')).toEqual([0, 1]);
    table.fights({ emperor: { leader: 'caid' }, harkonnen: { leader: 'feyd-rautha' } });

    expect(table.forcesIn('red-chasm')).toEqual({ guild: 5, harkonnen: 3 });
    expect(battleAt(table)).toMatchObject({ aggressor: 'guild', defender: 'harkonnen' });
  });
});

describe('Battle: the order within a battle', () => {
  it('BATTLE-6 before plans: Karama, the leaderless notice, the Voice, Prescience, the special Karama', () => {
    const table = scenario({ mode: 'advanced', factions: ['atreides', 'emperor', 'bene-gesserit'] })
      .allies('atreides', 'bene-gesserit')
      .faction('atreides', { hand: ['karama'] })
      .faction('emperor', { dead: ['hasimir-fenring', 'captain-aramsham', 'burseg', 'caid', 'bashar'] })
      .forces('sietch-tabr', { atreides: 2, emperor: [0, 1] })
      .orders('atreides', 'emperor.sardaukar', 'ask')
      .orders('atreides', 'atreides.special', 'ask')
      .at('battle');
    const { atreides, beneGesserit } = table.seats;

    expect(battleAt(table)?.leaderless).toEqual([]);
    atreides.reacts('pass');
    expect(battleAt(table)?.leaderless).toEqual(['emperor']);
    beneGesserit.chooses('bene-gesserit.voice', 'skip');
    atreides.chooses('atreides.prescience', 'skip').reacts('pass');

    expect(atreides.asked).toBe('battle.plan');
  });

  it('BATTLE-6 after them: the reveal, the result, leaders and their spice, support, forces, cards, capture', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('harkonnen', { spice: 1, hand: ['stunner'] })
      .faction('guild', { hand: ['snooper'] })
      .forces('sietch-tabr', { harkonnen: 2, guild: 1 })
      .at('battle');

    table.fights({
      harkonnen: { leader: 'feyd-rautha', dial: 1, support: 1, weapon: 'stunner' },
      guild: { leader: 'staban-tuek', defense: 'snooper' },
    });
    table.seats.harkonnen.keeps().chooses('harkonnen.capture', 'capture');

    const texts = table.seats.guild.log.map(({ text }) => text);
    expect(
      texts.slice(
        texts.findIndex((text) => text.includes('revealed')),
        -1,
      ),
    ).toEqual([
      'The Harkonnen revealed dial 1 on 1 spice, Feyd-Rautha (6) with Stunner.',
      'The Guild revealed dial 0, Staban Tuek (5) with Snooper.',
      'Staban Tuek was killed by Stunner.',
      'The Harkonnen beat the Guild in Sietch Tabr, 7 to 0.',
      'The Harkonnen gained 5 spice for the leaders killed.',
      'The Harkonnen paid 1 spice in support.',
      'The Guild lost 1 force in battle in Sietch Tabr.',
      'The Harkonnen lost 1 force in battle in Sietch Tabr.',
      'The Guild discarded Snooper.',
      'The Harkonnen discarded Stunner.',
      'The Harkonnen captured a leader of the Guild.',
    ]);
  });
});
