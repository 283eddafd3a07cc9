import { Refusal, type Field } from '@sietch/contracts';
import { checkAnswer } from './check-answer';
import { choice, counts, leadingTo, number, subset, text } from './forms';

const option = (id: string) => ({ id, label: id });
const slots = [
  { id: 'a', label: 'A', max: 2, cost: 1 },
  { id: 'b', label: 'B', max: 3, cost: 2 },
];

const FIELDS = {
  choice: choice('x', 'X', ['a', 'b'].map(option)),
  subset: subset('x', 'X', ['a', 'b', 'c'].map(option), 1, 2),
  number: number('x', 'X', 1, 3),
  counts: counts('x', 'X', slots, 1, 4),
  budget: { ...counts('x', 'X', slots, 0, 5), budget: 5 },
  text: text('x', 'X', 3),
};

/** Answers are given as JSON, as they arrive: only a parser makes `__proto__` an ordinary key. */
function refusalOf(form: Field[], json: string) {
  try {
    checkAnswer(form, JSON.parse(json));
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
}

describe('The answer checker: values', () => {
  it.each<[keyof typeof FIELDS, string[]]>([
    ['choice', ['"a"', '"b"']],
    ['subset', ['["a"]', '["c","a"]']],
    ['number', ['1', '3']],
    ['counts', ['{"a":1}', '{"a":0,"b":3}', '{"a":2,"b":2}']],
    ['budget', ['{}', '{"a":1,"b":2}']],
    ['text', ['"?"', '"abc"', '"🐛🐛🐛"']],
  ])('a %s field accepts %j', (type, values) => {
    for (const value of values) expect(refusalOf([FIELDS[type]], `{"x":${value}}`)).toBeUndefined();
  });

  it.each<[keyof typeof FIELDS, string, string[]]>([
    ['choice', 'has no option', ['"c"', '"A"', '""', '0', '["a"]', 'null', '"__proto__"', '"length"']],
    ['subset', 'takes a list of options', ['"a"', '{"0":1}', 'null']],
    ['subset', 'takes each option only once', ['["a","a"]']],
    ['subset', 'takes 1 to 2 of its options', ['[]', '["a","b","c"]']],
    ['subset', 'has no option', ['["a","d"]', '[0]']],
    ['number', 'takes a whole number: 1 to 3', ['0', '4', '1.5', '"2"', '[2]', 'true', 'null', '1e999']],
    ['counts', 'takes a number for each slot', ['1', '"a"', '[1]', 'null']],
    ['counts', 'has no slot', ['{"c":1}', '{"a":1,"c":0}', '{"a":1,"__proto__":1}', '{"constructor":1}']],
    ['counts', 'takes 0 to 2 for A', ['{"a":3}', '{"a":-1,"b":2}', '{"a":0.5,"b":0.5}', '{"a":"1"}', '{"a":null}']],
    ['counts', 'takes 1 to 4 in all', ['{}', '{"a":0}', '{"a":2,"b":3}']],
    ['budget', 'may cost 5 at most, not 6', ['{"b":3}', '{"a":2,"b":2}']],
    ['text', 'takes text of 1 to 3 characters', ['""', '"abcd"', '1', '["a"]']],
  ])('a %s field that %s refuses %j', (type, why, values) => {
    for (const value of values) {
      expect(refusalOf([FIELDS[type]], `{"x":${value}}`)).toMatchObject({
        code: 'illegal-answer',
        field: 'x',
        detail: expect.stringContaining(`"X" ${why}`),
      });
    }
  });

  it('a range of one number is called exact', () => {
    expect(refusalOf([number('x', 'X', 2, 2)], '{"x":1}')?.detail).toBe('"X" takes a whole number: exactly 2.');
  });
});

describe('The answer checker: keys', () => {
  const menu = [choice('action', 'Action', [leadingTo(option('bid'), [FIELDS.number]), option('pass')])];

  it('a chosen option makes its fields active, and they are checked', () => {
    expect(refusalOf(menu, '{"action":"bid","x":2}')).toBeUndefined();
    expect(refusalOf(menu, '{"action":"bid"}')?.detail).toBe('"X" needs an answer.');
    expect(refusalOf(menu, '{"action":"bid","x":9}')?.field).toBe('x');
  });

  it("so do a subset's chosen options", () => {
    const form = [subset('set', 'Set', [leadingTo(option('a'), [FIELDS.number]), option('b')], 0, 2)];

    expect(refusalOf(form, '{"set":["b"]}')).toBeUndefined();
    expect(refusalOf(form, '{"set":["b","a"]}')?.field).toBe('x');
  });

  it('a default is only a hint, and fills in nothing', () => {
    expect(refusalOf([FIELDS.number], '{}')?.field).toBe('x');
  });

  it.each(['x', 'other', '', '__proto__', 'constructor', 'toString'])('the key "%s" is not asked for', (key) => {
    expect(refusalOf(menu, `{"action":"pass","${key}":1}`)).toMatchObject({
      code: 'illegal-answer',
      field: key,
      detail: `This question does not ask for "${key}".`,
    });
  });

  it('nothing inherited counts as an answer', () => {
    expect(refusalOf(menu, '{"__proto__":{"action":"pass"}}')?.detail).toBe('"Action" needs an answer.');
    expect(refusalOf([text('constructor', 'X', 99)], '{}')?.detail).toBe('"X" needs an answer.');
  });

  it('a refusal repeats only a little of what it was sent', () => {
    const long = 'a'.repeat(10_000);

    for (const json of [`{"action":"${long}"}`, `{"action":"pass","${long}":1}`]) {
      const refusal = refusalOf(menu, json);
      expect(`${refusal?.detail}${refusal?.field}`).toMatch(/^.{64,200}$/);
    }
  });
});
