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
  const go = (start: Use['onName']): void => run(() => start(name.trim()));
  const wait = busy && 'One moment…';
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
          onChange={({ target }) => {
            setName(target.value);
            remember('name', target.value.trim());
          }}
        />
      </label>
      <div className="row even">
        <Button type="submit" className="primary" whyNot={wait}>
          {verb}
        </Button>
        {other && (
          <Button whyNot={wait} onClick={() => go(other.onName)}>
            {other.verb}
          </Button>
        )}
      </div>
      <ErrorLine error={error} />
    </form>
  );
}
