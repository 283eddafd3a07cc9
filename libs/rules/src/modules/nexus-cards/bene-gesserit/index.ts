import { speak, voiced } from '../../../factions/bene-gesserit/voice';
import { on, type Plugin } from '../../../kernel/plugins';
import { battleOf, isSide, opponentOf } from '../../../phases/battle/sides';
import { FORCES_AT_STAKE } from '../battles';
import { betrayalOf, nexusWindow } from '../moments';
import { nexusUse } from '../use';
import { uprising } from './cunning';

const card = 'bene-gesserit';

const betrayal = nexusUse({ card, role: 'betrayal', rule: 'NXCARD-14' });
const secretAlly = nexusUse({ card, role: 'secret-ally', rule: 'NXCARD-16' });

const beforePlans = nexusWindow(secretAlly, {
  id: 'nexus-card.bene-gesserit.speak',
  label: 'Your battle has come to the moment for the Voice',
  purpose: 'use the Voice',
  stake: FORCES_AT_STAKE,
  eligible: isSide,
  then: (table, faction) => [
    speak({ faction, target: opponentOf(battleOf(table), faction), grantedBy: secretAlly.rule }),
  ],
});

export const beneGesseritCard: Plugin[] = [
  betrayalOf(betrayal, voiced, {
    id: 'nexus-card.bene-gesserit.silence',
    label: 'The Bene Gesserit have given an order by the Voice',
    aimed: true,
    purpose: 'deny the Bene Gesserit the Voice in this battle',
    stake: FORCES_AT_STAKE,
  }),
  uprising,
  secretAlly.plugin({
    ...beforePlans.parts,
    triggers: [
      on('battle.beforePlans', 'nexus-card.bene-gesserit.speak', () => [
        beforePlans.open({ text: 'The battle has come to the moment for the Voice.' }),
      ]),
    ],
  }),
];
