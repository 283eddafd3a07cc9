import { Refusal, type CardId, type Plan } from '@sietch/contracts';
import { scenario } from '../../testing';

const cardsIn = ({ leader, weapon, defense }: Partial<Plan>) =>
  [leader === 'cheap-hero' && leader, weapon, defense].filter((card): card is CardId => !!card);

/** The Emperor, with Caid (3), attacks the Guild, with Esmar Tuek (3). Each has 5 forces and the cards it plays. */
function battle(emperor: Partial<Plan>, guild: Partial<Plan>) {
  return scenario()
    .faction('emperor', { hand: cardsIn(emperor) })
    .faction('guild', { hand: cardsIn(guild) })
    .forces('sietch-tabr', { emperor: 5, guild: 5 })
    .at('battle')
    .fights({ emperor: { leader: 'caid', ...emperor }, guild: { leader: 'esmar-tuek', ...guild } });
}

describe('Battle: the explosion', () => {
  it.each<[string, Partial<Plan>, Partial<Plan>]>([
    ['the other plan', { weapon: 'lasgun' }, { defense: 'shield' }],
    ['the same plan', { weapon: 'kulon' }, { weapon: 'lasgun', defense: 'shield' }],
  ])('BATTLE-17 with a Shield in %s, the Lasgun kills both sides and nobody gains', (_where, one, other) => {
    const table = battle(one, other);

    expect(table.tanks('emperor')).toEqual({ forces: 5, leaders: ['caid'] });
    expect(table.tanks('guild')).toEqual({ forces: 5, leaders: ['esmar-tuek'] });
    for (const seat of [table.seats.emperor, table.seats.guild]) expect([seat.spice, seat.hand]).toEqual([0, []]);
    expect(table.public.lastBattle?.outcome?.winner).toBeNull();
  });

  it('BATTLE-17 BATTLE-3 it takes all forces and spice in every sector, but no leader that fought there earlier', () => {
    const table = scenario({ storm: 6, factions: ['guild', 'emperor', 'harkonnen'] })
      .faction('emperor', { hand: ['lasgun', 'shield'] })
      .forces('the-minor-erg:5', { guild: 2 })
      .forces('the-minor-erg:6', { emperor: 1 })
      .forces('the-minor-erg:7', { emperor: 2, guild: 1, harkonnen: 1 })
      .spice('the-minor-erg:8', 8)
      .at('battle');

    table.fights({ emperor: { leader: 'caid' }, harkonnen: { leader: 'umman-kudu' } });
    table.fights({
      emperor: { leader: 'burseg', weapon: 'lasgun', defense: 'shield' },
      guild: { leader: 'guild-rep' },
    });

    expect(table.forcesIn('the-minor-erg')).toEqual({});
    expect(table.public.spice).toEqual({});
    expect(table.tanks('emperor')).toEqual({ forces: 3, leaders: ['burseg'] });
    expect(table.tanks('harkonnen').leaders).toEqual([]);
  });
});

describe('Battle: weapons and totals', () => {
  it.each<[CardId, CardId | null, string[]]>([
    ['stunner', null, ['esmar-tuek']],
    ['stunner', 'snooper', ['esmar-tuek']],
    ['stunner', 'shield', []],
    ['chaumas', 'shield', ['esmar-tuek']],
    ['chaumas', 'snooper', []],
  ])('BATTLE-18 %s against %s kills %j', (weapon, defense, dead) => {
    expect(battle({ weapon }, { defense }).tanks('guild').leaders).toEqual(dead);
  });

  it("BATTLE-18 a side's own defense does not protect the leader that it attacks", () => {
    expect(battle({ weapon: 'stunner', defense: 'shield' }, {}).tanks('guild').leaders).toEqual(['esmar-tuek']);
  });

  it('BATTLE-18 BATTLE-20 both leaders can die, and the winner gains the strength of both', () => {
    const table = battle({ leader: 'hasimir-fenring', weapon: 'stunner' }, { dial: 1, weapon: 'chaumas' });
    const { emperor, guild } = table.seats;

    expect(table.tanks('emperor').leaders).toEqual(['hasimir-fenring']);
    expect(table.tanks('guild').leaders).toEqual(['esmar-tuek']);
    expect([emperor.spice, guild.spice]).toEqual([0, 6 + 3]);
  });

  it.each<[string, Partial<Plan>, Partial<Plan>, object]>([
    ['the higher dial wins', { dial: 1 }, { dial: 2 }, { guild: 3 }],
    ['the leader adds its strength', { dial: 2 }, { dial: 1, leader: 'staban-tuek' }, { guild: 4 }],
    ['a dead leader adds nothing', { weapon: 'stunner' }, { dial: 2, leader: 'staban-tuek' }, { emperor: 5 }],
    ['the aggressor wins a tie', { dial: 2 }, { dial: 2 }, { emperor: 3 }],
  ])('BATTLE-19 %s', (_rule, one, other, left) => {
    expect(battle(one, other).forcesIn('sietch-tabr')).toEqual(left);
  });

  it('BATTLE-20 a surviving leader stays with its side, win or lose, and yields nothing', () => {
    const table = battle({ dial: 1 }, {});

    expect(table.public.leaders['esmar-tuek']).toMatchObject({ alive: true, heldBy: 'guild' });
    expect(table.public.leaders.caid).toMatchObject({ alive: true, heldBy: 'emperor' });
    expect(table.seats.emperor.spice).toBe(0);
  });
});

describe('Battle: losses', () => {
  it('BATTLE-21 the loser loses all its forces, and the winner wins even if its dial leaves it none', () => {
    const table = battle({ dial: 5, weapon: 'stunner' }, { dial: 1 });

    expect([table.tanks('emperor').forces, table.tanks('guild').forces]).toEqual([5, 5]);
    expect(table.seats.emperor.spice).toBe(3);
  });

  it('BATTLE-21 the winner chooses which locations its losses come from', () => {
    const table = scenario()
      .forces('pasty-mesa:5', { emperor: 3 })
      .forces('pasty-mesa:7', { emperor: 3, guild: 1 })
      .at('battle')
      .fights({ emperor: { leader: 'caid', dial: 4 }, guild: { leader: 'guild-rep' } });
    const lose = (five: number, seven: number) =>
      table.seats.emperor.answers('forces.losses', {
        forces: { 'pasty-mesa:5/normal': five, 'pasty-mesa:7/normal': seven },
      });

    expect(() => lose(1, 2)).toThrow(Refusal);
    expect(lose(1, 3).standing.forces).toEqual({ 'pasty-mesa:5': { normal: 2, elite: 0 } });
  });

  it('BATTLE-22 the loser discards all that it played; the winner its Cheap Hero, and what else it likes', () => {
    const table = battle(
      { leader: 'cheap-hero', dial: 5, weapon: 'kulon', defense: 'shield' },
      { leader: 'cheap-hero', weapon: 'stunner', defense: 'snooper' },
    );
    const { emperor, guild } = table.seats;

    expect(guild.hand).toEqual([]);
    expect(emperor.options('battle.keep', 'keep')).toEqual(['kulon', 'shield']);
    expect(emperor.keeps('shield').hand).toEqual(['shield']);
    expect(table.public.treachery.discards).toBe(5);
  });

  it('BATTLE-22 a card that was not played stays in hand', () => {
    const table = scenario()
      .faction('emperor', { hand: ['shield', 'shield', 'lasgun'] })
      .forces('sietch-tabr', { emperor: 1, guild: 1 })
      .at('battle')
      .fights({ emperor: { leader: 'bashar', defense: 'shield' }, guild: { leader: 'staban-tuek' } });

    expect(table.seats.emperor.hand).toEqual(['shield', 'lasgun']);
  });

  it('BATTLE-18 BATTLE-19 BATTLE-20 BATTLE-21 BATTLE-22 the example: Duncan Idaho ties Feyd-Rautha, 6 to 6', () => {
    const table = scenario()
      .faction('atreides', { hand: ['crysknife', 'snooper'] })
      .faction('harkonnen', { hand: ['chaumas'] })
      .forces('carthag', { atreides: 6, harkonnen: 8 })
      .at('battle')
      .fights({
        atreides: { leader: 'duncan-idaho', dial: 4, weapon: 'crysknife', defense: 'snooper' },
        harkonnen: { leader: 'feyd-rautha', dial: 6, weapon: 'chaumas' },
      });
    const { atreides, harkonnen } = table.seats;

    atreides.keeps('crysknife', 'snooper');

    expect(table.public.lastBattle?.outcome?.totals).toEqual({ atreides: 6, harkonnen: 6 });
    expect(table.tanks('atreides')).toEqual({ forces: 4, leaders: [] });
    expect(table.tanks('harkonnen')).toEqual({ forces: 8, leaders: ['feyd-rautha'] });
    expect([atreides.spice, harkonnen.hand]).toEqual([6, []]);
  });
});
