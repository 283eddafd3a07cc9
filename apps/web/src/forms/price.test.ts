import type { Field } from '@sietch/contracts';
import { priceOf } from './price';

const slots = [{ id: 'tanks/normal', label: 'Forces in the tanks', max: 3 }];
const leaders = [{ id: 'zoal', label: 'Zoal', price: 2 }];
const FORM: Field[] = [
  {
    type: 'choice',
    name: 'action',
    label: 'Your choice',
    options: [
      {
        id: 'forces',
        label: 'Forces',
        fields: [{ type: 'counts', name: 'forces', label: 'Forces', slots, min: 1, max: 3, prices: [0, 0, 2, 4] }],
      },
      {
        id: 'leader',
        label: 'Leader',
        fields: [{ type: 'choice', name: 'leader', label: 'Leader', options: leaders }],
      },
      { id: 'done', label: 'Done' },
    ],
  },
];

it.each([
  [{ action: 'forces', forces: { 'tanks/normal': 1 } }, 0],
  [{ action: 'forces', forces: { 'tanks/normal': 3 } }, 4],
  [{ action: 'leader', leader: 'zoal', forces: { 'tanks/normal': 3 } }, 2],
  [{ action: 'done' }, null],
])('the draft %j costs %p', (draft, price) => {
  expect(priceOf(FORM, draft)).toBe(price);
});
