import type { Hint as Advice } from '@sietch/contracts';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { RoomClient } from '../net/room-client';
import { useAction } from '../net/use-action';
import type { Question } from '../question/use-question';
import { Button } from '../ui/Button';
import { ErrorLine } from '../ui/Message';
import { answerInWords } from './answer-words';

/** Asks what a bot would answer, and fills it in. Nothing is sent until the player accepts it. */
export function Hint({ client, question }: { client: RoomClient; question: Question }): ReactNode {
  const { prompt, setDraft, send, locked } = question;
  const { busy, error, run } = useAction();
  const [given, setGiven] = useState<Advice & { form: string }>();
  // An open question's form may change, and the advice may then no longer fit it.
  const form = JSON.stringify(prompt.form);
  const advice = given?.form === form ? given : undefined;
  const answer = advice?.answer;
  const ask = (): void =>
    run(async () => {
      const hint = await client.hint(prompt.id);
      setGiven({ ...hint, form });
      if (hint.answer) setDraft(hint.answer);
    });

  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!given) return;
    // A form that is filled in scrolls to its end, past the hint, so this goes after it.
    const frame = requestAnimationFrame(() => box.current?.scrollIntoView({ block: 'start' }));
    return () => cancelAnimationFrame(frame);
  }, [given]);

  if (question.form.length === 0 && question.shortcuts.length < 2) return null;
  return (
    <>
      <Button className="quiet hint-button" whyNot={locked ?? (busy && 'A bot is thinking.')} onClick={ask}>
        Hint
      </Button>
      <div className="hint" role="status" ref={box}>
        <ErrorLine error={error} />
        {advice && (
          <div className="tip">
            <p>
              <small>In your place, a bot would {answer ? 'choose' : 'leave this for now.'}</small>
              {answer && <strong>{answerInWords(prompt.form, answer).join(' · ') || 'To go ahead'}</strong>}
            </p>
            {answer && (
              <Button whyNot={locked} onClick={() => send(answer)}>
                Play this
              </Button>
            )}
            {advice.reason && <p className="reason">{advice.reason}</p>}
          </div>
        )}
      </div>
    </>
  );
}
