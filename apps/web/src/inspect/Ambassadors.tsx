import { AMBASSADORS, FACTIONS, territory } from '@sietch/catalog';
import type { AmbassadorId, OpenAmbassadors } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { Icon } from '../ui/Icon';
import { Inspect } from './subject';

/** The emblem that a token shows, on a diamond in the colour of Ecaz. */
export function AmbassadorBadge({ id }: { id: AmbassadorId }): ReactNode {
  return (
    <span className="ambassador-badge" data-faction="ecaz">
      <Icon name={id} />
    </span>
  );
}

export function AmbassadorChip({ id, note }: { id: AmbassadorId; note?: string }): ReactNode {
  const inspect = use(Inspect);
  return (
    <button type="button" className="chip ambassador-chip" onClick={() => inspect({ kind: 'ambassador', id })}>
      <AmbassadorBadge id={id} />
      {FACTIONS[id].name}
      <span className="unseen"> Ambassador{note && ', '}</span>
      {note && <small>{note}</small>}
    </button>
  );
}

/** Those that lie face up, on the board or off it. */
export function OpenAmbassadorChips({ tokens }: { tokens: OpenAmbassadors }): ReactNode {
  const { placed, setAside, removed, supply } = tokens;
  return (
    <>
      {Object.entries(placed).map(([at, id]) => (
        <AmbassadorChip key={id} id={id} note={territory(at).name} />
      ))}
      {setAside.map((id) => (
        <AmbassadorChip key={id} id={id} note="set aside" />
      ))}
      {removed.map((id) => (
        <AmbassadorChip key={id} id={id} note="out of the game" />
      ))}
      <small>{supply} in the supply</small>
    </>
  );
}

export function AmbassadorSheet({ id }: { id: AmbassadorId }): ReactNode {
  const { text, rule } = AMBASSADORS[id];
  return (
    <div className="card-sheet">
      <AmbassadorBadge id={id} />
      <div className="stack tight">
        <p>{text}</p>
        <p className="muted">
          Ecaz may trigger it when another faction enters its stronghold, and is the beneficiary unless it names its
          ally. That ally, advisors and the faction that it shows all pass it by.
        </p>
        <small>rules AMB-4 and {rule}</small>
      </div>
    </div>
  );
}
