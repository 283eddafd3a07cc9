import { location } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import { choice, prompt } from '../../../kernel/forms';
import type { Game, Table } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { question, step } from '../../../kernel/steps';
import { draw, hasRoomInHand } from '../../../table/cards';
import { isHigh, occupierOf, worldsInPlay } from '../../../table/homeworlds';
import { harvests, payIncome } from '../../../table/income';
import { factionOption, The } from '../../../table/words';
import { occupyingSide } from '../occupation';
import { withWorld } from './in-play';
import { shareOwed } from './southern-hemisphere';

const world = 'giedi-prime';
const native = 'harkonnen';
const BONUS = 2;

function hasCollected(table: Table): boolean {
  return (
    harvests(table).some(
      (taken) => taken.faction === native && location(taken.location).territory.terrain === 'sand',
    ) ||
    worldsInPlay(table).some(({ id, income }) => income > 0 && occupierOf(table, id) === native) ||
    shareOwed(table, native) > 0
  );
}

function payBonus(game: Game): void {
  if (!isHigh(game.public, world) || !hasCollected(game.public)) return;
  payIncome(game, 'bank', native, BONUS);
  const text = `The Harkonnen took ${BONUS} more spice from the bank, as Giedi Prime is high.`;
  log(game, 'spice.income', 'HOME-25', text, { faction: native, data: { amount: BONUS } });
}

const takers = (table: Table): FactionId[] =>
  occupyingSide(table, world).filter((faction) => hasRoomInHand(table, faction));

function giveCard(game: Game, faction: FactionId | undefined): void {
  if (!faction || !draw(game, faction, 'HOME-25')) return;
  const text = `${The(faction)} drew the bonus card of the Harkonnen, as Giedi Prime is occupied.`;
  log(game, 'card.bonus', 'HOME-25', text, { faction });
}

const chooseTaker = question('giedi-prime.bonusCard', {
  // An any-time action may have filled a hand since.
  who: (table) => (takers(table).length > 0 ? occupyingSide(table, world).slice(0, 1) : []),
  ask: (game) =>
    prompt(
      'You occupy Giedi Prime: who draws the bonus card of the Harkonnen?',
      [choice('taker', 'Give it to', takers(game.public).map(factionOption))],
      ({ taker }) => giveCard(game, taker),
    ),
});

const seizeCard = step('giedi-prime.seizeCard', (game) => {
  const [first, second] = takers(game.public);
  return second ? [chooseTaker()] : giveCard(game, first);
});

/** HOME-25 */
export const giediPrime: Plugin = {
  inPlay: withWorld(world),
  modifiers: { bonusDraw: (usual, table) => (occupierOf(table, world) ? seizeCard() : usual) },
  triggers: [on('collection.income', 'giedi-prime.bonus', payBonus)],
};
