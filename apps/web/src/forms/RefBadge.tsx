import { LEADERS } from '@sietch/catalog';
import { AmbassadorId, DiscoveryId, FactionId, TechTokenId, TerrorId } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { AmbassadorBadge } from '../inspect/Ambassadors';
import { CardBadge } from '../ui/CardFace';
import { Emblem } from '../ui/Emblem';
import { Icon } from '../ui/Icon';
import { LeaderDisc } from '../ui/LeaderDisc';
import { discoveryGlyph, techGlyph, TERROR_GLYPHS } from '../ui/piece-glyphs';
import { isCard } from '../ui/words';
import { refId } from './refs';

/** A small picture of the card, leader or faction that an option stands for. */
export function RefBadge({ of }: { of: string | undefined }): ReactNode {
  const card = refId('card', of);
  if (card && isCard(card)) return <CardBadge card={card} />;
  const leader = LEADERS.find(({ id }) => id === refId('leader', of));
  if (leader) return <LeaderDisc id={leader.id} />;
  const token = TechTokenId.safeParse(refId('tech', of)).data;
  if (token) return <Icon name={techGlyph(token)} />;
  const face = DiscoveryId.safeParse(refId('discovery', of)).data;
  if (face) return <Icon name={discoveryGlyph(face)} />;
  const terror = TerrorId.safeParse(refId('terror', of)).data;
  if (terror) return <Icon name={TERROR_GLYPHS[terror]} />;
  const ambassador = AmbassadorId.safeParse(refId('ambassador', of)).data;
  if (ambassador) return <AmbassadorBadge id={ambassador} />;
  if (refId('stronghold-card', of)) return <Icon name="sietch" />;
  const faction = FactionId.safeParse(refId('faction', of)).data;
  return faction && <Emblem faction={faction} />;
}
