import { FactionId } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import type { MenuProps } from '../table/parts';
import { FactionName } from '../ui/Emblem';
import { Icon } from '../ui/Icon';

const Paid = z.object({ to: FactionId, amount: z.int(), terms: z.string().optional() });

/** Every bribe so far, the latest first, so that the table can hold a payee to its word (DEAL-4). */
export function Bribes({ events }: MenuProps): ReactNode {
  const paid = events.filter(({ kind }) => kind === 'bribe.paid').reverse();
  return (
    <div className="stack">
      <p className="muted">
        A bribe is paid at once, and collected at the Mentat Pause. Its terms are public, and bind on honour alone.
      </p>
      {paid.length === 0 && <p>Nobody has paid a bribe yet.</p>}
      <ul className="bribes">
        {paid.map(({ n, turn, faction, data }) => {
          const { to, amount, terms } = Paid.parse(data);
          return (
            <li key={n}>
              <p>
                {faction && <FactionName faction={faction} />} paid <FactionName faction={to} />
                <strong>
                  <Icon name="spice" /> {amount} <span className="unseen">spice</span>
                </strong>
                <small>Turn {Math.max(1, turn)}</small>
              </p>
              {terms ? <q dir="auto">{terms}</q> : <small>No terms were stated.</small>}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
