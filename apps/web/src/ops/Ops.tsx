import { OpsClient } from '@sietch/contracts';
import { type ReactNode, useState } from 'react';
import { useAction } from '../net/use-action';
import { ErrorLine } from '../ui/Message';
import { Brand, Page } from '../ui/Page';
import { Backups } from './Backups';
import { BusView } from './BusView';
import { Journal } from './Journal';
import { Rooms } from './Rooms';

/** Kept for this tab alone. */
const TOKEN_KEY = 'sietch.ops-token';

const clientWith = (token: string): OpsClient => new OpsClient(location.origin, token);

function SignIn({ onToken }: { onToken: (token: string) => void }): ReactNode {
  const [token, setToken] = useState('');
  const { run, busy, error } = useAction();
  const submit = async (): Promise<void> => {
    // The watch needs only the gateway, so an operator gets in while other services are down.
    const stop = new AbortController();
    await clientWith(token.trim()).watch(undefined, stop.signal).next();
    stop.abort();
    onToken(token.trim());
  };
  return (
    <Page className="message">
      <h1>Operations</h1>
      <form
        className="ops-bar"
        onSubmit={(event) => {
          event.preventDefault();
          run(submit);
        }}
      >
        <input
          type="password"
          aria-label="Operator's token"
          placeholder="Operator's token"
          autoComplete="current-password"
          value={token}
          onChange={({ target }) => setToken(target.value)}
        />
        <button className="primary" disabled={busy}>
          Open
        </button>
      </form>
      <ErrorLine error={error} />
    </Page>
  );
}

function Console({ token, onLeave }: { token: string; onLeave: () => void }): ReactNode {
  const [client] = useState(() => clientWith(token));
  const [followed, follow] = useState<string>();
  // Counts the operator's own actions, after each of which the lists are read again.
  const [actions, setActions] = useState(0);
  const acted = (): void => setActions((count) => count + 1);
  return (
    <div className="ops">
      <header className="ops-bar">
        <Brand />
        <h1>Operations</h1>
        <button type="button" className="quiet" onClick={onLeave}>
          Sign out
        </button>
      </header>
      <main>
        <BusView
          key={followed}
          client={client}
          room={followed}
          onUnfollow={() => follow(undefined)}
          onRefused={onLeave}
        />
        <Rooms client={client} actions={actions} onActed={acted} onFollow={follow} />
        <div className="ops-pair">
          <Backups client={client} onActed={acted} />
          <Journal client={client} actions={actions} />
        </div>
      </main>
    </div>
  );
}

export function Ops(): ReactNode {
  const [token, setToken] = useState(() => sessionStorage.getItem(TOKEN_KEY));
  const keep = (given: string | null): void => {
    if (given === null) sessionStorage.removeItem(TOKEN_KEY);
    else sessionStorage.setItem(TOKEN_KEY, given);
    setToken(given);
  };
  return token === null ? <SignIn onToken={keep} /> : <Console token={token} onLeave={() => keep(null)} />;
}
