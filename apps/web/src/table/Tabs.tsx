import type { ReactNode } from 'react';
import type { Glyph } from '../ui/glyphs';
import { Icon } from '../ui/Icon';

export type Tab = 'Map' | 'Hand' | 'Factions' | 'Log';

const TABS: [Tab, Glyph][] = [
  ['Map', 'map'],
  ['Hand', 'card'],
  ['Factions', 'leader'],
  ['Log', 'log'],
];

/** A phone shows one part of the table at a time. */
export function Tabs({ tab, seated, onTab }: { tab: Tab; seated: boolean; onTab: (tab: Tab) => void }): ReactNode {
  return (
    <nav className="tabs narrow-only" aria-label="Parts of the table">
      {TABS.filter(([name]) => seated || name !== 'Hand').map(([name, glyph]) => (
        <button key={name} type="button" aria-pressed={name === tab} onClick={() => onTab(name)}>
          <Icon name={glyph} />
          {name}
        </button>
      ))}
    </nav>
  );
}
