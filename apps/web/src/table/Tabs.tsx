import type { ReactNode } from 'react';
import type { Glyph } from '../ui/glyphs';
import { Icon } from '../ui/Icon';
import type { Layout } from './use-layout';

interface Tab {
  name: string;
  glyph: Glyph;
}

const FIXED: Tab[] = [
  { name: 'Map', glyph: 'map' },
  { name: 'Hand', glyph: 'card' },
  { name: 'Factions', glyph: 'leader' },
];

interface Props extends Tab {
  chosen: boolean;
  unread?: number;
  onChoose: () => void;
}

export function TabButton({ name, glyph, chosen, unread = 0, onChoose }: Props): ReactNode {
  return (
    <button
      type="button"
      className="tab"
      aria-pressed={chosen}
      aria-label={unread > 0 ? `${name}, ${unread} unread` : undefined}
      onClick={onChoose}
    >
      <Icon name={glyph} />
      {name} {unread > 0 && <span className="unread">{unread > 99 ? '99+' : unread}</span>}
    </button>
  );
}

interface TabsProps {
  layout: Layout;
  seated: boolean;
  /** The map's tab was tapped while chosen, as when the sheet covers the map. */
  onMapAgain: () => void;
}

/** A phone shows one part of the table at a time. */
export function Tabs({ layout, seated, onMapAgain }: TabsProps): ReactNode {
  const { tab, panels, grouped, unread, show } = layout;
  const tabs = [
    ...FIXED.filter(({ name }) => seated || name !== 'Hand'),
    ...panels.filter((panel) => !grouped.includes(panel)),
  ];
  const [more] = grouped;
  return (
    <nav className="tabs" aria-label="Parts of the table">
      {tabs.map(({ name, glyph }) => (
        <TabButton
          key={name}
          name={name}
          glyph={glyph}
          chosen={name === tab}
          unread={unread[name]}
          onChoose={() => (name === 'Map' && tab === name ? onMapAgain() : show(name))}
        />
      ))}
      {more && (
        <TabButton
          name="More"
          glyph="more"
          chosen={grouped.some(({ name }) => name === tab)}
          unread={grouped.reduce((total, { name }) => total + (unread[name] ?? 0), 0)}
          onChoose={() => show(more.name)}
        />
      )}
    </nav>
  );
}
