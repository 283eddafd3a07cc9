import type { Decision, FactionId, FrameKind, Memory, Sighted } from '@sietch/contracts';
import { advance } from '../kernel/agenda';
import { copyOf } from '../kernel/copies';
import type { Game, Notebook, PromptBook } from '../kernel/game';
import { span } from '../kernel/lists';
import { passInWindows } from '../kernel/orders';
import { emptyShield } from '../new-game';
import { outlookOf, type Outlook } from '../play';
import { dealTraitors, dealTreachery, drawStormCard, stackSpiceDeck } from './decks';
import { fillPurses, makePrediction, nameCaptives, sharePrescience } from './shields';
import { otherCalled, type Hunches, type Sketch } from './sketch';
import { dealNexusCards, drawAmbassadors, hideDiscoveries, hideNoField, hideTerror } from './tokens';

export type { Hunches };

/** Questions, with their frames, at which no other seat has anything half declared that a later step relies on. */
const SETTLED: Record<string, FrameKind[]> = {
  'move.group': ['turn-order', 'faction-turn'],
  'shipment.ship': ['turn-order', 'faction-turn'],
};

/** Each part may rely on those before it. */
const FOR_BATTLE = [nameCaptives, dealTreachery, dealTraitors, fillPurses, hideNoField, sharePrescience];
const PARTS = [
  ...FOR_BATTLE,
  ...[stackSpiceDeck, drawStormCard, makePrediction, drawAmbassadors, hideTerror, hideDiscoveries, dealNexusCards],
];

export function canImagine({ public: table, prompts: [first] }: Decision): boolean {
  const frames = first?.required ? SETTLED[first.kind] : undefined;
  return !!frames && frames.join() === table.frames.map(({ kind }) => kind).join();
}

/** The counts behind the ids of the seat's open prompts, each of which ends in its number. */
function promptBookOf({ prompts, steps }: Decision): PromptBook {
  const book: PromptBook = { issued: 0, open: {}, taken: {} };
  for (const { id, kind, required } of prompts) {
    const serial = Number(id.slice(id.lastIndexOf('-') + 1));
    if (required) book.issued = book.open[steps.length - 1] = serial;
    else book.taken[kind] = serial - 1;
  }
  return book;
}

/** The others are taken to remember what the seat does, and the Atreides every card (ATR-3). */
function notebookOf(sketch: Sketch, memory: Memory): Notebook {
  const { game, own } = sketch;
  const { hands, exposed, discards, factions } = memory;
  const book: Notebook = { factions, discards, cards: { hands: { ...hands, [own.faction]: exposed } }, privy: {} };
  if (!otherCalled(sketch, 'atreides')) return book;
  const seen = Object.values(game.private).map(({ faction, hand }) => [
    faction,
    hand.map((card): Sighted => ({ card, turn: game.public.turn, how: 'bought', sure: true })),
  ]);
  return { ...book, privy: { atreides: { hands: Object.fromEntries(seen) } } };
}

function sketched(outlook: Outlook, hunches: Hunches, parts: typeof PARTS): Sketch {
  const { public: table, private: own, steps, memory } = outlook;
  const shields = table.order.map((faction) => (faction === own.faction ? own : emptyShield(faction)));
  const seed = span(1, 8).map(() => hunches.dice.int(2 ** 28, 2 ** 32 - 1).toString(16));
  const game: Game = {
    public: table,
    private: Object.fromEntries(shields.map((shield) => [shield.faction, shield])),
    sealed: {
      random: { seed: seed.join(''), counter: 0 },
      treachery: { deck: [], discards: [], row: [] },
      spiceDeck: [],
      traitorDeck: [],
      hiddenLeaders: {},
      prompts: Object.fromEntries(table.order.map((faction) => [faction, { issued: 0, open: {}, taken: {} }])),
    },
    agenda: steps,
    outbox: [],
  };
  const sketch: Sketch = { ...hunches, game, own, others: shields.filter((shield) => shield !== own), memory };
  for (const part of parts) part(sketch);
  if (memory) game.notebook = notebookOf(sketch, memory);
  return sketch;
}

/**
 * A whole game that agrees with one seat's decision, of which `canImagine` must hold, and shares nothing with it. Each
 * secret that the seat does not know is drawn afresh. The other seats wait in no window.
 */
export function imagine(decision: Decision, hunches: Hunches): Game {
  const { public: table, private: own, steps, memory } = decision;
  const { game, others } = sketched(copyOf({ public: table, private: own, steps, memory }), hunches, PARTS);
  game.sealed.prompts[own.faction] = promptBookOf(decision);
  for (const { faction } of others) passInWindows(game, faction);
  advance(game);
  return game;
}

/** What the opponent in a battle may know as it plans, drawn in the same way. It shares the seat's table. */
export function imagineOpponent(outlook: Outlook, opponent: FactionId, hunches: Hunches): Outlook {
  return outlookOf(sketched({ ...outlook, private: copyOf(outlook.private) }, hunches, FOR_BATTLE).game, opponent);
}
