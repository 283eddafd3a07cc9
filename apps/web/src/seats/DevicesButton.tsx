import type { Snapshot } from '@sietch/contracts';
import { type ReactNode, Suspense, useState } from 'react';
import type { RoomClient } from '../net/room-client';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { DEVICES_ENTRY, Devices } from './entries';

/** For the lobby, which has no menu. */
export function DevicesButton(props: { client: RoomClient; snapshot: Snapshot }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name={DEVICES_ENTRY.glyph} /> {DEVICES_ENTRY.name}
      </button>
      {open && (
        <Dialog title={DEVICES_ENTRY.name} onClose={() => setOpen(false)}>
          <Suspense fallback={<p className="muted">Loading…</p>}>
            <Devices {...props} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
