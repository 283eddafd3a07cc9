import { CARDS, FACTIONS } from '@sietch/catalog';
import type { FactionId, PublicState, Result, Seat } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Emblem, FactionName } from '../ui/Emblem';
import { Facts } from '../ui/Facts';
import { factionList, pieceName } from '../ui/words';

interface Props {
  table: PublicState;
  result: Result;
  seats: Seat[];
  you: FactionId | undefined;
}

export function ResultStage({ table: { winners, order }, result, seats, you }: Props): ReactNode {
  return (
    <section className="stage result" aria-label="Result">
      <div className="laurel">
        {winners.map((faction) => (
          <Emblem key={faction} faction={faction} />
        ))}
      </div>
      <h2>{you && winners.includes(you) ? 'You win' : `Victory for ${factionList(winners)}`}</h2>
      <p>{result.text}</p>
      <a className="button primary" href="/">
        Play again
      </a>
      {order.map((faction) => {
        const secrets = result.secrets[faction];
        return (
          secrets && (
            <div key={faction} className="revealed">
              <p>
                <FactionName faction={faction} />{' '}
                <bdi className="muted">{seats.find((seat) => seat.faction === faction)?.name}</bdi>
              </p>
              <Facts
                facts={[
                  ['Spice', String(secrets.spice)],
                  ['Cards', secrets.hand.map((card) => CARDS[card].name).join(' · ')],
                  [faction === 'tleilaxu' ? 'Face Dancers' : 'Traitors', secrets.traitors.map(pieceName).join(' · ')],
                  [
                    'Prediction',
                    secrets.prediction &&
                      `${FACTIONS[secrets.prediction.faction].name} on turn ${secrets.prediction.turn}`,
                  ],
                ]}
              />
            </div>
          )
        );
      })}
    </section>
  );
}
