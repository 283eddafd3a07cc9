import { FACTIONS } from '@sietch/catalog';
import type { CardId, FactionId } from '@sietch/contracts';
import { effect } from '../kernel/effects';
import { behindShield, standing, type Game, type Table } from '../kernel/game';
import { removeOne } from '../kernel/lists';
import { log, tell } from '../kernel/log';
import { modify } from '../kernel/plugins';
import { pick, shuffled } from '../kernel/random';
import { freeCards } from '../kernel/reservations';
import { pay } from './spice';
import { cardName, The } from './words';

/** Tells the table what it may know of the deck and the discards (SECRET-2). */
export function showTreachery(game: Game): void {
  const { deck, discards } = game.sealed.treachery;
  Object.assign(game.public.treachery, { deck: deck.length, discards: discards.length, top: discards.at(-1) ?? null });
}

/** What each faction has discarded in this phase, since anyone could last react to it. */
export const justDiscarded = effect<CardId>('discarded', 'phase');

export function forgetDiscards(table: Table): void {
  for (const faction of table.order) justDiscarded.remove(table, faction);
}

export function takeFromDiscards(game: Game, card: CardId): void {
  removeOne(game.sealed.treachery.discards, card);
  forgetDiscards(game.public);
  showTreachery(game);
}

/** BID-8 */
export function takeFromDeck(game: Game): CardId | undefined {
  const { treachery, random } = game.sealed;
  if (treachery.deck.length === 0 && treachery.discards.length > 0) {
    treachery.deck = shuffled(random, treachery.discards.splice(0));
    forgetDiscards(game.public);
    log(game, 'cards.reshuffled', 'BID-8', 'The treachery discards were shuffled into a new deck.');
  }
  const card = treachery.deck.shift();
  showTreachery(game);
  return card;
}

export function handLimit(table: Table, faction: FactionId): number {
  return modify(table, 'handLimit', FACTIONS[faction].handLimit, { faction });
}

export function hasRoomInHand(table: Table, faction: FactionId): boolean {
  return standing(table, faction).handSize < handLimit(table, faction);
}

export function holdsFree(game: Game, faction: FactionId, card: CardId): boolean {
  const own = behindShield(game, faction);
  return own.hand.includes(card) && freeCards(own).includes(card);
}

/** One of a faction's uncommitted cards, at random. It stays in the hand. */
export function randomFreeCard(game: Game, faction: FactionId): CardId | null {
  const cards = freeCards(behindShield(game, faction));
  return cards.length > 0 ? pick(game.sealed.random, cards) : null;
}

export function addToHand(game: Game, faction: FactionId, card: CardId, rule: string): void {
  standing(game.public, faction).handSize = behindShield(game, faction).hand.push(card);
  tell(game, [faction], 'card.received', rule, `You received ${cardName(card)}.`, { faction, data: { card } });
}

export function takeFromHand(game: Game, faction: FactionId, card: CardId): void {
  const { hand } = behindShield(game, faction);
  if (!holdsFree(game, faction, card)) throw new Error(`${faction} cannot give up ${card}.`);
  removeOne(hand, card);
  standing(game.public, faction).handSize = hand.length;
}

/** Returns whether there was a card to draw. */
export function draw(game: Game, faction: FactionId, rule: string): boolean {
  const card = takeFromDeck(game);
  if (card) addToHand(game, faction, card, rule);
  return card !== undefined;
}

export interface Bounty {
  to: FactionId;
  amount: number;
  rule: string;
  /** Ends the sentence: "as Ecaz is high". */
  why: string;
}

function payBounty(game: Game, faction: FactionId, card: CardId): void {
  const bounty = modify(game.public, 'discardBounty', null, { faction, card });
  if (!bounty) return;
  const { to, amount, rule, why } = bounty;
  pay(game, 'bank', to, amount);
  const text = `${The(to)} took ${amount} spice from the bank for the discard of ${cardName(card)}, ${why}.`;
  log(game, 'discard.bounty', rule, text, { faction: to, data: { card, amount } });
}

/** The caller's log entry must show the card (SECRET-2), and come first, as a bounty may follow. */
export function discard(game: Game, faction: FactionId, card: CardId): void {
  takeFromHand(game, faction, card);
  putOnDiscards(game, faction, card);
}

/** The same, for a faction's card that is in no hand. */
export function putOnDiscards(game: Game, faction: FactionId, card: CardId): void {
  game.sealed.treachery.discards.push(card);
  justDiscarded.add(game.public, faction, card);
  showTreachery(game);
  payBounty(game, faction, card);
}

/** `purpose` ends the sentence: "to make an extra move". */
export function announcePlay(game: Game, faction: FactionId, card: CardId, rule: string, purpose: string): void {
  log(game, 'card.played', rule, `${The(faction)} played ${cardName(card)} ${purpose}.`, { faction, data: { card } });
}

/** CARD-2: a special card is played in the open, and discarded. */
export function playCard(game: Game, faction: FactionId, card: CardId, rule: string, purpose: string): void {
  announcePlay(game, faction, card, rule, purpose);
  discard(game, faction, card);
}
