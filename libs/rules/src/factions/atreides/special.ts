import type { FactionId } from '@sietch/contracts';
import { specialReaction } from '../../cards/karama/special';
import { choice, prompt } from '../../kernel/forms';
import { behindShield, certain } from '../../kernel/game';
import { log, tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, step } from '../../kernel/steps';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { planInWords } from '../../phases/battle/arms';
import { sealPlans } from '../../phases/battle/sealing';
import { battleOf, forcesInBattle, opponentOf, sidesOf } from '../../phases/battle/sides';
import { countOf, inPlace } from '../../table/stacks';
import { factionOption, the, The } from '../../table/words';
import { seatedInAdvanced } from '../seated';

const owner = 'atreides';

const beforePlans: WindowKind = {
  id: 'atreides.special',
  label: 'Battle plans are about to be made',
  rule: 'ATR-13',
  default: 'pass',
  stake: 'of your forces in the battle',
};

const see = step<FactionId>('atreides.seePlan', (game, faction) => {
  const plan = { ...certain(behindShield(game, faction).plan, 'sealed plan') };
  behindShield(game, owner).foreseenPlan = { faction, plan };
  tell(game, [owner], 'plan.foreseen', 'ATR-13', `The plan of ${the(faction)}: ${planInWords(plan)}.`, {
    faction,
    data: { plan },
  });
});

const foresee = step<FactionId>('atreides.foresee', (game, faction) => {
  log(game, 'plan.exposed', 'ATR-13', `${The(faction)} had to seal first, for the Atreides to see.`, { faction });
  return [sealPlans([faction]), see(faction)];
});

const chooseSide = questionFor<{ faction: FactionId }>('atreides.special', ({ public: table }) =>
  prompt(
    'Whose whole plan do you see?',
    [choice('side', 'Side', sidesOf(battleOf(table)).map(factionOption))],
    ({ side }) => [foresee(side)],
  ),
);

/** ATR-13 */
export const special: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [beforePlans],
  reactions: [
    specialReaction(owner, beforePlans, 'see a whole battle plan', ({ public: table }) => {
      const battle = battleOf(table);
      return [sidesOf(battle).includes(owner) ? foresee(opponentOf(battle, owner)) : chooseSide({ faction: owner })];
    }),
  ],
  triggers: [
    on('battle.beforePlans', 'atreides.special', ({ public: table }) => {
      const battle = battleOf(table);
      const text = `${The(battle.aggressor)} and ${the(battle.defender)} are about to plan their battle ${inPlace(battle.territory)}.`;
      return [
        openWindow(beforePlans, {
          text,
          stake: sidesOf(battle).includes(owner) ? countOf(forcesInBattle(table, owner)) : 0,
        }),
      ];
    }),
    on('battle.over', 'atreides.specialOver', (game) => {
      delete behindShield(game, owner).foreseenPlan;
    }),
  ],
};
