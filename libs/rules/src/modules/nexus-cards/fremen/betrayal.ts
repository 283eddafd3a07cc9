import { range } from '../../../factions/fremen/desert';
import { suspend } from '../../../kernel/attempt';
import type { Plugin } from '../../../kernel/plugins';
import { betrayalOf } from '../moments';
import { nexusUse } from '../use';

const slowing = nexusUse({ card: 'fremen', role: 'betrayal', rule: 'NXFRE-2' });

export const betrayals: Plugin[] = [
  betrayalOf(slowing, range, {
    id: 'nexus-card.fremen.range',
    label: 'The Fremen are about to move two territories',
    purpose: 'deny the Fremen their longer move for this phase',
    stake: 'forces moving',
    then: () => [suspend(range, 'phase')],
  }),
];
