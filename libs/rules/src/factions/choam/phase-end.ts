import type { CardId, FactionId } from '@sietch/contracts';
import { declaration } from '../../kernel/declarations';
import { choice, menu, offer, plainOffer, preselect, prompt, type Counts } from '../../kernel/forms';
import { behindShield, standing, type Game } from '../../kernel/game';
import { on, type Plugin } from '../../kernel/plugins';
import type { Action } from '../../kernel/prompts';
import { questionFor, type Next, type StepMaker, type Steps } from '../../kernel/steps';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { interruption, isAnyTime } from '../../table/any-time';
import { cardsCounted, cardSlots } from '../../table/card-counts';
import { holdsFree } from '../../table/cards';
import { seated } from '../seated';
import { saleField, sell, sellable, selling } from './sales';
import { cardsToGive, maySwap, proposeSwap, swapping } from './swap';

// Nine phases end in each turn, and none of them waits for CHOAM. It marks cards behind its shield while the phase
// runs, and they are dealt with when it ends; only a seat that orders it is asked at the end itself.

const owner = 'choam';

const forSale = declaration<Counts>('choam.sale');
const forSwap = declaration<CardId>('choam.swap');

const sellableBy = (game: Game): CardId[] => sellable(game.public, behindShield(game, owner));
const sale = (cards: CardId[]): Steps => [cards.length > 0 && interruption(owner, [sell(cards)])];

const markForSale: Action = {
  kind: 'choam.sale',
  available: (game, faction) => faction === owner && isAnyTime(game.public) && sellableBy(game).length > 0,
  ask: (game) => {
    const cards = sellableBy(game);
    const marked = cardSlots(cardsCounted(cards, forSale.peek(game, owner) ?? {}));
    const field = preselect(saleField(cards, 0), Object.fromEntries(marked.map(({ id, max }) => [id, max])));
    return prompt('Discard for spice: these go when this phase ends', [field], (answer) =>
      forSale.seal(game, owner, { ...answer.cards }),
    );
  },
};

const markForSwap: Action = {
  kind: 'choam.swap',
  available: (game, faction) =>
    faction === owner && isAnyTime(game.public) && maySwap(game.public) && cardsToGive(game, owner).length > 0,
  ask: (game) => {
    const cards = cardsToGive(game, owner);
    const marked = cards.find(({ id }) => id === forSwap.peek(game, owner));
    const field = choice<'card', CardId | 'none'>('card', 'Give', [...cards, { id: 'none', label: 'No swap' }]);
    return prompt(
      'Swap a card: your ally is asked when this phase ends',
      [preselect(field, marked?.id ?? 'none')],
      ({ card }) => {
        forSwap.take(game, owner);
        if (card !== 'none') forSwap.seal(game, owner, card);
      },
    );
  },
};

function sellMarked(game: Game): Next {
  const marked = forSale.take(game, owner);
  return marked ? sale(cardsCounted(sellableBy(game), marked)) : [];
}

function swapMarked(game: Game): Next {
  const card = forSwap.take(game, owner);
  return card && maySwap(game.public) && holdsFree(game, owner, card) ? proposeSwap(game, card) : [];
}

const ending: WindowKind = { id: 'choam.phaseEnd', label: 'A phase is ending', rule: 'CHOAM-6', default: 'pass' };

const trade: StepMaker<{ faction: FactionId }> = questionFor('choam.trade', (game, args) => {
  const cards = sellableBy(game);
  return menu('The phase is ending', [
    cards.length > 0 &&
      offer({ id: 'sell', label: 'Discard for spice' }, [saleField(cards, 1)], (answer) => [
        ...sale(cardsCounted(cards, answer.cards)),
        trade(args),
      ]),
    maySwap(game.public) &&
      offer(
        { id: 'swap', label: 'Propose a swap to your ally' },
        [choice('card', 'Give', cardsToGive(game, owner))],
        ({ card }) => [...proposeSwap(game, card), trade(args)],
      ),
    plainOffer('done', 'Done'),
  ]);
});

/** CHOAM-6, CHOAM-7, CHOAM-19 */
export const phaseEnd: Plugin = {
  inPlay: seated(owner),
  windows: [ending, selling.window, swapping.window],
  actions: [markForSale, markForSwap],
  reactions: [
    {
      id: 'trade',
      label: 'Discard cards for spice, or propose a swap',
      fits: (kind, faction) => kind === ending && faction === owner,
      cards: () => [],
      eligible: (table) => standing(table, owner).handSize > 0,
      play: () => [trade({ faction: owner })],
    },
  ],
  triggers: [
    on('phase.over', 'choam.swap', swapMarked),
    on('phase.over', 'choam.sale', sellMarked),
    on('phase.over', 'choam.phaseEnd', () => [openWindow(ending, { text: 'The phase is ending.' })]),
  ],
};
