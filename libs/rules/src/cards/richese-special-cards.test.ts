import { scenario } from '../testing';

const FACTIONS = ['emperor', 'harkonnen', 'guild', 'richese'];
const FULL = ['kulon', 'baliset', 'la-la-la'];

const holding = (faction, hand, spice = 0, setting = {}) =>
  scenario({ factions: FACTIONS, ...setting }).faction(faction, { hand, spice });

/** Who ships, in turn, from here to the end of the phase. */
function shippers(table) {
  const order = [];
  table.playUntil(() => {
    if (table.game.agenda.at(-1)?.kind === 'shipment.ship') order.push(table.public.waitingFor[0]);
    return table.public.phase !== 'shipment';
  });
  return order;
}

describe('Distrans', () => {
  it('RICHCARD-1 it hands a card to a faction with room, which alone sees it', () => {
    const table = holding('guild', ['distrans', 'lasgun'])
      .faction('emperor', { hand: [...FULL, 'shield'] })
      .at('shipment');
    const { guild, harkonnen, emperor } = table.seats;

    expect(guild.options('distrans', 'to')).toEqual(['harkonnen', 'richese']);
    guild.answers('distrans', { card: 'distrans', gift: 'lasgun', to: 'harkonnen' });

    expect([guild.hand, harkonnen.hand]).toEqual([[], ['lasgun']]);
    expect(JSON.stringify([emperor.log, table.public])).not.toMatch(/lasgun/i);
  });

  it('RICHCARD-1 not while a card is open for bids', () => {
    const table = holding('guild', ['distrans', 'lasgun']).at('bidding').playUntil('bidding.bid');

    expect(table.seats.guild.can('distrans')).toBe(false);
  });
});

describe('The Richese Karama', () => {
  it('RICHCARD-4 it is a third Karama like the others', () => {
    const table = holding('emperor', ['karama', 'karama', 'karama'], 2).at('shipment');
    const { emperor } = table.seats;

    emperor.ships(4, 'carthag:11', { way: 'reserves+karama', card: 'karama' });

    expect([table.forcesIn('carthag'), emperor.hand]).toEqual([{ emperor: 4 }, ['karama', 'karama']]);
  });
});

/** The Emperor has just played Tleilaxu Ghola. */
function afterGhola(position) {
  const table = position.faction('emperor', { hand: ['tleilaxu-ghola'], tanks: 1 }).at('shipment');
  return table.seats.emperor.chooses('tleilaxu-ghola', 'ghola-forces', { forces: { 'tanks/normal': 1 } }).table;
}

describe('Nullentropy Box', () => {
  it('RICHCARD-6 for 2 spice it takes a discard in secret, even into a full hand, and tops the pile', () => {
    const table = afterGhola(holding('guild', ['nullentropy-box', ...FULL], 3));
    const { guild, harkonnen } = table.seats;
    const told = harkonnen.log.length;

    guild
      .answers('nullentropy-box', { card: 'nullentropy-box' })
      .answers('nullentropy-box.take', { card: 'tleilaxu-ghola' });

    expect([guild.hand, guild.spice]).toEqual([[...FULL, 'tleilaxu-ghola'], 1]);
    expect(table.public.treachery).toMatchObject({ discards: 1, top: 'nullentropy-box' });
    expect(JSON.stringify([harkonnen.log.slice(told), table.public])).not.toMatch(/ghola/i);
  });

  it('RICHCARD-6 it needs a card in the pile, and the price', () => {
    expect(holding('guild', ['nullentropy-box'], 5).at('shipment').seats.guild.can('nullentropy-box')).toBe(false);
    expect(afterGhola(holding('guild', ['nullentropy-box'], 1)).seats.guild.can('nullentropy-box')).toBe(false);
  });
});

describe('Semuta Drug', () => {
  it('RICHCARD-10 once its effect is done, a discard can be taken into a full hand', () => {
    const table = afterGhola(holding('guild', ['semuta-drug', ...FULL]).orders('guild', 'semuta-drug', 'play'));

    expect(table.tanks('emperor').forces).toBe(0);
    table.seats.guild.answers('semuta-drug.take', { card: 'tleilaxu-ghola' });

    expect(table.seats.guild.hand).toEqual([...FULL, 'tleilaxu-ghola']);
    expect(table.public.treachery).toMatchObject({ discards: 1, top: 'semuta-drug' });
  });

  it('RICHCARD-10 no any-time action comes between the play and the taking', () => {
    const table = afterGhola(
      holding('guild', ['semuta-drug'], 3, { bribes: true }).orders('guild', 'semuta-drug', 'play'),
    );

    expect(table.seats.guild.prompts.map(({ kind }) => kind)).toEqual(['semuta-drug.take']);
  });

  it('RICHCARD-10 a Karama is offered as soon as it has taken a card or revived for free', () => {
    const drugged = () =>
      holding('guild', ['semuta-drug'], 0, { mode: 'advanced' })
        .faction('emperor', { hand: ['karama'], tanks: 5 })
        .orders('guild', 'semuta-drug', 'play');
    const bidding = drugged().at('bidding');
    bidding.playUntil(
      () =>
        bidding.seats.emperor.asked === 'bidding.bid' &&
        bidding.seats.emperor.options('bidding.bid').includes('karama'),
    );
    bidding.seats.emperor.chooses('bidding.bid', 'karama', { card: 'karama' });
    const revival = drugged().at('revival');
    revival.seats.emperor.chooses('revival.revive', 'special-forces', { forces: { 'tanks/normal': 3 } });

    expect([bidding.seats.guild.asked, revival.seats.guild.asked]).toEqual(['semuta-drug.take', 'semuta-drug.take']);
  });

  it('RICHCARD-10 the chance passes with its moment', () => {
    const table = afterGhola(holding('guild', ['semuta-drug']));
    table.seats.guild.orders('semuta-drug', 'play');

    expect(table.playUntil('storm').seats.guild.hand).toEqual(['semuta-drug']);
  });

  it('RICHCARD-10 it takes neither its own discard nor a card that has left the game', () => {
    const table = holding('guild', ['semuta-drug', 'weather-control'])
      .faction('emperor', { hand: ['family-atomics'] })
      .forces('shield-wall', { emperor: 1 })
      .orders('guild', 'semuta-drug', 'play')
      .orders('guild', 'storm', 'play')
      .orders('emperor', 'storm', 'play')
      .at('storm')
      .playUntil('bidding');

    expect([table.seats.guild.hand, table.seats.emperor.hand]).toEqual([['semuta-drug'], []]);
  });
});

describe('Juice of Sapho and the order of turns', () => {
  const juiced = (faction, trigger, setting) =>
    holding(faction, ['juice-of-sapho'], 5, setting).orders(faction, `juice-of-sapho.${trigger}`, 'play');

  it.each([
    ['guild', 'first', ['guild', 'emperor', 'harkonnen', 'richese']],
    ['emperor', 'last', ['harkonnen', 'guild', 'richese', 'emperor']],
  ])('RICHCARD-3 %s ships %s, and storm order stays', (faction, place, order) => {
    const table = juiced(faction, 'shipment').at('shipment');
    table.seats[faction].chooses('juice-of-sapho.place', place);

    expect(table.public.order).toEqual(FACTIONS);
    expect(shippers(table)).toEqual(order);
  });

  it('RICHCARD-3 a turn that has begun is not interrupted', () => {
    const table = holding('richese', ['juice-of-sapho']).at('shipment');
    table.seats.richese
      .answers('juice-of-sapho.order', { card: 'juice-of-sapho' })
      .chooses('juice-of-sapho.place', 'first');

    expect(shippers(table)).toEqual(['emperor', 'richese', 'harkonnen', 'guild']);
  });

  it('RICHCARD-3 last is after a Guild that waits', () => {
    const table = juiced('emperor', 'shipment', { mode: 'advanced' }).at('shipment');
    const { emperor, guild, harkonnen, richese } = table.seats;
    emperor.chooses('juice-of-sapho.place', 'last');
    for (const seat of [harkonnen, richese, guild]) {
      guild.chooses('guild.timing', 'wait');
      seat.endsTurn();
    }

    expect(emperor.asked).toBe('shipment.ship');
  });

  it('RICHCARD-3 it goes first in one auction', () => {
    const table = juiced('guild', 'auction').at('bidding').playUntil('juice-of-sapho.place');
    table.seats.guild.chooses('juice-of-sapho.place', 'first');

    expect(table.public.waitingFor).toEqual(['guild']);
  });

  it('RICHCARD-3 it chooses its battles first, as their aggressor', () => {
    const table = juiced('guild', 'battles').forces('carthag', { emperor: 1, guild: 1 }).at('battle');
    table.seats.guild.chooses('juice-of-sapho.place', 'first');

    expect(table.logged('battle.began')).toMatchObject([{ faction: 'guild' }]);
  });

  it('RICHCARD-3 ECAZ-8 next is after the faction that chose the battle, whoever its lead made the aggressor', () => {
    const table = scenario({ factions: ['ecaz', 'harkonnen', 'emperor', 'guild', 'richese'] })
      .faction('emperor', { hand: ['juice-of-sapho'] })
      .allies('ecaz', 'guild')
      .forces('carthag', { ecaz: 1, guild: 1, harkonnen: 1 })
      .forces('arrakeen', { harkonnen: 1, emperor: 1 })
      .at('battle');
    const { ecaz, emperor } = table.seats;
    ecaz.namesLead('guild');
    emperor.answers('juice-of-sapho.order', { card: 'juice-of-sapho' }).chooses('juice-of-sapho.place', 'first');
    table.finishBattle();

    expect(table.logged('battle.began').map(({ faction }) => faction)).toEqual(['ecaz', 'emperor']);
  });
});

describe('Ornithopter', () => {
  const flier = (hand = []) =>
    holding('emperor', ['ornithopter', ...hand])
      .forces('red-chasm', { emperor: 4 })
      .at('shipment')
      .seats.emperor.skipsShipment();

  it('RICHCARD-7 one group flies three territories, and a Hajr move after it does not', () => {
    const emperor = flier(['hajr']).chooses('move.group', 'ornithopter-far').chooses('move.group', 'hajr');
    emperor.moves({ 'red-chasm:7': 2 }, 'false-wall-east:7');

    expect(emperor.table.forcesIn('false-wall-east')).toEqual({ emperor: 2 });
    expect(emperor.destinations({ 'red-chasm:7': 2 })).not.toContain('the-minor-erg:7');
  });

  it('RICHCARD-7 two groups move at their usual range, with no force in both', () => {
    const emperor = flier().chooses('move.group', 'ornithopter-two');
    expect(emperor.destinations({ 'red-chasm:7': 1 })).not.toContain('the-minor-erg:7');
    emperor.moves({ 'red-chasm:7': 1 }, 'pasty-mesa:7');

    expect(emperor.options('move.group', 'from', 'move')).toEqual(['red-chasm']);
    expect(emperor.moves({ 'red-chasm:7': 3 }, 'south-mesa:6').asked).toBeUndefined();
  });

  it('RICHCARD-7 advisors fly too', () => {
    const { beneGesserit } = scenario({ mode: 'advanced', factions: ['bene-gesserit', 'richese'] })
      .faction('bene-gesserit', { hand: ['ornithopter'] })
      .forces('red-chasm', { richese: 1 })
      .advisors('red-chasm', 2)
      .at('shipment')
      .playUntil('move.group').seats;

    expect(beneGesserit.chooses('move.group', 'ornithopter-far').destinations({ 'red-chasm:7': 2 })).toContain(
      'false-wall-east:7',
    );
  });
});
