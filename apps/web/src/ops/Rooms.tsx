import { type OpsClient, type RoomEntry, RoomState } from '@sietch/contracts';
import { type ReactNode, useState } from 'react';
import { ErrorLine } from '../ui/Message';
import { type Column, Grid } from './Grid';
import { RoomDialog } from './RoomDialog';
import { useReading } from './use-reading';

interface Props {
  client: OpsClient;
  actions: number;
  onActed: () => void;
  onFollow: (code: string) => void;
}

const PAGE = 10;

function columnsFor(open: (room: RoomEntry) => void): Column<RoomEntry>[] {
  return [
    {
      heading: 'Room',
      cell: (room) => (
        <button type="button" className="chip" onClick={() => open(room)}>
          {room.code}
        </button>
      ),
    },
    {
      heading: 'State',
      cell: ({ state }) => (
        <span className="tag" data-state={state} data-good={state === 'playing'}>
          {state}
        </span>
      ),
    },
    { heading: 'Changed', cell: ({ changedAt }) => new Date(changedAt).toLocaleString() },
    { heading: 'Turn', cell: ({ game }) => game && `${game.turn}, ${game.phase}` },
    {
      heading: 'Waiting for',
      cell: ({ game }) => ((game?.waitingFor.length ?? 0) > 2 ? 'several' : game?.waitingFor.join(', ')),
    },
    {
      heading: 'Seats',
      cell: ({ seats }) =>
        seats.map(({ id, name }, index) => (
          <span key={id}>
            {index > 0 && ', '}
            <bdi>{name}</bdi>
          </span>
        )),
    },
  ];
}

export function Rooms({ client, actions, onActed, onFollow }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const [state, setState] = useState<RoomState | ''>('');
  const [count, setCount] = useState(PAGE);
  const [opened, open] = useState<RoomEntry | null>(null);
  const query = { search, states: state ? [state] : undefined };
  const found = useReading(() => client.find(query, count), JSON.stringify([query, count, actions]));
  const troubled = useReading(() => client.find({ states: ['stalled', 'parked'] }, 50), String(actions));
  const columns = columnsFor(open);
  return (
    <>
      <section>
        <h2>Stalled or parked</h2>
        <ErrorLine error={troubled.error} />
        {troubled.value && (
          <Grid
            label="Stalled or parked"
            columns={columns}
            rows={troubled.value.rooms}
            keyOf={({ code }) => code}
            empty="No room is in trouble."
          />
        )}
      </section>
      <section>
        <div className="ops-bar">
          <h2>Rooms{found.value && ` (${found.value.stored.toLocaleString('en')} stored)`}</h2>
          <input
            type="search"
            aria-label="Search by code or player"
            placeholder="Code or player"
            maxLength={100}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          <select aria-label="State" value={state} onChange={({ target }) => setState(target.value as RoomState)}>
            <option value="">Any state</option>
            {RoomState.options.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </div>
        <ErrorLine error={found.error} />
        {found.value && (
          <Grid
            label="Rooms"
            columns={columns}
            rows={found.value.rooms}
            keyOf={({ code }) => code}
            empty="No room matches."
          />
        )}
        {found.value?.more && (
          <button type="button" onClick={() => setCount(count + 5 * PAGE)}>
            Show more
          </button>
        )}
      </section>
      {opened && (
        <RoomDialog client={client} first={opened} onActed={onActed} onFollow={onFollow} onClose={() => open(null)} />
      )}
    </>
  );
}
