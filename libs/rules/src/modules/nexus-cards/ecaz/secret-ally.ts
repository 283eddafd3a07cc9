import { leader } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import { liveTraitorCards } from '../../../factions/tleilaxu/face-dancers';
import { choice, prompt } from '../../../kernel/forms';
import { behindShield, othersThan } from '../../../kernel/game';
import { tell } from '../../../kernel/log';
import type { Plugin } from '../../../kernel/plugins';
import { step } from '../../../kernel/steps';
import { factionOption, the, The } from '../../../table/words';
import { nexusAction } from '../moments';
import { nexusUse } from '../use';

const secretAlly = nexusUse({ card: 'ecaz', role: 'secret-ally', rule: 'NXCARD-23' });

const check = step<{ faction: FactionId; target: FactionId }>('nexus-card.ecaz.check', (game, { faction, target }) => {
  const holds = liveTraitorCards(game, target).some((id) => id !== 'cheap-hero' && leader(id).faction === faction);
  behindShield(game, faction).traitorCheck = { turn: game.public.turn, faction: target, holds };
  const text = `${The(target)} held ${holds ? 'a' : 'no'} traitor card of one of your leaders.`;
  tell(game, [faction], 'traitors.checked', secretAlly.rule, text, { faction, data: { target, holds } });
});

export const ecazSecretAlly: Plugin = secretAlly.plugin({
  actions: [
    nexusAction(secretAlly, {
      kind: 'nexus-card.ecaz.traitors',
      ask: ({ public: table }, faction, play) =>
        prompt(
          secretAlly.label('learn whether a faction has a traitor among your leaders'),
          [choice('target', 'Faction', othersThan(table, faction).map(factionOption))],
          ({ target }) => play(`check ${the(target)} for traitors`, [check({ faction, target })]),
        ),
    }),
  ],
});
