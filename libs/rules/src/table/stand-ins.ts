import type { CardId, FactionId } from '@sietch/contracts';
import { behindShield, type Game, type Table } from '../kernel/game';
import { gather } from '../kernel/lists';
import { modify } from '../kernel/plugins';
import { freeCards } from '../kernel/reservations';
import { cardName } from './words';

/** The cards whose every use another card can serve. */
export type Doubled = 'karama' | 'truthtrance';

/** All that could ever be played as a card in this game, itself first. */
export const everPlayableAs = (table: Table, card: Doubled): CardId[] => modify(table, 'standIns', [card], { card });

export function playableAs(table: Table, faction: FactionId, card: Doubled): CardId[] {
  return modify(table, 'mayStandIn', false, { faction }) ? everPlayableAs(table, card) : [card];
}

/** The uncommitted cards that a faction could play as one now, with every copy. */
export function heldAs(game: Game, faction: FactionId, card: Doubled): CardId[] {
  const own = behindShield(game, faction);
  const held = playableAs(game.public, faction, card).filter((id) => own.hand.includes(id));
  return gather(held, (id) => freeCards(own).filter((copy) => copy === id));
}

/** Goes before a play's purpose in the log: "as a Karama ", or nothing for the card itself. */
export const inPlaceOf = (card: Doubled, played: CardId): string => (played === card ? '' : `as a ${cardName(card)} `);
