import { activeFields, answerOf, countsOf, obstacle, slotLimit } from './draft';

const options = (...ids) => ids.map((id) => ({ id, label: id }));
const amount = (min, max) => ({ name: 'amount', label: 'Amount', type: 'number', min, max });
const bidding = (min, max) => [
  {
    name: 'action',
    label: 'Your bid',
    type: 'choice',
    options: [{ id: 'bid', label: 'Bid', fields: [amount(min, max)] }, ...options('pass')],
  },
];
const forces = {
  name: 'forces',
  label: 'Forces',
  type: 'counts',
  min: 2,
  max: 5,
  budget: 7,
  slots: [
    { id: 'normal', label: 'Forces', max: 9, cost: 1 },
    { id: 'elite', label: 'Elites', max: 4, cost: 2 },
  ],
};

describe('a draft', () => {
  it('answers only the fields of the chosen options', () => {
    expect(answerOf(bidding(1, 9), { action: 'bid', amount: 4 })).toEqual({ action: 'bid', amount: 4 });
    expect(answerOf(bidding(1, 9), { action: 'pass', amount: 4 })).toEqual({ action: 'pass' });
  });

  it('starts from a default, or from the bottom of a scale', () => {
    const form = [
      { name: 'weapon', label: 'Weapon', type: 'choice', options: options('none', 'lasgun'), default: 'none' },
      { name: 'dial', label: 'Dial', type: 'choice', options: options('0', '2', '4') },
      { ...amount(0, 20), default: 7 },
    ];
    expect(answerOf(form, {})).toEqual({ weapon: 'none', dial: '0', amount: 7 });
    expect(answerOf(form, { weapon: 'lasgun', amount: 0 })).toEqual({ weapon: 'lasgun', dial: '0', amount: 0 });
  });

  it('is trimmed when its form narrows, and whole again when it widens', () => {
    const draft = { action: 'bid', amount: 8 };
    expect(answerOf(bidding(1, 5), draft).amount).toBe(5);
    expect(answerOf(bidding(1, 9), draft).amount).toBe(8);
  });

  it('forgets an option that is no longer offered', () => {
    expect(obstacle(bidding(1, 9), { action: 'karama' })).toBe('Choose what to do');
  });

  it('ignores a value of another type left under the same name', () => {
    expect(answerOf([amount(3, 9), forces], { amount: 'many', forces: ['normal'] })).toEqual({ amount: 3, forces: {} });
  });

  it('keeps a subset in the order chosen, with the fields of each choice', () => {
    const cards = [{ id: 'a', label: 'A', fields: [amount(1, 2)] }, ...options('b', 'c')];
    const form = [{ name: 'cards', label: 'Cards', type: 'subset', min: 2, max: 2, options: cards }];
    expect(answerOf(form, { cards: ['c', 'gone', 'a', 'b'] })).toEqual({ cards: ['c', 'a'], amount: 1 });
    expect(activeFields(form, { cards: ['b'] })).toHaveLength(1);
    expect(obstacle(form, { cards: ['b'] })).toBe('Cards: choose 1 more');
  });

  it('needs more than spaces in a text', () => {
    const form = [{ name: 'question', label: 'Question', type: 'text', maxLength: 5 }];
    expect(obstacle(form, { question: '  ' })).toBe('Question: write something');
    expect(answerOf(form, { question: 'Why not?' })).toEqual({ question: 'Why n' });
  });
});

describe('counts', () => {
  it('are limited by the slot, the total and the budget', () => {
    const [normal, elite] = forces.slots;
    expect(slotLimit(forces, {}, normal)).toBe(5);
    expect(slotLimit(forces, {}, elite)).toBe(3);
    expect(slotLimit(forces, { normal: 2 }, elite)).toBe(2);
    expect(slotLimit({ ...forces, budget: undefined }, {}, elite)).toBe(4);
  });

  it('shrink to a smaller budget', () => {
    expect(answerOf([{ ...forces, budget: 4 }], { forces: { normal: 3, elite: 2 } })).toEqual({
      forces: { normal: 3 },
    });
  });

  it('say how many are missing', () => {
    expect(obstacle([forces], {})).toBe('Forces: choose 2 more');
    expect(obstacle([forces], { forces: { normal: 1, elite: 1 } })).toBeNull();
  });

  it('use the default unless the draft speaks of these slots', () => {
    const field = { ...forces, default: { normal: 4 } };
    expect(countsOf(field, { forces: { elsewhere: 2 } })).toEqual({ normal: 4, elite: 0 });
    expect(countsOf(field, { forces: { normal: 0 } })).toEqual({ normal: 0, elite: 0 });
  });
});
