import { scenario } from '../../testing';

describe('CHOAM beside other rules', () => {
  it('CHOAM-2 TRUTH-5 Truthtrance can ask whether the Auditor will lead', () => {
    const { guild, choam } = scenario({ mode: 'advanced' })
      .faction('guild', { hand: ['truthtrance'] })
      .forces('arsunt', { guild: 1, choam: 1 })
      .only('battle').seats;

    guild.asks('choam', 'battle', ['leader', 'auditor']);
    choam.promises('yes');

    expect(choam.options('battle.plan', 'leader')).toEqual(['auditor']);
  });

  it('CHOAM-22 KARAMA-10 the audit sees what is left after a kept card is spent on a Karama that fails', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('bene-gesserit', { hand: ['baliset', 'lasgun'] })
      .faction('choam', { hand: ['karama'] })
      .forces('arsunt', { 'bene-gesserit': 1, choam: 1 })
      .orders('bene-gesserit', 'choam.audit', 'play')
      .orders('choam', 'bene-gesserit.worthlessKarama', 'play')
      .only('battle')
      .fights({ 'bene-gesserit': { leader: 'alia', weapon: 'baliset' }, choam: { leader: 'auditor' } });
    const { beneGesserit, choam } = table.seats;
    beneGesserit.keeps('baliset');

    choam.chooses('choam.audit', 'audit');
    beneGesserit.chooses('choam.auditFee', 'pass');

    expect(table.logged('audit.cards')[0]?.data.cards).toEqual(['lasgun']);
  });
});

describe('CHOAM and the Tleilaxu limit', () => {
  it('TLX-25 CHOAM-5 no Karama is invited against a raised limit that CHOAM does not need', () => {
    const { tleilaxu, choam, emperor } = scenario()
      .faction('tleilaxu')
      .faction('choam', { spice: 5, tanks: 5 })
      .faction('emperor', { hand: ['karama'] })
      .orders('emperor', 'tleilaxu.limits', 'play')
      .at('revival').seats;
    tleilaxu.answers('tleilaxu.raiseLimits', { factions: ['choam'] });
    choam.revives(5);

    expect([choam.standing.tanks.normal, emperor.hand]).toEqual([0, ['karama']]);
  });
});

describe('A worthless card and the Cunning that could stand in for it', () => {
  const both = (card, power, modules = []) =>
    scenario({ modules: ['nexus-cards', ...modules], factions: ['guild', 'choam'] })
      .faction('choam', { hand: [card, 'shield'], nexusCard: 'choam' })
      .orders('choam', `choam.${power}`, 'play')
      .orders('choam', `nexus-card.choam.${power}`, 'play');

  it('CHOAM-13 ORDER-4 the Cunning is not spent on a Karama that is already stopped', () => {
    const { guild, choam } = both('kull-wahad', 'kullWahad', ['ix-cards'])
      .faction('guild', { hand: ['karama'] })
      .at('bidding').seats;
    guild.chooses('bidding.bid', 'karama', { card: 'karama' });

    expect([choam.hand, choam.private.nexusCard]).toEqual([['shield'], 'choam']);
  });

  it('CHOAM-12 ORDER-4 nor once the last force has been sent home', () => {
    const { choam } = both('trip-to-gamont', 'tripToGamont').forces('carthag', { guild: 1 }).only('mentat').seats;
    choam.answers('choam.tripToGamont', { target: 'guild', forces: { 'carthag:11/normal': 1 } });

    expect([choam.asked, choam.private.nexusCard]).toEqual([undefined, 'choam']);
  });

  it('CHOAM-9 ORDER-4 nor on a territory that is already sheltered', () => {
    const table = both('jubba-cloak', 'jubbaCloak').forces('cielago-south:2', { choam: 3 }).at('storm');

    expect(table.playUntil('bidding').seats.choam.private).toMatchObject({ hand: ['shield'], nexusCard: 'choam' });
  });

  it('CHOAM-9 NXCARD-18 together they shelter two territories', () => {
    const table = both('jubba-cloak', 'jubbaCloak')
      .forces('cielago-south:2', { choam: 3 })
      .forces('cielago-north:2', { choam: 2 })
      .at('storm');
    table.playUntil('choam.jubbaCloak').seats.choam.answers('choam.jubbaCloak', { territory: 'cielago-north' });
    table.seats.choam.chooses('nexus-card.choam.spend', 'discard', { card: 'shield' });

    expect(table.playUntil('bidding').tanks('choam').forces).toBe(0);
  });

  it('CHOAM-10 NXCARD-18 each adds its 1 to the range', () => {
    const { choam } = scenario({ modules: ['nexus-cards'], factions: ['choam', 'guild'] })
      .faction('choam', { hand: ['kulon', 'shield'], nexusCard: 'choam' })
      .forces('red-chasm', { choam: 1 })
      .at('shipment').seats;
    choam.skipsShipment().chooses('move.group', 'kulon').chooses('move.group', 'nexus-kulon');
    choam.chooses('nexus-card.choam.spend', 'discard', { card: 'shield' });

    expect(choam.destinations({ 'red-chasm:7': 1 })).toContain('false-wall-east:7');
  });
});

describe('An audit of a hand that has shrunk since it was announced', () => {
  it.each([
    [['baliset'], []],
    [['baliset', 'lasgun'], [1]],
  ])('CHOAM-23 KARAMA-10 from %j, the fees asked are %j', (hand, fees) => {
    const table = scenario({ mode: 'advanced' })
      .faction('bene-gesserit', { hand, spice: 5 })
      .faction('choam', { hand: ['karama'] })
      .forces('arsunt', { 'bene-gesserit': 1, choam: 1 })
      .orders('bene-gesserit', 'choam.audit', 'play')
      .orders('choam', 'bene-gesserit.worthlessKarama', 'play')
      .only('battle')
      .fights({ 'bene-gesserit': { leader: 'alia' }, choam: { leader: 'auditor' } });
    const { beneGesserit, choam } = table.seats;
    choam.chooses('choam.audit', 'audit');
    if (beneGesserit.asked) beneGesserit.chooses('choam.auditFee', 'pay');

    expect(table.logged('audit.boughtOff').map(({ data }) => data.amount)).toEqual(fees);
  });
});
