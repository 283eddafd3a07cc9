import type { Prompt } from '@sietch/contracts';
import type { ReactNode } from 'react';

/** Goes in a dialog, which would otherwise hide a window until it had passed. */
export function ReactNow({ required, onClick }: { required: Prompt | undefined; onClick: () => void }): ReactNode {
  return (
    required?.expiresAt && (
      <button type="button" className="primary" onClick={onClick}>
        React now: {required.title}
      </button>
    )
  );
}
