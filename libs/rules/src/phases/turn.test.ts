import { CLASSIC_FACTIONS, Refusal } from '@sietch/contracts';
import { scenario } from '../testing';

describe('The turn', () => {
  it('ORDER-1 a turn has nine phases, in order', () => {
    const table = scenario({ bribes: true })
      .faction('emperor', { spice: 5, tanks: 1 })
      .faction('guild')
      .forces('habbanya-sietch', { emperor: 1, guild: 1 })
      .forces('red-chasm', { guild: 1 })
      .spiceDeck('red-chasm')
      .at('storm');

    table.seats.emperor.bribes('guild', 1);
    table.playUntil('revival').seats.emperor.revives(1);
    table.playUntil(() => table.public.turn === 3);

    const phases = table.events.filter(({ turn }) => turn === 2).map(({ phase }) => phase);
    expect(phases.filter((phase, index) => phase !== phases[index - 1])).toEqual([
      'storm',
      'spice-blow',
      'charity',
      'bidding',
      'revival',
      'shipment',
      'battle',
      'collection',
      'mentat',
    ]);
  });

  it('ORDER-1 a game ends after ten turns, and then nobody is asked anything', () => {
    const table = scenario({ mode: 'advanced', factions: [...CLASSIC_FACTIONS] }).at('setup');

    table.playUntil(() => table.public.result !== null);

    expect(table.public).toMatchObject({ turn: 10, phase: 'mentat', waitingFor: [] });
    expect(table.logged('turn.began')).toHaveLength(10);
    expect(CLASSIC_FACTIONS.flatMap((faction) => table.seats[faction].prompts)).toEqual([]);
  });
});

describe('Storm order', () => {
  it.each([
    [8, [11, 14, 17, 2, 5, 8]],
    [7, [8, 11, 14, 17, 2, 5]],
    [17, [2, 5, 8, 11, 14, 17]],
    [16, [17, 2, 5, 8, 11, 14]],
  ])('ORDER-2 with the storm in sector %i, the order is the circles in sectors %j', (storm, circles) => {
    const table = scenario({ factions: [...CLASSIC_FACTIONS], storm: storm - 2 })
      .at('storm')
      .playUntil('bidding');

    expect(table.public.storm).toBe(storm);
    expect(table.public.order.map((faction) => table.seats[faction].standing.circle)).toEqual(circles);
  });

  it('ORDER-2 the old order holds until the storm has moved', () => {
    const table = scenario({ factions: ['emperor', 'guild'] })
      .faction('guild', { hand: ['baliset'] })
      .at('storm');
    const { emperor, guild } = table.seats;

    guild.orders('storm', 'ask').dials(1);
    emperor.dials(1);
    expect(table.public.order).toEqual(['emperor', 'guild']);

    guild.reacts('pass');
    expect(table.public.order).toEqual(['guild', 'emperor']);
  });
});

describe('Any-time actions', () => {
  const ghola = { forces: { 'tanks/normal': 1 } };

  it('ORDER-3 all four are open to a faction while the game waits for another', () => {
    const table = scenario({ bribes: true, factions: ['guild', 'emperor', 'fremen'] })
      .faction('emperor', { spice: 3, tanks: 1, hand: ['truthtrance', 'tleilaxu-ghola'] })
      .allies('emperor', 'fremen')
      .at('bidding');

    expect(table.public.waitingFor).toEqual(['guild']);
    expect(table.seats.emperor.prompts.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['truthtrance', 'tleilaxu-ghola', 'bribe', 'emperor.gift']),
    );
  });

  it('ORDER-3 an action resolves fully, and then the interrupted decision resumes', () => {
    const table = scenario({ bribes: true })
      .faction('guild', { spice: 3 })
      .faction('emperor', { hand: ['truthtrance'] })
      .at('bidding');
    const { guild, emperor } = table.seats;

    emperor.answers('truthtrance', { card: 'truthtrance', target: 'guild', about: 'fact' });
    expect(guild.prompts).toEqual([]);

    emperor.chooses('truthtrance.question', 'ask', { first: 'spice', firstCount: 3, join: 'alone' });
    expect(guild.asked).toBe('bidding.bid');
  });

  it('ORDER-3 none is legal from the reveal of plans to the end of that battle', () => {
    const table = scenario({ bribes: true })
      .faction('emperor', { hand: ['shield'] })
      .faction('guild')
      .faction('fremen', { spice: 3, tanks: 1, hand: ['truthtrance', 'tleilaxu-ghola'] })
      .forces('carthag', { emperor: 1, guild: 1 })
      .at('battle');
    const { emperor, guild, fremen } = table.seats;

    emperor.plans({ leader: 'hasimir-fenring', defense: 'shield' });
    expect(fremen.prompts).toHaveLength(3);

    guild.plans({ leader: 'guild-rep' });
    expect(fremen.prompts).toEqual([]);
    table.playUntil('battle.keep');
    expect(fremen.prompts).toEqual([]);

    emperor.keeps();
    fremen.chooses('tleilaxu-ghola', 'ghola-forces', ghola);
    expect(table.tanks('fremen').forces).toBe(0);
  });
});

describe('Committed spice and cards', () => {
  it('ORDER-5 spice behind the high bid is committed until it is outbid', () => {
    const table = scenario({ bribes: true }).faction('guild', { spice: 5 }).faction('fremen', { spice: 5 });
    const { guild, fremen } = table.faction('harkonnen').at('bidding').seats;

    guild.bids(3);
    expect(() => guild.bribes('fremen', 3)).toThrow(Refusal);
    expect(guild.field('bribe', 'amount')).toMatchObject({ max: 2 });

    fremen.bids(4);
    expect(guild.bribes('fremen', 5).spice).toBe(0);
  });

  it("ORDER-5 an ally's share is committed too, and the allowance cannot be cut below it", () => {
    const { guild, fremen } = scenario({ bribes: true })
      .faction('guild', { spice: 1 })
      .faction('harkonnen')
      .faction('fremen', { spice: 6 })
      .allies('guild', 'fremen')
      .at('bidding').seats;

    fremen.allows(6);
    guild.bidsWithAlly(1, 4);

    expect(() => fremen.allows(3)).toThrow(Refusal);
    expect(() => fremen.bribes('harkonnen', 3)).toThrow(Refusal);
    expect(fremen.allows(4).bribes('harkonnen', 2).spice).toBe(4);
  });

  it('ORDER-5 the price of a declared shipment is committed', () => {
    const table = scenario({ bribes: true })
      .faction('emperor', { spice: 5 })
      .faction('harkonnen', { hand: ['baliset'] })
      .at('shipment');
    const { emperor, harkonnen } = table.seats;

    harkonnen.orders('karama.shipment', 'ask');
    emperor.ships(4, 'carthag:11');

    expect(emperor.spice).toBe(5);
    expect(emperor.field('bribe', 'amount')).toMatchObject({ max: 1 });
  });

  it("ORDER-5 a sealed plan's support is committed", () => {
    const { emperor } = scenario({ mode: 'advanced' })
      .faction('emperor', { spice: 5 })
      .forces('sietch-tabr', { emperor: 4, guild: 1 })
      .at('battle').seats;

    emperor.plans({ leader: 'caid', dial: 3, support: 3 });

    expect(emperor.field('bribe', 'amount')).toMatchObject({ max: 2 });
  });

  it('ORDER-5 the spice that a Prescience answer needs is committed', () => {
    const { atreides, guild } = scenario({ mode: 'advanced' })
      .faction('guild', { spice: 5 })
      .forces('sietch-tabr', { guild: 4, atreides: 1 })
      .at('battle').seats;

    atreides.chooses('atreides.prescience', 'dial');
    guild.answers('atreides.prescienceAnswer', { answer: '3.5' });

    // Four forces make 3½ only with three of them supported.
    expect(guild.field('bribe', 'amount')).toMatchObject({ max: 5 - 3 });
  });

  it('ORDER-5 a card that backs the high bid cannot be played for anything else', () => {
    const table = scenario()
      .faction('guild', { hand: ['karama'] })
      .faction('emperor', { spice: 1 })
      .allies('emperor', 'fremen')
      .at('bidding');
    const { guild, emperor } = table.seats;

    guild.orders('emperor.gift', 'ask').chooses('bidding.bid', 'bid-karama', { amount: 9, card: 'karama' });
    emperor.answers('emperor.gift', { amount: 1 });

    expect(guild.options('window')).toEqual(['pass']);
  });
});
