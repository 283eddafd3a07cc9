import { HOMEWORLDS } from '@sietch/catalog';
import type { FactionId, HomeworldId } from '@sietch/contracts';
import { certain, sideOf, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { moment, on, type Plugin } from '../../kernel/plugins';
import type { Steps } from '../../kernel/steps';
import { invadersOf, occupierOf, stackAt, worldsInPlay } from '../../table/homeworlds';
import { The } from '../../table/words';
import { switchedOn } from '../switched-on';

/** A world's occupier and its ally; nobody, if it is not occupied. */
export function occupyingSide(table: Table, id: HomeworldId): FactionId[] {
  const occupier = occupierOf(table, id);
  return occupier ? sideOf(table, occupier) : [];
}

/** Whether a faction is a world's occupier or the occupier's ally. */
export function isOccupying(table: Table, faction: FactionId | null, id: HomeworldId): boolean {
  return faction !== null && occupyingSide(table, id).includes(faction);
}

/** HOME-19, HOME-20. At a `reckoning`, a world that is still contested falls too. */
function rightfulOccupier(table: Table, id: HomeworldId, reckoning: boolean): FactionId | null {
  const world = HOMEWORLDS[id];
  const invaders = invadersOf(table, world);
  const holder = occupierOf(table, id);
  if (holder && invaders.includes(holder)) return holder;
  const isAlone = invaders.length === 1 && !stackAt(table, world.native, world.location);
  return isAlone || reckoning ? (invaders[0] ?? null) : null;
}

function settleOccupation(game: Game, reckoning: boolean): Steps {
  const table = game.public;
  return worldsInPlay(table).map(({ id: world, name }) => {
    const [former, occupier] = [occupierOf(table, world), rightfulOccupier(table, world, reckoning)];
    if (former === occupier) return false;
    certain(table.homeworlds?.[world], name).occupier = occupier;
    const data = { world };
    if (former)
      log(game, 'homeworld.freed', 'HOME-20', `${The(former)} no longer occupied ${name}.`, { faction: former, data });
    if (occupier)
      log(game, 'homeworld.occupied', 'HOME-19', `${The(occupier)} occupied ${name}.`, { faction: occupier, data });
    return moment('occupier.changed', { world, former, occupier });
  });
}

export const occupation: Plugin = {
  inPlay: switchedOn('homeworlds'),
  triggers: [
    // Before the entry that a departure makes, whose reactions may depend on it.
    on('relocated', 'homeworlds.departure', (game) => settleOccupation(game, false)),
    on('board.settled', 'homeworlds.occupation', (game) => settleOccupation(game, false)),
    on('phase.opening', 'homeworlds.turnStart', (game) => settleOccupation(game, game.public.phase === 'storm')),
    on('mentat.start', 'homeworlds.beforeVictory', (game) => settleOccupation(game, true)),
  ],
};
