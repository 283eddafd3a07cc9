import type { Decision, FactionId, Reply } from '@sietch/contracts';
import type { Variant } from '../simulate/options';
import { factionsOf, playGame } from '../simulate/play-game';
import { type Contender, spell } from './contender';
import { type Effort, timedReply } from './effort';

/** One seed's cards, seats and storms, for two contenders to play from both sides. */
export interface Deal extends Variant {
  first: Contender;
  second: Contender;
  seed: number;
}

export interface Bout {
  /** The first contender's seats. */
  side: FactionId[];
  winners: FactionId[];
}

export interface DealPlayed {
  seed: number;
  bouts: Bout[];
  /** The first contender's searches, and the second's. */
  efforts: [Effort[], Effort[]];
}

function choices<Item>(items: readonly Item[], count: number): Item[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, place) => choices(items.slice(place + 1), count - 1).map((rest) => [item, ...rest]));
}

/** Successive seeds go through every way to halve the table: ten, for six seats. */
export function sidesOf(factions: readonly FactionId[], seed: number): [FactionId[], FactionId[]] {
  const halves = choices(factions, Math.floor(factions.length / 2));
  // At an even table, the later choices are the other sides of the earlier ones.
  const side = halves[seed % (factions.length % 2 === 0 ? halves.length / 2 : halves.length)] ?? [];
  return [side, factions.filter((faction) => !side.includes(faction))];
}

function playBout({ first, second, seed, ...variant }: Deal, side: FactionId[], efforts: DealPlayed['efforts']): Bout {
  const bots = (decision: Decision, draw: string): Reply =>
    side.includes(decision.private.faction)
      ? timedReply(first, decision, draw, efforts[0])
      : timedReply(second, decision, draw, efforts[1]);
  const { winners, failure } = playGame({ ...variant, bots, check: false }, seed);
  if (!failure) return { side, winners };
  const where = `Seed ${seed}, with ${spell(first)} as ${side.join(', ')}: ${failure.cause} at ${failure.at}`;
  throw new Error(`${where}\n${failure.cause === 'error' ? failure.error.stack : failure.error.message}`);
}

export function playDeal(deal: Deal): DealPlayed {
  const { seed } = deal;
  const efforts: DealPlayed['efforts'] = [[], []];
  const bouts = sidesOf(factionsOf(deal, seed), seed).map((side) => playBout(deal, side, efforts));
  return { seed, bouts, efforts };
}
