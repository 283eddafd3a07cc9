import { KWISATZ_HADERACH } from '@sietch/catalog';
import { findFrame } from '@sietch/contracts';
import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import { standing, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import type { Next } from '../../kernel/steps';
import { battleOf, opponentOf, sidesOf } from '../../phases/battle/sides';
import { canFightIn } from '../../table/leaders';
import { seatedInAdvanced } from '../seated';

const owner = 'atreides';
const LOSSES_TO_WAKE = 7;

const power = advantage({
  id: 'atreides.kwisatzHaderach',
  owner,
  label: 'The Kwisatz Haderach may join a battle',
  rule: 'ATR-9',
  lasts: 'battle',
  aimed: true,
});

/** ATR-9 */
function canJoin(table: Table): boolean {
  const state = table.leaders[KWISATZ_HADERACH];
  return state !== undefined && canFightIn(state, battleOf(table).territory) && !isCancelled(table, power);
}

const announced = effect('atreides.kwisatzHaderach', 'battle');

function announce({ public: table }: Game): Next {
  const battle = findFrame(table, 'battle');
  if (!battle || !sidesOf(battle).includes(owner) || battle.sealed.includes(owner)) return [];
  if (!canJoin(table) || announced.has(table, owner)) return [];
  announced.add(table, owner);
  return [attempt(power, { text: 'The Kwisatz Haderach may join this battle.', aimedAt: [opponentOf(battle, owner)] })];
}

/** ATR-8. From here on it is a leader among the others, which is all that ATR-12 needs. */
function wake(game: Game): void {
  const table = game.public;
  if (table.leaders[KWISATZ_HADERACH] || standing(table, owner).battleLosses < LOSSES_TO_WAKE) return;
  table.leaders[KWISATZ_HADERACH] = { alive: true, deaths: 0, heldBy: owner, foughtIn: null };
  const text = `The Atreides have lost ${standing(table, owner).battleLosses} forces in battle, and the Kwisatz Haderach has woken.`;
  log(game, 'kwisatz-haderach.woke', 'ATR-8', text, { faction: owner });
}

export const kwisatzHaderach: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [power.window],
  modifiers: {
    companions: (companions, table, { faction }) =>
      faction === owner && canJoin(table) ? [...companions, KWISATZ_HADERACH] : companions,
    // ATR-10
    traitorCallers: (callers, _table, { opposingPlan }) => (opposingPlan.companion === KWISATZ_HADERACH ? [] : callers),
  },
  triggers: [
    on('battle.begun', 'atreides.kwisatzHaderach', announce),
    // Tleilaxu Ghola can revive it after the battle has begun.
    on('interruption.end', 'atreides.kwisatzHaderachLate', announce),
    on('battle.over', 'atreides.wake', wake),
  ],
};
