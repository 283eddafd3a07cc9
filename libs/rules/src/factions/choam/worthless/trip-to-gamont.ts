import type { FactionId, Group } from '@sietch/contracts';
import { choice, counts, leadingTo, prompt } from '../../../kernel/forms';
import { certain, othersThan, sideOf, standing, type Table } from '../../../kernel/game';
import { moment, on, type Plugin } from '../../../kernel/plugins';
import { questionFor, step } from '../../../kernel/steps';
import type { Announcement, WindowKind } from '../../../kernel/windows';
import { holdingsOf, strongholdsNeeded } from '../../../phases/victory';
import { uncover } from '../../../table/forces';
import { forcesAt } from '../../../table/occupancy';
import { relocate } from '../../../table/relocate';
import { countOf, forceSlots, groupOf, RESERVES, stackOf, territoryOf } from '../../../table/stacks';
import { factionOption, territoryName, the } from '../../../table/words';
import { seated } from '../../seated';
import { offerPower, powerReaction, use, type Power, type WindowPower } from './power';

const owner = 'choam';
const TRIP: Power = { card: 'trip-to-gamont', rule: 'CHOAM-12' };

const checking: WindowKind = {
  id: 'choam.tripToGamont',
  label: 'Victory is about to be checked',
  rule: TRIP.rule,
  // Aimed at CHOAM when a rival is about to win, which is when it would hate to miss the moment.
  default: 'aimed',
  stake: 'rivals about to win',
};

const onBoard = (table: Table, faction: FactionId): Group => standing(table, faction).forces;

function targets(table: Table): FactionId[] {
  return othersThan(table, owner).filter((faction) => countOf(onBoard(table, faction)) > 0);
}

function rivalsAboutToWin(table: Table): number {
  return table.order.filter(
    (faction) =>
      !sideOf(table, faction).includes(owner) && holdingsOf(table, faction).length >= strongholdsNeeded(table, faction),
  ).length;
}

function occasion(table: Table): Announcement | null {
  if (targets(table).length === 0) return null;
  const stake = rivalsAboutToWin(table);
  const text = stake > 0 ? 'Victory is about to be checked, and the game stands to be won.' : `${checking.label}.`;
  return { text, stake, aimedAt: stake > 0 ? [owner] : [] };
}

/** NOFIELD-11: a token is revealed, and a force from its sector goes in its place, if there is one. */
const sendHome = step<{ faction: FactionId; forces: Group }>('choam.sendHome', (game, { faction, forces: chosen }) => {
  const [place, { elite }] = certain(Object.entries(chosen)[0], 'force to send home');
  uncover(game, faction, chosen, 'NOFIELD-11');
  const forces = { [place]: stackOf(1 - elite, elite) };
  const isThere = countOf(forcesAt(game.public, faction, [place])) > 0;
  if (!isThere) return [moment('board.settled')];
  return [relocate({ faction, forces, to: RESERVES, by: TRIP.card, verb: 'took back', rule: TRIP.rule })];
});

const chooseForce = questionFor<{ faction: FactionId }>('choam.tripToGamont', ({ public: table }) => {
  const options = targets(table).map((faction) =>
    leadingTo(factionOption(faction), [counts('forces', 'Force', forceSlots(faction, onBoard(table, faction)), 1, 1)]),
  );
  return prompt('Trip to Gamont: send one force back to its reserves', [choice('target', 'Of', options)], (answer) => {
    const [faction, forces] = [answer.target, groupOf(answer.forces)];
    const from = territoryName(certain(territoryOf(forces), 'force to send home'));
    return [
      use({ ...TRIP, purpose: `send a force of ${the(faction)} home from ${from}`, aimedAt: [faction] }, [
        sendHome({ faction, forces }),
      ]),
    ];
  });
});

export const tripPower: WindowPower = {
  ...TRIP,
  window: checking,
  label: "send one force back to its faction's reserves",
  occasion,
  aim: () => [chooseForce({ faction: owner })],
};

/** CHOAM-12 */
export const tripToGamont: Plugin = {
  inPlay: seated(owner),
  windows: [checking],
  reactions: [powerReaction(tripPower)],
  triggers: [on('mentat.start', 'choam.tripToGamont', ({ public: table }) => offerPower(table, tripPower))],
};
