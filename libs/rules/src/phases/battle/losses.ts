import { territory } from '@sietch/catalog';
import { FORCE_KINDS, type CardId, type FactionId, type Stack } from '@sietch/contracts';
import { choice, preselect, prompt, subset } from '../../kernel/forms';
import type { Game, Table } from '../../kernel/game';
import { distinct, groupBy } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { modify } from '../../kernel/plugins';
import { release } from '../../kernel/reservations';
import { questionFor, step, type Steps } from '../../kernel/steps';
import { discard } from '../../table/cards';
import { kill, killAll, lose, type Cause } from '../../table/forces';
import { destroySpice, pay } from '../../table/spice';
import { forceSlots, groupOf, sizeOf } from '../../table/stacks';
import { cardName, cardOption, forcesInWords, inWords, The } from '../../table/words';
import { allocationsOf } from './allocation';
import { outcomeOf, wonByTraitor } from './outcome';
import { cardsOf, ownSupport, PLAN } from './plans';
import { battleOf, forcesInBattle, revealedPlan, sidesOf } from './sides';

const IN_BATTLE: Cause = { words: 'in battle', rule: 'BATTLE-21', inBattle: true };
const EXPLOSION: Cause = { words: 'in the explosion', rule: 'BATTLE-17', inBattle: true };
const DEFEATS = { totals: 'BATTLE-21', traitor: 'BATTLE-14', traitors: 'BATTLE-15' };

/** ADV-12 */
export const paySupport = step('battle.paySupport', (game) => {
  const battle = battleOf(game.public);
  for (const side of sidesOf(battle)) {
    release(game, side, PLAN);
    const support = ownSupport(game.public, side, revealedPlan(battle, side).support);
    if (support === 0 || wonByTraitor(battle, side)) continue;
    pay(game, side, 'bank', support);
    log(game, 'battle.support', 'ADV-12', `${The(side)} paid ${support} spice in support.`, {
      faction: side,
      data: { amount: support },
    });
  }
});

/** ADV-13: the different sets of forces that make up a side's revealed dial, the smallest first. */
function possibleLosses(table: Table, side: FactionId): Map<string, Stack> {
  const { dial, support } = revealedPlan(battleOf(table), side);
  const stacks = allocationsOf(table, side, support)
    .filter((allocation) => allocation.dial === dial && allocation.support === support)
    .map(({ forces }) => forces)
    .sort((a, b) => sizeOf(a) - sizeOf(b));
  return new Map([...groupBy(stacks, ({ normal, elite }) => `${normal}+${elite}`)].map(([id, [stack]]) => [id, stack]));
}

/** BATTLE-21: the winner chooses which locations each kind comes from. */
function loseStack(table: Table, faction: FactionId, stack: Stack | undefined): Steps {
  return FORCE_KINDS.map((kind) => {
    const slots = forceSlots(faction, forcesInBattle(table, faction), [kind]);
    const among = groupOf(Object.fromEntries(slots.map(({ id, max }) => [id, max])));
    return lose({ faction, among, count: stack?.[kind] ?? 0, cause: IN_BATTLE });
  });
}

const chooseAllocation = questionFor<{ faction: FactionId }>('battle.losses', ({ public: table }, { faction }) => {
  const stacks = possibleLosses(table, faction);
  const options = [...stacks].map(([id, stack]) => ({ id, label: forcesInWords(faction, stack) }));
  return prompt('You won. Which forces made up your dial?', [choice('losses', 'Lose', options)], ({ losses }) =>
    loseStack(table, faction, stacks.get(losses)),
  );
});

export const takeLosses = step('battle.takeLosses', (game) => {
  const table = game.public;
  const battle = battleOf(table);
  const { by, winner } = outcomeOf(battle);
  if (by === 'explosion') {
    const { locations } = territory(battle.territory);
    killAll(game, locations, EXPLOSION);
    return destroySpice(game, locations, EXPLOSION);
  }
  const defeat = { ...IN_BATTLE, rule: DEFEATS[by] };
  for (const side of sidesOf(battle)) if (side !== winner) kill(game, side, forcesInBattle(table, side), defeat);
  if (!winner || by === 'traitor') return [];
  const [only, another] = possibleLosses(table, winner).values();
  return another ? [chooseAllocation({ faction: winner })] : loseStack(table, winner, only);
});

function discardPlayed(game: Game, faction: FactionId, cards: CardId[]): void {
  if (cards.length === 0) return;
  for (const card of cards) discard(game, faction, card);
  log(game, 'cards.discarded', 'BATTLE-22', `${The(faction)} discarded ${inWords(cards.map(cardName))}.`, {
    faction,
    data: { cards },
  });
}

const chooseKept = questionFor<{ faction: FactionId; cards: CardId[] }>('battle.keep', (game, { faction, cards }) => {
  const options = distinct(cards).map(cardOption);
  const field = preselect(subset('keep', 'Keep', options, 0, options.length), distinct(cards));
  return prompt('You won. Which of the cards that you played do you keep?', [field], ({ keep }) =>
    discardPlayed(
      game,
      faction,
      cards.filter((card) => !keep.includes(card)),
    ),
  );
});

/** BATTLE-13, BATTLE-22 */
export const settleCards = step('battle.cards', (game) => {
  const battle = battleOf(game.public);
  return sidesOf(battle).map((faction) => {
    const played = cardsOf(revealedPlan(battle, faction));
    const won = outcomeOf(battle).winner === faction;
    // A side that won by its own call used none of its cards (BATTLE-13, IXCARD-7).
    const usual = won ? played.filter((card) => card !== 'cheap-hero') : [];
    const cards = wonByTraitor(battle, faction) ? played : modify(game.public, 'keepableCards', usual, { faction });
    discardPlayed(
      game,
      faction,
      played.filter((card) => !cards.includes(card)),
    );
    return cards.length > 0 && chooseKept({ faction, cards });
  });
});
