import type { FactionId } from '@sietch/contracts';
import { askPrescience, prescient } from '../../../factions/atreides/prescience';
import type { Table } from '../../../kernel/game';
import { on, type Plugin } from '../../../kernel/plugins';
import type { Steps } from '../../../kernel/steps';
import { battleOf, isSide, opponentOf } from '../../../phases/battle/sides';
import { FORCES_AT_STAKE } from '../battles';
import { betrayalOf, nexusWindow } from '../moments';
import { nexusUse, type NexusUse } from '../use';

const card = 'atreides';

const betrayal = nexusUse({ card, role: 'betrayal', rule: 'NXCARD-11' });
const cunning = nexusUse({ card, role: 'cunning', rule: 'NXCARD-12' });
const secretAlly = nexusUse({ card, role: 'secret-ally', rule: 'NXCARD-13' });

const askFor =
  ({ rule }: NexusUse) =>
  (table: Table, faction: FactionId): Steps => [
    askPrescience({ faction, target: opponentOf(battleOf(table), faction), grantedBy: rule }),
  ];

const answered = nexusWindow(cunning, {
  id: 'nexus-card.atreides.second',
  label: 'Prescience has been answered in your battle',
  purpose: 'ask for a second part of the plan',
  stake: FORCES_AT_STAKE,
  eligible: isSide,
  then: askFor(cunning),
});

const beforePlans = nexusWindow(secretAlly, {
  id: 'nexus-card.atreides.foresee',
  label: 'Your battle has come to the moment for Prescience',
  purpose: 'use Prescience',
  stake: FORCES_AT_STAKE,
  eligible: isSide,
  then: askFor(secretAlly),
});

export const atreidesCard: Plugin[] = [
  betrayalOf(betrayal, prescient, {
    id: 'nexus-card.atreides.blind',
    label: 'The Atreides have put their question by Prescience',
    aimed: true,
    purpose: 'deny the Atreides their Prescience in this battle',
    stake: FORCES_AT_STAKE,
  }),
  cunning.plugin({
    ...answered.parts,
    triggers: [
      on('battle.beforePlans', 'nexus-card.atreides.second', ({ public: table }) => [
        battleOf(table).prescience && answered.open({ text: 'Prescience has been answered.' }),
      ]),
    ],
  }),
  secretAlly.plugin({
    ...beforePlans.parts,
    triggers: [
      on('battle.beforePlans', 'nexus-card.atreides.foresee', () => [
        beforePlans.open({ text: 'The battle has come to the moment for Prescience.' }),
      ]),
    ],
  }),
];
