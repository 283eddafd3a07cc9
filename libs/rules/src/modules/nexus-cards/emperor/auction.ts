import { effect } from '../../../kernel/effects';
import { frameOf } from '../../../kernel/frames';
import { allyOf, behindShield, type Game } from '../../../kernel/game';
import { tell } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { freeSpice, releaseAll, reserve } from '../../../kernel/reservations';
import { step, type Steps } from '../../../kernel/steps';
import { waivePrice, winningBid } from '../../../phases/bidding';
import { The } from '../../../table/words';
import { nexusWindow, type NexusWindow } from '../moments';
import { nexusUse } from '../use';

const card = 'emperor';

const betrayal = nexusUse({ card, role: 'betrayal', rule: 'NXCARD-24' });
const secretAlly = nexusUse({ card, role: 'secret-ally', rule: 'NXCARD-27' });

const billed = effect('nexus-card.emperor.billed', 'auction');

const bill = step('nexus-card.emperor.shiftPrice', (game) => {
  const { faction, amount } = winningBid(game.public);
  releaseAll(game, 'bid');
  const share = Math.min(amount, freeSpice(behindShield(game, card)));
  reserve(game, card, 'bid', { spice: share });
  reserve(game, faction, 'bid', { spice: amount - share });
  billed.add(game.public, card);
  const text = `The Emperor had to pay ${share} of the ${amount} spice.`;
  tell(game, [card, faction], 'bid.taken', betrayal.rule, text, { faction, data: { amount: share } });
});

const allyWon = nexusWindow(betrayal, {
  id: 'nexus-card.emperor.bill',
  label: "The Emperor's ally has won an auction",
  purpose: "make the Emperor pay for his ally's card",
  stake: 'spice in the price',
  eligible: (table) => winningBid(table).faction === allyOf(table, card),
  then: () => [bill()],
});

const won = nexusWindow(secretAlly, {
  id: 'nexus-card.emperor.waive',
  label: 'You have won an auction, and have the spice to pay',
  purpose: 'take the card for nothing',
  stake: 'spice in the price',
  eligible: (table, faction) => winningBid(table).faction === faction,
  able: (game, faction) => freeSpice(behindShield(game, faction), 'bid') >= winningBid(game.public).amount,
  then: (_table, faction) => [waivePrice(faction)],
});

const beforePaying =
  ({ open }: NexusWindow) =>
  ({ public: table }: Game): Steps => {
    const { high } = frameOf(table, 'auction');
    if (!high?.amount) return [];
    return [open({ text: `${The(high.faction)} won the auction with a bid of ${high.amount}.`, stake: high.amount })];
  };

export const atAuction: Plugin[] = [
  betrayal.plugin({
    ...allyWon.parts,
    modifiers: {
      recipient: (recipient, table, { purpose }) =>
        purpose === 'bid' && recipient === card && billed.has(table, card) ? 'bank' : recipient,
    },
    triggers: [on('auction.won', 'nexus-card.emperor.bill', beforePaying(allyWon))],
  }),
  secretAlly.plugin({ ...won.parts, triggers: [on('auction.won', 'nexus-card.emperor.waive', beforePaying(won))] }),
];
