import { CREATURES, isWorm, type OpenPiece, STRONGHOLD_CARDS, TECH_TOKENS } from '@sietch/catalog';
import type { FactionId, SpiceCardId, TechTokenId, TerritoryId } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { Emblem } from '../ui/Emblem';
import type { Glyph } from '../ui/glyphs';
import { Icon } from '../ui/Icon';
import { techGlyph } from '../ui/piece-glyphs';
import { the } from '../ui/words';
import { Inspect } from './subject';

interface Drawn {
  piece: OpenPiece;
  glyph: Glyph;
  holder?: FactionId;
}

function OpenChip({ piece, glyph, holder, note }: Drawn & { note?: string }): ReactNode {
  const inspect = use(Inspect);
  const label = holder ? `${piece.name}, held by ${the(holder)}` : piece.name;
  return (
    <button
      type="button"
      className="chip"
      aria-label={label}
      title={label}
      onClick={() => inspect({ kind: 'open-piece', piece, glyph })}
    >
      <span className="open-piece" data-faction={holder}>
        <Icon name={glyph} />
      </span>
      {piece.name}
      {note && <small>{note}</small>}
      {holder && <Emblem faction={holder} />}
    </button>
  );
}

export function TechTokenChip({ id, holder }: { id: TechTokenId; holder?: FactionId }): ReactNode {
  return <OpenChip piece={TECH_TOKENS[id]} glyph={techGlyph(id)} holder={holder} />;
}

export function StrongholdCardChip({ id, ...rest }: { id: TerritoryId; holder?: FactionId; note?: string }): ReactNode {
  const piece = STRONGHOLD_CARDS[id];
  return piece && <OpenChip piece={piece} glyph="sietch" {...rest} />;
}

export function CreatureChip({ id }: { id: SpiceCardId }): ReactNode {
  const piece = CREATURES[id];
  return piece && <OpenChip piece={piece} glyph={isWorm(id) ? 'worm' : 'sandtrout'} />;
}

export function OpenPieceSheet({ piece, glyph }: Drawn): ReactNode {
  return (
    <div className="card-sheet">
      <span className="open-piece">
        <Icon name={glyph} />
      </span>
      <div className="stack tight">
        <p>{piece.text}</p>
        <small>rule {piece.rule}</small>
      </div>
    </div>
  );
}
