import type { Mode, Room, SettingsBody } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { PaceRows } from '../pace/PaceRows';
import { Segmented } from '../ui/Segmented';

const MODES: Record<Mode, string> = {
  basic: 'The shorter rules, and the place to start.',
  advanced: 'Adds spice-backed battles, two spice blows, elite forces, advisors and more faction powers.',
};

interface Props {
  room: Room;
  host: boolean;
  onChange: (change: SettingsBody) => void;
}

export function Settings({ room, host, onChange }: Props): ReactNode {
  const { rules } = room;
  return (
    <section className="panel stack">
      <h2>Rules {!host && <small>set by the host</small>}</h2>
      <fieldset className="settings" disabled={!host}>
        <span>Game</span>
        <Segmented<Mode>
          label="Game"
          options={[
            ['basic', 'Basic'],
            ['advanced', 'Advanced'],
          ]}
          value={rules.mode}
          onChange={(mode) => onChange({ rules: { mode, modules: rules.modules, tracker: rules.tracker } })}
        />
        <small>{MODES[rules.mode]}</small>
        <span>Bribes</span>
        <Segmented
          label="Bribes"
          options={[
            [false, 'Off'],
            [true, 'On'],
          ]}
          value={rules.bribes}
          onChange={(bribes) => onChange({ rules: { ...rules, bribes } })}
        />
        <span>Card tracker</span>
        <Segmented
          label="Card tracker"
          options={[
            [false, 'Atreides'],
            [true, 'Everyone'],
          ]}
          value={rules.tracker ?? false}
          onChange={(tracker) => onChange({ rules: { ...rules, tracker } })}
        />
        <PaceRows room={room} onChange={onChange} />
      </fieldset>
    </section>
  );
}
