import { leader } from '@sietch/catalog';
import type { FactionId, Inquiry, Stack } from '@sietch/contracts';
import { freeSpice, leadersKnownTo, standing, worthOf } from '@sietch/rules';
import { countedSpice } from '../beliefs/spice';
import type { Mind, Sight } from '../mind';
import { attacksIn } from './cards';

/** Spice is secret, so it is guessed from who is usually paid. */
const USUAL_SPICE: Partial<Record<FactionId, number>> = { choam: 8, emperor: 10, guild: 9, tleilaxu: 7 };

/** What the Voice, Prescience, and four traitors are worth on the wheel, to their owner and to its ally. */
const BATTLE_ADVANTAGE: Partial<Record<FactionId, number>> = { 'bene-gesserit': 1.5, atreides: 1.5, harkonnen: 1 };

/** A lead of this much wins about three battles in four. */
export const SPREAD = 2.2;

/** The share of a lead that battles bear out, from a fit to self-play: cards and dials upset more than a player expects. */
export const CERTAINTY = 0.55;

export const oddsWith = (lead: number): number => 1 / (1 + Math.exp(-lead / SPREAD));

/** HOME-41: what it has learned of a faction in this turn. */
export const inquiryOf = ({ table, own }: Mind, faction: FactionId): Inquiry | undefined =>
  own.inquiries?.find((inquiry) => inquiry.faction === faction && inquiry.turn === table.turn);

export function spiceOf(mind: Mind, faction: FactionId): number {
  if (faction === mind.me) return freeSpice(mind.own);
  const counted = mind.style.recalls ? countedSpice(mind, faction) : undefined;
  return counted ?? inquiryOf(mind, faction)?.spice ?? USUAL_SPICE[faction] ?? 4;
}

/** The strengths of a faction's living leaders that have yet to fight, the best first. */
export function leaderStrengths({ table, own }: Mind, faction: FactionId): number[] {
  const known = leadersKnownTo(table, own);
  const strengths: number[] = [];
  for (const id in known) {
    const state = known[id];
    if (state?.heldBy === faction && state.alive && !state.foughtIn && leader(id).role !== 'companion')
      strengths.push(leader(id).strength);
  }
  return strengths.sort((a, b) => b - a);
}

function cardEdge({ me, own, table }: Mind, faction: FactionId): number {
  const { handSize } = standing(table, faction);
  // IX-3: the Ixians pick their first card, and seldom anything but a weapon.
  if (faction !== me) return Math.min(4, 0.9 * handSize + (faction === 'ixians' && handSize > 0 ? 1.3 : 0));
  const [weapons, defenses] = [attacksIn(own.hand, 'weapon').length, attacksIn(own.hand, 'defense').length];
  return Math.min(2.8, 2.2 * weapons) + Math.min(1.8, 1.3 * defenses);
}

/** What a faction brings to a battle besides its dial. */
export function edgeOf(mind: Mind, faction: FactionId, leaders = leaderStrengths(mind, faction)): number {
  const [best] = leaders;
  if (best === undefined) return 0;
  const { ally } = standing(mind.table, faction);
  const advantages = (BATTLE_ADVANTAGE[faction] ?? 0) + ((ally && BATTLE_ADVANTAGE[ally]) ?? 0);
  return 0.7 * best + cardEdge(mind, faction) + advantages;
}

export type Dialer = (forces: Stack, spice: number) => number;

/** The most that a faction can dial with some forces and spice. */
export function dialerOf({ table }: Sight, faction: FactionId, opponent: FactionId): Dialer {
  const normal = worthOf(table, faction, 'normal', opponent);
  const elite = worthOf(table, faction, 'elite', opponent);
  const normalGain = (normal.supported ?? normal.alone) - normal.alone;
  const eliteGain = (elite.supported ?? elite.alone) - elite.alone;
  return (forces, spice) => {
    const elites = Math.min(forces.elite, Math.max(0, spice));
    const others = Math.min(forces.normal, Math.max(0, spice - elites));
    const unsupported = forces.normal * normal.alone + forces.elite * elite.alone;
    return unsupported + elites * eliteGain + others * normalGain;
  };
}
