import { forcesOnWorld, homeworldAt, worldsInPlay } from '@sietch/catalog';
import { standing, type Table } from '../kernel/game';
import { invadersOf, occupierOf } from '../table/homeworlds';
import { sizeOf } from '../table/stacks';
import { Violation } from './violation';

function fail(detail: string): never {
  throw new Violation('Conserved', detail);
}

/** HOME-1, HOME-7, HOME-13, HOME-20 */
export function checkHomeworlds(table: Table): void {
  const worlds = worldsInPlay(table);
  for (const faction of table.order) {
    const { abroad = {}, ally } = standing(table, faction);
    for (const [id, stack] of Object.entries(abroad)) {
      const world = homeworldAt(id);
      if (
        !world ||
        !worlds.includes(world) ||
        world.native === faction ||
        world.native === ally ||
        sizeOf(stack) === 0
      ) {
        fail(`${faction} has a stack of ${sizeOf(stack)} abroad in ${id}`);
      }
    }
  }
  for (const world of worlds) {
    const { normal, elite } = forcesOnWorld(table, world.native, world.id);
    if (normal < 0 || elite < 0) fail(`${world.id} has ${normal} and ${elite} native forces`);
    const occupier = occupierOf(table, world.id);
    // Within a procedure, such as a battle, the change waits for its end.
    if (occupier && table.frames.length === 0 && !invadersOf(table, world).includes(occupier)) {
      fail(`${occupier} occupies ${world.id}, and has no forces there`);
    }
  }
}
