import { CARDS } from '@sietch/catalog';
import type { CardId, FactionId, Group } from '@sietch/contracts';
import { choice, leadingTo, offer, type Offer } from '../../kernel/forms';
import type { Game } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import type { Plugin } from '../../kernel/plugins';
import { battleOf, revealedPlan } from '../../phases/battle/sides';
import { movableGroups, lift } from '../../phases/shipment/move';
import { isInStorm } from '../../table/occupancy';
import { groupOf, partOf, territoriesIn, territoryOf, wholeGroupField } from '../../table/stacks';
import { territoryOption } from '../../table/words';
import { normalBand, withSkills } from './bands';

const LONGEST = 3;

const isSpecial = (card: CardId | null): boolean => card !== null && CARDS[card].kind === 'special';

/** SKILL-32 */
function secondGroup(game: Game, { faction, forces }: { faction: FactionId; forces: Group }): Offer | false {
  const table = game.public;
  const [first, second] = territoriesIn(forces);
  if (second || normalBand(table, 'planetologist') !== faction) return false;
  const sources = movableGroups(table, faction).flatMap((all) => {
    const group = partOf(all, (place) => !isInStorm(table, place));
    const id = territoryOf(group);
    return id && id !== first ? [leadingTo(territoryOption(id), [wholeGroupField(faction, group)])] : [];
  });
  return (
    sources.length > 0 &&
    offer(
      { id: 'join', label: 'Planetologist: add a second group, at the usual range' },
      [choice('from', 'From', sources)],
      (answer) => [lift(game, faction, { ...forces, ...groupOf(answer.forces) })],
    )
  );
}

export const planetologist: Plugin = {
  inPlay: withSkills,
  offers: { destination: (game, lifted) => [secondGroup(game, lifted)] },
  modifiers: {
    // SKILL-31: it costs nothing, so every move that forgoes the other option has it.
    extendedRange: (range, table, { faction, forces }) =>
      range < LONGEST && normalBand(table, 'planetologist') === faction && territoriesIn(forces).length === 1
        ? range + 1
        : range,
    // SKILL-33
    slotPairs: (pairs, table, { faction, cards }) => {
      const id = table.skills?.planetologist;
      if (!id || table.leaders[id]?.heldBy !== faction) return pairs;
      const unarmed = pairs.filter(({ weapon }) => !weapon);
      return [
        ...pairs,
        ...distinct(cards)
          .filter(isSpecial)
          .flatMap((weapon) => unarmed.map(({ defense }) => ({ weapon, defense }))),
      ];
    },
    bans: (bans, table) => [
      ...bans,
      ({ leader, weapon }) => isSpecial(weapon) && leader !== table.skills?.planetologist,
    ],
    keepableCards: (cards, table, { faction }) =>
      cards.filter((card) => !isSpecial(card) || card !== revealedPlan(battleOf(table), faction).weapon),
  },
};
