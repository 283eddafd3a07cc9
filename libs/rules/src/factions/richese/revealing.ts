import { findFrame, PHASES, type Group } from '@sietch/contracts';
import { prompt } from '../../kernel/forms';
import { behindShield, certain, type Game, type Table } from '../../kernel/game';
import { moment, on, type Plugin } from '../../kernel/plugins';
import { battleOf, forcesInBattle, sideDialing, sideWith } from '../../phases/battle/sides';
import { interruption, isAnyTime } from '../../table/any-time';
import { revealToken } from '../../table/forces';
import { merged, RESERVES } from '../../table/stacks';
import { behindToken, tokenPlace } from '../../table/tokens';
import { forcesInWords, locationName } from '../../table/words';
import { seated } from '../seated';

const owner = 'richese';

/** NOFIELD-9 */
function isTokenInBattle(table: Table): boolean {
  return !!sideWith(battleOf(table), owner) && !!merged(forcesInBattle(table, owner)).token;
}

function namesToken(pending: unknown): boolean {
  const { forces, among, journey } = (pending ?? {}) as { forces?: Group; among?: Group; journey?: { forces?: Group } };
  return Object.values(forces ?? among ?? journey?.forces ?? {}).some(({ token }) => token);
}

/** A reveal would take forces that this shipment counts on. */
function drawsOnReserves(pending: unknown): boolean {
  const { faction, forces = {} } = (pending ?? {}) as { faction?: string; forces?: Group };
  return faction === owner && RESERVES in forces;
}

/** A token that has been lifted, declared or struck is committed until that is settled, as spice is under ORDER-5. */
function isCommitted(game: Game): boolean {
  const drafts = Object.values(behindShield(game, owner).declared);
  // RICHCARD-7: the first of two groups is remembered in an effect.
  const remembered = game.public.effects.map(({ value }) => value);
  return [...drafts, ...remembered, ...game.public.frames, ...game.agenda.map(({ args }) => args)].some(
    (pending) => namesToken(pending) || drawsOnReserves(pending),
  );
}

/** NOFIELD-7 */
function mayReveal(game: Game): boolean {
  const table = game.public;
  if (PHASES.indexOf(table.phase) > PHASES.indexOf('shipment') || findFrame(table, 'entry')) return false;
  return isAnyTime(table) && tokenPlace(table, owner) !== undefined && !isCommitted(game);
}

export const revealing: Plugin = {
  inPlay: seated(owner),
  actions: [
    {
      kind: 'richese.reveal',
      available: (game, faction) => faction === owner && mayReveal(game),
      ask: (game) => {
        const at = locationName(certain(tokenPlace(game.public, owner), 'token on the board'));
        const forces = forcesInWords(owner, behindToken(game.public, behindShield(game, owner)));
        return prompt(`Reveal your No-Field token: it brings ${forces} to ${at}`, [], () => {
          revealToken(game, owner, 'NOFIELD-7');
          return [interruption(owner, [moment('board.settled')])];
        });
      },
    },
  ],
  modifiers: {
    // NOFIELD-4
    gatherers: ({ normal, elite, token = 0 }) => ({ normal: normal + token, elite }),
    // NOFIELD-9
    forcesToPlanWith: (forces, table, { own }) =>
      own.faction === owner && sideDialing(battleOf(table), owner) === owner && isTokenInBattle(table)
        ? { ...forces, normal: forces.normal + behindToken(table, own).normal }
        : forces,
    // NOFIELD-10
    foreseeable: (elements, table, { faction }) =>
      faction === owner && isTokenInBattle(table) ? elements.filter((element) => element !== 'dial') : elements,
  },
  triggers: [
    on('battle.revealed', 'richese.revealInBattle', (game) => {
      if (isTokenInBattle(game.public)) revealToken(game, owner, 'NOFIELD-9');
    }),
  ],
};
