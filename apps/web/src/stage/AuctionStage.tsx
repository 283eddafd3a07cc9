import { FACTIONS } from '@sietch/catalog';
import { type FactionId, findFrame, type FrameOf, type Sale, type View } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { Inspect } from '../inspect/subject';
import { handLimitOf, standings } from '../table/reading';
import { CardFace } from '../ui/CardFace';
import { Emblem, FactionName } from '../ui/Emblem';
import { Icon } from '../ui/Icon';

const SOURCES: Record<Sale['source'], string> = { cache: 'Cache auction', 'black-market': 'Black Market' };
const STYLES: Record<Sale['style'], string> = {
  normal: 'normal bidding',
  'once-around': 'Once Around',
  silent: 'Silent',
};

export function AuctionStage({ game, auction }: { game: View; auction: FrameOf<'auction'> }): ReactNode {
  const inspect = use(Inspect);
  const table = game.public;
  const { high, bids, passed, sale } = auction;
  const row = findFrame(table, 'bidding');
  const card = sale?.card ?? game.private?.auctionCard;
  const isSilent = sale?.style === 'silent' && Object.keys(bids).length === 0;
  const word = (faction: FactionId, handSize: number): string | number => {
    if (sale?.source === 'black-market' && faction === sale.seller) return 'seller';
    if (handSize >= handLimitOf(table, faction)) return 'full';
    if (isSilent) return sale.bidders.includes(faction) ? '–' : 'sealed';
    return passed.includes(faction) ? 'passed' : (bids[faction] ?? '–');
  };
  return (
    <section className="stage auction" aria-label="Auction">
      {card ? (
        <button type="button" className="lot" onClick={() => inspect({ kind: 'card', id: card })}>
          <CardFace card={card} />
        </button>
      ) : (
        <span className="lot card-back" role="img" aria-label="A face-down card">
          <Icon name="special" />
        </span>
      )}
      <h2>
        {sale ? SOURCES[sale.source] : 'Auction'} {sale && <small>{STYLES[sale.style]}</small>}
        {row && <small>{`card ${row.dealt - row.left + 1} of ${row.dealt}`}</small>}
      </h2>
      <p>
        {high ? (
          <>
            <FactionName faction={high.faction} /> leads with <strong>{high.amount} spice</strong>
          </>
        ) : isSilent ? (
          'The bids are shown together'
        ) : (
          'No bid yet'
        )}
      </p>
      <ul className="bidders">
        {standings(table).map(([faction, { handSize }]) => (
          <li
            key={faction}
            title={FACTIONS[faction].name}
            data-high={faction === high?.faction}
            data-awaited={table.waitingFor.includes(faction)}
          >
            <Emblem faction={faction} />
            {word(faction, handSize)}
          </li>
        ))}
      </ul>
    </section>
  );
}
