import { PHASE_NAMES } from '@sietch/catalog';
import type { GameEvent } from '@sietch/contracts';
import { Fragment, type KeyboardEvent, memo, type ReactNode, useState } from 'react';
import { Explain } from '../inspect/Explain';
import { Icon } from '../ui/Icon';

const PAGE = 150;
/** Lines that are many and say little. */
export const ROUTINE = /^bid\.|\.(skipped|sealed)$/;

interface LineProps {
  event: GameEvent;
  /** Whether the Tab key stops here. */
  stop?: boolean;
}

/** A line that a rule caused names it, and opens it. */
export function LogLine({ event: { kind, text, faction, audience, rule }, stop }: LineProps): ReactNode {
  const look = {
    className: 'log-line',
    'data-faction': faction,
    'data-private': !!audience,
    'data-routine': ROUTINE.test(kind),
  };
  const words = (
    <>
      {faction ? <Icon name={faction} /> : <span />}
      <span>
        {text} {audience && <span className="tag">private</span>} {rule && <span className="cause">{rule}</span>}
      </span>
    </>
  );
  return rule ? (
    <Explain {...look} about={rule} line={text} tabIndex={stop ? 0 : -1}>
      {words}
    </Explain>
  ) : (
    <p {...look}>{words}</p>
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
  const lines = events.slice(-length);
  const latest = lines.findLast(({ rule }) => rule);
  return (
    <section className="log" role="log" aria-live="off" aria-label="Log" tabIndex={0} onKeyDown={walk}>
      <div>
        {events.length > length && (
          <button type="button" className="quiet" onClick={() => setLength(length + 4 * PAGE)}>
            Show earlier lines
          </button>
        )}
        {lines.map((event, index) => {
          const before = lines[index - 1];
          return (
            <Fragment key={event.n}>
              {(before?.turn !== event.turn || before.phase !== event.phase) && (
                <h3 className="label">
                  {event.phase !== 'setup' && `Turn ${event.turn} · `}
                  {PHASE_NAMES[event.phase]}
                </h3>
              )}
              <LogLine event={event} stop={event === latest} />
            </Fragment>
          );
        })}
      </div>
    </section>
  );
});
