import type { CardId, FactionId, Step } from '@sietch/contracts';
import { balisetPower } from '../../../factions/choam/worthless/baliset';
import { jubbaCloakPower } from '../../../factions/choam/worthless/jubba-cloak';
import { couldStopKarama, kullWahad, kullWahadPower } from '../../../factions/choam/worthless/kull-wahad';
import { kulonPower } from '../../../factions/choam/worthless/kulon';
import { laLaLaPower } from '../../../factions/choam/worthless/la-la-la';
import { prepaid, type Power, type WindowPower } from '../../../factions/choam/worthless/power';
import { tripPower } from '../../../factions/choam/worthless/trip-to-gamont';
import { choice, menu, offer, plainOffer } from '../../../kernel/forms';
import { behindShield, standing, type Game, type Table } from '../../../kernel/game';
import { distinct } from '../../../kernel/lists';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { freeCards } from '../../../kernel/reservations';
import { listed, questionFor, type Steps } from '../../../kernel/steps';
import { movement } from '../../../phases/shipment/move';
import { discard } from '../../../table/cards';
import { cardName, cardOption } from '../../../table/words';
import { nexusWindow, type NexusWindow } from '../moments';
import { nexusUse } from '../use';

const card = 'choam';

const cunning = nexusUse({ card, role: 'cunning', rule: 'NXCARD-18' });

const hasCardToSpend = (game: Game): boolean => freeCards(behindShield(game, card)).length > 0;
const purposeOf = (power: Power): string => `use the power of ${cardName(power.card)}`;

/** It comes after Karama's window, so a cancelled Cunning costs no treachery card. */
const chooseCard = questionFor<{ faction: FactionId; power: CardId; then: Step[] }>(
  'nexus-card.choam.spend',
  (game, { power, then }) => {
    const cards = distinct(freeCards(behindShield(game, card)));
    const spend = (spent: CardId): Steps => {
      prepaid.add(game.public, power);
      const text = `CHOAM discarded ${cardName(spent)} in place of ${cardName(power)}.`;
      log(game, 'card.spent', cunning.rule, text, { faction: card, data: { card: spent } });
      discard(game, card, spent);
      return then;
    };
    return menu(`Discard any card for the power of ${cardName(power)}`, [
      cards.length > 0
        ? offer({ id: 'discard', label: 'Discard' }, [choice('card', 'Card', cards.map(cardOption))], (answer) =>
            spend(answer.card),
          )
        : plainOffer('skip', 'You have no card left to discard'),
    ]);
  },
);

const payFor = (power: Power, then: Steps): Step =>
  chooseCard({ faction: card, power: power.card, then: listed(then) });

function windowFor(power: WindowPower): NexusWindow {
  const { id, label, stake } = power.window;
  return nexusWindow(cunning, {
    id: `nexus-card.${id}`,
    label: `${label} (as ${cardName(power.card)})`,
    purpose: purposeOf(power),
    stake,
    eligible: (table) => standing(table, card).handSize > 0,
    able: hasCardToSpend,
    then: (table) => [payFor(power, power.aim(table))],
  });
}

const POWERS = [balisetPower, jubbaCloakPower, laLaLaPower, tripPower, kullWahadPower].map((power) => ({
  power,
  ...windowFor(power),
}));

/** The worthless card has had its chance, and may have left nothing to do. */
function chancesFor(table: Table, id: CardId): Step[] {
  return POWERS.flatMap(({ power, open }) => {
    const announcement = power.card === id && power.occasion(table);
    return announcement ? [open(announcement)] : [];
  });
}

export const choamCunning: Plugin = cunning.plugin({
  windows: POWERS.flatMap(({ parts }) => parts.windows),
  reactions: POWERS.flatMap(({ parts }) => parts.reactions),
  modifiers: {
    powerChances: (steps, table, context) => [...steps, ...chancesFor(table, context.card)],
    karamaContested: (usual, table, { faction }) =>
      usual || (cunning.might(table, card) && couldStopKarama(table, faction)),
  },
  offers: {
    move: (game, { faction }) => [
      cunning.can(game, faction) &&
        hasCardToSpend(game) &&
        plainOffer('nexus-kulon', cunning.label(`discard a card to ${kulonPower.label}`), () => [
          cunning.play(faction, purposeOf(kulonPower), [payFor(kulonPower, kulonPower.aim())]),
          movement({ faction }),
        ]),
    ],
  },
  triggers: [
    // The power is to be had even where its own card is not in the deck.
    on('karama.declared', 'nexus-card.choam.kullWahad', ({ public: table }) =>
      kullWahad.inPlay(table) ? [] : chancesFor(table, kullWahadPower.card),
    ),
  ],
});
