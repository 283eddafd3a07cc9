import { leadersOf } from '@sietch/catalog';
import { Refusal } from '@sietch/contracts';
import { scenario, type Holdings, type TestTable } from '../../testing';

const REVIVE = 'revival.revive';
const OWN = leadersOf('tleilaxu');

const tanks = (tleilaxu: Holdings = {}, emperor: Holdings = {}, mode: 'basic' | 'advanced' = 'advanced') =>
  scenario({ mode })
    .faction('tleilaxu', { spice: 10, dead: ['blin'], ...tleilaxu })
    .faction('emperor', { dead: ['captain-aramsham', 'caid'], ...emperor });
const take = (table: TestTable, leader = 'captain-aramsham') =>
  table.seats.tleilaxu.chooses(REVIVE, 'ghola', { leader });

describe('Tleilaxu: gholas', () => {
  it("TLX-20 another faction's dead leader becomes theirs, for half its strength to the bank", () => {
    const table = tanks().only('revival');

    expect([take(table).spice, table.seats.emperor.spice]).toEqual([7, 0]);
    expect(table.public.leaders['captain-aramsham']).toMatchObject({ alive: true, heldBy: 'tleilaxu' });
  });

  it('TLX-13 TLX-20 with five living leaders, gholas included, they revive no more', () => {
    const table = tanks({ tanks: 1 }).only('revival');

    expect(take(table).options(REVIVE)).toEqual(['forces', 'done']);
  });

  it('TLX-20 there is no ghola in Basic, of the Kwisatz Haderach or the Auditor, or by the Tleilaxu Ghola card', () => {
    const { tleilaxu } = tanks({ hand: ['tleilaxu-ghola'] })
      .kwisatzHaderach()
      .faction('atreides', { dead: ['kwisatz-haderach'] })
      .faction('choam', { dead: ['auditor'] })
      .only('revival').seats;

    expect(tleilaxu.options(REVIVE, 'leader', 'ghola')).toEqual(['captain-aramsham', 'caid']);
    expect(tleilaxu.options('tleilaxu-ghola', 'leader', 'ghola-leader')).toEqual(['blin']);
    expect(tanks({}, {}, 'basic').only('revival').seats.tleilaxu.options(REVIVE)).toEqual(['leader', 'done']);
  });

  it.each([
    [['blin'], 1],
    [[], 0],
  ])('TLX-20 with %j dead they privately see %i executed leader', (dead, seen) => {
    const table = tanks({ dead }, { dead: [] })
      .faction('guild')
      .forces('carthag', { harkonnen: 2, emperor: 1 })
      .at('battle');
    table.fights({ harkonnen: { leader: 'feyd-rautha' }, emperor: { leader: 'bashar' } });
    table.seats.harkonnen.chooses('harkonnen.capture', 'capture').chooses('harkonnen.captive', 'execute');

    const { tleilaxu, guild } = table.playUntil(REVIVE).seats;

    const executed = table.tanks('emperor').leaders.slice(0, seen);
    expect(Object.keys(tleilaxu.private.hiddenLeaders)).toEqual(executed);
    expect(tleilaxu.can(REVIVE) ? tleilaxu.options(REVIVE, 'leader', 'ghola') : []).toEqual(executed);
    expect(guild.private.hiddenLeaders).toEqual({});
  });

  it('TLX-28 Karama stops one ghola, unpaid, and another can be taken', () => {
    const table = tanks({}, { hand: ['karama'] })
      .orders('emperor', 'tleilaxu.earlyRevival', 'play')
      .only('revival');

    expect(take(table).spice).toBe(10);
    expect(table.seats.tleilaxu.options(REVIVE, 'leader', 'ghola')).toEqual(['caid']);
  });

  it('TLX-28 REVIVE-2 a ghola does not use up the one leader of their own that Karama cannot stop', () => {
    const table = tanks({ dead: OWN }, { hand: ['karama'] }).only('revival');
    const { tleilaxu, emperor } = table.seats;
    take(table);

    emperor.orders('tleilaxu.earlyRevival', 'play');
    tleilaxu.revivesLeader('zoal');

    expect([table.public.leaders.zoal.alive, emperor.hand]).toEqual([true, ['karama']]);
  });

  it('TLX-21 TLX-22 it answers to its traitor card, and dies back to its own faction, to be taken again', () => {
    const table = tanks()
      .faction('guild', { traitors: ['captain-aramsham'] })
      .forces('carthag', { tleilaxu: 3, guild: 1 })
      .at('revival');
    take(table);

    table.fights({ tleilaxu: { leader: 'captain-aramsham' }, guild: { leader: 'guild-rep' } }, 'guild');

    expect(table.public.leaders['captain-aramsham']).toEqual({
      alive: false,
      deaths: 2,
      heldBy: 'emperor',
      foughtIn: null,
    });
    const { emperor, tleilaxu } = table.playUntil(REVIVE).seats;
    expect(emperor.options(REVIVE, 'leader', 'request')).toContain('captain-aramsham');
    expect(tleilaxu.options(REVIVE, 'leader', 'ghola')).toContain('captain-aramsham');
  });

  it('TLX-21 REVIVE-3 leaves it aside for its own faction, which cannot ask for it back', () => {
    const all = leadersOf('emperor');
    const table = tanks({}, { spice: 20, dead: [...all, ...all.filter((id) => id !== 'caid')] }).only('revival');
    const { emperor } = table.seats;
    expect(emperor.options(REVIVE, 'leader', 'leader')).toEqual(['caid']);

    take(table, 'caid');

    expect(emperor.options(REVIVE, 'leader', 'leader')).toEqual(all.filter((id) => id !== 'caid'));
    expect(emperor.options(REVIVE)).toEqual(['leader', 'done']);
  });

  function captured(fate: string): TestTable {
    const table = tanks({ dead: OWN })
      .forces('carthag', { harkonnen: 2, tleilaxu: 1 })
      .faction('guild', { spice: 5, hand: ['truthtrance'] })
      .at('revival');
    take(table);
    table.fights({ harkonnen: { leader: 'feyd-rautha' }, tleilaxu: { leader: 'captain-aramsham' } });
    return table.seats.harkonnen.chooses('harkonnen.capture', 'capture').chooses('harkonnen.captive', fate).table;
  }

  it('TLX-21 captured, it is a hidden Tleilaxu leader, and returns to them after its battle', () => {
    const table = captured('keep');
    expect(table.public.hiddenLeaders).toEqual([{ owner: 'tleilaxu', heldBy: 'harkonnen', alive: true }]);
    table.playUntil(() => table.seats.guild.asked === 'shipment.ship').seats.guild.ships(1, 'carthag:11');

    table.fights({ harkonnen: { leader: 'captain-aramsham' }, guild: { leader: 'esmar-tuek' } }).finishBattle();

    expect(table.public.leaders['captain-aramsham']).toMatchObject({ alive: true, heldBy: 'tleilaxu' });
    expect(table.logged('captive.returned')).toMatchObject([{ faction: 'tleilaxu' }]);
  });

  it('TLX-21 Truthtrance can ask its captor whether it will lead', () => {
    const table = captured('keep');
    const { guild, harkonnen } = table.seats;
    table.playUntil(() => guild.asked === 'shipment.ship');
    guild.ships(1, 'carthag:11').table.playUntil('battle.plan');

    guild.asks('harkonnen', 'battle', ['leader', 'captain-aramsham']);
    harkonnen.promises('yes');

    expect(() => harkonnen.plans({ leader: 'feyd-rautha' })).toThrow(Refusal);
    expect(harkonnen.plans({ leader: 'captain-aramsham' }).asked).toBeUndefined();
  });

  it("TLX-22 executed, it is shown, and goes to its own faction's tanks", () => {
    const table = captured('execute');

    expect(table.public.leaders['captain-aramsham']).toMatchObject({ alive: false, deaths: 2, heldBy: 'emperor' });
    expect(table.public.hiddenLeaders).toEqual([]);
  });
});
