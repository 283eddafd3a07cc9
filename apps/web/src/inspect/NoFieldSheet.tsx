import { location } from '@sietch/catalog';
import type { View } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { Facts } from '../ui/Facts';
import { Icon } from '../ui/Icon';
import { Inspect } from './subject';

export function NoFieldChip({ label, note }: { label: string; note?: string }): ReactNode {
  const inspect = use(Inspect);
  return (
    <button type="button" className="chip" onClick={() => inspect({ kind: 'no-field' })}>
      <Icon name="no-field" />
      {label}
      {note && <small>{note}</small>}
    </button>
  );
}

export function NoFieldSheet({ game }: { game: View }): ReactNode {
  const { forces, abroad, shownToken } = game.public.factions.richese ?? {};
  const [at] = Object.entries({ ...forces, ...abroad }).find(([, { token }]) => token) ?? [];
  const value = game.private?.token;
  return (
    <>
      <p>
        The Richese have three tokens, worth 0, 3 and 5, and ship one face down for the price of one force. Only one is
        on the board at a time, and the same one is never shipped twice running.
      </p>
      <p>
        Face down, any of them holds a place, collects spice and moves as one force. Revealed, it gives way to that many
        forces from reserves. That happens with the plans of its battle, when it would be destroyed, when the next is
        shipped, or when the Richese choose, up to the end of Shipment and Movement.
      </p>
      <Facts
        facts={[
          ['Face down in', at && location(at).name],
          ['Its secret value', value !== undefined && String(value)],
          ['Last shown', shownToken !== undefined && `the ${shownToken}`],
        ]}
      />
    </>
  );
}
