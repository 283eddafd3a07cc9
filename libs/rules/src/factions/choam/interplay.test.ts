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
});
