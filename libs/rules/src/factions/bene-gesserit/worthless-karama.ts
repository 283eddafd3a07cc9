import { advantage } from '../../kernel/attempt';
import type { Plugin } from '../../kernel/plugins';
import { CARD_KINDS } from '../../table/card-kinds';
import { treacheryCardsOf } from '../../table/decks';
import { seatedInAdvanced } from '../seated';

const owner = 'bene-gesserit';
const WORTHLESS = CARD_KINDS.worthless.cards;

const power = advantage({
  id: 'bene-gesserit.worthlessKarama',
  owner,
  label: 'The Bene Gesserit play a worthless card as a Karama',
  rule: 'BG-9',
  lasts: null,
  aimed: true,
});

/** BG-9 */
export const worthlessKarama: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [power.window],
  modifiers: {
    karamaCards: (cards, table, { faction }) =>
      faction === owner ? [...WORTHLESS.filter((card) => treacheryCardsOf(table).includes(card)), ...cards] : cards,
    karamaStandIn: (usual, _table, { faction, card }) =>
      faction === owner && WORTHLESS.includes(card) ? power : usual,
  },
};
