import type { CardId, FactionId, FrameOf, Order, Step, Trigger } from '@sietch/contracts';
import { CARDS } from '@sietch/catalog';
import { extended } from './copies';
import { declaration, type Declaration } from './declarations';
import { menu, offer, plainOffer } from './forms';
import { frameOf, leaveFrame, within } from './frames';
import { behindShield, missing, sideOf, standing, type Game, type Table } from './game';
import { declared, moment } from './plugins';
import { freeCards } from './reservations';
import { listed, privateQuestion, step, type Next, type StepMaker } from './steps';

/** A moment at which seats may react, and for which each may leave a standing order. */
export interface WindowKind extends Omit<Trigger, 'plays'> {
  /** What the number that the window is opened with measures. */
  stake?: string;
}

/** Something that a seat may do in a window. */
export interface Reaction {
  id: string;
  label: string;
  /** Whether a faction could ever make this play in a kind of window. */
  fits: (kind: WindowKind, faction: FactionId) => boolean;
  /** The cards that could ever pay for it in this game; none if it needs no card. */
  cards: (table: Table, faction: FactionId) => readonly CardId[];
  /** Public conditions, which decide who is in the window. */
  eligible?: (table: Table, faction: FactionId) => boolean;
  /** Secret conditions, which decide only what a seat is offered. */
  able?: (game: Game, faction: FactionId, card: CardId | null) => boolean;
  /** A further secret condition on a play that is made by standing order. */
  byOrder?: (game: Game, faction: FactionId) => boolean;
  /** The card that a seat plays if it chooses no other, where it may not pass. This too is its secret. */
  compulsory?: (game: Game, faction: FactionId) => CardId | undefined;
  /** Cards committed to this purpose may be played too. */
  spends?: string;
  /** A stake that differs from seat to seat, in place of the window's. */
  stake?: { label: string; of: (table: Table, faction: FactionId) => number };
  play: (game: Game, faction: FactionId, card: CardId | null) => Next;
}

export interface Announcement {
  /** What is about to happen. */
  text: string;
  aimedAt?: FactionId[];
  stake?: number;
  /** The one faction whose moment it is. */
  only?: FactionId;
}

interface Play {
  id: string;
  reaction: Reaction;
  card: CardId | null;
}

const PASS = 'pass';
const HOLD = 'hold';

/** A kind of window, with the reactions that each faction could ever make in it. */
interface Listing {
  kind: WindowKind;
  fitting: Map<FactionId, Reaction[]>;
}

/** Keyed by the list of windows, which all games with the same plugins share. */
const LISTINGS = new WeakMap<readonly WindowKind[], Map<string, Listing>>();

function listingOf(table: Table, id: string): Listing {
  const windows = declared(table, 'windows');
  let listings = LISTINGS.get(windows);
  if (!listings)
    LISTINGS.set(windows, (listings = new Map(windows.map((kind) => [kind.id, { kind, fitting: new Map() }]))));
  return listings.get(id) ?? missing(`window called ${id}`);
}

export const windowKind = (table: Table, id: string): WindowKind => listingOf(table, id).kind;

function reactionsFitting(table: Table, id: string, faction: FactionId): Reaction[] {
  const { kind, fitting } = listingOf(table, id);
  let reactions = fitting.get(faction);
  if (!reactions)
    fitting.set(faction, (reactions = declared(table, 'reactions').filter(({ fits }) => fits(kind, faction))));
  return reactions;
}

function reactionsOpenTo(table: Table, id: string, faction: FactionId): Reaction[] {
  const holdsCards = standing(table, faction).handSize > 0;
  return reactionsFitting(table, id, faction).filter(
    ({ cards, eligible }) => (holdsCards || cards(table, faction).length === 0) && (eligible?.(table, faction) ?? true),
  );
}

function playsOf(game: Game, faction: FactionId): Play[] {
  const table = game.public;
  const own = behindShield(game, faction);
  return reactionsOpenTo(table, frameOf(table, 'window').trigger, faction)
    .flatMap((reaction): Play[] => {
      const cards = reaction.cards(table, faction);
      if (cards.length === 0) return [{ id: reaction.id, reaction, card: null }];
      const hand = freeCards(own, reaction.spends);
      return cards.filter((card) => hand.includes(card)).map((card) => ({ id: card, reaction, card }));
    })
    .filter(({ reaction, card }) => reaction.able?.(game, faction, card) ?? true);
}

/** What a seat does by doing nothing: it passes, if it may. */
function leastAnswer(game: Game, faction: FactionId): string {
  if (!declared(game.public, 'reactions').some(({ compulsory }) => compulsory?.(game, faction))) return PASS;
  return playsOf(game, faction).find(({ reaction, card }) => card === reaction.compulsory?.(game, faction))?.id ?? PASS;
}

function orderOf(game: Game, faction: FactionId, frame: Pick<FrameOf<'window'>, 'trigger' | 'aimedAt'>): Order {
  const given = behindShield(game, faction).orders[frame.trigger];
  if (given) return given;
  const usual = windowKind(game.public, frame.trigger).default;
  if (usual !== 'aimed') return { do: usual };
  return { do: frame.aimedAt.includes(faction) ? 'brief' : 'pass' };
}

/** Whether a moment is aimed at a faction's side, where it has an aim, and is not its ally's own advantage. */
export function concerns(table: Table, faction: FactionId, { trigger, aimedAt }: FrameOf<'window'>): boolean {
  const { aimed, owner } = windowKind(table, trigger);
  const side = sideOf(table, faction);
  return !side.some((member) => member === owner) && (!aimed || side.some((member) => aimedAt.includes(member)));
}

function playByOrder(game: Game, faction: FactionId, frame: FrameOf<'window'>): string {
  const order = orderOf(game, faction, frame);
  if (order.do !== 'play' || !(order.always || concerns(game.public, faction, frame)))
    return leastAnswer(game, faction);
  const play = playsOf(game, faction).find(
    ({ card, reaction }) =>
      (order.card ?? card) === card &&
      (reaction.byOrder?.(game, faction) ?? true) &&
      (order.atLeast === undefined || (reaction.stake?.of(game.public, faction) ?? frame.stake) >= order.atLeast),
  );
  return play?.id ?? leastAnswer(game, faction);
}

/** Windows nest, so answers are kept by the depth of the window's frame. */
function answers(table: Table): Declaration<string> {
  return declaration(`window-${table.frames.findLastIndex(({ kind }) => kind === 'window')}`);
}

function isBrief(game: Game, faction: FactionId): boolean {
  const held = answers(game.public).peek(game, faction) === HOLD;
  return !held && orderOf(game, faction, frameOf(game.public, 'window')).do === 'brief';
}

const react = privateQuestion('window', {
  repeats: true,
  shown: (table) => frameOf(table, 'window').eligible,
  seats: (game) => {
    const frame = frameOf(game.public, 'window');
    const given = answers(game.public);
    return frame.eligible.filter((faction) => {
      const answer = given.peek(game, faction);
      return answer ? answer === HOLD : ['ask', 'brief'].includes(orderOf(game, faction, frame).do);
    });
  },
  lapse: (game, faction) => (isBrief(game, faction) ? { react: leastAnswer(game, faction) } : undefined),
  ask: (game, _args, faction) => {
    const answer = (id: string) => (): Next => answers(game.public).seal(game, faction, id);
    const plays = playsOf(game, faction).map(({ id, reaction, card }) =>
      card
        ? offer({ id, label: `Play ${CARDS[card].name}: ${reaction.label}`, ref: `card:${card}` }, [], answer(id))
        : plainOffer(id, reaction.label, answer(id)),
    );
    const hold = isBrief(game, faction) && plainOffer(HOLD, 'Hold the window open', answer(HOLD));
    const pass = leastAnswer(game, faction) === PASS && plainOffer(PASS, 'Pass', answer(PASS));
    return menu(frameOf(game.public, 'window').text, [pass, ...plays, hold], 'react');
  },
});

/** A play that leaves its window early strands the answers of later seats. */
const forgetAnswers = step('window.forgetAnswers', (game) => {
  const stranded = answers(game.public);
  for (const faction of game.public.order) stranded.take(game, faction);
});

const applyOrders = step('window.applyOrders', (game) => {
  const frame = frameOf(game.public, 'window');
  const given = answers(game.public);
  for (const faction of frame.eligible) {
    if (!given.peek(game, faction)) given.seal(game, faction, playByOrder(game, faction, frame));
  }
});

/** For a play that came to nothing: its seat gets the window's choice again, and nobody else does. */
export const reactAgain = step<FactionId>('window.reactAgain', (game, faction) => {
  const table = game.public;
  const { trigger, eligible } = frameOf(table, 'window');
  if (reactionsOpenTo(table, trigger, faction).length === 0) return [];
  const given = answers(table);
  for (const other of eligible) if (other !== faction && !given.peek(game, other)) given.seal(game, other, PASS);
  return [react(), applyOrders()];
});

/** ORDER-4: plays resolve in storm order, and one that has become pointless is not spent. */
const resolvePlays: StepMaker<{ again: Step[]; played: boolean }> = step(
  'window.resolve',
  (game, { again, played }) => {
    const given = answers(game.public);
    for (const faction of frameOf(game.public, 'window').eligible) {
      const answer = given.take(game, faction) ?? PASS;
      const play = answer === PASS ? undefined : playsOf(game, faction).find(({ id }) => id === answer);
      if (play) return [...listed(play.reaction.play(game, faction, play.card)), resolvePlays({ again, played: true })];
    }
    return [played && leaveFrame('window', [moment('cards.discarded'), ...again])];
  },
);

function isSureToPass(game: Game, faction: FactionId, trigger: string, aimedAt: FactionId[]): boolean {
  const reactions = reactionsFitting(game.public, trigger, faction);
  if (reactions.length === 0) return true;
  return orderOf(game, faction, { trigger, aimedAt }).do === 'pass' && !reactions.some(({ compulsory }) => compulsory);
}

const open = step<Announcement & { trigger: string; again: Step[] }>(
  'window.open',
  (game, { trigger, text, aimedAt = [], stake = 0, only, again }) => {
    const table = game.public;
    const seats = only ? [only] : table.order;
    // Most windows would open and close unseen.
    if (seats.every((faction) => isSureToPass(game, faction, trigger, aimedAt))) return [];
    const eligible = seats.filter((faction) => reactionsOpenTo(table, trigger, faction).length > 0);
    if (eligible.length === 0) return [];
    const steps = [forgetAnswers(), react(), applyOrders(), resolvePlays({ again, played: false })];
    return [within({ kind: 'window', trigger, text, aimedAt, stake, eligible }, steps)];
  },
);

/** Opens a window for every seat that public facts make eligible. `again` runs afterwards if anyone played. */
export function openWindow(kind: WindowKind, announcement: Announcement, again: Step[] = []): Step {
  return open(extended(announcement, { trigger: kind.id, again }));
}
