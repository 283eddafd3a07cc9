import { useCallback, useState } from 'react';
import { useNarrow } from '../ui/use-narrow';
import { MENU } from './menu';
import { PANELS } from './panels';
import { type MenuEntry, offeredOf, type Panel, type TableProps } from './parts';

/** How many side panels have a tab of their own on a phone. */
const OWN_TABS = 2;

/** Which parts of the table are on show. */
export interface Layout {
  narrow: boolean;
  /** The part that a phone shows. */
  tab: string;
  panels: Panel[];
  /** The panels that are chosen by tabs above them. */
  grouped: Panel[];
  /** The side panel on show. */
  panel: string | null;
  unread: Record<string, number>;
  entries: MenuEntry[];
  /** The menu entry that is open. */
  entry: MenuEntry | undefined;
  show: (name: string) => void;
  closeEntry: () => void;
  countUnread: (name: string, count: number) => void;
}

export function useLayout(table: TableProps): Layout {
  const narrow = useNarrow();
  const [tab, setTab] = useState('Map');
  const [opened, setOpened] = useState<string | null>(null);
  const [unread, setUnread] = useState<Record<string, number>>({});
  const panels = offeredOf(PANELS, table);
  const entries = offeredOf(MENU, table);
  const spare = panels.slice(OWN_TABS);
  const chosen = panels.find(({ name }) => name === tab) ?? (narrow ? undefined : panels[0]);

  return {
    narrow,
    tab,
    panels,
    grouped: narrow ? (spare.length > 1 ? spare : []) : panels,
    panel: chosen?.name ?? null,
    unread,
    entries,
    entry: entries.find(({ name }) => name === opened),
    show: useCallback((name) => {
      const inMenu = MENU.some((entry) => entry.name === name);
      setOpened(inMenu ? name : null);
      if (!inMenu) setTab(name);
    }, []),
    closeEntry: () => setOpened(null),
    countUnread: useCallback(
      (name, count) => setUnread((all) => ((all[name] ?? 0) === count ? all : { ...all, [name]: count })),
      [],
    ),
  };
}
