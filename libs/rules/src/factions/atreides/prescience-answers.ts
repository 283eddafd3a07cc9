import {
  findFrame,
  type CardId,
  type FactionId,
  type Option,
  type Plan,
  type PlanElement,
  type PrivateState,
} from '@sietch/contracts';
import { choice, prompt } from '../../kernel/forms';
import { behindShield, certain, type Game, type Table } from '../../kernel/game';
import { distinct, removeKey } from '../../kernel/lists';
import { log, tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { question, step, type Next } from '../../kernel/steps';
import { NONE } from '../../phases/battle/plan-form';
import { commitPlanNeeds, legalPlans, meeting, type PlanRule } from '../../phases/battle/plans';
import { battleOf, sidesOf } from '../../phases/battle/sides';
import { cardOption, halves, leaderOption, the, The } from '../../table/words';

// What follows a question by Prescience, whoever has put it.

type Foreseen = NonNullable<PrivateState['prescience']>;

/** ATR-6 */
function boundBy(table: Table, { faction, prescience: answers = {} }: PrivateState): [PlanElement, PlanRule][] {
  const asked = battleOf(table).prescience;
  if (asked?.target !== faction) return [];
  return asked.elements
    .filter((element) => element in answers)
    .map((element) => [
      element,
      { reads: element === 'dial' ? 'commitment' : 'arms', holds: (plan) => plan[element] === answers[element] },
    ]);
}

function optionFor(element: PlanElement, value: Plan[PlanElement]): Option {
  if (value === null) return { id: NONE, label: 'None' };
  if (typeof value === 'number') return { id: String(value), label: halves(value) };
  return element === 'leader' ? leaderOption(value) : cardOption(value as CardId);
}

const answer = question<{ element: PlanElement }>('atreides.prescienceAnswer', {
  who: (table) => [certain(battleOf(table).prescience, 'Prescience').target],
  ask: (game, { element }, target) => {
    const battle = battleOf(game.public);
    const { by } = certain(battle.prescience, 'Prescience');
    const space = legalPlans(game.public, behindShield(game, target));
    const values = distinct<Plan[PlanElement]>(
      element === 'dial'
        ? distinct(space.map(({ commitments }) => commitments)).flatMap((list) => list.map(({ dial }) => dial))
        : space.map(({ arms }) => arms[element]),
    );
    const options = values.map((value) => optionFor(element, value));
    return prompt(
      `Prescience: name your ${element}. Your plan must match it`,
      [choice('answer', `Your ${element}`, options)],
      (given) => {
        const index = options.findIndex(({ id }) => id === given.answer);
        const value = values[index] ?? null;
        const audience = distinct([by, ...sidesOf(battle)]);
        const answers: Foreseen = { ...behindShield(game, target).prescience, [element]: value };
        for (const faction of audience) behindShield(game, faction).prescience = { ...answers };
        const text = `${The(target)} named this ${element}: ${options[index]?.label}.`;
        tell(game, audience, 'prescience.answered', 'ATR-5', text, { faction: target, data: { element, value } });
        return [commitPlanNeeds()];
      },
    );
  },
});

export interface Foresight {
  by: FactionId;
  target: FactionId;
  element: PlanElement;
}

/** Has the target answer, and holds its plan to the answer. */
export const foresee = step<Foresight>('atreides.bindPrescience', (game, { by, target, element }) => {
  const battle = battleOf(game.public);
  battle.prescience = { by, target, elements: [...(battle.prescience?.elements ?? []), element] };
  return [answer({ element })];
});

/** ATR-6: an answer that no legal plan matches any more is given again. */
function askAgainIfBroken(game: Game): Next {
  const battle = findFrame(game.public, 'battle');
  const target = battle?.prescience?.target;
  if (!target || battle.sealed.includes(target)) return [];
  const own = behindShield(game, target);
  const space = legalPlans(game.public, own);
  const broken = boundBy(game.public, own).filter(([, rule]) => meeting(space, rule).length === 0);
  return broken.map(([element]) => {
    for (const { prescience } of Object.values(game.private)) if (prescience) removeKey(prescience, element);
    const text = `No plan of ${the(target)} matched the answer to Prescience any more.`;
    log(game, 'prescience.reopened', 'ATR-6', text, { faction: target });
    return answer({ element });
  });
}

export const prescienceAnswers: Plugin = {
  inPlay: () => true,
  modifiers: { planRules: (rules, table, { own }) => [...rules, ...boundBy(table, own).map(([, rule]) => rule)] },
  triggers: [
    on('interruption.end', 'atreides.prescienceAgain', askAgainIfBroken),
    on('battle.over', 'atreides.prescienceOver', (game) => {
      for (const own of Object.values(game.private)) delete own.prescience;
    }),
  ],
};
