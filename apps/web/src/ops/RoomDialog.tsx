import { exportRoom, type OpsClient, READY_BOT_LEVELS, type RoomEntry, type Seat } from '@sietch/contracts';
import { type ReactNode, useState } from 'react';
import { useAction } from '../net/use-action';
import { Dialog } from '../ui/Dialog';
import { ErrorLine } from '../ui/Message';
import { download } from '../net/download';
import { type Column, Grid } from './Grid';

interface Props {
  client: OpsClient;
  /** The room as it was listed. */
  first: RoomEntry;
  onActed: () => void;
  onFollow: (code: string) => void;
  onClose: () => void;
}

export function RoomDialog({ client, first, onActed, onFollow, onClose }: Props): ReactNode {
  const [{ code, state, seats, game, rules }, setRoom] = useState(first);
  const { run, busy, error } = useAction();
  const button = (label: string, work: () => Promise<unknown>): ReactNode => (
    <button type="button" disabled={busy} onClick={() => run(() => work().then(onActed))}>
      {label}
    </button>
  );
  const hold = (label: string, action: 'pause' | 'resume' | 'close'): ReactNode =>
    button(label, () => client.call(action, { code }).then(setRoom));
  const player = ({ id, name, bot }: Seat): ReactNode => (
    <select
      aria-label={`Who plays the seat of ${name}`}
      value={bot ?? ''}
      disabled={busy || !game}
      onChange={({ target }) => {
        const level = READY_BOT_LEVELS.find((ready) => ready === target.value) ?? null;
        run(() => client.call('seat', { code, seat: id, level }).then(setRoom).then(onActed));
      }}
    >
      <option value="">Its person</option>
      {READY_BOT_LEVELS.map((level) => (
        <option key={level} value={level}>
          Bot: {level}
        </option>
      ))}
    </select>
  );
  const columns: Column<Seat>[] = [
    { heading: 'Name', cell: ({ name }) => <bdi>{name}</bdi> },
    {
      heading: 'Faction',
      cell: ({ faction }) => faction && `${faction}${game?.waitingFor.includes(faction) ? ' (awaited)' : ''}`,
    },
    { heading: 'Played by', cell: player },
  ];
  const isHeld = state === 'paused' || state === 'closed';
  return (
    <Dialog title={`Room ${code}: ${state}`} notice={<ErrorLine error={error} />} onClose={onClose}>
      <p className="ops-note">{[rules.mode, ...rules.modules].join(', ')}</p>
      <Grid label="Seats" columns={columns} rows={seats} empty="" />
      <div className="ops-bar">
        {isHeld || state === 'parked' ? hold('Resume', 'resume') : hold('Pause', 'pause')}
        {state !== 'closed' && hold('Close the room', 'close')}
        {button('Export', () => download(`${code}.jsonl`, exportRoom(client, code)))}
        <button
          type="button"
          onClick={() => {
            onFollow(code);
            onClose();
            scrollTo(0, 0);
          }}
        >
          Follow on the bus
        </button>
      </div>
    </Dialog>
  );
}
