import { leader as disc } from '@sietch/catalog';
import type { FactionId, LeaderId } from '@sietch/contracts';
import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import { menu, plainOffer } from '../../kernel/forms';
import { allyOf, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, type Next } from '../../kernel/steps';
import { declaredRevival, revivalInWords, withdrawRevival } from '../../phases/revival/declared-revival';
import { revivalTerms } from '../../phases/revival/terms';
import { isFreelance } from '../../table/leaders';
import { hasAnythingToRevive } from '../../table/revive';
import { sizeOf } from '../../table/stacks';
import { the, The } from '../../table/words';
import { seated } from '../seated';

const owner = 'tleilaxu';

const power = advantage({
  id: 'tleilaxu.halfPrice',
  owner,
  label: 'The Tleilaxu or their ally revive at half price',
  rule: 'TLX-26',
  lasts: 'phase',
  stake: 'spice saved',
});
const granted = effect('tleilaxu.halfPrice', 'phase');

/** TLX-26: a cancellation holds for one leader, or for a faction's forces however it splits them afresh. */
const scopeOf = (faction: FactionId, leader: LeaderId | null): string => `${faction}/${leader ?? 'forces'}`;

/** TLX-12, TLX-13, TLX-19, TLX-20 */
function isHalved(table: Table, faction: FactionId, leader: LeaderId | null): boolean {
  // VIDAL-8: he is neither their own leader nor a ghola.
  if (faction === owner && leader && isFreelance(leader)) return false;
  return (faction === owner || granted.has(table, faction)) && !isCancelled(table, power, scopeOf(faction, leader));
}

/** TLX-19 */
const decide = questionFor<{ faction: FactionId; ally: FactionId }>('tleilaxu.allyPrice', (game, { ally }) =>
  menu(`Let ${the(ally)} revive at half price this turn?`, [
    plainOffer('grant', 'Half price', () => {
      granted.add(game.public, ally);
      log(game, 'revival.granted', 'TLX-19', `The Tleilaxu let ${the(ally)} revive at half price.`, { faction: owner });
    }),
    plainOffer('skip', 'Full price'),
  ]),
);

function announce({ public: table }: Game): Next {
  const revival = declaredRevival(table);
  const { faction, forces, free, leader, price, extra } = revival;
  if (price === null || extra || !isHalved(table, faction, leader)) return [];
  const each = revivalTerms(table, faction).prices[forces.elite > 0 ? 'elite' : 'normal'];
  const stake = (leader ? disc(leader).strength : (sizeOf(forces) - free) * each) - price;
  const text = `${The(faction)} declared the revival of ${revivalInWords(revival)} at half price, for ${price} spice.`;
  return [stake > 0 && attempt(power, { text, stake, scope: scopeOf(faction, leader) }, [], [withdrawRevival()])];
}

export const halfPrice: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  modifiers: {
    revivalPrice: (price, table, { faction, leader }) =>
      isHalved(table, faction, leader) ? Math.ceil(price / 2) : price,
  },
  triggers: [
    on('revival.start', 'tleilaxu.allyPrice', ({ public: table }) => {
      const ally = allyOf(table, owner);
      return [ally && hasAnythingToRevive(table, ally) && decide({ faction: owner, ally })];
    }),
    on('revival.declared', 'tleilaxu.halfPrice', announce),
  ],
};
