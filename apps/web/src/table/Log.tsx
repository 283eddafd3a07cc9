import { PHASE_NAMES } from '@sietch/catalog';
import type { GameEvent } from '@sietch/contracts';
import { Fragment, memo, type ReactNode, useState } from 'react';
import { Icon } from '../ui/Icon';

const PAGE = 150;
/** Lines that are many and say little. */
const ROUTINE = /^bid\.|\.(skipped|sealed)$/;

export function LogLine({ event: { kind, text, faction, audience, rule } }: { event: GameEvent }): ReactNode {
  return (
    <p
      className="log-line"
      data-faction={faction}
      data-private={!!audience}
      data-routine={ROUTINE.test(kind)}
      title={rule && `Rule ${rule}`}
    >
      {faction ? <Icon name={faction} /> : <span />}
      <span>
        {text} {audience && <span className="tag">private</span>}
      </span>
    </p>
  );
}

export const Log = memo(function Log({ events }: { events: GameEvent[] }): ReactNode {
  const [length, setLength] = useState(PAGE);
  const lines = events.slice(-length);
  return (
    <section className="log" role="log" aria-label="Log" tabIndex={0}>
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
              <LogLine event={event} />
            </Fragment>
          );
        })}
      </div>
    </section>
  );
});
