import { scenario } from '../../testing';

/** The Emperor, whose Caid (3) has the skill, attacks the Guild in Arsunt. */
function clash(skill, { emperor = {}, guild = {}, forces = 6, place = 'arsunt', mode, also = (built) => built } = {}) {
  const built = scenario({ mode, modules: ['leader-skills', 'ix-cards'] })
    .faction('emperor', emperor)
    .faction('guild', guild)
    .skill(skill, 'caid')
    .forces(place, { emperor: forces, guild: 6 });
  return also(built).only('battle');
}

function fight(table, stance, emperor, guild = {}, ...callers) {
  table.playUntil('skill.stance').seats.emperor.chooses('skill.stance', stance);
  return table.fights({ emperor, guild: { leader: 'guild-rep', ...guild } }, ...callers);
}

describe('Leader skills: the shield', () => {
  it('SKILL-5 a leader in front cannot lead, and the last leader must go behind', () => {
    const { emperor } = clash('warmaster').seats;
    const alone = clash('warmaster', {
      emperor: { dead: ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'] },
    });

    expect(() => emperor.chooses('skill.stance', 'stay').plans({ leader: 'caid' })).toThrow();
    expect(alone.seats.emperor.options('skill.stance')).toEqual(['behind']);
  });

  it('SKILL-5 SKILL-12 the Mentat asks first, and the Voice, which comes last, can call the leader up', () => {
    const table = scenario({ modules: ['leader-skills'] })
      .faction('emperor', { hand: ['cheap-hero'], dead: ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'] })
      .skill('mentat', 'caid')
      .forces('arsunt', { emperor: 1, 'bene-gesserit': 1 })
      .only('battle');

    table.seats.emperor.chooses('skill.mentat', 'skip').chooses('skill.stance', 'stay');
    table.seats.beneGesserit.chooses('bene-gesserit.voice', 'must-not', { cards: 'cheap-hero' });

    expect(table.seats.emperor.options('battle.plan', 'leader')).toEqual(['caid']);
  });

  it('SKILL-4 SKILL-6 behind the shield and unplayed, the leader gives nothing', () => {
    const table = fight(clash('warmaster', { emperor: { hand: ['kulon'] } }), 'behind', {
      leader: 'burseg',
      weapon: 'kulon',
    });

    expect(table.finishBattle().totals.emperor).toBe(3);
  });

  it('SKILL-7 SKILL-8 SKILL-14 a killed leader adds nothing, is worth its printed strength, and loses its card', () => {
    const table = clash('mentat', { guild: { hand: ['stunner'] } });

    fight(table, 'behind', { leader: 'caid' }, { weapon: 'stunner' });

    expect(table.finishBattle().totals.emperor).toBe(0);
    expect(table.seats.guild.spice).toBe(3);
    expect(table.public.skills).toEqual({});
  });

  it('SKILL-10 a skilled captive is taken in the open, and its card goes if it is executed', () => {
    const table = scenario({ mode: 'advanced', modules: ['leader-skills'] })
      .faction('emperor', { hand: ['cheap-hero'], dead: ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'] })
      .skill('mentat', 'caid')
      .forces('arsunt', { emperor: 1, harkonnen: 1 })
      .only('battle')
      .fights({ emperor: { leader: 'cheap-hero' }, harkonnen: { leader: 'feyd-rautha' } });

    table.seats.harkonnen.chooses('harkonnen.capture', 'capture');
    expect(table.public.leaders.caid.heldBy).toBe('harkonnen');
    table.seats.harkonnen.chooses('harkonnen.captive', 'execute');

    expect(table.public.skills).toEqual({});
  });

  it("SKILL-10 SKILL-14 a captive's battle band adds to the captor's normal band", () => {
    const table = scenario({ mode: 'advanced', modules: ['leader-skills'] })
      .faction('harkonnen', { hand: ['kulon'] })
      .skill('mentat', 'caid')
      .skill('warmaster', 'umman-kudu')
      .edit((game) => (game.public.leaders.caid.heldBy = 'harkonnen'))
      .forces('arsunt', { emperor: 1, harkonnen: 1 })
      .only('battle')
      .fights({ emperor: { leader: 'bashar' }, harkonnen: { leader: 'caid', weapon: 'kulon' } });

    expect(table.finishBattle().totals.harkonnen).toBe(3 + 2 + 1);
    expect(table.logged('mentat.asked')).toEqual([]);
  });
});

describe('Leader skills: totals', () => {
  it.each([
    ['warmaster', { weapon: 'kulon', defense: 'baliset' }],
    ['master-of-assassins', { weapon: 'poison-blade' }],
    ['master-of-assassins', { weapon: 'poison-tooth' }],
    ['swordmaster-of-ginaz', { weapon: 'poison-blade' }],
    ['killer-medic', { defense: 'shield-snooper' }],
    ['prana-bindu-adept', { defense: 'shield' }],
  ])('SKILL-16 SKILL-17 SKILL-18 SKILL-19 SKILL-20 %s gives another leader 1 and its own 3 for %j', (skill, cards) => {
    function total(stance, leader, played) {
      const table = clash(skill, { emperor: { hand: Object.values(cards) } });
      return fight(table, stance, { leader, ...played }).finishBattle().totals.emperor;
    }

    expect([total('stay', 'burseg', cards), total('behind', 'caid', cards), total('behind', 'caid', {})]).toEqual([
      4, 6, 3,
    ]);
  });

  it('SKILL-14 Artillery Strike cancels what a skill adds', () => {
    const table = clash('mentat', { emperor: { hand: ['shield'] }, guild: { hand: ['artillery-strike'] } });

    fight(table, 'behind', { leader: 'caid', defense: 'shield', dial: 1 }, { weapon: 'artillery-strike' });

    expect(table.finishBattle().totals.emperor).toBe(1);
    expect(table.logged('skill.counted')).toEqual([]);
  });

  it('SKILL-21 a card counts only in its role, and never for a Cheap Hero', () => {
    const total = (plan) =>
      fight(
        clash('killer-medic', { emperor: { hand: ['chemistry', 'snooper', 'shield', 'cheap-hero'] } }),
        'stay',
        plan,
      ).finishBattle().totals.emperor;

    expect(total({ leader: 'burseg', weapon: 'chemistry', defense: 'shield' })).toBe(3);
    expect(total({ leader: 'cheap-hero', defense: 'snooper' })).toBe(0);
  });

  it('SKILL-24 the Bureaucrat takes 1 off for each stronghold, even below 0', () => {
    const table = clash('bureaucrat', { place: 'carthag', also: (built) => built.forces('arrakeen', { guild: 1 }) });

    expect(fight(table, 'behind', { leader: 'caid' }).finishBattle().totals.guild).toBe(-1);
  });

  it('SKILL-26 the Spice Banker buys strength, and pays unless it wins by traitor', () => {
    const banker = () => clash('spice-banker', { emperor: { spice: 2, traitors: ['guild-rep'] } });
    const lost = fight(banker(), 'behind', { leader: 'caid', boost: 2 }, { dial: 6 });
    const betrayed = fight(banker(), 'behind', { leader: 'caid', boost: 2 }, {}, 'emperor');

    expect(lost.finishBattle().totals.emperor).toBe(5);
    expect([lost.seats.emperor.spice, betrayed.seats.emperor.spice]).toEqual([0, 2 + 1]);
    expect(() => fight(banker(), 'behind', { leader: 'caid', boost: 3 })).toThrow();
  });

  it('SKILL-26 the same spice cannot also support the dial', () => {
    const { emperor } = clash('spice-banker', { mode: 'advanced', emperor: { spice: 2 } }).seats;

    emperor.chooses('skill.stance', 'behind').answers('battle.plan', { leader: 'caid', boost: 2 });

    expect(() => emperor.chooses('battle.plan', 'seal', { dial: '1', support: 1 })).toThrow();
    expect(emperor.chooses('battle.plan', 'seal', { dial: '1' }).private.plan.boost).toBe(2);
  });

  it('SKILL-30 the Mentat fights at 2 more', () => {
    expect(fight(clash('mentat'), 'behind', { leader: 'caid' }).finishBattle().totals.emperor).toBe(5);
  });

  it('SKILL-33 only the Planetologist wields a special card, for 2, and it is discarded', () => {
    const armed = () => clash('planetologist', { emperor: { hand: ['hajr'] } });
    const table = fight(armed(), 'behind', { leader: 'caid', weapon: 'hajr' });

    expect(table.finishBattle().totals.emperor).toBe(5);
    expect(table.seats.emperor.hand).toEqual([]);
    expect(() => fight(armed(), 'behind', { leader: 'burseg', weapon: 'hajr' })).toThrow();
  });
});

describe('Leader skills: around a battle', () => {
  it('SKILL-27 a worthless card copies the defense, and is discarded by a winner', () => {
    const table = clash('diplomat', { emperor: { hand: ['kulon'] }, guild: { hand: ['stunner', 'shield'] } });
    fight(table, 'stay', { leader: 'burseg', weapon: 'kulon' }, { weapon: 'stunner', defense: 'shield' });

    table.seats.emperor.chooses('skill.diplomatCopy', 'kulon');

    expect(table.finishBattle()).toMatchObject({ winner: 'emperor', fallen: [] });
    expect(table.seats.emperor.hand).toEqual([]);
  });

  it('SKILL-15 SKILL-28 SAND-31 a beaten Diplomat leads undialed forces, up to its strength, to an empty territory', () => {
    const beaten = (dial) =>
      fight(clash('diplomat'), 'behind', { leader: 'caid', dial }, { leader: 'staban-tuek', dial: 6 });
    const table = beaten(1);
    const { emperor } = table.seats;

    expect(beaten(4).seats.emperor.options('skill.diplomatRetreat', 'group', 'retreat')).toEqual(['2+0', '1+0']);
    expect(emperor.options('skill.diplomatRetreat', 'group', 'retreat')[0]).toBe('3+0');
    expect(emperor.options('skill.diplomatRetreat', 'to', 'retreat')).not.toContain('carthag:11');
    emperor.chooses('skill.diplomatRetreat', 'retreat', {
      to: 'polar-sink:0',
      group: '3+0',
      normal: { 'arsunt:11/normal': 3 },
    });

    expect(table.forcesIn('polar-sink')).toEqual({ emperor: 3 });
    expect(table.tanks('emperor').forces).toBe(3);
  });

  it.each([
    ['stunner', ['stunner']],
    ['lasgun', ['stunner', 'kulon']],
  ])('SKILL-29 asked for %s, the opponent shows one of %j to the Mentat alone', (weapon, shown) => {
    const table = clash('mentat', { guild: { hand: ['stunner', 'kulon'] } });

    table.seats.emperor.chooses('skill.mentat', 'ask', { weapon });
    expect(table.seats.guild.options('skill.mentatShow', 'card')).toEqual(shown);
    table.seats.guild.answers('skill.mentatShow', { card: 'stunner' });

    expect(table.seats.emperor.private.shownCard).toBe('stunner');
    expect(table.logged('mentat.shown')).toMatchObject([{ audience: ['emperor', 'guild'], data: { card: 'stunner' } }]);
  });

  it('SKILL-34 SKILL-35 a winning Decipherer sees two traitor cards, then swaps an old one for one of two more', () => {
    const table = fight(clash('rihani-decipherer', { emperor: { traitors: ['bashar'] } }), 'behind', {
      leader: 'caid',
    });
    const { emperor } = table.seats;

    expect(table.logged('traitors.seen')).toMatchObject([{ audience: ['emperor'] }]);
    const [keep] = emperor.chooses('skill.rihani', 'draw').options('skill.rihaniKeep', 'keep');
    emperor.answers('skill.rihaniKeep', { keep, give: 'bashar' });

    expect(emperor.private.traitors).toEqual([keep]);
    expect(table.game.sealed.traitorDeck).toContain('bashar');
    expect(table.game.sealed.traitorDeck).not.toContain(keep);
  });

  it('SKILL-36 the Tleilaxu give up an unrevealed Face Dancer', () => {
    const table = scenario({ modules: ['leader-skills'] })
      .faction('tleilaxu', { traitors: ['caid', 'burseg'] })
      .skill('rihani-decipherer', 'hidar-fen-ajidica')
      .edit((game) => game.public.factions.tleilaxu.shownTraitors.push('caid'))
      .forces('arsunt', { tleilaxu: 1, emperor: 1 })
      .only('battle');
    const { tleilaxu } = table.seats;
    tleilaxu.chooses('skill.stance', 'behind');
    table.fights({ tleilaxu: { leader: 'hidar-fen-ajidica' }, emperor: { leader: 'bashar' } });

    expect(tleilaxu.chooses('skill.rihani', 'draw').options('skill.rihaniKeep', 'give')).toEqual(['burseg']);
  });

  it('SKILL-13 SKILL-38 a beaten Smuggler takes its strength from the piles that it chooses, before losses', () => {
    const table = clash('smuggler', { also: (built) => built.spice('arsunt:11', 2).spice('arsunt:12', 4) });
    fight(table, 'behind', { leader: 'caid' }, { dial: 6 });

    expect(table.tanks('emperor').forces).toBe(0);
    table.seats.emperor.answers('skill.smugglerPiles', { piles: { 'arsunt:11': 2, 'arsunt:12': 1 } });

    expect(table.seats.emperor.spice).toBe(3);
    expect(table.public.spice).toEqual({ 'arsunt:12': 3 });
  });

  it('SKILL-39 SKILL-41 one lost force goes to reserves, and still counts as a loss', () => {
    const table = fight(clash('suk-graduate'), 'stay', { leader: 'burseg', dial: 4 });

    expect(table.seats.emperor.standing).toMatchObject({
      tanks: { normal: 3 },
      reserves: { normal: 15 },
      battleLosses: 4,
    });
  });

  it('SKILL-40 leading, the Suk Graduate keeps one in place and sends two home', () => {
    const table = fight(clash('suk-graduate'), 'behind', { leader: 'caid', dial: 4 });

    table.seats.emperor.chooses('skill.sukThree', 'save', { stays: 'arsunt:11/normal', forces: { 'tanks/normal': 2 } });

    expect(table.forcesIn('arsunt')).toEqual({ emperor: 3 });
    expect(table.seats.emperor.standing).toMatchObject({ tanks: { normal: 1 }, reserves: { normal: 16 } });
  });
});
