import { CARDS, leader, type Attack } from '@sietch/catalog';
import type { CardId, FactionId } from '@sietch/contracts';
import { sideOf } from '@sietch/rules';
import { handOdds, knownHand, unplacedCards, type HandOdds } from '../beliefs/hands';
import type { Mind } from '../mind';

/** The chances that a hand has a weapon, and a defense, for each attack. */
export interface Armament {
  weapons: Record<Attack, number>;
  defenses: Record<Attack, number>;
}

/** With the powers that help a side to choose among them. */
export interface Arsenal extends Armament {
  voice: boolean;
  prescience: boolean;
}

export function armamentOf(odds: HandOdds): Armament {
  const chance = (kind: 'weapon' | 'defense', attack: Attack): number =>
    odds((card) => CARDS[card].kind === kind && CARDS[card].attacks.includes(attack));
  const shield = chance('defense', 'projectile');
  return {
    weapons: {
      projectile: chance('weapon', 'projectile'),
      poison: chance('weapon', 'poison'),
      lasgun: chance('weapon', 'lasgun'),
    },
    defenses: { projectile: shield, poison: chance('defense', 'poison'), lasgun: shield },
  };
}

export function arsenalWith({ weapons, defenses }: Armament, side: readonly (FactionId | null)[]): Arsenal {
  return { weapons, defenses, voice: side.includes('bene-gesserit'), prescience: side.includes('atreides') };
}

function arsenalOf(mind: Mind, faction: FactionId, unplaced: CardId[]): Arsenal {
  const odds = faction === mind.me ? knownHand(mind.own.hand) : handOdds(mind, faction, unplaced);
  return arsenalWith(armamentOf(odds), sideOf(mind.table, faction));
}

/** The chance that one side's weapon kills the other's leader. */
export function chanceToKill({ weapons, voice, prescience }: Arsenal, target: Arsenal): number {
  const { projectile: shield, poison: snooper } = target.defenses;
  // Who holds both defenses has to guess, unless it is told.
  const misses = target.prescience || target.voice ? 0.1 : 0.5;
  const stopped = (held: number, other: number): number => (voice ? 0 : held * (1 - misses * other));
  const [byProjectile, byPoison] = [1 - stopped(shield, snooper), 1 - stopped(snooper, shield)];
  const both = weapons.projectile * weapons.poison;
  const withChoice = prescience ? 1 - 0.3 * shield * snooper : Math.max(byProjectile, byPoison);
  const kills = (weapons.projectile - both) * byProjectile + (weapons.poison - both) * byPoison + both * withChoice;
  return (kills + (1 - kills) * weapons.lasgun * (1 - shield)) * (target.voice ? 0.7 : 1);
}

/** What the bot's traitors are worth on the wheel, against a faction whose best leader has some strength. */
export function treacheryAgainst({ table, own, style }: Mind, foe: FactionId, best: number | undefined): number {
  const bought = own.traitors.filter((id) => table.leaders[id]?.alive && table.leaders[id].heldBy === foe);
  const strongest = Math.max(0, ...bought.map((id) => leader(id).strength));
  return style.treachery * Math.min(1, (strongest / (best || 1)) ** 2);
}

/** By how much the bot's leader is likely to outweigh each faction's, from the cards and traitors that it knows of. */
export function leadOver(mind: Mind, bestOf: (faction: FactionId) => number | undefined): (foe: FactionId) => number {
  const { table, me } = mind;
  const unplaced = unplacedCards(mind);
  const [mine, strength] = [arsenalOf(mind, me, unplaced), bestOf(me)];
  return (foe) => {
    const [theirs, opposing] = [arsenalOf(mind, foe, unplaced), bestOf(foe)];
    // BATTLE-10
    const lives = opposing === undefined ? 1 : 1 - chanceToKill(theirs, mine);
    const survives = strength === undefined ? 1 : 1 - chanceToKill(mine, theirs);
    const powers =
      Number(mine.prescience) - Number(theirs.prescience) - Number(sideOf(table, foe).includes('harkonnen'));
    return (strength ?? 0) * lives - (opposing ?? 0) * survives + treacheryAgainst(mind, foe, opposing) + powers;
  };
}
