import type { CardId } from '@sietch/contracts';
import { scenario } from '../../testing';

describe('CHOAM: support', () => {
  const battle = () =>
    scenario({ mode: 'advanced' })
      .faction('choam', { spice: 10 })
      .faction('guild', { spice: 5, traitors: ['caid'] })
      .faction('emperor', { spice: 5, hand: ['karama'] })
      .forces('arsunt', { guild: 8, emperor: 8 });
  const emperor = { leader: 'caid', dial: 3, support: 3 };
  const guild = { leader: 'staban-tuek', dial: 5, support: 5 };

  it('CHOAM-21 takes half of each plan, rounded down', () => {
    const table = battle().only('battle').fights({ guild, emperor });

    expect(table.seats.choam.spice).toBe(10 + 2 + 1);
  });

  it('CHOAM-21 takes nothing when a traitor is called', () => {
    expect(battle().only('battle').fights({ guild, emperor }, 'guild').seats.choam.spice).toBe(10);
  });

  it('CHOAM-21 its own support goes to the bank', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('choam', { spice: 4 })
      .faction('emperor', { spice: 3 })
      .forces('arsunt', { choam: 8, emperor: 8 })
      .only('battle')
      .fights({ choam: { leader: 'lady-jalma', dial: 4, support: 4 }, emperor });

    expect(table.seats.choam.spice).toBe(1);
  });

  it('CHOAM-32 Karama stops the share of one battle', () => {
    const table = battle().orders('emperor', 'choam.share', 'play').only('battle').fights({ guild, emperor });

    expect(table.seats.choam.spice).toBe(10);
  });

  it('CHOAM-20 CHOAM-21 pays the part of its offer that the plan uses, and takes no share of that', () => {
    const table = battle().allies('choam', 'guild').only('battle');
    table.seats.choam.answers('choam.aid', { amount: 6 });
    expect(table.seats.emperor.log.map(({ kind }) => kind)).not.toContain('aid.offered');

    table.fights({ guild: { ...guild, dial: 7, support: 7, aid: 4 }, emperor });

    expect([table.seats.guild.spice, table.seats.choam.spice]).toEqual([5 - 3, 10 - 4 + 1 + 1]);
    expect(table.seats.choam.private.reserved).toEqual({});
  });

  it('CHOAM-20 a plan uses at least what its own spice leaves unpaid, and nothing is due after a win by traitor', () => {
    const table = battle().allies('choam', 'guild').only('battle');
    table.seats.choam.answers('choam.aid', { amount: 6 });

    table.fights({ guild: { ...guild, dial: 7, support: 7 }, emperor }, 'guild');

    expect(table.public.lastBattle?.plans?.guild?.aid).toBe(2);
    expect(table.seats.choam.spice).toBe(10);
  });

  it('CHOAM-32 Karama at the start of the battle stops the offer', () => {
    const table = battle().allies('choam', 'guild').orders('emperor', 'choam.aid', 'play').only('battle');

    expect([table.seats.choam.asked, table.seats.guild.asked]).toEqual([undefined, 'battle.plan']);
  });
});

describe('CHOAM: the Auditor', () => {
  const battle = (hand: CardId[], spice = 0) =>
    scenario({ mode: 'advanced' })
      .faction('choam')
      .faction('guild', { hand, spice, traitors: ['auditor'] })
      .forces('arsunt', { choam: 1, guild: 1 });
  const choam = { leader: 'auditor' };
  const guild = { leader: 'staban-tuek' };

  it('CHOAM-22 sees 2 unplayed cards in secret, even after a defeat', () => {
    const table = battle(['shield', 'lasgun', 'hajr'])
      .only('battle')
      .fights({ choam, guild: { ...guild, defense: 'shield' } });
    table.seats.guild.keeps('shield');
    table.seats.choam.chooses('choam.audit', 'audit');
    expect(table.seats.guild.options('choam.auditFee')).toEqual(['pass']);
    table.seats.guild.chooses('choam.auditFee', 'pass');

    expect(table.seats.choam.private.audits?.[0]?.cards.toSorted()).toEqual(['hajr', 'lasgun']);
    expect(table.logged('audit.cards')[0]?.audience).toEqual(['choam']);
  });

  it('CHOAM-22 sees 1 if it died', () => {
    const table = battle(['stunner', 'lasgun', 'hajr'])
      .only('battle')
      .fights({ choam, guild: { ...guild, weapon: 'stunner' } });
    table.seats.guild.keeps();
    table.seats.choam.chooses('choam.audit', 'audit');
    table.seats.guild.chooses('choam.auditFee', 'pass');

    expect(table.seats.choam.private.audits?.[0]?.cards).toHaveLength(1);
  });

  it('CHOAM-23 the opponent cancels it by paying 1 for each card', () => {
    const table = battle(['shield', 'lasgun', 'hajr'], 3).only('battle').fights({ choam, guild });
    table.seats.choam.chooses('choam.audit', 'audit');
    table.seats.guild.chooses('choam.auditFee', 'pay');

    expect([table.seats.choam.spice, table.seats.guild.spice, table.logged('audit.cards')]).toEqual([2, 1, []]);
  });

  it('CHOAM-24 there is none when it is a traitor', () => {
    expect(battle(['hajr']).only('battle').fights({ choam, guild }, 'guild').seats.choam.asked).toBeUndefined();
  });

  it('CHOAM-32 Karama stops it', () => {
    const table = battle(['karama', 'hajr'])
      .orders('guild', 'choam.audit', 'play')
      .only('battle')
      .fights({ choam, guild });
    table.seats.choam.chooses('choam.audit', 'audit');

    expect([table.seats.guild.asked, table.logged('audit.cards')]).toEqual([undefined, []]);
  });

  it('CHOAM-26 it cannot be given a skill', () => {
    const table = scenario({ mode: 'advanced', modules: ['leader-skills'], factions: ['choam', 'guild'] }).at('setup');
    const form = () => JSON.stringify(table.seats.choam.prompts.filter(({ kind }) => kind.startsWith('skill')));

    table.playUntil(() => form().includes('lady-jalma'));

    expect(form()).not.toContain('auditor');
  });

  it('CHOAM-26 the Harkonnen cannot capture it', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('choam', { dead: ['frankos-aru', 'lady-jalma', 'duke-verdun', 'rajiv-londine', 'viscount-tull'] })
      .forces('arsunt', { choam: 1, harkonnen: 1 })
      .only('battle')
      .fights({ choam, harkonnen: { leader: 'feyd-rautha' } });

    expect([table.public.lastBattle?.outcome?.winner, table.seats.harkonnen.asked]).toEqual(['harkonnen', undefined]);
  });
});
