import { withWorlds } from '../../../testing';

const ESCORTED = 'escorted-no-field/stronghold';
const seated = () => withWorlds(['richese', 'emperor', 'guild']).faction('richese', { spice: 20 });
const shipping = (built) => built.at('shipment').playUntil('shipment.ship').seats.richese;
const escort = (seat, count) =>
  seat
    .chooses('shipment.ship', ESCORTED, { to: 'carthag:11', forces: { 'reserves/normal': count } })
    .answers('richese.token', { token: '3' });

describe('Richese', () => {
  it('HOME-43 high: forces go with a No-Field token, which costs as one more', () => {
    const richese = escort(shipping(seated().population('richese', 10)), 4);

    expect([richese.standing.forces['carthag:11'], richese.spice]).toEqual([{ normal: 4, elite: 0, token: 1 }, 15]);
    expect(shipping(seated().population('richese', 9)).options('shipment.ship')).not.toContain(ESCORTED);
  });

  it('HOME-43 KARAMA-1 says that the forces go with the token, and keeps its name beside a Karama', () => {
    const richese = shipping(seated().faction('richese', { spice: 20, hand: ['karama'] }));
    const form = JSON.stringify(richese.prompt('shipment.ship').form);

    expect(form).toContain('"Ship forces with a No-Field token to a homeworld (1 spice a force)"');
    expect(form).toContain('"Play Karama: ship a No-Field token to a homeworld (1 spice)"');
  });

  it('HOME-43 NOFIELD-3 the earlier token draws only on what they leave in reserves', () => {
    const richese = escort(shipping(seated().noField('arrakeen', 5).population('richese', 10)), 8);

    expect(richese.standing.forces).toEqual({
      'arrakeen:10': { normal: 2, elite: 0 },
      'carthag:11': { normal: 8, elite: 0, token: 1 },
    });
  });

  it('HOME-43 low: a token stays while the forces beside it move, and may still be revealed', () => {
    const moving = (reserves) =>
      shipping(
        seated().noField('arrakeen', 5).forces('arrakeen', { richese: 1 }).population('richese', reserves),
      ).skipsShipment();
    const offersToken = (seat) => JSON.stringify(seat.prompt('move.group').form).includes('arrakeen:10/token');
    const low = moving(9);

    expect([offersToken(moving(10)), offersToken(low), low.can('richese.reveal')]).toEqual([true, false, true]);
    expect(low.moves({ 'arrakeen:10': 1 }, 'carthag:11').table.forcesIn('carthag')).toEqual({ richese: 1 });
  });

  it('HOME-44 occupied: the Richese choose when and how, and the occupier picks the card and takes half its price', () => {
    const table = seated()
      .faction('emperor', { spice: 5 })
      .cache('stone-burner', 'distrans')
      .occupied('richese', 'guild')
      .at('bidding');
    const { richese, emperor, guild } = table.seats;
    richese.chooses('richese.cacheTiming', 'first').answers('richese.cacheCard', { method: 'counterclockwise' });
    expect(guild.options('richese.cachePick', 'card').sort()).toEqual(['distrans', 'stone-burner']);
    expect(JSON.stringify(emperor.sees)).not.toContain('stone-burner');
    guild.answers('richese.cachePick', { card: 'distrans' });
    emperor.bids(5);
    table.playUntil(() => emperor.hand.length > 0);

    expect([emperor.hand, richese.spice, guild.spice]).toEqual([['distrans'], 20 + 3, 2]);
  });
});
