import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Questions } from '../question/use-question';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';

/** Passes for the player until the card is sold. It is the player's own choice, so its speed tells of no purse. */
export function StayOut({ questions: { required, ask, lock } }: { questions: Questions }): ReactNode {
  const [out, setOut] = useState(false);
  const passed = useRef<string>(null);
  useEffect(() => {
    if (!out || required?.kind !== 'bidding.bid' || passed.current === required.id) return;
    const { shortcuts, locked, send } = ask(required);
    const pass = shortcuts.find(({ option }) => option.id === 'pass');
    if (!pass || locked) return;
    passed.current = required.id;
    send(pass.answer);
  });
  return (
    <Button
      className="stay-out"
      aria-label="Stay out of this card"
      aria-pressed={out}
      whyNot={lock}
      onClick={() => setOut(!out)}
    >
      {out && <Icon name="check" />}
      Stay out
    </Button>
  );
}
