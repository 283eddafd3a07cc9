import { SKILL_IDS } from '@sietch/contracts';
import { scenario } from '../../testing';

const position = (setting = {}) => scenario({ modules: ['leader-skills'], ...setting });

describe('Leader skills: dealing', () => {
  it('SKILL-1 SKILL-2 SKILL-3 skills are chosen after the cards and before the traitors, and shown together', () => {
    const table = position({ factions: ['emperor', 'guild'] }).at('setup');
    const { emperor, guild } = table.seats;
    const [mine, theirs] = [emperor, guild].map((seat) => seat.options('skill.choose', 'skill'));

    expect(SKILL_IDS).toHaveLength(14);
    expect(new Set([...mine, ...theirs]).size).toBe(4);
    expect(emperor.private).toMatchObject({ hand: [expect.any(String)], dealtTraitors: [], spice: 0 });
    emperor.answers('skill.choose', { skill: mine[1], leader: 'caid' });
    expect(table.public.skills).toBeUndefined();
    guild.answers('skill.choose', { skill: theirs[0], leader: 'guild-rep' });

    expect(table.public.skills).toEqual({ [mine[1]]: 'caid', [theirs[0]]: 'guild-rep' });
    expect(emperor.asked).toBe('setup.traitor');
  });

  function ghola(built) {
    const { emperor } = built
      .faction('emperor', { hand: ['tleilaxu-ghola'], dead: ['burseg'] })
      .faction('harkonnen')
      .at('shipment').seats;
    const [{ id }] = emperor.field('tleilaxu-ghola', 'action').options;
    return emperor.chooses('tleilaxu-ghola', id, { leader: 'burseg' });
  }

  it('SKILL-9 a faction with no skill may give one to a leader that it revives', () => {
    const emperor = ghola(position()).chooses('skill.draw', 'draw');
    const [skill] = emperor.options('skill.choose', 'skill');

    expect(emperor.answers('skill.choose', { skill, leader: 'burseg' }).table.public.skills).toEqual({
      [skill]: 'burseg',
    });
  });

  it('SKILL-11 not while its skilled leader is a captive', () => {
    const built = position()
      .skill('mentat', 'caid')
      .edit((game) => (game.public.leaders.caid.heldBy = 'harkonnen'));

    expect(ghola(built).can('skill.draw')).toBe(false);
  });
});

describe('Leader skills: payments', () => {
  const shipping = (skill) =>
    position({ bribes: true })
      .faction('atreides', { spice: 30 })
      .faction('guild')
      .faction('emperor')
      .skill(skill, 'caid')
      .at('shipment');

  it('SKILL-22 SKILL-23 the Bureaucrat diverts 2 of a payment of 5, once a phase, and declining costs nothing', () => {
    const { atreides, guild, emperor } = shipping('bureaucrat').seats;

    atreides.bribes('guild', 4).bribes('emperor', 5).bribes('guild', 5);
    emperor.chooses('skill.bureaucrat', 'skip');
    atreides.ships(5, 'carthag:11');
    emperor.chooses('skill.bureaucrat', 'guild');
    atreides.bribes('guild', 5);

    expect([atreides.spice, guild.spice, guild.standing.heldSpice]).toEqual([6, 3, 14]);
    expect(emperor.asked).toBeUndefined();
  });

  it("SKILL-22 each ally's share is a payment of its own", () => {
    const built = position()
      .faction('atreides', { spice: 3 })
      .faction('harkonnen', { spice: 3 })
      .faction('emperor')
      .allies('atreides', 'harkonnen');
    const { atreides, harkonnen, emperor } = built.skill('spice-banker', 'caid').at('shipment').seats;

    harkonnen.allows(3);
    atreides.ships(6, 'carthag:11', { fromAlly: 3 });

    expect(emperor.standing.heldSpice).toBe(0);
  });

  it('SKILL-25 the Spice Banker earns 1 a phase from payments of 4 to the bank, and collects it in the Mentat Pause', () => {
    const table = position()
      .faction('atreides', { spice: 4 })
      .faction('harkonnen', { spice: 4 })
      .faction('emperor')
      .skill('spice-banker', 'caid')
      .at('shipment');
    const { atreides, harkonnen, emperor } = table.seats;

    atreides.ships(4, 'carthag:11').endsTurn();
    harkonnen.ships(4, 'arrakeen:10');
    expect([emperor.spice, emperor.standing.heldSpice]).toEqual([0, 1]);

    table.playUntil('storm');
    expect(emperor.spice).toBe(1);
  });
});

describe('Leader skills: shipment and movement', () => {
  const skilled = (skill) => position().faction('emperor', { spice: 4 }).faction('harkonnen').skill(skill, 'caid');

  it('SKILL-31 the Planetologist goes one territory further, up to 3', () => {
    const reach = (skill, city) => {
      const built = skilled(skill).forces('red-chasm', { emperor: 1 }).forces(city, { emperor: 1 });
      return built.at('shipment').seats.emperor.skipsShipment().destinations({ 'red-chasm:7': 1 });
    };

    expect(reach('planetologist', 'polar-sink')).toContain('cielago-east:3');
    expect(reach('mentat', 'polar-sink')).not.toContain('cielago-east:3');
    expect(reach('planetologist', 'carthag')).toEqual(reach('mentat', 'carthag'));
  });

  it('SKILL-32 or brings two groups to one sector, each at its usual range', () => {
    const table = skilled('planetologist')
      .forces('red-chasm', { emperor: 2 })
      .forces('south-mesa:5', { emperor: 3 })
      .at('shipment');
    const emperor = table.seats.emperor.skipsShipment().lifts({ 'red-chasm:7': 2 });

    emperor.chooses('move.destination', 'join', { from: 'south-mesa', forces: { 'south-mesa:5/normal': 3 } });
    expect(emperor.options('move.destination', 'to', 'move')).not.toContain('cielago-east:3');
    emperor.chooses('move.destination', 'move', { to: 'pasty-mesa:6' });

    expect(table.forcesIn('pasty-mesa')).toEqual({ emperor: 5 });
    expect(table.logged('forces.relocated')).toHaveLength(1);
  });

  it('SKILL-37 the Smuggler adds a free force, but only in an empty territory', () => {
    const table = skilled('smuggler').at('shipment');
    const contested = skilled('smuggler').forces('carthag', { harkonnen: 1 }).at('shipment');

    table.seats.emperor.ships(4, 'carthag:11').chooses('skill.smuggler', 'normal');

    expect(table.forcesIn('carthag')).toEqual({ emperor: 5 });
    expect(contested.seats.emperor.ships(4, 'carthag:11').asked).toBe('move.group');
  });
});
