import { type ReactNode, Suspense, useId } from 'react';
import { ReactNow } from '../question/ReactNow';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import type { TableProps } from './parts';
import type { Layout } from './use-layout';

export function TableMenu({ table, layout }: { table: TableProps; layout: Layout }): ReactNode {
  const id = useId();
  const { entries, entry, show, closeEntry } = layout;
  const notice = <ReactNow required={table.snapshot.prompts.find(({ required }) => required)} onClick={closeEntry} />;
  return (
    <div className="table-menu">
      <button type="button" className="quiet" aria-label="Table menu" popoverTarget={id}>
        <Icon name="menu" />
        <span className="wide-only">Menu</span>
      </button>
      <ul id={id} popover="auto" onClick={({ currentTarget }) => currentTarget.hidePopover()}>
        {entries.map(({ name, glyph }) => (
          <li key={name}>
            <button type="button" onClick={() => show(name)}>
              <Icon name={glyph} />
              {name}
            </button>
          </li>
        ))}
      </ul>
      {entry && (
        <Dialog key={entry.name} title={entry.name} notice={notice} onClose={closeEntry}>
          <Suspense fallback={<p className="muted">Loading…</p>}>
            <entry.Body {...table} close={closeEntry} />
          </Suspense>
        </Dialog>
      )}
    </div>
  );
}
