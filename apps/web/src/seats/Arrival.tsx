import type { ReactNode } from 'react';
import { post } from '../net/api';
import { saveSeat, tokenFor } from '../net/storage';
import { useAction } from '../net/use-action';
import { type LinkedPass, navigate, roomPath } from '../route';
import { Button } from '../ui/Button';
import { ErrorLine } from '../ui/Message';
import { NameForm } from '../ui/NameForm';
import { Page } from '../ui/Page';

// In each list, a later name's mark also appears in the user agents of those before it.
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = { iPhone: /iPhone/, iPad: /iPad/, Android: /Android/, Windows: /Windows/, Mac: /Mac/, Linux: /Linux/ };

function deviceName(): string {
  const [browser = 'A browser', system] = [BROWSERS, SYSTEMS].map(
    (marks) => Object.entries(marks).find(([, mark]) => mark.test(navigator.userAgent))?.[0],
  );
  return system ? `${browser} on ${system}` : browser;
}

/** A pass is spent only on a tap, so that a messenger's preview of the link cannot use it up. */
export function Arrival({ code, kind, pass }: LinkedPass & { code: string }): ReactNode {
  const { busy, error, run } = useAction();
  const isSeated = tokenFor(code) !== null;
  const enter = (): void => navigate(roomPath(code), 'replaceState');
  const redeem = async (name?: string): Promise<void> => {
    saveSeat(code, (await post('redeem', { pass, name, device: deviceName() }, { code })).token);
    enter();
  };
  return (
    <Page className="message">
      <h1>{kind === 'seat' ? 'Bring your seat here' : 'A seat is waiting for you'}</h1>
      <section className="panel stack arrival">
        <p>
          {kind === 'seat'
            ? `This link puts your seat at table ${code} on this device. You can go on using the other one, or sign it out from the table's menu.`
            : `The game at table ${code} is under way. You take over a faction as it stands, with its cards and secrets.`}
        </p>
        {isSeated && <p className="tip">This browser already has a seat at that table, and would give it up.</p>}
        {kind === 'seat' ? (
          <Button className="primary" whyNot={busy && 'One moment…'} onClick={() => run(redeem)}>
            Play on this device
          </Button>
        ) : (
          <NameForm verb="Take the seat" onName={redeem} />
        )}
        <ErrorLine error={error} />
        <Button onClick={enter}>{isSeated ? 'Keep the seat that I have' : 'Only watch'}</Button>
      </section>
    </Page>
  );
}
