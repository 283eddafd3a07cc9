import { scenario } from '../../../testing';

const PLACE = 'ambassador.place';
const TRIGGER = 'ambassador.trigger';

const places = (seat, token, territory) => seat.chooses(PLACE, 'place', { token, territory });
const hidden = (table) => table.seats.ecaz.private.ambassadors;

describe('Placing Ambassadors', () => {
  const position = (setting = {}, spice = 10) =>
    scenario(setting).faction('ecaz', { spice }).faction('atreides').ambassadors({}, ['emperor', 'fremen', 'guild']);

  it('AMB-1 Ecaz alone sees a supply of its own token and five drawn at random, and a pool of five', () => {
    const tables = [1, 2].map((seed) => scenario({ seed, factions: ['ecaz', 'atreides'] }).at('setup'));
    const [{ supply, pool }, other] = tables.map(hidden);

    expect([supply.length, pool.length, new Set([...supply, ...pool]).size]).toEqual([6, 5, 11]);
    expect(supply).toContain('ecaz');
    expect(other.supply).not.toEqual(supply);
    expect(tables[0].public.ambassadors).toEqual({ placed: {}, setAside: [], removed: [], supply: 6 });
    expect(tables[0].seats.atreides.private.ambassadors).toBeUndefined();
  });

  it('AMB-2 AMB-3 after the revivals, three cost 6, each in a stronghold without one', () => {
    const table = position().faction('atreides', { tanks: 1 }).only('revival');
    const { ecaz, atreides } = table.seats;
    expect(ecaz.can(PLACE)).toBe(false);
    atreides.chooses('revival.revive', 'done');

    places(ecaz, 'fremen', 'arrakeen');
    expect(() => places(ecaz, 'guild', 'arrakeen')).toThrow();
    expect(() => places(ecaz, 'fremen', 'carthag')).toThrow();
    places(places(ecaz, 'guild', 'carthag'), 'ecaz', 'sietch-tabr');

    expect(ecaz.spice).toBe(4);
    expect(table.public.ambassadors.placed).toEqual({ arrakeen: 'fremen', carthag: 'guild', 'sietch-tabr': 'ecaz' });
  });

  it('AMB-2 not in storm, nor in the Hidden Mobile Stronghold while its anchor is', () => {
    const offered = (anchor) =>
      position({ storm: 10 })
        .faction('ixians')
        .anchor(anchor)
        .only('revival')
        .seats.ecaz.options(PLACE, 'territory', 'place');

    expect(offered('oh-gap:10').sort()).toEqual(['carthag', 'habbanya-sietch', 'sietch-tabr', 'tueks-sietch']);
    expect(offered('oh-gap:9')).toContain('hidden-mobile-stronghold');
  });

  it('AMB-2 Jacurutu Sietch qualifies, and no other discovered location', () => {
    const start = position({ modules: ['discovery'] })
      .discovered('jacurutu-sietch')
      .discovered('cistern', { at: 'gara-kulon:8' });
    const offered = start.only('revival').seats.ecaz.options(PLACE, 'territory', 'place');

    expect([offered.includes('jacurutu-sietch'), offered.includes('cistern')]).toEqual([true, false]);
  });

  it('AMB-3 the price starts again each turn, and Ecaz is asked even when it cannot pay', () => {
    const table = position({}, 2).at('revival');
    const ecaz = places(table.seats.ecaz, 'fremen', 'arrakeen');
    expect(ecaz.options(PLACE)).toEqual(['done']);

    table.playUntil('storm').playUntil(PLACE);

    expect(ecaz.field(PLACE, 'action').options[0].label).toBe('Place it for 1 spice');
  });

  it('ECAZ-20 Karama stops a placement unpaid, and all that would follow, and those on the board still work', () => {
    const table = position()
      .faction('atreides', { spice: 5, hand: ['karama'] })
      .at('revival');
    const { ecaz, atreides } = table.seats;
    places(ecaz, 'emperor', 'arrakeen');
    atreides.orders('ecaz.ambassador', 'play');

    places(ecaz, 'fremen', 'carthag');

    expect([ecaz.spice, ecaz.private.reserved, table.public.phase]).toEqual([9, {}, 'shipment']);
    expect(hidden(table).supply).toContain('fremen');
    ecaz.endsTurn();
    atreides.ships(1, 'arrakeen:10');
    expect(ecaz.chooses(TRIGGER, 'trigger').spice).toBe(14);
  });
});

describe('Used Ambassadors', () => {
  function used(token, inSupply) {
    const table = scenario()
      .faction('harkonnen', { spice: 5 })
      .ambassadors({ arrakeen: token }, inSupply)
      .at('shipment');
    table.seats.harkonnen.ships(1, 'arrakeen:10');
    table.seats.ecaz.chooses(TRIGGER, 'trigger');
    return table;
  }

  it('AMB-7 are set aside, but that of Ecaz returns and that of the Bene Gesserit leaves the game', () => {
    expect(used('emperor').public.ambassadors).toEqual({ placed: {}, setAside: ['emperor'], removed: [], supply: 5 });
    expect(used('bene-gesserit').public.ambassadors).toMatchObject({ setAside: [], removed: ['bene-gesserit'] });
    expect(hidden(used('ecaz')).supply).toContain('ecaz');
  });

  it('AMB-8 a new set is drawn from all that are in the game once the last effect is over, and no sooner', () => {
    const table = used('bene-gesserit', []);
    expect(hidden(table).supply).toEqual(['ecaz']);

    table.seats.ecaz.answers('ambassador.copy', { token: 'richese' });

    const { supply, pool } = hidden(table);
    expect([supply.length, pool.length]).toEqual([6, 4]);
    expect([...supply, ...pool]).not.toContain('bene-gesserit');
    expect(table.public.ambassadors).toMatchObject({ setAside: [], supply: 6 });
    expect(table.logged('ambassadors.drawn')[0].audience).toEqual(['ecaz']);
    expect(used('emperor', ['guild']).logged('ambassadors.renewed')).toEqual([]);
  });

  it('AMB-9 an explosion sends one back to the supply', () => {
    const table = scenario()
      .faction('harkonnen', { hand: ['lasgun'] })
      .faction('atreides', { hand: ['shield'] })
      .forces('carthag', { harkonnen: 1, atreides: 1 })
      .ambassadors({ carthag: 'emperor', arrakeen: 'guild' })
      .only('battle')
      .fights({
        harkonnen: { leader: 'feyd-rautha', weapon: 'lasgun' },
        atreides: { leader: 'duncan-idaho', defense: 'shield' },
      });

    expect(table.public.ambassadors).toMatchObject({ placed: { arrakeen: 'guild' }, setAside: [], supply: 5 });
    expect(hidden(table).supply).toContain('emperor');
  });

  it('AMB-9 the storm sends one back only from a city that has lost the Shield Wall', () => {
    const afterStorm = (start) => {
      const table = start.faction('atreides').ambassadors({ arrakeen: 'guild', 'sietch-tabr': 'fremen' }).only('storm');
      for (const faction of table.public.dialers) table.seats[faction].dials(3);
      return Object.keys(table.public.ambassadors.placed);
    };

    expect(afterStorm(scenario({ storm: 9 }))).toEqual(['arrakeen', 'sietch-tabr']);
    expect(afterStorm(scenario({ storm: 9 }).shieldWallDestroyed())).toEqual(['sietch-tabr']);
  });
});
