import type { ReactNode } from 'react';
import { choiceOf } from '../forms/draft';
import type { FieldProps } from '../forms/Fields';
import { choose } from '../forms/refs';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

function battleList({ field, draft, onChange }: FieldProps): ReactNode {
  return field.type !== 'choice' ? null : (
    <div className="options stacked">
      {field.options.map((option) => (
        <button
          key={option.id}
          type="button"
          aria-pressed={option === choiceOf(field, draft)}
          onClick={() => onChange(choose({ field, option }, draft))}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}

/** The battles are few and their order matters, so all are in sight and none is in a drop-down list. */
export function BattleChoice(question: Question): ReactNode {
  return <AnyForm {...question} control={battleList} verb="Fight this battle" />;
}
