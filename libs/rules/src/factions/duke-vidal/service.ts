import { DUKE_VIDAL } from '@sietch/catalog';
import type { Game } from '../../kernel/game';
import { modify, on, type Plugin } from '../../kernel/plugins';
import { battleOf, revealedPlan, sidesOf } from '../../phases/battle/sides';
import { setVidalAside, takenForTurn, vidalOf, withVidal } from './control';

/** VIDAL-6 */
function leaveAfterBattle(game: Game): void {
  const table = game.public;
  const battle = battleOf(table);
  const faction = vidalOf(table).heldBy;
  const fought = sidesOf(battle).some((side) => side === faction && revealedPlan(battle, side).leader === DUKE_VIDAL);
  if (faction && fought && !modify(table, 'keepsVidal', false, { faction })) setVidalAside(game, 'VIDAL-6');
}

export const service: Plugin = {
  inPlay: withVidal,
  // VIDAL-1
  layOut: ({ public: table }) => {
    table.leaders[DUKE_VIDAL] = { alive: true, deaths: 0, heldBy: null, foughtIn: null };
  },
  modifiers: { isInPlainSight: (usual, _table, { leader }) => usual || leader === DUKE_VIDAL },
  triggers: [
    on('battle.over', 'duke-vidal.afterBattle', leaveAfterBattle),
    on('turn.over', 'duke-vidal.turnOver', (game) => {
      for (const rule of takenForTurn.values(game.public, DUKE_VIDAL)) setVidalAside(game, rule);
    }),
  ],
};
