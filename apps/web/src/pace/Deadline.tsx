import { type ReactNode, useEffect, useState } from 'react';
import { serverNow } from '../net/api';
import { Icon } from '../ui/Icon';
import { timeLeft } from './time-left';

const URGENT_MS = 10_000;

export function Deadline({ at }: { at: string }): ReactNode {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), 500);
    return () => clearInterval(timer);
  }, []);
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
