import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import type { Game, Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import type { Next } from '../../kernel/steps';
import { declaredRevival, revivalInWords } from '../../phases/revival/declared-revival';
import { mayUse } from '../../table/powers';
import { pay } from '../../table/spice';
import { the } from '../../table/words';
import { seated } from '../seated';

const owner = 'tleilaxu';
const FEE = 1;

const power = advantage({
  id: 'tleilaxu.income',
  owner,
  label: 'The Tleilaxu are paid for a revival',
  rule: 'TLX-27',
  lasts: 'declared-revival',
  stake: 'spice',
});
const revivedFree = effect('tleilaxu.revivedFree', 'phase');

function isFirstFree(table: Table): boolean {
  const { faction, free } = declaredRevival(table);
  return free > 0 && !revivedFree.has(table, faction) && mayUse(table, 'tleilaxu.freeRevivalFee', faction);
}

function takeFee(game: Game, reason: string): void {
  pay(game, 'bank', owner, FEE);
  const text = `The Tleilaxu took ${FEE} spice from the bank for ${reason}.`;
  log(game, 'revival.fee', 'TLX-15', text, { faction: owner, data: { amount: FEE } });
}

function announce({ public: table }: Game): Next {
  const revival = declaredRevival(table);
  const { faction, price } = revival;
  const stake = (faction === owner ? 0 : (price ?? 0)) + (isFirstFree(table) ? FEE : 0);
  const amount = price === null ? 'an agreed price' : `${stake} spice`;
  const text = `The Tleilaxu are about to gain ${amount} from the revival of ${revivalInWords(revival)} by ${the(faction)}.`;
  return [(stake > 0 || price === null) && attempt(power, { text, stake })];
}

/** TLX-15 */
function chargeFreeRevival(game: Game): void {
  const table = game.public;
  if (!isFirstFree(table)) return;
  const { faction } = declaredRevival(table);
  revivedFree.add(table, faction);
  if (!isCancelled(table, power))
    takeFee(game, faction === owner ? 'their own free revival' : `the free revival of ${the(faction)}`);
}

export const income: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  modifiers: {
    // TLX-14
    recipient: (recipient, table, { purpose, buyer }) =>
      purpose === 'revival' && buyer !== owner && !isCancelled(table, power) ? owner : recipient,
  },
  triggers: [
    on('revival.declared', 'tleilaxu.income', announce),
    on('revival.made', 'tleilaxu.freeRevivalFee', chargeFreeRevival),
    on('ghola.played', 'tleilaxu.gholaFee', (game) => takeFee(game, 'the Tleilaxu Ghola card')),
  ],
};
