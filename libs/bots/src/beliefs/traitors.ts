import { leader } from '@sietch/catalog';
import type { FactionId, LeaderId } from '@sietch/contracts';
import { couldBeTraitor, standing, sum, traitorCardsOf } from '@sietch/rules';
import type { Mind } from '../mind';

/** HARK-2, TLX-3 */
const KEPT: Partial<Record<FactionId, number>> = { harkonnen: 4, tleilaxu: 3 };

/** A few stay silent, to keep a traitor for a greater battle. */
const SILENT = 0.05;

/** How many of a faction's traitor cards the table has not seen. */
const hiddenTraitors = ({ table }: Mind, holder: FactionId): number =>
  Math.max(0, (KEPT[holder] ?? 1) - standing(table, holder).shownTraitors.length);

/** The traitor cards that the bot cannot place. */
function unplacedTraitors({ table, own }: Mind): LeaderId[] {
  const placed = [
    ...own.dealtTraitors,
    ...own.traitors,
    ...(own.glimpses ?? []).flatMap(({ traitor }) => traitor ?? []),
    ...table.order.flatMap((faction) => standing(table, faction).shownTraitors),
  ];
  return traitorCardsOf(table).filter((id) => couldBeTraitor(table, id) && !placed.includes(id));
}

/** How likely an unplaced card is to be a faction's, against the others. Who keeps one of four keeps a strong enemy. */
export function traitorWeight({ memory }: Mind, holder: FactionId, id: LeaderId): number {
  const passedUp = memory.factions[holder]?.faced?.includes(id) ? SILENT : 1;
  if (holder in KEPT) return passedUp;
  if (id === 'cheap-hero') return 0.1 * passedUp;
  const { faction, strength } = leader(id);
  return passedUp * (faction === holder ? 0.02 : 0.03 + (Math.min(strength, 6) / 5) ** 4);
}

/** The chance that a faction holds each traitor card. */
export function traitorChances(mind: Mind, holder: FactionId): (id: LeaderId) => number {
  const { table, own } = mind;
  const unplaced = unplacedTraitors(mind);
  const glimpsed = (own.glimpses ?? []).filter(({ faction }) => faction === holder).map(({ traitor }) => traitor);
  const certain = [...standing(table, holder).shownTraitors, ...glimpsed];
  const hidden = Math.max(0, hiddenTraitors(mind, holder) - glimpsed.filter((id) => !!id).length);
  const total = sum(unplaced.map((id) => traitorWeight(mind, holder, id)));
  return (id) => {
    if (certain.includes(id)) return 1;
    return unplaced.includes(id) ? Math.min(0.9, (hidden * traitorWeight(mind, holder, id)) / total) : 0;
  };
}
