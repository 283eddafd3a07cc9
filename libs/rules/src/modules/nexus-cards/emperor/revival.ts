import type { FactionId, Stack } from '@sietch/contracts';
import { isDeniedFreeRevival } from '../../../factions/choam/worthless/la-la-la';
import { offer, type Offer } from '../../../kernel/forms';
import type { Game, Table } from '../../../kernel/game';
import type { Plugin } from '../../../kernel/plugins';
import { step } from '../../../kernel/steps';
import { declareRevival } from '../../../phases/revival/declared-revival';
import { isBarred } from '../../../phases/revival/terms';
import { revivableForces } from '../../../table/revive';
import { countOf, forcesField, groupOf, merged, sizeOf } from '../../../table/stacks';
import { nexusUse } from '../use';

const MOST = 3;

const secretAlly = nexusUse({ card: 'emperor', role: 'secret-ally', rule: 'NXCARD-28' });

function couldRevive(table: Table, faction: FactionId): boolean {
  const isBanned = isBarred(table, faction) || isDeniedFreeRevival(table, faction);
  return !isBanned && countOf(revivableForces(table, faction)) > 0;
}

const revive = step<{ faction: FactionId; forces: Stack }>('nexus-card.emperor.revive', (game, { faction, forces }) =>
  declareRevival(game, { faction, rule: secretAlly.rule, forces, free: sizeOf(forces), price: 0, extra: true }),
);

function revivalOffer(game: Game, faction: FactionId): Offer | false {
  if (!secretAlly.can(game, faction) || !couldRevive(game.public, faction)) return false;
  const purpose = `revive up to ${MOST} more forces for free`;
  return offer(
    { id: 'nexus-emperor', label: secretAlly.label(purpose) },
    [forcesField(faction, revivableForces(game.public, faction), 1, MOST)],
    ({ forces }) => [secretAlly.play(faction, purpose, [revive({ faction, forces: merged(groupOf(forces)) })])],
  );
}

export const extraRevival: Plugin = secretAlly.plugin({
  offers: { revival: (game, { faction }) => [revivalOffer(game, faction)] },
  modifiers: {
    mayRevive: (usual, table, { faction }) =>
      usual || (secretAlly.might(table, faction) && couldRevive(table, faction)),
  },
});
