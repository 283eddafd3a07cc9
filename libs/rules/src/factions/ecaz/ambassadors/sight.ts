import type { Glimpse } from '@sietch/contracts';
import { behindShield, type Game } from '../../../kernel/game';
import { log, tell } from '../../../kernel/log';
import { pick } from '../../../kernel/random';
import { step } from '../../../kernel/steps';
import { cardName, inWords, leaderName, the, The } from '../../../table/words';
import { liveTraitorCards } from '../../tleilaxu/face-dancers';
import { audienceOf, comeToNothing } from './audience';

function note(game: Game, seen: Pick<Glimpse, 'hand' | 'traitor'>): void {
  const { beneficiary, entrant } = audienceOf(game.public);
  (behindShield(game, beneficiary).glimpses ??= []).push({ turn: game.public.turn, faction: entrant, ...seen });
}

/** AMB-10 */
export const seeHand = step('ambassador.seeHand', (game) => {
  const { beneficiary: faction, entrant } = audienceOf(game.public);
  // Sorted, as the order of a hand tells when each card came.
  const hand = behindShield(game, entrant).hand.toSorted();
  if (hand.length === 0) return comeToNothing(game, `${the(entrant)} had no cards`);
  note(game, { hand });
  log(game, 'ambassador.looked', 'AMB-10', `${The(faction)} saw the hand of ${the(entrant)}.`, { faction });
  tell(game, [faction], 'ambassador.hand', 'AMB-10', `${The(entrant)} held ${inWords(hand.map(cardName))}.`, {
    faction,
    data: { entrant, hand },
  });
});

/** AMB-17 */
export const seeTraitor = step('ambassador.seeTraitor', (game) => {
  const { beneficiary: faction, entrant } = audienceOf(game.public);
  const cards = liveTraitorCards(game, entrant);
  if (cards.length === 0) return comeToNothing(game, `${the(entrant)} had no traitor card`);
  const traitor = pick(game.sealed.random, cards);
  note(game, { traitor });
  log(game, 'ambassador.looked', 'AMB-17', `${The(faction)} saw a traitor card of ${the(entrant)}.`, { faction });
  const text = `The card that ${the(faction)} saw is ${leaderName(traitor)}.`;
  tell(game, [faction, entrant], 'ambassador.traitor', 'AMB-17', text, { faction, data: { entrant, leader: traitor } });
});
