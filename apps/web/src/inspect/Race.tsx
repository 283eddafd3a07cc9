import { LAST_TURN } from '@sietch/catalog';
import type { View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { FactionName } from '../ui/Emblem';
import { Icon } from '../ui/Icon';
import { factionList } from '../ui/words';
import { Explain } from './Explain';

function headline({ public: table, race: { sides, now, atTheEnd } }: View): [text: string, urgent: boolean] {
  if (now) return [`${factionList(now.winners)} will win this turn unless stopped`, true];
  if (table.turn >= LAST_TURN) return [`Last turn: as things stand, ${factionList(atTheEnd.winners)} will win`, true];
  const close = sides.filter(({ short }) => short === 1).map(({ factions }) => factionList(factions));
  return close.length > 0 ? [`One short of winning: ${close.join('; ')}`, true] : ['Nobody is close to winning', false];
}

/** Who is close to winning, in a line that opens the whole race. */
export function RaceLine({ game }: { game: View }): ReactNode {
  const [text, urgent] = headline(game);
  return (
    !game.public.result && (
      <Explain about="victory" className="race-line" data-urgent={urgent}>
        <Icon name="sietch" />
        <span>{text.charAt(0).toUpperCase() + text.slice(1)}</span>
      </Explain>
    )
  );
}

/** On a phone the factions are on another tab, and this must not be missed. */
export function RaceWarning({ game }: { game: View }): ReactNode {
  return (
    <div className="narrow-only" role="status">
      {game.race.now && <RaceLine game={game} />}
    </div>
  );
}

export function RaceSheet({ game: { public: table, race } }: { game: View }): ReactNode {
  const { sides, now, atTheEnd } = race;
  return (
    <>
      <ol className="race" aria-label="Sides, the closest to winning first">
        {sides.map(({ factions, paths }) => (
          <li key={factions[0]}>
            <p className="row">
              {factions.map((faction) => (
                <FactionName key={faction} faction={faction} />
              ))}
            </p>
            {paths.map(({ rule, counts, held, needed }) => (
              <p key={rule} className="path">
                <span className="pips" aria-hidden>
                  {Array.from({ length: needed }, (_, place) => (
                    <i key={place} data-held={place < held.length} />
                  ))}
                </span>
                <span>
                  {held.length} of {needed} {counts} <small>{held.join(', ')}</small>
                </span>
              </p>
            ))}
          </li>
        ))}
      </ol>
      {!table.result && (
        <p>
          {now ? 'If this turn ended now' : `If turn ${LAST_TURN} ended like this`},{' '}
          {factionList((now ?? atTheEnd).winners)} would win {(now ?? atTheEnd).how} (
          <Explain about={(now ?? atTheEnd).rule} className="cross-link" />
          ).
          {table.factions['bene-gesserit'] && ' The Bene Gesserit prediction is secret, and is not counted here.'}
        </p>
      )}
    </>
  );
}
