import { findFrame, type Phase, type TerritoryId } from '@sietch/contracts';
import { allyOf, certain, type Game, type Table } from '../../../kernel/game';
import { moment, on, type Plugin } from '../../../kernel/plugins';
import { step, type Steps } from '../../../kernel/steps';
import { uncover } from '../../../table/forces';
import { forcesIn, hasForcesIn, territoriesOf } from '../../../table/occupancy';
import { relocate } from '../../../table/relocate';
import { countOf, RESERVES } from '../../../table/stacks';
import { aimedAtTerritory } from '../aimed';
import { nexusUse } from '../use';

const card = 'ecaz';

const betrayal = nexusUse({ card, role: 'betrayal', rule: 'NXCARD-21' });

function sharedTerritories(table: Table): TerritoryId[] {
  const ally = allyOf(table, card);
  return ally ? territoriesOf(table, card).filter((id) => hasForcesIn(table, ally, id)) : [];
}

const sendAllyHome = step<TerritoryId>('nexus-card.ecaz.sendHome', (game, id) => {
  const faction = certain(allyOf(game.public, card), 'ally of Ecaz');
  const forces = uncover(game, faction, forcesIn(game.public, faction, id), betrayal.rule);
  if (countOf(forces) === 0) return [moment('board.settled')];
  return [relocate({ faction, forces, to: RESERVES, by: 'nexus-card', verb: 'took back', rule: betrayal.rule })];
});

const QUIET_PHASES: Phase[] = ['charity', 'bidding', 'revival'];

const { parts, open } = aimedAtTerritory(betrayal, {
  id: 'nexus-card.ecaz.part',
  label: 'Shipment and Movement is about to begin, and Ecaz shares a territory',
  purpose: "send Ecaz's ally home from a territory that they share",
  stake: "of the ally's forces in one shared territory",
  targets: sharedTerritories,
  isTimely: (table) =>
    table.frames.at(-1)?.kind === 'nexus' || (QUIET_PHASES.includes(table.phase) && !findFrame(table, 'entry')),
  act: sendAllyHome,
});

function lastChance({ public: table }: Game): Steps {
  const ally = allyOf(table, card);
  if (!ally) return [];
  const stake = Math.max(0, ...sharedTerritories(table).map((id) => countOf(forcesIn(table, ally, id))));
  return [open({ text: 'Shipment and Movement is about to begin.', stake })];
}

export const ecazBetrayal: Plugin = betrayal.plugin({
  ...parts,
  triggers: [on('shipment.start', 'nexus-card.ecaz.part', lastChance)],
});
