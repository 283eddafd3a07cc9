import type { FactionId, PublicState, Result, Seat } from '@sietch/contracts';
import { type ReactNode, Suspense, use, useState } from 'react';
import { REPLAY_HASH } from '../route';
import { Show } from '../table/parts';
import { Emblem } from '../ui/Emblem';
import { Icon } from '../ui/Icon';
import { lazyPart } from '../ui/lazy-part';
import { Segmented } from '../ui/Segmented';
import { factionList } from '../ui/words';

const Revealed = lazyPart(async () => (await import('../afterwards/Revealed')).Revealed);
const Charts = lazyPart(async () => (await import('../afterwards/Charts')).Charts);

const PAGES = [
  ['secrets', 'All secrets'],
  ['charts', 'Charts'],
] as const;

interface Props {
  table: PublicState;
  result: Result;
  seats: Seat[];
  you: FactionId | undefined;
}

export function ResultStage({ table, result, seats, you }: Props): ReactNode {
  const { winners, order } = table;
  const show = use(Show);
  const [page, setPage] = useState<(typeof PAGES)[number][0]>('secrets');
  const factions = [...winners, ...order.filter((faction) => !winners.includes(faction))];
  return (
    <section className="stage result" aria-label="Result">
      <div className="laurel">
        {winners.map((faction) => (
          <Emblem key={faction} faction={faction} />
        ))}
      </div>
      <h2>{you && winners.includes(you) ? 'You win' : `Victory for ${factionList(winners)}`}</h2>
      <p>{result.text}</p>
      <div className="what-next">
        <a className="button primary" href={REPLAY_HASH}>
          <Icon name="play" />
          Watch the replay
        </a>
        <a className="button" href="/">
          Play again
        </a>
        <button type="button" onClick={() => show('Download this game')}>
          <Icon name="download" />
          Download
        </button>
      </div>
      <Segmented label="What to show" options={PAGES} value={page} onChange={setPage} />
      <Suspense>
        {page === 'secrets' ? (
          <Revealed table={table} secrets={result.secrets} factions={factions} seats={seats} />
        ) : (
          <Charts tallies={result.tallies ?? []} factions={factions} />
        )}
      </Suspense>
    </section>
  );
}
