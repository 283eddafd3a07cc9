import type { CardId, PrivateState, Prompt, Trigger } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { Explain } from '../inspect/Explain';
import { NexusCardFace, nexusUses } from '../inspect/NexusCards';
import { Inspect } from '../inspect/subject';
import { lacksOrder, nexusTriggers, triggersFor } from '../orders/orders';
import { usesOf } from '../question/card-uses';
import { CardFace } from '../ui/CardFace';
import { FactionName } from '../ui/Emblem';
import { Icon } from '../ui/Icon';

interface Props {
  own: PrivateState;
  limit: number;
  optional: Prompt[];
  triggers: Trigger[];
}

export function Hand({ own, limit, optional, triggers }: Props): ReactNode {
  const inspect = use(Inspect);
  const reserved = Object.values(own.reserved);
  const committed = reserved.reduce((total, { spice }) => total + spice, 0);
  const committedCards = reserved.flatMap(({ cards }) => cards);
  const gaps = Math.max(0, limit - own.hand.length);

  const flag = (card: CardId, index: number): string | null => {
    const copy = own.hand.slice(0, index).filter((other) => other === card).length;
    if (copy < committedCards.filter((other) => other === card).length) return 'committed';
    if (usesOf(card, optional).length > 0) return 'playable';
    return triggersFor(triggers, card).length > 0 ? 'reaction' : null;
  };

  const { nexusCard } = own;
  const reacts = nexusCard && nexusTriggers(triggers, nexusCard).length > 0;
  const readiness = reacts && (lacksOrder(triggers, own.orders, nexusCard) ? 'no order' : 'reaction');
  const nexusFlag = nexusUses(optional).length > 0 ? 'playable' : readiness;

  return (
    <section className="hand" aria-label="Your hand">
      <div className="wealth">
        <FactionName faction={own.faction} />
        <p className="purse">
          <Explain about="spice">
            <Icon name="spice" />
            {own.spice} <small>spice</small>
          </Explain>
        </p>
        {committed > 0 && <small>{committed} committed</small>}
      </div>
      <ul className="cards">
        {own.hand.map((card, index) => (
          <li key={`${card}/${index}`}>
            <button type="button" className="card-button" onClick={() => inspect({ kind: 'card', id: card })}>
              <CardFace card={card} />
              {flag(card, index) && <span className="tag">{flag(card, index)}</span>}
            </button>
          </li>
        ))}
        {Array.from({ length: gaps }, (_, index) => (
          <li key={index} className="gap" aria-hidden />
        ))}
        {nexusCard && (
          <li>
            <button
              type="button"
              className="card-button"
              onClick={() => inspect({ kind: 'nexus-card', id: nexusCard })}
            >
              <NexusCardFace card={nexusCard} />
              {nexusFlag && <span className="tag">{nexusFlag}</span>}
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}
