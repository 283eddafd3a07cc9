import { FACTIONS } from '@sietch/catalog';
import { type FactionId, findFrame, type FrameOf, type GameEvent, type Sale, type View } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { CardBack } from '../art/faces';
import { Inspect } from '../inspect/subject';
import type { Questions } from '../question/use-question';
import { freeSpiceOf, handLimitOf } from '../table/reading';
import { CardFace } from '../ui/CardFace';
import { Emblem, FactionName } from '../ui/Emblem';
import { Icon } from '../ui/Icon';
import { StayOut } from './StayOut';

type Auction = FrameOf<'auction'>;

const SOURCES: Record<Sale['source'], string> = { cache: 'Cache auction', 'black-market': 'Black Market' };
const STYLES: Record<Sale['style'], string> = {
  normal: 'normal bidding',
  'once-around': 'Once Around: one turn each',
  silent: 'Silent',
};

const isSealing = ({ sale, bids }: Auction): boolean => sale?.style === 'silent' && Object.keys(bids).length === 0;

/** Where a faction stands, in a word, and whether it can still win the card. */
function stanceOf({ public: table }: View, auction: Auction, faction: FactionId): [word: string, isIn: boolean] {
  const { high, bids, passed, sale } = auction;
  if (faction === high?.faction) return [`bid ${high.amount}`, true];
  if (sale?.source === 'black-market' && faction === sale.seller) return ['seller', false];
  if ((table.factions[faction]?.handSize ?? 0) >= handLimitOf(table, faction)) return ['full', false];
  const mayBid = sale?.bidders.includes(faction) ?? true;
  if (isSealing(auction)) return [mayBid ? 'to bid' : 'sealed', true];
  if (passed.includes(faction)) return ['passed', false];
  if (!mayBid) return [faction in bids ? `bid ${bids[faction]}` : 'out', false];
  return [table.waitingFor.includes(faction) && !findFrame(table, 'window') ? 'to bid' : 'in', true];
}

interface Props {
  game: View;
  auction: Auction;
  events: GameEvent[];
  questions: Questions;
}

export function AuctionStage({ game, auction, events, questions }: Props): ReactNode {
  const inspect = use(Inspect);
  const { public: table, private: own } = game;
  const { high, sale } = auction;
  const row = findFrame(table, 'bidding');
  const card = sale?.card ?? own?.auctionCard;
  // Bots go straight on to the next card, so how the last one went stays here.
  const sold = events.findLast(({ kind, turn }) => kind === 'auction.won' && turn === table.turn);
  const isBidder = own && !['full', 'seller'].includes(stanceOf(game, auction, own.faction)[0]);
  return (
    <section className="stage auction-stage" aria-label="Auction">
      <div className="auction-lot">
        {card ? (
          <button type="button" className="card-button" onClick={() => inspect({ kind: 'card', id: card })}>
            <CardFace card={card} />
          </button>
        ) : (
          <CardBack />
        )}
        <div>
          <h2>
            {sale ? SOURCES[sale.source] : 'Auction'} {sale && <small>{STYLES[sale.style]}</small>}
            {row && !sale && <small>{`card ${row.dealt - row.left + 1} of ${row.dealt}`}</small>}
          </h2>
          <p role="status">
            {high ? (
              <>
                <FactionName faction={high.faction} /> bid <strong>{high.amount} spice</strong>
              </>
            ) : isSealing(auction) ? (
              'The bids are shown together'
            ) : (
              'No bid yet'
            )}
          </p>
          {card && !sale?.card && (
            <small>
              <Icon name="eye" /> Face down to the table
            </small>
          )}
          {isBidder && (
            <p>
              <Icon name="spice" /> You can afford <strong>{freeSpiceOf(own, 'bid')}</strong>
              {own.allowance.received > 0 && <small>{` and ${own.allowance.received} from your ally`}</small>}
            </p>
          )}
        </div>
        {isBidder && (sale?.style ?? 'normal') === 'normal' && (
          <StayOut key={`${table.turn}/${sale?.name ?? row?.left}`} questions={questions} />
        )}
      </div>
      <ul className="auction-seats">
        {table.order.map((faction) => {
          const [word, isIn] = stanceOf(game, auction, faction);
          return (
            <li key={faction} data-high={faction === high?.faction} data-awaited={word === 'to bid'} data-in={isIn}>
              <Emblem faction={faction} />
              <span className="unseen">{FACTIONS[faction].name}: </span>
              {word}
            </li>
          );
        })}
      </ul>
      {sold && <small>{sold.text}</small>}
    </section>
  );
}
