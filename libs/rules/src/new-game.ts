import { CIRCLE_SECTORS, FORCES_PER_FACTION, leadersOf, STORM_START } from '@sietch/catalog';
import {
  MAX_SEATS,
  MIN_SEATS,
  Refusal,
  type FactionId,
  type PrivateState,
  type Rules,
  type Standing,
} from '@sietch/contracts';
import { certain, standing, type Game, type Table } from './kernel/game';
import { distinct, span } from './kernel/lists';
import { passInWindows } from './kernel/orders';
import { layOutPlugins, modify } from './kernel/plugins';
import { shuffled } from './kernel/random';
import './registry';
import { showTreachery } from './table/cards';
import { spiceCardsOf, treacheryDeckOf } from './table/decks';
import { shuffleIntoSpiceDeck } from './table/spice-deck';
import { stackOf } from './table/stacks';

export interface GameOptions {
  /** 256 bits, as 64 hexadecimal digits. */
  seed: string;
  rules: Rules;
  factions: readonly FactionId[];
  /** Their windows pass until they give other orders, where a person's would pause briefly. */
  bots?: readonly FactionId[];
}

/** SETUP-2: the circles in use, by the number of players. */
const CIRCLES: Record<number, number[]> = { 2: [1, 4], 3: [1, 3, 5], 4: [1, 2, 4, 5], 5: span(1, 5), 6: span(1, 6) };

function checkOptions({ seed, factions }: GameOptions): void {
  if (!/^[0-9a-f]{64}$/i.test(seed)) throw new Refusal('bad-request', 'A seed is 64 hexadecimal digits.', 'seed');
  // SETUP-1
  if (factions.length < MIN_SEATS || factions.length > MAX_SEATS || distinct(factions).length < factions.length) {
    throw new Refusal('bad-request', `A game takes ${MIN_SEATS} to ${MAX_SEATS} different factions.`, 'factions');
  }
}

function emptyStanding(circle: number): Standing {
  return {
    circle,
    ally: null,
    forces: {},
    advisors: [],
    reserves: stackOf(),
    tanks: stackOf(),
    battleLosses: 0,
    handSize: 0,
    heldSpice: 0,
    shownTraitors: [],
  };
}

export function emptyShield(faction: FactionId): PrivateState {
  return {
    faction,
    spice: 0,
    hand: [],
    traitors: [],
    dealtTraitors: [],
    hiddenLeaders: {},
    reserved: {},
    allowance: { given: 0, received: 0 },
    orders: {},
    declared: {},
  };
}

function emptyTable(rules: Rules, seating: FactionId[]): Table {
  const circles = certain(CIRCLES[seating.length], 'seating').map((circle) =>
    certain(CIRCLE_SECTORS[circle - 1], 'circle'),
  );
  const leaders = seating.flatMap((heldBy) =>
    leadersOf(heldBy).map((id) => [id, { alive: true, deaths: 0, heldBy, foughtIn: null }] as const),
  );
  return {
    rules: { ...rules, modules: [...rules.modules] },
    turn: 0,
    phase: 'setup',
    waitingFor: [],
    winners: [],
    result: null,
    order: seating,
    factions: Object.fromEntries(
      seating.map((faction, seat) => [faction, emptyStanding(certain(circles[seat], 'circle'))]),
    ),
    storm: STORM_START,
    // STORM-1
    dialers: seating.filter((_faction, seat) => seat === 0 || seat === seating.length - 1),
    spice: {},
    leaders: Object.fromEntries(leaders),
    hiddenLeaders: [],
    treachery: { deck: 0, discards: 0, top: null, removed: [] },
    spiceDeck: { size: 0, piles: [], setAside: [] },
    frames: [],
    effects: [],
    lastBattle: null,
  };
}

/** A game with its seats taken and its decks shuffled, and nothing on its agenda. */
export function layOut(options: GameOptions): Game {
  checkOptions(options);
  const random = { seed: options.seed, counter: 0 };
  const seating = shuffled(random, options.factions);
  const table = emptyTable(options.rules, seating);
  const game: Game = {
    public: table,
    private: Object.fromEntries(seating.map((faction) => [faction, emptyShield(faction)])),
    sealed: {
      random,
      treachery: { deck: shuffled(random, treacheryDeckOf(table)), discards: [], row: [] },
      spiceDeck: [],
      traitorDeck: [],
      hiddenLeaders: {},
      prompts: Object.fromEntries(seating.map((faction) => [faction, { issued: 0, open: {}, taken: {} }])),
    },
    agenda: [],
    notebook: { factions: {}, discards: [], cards: { hands: {} }, privy: {} },
    outbox: [],
  };
  showTreachery(game);
  shuffleIntoSpiceDeck(game, spiceCardsOf(table));
  table.spiceDeck.piles = span(1, modify(table, 'spicePiles', 1, null)).map(() => ({ cards: [], lastTerritory: null }));
  for (const faction of seating) {
    const elite = modify(table, 'eliteForces', 0, { faction });
    standing(table, faction).reserves = stackOf(FORCES_PER_FACTION - elite, elite);
  }
  layOutPlugins(game);
  for (const faction of options.bots ?? []) passInWindows(game, faction);
  return game;
}
