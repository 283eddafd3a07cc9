import type { ChatLine, Seat, SeatId } from '@sietch/contracts';
import { type ReactNode, useState } from 'react';
import { Icon } from '../ui/Icon';

const PAGE = 100;
/** Lines from one speaker within this time go under one name. */
const BREATH_MS = 3 * 60_000;

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const DAY_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function when(at: string): string {
  const date = new Date(at);
  return (date.toDateString() === new Date().toDateString() ? TIME : DAY_AND_TIME).format(date);
}

function follows(line: ChatLine, before: ChatLine | undefined): boolean {
  return before?.from === line.from && Date.parse(line.at) - Date.parse(before.at) < BREATH_MS;
}

export function Lines({ lines, seats, you }: { lines: ChatLine[]; seats: Seat[]; you: SeatId | null }): ReactNode {
  const [length, setLength] = useState(PAGE);
  const latest = lines.slice(-length);
  return (
    <>
      {lines.length > length && (
        <button type="button" className="quiet" onClick={() => setLength(length + 4 * PAGE)}>
          Show earlier lines
        </button>
      )}
      {latest.map((line, index) => {
        const faction = seats.find(({ id }) => id === line.from)?.faction;
        return (
          <div key={line.n} className="chat-line" data-faction={faction} data-own={line.from === you}>
            <p className={follows(line, latest[index - 1]) ? 'unseen' : 'speaker'}>
              {faction && <Icon name={faction} />}
              <bdi>{line.name}</bdi>
              <time dateTime={line.at}>{when(line.at)}</time>
            </p>
            <p className="said" dir="auto">
              {line.text}
            </p>
          </div>
        );
      })}
    </>
  );
}
