import { CARDS } from '@sietch/catalog';
import type { Battle, FactionId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { choice, menu, offer, plainOffer, type Offer } from '../../kernel/forms';
import type { Table } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, step } from '../../kernel/steps';
import { commitPlanNeeds } from '../../phases/battle/plans';
import { noticeLeaders } from '../../phases/battle/sealing';
import { battleOf, foeOf } from '../../phases/battle/sides';
import { kindCalled, kindOption, type CardKind, type Kind } from '../../table/card-kinds';
import { treacheryCardsOf } from '../../table/decks';
import { mayUse } from '../../table/powers';
import { the, The } from '../../table/words';
import { seated } from '../seated';

const owner = 'bene-gesserit';

const KINDS: CardKind[] = [
  'projectile-weapon',
  'poison-weapon',
  'lasgun',
  'shield',
  'snooper',
  'worthless',
  'cheap-hero',
];

const nameable = (table: Table): string[] => [
  ...KINDS,
  ...distinct(treacheryCardsOf(table)).filter((card) => CARDS[card].answersToName),
];

export const voiced = advantage({
  id: 'bene-gesserit.voice',
  owner,
  label: 'The Bene Gesserit use the Voice',
  rule: 'BG-5',
  lasts: null,
  aimed: true,
});

const bind = step<NonNullable<Battle['voice']>>('bene-gesserit.bindVoice', (game, order) => {
  battleOf(game.public).voice = order;
  return [noticeLeaders(), commitPlanNeeds()];
});

interface Speaking {
  faction: FactionId;
  target: FactionId;
  /** The rule of a card that grants the order. Otherwise it is the Bene Gesserit's advantage, which can be cancelled. */
  grantedBy?: string;
}

export const speak = questionFor<Speaking>('bene-gesserit.voice', (game, { faction, target, grantedBy }) => {
  const order = (id: string, label: string, must: boolean): Offer =>
    offer({ id, label }, [choice('cards', 'Kind of card', nameable(game.public).map(kindOption))], ({ cards }) => {
      const text = `${The(faction)} used the Voice on ${the(target)}: ${must ? 'play' : 'do not play'} a ${kindCalled(cards).name}.`;
      log(game, 'voice.used', grantedBy ?? 'BG-5', text, { faction, data: { target, must, cards } });
      const bound = bind({ target, must, cards });
      return [grantedBy ? bound : attempt(voiced, { text, aimedAt: [target] }, [bound])];
    });
  return menu(`The Voice: give ${the(target)} an order`, [
    order('must-not', 'Do not play…', false),
    order('must', 'Play…', true),
    !grantedBy && plainOffer('skip', 'Say nothing'),
  ]);
});

/** What a faction has been ordered to play, or not to play. */
function ordered(table: Table, faction: FactionId, must: boolean): Kind | null {
  const { voice: order } = battleOf(table);
  return order?.target === faction && order.must === must ? kindCalled(order.cards) : null;
}

/** BG-6: what follows an order, whoever has given it. */
export const obedience: Plugin = {
  inPlay: () => true,
  modifiers: {
    bans: (bans, table, { faction }) => {
      const forbidden = ordered(table, faction, false);
      return forbidden ? [...bans, forbidden.isPlayedIn] : bans;
    },
    planRules: (rules, table, { own }) => {
      const demanded = ordered(table, own.faction, true);
      // IXCARD-10: no card is forced out of its printed role.
      if (!demanded?.cards.some((card) => own.hand.includes(card))) return rules;
      // First, because every other demand gives way to the Voice.
      return [{ reads: 'arms', holds: demanded.isPlayedIn }, ...rules];
    },
  },
};

export const voice: Plugin = {
  inPlay: seated(owner),
  windows: [voiced.window],
  triggers: [
    // BG-5, BG-7
    on('battle.beforePlans', 'bene-gesserit.voice', ({ public: table }) => {
      const target = foeOf(table, owner);
      return [target && mayUse(table, 'bene-gesserit.voice', target) && speak({ faction: owner, target })];
    }),
  ],
};
