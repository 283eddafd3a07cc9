import { PHASE_NAMES } from '@sietch/catalog';
import type { GameEvent } from '@sietch/contracts';
import { Fragment, type HTMLAttributes, type KeyboardEvent, memo, type ReactNode, useState } from 'react';
import { Explain } from '../inspect/Explain';
import { Icon } from '../ui/Icon';
import { ROUTINE, type Run, runsOf } from './log-runs';

const PAGE = 150;

interface LineProps {
  event: GameEvent;
  /** Whether the Tab key stops here. */
  stop?: boolean;
}

function lookOf({
  kind,
  faction,
  audience,
}: GameEvent): HTMLAttributes<HTMLElement> & Record<`data-${string}`, unknown> {
  return {
    className: 'log-line',
    'data-faction': faction,
    'data-private': !!audience,
    'data-routine': ROUTINE.test(kind),
  };
}

function Words({ event: { text, faction, audience }, cause }: { event: GameEvent; cause?: string }): ReactNode {
  return (
    <>
      {faction ? <Icon name={faction} /> : <span />}
      <span>
        {text} {audience && <span className="tag">private</span>} {cause && <span className="cause">{cause}</span>}
      </span>
    </>
  );
}

/** A line that a rule caused names it, and opens it. */
export function LogLine({ event, stop }: LineProps): ReactNode {
  const { text, rule } = event;
  const look = lookOf(event);
  const words = <Words event={event} cause={rule} />;
  return rule ? (
    <Explain {...look} about={rule} line={text} tabIndex={stop ? 0 : -1}>
      {words}
    </Explain>
  ) : (
    <p {...look}>{words}</p>
  );
}

/** A target's height for each bid would fill the log with one auction, so a run of them is one link. */
function LogRun({ run, stop }: { run: Run; stop: boolean }): ReactNode {
  const [first] = run;
  if (run.length === 1 || !first.rule) return <LogLine event={first} stop={stop} />;
  return (
    <Explain className="log-run" about={first.rule} line={first.text} tabIndex={stop ? 0 : -1}>
      {run.map((event) => (
        <span key={event.n} {...lookOf(event)}>
          <Words event={event} cause={event === first ? first.rule : undefined} />
        </span>
      ))}
    </Explain>
  );
}

/** Tab would take hundreds of presses to cross the log, so the arrow keys go from line to line. */
function walk(event: KeyboardEvent<HTMLElement>): void {
  const lines = [...event.currentTarget.querySelectorAll('a')];
  const from = lines.findIndex((line) => line === event.target);
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || from < 0) return;
  event.preventDefault();
  lines[from + step]?.focus();
}

export const Log = memo(function Log({ events }: { events: GameEvent[] }): ReactNode {
  const [length, setLength] = useState(PAGE);
  const runs = runsOf(events.slice(-length));
  const latest = runs.findLast(([{ rule }]) => rule);
  return (
    <section className="log" role="log" aria-live="off" aria-label="Log" tabIndex={0} onKeyDown={walk}>
      <div>
        {events.length > length && (
          <button type="button" className="quiet" onClick={() => setLength(length + 4 * PAGE)}>
            Show earlier lines
          </button>
        )}
        {runs.map((run, index) => {
          const [event] = run;
          const before = runs[index - 1]?.[0];
          return (
            <Fragment key={event.n}>
              {(before?.turn !== event.turn || before.phase !== event.phase) && (
                <h3 className="label">
                  {event.phase !== 'setup' && `Turn ${event.turn} · `}
                  {PHASE_NAMES[event.phase]}
                </h3>
              )}
              <LogRun run={run} stop={run === latest} />
            </Fragment>
          );
        })}
      </div>
    </section>
  );
});
