import { scenario } from '../../../testing';

const ASK = 'atreides.prescience';
const ANSWER = 'atreides.prescienceAnswer';

/** `holder` has the card, and fights the Guild unless `fighter` does. */
const battle = (holder, window, { fighter = holder, more = (s) => s } = {}) =>
  more(
    scenario({ modules: ['nexus-cards'] })
      .faction(holder, { nexusCard: 'atreides' })
      .faction('guild', { hand: ['stunner', 'karama'] })
      .forces('carthag', { [fighter]: 3, guild: 3 })
      .orders(holder, `nexus-card.atreides.${window}`, 'play'),
  ).at('battle');

describe('The Atreides Nexus card', () => {
  it('NXCARD-11 Betrayal leaves the question unanswered', () => {
    const table = battle('emperor', 'blind', { fighter: 'atreides' });
    table.seats.atreides.chooses(ASK, 'weapon');

    expect([table.seats.guild.asked, table.seats.atreides.asked]).toEqual(['battle.plan', 'battle.plan']);
    expect(table.public.nexusCards.discards).toEqual(['atreides']);
  });

  it('NXCARD-12 Cunning asks for a second, different element, and both answers bind', () => {
    const { atreides, guild } = battle('atreides', 'second').seats;
    atreides.chooses(ASK, 'weapon');
    guild.answers(ANSWER, { answer: 'stunner' });

    expect(atreides.options(ASK)).toEqual(['leader', 'defense', 'dial']);
    atreides.chooses(ASK, 'dial');
    guild.answers(ANSWER, { answer: '2' });
    expect(atreides.private.prescience).toEqual({ weapon: 'stunner', dial: 2 });
    expect(() => guild.plans({ leader: 'esmar-tuek', weapon: 'stunner', dial: 1 })).toThrow();
    expect(() => guild.plans({ leader: 'esmar-tuek', dial: 2 })).toThrow();
    expect(guild.plans({ leader: 'esmar-tuek', weapon: 'stunner', dial: 2 }).asked).toBeUndefined();
  });

  it('NXCARD-12 there is no second question without a first', () => {
    const { atreides } = battle('atreides', 'second').seats;

    expect(atreides.chooses(ASK, 'skip').private.nexusCard).toBe('atreides');
  });

  it('NXCARD-12 NXCARD-9 Karama cancels the second question, and the first answer stands', () => {
    const more = (s) => s.orders('guild', 'nexus-card.atreides.cunning', 'play');
    const { atreides, guild } = battle('atreides', 'second', { more }).seats;
    atreides.chooses(ASK, 'weapon');
    guild.answers(ANSWER, { answer: 'stunner' });

    expect(atreides.asked).toBe('battle.plan');
    expect(atreides.private).toMatchObject({ prescience: { weapon: 'stunner' } });
    expect(atreides.private.nexusCard).toBeUndefined();
  });

  it('NXCARD-13 a Secret Ally has Prescience for one battle', () => {
    const table = battle('emperor', 'foresee');
    const { emperor, guild } = table.seats;
    emperor.chooses(ASK, 'leader');
    guild.answers(ANSWER, { answer: 'guild-rep' });

    expect(emperor.private.prescience).toEqual({ leader: 'guild-rep' });
    expect(() => guild.plans({ leader: 'esmar-tuek' })).toThrow();
    table.finishBattle();
    expect(emperor.private.prescience).toBeUndefined();
  });

  it('NXCARD-13 NOFIELD-10 cannot ask for the dial of a No-Field', () => {
    const { emperor } = scenario({ modules: ['nexus-cards'] })
      .faction('emperor', { nexusCard: 'atreides' })
      .faction('richese')
      .forces('carthag', { emperor: 3 })
      .noField('carthag', 3)
      .orders('emperor', 'nexus-card.atreides.foresee', 'play')
      .at('battle').seats;

    expect(emperor.options(ASK).toSorted()).toEqual(['defense', 'leader', 'weapon']);
  });

  it("NXCARD-13 not in another's battle", () => {
    expect(battle('emperor', 'foresee', { fighter: 'fremen' }).seats.emperor.private.nexusCard).toBe('atreides');
  });
});
