import {
  type FactionId,
  type GameSummary,
  type Order,
  Refusal,
  type SeatId,
  type UndoOffer,
  type ViewerId,
} from '@sietch/contracts';
import type { Counted, StoredRoom, StoredSummary } from '@sietch/platform';
import { awaited, type Game } from '@sietch/rules';
import { migrate } from './migrations';

/** When a brief reaction passes by itself. */
export interface Clock {
  faction: FactionId;
  prompt: string;
  at: number;
}

/** When a bot answers for a person. It does so once a commit has found the question `overdue`. */
export interface Deadline extends Clock {
  overdue: boolean;
}

/** An undo that is being decided. */
export interface Offer extends UndoOffer {
  /** How many of the log's commands would stay. */
  keep: number;
  madeIn: Pick<GameSummary, 'turn' | 'phase'>;
}

/** How long the logs are: the public one, and each faction's share of the secret one. */
export interface LogLengths {
  events: number;
  secrets: Partial<Record<FactionId, number>>;
}

/** A record's `game` field: the game, and what the engine keeps about it. */
export interface Match extends Counted {
  format: number;
  game: Game;
  /** Each seat's faction, chosen or dealt. */
  factions: Record<SeatId, FactionId>;
  /** Unrelated to the game's own seed, since what derives from it goes to the AI workers. */
  botSeed: string;
  /** Fingerprints of the prompts that each person was last sent, so that they are not built again just to be compared. */
  promptsSent: Record<SeatId, string[]>;
  logLengths: LogLengths;
  clocks: Clock[];
  /** The table's own count, as of when the clocks were set. */
  resumed?: number;
  /** A person's standing orders, while a bot plays their seat. */
  ordersAside?: Record<SeatId, Record<string, Order>>;
  /** Bots wait until then, so that people can read what has just happened. */
  quietUntil: number;
  deadlines?: Deadline[];
  /** The table's clock, as of when the deadlines were set. */
  clockMs?: number;
  offer?: Offer;
  undosAsked?: Record<SeatId, number>;
  undos?: number;
  /** The public log's length when a secret was last shown. */
  secretShownAt?: number;
}

/** A fresh copy of the room's match, or null in a lobby. */
export function matchOf(room: Pick<StoredRoom, 'game'>): Match | null {
  return room.game === null ? null : (migrate(JSON.parse(room.game)) as unknown as Match);
}

export function startedMatch(room: StoredRoom, code: 'stale-prompt' | 'conflict'): Match {
  const match = matchOf(room);
  if (!match) throw new Refusal(code, 'The game has not started yet.');
  return match;
}

export function isOver({ game }: Match): boolean {
  return game.public.winners.length > 0;
}

export function summaryOf({ game, factions }: Match): StoredSummary {
  const { turn, phase, waitingFor, winners } = game.public;
  return { turn, phase, factions, waitingFor, winners, asked: awaited(game).map(({ faction }) => faction) };
}

export function factionAt(match: Match, seat: SeatId): FactionId {
  const faction = match.factions[seat];
  if (!faction) throw new Error(`Seat ${seat} has no faction`);
  return faction;
}

/** Null for a spectator. */
export function factionOf(match: Match, viewer: ViewerId): FactionId | null {
  return match.factions[viewer] ?? null;
}
