import { type Sighted, trackCards, type View } from '@sietch/contracts';
import { type ReactNode, useMemo } from 'react';
import type { PanelProps } from '../table/parts';
import { standings } from '../table/reading';
import { FactionName } from '../ui/Emblem';
import { plural } from '../ui/words';
import { CardChip } from './Chips';
import { RuleLinks } from './Explain';

const HOW: Record<Sighted['how'], string> = {
  bought: 'bought',
  played: 'kept from a battle',
  shown: 'seen',
  given: 'had from you',
  recovered: 'taken from the discards',
};

/** ATR-3 */
export function hasTracker({ game: { public: table, private: own } }: { game: View }): boolean {
  return table.rules.tracker === true || own?.faction === 'atreides';
}

export function CardTracker({ game, events, shown }: PanelProps): ReactNode {
  const viewer = game.private?.faction ?? null;
  const hands = useMemo(() => (shown ? trackCards(events, viewer) : {}), [events, viewer, shown]);
  if (!shown) return null;
  return (
    <section className="tracker" aria-label="Card tracker" tabIndex={0}>
      <small>What your own log says of the other hands.</small>
      {standings(game.public)
        .filter(([faction]) => faction !== viewer)
        .map(([faction, { handSize }]) => {
          const seen = hands[faction] ?? [];
          const certain = seen.filter(({ sure }) => sure);
          const unknown = handSize - certain.length;
          return (
            <div key={faction} className="stack tight" data-hand={faction}>
              <p className="row">
                <FactionName faction={faction} />
                <small>
                  {plural(handSize, 'card')}
                  {unknown > 0 && `, ${unknown} unknown`}
                </small>
              </p>
              <ul className="stack tight">
                {(unknown > 0 ? seen : certain).map(({ card, how, turn, sure }, place) => (
                  <li key={place} className="row">
                    <CardChip id={card} />
                    <small>
                      {HOW[how]}, turn {Math.max(1, turn)} {!sure && <span className="tag">may have gone</span>}
                    </small>
                  </li>
                ))}
              </ul>
            </div>
          );
        })}
      <RuleLinks ids={['ATR-3']} />
    </section>
  );
}
