import { scenario } from '../../testing';

const SIETCH = 'jacurutu-sietch';

const position = (factions, modules = []) =>
  scenario({ factions, modules: ['discovery', ...modules] })
    .discovered(SIETCH)
    .discovered('cistern', { at: 'meridian:1' });

describe('Discovery beside the other expansions', () => {
  it.each([
    ['great-maker', false],
    ['shai-hulud', true],
  ])('DISC-12 %s in an empty territory allows the Cunning ride: %s', (card, allowed) => {
    const table = position(['fremen', 'guild', 'emperor'], ['nexus-cards'])
      .faction('fremen', { nexusCard: 'fremen' })
      .orders('fremen', 'nexus-card.fremen.emptyWorm', 'play')
      .forces('meridian:2', { fremen: 3 })
      .lastBlows('oh-gap')
      .spiceDeck(card, 'red-chasm')
      .only('spice-blow');

    expect(table.logged('nexus-card.played').length > 0).toBe(allowed);
  });

  it('DISC-29 Ambassadors and Terror tokens go to Jacurutu, and to no other location', () => {
    const ecaz = position(['ecaz', 'guild']).faction('ecaz', { spice: 1 }).only('revival').playUntil('ambassador.place')
      .seats.ecaz;
    const moritani = position(['moritani', 'guild']).only('mentat').playUntil('terror.place').seats.moritani;

    for (const places of [
      ecaz.options('ambassador.place', 'territory', 'place'),
      moritani.options('terror.place', 'to', 'place'),
    ]) {
      expect(places.filter((id) => [SIETCH, 'cistern'].includes(id))).toEqual([SIETCH]);
    }
  });

  it.each([
    [SIETCH, 'moritani'],
    ['cistern', undefined],
  ])('DISC-29 a second battle in %s wins Duke Vidal for %s', (place, holder) => {
    const table = position(['moritani', 'guild'])
      .forces('carthag', { moritani: 1, guild: 1 })
      .forces(place, { moritani: 1, guild: 1 })
      .at('shipment');

    table.playUntil('battle');

    expect(table.events.find(({ kind }) => kind.includes('vidal'))?.faction).toBe(holder);
  });

  it("DISC-21 RICHCARD-7 the token carries one of the Ornithopter card's two groups, and not the other", () => {
    const { emperor } = scenario({ factions: ['emperor', 'richese'], modules: ['discovery'] })
      .discovered('ornithopter', { holder: 'emperor' })
      .faction('emperor', { hand: ['ornithopter'] })
      .forces('polar-sink', { emperor: 2 })
      .only('shipment')
      .playUntil('move.group').seats;
    emperor.chooses('move.group', 'ornithopter-two').chooses('move.group', 'token-fly');

    emperor.moves({ 'polar-sink:0': 1 }, 'sietch-tabr:14');

    expect(emperor.destinations({ 'polar-sink:0': 1 })).not.toContain('sietch-tabr:14');
  });

  it('DISC-26 the Fremen Ambassador sends forces straight into a location', () => {
    const table = position(['guild', 'ecaz'])
      .faction('guild', { spice: 1 })
      .ambassadors({ carthag: 'fremen' })
      .forces('arrakeen', { ecaz: 2 })
      .only('shipment')
      .playUntil('shipment.ship');
    const { guild, ecaz } = table.seats;
    guild.ships(1, 'carthag:11');
    ecaz.chooses('ambassador.trigger', ecaz.options('ambassador.trigger')[0]);

    ecaz.answers('ambassador.group', { from: 'arrakeen', forces: { 'arrakeen:10/normal': 2 } });
    ecaz.chooses('ambassador.destination', ecaz.options('ambassador.destination')[0], { to: 'cistern:0' });

    expect(table.forcesIn('cistern')).toEqual({ ecaz: 2 });
  });

  it('DISC-27 DISC-35 Ecaz and its ally are one to the limit of two, and two to the Cistern', () => {
    const shared = () =>
      position(['guild', 'ecaz', 'emperor']).allies('ecaz', 'emperor').forces('cistern', { ecaz: 1, emperor: 1 });
    const { guild } = shared().forces('meridian:2', { guild: 1 }).only('shipment').playUntil('move.group').seats;

    expect(guild.destinations({ 'meridian:2': 1 })).toContain('cistern:0');
    expect(shared().only('collection').logged('discovery.cistern')).toEqual([]);
  });

  it('DISC-36 spice that is due to Orgiz cannot be given away while Ecaz divides a lot', () => {
    const table = scenario({
      mode: 'advanced',
      factions: ['fremen', 'ecaz', 'guild', 'emperor'],
      modules: ['discovery'],
    })
      .discovered('orgiz-processing-station')
      .forces('orgiz-processing-station', { emperor: 1 })
      .allies('ecaz', 'guild')
      .faction('fremen', { spice: 1 })
      .spice('red-chasm:7', 2)
      .spice('oh-gap:10', 4)
      .forces('red-chasm:7', { fremen: 1 })
      .forces('oh-gap:10', { ecaz: 1, guild: 1 })
      .only('collection');
    const { fremen, ecaz, emperor } = table.seats;

    fremen.bribes('guild', fremen.spice);
    ecaz.answers('ecaz.split', { share: 2 });

    expect([fremen.spice, emperor.spice]).toEqual([1, 1]);
  });

  it('DISC-16 fighters that have turned advisors since the inspections began see nothing', () => {
    const table = scenario({
      mode: 'advanced',
      factions: ['fremen', 'bene-gesserit'],
      modules: ['discovery', 'homeworlds'],
    })
      .token('spice-stash', 'pasty-mesa:7')
      .faction('fremen', { tanks: [0, 1], hand: ['tleilaxu-ghola'] })
      .forces('pasty-mesa:7', { fremen: 1, 'bene-gesserit': 1 })
      .only('collection');
    const { fremen, beneGesserit } = table.seats;
    fremen.chooses('tleilaxu-ghola', 'ghola-forces', { forces: { 'tanks/elite': 1 } });
    fremen.chooses('southern-hemisphere.fedaykin', 'place', { to: 'pasty-mesa:7' });
    fremen.chooses('discovery.inspect', 'skip');

    beneGesserit.chooses('bene-gesserit.intrusion', 'flip');

    expect([beneGesserit.asked, beneGesserit.private.seenDiscoveries]).toEqual([undefined, undefined]);
  });

  it.each([
    ['stands', [], 3 + 2],
    ['is cancelled', ['karama'], 3 + 5],
  ])('DISC-40 ECAZ-12 ECAZ-21 4 Guild dial 1 beside 5 of Ecaz, and lose; Occupy %s', (_how, hand, paid) => {
    const table = position(['ecaz', 'guild', 'harkonnen'])
      .allies('ecaz', 'guild')
      .faction('harkonnen', { hand })
      .orders('harkonnen', 'ecaz.occupy', 'play')
      .forces(SIETCH, { ecaz: 5, guild: 4, harkonnen: 8 })
      .only('battle');
    table.seats.ecaz.namesLead('guild');

    table.fights({ guild: { leader: 'guild-rep', dial: 1 }, harkonnen: { leader: 'feyd-rautha' } }).finishBattle();

    expect(table.seats.harkonnen.spice).toBe(paid);
  });

  it('DISC-40 forces that withdraw give nothing', () => {
    const table = position(['emperor', 'guild'], ['ecaz-cards'])
      .faction('emperor', { hand: ['harass-and-withdraw'] })
      .forces(SIETCH, { emperor: 5, guild: 1 })
      .only('battle')
      .fights({
        emperor: { leader: 'bashar', dial: 1, tactics: ['harass-and-withdraw'] },
        guild: { leader: 'staban-tuek' },
      });

    expect([table.finishBattle().winner, table.tanks('emperor').forces, table.seats.guild.spice]).toEqual([
      'guild',
      1,
      0,
    ]);
  });
});
