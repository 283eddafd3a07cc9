import { backUp, type BackupTally, linesIn, type OpsClient, restore } from '@sietch/contracts';
import { type ReactNode, useRef, useState } from 'react';
import { useAction } from '../net/use-action';
import { ErrorLine } from '../ui/Message';
import { download } from '../net/download';

export function Backups({ client, onActed }: { client: OpsClient; onActed: () => void }): ReactNode {
  const { run, busy, error } = useAction();
  const [outcome, setOutcome] = useState('');
  const [keepExisting, setKeepExisting] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const act = (work: () => Promise<string>): void => {
    setOutcome('');
    run(() => work().then(setOutcome).finally(onActed));
  };
  const save = async (): Promise<string> => {
    const tally: BackupTally = { rooms: 0, leftOut: [] };
    await download(`sietch-${new Date().toISOString().slice(0, 10)}.jsonl`, backUp(client, tally));
    return [`Rooms saved: ${tally.rooms}.`, ...tally.leftOut].join(' ');
  };
  const load = async (file: File): Promise<string> => {
    const { restored, kept } = await restore(
      client,
      { name: file.name, lines: () => linesIn(file.stream()) },
      keepExisting,
    );
    return `Rooms restored: ${restored}. Already there: ${kept}.`;
  };
  return (
    <section>
      <h2>Backups</h2>
      <p className="ops-note">A file holds every hand of its games. Restoring never overwrites a room.</p>
      <div className="ops-bar">
        <button type="button" disabled={busy} onClick={() => act(save)}>
          Back up every room
        </button>
        <button type="button" disabled={busy} onClick={() => picker.current?.click()}>
          Restore or import a file
        </button>
      </div>
      <label className="ops-bar">
        <input type="checkbox" checked={keepExisting} onChange={({ target }) => setKeepExisting(target.checked)} />
        Leave out the rooms that the store has, instead of refusing the file
      </label>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) act(() => load(file).finally(() => (target.value = '')));
        }}
      />
      <p role="status">{busy ? 'Working…' : outcome}</p>
      <ErrorLine error={error} />
    </section>
  );
}
