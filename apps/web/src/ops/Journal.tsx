import type { JournalEntry, OpsClient } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { ErrorLine } from '../ui/Message';
import { type Column, Grid } from './Grid';
import { useReading } from './use-reading';

const COLUMNS: Column<JournalEntry>[] = [
  { heading: 'When', cell: ({ at }) => new Date(at).toLocaleString() },
  { heading: 'From', cell: ({ by }) => by },
  { heading: 'Action', cell: ({ action }) => action },
  { heading: 'Room', cell: ({ room }) => room },
  { heading: 'Detail', cell: ({ detail }) => detail },
];

export function Journal({ client, actions }: { client: OpsClient; actions: number }): ReactNode {
  const { value, error } = useReading(() => client.call('journal', { count: 10 }), String(actions));
  return (
    <section>
      <h2>Journal</h2>
      <ErrorLine error={error} />
      {value && (
        <Grid label="Journal" columns={COLUMNS} rows={value.entries} empty="No operator has done anything yet." />
      )}
    </section>
  );
}
