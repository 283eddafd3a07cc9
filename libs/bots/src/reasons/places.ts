import { location } from '@sietch/catalog';
import type { LocationId } from '@sietch/contracts';
import {
  counted,
  countOf,
  forcesIn,
  inWords,
  isOnBoard,
  occupants,
  sideOf,
  sizeOf,
  standing,
  strongholdsNeeded,
  the,
} from '@sietch/rules';
import { Survey } from '../judgement/survey';
import { bestMove } from '../march/moves';
import { isFriend, type Mind } from '../mind';
import { lineOf } from '../wish';
import { type Reason, type Reasons, sentences } from './reason';

/** What there is to be had in a place. */
function prizeAt(mind: Mind, id: LocationId): string | undefined {
  const { table, me } = mind;
  if (!isOnBoard(id)) return undefined;
  const { territory } = location(id);
  const present = occupants(table, territory.id);
  const rivals = present.filter((faction) => !isFriend(mind, faction));
  const foes = rivals.map((faction) => `${countOf(forcesIn(table, faction, territory.id))} of ${the(faction)}`);
  const opposed = rivals.length > 0 && `You would face ${inWords(foes)}.`;
  const spice = table.spice[id];
  if (territory.terrain === 'polar-sink') return 'The Polar Sink is safe from storm and battle.';
  if (territory.terrain === 'stronghold') {
    const goal = `${sideOf(table, me).length > 1 ? 'your side needs' : 'you need'} ${strongholdsNeeded(table, me)} to win`;
    if (present.includes(me)) return sentences(`More forces make ${territory.name} harder to take from you.`, opposed);
    return sentences(`${territory.name} is ${present.length > 0 ? 'a' : 'an empty'} stronghold, and ${goal}.`, opposed);
  }
  if (spice) return sentences(`${territory.name} has ${spice} spice to collect.`, opposed);
  if (opposed) return opposed;
  return territory.terrain === 'rock' ? `${territory.name} is rock, where no storm or worm kills.` : undefined;
}

/** For any answer that sends forces somewhere. */
export const destination: Reason = (mind, { to }, { form }) => {
  const isPlace = typeof to === 'string' && JSON.stringify(form).includes(`"location:${to}"`);
  return isPlace && prizeAt(mind, to);
};

const ship: Reason = (mind, answer, prompt) => {
  if (answer.action !== 'skip') return destination(mind, answer, prompt);
  if (sizeOf(standing(mind.table, mind.me).reserves) === 0) return 'Your reserves are empty.';
  if (mind.me === 'fremen') return 'No landing looks worth the forces, which can come on a later turn.';
  const { spice } = mind.own;
  return spice === 0
    ? 'You have no spice to ship with.'
    : `No landing that you can afford with ${spice} spice looks worth its price.`;
};

const group: Reason = (mind, { action, from }, { form }) => {
  if (action === 'skip')
    return lineOf(form, 'move')
      ? 'No place within reach looks better than where your forces stand.'
      : `You have ${counted(countOf(standing(mind.table, mind.me).forces), 'force')} on the board, and none can move.`;
  const best = action === 'move' && bestMove(new Survey(mind));
  if (!best || best.from[0]?.place.territory.id !== from) return undefined;
  return sentences(`They can reach ${best.to.place.name}.`, prizeAt(mind, best.to.place.id));
};

export const places: Reasons = { 'shipment.ship': ship, 'move.group': group };
