import { DEFAULT_BOT_DELAY_MS, DEFAULT_REACT_MS, durationText, type PaceBody, type Room } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Segmented } from '../ui/Segmented';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const CLOCKS = [
  0,
  MINUTE / 2,
  MINUTE,
  2 * MINUTE,
  5 * MINUTE,
  15 * MINUTE,
  HOUR,
  8 * HOUR,
  24 * HOUR,
  72 * HOUR,
  168 * HOUR,
];

const seconds = (ms: number): string => `${ms / 1000} s`;

/** The usual choices, and the table's own if it was set to something else. */
function durations(usual: number[], current: number, zero: string, text = seconds): [number, string][] {
  return [...new Set([...usual, current])].sort((a, b) => a - b).map((ms) => [ms, ms === 0 ? zero : text(ms)]);
}

interface Props {
  room: Room;
  onChange: (change: PaceBody) => void;
}

/** Rows of a `.settings` grid, in the lobby and in play. */
export function PaceRows({ room: { botDelayMs, reactMs, clockMs }, onChange }: Props): ReactNode {
  return (
    <>
      <span>Bots pause</span>
      <Segmented
        label="Bots pause"
        options={durations([0, DEFAULT_BOT_DELAY_MS, 2000], botDelayMs, 'Never')}
        value={botDelayMs}
        onChange={(ms) => onChange({ botDelayMs: ms })}
      />
      <span>Time to react</span>
      <Segmented
        label="Time to react"
        options={durations([3000, DEFAULT_REACT_MS, 15_000], reactMs, 'None')}
        value={reactMs}
        onChange={(ms) => onChange({ reactMs: ms })}
      />
      <small>How long you have to answer a move with a card.</small>
      <span>Clock</span>
      <select aria-label="Clock" value={clockMs} onChange={({ target }) => onChange({ clockMs: Number(target.value) })}>
        {durations(CLOCKS, clockMs, 'No clock', (ms) => `${durationText(ms)} a question`).map(([ms, text]) => (
          <option key={ms} value={ms}>
            {text}
          </option>
        ))}
      </select>
      <small>
        {clockMs > 0
          ? 'When time runs out, a bot answers that one question, and the seat stays yours.'
          : 'The table waits for everyone. A game can rest for 30 days between moves.'}
      </small>
    </>
  );
}
