import { FACTIONS, NEXUS_CARDS, NEXUS_ROLE_TERMS, NEXUS_ROLES, nexusRole, type NexusRole } from '@sietch/catalog';
import { FACTION_IDS, type FactionId, type Prompt, type PublicState, type View } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { Face, Seal } from '../art/faces';
import type { Draft } from '../forms/draft';
import { OrderList } from '../orders/OrderList';
import { nexusTriggers, type Orders } from '../orders/orders';
import { Emblem, FactionName } from '../ui/Emblem';
import { Facts } from '../ui/Facts';
import { Icon } from '../ui/Icon';
import { Inspect } from './subject';

export const nexusCardName = (card: FactionId): string => `${FACTIONS[card].name} Nexus card`;

/** The optional prompts that play the seat's Nexus card. */
export const nexusUses = (optional: Prompt[]): Prompt[] => optional.filter(({ kind }) => kind.startsWith('nexus-card'));

export function NexusCardFace({ card }: { card: FactionId }): ReactNode {
  return (
    <Face suit="nexus" faction={card} name={FACTIONS[card].name} kind="Nexus card">
      <Seal glyph={card} />
      <Icon name="nexus" />
    </Face>
  );
}

function NexusCardChips({ cards }: { cards: readonly FactionId[] }): ReactNode {
  const inspect = use(Inspect);
  return (
    <div className="chips">
      {cards.map((id) => (
        <button key={id} type="button" className="chip" onClick={() => inspect({ kind: 'nexus-card', id })}>
          <Emblem faction={id} />
          {FACTIONS[id].name}
        </button>
      ))}
    </div>
  );
}

export function NexusDeckChip({ deck }: { deck: number }): ReactNode {
  const inspect = use(Inspect);
  return (
    <button type="button" className="chip" onClick={() => inspect({ kind: 'nexus-deck' })}>
      <Icon name="nexus" />
      {deck} in the deck
    </button>
  );
}

/** What the table knows of the Nexus cards, and the way to read each. */
export function NexusDeckSheet({ table }: { table: PublicState }): ReactNode {
  const { holders = [], discards = [] } = table.nexusCards ?? {};
  return (
    <>
      <p>
        After a Nexus that leaves an alliance on the table, each faction without an ally may draw one of these in
        secret. It is played once, for one effect, and is lost by joining an alliance.
      </p>
      <Facts
        facts={[
          ['Held by', holders.length > 0 ? holders.map((id) => <FactionName key={id} faction={id} />) : 'nobody'],
        ]}
      />
      {discards.length > 0 && <h3>Played or discarded</h3>}
      <NexusCardChips cards={discards} />
      <h3>In the deck, or in a hand</h3>
      <NexusCardChips cards={FACTION_IDS.filter((id) => !discards.includes(id))} />
    </>
  );
}

interface Props {
  card: FactionId;
  game: View;
  optional: Prompt[];
  orders: Orders | null;
  onUse: (prompt: Prompt, draft: Draft) => void;
}

export function NexusCardSheet({
  card,
  game: { public: table, private: own },
  optional,
  orders,
  onUse,
}: Props): ReactNode {
  const yours = own && nexusRole(card, own.faction, table.order);
  const isHeld = own?.nexusCard === card;
  const triggers = orders && isHeld ? nexusTriggers(orders.triggers, card) : [];
  // The one that counts for the reader comes first.
  const roles = (Object.keys(NEXUS_ROLES) as NexusRole[]).sort((a, b) => Number(b === yours) - Number(a === yours));
  return (
    <>
      <div className="card-sheet">
        <NexusCardFace card={card} />
        <dl className="nexus-uses">
          {roles.map((role) => (
            <div key={role} data-yours={yours ? role === yours : undefined}>
              <dt>
                {NEXUS_ROLES[role]} <small>{NEXUS_ROLE_TERMS[role]}</small>{' '}
                {role === yours && <span className="tag">for you</span>}
              </dt>
              <dd>{NEXUS_CARDS[card][role]}</dd>
            </div>
          ))}
        </dl>
      </div>
      {isHeld &&
        nexusUses(optional).map((prompt) => (
          <button key={prompt.id} type="button" className="primary" onClick={() => onUse(prompt, {})}>
            {prompt.title}
          </button>
        ))}
      {orders && triggers.length > 0 && (
        <>
          <h3>When to use it</h3>
          <OrderList orders={orders} triggers={triggers} />
        </>
      )}
    </>
  );
}
