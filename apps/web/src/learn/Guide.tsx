import { PHASES } from '@sietch/contracts';
import { type ReactNode, useState } from 'react';
import { Explain } from '../inspect/Explain';
import { TOPICS } from '../inspect/topics';
import { recall, remember } from '../net/storage';
import type { TableProps } from '../table/parts';
import { Icon } from '../ui/Icon';
import { lessonsDue, progressOf } from './lessons';

/** In a guided game, explains each phase when it comes, until the player has put that lesson away. */
export function Guide({ snapshot: { room, prompts }, game: { public: table } }: TableProps): ReactNode {
  const [guide, setGuide] = useState(() => recall('guide'));
  const asked = prompts.find(({ required }) => required);
  const now = progressOf(table);
  const [last, setLast] = useState({ prompt: asked?.id, askedAt: now, since: Math.max(0, now - 1) });
  if (asked?.id !== last.prompt) {
    setLast({ prompt: asked?.id, askedAt: now, since: last.prompt ? last.askedAt : last.since });
  }
  if (guide?.code !== room.code || table.result) return null;

  const [lesson, next] = lessonsDue(table, asked, last.since).filter((id) => !guide.read.includes(id));
  if (!lesson) return null;
  const { title, text, advice } = TOPICS[lesson];
  const save = (changed: typeof guide | null): void => {
    remember('guide', changed);
    setGuide(changed);
  };
  const isOver = PHASES.some((phase) => phase === lesson && phase !== table.phase);
  // A phone has room for the lesson or the question. The lesson goes first, unless the question will not wait.
  const isFirst = asked && !asked.expiresAt && !asked.deadline;
  return (
    <section className="guide" aria-label="Guide" data-first={!!isFirst}>
      <div aria-live="polite">
        <h2>
          <Icon name="book" /> {title} {isOver && <small>has just passed</small>}
        </h2>
        <p>{text}</p>
        {advice && <p className="advice">{advice}</p>}
      </div>
      <div className="row">
        <button type="button" className="quiet" onClick={() => save(null)}>
          End the guide
        </button>
        <Explain about={lesson} className="button quiet">
          Rules
        </Explain>
        <button type="button" onClick={() => save({ ...guide, read: [...guide.read, lesson] })}>
          {next ? 'Next' : 'Got it'}
        </button>
      </div>
    </section>
  );
}
