import { answerOf, obstacle } from './draft';
import { splitMenu } from './menu';

const menu = (...options) => [{ name: 'action', label: 'Your choice', type: 'choice', options }];
const line = (id, more = {}) => ({ id, label: id, ...more });
const bid = line('bid', { fields: [{ name: 'amount', label: 'Spice', type: 'number', min: 3, max: 9 }] });
const atOnce = (form) => splitMenu(form).shortcuts.map(({ option }) => option.id);

describe('a menu', () => {
  it('passes in one tap, and opens the line that asks for more', () => {
    const { shortcuts, form } = splitMenu(menu(line('pass'), bid));
    expect(shortcuts.map(({ answer }) => answer)).toEqual([{ action: 'pass' }]);
    expect(answerOf(form, {})).toEqual({ action: 'bid', amount: 3 });
  });

  it('answers yes or no in one tap', () => {
    expect(atOnce(menu(line('spare'), line('no')))).toEqual(['spare', 'no']);
  });

  it.each([line('karama', { ref: 'card:karama' }), line('leave')])(
    'makes the player choose $id before confirming it',
    (grave) => {
      const { form } = splitMenu(menu(line('pass'), grave));
      expect(atOnce(menu(line('pass'), grave))).toEqual(['pass']);
      expect(obstacle(form, {})).not.toBeNull();
    },
  );

  it('leaves a choice between places to the map', () => {
    expect(atOnce(menu(...['basin:9', 'arsunt:11'].map((id) => line(id, { ref: `location:${id}` }))))).toEqual([]);
  });

  it('leaves a form of several fields whole', () => {
    expect(atOnce([...menu(line('pass')), ...bid.fields])).toEqual([]);
  });
});
