import { LEADERS, REINFORCEMENTS, ZOAL } from '@sietch/catalog';
import { findFrame, type FactionId, type PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { answerOf } from '../forms/draft';
import { halves } from '../ui/words';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

export function BattlePlan(question: Question & { table: PublicState; faction?: FactionId }): ReactNode {
  const { leader, companion, tactics, dial, support, boost = 0 } = answerOf(question.form, question.draft);
  // A plan that a promise splits in two shows only half of itself at a time.
  if (dial === undefined || question.shortcuts.length > 0) return <AnyForm {...question} />;
  const joint = findFrame(question.table, 'battle')?.joint;
  const escort = joint && joint.lead === question.faction ? joint.escort : 0;
  const reinforced = String(tactics).split(',').includes('reinforcements') ? REINFORCEMENTS.strength : 0;
  const total = LEADERS.filter(({ id }) => id !== ZOAL && (id === leader || id === companion)).reduce(
    (sum, { strength }) => sum + strength,
    Number(dial) + Number(boost) + escort + reinforced,
  );
  const spice = Number(support ?? 0) + Number(boost);
  const price = spice > 0 ? ` for ${spice} spice` : '';
  return (
    <AnyForm
      {...question}
      verb={`Seal${price}: ${halves(total)}${leader === ZOAL ? ' + X' : ''} ${leader ? 'if your leader lives' : 'in all'}`}
    />
  );
}
