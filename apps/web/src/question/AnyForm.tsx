import { type ReactNode, useEffect, useRef, useState } from 'react';
import { activeFields, answerOf, chosenIn, obstacle } from '../forms/draft';
import { Fields } from '../forms/Fields';
import { RefBadge } from '../forms/RefBadge';
import type { Question } from './use-question';

/** A new question takes no answer at first, so that a double tap cannot answer two. */
const SETTLE_MS = 250;

export function AnyForm({
  form,
  shortcuts,
  draft,
  setDraft,
  send,
  busy,
  verb,
  children,
}: Question & { verb?: string; children?: ReactNode }): ReactNode {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);

  const [menu] = form.length === 1 ? form : [];
  const [chosen] = menu?.type === 'choice' ? chosenIn(menu, draft) : [];
  // A menu of one needs no buttons: the submit button names it.
  const sole = menu?.type === 'choice' && menu.options.length === 1 && chosen?.id === menu.default ? chosen : undefined;
  const why = obstacle(form, draft);

  // Once nothing is left to choose, the remaining fields must come into view, or they would be sent unseen.
  const element = useRef<HTMLFormElement>(null);
  const choosing = activeFields(form, draft).some(
    (field) => field.type === 'choice' && chosenIn(field, draft).length === 0,
  );
  const wasChoosing = useRef(true);
  useEffect(() => {
    if (wasChoosing.current && !choosing)
      element.current?.parentElement?.scrollIntoView({ block: Object.keys(draft).length > 0 ? 'end' : 'nearest' });
    wasChoosing.current = choosing;
  }, [choosing, draft]);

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
        {sole?.label.includes(' ') && sole.fields?.some(({ type }) => type === 'choice') && <p>{sole.label}</p>}
        <Fields form={sole ? (sole.fields ?? []) : form} draft={draft} onChange={setDraft} />
        {children}
      </fieldset>
      <fieldset className="answers" disabled={busy || !settled} data-busy={busy}>
        {shortcuts.map(({ option, answer, harmless }) => (
          <button key={option.id} type="button" className={harmless ? undefined : 'bold'} onClick={() => send(answer)}>
            <RefBadge of={option.ref} />
            {option.label}
          </button>
        ))}
        {(form.length > 0 || shortcuts.length === 0) && (
          <button className="primary" disabled={!!why} data-blocked={!!why}>
            {why ?? verb ?? sole?.label ?? 'Confirm'}
          </button>
        )}
      </fieldset>
    </form>
  );
}
