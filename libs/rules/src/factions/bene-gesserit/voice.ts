import type { Battle, CardId, FactionId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { choice, menu, offer, plainOffer, type Offer } from '../../kernel/forms';
import type { Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, step } from '../../kernel/steps';
import { cardsOf, commitPlanNeeds } from '../../phases/battle/plans';
import { noticeLeaders } from '../../phases/battle/sealing';
import { battleOf, foeOf } from '../../phases/battle/sides';
import { CARD_KINDS, kindOption, type CardKind } from '../../table/card-kinds';
import { the } from '../../table/words';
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

const power = advantage({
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

const speak = questionFor<{ faction: FactionId; target: FactionId }>('bene-gesserit.voice', (game, { target }) => {
  const order = (id: string, label: string, must: boolean): Offer =>
    offer({ id, label }, [choice('cards', 'Kind of card', KINDS.map(kindOption))], ({ cards }) => {
      const text = `The Bene Gesserit used the Voice on ${the(target)}: ${must ? 'play' : 'do not play'} a ${CARD_KINDS[cards].name}.`;
      log(game, 'voice.used', 'BG-5', text, { faction: owner, data: { target, must, cards } });
      return [attempt(power, { text, aimedAt: [target] }, [bind({ target, must, cards })])];
    });
  return menu(`The Voice: give ${the(target)} an order`, [
    order('must-not', 'Do not play…', false),
    order('must', 'Play…', true),
    plainOffer('skip', 'Say nothing'),
  ]);
});

/** The cards that a faction has been ordered to play, or not to play. */
function ordered(table: Table, faction: FactionId, must: boolean): CardId[] {
  const { voice: order } = battleOf(table);
  return order?.target === faction && order.must === must ? CARD_KINDS[order.cards as CardKind].cards : [];
}

export const voice: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  // BG-6
  modifiers: {
    barredCards: (barred, table, { faction }) => [...barred, ...ordered(table, faction, false)],
    planRules: (rules, table, { own }) => {
      const demanded = ordered(table, own.faction, true);
      if (demanded.length === 0) return rules;
      // First, because every other demand gives way to the Voice.
      return [{ reads: 'arms', holds: (plan) => cardsOf(plan).some((card) => demanded.includes(card)) }, ...rules];
    },
  },
  triggers: [
    // BG-5, BG-7
    on('battle.beforePlans', 'bene-gesserit.voice', ({ public: table }) => {
      const target = foeOf(table, owner);
      return [target && speak({ faction: owner, target })];
    }),
  ],
};
