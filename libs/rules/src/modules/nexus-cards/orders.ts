import type { FactionId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { menu, offer, plainOffer, preselect, subset } from '../../kernel/forms';
import { behindShield, certain } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { triggersOf } from '../../kernel/orders';
import { question } from '../../kernel/steps';
import { factionOption } from '../../table/words';
import { holdsNexusCard, nexusCardName } from './hand';

export const hasDrawn = effect('nexus-card.drawn', 'phase');

/**
 * NXCARD-5: a card's moment may come straight after the draw, so the game waits for its orders. All who drew are asked,
 * and may name the same cards, whatever they hold.
 */
export const giveOrders = question('nexus-card.orders', {
  who: (table) => table.order.filter((faction) => hasDrawn.has(table, faction) && holdsNexusCard(table, faction)),
  ask: (game, _args, faction) => {
    const { nexusCard, orders } = behindShield(game, faction);
    const held = certain(nexusCard, 'card just drawn');
    const triggers = triggersOf(game.public, faction);
    const cards = distinct(triggers.flatMap((trigger) => trigger.nexusCard ?? []));
    const hasMoments = cards.includes(held);
    const stopFor = (chosen: FactionId[]): void => {
      for (const { id, nexusCard: card } of triggers)
        if (card && chosen.includes(card) && (orders[id]?.do ?? 'pass') === 'pass') orders[id] = { do: 'ask' };
    };
    const field = subset('cards', 'For these cards (add others as a bluff)', cards.map(factionOption), 0, cards.length);
    const need = hasMoments ? 'Shall the game stop at its moments?' : 'It needs no standing order';
    return menu(`You drew ${nexusCardName(held)}. ${need}`, [
      offer({ id: 'ask', label: 'Stop and ask me' }, [preselect(field, hasMoments ? [held] : [])], (answer) =>
        stopFor(answer.cards),
      ),
      plainOffer('skip', hasMoments ? 'Leave my orders as they are' : 'Continue'),
    ]);
  },
});
