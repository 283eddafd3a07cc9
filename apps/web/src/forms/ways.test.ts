import { answerOf } from './draft';
import { byWay, onItsLine } from './ways';

const line = (id, label, place, max) => ({
  id,
  label,
  fields: [
    { name: 'to', label: 'Destination', type: 'choice', options: [{ id: place, label: place }] },
    { name: 'forces', label: 'Forces', type: 'counts', min: 1, max, slots: [{ id: 'reserves/normal', max: 20 }] },
  ],
});
const options = [
  line('ship/stronghold', 'Ship to a stronghold (1 spice a force)', 'Carthag', 6),
  line('ship/elsewhere', 'Ship outside the strongholds (2 spice a force)', 'Basin', 3),
  line('invade/homeworld', 'Invade (1 spice a force)', 'Ix', 6),
];
const form = [{ name: 'action', type: 'choice', default: 'ship/stronghold', options }];

it('shows a way once, with every destination and its price', () => {
  const [menu] = byWay(form, {});
  expect(menu.options.map(({ label }) => label)).toEqual(['Ship', 'Invade (1 spice a force)']);
  expect(menu.options[0].fields[0].options.map(({ label }) => label)).toEqual([
    'Carthag: 1 spice a force',
    'Basin: 2 spice a force',
  ]);
});

it('answers on the line of the destination, with no more forces than its price allows', () => {
  const draft = onItsLine(form, { to: 'Basin', forces: { 'reserves/normal': 6 } });
  expect(answerOf(byWay(form, draft), draft)).toEqual({
    action: 'ship/elsewhere',
    to: 'Basin',
    forces: { 'reserves/normal': 3 },
  });
});
