import { leadersOf } from '@sietch/catalog';
import { findFrame, Refusal, type Plan } from '@sietch/contracts';
import { scenario, type Holdings, type TestTable } from '../../testing';

const ALL_DEAD = leadersOf('emperor');

const facing = (emperor: Holdings = {}, guild: Holdings = {}) =>
  scenario().faction('emperor', emperor).faction('guild', guild).forces('sietch-tabr', { emperor: 4, guild: 2 });
const leaders = ({ seats }: TestTable) => seats.emperor.options('battle.plan', 'leader');
const leaderless = (table: TestTable) => findFrame(table.public, 'battle')?.leaderless;

describe('Battle: plans', () => {
  it("BATTLE-7 the dial is a whole number from 0 to the side's forces", () => {
    const { emperor } = facing({ spice: 5 }).at('battle').seats;

    expect(emperor.bounds('battle.plan', 'dial')).toEqual([0, 4]);
    expect(() => emperor.plans({ leader: 'caid', dial: 1.5 })).toThrow(Refusal);
  });

  it('BATTLE-7 SECRET-1 a sealed plan is final, and secret until both are revealed to everyone', () => {
    const sealed = (plan: Partial<Plan>) => {
      const table = facing({ hand: ['lasgun'] })
        .faction('fremen')
        .at('battle');
      table.seats.emperor.plans(plan);
      return table;
    };
    const table = sealed({ leader: 'caid', dial: 3, weapon: 'lasgun' });
    const { emperor, guild, fremen } = table.seats;

    expect(emperor.asked).toBeUndefined();
    expect(guild.sees).toEqual(sealed({ leader: 'burseg' }).seats.guild.sees);

    guild.plans({ leader: 'guild-rep', dial: 1 });
    expect(findFrame(fremen.sees.public, 'battle')?.plans).toMatchObject({
      emperor: { leader: 'caid', dial: 3, weapon: 'lasgun', defense: null },
      guild: { leader: 'guild-rep', dial: 1 },
    });
  });

  it('BATTLE-11 each slot takes one card of its kind or a worthless card, or stays empty', () => {
    const slots = (hand: Holdings['hand']) => {
      const { emperor } = facing({ hand }).at('battle').seats;
      return ['weapon', 'defense'].map((slot) => emperor.options('battle.plan', slot));
    };

    expect(slots(['stunner', 'chaumas', 'snooper', 'hajr'])).toEqual([
      ['none', 'stunner', 'chaumas'],
      ['none', 'snooper'],
    ]);
  });

  it('BATTLE-11 a worthless card fills either slot, but one card cannot fill both', () => {
    const plan = (cards: Partial<Plan>) => () =>
      facing({ hand: ['kulon', 'baliset'] })
        .at('battle')
        .seats.emperor.plans({ leader: 'caid', ...cards });

    expect(plan({ weapon: 'kulon', defense: 'baliset' })).not.toThrow();
    expect(plan({ defense: 'kulon' })).not.toThrow();
    expect(plan({ weapon: 'kulon', defense: 'kulon' })).toThrow(Refusal);
  });
});

describe('Battle: leaders', () => {
  /** Caid has won in Sietch Tabr, and a battle in Tuek's Sietch has begun. */
  function afterFirstBattle(emperor: Holdings = {}, guild: Holdings = {}) {
    const table = facing(emperor, guild).forces('tueks-sietch', { emperor: 1, guild: 1 }).at('battle');
    table.seats.emperor.answers('battle.choose', { battle: 'sietch-tabr:14/guild' });
    return table.fights({
      emperor: { leader: 'caid', dial: 2 },
      guild: { leader: 'guild-rep', weapon: guild.hand?.[0] },
    });
  }

  it('BATTLE-8 a leader that is dead, or has fought in another territory, is not available', () => {
    expect(leaders(afterFirstBattle({ dead: ['burseg'] }))).toEqual(['hasimir-fenring', 'captain-aramsham', 'bashar']);
  });

  it('BATTLE-8 a leader may fight again in the same territory', () => {
    const table = scenario().forces('red-chasm', { emperor: 2, guild: 1, harkonnen: 1 }).at('battle');

    table.fights({ emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } });

    expect(leaders(table)).toContain('caid');
  });

  it('BATTLE-8 the mark clears when the phase ends', () => {
    const table = afterFirstBattle();
    expect(table.public.leaders.caid?.foughtIn).toBe('sietch-tabr');

    expect(table.playUntil('storm').public.leaders.caid?.foughtIn).toBeNull();
  });

  it('BATTLE-8 and when the leader is revived', () => {
    const table = afterFirstBattle({ hand: ['tleilaxu-ghola'] }, { hand: ['stunner'] });

    table.seats.emperor.chooses('tleilaxu-ghola', 'ghola-leader', { leader: 'caid' });

    expect(leaders(table)).toContain('caid');
  });

  it('BATTLE-9 a side must play a leader or a Cheap Hero if it has either', () => {
    const table = facing({ hand: ['cheap-hero'], dead: ALL_DEAD.slice(1) }).at('battle');

    expect(leaders(table)).toEqual(['hasimir-fenring', 'cheap-hero']);
    expect(() => table.seats.emperor.plans({})).toThrow(Refusal);
  });

  it('BATTLE-9 with no available leader, a Cheap Hero in hand is compulsory', () => {
    const table = facing({ hand: ['cheap-hero'], dead: ALL_DEAD }).at('battle');

    expect(leaders(table)).toEqual(['cheap-hero']);
    expect(leaderless(table)).toEqual([]);
  });

  it('BATTLE-10 a side with neither is announced; it plays no cards, but dials and can win', () => {
    const table = facing({ hand: ['lasgun', 'shield'], dead: ALL_DEAD }).at('battle');
    const { emperor, guild } = table.seats;

    expect(guild.log.at(-1)?.text).toBe('The Emperor had no leader or Cheap Hero to play.');
    expect(() => emperor.plans({ weapon: 'lasgun' })).toThrow(Refusal);
    expect(() => emperor.plans({ defense: 'shield' })).toThrow(Refusal);
    table.fights({ emperor: { dial: 3 }, guild: { leader: 'guild-rep', dial: 1 } });

    expect(table.forcesIn('sietch-tabr')).toEqual({ emperor: 1 });
  });

  it('BATTLE-10 the Voice can make a side leaderless', () => {
    const table = scenario()
      .faction('emperor', { hand: ['cheap-hero'], dead: ALL_DEAD })
      .forces('sietch-tabr', { emperor: 1, 'bene-gesserit': 1 })
      .at('battle');

    table.seats.beneGesserit.chooses('bene-gesserit.voice', 'must-not', { cards: 'cheap-hero' });

    expect(leaderless(table)).toEqual(['emperor']);
  });

  it('BATTLE-10 a leader revived before the side seals ends that state', () => {
    const table = facing({ hand: ['tleilaxu-ghola', 'shield'], dead: ALL_DEAD }).at('battle');
    const { emperor } = table.seats;

    emperor.chooses('tleilaxu-ghola', 'ghola-leader', { leader: 'caid' });

    expect(leaderless(table)).toEqual([]);
    expect(leaders(table)).toEqual(['caid']);
    expect(emperor.options('battle.plan', 'defense')).toEqual(['none', 'shield']);
  });
});
