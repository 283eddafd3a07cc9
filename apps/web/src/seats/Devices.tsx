import { type DeviceList, MAX_DEVICES, type Pass, PASS_LIFE_MS, type Snapshot } from '@sietch/contracts';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { RoomClient } from '../net/room-client';
import { useAction } from '../net/use-action';
import { useNow } from '../net/use-now';
import { Button } from '../ui/Button';
import { ErrorLine } from '../ui/Message';
import { PassLink } from './PassLink';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Puts the viewer's seat on another device, and takes it off one. */
export function Devices({ client, snapshot }: { client: RoomClient; snapshot: Snapshot }): ReactNode {
  const { busy, error, run } = useAction();
  const now = useNow();
  const [list, setList] = useState<DeviceList | null>(null);
  const [pass, setPass] = useState<Pass | null>(null);
  const ids = snapshot.own.devices?.join();
  const load = async (): Promise<void> => setList(await client.get('devices'));
  const reload = useEffectEvent(() => run(load));
  useEffect(() => reload(), [ids]);

  const { devices = [], passExpiresAt } = list ?? {};
  const isOut = !!passExpiresAt && Date.parse(passExpiresAt) > now;
  const wait = busy && 'One moment…';
  const make = (): void => run(() => client.makePass('pass').then(setPass).then(load));
  const revoke = (device?: number): void => run(() => client.post('revoke', { device }).then(load));
  const isShown = isOut && pass?.expiresAt === passExpiresAt;

  return (
    <div className="stack seat-dialog">
      <p>
        A private link puts your seat on another phone or computer. It works once, within {PASS_LIFE_MS.device / 60_000}{' '}
        minutes. Whoever opens it sees your secrets, so show it to nobody.
      </p>
      {isShown && <PassLink code={client.code} kind="seat" pass={pass.pass} />}
      {isOut && !isShown && <p className="muted">A link that you made earlier has not been used yet.</p>}
      <Button
        className={isOut ? '' : 'primary'}
        whyNot={wait || (!isOut && devices.length >= MAX_DEVICES && 'Sign a device out first.')}
        onClick={isOut ? () => revoke() : make}
      >
        {isOut ? 'Revoke the link' : 'Make a private link'}
      </Button>
      <ErrorLine error={error} />
      <h3 className="label">Your seat is on</h3>
      <ul className="seat-rows" aria-label="Your devices" aria-live="polite">
        {devices.map(({ id, name, since, current }) => (
          <li key={id}>
            <span className="seat-name">
              <bdi>{name}</bdi>
              <small>{since ? `Since ${WHEN.format(new Date(since))}` : 'Where you sat down'}</small>
            </span>
            {current ? (
              <span className="tag">this device</span>
            ) : (
              <Button whyNot={wait} aria-label={`Sign out ${name}`} onClick={() => revoke(id)}>
                Sign out
              </Button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
