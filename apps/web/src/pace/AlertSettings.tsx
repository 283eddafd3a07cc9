import { type ReactNode, useState } from 'react';
import { recall, remember } from '../net/storage';
import { useAction } from '../net/use-action';
import { ErrorLine } from '../ui/Message';
import { Segmented } from '../ui/Segmented';
import { chime, prepareChime } from './chime';
import { enableNotifications, mayNotify } from './notifications';

const SWITCH = [
  [false, 'Off'],
  [true, 'On'],
] as const;

export function AlertSettings(): ReactNode {
  const [sound, setSound] = useState(() => recall('sound'));
  const [notifying, setNotifying] = useState(() => recall('notify') && mayNotify());
  const { error, run } = useAction();

  const changeSound = (on: boolean): void => {
    remember('sound', on);
    setSound(on);
    if (!on) return;
    prepareChime();
    chime();
  };
  const changeNotifying = (on: boolean): void =>
    run(async () => {
      if (on) await enableNotifications();
      remember('notify', on);
      setNotifying(on);
    });

  return (
    <section className="stack">
      <h3>
        When it is your turn <small>on this device</small>
      </h3>
      <div className="settings">
        <span>Sound</span>
        <Segmented<boolean> label="Sound" options={SWITCH} value={sound} onChange={changeSound} />
        <span>Notification</span>
        <Segmented<boolean> label="Notification" options={SWITCH} value={notifying} onChange={changeNotifying} />
        <small>Shown while this table is open behind another tab or window.</small>
      </div>
      <ErrorLine error={error} />
    </section>
  );
}
