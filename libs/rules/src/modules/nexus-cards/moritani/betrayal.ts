import { findFrame, type TerritoryId } from '@sietch/contracts';
import { mayRevealTerror, returnTerror, terrorAt, terrorTerritories } from '../../../factions/moritani/terror/tokens';
import { frameOf } from '../../../kernel/frames';
import { behindShield } from '../../../kernel/game';
import { on, type Plugin } from '../../../kernel/plugins';
import { pick } from '../../../kernel/random';
import { step } from '../../../kernel/steps';
import { forcesIn } from '../../../table/occupancy';
import { countOf } from '../../../table/stacks';
import { territoryName, The } from '../../../table/words';
import { aimedAtTerritory } from '../aimed';
import { nexusUse } from '../use';

const card = 'moritani';

const betrayal = nexusUse({ card, role: 'betrayal', rule: 'NXCARD-39' });

const defuse = step<TerritoryId>('nexus-card.moritani.return', (game, id) =>
  returnTerror(game, pick(game.sealed.random, terrorAt(behindShield(game, card), id)), betrayal.rule),
);

const { parts, open } = aimedAtTerritory(betrayal, {
  id: 'nexus-card.moritani.defuse',
  label: 'Forces have entered a territory with Terror, which may now be revealed',
  purpose: "send a Terror token back to Moritani's supply",
  stake: {
    label: 'of your forces that face the token',
    of: (table, faction) => {
      const entry = frameOf(table, 'entry');
      return entry.faction === faction ? countOf(forcesIn(table, faction, entry.territory)) : 0;
    },
  },
  aimed: true,
  targets: terrorTerritories,
  // Once Moritani may reveal a token, the window has been the last chance.
  isTimely: (table) => !findFrame(table, 'entry'),
  act: defuse,
});

export const moritaniBetrayal: Plugin = betrayal.plugin({
  ...parts,
  triggers: [
    on('entry', 'nexus-card.moritani.defuse', ({ public: table }, entry) => [
      mayRevealTerror(table, entry) &&
        open({
          text: `${The(entry.faction)} entered ${territoryName(entry.territory)}, where Terror lies.`,
          aimedAt: [entry.faction],
        }),
    ]),
  ],
});
