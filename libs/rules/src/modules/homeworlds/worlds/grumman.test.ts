import { withWorlds } from '../../../testing';

const RECALL = 'grumman.recall';
const seated = () => withWorlds(['emperor', 'moritani', 'richese']).terror('carthag', 'robbery');
const sites = (table) => table.playUntil('terror.place').seats.moritani.options('terror.place', 'to', 'place');

function isAsked(built, count) {
  const { emperor, moritani } = built.faction('emperor', { spice: 3 }).at('shipment').playUntil('shipment.ship').seats;
  emperor.ships(count, 'carthag:11');
  return moritani.asked === 'terror.entry';
}

describe('Grumman', () => {
  it('HOME-49 high: a token may go back to the supply, unseen, for 4 spice, and then the next cannot join another', () => {
    const table = seated().terror('arrakeen', 'atomics').at('collection');
    const { moritani, emperor } = table.seats;
    moritani.chooses(RECALL, 'recall', { from: 'arrakeen', token: 'atomics' });

    expect([moritani.spice, table.public.terror.placed]).toEqual([4, { carthag: 1 }]);
    expect(JSON.stringify(emperor.log)).not.toMatch(/atomics/i);
    expect(sites(table)).not.toContain('carthag');
  });

  it('HOME-49 otherwise a token from the supply, and not one that is moved, may join another', () => {
    const table = seated().at('collection');
    const moritani = table.seats.moritani.chooses(RECALL, 'skip');
    expect(sites(table)).toContain('carthag');
    expect(moritani.options('terror.place', 'to', 'move')).not.toContain('carthag');
    moritani.chooses('terror.place', 'place', { token: 'atomics', to: 'carthag' });

    expect([table.public.terror.placed, moritani.spice]).toEqual([{ carthag: 2 }, 0]);
  });

  it('HOME-49 neither when it is low', () => {
    const table = seated().population('grumman', 7).at('collection');

    expect(table.seats.moritani.asked).toBe('terror.place');
    expect(sites(table)).not.toContain('carthag');
  });

  it('HOME-50 low: only an entry of 3 or more springs Terror, and a No-Field is 1', () => {
    const low = () => seated().population('grumman', 7);
    expect([isAsked(seated(), 1), isAsked(low(), 2), isAsked(low(), 3)]).toEqual([true, false, true]);

    const { emperor, moritani, richese } = low().faction('richese', { spice: 1 }).at('shipment').seats;
    for (const seat of [emperor, moritani]) seat.skipsShipment().endsTurn();
    expect(richese.shipsToken('carthag:11', 5).asked).toBe('move.group');
  });

  it('HOME-50 occupied: never against the occupier or its ally', () => {
    expect(isAsked(seated().occupied('grumman', 'emperor'), 3)).toBe(false);
    expect(isAsked(seated().occupied('grumman', 'richese').allies('richese', 'emperor'), 3)).toBe(false);
    expect(isAsked(seated().occupied('grumman', 'richese'), 3)).toBe(true);
  });
});
