import { answerInWords } from './answer-words';

const slots = [{ id: 'reserves/normal', label: 'Forces in reserves', max: 10 }];
const fields = [
  { type: 'choice', name: 'to', label: 'Destination', options: [{ id: 'carthag:11', label: 'Carthag' }] },
  { type: 'counts', name: 'forces', label: 'Forces', min: 1, max: 10, slots },
];

it('names each choice once, without the asides that a form makes', () => {
  const options = [{ id: 'ship', label: 'Ship to a stronghold (1 spice a force)', fields }];
  const form = [
    { type: 'choice', name: 'action', label: 'Choose', options },
    { type: 'number', name: 'dial', label: 'Dial: the strength that you will lose', min: 0, max: 9 },
  ];
  expect(answerInWords(form, { action: 'ship', to: 'carthag:11', forces: { 'reserves/normal': 8 }, dial: 3 })).toEqual([
    'Ship to a stronghold',
    'Destination: Carthag',
    'Forces in reserves: 8',
    'Dial: 3',
  ]);
});
