import type { FactionId, LeaderId } from '@sietch/contracts';
import { effect, type EffectKind } from '../../kernel/effects';
import { menu, plainOffer, type Question } from '../../kernel/forms';
import { behindShield, certain, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { question, step, type Next } from '../../kernel/steps';
import { commitPlanNeeds, legalPlans, playableLeaders } from '../../phases/battle/plans';
import { battleOf, sidesOf } from '../../phases/battle/sides';
import { availableLeaders } from '../../table/leaders';
import { leaderName, The } from '../../table/words';
import { skilledLeaderOf, withdrawn, withSkills } from './bands';

/** Its subject is a leader that stays out of this battle. */
export const inFront: EffectKind<undefined> = effect('skill.inFront', 'battle');

/** Its subject is a side whose turn to choose has gone by. */
const pastChoosing = effect('skill.stanceOver', 'battle');

const closeChoice = step<FactionId>('skill.stanceOver', ({ public: table }, side) => pastChoosing.add(table, side));

/** SKILL-5: a leader who gets a skill too late for the choice comes ready to fight. */
export function placeLateLeader(table: Table, faction: FactionId, id: LeaderId): void {
  if (!pastChoosing.has(table, faction)) return;
  inFront.remove(table, id);
  withdrawn.add(table, id);
}

function readyLeader(table: Table, faction: FactionId): LeaderId | undefined {
  const id = skilledLeaderOf(table, faction);
  return availableLeaders(table.leaders, faction, battleOf(table).territory).find((ready) => ready === id);
}

function askStance(game: Game, { faction }: { faction: FactionId }): Question {
  const table = game.public;
  const id = certain(readyLeader(table, faction), 'skilled leader');
  const name = leaderName(id);
  const stand = (behind: boolean) => (): Next => {
    (behind ? withdrawn : inFront).add(table, id);
    const text = `${The(faction)} ${behind ? `took ${name} behind` : `left ${name} in front of`} the shield.`;
    log(game, 'skill.stance', 'SKILL-5', text, { faction, data: { leader: id, behind } });
    return [commitPlanNeeds()];
  };
  return menu(`Does ${name} stay in front of your shield for this battle?`, [
    // TRUTH-5: a promise may leave no plan for anyone else.
    legalPlans(table, behindShield(game, faction)).some(({ arms }) => arms.leader !== id) &&
      plainOffer('stay', 'Stay in front: keeps the skill working, but cannot lead', stand(false)),
    plainOffer('behind', 'Go behind: the skill works only if this leader leads', stand(true)),
  ]);
}

const chooseStance = question<{ faction: FactionId }>('skill.stance', {
  who: (table, { faction }) => (readyLeader(table, faction) ? [faction] : []),
  ask: askStance,
});

function callUpLastLeaders(game: Game): void {
  const table = game.public;
  const battle = battleOf(table);
  for (const faction of sidesOf(battle).filter((side) => !battle.sealed.includes(side))) {
    const id = readyLeader(table, faction);
    if (!id || !inFront.has(table, id) || playableLeaders(table, behindShield(game, faction)).length > 0) continue;
    inFront.remove(table, id);
    withdrawn.add(table, id);
    const text = `${The(faction)} had nobody else to play, and took ${leaderName(id)} behind the shield.`;
    log(game, 'skill.calledUp', 'SKILL-5', text, { faction, data: { leader: id } });
  }
}

/** SKILL-5, SKILL-6 */
export const shield: Plugin = {
  inPlay: withSkills,
  modifiers: {
    bans: (bans, table, { faction }) => {
      const id = skilledLeaderOf(table, faction);
      return id && inFront.has(table, id) ? [...bans, ({ leader }) => leader === id] : bans;
    },
  },
  triggers: [
    on('battle.beforePlans', 'skill.stance', ({ public: table }) =>
      sidesOf(battleOf(table)).flatMap((faction) => [chooseStance({ faction }), closeChoice(faction)]),
    ),
    on('battle.leadersCounted', 'skill.callUp', callUpLastLeaders),
  ],
};
