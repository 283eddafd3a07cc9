import { CARDS } from '@sietch/catalog';
import type { CardId } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Face } from '../art/faces';
import { Picture } from '../art/Scene';
import { TREACHERY_ART } from '../art/treachery';
import type { Glyph } from './glyphs';
import { Icon } from './Icon';

const OWN_GLYPHS: Partial<Record<CardId, Glyph>> = {
  'weather-control': 'storm',
  'family-atomics': 'lasgun',
  'tleilaxu-ghola': 'tanks',
  truthtrance: 'eye',
  snooper: 'snooper',
  hajr: 'reserves',
  harvester: 'spice',
  thumper: 'thumper',
  'artillery-strike': 'lasgun',
  chemistry: 'poison',
};

function glyph(card: CardId): Glyph {
  const { kind, attacks } = CARDS[card];
  return OWN_GLYPHS[card] ?? (kind === 'weapon' ? (attacks[0] ?? 'projectile') : kind);
}

function cardKind(card: CardId): ReactNode {
  const { kind, attacks } = CARDS[card];
  if (kind !== 'weapon' && kind !== 'defense') return kind;
  if (kind === 'weapon' && (attacks.length === 0 || attacks[0] === 'lasgun')) return 'special weapon';
  return (
    <>
      {attacks.join(', ')}
      <span className="card-noun"> {kind}</span>
    </>
  );
}

export function CardBadge({ card }: { card: CardId }): ReactNode {
  return (
    <span className="card-badge" data-card={CARDS[card].kind}>
      <Icon name={glyph(card)} />
    </span>
  );
}

export function CardFace({ card }: { card: CardId }): ReactNode {
  return (
    <Face suit={CARDS[card].kind} name={CARDS[card].name} kind={cardKind(card)}>
      <Picture of={TREACHERY_ART[card]} />
    </Face>
  );
}
