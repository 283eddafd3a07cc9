import { type ReactNode, Suspense, useCallback } from 'react';
import type { Panel, PanelProps, TableProps } from './parts';
import { TabButton } from './Tabs';
import type { Layout } from './use-layout';

interface Props extends Pick<PanelProps, 'onUse'> {
  table: TableProps;
  layout: Layout;
}

function SidePanel({ panel: { name, Body }, table, layout, onUse }: Props & { panel: Panel }): ReactNode {
  const { countUnread } = layout;
  const setUnread = useCallback((count: number) => countUnread(name, count), [countUnread, name]);
  const shown = layout.panel === name;
  return (
    <div className="side-panel" data-panel={name} hidden={!shown}>
      <Suspense>
        {/* Drafts and read marks belong to one seat, so another starts afresh. */}
        <Body key={table.snapshot.you} {...table} shown={shown} setUnread={setUnread} onUse={onUse} />
      </Suspense>
    </div>
  );
}

export function SidePanels({ table, layout, onUse }: Props): ReactNode {
  const { panels, grouped, panel, unread, show } = layout;
  return (
    <div className="side-column" hidden={panel === null}>
      {grouped.length > 1 && grouped.some(({ name }) => name === panel) && (
        <div className="side-tabs" role="group" aria-label="Panels">
          {grouped.map(({ name, glyph }) => (
            <TabButton
              key={name}
              name={name}
              glyph={glyph}
              chosen={name === panel}
              unread={unread[name]}
              onChoose={() => show(name)}
            />
          ))}
        </div>
      )}
      {panels.map((each) => (
        <SidePanel key={each.name} panel={each} table={table} layout={layout} onUse={onUse} />
      ))}
    </div>
  );
}
