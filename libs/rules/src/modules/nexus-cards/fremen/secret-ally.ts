import { FORCE_KINDS, type FactionId } from '@sietch/contracts';
import { effect } from '../../../kernel/effects';
import { frameOf } from '../../../kernel/frames';
import type { Table } from '../../../kernel/game';
import { sum } from '../../../kernel/lists';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { step } from '../../../kernel/steps';
import { freeOf, revivalTerms } from '../../../phases/revival/terms';
import { uncover } from '../../../table/forces';
import { forcesIn } from '../../../table/occupancy';
import { revivableForces } from '../../../table/revive';
import { countOf, merged } from '../../../table/stacks';
import { territoryName, The } from '../../../table/words';
import { nexusOffer, nexusWindow } from '../moments';
import { nexusUse } from '../use';

const card = 'fremen';
const sheltering = nexusUse({ card, role: 'secret-ally', rule: 'NXFRE-12' });
const reviving = nexusUse({ card, role: 'secret-ally', rule: 'NXFRE-14' });

const atWorm = (table: Table, faction: FactionId): number =>
  countOf(forcesIn(table, faction, frameOf(table, 'worm').territory));

const shelter = step<FactionId>('nexus-card.shelter', (game, faction) => {
  const worm = frameOf(game.public, 'worm');
  uncover(game, faction, forcesIn(game.public, faction, worm.territory), sheltering.rule);
  worm.spared.push(faction);
  log(game, 'worm.spared', sheltering.rule, `${The(faction)} came to no harm from the worm.`, { faction });
});

/** NXFRE-13 */
const beforeDevouring = nexusWindow(sheltering, {
  id: 'nexus-card.fremen.worm',
  label: 'A worm appears where you have forces',
  purpose: 'survive this worm',
  stake: { label: 'of your forces at the worm', of: atWorm },
  eligible: (table, faction) => atWorm(table, faction) > 0,
  then: (_table, faction) => [shelter(faction)],
});

const FREE = 3;
const raised = effect('nexus-card.freeRevivals', 'phase');
const raise = step<FactionId>('nexus-card.raiseFreeRate', ({ public: table }, faction) => raised.add(table, faction));

function freeLeft(table: Table, faction: FactionId): number {
  const terms = revivalTerms(table, faction);
  const dead = merged(revivableForces(table, faction));
  return Math.min(terms.free, terms.limit, sum(FORCE_KINDS.map((kind) => Math.min(dead[kind], freeOf(terms, kind)))));
}

/** How many more forces the card would revive for free, if it were played now. */
export function freeRevivalsGained(table: Table, faction: FactionId): number {
  const played = { ...table, effects: [...table.effects] };
  raised.add(played, faction);
  return freeLeft(played, faction) - freeLeft(table, faction);
}

export const secretAllies: Plugin[] = [
  sheltering.plugin({
    ...beforeDevouring.parts,
    triggers: [
      on('worm.devouring', 'nexus-card.fremen.worm', (_game, { territory }) => [
        beforeDevouring.open({ text: `A worm is about to devour all in ${territoryName(territory)}.` }),
      ]),
    ],
  }),
  reviving.plugin({
    // NXFRE-15 to NXFRE-17: only the rate changes, and the phase keeps its usual accounts.
    modifiers: {
      freeRate: (usual, table, { faction }) => (raised.has(table, faction) ? Math.max(usual, FREE) : usual),
      // NXFRE-16: on a low homeworld the card lifts the limit too, so reaching the old one does not end the phase.
      mayRevive: (usual, table, { faction }) =>
        usual || (reviving.might(table, faction) && freeRevivalsGained(table, faction) > 0),
    },
    offers: {
      revival: (game, { faction }) => [
        reviving.can(game, faction) &&
          freeRevivalsGained(game.public, faction) > 0 &&
          nexusOffer(reviving, game, faction, `raise the free revival rate to ${FREE} for this turn`, [raise(faction)]),
      ],
    },
  }),
];
