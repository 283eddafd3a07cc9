import { DISCOVERY_CARDS, GREAT_MAKER, territory } from '@sietch/catalog';
import type { SpiceCardId } from '@sietch/contracts';
import { certain } from '../../kernel/game';
import { log } from '../../kernel/log';
import { moment, type Plugin } from '../../kernel/plugins';
import { step } from '../../kernel/steps';
import { placeSpice, type Drawing } from '../../phases/spice-blow';
import { killAll } from '../../table/forces';
import { destroySpice } from '../../table/spice';
import { territoryName } from '../../table/words';
import { switchedOn } from '../switched-on';
import { placeToken, shuffleSupplies } from './tokens';

const BLAST = { words: 'to the Discovery blow', rule: 'DISC-2' };

interface Turned {
  card: SpiceCardId;
  drawing: Drawing;
}

const leaveToken = step<SpiceCardId>('discovery.leaveToken', (game, card) => {
  const { type, site } = certain(DISCOVERY_CARDS[card], card);
  placeToken(game, type, site);
});

const erupt = step<Turned>('discovery.blow', (game, { card, drawing }) => {
  const { id, locations } = territory(certain(DISCOVERY_CARDS[card], card).territory);
  log(game, 'discovery.turned', 'DISC-2', `A Discovery blow tore through ${territoryName(id)}.`, { data: { card } });
  killAll(game, locations, BLAST);
  destroySpice(game, locations, BLAST);
  return [...placeSpice(game, card, drawing), leaveToken(card), moment('board.settled')];
});

/** DISC-1 to DISC-6 */
export const blows: Plugin = {
  inPlay: switchedOn('discovery'),
  layOut: shuffleSupplies,
  modifiers: {
    spiceCards: (cards) => [...cards, ...Object.keys(DISCOVERY_CARDS), GREAT_MAKER],
    spiceCardEffect: (usual, _table, turned) => (turned.card in DISCOVERY_CARDS ? erupt(turned) : usual),
  },
};
