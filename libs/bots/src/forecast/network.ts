import type { Features } from './features';
import { STAKES, type FrontFeatures } from './front-features';

/** `weights` has a row for each input. */
export interface LayerData {
  weights: number[][];
  bias: number[];
}

export type NetworkData = Record<'front' | 'hold' | 'seat' | 'own' | 'ally' | 'table' | 'outcome', LayerData> & {
  /** How far the odds of holding enough strongholds are taken at their word. */
  trust: number;
};

/** Each seat's expected share of the win: by strongholds at the coming Mentat Pause, and in any other way. */
export interface Shares {
  now: number[];
  later: number[];
}

class Layer {
  private readonly weights: Float64Array;
  private readonly bias: number[];

  constructor({ weights, bias }: LayerData) {
    this.weights = Float64Array.from(weights.flat());
    this.bias = bias;
  }

  /** Adds its response to `sums`, with `skipped` inputs left out before these. Those of 0, the most, cost nothing. */
  apply(inputs: readonly number[], sums = this.bias.slice(), skipped = 0): number[] {
    const { weights } = this;
    const width = sums.length;
    let [held, heldAt] = [0, 0];
    for (let row = 0; row < inputs.length; row++) {
      const input = inputs[row] as number;
      if (input === 0) continue;
      const at = (skipped + row) * width;
      if (held === 0) {
        held = input;
        heldAt = at;
        continue;
      }
      // Two rows at a time, as storing a sum costs more than finding it.
      for (let out = 0; out < width; out++)
        (sums[out] as number) += held * (weights[heldAt + out] as number) + input * (weights[at + out] as number);
      held = 0;
    }
    if (held !== 0)
      for (let out = 0; out < width; out++) (sums[out] as number) += held * (weights[heldAt + out] as number);
    return sums;
  }
}

function rectified(values: number[]): number[] {
  for (let at = 0; at < values.length; at++) if ((values[at] as number) < 0) values[at] = 0;
  return values;
}

/** Keeps the log of a chance of 0 or 1 in bounds. */
const SLACK = 0.003;

/** The chances of holding enough strongholds, and one fewer than that. */
function chancesToHold(holds: readonly number[], needed: number): [number, number] {
  const atLeast = [1, 0, 0, 0, 0];
  for (const hold of holds) {
    for (let count = needed; hold > 0 && count > 0; count--)
      (atLeast[count] as number) += hold * ((atLeast[count - 1] as number) - (atLeast[count] as number));
  }
  return [atLeast[needed] ?? 0, atLeast[needed - 1] ?? 0];
}

function normalised(weights: number[], rest = 0): number[] {
  const total = weights.reduce((all, weight) => all + weight, rest);
  return weights.map((weight) => weight / total);
}

/**
 * Each front gets a chance of being held, and those give each side's chance of winning this turn. With that, every
 * seat is rated beside its ally and the rest of the table. `scripts/fit-forecast.py` has the same steps.
 */
export class Network {
  private readonly layers: Record<Exclude<keyof NetworkData, 'trust'>, Layer>;
  private readonly trust: number;
  private readonly emptyPool: number[];

  constructor({ front, hold, seat, own, ally, table, outcome, trust }: NetworkData) {
    this.layers = {
      front: new Layer(front),
      hold: new Layer(hold),
      seat: new Layer(seat),
      own: new Layer(own),
      ally: new Layer(ally),
      table: new Layer(table),
      outcome: new Layer(outcome),
    };
    this.trust = trust;
    // -0 keeps it an array of doubles, which is faster.
    this.emptyPool = Array.from({ length: STAKES + hold.bias.length - 1 }, () => -0);
  }

  sharesOf({ seats, fronts }: Features): Shares {
    const { layers } = this;
    const pools = seats.map(() => this.emptyPool.slice());
    const holds = seats.map((): number[] => []);
    for (const front of fronts) {
      const chance = this.weigh(front, pools[front.seat] as number[]);
      if (front.stronghold < 0) continue;
      for (const seat of [front.seat, seats[front.seat]?.ally ?? -1]) {
        const side = holds[seat];
        while (side && side.length <= front.stronghold) side.push(0);
        if (side) side[front.stronghold] = Math.max(chance, side[front.stronghold] as number);
      }
    }
    const odds: number[] = [];
    const ratings = seats.map(({ values, needed }, seat) => {
      const [enough, nearly] = chancesToHold(holds[seat] as number[], needed);
      const logit = Math.log((enough + SLACK) / (1 - enough + SLACK));
      odds.push(logit);
      const pool = pools[seat] as number[];
      pool.push(enough, nearly, logit / 6 + 1);
      return rectified(layers.seat.apply(pool, layers.seat.apply(values), values.length));
    });
    const mean = (ratings[0] as number[]).map((_, at) => {
      let total = 0;
      for (const rating of ratings) total += rating[at] as number;
      return total / ratings.length;
    });
    const common = layers.table.apply(mean);
    const [now, later]: [number[], number[]] = [[], []];
    seats.forEach(({ ally }, seat) => {
      const sums = layers.own.apply(ratings[seat] as number[], common.slice());
      if (ally >= 0) layers.ally.apply(ratings[ally] as number[], sums);
      const [soon = 0, eventually = 0] = layers.outcome.apply(rectified(sums));
      now.push(Math.exp(soon + this.trust * (odds[seat] as number)));
      later.push(Math.exp(eventually));
    });
    const goesOn = 1 / now.reduce((all, weight) => all + weight, 1);
    return { now: normalised(now, 1), later: normalised(later).map((share) => share * goesOn) };
  }

  /** Adds a front to its seat's pool, and returns the chance that it is held. */
  private weigh({ values }: FrontFeatures, pool: number[]): number {
    const marks = this.layers.hold.apply(rectified(this.layers.front.apply(values)));
    const chance = 1 / (1 + Math.exp(-(marks[0] as number)));
    for (let at = 0; at < STAKES; at++) (pool[at] as number) += chance * (values[at] as number);
    for (let at = 1; at < marks.length; at++) (pool[STAKES + at - 1] as number) += marks[at] as number;
    return chance;
  }
}
