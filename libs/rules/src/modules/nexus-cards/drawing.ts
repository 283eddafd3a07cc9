import type { FactionId } from '@sietch/contracts';
import { menu, plainOffer } from '../../kernel/forms';
import { allyOf, type Game } from '../../kernel/game';
import { log, tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { question } from '../../kernel/steps';
import { wasNexusHeld } from '../../phases/nexus';
import { The } from '../../table/words';
import { switchedOn } from '../switched-on';
import { discardNexusCard, drawNexusCard, holdsNexusCard, layOutNexusCards, nexusCardName } from './hand';
import { giveOrders, hasDrawn } from './orders';

function replaceCard(game: Game, faction: FactionId, rule: string): FactionId {
  discardNexusCard(game, faction, rule);
  const card = drawNexusCard(game, faction);
  hasDrawn.add(game.public, faction);
  log(game, 'nexus-card.drawn', rule, `${The(faction)} drew a Nexus card.`, { faction });
  tell(game, [faction], 'nexus-card.seen', 'NXCARD-5', `You drew ${nexusCardName(card)}.`, {
    faction,
    data: { nexusCard: card },
  });
  return card;
}

/** NXCARD-3. The wish to redraw is stated first (NXCARD-4), as a question afterwards would show the card. */
const draw = question<FactionId>('nexus-card.draw', {
  who: (table, faction) => (allyOf(table, faction) ? [] : [faction]),
  ask: (game, faction) => {
    const holds = holdsNexusCard(game.public, faction);
    const verb = holds ? 'Discard it and draw' : 'Draw';
    return menu(holds ? 'Exchange your Nexus card?' : 'You have no ally. Draw a Nexus card?', [
      plainOffer('draw', verb, () => {
        replaceCard(game, faction, 'NXCARD-3');
      }),
      plainOffer('redraw', `${verb}, and draw again if it is your own faction's card`, () => {
        if (replaceCard(game, faction, 'NXCARD-3') === faction) replaceCard(game, faction, 'NXCARD-4');
      }),
      plainOffer('skip', holds ? 'Keep your card' : 'Draw none'),
    ]);
  },
});

export const drawing: Plugin = {
  inPlay: switchedOn('nexus-cards'),
  layOut: layOutNexusCards,
  triggers: [
    on('alliance.formed', 'nexus-card.discard', (game, { pair }) => {
      for (const faction of pair) discardNexusCard(game, faction, 'NXCARD-6');
    }),
    // NXCARD-2
    on('spice-blow.end', 'nexus-card.draw', ({ public: table }) =>
      wasNexusHeld(table) && table.order.some((faction) => allyOf(table, faction))
        ? [...table.order.map((faction) => draw(faction)), giveOrders()]
        : [],
    ),
  ],
};
