import { Refusal } from '@sietch/contracts';
import { scenario, type Holdings, type Setting } from '../testing';

/** Allies who have no alliance powers outside battle. The Atreides act first. */
const allied = (atreides: Holdings = {}, harkonnen: Holdings = {}, setting: Setting = {}) =>
  scenario({ factions: ['atreides', 'harkonnen', 'emperor'], ...setting })
    .allies('atreides', 'harkonnen')
    .faction('atreides', atreides)
    .faction('harkonnen', harkonnen);

describe('Alliances: what allies share', () => {
  it('ALLY-1 allies never battle each other', () => {
    const table = allied().forces('carthag', { atreides: 2, harkonnen: 2 }).at('battle');

    expect(table.public.turn).toBe(3);
    expect(table.forcesIn('carthag')).toEqual({ atreides: 2, harkonnen: 2 });
  });

  it('ALLY-1 SECRET-1 they can hand nothing over, and learn no secret from each other', () => {
    const { atreides, harkonnen } = allied({ spice: 5, hand: ['shield'] }).at('shipment').seats;
    const unlike = allied({ spice: 9, hand: ['lasgun'], traitors: ['caid'] }).at('shipment');

    expect(atreides.prompts.map(({ kind }) => kind)).toEqual(['shipment.ship', 'alliance.allowance']);
    expect(harkonnen.sees).toEqual(unlike.seats.harkonnen.sees);
  });

  it('ALLY-1 a power that is not an alliance power is not shared', () => {
    const { atreides, harkonnen, emperor } = allied({ spice: 1 }).at('bidding').seats;

    expect(harkonnen.private.auctionCard).toBeUndefined();
    atreides.bids(1);
    harkonnen.passes();
    emperor.passes();

    expect(atreides.hand).toHaveLength(1);
  });
});

describe('Alliances: the allowance', () => {
  it('ALLY-2 the ally picks the split of a bid; that spice goes to the payee and reduces the allowance', () => {
    const table = allied({ spice: 4 }, { spice: 8 }).at('bidding');
    const { atreides, harkonnen, emperor } = table.seats;

    harkonnen.allows(2).allows(5);
    atreides.bidsWithAlly(1, 3);
    harkonnen.passes();
    emperor.passes();

    expect([atreides.spice, harkonnen.spice, emperor.spice]).toEqual([3, 5, 4]);
    expect(atreides.private.allowance.received).toBe(2);
  });

  it('ALLY-2 a bid that loses costs neither ally anything', () => {
    const table = allied({ spice: 1 }, { spice: 8 }).faction('emperor', { spice: 9 }).at('bidding');
    const { atreides, harkonnen, emperor } = table.seats;

    harkonnen.allows(5);
    atreides.bidsWithAlly(1, 3);
    harkonnen.passes();
    emperor.bids(5);
    table.playUntil('shipment');

    expect([atreides.spice, harkonnen.spice, atreides.private.allowance.received]).toEqual([1, 8, 5]);
  });

  it('ALLY-2 it may pay the whole price of a shipment, and no more', () => {
    const { atreides, harkonnen } = allied({ spice: 4 }, { spice: 8 }).at('shipment').seats;

    harkonnen.allows(6);
    expect(() => atreides.ships(3, 'carthag:11', { fromAlly: 4 })).toThrow(Refusal);
    atreides.pays(3);

    expect([atreides.spice, harkonnen.spice, atreides.private.allowance.received]).toEqual([4, 5, 3]);
  });

  it("ALLY-2 a shipment can cost as much as the shipper's spice and the allowance together", () => {
    const { atreides, harkonnen } = allied({ spice: 2 }, { spice: 8 }).at('shipment').seats;

    harkonnen.allows(3);

    expect(atreides.bounds('shipment.ship', 'forces', 'reserves/stronghold')).toEqual([1, 5]);
    expect(() => atreides.ships(5, 'carthag:11', { fromAlly: 2 })).toThrow(Refusal);
  });

  it("ALLY-2 it never exceeds the giver's spice, and falls with it", () => {
    const { atreides, harkonnen } = allied({ spice: 8 }).at('shipment').seats;

    expect(() => atreides.allows(9)).toThrow(Refusal);
    atreides.allows(6).ships(5, 'carthag:11');

    expect(harkonnen.private.allowance.received).toBe(3);
  });

  it('ALLY-2 it ends with the alliance', () => {
    const table = allied({ spice: 8 }, { spice: 8 }).spiceDeck('shai-hulud').at('spice-blow');
    const { atreides, harkonnen } = table.seats;

    atreides.allows(3);
    harkonnen.allows(4).chooses('nexus.negotiate', 'leave');

    for (const seat of [atreides, harkonnen]) expect(seat.private.allowance).toEqual({ given: 0, received: 0 });
    expect(atreides.can('alliance.allowance')).toBe(false);
  });

  it('ALLY-2 SECRET-1 the ally sees only the allowance, and the others not even the split', () => {
    const shipped = (spice: number, allowance: number, fromAlly: number) => {
      const { atreides, harkonnen, emperor } = allied({ spice: 4 }, { spice }).at('shipment').seats;
      harkonnen.allows(allowance);
      atreides.ships(3, 'carthag:11', { fromAlly });
      return { ally: atreides.sees, other: emperor.sees };
    };

    expect(shipped(5, 3, 2).ally).toEqual(shipped(9, 3, 2).ally);
    expect(shipped(5, 3, 2).other).toEqual(shipped(5, 0, 0).other);
  });

  it('ALLY-3 it cannot pay for revivals, bribes or battle support', () => {
    const table = allied({ tanks: 3 }, { spice: 9 }, { mode: 'advanced' })
      .forces('sietch-tabr', { atreides: 2, emperor: 1 })
      .at('revival');
    const { atreides, harkonnen } = table.seats;

    harkonnen.allows(9);

    expect(atreides.bounds('revival.revive', 'forces', 'forces')).toEqual([1, 2]);
    expect(atreides.can('bribe')).toBe(false);
    table.playUntil('battle.plan');
    expect(() => atreides.plans({ leader: 'duncan-idaho', dial: 1, support: 1 })).toThrow(Refusal);
  });
});

describe('Alliances: keeping apart', () => {
  it("ALLY-4 a move may pass through the ally's territory, but not end in any sector of it", () => {
    const { atreides } = allied()
      .forces('carthag', { atreides: 1 })
      .forces('habbanya-sietch', { atreides: 1 })
      .forces('habbanya-ridge-flat:18', { harkonnen: 1 })
      .at('shipment').seats;

    const places = atreides.skipsShipment().destinations({ 'habbanya-sietch:17': 1 });

    expect(places).toContain('habbanya-erg:16');
    expect(places.filter((id) => id.startsWith('habbanya-ridge-flat'))).toEqual([]);
  });

  it('ALLY-4 nor can a worm ride end there, except in the Polar Sink', () => {
    const { fremen } = scenario({ factions: ['fremen', 'guild', 'emperor'] })
      .allies('fremen', 'guild')
      .forces('red-chasm', { fremen: 2 })
      .forces('basin', { guild: 1 })
      .forces('polar-sink', { guild: 1 })
      .lastBlows('red-chasm')
      .spiceDeck('shai-hulud')
      .at('spice-blow')
      .playUntil('fremen.wormRide').seats;
    const places = fremen.options('fremen.wormRide', 'to', 'ride');

    expect(places).not.toContain('basin:9');
    expect(places).toContain('polar-sink:0');
  });

  it('ALLY-4 changing sector within a territory already shared is legal', () => {
    const { atreides } = allied().forces('pasty-mesa:5', { atreides: 1, harkonnen: 1 }).at('shipment').seats;

    expect(atreides.skipsShipment().destinations({ 'pasty-mesa:5': 1 })).toContain('pasty-mesa:7');
  });

  it('ALLY-4 ALLY-5 ALLY-6 the Polar Sink is exempt', () => {
    const table = allied({ spice: 2 })
      .forces('polar-sink', { atreides: 1, harkonnen: 1 })
      .forces('arsunt:11', { harkonnen: 1 })
      .at('shipment');

    table.seats.atreides.ships(1, 'polar-sink:0').endsTurn();
    table.seats.harkonnen.skipsShipment().moves({ 'arsunt:11': 1 }, 'polar-sink:0');

    expect(table.forcesIn('polar-sink')).toEqual({ atreides: 2, harkonnen: 2 });
  });

  it("ALLY-5 a faction may ship to its ally, and loses all that it leaves there at its turn's end", () => {
    const table = allied({ spice: 5 }).forces('carthag', { harkonnen: 2 }).at('shipment');
    const { atreides } = table.seats;

    atreides.ships(5, 'carthag:11');
    expect(table.forcesIn('carthag')).toEqual({ atreides: 5, harkonnen: 2 });
    atreides.moves({ 'carthag:11': 3 }, 'tsimpo:11');

    expect(table.forcesIn('carthag')).toEqual({ harkonnen: 2 });
    expect(table.tanks('atreides').forces).toBe(2);
  });

  it('ALLY-6 of allies who still share a territory, the later to act loses its forces there', () => {
    const table = allied()
      .forces('pasty-mesa:5', { atreides: 2 })
      .forces('pasty-mesa:8', { harkonnen: 3 })
      .forces('carthag', { harkonnen: 1 })
      .at('shipment');

    table.seats.atreides.endsTurn();
    expect(table.forcesIn('pasty-mesa')).toEqual({ atreides: 2, harkonnen: 3 });
    table.seats.harkonnen.endsTurn();

    expect(table.forcesIn('pasty-mesa')).toEqual({ atreides: 2 });
    expect(table.tanks('harkonnen').forces).toBe(3);
  });

  it('ALLY-6 nothing is lost if either has left', () => {
    const table = allied().forces('carthag', { atreides: 2, harkonnen: 3 }).at('shipment');

    table.seats.atreides.skipsShipment().moves({ 'carthag:11': 2 }, 'tsimpo:11');
    table.seats.harkonnen.endsTurn();

    expect(table.logged('forces.killed')).toEqual([]);
  });

  it('ALLY-6 it holds on the turn that the alliance forms, even for forces that the storm pins', () => {
    const table = scenario({ factions: ['atreides', 'harkonnen', 'emperor'], storm: 17 })
      .forces('habbanya-sietch', { atreides: 2, harkonnen: 3 })
      .spiceDeck('shai-hulud')
      .at('spice-blow');

    table.seats.atreides.offersAllianceTo('harkonnen');
    table.seats.harkonnen.accepts('atreides');
    table.playUntil('storm');

    expect(table.forcesIn('habbanya-sietch')).toEqual({ atreides: 2 });
  });
});
