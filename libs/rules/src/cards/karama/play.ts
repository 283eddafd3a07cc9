import type { CardId, FactionId, Step } from '@sietch/contracts';
import { attempt } from '../../kernel/attempt';
import { choice, type Asked } from '../../kernel/forms';
import { behindShield, type Game, type Table } from '../../kernel/game';
import { modify } from '../../kernel/plugins';
import { freeCards } from '../../kernel/reservations';
import { listed, step, type Steps } from '../../kernel/steps';
import type { Reaction } from '../../kernel/windows';
import { playCard } from '../../table/cards';
import { everPlayableAs, inPlaceOf, playableAs } from '../../table/stand-ins';
import { cardName, cardOption, The } from '../../table/words';
import { declareKarama, mayPlayKarama } from './declare';

/** The cards that a faction may play for the ordinary uses of Karama now. */
export function karamaCards(table: Table, faction: FactionId): CardId[] {
  return modify(table, 'karamaCards', playableAs(table, faction, 'karama'), { faction });
}

/** The part of a reaction that has it paid for with a Karama. */
export const withKarama: Pick<Reaction, 'cards' | 'able'> = {
  cards: (table, faction) => modify(table, 'karamaCards', everPlayableAs(table, 'karama'), { faction }),
  able: ({ public: table }, faction, card) => karamaCards(table, faction).some((id) => id === card),
};

export function karamasInHand(game: Game, faction: FactionId, except?: string): CardId[] {
  if (!mayPlayKarama(game.public, faction)) return [];
  const hand = freeCards(behindShield(game, faction), except);
  return karamaCards(game.public, faction).filter((card) => hand.includes(card));
}

export function karamaField(cards: CardId[]): Asked<{ card: CardId }> {
  return choice('card', 'Card', cards.map(cardOption));
}

interface Play {
  faction: FactionId;
  card: CardId;
  rule: string;
  /** Ends the sentence: "to take the card". */
  purpose: string;
  aimedAt?: FactionId[];
}

const play = step<Play & { then: Step[]; otherwise: Step[] }>('karama.play', (game, args) => {
  const { faction, card, rule, purpose, aimedAt = [], then, otherwise } = args;
  const standIn = modify(game.public, 'karamaStandIn', null, { faction, card });
  const words = inPlaceOf('karama', card) + purpose;
  playCard(game, faction, card, rule, words);
  if (!standIn) return then;
  // KARAMA-10
  return [attempt(standIn, { text: `${The(faction)} played ${cardName(card)} ${words}.`, aimedAt }, then, otherwise)];
});

/** Plays a card for an ordinary use of Karama. `otherwise` runs if it is stopped, or is a stand-in and is cancelled. */
export function playKarama(how: Play, then: Steps, otherwise: Steps = []): Step {
  const { faction, card, rule, purpose } = how;
  const played = play({ ...how, then: listed(then), otherwise: listed(otherwise) });
  return declareKarama({ faction, card, rule, purpose, then: [played], otherwise: listed(otherwise) });
}
