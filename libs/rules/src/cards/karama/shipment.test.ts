import { scenario, type Holdings } from '../../testing';

const WITH_CARD = { way: 'reserves+karama', card: 'karama' } as const;

const shipping = (emperor: Holdings) =>
  scenario()
    .faction('emperor', emperor)
    .faction('guild')
    .faction('harkonnen', { spice: 5, hand: ['karama'] })
    .forces('pasty-mesa', { emperor: 1 });

describe('Karama: shipments', () => {
  it.each([
    { to: 'carthag:11', price: 3 },
    { to: 'tsimpo:11', price: 5 },
  ])('KARAMA-1 declared with the card, 5 forces to $to cost $price, paid to the bank', ({ to, price }) => {
    const table = shipping({ spice: price, hand: ['karama'] }).at('shipment');
    const { emperor, guild } = table.seats;

    emperor.ships(5, to, WITH_CARD);

    expect([table.forcesIn(to), emperor.spice, guild.spice, emperor.hand]).toEqual([{ emperor: 5 }, 0, 0, []]);
  });

  it("KARAMA-1 any holder may play it on another's declared shipment, before payment", () => {
    const { emperor, guild, harkonnen } = shipping({ spice: 10 })
      .orders('harkonnen', 'karama.shipment', 'ask')
      .at('shipment').seats;

    expect(emperor.ships(5, 'carthag:11').spice).toBe(10);
    harkonnen.reacts('karama');

    expect([emperor.spice, guild.spice, harkonnen.spice]).toEqual([10 - 3, 0, 5]);
  });

  it("KARAMA-1 it does not stack with the Guild's half price, but still sends the spice to the bank", () => {
    const { emperor, guild } = shipping({ spice: 10 })
      .allies('emperor', 'guild')
      .orders('harkonnen', 'karama.shipment', 'play')
      .at('shipment').seats;

    emperor.ships(4, 'tsimpo:11');

    expect([emperor.spice, guild.spice]).toEqual([10 - 4, 0]);
  });

  it('KARAMA-1 it allows no new kind of shipment', () => {
    const offered = shipping({ spice: 10, hand: ['karama'] })
      .at('shipment')
      .seats.emperor.options('shipment.ship');

    expect(offered.filter((id) => !id.startsWith('reserves'))).toEqual(['skip']);
  });

  it('KARAMA-1 ORDER-4 a second Karama on the same shipment is not spent', () => {
    const { emperor, harkonnen } = shipping({ spice: 10, hand: ['karama'] })
      .orders('emperor', 'karama.shipment', 'play')
      .orders('harkonnen', 'karama.shipment', 'play')
      .at('shipment').seats;

    emperor.ships(4, 'tsimpo:11');

    expect([emperor.spice, emperor.hand, harkonnen.hand]).toEqual([10 - 4, [], ['karama']]);
  });

  it("KARAMA-1 KARAMA-7 it gets back the half price that a cancellation took from the Guild's ally", () => {
    const { emperor, guild } = shipping({ spice: 10, hand: ['karama'] })
      .allies('emperor', 'guild')
      .orders('harkonnen', 'guild.halfPrice', 'play')
      .at('shipment').seats;

    emperor.ships(10, 'tsimpo:11').ships(10, 'tsimpo:11', WITH_CARD);

    expect([emperor.standing.reserves.normal, emperor.spice, guild.spice]).toEqual([19 - 10, 0, 0]);
  });

  it('KARAMA-1 a shared price falls, and nobody pays more than its pledged share', () => {
    const { emperor, harkonnen } = shipping({ spice: 10 })
      .allies('emperor', 'harkonnen')
      .orders('harkonnen', 'karama.shipment', 'play')
      .at('shipment').seats;

    harkonnen.allows(5);
    emperor.ships(4, 'tsimpo:11', { fromAlly: 1 });

    expect([emperor.spice, harkonnen.spice, emperor.private.allowance.received]).toEqual([10 - 3, 5 - 1, 5 - 1]);
  });
});
