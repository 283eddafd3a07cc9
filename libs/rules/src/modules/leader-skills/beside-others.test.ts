import { scenario } from '../../testing';

const position = (setting = {}) => scenario({ modules: ['leader-skills'], ...setting });

describe('Leader skills beside payments', () => {
  /** The Harkonnen support every force that they dial against the Guild, while the Emperor looks on. */
  function supported(skill, support, stopped = false) {
    const table = position({ mode: 'advanced' })
      .faction('harkonnen', { spice: support, hand: ['karama'] })
      .faction('guild')
      .faction('emperor')
      .faction('choam')
      .skill(skill, 'caid')
      .forces('arsunt', { harkonnen: support, guild: 1 })
      .only('battle');
    if (stopped) table.seats.harkonnen.orders('choam.share', 'play');
    return table.fights({
      harkonnen: { leader: 'feyd-rautha', dial: support, support },
      guild: { leader: 'guild-rep' },
    }).seats;
  }

  it("SKILL-22 SKILL-25 CHOAM-21 CHOAM's share of support is not paid to the bank, unless Karama stops it", () => {
    const earned = (support, stopped) => supported('spice-banker', support, stopped).emperor.standing.heldSpice;

    expect([earned(6, false), earned(7, false), earned(6, true)]).toEqual([0, 1, 1]);
  });

  it('SKILL-23 CHOAM-21 a share of 5 is a payment to CHOAM', () => {
    const { emperor, choam } = supported('bureaucrat', 10);

    emperor.chooses('skill.bureaucrat', 'choam');

    expect(choam.spice).toBe(3);
    expect(supported('bureaucrat', 9).emperor.asked).toBeUndefined();
  });

  it("SKILL-22 SECRET-1 the steps that wait on the Bureaucrat do not show an ally's share", () => {
    function agenda(fromAlly) {
      const table = position()
        .faction('atreides', { spice: 7 })
        .faction('harkonnen', { spice: 7 })
        .faction('guild')
        .faction('emperor')
        .allies('atreides', 'harkonnen')
        .skill('bureaucrat', 'caid')
        .skill('spice-banker', 'guild-rep')
        .at('shipment');
      table.seats.harkonnen.allows(7);
      table.seats.atreides.ships(7, 'carthag:11', { fromAlly });
      expect(table.seats.emperor.asked).toBe('skill.bureaucrat');
      return table.game.agenda;
    }

    expect(agenda(1)).toEqual(agenda(6));
  });
});

describe('Leader skills beside promises', () => {
  it('SKILL-5 TRUTH-5 a leader who is promised cannot stay in front of the shield', () => {
    const { emperor, guild } = position()
      .faction('emperor')
      .faction('guild', { hand: ['truthtrance'] })
      .skill('warmaster', 'caid')
      .forces('arsunt', { emperor: 1, guild: 1 })
      .only('battle').seats;

    guild.asks('emperor', 'battle', ['leader', 'caid']);
    emperor.promises('yes');

    expect(emperor.options('skill.stance')).toEqual(['behind']);
  });

  it.each([
    [2, 'skill.smuggler'],
    [3, 'move.group'],
  ])('SKILL-37 TRUTH-5 having promised not to ship 4, a Smuggler who ships %i comes to %s', (count, asked) => {
    const { emperor, guild } = position()
      .faction('emperor', { spice: 5 })
      .faction('guild', { hand: ['truthtrance'] })
      .skill('smuggler', 'caid')
      .at('shipment').seats;

    guild.asks('emperor', 'shipment', ['arrival', 4, 'carthag']);

    expect(emperor.promises('no').ships(count, 'carthag:11').asked).toBe(asked);
  });
});

describe('Leader skills beside a ghola', () => {
  function learns(seat, leader, skill) {
    const [{ id }] = seat.field('tleilaxu-ghola', 'action').options;
    seat.chooses('tleilaxu-ghola', id, { leader }).chooses('skill.draw', 'draw');
    seat.private.declared['skill.drawn'] = [skill];
    return seat.answers('skill.choose', { skill, leader });
  }

  it('SKILL-5 SKILL-9 a leader poisoned in front of the shield, and revived with a skill, starts behind it', () => {
    const table = position()
      .faction('emperor', {
        hand: ['tleilaxu-ghola', 'cheap-hero'],
        dead: ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'],
      })
      .faction('richese', { hand: ['residual-poison'] })
      .orders('richese', 'residual-poison', 'ask')
      .skill('warmaster', 'caid')
      .forces('arsunt', { emperor: 1, richese: 1 })
      .only('battle');
    const { emperor, richese } = table.seats;

    emperor.chooses('skill.stance', 'stay');
    richese.reacts('residual-poison');

    expect(learns(emperor, 'caid', 'mentat').options('battle.plan', 'leader')).toContain('caid');
  });

  it('SKILL-5 SKILL-9 a leader who gets a skill before its own choice still has that choice', () => {
    const { emperor, guild } = position()
      .faction('guild')
      .faction('emperor', { hand: ['tleilaxu-ghola'], dead: ['caid'] })
      .skill('warmaster', 'guild-rep')
      .forces('arsunt', { emperor: 1, guild: 1 })
      .only('battle').seats;

    learns(emperor, 'caid', 'killer-medic');
    guild.chooses('skill.stance', 'stay');

    expect(emperor.asked).toBe('skill.stance');
  });
});

describe('Leader skills beside tokens and advisors', () => {
  it('SAND-29 NOFIELD-7 a token cannot be revealed while its route and piles are being chosen', () => {
    const { richese } = position()
      .faction('richese', { spice: 5 })
      .faction('harkonnen')
      .skill('sandmaster', 'ein-calimar')
      .noField('pasty-mesa:7', 3)
      .spice('red-chasm', 2)
      .at('shipment').seats;

    richese.skipsShipment().chooses('move.group', 'move', { from: 'pasty-mesa', forces: { 'pasty-mesa:7/token': 1 } });
    richese.chooses('move.destination', 'move', { to: 'red-chasm:7' });

    expect(richese.can('richese.reveal')).toBe(false);
    expect(richese.chooses('journey.details', 'back').can('richese.reveal')).toBe(true);
  });

  it('SKILL-32 BG-19 an advisor that was sent this turn cannot flip by moving as the second group', () => {
    const table = position({ mode: 'advanced' })
      .faction('emperor', { spice: 2 })
      .faction('bene-gesserit')
      .skill('planetologist', 'alia')
      .forces('red-chasm', { emperor: 1 })
      .forces('pasty-mesa:6', { emperor: 1 })
      .advisors('red-chasm', 1)
      .at('shipment');
    const { emperor, beneGesserit } = table.seats;

    table.playUntil('shipment.ship');
    emperor.ships(1, 'south-mesa:5');
    beneGesserit.chooses('bene-gesserit.freeForce', 'advisor', { to: 'south-mesa:5' });
    emperor.endsTurn();
    beneGesserit.skipsShipment().lifts({ 'red-chasm:7': 1 });
    beneGesserit.chooses('move.destination', 'join', { from: 'south-mesa', forces: { 'south-mesa:5/normal': 1 } });
    beneGesserit.chooses('move.destination', 'move', { to: 'pasty-mesa:6' });

    expect(beneGesserit.asked).not.toBe('bene-gesserit.arrival');
  });
});
