import { range } from '../../../factions/fremen/desert';
import { suspend } from '../../../kernel/attempt';
import { effect } from '../../../kernel/effects';
import { on, type Plugin } from '../../../kernel/plugins';
import { step } from '../../../kernel/steps';
import { betrayalOf, nexusWindow } from '../moments';
import { nexusUse } from '../use';

const card = 'fremen';
const grounding = nexusUse({ card, role: 'betrayal', rule: 'NXFRE-1' });
const slowing = nexusUse({ card, role: 'betrayal', rule: 'NXFRE-2' });

const grounded = effect('nexus-card.grounded', 'turn');
const ground = step('nexus-card.ground', ({ public: table }) => grounded.add(table, card));

const beforeRide = nexusWindow(grounding, {
  id: 'nexus-card.fremen.ride',
  label: 'The Fremen are about to be offered a worm ride',
  purpose: 'keep the Fremen from riding any worm this turn',
  then: () => [ground()],
});

export const betrayals: Plugin[] = [
  grounding.plugin({
    ...beforeRide.parts,
    modifiers: { mayRide: (usual, table, { faction }) => usual && !grounded.has(table, faction) },
    triggers: [
      on('ride.offering', 'nexus-card.fremen.ride', () => [
        beforeRide.open({ text: 'The Fremen are about to be offered a worm ride.' }),
      ]),
    ],
  }),
  betrayalOf(slowing, range, {
    id: 'nexus-card.fremen.range',
    label: 'The Fremen are about to move two territories',
    purpose: 'deny the Fremen their longer move for this phase',
    aimed: true,
    stake: 'forces moving',
    then: () => [suspend(range, 'phase')],
  }),
];
