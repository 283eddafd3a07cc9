import type { Mind } from '../mind';
import { featuresOf } from './features';
import { Network, type Shares } from './network';
import { positionSeenBy, type Position } from './position';
import weights from './weights.json';

const NETWORK = new Network(weights);

/** What its ally's share of the win is worth to a bot, against its own. */
const GOODWILL = 0.3;

/** In spice, all of a bot's hopes; and the least that those are taken to be, so that a lost cause keeps its bearings. */
const HOPES = 70;
const LEAST_SHARE = 0.03;

export const sharesIn = (position: Position): Shares => NETWORK.sharesOf(featuresOf(position));

/** A bot's expected share of the win in a position, with some part of its ally's. */
export function shareIn(position: Position, { me, own, table }: Mind, goodwill = 0): number {
  const { now, later } = sharesIn(position);
  const { seats } = position;
  const ally = seats.find(({ faction }) => faction === me)?.ally;
  // BG-3
  const foretold = own.prediction?.turn === table.turn ? own.prediction.faction : undefined;
  let share = 0;
  seats.forEach((seat, place) => {
    const weight = seat.faction === me ? 1 : seat.faction === ally ? goodwill : 0;
    const isForetold = foretold && (seat.faction === foretold || seat.ally === foretold);
    share += (isForetold ? 1 : weight) * (now[place] ?? 0) + weight * (later[place] ?? 0);
  });
  return share;
}

/** What positions are worth to a bot during one decision, in spice. */
export class Foresight {
  readonly position: Position;
  private readonly scale: number;

  constructor(readonly mind: Mind) {
    this.position = positionSeenBy(mind);
    this.scale = HOPES / (LEAST_SHARE + shareIn(this.position, mind, GOODWILL));
  }

  worthOf(position: Position): number {
    return this.scale * shareIn(position, this.mind, GOODWILL);
  }
}

/** Mixes the survey's figure with the forecast's. Each sees some things that the other misses. */
export const blend = (surveyed: number, foreseen: number, trust: number): number =>
  (1 - trust) * surveyed + trust * foreseen;
