import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { frameOf } from '../../kernel/frames';
import { sideOf } from '../../kernel/game';
import { on, type Plugin } from '../../kernel/plugins';
import { recipientOf } from '../../table/shared-payment';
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
    recipient: (recipient, table, { purpose, buyer }) =>
      purpose === 'bid' && buyer !== owner && !isCancelled(table, power) ? owner : recipient,
  },
  triggers: [
    on('auction.won', 'emperor.income', ({ public: table }) => {
      const { high } = frameOf(table, 'auction');
      if (!high || high.amount === 0) return [];
      const payer = sideOf(table, high.faction).find(
        (member) => recipientOf(table, 'bid', high.faction, member) === owner,
      );
      if (!payer) return [];
      const due = payer === high.faction ? '' : `any share of ${the(payer)} in the `;
      return [
        attempt(power, {
          text: `The Emperor is about to be paid ${due}${high.amount} spice for the card won by ${the(high.faction)}.`,
          stake: high.amount,
        }),
      ];
    }),
  ],
};
