import { scenario } from '../../testing';

describe('Ixians: cyborgs and suboids', () => {
  const marching = () =>
    scenario({ factions: ['ixians', 'guild'] })
      .faction('guild', { hand: ['karama'] })
      .forces('polar-sink', { ixians: [2, 1] });

  it('IX-6 a cyborg leads a group two territories, and suboids alone go one', () => {
    const { ixians } = marching().at('shipment').seats;
    ixians.skipsShipment();
    expect(ixians.destinations({ 'polar-sink:0': 2 })).not.toContain('carthag:11');
    const places = ixians.destinations({ 'polar-sink:0': [2, 1] });
    expect(places).toContain('carthag:11');
    expect(places).not.toContain('broken-land:11');
  });

  it('IX-18 Karama cuts that move to one territory', () => {
    const table = marching().orders('guild', 'ixians.range', 'play').at('shipment');
    const { ixians } = table.seats;
    ixians.skipsShipment().moves({ 'polar-sink:0': [2, 1] }, 'carthag:11');
    expect(table.forcesIn('carthag')).toEqual({});
    expect(ixians.destinations({ 'polar-sink:0': [2, 1] })).not.toContain('carthag:11');
  });

  it('IX-6 IX-18 ornithopters take either kind three territories, and cannot be stopped', () => {
    const table = marching().forces('arrakeen', { ixians: 1 }).orders('guild', 'ixians.range', 'play').at('shipment');
    const { ixians } = table.seats;
    expect(ixians.skipsShipment().destinations({ 'polar-sink:0': 2 })).toContain('tsimpo:11');
    ixians.moves({ 'polar-sink:0': [2, 1] }, 'tsimpo:11');
    expect(table.forcesIn('tsimpo')).toEqual({ ixians: 3 });
  });

  it.each([
    ['polar-sink', 7],
    ['carthag', 9],
  ])('IX-7 with a force in %s, a cyborg and two suboids gather %i', (base, amount) => {
    const table = scenario()
      .faction('guild')
      .forces(base, { ixians: 1 })
      .forces('red-chasm', { ixians: [2, 1] })
      .spice('red-chasm', 20)
      .only('collection');
    expect(table.seats.ixians.spice).toBe(amount);
  });

  it.each(['basic', 'advanced'])('IX-10 in %s any number of cyborgs are revived, at 3 each', (mode) => {
    const { ixians } = scenario({ mode })
      .faction('ixians', { spice: 10, tanks: [1, 3] })
      .faction('guild')
      .only('revival').seats;
    ixians.chooses('revival.revive', 'elite', { forces: { 'tanks/elite': 3 } });
    expect(ixians.spice).toBe(4);
    expect(ixians.standing.tanks).toEqual({ normal: 1, elite: 0 });
  });

  it('IX-11 each kind ships as one force', () => {
    const { ixians } = scenario().faction('ixians', { spice: 10 }).faction('emperor').at('shipment').seats;
    ixians.ships([1, 2], 'red-chasm:7');
    expect(ixians.spice).toBe(4);
    expect(ixians.standing.forces).toEqual({ 'red-chasm:7': { normal: 1, elite: 2 } });
  });
});

describe('Ixians: battle', () => {
  const battle = (forces, mode = 'basic') =>
    scenario({ mode })
      .faction('ixians', { spice: 5 })
      .faction('guild', { hand: ['karama'] })
      .forces('red-chasm', { ixians: forces, guild: 1 });
  const guild = { leader: 'guild-rep' };
  const leader = 'cammar-pilru';

  it('IX-8 a cyborg is worth 2 and a suboid a half, and the dial must add up', () => {
    const table = battle([1, 1]).only('battle');
    expect(table.seats.ixians.options('battle.plan', 'dial')).toEqual(['0', '0.5', '2', '2.5']);
  });

  it('IX-8 the winner chooses which forces made up its dial', () => {
    const table = battle([4, 1])
      .only('battle')
      .fights({ ixians: { leader, dial: 2 }, guild });
    expect(table.seats.ixians.options('battle.losses', 'losses')).toEqual(['0+1', '4+0']);
  });

  it('IX-13 in Advanced a cyborg needs spice to be worth 2, and a suboid takes none', () => {
    const { ixians } = battle([1, 1], 'advanced').only('battle').seats;
    expect(() => ixians.plans({ leader, dial: 2.5 })).toThrow();
    expect(() => ixians.plans({ leader, dial: 3, support: 2 })).toThrow();
    expect(ixians.options('battle.plan', 'dial')).toEqual(['0', '0.5', '1', '1.5', '2', '2.5']);
    ixians.plans({ leader, dial: 2.5, support: 1 });
  });

  it.each(['basic', 'advanced'])('IX-19 in %s Karama makes a cyborg ordinary, and leaves a suboid a half', (mode) => {
    const table = battle([1, 1], mode).orders('guild', 'ixians.cyborgs', 'play').only('battle');
    expect(table.seats.ixians.options('battle.plan', 'dial')).toEqual(['0', '0.5', '1', '1.5']);
  });

  function exchanged(position) {
    const table = position.only('battle').fights({ ixians: { leader, dial: 6 }, guild });
    const { ixians } = table.seats;
    ixians.chooses('ixians.exchange', 'exchange', { forces: { 'red-chasm:7/normal': 2 } });
    return ixians.standing;
  }

  it('IX-9 two cyborgs and six suboids dial 6, and the last two suboids save both cyborgs', () => {
    expect(exchanged(battle([6, 2]))).toMatchObject({
      forces: { 'red-chasm:7': { normal: 0, elite: 2 } },
      tanks: { normal: 6, elite: 0 },
    });
  });

  it('IX-9 only cyborgs lost in this battle come back', () => {
    const table = battle([3, 1])
      .faction('ixians', { tanks: [0, 3] })
      .only('battle')
      .fights({ ixians: { leader, dial: 2 }, guild });
    expect(table.seats.ixians.bounds('ixians.exchange', 'forces', 'exchange')).toEqual([1, 1]);
  });

  it('IX-20 after a Karama the losses stand', () => {
    expect(exchanged(battle([6, 2]).orders('guild', 'ixians.exchange', 'play')).tanks).toEqual({ normal: 4, elite: 2 });
  });
});
