import type { FactionId } from '@sietch/contracts';
import { freeSpice } from '@sietch/rules';
import type { Mind } from '../mind';

/** A faction's spice by the bot's count, or undefined where it has none. */
export function countedSpice({ me, ally, own, memory, table }: Mind, faction: FactionId): number | undefined {
  if (faction === me) return freeSpice(own);
  const asked = own.inquiries?.find((inquiry) => inquiry.faction === faction && inquiry.turn === table.turn);
  const counted = memory.factions[faction]?.spice ?? asked?.spice;
  if (counted === undefined || faction !== ally) return counted;
  // Whatever the table's count of its own spice has missed, went to its ally or came from it.
  const unseen = (memory.factions[me]?.spice ?? own.spice) - own.spice;
  return Math.max(own.allowance.received, counted + unseen);
}
