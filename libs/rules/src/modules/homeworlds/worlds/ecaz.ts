import { CARDS, DUKE_VIDAL } from '@sietch/catalog';
import { findFrame, type CardId, type FactionId } from '@sietch/contracts';
import { isVidalAtLiberty, setVidalAside, takeVidal, vidalOf } from '../../../factions/duke-vidal/control';
import { choice, preselect, prompt } from '../../../kernel/forms';
import type { Game, Table } from '../../../kernel/game';
import { on, type Plugin } from '../../../kernel/plugins';
import { question } from '../../../kernel/steps';
import { isHigh, isLow, occupierOf } from '../../../table/homeworlds';
import { factionOption } from '../../../table/words';
import { isOccupying, occupyingSide } from '../occupation';
import { withWorld } from './in-play';

const world = 'ecaz';
const native = 'ecaz';
const BOUNTY = 3;

/** HOME-45: Chemistry is printed as a defense, and counts only from the weapon slot. */
function isPoisonWeapon(table: Table, faction: FactionId, card: CardId): boolean {
  const { kind, attacks } = CARDS[card];
  if (card === 'chemistry') return findFrame(table, 'battle')?.plans?.[faction]?.weapon === card;
  return kind === 'weapon' && attacks.includes('poison');
}

function seizeVidal(game: Game): void {
  const occupier = occupierOf(game.public, world);
  if (occupier && vidalOf(game.public).alive) takeVidal(game, occupier, 'HOME-46');
}

const assignVidal = question('ecaz-world.vidal', {
  who: (table) => {
    const [occupier, ally] = occupyingSide(table, world);
    return occupier && ally && isVidalAtLiberty(table) ? [occupier] : [];
  },
  ask: (game, _args, occupier) => {
    const { heldBy } = vidalOf(game.public);
    const field = choice('holder', 'He serves', occupyingSide(game.public, world).map(factionOption));
    return prompt(
      'You occupy Ecaz: who has Duke Vidal for these battles?',
      [preselect(field, heldBy ?? occupier)],
      ({ holder }) => {
        if (holder !== heldBy) takeVidal(game, holder, 'HOME-46');
      },
    );
  },
});

/** He has been revived, released by a captor, or left with a former ally. */
function reclaimVidal(game: Game): void {
  const table = game.public;
  if (isVidalAtLiberty(table) && !isOccupying(table, vidalOf(table).heldBy, world)) seizeVidal(game);
}

export const ecaz: Plugin = {
  inPlay: withWorld(world),
  modifiers: {
    discardBounty: (usual, table, { faction, card }) =>
      isHigh(table, world) && isPoisonWeapon(table, faction, card)
        ? { to: native, amount: BOUNTY, rule: 'HOME-45', why: 'as its homeworld is high' }
        : usual,
    // HOME-46
    mayTakeVidal: (usual, table) => usual && !occupierOf(table, world),
    keepsVidal: (usual, table, { faction }) => usual || isOccupying(table, faction, world),
    vidalReviver: (usual, table) => occupierOf(table, world) ?? usual,
    // HOME-48
    leadChooser: (usual, table, { members, opponent }) =>
      members.includes(native) && isLow(table, world) ? opponent : usual,
  },
  triggers: [
    on('occupier.changed', 'ecaz-world.occupier', (game, { world: changed, occupier }) => {
      if (changed !== world) return;
      if (occupier) seizeVidal(game);
      else setVidalAside(game, 'HOME-46');
    }),
    on('leader.revived', 'ecaz-world.vidalRevived', (game, { leader }) => {
      if (leader === DUKE_VIDAL) reclaimVidal(game);
    }),
    on('alliance.broken', 'ecaz-world.allyLeft', reclaimVidal),
    on('battle.over', 'ecaz-world.vidalFreed', reclaimVidal),
    on('battle.start', 'ecaz-world.vidal', (game) => {
      reclaimVidal(game);
      return [assignVidal()];
    }),
  ],
};
