import { MAX_NOTES_LENGTH } from '@sietch/contracts';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useAction } from '../net/use-action';
import type { PanelProps } from '../table/parts';
import { ErrorLine } from '../ui/Message';

/** Notes are saved once the typing has paused for this long. */
const PAUSE_MS = 800;
const RETRY_MS = 10_000;
const NEARLY_FULL = 0.9 * MAX_NOTES_LENGTH;

export function Notes({ client, snapshot }: PanelProps): ReactNode {
  // Null while there is nothing unsaved, so that what another device writes shows here.
  const [draft, setDraft] = useState<string | null>(null);
  const { busy, error, run } = useAction();
  const text = draft ?? snapshot.own.notes;
  const unsaved = draft !== null;

  // Not as soon as it is accepted: the snapshot may lag, and the old text would come back.
  if (!busy && draft === snapshot.own.notes) setDraft(null);

  const save = (): void => {
    if (draft !== null && !busy) run(() => client.post('notes', { text: draft }));
  };
  const saveSoon = useEffectEvent(save);
  // It runs again after a failure, so notes written offline are saved when the network returns.
  useEffect(() => {
    if (draft === null || busy) return;
    const timer = setTimeout(saveSoon, error ? RETRY_MS : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, busy, error]);

  useEffect(() => {
    if (!unsaved) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [unsaved]);

  return (
    <div className="notes">
      <textarea
        dir="auto"
        aria-label="Your notes"
        placeholder="Who bought which card, who promised what…"
        maxLength={MAX_NOTES_LENGTH}
        value={text}
        onChange={(event) => setDraft(event.target.value)}
        onBlur={save}
      />
      <ErrorLine error={unsaved ? error : null} />
      <small>
        <span>
          {text.length > NEARLY_FULL
            ? `${text.length} of ${MAX_NOTES_LENGTH} characters`
            : 'Only your seat sees these.'}
        </span>
        <span>{unsaved ? 'Not saved yet' : text && 'Saved'}</span>
      </small>
    </div>
  );
}
