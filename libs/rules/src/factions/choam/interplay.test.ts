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
