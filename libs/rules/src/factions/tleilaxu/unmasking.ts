import { location } from '@sietch/catalog';
import type { FactionId, Group, LeaderId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { choice, menu, offer, plainOffer } from '../../kernel/forms';
import { standing, type Game, type Table } from '../../kernel/game';
import { sum } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { moment, on, type Plugin } from '../../kernel/plugins';
import { questionFor, step, type Next, type StepMaker } from '../../kernel/steps';
import { outcomeOf } from '../../phases/battle/outcome';
import { battleOf, forcesInBattle, membersOf, revealedPlan } from '../../phases/battle/sides';
import { couldBeTraitor } from '../../table/decks';
import { transfer } from '../../table/forces';
import { isHome } from '../../table/homeworlds';
import { killLeader, leaderState } from '../../table/leaders';
import { forcesAt, meetsAlly } from '../../table/occupancy';
import { mayUse } from '../../table/powers';
import { countOf, forcesField, groupOf, inPlace, merged, RESERVES, sizeOf } from '../../table/stacks';
import { counted, forcesInWords, leaderName, locationOption, the, The } from '../../table/words';
import { seated } from '../seated';
import { renewIfAllRevealed, unrevealedFaceDancers } from './face-dancers';

const owner = 'tleilaxu';

interface Match {
  winner: FactionId;
  leader: LeaderId;
}

/** TLX-6: the reserves, and all on Arrakis that is out of the storm and not in the field already. */
function replacements(table: Table): Group {
  const { forces, reserves } = standing(table, owner);
  const { field } = battleOf(table);
  // HMS-12: the storm shuts an enclave only to those who travel.
  const places = Object.keys(forces).filter((id) => location(id).sector !== table.storm && !field.includes(id));
  return {
    ...(sizeOf(reserves) > 0 && !field.some((id) => isHome(owner, id)) && { [RESERVES]: reserves }),
    ...forcesAt(table, owner, places),
  };
}

/** TLX-6, TLX-7: one sector at a time. They do not travel, so this is no `relocate`. */
const place = questionFor<{ faction: FactionId; most: number }>('tleilaxu.replace', (game, { most }) => {
  const table = game.public;
  const { field, territory } = battleOf(table);
  return menu(`Put up to ${counted(most, 'force')} of yours ${inPlace(territory)}, for free`, [
    offer(
      { id: 'place', label: 'Place forces' },
      [choice('to', 'Into', field.map(locationOption)), forcesField(owner, replacements(table), 1, most)],
      ({ to, forces: chosen }) => {
        const forces = groupOf(chosen);
        transfer(table, owner, forces, to);
        const text = `The Tleilaxu unmasked ${counted(countOf(forces), 'force')} ${inPlace(to)}.`;
        log(game, 'face-dancer.placed', 'TLX-6', text, { faction: owner, data: { forces, to } });
        return [field.length > 1 && offerPlaces(most - countOf(forces))];
      },
    ),
    plainOffer('done', 'Place no more'),
  ]);
});

const offerPlaces: StepMaker<number> = step('tleilaxu.offerPlaces', ({ public: table }, most) => [
  most > 0 &&
    countOf(replacements(table)) > 0 &&
    !meetsAlly(table, owner, battleOf(table).territory) &&
    place({ faction: owner, most }),
]);

/** Returns how many went. */
function sendHome(game: Game, faction: FactionId): number {
  const forces = forcesInBattle(game.public, faction);
  transfer(game.public, faction, forces, RESERVES);
  if (countOf(forces) > 0) {
    const text = `${The(faction)} returned ${forcesInWords(faction, merged(forces))} to reserves.`;
    log(game, 'face-dancer.returned', 'TLX-6', text, { faction, data: { forces } });
  }
  return countOf(forces);
}

const foiled = effect('tleilaxu.foiled', 'battle');

/** For a reaction to call: the Face Dancer stays revealed, and does nothing. */
export const foilFaceDancer = step('tleilaxu.foilFaceDancer', ({ public: table }) => foiled.add(table, owner));

/** TLX-5, TLX-6 */
const takeOver = step<Match>('tleilaxu.takeOver', (game, { winner, leader }) => {
  const table = game.public;
  if (foiled.has(table, owner)) return [];
  const isAlive = leader in table.leaders && leaderState(game, leader).alive;
  const death = isAlive && killLeader(game, leader, 'TLX-5', 'went to the tanks');
  // ECAZ-12
  const sent = membersOf(battleOf(table), winner).map((member) => sendHome(game, member));
  return [death, offerPlaces(sum(sent))];
});

function reveal(game: Game, { winner, leader }: Match): Next {
  standing(game.public, owner).shownTraitors.push(leader);
  const text = `The Tleilaxu revealed ${leaderName(leader)} as a Face Dancer!`;
  log(game, 'face-dancer.revealed', 'TLX-4', text, { faction: owner, data: { leader } });
  return [moment('face-dancer.revealed', { faction: winner }), takeOver({ winner, leader }), renewIfAllRevealed()];
}

/** TLX-4: they are asked whatever they hold, so that silence reveals nothing. */
const decide = questionFor<Match & { faction: FactionId }>('tleilaxu.faceDancer', (game, match) => {
  const { winner, leader } = match;
  const won = `${leaderName(leader)} won for ${the(winner)}`;
  if (!unrevealedFaceDancers(game).includes(leader)) {
    return menu(`${won}, and is not your Face Dancer`, [plainOffer('silent', 'Continue')]);
  }
  return menu(`${won}, and is your Face Dancer`, [
    plainOffer('reveal', 'Reveal the Face Dancer', () => reveal(game, match)),
    plainOffer('silent', 'Stay silent'),
  ]);
});

function offerReveal({ public: table }: Game): Next {
  const battle = battleOf(table);
  const { winner } = outcomeOf(battle);
  if (!winner || winner === owner || !mayUse(table, 'tleilaxu.faceDancer', winner)) return [];
  const { leader } = revealedPlan(battle, winner);
  if (!leader || !couldBeTraitor(table, leader)) return [];
  const isFaceUp = table.order.some((faction) => standing(table, faction).shownTraitors.includes(leader));
  return [!isFaceUp && decide({ faction: owner, winner, leader })];
}

export const unmasking: Plugin = {
  inPlay: seated(owner),
  triggers: [on('battle.over', 'tleilaxu.faceDancer', offerReveal)],
};
