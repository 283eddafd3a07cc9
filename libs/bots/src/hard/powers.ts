import { findFrame, type FactionId } from '@sietch/contracts';
import { boardOf, occupies, sideOf, strongholdsNeeded } from '@sietch/rules';
import { hasSpecialKarama } from '../cards/karama';
import { isFriend, isLastTurn, type Mind } from '../mind';
import type { Chapter, Plays } from '../playbook';

/** How many more strongholds a faction's side must enter to have a chance of winning this turn. */
function entriesShort({ table }: Mind, faction: FactionId): number {
  const side = sideOf(table, faction);
  const entered = boardOf(table).strongholds.filter((id) => side.some((member) => occupies(table, member, id)));
  return strongholdsNeeded(table, faction) - entered.length;
}

/** GUILD-9. Asked before every turn, it knows whose shipment is next, and stops one that could decide the game. */
function stopShipment(mind: Mind): Plays | false {
  const { table, me, asked } = mind;
  if (asked !== 'guild.timing' || !hasSpecialKarama(mind)) return false;
  const next = findFrame(table, 'turn-order')?.waiting.find((faction) => faction !== me);
  if (!next || isFriend(mind, next)) return false;
  const isDecisive = entriesShort(mind, next) <= (isLastTurn(mind) ? 2 : 1);
  return { 'guild.special': { do: 'play', atLeast: isDecisive ? 4 : 10 } };
}

export const timelyPowers: Chapter = { orders: [stopShipment] };
