import { withWorlds } from '../../../testing';

const PLACE = 'southern-hemisphere.fedaykin';
const seated = (setting) => withWorlds(['fremen', 'emperor'], setting);

function revived(reserves, setting) {
  const table = seated(setting)
    .forces('carthag', { fremen: 1 })
    .forces('cielago-north:2', { fremen: 1 })
    .faction('fremen', { tanks: [0, 3] })
    .population('southern-hemisphere', reserves)
    .at('revival');
  table.seats.fremen.revives([0, 1]);
  return table;
}

describe('Southern Hemisphere', () => {
  it('HOME-26 high: a revived Fedaykin may join Fremen forces, in any sector out of the storm', () => {
    const { fremen } = revived(3, { mode: 'advanced' }).seats;
    expect(fremen.options(PLACE, 'to', 'place')).toEqual(['carthag:11', 'cielago-north:2', 'cielago-north:3']);
    fremen.chooses(PLACE, 'place', { to: 'carthag:11' });

    expect([fremen.standing.forces['carthag:11'], fremen.standing.reserves.elite]).toEqual([
      { normal: 1, elite: 1 },
      0,
    ]);
  });

  it('HOME-26 HOME-3 with 2 in reserves they revive as low', () => {
    expect(revived(2).seats.fremen.asked).not.toBe(PLACE);
  });

  it('HOME-26 ENTRY-3 after the Ghola card too: an entry that waits for what was interrupted, and brings no free force', () => {
    const table = withWorlds(['fremen', 'bene-gesserit'], { mode: 'advanced' })
      .forces('carthag', { fremen: 1, 'bene-gesserit': 1 })
      .faction('fremen', { tanks: [0, 1], hand: ['tleilaxu-ghola'] })
      .at('bidding');
    const { fremen, beneGesserit } = table.seats;
    fremen.chooses('tleilaxu-ghola', 'ghola-forces', { forces: { 'tanks/elite': 1 } });
    fremen.chooses(PLACE, 'place', { to: 'carthag:11' });

    expect(fremen.asked).toBe('bidding.bid');
    table.playUntil('bene-gesserit.intrusion');
    beneGesserit.chooses('bene-gesserit.intrusion', 'stay');

    expect([table.logged('bidding.ended').length, table.forcesIn('polar-sink')]).toEqual([1, {}]);
  });

  it('HOME-26 in Basic the three starred forces revive one a turn and fight as ordinary ones', () => {
    const { fremen } = revived(3).seats;
    fremen.chooses(PLACE, 'skip');
    expect(fremen.field('revival.revive', 'forces', 'forces').slots.map(({ id }) => id)).toEqual(['tanks/normal']);

    const battle = seated()
      .forces('carthag', { fremen: [0, 3], emperor: 1 })
      .at('battle');
    expect(() => battle.seats.fremen.plans({ leader: 'stilgar', dial: 4 })).toThrow();
    battle.fights({ fremen: { leader: 'stilgar', dial: 3 }, emperor: { leader: 'bashar' } });
    expect(battle.seats.fremen.standing.tanks).toEqual({ normal: 0, elite: 3 });
  });

  it('HOME-27 occupied: the occupier gets 4 of 9, stronghold income included, and none of what the Fremen had', () => {
    const { fremen, emperor } = seated({ mode: 'advanced' })
      .faction('fremen', { spice: 10 })
      .forces('red-chasm', { fremen: 4 })
      .spice('red-chasm', 8)
      .forces('tueks-sietch', { fremen: 1 })
      .occupied('southern-hemisphere', 'emperor')
      .only('collection').seats;

    expect([fremen.spice, emperor.spice]).toEqual([10 + 5, 4]);
  });
});
