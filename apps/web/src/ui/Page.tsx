import type { ReactNode } from 'react';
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
      <svg className="dunes" viewBox="0 0 1440 320" preserveAspectRatio="xMidYMax slice" aria-hidden>
        <path fill="#7a4322" d="M0 150C180 60 330 70 520 140S860 40 1040 70s260 90 400 50v200H0z" />
        <path fill="#4d2a17" d="M0 200c200 30 340-80 560-40s360 80 520 20 260-20 360 10v130H0z" />
        <path fill="#24160e" d="M0 250c240-70 420 30 680 10s480-80 760-10v70H0z" />
      </svg>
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
