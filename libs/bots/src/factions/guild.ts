import { findFrame } from '@sietch/contracts';
import { meetsAlly, territoriesOf } from '@sietch/rules';
import { hasSpecialKarama } from '../cards/karama';
import { isLastTurn, threshold, type Mind } from '../mind';
import type { Chapter, Plays } from '../playbook';
import type { Wish } from '../wish';

/** GUILD-8: last is best, as nobody can answer it; but of two allies in one territory the later must leave or die. */
function chooseTiming(mind: Mind): Wish {
  const { table, me, ally, style, rng } = mind;
  const next = findFrame(table, 'turn-order')?.waiting.find((faction) => faction !== me);
  const isCrowded = next === ally && territoriesOf(table, me).some((id) => meetsAlly(table, me, id));
  return { action: isCrowded || rng.chance(style.looseness / 2) ? 'now' : 'wait' };
}

/** GUILD-9. The order cannot tell shippers apart, so it stands only while the ally cannot be the next. */
function stopShipment(mind: Mind): Plays | false {
  const { table, me, ally } = mind;
  if (me !== 'guild' || !hasSpecialKarama(mind)) return false;
  const waiting = findFrame(table, 'turn-order')?.waiting;
  // While it waits it is asked before every turn, and so can take the order back in time.
  const isAllyAhead = mind.asked === 'guild.timing' ? waiting?.find((faction) => faction !== me) === ally : true;
  if (ally !== null && ally !== 'fremen' && isAllyAhead) return false;
  return { 'guild.special': { do: 'play', atLeast: threshold(mind, isLastTurn(mind) ? 4 : 7) } };
}

export const guild: Chapter = { prompts: { 'guild.timing': chooseTiming }, orders: [stopShipment] };
