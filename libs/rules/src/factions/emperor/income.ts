import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { frameOf } from '../../kernel/frames';
import { sideOf } from '../../kernel/game';
import { on, type Plugin } from '../../kernel/plugins';
import { saleUnderWay } from '../../phases/bidding';
import { the } from '../../table/words';
import { seated } from '../seated';

const owner = 'emperor';

const power = advantage({
  id: 'emperor.income',
  owner,
  label: 'The Emperor is paid for a card',
  rule: 'EMP-2',
  lasts: 'auction',
  stake: 'spice in the price',
});

/** EMP-2 */
export const income: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  modifiers: {
    recipient: (recipient, table, { purpose, buyer, payer }) =>
      purpose === 'bid' && (buyer !== owner || payer === saleUnderWay(table)?.seller) && !isCancelled(table, power)
        ? owner
        : recipient,
  },
  triggers: [
    on('auction.won', 'emperor.income', ({ public: table }) => {
      const { high, sale } = frameOf(table, 'auction');
      if (!high || high.amount === 0) return [];
      // RICH-11: of a seller's auction he gets only what the seller's side pays.
      if (sale ? !sideOf(table, sale.seller).includes(high.faction) : high.faction === owner) return [];
      const due = sale && sale.seller !== high.faction ? `any share of ${the(sale.seller)} in the ` : '';
      return [
        attempt(power, {
          text: `The Emperor is about to be paid ${due}${high.amount} spice for the card won by ${the(high.faction)}.`,
          stake: high.amount,
        }),
      ];
    }),
  ],
};
