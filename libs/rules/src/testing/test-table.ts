import {
  findFrame,
  type FactionId,
  type LeaderId,
  type LocationId,
  type LogEntry,
  type Plan,
  type TerritoryId,
} from '@sietch/contracts';
import { certain, standing, type Game, type Table } from '../kernel/game';
import { awaited } from '../kernel/prompts';
import { outcomeOf, type Outcome } from '../phases/battle/outcome';
import { deadLeaders, trueLeaders } from '../table/leaders';
import { forcesAt, forcesIn } from '../table/occupancy';
import { countOf, sizeOf } from '../table/stacks';
import { idleAnswer } from './idle-answer';
import { TestSeat } from './test-seat';

type Seats = Record<FactionId, TestSeat> & { beneGesserit: TestSeat };

/** A running game in a test. It is saved and loaded around every command, as the engine does. */
export class TestTable {
  readonly seats: Seats;

  constructor(
    public game: Game,
    readonly events: LogEntry[],
  ) {
    const seats = Object.fromEntries(game.public.order.map((faction) => [faction, new TestSeat(this, faction)]));
    this.seats = { ...seats, beneGesserit: seats['bene-gesserit'] } as Seats;
  }

  get public(): Table {
    return this.game.public;
  }

  /** What the game waits for, to explain a failure. */
  get status(): string {
    const asked = awaited(this.game).map(({ faction }) => `${faction} (${this.seats[faction].asked})`);
    return `Turn ${this.public.turn}, ${this.public.phase}: waiting for ${asked.join(', ') || 'nobody'}.`;
  }

  send(command: (game: Game) => LogEntry[]): void {
    const loaded = JSON.parse(JSON.stringify(this.game)) as Game;
    this.events.push(...command(loaded));
    this.game = loaded;
  }

  /** Log entries of one kind, private ones included. */
  logged(kind: string): LogEntry[] {
    return this.events.filter((entry) => entry.kind === kind);
  }

  /** How many forces each faction has in a territory or a location. */
  forcesIn(place: TerritoryId | LocationId): Partial<Record<FactionId, number>> {
    const count = (faction: FactionId): number =>
      countOf(place.includes(':') ? forcesAt(this.public, faction, [place]) : forcesIn(this.public, faction, place));
    return Object.fromEntries(this.public.order.filter(count).map((faction) => [faction, count(faction)]));
  }

  tanks(faction: FactionId): { forces: number; leaders: LeaderId[] } {
    return {
      forces: sizeOf(standing(this.public, faction).tanks),
      leaders: deadLeaders(trueLeaders(this.game), faction),
    };
  }

  /** Seals both plans. Of those who are then asked about traitors, only `callers` call. */
  fights(plans: Partial<Record<FactionId, Partial<Plan>>>, ...callers: FactionId[]): this {
    this.playUntil('battle.plan');
    for (const [faction, plan] of Object.entries(plans)) this.seats[faction as FactionId].plans(plan);
    for (const seat of this.public.order.map((faction) => this.seats[faction])) {
      if (callers.includes(seat.faction)) seat.callsTraitor();
      else if (seat.asked === 'battle.traitor') seat.staysSilent();
    }
    return this;
  }

  /** Gives the do-nothing answer to all that is left of the current battle, and returns how it came out. */
  finishBattle(): Outcome {
    const begun = this.logged('battle.began').length;
    this.playUntil(() => !findFrame(this.public, 'battle') || this.logged('battle.began').length > begun);
    return outcomeOf(certain(this.public.lastBattle, 'finished battle'));
  }

  /** Gives the do-nothing answer to every question until a test holds, or a kind of prompt or a phase is reached. */
  playUntil(goal: string | (() => boolean)): this {
    const reached = (): boolean =>
      typeof goal === 'function' ? goal() : this.public.phase === goal || this.game.agenda.at(-1)?.kind === goal;
    while (!reached()) {
      const [next] = awaited(this.game);
      if (!next) throw new Error(`The game ended before it reached ${String(goal)}.`);
      const seat = this.seats[next.faction];
      const kind = seat.asked ?? '';
      seat.answers(kind, idleAnswer(seat.prompt(kind).form));
    }
    return this;
  }
}
