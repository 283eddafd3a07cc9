import type { Answer, Decision } from '@sietch/contracts';
import { battleOf, sidesOf } from '@sietch/rules';
import type { Rival } from '../battle/anticipation';
import type { Level } from '../levels';
import type { Mind } from '../mind';
import { usualAnswer } from '../playbook';
import { requiredPrompt } from '../uninformed/quick-reply';
import { answerTo } from '../wish';
import { outguessing } from './outguessing';
import { REHEARSALS } from './rehearsals';

export function isSearchedBattle(decision: Decision): boolean {
  const { kind } = requiredPrompt(decision);
  const { public: table, private: own } = decision;
  if (kind === 'battle.plan') return !own.foreseenPlan;
  // It does not know an ally's hand well enough to plan with it.
  return kind in REHEARSALS && sidesOf(battleOf(table)).includes(own.faction);
}

/** Its plan, its Voice or its part in Prescience, against the plans that a rival would make. */
export function searchBattle(mind: Mind, { playbook }: Level, decision: Decision, rival: Rival): Answer {
  const prompt = requiredPrompt(decision);
  const rehearse = REHEARSALS[prompt.kind];
  if (rehearse) return answerTo(prompt.form, rehearse(rival, mind, prompt.form));
  return usualAnswer(playbook, { ...mind, planBattle: outguessing(rival) }, prompt);
}
