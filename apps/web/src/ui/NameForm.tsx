import { MAX_NAME_LENGTH } from '@sietch/contracts';
import { type ReactNode, useState } from 'react';
import { recall, remember } from '../net/storage';
import { useAction } from '../net/use-action';
import { ErrorLine } from './Message';

export function NameForm({ verb, onName }: { verb: string; onName: (name: string) => Promise<void> }): ReactNode {
  const [name, setName] = useState(() => recall('name'));
  const { busy, error, run } = useAction();
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        remember('name', name.trim());
        run(() => onName(name.trim()));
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
      <ErrorLine error={error} />
    </form>
  );
}
