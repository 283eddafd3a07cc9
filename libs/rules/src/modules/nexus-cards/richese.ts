import type { FactionId } from '@sietch/contracts';
import { chosenToken, revealEarlierToken, tokenShipper } from '../../factions/richese/no-field';
import { effect } from '../../kernel/effects';
import { choice, prompt } from '../../kernel/forms';
import { frameOf, leaveFrame } from '../../kernel/frames';
import { behindShield, certain, standing, type Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { moment, on, type Plugin } from '../../kernel/plugins';
import { releaseAll } from '../../kernel/reservations';
import { questionFor, step, type Next } from '../../kernel/steps';
import { cardInWords, saleUnderWay } from '../../phases/bidding';
import { withdrawLot } from '../../phases/sale';
import { FROM_ORBIT, type ShipmentWay } from '../../phases/shipment/ways';
import { putOnDiscards } from '../../table/cards';
import { RESERVES, stackOf } from '../../table/stacks';
import { cardName, forcesInWords, The } from '../../table/words';
import { nexusWindow } from './moments';
import { shippingTerms } from './shipping-terms';
import { nexusUse } from './use';
import { usableTokens } from '../../factions/richese/usable-tokens';

const card = 'richese';
const spoiling = nexusUse({ card, role: 'betrayal', rule: 'NXCARD-42' });
const diverting = nexusUse({ card, role: 'betrayal', rule: 'NXCARD-43' });
const cunning = nexusUse({ card, role: 'cunning', rule: 'NXCARD-44' });
const secretAlly = nexusUse({ card, role: 'secret-ally', rule: 'NXCARD-45' });

const discardLot = step('nexus-card.discardLot', (game) => {
  const lot = withdrawLot(game);
  releaseAll(game, 'bid');
  const text = `${cardName(lot)} was discarded, and the Richese paid nothing.`;
  log(game, 'cache.discarded', spoiling.rule, text, { faction: card, data: { card: lot } });
  putOnDiscards(game, card, lot);
  return [moment('auction.end'), leaveFrame('auction', [moment('cards.discarded')])];
});

const ownWin = nexusWindow(spoiling, {
  id: 'nexus-card.richese.ownWin',
  label: 'The Richese win a card from their own cache',
  purpose: 'have the card discarded',
  then: () => [discardLot()],
});

const unpaid = effect('nexus-card.sellerUnpaid', 'auction');
const divert = step('nexus-card.divertPrice', ({ public: table }) => unpaid.add(table, card));

const sale = nexusWindow(diverting, {
  id: 'nexus-card.richese.sale',
  label: 'The Richese are about to be paid for a card',
  purpose: 'send what the Richese would be paid to the bank',
  stake: 'spice in the price',
  eligible: (table) => !!frameOf(table, 'auction').high?.amount,
  then: () => [divert()],
});

function announceWin({ public: table }: Game, ownCard: boolean): Next {
  const { high } = frameOf(table, 'auction');
  if (!high || saleUnderWay(table)?.seller !== card || (high.faction === card) !== ownCard) return [];
  const text = `${The(high.faction)} won ${cardInWords(table)} with a bid of ${high.amount}.`;
  return [(ownCard ? ownWin : sale).open({ text, stake: high.amount })];
}

function shipBoth(game: Game, revealed: number, concealed: number): void {
  const table = game.public;
  revealEarlierToken(game);
  chosenToken.seal(game, card, concealed);
  standing(table, card).shownToken = revealed;
  const cargo = (frameOf(table, 'shipment').forces[RESERVES] ??= stackOf());
  const placed = stackOf(Math.min(revealed, standing(table, card).reserves.normal - cargo.normal));
  cargo.normal += placed.normal;
  const text = `One of the two No-Field tokens was a ${revealed}, and brought ${forcesInWords(card, placed)}.`;
  log(game, 'token.revealed', cunning.rule, text, { faction: card, data: { value: revealed, placed } });
}

const chooseTokens = questionFor<{ faction: FactionId }>('nexus-card.secondToken', (game) => {
  const first = certain(chosenToken.peek(game, card), 'chosen token');
  const options = usableTokens(game.public, behindShield(game, card))
    .filter((second) => second !== first)
    .flatMap((second) => [
      [second, first],
      [first, second],
    ])
    .map(([revealed, concealed]) => ({
      id: `${revealed}/${concealed}`,
      label: `Reveal the ${revealed}, and leave the ${concealed} face down`,
    }));
  return prompt('Two No-Field tokens land together', [choice('tokens', 'Tokens', options)], ({ tokens }) =>
    shipBoth(game, ...(tokens.split('/').map(Number) as [number, number])),
  );
});

const tokenPaid = nexusWindow(cunning, {
  id: 'nexus-card.richese.secondToken',
  label: 'You have paid to ship a No-Field token',
  purpose: 'ship a second No-Field token with it',
  then: (_table, faction) => [chooseTokens({ faction })],
});

const BULK = 5;

/** The Fremen have no way that they pay for, and get one that starts on the planet. */
function withBulkWays(usual: ShipmentWay[]): ShipmentWay[] {
  const paid = usual.filter(({ from, rate, cargo, agreed }) => from === 'reserves' && rate > 0 && !cargo && !agreed);
  const beyondRange = usual.some(({ zone }) => zone) ? [{ ...FROM_ORBIT, offPlanet: false }] : [];
  const bulk = [...paid, ...beyondRange].map((way) => ({
    ...way,
    id: `${way.id}+bulk`,
    label: `${way.label}, up to ${BULK} for the price of one,`,
    rule: secretAlly.rule,
    bulk: BULK,
  }));
  return [...bulk, ...usual];
}

export const richeseCard: Plugin[] = [
  spoiling.plugin({
    ...ownWin.parts,
    triggers: [on('auction.won', 'nexus-card.richese.ownWin', (game) => announceWin(game, true))],
  }),
  diverting.plugin({
    ...sale.parts,
    modifiers: {
      recipient: (usual, table, { purpose }) =>
        purpose === 'bid' && usual === card && unpaid.has(table, card) ? 'bank' : usual,
    },
    triggers: [on('auction.won', 'nexus-card.richese.sale', (game) => announceWin(game, false))],
  }),
  cunning.plugin({
    ...tokenPaid.parts,
    triggers: [
      on('shipment.paid', 'nexus-card.richese.secondToken', ({ public: table }) => [
        tokenShipper(table) === card && tokenPaid.open({ text: 'A No-Field token is about to land.' }),
      ]),
    ],
  }),
  shippingTerms(secretAlly, `ship up to ${BULK} forces for the price of one`, withBulkWays),
];
