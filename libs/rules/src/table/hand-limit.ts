import { FACTIONS } from '@sietch/catalog';
import type { CardId, FactionId } from '@sietch/contracts';
import { choice, prompt } from '../kernel/forms';
import { behindShield, certain, standing, type Game, type Table } from '../kernel/game';
import { distinct } from '../kernel/lists';
import { log } from '../kernel/log';
import { moment } from '../kernel/plugins';
import { freeCards } from '../kernel/reservations';
import { question, step, type StepMaker } from '../kernel/steps';
import { discard, handLimit, randomFreeCard } from './cards';
import { cardName, cardOption, The } from './words';

interface Excess {
  faction: FactionId;
  rule: string;
  /** Otherwise the faction chooses. */
  atRandom?: true;
}

/** Tells the table each limit that is not the one on the faction's sheet. */
export function showHandLimits(table: Table): void {
  for (const faction of table.order) {
    const limit = handLimit(table, faction);
    const state = standing(table, faction);
    if (limit !== FACTIONS[faction].handLimit) state.handLimit = limit;
    else if (state.handLimit !== undefined) delete state.handLimit;
  }
}

function shed(game: Game, { faction, rule, atRandom }: Excess, card: CardId): void {
  const how = atRandom ? `lost ${cardName(card)} at random` : `discarded ${cardName(card)}`;
  const text = `${The(faction)} ${how}, being over a hand limit of ${handLimit(game.public, faction)}.`;
  log(game, 'card.shed', rule, text, { faction, data: { card } });
  discard(game, faction, card);
}

const isOverLimit = (table: Table, faction: FactionId): boolean =>
  standing(table, faction).handSize > handLimit(table, faction);

const chooseExcess = question<Excess>('hand.discard', {
  // An any-time action may spend a card first.
  who: (table, { faction }) => (isOverLimit(table, faction) ? [faction] : []),
  ask: (game, excess, faction) =>
    prompt(
      `You are over your hand limit of ${handLimit(game.public, faction)}. Discard a card`,
      [choice('card', 'Discard', distinct(freeCards(behindShield(game, faction))).map(cardOption))],
      ({ card }) => {
        shed(game, excess, card);
        return [discardToLimit(excess), moment('cards.discarded')];
      },
    ),
});

/** Brings a hand down to its limit. It does nothing to one that is within it. */
export const discardToLimit: StepMaker<Excess> = step('hand.discardToLimit', (game, excess) => {
  if (!isOverLimit(game.public, excess.faction)) return [];
  if (!excess.atRandom) return [chooseExcess(excess)];
  shed(game, excess, certain(randomFreeCard(game, excess.faction), 'free card to lose'));
  return [discardToLimit(excess), moment('cards.discarded')];
});
