import { CARDS, isShield, leader, ZOAL, type Attack } from '@sietch/catalog';
import type { CardId, FactionId } from '@sietch/contracts';
import {
  battleOf,
  leaderBonuses,
  opponentOf,
  penaltyFrom,
  sum,
  favouredBy,
  snoopsInCarthag,
  strengthOf,
  type Arms,
  type Table,
} from '@sietch/rules';
import { remembering } from '../remembering';

/** What two sets of arms do to each other, as the first sees it. */
export interface Exchange {
  dies: boolean;
  /** What the surviving leaders add to its dial, less what they add to the other's. */
  lead: number;
  /** The spice for the dead. */
  bounty: number;
  /** Who plays a Stone Burner, which makes undialed forces decide the battle. */
  burner: 'mine' | 'theirs' | null;
}

const TOOTH = 'poison-tooth';
const STRIKE = 'artillery-strike';
const BURNER = 'stone-burner';

/** IXCARD-2 */
function getsPast(weapon: CardId, defense: CardId | null, snoops: boolean): boolean {
  if (weapon === TOOTH) return defense !== 'chemistry';
  if (weapon === STRIKE) return !isShield(defense);
  const stops = (attack: Attack): boolean =>
    (snoops && attack === 'poison') || (!!defense && CARDS[defense].attacks.includes(attack));
  return !CARDS[weapon].attacks.every(stops);
}

/** A plan asks this thousands of times. */
const getsPastUnsnooped = remembering((weapon: CardId) =>
  remembering((defense: CardId | null) => getsPast(weapon, defense, false)),
);

export function kills(weapon: CardId | null, defense: CardId | null, snoops = false): boolean {
  return !!weapon && (snoops ? getsPast(weapon, defense, true) : getsPastUnsnooped(weapon)(defense));
}

/** Two weapons attack their own leader too. */
function falls(arms: Arms, { weapon }: Arms, holdsCarthag: boolean): boolean {
  const backfires = (arms.weapon === TOOTH || arms.weapon === STRIKE) && kills(arms.weapon, arms.defense);
  return backfires || kills(weapon, arms.defense, holdsCarthag && snoopsInCarthag(arms));
}

type Rearm = (arms: Arms, weapon: CardId | null) => Arms;

/** Changes the weapon. The same change gives the same object, by which `skillsOf` knows it again. */
function rearming(): Rearm {
  const known = new Map<Arms, Map<CardId | null, Arms>>();
  return (arms, weapon) => {
    let byWeapon = known.get(arms);
    if (!byWeapon) known.set(arms, (byWeapon = new Map()));
    let changed = byWeapon.get(weapon);
    if (!changed) byWeapon.set(weapon, (changed = { ...arms, weapon }));
    return changed;
  };
}

/** RICHCARD-5 */
function mirrored(rearm: Rearm, arms: Arms, { weapon }: Arms): Arms {
  if (arms.weapon !== 'mirror-weapon') return arms;
  return rearm(arms, weapon && CARDS[weapon].kind === 'weapon' ? weapon : null);
}

/** TLX-10 */
const strengthAgainst = (arms: Arms, other: Arms): number => strengthOf(arms.leader === ZOAL ? other : arms);
const bonusOf = ({ companion }: Arms): number => (companion ? leader(companion).strength : 0);

/** What skills add to a side's lead, by its arms. Each set meets many of the other's, and is worked out once. */
function skillsOf(table: Table, side: FactionId, other: FactionId): (arms: Arms) => number {
  if (!table.skills) return () => 0;
  const known = new Map<Arms, number>();
  return (arms) => {
    let added = known.get(arms);
    if (added === undefined) {
      added = sum(leaderBonuses(table, side, arms).map(([, amount]) => amount)) + penaltyFrom(table, arms, other);
      known.set(arms, added);
    }
    return added;
  };
}

/** Settles pairs of arms in the current battle, for one of its sides. */
export function exchangeFor(table: Table, me: FactionId): (mine: Arms, theirs: Arms) => Exchange {
  const inCarthag = favouredBy(table, 'carthag');
  const foe = opponentOf(battleOf(table), me);
  const [mySkill, theirSkill] = [skillsOf(table, me, foe), skillsOf(table, foe, me)];
  const rearm = rearming();
  const settle = (mine: Arms, theirs: Arms): Exchange => {
    const strength = strengthAgainst(mine, theirs);
    const opposing = strengthAgainst(theirs, mine);
    const burner = theirs.weapon === BURNER ? 'theirs' : mine.weapon === BURNER ? 'mine' : null;
    // RICHCARD-11: its player kills both leaders when the other's is the better.
    const burns = (mine.weapon === BURNER && opposing > strength) || (burner === 'theirs' && strength > opposing);
    const dies = burns || falls(mine, theirs, inCarthag === me);
    const slays = burns || falls(theirs, mine, inCarthag !== undefined && inCarthag !== me);
    // IXCARD-6
    if (mine.weapon === STRIKE || theirs.weapon === STRIKE) return { dies, lead: 0, bounty: 0, burner };
    const lead =
      (dies ? 0 : strength + bonusOf(mine) + mySkill(mine)) -
      (slays ? 0 : opposing + bonusOf(theirs) + theirSkill(theirs));
    return { dies, lead, bounty: (dies ? strength : 0) + (slays ? opposing : 0), burner };
  };
  // IXCARD-5: whoever has Poison Tooth uses it only where that helps.
  return (played, opposing) => {
    const mine = mirrored(rearm, played, opposing);
    const theirs = mirrored(rearm, opposing, played);
    const used = settle(mine, theirs);
    if (mine.weapon === TOOTH) {
      const unused = settle(rearm(mine, null), theirs);
      return used.lead > unused.lead ? used : unused;
    }
    if (theirs.weapon !== TOOTH) return used;
    const unused = settle(mine, rearm(theirs, null));
    return used.lead < unused.lead ? used : unused;
  };
}
