import type { ReactNode } from 'react';
import { useNow } from '../net/use-now';
import { Icon } from '../ui/Icon';
import { timeLeft } from './time-left';

const TICK_MS = 500;
const URGENT_MS = 10_000;

export function Deadline({ at }: { at: string }): ReactNode {
  const now = useNow(TICK_MS);
  const left = Date.parse(at) - now;
  return (
    <p className="deadline" data-urgent={left <= URGENT_MS}>
      <Icon name="clock" />
      <span role="timer">
        A bot answers for you in <strong>{timeLeft(left)}</strong>
      </span>
      <span className="unseen" role="status">
        {left <= URGENT_MS && 'Your time is nearly up.'}
      </span>
    </p>
  );
}
