import { treacheryCardsOf } from '../../table/decks';
import { transfer } from '../../table/forces';
import { stackOf } from '../../table/stacks';
import { scenario } from '../../testing';

const HARASS = 'harass-and-withdraw';
const BOTH = ['reinforcements', HARASS];

const game = (factions, mode = 'basic', modules = []) =>
  scenario({ mode, modules: ['ecaz-cards', ...modules], factions });

/** The Emperor attacks in Carthag, with Caid (3) against a leader of 3. */
function battle({ hand = BOTH, forces = 6, mode = 'basic', modules = [], others = [], more = (s) => s } = {}) {
  const position = game(['emperor', 'guild', ...others], mode, modules)
    .faction('emperor', { hand, spice: 4 })
    .forces('carthag', { emperor: forces, guild: 6 });
  return more(position).at('battle');
}

const fight = (table, emperor, guild = {}, ...callers) =>
  table.fights({ emperor: { leader: 'caid', ...emperor }, guild: { leader: 'esmar-tuek', ...guild } }, ...callers);

describe('The Ecaz cards', () => {
  it('EMCARD-1 the module adds one of each, with neither faction', () => {
    const cards = treacheryCardsOf(battle().public);

    expect(cards).toHaveLength(36);
    expect(cards).toEqual(expect.arrayContaining(['recruits', ...BOTH]));
  });

  it('EMCARD-1 EMCARD-4 one plan may hold both, and even a winner discards them', () => {
    const table = battle();

    expect(fight(table, { dial: 1, tactics: BOTH }).finishBattle().winner).toBe('emperor');
    expect(table.seats.emperor.hand).toEqual([]);
  });

  it('EMCARD-4 each takes a slot, either one', () => {
    const { emperor } = battle({ hand: [...BOTH, 'stunner', 'shield'] }).seats;
    const plan = (cards) => () => emperor.plans({ leader: 'caid', ...cards });

    expect(plan({ weapon: 'stunner', tactics: BOTH })).toThrow();
    expect(plan({ weapon: 'stunner', defense: 'shield', tactics: [HARASS] })).toThrow();
    expect(plan({ defense: 'shield', tactics: [HARASS] })).not.toThrow();
  });

  it('EMCARD-4 a leaderless side plays neither', () => {
    const dead = ['caid', 'burseg', 'bashar', 'captain-aramsham', 'hasimir-fenring'];
    const { emperor } = battle({ more: (s) => s.faction('emperor', { dead }) }).seats;

    expect(() => emperor.plans({ tactics: [HARASS] })).toThrow();
  });

  it('EMCARD-4 Prescience hears "none", and a Voice against weapons leaves them free', () => {
    const table = game(['emperor', 'atreides', 'bene-gesserit'])
      .allies('atreides', 'bene-gesserit')
      .faction('emperor', { hand: BOTH })
      .forces('carthag', { emperor: 2, atreides: 2 })
      .at('battle');
    const { emperor, atreides, beneGesserit } = table.seats;
    beneGesserit.chooses('bene-gesserit.voice', 'must-not', { cards: 'poison-weapon' });
    atreides.chooses('atreides.prescience', 'weapon');

    expect(emperor.options('atreides.prescienceAnswer', 'answer')).toEqual(['none']);
    emperor.answers('atreides.prescienceAnswer', { answer: 'none' }).plans({ leader: 'caid', tactics: BOTH });
    expect(emperor.private.plan.tactics).toEqual(BOTH);
  });

  it('EMCARD-4 RICHCARD-8 a late Portable Snooper needs a slot that they have left', () => {
    const more = (s) => s.orders('emperor', 'portable-snooper', 'ask');
    const askedWith = (tactics) =>
      fight(battle({ hand: [...BOTH, 'portable-snooper'], others: ['richese'], more }), { tactics }).seats.emperor
        .asked;

    expect(askedWith([HARASS])).toBe('window');
    expect(askedWith(BOTH)).not.toBe('window');
  });

  it('SKILL-33 a Planetologist plays one for its own effect, or else for 2 strength', () => {
    const more = (s) => s.skill('planetologist', 'caid');
    const played = (cards) => {
      const table = battle({ modules: ['leader-skills'], more });
      table.playUntil('skill.stance').seats.emperor.chooses('skill.stance', 'behind');
      return [fight(table, cards).finishBattle().totals.emperor, table.tanks('emperor').forces];
    };

    expect(played({ weapon: 'reinforcements' })).toEqual([5, 0]);
    expect(played({ tactics: ['reinforcements'] })).toEqual([5, 3]);
  });

  it('EMCARD-10 a winner by traitor uses neither, and may keep both', () => {
    const table = battle({ more: (s) => s.faction('emperor', { traitors: ['esmar-tuek'] }) });
    fight(table, { dial: 1, tactics: BOTH }, {}, 'emperor').seats.emperor.keeps(...BOTH);

    expect(table.forcesIn('carthag')).toEqual({ emperor: 6 });
    expect(table.tanks('emperor').forces).toBe(0);
    expect(table.seats.emperor.hand).toEqual(BOTH);
  });
});

describe('Recruits', () => {
  function revival(factions, mode = 'basic', more = (s) => s) {
    const position = game(factions, mode);
    for (const faction of factions) position.faction(faction, { tanks: 10, spice: 20 });
    position.faction(factions[0], { hand: ['recruits'], spice: 20 }).orders(factions[0], 'recruits', 'play');
    return more(position).at('revival').playUntil('revival.revive');
  }
  const most = (seat) => seat.bounds('revival.revive', 'forces', 'forces')[1];

  it("EMCARD-2 doubles everyone's free rate, and the limit is 7", () => {
    const { atreides, guild, fremen } = revival(['atreides', 'guild', 'fremen']).seats;

    expect([atreides, guild, fremen].map(most)).toEqual([7, 7, 6]);
    expect(atreides.revives(7).spice).toBe(20 - 3 * 2);
    expect(guild.revives(2).spice).toBe(20);
    expect(atreides.hand).toEqual([]);
  });

  it('EMCARD-2 Fremen with a low homeworld have 4, which becomes 7', () => {
    const { fremen } = game(['fremen', 'guild'], 'basic', ['homeworlds'])
      .faction('fremen', { hand: ['recruits'], tanks: [17, 2] })
      .orders('fremen', 'recruits', 'play')
      .at('revival').seats;

    expect(most(fremen)).toBe(7);
  });

  it('EMCARD-3 barred free revival stays barred', () => {
    const more = (s) => s.faction('choam', { hand: ['la-la-la'] }).orders('choam', 'choam.laLaLa', 'play');
    const { guild } = revival(['guild', 'choam'], 'basic', more).seats;

    expect(guild.revives(2).revives(7).spice).toBe(20 - 7 * 2);
  });

  it('EMCARD-3 unlimited revival stays unlimited', () => {
    expect(most(revival(['choam', 'guild']).seats.choam)).toBe(10);
  });

  it('EMCARD-3 one Sardaukar a turn is still the most', () => {
    const { emperor } = revival(['guild', 'emperor'], 'advanced', (s) => s.faction('emperor', { tanks: [0, 3] })).seats;

    expect(() => emperor.revives([0, 2])).toThrow();
    expect(emperor.revives([1, 1]).standing.tanks).toEqual({ normal: 9, elite: 2 });
  });
});

describe('Reinforcements', () => {
  const tactics = ['reinforcements'];

  it.each([
    [4, 'emperor', 3 + 2],
    [5, 'guild', 3 + 6],
  ])('EMCARD-5 EMCARD-6 adds 2 for 3 reserves: against a dial of %i, %s wins', (dial, winner, lost) => {
    const table = fight(battle(), { dial: 2, tactics }, { dial });

    expect(table.finishBattle()).toMatchObject({ winner, totals: { emperor: 2 + 2 + 3 } });
    expect(table.seats.emperor.standing).toMatchObject({ tanks: { normal: lost }, battleLosses: lost - 3 });
  });

  it('EMCARD-5 needs 3 forces in reserves', () => {
    expect(() => fight(battle({ forces: 18 }), { tactics })).toThrow();
    expect(() => fight(battle({ forces: 17 }), { tactics })).not.toThrow();
  });

  it('EMCARD-5 reserves that a No-Field will call on do not count', () => {
    const plan = (value) => () =>
      game(['richese', 'guild'])
        .faction('richese', { hand: tactics, tanks: 14 })
        .noField('carthag', value)
        .forces('carthag', { guild: 1 })
        .at('battle')
        .seats.richese.plans({ leader: 'ein-calimar', tactics });

    expect(plan(5)).toThrow();
    expect(plan(3)).not.toThrow();
  });

  it('EMCARD-5 IXCARD-6 it is part of the dial, so it counts under an Artillery Strike', () => {
    const table = battle({ hand: [...tactics, 'artillery-strike'], modules: ['ix-cards'] });

    expect(fight(table, { dial: 1, weapon: 'artillery-strike', tactics }).finishBattle().totals.emperor).toBe(3);
  });

  it('EMCARD-6 its player chooses the reserves, before any withdrawal', () => {
    const table = fight(battle({ mode: 'advanced', forces: 14 }), { tactics: BOTH });
    const { emperor } = table.seats;

    expect(() => emperor.answers('reinforcements.cost', { forces: { 'reserves/normal': 3 } })).toThrow();
    emperor.answers('reinforcements.cost', { forces: { 'reserves/normal': 1, 'reserves/elite': 2 } });
    expect(emperor.standing).toMatchObject({ tanks: { normal: 1, elite: 2 }, reserves: { normal: 14, elite: 3 } });
  });

  it('EMCARD-6 HOME-8 the Emperor chooses which of its two worlds pays', () => {
    const table = game(['emperor', 'guild'], 'advanced', ['homeworlds'])
      .faction('emperor', { hand: tactics })
      .forces('carthag', { emperor: 6, guild: 6 })
      .edit((position) => transfer(position.public, 'emperor', { 'kaitain:0': stackOf(3) }, 'salusa-secundus:0'))
      .at('battle');
    const forces = { 'kaitain:0/normal': 1, 'salusa-secundus:0/normal': 2 };
    fight(table, { tactics }).seats.emperor.answers('reinforcements.cost', { forces });

    expect(['kaitain:0', 'salusa-secundus:0'].map((world) => table.forcesIn(world).emperor)).toEqual([5, 6]);
  });
});

describe('Harass & Withdraw', () => {
  const tactics = [HARASS];

  it.each([
    [0, 'emperor', {}],
    [5, 'guild', { guild: 1 }],
  ])('EMCARD-7 the undialed go home: against a dial of %i, %s wins', (dial, winner, left) => {
    const table = fight(battle(), { dial: 2, tactics }, { dial });

    expect(table.finishBattle().winner).toBe(winner);
    expect(table.forcesIn('carthag')).toEqual(left);
    expect(table.seats.emperor.standing).toMatchObject({ tanks: { normal: 2 }, reserves: { normal: 18 } });
  });

  it('EMCARD-7 they escape an explosion, and the leader does not', () => {
    const table = battle({ hand: [HARASS, 'shield'], more: (s) => s.faction('guild', { hand: ['lasgun'] }) });
    fight(table, { dial: 1, defense: 'shield', tactics }, { weapon: 'lasgun' }).finishBattle();

    expect(table.tanks('emperor')).toEqual({ forces: 1, leaders: ['caid'] });
  });

  it('EMCARD-7 RICHCARD-12 they still count for a Stone Burner', () => {
    const table = battle({ hand: [HARASS, 'stone-burner'], others: ['richese'] });

    expect(fight(table, { dial: 1, weapon: 'stone-burner', tactics }, { dial: 2 }).finishBattle()).toMatchObject({
      winner: 'emperor',
      totals: { emperor: 5, guild: 4 },
    });
  });

  it('EMCARD-7 its player picks the allocation', () => {
    const table = fight(battle({ mode: 'advanced', forces: [3, 1] }), { dial: 1, tactics });
    const { emperor } = table.seats;

    expect(emperor.options('battle.dialed', 'dialed')).toEqual(['0+1', '2+0']);
    emperor.answers('battle.dialed', { dialed: '2+0' }).table.finishBattle();
    expect(emperor.standing).toMatchObject({ tanks: { normal: 2, elite: 0 }, reserves: { normal: 13, elite: 5 } });
  });

  it('EMCARD-7 its player picks the sectors', () => {
    const table = game(['emperor', 'guild'])
      .faction('emperor', { hand: tactics })
      .forces('arsunt:11', { emperor: 2, guild: 1 })
      .forces('arsunt:12', { emperor: 2 })
      .at('battle');
    const normal = { 'arsunt:11/normal': 1, 'arsunt:12/normal': 2 };
    fight(table, { dial: 1, tactics }).seats.emperor.answers('harass-and-withdraw.sectors', { normal });

    expect(table.seats.emperor.standing).toMatchObject({ forces: {}, tanks: { normal: 1 } });
  });

  it('EMCARD-6 EMCARD-8 a betrayed side withdraws nothing, and still pays for Reinforcements', () => {
    const table = battle({ more: (s) => s.faction('guild', { traitors: ['caid'] }) });
    fight(table, { dial: 1, tactics: BOTH }, {}, 'guild').finishBattle();

    expect(table.tanks('emperor').forces).toBe(6 + 3);
    expect(table.seats.emperor.hand).toEqual([]);
  });
});

describe('The Ecaz cards in a joint battle', () => {
  it.each([
    ['ecaz', 'sanya-ecaz', { ecaz: 15 + 2, emperor: 16 }],
    ['emperor', 'caid', { ecaz: 15, emperor: 16 + 3 }],
  ])('EMCARD-9 only the forces of the lead withdraw: %s', (lead, leader, reserves) => {
    const table = game(['ecaz', 'emperor', 'guild'])
      .allies('ecaz', 'emperor')
      .faction(lead, { hand: [HARASS] })
      .forces('carthag', { ecaz: 5, emperor: 4, guild: 9 })
      .at('battle');
    const { ecaz, emperor } = table.seats;
    ecaz.answers('battle.lead', { lead });
    table
      .fights({ [lead]: { leader, dial: 1, tactics: [HARASS] }, guild: { leader: 'esmar-tuek', dial: 8 } })
      .finishBattle();

    expect({ ecaz: ecaz.standing.reserves.normal, emperor: emperor.standing.reserves.normal }).toEqual(reserves);
    expect(table.forcesIn('carthag')).toEqual({ guild: 1 });
  });
});

describe("The Ecaz cards on one's own homeworld", () => {
  /** The Guild has 5 forces at home. */
  const invaded = () =>
    game(['emperor', 'guild'], 'basic', ['homeworlds'])
      .faction('guild', { hand: BOTH, tanks: 15 })
      .faction('emperor', { hand: [] })
      .forces('junction', { emperor: 1 })
      .at('battle').seats.guild;
  const arms = (tactics) => ({ leader: 'esmar-tuek', tactics });

  it('EMCARD-8 Harass & Withdraw cannot be played', () => {
    expect(() => invaded().plans(arms([HARASS]))).toThrow();
  });

  it('EMCARD-5 Reinforcements needs 3 forces beyond those dialed', () => {
    const guild = invaded().plans(arms(['reinforcements']));

    expect(guild.bounds('battle.plan', 'dial', 'seal')).toEqual([0, 2]);
    expect(guild.chooses('battle.plan', 'seal', { dial: 2 }).table.finishBattle().winner).toBe('guild');
    expect(guild.standing.tanks.normal).toBe(20);
  });
});
