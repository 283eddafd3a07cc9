import { effect } from '../../../kernel/effects';
import type { Table } from '../../../kernel/game';
import { on, type Plugin } from '../../../kernel/plugins';
import { step } from '../../../kernel/steps';
import { worthOf } from '../../../phases/battle/allocation';
import {
  battleOf,
  dialedMember,
  forcesInBattle,
  isPlanning,
  isSide,
  opponentOf,
  sideDialing,
} from '../../../phases/battle/sides';
import { merged } from '../../../table/stacks';
import { confirming, nexusAction, nexusWindow } from '../moments';
import { nexusUse } from '../use';

const card = 'emperor';
const PROMOTED = 5;

const betrayal = nexusUse({ card, role: 'betrayal', rule: 'NXCARD-25', advanced: true });
const cunning = nexusUse({ card, role: 'cunning', rule: 'NXCARD-26', advanced: true });

const demoted = effect('nexus-card.emperor.demoted', 'battle');
const promoted = effect('nexus-card.emperor.promoted', 'battle');

const demote = step('nexus-card.emperor.demote', ({ public: table }) => demoted.add(table, card));
const promote = step('nexus-card.emperor.promote', ({ public: table }) => promoted.add(table, card));

const sardaukarThere = (table: Table): number => merged(forcesInBattle(table, card)).elite;

/** They are not after a Karama (NXCARD-10), against the Fremen or with Salusa Secundus occupied. */
function areSardaukarBetter(table: Table): boolean {
  const battle = battleOf(table);
  const side = sideDialing(battle, card);
  if (!side) return false;
  const opponent = dialedMember(battle, opponentOf(battle, side));
  return worthOf(table, card, 'elite', opponent).alone > worthOf(table, card, 'normal', opponent).alone;
}

const begun = nexusWindow(betrayal, {
  id: 'nexus-card.emperor.humble',
  label: 'Sardaukar are about to fight',
  aimed: true,
  purpose: 'make Sardaukar fight as ordinary forces in this battle',
  stake: {
    label: 'Sardaukar against you',
    of: (table, faction) => (isSide(table, faction) ? sardaukarThere(table) : 0),
  },
  then: () => [demote()],
});

function mayPromote(table: Table): boolean {
  return isPlanning(table, card) && sardaukarThere(table) === 0 && areSardaukarBetter(table);
}

export const inBattle: Plugin[] = [
  betrayal.plugin({
    ...begun.parts,
    modifiers: {
      worth: (worth, table, { faction, kind, opponent }) =>
        kind === 'elite' && demoted.has(table, faction) ? worthOf(table, faction, 'normal', opponent) : worth,
    },
    triggers: [
      on('battle.begun', 'nexus-card.emperor.humble', ({ public: table }) => {
        const battle = battleOf(table);
        const side = sideDialing(battle, card);
        if (!side || sardaukarThere(table) === 0 || !areSardaukarBetter(table)) return [];
        return [begun.open({ text: 'Sardaukar are about to fight.', aimedAt: [opponentOf(battle, side)] })];
      }),
    ],
  }),
  cunning.plugin({
    actions: [
      nexusAction(cunning, {
        kind: 'nexus-card.emperor.sardaukar',
        available: ({ public: table }) => mayPromote(table),
        ask: confirming(cunning, `have ${PROMOTED} forces fight as Sardaukar in this battle`, () => [promote()]),
      }),
    ],
    modifiers: { promoted: (count, table, { faction }) => (promoted.has(table, faction) ? PROMOTED : count) },
  }),
];
