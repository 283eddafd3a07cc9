import { DEFAULT_BOT_DELAY_MS, DEFAULT_REACT_MS, type Mode, type Room, type SettingsBody } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Segmented } from '../ui/Segmented';

const MODES: Record<Mode, string> = {
  basic: 'The shorter rules, and the place to start.',
  advanced: 'Adds spice-backed battles, two spice blows, elite forces, advisors and more faction powers.',
};

const seconds = (ms: number): string => `${ms / 1000} s`;

/** The usual choices, and the table's own if it was set to something else. */
function durations(usual: number[], current: number, zero: string): [number, string][] {
  return [...new Set([...usual, current])].sort((a, b) => a - b).map((ms) => [ms, ms === 0 ? zero : seconds(ms)]);
}

interface Props {
  room: Room;
  host: boolean;
  onChange: (change: SettingsBody) => void;
}

export function Settings({ room: { rules, botDelayMs, reactMs }, host, onChange }: Props): ReactNode {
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
          onChange={(mode) => onChange({ rules: { mode, modules: rules.modules } })}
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
        <span>Bots pause</span>
        <Segmented
          label="Bots pause"
          options={durations([0, DEFAULT_BOT_DELAY_MS, 2000], botDelayMs, 'Never')}
          value={botDelayMs}
          onChange={(ms) => onChange({ botDelayMs: ms })}
        />
        <span>Time to react</span>
        <Segmented
          label="Time to react"
          options={durations([3000, DEFAULT_REACT_MS, 15_000], reactMs, 'None')}
          value={reactMs}
          onChange={(ms) => onChange({ reactMs: ms })}
        />
      </fieldset>
    </section>
  );
}
