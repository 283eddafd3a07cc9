import { Refusal } from '@sietch/contracts';
import { scenario, type Holdings } from '../../testing';

const facing = (emperor: Holdings, guild: Holdings) =>
  scenario().faction('emperor', emperor).faction('guild', guild).forces('sietch-tabr', { emperor: 4, guild: 6 });

/** Caid (3) and Staban Tuek (5) have been revealed, and the Guild is set to win. */
function revealed(emperor: Holdings, guild: Holdings) {
  const table = facing(emperor, guild).at('battle');
  table.seats.emperor.plans({ leader: 'caid', dial: 1, weapon: emperor.hand?.[0] });
  table.seats.guild.plans({ leader: 'staban-tuek', dial: 2, weapon: guild.hand?.[0] });
  return table;
}

describe('Battle: traitors', () => {
  it('BATTLE-13 BATTLE-14 a called traitor wins the battle, even against Lasgun and Shield', () => {
    const table = scenario()
      .faction('harkonnen', { spice: 2, hand: ['shield'], traitors: ['captain-aramsham'] })
      .faction('emperor', { hand: ['lasgun'] })
      .forces('carthag', { harkonnen: 3, emperor: 8 })
      .at('battle');
    const { harkonnen, emperor } = table.seats;

    emperor.plans({ leader: 'captain-aramsham', dial: 6, weapon: 'lasgun' });
    harkonnen.plans({ leader: 'feyd-rautha', dial: 1, defense: 'shield' });
    emperor.staysSilent();
    harkonnen.callsTraitor().keeps('shield');

    expect(table.forcesIn('carthag')).toEqual({ harkonnen: 3 });
    expect(table.tanks('emperor')).toEqual({ forces: 8, leaders: ['captain-aramsham'] });
    expect(emperor.hand).toEqual([]);
    expect(harkonnen.hand).toEqual(['shield']);
    expect(harkonnen.spice).toBe(2 + 5);
  });

  it('BATTLE-12 only the holder of the opposing leader may call', () => {
    const { emperor, guild } = revealed({ traitors: ['staban-tuek'] }, { traitors: ['burseg', 'staban-tuek'] }).seats;

    expect(emperor.options('battle.traitor')).toEqual(['call', 'silent']);
    expect(() => guild.callsTraitor()).toThrow(Refusal);
  });

  it('BATTLE-12 a call stays secret until both have decided', () => {
    const [calling, silent] = [1, 2].map(() => revealed({ traitors: ['staban-tuek'] }, {}));

    calling?.seats.emperor.callsTraitor();
    silent?.seats.emperor.staysSilent();

    expect(calling?.seats.guild.sees).toEqual(silent?.seats.guild.sees);
  });

  it('BATTLE-12 SECRET-3 silence reveals nothing, and the battle goes on', () => {
    const holding = revealed({ traitors: ['staban-tuek'] }, {});
    const without = revealed({ traitors: ['guild-rep'] }, {});
    expect(holding.seats.guild.sees).toEqual(without.seats.guild.sees);

    expect(holding.playUntil('storm').seats.guild.sees).toEqual(without.playUntil('storm').seats.guild.sees);
    expect(holding.forcesIn('sietch-tabr')).toEqual({ guild: 4 });
  });

  it('BATTLE-13 the caller chooses for each card, even a Cheap Hero', () => {
    const table = facing({ hand: ['cheap-hero', 'stunner', 'shield'], traitors: ['staban-tuek'] }, {}).at('battle');
    const plan = { leader: 'cheap-hero', weapon: 'stunner', defense: 'shield' } as const;

    table.fights({ emperor: plan, guild: { leader: 'staban-tuek' } }, 'emperor');

    expect(table.seats.emperor.keeps('cheap-hero', 'shield').hand).toEqual(['cheap-hero', 'shield']);
  });

  it("BATTLE-13 the caller's leader survives a weapon, and may go on to fight elsewhere", () => {
    const table = facing({ traitors: ['staban-tuek'] }, { hand: ['stunner'] })
      .forces('tueks-sietch', { emperor: 1, guild: 1 })
      .at('battle');

    table.fights({ emperor: { leader: 'caid' }, guild: { leader: 'staban-tuek', weapon: 'stunner' } }, 'emperor');

    expect(table.seats.emperor.options('battle.plan', 'leader')).toContain('caid');
  });

  it('BATTLE-14 the betrayed side loses its forces in the field alone, and the log says why', () => {
    const table = scenario({ storm: 6 })
      .faction('emperor', { traitors: ['staban-tuek'] })
      .forces('pasty-mesa:5', { guild: 2 })
      .forces('pasty-mesa:7', { emperor: 1, guild: 3 })
      .at('battle');

    table.fights({ emperor: { leader: 'caid' }, guild: { leader: 'staban-tuek' } }, 'emperor');

    expect(table.forcesIn('pasty-mesa')).toEqual({ emperor: 1, guild: 2 });
    expect(table.logged('forces.killed').map(({ rule }) => rule)).toEqual(['BATTLE-14']);
  });

  it('BATTLE-15 if both call, both lose forces, leader and cards, and nobody gains spice', () => {
    const table = revealed({ traitors: ['staban-tuek'], hand: ['kulon'] }, { traitors: ['caid'], hand: ['baliset'] });
    const { emperor, guild } = table.seats;

    emperor.callsTraitor();
    guild.callsTraitor();

    expect(table.tanks('emperor')).toEqual({ forces: 4, leaders: ['caid'] });
    expect(table.tanks('guild')).toEqual({ forces: 6, leaders: ['staban-tuek'] });
    for (const seat of [emperor, guild]) expect(seat.private).toMatchObject({ spice: 0, hand: [] });
    expect(table.public.lastBattle?.outcome?.winner).toBeNull();
  });

  it('BATTLE-16 a called card is public, stays with its holder, and works again if the leader returns', () => {
    const table = facing({ traitors: ['staban-tuek'] }, { hand: ['tleilaxu-ghola'] })
      .forces('tueks-sietch', { emperor: 1, guild: 1 })
      .at('battle');
    const { emperor, guild } = table.seats;
    const plans = { emperor: { leader: 'bashar' }, guild: { leader: 'staban-tuek' } };

    table.fights(plans, 'emperor');
    expect(emperor.standing.shownTraitors).toEqual(['staban-tuek']);
    guild.chooses('tleilaxu-ghola', 'ghola-leader', { leader: 'staban-tuek' });
    table.fights(plans, 'emperor');

    expect(emperor.spice).toBe(5 + 5);
    expect(emperor.standing.shownTraitors).toEqual(['staban-tuek']);
  });

  it('BATTLE-16 a Cheap Hero cannot be a traitor', () => {
    const table = facing({ hand: ['cheap-hero'] }, {}).at('battle');

    table.seats.emperor.plans({ leader: 'cheap-hero' });
    table.seats.guild.plans({ leader: 'staban-tuek' });

    expect(table.public.waitingFor).toEqual(['emperor']);
  });
});

describe('Traitors: the log', () => {
  it('BATTLE-15 two traitors die under the rule for two', () => {
    const table = scenario()
      .faction('atreides', { traitors: ['feyd-rautha'] })
      .faction('harkonnen', { traitors: ['duncan-idaho'] })
      .forces('pasty-mesa', { atreides: 1, harkonnen: 1 })
      .at('battle')
      .fights({ atreides: { leader: 'duncan-idaho' }, harkonnen: { leader: 'feyd-rautha' } }, 'atreides', 'harkonnen');

    expect(table.logged('leader.killed').map(({ rule }) => rule)).toEqual(['BATTLE-15', 'BATTLE-15']);
  });
});
