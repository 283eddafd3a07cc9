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
