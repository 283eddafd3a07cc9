import { FACTIONS, leader } from '@sietch/catalog';
import type { CardId, FactionId, PrivateState } from '@sietch/contracts';
import type { Table } from '../../kernel/game';
import { modify } from '../../kernel/plugins';
import { kindCalled } from '../../table/card-kinds';
import { traitorCardsOf } from '../../table/decks';
import { cardName, counted, factionOption, leaderName, leaderOption } from '../../table/words';
import { anyCard, ANY_KIND, type Fact } from './claims';

/** TRUTH-2, TRUTH-3: what can be asked of a faction. Each faction adds the facts that only it knows. */
export function factsAbout(table: Table, target: PrivateState): Fact[] {
  const facts: Fact[] = [
    {
      id: 'card',
      label: 'Do you hold this card?',
      what: anyCard(table),
      words: ({ what }) => `do you hold ${cardName(what as CardId)}`,
      holds: ({ hand }, { what }) => hand.includes(what as CardId),
    },
    {
      id: 'kind',
      label: 'Do you hold at least this many cards of a kind?',
      count: { min: 1, max: 8 },
      what: ANY_KIND,
      words: ({ what, count }) => `do you hold at least ${counted(count, kindCalled(what).name)}`,
      holds: ({ hand }, { what, count }) =>
        hand.filter((card) => kindCalled(what).cards.includes(card)).length >= count,
    },
    {
      id: 'traitor',
      label: 'Is this leader your traitor?',
      what: { label: 'Leader', options: traitorCardsOf(table).map(leaderOption) },
      words: ({ what }) => `is ${leaderName(what)} your traitor`,
      holds: ({ traitors }, { what }) => traitors.includes(what),
    },
    {
      id: 'traitor-faction',
      label: 'Is any leader of this faction your traitor?',
      what: { label: 'Faction', options: table.order.map(factionOption) },
      words: ({ what }) => `is any ${FACTIONS[what as FactionId].name} leader your traitor`,
      holds: ({ traitors }, { what }) => traitors.some((id) => id !== 'cheap-hero' && leader(id).faction === what),
    },
    {
      id: 'spice',
      label: 'Do you have at least this much spice?',
      count: { min: 1, max: 999 },
      words: ({ count }) => `do you have at least ${count} spice`,
      holds: ({ spice }, { count }) => spice >= count,
    },
  ];
  return modify(table, 'truthtranceFacts', facts, { target });
}
