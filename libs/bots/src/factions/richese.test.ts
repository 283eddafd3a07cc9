import { scenario } from '@sietch/rules/testing';
import { botAnswers, botPlays } from '../testing/play';

describe('A Richese bot', () => {
  it('sells a worthless card on the Black Market, and keeps a weapon', () => {
    const offers = ['kulon', 'stunner'].map((card) => {
      const table = scenario({ mode: 'advanced' })
        .faction('richese', { hand: [card] })
        .faction('guild')
        .at('bidding');
      botAnswers(table, 'richese');
      return table.logged('market.offered').length;
    });

    expect(offers).toEqual([1, 0]);
  });

  it('ships the 5 for one spice, where it could afford one force', () => {
    const table = scenario()
      .faction('richese', { spice: 1 })
      .faction('guild')
      .forces('carthag', { guild: 1 })
      .at('shipment');
    botAnswers(table, 'richese');
    botAnswers(table, 'richese');

    expect(table.seats.richese.private.token).toBe(5);
  });

  it('ships the 3 to a pile that three forces can clear, and keeps the 5 for the next turn', () => {
    const table = scenario()
      .faction('richese', { spice: 2 })
      .faction('guild')
      .forces('arrakeen', { guild: 4 })
      .forces('carthag', { guild: 4 })
      .spice('cielago-south:2', 6)
      .at('shipment');
    const forces = { 'reserves/token': 1 };
    table.seats.richese.chooses('shipment.ship', 'no-field/elsewhere', { to: 'cielago-south:2', forces });

    expect(botAnswers(table, 'richese').answer).toEqual({ token: '3' });
  });

  it('sells a middling card only to make room for arms', () => {
    const hands = [
      ['hajr', 'shield', 'stunner'],
      ['hajr', 'shield', 'tleilaxu-ghola', 'karama'],
    ];
    const actions = hands.map((hand) => {
      const table = scenario({ mode: 'advanced' }).faction('richese', { hand }).faction('guild').at('bidding');
      return botAnswers(table, 'richese').answer.action;
    });

    expect(actions).toEqual(['skip', 'offer']);
  });

  it('reveals a token that stands on spice', () => {
    const table = scenario()
      .faction('richese')
      .faction('guild')
      .noField('oh-gap:10', 3)
      .spice('oh-gap:10', 6)
      .at('shipment');
    table.seats.richese.skipsShipment();
    botPlays(table, 'richese');

    expect(table.logged('token.revealed')).toHaveLength(1);
  });

  it('dials the forces behind its token', () => {
    const table = scenario().faction('richese').noField('carthag', 5).forces('carthag', { guild: 3 }).at('battle');
    botAnswers(table, 'richese');

    expect(table.seats.richese.private.plan.dial).toBeGreaterThan(1);
  });
});

it('An ally of the Richese ships with the token that it is offered', () => {
  const table = scenario()
    .faction('emperor', { spice: 1 })
    .faction('richese')
    .faction('guild')
    .allies('emperor', 'richese')
    .at('shipment');
  botAnswers(table, 'richese');
  botPlays(table, 'emperor');

  expect(table.seats.emperor.standing.reserves.normal).toBe(15);
});
