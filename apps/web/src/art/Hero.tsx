import type { ReactNode } from 'react';
import { CardFace } from '../ui/CardFace';
import { LeaderFace, SpiceCardFace } from './faces';

/** A hand of cards held up to the dusk, on the home page. */
export function Hero(): ReactNode {
  return (
    <div className="hero" aria-hidden>
      <LeaderFace id="feyd-rautha" traitor note="traitor" />
      <CardFace card="shield" />
      <SpiceCardFace card="shai-hulud" />
      <CardFace card="crysknife" />
      <LeaderFace id="chani" note="leader" />
    </div>
  );
}
