import { type ReactNode, useEffect, useRef } from 'react';
import { Caption } from '../forms/Caption';
import { activeFields, answerOf, chosenIn, lack, obstacle } from '../forms/draft';
import { Fields, type Tailoring } from '../forms/Fields';
import { locationsOf } from '../forms/places';
import { RefBadge } from '../forms/RefBadge';
import type { Question } from './use-question';
import { useSettled } from './use-settled';

interface Props extends Question, Tailoring {
  /** The caption of the button that sends the form. */
  verb?: string;
  /** Goes in the row of answers. */
  beside?: ReactNode;
  children?: ReactNode;
}

export function AnyForm({
  form,
  shortcuts,
  draft,
  setDraft,
  send,
  locked,
  verb,
  control,
  hints,
  beside,
  children,
}: Props): ReactNode {
  const settled = useSettled();
  const busy = locked !== null;

  const [menu] = form.length === 1 ? form : [];
  const [chosen] = menu?.type === 'choice' ? chosenIn(menu, draft) : [];
  // A menu of one needs no buttons: the submit button names it.
  const sole = menu?.type === 'choice' && menu.options.length === 1 && chosen?.id === menu.default ? chosen : undefined;
  const lacking = activeFields(form, draft).find((field) => lack(field, draft));
  const wantsPlace = lacking?.type === 'choice' && lacking.options.every((option) => locationsOf(option).length > 0);
  const why = wantsPlace ? 'Choose a lit place' : obstacle(form, draft);

  // Once nothing is left to choose, the remaining fields must come into view, or they would be sent unseen.
  const element = useRef<HTMLFormElement>(null);
  const choosing = activeFields(form, draft).some(
    (field) => field.type === 'choice' && chosenIn(field, draft).length === 0,
  );
  const wasChoosing = useRef(true);
  useEffect(() => {
    const begun = Object.keys(draft).length > 0;
    if (wasChoosing.current && !choosing) {
      // Controls made for the job are too tall to show whole, so they go on from their second field.
      if (!control) element.current?.parentElement?.scrollIntoView({ block: begun ? 'end' : 'nearest' });
      else if (begun) element.current?.querySelector('.field + .field')?.scrollIntoView({ block: 'start' });
    }
    wasChoosing.current = choosing;
  }, [choosing, draft, control]);

  return (
    <form
      ref={element}
      className="form"
      onSubmit={(event) => {
        event.preventDefault();
        send(answerOf(form, draft));
      }}
    >
      <fieldset className="fields" disabled={busy}>
        {sole?.label.includes(' ') && sole.fields?.some((field) => field.type === 'choice' && !field.default) && (
          <p className="sole">{sole.label}</p>
        )}
        <Fields
          form={sole ? (sole.fields ?? []) : form}
          draft={draft}
          onChange={setDraft}
          control={control}
          hints={hints}
        />
        {children}
      </fieldset>
      <fieldset className="answers" disabled={busy || !settled} data-busy={busy}>
        {shortcuts.map(({ option, answer, harmless }) => (
          <button key={option.id} type="button" className={harmless ? undefined : 'bold'} onClick={() => send(answer)}>
            <RefBadge of={option.ref} />
            <Caption label={option.label} />
          </button>
        ))}
        {beside}
        {(form.length > 0 || shortcuts.length === 0) && (
          <button className="primary" disabled={!!why} data-blocked={!!why}>
            {why ?? verb ?? sole?.label ?? 'Confirm'}
          </button>
        )}
      </fieldset>
    </form>
  );
}
