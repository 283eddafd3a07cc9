import { FACTIONS } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import { menu, plainOffer } from '../../kernel/forms';
import { allyOf } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, step } from '../../kernel/steps';
import { revivableForces } from '../../table/revive';
import { countOf } from '../../table/stacks';
import { the } from '../../table/words';
import { seated } from '../seated';

const owner = 'fremen';
const ID = 'fremen.allyRevivals';
const FREE = 3;

const power = advantage({
  id: ID,
  owner,
  label: 'The Fremen give their ally free revivals',
  rule: 'FRE-8',
  lasts: null,
});
const granted = effect(ID, 'phase');

const grant = step<FactionId>('fremen.grantRevivals', (game, ally) => {
  granted.add(game.public, ally);
  log(game, 'revival.granted', 'FRE-8', `The Fremen gave ${the(ally)} ${FREE} free revivals.`, { faction: owner });
});

const decide = questionFor<{ faction: FactionId; ally: FactionId }>(ID, (_game, { ally }) =>
  menu(`Give ${the(ally)} ${FREE} free revivals this turn?`, [
    plainOffer('grant', 'Give them', () => [
      attempt(power, { text: `The Fremen are about to give ${the(ally)} ${FREE} free revivals.` }, [grant(ally)]),
    ]),
    plainOffer('skip', 'Do not'),
  ]),
);

/** FRE-8 */
export const allyRevivals: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  modifiers: {
    revivalTerms: (terms, table, { faction }) => (granted.has(table, faction) ? { ...terms, free: FREE } : terms),
  },
  triggers: [
    // Nobody is asked when the ally's own free revivals would empty its tanks.
    on('revival.start', ID, ({ public: table }) => {
      const ally = allyOf(table, owner);
      return [
        ally && countOf(revivableForces(table, ally)) > FACTIONS[ally].freeRevivals && decide({ faction: owner, ally }),
      ];
    }),
  ],
};
