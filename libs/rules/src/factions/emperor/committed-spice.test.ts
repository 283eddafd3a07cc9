import { scenario, type TestSeat } from '../../testing';

const GIFT = 'emperor.gift';
const ALLOWANCE = 'alliance.allowance';

/** The Emperor, with 10 spice, acts first and is allied to the Atreides. The Harkonnen hold a Karama. */
const allied = () =>
  scenario({ mode: 'advanced' })
    .faction('emperor', { spice: 10 })
    .faction('atreides', { spice: 10 })
    .faction('harkonnen', { spice: 10, hand: ['karama'] })
    .allies('emperor', 'atreides');

/** The most that the Emperor could pay in a bribe, and in a gift. */
const spare = (emperor: TestSeat) =>
  ['bribe', GIFT].map((kind) => (emperor.can(kind) ? emperor.bounds(kind, 'amount')[1] : 0));

describe('Gifts, bribes and allowances never spend what is committed', () => {
  it('ORDER-5 EMP-3 to his standing bid, until it is outbid', () => {
    const { emperor, atreides } = allied().at('bidding').seats;

    expect(spare(emperor.bids(7))).toEqual([3, 3]);
    expect(() => emperor.answers(GIFT, { amount: 4 })).toThrow('1 to 3');
    expect(spare(emperor.bribes('harkonnen', 3))).toEqual([0, 0]);
    atreides.bids(8);

    expect(spare(emperor)).toEqual([7, 7]);
  });

  it("ORDER-5 EMP-3 to his ally's bid, which is then paid in full", () => {
    const { emperor, atreides, harkonnen } = allied().at('bidding').seats;

    emperor.allows(9).passes();
    atreides.bidsWithAlly(1, 6);
    expect([spare(emperor), emperor.bounds(ALLOWANCE, 'amount')]).toEqual([
      [4, 4],
      [6, 10],
    ]);
    emperor.answers(GIFT, { amount: 4 });
    expect(atreides.private.allowance.received).toBe(6);
    harkonnen.passes();
    emperor.passes();

    expect([atreides.spice, atreides.private.allowance.received, emperor.spice]).toEqual([10 + 4 - 1, 0, 7]);
  });

  it('ORDER-5 an allowance that overlaps his own bid is usable only by outbidding it', () => {
    const { emperor, atreides, harkonnen } = allied().at('bidding').seats;

    emperor.allows(10).bids(8);
    atreides.bidsWithAlly(0, 10);
    harkonnen.passes();

    expect([spare(emperor), emperor.options('bidding.bid')]).toEqual([[0, 0], ['pass']]);
  });

  it("ORDER-5 EMP-3 to a declared shipment, the ally's share included", () => {
    const { emperor, atreides, harkonnen } = allied()
      .orders('harkonnen', 'karama.shipment', 'ask')
      .at('shipment').seats;

    atreides.allows(5);
    emperor.ships(8, 'carthag:11', { fromAlly: 2 });
    expect(spare(emperor)).toEqual([4, 4]);
    expect([atreides.bounds('bribe', 'amount'), atreides.bounds(ALLOWANCE, 'amount')]).toEqual([
      [1, 8],
      [2, 10],
    ]);
    emperor.bribes('harkonnen', 4);
    atreides.bribes('harkonnen', 8);
    harkonnen.reacts('pass');

    expect([emperor.spice, atreides.spice, emperor.asked]).toEqual([0, 0, 'move.group']);
  });

  it('ORDER-5 a shipment that is not yet declared commits nothing, and cannot go ahead once the spice is gone', () => {
    const { emperor } = allied().at('shipment').seats;

    emperor.chooses('shipment.ship', 'reserves/stronghold', { to: 'carthag:11', forces: { 'reserves/normal': 8 } });

    expect(emperor.bribes('harkonnen', 3).options('shipment.split')).toEqual(['back']);
  });

  it('ORDER-5 EMP-3 to a sealed plan', () => {
    const { emperor } = allied()
      .forces('pasty-mesa', { emperor: 6, harkonnen: 1 })
      .at('battle')
      .playUntil('battle.plan').seats;

    expect(spare(emperor.plans({ leader: 'caid', dial: 6, support: 6 }))).toEqual([4, 4]);
  });

  it('ORDER-5 EMP-3 to a gift that is waiting on a Karama', () => {
    const { emperor } = allied().orders('harkonnen', GIFT, 'ask').at('bidding').seats;

    expect(emperor.answers(GIFT, { amount: 10 }).prompts).toEqual([]);
  });

  it('ORDER-5 ATR-6 BG-9 and a card named to Prescience cannot be played as a Karama', () => {
    const { atreides, beneGesserit, emperor } = allied()
      .faction('bene-gesserit', { hand: ['kulon', 'baliset'] })
      .forces('pasty-mesa', { atreides: 1, 'bene-gesserit': 1 })
      .orders('bene-gesserit', GIFT, 'ask')
      .at('battle')
      .playUntil('atreides.prescience').seats;

    atreides.chooses('atreides.prescience', 'weapon');
    beneGesserit.answers('atreides.prescienceAnswer', { answer: 'kulon' });
    emperor.answers(GIFT, { amount: 1 });

    expect(beneGesserit.options('window')).toEqual(['pass', 'baliset']);
  });
});
