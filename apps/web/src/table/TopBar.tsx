import { LAST_TURN, PHASE_NAMES } from '@sietch/catalog';
import { type Phase, PHASES, type View } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { Explain } from '../inspect/Explain';
import { Inspect } from '../inspect/subject';
import { Spectators } from '../talk/Presence';
import { Emblem } from '../ui/Emblem';
import { Icon } from '../ui/Icon';
import { Brand } from '../ui/Page';

const SHORT_NAMES: Record<Phase, string> = {
  ...PHASE_NAMES,
  charity: 'Charity',
  shipment: 'Shipment',
  mentat: 'Mentat',
};

export function TopBar({
  game: { public: table, private: own },
  children,
}: {
  game: View;
  children: ReactNode;
}): ReactNode {
  const inspect = use(Inspect);
  const phases = PHASES.filter((phase) => phase !== 'setup' || table.phase === 'setup');
  return (
    <header className="top-bar">
      <h1 className="unseen">The table</h1>
      <a className="button skip" href="#question">
        Go to the question
      </a>
      <Brand />
      <p className="turn">
        <Explain about="turn">
          <span>
            Turn <strong>{Math.max(1, table.turn)}</strong>/{LAST_TURN}
          </span>
        </Explain>
      </p>
      <ol className="phases" aria-label="Phases">
        {phases.map((phase) => (
          <li key={phase} aria-current={phase === table.phase && !table.result ? 'step' : undefined}>
            <Explain about={phase}>{SHORT_NAMES[phase]}</Explain>
          </li>
        ))}
      </ol>
      <Spectators />
      {own && (
        <>
          <p className="purse narrow-only" role="img" aria-label={`Your spice: ${own.spice}`}>
            <Emblem faction={own.faction} />
            <Icon name="spice" />
            {own.spice}
          </p>
          <button
            type="button"
            className="quiet"
            aria-label="Standing orders"
            onClick={() => inspect({ kind: 'orders' })}
          >
            <Icon name="orders" />
            <span className="wide-only">Standing orders</span>
          </button>
        </>
      )}
      {children}
    </header>
  );
}
