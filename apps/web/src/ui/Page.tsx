import type { ReactNode } from 'react';
import { Desert } from '../art/Desert';
import { Icon } from './Icon';

export function Brand(): ReactNode {
  return (
    <a className="brand" href="/" aria-label="Sietch home">
      <Icon name="sietch" />
      <span>Sietch</span>
    </a>
  );
}

export function FanNotice(): ReactNode {
  return (
    <p className="fan-notice">
      Sietch is an unofficial fan work, not affiliated with or endorsed by the owners or publishers of Dune.
    </p>
  );
}

/** The frame of every screen but the game: a night sky over dunes. */
export function Page({ className, children }: { className: string; children: ReactNode }): ReactNode {
  return (
    <div className="page">
      <Desert />
      <header>
        <Brand />
      </header>
      <main className={className}>{children}</main>
      <footer>
        <FanNotice />
      </footer>
    </div>
  );
}
