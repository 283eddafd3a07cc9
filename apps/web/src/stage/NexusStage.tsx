import type { FactionId, FrameOf, PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import type { Questions } from '../question/use-question';
import { standings } from '../table/reading';
import { Button } from '../ui/Button';
import { FactionName } from '../ui/Emblem';
import { factionList } from '../ui/words';

interface Props {
  table: PublicState;
  you: FactionId | undefined;
  nexus: FrameOf<'nexus'>;
  questions: Questions;
}

export function NexusStage({ table, you, nexus, questions }: Props): ReactNode {
  const prompt = questions.optional.find(({ kind }) => kind === 'nexus.withdraw');
  const withdrawal = prompt && questions.ask(prompt);
  // The question lists the offers that it can answer.
  const isAnswering = questions.current?.prompt.kind === 'nexus.negotiate';
  const offers = nexus.offers.filter(({ to }) => !isAnswering || to !== you);
  return (
    <section className="stage" aria-label="Nexus">
      <h2>
        Nexus{' '}
        <small>{nexus.done.length > 0 ? `Done: ${factionList(nexus.done)}` : 'it ends when everyone is done'}</small>
      </h2>
      {standings(table).map(
        ([faction, { ally }]) =>
          ally &&
          faction < ally && (
            <p key={faction}>
              <FactionName faction={faction} /> and <FactionName faction={ally} /> are allies
            </p>
          ),
      )}
      {offers.map(({ from, to }) => (
        <p key={`${from}/${to}`}>
          Offer from <FactionName faction={from} /> to <FactionName faction={to} />
        </p>
      ))}
      {withdrawal && (
        <Button whyNot={withdrawal.locked} onClick={() => withdrawal.send({ action: 'withdraw' })}>
          Withdraw my offer
        </Button>
      )}
    </section>
  );
}
