import { scenario } from '../../testing';

/** Ecaz and an ally in Carthag, against 8 Harkonnen forces. */
const joint = ({ ally = 'guild', forces = 4, ecaz = 5, foe = 'harkonnen', ...setting } = {}) =>
  scenario({ factions: ['ecaz', ally, foe], ...setting })
    .allies('ecaz', ally)
    .forces('carthag', { ecaz, [ally]: forces, [foe]: 8 });

function ledBy(position, lead) {
  const table = position.at('battle');
  return table.seats.ecaz.namesLead(lead).table;
}

const SANYA = { leader: 'sanya-ecaz' };
const KUDU = { leader: 'umman-kudu' };

describe('Ecaz: naming the lead', () => {
  it.each([
    ['ecaz', 'guild', 'harkonnen'],
    ['guild', 'harkonnen', 'ecaz'],
    ['harkonnen', 'guild', 'ecaz'],
  ])('ECAZ-7 in the order %s, %s, %s there is one battle, and Ecaz names its lead', (...factions) => {
    const table = joint({ factions }).only('battle');
    expect(table.public.waitingFor).toEqual(['ecaz']);

    table.seats.ecaz.namesLead('guild');
    expect(table.public.waitingFor.toSorted()).toEqual(['guild', 'harkonnen']);
    table.fights({ guild: { leader: 'guild-rep' }, harkonnen: { ...KUDU, dial: 4 } });

    expect(table.forcesIn('carthag')).toEqual({ harkonnen: 4 });
    expect(table.logged('battle.began')).toHaveLength(1);
  });

  it('ECAZ-7 the lead is named before the Voice', () => {
    const table = ledBy(joint({ foe: 'bene-gesserit' }), 'guild');

    expect(table.seats.beneGesserit.prompt('bene-gesserit.voice').title).toContain('Guild');
  });

  it('ECAZ-7 a member that the storm cuts off takes no part', () => {
    const table = scenario({ storm: 10 })
      .allies('ecaz', 'guild')
      .forces('oh-gap:9', { ecaz: 4 })
      .forces('oh-gap:11', { guild: 2, emperor: 3 })
      .at('battle')
      .fights({ guild: { leader: 'guild-rep' }, emperor: { leader: 'caid' } });

    expect(table.forcesIn('oh-gap')).toEqual({ ecaz: 4, emperor: 3 });
  });

  it.each([
    ['ecaz', { ...SANYA, dial: 1 }, 'ecaz'],
    ['guild', { leader: 'staban-tuek' }, 'harkonnen'],
  ])('ECAZ-8 under %s a tie goes by its own place in storm order, and it dials the storm', (lead, plan, winner) => {
    const table = ledBy(joint({ factions: ['ecaz', 'harkonnen', 'guild'] }), lead);

    table.fights({ [lead]: plan, harkonnen: { ...KUDU, dial: 7 } });

    expect(table.finishBattle()).toMatchObject({ winner, totals: { [lead]: 8, harkonnen: 8 } });
    expect(table.public.dialers.toSorted()).toEqual([lead, 'harkonnen']);
  });

  it('ECAZ-8 the lead plays its own cards, calls its own traitors and takes the spice', () => {
    const position = joint()
      .faction('ecaz', { hand: ['crysknife'] })
      .faction('guild', { hand: ['chaumas'], traitors: ['feyd-rautha'] });
    const table = ledBy(position, 'ecaz');
    expect(table.seats.ecaz.options('battle.plan', 'weapon')).toEqual(['none', 'crysknife']);

    table.seats.ecaz.plans({ ...SANYA, weapon: 'crysknife' });
    table.seats.harkonnen.plans({ leader: 'feyd-rautha' });
    expect(table.seats.guild.asked).toBeUndefined();
    table.finishBattle();

    expect([table.seats.ecaz.spice, table.seats.guild.spice]).toEqual([6, 0]);
  });

  it('ECAZ-8 the other member still gives its alliance advantage', () => {
    const table = ledBy(joint({ ally: 'atreides' }), 'ecaz');

    expect(table.seats.atreides.asked).toBe('atreides.prescience');
  });
});

describe('Ecaz: the joint dial and its losses', () => {
  it.each([
    ['ecaz', 'sanya-ecaz', 4],
    ['guild', 'esmar-tuek', 3],
  ])('ECAZ-9 ECAZ-10 under %s, 5 Ecaz forces and 2 supported Guild forces give 5', (lead, leader, strength) => {
    const table = ledBy(joint({ mode: 'advanced' }).faction(lead, { spice: 2 }), lead);

    table.fights({ [lead]: { leader, dial: 2, support: 2 }, harkonnen: KUDU });

    expect(table.finishBattle().totals[lead]).toBe(5 + strength);
    expect(table.forcesIn('carthag')).toEqual({ ecaz: 2, guild: 2 });
    expect(table.logged('battle.support')).toMatchObject([{ faction: lead, data: { amount: 2 } }]);
  });

  it("ECAZ-9 Ecaz dials no more than the ally's forces", () => {
    expect(ledBy(joint(), 'ecaz').seats.ecaz.bounds('battle.plan', 'dial')).toEqual([0, 4]);
  });

  it('ECAZ-9 Fedaykin under Ecaz are double and need no spice, and Ecaz chooses the losses', () => {
    const table = ledBy(joint({ mode: 'advanced', ally: 'fremen', forces: [2, 1] }), 'ecaz');
    expect(table.seats.ecaz.bounds('battle.plan', 'dial')).toEqual([0, 4]);

    table.fights({ ecaz: { ...SANYA, dial: 2 }, harkonnen: KUDU });
    table.seats.ecaz.answers('battle.losses', { losses: '0+1' });

    expect(table.seats.fremen.standing.tanks).toEqual({ normal: 0, elite: 1 });
    expect(table.forcesIn('carthag')).toEqual({ ecaz: 2, fremen: 2 });
  });

  it('ECAZ-9 Karama can stop the advantages of the dialed forces, whoever leads', () => {
    const position = joint({ mode: 'advanced', ally: 'fremen' })
      .faction('harkonnen', { hand: ['karama'] })
      .orders('harkonnen', 'fremen.freeSupport', 'play');

    expect(ledBy(position, 'ecaz').seats.ecaz.options('battle.plan', 'dial')).toEqual(['0', '0.5', '1', '1.5', '2']);
  });

  it('ECAZ-9 Sardaukar are ordinary against Fremen forces that Ecaz leads', () => {
    const position = scenario({ mode: 'advanced' })
      .allies('ecaz', 'fremen')
      .forces('carthag', { ecaz: 1, fremen: 1, emperor: [0, 1] });

    expect(ledBy(position, 'ecaz').seats.emperor.options('battle.plan', 'dial')).toEqual(['0', '0.5']);
  });

  it.each([
    ['ecaz', 'sanya-ecaz', 1],
    ['richese', 'ein-calimar', 6],
  ])('ECAZ-9 NOFIELD-9 beside a No-Field of 5, %s with %s can dial %i', (lead, leader, most) => {
    const table = ledBy(joint({ ally: 'richese', forces: 1 }).noField('carthag', 5), lead);
    expect(table.seats[lead].bounds('battle.plan', 'dial')).toEqual([0, most]);

    table.fights({ [lead]: { leader, dial: 1 }, harkonnen: KUDU });

    expect(table.forcesIn('carthag')).toEqual({ ecaz: 2, richese: 5 });
  });

  it('ECAZ-10 each member picks the sectors that its own losses come from', () => {
    const position = scenario()
      .allies('ecaz', 'guild')
      .forces('oh-gap:9', { ecaz: 2, guild: 2, harkonnen: 1 })
      .forces('oh-gap:10', { guild: 2 });
    const table = ledBy(position, 'ecaz').fights({ ecaz: { ...SANYA, dial: 2 }, harkonnen: KUDU });

    table.seats.guild.answers('forces.losses', { forces: { 'oh-gap:10/normal': 2 } });

    expect(table.seats.guild.standing.forces['oh-gap:9']).toEqual({ normal: 2, elite: 0 });
    expect(table.forcesIn('oh-gap')).toEqual({ ecaz: 1, guild: 2 });
  });

  it('ECAZ-10 a win by traitor costs neither member a force', () => {
    const table = ledBy(joint().faction('ecaz', { traitors: ['umman-kudu'] }), 'ecaz');

    table.fights({ ecaz: { ...SANYA, dial: 4 }, harkonnen: KUDU }, 'ecaz');

    expect(table.forcesIn('carthag')).toEqual({ ecaz: 5, guild: 4 });
  });

  it.each([
    ['a defeat', {}, { leader: 'feyd-rautha', dial: 7 }, [], { harkonnen: 1 }],
    ['an explosion', { weapon: 'lasgun' }, { ...KUDU, defense: 'shield' }, [], {}],
    ['two traitors', {}, KUDU, ['ecaz', 'harkonnen'], {}],
  ])('ECAZ-11 %s costs both members everything', (_case, plan, theirs, callers, left) => {
    const position = joint()
      .faction('ecaz', { hand: ['lasgun'], traitors: ['umman-kudu'] })
      .faction('harkonnen', { hand: ['shield'], traitors: ['sanya-ecaz'] });
    const table = ledBy(position, 'ecaz').fights({ ecaz: { ...SANYA, ...plan }, harkonnen: theirs }, ...callers);

    expect(table.forcesIn('carthag')).toEqual(left);
    expect([table.tanks('ecaz').forces, table.tanks('guild').forces]).toEqual([5, 4]);
  });

  it("ECAZ-12 a Stone Burner counts the ally's undialed forces and half of Ecaz's, rounded down", () => {
    const table = ledBy(joint({ foe: 'richese' }).faction('richese', { hand: ['stone-burner'] }), 'ecaz');

    table.fights({ ecaz: { ...SANYA, dial: 1 }, richese: { leader: 'talis-balt', weapon: 'stone-burner' } });

    expect(table.finishBattle().totals).toEqual({ ecaz: 3 + 2, richese: 8 });
  });

  it("ECAZ-12 Jacurutu Sietch pays for the same count, and the lead names the ally's dial", () => {
    const position = scenario({ mode: 'advanced', modules: ['discovery'] })
      .allies('ecaz', 'fremen')
      .discovered('jacurutu-sietch')
      .forces('jacurutu-sietch', { ecaz: 5, fremen: [2, 1], guild: 12 });
    const table = ledBy(position, 'ecaz');

    table.fights({ ecaz: { leader: 'bindikk-narvi', dial: 2 }, guild: { leader: 'staban-tuek', dial: 3 } });
    table.seats.ecaz.answers('battle.dialed', { dialed: '2+0' });

    expect(table.logged('discovery.jacurutu')[0].data.amount).toBe(1 + 2);
  });

  it("ECAZ-12 a Face Dancer sends both members' survivors home, and replaces them all", () => {
    const table = ledBy(joint({ foe: 'tleilaxu' }).faction('tleilaxu', { traitors: ['sanya-ecaz'] }), 'ecaz');
    table.fights({ ecaz: { ...SANYA, dial: 1 }, tleilaxu: { leader: 'blin' } });

    table.seats.tleilaxu.chooses('tleilaxu.faceDancer', 'reveal');

    expect(table.forcesIn('carthag')).toEqual({});
    expect([table.seats.ecaz.standing.reserves.normal, table.seats.guild.standing.reserves.normal]).toEqual([17, 19]);
    expect(table.seats.tleilaxu.bounds('tleilaxu.replace', 'forces', 'place')).toEqual([1, 5]);
  });
});

describe('Ecaz: Karama against Occupy', () => {
  const cancelled = (lead) =>
    ledBy(
      joint()
        .faction('harkonnen', { hand: ['karama'] })
        .orders('harkonnen', 'ecaz.occupy', 'play'),
      lead,
    );

  it.each([
    ['ecaz', 'sanya-ecaz', 5, 6, { ecaz: 3, guild: 4 }],
    ['guild', 'esmar-tuek', 4, 5, { ecaz: 5, guild: 2 }],
  ])('ECAZ-21 %s dials its own forces, and the other adds and loses none', (lead, leader, most, total, left) => {
    const table = cancelled(lead);
    expect(table.seats[lead].bounds('battle.plan', 'dial')).toEqual([0, most]);

    table.fights({ [lead]: { leader, dial: 2 }, harkonnen: KUDU });

    expect(table.finishBattle().totals[lead]).toBe(total);
    expect(table.forcesIn('carthag')).toEqual(left);
  });

  it('ECAZ-21 a defeat still costs both members everything', () => {
    const table = cancelled('ecaz').fights({ ecaz: SANYA, harkonnen: { leader: 'feyd-rautha' } });

    expect(table.forcesIn('carthag')).toEqual({ harkonnen: 8 });
  });
});
