import type {
  CardId,
  CardNotes,
  DiscoveryId,
  Dossier,
  FactionId,
  LeaderId,
  LeaderState,
  LogEntry,
  PrivateState,
  PublicState,
  SpiceCardId,
  Standing,
  Step,
  Tally,
} from '@sietch/contracts';

/** Raised when the state's shape, a step's kind or its arguments change so that an older save cannot follow. */
export const GAME_FORMAT = 1;

/** What the table has been told. A function that takes only this cannot leak a secret. */
export type Table = PublicState;

/** One seat's prompt ids, which count for that seat alone. */
export interface PromptBook {
  issued: number;
  /** Required prompts, by the depth of their step in the agenda. */
  open: Record<number, number>;
  /** How often each optional action has been taken. */
  taken: Record<string, number>;
}

/** The truth that nobody may see whole. Decks are drawn from the front. */
export interface Sealed {
  random: { seed: string; counter: number };
  treachery: { deck: CardId[]; discards: CardId[]; row: CardId[] };
  spiceDeck: SpiceCardId[];
  traitorDeck: LeaderId[];
  nexusDeck?: FactionId[];
  hiddenLeaders: Record<LeaderId, LeaderState>;
  stormCard?: number;
  /** The faces of the Discovery tokens that nobody has revealed, placed or not, by their ids. */
  discoveries?: Record<string, DiscoveryId>;
  /** Sealed, since they count every faction's spice. */
  tallies?: Tally[];
  prompts: Partial<Record<FactionId, PromptBook>>;
}

/** What the log has shown so far, folded for the bots. No rule reads it. */
export interface Notebook {
  /** These three come from the public log alone. */
  factions: Partial<Record<FactionId, Dossier>>;
  discards: CardId[];
  cards: CardNotes;
  /** In place of `cards`, for each seat that has been shown more than the table. */
  privy: Partial<Record<FactionId, CardNotes>>;
}

export interface Game {
  public: Table;
  private: Partial<Record<FactionId, PrivateState>>;
  sealed: Sealed;
  /** What happens next; the last step runs first. */
  agenda: Step[];
  /** A game without one, such as one that a bot imagines, keeps none. */
  notebook?: Notebook;
  /** The running command's log entries; empty between commands. */
  outbox: LogEntry[];
}

/** For a value that the rules guarantee: its absence is a defect, and must not pass silently. */
export function certain<T>(value: T | null | undefined, what: string): T {
  return value ?? missing(what);
}

/** The same failure, for where the words would cost more than the look-up. */
export function missing(what: string): never {
  throw new Error(`The game has no ${what}.`);
}

export function standing(table: Table, faction: FactionId): Standing {
  return certain(table.factions[faction], faction);
}

export function behindShield(game: Game, faction: FactionId): PrivateState {
  return certain(game.private[faction], faction);
}

export function allyOf(table: Table, faction: FactionId): FactionId | null {
  return standing(table, faction).ally;
}

export function othersThan(table: Table, faction: FactionId): FactionId[] {
  return table.order.filter((other) => other !== faction);
}

/** A faction and its ally, if it has one. */
export function sideOf(table: Table, faction: FactionId): FactionId[] {
  const ally = allyOf(table, faction);
  return ally ? [faction, ally] : [faction];
}
