import type { FactionId } from '@sietch/contracts';
import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import { menu, plainOffer } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import { certain } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, step, type Next } from '../../kernel/steps';
import { the } from '../../table/words';
import { seatedInAdvanced } from '../seated';

const owner = 'guild';

const power = advantage({
  id: 'guild.timing',
  owner,
  label: 'The Guild takes its turn out of order',
  rule: 'GUILD-8',
  lasts: 'phase',
});

/** The Guild has let its own place go by, and so is last until it says otherwise. */
const waited = effect('guild.waited', 'phase');

const reorder = step<{ now: boolean }>('guild.reorder', (game, { now }) => {
  const order = frameOf(game.public, 'turn-order');
  const others = order.waiting.filter((faction) => faction !== owner);
  order.waiting = now ? [owner, ...others] : [...others, owner];
  if (!now) waited.add(game.public, owner);
  log(game, 'guild.timing', 'GUILD-8', now ? 'The Guild chose to take its turn now.' : 'The Guild chose to wait.', {
    faction: owner,
  });
});

const chooseTiming = questionFor<{ faction: FactionId }>('guild.timing', ({ public: table }) => {
  const { waiting } = frameOf(table, 'turn-order');
  const next = certain(
    waiting.find((faction) => faction !== owner),
    'faction to go before',
  );
  const decide = (now: boolean) => (): Next => {
    const atOwnPlace = waiting[0] === owner;
    if (now === atOwnPlace) return [];
    if (waited.has(table, owner)) return [reorder({ now })];
    const text = `The Guild is about to take its turn ${now ? 'ahead of' : 'later than'} its place in storm order.`;
    return [attempt(power, { text }, [reorder({ now })])];
  };
  return menu(`Take your turn now, or let ${the(next)} go first?`, [
    plainOffer('now', 'Take it now', decide(true)),
    plainOffer('wait', 'Wait', decide(false)),
  ]);
});

/** GUILD-8 */
export const timing: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [power.window],
  triggers: [
    on('shipment.beforeTurn', 'guild.timing', ({ public: table }) => {
      const { waiting } = frameOf(table, 'turn-order');
      return [
        waiting.includes(owner) && waiting.length > 1 && !isCancelled(table, power) && chooseTiming({ faction: owner }),
      ];
    }),
  ],
};
