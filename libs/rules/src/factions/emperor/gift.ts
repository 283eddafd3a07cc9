import type { FactionId } from '@sietch/contracts';
import { interruption, isAnyTime } from '../../table/any-time';
import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { number, prompt } from '../../kernel/forms';
import { allyOf, behindShield, certain } from '../../kernel/game';
import { log, tell } from '../../kernel/log';
import type { Plugin } from '../../kernel/plugins';
import { freeSpice, release, reserve } from '../../kernel/reservations';
import { step } from '../../kernel/steps';
import { pay } from '../../table/spice';
import { the } from '../../table/words';
import { seated } from '../seated';

const owner = 'emperor';
const GIFT = 'emperor.gift';

const power = advantage({ id: GIFT, owner, label: 'The Emperor gives his ally spice', rule: 'EMP-3', lasts: 'phase' });

// The amount is secret, so it waits in the reservation and not in these steps.
const handOver = step<FactionId>('emperor.handOver', (game, ally) => {
  const amount = certain(release(game, owner, GIFT), 'gift').spice;
  pay(game, owner, ally, amount);
  log(game, 'gift.made', 'EMP-3', `The Emperor gave ${the(ally)} some spice.`, { faction: owner });
  tell(game, [owner, ally], 'gift.amount', 'EMP-3', `The gift was ${amount} spice.`, {
    faction: owner,
    data: { amount },
  });
});

const keep = step('emperor.keepGift', (game) => {
  release(game, owner, GIFT);
});

/** EMP-3 */
export const gift: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  actions: [
    {
      kind: GIFT,
      available: (game, faction) =>
        faction === owner &&
        allyOf(game.public, owner) !== null &&
        isAnyTime(game.public) &&
        !isCancelled(game.public, power) &&
        freeSpice(behindShield(game, owner)) > 0,
      ask: (game) => {
        const ally = certain(allyOf(game.public, owner), 'ally');
        return prompt(
          `Give spice to ${the(ally)}`,
          [number('amount', 'Spice', 1, freeSpice(behindShield(game, owner)))],
          ({ amount }) => {
            reserve(game, owner, GIFT, { spice: amount });
            const text = `The Emperor is about to give ${the(ally)} spice.`;
            return [interruption(owner, [attempt(power, { text }, [handOver(ally)], [keep()])])];
          },
        );
      },
    },
  ],
};
