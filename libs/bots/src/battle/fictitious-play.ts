/** One side of a battle in which each knows its own hand, and only the odds of the other's. Payoffs are in spice. */
export interface Player {
  /** Each hand that it may hold: its chance, the sets of arms that it allows, and a liking for each of those. */
  hands: { chance: number; arms: number[]; likings: number[] }[];
  /** From the lowest up: the total that a dial makes, what it costs in any case, and what a win with it is worth. */
  dials: { total: number; cost: number; prize: number }[];
  /** For each of its sets of arms against each of the other's. */
  meetings: Meeting[][];
  winsTies: boolean;
}

export interface Meeting {
  /** What the surviving leaders add to its total, less what they add to the other's. */
  lead: number;
  /** What it loses whoever wins, and what a win brings besides the prize. */
  loss: number;
  bonus: number;
}

/** A set of arms and a dial, by their places. */
export interface Play {
  arms: number;
  dial: number;
  weight: number;
}

/** What each of a player's plans would have earned against all that the other has played so far. */
class Ledger {
  private readonly earned: Float64Array[];
  private played = 0;

  constructor(
    private readonly player: Player,
    private readonly other: Player,
  ) {
    this.earned = player.meetings.map(() => new Float64Array(player.dials.length));
  }

  face(plays: readonly Play[]): void {
    const { dials, meetings, winsTies } = this.player;
    for (const { arms: theirs, dial, weight } of plays) {
      const opposing = (this.other.dials[dial]?.total ?? 0) + (winsTies ? 0 : 0.25);
      this.played += weight;
      this.earned.forEach((earned, arms) => {
        const { lead, loss, bonus } = meetings[arms]?.[theirs] as Meeting;
        for (let at = 0; at < dials.length; at++) {
          const { total, prize } = dials[at] as Player['dials'][number];
          (earned[at] as number) += weight * (total + lead >= opposing ? prize + bonus - loss : -loss);
        }
      });
    }
  }

  /** For each set of arms, the dial that would have earned most, and what it would have earned in a battle. */
  private bestDials(): { dial: number; value: number }[] {
    return this.earned.map((earned) => {
      const best = { dial: 0, value: -Infinity };
      this.player.dials.forEach(({ cost }, dial) => {
        const value = (earned[dial] as number) / this.played - cost;
        if (value > best.value) [best.dial, best.value] = [dial, value];
      });
      return best;
    });
  }

  /** The best reply of each hand. Hands that make the same one are added up. */
  replies(): Play[] {
    const { hands } = this.player;
    const bestDials = this.bestDials();
    const plays = new Map<number, Play>();
    for (const { chance, arms, likings } of hands) {
      const values = arms.map((one, place) => (bestDials[one]?.value ?? 0) + (likings[place] ?? 0));
      const best = arms[values.indexOf(Math.max(...values))] ?? 0;
      plays.set(best, {
        arms: best,
        dial: bestDials[best]?.dial ?? 0,
        weight: chance + (plays.get(best)?.weight ?? 0),
      });
    }
    return [...plays.values()];
  }
}

/** Where the search starts: every hand plays its first arms, with a spread of dials that leans high. */
const OPENING = [
  { height: 0, weight: 0.3 },
  { height: 0.35, weight: 0.4 },
  { height: 0.6, weight: 0.6 },
  { height: 0.8, weight: 0.7 },
  { height: 0.95, weight: 1 },
];

/**
 * Fictitious play: in each round, each side makes its best reply to the sum of the other's plays so far. Returns the
 * second side's plays, whose weights tend to its mixed strategy in an equilibrium.
 */
export function fictitiousPlay(first: Player, second: Player, rounds: number): Play[] {
  const [ofFirst, ofSecond] = [new Ledger(first, second), new Ledger(second, first)];
  for (const { chance, arms } of first.hands) {
    const top = first.dials.length - 1;
    ofSecond.face(
      OPENING.map(({ height, weight }) => ({
        arms: arms[0] ?? 0,
        dial: Math.round(height * top),
        weight: chance * weight,
      })),
    );
  }
  const history: Play[] = [];
  for (let round = 0; round < rounds; round++) {
    const plays = ofSecond.replies();
    history.push(...plays);
    ofFirst.face(plays);
    ofSecond.face(ofFirst.replies());
  }
  return history;
}
