import { scenario } from '../../testing';

describe('a No-Field token beside other rules', () => {
  it('CHOAM-20 NOFIELD-9 CHOAM can pay for hidden forces, and its form shows nothing of them', () => {
    const battle = (value) =>
      scenario({ mode: 'advanced' })
        .faction('choam', { spice: 10 })
        .allies('choam', 'richese')
        .noField('arsunt', value)
        .forces('arsunt', { guild: 1 })
        .only('battle');
    const table = battle(5);
    expect(table.seats.choam.sees).toEqual(battle(0).seats.choam.sees);

    table.seats.choam.answers('choam.aid', { amount: 5 });
    table.fights({ richese: { leader: 'talis-balt', dial: 5, support: 5 }, guild: { leader: 'staban-tuek' } });

    expect(table.seats.choam.spice).toBe(5);
  });

  it('RICHCARD-7 NOFIELD-7 a token that was the first group is not revealed to move again as the second', () => {
    const { richese } = scenario({ factions: ['richese', 'guild'] })
      .faction('richese', { hand: ['ornithopter'] })
      .noField('red-chasm', 5)
      .forces('arsunt', { richese: 1 })
      .at('shipment')
      .playUntil('move.group').seats;
    richese
      .chooses('move.group', 'ornithopter-two')
      .chooses('move.group', 'move', { from: 'red-chasm', forces: { 'red-chasm:7/token': 1 } })
      .chooses('move.destination', 'move', { to: 'pasty-mesa:7' });

    expect(richese.can('richese.reveal')).toBe(false);
    expect(richese.moves({ 'arsunt:11': 1 }, 'arsunt:12').can('richese.reveal')).toBe(true);
  });

  it.each([
    ['awaits its split', (position) => position.allies('richese', 'emperor')],
    ['is declared', (position) => position.orders('emperor', 'karama.shipment', 'ask')],
  ])('NOFIELD-7 a reveal cannot take the reserves of a shipment that %s', (_stage, arrange) => {
    const position = scenario({ factions: ['richese', 'emperor'] })
      .faction('richese', { spice: 20 })
      .faction('emperor', { hand: ['baliset'] })
      .noField('red-chasm', 5);
    const { richese } = arrange(position).at('shipment').seats;
    richese.chooses('shipment.ship', 'reserves/stronghold', { to: 'arrakeen:10', forces: { 'reserves/normal': 20 } });

    expect(richese.can('richese.reveal')).toBe(false);
    expect(richese.table.playUntil('move.group').seats.richese.can('richese.reveal')).toBe(true);
  });

  it('NOFIELD-7 BG-15 a revealed bluff that leaves no advisors to flip ends that question', () => {
    const { richese, beneGesserit } = scenario({ mode: 'advanced' })
      .noField('arrakeen', 0)
      .advisors('arrakeen', 1)
      .at('shipment').seats;
    expect(beneGesserit.asked).toBe('bene-gesserit.takeUpArms');

    richese.answers('richese.reveal', {});

    expect([richese.asked, beneGesserit.asked]).toEqual(['shipment.ship', undefined]);
  });

  it('NOFIELD-11 advisors left alone by a bluff are fighters before victory is checked', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('choam', { hand: ['trip-to-gamont'] })
      .noField('arrakeen', 0)
      .advisors('arrakeen', 1)
      .orders('choam', 'choam.tripToGamont', 'play')
      .only('mentat');

    table.seats.choam.answers('choam.tripToGamont', { target: 'richese', forces: { 'arrakeen:10/token': 1 } });

    expect(table.seats.beneGesserit.standing.advisors).toEqual([]);
  });
});

describe('the Richese cards and auctions beside other rules', () => {
  const FULL = ['kulon', 'baliset', 'la-la-la'];
  const factions = ['emperor', 'guild', 'richese'];

  it('RICHCARD-7 SKILL-32 the Planetologist cannot add the first group to the second', () => {
    const { emperor } = scenario({ factions, modules: ['leader-skills'] })
      .faction('emperor', { hand: ['ornithopter'] })
      .skill('planetologist', 'bashar')
      .forces('red-chasm', { emperor: 2 })
      .at('shipment')
      .playUntil('move.group').seats;

    emperor.chooses('move.group', 'ornithopter-two').moves({ 'red-chasm:7': 1 }, 'pasty-mesa:7');

    expect(emperor.lifts({ 'red-chasm:7': 1 }).options('move.destination')).not.toContain('join');
  });

  it('RICHCARD-10 a Karama that took a card can be taken before the next auction', () => {
    const { emperor, guild } = scenario({ factions })
      .faction('emperor', { hand: ['karama'] })
      .faction('guild', { hand: ['semuta-drug'] })
      .cache()
      .orders('guild', 'semuta-drug', 'play')
      .only('bidding').seats;

    emperor.chooses('bidding.bid', 'karama', { card: 'karama' });

    expect(guild.asked).toBe('semuta-drug.take');
  });

  it('RICHCARD-3 GUILD-8 the Guild chooses its place in the order that Juice of Sapho has made', () => {
    const { emperor, guild } = scenario({ factions, mode: 'advanced' })
      .faction('emperor', { hand: ['juice-of-sapho'] })
      .orders('emperor', 'juice-of-sapho.shipment', 'play')
      .at('shipment').seats;

    emperor.chooses('juice-of-sapho.place', 'last');

    expect(guild.prompt('guild.timing').title).toContain('let the Richese go first');
  });

  it('RICH-9 a faction passed over for its full hand does not bid after the Richese by making room', () => {
    const table = scenario({ factions })
      .faction('emperor', { hand: ['tleilaxu-ghola', ...FULL], tanks: 1, spice: 9 })
      .faction('richese', { spice: 5 })
      .only('bidding');
    const { emperor, guild, richese } = table.seats;
    richese
      .chooses('richese.cacheTiming', 'first')
      .answers('richese.cacheCard', { card: 'distrans', method: 'counterclockwise' });
    guild.passes();

    emperor.chooses('tleilaxu-ghola', 'ghola-forces', { forces: { 'tanks/normal': 1 } });
    richese.bids(1);

    expect(richese.hand).toEqual(['distrans']);
  });

  it('RICH-6 RICH-19 the row loses no card to an announced auction whose cache was emptied first', () => {
    const table = scenario({ factions, mode: 'advanced' })
      .faction('richese', { hand: ['karama'], spice: 5 })
      .cache('distrans')
      .only('bidding');
    const { richese } = table.seats;
    richese.chooses('richese.blackMarket', 'skip').chooses('richese.cacheTiming', 'first');

    richese.answers('richese.special', { card: 'distrans' });

    expect(table.public.frames[0]).toMatchObject({ kind: 'bidding', dealt: 3 });
  });

  it.each([
    ['portable-snooper', null],
    ['shield', 'portable-snooper'],
  ])('RICHCARD-8 TRUTH-5 after a promise not to play %s, the late defense is %s', (card, defense) => {
    const table = scenario({ factions })
      .faction('emperor', { hand: ['portable-snooper'] })
      .faction('guild', { hand: ['truthtrance'] })
      .orders('emperor', 'portable-snooper', 'play')
      .forces('arsunt', { guild: 1, emperor: 1 })
      .only('battle');
    table.seats.guild.asks('emperor', 'battle', ['card', card]);
    table.seats.emperor.promises('no');

    table.fights({ emperor: { leader: 'bashar' }, guild: { leader: 'staban-tuek' } });

    expect(table.public.lastBattle.plans.emperor.defense).toBe(defense);
  });
});

describe('The special Karama of the Richese', () => {
  it.each([
    ['emperor', 'the Emperor'],
    ['guild', 'the bank'],
  ])('RICH-19 beside the %s, the log says that %s was paid', (other, payee) => {
    const table = scenario({ mode: 'advanced', factions: ['richese', other] })
      .faction('richese', { hand: ['karama'], spice: 3 })
      .at('shipment');
    table.seats.richese.answers('richese.special', { card: 'distrans' });

    expect(table.logged('card.played')[0]?.text).toContain(`for 3 spice, paid to ${payee}.`);
  });
});
