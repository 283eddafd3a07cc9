import type { Plan } from '@sietch/contracts';
import { scenario, type Clause, type Holdings } from '../../testing';

const PLAN = 'battle.plan';
const PROMISE = 'truthtrance.promise';
const REFUSED = /has no option|does not ask|whole number/;
const ARMED: Holdings = { spice: 4, hand: ['stunner', 'shield', 'kulon', 'cheap-hero'] };

/** The Guild holds both Truthtrances, and faces 4 of the Emperor's forces. */
const facingEmperor = (emperor: Holdings = ARMED) =>
  scenario({ mode: 'advanced' })
    .faction('guild', { hand: ['truthtrance', 'truthtrance'] })
    .faction('emperor', emperor)
    .faction('harkonnen')
    .forces('pasty-mesa', { guild: 1, emperor: 4 });

function promised(answer: 'yes' | 'no', first: Clause, join?: 'and' | 'or', second?: Clause) {
  const { guild, emperor } = facingEmperor().at('battle').seats;
  guild.asks('emperor', 'battle', first, join, second);
  return emperor.promises(answer);
}

const QUESTIONS: { clause: Clause; does: Partial<Plan>; doesNot: Partial<Plan> }[] = [
  { clause: ['leader', 'burseg'], does: { leader: 'burseg' }, doesNot: {} },
  { clause: ['leader', 'cheap-hero'], does: { leader: 'cheap-hero' }, doesNot: {} },
  { clause: ['strength', 3], does: {}, doesNot: { leader: 'bashar' } },
  { clause: ['strength', 1], does: { leader: 'bashar' }, doesNot: { leader: 'cheap-hero' } },
  { clause: ['card', 'kulon'], does: { defense: 'kulon' }, doesNot: { weapon: 'stunner' } },
  { clause: ['kind', 'weapon'], does: { weapon: 'stunner' }, doesNot: { weapon: 'kulon' } },
  { clause: ['kind', 'defense'], does: { defense: 'shield' }, doesNot: { defense: 'kulon' } },
  { clause: ['dial', 2], does: { dial: 2 }, doesNot: { dial: 1.5 } },
  { clause: ['support', 2], does: { dial: 2, support: 2 }, doesNot: { dial: 2, support: 1 } },
];

describe('Truthtrance: promises about a battle plan', () => {
  it.each(QUESTIONS)(
    'TRUTH-4 TRUTH-5 to $clause, yes requires the thing and no forbids it',
    ({ clause, does, doesNot }) => {
      for (const [answer, kept, broken] of [
        ['yes', does, doesNot],
        ['no', doesNot, does],
      ] as const) {
        const emperor = promised(answer, clause);

        expect(() => emperor.plans({ leader: 'caid', ...broken })).toThrow(REFUSED);
        expect(emperor.plans({ leader: 'caid', ...kept }).private.plan).toMatchObject(kept);
      }
    },
  );

  it.each(QUESTIONS)(
    'TRUTH-4 the game answers $clause from a plan that is already sealed',
    ({ clause, does, doesNot }) => {
      const answers = [does, doesNot].map((plan) => {
        const table = facingEmperor().at('battle');
        table.seats.emperor.plans({ leader: 'caid', ...plan });
        table.seats.guild.asks('emperor', 'battle', clause);
        return table.logged('truthtrance.answered')[0]?.data?.yes;
      });

      expect(answers).toEqual([true, false]);
    },
  );

  it.each([
    { answer: 'yes', companions: ['kwisatz-haderach'] },
    { answer: 'no', companions: [] },
  ] as const)('TRUTH-5 the Atreides are asked about the Kwisatz Haderach: $answer', ({ answer, companions }) => {
    const table = scenario({ mode: 'advanced' })
      .faction('guild', { hand: ['truthtrance'] })
      .kwisatzHaderach()
      .forces('pasty-mesa', { guild: 1, atreides: 1 })
      .at('battle')
      .playUntil(PLAN);
    const { guild, atreides } = table.seats;

    guild.asks('atreides', 'battle', ['kwisatz-haderach']);
    const asked = atreides
      .promises(answer)
      .prompt(PLAN)
      .form.some(({ name }) => name === 'companion');

    expect(asked ? atreides.options(PLAN, 'companion') : []).toEqual(companions);
  });

  it('TRUTH-2 only a side of the current battle is asked about its plan', () => {
    const { guild } = facingEmperor().at('battle').seats;

    expect(guild.options('truthtrance', 'about', 'emperor')).toEqual(['fact', 'battle', 'text']);
    expect(guild.options('truthtrance', 'about', 'harkonnen')).toEqual(['fact', 'text']);
  });

  it('TRUTH-4 only an answer that some legal plan fulfils may be given, earlier promises included', () => {
    const { guild, emperor } = facingEmperor().at('battle').seats;

    guild.asks('emperor', 'battle', ['card', 'lasgun'], 'or', ['dial', 3]);
    emperor.promises('yes');
    guild.asks('emperor', 'battle', ['support', 2]);

    // He has no Lasgun, and 4 forces need 2 spice to dial 3.
    expect(emperor.options(PROMISE)).toEqual(['yes']);
  });

  it('TRUTH-5 everything not asked about stays free', () => {
    const emperor = promised('yes', ['card', 'shield']);

    expect(emperor.options(PLAN, 'leader')).toHaveLength(6);
    expect(emperor.options(PLAN, 'weapon')).toEqual(['none', 'stunner', 'kulon']);
    expect(emperor.options(PLAN, 'dial')).toHaveLength(9);
  });

  it.each([
    { answer: 'yes', join: 'and', allowed: ['stunner+shield'] },
    { answer: 'no', join: 'and', allowed: ['+', 'stunner+', '+shield'] },
    { answer: 'yes', join: 'or', allowed: ['stunner+', '+shield', 'stunner+shield'] },
    { answer: 'no', join: 'or', allowed: ['+'] },
  ] as const)('TRUTH-2 TRUTH-5 $answer to "a weapon $join a defense" allows $allowed', ({ answer, join, allowed }) => {
    for (const weapon of [null, 'stunner'] as const) {
      for (const defense of [null, 'shield'] as const) {
        const emperor = promised(answer, ['kind', 'weapon'], join, ['kind', 'defense']);
        const seal = () => emperor.plans({ leader: 'caid', weapon, defense });

        if (allowed.some((cards) => cards === `${weapon ?? ''}+${defense ?? ''}`))
          expect(seal().private.plan).toMatchObject({ weapon, defense });
        else expect(seal).toThrow(REFUSED);
      }
    }
  });

  it('TRUTH-5 a promise that ties the dial to the cards is planned in two steps, with a way back', () => {
    const emperor = promised('yes', ['card', 'stunner'], 'or', ['dial', 3]);

    emperor.plans({ leader: 'caid' });
    expect(emperor.options(PLAN, 'dial', 'seal')).toEqual(['3', '3.5', '4']);
    expect(emperor.private.plan).toBeUndefined();
    emperor.chooses(PLAN, 'back').plans({ leader: 'caid', weapon: 'stunner' });
    emperor.chooses(PLAN, 'seal', { dial: '0' });

    expect(emperor.private.plan).toMatchObject({ leader: 'caid', weapon: 'stunner', dial: 0 });
  });

  it('TRUTH-5 SECRET-1 the first of those steps shows the opponent nothing', () => {
    const table = facingEmperor().at('battle');
    const { guild, emperor } = table.seats;
    guild.asks('emperor', 'battle', ['card', 'stunner'], 'or', ['dial', 3]);
    emperor.promises('yes');
    const before = guild.sees;

    emperor.plans({ leader: 'caid' });

    expect(guild.sees).toEqual(before);
  });

  it('TRUTH-6 a promise ends with its battle', () => {
    const table = facingEmperor().forces('shield-wall', { guild: 1, emperor: 1 }).at('battle').playUntil(PLAN);
    const { guild, emperor } = table.seats;

    guild.asks('emperor', 'battle', ['card', 'stunner']);
    emperor.promises('no');
    table.finishBattle();

    expect(emperor.options(PLAN, 'weapon')).toContain('stunner');
  });
});

describe('Truthtrance: promises, the Voice and Prescience', () => {
  const withAlly = (ally: 'atreides' | 'bene-gesserit') => facingEmperor().allies('guild', ally).at('battle').seats;

  it('TRUTH-4 the answer must obey an earlier Voice', () => {
    const { guild, emperor, beneGesserit } = withAlly('bene-gesserit');

    beneGesserit.chooses('bene-gesserit.voice', 'must', { cards: 'shield' });
    guild.asks('emperor', 'battle', ['kind', 'defense']);

    expect(emperor.options(PROMISE)).toEqual(['yes']);
  });

  it.each([
    { answer: 'yes', order: 'must-not', defenses: ['none', 'kulon'] },
    { answer: 'no', order: 'must', defenses: ['shield'] },
  ] as const)('TRUTH-6 "$answer" to a Shield lapses when a later Voice says $order', ({ answer, order, defenses }) => {
    const { guild, emperor, beneGesserit } = withAlly('bene-gesserit');

    guild.asks('emperor', 'battle', ['card', 'shield']);
    emperor.promises(answer);
    beneGesserit.chooses('bene-gesserit.voice', order, { cards: 'shield' });

    expect(emperor.options(PLAN, 'defense', ...(order === 'must' ? [] : ['none']))).toEqual(defenses);
  });

  it('TRUTH-4 the answer must match an earlier answer to Prescience', () => {
    const { guild, emperor, atreides } = withAlly('atreides');

    atreides.chooses('atreides.prescience', 'leader');
    emperor.answers('atreides.prescienceAnswer', { answer: 'bashar' });
    guild.asks('emperor', 'battle', ['strength', 3]);

    expect(emperor.options(PROMISE)).toEqual(['no']);
  });

  it('TRUTH-5 ATR-6 a promise limits a later answer to Prescience', () => {
    const { guild, emperor, atreides } = withAlly('atreides');

    guild.asks('emperor', 'battle', ['strength', 5]);
    emperor.promises('yes');
    atreides.chooses('atreides.prescience', 'leader');

    expect(emperor.options('atreides.prescienceAnswer', 'answer')).toEqual(['hasimir-fenring', 'captain-aramsham']);
  });
});

describe('Truthtrance: what a promise commits', () => {
  it('TRUTH-5 spice that it needs cannot go in a bribe or a gift', () => {
    const { guild, emperor } = facingEmperor().allies('emperor', 'harkonnen').at('battle').seats;

    guild.asks('emperor', 'battle', ['support', 3]);
    emperor.promises('yes');

    expect(emperor.bounds('bribe', 'amount')).toEqual([1, 4 - 3]);
    expect(emperor.bounds('emperor.gift', 'amount')).toEqual([1, 4 - 3]);
  });

  /** The Bene Gesserit could cancel the Fremen's advantages with their worthless cards. */
  function sisterhoodPromises(first: Clause, second?: Clause) {
    const { beneGesserit, fremen } = scenario({ mode: 'advanced' })
      .faction('bene-gesserit', { spice: 2, hand: ['kulon', 'baliset'] })
      .faction('fremen', { hand: ['truthtrance'] })
      .forces('pasty-mesa', { 'bene-gesserit': 2, fremen: [1, 1] })
      .orders('bene-gesserit', 'fremen.fedaykin', 'ask')
      .orders('bene-gesserit', 'fremen.freeSupport', 'ask')
      .at('battle').seats;
    fremen.asks('bene-gesserit', 'battle', first, second ? 'or' : 'alone', second);
    return beneGesserit.promises('yes');
  }

  it('TRUTH-5 a card that it needs cannot be played as a Karama', () => {
    expect(sisterhoodPromises(['card', 'kulon']).options('window')).toEqual(['pass', 'baliset']);
  });

  it('TRUTH-5 of two cards that could each keep it, the last must stay', () => {
    const seat = sisterhoodPromises(['kind', 'worthless']);

    expect(seat.reacts('kulon').options('window')).toEqual(['pass']);
  });

  it('TRUTH-5 where a card or spice would do, giving up either commits the other', () => {
    const either = () => sisterhoodPromises(['card', 'kulon'], ['support', 2]);

    expect(either().reacts('kulon').can('bribe')).toBe(false);
    expect(either().bribes('fremen', 1).options('window')).toEqual(['pass', 'baliset']);
  });

  /** Two Sardaukar are promised to dial so much, and are then cancelled. */
  function sardaukarCancelled(dial: number) {
    const { guild, emperor } = scenario({ mode: 'advanced' })
      .faction('guild', { hand: ['truthtrance', 'karama'] })
      .faction('emperor', { spice: 3 })
      .forces('pasty-mesa', { guild: 1, emperor: [0, 2] })
      .orders('guild', 'emperor.sardaukar', 'ask')
      .at('battle').seats;
    guild.asks('emperor', 'battle', ['dial', dial]);
    emperor.promises('yes');
    guild.reacts('karama');
    return emperor;
  }

  it('TRUTH-5 a Karama that makes a promise dearer commits the spice that it now needs', () => {
    expect(sardaukarCancelled(2).bounds('bribe', 'amount')).toEqual([1, 3 - 2]);
  });

  it('TRUTH-6 one that makes it impossible lets it lapse, and frees its spice', () => {
    const emperor = sardaukarCancelled(4);

    expect(emperor.bounds('bribe', 'amount')).toEqual([1, 3]);
    expect(emperor.plans({ leader: 'caid', dial: 0 }).private.plan?.dial).toBe(0);
  });
});
