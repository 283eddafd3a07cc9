import { HOMEWORLDS } from '@sietch/catalog';
import { isHigh, isLow, occupierOf } from '../../table/homeworlds';
import { scenario } from '../../testing';

const withWorlds = (setting = {}) => scenario({ modules: ['homeworlds'], ...setting });
const advanced = (setting = {}) => withWorlds({ mode: 'advanced', ...setting });
const ALL_TANKS = { tanks: 20 };

describe('Homeworlds: worlds and thresholds', () => {
  it("HOME-1 HOME-7 puts each seated faction's reserves on its world, and the Basic Emperor's on Kaitain alone", () => {
    const table = withWorlds({ factions: ['atreides', 'emperor'] })
      .at('setup')
      .playUntil('storm');
    expect(Object.keys(table.public.homeworlds)).toEqual(['caladan', 'kaitain']);
    expect(table.forcesIn('caladan')).toEqual({ atreides: 10 });
    expect(table.forcesIn('kaitain')).toEqual({ emperor: 20 });
  });

  it('HOME-1 revives forces onto an occupied world, and counts no invader as a reserve', () => {
    const table = withWorlds().faction('atreides', ALL_TANKS).occupied('caladan', 'emperor', 4).at('revival');
    table.seats.atreides.revives(2);
    expect(table.forcesIn('caladan')).toEqual({ atreides: 2, emperor: 4 });
    expect(table.seats.emperor.standing.reserves).toEqual({ normal: 16, elite: 0 });
  });

  it('HOME-2 gives an invader no move, and no stronghold', () => {
    const table = withWorlds()
      .faction('emperor')
      .occupied('caladan', 'emperor')
      .population('caladan', 0)
      .forces('arrakeen', { emperor: 1 })
      .forces('carthag', { emperor: 1 })
      .faction('guild')
      .at('shipment');
    const { emperor } = table.seats;
    expect(emperor.skipsShipment().options('move.group', 'from', 'move')).toEqual(['arrakeen', 'carthag']);
    expect(emperor.destinations({ 'arrakeen:10': 1 })).not.toContain('caladan:0');
    expect(table.playUntil('storm').public.winners).toEqual([]);
  });

  it.each(Object.values(HOMEWORLDS).filter(({ elite }) => !elite))(
    'HOME-3 $name is high from $threshold',
    ({ id, native, threshold }) => {
      const at = (count) =>
        withWorlds({ factions: [native, native === 'guild' ? 'emperor' : 'guild'] })
          .population(id, count)
          .only('collection').public;
      expect([isHigh(at(threshold), id), isLow(at(threshold), id)]).toEqual([true, false]);
      expect([isHigh(at(threshold - 1), id), isLow(at(threshold - 1), id)]).toEqual([false, true]);
    },
  );

  it('HOME-3 HOME-4 Fremen with 2 reserves revive 4 free as low, and are then high', () => {
    const table = withWorlds().population('southern-hemisphere', 2).faction('guild').at('revival');
    expect(table.seats.fremen.bounds('revival.revive', 'forces', 'forces')).toEqual([1, 4]);
    table.seats.fremen.revives(4);
    expect(table.forcesIn('southern-hemisphere')).toEqual({ fremen: 6 });
    expect(isHigh(table.public, 'southern-hemisphere')).toBe(true);
  });

  it.each([
    [5, 10],
    [6, 8],
  ])('HOME-4 Atreides with %i at home revive 3 and no more, and are left with %i of 10 spice', (home, left) => {
    const { atreides } = withWorlds()
      .faction('atreides', { spice: 10 })
      .population('caladan', home)
      .faction('guild')
      .at('revival').seats;
    expect(atreides.bounds('revival.revive', 'forces', 'forces')).toEqual([1, 3]);
    expect(atreides.revives(3).spice).toBe(left);
  });

  it.each([
    [5, 3],
    [6, 2],
  ])('HOME-5 HOME-6 Atreides with %i at home take %i of charity, which no Karama is asked about', (home, spice) => {
    const table = withWorlds({ people: true })
      .population('caladan', home)
      .faction('guild', { spice: 5, hand: ['karama'] })
      .only('charity');
    expect(table.seats.atreides.spice).toBe(spice);
    expect(table.seats.guild.asked).toBeUndefined();
  });

  it('HOME-4 CHOAM-11 raises no limit for free revivals that have been taken away', () => {
    const { fremen } = withWorlds()
      .faction('fremen', { spice: 10, tanks: [17, 1] })
      .faction('choam', { hand: ['la-la-la'] })
      .faction('tleilaxu')
      .orders('choam', 'choam.laLaLa', 'play')
      .at('revival')
      .playUntil('revival.revive').seats;
    expect(fremen.revives(4).bounds('revival.revive', 'forces', 'forces')).toEqual([1, 3]);
  });

  it("HOME-5 counts CHOAM's income, and takes the 1 from the bank", () => {
    const { choam, atreides } = withWorlds().population('tupile', 3).population('caladan', 1).only('charity').seats;
    expect([choam.spice, atreides.spice]).toEqual([4 + 1 - 2, 2 + 1]);
  });

  it('HOME-5 gives nothing without charity', () => {
    const table = withWorlds()
      .faction('atreides', { spice: 2 })
      .population('caladan', 1)
      .faction('guild')
      .only('charity');
    expect(table.seats.atreides.spice).toBe(2);
  });

  it.each([
    ['double', 2 * 2 + 1],
    ['cancel', 0],
  ])('HOME-5 under Inflation (%s) charity comes to %i', (face, spice) => {
    const position = advanced().faction('choam', { spice: 5 }).population('caladan', 1);
    const table = position
      .edit(({ public: { effects } }) =>
        effects.push({ id: 'choam.inflation', subject: 'choam', until: 'game', value: { face, flipped: false } }),
      )
      .only('charity');
    expect(table.seats.atreides.spice).toBe(spice);
  });

  it('HOME-13 keeps an invader and its victim from allying', () => {
    const table = withWorlds({ factions: ['atreides', 'emperor', 'guild'] })
      .forces('caladan', { emperor: 1 })
      .spiceDeck('shai-hulud')
      .at('spice-blow');
    expect(table.seats.atreides.options('nexus.negotiate', 'to', 'offer')).toEqual(['guild']);
    expect(table.seats.emperor.options('nexus.negotiate', 'to', 'offer')).toEqual(['guild']);
  });
});

describe("Homeworlds: the Emperor's two", () => {
  const emperorWith = (holdings = {}) => advanced().faction('emperor', holdings).faction('atreides');

  it('HOME-7 ships from both worlds at once, and revives each kind to its own', () => {
    const table = emperorWith({ spice: 9, tanks: [1, 1] }).at('revival');
    const { emperor } = table.seats;
    expect([table.forcesIn('kaitain'), table.forcesIn('salusa-secundus')]).toEqual([{ emperor: 14 }, { emperor: 4 }]);
    emperor.revives([1, 1]);
    table.playUntil('shipment.ship');
    emperor.ships([3, 2], 'carthag:11');
    expect([table.forcesIn('kaitain'), table.forcesIn('salusa-secundus')]).toEqual([{ emperor: 12 }, { emperor: 3 }]);
  });

  it('HOME-8 spends the move on a transfer, and then asks which world a shipment draws on', () => {
    const table = emperorWith({ spice: 9 }).at('shipment');
    const { emperor } = table.seats;
    emperor.skipsShipment().chooses('move.group', 'to-salusa-secundus', { forces: { 'kaitain:0/normal': 11 } });
    expect([emperor.spice, emperor.asked, isLow(table.public, 'kaitain')]).toEqual([9, undefined, true]);
    table
      .playUntil('storm')
      .playUntil('shipment')
      .playUntil(() => emperor.asked === 'shipment.ship');
    const to = emperor.options('shipment.ship', 'to', 'reserves/stronghold')[0];
    emperor.chooses('shipment.ship', 'reserves/stronghold', { to, forces: { 'salusa-secundus:0/normal': 2 } });
    expect([table.forcesIn('kaitain'), table.forcesIn('salusa-secundus')]).toEqual([{ emperor: 4 }, { emperor: 14 }]);
  });

  it('HOME-8 counts Sardaukar on Kaitain, and only Sardaukar on Salusa, which gives no charity', () => {
    const table = emperorWith().population('salusa-secundus', [0, 1]).population('kaitain', [3, 2]).only('charity');
    expect([isHigh(table.public, 'kaitain'), isLow(table.public, 'salusa-secundus')]).toEqual([true, true]);
    expect(table.seats.emperor.spice).toBe(2);
    const garrisoned = emperorWith().population('kaitain', 5).population('salusa-secundus', [9, 1]).only('charity');
    expect(isLow(garrisoned.public, 'salusa-secundus')).toBe(true);
  });

  function mostDialed(position) {
    const table = position.forces('carthag', { emperor: [0, 2], atreides: 1 }).at('battle');
    if (table.seats.emperor.asked === 'battle.choose')
      table.seats.emperor.answers('battle.choose', { battle: 'carthag:11/atreides' });
    const dial = table.playUntil('battle.plan').seats.emperor.field('battle.plan', 'dial');
    return dial.max ?? Math.max(...dial.options.map(({ id }) => Number(id)));
  }

  it('HOME-32 Sardaukar need no spice while Salusa is high', () => {
    expect(mostDialed(emperorWith())).toBe(4);
    expect(mostDialed(emperorWith({ tanks: [0, 2] }))).toBe(2);
  });

  it('HOME-32 keeps a sealed dial legal when a Sardaukar is revived after it', () => {
    const table = emperorWith({ tanks: [0, 2], spice: 1, hand: ['tleilaxu-ghola'] })
      .forces('carthag', { emperor: [0, 2], atreides: 1 })
      .at('battle')
      .playUntil('battle.plan');
    const { emperor } = table.seats;
    emperor.plans({ leader: 'hasimir-fenring', dial: 3, support: 1 });
    emperor.chooses('tleilaxu-ghola', 'ghola-forces', { forces: { 'tanks/elite': 1 } });
    expect(isHigh(table.public, 'salusa-secundus')).toBe(true);
    expect(table.fights({ atreides: { leader: 'duncan-idaho' } }).finishBattle().winner).toBe('emperor');
    expect(table.forcesIn('carthag')).toEqual({});
  });

  it('HOME-33 Sardaukar fight as ordinary forces while Salusa is occupied', () => {
    expect(mostDialed(emperorWith({ tanks: [0, 3], spice: 5 }).occupied('salusa-secundus', 'atreides'))).toBe(2);
  });

  it('HOME-32 EMP-6 invites no Karama against Sardaukar who face the Fremen, though they need no spice', () => {
    const table = withWorlds({ mode: 'advanced' })
      .forces('carthag', { emperor: [0, 2], fremen: 1 })
      .orders('fremen', 'emperor.sardaukar', 'ask')
      .at('battle');
    expect(table.seats.fremen.asked).toBe('battle.plan');
  });

  it('HOME-33 invites no Karama against the double value of ordinary Sardaukar', () => {
    const table = emperorWith()
      .occupied('salusa-secundus', 'atreides')
      .orders('atreides', 'emperor.sardaukar', 'ask')
      .at('battle');
    expect(table.seats.atreides.asked).toBe('atreides.prescience');
  });

  it('HOME-33 charges for a Sardaukar while Salusa is low, and keeps the free revival for another force', () => {
    const { emperor } = emperorWith({ spice: 5, tanks: [2, 5] }).at('revival').seats;
    expect(emperor.chooses('revival.revive', 'elite', { forces: { 'tanks/elite': 1 } }).spice).toBe(3);
    expect(emperor.revives(2).spice).toBe(1);
  });
});

describe('Homeworlds: occupation', () => {
  it('HOME-19 HOME-20 begins when an invader is alone, outlasts a revival, and ends when it leaves', () => {
    const table = withWorlds().faction('emperor', { spice: 9 }).faction('atreides', ALL_TANKS).at('shipment');
    const { emperor } = table.seats;
    emperor.ships(2, 'caladan:0');
    expect(occupierOf(table.public, 'caladan')).toBe('emperor');
    table.playUntil('revival.revive').seats.atreides.revives(3);
    table.playUntil(() => emperor.asked === 'shipment.ship');
    expect(occupierOf(table.public, 'caladan')).toBe('emperor');
    emperor.chooses('shipment.ship', 'descend', { from: 'caladan', forces: { 'caladan:0/normal': 2 } });
    emperor.chooses('shipment.landing', 'ship', { to: 'polar-sink:0' });
    expect(occupierOf(table.public, 'caladan')).toBeNull();
    expect(table.logged('homeworld.freed')).toMatchObject([{ text: 'The Emperor no longer occupied Caladan.' }]);
  });

  it('HOME-19 begins when the native ships its last force away', () => {
    const table = withWorlds()
      .faction('atreides', { spice: 2 })
      .population('caladan', 2)
      .forces('caladan', { emperor: 1 })
      .at('shipment');
    expect(occupierOf(table.public, 'caladan')).toBeNull();
    table.seats.atreides.ships(2, 'arrakeen:10');
    expect(occupierOf(table.public, 'caladan')).toBe('emperor');
  });

  it.each(['storm', 'mentat'] as const)(
    'HOME-19 HOME-20 gives a contested world to the first invader in %s, and makes it low',
    (phase) => {
      const table = withWorlds({ factions: ['atreides', 'guild', 'emperor'] })
        .forces('caladan', { emperor: 5, guild: 1 })
        .at(phase);
      expect(occupierOf(table.public, 'caladan')).toBe('guild');
      expect(table.logged('homeworld.occupied')).toMatchObject([{ phase }]);
      expect(isLow(table.public, 'caladan')).toBe(true);
    },
  );

  it('HOME-21 pays each occupier its income, in Basic too', () => {
    const table = withWorlds()
      .occupied('caladan', 'guild')
      .occupied('wallach-ix', 'guild')
      .occupied('southern-hemisphere', 'emperor')
      .only('collection');
    expect([table.seats.guild.spice, table.seats.emperor.spice]).toEqual([2 + 1, 0]);
  });

  const allied = () => withWorlds().faction('guild', { spice: 5 }).allies('guild', 'emperor');

  it('HOME-22 lets the occupier pass that spice, and no more, to its ally', () => {
    const { guild, emperor } = allied().occupied('caladan', 'guild').at('collection').seats;
    guild.answers('homeworlds.share', { amount: 1 });
    expect(guild.bounds('homeworlds.lastShare', 'amount', 'share')).toEqual([1, 1]);
    guild.chooses('homeworlds.lastShare', 'share', { amount: 1 });
    expect([guild.spice, emperor.spice]).toEqual([5, 2]);
  });

  it('HOME-22 asks once more when the last payment of a phase went to the occupier', () => {
    const table = withWorlds()
      .faction('atreides', { spice: 4 })
      .faction('emperor')
      .allies('atreides', 'emperor')
      .occupied('junction', 'emperor')
      .at('shipment');
    const { atreides, emperor } = table.seats;
    atreides.ships(4, 'arrakeen:10');
    table.playUntil('homeworlds.lastShare');
    emperor.chooses('homeworlds.lastShare', 'share', { amount: 2 });
    expect([atreides.spice, emperor.spice]).toEqual([2, 0]);
  });

  it('HOME-22 lasts only until the phase ends', () => {
    const { guild } = allied().occupied('caladan', 'guild').at('collection').seats;
    expect(guild.chooses('homeworlds.lastShare', 'keep').can('homeworlds.share')).toBe(false);
  });
});

describe("Homeworlds: Ecaz's victory", () => {
  const pair = (setting = {}) => advanced(setting).allies('ecaz', 'guild').occupied('kaitain', 'ecaz');
  const conquest = (setting = {}) => pair(setting).occupied('caladan', 'guild');
  const together = { ecaz: 1, guild: 1 };

  it('HOME-47 comes from one shared stronghold and the worlds of two factions', () => {
    const { winners, result } = conquest().forces('carthag', together).only('mentat').public;
    expect(winners).toEqual(['ecaz', 'guild']);
    expect(result.text).toContain('by holding Carthag together and occupying Caladan and Kaitain');
  });

  it.each([
    ['a low Ecaz', () => conquest().forces('carthag', together).population('ecaz', 6)],
    ['no shared stronghold', () => conquest().forces('carthag', { ecaz: 1 }).forces('arrakeen', { guild: 1 })],
    ["only the Emperor's worlds", () => pair().occupied('salusa-secundus', 'guild').forces('carthag', together)],
  ])('HOME-47 fails with %s', (_name, position) => {
    expect(position().only('mentat').public.winners).toEqual([]);
  });

  it('HOME-47 can be predicted', () => {
    const position = conquest()
      .forces('carthag', together)
      .faction('bene-gesserit', { prediction: { faction: 'ecaz', turn: 2 } });
    expect(position.only('mentat').public.winners).toEqual(['bene-gesserit']);
  });
});
