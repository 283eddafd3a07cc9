import { scenario } from '../../testing';

describe('Karama: what it must not give away or waste', () => {
  it('KARAMA-3 SECRET-3 paying with a worthless card looks the same whether or not the bid could be paid', () => {
    const [bluff, honest] = [1, 9].map((spice) => {
      const table = scenario({ mode: 'advanced' })
        .faction('bene-gesserit', { spice, hand: ['baliset'] })
        .faction('emperor', { hand: ['karama'] })
        .at('bidding');
      const { beneGesserit, emperor } = table.seats;
      emperor.orders('bene-gesserit.worthlessKarama', 'ask');
      beneGesserit.orders('karama.payment', 'ask');
      beneGesserit.chooses('bidding.bid', spice < 5 ? 'bid-karama' : 'bid', {
        amount: 5,
        ...(spice < 5 && { card: 'baliset' }),
      });
      emperor.passes();
      expect(beneGesserit.options('window')).toEqual(spice < 5 ? ['baliset'] : ['pass', 'baliset']);
      beneGesserit.reacts('baliset');
      return [table.public, table.game.agenda, emperor.log, emperor.prompts];
    });

    expect(bluff).toEqual(honest);
  });

  it.each([
    ['its own shipment', 'harkonnen', {}, 2],
    ["an enemy's shipment", 'emperor', {}, 4],
    ["an enemy's shipment, if it says always", 'emperor', { always: true }, 2],
  ])('KARAMA-1 an order to play, and %s', (_name, holder, scope, paid) => {
    const table = scenario({ factions: ['harkonnen', 'emperor'] })
      .faction('harkonnen', { spice: 10, hand: holder === 'emperor' ? [] : ['karama'] })
      .faction('emperor', { hand: holder === 'emperor' ? ['karama'] : [] })
      .at('shipment');
    for (const seat of [table.seats.harkonnen, table.seats.emperor])
      seat.orders('karama.shipment', { do: 'play', ...scope });

    expect(table.seats.harkonnen.ships(4, 'carthag:11').spice).toBe(10 - paid);
  });

  it('KARAMA-5 the play says which advantage it is against', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('guild', { hand: ['karama'] })
      .forces('arsunt', { guild: 1, fremen: [0, 2] })
      .orders('guild', 'fremen.fedaykin', 'play')
      .at('battle');

    expect(table.logged('card.played')).toMatchObject([
      { text: 'The Guild played Karama against the Fremen (“Fedaykin fight at double value”).' },
    ]);
  });

  it("KARAMA-5 an order to play spares the ally's advantage", () => {
    const table = scenario({ factions: ['harkonnen', 'emperor', 'guild'] })
      .faction('harkonnen', { spice: 4 })
      .faction('emperor', { hand: ['karama'] })
      .allies('emperor', 'guild')
      .at('shipment');
    table.seats.emperor.orders('guild.income', { do: 'play' });
    table.seats.harkonnen.ships(4, 'carthag:11');

    expect([table.seats.guild.spice, table.seats.emperor.hand]).toEqual([4, ['karama']]);
  });

  it('KARAMA-11 a Kwisatz Haderach revived after the battle has begun can still be cancelled', () => {
    const table = scenario({ mode: 'advanced' })
      .kwisatzHaderach()
      .faction('atreides', { hand: ['tleilaxu-ghola'], dead: ['kwisatz-haderach'] })
      .faction('emperor', { hand: ['karama'] })
      .forces('arrakeen', { atreides: 2, emperor: 2 })
      .at('battle')
      .playUntil('battle.plan');
    const { atreides, emperor } = table.seats;
    emperor.orders('atreides.kwisatzHaderach', { do: 'play' });
    atreides.chooses('tleilaxu-ghola', 'ghola-leader', { leader: 'kwisatz-haderach' });

    expect(emperor.hand).toEqual([]);
    expect(atreides.prompt('battle.plan').form.map(({ name }) => name)).not.toContain('companion');
  });
});
