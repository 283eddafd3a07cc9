import { scenario, type Holdings, type Setting } from '../../testing';

const ASK = 'atreides.prescience';
const ANSWER = 'atreides.prescienceAnswer';
const EMPEROR_LEADERS = ['hasimir-fenring', 'captain-aramsham', 'burseg', 'caid', 'bashar'];

const againstEmperor = (holdings: Holdings = {}, setting: Setting = {}) =>
  scenario(setting)
    .faction('atreides')
    .faction('emperor', holdings)
    .faction('guild', { hand: ['karama'] })
    .forces('pasty-mesa', { atreides: 3, emperor: 4 });

describe('Atreides: Prescience', () => {
  it('ATR-5 they ask for one element before any plan is sealed, and there is no second question', () => {
    const { atreides, emperor } = againstEmperor().at('battle').seats;

    expect(atreides.options(ASK)).toEqual(['leader', 'weapon', 'defense', 'dial', 'skip']);
    expect(emperor.asked).toBeUndefined();
    atreides.chooses(ASK, 'leader');
    emperor.answers(ANSWER, { answer: 'caid' });

    expect([atreides.asked, emperor.asked]).toEqual(['battle.plan', 'battle.plan']);
  });

  it('ATR-5 the question is public, and the answer is known to the two sides alone', () => {
    const table = againstEmperor({ hand: ['stunner'] }).at('battle');
    const { atreides, emperor, guild } = table.seats;

    atreides.chooses(ASK, 'weapon');
    emperor.answers(ANSWER, { answer: 'stunner' });

    expect(guild.log.at(-1)).toMatchObject({ kind: 'prescience.asked', data: { element: 'weapon' } });
    expect(atreides.private.prescience).toEqual({ weapon: 'stunner' });
    expect(JSON.stringify([table.public, guild.private, guild.log])).not.toContain('stunner');
  });

  it.each([
    { element: 'leader', offered: [...EMPEROR_LEADERS, 'cheap-hero'], answer: 'caid', broken: { leader: 'burseg' } },
    { element: 'weapon', offered: ['none', 'stunner', 'kulon'], answer: 'kulon', broken: { weapon: 'stunner' } },
    { element: 'defense', offered: ['none', 'shield', 'kulon'], answer: 'none', broken: { defense: 'shield' } },
    { element: 'dial', offered: ['0', '1', '2', '3', '4'], answer: '2', broken: { dial: 3 } },
  ] as const)('ATR-6 the $element named is a legal one, and the plan must match it', (row) => {
    const { atreides, emperor } = againstEmperor({ hand: ['stunner', 'shield', 'kulon', 'cheap-hero'] }).at(
      'battle',
    ).seats;
    const plan = { leader: 'caid', weapon: 'kulon', dial: 2 } as const;

    atreides.chooses(ASK, row.element);
    expect(emperor.options(ANSWER, 'answer')).toEqual(row.offered);
    emperor.answers(ANSWER, { answer: row.answer });

    expect(() => emperor.plans({ ...plan, ...row.broken })).toThrow(/has no option|whole number|does not ask/);
    expect(emperor.plans(plan).private.plan).toMatchObject(plan);
  });

  it('ATR-6 a dial is given without its support, and commits only the spice that it cannot do without', () => {
    const { atreides, emperor } = againstEmperor({ spice: 5 }, { mode: 'advanced' }).at('battle').seats;

    atreides.chooses(ASK, 'dial');
    emperor.answers(ANSWER, { answer: '3' });

    // 4 forces make 3 with 2 of them supported; 3 forces make it with all 3.
    expect(emperor.bounds('battle.plan', 'support')).toEqual([2, 3]);
    expect(emperor.bounds('bribe', 'amount')).toEqual([1, 5 - 2]);
    expect(emperor.options('battle.plan', 'leader')).toEqual(EMPEROR_LEADERS);
  });

  it('ATR-5 ATR-6 it follows the Voice, which the answer must obey', () => {
    const { atreides, emperor, beneGesserit } = againstEmperor({ hand: ['stunner', 'chaumas'] })
      .allies('atreides', 'bene-gesserit')
      .at('battle').seats;

    expect(atreides.asked).toBeUndefined();
    beneGesserit.chooses('bene-gesserit.voice', 'must', { cards: 'poison-weapon' });
    atreides.chooses(ASK, 'weapon');

    expect(emperor.options(ANSWER, 'answer')).toEqual(['chaumas']);
  });

  it('ATR-6 when no legal plan matches any more, the same question is answered again', () => {
    const { atreides, emperor } = againstEmperor({ hand: ['tleilaxu-ghola'], dead: EMPEROR_LEADERS }).at(
      'battle',
    ).seats;

    atreides.chooses(ASK, 'leader');
    emperor.answers(ANSWER, { answer: 'none' }).chooses('tleilaxu-ghola', 'ghola-leader', { leader: 'caid' });
    emperor.answers(ANSWER, { answer: 'caid' });

    expect(atreides.private.prescience).toEqual({ leader: 'caid' });
  });

  it("ATR-7 in their ally's battle they choose the element, and both allies see the answer", () => {
    const { atreides, emperor, guild } = scenario()
      .allies('atreides', 'guild')
      .forces('pasty-mesa', { guild: 3, emperor: 4 })
      .at('battle').seats;

    expect(guild.asked).toBeUndefined();
    atreides.chooses(ASK, 'dial');
    emperor.answers(ANSWER, { answer: '4' });

    expect([atreides.private.prescience, guild.private.prescience]).toEqual([{ dial: 4 }, { dial: 4 }]);
  });

  it("ATR-7 they have no Prescience in a stranger's battle", () => {
    const table = scenario().faction('atreides').forces('pasty-mesa', { guild: 3, emperor: 4 }).at('battle');

    expect(table.public.waitingFor).toEqual(['guild', 'emperor']);
  });

  it('KARAMA-11 KARAMA-6 a Karama after the question leaves it unanswered in this battle, and not in the next', () => {
    const table = againstEmperor()
      .forces('shield-wall', { atreides: 1, emperor: 1 })
      .orders('guild', ASK, 'ask')
      .at('battle');
    const { atreides, emperor, guild } = table.seats;

    atreides.answers('battle.choose', { battle: 'pasty-mesa:5/emperor' }).chooses(ASK, 'dial');
    expect(emperor.asked).toBeUndefined();
    guild.reacts('karama');
    expect([atreides.asked, emperor.asked]).toEqual(['battle.plan', 'battle.plan']);

    table.finishBattle();
    atreides.chooses(ASK, 'dial');
    expect(emperor.asked).toBe(ANSWER);
  });
});
