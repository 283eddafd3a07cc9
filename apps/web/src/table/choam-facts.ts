import { CARDS, FACTIONS } from '@sietch/catalog';
import type { CardId, InflationFace, PrivateState } from '@sietch/contracts';
import { FACE_NAMES } from '../inspect/InflationSheet';
import type { Fact } from '../ui/Facts';

const names = (cards: CardId[]): string => cards.map((card) => CARDS[card].name).join(', ');

/** What CHOAM has marked and audited, and what it has offered its ally. */
export function choamFacts({ declared, audits = [], inquiries = [], aid, hand }: PrivateState): Fact[] {
  const sale = (declared['choam.sale'] ?? {}) as Partial<Record<CardId, number>>;
  const face = declared['choam.inflation'] as InflationFace | undefined;
  const held = [...new Set(hand)];
  return [
    ['To discard this phase', names(held.filter((card) => sale[card]))],
    ['To swap this phase', names(held.filter((card) => card === declared['choam.swap']))],
    ['Inflation planned', face && FACE_NAMES[face]],
    ['Offered for support', aid !== undefined && `${aid} of CHOAM's spice`],
    [
      'Audits',
      audits
        .toReversed()
        .map(({ turn, faction, cards }) => `${FACTIONS[faction].name}, turn ${turn}: ${names(cards)}`)
        .join('; '),
    ],
    [
      'Questioned',
      inquiries
        .toReversed()
        .map(
          ({ turn, faction, spice, kind, count }) =>
            `${FACTIONS[faction].name}, turn ${turn}: ${spice} spice, ${count} ${kind}${count === 1 ? '' : 's'}`,
        )
        .join('; '),
    ],
  ];
}
