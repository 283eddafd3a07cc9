import { withWorlds } from '../../../testing';

const VIDAL = 'duke-prad-vidal';
const seated = (setting) => withWorlds(['emperor', 'ecaz', 'guild', 'moritani'], setting);
const holder = (table) => table.public.leaders[VIDAL].heldBy;
const vidal = (state) => (game) => Object.assign(game.public.leaders[VIDAL], state);
const occupied = () =>
  seated()
    .population('ecaz', 0)
    .occupied('ecaz', 'emperor')
    .edit(vidal({ heldBy: 'emperor', serves: 'emperor' }));

function lostBattle(cards, reserves = 7) {
  const table = seated({ modules: ['ix-cards'] })
    .faction('guild', { hand: Object.values(cards) })
    .forces('carthag', { emperor: 9, guild: 1 })
    .population('ecaz', reserves)
    .only('battle')
    .fights({ emperor: { leader: 'bashar', dial: 9 }, guild: { leader: 'guild-rep', ...cards } });
  table.finishBattle();
  return table;
}

const bounty = (cards, reserves = 7) => lostBattle(cards, reserves).seats.ecaz.spice;

describe('Ecaz', () => {
  it('HOME-45 high: 3 spice for a poison weapon that is discarded, Chemistry only as a weapon', () => {
    const weapons = ['chaumas', 'poison-blade', 'poison-tooth', 'crysknife'];

    expect(weapons.map((weapon) => bounty({ weapon }))).toEqual([3, 3, 3, 0]);
    expect([bounty({ weapon: 'chemistry', defense: 'snooper' }), bounty({ defense: 'chemistry' })]).toEqual([3, 0]);
    expect(bounty({ weapon: 'chaumas' }, 6)).toBe(0);
  });

  it('HOME-45 is logged after the discard that earns it', () => {
    const kinds = lostBattle({ weapon: 'chaumas' }).events.map(({ kind }) => kind);

    expect(kinds.filter((kind) => kind.includes('discard'))).toEqual(['cards.discarded', 'discard.bounty']);
  });

  it('HOME-45 for any reason', () => {
    const table = seated()
      .faction('emperor', { spice: 4, hand: ['chaumas', 'gom-jabbar'] })
      .at('bidding');
    const { emperor, ecaz } = table.playUntil('kaitain.discard').seats;
    emperor.chooses('kaitain.discard', 'discard', { cards: { chaumas: 1, 'gom-jabbar': 1 } });

    expect(ecaz.spice).toBe(6);
  });

  it('HOME-46 an occupier takes Duke Vidal at once, even from a captor, but not from the tanks', () => {
    const invaded = (state) =>
      seated()
        .faction('emperor', { spice: 1 })
        .population('ecaz', 0)
        .edit(vidal(state))
        .at('shipment')
        .seats.emperor.ships(1, 'ecaz:0').table;

    expect(holder(invaded({ heldBy: 'guild', serves: 'moritani' }))).toBe('emperor');
    expect(invaded({ alive: false, deaths: 1 }).public.leaders[VIDAL]).toMatchObject({ alive: false, heldBy: null });
  });

  it('HOME-46 it picks who of its side has him for the battles, and he stays after one', () => {
    const table = occupied().allies('emperor', 'guild').forces('carthag', { guild: 1, moritani: 1 }).only('battle');
    table.seats.emperor.answers('ecaz-world.vidal', { holder: 'guild' });
    table.fights({ guild: { leader: VIDAL }, moritani: { leader: 'vando-terboli' } }).finishBattle();

    expect([holder(table), table.logged('vidal.setAside')]).toEqual(['guild', []]);
  });

  it('HOME-46 VIDAL-7 released by a captor, he returns to the occupier', () => {
    const table = withWorlds(['harkonnen', 'emperor', 'ecaz'], { mode: 'advanced' })
      .population('ecaz', 0)
      .occupied('ecaz', 'emperor')
      .forces('carthag', { harkonnen: 1, emperor: 1 })
      .edit(vidal({ heldBy: 'harkonnen', serves: 'emperor' }))
      .only('battle');
    table.fights({ harkonnen: { leader: VIDAL }, emperor: { leader: 'bashar' } }).finishBattle();

    expect(holder(table)).toBe('emperor');
  });

  it('HOME-46 Moritani cannot claim him', () => {
    const table = occupied()
      .forces('carthag', { guild: 1, moritani: 1 })
      .forces('arrakeen', { guild: 1, moritani: 1 })
      .at('shipment')
      .playUntil('battle');

    expect([holder(table), table.logged('vidal.taken')]).toEqual(['emperor', []]);
  });

  it('HOME-46 only the occupier revives him, for 5, and so gains him', () => {
    const table = seated()
      .population('ecaz', 0)
      .occupied('ecaz', 'emperor')
      .faction('emperor', { spice: 5 })
      .faction('ecaz', { spice: 5 })
      .edit(vidal({ alive: false, deaths: 1 }))
      .at('revival');
    const { emperor, ecaz } = table.seats;
    emperor.revivesLeader(VIDAL);
    expect([holder(table), emperor.spice]).toEqual(['emperor', 0]);

    const unpaid = seated().population('ecaz', 0).occupied('ecaz', 'guild').faction('ecaz', { spice: 5 });
    expect(
      unpaid
        .edit(vidal({ alive: false, deaths: 1 }))
        .at('revival')
        .seats[ecaz.faction].options('revival.revive'),
    ).not.toContain('leader');
  });

  it('HOME-46 VIDAL-8 so do the Tleilaxu, at that price and beside five living leaders', () => {
    const { tleilaxu } = withWorlds(['tleilaxu', 'ecaz'], { mode: 'advanced' })
      .faction('tleilaxu', { spice: 9 })
      .faction('ecaz', { dead: ['duke-prad-vidal', 'sanya-ecaz'] })
      .occupied('ecaz', 'tleilaxu')
      .at('revival').seats;
    expect(tleilaxu.options('revival.revive')).toEqual(['leader', 'done']);
    tleilaxu.revivesLeader('duke-prad-vidal');

    expect([tleilaxu.spice, tleilaxu.table.public.leaders['duke-prad-vidal'].heldBy]).toEqual([4, 'tleilaxu']);
  });

  it('HOME-46 he is set aside when the occupation ends', () => {
    const table = occupied()
      .population('ecaz', 6)
      .only('battle')
      .fights({ ecaz: { leader: 'sanya-ecaz', dial: 5 }, emperor: { leader: 'bashar' } });
    table.finishBattle();

    expect(holder(table)).toBeNull();
  });

  it('HOME-48 low: the opponent names the lead of a joint battle', () => {
    const asked = (reserves) => {
      const table = seated()
        .allies('ecaz', 'guild')
        .forces('carthag', { ecaz: 2, guild: 2, emperor: 2 })
        .population('ecaz', reserves)
        .at('battle');
      return table.public.order.filter((faction) => table.seats[faction].asked === 'battle.lead');
    };

    expect([asked(7), asked(6)]).toEqual([['ecaz'], ['emperor']]);
  });
});
