import type { Term } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { halves } from '../ui/words';

/** A battle total, line by line. */
export function Sum({ terms, total }: { terms: Term[]; total: string }): ReactNode {
  return (
    <dl className="sum">
      {terms.map(({ label, amount }, line) => (
        <div key={line}>
          <dt>{label}</dt>
          <dd>{`${line > 0 && amount >= 0 ? '+' : ''}${halves(amount)}`}</dd>
        </div>
      ))}
      <div className="sum-total">
        <dt>Total</dt>
        <dd>{total}</dd>
      </div>
    </dl>
  );
}
