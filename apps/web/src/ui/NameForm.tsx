import { MAX_NAME_LENGTH } from '@sietch/contracts';
import { type ReactNode, useState } from 'react';
import { recall, remember } from '../net/storage';
import { useAction } from '../net/use-action';
import { Button } from './Button';
import { ErrorLine } from './Message';

interface Use {
  verb: string;
  onName: (name: string) => Promise<void>;
}

/** The `other` use takes an empty name too. */
export function NameForm({ verb, onName, other }: Use & { other?: Use }): ReactNode {
  const [name, setName] = useState(() => recall('name'));
  const { busy, error, run } = useAction();
  const go = (start: Use['onName']): void => {
    remember('name', name.trim());
    run(() => start(name.trim()));
  };
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        go(onName);
      }}
    >
      <label className="stack tight">
        <span className="label">Your name</span>
        <input
          required
          maxLength={MAX_NAME_LENGTH}
          dir="auto"
          autoComplete="nickname"
          value={name}
          onChange={(e) => setName(e.target.value)}
        />
      </label>
      <button className="primary" disabled={busy}>
        {verb}
      </button>
      {other && (
        <Button whyNot={busy && 'One moment…'} onClick={() => go(other.onName)}>
          {other.verb}
        </Button>
      )}
      <ErrorLine error={error} />
    </form>
  );
}
