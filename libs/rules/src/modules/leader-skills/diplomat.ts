import { isWorthless, location, territory } from '@sietch/catalog';
import type { CardId, FactionId, LocationId, Stack } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { choice, leadingTo, menu, offer, plainOffer, preselect } from '../../kernel/forms';
import type { Table } from '../../kernel/game';
import { distinct, span } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { question } from '../../kernel/steps';
import { dialedStacks } from '../../phases/battle/allocation';
import { leaderStrength, outcomeOf } from '../../phases/battle/outcome';
import { battleOf, forcesInBattle, opponentOf, revealedPlan, sidesOf } from '../../phases/battle/sides';
import { boardOf } from '../../table/board';
import { CARD_KINDS } from '../../table/card-kinds';
import { transfer } from '../../table/forces';
import { hasForcesIn, isInStorm } from '../../table/occupancy';
import { merged, sectorFields, sectorsIn, sizeOf, stackOf } from '../../table/stacks';
import { cardName, cardOption, forcesInWords, locationName, locationOption, the, The } from '../../table/words';
import { battleBand, normalBand, withSkills } from './bands';

const copied = effect<{ card: CardId; defense: CardId }>('skill.diplomat', 'battle');

function defenseOf(table: Table, side: FactionId): CardId | null {
  const plan = revealedPlan(battleOf(table), side);
  return CARD_KINDS.defense.isPlayedIn(plan) ? plan.defense : null;
}

function possibleCopies(table: Table, faction: FactionId): { card: CardId; defense: CardId }[] {
  const battle = battleOf(table);
  if (!sidesOf(battle).includes(faction) || defenseOf(table, faction)) return [];
  const defense = defenseOf(table, opponentOf(battle, faction));
  const plan = revealedPlan(battle, faction);
  return distinct([plan.defense, plan.weapon]).flatMap((card) =>
    card && defense && isWorthless(card) ? [{ card, defense }] : [],
  );
}

/** SKILL-27 */
const copyDefense = question<{ faction: FactionId }>('skill.diplomatCopy', {
  who: (_table, { faction }) => [faction],
  ask: (game, { faction }) =>
    menu("Diplomat: turn a worthless card into your opponent's defense?", [
      ...possibleCopies(game.public, faction).map(({ card, defense }) =>
        offer({ ...cardOption(card), label: `Make ${cardName(card)} a ${cardName(defense)}` }, [], () => {
          copied.add(game.public, faction, { card, defense });
          const text = `The Diplomat of ${the(faction)} made ${cardName(card)} a copy of ${cardName(defense)}.`;
          log(game, 'diplomat.copied', 'SKILL-27', text, { faction, data: { card, defense } });
        }),
      ),
      plainOffer('skip', 'Leave it'),
    ]),
});

function refuges(table: Table): LocationId[] {
  const here = territory(battleOf(table).territory);
  return distinct(
    here.locations.flatMap((id) => boardOf(table).neighbours(location(id))).map((id) => location(id).territory),
  )
    .filter(({ id, terrain }) => id !== here.id && terrain !== 'stronghold')
    .filter(({ id }) => !table.order.some((faction) => hasForcesIn(table, faction, id)))
    .flatMap(({ locations }) => locations.filter((id) => !isInStorm(table, id)));
}

/** The sets of forces that can go and still leave the dial behind, the largest first. */
function undialed(table: Table, faction: FactionId): Stack[] {
  const { normal, elite } = merged(forcesInBattle(table, faction));
  const dialed = dialedStacks(table, faction);
  return span(0, normal)
    .flatMap((count) => span(0, elite).map((elites) => stackOf(count, elites)))
    .filter((going) => sizeOf(going) > 0 && sizeOf(going) <= leaderStrength(table, faction))
    .filter((going) => dialed.some((left) => left.normal <= normal - going.normal && left.elite <= elite - going.elite))
    .sort((a, b) => sizeOf(b) - sizeOf(a) || b.elite - a.elite);
}

/** SKILL-28 */
const retreat = question<{ faction: FactionId }>('skill.diplomatRetreat', {
  who: (table, { faction }) => (refuges(table).length > 0 && undialed(table, faction).length > 0 ? [faction] : []),
  ask: (game, { faction }) => {
    const table = game.public;
    const groups = undialed(table, faction).map((going) =>
      leadingTo(
        { id: `${going.normal}+${going.elite}`, label: forcesInWords(faction, going) },
        sectorFields(faction, forcesInBattle(table, faction), going),
      ),
    );
    const fields = [
      choice('to', 'To', refuges(table).map(locationOption)),
      preselect(choice('group', 'Forces', groups), groups[0]?.id),
    ];
    return menu('You lost. Does your Diplomat lead undialed forces away?', [
      {
        option: { id: 'retreat', label: 'Retreat', fields },
        take: (answer) => {
          const forces = sectorsIn(answer);
          const to = String(answer.to);
          transfer(table, faction, forces, to);
          const text = `${The(faction)} retreated with ${forcesInWords(faction, merged(forces))} to ${locationName(to)}.`;
          log(game, 'diplomat.retreated', 'SKILL-28', text, { faction, data: { forces, to } });
        },
      },
      plainOffer('skip', 'Lose them all'),
    ]);
  },
});

export const diplomat: Plugin = {
  inPlay: withSkills,
  modifiers: {
    slotsInEffect: (slots, table, { faction }) => {
      const [copy] = copied.values(table, faction);
      // The other card keeps a slot, as it is still a worthless card in the plan.
      return copy
        ? { weapon: slots.weapon === copy.card ? slots.defense : slots.weapon, defense: copy.defense }
        : slots;
    },
    keepableCards: (cards, table, { faction }) =>
      cards.filter((card) => card !== copied.values(table, faction)[0]?.card),
  },
  triggers: [
    on('battle.revealed', 'skill.diplomatCopy', ({ public: table }) => {
      const faction = normalBand(table, 'diplomat');
      return [faction && possibleCopies(table, faction).length > 0 && copyDefense({ faction })];
    }),
    on('battle.beforeLosses', 'skill.diplomatRetreat', ({ public: table }) => {
      const faction = battleBand(table, 'diplomat');
      return [faction && faction !== outcomeOf(battleOf(table)).winner && retreat({ faction })];
    }),
  ],
};
