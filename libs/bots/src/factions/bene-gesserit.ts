import { location, POLAR_SINK, type Attack } from '@sietch/catalog';
import type { FactionId, TerritoryId } from '@sietch/contracts';
import { battleOf, opponentOf, sizeOf, standing, type CardKind } from '@sietch/rules';
import { bestOf, pickBest } from '../best';
import { chanceToHold } from '../battle/guess';
import { knownCards } from '../beliefs/hands';
import { attacksIn } from '../judgement/cards';
import { hazardOf } from '../judgement/hazards';
import { Survey } from '../judgement/survey';
import { argumentOf, type Mind } from '../mind';
import type { Chapter } from '../playbook';
import { fieldOf, highest, idsOf, lineOf, type Form, type Wish } from '../wish';

/** Reserves that are kept for shipments of its own. */
const RESERVES_KEPT = 6;
const MOST_IN_THE_SINK = 4;

const DEFENSE_AGAINST: Record<Attack, CardKind> = { projectile: 'shield', poison: 'snooper', lasgun: 'shield' };

/** How often each wins by strongholds, against the others. */
const FAVOURITES: Partial<Record<FactionId, number>> = { emperor: 1.5, guild: 1.2 };

/** BG-2: most such wins come early, before the table has combined against them. It must not be easy to guess. */
function predict({ rng }: Mind): Wish {
  return { faction: highest<FactionId>((id) => (FAVOURITES[id] ?? 1) + rng.fraction()), turn: rng.int(2, 4) };
}

/** All that `bansOn` chooses among. */
export const USUAL_BANS: readonly CardKind[] = ['projectile-weapon', 'poison-weapon', 'shield', 'snooper'];

/** What it might forbid: the defense against its weapon, or the weapon that it cannot stop. */
export function bansOn(mind: Mind, target: FactionId): { kind: CardKind; worth: number }[] {
  const { table, own, me } = mind;
  const side = opponentOf(battleOf(table), target);
  const hand = side === me ? own.hand : mind.style.recalls ? knownCards(mind, side) : [];
  const stopped = attacksIn(hand, 'defense');
  const [weapons, threats] = [
    attacksIn(hand, 'weapon').map((attack) => DEFENSE_AGAINST[attack]),
    (['projectile', 'poison'] as const)
      .filter((attack) => stopped.length !== 1 || !stopped.includes(attack))
      .map((attack): CardKind => `${attack}-weapon`),
  ];
  // With one defense, barring the other weapon makes its leader safe.
  const worth = (kind: CardKind): number =>
    chanceToHold(mind, target, kind) * (weapons.includes(kind) ? 1.2 : stopped.length === 1 ? 1.1 : 0.5);
  return [...weapons, ...threats].map((kind) => ({ kind, worth: worth(kind) }));
}

/** BG-5 */
export function useVoice(mind: Mind, form: Form): Wish {
  const target = argumentOf<FactionId>(mind, 'target');
  if (standing(mind.table, target).handSize === 0 && lineOf(form, 'skip')) return { action: 'skip' };
  return { action: 'must-not', cards: pickBest(mind.rng.shuffled(bansOn(mind, target)), ({ worth }) => worth).kind };
}

/** BG-4, BG-17 */
function accompany(mind: Mind, form: Form): Wish {
  const { reserves, forces } = standing(mind.table, mind.me);
  const spare = sizeOf(reserves) - RESERVES_KEPT;
  const places = idsOf(fieldOf(lineOf(form, 'advisor')?.fields, 'to', 'choice')).map(location);
  const safest = bestOf(places, (place) => -hazardOf(mind, place));
  if (safest?.territory.terrain === 'stronghold' && spare > -3) return { action: 'advisor', to: safest.id };
  if (safest && spare > 0 && hazardOf(mind, safest) < 0.2 && mind.table.spice[safest.id]) {
    return { action: 'advisor', to: safest.id };
  }
  const inSink = forces[POLAR_SINK]?.normal ?? 0;
  // Free forces are worth having on the board even far from the fighting, while it is too poor to ship them.
  const isWanted = spare > 0 && (inSink < MOST_IN_THE_SINK || sizeOf(reserves) > mind.own.spice + RESERVES_KEPT);
  if (!isWanted) return { action: 'skip' };
  return { action: spare > 1 && lineOf(form, 'polar-sink-more') ? 'polar-sink-more' : 'polar-sink' };
}

function flipOrStay(mind: Mind): Wish {
  const id = argumentOf<TerritoryId>(mind, 'id');
  return { action: mind.judge.flip(new Survey(mind), id) > 0 ? 'flip' : 'stay' };
}

/** BG-15: its leaders and cards do not stretch to many fights, so each after the first must promise more. */
function takeUpArms(mind: Mind, form: Form): Wish {
  const survey = new Survey(mind);
  const ranked = idsOf(form[0])
    .map((id) => ({ id, gain: mind.judge.flip(survey, id) }))
    .sort((a, b) => b.gain - a.gain);
  return { territories: ranked.filter(({ gain }, index) => gain > 4 * index).map(({ id }) => id) };
}

/** BG-20: an empty stronghold is its own from the start. */
function place(mind: Mind): Wish {
  const survey = new Survey(mind);
  const worth = (id: string): number => {
    const { isStronghold, foes } = survey.site(id);
    return isStronghold ? mind.rng.fraction() + (foes.length === 0 ? 1.7 : 1) : 0;
  };
  return { to: highest(worth) };
}

export const beneGesserit: Chapter = {
  prompts: {
    'bene-gesserit.prediction': predict,
    'bene-gesserit.placement': place,
    'bene-gesserit.voice': useVoice,
    'bene-gesserit.freeForce': accompany,
    'bene-gesserit.intrusion': flipOrStay,
    'bene-gesserit.arrival': flipOrStay,
    'bene-gesserit.takeUpArms': takeUpArms,
  },
};
