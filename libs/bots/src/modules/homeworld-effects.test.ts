import { withWorlds } from '@sietch/rules/testing';
import { botAnswers } from '../testing/play';

describe("A bot with a homeworld's effect", () => {
  it("adds Caladan's force to a stronghold, unless that would make Caladan low for the sake of open desert", () => {
    const left = (place, reserves) => {
      const table = withWorlds(['atreides', 'emperor'])
        .forces(place, { atreides: 3, emperor: 1 })
        .population('caladan', reserves)
        .only('battle')
        .fights({ atreides: { leader: 'thufir-hawat' }, emperor: { leader: 'bashar' } });
      botAnswers(table, 'atreides');
      return table.forcesIn(place).atreides;
    };

    expect([left('carthag', 9), left('arsunt', 6)]).toEqual([4, 3]);
  });

  it('takes both free revivals of a low Ix, though its one dead cyborg would make it high', () => {
    const table = withWorlds(['ixians', 'emperor'])
      .forces('carthag', { ixians: [0, 6] })
      .population('ix', 4)
      .at('revival');
    botAnswers(table, 'ixians');

    expect(table.seats.ixians.standing.reserves).toEqual({ normal: 5, elite: 1 });
  });

  it('pays Kaitain to clear a worthless card from a full hand, and keeps good ones', () => {
    const kept = (last) => {
      const table = withWorlds(['emperor', 'guild'])
        .faction('emperor', { spice: 10, hand: ['shield', 'snooper', 'lasgun', last] })
        .at('bidding')
        .playUntil('kaitain.discard');
      botAnswers(table, 'emperor');
      return table.seats.emperor.hand.includes(last);
    };

    expect([kept('baliset'), kept('karama')]).toEqual([false, true]);
  });

  it('sends free revivals from Tleilax to an empty stronghold', () => {
    const table = withWorlds(['tleilaxu', 'emperor']).faction('tleilaxu', { tanks: 2 }).at('revival');
    table.playUntil('revival.revive').seats.tleilaxu.revives(2);

    expect(botAnswers(table, 'tleilaxu').answer.to).toMatch(/^(arrakeen|carthag|sietch-tabr|habbanya-sietch|tueks)/);
  });

  it('questions its opponent from Tupile before it plans', () => {
    const table = withWorlds(['choam', 'emperor'])
      .faction('choam', { hand: ['lasgun'] })
      .forces('tupile', { emperor: 1 })
      .population('tupile', 3)
      .at('battle');
    botAnswers(table, 'choam');

    expect(table.seats.choam.private.inquiries).toMatchObject([{ faction: 'emperor', kind: 'defense' }]);
  });

  it('ships forces beside a No-Field token when the token alone is too weak', () => {
    const table = withWorlds(['richese', 'emperor'], { turn: 10 })
      .faction('richese', { spice: 12 })
      .forces('carthag', { emperor: 4 })
      .forces('arrakeen', { emperor: 4 })
      .forces('sietch-tabr', { emperor: 4 })
      .forces('tueks-sietch', { emperor: 4 })
      .forces('habbanya-sietch', { emperor: 4 })
      .at('shipment');

    expect(botAnswers(table, 'richese').answer.action).toBe('escorted-no-field/stronghold');
  });

  it('takes back a Terror token that lies under its own forces', () => {
    const table = withWorlds(['moritani', 'emperor'])
      .faction('moritani', { spice: 10 })
      .terror('arrakeen', 'atomics')
      .terror('carthag', 'robbery')
      .forces('carthag', { moritani: 5 })
      .at('collection');

    expect(botAnswers(table, 'moritani').answer).toEqual({ action: 'recall', from: 'carthag', token: 'robbery' });
  });
});
