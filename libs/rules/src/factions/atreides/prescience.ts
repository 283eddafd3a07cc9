import {
  findFrame,
  PlanElement,
  type CardId,
  type FactionId,
  type Option,
  type Plan,
  type PrivateState,
} from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { choice, menu, plainOffer, prompt } from '../../kernel/forms';
import { behindShield, certain, type Game, type Table } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { log, tell } from '../../kernel/log';
import { modify, on, type Plugin } from '../../kernel/plugins';
import { question, questionFor, step, type Next } from '../../kernel/steps';
import { NONE } from '../../phases/battle/plan-form';
import { commitPlanNeeds, legalPlans, meeting, type PlanRule } from '../../phases/battle/plans';
import { battleOf, foeOf, sidesOf } from '../../phases/battle/sides';
import { cardOption, halves, leaderOption, the, The } from '../../table/words';
import { seated } from '../seated';

const owner = 'atreides';

const power = advantage({
  id: 'atreides.prescience',
  owner,
  label: 'The Atreides use Prescience',
  rule: 'ATR-5',
  lasts: null,
  aimed: true,
});

/** ATR-6 */
function boundBy(table: Table, { faction, prescience: answer }: PrivateState): PlanRule | null {
  const asked = battleOf(table).prescience;
  if (!answer || asked?.target !== faction) return null;
  return {
    reads: asked.element === 'dial' ? 'commitment' : 'arms',
    holds: (plan) => plan[asked.element] === answer.value,
  };
}

function optionFor(element: PlanElement, value: Plan[PlanElement]): Option {
  if (value === null) return { id: NONE, label: 'None' };
  if (typeof value === 'number') return { id: String(value), label: halves(value) };
  return element === 'leader' ? leaderOption(value) : cardOption(value as CardId);
}

const answer = question('atreides.prescienceAnswer', {
  who: (table) => [certain(battleOf(table).prescience, 'Prescience').target],
  ask: (game, _args, target) => {
    const battle = battleOf(game.public);
    const { by, element } = certain(battle.prescience, 'Prescience');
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
        for (const faction of audience) behindShield(game, faction).prescience = { value };
        const text = `${The(target)} named this ${element}: ${options[index]?.label}.`;
        tell(game, audience, 'prescience.answered', 'ATR-5', text, { faction: target, data: { element, value } });
        return [commitPlanNeeds()];
      },
    );
  },
});

const bind = step<{ target: FactionId; element: PlanElement }>('atreides.bindPrescience', (game, asked) => {
  battleOf(game.public).prescience = { by: owner, ...asked };
  return [answer()];
});

const ask = questionFor<{ faction: FactionId; target: FactionId }>('atreides.prescience', (game, { target }) =>
  menu(`Prescience: which part of the plan of ${the(target)} do you ask for?`, [
    ...modify(game.public, 'foreseeable', PlanElement.options, { faction: target }).map((element) =>
      plainOffer(element, `The ${element}`, () => {
        const text = `The Atreides used Prescience on ${the(target)}, and asked for the ${element}.`;
        log(game, 'prescience.asked', 'ATR-5', text, { faction: owner, data: { target, element } });
        return [attempt(power, { text, aimedAt: [target] }, [bind({ target, element })])];
      }),
    ),
    plainOffer('skip', 'Ask nothing'),
  ]),
);

function forget(game: Game): void {
  for (const own of Object.values(game.private)) delete own.prescience;
}

/** ATR-6: an answer that no legal plan matches any more is given again. */
function askAgainIfBroken(game: Game): Next {
  const battle = findFrame(game.public, 'battle');
  const target = battle?.prescience?.target;
  if (!target || battle.sealed.includes(target)) return [];
  const own = behindShield(game, target);
  const rule = boundBy(game.public, own);
  if (!rule || meeting(legalPlans(game.public, own), rule).length > 0) return [];
  forget(game);
  log(game, 'prescience.reopened', 'ATR-6', `No plan of ${the(target)} matched the answer to Prescience any more.`, {
    faction: target,
  });
  return [answer()];
}

export const prescience: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  modifiers: {
    planRules: (rules, table, { own }) => {
      const rule = boundBy(table, own);
      return rule ? [...rules, rule] : rules;
    },
  },
  triggers: [
    // ATR-5, ATR-7
    on('battle.beforePlans', 'atreides.prescience', ({ public: table }) => {
      const target = foeOf(table, owner);
      return [target && ask({ faction: owner, target })];
    }),
    on('interruption.end', 'atreides.prescienceAgain', askAgainIfBroken),
    on('battle.over', 'atreides.prescienceOver', forget),
  ],
};
