import { LEADERS } from '@sietch/catalog';
import { FactionId } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { CardBadge } from '../ui/CardFace';
import { Emblem } from '../ui/Emblem';
import { LeaderDisc } from '../ui/LeaderDisc';
import { isCard } from '../ui/words';
import { refId } from './refs';

/** A small picture of the card, leader or faction that an option stands for. */
export function RefBadge({ of }: { of: string | undefined }): ReactNode {
  const card = refId('card', of);
  if (card && isCard(card)) return <CardBadge card={card} />;
  const leader = LEADERS.find(({ id }) => id === refId('leader', of));
  if (leader) return <LeaderDisc id={leader.id} />;
  const faction = FactionId.safeParse(refId('faction', of)).data;
  return faction && <Emblem faction={faction} />;
}
