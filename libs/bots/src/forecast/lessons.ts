import { findFrame, type FactionId } from '@sietch/contracts';
import { certain, type Game, type Table } from '@sietch/rules';
import { featuresOf, type Features } from './features';
import { openPosition } from './position';
import { powersIn } from './powers';

/** Rows of numbers, each kind of one width, as `scripts/fit-forecast.py` reads them. */
export interface LessonRows {
  /** The seed, the turn, how many seats and fronts follow, and 1 if strongholds won the game in that turn. */
  positions: number[][];
  /** The ally's chair or -1, the strongholds needed, the share of the win, and the features. */
  seats: number[][];
  /** The chair, the stronghold or -1, 1 if it was held after the battles, and the features. */
  fronts: number[][];
}

/** The name of a moment that bots forecast from: the first bid, a faction's turn, a battle, or the battles' end. */
function momentOf(table: Table): string | undefined {
  const { phase } = table;
  if (phase === 'bidding' || phase === 'collection') return phase;
  const [waiting, battle] = [findFrame(table, 'turn-order')?.waiting, findFrame(table, 'battle')];
  if (battle) return `${battle.territory}/${battle.aggressor}/${battle.defender}`;
  return phase === 'shipment' && waiting?.length ? String(waiting.length) : undefined;
}

/** What one game can teach the forecast. */
export class Lessons {
  private readonly noted: (Features & { turn: number; order: FactionId[] })[] = [];
  /** By turn: each faction with each territory that it had to itself after the battles. */
  private readonly held = new Map<number, string[]>();
  private last = '';

  /** To be called after every command, and before Spice Collection. */
  note({ public: table, private: shields }: Game): void {
    const { turn, order, phase } = table;
    const moment = momentOf(table);
    if (!moment || table.result || this.last === `${turn}/${moment}`) return;
    if (phase === 'collection' && this.held.has(turn)) return;
    this.last = `${turn}/${moment}`;
    const position = openPosition(table, shields);
    this.noted.push({ ...featuresOf(position), turn, order: [...order] });
    if (phase !== 'collection') return;
    const armies = powersIn(position).flatMap((power) => power.armies.filter(({ advisors, foe }) => !advisors && !foe));
    this.held.set(
      turn,
      armies.map(({ power, ground }) => `${power.seat.faction}/${ground.place.territory.id}`),
    );
  }

  /** Seats are given by their chairs, as the storm order changes. */
  rows(seed: number, { winners, result, turn: lastTurn, order: chairs }: Table): LessonRows {
    const rows: LessonRows = { positions: [], seats: [], fronts: [] };
    for (const { turn, order, seats, fronts } of this.noted) {
      const held = this.held.get(turn);
      if (!held) continue;
      const chairOf = (place: number): number => chairs.findIndex((faction) => faction === order[place]);
      const isWonNow = result?.by === 'strongholds' && turn === lastTurn;
      rows.positions.push([seed, turn, seats.length, fronts.length, Number(isWonNow)]);
      for (const faction of chairs) {
        const { ally, needed, values } = certain(seats[order.indexOf(faction)], faction);
        rows.seats.push([chairOf(ally), needed, Number(winners.includes(faction)) / winners.length, ...values]);
      }
      for (const { seat, stronghold, territory, values } of fronts) {
        rows.fronts.push([chairOf(seat), stronghold, Number(held.includes(`${order[seat]}/${territory}`)), ...values]);
      }
    }
    return rows;
  }
}
