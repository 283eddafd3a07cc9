import { explodes, ZOAL } from '@sietch/catalog';
import { dialedIn, type Field, findFrame, type Plan, sumIn, sumOfTerms, type View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { answerOf } from '../forms/draft';
import { FaceField } from '../forms/FaceField';
import type { FieldProps } from '../forms/Fields';
import { Wheel } from '../forms/Wheel';
import { Sum } from '../stage/Sum';
import { halves, plural } from '../ui/words';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

const PIECES = new Set(['leader', 'companion', 'weapon', 'defense', 'tactics']);

function stopsOf(field: Field): number[] {
  if (field.type === 'number') return Array.from({ length: field.max - field.min + 1 }, (_, n) => field.min + n);
  return field.type === 'choice' ? field.options.map(({ id }) => Number(id)) : [];
}

function planControl({ field, draft, onChange }: FieldProps, note?: string): ReactNode {
  if (field.type === 'choice' && PIECES.has(field.name)) return <FaceField {...{ field, draft, onChange }} />;
  if (field.name !== 'dial') return null;
  return (
    <Wheel
      label="Dial"
      note={note}
      stops={stopsOf(field)}
      value={Number(answerOf([field], draft).dial)}
      // Support starts again from the least that the new dial needs, so that no spice is spent unnoticed.
      onChange={(dial) => onChange({ ...draft, support: 0, dial: field.type === 'number' ? dial : String(dial) })}
    />
  );
}

/** What Prescience or the special Karama has shown of the opponent's plan. */
function foreseen({ public: table, private: own }: View): Partial<Plan> {
  const target = findFrame(table, 'battle')?.prescience?.target;
  return own?.foreseenPlan?.plan ?? (target === own?.faction ? undefined : own?.prescience) ?? {};
}

export function BattlePlan({ game, ...question }: Question & { game: View }): ReactNode {
  const { forecast } = question.prompt;
  const answer = answerOf(question.form, question.draft);
  // A plan that a promise splits in two asks for its dial afterwards.
  if (!forecast || answer.dial === undefined)
    return <AnyForm {...question} control={planControl} verb="Next: the dial" />;

  const terms = sumIn(forecast, answer);
  const led = terms.filter(({ by }) => by === 'leader');
  const total = `${halves(sumOfTerms(terms))}${answer.leader === ZOAL && led.length > 0 ? ' + X' : ''}`;
  const spice = Number(answer.support ?? 0) + Number(answer.boost ?? 0);
  const loss = plural(dialedIn(forecast, answer), 'force');
  const willExplode = explodes(answer, foreseen(game));
  const outlook = willExplode ? 'it will explode' : `${total} ${led.length > 0 ? 'if your leader lives' : 'in all'}`;
  return (
    <AnyForm
      {...question}
      control={(props) => planControl(props, `takes ${loss}`)}
      verb={`Seal${spice > 0 ? ` for ${spice} spice` : ''}: ${outlook}`}
    >
      <div className="forecast" role="status" aria-label="Your total">
        {willExplode && <p className="explosive">A Lasgun meets a Shield: the blast would kill both sides.</p>}
        <Sum terms={terms} total={total} />
        <small>
          {led.length > 0 && `${halves(sumOfTerms(terms) - sumOfTerms(led))} if your leader is killed. `}
          Your opponent's plan may change it.
        </small>
      </div>
    </AnyForm>
  );
}
