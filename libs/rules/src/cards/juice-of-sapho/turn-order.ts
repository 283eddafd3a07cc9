import { findFrame, type FactionId } from '@sietch/contracts';
import { effect, type EffectKind } from '../../kernel/effects';
import { choice, menu, plainOffer, prompt } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import { certain, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import type { Action } from '../../kernel/prompts';
import { questionFor, type Next, type Steps } from '../../kernel/steps';
import { openWindow, type Reaction, type WindowKind } from '../../kernel/windows';
import { battleChooser, clashesOf } from '../../phases/battle/clashes';
import { mayBid, saleUnderWay } from '../../phases/bidding';
import { interruption, isAnyTime } from '../../table/any-time';
import { holdsFree, playCard } from '../../table/cards';
import { cardOption, The } from '../../table/words';
import { withRichese } from '../in-game';
import type { Procedure } from '../../hooks';

const CARD = 'juice-of-sapho';

interface Jump {
  faction: FactionId;
  last: boolean;
  /** Whose turn had begun, and is not interrupted. */
  after: FactionId | null;
}

interface Queue {
  name: string;
  window: WindowKind;
  jumps: EffectKind<Jump>;
  takesPart: (table: Table, faction: FactionId) => boolean;
}

function queue(procedure: Procedure, name: string, takesPart: Queue['takesPart']): Queue {
  const id = `${CARD}.${procedure}`;
  const window: WindowKind = {
    id,
    label: `The turns of ${name} are about to begin`,
    rule: 'RICHCARD-3',
    default: 'pass',
  };
  return { name, window, takesPart, jumps: effect(id, procedure === 'auction' ? 'auction' : 'phase') };
}

const QUEUES: Record<Procedure, Queue> = {
  auction: queue(
    'auction',
    'an auction',
    (table, faction) => mayBid(table, faction) && saleUnderWay(table)?.style !== 'silent',
  ),
  shipment: queue('shipment', 'Shipment and Movement', () => true),
  battles: queue('battles', 'choosing battles', (table, faction) => clashesOf(table, faction).length > 0),
};

function reordered(order: readonly FactionId[], table: Table, procedure: Procedure): readonly FactionId[] {
  return QUEUES[procedure].jumps.values(table, CARD).reduce((current, { faction, last, after }) => {
    if (!current.includes(faction)) return current;
    const others = current.filter((other) => other !== faction);
    return others.toSpliced(last ? others.length : others.findIndex((other) => other === after) + 1, 0, faction);
  }, order);
}

const choosePlace = questionFor<Omit<Jump, 'last'> & { procedure: Procedure }>(
  'juice-of-sapho.place',
  (game, { procedure, ...jump }) => {
    const { name, jumps } = QUEUES[procedure];
    const go = (last: boolean) => (): void => {
      jumps.add(game.public, CARD, { ...jump, last });
      const text = `${The(jump.faction)} chose to go ${last ? 'last' : 'ahead of all who had yet to act'} in ${name}.`;
      log(game, 'order.changed', 'RICHCARD-3', text, { faction: jump.faction, data: { procedure, last } });
    };
    return menu(`Where do you go in ${name}?`, [
      plainOffer('first', 'Ahead of all who have yet to act', go(false)),
      plainOffer('last', 'Last', go(true)),
    ]);
  },
);

function jump(game: Game, faction: FactionId, procedure: Procedure, after: FactionId | null): Steps {
  playCard(game, faction, CARD, 'RICHCARD-3', 'to change places in the order');
  return [choosePlace({ faction, procedure, after })];
}

function atTheStart(procedure: Procedure): Reaction {
  const { window, takesPart } = QUEUES[procedure];
  return {
    id: CARD,
    label: 'go first or last',
    fits: (kind) => kind === window,
    cards: () => [CARD],
    eligible: takesPart,
    play: (game, faction) => jump(game, faction, procedure, null),
  };
}

const begin = (procedure: Procedure) => (): Next => {
  const { window } = QUEUES[procedure];
  return [openWindow(window, { text: `${window.label}.` })];
};

/** Another faction's turn that is under way, while this one's is still to come. */
function turnAhead(table: Table, faction: FactionId): { procedure: Procedure; after: FactionId } | null {
  const shipper = findFrame(table, 'faction-turn')?.faction;
  if (shipper) {
    return shipper !== faction && frameOf(table, 'turn-order').waiting.includes(faction)
      ? { procedure: 'shipment', after: shipper }
      : null;
  }
  // ECAZ-8: the aggressor of a joint battle may not be the faction that chose it.
  const chooser = findFrame(table, 'battle') && battleChooser(table);
  return chooser && chooser !== faction && QUEUES.battles.takesPart(table, faction)
    ? { procedure: 'battles', after: chooser }
    : null;
}

const midway: Action = {
  kind: 'juice-of-sapho.order',
  available: (game, faction) =>
    holdsFree(game, faction, CARD) && isAnyTime(game.public) && turnAhead(game.public, faction) !== null,
  ask: (game, faction) =>
    prompt('Play Juice of Sapho, to go next or last', [choice('card', 'Play', [cardOption(CARD)])], () => {
      const { procedure, after } = certain(turnAhead(game.public, faction), 'turn to come');
      return [interruption(faction, jump(game, faction, procedure, after))];
    }),
};

/** RICHCARD-3 */
export const turnOrder: Plugin = {
  inPlay: withRichese,
  modifiers: { turnOrder: (order, table, { procedure }) => reordered(order, table, procedure) },
  actions: [midway],
  windows: Object.values(QUEUES).map(({ window }) => window),
  reactions: (['auction', 'shipment', 'battles'] as const).map(atTheStart),
  triggers: [
    on('auction.opening', 'juice-of-sapho.auction', begin('auction')),
    on('shipment.start', 'juice-of-sapho.shipment', begin('shipment')),
    on('battle.start', 'juice-of-sapho.battles', begin('battles')),
  ],
};
